/// Memory for the tools. Unlike the engine they own their process, so they end it when memory runs
/// out. Release the results with `free`.
#ifndef SESSION_HEAP_H
#define SESSION_HEAP_H

#include <stddef.h>

#include "os/compiler.h"

/// Returns what an allocating call gave, unless that is NULL.
void *heap_check(void *block) NEVER_NULL;

/// Allocates `count` zeroed items.
void *heap_new(size_t count, size_t item_size) NEVER_NULL;

/// Returns `array`, moved if need be to have room for `count` items, and updates `*capacity`.
void *heap_reserve(void *array, size_t *capacity, size_t count, size_t item_size);

/// Formats a new string.
char *heap_format(const char *format, ...) LIKE_PRINTF(1, 2) NEVER_NULL;

/// Formats more at the end of `*text`, which may start as NULL.
void heap_append(char **text, const char *format, ...) LIKE_PRINTF(2, 3);

#endif
