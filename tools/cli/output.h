/// A file that is written whole or not at all: it grows as a draft beside its place, and takes that
/// place only once it is complete. Causes of failure go to stderr.
#ifndef MOBWRIGHT_TOOLS_OUTPUT_H
#define MOBWRIGHT_TOOLS_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

typedef struct output {
    const char *name; ///< As the user spelt it.
    char *path, *draft_path;
    FILE *draft; ///< NULL unless it is open.
} output;

/// Opens a draft for the file `name`. Call `output_close` afterwards, whatever the result.
bool output_open(output *self, const char *name);

/// Puts the draft in its place, unless any write to it has failed.
bool output_commit(output *self);

/// Frees an output, which may be zeroed, and deletes its draft if that was not committed.
void output_close(output *self);

#endif
