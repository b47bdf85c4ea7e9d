#include "session/stored.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "os/file.h"
#include "session/heap.h"
#include "session/message.h"
#include "session/path.h"

static bool refuse(const char *path, const char *cause)
{
    message("cannot read '%s': %s", path, cause);
    return false;
}

/// With a `rest`, leaves the file open there.
static bool read_whole(stored *self, const char *path, follower *rest)
{
    *self = (stored){0};
    file_facts facts = file_inspect(path);
    if (facts.kind != FILE_IS_MISSING && facts.kind != FILE_IS_REGULAR)
        return refuse(path, "it is not an ordinary file");
    FILE *file = file_open(path, FILE_TO_READ);
    if (!file)
        return refuse(path, strerror(errno));
    void *data = heap_new((size_t)facts.size + 1, 1);
    self->bytes = (mw_bytes){data, fread(data, 1, (size_t)facts.size, file)};
    bool whole = !ferror(file) || refuse(path, strerror(errno));
    if (rest)
        *rest = (follower){file, path, .size = self->bytes.size};
    else
        fclose(file);
    return whole;
}

/// Gives the path if a file is there, and else frees it.
static char *if_file(char *path)
{
    if (file_inspect(path).kind == FILE_IS_REGULAR)
        return path;
    free(path);
    return NULL;
}

/// The longest ending of a path, from a slash on, that leads to a file under `folder`.
static char *find_under(const char *folder, const char *path)
{
    char *found = NULL;
    for (const char *end = strchr(path, '/'); end && !found; end = strchr(end + 1, '/'))
        found = if_file(heap_format("%s%s", folder, end));
    return found;
}

/// A host may name its scene as a module, of the project around the file or of the stock scripts.
static char *find_module(const char *module, const char *project)
{
    char *name = heap_format("%s", module);
    for (char *dot = name; (dot = strchr(dot, '.'));)
        *dot = '/';
    char *found = if_file(heap_format("%s/%s.lua", project, name));
    found = found ? found : if_file(heap_format("%s/scripts/%s.lua", path_stock(), name));
    free(name);
    return found;
}

/// A file from another machine names a scene that is now in the project around that file, or among
/// the stock scripts.
static char *find_moved(const char *scene, const char *project)
{
    char *found = if_file(heap_format("%s", scene));
    found = found ? found : find_under(project, scene);
    return found ? found : find_under(path_stock(), scene);
}

static void find_scene(stored *self, const char *scene, const char *path)
{
    char *folder = path_folder(path), *project = path_project(folder);
    bool is_module = !path_ends_with(scene, ".lua");
    char *found = is_module ? find_module(scene, project) : find_moved(scene, project);
    self->scene = found ? found : heap_format("%s", scene);
    self->project = is_module ? heap_format("%s", project) : NULL;
    free(project);
    free(folder);
}

static void note_version(const char *path, int simulation_version)
{
    if (simulation_version != MW_SIMULATION_VERSION)
        message("'%s' was made by version %d of the simulation, and this is version %d: it may "
                "play differently",
                path, simulation_version, MW_SIMULATION_VERSION);
}

bool stored_read_save(stored *self, const char *path)
{
    mw_snapshot_info info;
    const char *cause;
    if (!read_whole(self, path, NULL))
        return false;
    if (mw_snapshot_describe(self->bytes, &info, &cause) != MW_OK)
        return refuse(path, cause);
    note_version(path, info.simulation_version);
    find_scene(self, info.scene, path);
    return true;
}

bool stored_read_recording(stored *self, const char *path, follower *rest)
{
    mw_recording_info info;
    const char *cause;
    if (!read_whole(self, path, rest))
        return false;
    if (mw_recording_describe(self->bytes, &info, &cause) != MW_OK)
        return refuse(path, cause);
    note_version(path, info.simulation_version);
    if (info.cut && !rest)
        message("'%s' is cut short, as by a crash: it is read up to the cut", path);
    // The way from the recording comes first, so that each copy of a project tests its own scripts.
    char *folder = path_folder(path);
    self->scene = if_file(heap_format("%s/%s", folder, info.origin));
    if (!self->scene)
        find_scene(self, info.scene, path);
    free(folder);
    return true;
}

void stored_free(stored *self)
{
    free((void *)self->bytes.data);
    free(self->scene);
    free(self->project);
    *self = (stored){0};
}

bool stored_write_save(output *file, mw_world *world)
{
    mw_bytes snapshot;
    mw_status status = mw_world_snapshot(world, &snapshot);
    if (status != MW_OK) {
        message("cannot write '%s': %s", file->name,
                status == MW_ERR_SCRIPT ? "scripts hold a value that cannot be saved"
                                        : mw_status_text(status));
        return false;
    }
    return output_write(file, snapshot.data, snapshot.size) && output_commit(file);
}
