// Tiled's project file, which holds the default values of classes. A map does not name its project.
#include "formats/map_reader.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_CLASSES = 16384 };

// Before there was `useAs`, a class was only a type of property.
static unsigned read_uses(mw_tree_reader *tree, const mw_node *node)
{
    static const char *const USES[] = {"property", "map", "layer", "object", "tile", "tileset"};
    const mw_node *list = mw_node_child(node, "useas");
    unsigned uses = list ? 0 : MW_USE_PROPERTY;
    for (const mw_node *use = list ? list->first : NULL; use; use = use->next)
        for (size_t i = 0; i < MW_COUNT(USES); i++)
            uses |= (unsigned)(strcmp(mw_node_text(tree, use, "value", ""), USES[i]) == 0) << i;
    return uses;
}

static void add_class(mw_map_reader *in, const mw_node *node, unsigned uses)
{
    mw_map_class added = {.name = mw_node_text(&in->tree, node, "name", ""),
                          .node = node,
                          .order = in->classes.count,
                          .uses = uses};
    if (mw_tree_limit(&in->tree, node, (double)in->classes.count + 1, MOST_CLASSES,
                      "classes in a project"))
        MW_MAP_PUSH(in, in->classes, added);
}

// Before Tiled 1.9, objects and tiles took their defaults from a file of object types. A project
// names one whether it is there or not.
static void read_object_types(mw_map_reader *in, const mw_node *project)
{
    mw_tree_reader *tree = &in->tree;
    const char *source = mw_node_text(tree, project, "objectTypesFile", ""), *cause;
    const char *path = *source ? mw_tree_path(tree, project, source) : "";
    size_t size;
    if (!*path || !mw_tree_is_inside(path) ||
        !tree->request->open(tree->request->user, path, &size, &cause))
        return;
    const mw_node *root = mw_tree_open(tree, project, path, "objecttypes");
    for (const mw_node *node = root ? root->first : NULL; node; node = node->next)
        add_class(in, node, MW_USE_OBJECT | MW_USE_TILE);
}

static void read_file(mw_map_reader *in, const mw_node *from, const char *path)
{
    const mw_node *project = mw_tree_open(&in->tree, from, path, "project");
    for (const mw_node *node = mw_node_child(project, "propertytype"); node;
         node = mw_node_find(node->next, "propertytype"))
        if (strcmp(mw_node_text(&in->tree, node, "type", ""), "class") == 0)
            add_class(in, node, read_uses(&in->tree, node));
    if (project)
        read_object_types(in, project);
}

// The folder is the first `length` bytes of the map's path. Gives whether it has any project.
static bool read_folder(mw_map_reader *in, const mw_node *root, int length)
{
    mw_tree_reader *tree = &in->tree;
    char path[2 * MW_MAP_PATH_SIZE];
    snprintf(path, sizeof path, "%.*s" MW_PROJECT_FILES, length, root->file);
    size_t size = 0;
    const char *cause, *found = tree->request->open(tree->request->user, path, &size, &cause);
    const char *names = mw_tree_copy(tree, &tree->scratch, found, found ? size : 0);
    for (const char *name = names; *name && mw_map_ok(in); name += strspn(name, "\r\n")) {
        size_t name_length = strcspn(name, "\r\n");
        snprintf(path, sizeof path, "%.*s%.*s", length, root->file, (int)name_length, name);
        if (name_length > 0)
            read_file(in, root, mw_tree_path(tree, &(mw_node){.file = root->file}, path));
        name += name_length;
    }
    return *names;
}

static int compare_classes(const void *first, const void *second)
{
    const mw_map_class *a = first, *b = second;
    int order = strcmp(a->name, b->name);
    return order != 0 ? order : (a->order > b->order) - (a->order < b->order);
}

void mw_map_read_project(mw_map_reader *in, const mw_node *root)
{
    const char *chosen = in->tree.request->project, *path = root->file;
    if (chosen)
        read_file(in, root, mw_tree_path(&in->tree, &(mw_node){.file = path}, chosen));
    for (int length = chosen ? -1 : (int)strlen(path); length >= 0; length--)
        if ((length == 0 || path[length - 1] == '/') && read_folder(in, root, length))
            break;
    if (in->classes.count > 1)
        qsort(in->classes.items, in->classes.count, sizeof *in->classes.items, compare_classes);
}

// The first class of a name, or where it would be.
static size_t find_class(const mw_map_reader *in, const char *name)
{
    size_t low = 0, high = in->classes.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(in->classes.items[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// A class that holds itself finds no members there yet, so there is no cycle.
// NOLINTNEXTLINE(misc-no-recursion): mw_map_read_properties limits the depth.
const mw_property *mw_map_class_defaults(mw_map_reader *in, const char *name, mw_class_use use)
{
    enum { MOST_NAMESAKES = 16 };
    mw_map_class *found = NULL;
    size_t first = find_class(in, name);
    for (size_t i = first; *name && i < in->classes.count && i < first + MOST_NAMESAKES; i++) {
        mw_map_class *other = &in->classes.items[i];
        if (strcmp(other->name, name) != 0)
            break;
        if (other->uses & use && !found)
            found = other;
        else if (other->uses & use && !found->begun && other->node->file != found->node->file)
            mw_tree_warn(&in->tree, found->node,
                         "%s has a class of this name too, which is not used; choose with the "
                         "option `project`",
                         other->node->file);
    }
    if (found && !found->begun) {
        found->begun = true;
        found->members = mw_map_read_properties(in, found->node, NULL);
    }
    return found ? found->members : NULL;
}
