/// Reads text from scripts, which may be any bytes, as characters.
#ifndef CLI_OUTPUT_UTF8_H
#define CLI_OUTPUT_UTF8_H

#include <stdio.h>

enum { UTF8_REPLACEMENT = 0xFFFD };

/// Writes one character in some format.
typedef void utf8_writer(FILE *file, long code);

/// The writer of UTF-8 itself.
utf8_writer utf8_put_character;

/// Gives up to `limit` characters to `put`, with UTF8_REPLACEMENT for each byte that is no part of
/// one. Returns the rest of the text.
const char *utf8_put(FILE *file, const char *text, size_t limit, utf8_writer *put);

#endif
