/// The methods of entities and of the world. Each file of bindings gives a list or two. A binding
/// only translates: it reads arguments, calls the layers below and pushes results.
#ifndef MW_SCRIPT_BIND_BINDINGS_H
#define MW_SCRIPT_BIND_BINDINGS_H

#include "nav/journey.h"
#include "script/lua/steps.h"
#include "script/vm/arguments.h"
#include "world/commands.h"
#include "world/query.h"

extern const luaL_Reg mw_entity_methods[], mw_attribute_methods[], mw_control_methods[],
    mw_combat_methods[], mw_goal_methods[], mw_sense_methods[], mw_note_methods[],
    mw_navigation_methods[], mw_steering_methods[], mw_frame_methods[], mw_body_methods[],
    mw_memory_methods[], mw_spot_methods[], mw_signal_methods[];
extern const luaL_Reg mw_world_methods[], mw_world_combat_methods[], mw_world_query_methods[],
    mw_world_terrain_methods[], mw_world_stage_methods[], mw_world_result_methods[],
    mw_world_map_methods[], mw_world_signal_methods[];
extern const luaL_Reg mw_waiting_methods[], mw_world_waiting_methods[];
extern const luaL_Reg mw_shot_methods[], mw_world_shot_methods[];

/// Gives entities their metatable, and makes the `world`.
void mw_bindings_open(lua_State *L);

/// A method that gives one of its entity's flags.
MW_INLINE int mw_push_flag(lua_State *L, uint32_t flag)
{
    return mw_push_boolean(L, mw_arg_body(L, 1)->flags & flag);
}

/// A method that sets one.
static inline int mw_set_flag(lua_State *L, uint32_t flag)
{
    mw_body *body = mw_arg_body(L, 1);
    mw_body_set_flag(body, flag, mw_arg_boolean(L, 2));
    return 0;
}

/// A filter: nil, a team's name, or a table. `asker` may be NULL; it is never found itself. If
/// `radius` is not NULL, the table may have that field too. Drops what lies past `index`.
mw_filter mw_arg_filter(lua_State *L, int index, const mw_body *asker, double *radius);

static inline uint64_t mw_query_steps(lua_State *L)
{
    return mw_script_of(L)->state->stats.query_steps;
}

/// Tells the guard of the work that queries have done since mw_query_steps gave a count.
static inline void mw_charge_queries(lua_State *L, uint64_t steps)
{
    mw_lua_charge(L, (double)(mw_query_steps(L) - steps));
}

/// The number of the block type that is named at `index`.
int mw_arg_block(lua_State *L, int index);

/// 0xRRGGBB, or white for nil.
static inline uint32_t mw_arg_colour(lua_State *L, int index)
{
    enum { WHITE = 0xffffff };
    return lua_isnoneornil(L, index) ? WHITE : (uint32_t)mw_arg_range(L, index, 0, WHITE);
}

/// The place that is the second argument, and the options of a journey after it.
mw_order mw_arg_order(lua_State *L, const mw_body *mob);

/// The one of a mob's own actions that is named at `index`.
mw_action *mw_arg_action(lua_State *L, int index, const mw_body *mob);

#endif
