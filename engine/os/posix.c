// Linux, macOS and Emscripten.
#include "os/clock.h"
#include "os/file.h"
#include "os/pages.h"

#include <dirent.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static double read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double mw_clock_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

double mw_clock_processor(void)
{
#ifdef __EMSCRIPTEN__
    return mw_clock_now();
#else
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
#endif
}

bool mw_file_find(const char *path, uint64_t *size)
{
    struct stat info;
    if (stat(path, &info) != 0 || !S_ISREG(info.st_mode))
        return false;
    *size = (uint64_t)info.st_size;
    return true;
}

FILE *mw_file_open(const char *path)
{
    return fopen(path, "rb");
}

void mw_folder_visit(const char *path, mw_name_visitor *visit, void *context)
{
    DIR *folder = opendir(path);
    if (!folder)
        return;
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has this stream.
    for (const struct dirent *entry; (entry = readdir(folder));)
        visit(context, entry->d_name);
    closedir(folder);
}

bool mw_path_is_separator(char character)
{
    return character == '/';
}

void mw_pages_prefer_huge(void *block, size_t size)
{
#ifdef __linux__
    const size_t page = 2 << 20, before = -(uintptr_t)block & (page - 1);
    if (size >= 2 * page)
        madvise((char *)block + before, (size - before) / page * page, MADV_HUGEPAGE);
#else
    (void)block;
    (void)size;
#endif
}

void mw_pages_discard(void *block, size_t size)
{
#ifdef __EMSCRIPTEN__
    (void)block;
    (void)size;
#else
    const size_t page = (size_t)sysconf(_SC_PAGESIZE), before = -(uintptr_t)block & (page - 1);
    if (size > before)
        madvise((char *)block + before, (size - before) / page * page, MADV_DONTNEED);
#endif
}
