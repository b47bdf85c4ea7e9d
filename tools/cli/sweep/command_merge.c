#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/sweep/journal.h"
#include "cli/sweep/report.h"
#include "session/heap.h"
#include "session/listing.h"
#include "session/message.h"

/// Shorter names come first, so that shard 2 comes before shard 10.
static int by_number(const void *first, const void *second)
{
    const char *a = *(char *const *)first, *b = *(char *const *)second;
    return strlen(a) == strlen(b) ? strcmp(a, b) : strlen(a) < strlen(b) ? -1 : 1;
}

static exit_code merge(const char *folder, FILE *json)
{
    listing files;
    const char *cause =
        listing_read(&files, folder) ? "it holds no " JOURNAL_PATTERN : strerror(errno);
    char **paths = heap_new(files.count, sizeof *paths);
    size_t count = 0;
    for (size_t i = 0; i < files.count; i++)
        if (journal_is_name(files.names[i]))
            paths[count++] = heap_format("%s/%s", folder, files.names[i]);
    qsort(paths, count, sizeof *paths, by_number);
    if (count == 0)
        message("cannot merge '%s': %s", folder, cause);
    exit_code code = count > 0 ? report_write(folder, paths, count, json) : EXIT_WRONG_CALL;
    for (size_t i = 0; i < count; i++)
        free(paths[i]);
    free(paths);
    listing_free(&files);
    return code;
}

exit_code command_merge(char **words)
{
    const char *folder = NULL;
    FILE *json = NULL;
    const option options[] = {json_option(&json)};
    const usage call = {
        .command = "merge",
        .operand_name = "DIR",
        .operand = &folder,
        .about = "Joins the shards of a sweep, whose journals must all be in DIR. The files and\n"
                 "the summary are those that the sweep gives when it runs in one piece.",
        .example = "sweeps/duel",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    exit_code code;
    return options_parse(&call, words, &code) ? merge(folder, json) : code;
}
