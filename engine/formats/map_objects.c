// Objects: what they inherit from templates and tiles, and where they lie.
#include "base/vector.h"
#include "formats/map_reader.h"

enum { MOST_OBJECTS = 1 << 16, MOST_POINTS = 1 << 20, MOST_SHAPES = 1 << 18 };

static const mw_map_object BLANK = {.item = {.name = "", .class_name = ""},
                                    .layer = "",
                                    .shape = "rectangle",
                                    .opacity = 1,
                                    .visible = true};

// TMX has "x,y x,y".
static mw_map_point scan_point(const char **text)
{
    mw_map_point point = {mw_scan_number(text), NAN};
    if (**text == ',') {
        ++*text;
        point.y = mw_scan_number(text);
    }
    return point;
}

static void read_points(mw_tree_reader *tree, const mw_node *node, mw_map_object *object)
{
    const char *text = mw_node_text(tree, node, "points", "");
    size_t count = node->number_count / 2;
    for (const char *at = text; *at; at++)
        count += *at == ',';
    if (!mw_tree_limit(tree, node, (double)count, MOST_POINTS, "points"))
        return;
    mw_map_point *points = mw_tree_allocate(tree, &tree->scratch, count * sizeof *points);
    bool good = true;
    for (size_t i = 0; points && good && i < count; i++) {
        points[i] = node->numbers ? (mw_map_point){node->numbers[2 * i], node->numbers[2 * i + 1]}
                                  : scan_point(&text);
        good = fabs(points[i].x) <= MW_MAP_FARTHEST && fabs(points[i].y) <= MW_MAP_FARTHEST;
    }
    if (!good || text[strspn(text, " ")])
        mw_tree_fail(tree, node, "%s: expected points, each with an x and a y", node->tag);
    object->points = points;
    object->point_count = points ? count : 0;
}

static void read_shape(mw_tree_reader *tree, const mw_node *node, mw_map_object *object)
{
    static const char *const SHAPES[] = {"point",   "ellipse",  "capsule",
                                         "polygon", "polyline", "text"};
    for (size_t i = 0; i < MW_COUNT(SHAPES); i++) {
        const mw_node *shape = mw_node_child(node, SHAPES[i]);
        if (!shape)
            continue;
        object->shape = SHAPES[i];
        if (mw_node_is(shape, "text"))
            object->text = mw_tree_keep(tree, shape->text ? shape->text : "");
        else if (mw_node_is(shape, "polygon") || mw_node_is(shape, "polyline"))
            read_points(tree, shape, object);
    }
}

// Whatever an element says replaces what the object has so far.
static void read_fields(mw_map_reader *in, const mw_node *node, const mw_tile_ranges *ranges,
                        int source, mw_map_object *object)
{
    mw_tree_reader *tree = &in->tree;
    if (mw_node_get(node, "name"))
        object->item.name = mw_tree_keep(tree, mw_node_text(tree, node, "name", NULL));
    if (mw_node_get(node, "gid"))
        object->cell =
            mw_map_cell(in, node, ranges, mw_node_number(tree, node, "gid", 0, 0, UINT32_MAX));
    object->item.class_name = mw_map_read_class(tree, node, object->item.class_name);
    object->width = mw_node_pixels(tree, node, "width", object->width);
    object->height = mw_node_pixels(tree, node, "height", object->height);
    object->rotation = mw_node_pixels(tree, node, "rotation", object->rotation);
    object->opacity = mw_node_number(tree, node, "opacity", object->opacity, 0, 1);
    object->visible = mw_node_flag(tree, node, "visible", object->visible);
    object->item.properties[source] = mw_map_read_properties(in, node, NULL);
    read_shape(tree, node, object);
}

static mw_map_object read_template(mw_map_reader *in, const mw_node *user, const char *source)
{
    mw_map_template made = {mw_tree_path(&in->tree, user, source), BLANK};
    for (size_t i = 0; i < in->templates.count; i++)
        if (strcmp(in->templates.items[i].path, made.path) == 0)
            return in->templates.items[i].object;
    const mw_node *root = mw_tree_open(&in->tree, user, made.path, "template");
    const mw_node *node = mw_node_child(root, "object");
    if (root && !node)
        mw_tree_fail(&in->tree, root, "expected an object in the template");
    mw_tile_ranges ranges = {0};
    mw_map_read_tilesets(in, root, &ranges);
    if (mw_map_ok(in))
        read_fields(in, node, &ranges, MW_FROM_TEMPLATE, &made.object);
    MW_RELEASE(in->tree.memory, ranges);
    MW_MAP_PUSH(in, in->templates, made);
    return made.object;
}

// Gives the top left corner of the picture, from the point by which the object is held.
static mw_map_point inherit_from_tile(const mw_map_reader *in, mw_map_object *object)
{
    const mw_tile_facts *facts = &in->map->facts.items[object->cell & MW_CELL_TILE];
    const mw_map_tile *tile = &in->map->tiles.items[object->cell & MW_CELL_TILE];
    object->shape = "tile";
    if (facts->item) {
        object->item.properties[MW_FROM_TILE] = facts->item->properties[MW_FROM_ITSELF];
        if (!*object->item.class_name) {
            object->item.class_name = facts->item->class_name;
            object->item.properties[MW_FROM_CLASS] = facts->item->properties[MW_FROM_CLASS];
        }
    }
    object->width = object->width != 0 ? object->width : tile->width;
    object->height = object->height != 0 ? object->height : tile->height;
    return (mw_map_point){
        (tile->width ? (double)tile->offset_x / tile->width : 0) * object->width -
            facts->anchor.x * object->width,
        (tile->height ? (double)tile->offset_y / tile->height : 0) * object->height -
            facts->anchor.y * object->height,
    };
}

// The cosine and the sine, which are exact for right angles so that edges stay on their cells.
static mw_map_point turn_of(double degrees)
{
    double radians = fmod(degrees, 360) * MW_RADIANS_PER_DEGREE;
    mw_map_point turn = {mw_cos(radians), mw_sin(radians)};
    return fmod(degrees, 90) == 0 ? (mw_map_point){round(turn.x), round(turn.y)} : turn;
}

// Turns the object's outline about the point by which it is held, and finds the box around that.
static void place(mw_map_reader *in, const mw_node *node, mw_map_point held, mw_map_object *object)
{
    mw_map_point low = object->cell ? inherit_from_tile(in, object) : (mw_map_point){0, 0};
    mw_map_point high = {low.x + object->width, low.y + object->height};
    mw_map_point corners[] = {low, {high.x, low.y}, high, {low.x, high.y}}, *placed = corners;
    const mw_map_point *outline = corners;
    size_t count = MW_COUNT(corners);
    if (object->point_count) {
        outline = object->points;
        count = object->point_count;
        in->point_count += (double)count;
        if (!mw_tree_limit(&in->tree, node, in->point_count, MOST_POINTS, "points"))
            return;
        object->points = placed =
            mw_tree_allocate(&in->tree, in->tree.kept, count * sizeof *placed);
    }
    mw_map_point turn = turn_of(object->rotation);
    mw_map_axes turned = {held, turn, {-turn.y, turn.x}};
    object->held = held;
    object->axes = (mw_map_axes){mw_map_transform(turned, low), turned.right, turned.down};
    object->min = (mw_map_point){INFINITY, INFINITY};
    object->max = (mw_map_point){-INFINITY, -INFINITY};
    for (size_t i = 0; placed && i < count; i++) {
        mw_map_point at = mw_map_transform(turned, outline[i]);
        placed[i] = at;
        object->min = (mw_map_point){mw_min(object->min.x, at.x), mw_min(object->min.y, at.y)};
        object->max = (mw_map_point){mw_max(object->max.x, at.x), mw_max(object->max.y, at.y)};
    }
}

static mw_map_object read_object(mw_map_reader *in, const mw_node *node, mw_map_point offset)
{
    mw_tree_reader *tree = &in->tree;
    const char *source = mw_node_text(tree, node, "template", "");
    mw_map_object object = *source ? read_template(in, node, source) : BLANK;
    read_fields(in, node, &in->ranges, MW_FROM_ITSELF, &object);
    object.id = mw_node_int(tree, node, "id", 0, 0, INT32_MAX);
    object.item.place = mw_tree_place(tree, node);
    mw_map_point held = {offset.x + mw_node_pixels(tree, node, "x", 0),
                         offset.y + mw_node_pixels(tree, node, "y", 0)};
    if (mw_map_ok(in))
        place(in, node, held, &object);
    const mw_property *defaults = mw_map_class_defaults(in, object.item.class_name, MW_USE_OBJECT);
    if (defaults)
        object.item.properties[MW_FROM_CLASS] = defaults;
    return object;
}

void mw_map_read_objects(mw_map_reader *in, const mw_node *layer, const mw_map_layer *look)
{
    mw_tree_reader *tree = &in->tree;
    const char *layer_name = mw_tree_keep(tree, mw_node_text(tree, layer, "name", ""));
    for (const mw_node *node = mw_node_child(layer, "object");
         node &&
         mw_tree_limit(tree, node, (double)in->map->objects.count + 1, MOST_OBJECTS, "objects");
         node = mw_node_find(node->next, "object")) {
        mw_map_object object =
            read_object(in, node, (mw_map_point){look->offset_x, look->offset_y});
        object.layer = layer_name;
        object.visible &= look->visible;
        mw_map_count_properties(in, node, &object.item);
        MW_MAP_PUSH(in, in->map->objects, object);
    }
}

void mw_map_read_shapes(mw_map_reader *in)
{
    for (size_t tile = 0; tile < in->tile_nodes.count && mw_map_ok(in); tile++) {
        const mw_node *first = mw_node_child(in->tile_nodes.items[tile].shapes, "object");
        size_t count = 0;
        for (const mw_node *node = first; node; node = mw_node_find(node->next, "object"))
            count++;
        in->shape_count += (double)count;
        if (!first ||
            !mw_tree_limit(&in->tree, first, in->shape_count, MOST_SHAPES, "collision shapes"))
            continue;
        mw_map_object *shapes = mw_tree_allocate(&in->tree, in->tree.kept, count * sizeof *shapes);
        in->map->facts.items[tile].shapes = shapes;
        in->map->facts.items[tile].shape_count = count;
        for (const mw_node *node = first; node && mw_map_ok(in);
             node = mw_node_find(node->next, "object"))
            *shapes++ = read_object(in, node, (mw_map_point){0, 0});
    }
}
