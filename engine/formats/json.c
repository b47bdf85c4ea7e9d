#include "formats/json.h"

#include <stdbool.h>

cJSON *mw_json_parse(const char *text, size_t size, int *line)
{
    const char *end = text;
    cJSON *json = cJSON_ParseWithLengthOpts(text, size, &end, false);
    while (json && end < text + size && (unsigned char)*end <= ' ')
        end++;
    if (json && end == text + size)
        return json;
    cJSON_Delete(json);
    *line = 1;
    for (const char *at = text; at < end; at++)
        *line += *at == '\n';
    return NULL;
}
