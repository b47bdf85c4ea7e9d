#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/output/json.h"
#include "cli/output/shell.h"
#include "session/heap.h"
#include "session/message.h"
#include "session/path.h"

/// In a template, this stands for the stock folder inside a JSON string.
#define STOCK_MARK "@STOCK@"

/// Under the stock scripts/template.
static const char *const FILES[] = {".luarc.json", "goals/pounce.lua", "mobs/prowler.lua",
                                    "scenes/yard.lua", "tests/prowler_spec.lua"};

static void put_line(FILE *out, const char *line)
{
    const char *mark = strstr(line, STOCK_MARK);
    if (!mark) {
        fputs(line, out);
        return;
    }
    cJSON *stock = cJSON_CreateString(path_stock());
    char *quoted = cJSON_PrintUnformatted(stock);
    fprintf(out, "%.*s%.*s%s", (int)(mark - line), line, (int)strlen(quoted) - 2, quoted + 1,
            mark + strlen(STOCK_MARK));
    free(quoted);
    cJSON_Delete(stock);
}

static bool copy_lines(FILE *in, const char *path)
{
    char *folder = path_folder(path), *line = NULL;
    FILE *out = path_make_folders(folder) ? fopen(path, "wx") : NULL;
    bool copied = out != NULL;
    if (out) {
        for (size_t size = 0; getline(&line, &size, in) > 0;)
            put_line(out, line);
        copied = !ferror(in) && !ferror(out);
        copied &= fclose(out) == 0;
    }
    if (!copied)
        message("cannot write '%s': %s", path, strerror(errno));
    if (out && !copied)
        unlink(path);
    free(line);
    free(folder);
    return copied;
}

static bool copy_template(const char *name, const char *path)
{
    char *source = heap_format("%s/scripts/template/%s", path_stock(), name);
    FILE *in = fopen(source, "r");
    bool copied = in && copy_lines(in, path);
    if (in)
        fclose(in);
    else
        message("cannot read '%s': %s", source, strerror(errno));
    free(source);
    return copied;
}

/// Writes all the files or none.
static exit_code write_project(char *const *paths)
{
    struct stat info;
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        if (lstat(paths[i], &info) == 0) {
            message("'%s' already exists, so nothing was written", paths[i]);
            return EXIT_WRONG_CALL;
        }
    }
    size_t count = 0;
    while (count < COUNT_OF(FILES) && copy_template(FILES[count], paths[count]))
        count++;
    if (count == COUNT_OF(FILES))
        return EXIT_OK;
    while (count > 0)
        unlink(paths[--count]);
    return EXIT_FAILED;
}

static exit_code tell(const char *folder, char *const *paths, FILE *json)
{
    if (json) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddItemToObject(object, "files",
                              cJSON_CreateStringArray((const char *const *)paths, COUNT_OF(FILES)));
        return json_emit(json, object) ? EXIT_OK : EXIT_FAILED;
    }
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        printf("wrote %s\n", paths[i]);
    fputs(folder[0] == '-' ? "\nNext:\n  cd ./" : "\nNext:\n  cd ", stdout);
    shell_put_word(stdout, folder);

    // A relative path to this program would not outlive the cd.
    const char *name = program_invocation_name;
    char *program = strchr(name, '/') ? realpath(name, NULL) : NULL;
    static const char *const STEPS[] = {"test", "play yard"};
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        fputs("\n  ", stdout);
        shell_put_word(stdout, program ? program : name);
        printf(" %s", STEPS[i]);
    }
    printf("\nand edit %s while it plays.\n", FILES[1]);
    free(program);
    return EXIT_OK;
}

exit_code command_new(char **words)
{
    const char *folder = NULL;
    FILE *json = NULL;
    const option options[] = {json_option(&json)};
    const usage call = {
        .command = "new",
        .operand_name = "DIR",
        .operand = &folder,
        .about =
            "Starts a project in DIR: a mob, its goal, a scene, a test, and a .luarc.json for\n"
            "completion and type checks in any editor with the Lua language server. If one\n"
            "of those files is already there, it writes nothing.",
        .example = "my-mobs",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    exit_code code;
    if (!options_parse(&call, words, &code))
        return code;
    char *paths[COUNT_OF(FILES)];
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        paths[i] = heap_format("%s%s%s", folder, path_ends_with(folder, "/") ? "" : "/", FILES[i]);
    code = write_project(paths);
    if (code == EXIT_OK)
        code = tell(folder, paths, json);
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        free(paths[i]);
    return code;
}
