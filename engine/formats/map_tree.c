#include "formats/map_tree.h"

#include "base/decimal.h"
#include "base/digest.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_NODES = 1 << 20,
    MOST_FIELDS = 64,
    DEEPEST = 64,
    MOST_FILES = 1024,
    MOST_MEBIBYTES = 64,
    PLACE_SIZE = MW_MAP_PATH_SIZE + 256,
};

// Writes such as `layer "Walls": `, if the node has a name or an id.
static bool name_node(const mw_node *node, char *out, size_t size)
{
    const mw_node_field *name = mw_node_get(node, "name"), *id = mw_node_get(node, "id");
    bool named = name && name->text && *name->text;
    if (id && (!named || mw_node_is(node, "object"))) {
        const char *digits = id->text;
        snprintf(out, size, ": %.32s %.0f", node->tag,
                 digits ? mw_scan_number(&digits) : id->number);
    } else if (named) {
        snprintf(out, size, ": %.32s \"%.64s\"", node->tag, name->text);
    }
    return id || named;
}

// The file, the line, and the nearest two named things around the node.
static void describe(const mw_node *at, char *out, size_t size)
{
    char line[16] = "", names[2][112] = {"", ""};
    if (at->line)
        snprintf(line, sizeof line, ":%d", at->line);
    int found = 0;
    for (const mw_node *node = at; node && found < 2; node = node->parent)
        found += name_node(node, names[found], sizeof names[found]);
    snprintf(out, size, "%s%s%s%s", at->file, line, names[1], names[0]);
}

bool mw_tree_fail(mw_tree_reader *in, const mw_node *at, const char *format, ...)
{
    if (in->status != MW_OK)
        return false;
    in->status = MW_ERR_FILE;
    char *error = in->request->error;
    describe(at, error, PLACE_SIZE);
    size_t length = strlen(error);
    length += (size_t)snprintf(error + length, sizeof ": ", ": ");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error + length, sizeof in->request->error - length, format, arguments);
    va_end(arguments);
    return false;
}

void mw_tree_warn(mw_tree_reader *in, const mw_node *at, const char *format, ...)
{
    mw_map_warnings *list = in->warnings;
    if (list->more)
        return;
    char text[sizeof in->request->error];
    describe(at, text, PLACE_SIZE);
    size_t length = strlen(text);
    length += (size_t)snprintf(text + length, sizeof ": ", ": ");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + length, sizeof text - length, format, arguments);
    va_end(arguments);
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->items[i], text) == 0)
            return;
    list->more = list->count == MW_MAP_WARNINGS;
    if (!list->more)
        list->items[list->count++] = mw_tree_keep(in, text);
}

bool mw_tree_limit(mw_tree_reader *in, const mw_node *at, double count, int most, const char *what)
{
    if (in->status == MW_OK && count > most) {
        mw_tree_fail(in, at, "limit reached: at most %d %s", most, what);
        in->status = MW_ERR_LIMIT;
    }
    return in->status == MW_OK;
}

bool mw_tree_allocated(mw_tree_reader *in, bool worked)
{
    if (!worked && in->status == MW_OK) {
        mw_tree_fail(in, &(mw_node){.file = in->request->path}, "not enough memory");
        in->status = MW_ERR_MEMORY;
    }
    return worked;
}

void *mw_tree_allocate(mw_tree_reader *in, mw_arena *arena, size_t size)
{
    void *block = mw_arena_allocate(in->memory, arena, size);
    mw_tree_allocated(in, block);
    return block;
}

const char *mw_tree_copy(mw_tree_reader *in, mw_arena *arena, const char *text, size_t length)
{
    char *copy = length > 0 ? mw_tree_allocate(in, arena, length + 1) : NULL;
    return copy ? memcpy(copy, text, length) : "";
}

const char *mw_tree_keep(mw_tree_reader *in, const char *text)
{
    return mw_tree_copy(in, in->kept, text, strlen(text));
}

const char *mw_tree_place(mw_tree_reader *in, const mw_node *at)
{
    char place[PLACE_SIZE];
    describe(at, place, sizeof place);
    return mw_tree_keep(in, place);
}

static bool is_absolute(const char *path)
{
    return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
}

// Works out "." and ".." in place. A ".." that has nothing to undo stays at the front.
static void tidy(char *path)
{
    char *out = path, *floor = path;
    for (const char *part = path; *part;) {
        size_t length = strcspn(part, "/\\");
        const char *rest = part + length + (part[length] != '\0');
        bool up = length == 2 && memcmp(part, "..", 2) == 0;
        if (up && out > floor) {
            while (out > floor && *--out != '/') {
            }
        } else if (length > 1 || (length == 1 && *part != '.')) {
            if (out > path)
                *out++ = '/';
            out = (char *)memmove(out, part, length) + length;
            floor = up ? out : floor;
        }
        part = rest;
    }
    *out = '\0';
}

const char *mw_tree_path(mw_tree_reader *in, const mw_node *from, const char *path)
{
    const char *slash = from->parent && !is_absolute(path) ? strrchr(from->file, '/') : NULL;
    int folder = slash ? (int)(slash + 1 - from->file) : 0;
    char joined[MW_MAP_PATH_SIZE];
    int length = snprintf(joined, sizeof joined, "%.*s%s", folder, from->file, path);
    if (!mw_tree_limit(in, from, length, MW_MAP_PATH_SIZE - 1, "bytes in a path"))
        return "";
    if (!is_absolute(path))
        tidy(joined);
    return mw_tree_keep(in, joined);
}

static bool looks_like_json(const char *text, size_t size)
{
    size_t at = size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    while (at < size && text[at] && strchr(" \t\r\n", text[at]))
        at++;
    return at < size && (text[at] == '{' || text[at] == '[');
}

bool mw_tree_is_inside(const char *path)
{
    return !is_absolute(path) && strcmp(path, "..") != 0 && strncmp(path, "../", 3) != 0;
}

const char *mw_tree_read(mw_tree_reader *in, const mw_node *from, const char *path,
                         const char *sort, size_t *size)
{
    if (!mw_tree_limit(in, from, (double)++in->file_count, MOST_FILES, "files for one map"))
        return NULL;
    const char *text = NULL, *cause = "it lies outside the project; move it inside, and name it "
                                      "by a relative path";
    if (mw_tree_is_inside(path))
        text = in->request->open(in->request->user, path, size, &cause);
    if (!text) {
        mw_tree_fail(in, from, "cannot read the %s%s%s: %s", sort, from->parent ? " " : "",
                     from->parent ? path : "", cause);
        return NULL;
    }
    const mw_node file = {.file = path};
    in->byte_count += *size;
    if (!mw_tree_limit(in, &file, (double)*size / (1 << 20), MW_MAP_FILE_MEBIBYTES,
                       "MiB in a file") ||
        !mw_tree_limit(in, &file, (double)in->byte_count / (1 << 20), MOST_MEBIBYTES,
                       "MiB in all of a map's files"))
        return NULL;
    in->digest = mw_digest_bytes(mw_digest_text(in->digest, path), text, *size);
    return text;
}

const mw_node *mw_tree_open(mw_tree_reader *in, const mw_node *from, const char *path,
                            const char *tag)
{
    size_t size = 0;
    const char *text = mw_tree_read(in, from, path, tag, &size);
    mw_node *file = text ? mw_tree_allocate(in, &in->scratch, sizeof *file) : NULL;
    if (!file)
        return NULL;
    *file = (mw_node){.tag = tag, .file = path};
    (looks_like_json(text, size) ? mw_tree_parse_json : mw_tree_parse_xml)(in, file, text, size);
    if (in->status == MW_OK && !mw_node_is(file->first, tag))
        mw_tree_fail(in, file, "expected a Tiled %s, found '%.32s'", tag, file->first->tag);
    return in->status == MW_OK ? file->first : NULL;
}

mw_node *mw_node_add(mw_tree_reader *in, mw_node *parent, const char *tag)
{
    if (!parent || !mw_tree_limit(in, parent, parent->depth + 1, DEEPEST, "levels of nesting") ||
        !mw_tree_limit(in, parent, (double)++in->node_count, MOST_NODES, "elements"))
        return NULL;
    mw_node *node = mw_tree_allocate(in, &in->scratch, sizeof *node);
    if (!node)
        return NULL;
    *node = (mw_node){
        .tag = mw_tree_copy(in, &in->scratch, tag, strlen(tag)),
        .file = parent->file,
        .parent = parent,
        .depth = parent->depth + 1,
    };
    *(parent->last ? &parent->last->next : &parent->first) = node;
    parent->last = node;
    return node;
}

void mw_node_set(mw_tree_reader *in, mw_node *node, const char *name, const char *text,
                 double number)
{
    if (!node || !mw_tree_limit(in, node, ++node->field_count, MOST_FIELDS, "fields in an element"))
        return;
    if (mw_node_get(node, name))
        mw_tree_fail(in, node, "%.64s: expected it only once", name);
    mw_node_field *field = mw_tree_allocate(in, &in->scratch, sizeof *field);
    if (!field)
        return;
    *field = (mw_node_field){
        .name = mw_tree_copy(in, &in->scratch, name, strlen(name)),
        .text = text ? mw_tree_copy(in, &in->scratch, text, strlen(text)) : NULL,
        .number = number,
        .next = node->fields,
    };
    node->fields = field;
}

const mw_node *mw_node_find(const mw_node *node, const char *tag)
{
    while (node && !mw_node_is(node, tag))
        node = node->next;
    return node;
}

const mw_node *mw_node_child(const mw_node *parent, const char *tag)
{
    return parent ? mw_node_find(parent->first, tag) : NULL;
}

const mw_node_field *mw_node_get(const mw_node *node, const char *name)
{
    const mw_node_field *field = node ? node->fields : NULL;
    while (field && strcmp(field->name, name) != 0)
        field = field->next;
    return field;
}

const char *mw_node_text(mw_tree_reader *in, const mw_node *node, const char *name,
                         const char *fallback)
{
    const mw_node_field *field = mw_node_get(node, name);
    const char *text = field ? field->text : fallback;
    if (!text)
        mw_tree_fail(in, node, "%s: expected text", name);
    return text ? text : "";
}

double mw_scan_number(const char **text)
{
    const char *end;
    double number = mw_decimal_read(*text, &end);
    bool found = end > *text;
    *text = end;
    return found ? number : NAN;
}

double mw_node_any_number(const mw_node *node, const char *name, double fallback)
{
    const mw_node_field *field = mw_node_get(node, name);
    if (!field || !field->text)
        return field ? field->number : fallback;
    const char *rest = field->text;
    double number = mw_scan_number(&rest);
    return rest[strspn(rest, " ")] ? NAN : number;
}

double mw_node_number(mw_tree_reader *in, const mw_node *node, const char *name, double fallback,
                      double min, double max)
{
    double number = mw_node_any_number(node, name, fallback);
    if (number >= min && number <= max)
        return number;
    mw_tree_fail(in, node, "%s: expected a number from %.0f to %.0f", name, min, max);
    return min;
}

int mw_node_int(mw_tree_reader *in, const mw_node *node, const char *name, int fallback, int min,
                int max)
{
    double number = mw_node_any_number(node, name, fallback);
    if (number >= min && number <= max && number == floor(number))
        return (int)number;
    mw_tree_fail(in, node, "%s: expected a whole number from %d to %d", name, min, max);
    return min;
}

double mw_node_pixels(mw_tree_reader *in, const mw_node *node, const char *name, double fallback)
{
    return mw_node_number(in, node, name, fallback, -MW_MAP_FARTHEST, MW_MAP_FARTHEST);
}

bool mw_node_flag(mw_tree_reader *in, const mw_node *node, const char *name, bool fallback)
{
    const mw_node_field *field = mw_node_get(node, name);
    const char *text = field && field->text ? field->text : "";
    double number = mw_node_any_number(node, name, fallback);
    if (number == 1 || strcmp(text, "true") == 0)
        return true;
    if (number != 0 && strcmp(text, "false") != 0)
        mw_tree_fail(in, node, "%s: expected true or false", name);
    return false;
}
