/// Spells commands for users to paste.
#ifndef CLI_OUTPUT_SHELL_H
#define CLI_OUTPUT_SHELL_H

#include <stdio.h>

/// Writes a word of a result as a POSIX shell would read it, and so alike on every system.
void shell_put_word(FILE *out, const char *word);

/// Appends a word to a command, as `heap_append` does, quoted for this system.
void shell_append_word(char **command, const char *word);

#endif
