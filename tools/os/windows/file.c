#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <wchar.h>

#include "os/windows/wide.h"

/// Returns NULL on failure. It shares everything, as an open file does on other systems.
static HANDLE open_handle(const char *path, DWORD access, DWORD creation, DWORD flags)
{
    wide_path wide;
    HANDLE handle = CreateFileW(widen(path, &wide), access,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                                creation, flags, NULL);
    return succeeded(handle != INVALID_HANDLE_VALUE) ? handle : NULL;
}

/// Opens a file or a folder only to ask about it.
static HANDLE open_facts(const char *path, DWORD flags)
{
    return open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING,
                       flags | FILE_FLAG_BACKUP_SEMANTICS);
}

static HANDLE handle_of(FILE *file)
{
    return (HANDLE)_get_osfhandle(_fileno(file));
}

static uint64_t join(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

// Files that a cloud drive keeps are reparse points too, but stand for no other name.
static bool is_link(HANDLE handle)
{
    FILE_ATTRIBUTE_TAG_INFO tag;
    return GetFileInformationByHandleEx(handle, FileAttributeTagInfo, &tag, sizeof tag) &&
           tag.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(tag.ReparseTag);
}

static file_facts inspect(const char *path, DWORD flags)
{
    HANDLE handle = open_facts(path, flags);
    if (!handle)
        return (file_facts){0};
    file_facts facts = {.kind = FILE_IS_OTHER};
    BY_HANDLE_FILE_INFORMATION info;
    if (GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &info))
        facts = (file_facts){
            .kind = flags && is_link(handle)                           ? FILE_IS_LINK
                    : info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_IS_FOLDER
                                                                       : FILE_IS_REGULAR,
            .size = join(info.nFileSizeHigh, info.nFileSizeLow),
            .device = info.dwVolumeSerialNumber,
            .number = join(info.nFileIndexHigh, info.nFileIndexLow),
            .changed =
                join(info.ftLastWriteTime.dwHighDateTime, info.ftLastWriteTime.dwLowDateTime),
        };
    CloseHandle(handle);
    return facts;
}

file_facts file_inspect(const char *path)
{
    return inspect(path, 0);
}

file_facts file_inspect_link(const char *path)
{
    return inspect(path, FILE_FLAG_OPEN_REPARSE_POINT);
}

// This also finds a file that another program keeps to itself, as a spreadsheet does a trace.
bool file_is_writable(const char *path)
{
    HANDLE handle = open_handle(path, GENERIC_WRITE, OPEN_EXISTING, 0);
    return handle && CloseHandle(handle);
}

FILE *file_open(const char *path, file_mode mode)
{
    static const struct {
        DWORD access, creation;
        int flags;
        const char *letters;
    } MODES[] = {
        [FILE_TO_READ] = {GENERIC_READ, OPEN_EXISTING, _O_RDONLY, "rb"},
        [FILE_TO_CREATE] = {GENERIC_WRITE, CREATE_NEW, _O_WRONLY, "wb"},
        [FILE_TO_APPEND] = {GENERIC_WRITE, OPEN_ALWAYS, _O_WRONLY | _O_APPEND, "ab"},
    };
    HANDLE handle = open_handle(path, MODES[mode].access, MODES[mode].creation, 0);
    if (!handle)
        return NULL;
    int descriptor = _open_osfhandle((intptr_t)handle, MODES[mode].flags | _O_BINARY);
    if (descriptor < 0) {
        CloseHandle(handle);
        return NULL;
    }
    FILE *file = _fdopen(descriptor, MODES[mode].letters);
    if (!file)
        _close(descriptor);
    return file;
}

// A new file takes its folder's permissions.
void file_copy_permissions(FILE *file, const char *model)
{
    (void)file;
    (void)model;
}

bool file_sync(FILE *file)
{
    return succeeded(FlushFileBuffers(handle_of(file)));
}

bool file_truncate(FILE *file, uint64_t size)
{
    FILE_END_OF_FILE_INFO end = {.EndOfFile.QuadPart = (LONGLONG)size};
    return succeeded(
        SetFileInformationByHandle(handle_of(file), FileEndOfFileInfo, &end, sizeof end));
}

// Nobody else can read what is locked, so the lock is on a byte far past the end.
bool file_claim(FILE *file)
{
    OVERLAPPED place = {0};
    place.OffsetHigh = 1 << 30;
    return LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                      &place) ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

bool file_replace(const char *from, const char *to)
{
    wide_path source, target;
    return succeeded(
        MoveFileExW(widen(from, &source), widen(to, &target), MOVEFILE_REPLACE_EXISTING));
}

bool file_remove(const char *path)
{
    wide_path wide;
    return succeeded(DeleteFileW(widen(path, &wide)) || RemoveDirectoryW(wide.text));
}

bool file_map(const char *path, file_view *view)
{
    *view = (file_view){"", 0};
    HANDLE handle = open_handle(path, GENERIC_READ, OPEN_EXISTING, 0);
    if (!handle)
        return false;
    LARGE_INTEGER size;
    bool mapped = succeeded(GetFileSizeEx(handle, &size));
    if (mapped && size.QuadPart > 0) {
        HANDLE mapping = CreateFileMappingW(handle, NULL, PAGE_READONLY, 0, 0, NULL);
        const char *text = mapping ? MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0) : NULL;
        mapped = succeeded(text != NULL);
        if (mapped)
            *view = (file_view){text, (size_t)size.QuadPart};
        if (mapping)
            CloseHandle(mapping);
    }
    CloseHandle(handle);
    return mapped;
}

void file_unmap(file_view view)
{
    if (view.size > 0)
        UnmapViewOfFile(view.text);
}

bool folder_make(const char *path)
{
    wide_path wide;
    return succeeded(CreateDirectoryW(widen(path, &wide), NULL)) || errno == EEXIST;
}

char *folder_make_temporary(void)
{
    wide_path path;
    DWORD length = GetTempPathW(MAX_PATH + 1, path.text);
    if (!succeeded(length > 0))
        return NULL;
    for (DWORD number = GetCurrentProcessId();; number++) {
        swprintf(path.text + length, WIDE_PATH_SIZE - length, L"mobwright-%lu", number);
        if (succeeded(CreateDirectoryW(path.text, NULL)))
            return narrow(path.text);
        if (errno != EEXIST)
            return NULL;
    }
}

bool folder_visit(const char *path, void (*visit)(void *user, const char *name), void *user)
{
    char text[WIDE_PATH_SIZE];
    snprintf(text, sizeof text, "%s/*", path);
    wide_path pattern;
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(widen(text, &pattern), &entry);
    if (!succeeded(search != INVALID_HANDLE_VALUE))
        return false;
    do {
        if (WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, text, sizeof text, NULL, NULL))
            visit(user, text);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

char *path_resolve(const char *path)
{
    HANDLE handle = open_facts(path, 0);
    if (!handle)
        return NULL;
    wide_path final;
    DWORD length = GetFinalPathNameByHandleW(handle, final.text, WIDE_PATH_SIZE, 0);
    CloseHandle(handle);
    if (length == 0 || length >= WIDE_PATH_SIZE)
        return NULL;
    // It comes as \\?\C:\folder or \\?\UNC\server\share, for C:/folder or //server/share.
    wchar_t *start = final.text + 4;
    if (wcsncmp(start, L"UNC\\", 4) == 0)
        *(start += 2) = L'\\';
    for (wchar_t *slash = start; (slash = wcschr(slash, L'\\'));)
        *slash = L'/';
    return narrow(start);
}

const char PATH_SEPARATORS[] = "/\\";

size_t path_root_length(const char *path)
{
    size_t length = path[0] && path[1] == ':' ? 2 : 0;
    if (strspn(path, PATH_SEPARATORS) == 2) {
        length = 2 + strcspn(path + 2, PATH_SEPARATORS); // The server, and then its share.
        length += path[length] ? 1 + strcspn(path + length + 1, PATH_SEPARATORS) : 0;
    }
    return length + (strspn(path + length, PATH_SEPARATORS) > 0);
}
