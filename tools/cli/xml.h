/// Puts users' text into an XML file.
#ifndef MOBWRIGHT_TOOLS_XML_H
#define MOBWRIGHT_TOOLS_XML_H

#include <stdio.h>

/// Writes any bytes as well-formed character data or as an attribute's value, cut with an ellipsis
/// after `limit` characters.
void xml_put_text(FILE *file, const char *text, size_t limit);

#endif
