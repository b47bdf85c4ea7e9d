// Custom properties. Tiled opens a map whatever their types and values, and so does this.
#include "base/text.h"
#include "formats/map_reader.h"

#include <math.h>

enum { MOST_PROPERTIES = 1 << 20, DEEPEST = 64, MOST_MEMBERS = 1024 };

static bool is_one_of(const char *word, const char *const *words)
{
    while (*words && strcmp(word, *words) != 0)
        words++;
    return *words;
}

static const mw_property *find_model(const mw_property *models, const char *name)
{
    for (int i = 0; models && i < MOST_MEMBERS; i++, models = models->next)
        if (strcmp(models->name, name) == 0)
            return models;
    return NULL;
}

// Text of several lines stands between the tags. Old files of object types say `default`.
static const char *text_of(const mw_node *node, const char *field)
{
    const mw_node_field *value = mw_node_get(node, field);
    if (value && value->text && *value->text)
        return value->text;
    return node->text ? node->text : "";
}

static const char *path_of(mw_tree_reader *tree, const mw_node *node, const char *text)
{
    bool is_path =
        *text && !strstr(text, "://") && strlen(node->file) + strlen(text) < MW_MAP_PATH_SIZE;
    return is_path ? mw_tree_path(tree, node, text) : mw_tree_keep(tree, text);
}

// What is not of its type, or is of one that a later Tiled has added, stays as it was written.
static void read_plain(mw_tree_reader *tree, const mw_node *node, const char *type,
                       mw_property *property)
{
    static const char *const NUMBERS[] = {"int", "float", "object", NULL};
    const char *field = mw_node_get(node, "default") ? "default" : "value";
    const mw_node_field *value = mw_node_get(node, field);
    const char *text = text_of(node, field);
    bool is_bare_number = value && !value->text;
    double number = *text || is_bare_number ? mw_node_any_number(node, field, NAN) : 0;
    if (strcmp(type, "bool") == 0) {
        property->type = MW_PROPERTY_BOOLEAN;
        property->number = number != 0 && !mw_text_is_any_case(text, "false");
    } else if ((is_one_of(type, NUMBERS) || is_bare_number) && isfinite(number)) {
        property->type = MW_PROPERTY_NUMBER;
        property->number = number;
    } else if (strcmp(type, "file") == 0) {
        property->type = MW_PROPERTY_FILE;
        property->text = path_of(tree, node, text);
    } else {
        property->text = mw_tree_keep(tree, text);
    }
}

static const mw_property *read_list(mw_map_reader *in, const mw_node *parent, const char *tag,
                                    const mw_property *models);

// NOLINTNEXTLINE(misc-no-recursion): read_list limits the depth.
static void read_value(mw_map_reader *in, const mw_node *node, const mw_property *model,
                       mw_property *property)
{
    const char *type = mw_node_text(&in->tree, node, "type", "string");
    if (strcmp(type, "list") == 0) {
        property->type = MW_PROPERTY_LIST;
        property->members = read_list(in, node, "item", NULL);
    } else if (strcmp(type, "class") == 0) {
        const char *name = mw_node_text(&in->tree, node, "propertytype", "");
        property->type = MW_PROPERTY_CLASS;
        property->defaults =
            !*name && model ? model->defaults : mw_map_class_defaults(in, name, MW_USE_PROPERTY);
        property->members = mw_map_read_properties(in, node, property->defaults);
    } else {
        bool is_file = model && model->type == MW_PROPERTY_FILE && strcmp(type, "string") == 0;
        read_plain(&in->tree, node, is_file ? "file" : type, property);
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
static const mw_property *read_list(mw_map_reader *in, const mw_node *parent, const char *tag,
                                    const mw_property *models)
{
    mw_tree_reader *tree = &in->tree;
    const mw_property *first = NULL, **link = &first;
    in->property_depth++;
    for (const mw_node *node = mw_node_child(parent, tag);
         node && mw_tree_limit(tree, node, in->property_depth, DEEPEST, "levels of nesting");
         node = mw_node_find(node->next, tag)) {
        mw_property *property = mw_tree_allocate(tree, tree->kept, sizeof *property);
        if (!property)
            break;
        property->name = mw_tree_keep(tree, mw_node_text(tree, node, "name", ""));
        read_value(in, node, find_model(models, property->name), property);
        *link = property;
        link = &property->next;
    }
    in->property_depth--;
    return first;
}

// NOLINTNEXTLINE(misc-no-recursion)
const mw_property *mw_map_read_properties(mw_map_reader *in, const mw_node *owner,
                                          const mw_property *models)
{
    const mw_node *list = mw_node_child(owner, "properties");
    return read_list(in, list ? list : owner, "property", models);
}

// Tiled 1.9 wrote `class`; those before and after it write `type`.
const char *mw_map_read_class(mw_tree_reader *in, const mw_node *node, const char *fallback)
{
    const char *name = mw_node_text(in, node, "class", "");
    if (!*name && (mw_node_is(node, "tile") || mw_node_is(node, "object")))
        name = mw_node_text(in, node, "type", "");
    return *name ? mw_tree_keep(in, name) : fallback;
}

mw_map_item mw_map_read_item(mw_map_reader *in, const mw_node *node, mw_class_use use)
{
    mw_tree_reader *tree = &in->tree;
    mw_map_item item = {
        .name = mw_tree_keep(tree, mw_node_text(tree, node, "name", "")),
        .class_name = mw_map_read_class(tree, node, ""),
        .place = mw_tree_place(tree, node),
    };
    item.properties[MW_FROM_CLASS] = mw_map_class_defaults(in, item.class_name, use);
    item.properties[MW_FROM_ITSELF] = mw_map_read_properties(in, node, NULL);
    return item;
}

// Classes and templates are shared, so a small file could ask for very many copies.
// NOLINTNEXTLINE(misc-no-recursion)
static void count(mw_map_reader *in, const mw_node *at, const mw_property *property, int depth)
{
    for (; property && mw_tree_limit(&in->tree, at, depth, DEEPEST, "levels of nesting") &&
           mw_tree_limit(&in->tree, at, ++in->property_count, MOST_PROPERTIES,
                         "properties of objects");
         property = property->next) {
        count(in, at, property->defaults, depth + 1);
        count(in, at, property->members, depth + 1);
    }
}

void mw_map_count_properties(mw_map_reader *in, const mw_node *at, const mw_map_item *item)
{
    for (int i = 0; i < MW_PROPERTY_SOURCES; i++)
        count(in, at, item->properties[i], 1);
}
