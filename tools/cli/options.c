#include "cli/options.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/manual.h"
#include "session/heap.h"
#include "session/message.h"
#include "session/path.h"

enum { HELP_COLUMN = 25 };

static void report_no_value(const option *self)
{
    message("%s needs a value: %s %s", self->name, self->name, self->value_name);
}

static bool read_flag(const option *self, const char *value)
{
    (void)value;
    *(bool *)self->target = true;
    return true;
}

static bool read_number(const option *self, const char *value)
{
    char *end = NULL;
    errno = 0;
    uint64_t number = strtoull(value, &end, 10);
    if (!isdigit((unsigned char)value[0]) || *end || errno != 0 || number < self->min ||
        number > self->max) {
        message("%s expects a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", self->name,
                self->min, self->max, value);
        return false;
    }
    *(uint64_t *)self->target = number;
    return true;
}

static bool is_in_any_case(const char *text, const char *lower)
{
    while (*lower && tolower((unsigned char)*text) == *lower)
        text++, lower++;
    return !*text && !*lower;
}

/// Insisting on the extension means that a slip of the hand never overwrites a script.
static bool read_file(const option *self, const char *value)
{
    const char *expected = strrchr(self->value_name, '.'), *extension = strrchr(value, '.');
    if (!extension || !is_in_any_case(extension, expected)) {
        message("%s expects a file that ends in %s, not '%s'", self->name, expected, value);
        return false;
    }
    *(const char **)self->target = value;
    return true;
}

static bool read_text(const option *self, const char *value)
{
    if (!*value)
        report_no_value(self);
    *(const char **)self->target = value;
    return *value != '\0';
}

static bool read_output(const option *self, const char *value)
{
    const char *extension = strrchr(value, '.');
    if (!extension || !is_in_any_case(extension, ".lua"))
        return read_text(self, value);
    message("%s will not write over a script: '%s'", self->name, value);
    return false;
}

void word_list_add(word_list *self, const char *word, size_t length)
{
    self->items = heap_reserve(self->items, &self->capacity, self->count + 2, sizeof *self->items);
    self->items[self->count++] = heap_format("%.*s", (int)length, word);
    self->items[self->count] = NULL;
}

void word_list_free(word_list *self)
{
    for (size_t i = 0; i < self->count; i++)
        free((char *)self->items[i]);
    free(self->items);
    *self = (word_list){0};
}

static bool read_list(const option *self, const char *value)
{
    word_list *list = self->target;
    const char *separators = strstr(self->value_name, ",...") ? ", " : "";
    size_t known = list->count;
    for (size_t length; *(value += strspn(value, separators)); value += length) {
        length = strcspn(value, separators);
        word_list_add(list, value, length);
    }
    if (list->count == known)
        report_no_value(self);
    return list->count > known;
}

option option_flag(const char *name, const char *help, bool *target)
{
    return (option){name, NULL, help, read_flag, target, 0, 0};
}

option option_number(const char *name, const char *help, uint64_t *target, uint64_t min,
                     uint64_t max)
{
    return (option){name, "N", help, read_number, target, min, max};
}

option option_file(const char *name, const char *value_name, const char *help, const char **target)
{
    return (option){name, value_name, help, read_file, target, 0, 0};
}

option option_output(const char *name, const char *help, const char **target)
{
    return (option){name, "FILE", help, read_output, target, 0, 0};
}

option option_text(const char *name, const char *value_name, const char *help, const char **target)
{
    return (option){name, value_name, help, read_text, target, 0, 0};
}

option option_list(const char *name, const char *value_name, const char *help, word_list *target)
{
    return (option){name, value_name, help, read_list, target, 0, 0};
}

bool options_is_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static void print_help(const usage *call)
{
    printf(*call->operand ? "Usage: mobwright %s [%s]" : "Usage: mobwright %s %s", call->command,
           call->operand_name);
    printf(" [OPTIONS]\n\n%s\n\nOptions:\n", call->about);
    for (size_t i = 0; i < call->option_count; i++) {
        const option *entry = &call->options[i];
        int width = printf("  %s %s", entry->name, entry->value_name ? entry->value_name : "");
        printf("%*s%s\n", HELP_COLUMN - width, "", entry->help);
    }
    printf("\nExample:\n  mobwright %s %s\n", call->command, call->example);
}

/// The option that `word` starts with. If there is none, says so and returns NULL.
static const option *find_option(const usage *call, const char *word)
{
    char *name = heap_format("%.*s", (int)strcspn(word, "="), word);
    const char **names = heap_new(call->option_count + 1, sizeof *names);
    const option *found = NULL;
    for (size_t i = 0; i < call->option_count; i++) {
        names[i] = call->options[i].name;
        if (strcmp(name, names[i]) == 0)
            found = &call->options[i];
    }
    names[call->option_count] = "--help";
    if (!found)
        message_unknown("option", name, names, call->option_count + 1);
    free(names);
    free(name);
    return found;
}

/// Reads the option at `words[0]`. Returns how many words it took, or 0 if it is wrong.
static int read_option(const usage *call, char **words)
{
    const option *entry = find_option(call, words[0]);
    if (!entry)
        return 0;
    const char *equals = strchr(words[0], '=');
    if (!entry->value_name) {
        if (!equals)
            return entry->read(entry, NULL) ? 1 : 0;
        message("%s takes no value", entry->name);
        return 0;
    }
    if (equals)
        return entry->read(entry, equals + 1) ? 1 : 0;
    if (words[1])
        return entry->read(entry, words[1]) ? 2 : 0;
    report_no_value(entry);
    return 0;
}

static bool read_words(const usage *call, char **words)
{
    const char *operand = NULL;
    bool options_ended = false;
    for (int taken = 1; *words; words += taken) {
        taken = 1;
        if (!options_ended && strcmp(*words, "--") == 0) {
            options_ended = true;
        } else if (!options_ended && **words == '-') {
            taken = read_option(call, words);
            if (taken == 0)
                return false;
        } else if (call->operands) {
            word_list_add(call->operands, *words, strlen(*words));
        } else if (operand) {
            message("%s takes one %s, but got '%s' and '%s'", call->command, call->operand_name,
                    operand, *words);
            return false;
        } else {
            operand = *words;
        }
    }
    if (operand)
        *call->operand = operand;
    bool given = *call->operand ? **call->operand != '\0'
                                : call->operand_substitute && *call->operand_substitute;
    if (!given)
        message("%s needs a %s, as in: mobwright %s %s", call->command, call->operand_name,
                call->command, call->example);
    return given;
}

bool options_parse(const usage *call, char **words, exit_code *code)
{
    for (char **word = words; *word && strcmp(*word, "--") != 0; word++) {
        if (options_is_help(*word) || strcmp(*word, MANUAL_OPTION) == 0) {
            (options_is_help(*word) ? print_help : manual_describe)(call);
            *code = EXIT_OK;
            return false;
        }
    }
    *code = read_words(call, words) ? EXIT_OK : EXIT_WRONG_CALL;
    return *code == EXIT_OK;
}
