/// A file that is written whole or not at all: it grows as a draft beside its place, and takes that
/// place only once it is complete. While one is open, interruptions are deferred, so that none
/// leaves a draft behind. Causes of failure go to stderr.
#ifndef SESSION_OUTPUT_H
#define SESSION_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

typedef struct output {
    const char *name; ///< As the user spelt it.
    char *path, *draft_path;
    FILE *draft; ///< NULL unless it is open.
    bool published;
} output;

/// Opens a draft for the file `name`. Call `output_close` afterwards, whatever the result.
bool output_open(output *self, const char *name);

/// Appends bytes and hands them to the system, so that they outlive this process.
bool output_write(output *self, const void *data, size_t size);

/// Puts the draft in its place, unless any write to it has failed.
bool output_commit(output *self);

/// As `output_commit`, but leaves it open: for a file that is of use while it grows.
bool output_publish(output *self);

/// Frees an output, which may be zeroed, and deletes its draft if that has not taken its place.
void output_close(output *self);

#endif
