#include "cli/run/outcome.h"

#include <inttypes.h>

#include "cli/output/shell.h"
#include "mobwright/mobwright.h"

cJSON *outcome_to_json(mw_world *world)
{
    cJSON *outcome = cJSON_CreateObject();
    cJSON_AddNumberToObject(outcome, "ticks", (double)mw_world_tick(world));
    cJSON *object = cJSON_AddObjectToObject(outcome, "results");
    size_t count = 0;
    const mw_result *results = mw_world_results(world, &count);
    for (size_t i = 0; i < count; i++) {
        const mw_result *result = &results[i];
        if (result->type == MW_RESULT_TEXT)
            cJSON_AddStringToObject(object, result->name, result->text);
        else if (result->type == MW_RESULT_BOOLEAN)
            cJSON_AddBoolToObject(object, result->name, result->number != 0);
        else
            cJSON_AddNumberToObject(object, result->name, result->number);
    }
    json_add_digest(outcome, "hash", mw_world_hash(world));
    return outcome;
}

void outcome_print(mw_world *world)
{
    size_t count = 0;
    const mw_result *results = mw_world_results(world, &count);
    for (size_t i = 0; i < count; i++) {
        const mw_result *result = &results[i];
        printf("%s=", result->name);
        if (result->type == MW_RESULT_TEXT)
            shell_put_word(stdout, result->text);
        else if (result->type == MW_RESULT_BOOLEAN)
            fputs(result->number != 0 ? "true" : "false", stdout);
        else
            printf("%.12g", result->number + 0.0);
        putchar('\n');
    }
    printf("hash=%016" PRIx64 "\n", mw_world_hash(world));
}
