#include "script/vm/lookalike.h"

#include <stdio.h>
#include <string.h>

typedef struct search {
    const char *wanted; ///< The last part of a module's name.
    char best[MW_MODULE_TEXT];
} search;

// Files come in any order, so a tie goes by the alphabet.
static void consider(void *context, const char *file)
{
    search *so_far = context;
    const char *dot = strrchr(file, '.');
    char stem[MW_MODULE_TEXT];
    if (!dot || strcmp(dot, ".lua") != 0)
        return;
    snprintf(stem, sizeof stem, "%.*s", (int)(dot - file), file);
    bool is_first = !*so_far->best || strcmp(stem, so_far->best) < 0;
    const char *pair[] = {is_first ? stem : so_far->best, is_first ? so_far->best : stem};
    if (mw_suggest(so_far->wanted, pair, *so_far->best ? 2 : 1) == stem)
        memcpy(so_far->best, stem, sizeof stem);
}

// `prefix` is a folder as a module's name begins with it, such as "mobs.".
static bool look_in(const mw_sources *sources, const char *prefix, const char *wanted, bool exactly,
                    char guess[MW_MODULE_TEXT])
{
    char folder[MW_MODULE_TEXT];
    snprintf(folder, sizeof folder, "%s", prefix);
    for (char *dot = folder; (dot = strchr(dot, '.'));)
        *dot = '/';
    search found = {.wanted = wanted};
    mw_sources_visit(sources, MW_SOURCE_MODULE, folder, consider, &found);
    return *found.best && (strcmp(found.best, wanted) == 0) == exactly &&
           snprintf(guess, MW_MODULE_TEXT, "%s%s", prefix, found.best) < MW_MODULE_TEXT;
}

bool mw_find_lookalike(const mw_sources *sources, const char *name, char guess[MW_MODULE_TEXT])
{
    static const char *const usual[] = {"mobs.", "projectiles.", "goals.", "lib.", "rules."};
    const char *dot = strrchr(name, '.'), *last = dot ? dot + 1 : name;
    char prefix[MW_MODULE_TEXT];
    snprintf(prefix, sizeof prefix, "%.*s", (int)(last - name), name);
    bool found = look_in(sources, prefix, last, false, guess);
    for (size_t i = 0; !found && i < MW_COUNT(usual); i++)
        found = look_in(sources, usual[i], last, true, guess);
    return found;
}
