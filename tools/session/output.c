#include "session/output.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "os/file.h"
#include "os/interrupt.h"
#include "os/process.h"
#include "session/heap.h"
#include "session/message.h"

static bool fail(const output *self, const char *cause)
{
    message("cannot write '%s': %s", self->name, cause);
    return false;
}

bool output_open(output *self, const char *name)
{
    interrupt_defer();
    // Through a symbolic link, it is the link's target that gets replaced.
    char *path = path_resolve(name);
    *self = (output){.name = name, .path = path ? path : heap_format("%s", name)};

    file_kind earlier = file_inspect(self->path).kind;
    if (earlier != FILE_IS_MISSING && earlier != FILE_IS_REGULAR)
        return fail(self, "it is not an ordinary file");
    if (earlier == FILE_IS_REGULAR && !file_is_writable(self->path))
        return fail(self, strerror(errno));

    self->draft_path = heap_format("%s.%" PRIu64 ".part", self->path, process_id());
    self->draft = file_open(self->draft_path, FILE_TO_CREATE);
    if (!self->draft)
        return fail(self, strerror(errno));
    file_copy_permissions(self->draft, self->path);
    return true;
}

bool output_write(output *self, const void *data, size_t size)
{
    if (fwrite(data, 1, size, self->draft) != size || fflush(self->draft) != 0)
        return fail(self, strerror(errno));
    return true;
}

bool output_publish(output *self)
{
    errno = EIO; // Stands in for the cause of an earlier failure, which is no longer known.
    if (fflush(self->draft) != 0 || ferror(self->draft) || !file_sync(self->draft) ||
        (!self->published && !file_replace(self->draft_path, self->path)))
        return fail(self, strerror(errno));
    self->published = true;
    return true;
}

bool output_commit(output *self)
{
    if (!output_publish(self))
        return false;
    fclose(self->draft);
    self->draft = NULL;
    return true;
}

void output_close(output *self)
{
    if (!self->name)
        return;
    if (self->draft) {
        fclose(self->draft);
        if (!self->published)
            file_remove(self->draft_path);
    }
    free(self->draft_path);
    free(self->path);
    *self = (output){0};
    interrupt_resume();
}
