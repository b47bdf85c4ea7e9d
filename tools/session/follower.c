#include "session/follower.h"

#include <errno.h>
#include <string.h>

#include "os/clock.h"
#include "os/file.h"
#include "session/message.h"

enum { BLOCK_SIZE = 16 << 10 };

static const double LOOK_INTERVAL = 0.05;

static void give_up(follower *self, const char *cause)
{
    message("no longer following '%s': %s", self->path, cause);
    follower_close(self);
}

/// Returns whether there may be more to read now.
static bool read_block(follower *self, mw_history *history)
{
    char block[BLOCK_SIZE];
    clearerr(self->file);
    size_t size = fread(block, 1, sizeof block, self->file);
    self->size += size;
    bool ended = false;
    const char *cause = NULL;
    if (ferror(self->file)) {
        give_up(self, strerror(errno));
    } else if (mw_recording_follow(history, (mw_bytes){block, size}, &ended, &cause) != MW_OK) {
        give_up(self, cause);
    } else if (ended) {
        message("'%s' has ended", self->path);
        follower_close(self);
    }
    return self->file && size == sizeof block;
}

void follower_poll(follower *self, mw_history *history)
{
    if (!self->file || clock_now() < self->next_look)
        return;
    self->next_look = clock_now() + LOOK_INTERVAL;
    if (file_inspect(self->path).size < self->size)
        give_up(self, "it has been begun afresh, or removed");
    while (self->file && read_block(self, history))
        continue;
}

void follower_close(follower *self)
{
    if (self->file)
        fclose(self->file);
    self->file = NULL;
}
