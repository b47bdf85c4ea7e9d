#include "base/text.h"

#include <string.h>

bool mw_text_set(mw_memory *memory, char **text, const char *value)
{
    char *copy = NULL;
    if (value) {
        size_t size = strlen(value) + 1;
        copy = mw_resize(memory, NULL, 0, size);
        if (!copy)
            return false;
        memcpy(copy, value, size);
    }
    if (*text)
        mw_free(memory, *text, strlen(*text) + 1);
    *text = copy;
    return true;
}

size_t mw_text_length(const char *text, size_t most)
{
    size_t length = 0;
    while (length < most && text[length])
        length++;
    return length;
}

bool mw_text_is_any_case(const char *text, const char *lower)
{
    for (; *lower; text++, lower++)
        if ((*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text) != *lower)
            return false;
    return !*text;
}
