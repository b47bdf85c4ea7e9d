#include "script/bind/bindings.h"

enum { MOST_METHODS = 256 };

// __index of a table of methods, so reached only by a name that is not there.
static int raise_no_method(lua_State *L)
{
    const char *word = luaL_tolstring(L, 2, NULL), *known[MOST_METHODS];
    size_t count = 0;
    for (lua_pushnil(L); count < MOST_METHODS && lua_next(L, 1); lua_pop(L, 1))
        known[count++] = lua_tostring(L, -2);
    mw_raise_unknown(L, lua_tostring(L, lua_upvalueindex(1)), word, known, count);
}

static int raise_no_fields(lua_State *L)
{
    const char *owner = lua_islightuserdata(L, 1) ? "mob" : "world";
    return luaL_error(L, "cannot set a field of a %s; keep state in %s:memory()", owner, owner);
}

static int entity_to_string(lua_State *L)
{
    mw_entity entity = mw_arg_handle(L, 1);
    lua_pushfstring(L, "%s #%I", mw_script_of(L)->state->kind_names[mw_handle_kind(entity)],
                    (lua_Integer)mw_handle_id(entity));
    return 1;
}

static int world_to_string(lua_State *L)
{
    lua_pushliteral(L, "world");
    return 1;
}

// Gives the value on the top of the stack a sealed metatable with these methods.
static void set_methods(lua_State *L, const char *sort, const luaL_Reg *const *lists,
                        lua_CFunction to_string)
{
    // Tables far larger than they need be have short chains, and each call walks one in each.
    lua_createtable(L, 0, 64);
    lua_createtable(L, 0, 4 * MOST_METHODS);
    for (; *lists; lists++)
        luaL_setfuncs(L, *lists, 0);
    lua_newtable(L);
    lua_pushfstring(L, "%s method", sort);
    lua_pushcclosure(L, raise_no_method, 1);
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);
    lua_setfield(L, -2, "__index");

    const luaL_Reg metamethods[] = {
        {"__newindex", raise_no_fields}, {"__tostring", to_string}, {NULL, NULL}};
    luaL_setfuncs(L, metamethods, 0);
    lua_pushstring(L, sort);
    lua_setfield(L, -2, "__name");
    lua_pushliteral(L, "sealed");
    lua_setfield(L, -2, "__metatable");
    lua_setmetatable(L, -2);
}

void mw_bindings_open(lua_State *L)
{
    static const luaL_Reg *const entity_lists[] = {
        mw_entity_methods,
        mw_attribute_methods,
        mw_control_methods,
        mw_combat_methods,
        mw_shot_methods,
        mw_goal_methods,
        mw_sense_methods,
        mw_note_methods,
        mw_navigation_methods,
        mw_steering_methods,
        mw_frame_methods,
        mw_waiting_methods,
        mw_body_methods,
        mw_memory_methods,
        mw_spot_methods,
        mw_signal_methods,
        NULL,
    };
    static const luaL_Reg *const world_lists[] = {
        mw_world_methods,
        mw_world_combat_methods,
        mw_world_shot_methods,
        mw_world_query_methods,
        mw_world_terrain_methods,
        mw_world_stage_methods,
        mw_world_result_methods,
        mw_world_map_methods,
        mw_world_signal_methods,
        mw_world_waiting_methods,
        NULL,
    };
    mw_script *script = mw_script_of(L);
    lua_pushlightuserdata(L, NULL);
    set_methods(L, "entity", entity_lists, entity_to_string);
    lua_pop(L, 1);
    lua_newtable(L);
    set_methods(L, "world", world_lists, world_to_string);
    script->world_address = lua_topointer(L, -1);
    script->world = luaL_ref(L, LUA_REGISTRYINDEX);
}
