#include "session/path.h"

#include <stdlib.h>
#include <string.h>

#include "os/file.h"
#include "os/process.h"
#include "session/heap.h"
#include "session/message.h"

bool path_ends_with(const char *path, const char *ending)
{
    size_t length = strlen(path), ending_length = strlen(ending);
    return length >= ending_length && strcmp(path + length - ending_length, ending) == 0;
}

bool path_exists(const char *path)
{
    return file_inspect(path).kind != FILE_IS_MISSING;
}

bool path_same_file(const char *first, const char *second)
{
    file_facts a = file_inspect(first), b = file_inspect(second);
    return a.kind != FILE_IS_MISSING && a.kind == b.kind && a.device == b.device &&
           a.number == b.number;
}

const char *path_name(const char *path)
{
    const char *name = path + path_root_length(path);
    for (const char *separator; (separator = strpbrk(name, PATH_SEPARATORS));)
        name = separator + 1;
    return name;
}

char *path_stem(const char *path)
{
    char *stem = heap_format("%s", path_name(path));
    char *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    return stem;
}

char *path_folder(const char *path)
{
    size_t length = (size_t)(path_name(path) - path);
    if (length == 0)
        return heap_format(".");
    return heap_format("%.*s", (int)(length > path_root_length(path) ? length - 1 : length), path);
}

char *path_join(const char *folder, const char *name)
{
    bool ends_in_separator = *folder && strchr(PATH_SEPARATORS, folder[strlen(folder) - 1]);
    return heap_format(ends_in_separator ? "%s%s" : "%s/%s", folder, name);
}

bool path_make_folders(const char *folder)
{
    char *path = heap_format("%s", folder);
    bool made = true;
    for (char *end = path + path_root_length(path); made && *end;) {
        end += 1 + strcspn(end + 1, PATH_SEPARATORS);
        char separator = *end;
        *end = '\0';
        made = folder_make(path);
        *end = separator;
    }
    free(path);
    return made;
}

char *path_absolute(const char *path)
{
    char *folder = path_folder(path), *real = path_resolve(folder);
    char *absolute = path_join(real ? real : folder, path_name(path));
    free(real);
    free(folder);
    return absolute;
}

static bool marks_a_project(const char *folder)
{
    char *marker = path_join(folder, ".luarc.json");
    bool found = path_exists(marker);
    free(marker);
    return found;
}

char *path_project(const char *folder)
{
    char *start = path_resolve(folder);
    if (!start)
        return heap_format("%s", folder);
    char *candidate = heap_format("%s", start);
    while (!marks_a_project(candidate)) {
        if (!*path_name(candidate)) {
            free(candidate);
            return start;
        }
        char *parent = path_folder(candidate);
        free(candidate);
        candidate = parent;
    }
    free(start);
    return candidate;
}

/// The checkout that the build in a folder was made from, or NULL if it is no build folder.
static char *find_checkout(const char *folder)
{
    char *note = path_join(folder, CHECKOUT_NOTE), *checkout = NULL;
    file_view view;
    if (file_map(note, &view)) {
        char *path = heap_format("%.*s", (int)view.size, view.text);
        checkout = path_resolve(path);
        free(path);
        file_unmap(view);
    }
    free(note);
    return checkout;
}

static char *find_stock(void)
{
    char *program = process_path(), *folder = path_folder(program ? program : "");
    char *installed = path_join(folder, INSTALLED_STOCK), *stock = find_checkout(folder);
    stock = stock ? stock : path_resolve(installed);
    if (!stock) {
        message("the stock scripts are missing: expected them in %s/scripts", installed);
        stock = heap_format("%s", folder);
    }
    free(installed);
    free(folder);
    free(program);
    return stock;
}

const char *path_stock(void)
{
    static char *stock;
    if (!stock)
        stock = find_stock();
    return stock;
}
