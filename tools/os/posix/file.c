#include "os/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

enum { ALL_PERMISSIONS = S_IRWXU | S_IRWXG | S_IRWXO };

static file_facts facts_of(const struct stat *info)
{
    return (file_facts){
        .kind = S_ISREG(info->st_mode)   ? FILE_IS_REGULAR
                : S_ISDIR(info->st_mode) ? FILE_IS_FOLDER
                : S_ISLNK(info->st_mode) ? FILE_IS_LINK
                                         : FILE_IS_OTHER,
        .size = (uint64_t)info->st_size,
        .device = (uint64_t)info->st_dev,
        .number = info->st_ino,
        .changed = (uint64_t)info->st_ctim.tv_sec * 1000000000 + (uint64_t)info->st_ctim.tv_nsec,
    };
}

file_facts file_inspect(const char *path)
{
    struct stat info;
    return stat(path, &info) == 0 ? facts_of(&info) : (file_facts){0};
}

file_facts file_inspect_link(const char *path)
{
    struct stat info;
    return lstat(path, &info) == 0 ? facts_of(&info) : (file_facts){0};
}

bool file_is_writable(const char *path)
{
    return access(path, W_OK) == 0;
}

FILE *file_open(const char *path, file_mode mode)
{
    return fopen(path, mode == FILE_TO_READ ? "rb" : mode == FILE_TO_CREATE ? "wbx" : "ab");
}

void file_copy_permissions(FILE *file, const char *model)
{
    struct stat info;
    if (stat(model, &info) == 0)
        fchmod(fileno(file), info.st_mode & ALL_PERMISSIONS);
}

bool file_sync(FILE *file)
{
    return fsync(fileno(file)) == 0;
}

bool file_truncate(FILE *file, uint64_t size)
{
    return ftruncate(fileno(file), (off_t)size) == 0;
}

bool file_claim(FILE *file)
{
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool file_replace(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool file_remove(const char *path)
{
    return remove(path) == 0;
}

bool file_map(const char *path, file_view *view)
{
    *view = (file_view){"", 0};
    int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    struct stat info;
    bool mapped = fstat(descriptor, &info) == 0;
    if (mapped && info.st_size > 0) {
        void *text = mmap(NULL, (size_t)info.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
        mapped = text != MAP_FAILED;
        if (mapped)
            *view = (file_view){text, (size_t)info.st_size};
    }
    close(descriptor);
    return mapped;
}

void file_unmap(file_view view)
{
    if (view.size > 0)
        munmap((void *)view.text, view.size);
}

bool folder_make(const char *path)
{
    return mkdir(path, ALL_PERMISSIONS) == 0 || errno == EEXIST;
}

char *folder_make_temporary(void)
{
    const char *place = getenv("TMPDIR");
    char *path;
    if (asprintf(&path, "%s/mobwright-XXXXXX", place ? place : "/tmp") < 0)
        return NULL;
    if (mkdtemp(path))
        return path;
    free(path);
    return NULL;
}

bool folder_visit(const char *path, void (*visit)(void *user, const char *name), void *user)
{
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry; (entry = readdir(folder));)
        visit(user, entry->d_name);
    closedir(folder);
    return true;
}

char *path_resolve(const char *path)
{
    return realpath(path, NULL);
}

const char PATH_SEPARATORS[] = "/";

size_t path_root_length(const char *path)
{
    return path[0] == '/';
}
