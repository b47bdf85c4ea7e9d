#include "session/message.h"

#include <stdarg.h>
#include <stdio.h>

#include "mobwright/base.h"

static void begin_line(void)
{
    fflush(stdout);
    fputs("mobwright: ", stderr);
}

void message(const char *format, ...)
{
    begin_line();
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
}

void message_verbatim(const char *text)
{
    fflush(stdout);
    fprintf(stderr, "%s\n", text);
}

void message_unknown(const char *kind, const char *word, const char *const *candidates,
                     size_t count)
{
    begin_line();
    fprintf(stderr, "no %s '%s'", kind, word);
    const char *likeliest = mw_suggest(word, candidates, count);
    if (likeliest) {
        fprintf(stderr, "; did you mean '%s'?", likeliest);
    } else {
        for (size_t i = 0; i < count; i++)
            fprintf(stderr, "%s%s", i == 0 ? "; choose from " : ", ", candidates[i]);
    }
    fputc('\n', stderr);
}
