#include "cli/output/xml.h"

#include <stdbool.h>
#include <string.h>

#include "cli/output/utf8.h"

enum { ELLIPSIS = 0x2026 };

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
        fprintf(file, "&#%ld;", is_xml_character(code) ? code : UTF8_REPLACEMENT);
}

void xml_put_text(FILE *file, const char *text, size_t limit)
{
    if (*utf8_put(file, text, limit, put_character))
        put_character(file, ELLIPSIS);
}
