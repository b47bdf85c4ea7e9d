#include "cli/output/utf8.h"

#include <stdbool.h>

enum { LAST_CHARACTER = 0x10FFFF, FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF };

/// The first character that needs one, two and three bytes more than its first.
static const long FIRST_OF_LENGTH[] = {0, 0x80, 0x800, 0x10000};

/// Reads one character, or else one byte as UTF8_REPLACEMENT.
static long take_character(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8)
        return UTF8_REPLACEMENT;
    int more = 1 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    long code = bytes[0] & 0x3F >> more;
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return UTF8_REPLACEMENT;
        code = code << 6 | (bytes[i] & 0x3F);
    }
    bool is_surrogate = code >= FIRST_SURROGATE && code <= LAST_SURROGATE;
    if (code < FIRST_OF_LENGTH[more] || code > LAST_CHARACTER || is_surrogate)
        return UTF8_REPLACEMENT;
    *text += more;
    return code;
}

const char *utf8_put(FILE *file, const char *text, size_t limit, utf8_writer *put)
{
    for (size_t count = 0; *text && count < limit; count++)
        put(file, take_character(&text));
    return text;
}

void utf8_put_character(FILE *file, long code)
{
    static const int MARKS[] = {0, 0xC0, 0xE0, 0xF0};
    int more = 3;
    while (code < FIRST_OF_LENGTH[more])
        more--;
    fputc(MARKS[more] | (int)(code >> 6 * more), file);
    while (more-- > 0)
        fputc(0x80 | (int)(code >> 6 * more & 0x3F), file);
}
