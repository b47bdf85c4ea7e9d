#include "os/process.h"

#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

static const char *name = "mobwright";

char **process_begin(char **argv)
{
    // `open` gives the lowest free descriptor. Results that go nowhere stay an error.
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", descriptor == STDERR_FILENO ? O_WRONLY : O_RDONLY);
    // A file that outgrows its limit is then a write error like any other.
    signal(SIGXFSZ, SIG_IGN);
    if (argv[0])
        name = *argv++;
    return argv;
}

const char *process_name(void)
{
    return name;
}

char *process_path(void)
{
#if defined __linux__
    return realpath("/proc/self/exe", NULL);
#elif defined __APPLE__
    char path[PATH_MAX];
    return _NSGetExecutablePath(path, &(uint32_t){sizeof path}) == 0 ? realpath(path, NULL) : NULL;
#else
    return realpath(name, NULL);
#endif
}

uint64_t process_id(void)
{
    return (uint64_t)getpid();
}

size_t process_cores(void)
{
#ifdef __linux__
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (size_t)CPU_COUNT(&cores) : 1;
#else
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (size_t)cores : 1;
#endif
}

FILE *process_take_stdout(void)
{
    int descriptor = dup(STDOUT_FILENO);
    return dup2(STDERR_FILENO, STDOUT_FILENO) >= 0 ? fdopen(descriptor, "w") : NULL;
}

bool process_stderr_is_terminal(void)
{
    return isatty(STDERR_FILENO);
}

int process_mute_stderr(void)
{
    int saved = dup(STDERR_FILENO), sink = open("/dev/null", O_WRONLY);
    if (saved >= 0)
        dup2(sink, STDERR_FILENO);
    close(sink);
    return saved;
}

void process_unmute_stderr(int muted)
{
    dup2(muted, STDERR_FILENO);
    close(muted);
}

bool process_shell_is_posix(void)
{
    return true;
}
