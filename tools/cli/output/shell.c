#include "cli/output/shell.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "os/process.h"
#include "session/heap.h"

static bool is_plain(const char *word, const char *punctuation)
{
    const char *odd = word;
    while (isalnum((unsigned char)*odd) || (*odd && strchr(punctuation, *odd)))
        odd++;
    return *word && !*odd;
}

static char *quote_for_posix(const char *word)
{
    if (is_plain(word, "_-./"))
        return heap_format("%s", word);
    char *quoted = heap_new(4 * strlen(word) + 3, 1), *out = quoted;
    *out++ = '\'';
    for (; *word; word++) {
        for (const char *escape = *word == '\'' ? "'\\'" : ""; *escape;)
            *out++ = *escape++;
        *out++ = *word;
    }
    *out = '\'';
    return quoted;
}

/// By the rules of CommandLineToArgvW, where backslashes are doubled only before a quote.
static char *quote_for_windows(const char *word)
{
    if (is_plain(word, "_-./\\:"))
        return heap_format("%s", word);
    char *quoted = heap_new(2 * strlen(word) + 3, 1), *out = quoted;
    size_t backslashes = 0;
    *out++ = '"';
    for (; *word; word++) {
        for (size_t i = 0; *word == '"' && i <= backslashes; i++)
            *out++ = '\\';
        backslashes = *word == '\\' ? backslashes + 1 : 0;
        *out++ = *word;
    }
    memset(out, '\\', backslashes);
    out[backslashes] = '"';
    return quoted;
}

void shell_put_word(FILE *out, const char *word)
{
    char *quoted = quote_for_posix(word);
    fputs(quoted, out);
    free(quoted);
}

void shell_append_word(char **command, const char *word)
{
    char *quoted = process_shell_is_posix() ? quote_for_posix(word) : quote_for_windows(word);
    heap_append(command, "%s", quoted);
    free(quoted);
}
