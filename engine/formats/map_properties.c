// Custom properties, and the classes of tiles and objects.
#include "formats/map_reader.h"

#include <math.h>

static bool is_one_of(const char *word, const char *const *words)
{
    while (*words && strcmp(word, *words) != 0)
        words++;
    return *words;
}

// NOLINTNEXTLINE(misc-no-recursion): a tree's depth is limited.
static void read_value(mw_tree_reader *in, const mw_node *node, mw_property *property)
{
    static const char *const TEXTS[] = {"string", "color", "file", NULL};
    static const char *const NUMBERS[] = {"int", "float", "object", NULL};
    const char *type = mw_node_text(in, node, "type", "string");
    if (is_one_of(type, TEXTS)) {
        // Text of several lines stands between the tags.
        property->text = mw_tree_keep(in, mw_node_text(in, node, "value", node->text));
    } else if (is_one_of(type, NUMBERS)) {
        property->type = MW_PROPERTY_NUMBER;
        property->number = mw_node_number(in, node, "value", NAN, -1e15, 1e15);
    } else if (strcmp(type, "bool") == 0) {
        property->type = MW_PROPERTY_BOOLEAN;
        property->number = mw_node_flag(in, node, "value", false);
    } else if (strcmp(type, "class") == 0) {
        property->type = MW_PROPERTY_CLASS;
        property->members = mw_map_read_properties(in, node);
    } else {
        mw_tree_fail(in, node, "properties of type '%.32s' are not supported", type);
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
const mw_property *mw_map_read_properties(mw_tree_reader *in, const mw_node *owner)
{
    const mw_property *first = NULL, **link = &first;
    for (const mw_node *node = mw_node_child(mw_node_child(owner, "properties"), "property");
         node && in->status == MW_OK; node = mw_node_find(node->next, "property")) {
        mw_property *property = mw_tree_allocate(in, in->kept, sizeof *property);
        if (!property)
            break;
        property->name = mw_tree_keep(in, mw_node_text(in, node, "name", NULL));
        read_value(in, node, property);
        *link = property;
        link = &property->next;
    }
    return first;
}

// Tiled 1.9 wrote `class`; those before and after it write `type`.
const char *mw_map_read_class(mw_tree_reader *in, const mw_node *node, const char *fallback)
{
    const char *name = mw_node_text(in, node, "class", "");
    if (!*name)
        name = mw_node_text(in, node, "type", "");
    return *name ? mw_tree_keep(in, name) : fallback;
}
