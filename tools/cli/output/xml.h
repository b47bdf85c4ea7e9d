/// Puts users' text into an XML file.
#ifndef CLI_OUTPUT_XML_H
#define CLI_OUTPUT_XML_H

#include <stdio.h>

/// Writes any bytes as well-formed character data or as an attribute's value, cut with an ellipsis
/// after `limit` characters.
void xml_put_text(FILE *file, const char *text, size_t limit);

#endif
