#include "session/recorder.h"

#include <stdlib.h>
#include <string.h>

#include "os/clock.h"
#include "session/heap.h"
#include "session/message.h"
#include "session/path.h"

static const double FLUSH_INTERVAL = 0.5;

static bool write_frames(void *user, const void *data, size_t size)
{
    recorder *self = user;
    output *file = &self->file;
    self->failed = !output_write(file, data, size) || !(file->published || output_publish(file));
    return !self->failed;
}

/// The way to a file from a folder. Both paths are absolute, and the folder's ends in a slash.
static char *way_between(const char *folder, const char *file)
{
    size_t shared = 0;
    for (size_t i = 0; folder[i] && folder[i] == file[i]; i++)
        shared = folder[i] == '/' ? i + 1 : shared;
    char *way = heap_format("%s", file + shared);
    for (const char *at = folder + shared; (at = strchr(at, '/')); at++) {
        char *longer = heap_format("../%s", way);
        free(way);
        way = longer;
    }
    return way;
}

bool recorder_open(recorder *self, mw_history *history, const char *path, const char *scene)
{
    *self = (recorder){.history = history, .failed = true};
    if (!output_open(&self->file, path))
        return false;
    char *folder = path_absolute(path);
    strrchr(folder, '/')[1] = '\0';
    char *origin = way_between(folder, scene);
    mw_status status = mw_recording_begin(history, origin, write_frames, self);
    free(origin);
    free(folder);
    self->failed = status != MW_OK;
    if (self->failed)
        message("cannot record: %s", mw_status_text(status));
    return !self->failed;
}

void recorder_poll(recorder *self)
{
    if (self->history && clock_now() >= self->next_flush) {
        self->next_flush = clock_now() + FLUSH_INTERVAL;
        mw_recording_flush(self->history);
    }
}

bool recorder_close(recorder *self)
{
    if (!self->history)
        return !self->failed;
    mw_status status = mw_recording_end(self->history);
    if (status != MW_OK && !self->failed)
        message("cannot write '%s': %s", self->file.name, mw_status_text(status));
    bool written =
        status == MW_OK && !self->failed && (!self->file.published || output_commit(&self->file));
    output_close(&self->file);
    *self = (recorder){.failed = !written};
    return written;
}
