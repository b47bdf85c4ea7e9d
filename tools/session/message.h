/// What the tools say to their user. It all goes to stderr, after whatever stdout holds.
#ifndef SESSION_MESSAGE_H
#define SESSION_MESSAGE_H

#include <stddef.h>

#include "os/compiler.h"

/// Writes one line, starting with the program's name.
void message(const char *format, ...) LIKE_PRINTF(1, 2);

/// Writes a script's error as it is, so that editors can follow its "file:line:".
void message_verbatim(const char *text);

/// Says that `word` is no known `kind` of thing, and names the likeliest candidate, or else all.
void message_unknown(const char *kind, const char *word, const char *const *candidates,
                     size_t count);

#endif
