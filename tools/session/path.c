#include "session/path.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "session/heap.h"
#include "session/message.h"

bool path_ends_with(const char *path, const char *ending)
{
    size_t length = strlen(path), ending_length = strlen(ending);
    return length >= ending_length && strcmp(path + length - ending_length, ending) == 0;
}

bool path_same_file(const char *first, const char *second)
{
    struct stat a, b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

char *path_stem(const char *path)
{
    const char *slash = strrchr(path, '/');
    char *stem = heap_format("%s", slash ? slash + 1 : path);
    char *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    return stem;
}

char *path_folder(const char *path)
{
    const char *slash = strrchr(path, '/');
    if (!slash)
        return heap_format(".");
    return heap_format("%.*s", slash == path ? 1 : (int)(slash - path), path);
}

bool path_make_folders(const char *folder)
{
    char *path = heap_format("%s/", folder);
    bool made = true;
    for (char *slash = path; made && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made = mkdir(path, ACCESSPERMS) == 0 || errno == EEXIST;
        *slash = '/';
    }
    free(path);
    return made;
}

char *path_absolute(const char *path)
{
    char *folder = path_folder(path), *real = realpath(folder, NULL);
    const char *slash = strrchr(path, '/'), *start = real ? real : folder;
    char *absolute =
        heap_format("%s/%s", strcmp(start, "/") == 0 ? "" : start, slash ? slash + 1 : path);
    free(real);
    free(folder);
    return absolute;
}

static bool marks_a_project(const char *folder)
{
    char *marker = heap_format("%s/.luarc.json", folder);
    bool found = access(marker, F_OK) == 0;
    free(marker);
    return found;
}

char *path_project(const char *folder)
{
    char *start = realpath(folder, NULL);
    if (!start)
        return heap_format("%s", folder);
    char *candidate = heap_format("%s", start);
    while (!marks_a_project(candidate)) {
        if (strcmp(candidate, "/") == 0) {
            free(candidate);
            return start;
        }
        char *parent = path_folder(candidate);
        free(candidate);
        candidate = parent;
    }
    free(start);
    return candidate;
}

// Written once.
static char *stock_dir;

static void find_stock(void)
{
    static const char *const places[] = {"stock-scripts", INSTALLED_SCRIPTS};
    char *program = realpath("/proc/self/exe", NULL);
    char *folder = path_folder(program ? program : "");
    for (size_t i = 0; !stock_dir && i < sizeof places / sizeof *places; i++) {
        char *place = heap_format("%s/%s", folder, places[i]), *scripts = realpath(place, NULL);
        stock_dir = scripts ? path_folder(scripts) : NULL;
        free(scripts);
        free(place);
    }
    if (!stock_dir) {
        message("the stock scripts are missing: expected them in %s/%s", folder, INSTALLED_SCRIPTS);
        stock_dir = heap_format("%s", folder);
    }
    free(folder);
    free(program);
}

const char *path_stock(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_stock);
    return stock_dir;
}
