#include "cli/output/shell.h"

#include <ctype.h>
#include <string.h>

void shell_put_word(FILE *out, const char *word)
{
    const char *odd = word;
    while (isalnum((unsigned char)*odd) || (*odd && strchr("_-./", *odd)))
        odd++;
    if (*word && !*odd) {
        fputs(word, out);
        return;
    }
    fputc('\'', out);
    for (; *word; word++) {
        if (*word == '\'')
            fputs("'\\''", out);
        else
            fputc(*word, out);
    }
    fputc('\'', out);
}
