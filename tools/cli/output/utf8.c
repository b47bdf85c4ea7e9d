#include "cli/output/utf8.h"

#include <locale.h>
#include <stdbool.h>
#include <stdlib.h>
#include <wchar.h>

enum { LAST_CHARACTER = 0x10FFFF };

const char *utf8_put(FILE *file, const char *text, size_t limit, utf8_writer *put)
{
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t previous = uselocale(utf8);
    for (size_t count = 0; *text && count < limit; count++) {
        wchar_t code = 0;
        size_t length = mbrtowc(&code, text, MB_CUR_MAX, &(mbstate_t){0});
        bool valid = length <= MB_CUR_MAX && code <= LAST_CHARACTER;
        put(file, valid ? code : UTF8_REPLACEMENT);
        text += valid ? length : 1;
    }
    uselocale(previous);
    if (utf8)
        freelocale(utf8);
    return text;
}
