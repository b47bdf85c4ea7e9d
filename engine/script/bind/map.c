// Loading a map, and describing it to scripts in the world's own units.
#include "script/bind/bindings.h"
#include "script/program/maps.h"
#include "script/vm/fields.h"

typedef struct placed_map {
    const mw_map *map;
    mw_level_options options;
    double cell_size;
} placed_map;

// A side view lies in the middle of its cells, and a floor plan at the foot of its walls.
static mw_vec3 to_world(const placed_map *placed, mw_map_point pixel)
{
    int cell[3];
    mw_maps_first_cell(placed->map, &placed->options, cell);
    double size = placed->cell_size, down = pixel.y * size / placed->map->tile_height;
    double x = cell[0] * size + pixel.x * size / placed->map->tile_width;
    if (placed->options.floor_plan)
        return (mw_vec3){x, cell[1] * size, cell[2] * size + down};
    return (mw_vec3){x, (cell[1] + 1) * size - down, (cell[2] + 0.5) * size};
}

static void set_flag(lua_State *L, const char *key, bool flag)
{
    lua_pushboolean(L, flag);
    lua_setfield(L, -2, key);
}

static void set_point(lua_State *L, mw_vec3 point)
{
    mw_set_amount(L, "x", point.x);
    mw_set_amount(L, "y", point.y);
    mw_set_amount(L, "z", point.z);
}

// Sets `box`, `width` and `height`.
static void set_box(lua_State *L, const placed_map *placed, mw_map_point min, mw_map_point max)
{
    mw_box box = mw_box_between(to_world(placed, min), to_world(placed, max));
    const double numbers[] = {box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z};
    lua_createtable(L, MW_COUNT(numbers), 0);
    for (size_t i = 0; i < MW_COUNT(numbers); i++) {
        mw_push_amount(L, numbers[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    lua_setfield(L, -2, "box");
    mw_vec3 size = mw_subtract(box.max, box.min);
    mw_set_amount(L, "width", size.x);
    mw_set_amount(L, "height", placed->options.floor_plan ? size.z : size.y);
}

static void add_properties(lua_State *L, const mw_property *property);

// NOLINTNEXTLINE(misc-no-recursion): the reader limits the depth.
static void push_value(lua_State *L, const mw_property *property)
{
    luaL_checkstack(L, 4, NULL);
    if (property->text) {
        lua_pushstring(L, property->text);
    } else if (property->type == MW_PROPERTY_NUMBER) {
        mw_push_amount(L, property->number);
    } else if (property->type == MW_PROPERTY_BOOLEAN) {
        lua_pushboolean(L, property->number != 0);
    } else if (property->type == MW_PROPERTY_CLASS) {
        lua_newtable(L);
        add_properties(L, property->defaults);
        add_properties(L, property->members);
    } else {
        lua_newtable(L);
        lua_Integer count = 0;
        for (const mw_property *item = property->members; item; item = item->next) {
            push_value(L, item);
            lua_rawseti(L, -2, ++count);
        }
    }
}

// Adds to the table on the top of the stack. A class keeps the members that it is not given again.
// NOLINTNEXTLINE(misc-no-recursion)
static void add_properties(lua_State *L, const mw_property *property)
{
    luaL_checkstack(L, 4, NULL);
    for (int table = lua_gettop(L); property; property = property->next, lua_settop(L, table)) {
        if (property->type == MW_PROPERTY_CLASS &&
            lua_getfield(L, table, property->name) == LUA_TTABLE) {
            add_properties(L, property->members);
        } else {
            push_value(L, property);
            lua_setfield(L, table, property->name);
        }
    }
}

static void set_properties(lua_State *L, const mw_map_item *item)
{
    lua_newtable(L);
    for (size_t i = 0; i < MW_PROPERTY_SOURCES; i++)
        add_properties(L, item->properties[i]);
    lua_setfield(L, -2, "properties");
}

static void push_object(lua_State *L, const placed_map *placed, const mw_map_object *object)
{
    lua_newtable(L);
    mw_set_amount(L, "id", object->id);
    mw_set_text(L, "name", object->item.name);
    mw_set_text(L, "class", object->item.class_name);
    mw_set_text(L, "layer", object->layer);
    mw_set_text(L, "shape", object->shape);
    mw_set_text(L, "text", object->text);
    mw_set_amount(L, "rotation", object->rotation);
    set_flag(L, "visible", object->visible);
    set_flag(L, "flipped", object->cell & MW_CELL_FLIP_X);
    set_properties(L, &object->item);
    set_box(L, placed, object->min, object->max);
    mw_map_point feet = {(object->min.x + object->max.x) / 2, object->max.y};
    if (placed->options.floor_plan)
        feet.y = (object->min.y + object->max.y) / 2;
    set_point(L, to_world(placed, feet));
    if (object->point_count == 0)
        return;
    lua_createtable(L, (int)object->point_count, 0);
    for (size_t i = 0; i < object->point_count; i++) {
        lua_createtable(L, 0, 3);
        set_point(L, to_world(placed, object->points[i]));
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    lua_setfield(L, -2, "points");
}

// An infinite map reaches as far as its tiles do.
static void set_extent(lua_State *L, const placed_map *placed)
{
    const mw_map *map = placed->map;
    mw_map_rectangle grid =
        map->infinite ? map->used : (mw_map_rectangle){.columns = map->columns, .rows = map->rows};
    double across = map->tile_width, down = map->tile_height;
    set_box(L, placed, (mw_map_point){grid.column * across, grid.row * down},
            (mw_map_point){(grid.column + grid.columns) * across, (grid.row + grid.rows) * down});
}

// Gives the description, and a list of where each object stands in the file.
static int push_map(lua_State *L, const char *path, mw_level_options options)
{
    mw_script *script = mw_script_of(L);
    const mw_map *map = mw_maps_read(L, script->program, path, &options);
    placed_map placed = {map, options, script->state->rules.cell_size};
    lua_newtable(L);
    mw_set_text(L, "path", map->path);
    set_properties(L, &map->item);
    set_extent(L, &placed);
    int description = lua_gettop(L), places = description + 1, objects = description + 2;
    lua_newtable(L);
    lua_newtable(L);
    luaL_getsubtable(L, description, "named");
    // Backward, so that a name ends up with the first object that has it.
    for (size_t i = map->objects.count; i-- > 0;) {
        const mw_map_object *object = &map->objects.items[i];
        lua_pushstring(L, object->item.place);
        lua_rawseti(L, places, (lua_Integer)i + 1);
        push_object(L, &placed, object);
        if (*object->item.name) {
            lua_pushvalue(L, -1);
            lua_setfield(L, -3, object->item.name);
        }
        lua_rawseti(L, objects, (lua_Integer)i + 1);
    }
    lua_pop(L, 1);
    lua_setfield(L, description, "objects");
    return 2;
}

static mw_level_options read_options(lua_State *L, int table)
{
    return (mw_level_options){
        .floor_plan = mw_field_boolean(L, table, "floor_plan"),
        .origin = {(int)mw_field_number(L, table, "x", 0), (int)mw_field_number(L, table, "y", 0),
                   (int)mw_field_number(L, table, "z", 0)},
        .wall_height = (int)mw_field_number(L, table, "wall_height", 1),
        .solid = mw_field_name(L, table, "solid"),
        .floor = mw_field_name(L, table, "floor"),
        .project = mw_field_name(L, table, "project"),
        .names_walls = mw_field_boolean(L, table, "names_walls"),
    };
}

// Leaves them on the stack, in a userdata.
static void read_choices(lua_State *L, int table, mw_level_options *options)
{
    static const char *const ROLES[] = {[MW_ROLE_WALL] = "wall",
                                        [MW_ROLE_ONE_WAY] = "one_way",
                                        [MW_ROLE_CLIMBABLE] = "climbable",
                                        [MW_ROLE_SCENERY] = "scenery",
                                        [MW_ROLE_MOB] = "mob",
                                        [MW_ROLE_FRONT] = "front"};
    int list = mw_field_push(L, table, "choices");
    size_t count = lua_rawlen(L, list);
    options->choices = lua_newuserdatauv(L, count * sizeof *options->choices, 0);
    lua_insert(L, list++);
    for (; mw_list_item(L, list, options->choice_count); options->choice_count++) {
        int role =
            mw_arg_choice(L, mw_field_push(L, list + 1, "role"), "role", ROLES, MW_COUNT(ROLES));
        options->choices[options->choice_count] =
            (mw_level_choice){(mw_level_role)role, mw_field_name(L, list + 1, "name"),
                              mw_field_name(L, list + 1, "block")};
    }
}

int mw_lua_describe_map(lua_State *L)
{
    return push_map(L, luaL_checkstring(L, 1), read_options(L, 2));
}

int mw_lua_lay_map(lua_State *L)
{
    mw_level_options options = read_options(L, 2);
    read_choices(L, 2, &options);
    mw_maps_lay(L, luaL_checkstring(L, 1), &options);
    return 0;
}

static int l_load_map(lua_State *L)
{
    mw_arg_world(L);
    lua_settop(L, 3);
    mw_push_host(L, "load_map");
    mw_push_ref(L, mw_script_of(L)->program->record);
    lua_pushvalue(L, 2);
    lua_pushvalue(L, 3);
    lua_call(L, 3, 1);
    return 1;
}

static int l_map(lua_State *L)
{
    const mw_level *level = &mw_arg_world(L)->level;
    if (!level->path)
        return mw_push_body(L, NULL);
    push_map(L, level->path, level->options);
    lua_pop(L, 1);
    return 1;
}

const luaL_Reg mw_world_map_methods[] = {{"load_map", l_load_map}, {"map", l_map}, {NULL, NULL}};
