// Windows. Paths go through the wide API, so that the host's code page does not matter.
#include "os/clock.h"
#include "os/file.h"
#include "os/pages.h"

#define WIN32_LEAN_AND_MEAN
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <windows.h>

enum { LONGEST_PATH = 4096 };

double mw_clock_now(void)
{
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

static double seconds_of(FILETIME time)
{
    return (double)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) * 1e-7;
}

double mw_clock_processor(void)
{
    FILETIME created, ended, kernel, user;
    GetThreadTimes(GetCurrentThread(), &created, &ended, &kernel, &user);
    return seconds_of(kernel) + seconds_of(user);
}

static HANDLE open_path(const char *path, DWORD access)
{
    wchar_t wide[LONGEST_PATH];
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, LONGEST_PATH))
        return INVALID_HANDLE_VALUE;
    return CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, NULL);
}

// A folder cannot be opened in this way, and a device such as CON is not of the disk's type.
bool mw_file_find(const char *path, uint64_t *size)
{
    HANDLE file = open_path(path, FILE_READ_ATTRIBUTES);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    LARGE_INTEGER length;
    bool found = GetFileType(file) == FILE_TYPE_DISK && GetFileSizeEx(file, &length);
    CloseHandle(file);
    if (found)
        *size = (uint64_t)length.QuadPart;
    return found;
}

FILE *mw_file_open(const char *path)
{
    HANDLE file = open_path(path, GENERIC_READ);
    if (file == INVALID_HANDLE_VALUE) {
        DWORD error = GetLastError();
        errno = error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND ? ENOENT : EACCES;
        return NULL;
    }
    int descriptor = _open_osfhandle((intptr_t)file, _O_RDONLY | _O_BINARY);
    if (descriptor < 0) {
        CloseHandle(file);
        return NULL;
    }
    FILE *stream = _fdopen(descriptor, "rb");
    if (!stream)
        _close(descriptor);
    return stream;
}

void mw_folder_visit(const char *path, mw_name_visitor *visit, void *context)
{
    wchar_t wide[LONGEST_PATH + 2];
    int length = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, LONGEST_PATH);
    if (length == 0)
        return;
    memcpy(wide + length - 1, L"/*", sizeof L"/*");
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return;
    do {
        char name[4 * MAX_PATH];
        if (WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL))
            visit(context, name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
}

bool mw_path_is_separator(char character)
{
    return character == '/' || character == '\\';
}

// Large pages need a privilege that games do not have.
void mw_pages_prefer_huge(void *block, size_t size)
{
    (void)block;
    (void)size;
}

void mw_pages_discard(void *block, size_t size)
{
    const size_t page = 4096, before = -(uintptr_t)block & (page - 1);
    if (size >= before + page)
        VirtualAlloc((char *)block + before, (size - before) / page * page, MEM_RESET,
                     PAGE_READWRITE);
}
