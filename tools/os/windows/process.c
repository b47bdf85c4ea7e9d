#include "os/process.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

#include "os/file.h"
#include "os/windows/wide.h"

#include <shellapi.h> // After <windows.h>.

enum { STDOUT = 1, STDERR = 2 };

static const char *name = "mobwright";
static UINT earlier_code_page;

static void restore_console(void)
{
    fflush(stdout);
    SetConsoleOutputCP(earlier_code_page);
}

// The output is then the same bytes as on any other system: UTF-8, with a line feed to end a line.
static void prepare_streams(void)
{
    int descriptor;
    do
        descriptor = _open("NUL", _O_RDWR);
    while (descriptor >= 0 && descriptor <= STDERR);
    if (descriptor >= 0)
        _close(descriptor);
    _setmode(STDOUT, _O_BINARY);
    _setmode(STDERR, _O_BINARY);
    earlier_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
}

// `argv` has only the characters of the user's code page.
char **process_begin(char **argv)
{
    (void)argv;
    prepare_streams();
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    char **words = wide ? calloc((size_t)count + 1, sizeof *words) : NULL;
    if (!words)
        abort();
    for (int i = 0; i < count; i++)
        if (!(words[i] = narrow(wide[i])))
            abort();
    LocalFree(wide);
    if (words[0])
        name = *words++;
    return words;
}

const char *process_name(void)
{
    return name;
}

char *process_path(void)
{
    wide_path wide;
    char *path = GetModuleFileNameW(NULL, wide.text, WIDE_PATH_SIZE) ? narrow(wide.text) : NULL;
    char *resolved = path ? path_resolve(path) : NULL;
    free(path);
    return resolved;
}

uint64_t process_id(void)
{
    return GetCurrentProcessId();
}

size_t process_cores(void)
{
    DWORD cores = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return cores > 0 ? cores : 1;
}

FILE *process_take_stdout(void)
{
    int descriptor = _dup(STDOUT);
    return descriptor >= 0 && _dup2(STDERR, STDOUT) == 0 ? _fdopen(descriptor, "wb") : NULL;
}

bool process_stderr_is_terminal(void)
{
    HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode;
    return GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

// No library that the tools use on Windows writes there.
int process_mute_stderr(void)
{
    return 0;
}

void process_unmute_stderr(int muted)
{
    (void)muted;
}

bool process_shell_is_posix(void)
{
    return false;
}
