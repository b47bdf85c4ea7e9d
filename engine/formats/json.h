/// Parsing JSON, for maps and sheets alike.
#ifndef MW_FORMATS_JSON_H
#define MW_FORMATS_JSON_H

#include <cJSON.h>

/// Parses all of some text, which needs no final zero. On failure returns NULL and sets `*line`.
cJSON *mw_json_parse(const char *text, size_t size, int *line);

static inline const cJSON *mw_json_member(const cJSON *object, const char *name)
{
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

/// The first item of a member that is an array, or NULL.
static inline const cJSON *mw_json_first(const cJSON *object, const char *name)
{
    return cJSON_GetArrayItem(mw_json_member(object, name), 0);
}

#endif
