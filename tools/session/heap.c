#include "session/heap.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
    return heap_check(*capacity <= SIZE_MAX / item_size ? realloc(array, *capacity * item_size)
                                                        : NULL);
}

LIKE_PRINTF(2, 0) static char *append(char *text, const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    size_t used = text ? strlen(text) : 0;
    text = heap_check(length < 0 ? NULL : realloc(text, used + (size_t)length + 1));
    vsnprintf(text + used, (size_t)length + 1, format, arguments);
    return text;
}

char *heap_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = append(NULL, format, arguments);
    va_end(arguments);
    return text;
}

void heap_append(char **text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *text = append(*text, format, arguments);
    va_end(arguments);
}
