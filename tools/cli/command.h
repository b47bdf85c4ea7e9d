/// The commands of `mobwright`. Each has a file of its own and a line in main.c's table.
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

typedef enum exit_code {
    EXIT_OK,
    EXIT_FAILED,     ///< A script failed, or a result could not be written.
    EXIT_WRONG_CALL, ///< No such command, option, scene or parameter.
} exit_code;

/// Runs a command on the words after its name, which end with NULL.
typedef exit_code command_fn(char **words);

command_fn command_play, command_run, command_test, command_bench;
command_fn command_new, command_sweep, command_merge, command_replay;

#endif
