/// The names in a folder.
#ifndef SESSION_LISTING_H
#define SESSION_LISTING_H

#include <stdbool.h>
#include <stddef.h>

typedef struct listing {
    char **names; ///< In the order of their bytes. None starts with a dot.
    size_t count, capacity;
} listing;

/// On failure the listing is empty, and `errno` says why.
bool listing_read(listing *self, const char *folder);

void listing_free(listing *self);

#endif
