#include "cli/xml.h"

#include <locale.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { ELLIPSIS = 0x2026, REPLACEMENT = 0xFFFD };

static bool is_xml_character(long code)
{
    return (code >= ' ' && code < 0xD800) || (code >= 0xE000 && code <= 0xFFFD) ||
           (code >= 0x10000 && code <= 0x10FFFF) || code == '\t' || code == '\n' || code == '\r';
}

static void put_character(FILE *file, long code)
{
    if (code >= ' ' && code <= '~' && !strchr("<>&\"", (int)code))
        fputc((int)code, file);
    else
        fprintf(file, "&#%ld;", is_xml_character(code) ? code : REPLACEMENT);
}

void xml_put_text(FILE *file, const char *text, size_t limit)
{
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t previous = uselocale(utf8);
    for (size_t count = 0; *text && count < limit; count++) {
        wchar_t code = 0;
        size_t length = mbrtowc(&code, text, MB_CUR_MAX, &(mbstate_t){0});
        bool valid = length <= MB_CUR_MAX;
        put_character(file, valid ? code : REPLACEMENT);
        text += valid ? length : 1;
    }
    if (*text)
        put_character(file, ELLIPSIS);
    uselocale(previous);
    if (utf8)
        freelocale(utf8);
}
