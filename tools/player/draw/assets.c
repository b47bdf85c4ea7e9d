#include "player/draw/assets.h"

#include <stdlib.h>
#include <string.h>

#include "os/file.h"
#include "session/heap.h"
#include "session/message.h"
#include "session/path.h"

char *assets_locate(const assets *self, const char *name)
{
    // Scripts choose the names, and may reach no files of their own choosing.
    if (!*name || strstr(name, "../") || strstr(name, "..\\"))
        return NULL;
    const char *roots[] = {session_project_dir(self->game), session_stock_dir(self->game)};
    for (size_t i = 0; i < sizeof roots / sizeof *roots; i++) {
        char *path = heap_format("%s/%s", roots[i], name);
        if (path_exists(path))
            return path;
        free(path);
    }
    return NULL;
}

char *assets_find(const assets *self, const char *folder, const char *name, const char *extension)
{
    char *whole = heap_format("assets/%s%s.%s", folder, name, extension);
    char *path = assets_locate(self, whole);
    free(whole);
    return path;
}

uint64_t assets_stamp(const char *path)
{
    file_facts file = path ? file_inspect(path) : (file_facts){0};
    const uint64_t facts[] = {file.number, file.size, file.changed};
    uint64_t stamp = 0;
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
        stamp = (stamp ^ facts[i]) * UINT64_C(0x9e3779b97f4a7c15);
    return stamp;
}

void assets_complain(assets *self, char *problem)
{
    message("%s", problem);
    if (self->problem)
        free(problem);
    else
        self->problem = problem;
}

void assets_clear_problem(assets *self)
{
    free(self->problem);
    self->problem = NULL;
}

void assets_withdraw(assets *self, const char *problem)
{
    if (problem && self->problem && strcmp(problem, self->problem) == 0)
        assets_clear_problem(self);
}
