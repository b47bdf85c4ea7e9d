#include "cli/bench/map_driver.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "os/file.h"
#include "os/interrupt.h"
#include "session/heap.h"
#include "session/message.h"
#include "session/output.h"

enum { COLUMNS = 200 };

/// A project in a temporary folder, since a scene can read only its own project's maps.
typedef struct project {
    char *folder, *map, *scene;
    session *game;
} project;

static void write_scene(FILE *file, size_t rows)
{
    (void)rows;
    fputs("return require('mobwright').scene {\n"
          "  setup = function(world) world:load_map 'level.tmx' end,\n"
          "}\n",
          file);
}

/// A floor plan in which every seventh tile is a wall.
static void write_map(FILE *file, size_t rows)
{
    fprintf(
        file,
        "<map orientation='orthogonal' width='%d' height='%zu' tilewidth='1' tileheight='1'>"
        "<tileset firstgid='1' name='walls' tilewidth='1' tileheight='1' tilecount='1'>"
        "<properties><property name='block' value='stone'/></properties><tile id='0'/></tileset>"
        "<layer name='walls' width='%d' height='%zu'><data encoding='csv'>1",
        COLUMNS, rows, COLUMNS, rows);
    for (size_t i = 1; i < COLUMNS * rows; i++)
        fputs(i % 7 == 0 ? ",1" : ",0", file);
    fputs("</data></layer></map>\n", file);
}

static bool write_file(const char *path, void (*write)(FILE *, size_t), size_t rows)
{
    output file;
    bool opened = output_open(&file, path);
    if (opened)
        write(file.draft, rows);
    bool written = opened && output_commit(&file);
    output_close(&file);
    return written;
}

bool map_driver_prepare(bench_run *run)
{
    interrupt_defer(); // Until the folder is removed.
    char *folder = folder_make_temporary();
    if (!folder) {
        message("cannot make a temporary folder: %s", strerror(errno));
        interrupt_resume();
        return false;
    }
    project *self = run->kept = heap_new(1, sizeof *self);
    self->folder = folder;
    self->map = heap_format("%s/level.tmx", folder);
    self->scene = heap_format("%s/level.lua", folder);
    size_t rows = run->size / COLUMNS;
    return write_file(self->map, write_map, rows) && write_file(self->scene, write_scene, rows) &&
           session_open(&(session_def){.scene = self->scene}, &self->game) == MW_OK;
}

bool map_driver_round(bench_run *run)
{
    const project *self = run->kept;
    return session_start(self->game) == MW_OK;
}

void map_driver_release(void *kept)
{
    project *self = kept;
    if (!self)
        return;
    session_close(self->game);
    file_remove(self->map);
    file_remove(self->scene);
    file_remove(self->folder);
    free(self->map);
    free(self->scene);
    free(self->folder);
    free(self);
    interrupt_resume();
}
