#include "cli/manual.h"

#include <stdio.h>

#include "mobwright/base.h"

/// Writes text so that roff takes none of it for a request. An empty line parts paragraphs.
static void put(const char *before, const char *text)
{
    fputs(before, stdout);
    for (const char *next = text; *next; next++) {
        if (next[0] == '\n' && next[1] == '\n')
            fputs("\n.PP", stdout);
        else if (*next == '-')
            fputs("\\-", stdout);
        else if (*next == '\\')
            fputs("\\e", stdout);
        else if (*next == '\'')
            fputs("\\(aq", stdout);
        else if (*next == '.' && (next == text || next[-1] == '\n'))
            fputs("\\&.", stdout);
        else
            putchar(*next);
    }
}

void manual_begin(const char *about)
{
    printf(".TH MOBWRIGHT 1 \"\" \"mobwright %s\"\n.nh\n.ad l\n", mw_version());
    puts(".SH NAME\nmobwright \\- play, test and measure mobs that are scripted in Lua\n"
         ".SH SYNOPSIS\n\\fBmobwright\\fR \\fICOMMAND\\fR [\\fIARGUMENTS\\fR]\n.br\n"
         "\\fBmobwright\\fR \\fB\\-\\-help\\fR | \\fB\\-\\-version\\fR | \\fB\\-\\-man\\fR");
    put(".SH DESCRIPTION\n", about);
    puts("\nResults go to standard output, and messages to standard error.\n.SH COMMANDS");
}

void manual_describe(const usage *call)
{
    put(".SS \"mobwright ", call->command);
    put(*call->operand ? " [" : " ", call->operand_name);
    put(*call->operand ? "] [OPTIONS]\"\n" : " [OPTIONS]\"\n", call->about);
    for (size_t i = 0; i < call->option_count; i++) {
        const option *entry = &call->options[i];
        put("\n.TP\n\\fB", entry->name);
        if (entry->value_name)
            put(" \\fI", entry->value_name);
        put("\\fR\n", entry->help);
    }
    put("\n.PP\nExample:\n.IP\n.EX\nmobwright ", call->command);
    put(" ", call->example);
    puts("\n.EE");
}

void manual_end(void)
{
    puts(
        ".SH \"EXIT STATUS\"\n.TP\n0\nAll went well.\n"
        ".TP\n1\nA script, a test or a run failed, or a result could not be written.\n"
        ".TP\n2\nThe call was wrong: no such command, option, scene or parameter, or a bad value.");
}
