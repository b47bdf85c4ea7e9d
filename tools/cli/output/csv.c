#include "cli/output/csv.h"

#include <stdbool.h>
#include <string.h>

void csv_put_number(FILE *file, double value)
{
    // Adding zero turns -0 into 0.
    fprintf(file, ",%.12g", value + 0.0);
}

void csv_put_text(FILE *file, const char *text)
{
    bool formula = strspn(text + strspn(text, " "), "=+-@\t\r\n") > 0;
    if (!formula && !strpbrk(text, ",;\"\t\r\n")) {
        fprintf(file, ",%s", text);
        return;
    }
    fputs(formula ? ",\"'" : ",\"", file);
    for (; *text; text++) {
        if (*text == '"')
            fputc('"', file);
        fputc(*text, file);
    }
    fputc('"', file);
}
