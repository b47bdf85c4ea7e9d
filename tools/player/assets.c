#include "player/assets.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "session/heap.h"
#include "session/message.h"

char *assets_find(const assets *self, const char *folder, const char *name, const char *extension)
{
    // Scripts choose the names, and may reach no files of their own choosing.
    if (strstr(name, "../"))
        return NULL;
    const char *roots[] = {session_project_dir(self->game), session_stock_dir(self->game)};
    for (size_t i = 0; i < sizeof roots / sizeof *roots; i++) {
        char *path = heap_format("%s/assets/%s%s.%s", roots[i], folder, name, extension);
        if (access(path, F_OK) == 0)
            return path;
        free(path);
    }
    return NULL;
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
