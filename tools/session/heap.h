/// Memory for the tools. Unlike the engine they own their process, so they end it when memory runs
/// out. Release the results with `free`.
#ifndef SESSION_HEAP_H
#define SESSION_HEAP_H

#include <stddef.h>

/// Returns what an allocating call gave, unless that is NULL.
void *heap_check(void *block) __attribute__((returns_nonnull));

/// Allocates `count` zeroed items.
void *heap_new(size_t count, size_t item_size) __attribute__((returns_nonnull));

/// Returns `array`, moved if need be to have room for `count` items, and updates `*capacity`.
void *heap_reserve(void *array, size_t *capacity, size_t count, size_t item_size);

/// Formats a new string.
char *heap_format(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));

#endif
