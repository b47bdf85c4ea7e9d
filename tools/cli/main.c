#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "cli/command.h"
#include "cli/manual.h"
#include "cli/options.h"
#include "cli/output/json.h"
#include "mobwright/base.h"
#include "os/process.h"
#include "session/message.h"

#define ABOUT "Runs mobs whose behaviour is written in Lua."

static const struct {
    const char *name, *summary, *example;
    command_fn *run;
} COMMANDS[] = {
    {"new", "start a project", "my-mobs", command_new},
    {"play", "play a scene in a window, reloading scripts on save", "arena", command_play},
    {"run", "run a scene with no window", "knockback --plot knockback.svg", command_run},
    {"replay", "play a recording again, and check it", "fight.mwrec --current", command_replay},
    {"test", "run behaviour tests", "tests --filter blaze", command_test},
    {"sweep", "run a scene over many seeds and values, and sum up", "duel --set zombies=10..17",
     command_sweep},
    {"merge", "join the shards of a sweep", "sweeps/duel", command_merge},
    {"bench", "time a scene", "skirmish --mobs 10000", command_bench},
};

static void print_help(FILE *out)
{
    fputs("Usage: mobwright COMMAND [ARGUMENTS]\n"
          "       mobwright --version | --man\n\n" ABOUT "\n\nCommands:\n",
          out);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        fprintf(out, "  %-8s%s\n", COMMANDS[i].name, COMMANDS[i].summary);
    fputs("\nExamples:\n", out);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        fprintf(out, "  mobwright %s %s\n", COMMANDS[i].name, COMMANDS[i].example);
    fputs("\n'mobwright COMMAND --help' lists a command's options.\n", out);
}

static void print_manual(void)
{
    manual_begin(ABOUT);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        COMMANDS[i].run((char *[]){(char[]){MANUAL_OPTION}, NULL});
    manual_end();
}

static exit_code run_command(const char *name, char **words)
{
    const char *names[COUNT_OF(COMMANDS)];
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(name, COMMANDS[i].name) == 0)
            return COMMANDS[i].run(words);
        names[i] = COMMANDS[i].name;
    }
    static const char *const OPTIONS[] = {"--help", "--version", MANUAL_OPTION};
    if (name[0] == '-')
        message_unknown("option", name, OPTIONS, COUNT_OF(OPTIONS));
    else
        message_unknown("command", name, names, COUNT_OF(names));
    return EXIT_WRONG_CALL;
}

static exit_code dispatch(char **words)
{
    if (!words[0]) {
        print_help(stderr);
        return EXIT_WRONG_CALL;
    }
    if (strcmp(words[0], "--version") == 0) {
        printf("mobwright %s\n", mw_version());
        return EXIT_OK;
    }
    if (strcmp(words[0], MANUAL_OPTION) == 0) {
        print_manual();
        return EXIT_OK;
    }
    if (strcmp(words[0], "help") != 0 && !options_is_help(words[0]))
        return run_command(words[0], words + 1);
    if (words[1])
        return run_command(words[1], (char *[]){(char[]){"--help"}, NULL});
    print_help(stdout);
    return EXIT_OK;
}

int main(int argc, char **argv)
{
    (void)argc;
    char **words = process_begin(argv);
    json_init();

    exit_code code = dispatch(words);

    errno = EIO; // Stands in for the cause of an earlier failure, which is no longer known.
    if (fflush(stdout) != 0 || ferror(stdout)) {
        message("cannot write to standard output: %s", strerror(errno));
        return EXIT_FAILED;
    }
    return (int)code;
}
