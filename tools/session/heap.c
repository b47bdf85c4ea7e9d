#include "session/heap.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "session/message.h"

void *heap_check(void *block)
{
    if (!block) {
        message("out of memory");
        exit(EXIT_FAILURE);
    }
    return block;
}

void *heap_new(size_t count, size_t item_size)
{
    return heap_check(calloc(count > 0 ? count : 1, item_size));
}

void *heap_reserve(void *array, size_t *capacity, size_t count, size_t item_size)
{
    if (count <= *capacity)
        return array;
    *capacity = count > 2 * *capacity ? count : 2 * *capacity;
    return heap_check(reallocarray(array, *capacity, item_size));
}

char *heap_format(const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return heap_check(length < 0 ? NULL : text);
}
