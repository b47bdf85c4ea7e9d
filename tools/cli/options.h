/// Reads a command's words by a table, and prints its help from the same table.
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "cli/command.h"

typedef struct option option;

/// Stores an option's value in its target, or says what is wrong with it and returns false.
typedef bool option_reader(const option *self, const char *value);

struct option {
    const char *name;       ///< Such as "--ticks".
    const char *value_name; ///< Such as "N", or NULL if it takes no value.
    const char *help;
    option_reader *read;
    void *target;
    uint64_t min, max; ///< For numbers.
};

/// An option with no value, which sets `*target`.
option option_flag(const char *name, const char *help, bool *target);

/// A whole number from `min` to `max`.
option option_number(const char *name, const char *help, uint64_t *target, uint64_t min,
                     uint64_t max);

/// A file, which must have the extension of `value_name` ("FILE.csv").
option option_file(const char *name, const char *value_name, const char *help, const char **target);

/// A file of ours to write, which may have any name but a script's.
option option_output(const char *name, const char *help, const char **target);

/// Any text that is not empty.
option option_text(const char *name, const char *value_name, const char *help, const char **target);

/// Copies of some words. `items` ends with NULL, or is NULL while there are none.
typedef struct word_list {
    const char **items;
    size_t count, capacity;
} word_list;

void word_list_add(word_list *self, const char *word, size_t length);

void word_list_free(word_list *self);

/// Text that is not empty, added to a list each time the option is given. If `value_name` ends in
/// ",...", commas separate several.
option option_list(const char *name, const char *value_name, const char *help, word_list *target);

typedef struct usage {
    const char *command;
    const char *operand_name; ///< Of the one word that is no option, such as "SCENE".
    const char **operand;     ///< Where that word goes. If a default is there, it may be left out.
    const char *const *operand_substitute; ///< An option's target: if that is set, it may be too.
    word_list *operands; ///< If not NULL, there may be several such words, and all go here.
    const char *about;
    const char *example; ///< The words after the command's name.
    const option *options;
    size_t option_count;
} usage;

/// Reads `words`, which end with NULL. A value follows its option after a space or "=", and "--"
/// ends the options. Returns false, with `*code` set, if the command is not to run: a word was
/// wrong, or help was asked for.
bool options_parse(const usage *call, char **words, exit_code *code);

bool options_is_help(const char *word);

#endif
