#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/output/json.h"
#include "cli/output/shell.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "os/process.h"
#include "session/heap.h"
#include "session/message.h"
#include "session/output.h"
#include "session/path.h"

/// In a template, this stands for the stock folder inside a JSON string.
#define STOCK_MARK "@STOCK@"

/// Under the stock scripts/template.
static const char *const FILES[] = {".luarc.json", "goals/pounce.lua", "mobs/prowler.lua",
                                    "scenes/yard.lua", "tests/prowler_spec.lua"};

static void put_template(FILE *out, const char *text)
{
    const char *mark = strstr(text, STOCK_MARK);
    if (!mark) {
        fputs(text, out);
        return;
    }
    cJSON *stock = cJSON_CreateString(path_stock());
    char *quoted = cJSON_PrintUnformatted(stock);
    fprintf(out, "%.*s%.*s%s", (int)(mark - text), text, (int)strlen(quoted) - 2, quoted + 1,
            mark + strlen(STOCK_MARK));
    free(quoted);
    cJSON_Delete(stock);
}

static bool write_template(file_view template, const char *path)
{
    char *folder = path_folder(path),
         *text = heap_format("%.*s", (int)template.size, template.text);
    output file = {0};
    bool opened = path_make_folders(folder);
    if (!opened)
        message("cannot write '%s': %s", path, strerror(errno));
    opened = opened && output_open(&file, path);
    if (opened)
        put_template(file.draft, text);
    bool written = opened && output_commit(&file);
    output_close(&file);
    free(text);
    free(folder);
    return written;
}

static bool copy_template(const char *name, const char *path)
{
    char *source = heap_format("%s/scripts/template/%s", path_stock(), name);
    file_view template;
    bool found = file_map(source, &template);
    if (!found)
        message("cannot read '%s': %s", source, strerror(errno));
    bool copied = found && write_template(template, path);
    file_unmap(template);
    free(source);
    return copied;
}

/// Writes all the files or none.
static exit_code write_project(char *const *paths)
{
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        if (file_inspect_link(paths[i]).kind != FILE_IS_MISSING) {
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
        file_remove(paths[--count]);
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
    char *steps = heap_format("cd %s", folder[0] == '-' ? "./" : "");
    shell_append_word(&steps, folder);

    // A relative path to this program would not outlive the cd.
    const char *name = process_name();
    char *program = path_name(name) != name ? path_resolve(name) : NULL;
    static const char *const STEPS[] = {"test", "play yard"};
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        heap_append(&steps, "\n  ");
        shell_append_word(&steps, program ? program : name);
        heap_append(&steps, " %s", STEPS[i]);
    }
    printf("\nNext:\n  %s\nand edit %s while it plays.\n", steps, FILES[1]);
    free(steps);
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
        paths[i] = path_join(folder, FILES[i]);
    interrupt_defer();
    code = write_project(paths);
    interrupt_resume();
    if (code == EXIT_OK)
        code = tell(folder, paths, json);
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        free(paths[i]);
    return code;
}
