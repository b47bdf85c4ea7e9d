#include "cli/bench/cases.h"

#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "session/heap.h"
#include "session/message.h"
#include "session/path.h"
#include "session/session.h"

static const char *take_word(char **rest)
{
    char *word = *rest;
    *rest += strcspn(word, " ");
    if (**rest)
        *(*rest)++ = '\0';
    return word;
}

static bench_case parse(const char *line)
{
    bench_case item = {.line = heap_format("%s", line)};
    const char **texts[] = {&item.name,   &item.scene, &item.variant,
                            &item.driver, &item.param, &item.unit};
    size_t *numbers[] = {&item.size, &item.settle, &item.rounds};
    char *rest = item.line;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = take_word(&rest);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        *numbers[i] = strtoul(take_word(&rest), NULL, 10);
    if (strcmp(item.variant, "-") == 0)
        item.variant = NULL;
    return item;
}

static bool read_lines(bench_cases *self, mw_world *world, const char *filter)
{
    for (size_t number = 1;; number++) {
        char *source = heap_format("return world:memory().cases[%zu] or ''", number);
        const char *line = "";
        mw_status status = mw_world_eval(world, source, &line);
        free(source);
        if (status != MW_OK)
            message("cannot read the cases: %s", line);
        if (status != MW_OK || !*line)
            return status == MW_OK;
        bench_case item = parse(line);
        if (strstr(item.name, filter)) {
            self->items = heap_reserve(self->items, &self->capacity, self->count + 1, sizeof item);
            self->items[self->count++] = item;
        } else {
            free(item.line);
        }
    }
}

bool bench_cases_read(bench_cases *self, const char *filter)
{
    *self = (bench_cases){0};
    char *path = heap_format("%s/tools/bench/cases.lua", path_stock());
    session *list = NULL;
    bool read = session_open(&(session_def){.scene = path}, &list) == MW_OK &&
                session_start(list) == MW_OK && read_lines(self, session_world(list), filter);
    session_close(list);
    free(path);
    return read;
}

void bench_cases_free(bench_cases *self)
{
    for (size_t i = 0; i < self->count; i++)
        free(self->items[i].line);
    free(self->items);
}
