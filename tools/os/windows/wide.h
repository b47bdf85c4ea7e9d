/// Windows' own API, and conversions between its UTF-16 and the tools' UTF-8.
#ifndef OS_WINDOWS_WIDE_H
#define OS_WINDOWS_WIDE_H

#define WIN32_LEAN_AND_MEAN
#include <stdbool.h>
#include <windows.h>

enum { WIDE_PATH_SIZE = 4096 };

typedef struct wide_path {
    wchar_t text[WIDE_PATH_SIZE];
} wide_path;

/// Converts a path in `room`, and returns its text. One that does not fit or is not UTF-8 comes out
/// empty, and so names no file.
const wchar_t *widen(const char *path, wide_path *room);

/// New text for the caller to free, or NULL.
char *narrow(const wchar_t *text);

/// Returns whether a call to Windows worked, having set `errno` from its error if not.
bool succeeded(BOOL result);

#endif
