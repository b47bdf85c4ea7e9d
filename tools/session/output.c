#include "session/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "session/heap.h"
#include "session/message.h"

static bool fail(const output *self, const char *cause)
{
    message("cannot write '%s': %s", self->name, cause);
    return false;
}

bool output_open(output *self, const char *name)
{
    // Through a symbolic link, it is the link's target that gets replaced.
    char *path = realpath(name, NULL);
    *self = (output){.name = name, .path = path ? path : heap_format("%s", name)};

    struct stat earlier;
    bool exists = stat(self->path, &earlier) == 0;
    if (exists && !S_ISREG(earlier.st_mode))
        return fail(self, "it is not an ordinary file");
    if (exists && access(self->path, W_OK) != 0)
        return fail(self, strerror(errno));

    self->draft_path = heap_format("%s.%ld.part", self->path, (long)getpid());
    self->draft = fopen(self->draft_path, "w+bx");
    if (!self->draft)
        return fail(self, strerror(errno));
    if (exists)
        fchmod(fileno(self->draft), earlier.st_mode & ACCESSPERMS);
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
    if (fflush(self->draft) != 0 || ferror(self->draft) || fsync(fileno(self->draft)) != 0 ||
        (!self->published && rename(self->draft_path, self->path) != 0))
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
    if (self->draft) {
        fclose(self->draft);
        if (!self->published)
            unlink(self->draft_path);
    }
    free(self->draft_path);
    free(self->path);
}
