/// This process: its arguments, its standard streams, and the shell that started it.
#ifndef OS_PROCESS_H
#define OS_PROCESS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/// Call it first, with `main`'s arguments. It returns those after the program's name, as UTF-8 and
/// ending with NULL. It also fills the place of a standard stream that was closed, which the next
/// file to be opened would otherwise take, along with all that is printed.
char **process_begin(char **argv);

/// The program's name, as it was typed.
const char *process_name(void);

/// The program's file, as `path_resolve` gives it.
char *process_path(void);

uint64_t process_id(void);

/// How many cores it may use, which under a scheduler is fewer than the machine has.
size_t process_cores(void);

/// Returns a new stream to standard output, and sends `stdout` to standard error from now on. On
/// failure returns NULL, and `errno` says why.
FILE *process_take_stdout(void);

/// Whether standard error is a terminal that knows ANSI's escape sequences.
bool process_stderr_is_terminal(void);

/// Drops what is written to standard error, even by libraries, until its result is given back.
int process_mute_stderr(void);
void process_unmute_stderr(int muted);

/// Whether commands are quoted as in `sh`, and not as on Windows.
bool process_shell_is_posix(void);

#endif
