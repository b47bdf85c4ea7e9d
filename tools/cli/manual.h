/// Writes the man page to stdout, from the words that `--help` prints.
#ifndef CLI_MANUAL_H
#define CLI_MANUAL_H

#include "cli/options.h"

/// Asks the program, or one command, for its part of the page.
#define MANUAL_OPTION "--man"

void manual_begin(const char *about);
void manual_describe(const usage *call);
void manual_end(void);

#endif
