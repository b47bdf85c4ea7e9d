/// Puts users' text into an SVG file.
#ifndef MOBWRIGHT_TOOLS_SVG_H
#define MOBWRIGHT_TOOLS_SVG_H

#include <stdio.h>

/// Writes any bytes as well-formed character data, cut with an ellipsis after `limit` characters.
void svg_put_text(FILE *file, const char *text, size_t limit);

#endif
