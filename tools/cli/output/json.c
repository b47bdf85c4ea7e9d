#include "cli/output/json.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/output/utf8.h"
#include "os/process.h"
#include "session/heap.h"
#include "session/message.h"

static void *allocate(size_t size)
{
    return heap_check(malloc(size));
}

void json_init(void)
{
    cJSON_InitHooks(&(cJSON_Hooks){allocate, free});
}

static bool take_stdout(const option *self, const char *value)
{
    (void)value;
    FILE **target = self->target;
    if (*target)
        return true;
    *target = process_take_stdout();
    if (*target)
        return true;
    message("cannot write to standard output: %s", strerror(errno));
    return false;
}

option json_option(FILE **target)
{
    return (option){.name = "--json",
                    .help = "print the results as JSON, and all else to stderr",
                    .read = take_stdout,
                    .target = target};
}

bool json_emit(FILE *file, cJSON *value)
{
    char *text = cJSON_PrintUnformatted(value);
    utf8_put(file, text, SIZE_MAX, utf8_put_character);
    fputc('\n', file);
    free(text);
    cJSON_Delete(value);
    if (fflush(file) == 0 && !ferror(file))
        return true;
    message("cannot write to standard output: %s", strerror(errno));
    return false;
}

void json_add_digest(cJSON *object, const char *name, uint64_t digest)
{
    char digits[2 * sizeof digest + 1];
    snprintf(digits, sizeof digits, "%016" PRIx64, digest);
    cJSON_AddStringToObject(object, name, digits);
}

const char *json_text(const cJSON *object, const char *name)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, name));
    return text ? text : "";
}
