#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "cli/sweep/journal.h"
#include "cli/sweep/report.h"
#include "session/heap.h"
#include "session/message.h"

static int is_journal(const struct dirent *file)
{
    return fnmatch(JOURNAL_PATTERN, file->d_name, 0) == 0;
}

static exit_code merge(const char *folder, FILE *json)
{
    struct dirent **files = NULL;
    int count = scandir(folder, &files, is_journal, versionsort);
    if (count <= 0) {
        message("cannot merge '%s': %s", folder,
                count < 0 ? strerror(errno) : "it holds no " JOURNAL_PATTERN);
        free(files);
        return EXIT_WRONG_CALL;
    }
    char **paths = heap_new(count, sizeof *paths);
    for (int i = 0; i < count; i++)
        paths[i] = heap_format("%s/%s", folder, files[i]->d_name);
    exit_code code = report_write(folder, paths, count, json);
    for (int i = 0; i < count; i++) {
        free(paths[i]);
        free(files[i]);
    }
    free(paths);
    free(files);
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
