// Setting and probing blocks.
#include "physics/collide.h"
#include "physics/door.h"
#include "physics/ray.h"
#include "script/bind/bindings.h"
#include "script/lua/steps.h"
#include "script/program/blocks.h"

// Three numbers, rounded down to the cell that holds them.
static void arg_cell(lua_State *L, int index, int *cell)
{
    for (int axis = 0; axis < 3; axis++) {
        double limit = mw_farthest_cell(&mw_script_of(L)->state->rules, axis);
        cell[axis] = mw_floor(mw_arg_range(L, index + axis, -limit, limit));
    }
}

int mw_arg_block(lua_State *L, int index)
{
    const mw_rules *rules = &mw_script_of(L)->state->rules;
    int type =
        lua_type(L, index) == LUA_TSTRING ? mw_blocks_find(rules, lua_tostring(L, index)) : -1;
    if (type >= 0)
        return type;
    lua_settop(L, lua_absindex(L, index));
    const char **names = mw_push_block_names(L, rules);
    return mw_arg_choice(L, index, "block", names, (size_t)rules->block_count);
}

static int fill(lua_State *L, mw_cell_box cells, int type)
{
    double volume = 1;
    for (int axis = 0; axis < 3; axis++)
        volume *= (double)cells.max[axis] - cells.min[axis] + 1;
    mw_lua_charge(L, volume);
    const char *limit;
    mw_status status = mw_state_order_fill(mw_script_of(L)->state, cells, type, &limit);
    mw_check_status(L, status, limit);
    return 0;
}

static int l_fill(lua_State *L)
{
    mw_arg_world(L);
    int a[3], b[3];
    arg_cell(L, 2, a);
    arg_cell(L, 5, b);
    mw_cell_box cells;
    for (int axis = 0; axis < 3; axis++) {
        cells.min[axis] = a[axis] < b[axis] ? a[axis] : b[axis];
        cells.max[axis] = a[axis] < b[axis] ? b[axis] : a[axis];
    }
    return fill(L, cells, mw_arg_block(L, 8));
}

static int l_set_block(lua_State *L)
{
    mw_arg_world(L);
    mw_cell_box cells;
    arg_cell(L, 2, cells.min);
    memcpy(cells.max, cells.min, sizeof cells.max);
    return fill(L, cells, mw_arg_block(L, 5));
}

static int l_block(lua_State *L)
{
    const mw_state *state = mw_arg_world(L);
    int cell[3];
    for (int axis = 0; axis < 3; axis++)
        cell[axis] = mw_floor(mw_arg_range(L, 2 + axis, -MW_MAX_COORDINATE, MW_MAX_COORDINATE));
    int type = mw_terrain_get(&state->terrain, cell[0], cell[1], cell[2]);
    lua_pushstring(L, state->rules.blocks[type].view.name);
    lua_pushnumber(L, state->rules.blocks[type].view.height);
    return 2;
}

static int swing_door(lua_State *L, bool open)
{
    mw_state *state = mw_arg_world(L);
    int cell[3];
    arg_cell(L, 2, cell);
    mw_door_swing swing;
    bool swings = mw_door_plan(state, cell, open, &swing);
    for (int i = 0; swings && i < swing.count; i++)
        fill(L, mw_door_cell(&swing, i), swing.types[i]);
    return mw_push_boolean(L, swings);
}

static int l_open(lua_State *L)
{
    return swing_door(L, true);
}

static int l_shut(lua_State *L)
{
    return swing_door(L, false);
}

static int l_door(lua_State *L)
{
    const mw_state *state = mw_arg_world(L);
    int cell[3];
    arg_cell(L, 2, cell);
    const mw_block_view *door = mw_door_at(state, cell);
    if (!door)
        return mw_push_body(L, NULL);
    lua_pushstring(L, door->opens_to ? "shut" : "open");
    return 1;
}

static int l_has_block(lua_State *L)
{
    const mw_rules *rules = &mw_arg_world(L)->rules;
    return mw_push_boolean(L, mw_blocks_find(rules, luaL_checkstring(L, 2)) >= 0);
}

static int l_cell_size(lua_State *L)
{
    return mw_push_amount(L, mw_arg_world(L)->rules.cell_size);
}

// Two places that are no farther apart than `most` cells on any axis.
static mw_vec3 arg_span(lua_State *L, mw_vec3 (*read)(lua_State *, int *), mw_vec3 *from,
                        double most)
{
    int next = 2;
    *from = read(L, &next);
    mw_vec3 span = mw_subtract(read(L, &next), *from);
    double longest = mw_max(mw_max(fabs(span.x), fabs(span.y)), fabs(span.z));
    if (longest > most * mw_script_of(L)->state->rules.cell_size)
        luaL_error(L, "limit reached: the points may be at most %d cells apart", (int)most);
    return span;
}

static int l_raycast(lua_State *L)
{
    const mw_state *state = mw_arg_world(L);
    mw_vec3 from, span = arg_span(L, mw_arg_viewpoint, &from, MW_MAX_RAY_CELLS);
    mw_lua_charge(L, (fabs(span.x) + fabs(span.y) + fabs(span.z)) / state->rules.cell_size);
    mw_ray_hit hit;
    if (!mw_ray_cast(&state->terrain, from, span, &hit))
        return mw_push_body(L, NULL);
    mw_push_vector(L, mw_add(from, mw_scale(span, hit.share)));
    mw_push_amount(L, hit.normal.x);
    mw_push_amount(L, hit.normal.y);
    mw_push_amount(L, hit.normal.z);
    return 6;
}

static int l_is_free(lua_State *L)
{
    const mw_state *state = mw_arg_world(L);
    mw_vec3 from, span = arg_span(L, mw_arg_point, &from, MW_MAX_SPEED_CELLS);
    mw_vec3 cells = mw_scale(span, 1 / state->rules.cell_size);
    mw_lua_charge(L, (fabs(cells.x) + 1) * (fabs(cells.y) + 1) * (fabs(cells.z) + 1));
    return mw_push_boolean(
        L, mw_box_is_free(&state->terrain, mw_box_between(from, mw_add(from, span))));
}

const luaL_Reg mw_world_terrain_methods[] = {
    {"fill", l_fill},
    {"set_block", l_set_block},
    {"block", l_block},
    {"has_block", l_has_block},
    {"cell_size", l_cell_size},
    {"raycast", l_raycast},
    {"is_free", l_is_free},
    {"open", l_open},
    {"shut", l_shut},
    {"door", l_door},
    {NULL, NULL},
};
