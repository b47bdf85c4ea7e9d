#include "script/vm/listing.h"

#include "mobwright/source.h"
#include "os/file.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_FOLDER = 4096 };

typedef struct names {
    char items[MW_LISTING_NAMES + 1][MW_LISTING_NAME_SIZE];
    size_t count;
} names;

static bool ends_in(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

// macOS leaves a hidden "._NAME" beside a file on some disks.
static void add_name(void *context, const char *name)
{
    names *found = context;
    if (!ends_in(name, &MW_PROJECT_FILES[1]) || name[0] == '.' || strpbrk(name, "\r\n") ||
        strlen(name) >= MW_LISTING_NAME_SIZE)
        return;
    size_t at = found->count;
    for (; at > 0 && strcmp(found->items[at - 1], name) > 0; at--)
        memcpy(found->items[at], found->items[at - 1], sizeof *found->items);
    memcpy(found->items[at], name, strlen(name) + 1);
    found->count += found->count < MW_LISTING_NAMES;
}

bool mw_list_projects(const char *path, mw_listing_text *out)
{
    if (!ends_in(path, "/" MW_PROJECT_FILES) || strlen(path) >= LONGEST_FOLDER)
        return false;
    char folder[LONGEST_FOLDER];
    snprintf(folder, sizeof folder, "%.*s", (int)(strlen(path) - strlen(MW_PROJECT_FILES)), path);
    names found = {0};
    mw_folder_visit(folder, add_name, &found);
    char *end = out->text;
    for (size_t i = 0; i < found.count; i++) {
        size_t length = strlen(found.items[i]);
        memcpy(end, found.items[i], length);
        end += length;
        *end++ = '\n';
    }
    *end = '\0';
    return true;
}
