#include "scratch.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

enum { PATH_SIZE = 2048 };

typedef struct path {
    char text[PATH_SIZE];
} path;

static char *temporary;
static path folder;

static path join(const char *parent, const char *name)
{
    path whole;
    ck_assert_int_lt(snprintf(whole.text, PATH_SIZE, "%s/%s", parent, name), PATH_SIZE);
    return whole;
}

const char *scratch_begin(const char *name)
{
    char *made = folder_make_temporary();
    ck_assert_ptr_nonnull(made);
    temporary = path_resolve(made);
    free(made);
    folder = join(temporary, name);
    ck_assert(folder_make(folder.text));
    return folder.text;
}

static void remove_entry(void *parent, const char *name)
{
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        return;
    path entry = join(parent, name);
    if (file_inspect_link(entry.text).kind == FILE_IS_FOLDER)
        folder_visit(entry.text, remove_entry, entry.text);
    file_remove(entry.text);
}

void scratch_end(void)
{
    folder_visit(temporary, remove_entry, temporary);
    file_remove(temporary);
    free(temporary);
}

const char *scratch_path(const char *name)
{
    static path last;
    last = join(folder.text, name);
    return last.text;
}

FILE *scratch_open(const char *name)
{
    path whole = join(folder.text, name);
    for (char *slash = whole.text + strlen(folder.text); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        ck_assert(folder_make(whole.text));
        *slash = '/';
    }
    FILE *file = file_open(whole.text, FILE_TO_APPEND);
    ck_assert(file && file_truncate(file, 0));
    return file;
}

static void write_bytes(const char *name, const char *bytes, size_t size)
{
    FILE *file = scratch_open(name);
    ck_assert(fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

const char *scratch_write(const char *name, const char *content)
{
    write_bytes(name, content, strlen(content));
    return scratch_path(name);
}

static void copy_entry(void *user, const char *name)
{
    const char *const *from_and_to = user;
    if (name[0] != '.')
        scratch_copy(join(from_and_to[0], name).text, join(from_and_to[1], name).text);
}

void scratch_copy(const char *source, const char *name)
{
    if (file_inspect(source).kind == FILE_IS_FOLDER) {
        ck_assert(folder_visit(source, copy_entry, (const char *[]){source, name}));
        return;
    }
    file_view view;
    ck_assert_msg(file_map(source, &view), "cannot read %s", source);
    write_bytes(name, view.text, view.size);
    file_unmap(view);
}

void scratch_remove(const char *name)
{
    ck_assert(file_remove(scratch_path(name)));
}
