/// Spells commands for users to paste.
#ifndef CLI_OUTPUT_SHELL_H
#define CLI_OUTPUT_SHELL_H

#include <stdio.h>

/// Writes a word so that a POSIX shell reads it back unchanged.
void shell_put_word(FILE *out, const char *word);

#endif
