// Makes a tree of a map, a tileset or a template in Tiled's JSON, under the names that TMX uses.
#include "formats/json.h"
#include "formats/map_tree.h"

// cJSON takes 64 bytes for each.
enum { MOST_VALUES = 1 << 22 };

static void add_element(mw_tree_reader *in, mw_node *parent, const char *tag, const cJSON *json);

static bool is_named(const cJSON *json, const char *name)
{
    return strcmp(json->string, name) == 0;
}

static const char *text_in(const cJSON *object, const char *name, const char *fallback)
{
    const char *text = cJSON_GetStringValue(mw_json_member(object, name));
    return text ? text : fallback;
}

// Does nothing for what is no number, text or boolean.
static void set_field(mw_tree_reader *in, mw_node *node, const char *name, const cJSON *value)
{
    if (cJSON_IsBool(value))
        mw_node_set(in, node, name, cJSON_IsTrue(value) ? "true" : "false", 0);
    else if (cJSON_IsString(value) || cJSON_IsNumber(value))
        mw_node_set(in, node, name, cJSON_GetStringValue(value), cJSON_GetNumberValue(value));
}

static const char *type_of(const cJSON *value)
{
    if (cJSON_IsObject(value))
        return "class";
    if (cJSON_IsArray(value))
        return "list";
    if (cJSON_IsBool(value))
        return "bool";
    return cJSON_IsNumber(value) ? "float" : "string";
}

static void add_properties(mw_tree_reader *in, mw_node *owner, const cJSON *json,
                           const cJSON *types);

// NOLINTNEXTLINE(misc-no-recursion): mw_node_add limits the depth.
static void add_value(mw_tree_reader *in, mw_node *node, const cJSON *json, bool bare,
                      const char *type)
{
    const cJSON *value = bare ? json : mw_json_member(json, "value");
    type = bare ? type : text_in(json, "type", NULL);
    mw_node_set(in, node, "type", type ? type : type_of(value), 0);
    if (!bare) // Project files spell it in their own way.
        mw_node_set(in, node, "propertytype",
                    text_in(json, "propertytype", text_in(json, "propertyType", "")), 0);
    set_field(in, node, "value", value);
    if (cJSON_IsObject(value))
        add_properties(in, node, value, NULL);
    for (const cJSON *item = cJSON_IsArray(value) ? value->child : NULL;
         item && in->status == MW_OK; item = item->next)
        add_value(in, mw_node_add(in, node, "item"), item, !mw_json_member(item, "value"), NULL);
}

// Tiled before 1.2 keeps types in a second object, with the same keys in the same order. Gives the
// one for `item`, and moves past it.
static const cJSON *take_type(const cJSON **type, const cJSON *item)
{
    const cJSON *taken = *type;
    if (!taken || !taken->string || !item->string || !is_named(taken, item->string))
        return NULL;
    *type = taken->next;
    return taken;
}

// A list of { name, type, value }; or values by name, as in a class or before Tiled 1.2.
// NOLINTNEXTLINE(misc-no-recursion)
static void add_properties(mw_tree_reader *in, mw_node *owner, const cJSON *json,
                           const cJSON *types)
{
    mw_node *list = mw_node_add(in, owner, "properties");
    const cJSON *type = types ? types->child : NULL;
    for (const cJSON *item = json->child; item && in->status == MW_OK; item = item->next) {
        mw_node *property = mw_node_add(in, list, "property");
        mw_node_set(in, property, "name", item->string ? item->string : text_in(item, "name", ""),
                    0);
        add_value(in, property, item, item->string, cJSON_GetStringValue(take_type(&type, item)));
    }
}

// Before Tiled 1.2, the properties of tiles stand apart from the tiles, by id.
static void add_tile_properties(mw_tree_reader *in, mw_node *tileset, const cJSON *json,
                                const cJSON *types)
{
    const cJSON *type = types ? types->child : NULL;
    for (const cJSON *item = json->child; item && in->status == MW_OK; item = item->next) {
        mw_node *tile = mw_node_add(in, tileset, "tile");
        mw_node_set(in, tile, "id", item->string, -1);
        add_properties(in, tile, item, take_type(&type, item));
    }
}

// Tile ids, or else points as x and y in turn. What is no number becomes NaN.
static void set_numbers(mw_tree_reader *in, mw_node *node, const cJSON *array, bool points)
{
    size_t count = (size_t)cJSON_GetArraySize(array) * (points ? 2 : 1);
    double *numbers = node ? mw_tree_allocate(in, &in->scratch, count * sizeof *numbers) : NULL;
    if (!numbers)
        return;
    node->numbers = numbers;
    node->number_count = count;
    for (const cJSON *item = array->child; item; item = item->next) {
        *numbers++ = cJSON_GetNumberValue(points ? mw_json_member(item, "x") : item);
        if (points)
            *numbers++ = cJSON_GetNumberValue(mw_json_member(item, "y"));
    }
}

static void set_text(mw_tree_reader *in, mw_node *node, const char *text)
{
    if (node)
        node->text = mw_tree_copy(in, &in->scratch, text, strlen(text));
}

static void set_cells(mw_tree_reader *in, mw_node *node, const cJSON *data)
{
    if (cJSON_IsString(data))
        set_text(in, node, data->valuestring);
    else
        set_numbers(in, node, data, false);
}

static const char *layer_tag(const cJSON *layer)
{
    const char *type = text_in(layer, "type", "untyped");
    return strcmp(type, "tilelayer") == 0 ? "layer" : type;
}

// A NULL tag means that these are layers.
// NOLINTNEXTLINE(misc-no-recursion)
static void add_list(mw_tree_reader *in, mw_node *parent, const char *tag, const cJSON *list)
{
    bool by_id = cJSON_IsObject(list) && is_named(list, "tiles"); // Before Tiled 1.2.
    if (parent && !cJSON_IsArray(list) && !by_id)
        mw_tree_fail(in, parent, "%s: expected an array", list->string);
    for (const cJSON *item = list->child; item && in->status == MW_OK; item = item->next) {
        add_element(in, parent, tag ? tag : layer_tag(item), item);
        if (by_id && parent && !mw_node_get(parent->last, "id"))
            mw_node_set(in, parent->last, "id", item->string, 0);
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
static void add_data(mw_tree_reader *in, mw_node *layer, const cJSON *json, const cJSON *member)
{
    mw_node *data = mw_node_add(in, layer, "data");
    mw_node_set(in, data, "encoding", text_in(json, "encoding", "csv"), 0);
    set_field(in, data, "compression", mw_json_member(json, "compression"));
    if (is_named(member, "chunks"))
        add_list(in, data, "chunk", member);
    else
        set_cells(in, data, member);
}

static void add_image(mw_tree_reader *in, mw_node *owner, const cJSON *json, const cJSON *source)
{
    mw_node *image = mw_node_add(in, owner, "image");
    set_field(in, image, "source", source);
    set_field(in, image, "width", mw_json_member(json, "imagewidth"));
    set_field(in, image, "height", mw_json_member(json, "imageheight"));
    set_field(in, image, "trans", mw_json_member(json, "transparentcolor"));
}

// Adds what TMX has as an element of its own.
// NOLINTNEXTLINE(misc-no-recursion)
static void add_member(mw_tree_reader *in, mw_node *node, const cJSON *json, const cJSON *member)
{
    static const struct {
        const char *name, *tag;
    } LISTS[] = {{"layers", NULL},
                 {"tilesets", "tileset"},
                 {"tiles", "tile"},
                 {"objects", "object"},
                 {"propertyTypes", "propertytype"}};
    for (size_t i = 0; i < MW_COUNT(LISTS); i++)
        if (is_named(member, LISTS[i].name))
            add_list(in, node, LISTS[i].tag, member);

    if (is_named(member, "properties") || is_named(member, "members"))
        add_properties(in, node, member, mw_json_member(json, "propertytypes"));
    else if (is_named(member, "tileproperties"))
        add_tile_properties(in, node, member, mw_json_member(json, "tilepropertytypes"));
    else if (is_named(member, "useAs"))
        add_value(in, mw_node_add(in, node, "useas"), member, true, NULL);
    else if (is_named(member, "data") && mw_node_is(node, "chunk"))
        set_cells(in, node, member);
    else if (is_named(member, "data") || is_named(member, "chunks"))
        add_data(in, node, json, member);
    else if (is_named(member, "image"))
        add_image(in, node, json, member);
    else if (is_named(member, "animation"))
        add_list(in, mw_node_add(in, node, "animation"), "frame", member);
    else if (is_named(member, "polygon") || is_named(member, "polyline"))
        set_numbers(in, mw_node_add(in, node, member->string), member, true);
    else if (is_named(member, "text"))
        set_text(in, mw_node_add(in, node, "text"), text_in(member, "text", ""));
    else if (cJSON_IsTrue(member) && mw_node_is(node, "object") && !is_named(member, "visible"))
        mw_node_add(in, node, member->string); // Its shape.
    else if (is_named(member, "objectgroup") || is_named(member, "object") ||
             is_named(member, "tileset") || is_named(member, "tileoffset"))
        add_element(in, node, member->string, member);
}

// NOLINTNEXTLINE(misc-no-recursion)
static void add_element(mw_tree_reader *in, mw_node *parent, const char *tag, const cJSON *json)
{
    mw_node *node = mw_node_add(in, parent, tag);
    if (node && !cJSON_IsObject(json))
        mw_tree_fail(in, node, "%.32s: expected a JSON object", tag);
    // The fields come first, so that a message about a child can name its parent.
    for (const cJSON *member = json->child; member && in->status == MW_OK; member = member->next)
        if (!is_named(member, "data"))
            set_field(in, node, member->string, member);
    for (const cJSON *member = json->child; member && in->status == MW_OK; member = member->next)
        if (!cJSON_IsNull(member))
            add_member(in, node, json, member);
}

void mw_tree_parse_json(mw_tree_reader *in, mw_node *file, const char *text, size_t size)
{
    double values = 0;
    for (size_t i = 0; i < size; i++)
        values += text[i] == ',' || text[i] == '[';
    if (!mw_tree_limit(in, file, values, MOST_VALUES, "values in JSON; save the layers as base64"))
        return;
    cJSON *json = mw_json_parse(text, size, &file->line);
    if (cJSON_IsArray(json) && mw_node_is(file, "objecttypes"))
        add_list(in, mw_node_add(in, file, file->tag), "objecttype", json);
    else if (json)
        add_element(in, file, text_in(json, "type", file->tag), json);
    else
        mw_tree_fail(in, file, "expected JSON: this is malformed, or nested more than %d deep",
                     CJSON_NESTING_LIMIT);
    cJSON_Delete(json);
}
