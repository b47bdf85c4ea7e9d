/// Puts fields into a CSV file. Each comes after a comma, so a row begins with a field of its own.
#ifndef CLI_OUTPUT_CSV_H
#define CLI_OUTPUT_CSV_H

#include <stdio.h>

/// With 12 significant digits.
void csv_put_number(FILE *file, double value);

/// An apostrophe goes before text that a spreadsheet would otherwise run as a formula.
void csv_put_text(FILE *file, const char *text);

#endif
