// Compiles goals, and the lists of them.
#include "ai/goal_list.h"

#include "script/program/callbacks.h"
#include "script/program/hook_names.h"
#include "script/program/program.h"
#include "script/vm/fields.h"

static mw_goal *compile_goal(lua_State *L, mw_program *program, int record)
{
    mw_push_ref(L, program->goal_cache);
    int cache = lua_gettop(L);
    lua_pushvalue(L, record);
    lua_rawget(L, cache);
    mw_goal *goal = lua_touserdata(L, -1);
    if (goal)
        return goal;
    goal = mw_program_allocate(L, program, sizeof *goal);
    goal->name = mw_field_name(L, record, "name");
    int members = mw_field_push(L, record, "members");
    for (int hook = 0; hook < MW_GOAL_HOOKS; hook++) {
        lua_getfield(L, members, mw_goal_hook_name((mw_goal_hook)hook));
        goal->briefings[hook] = mw_briefing_of(L);
        goal->hooks[hook] = mw_program_keep(L, program);
    }
    int spec = mw_field_push(L, record, "spec"), state = mw_field_push(L, spec, "state");
    for (lua_pushnil(L); lua_next(L, state); lua_pop(L, 1))
        goal->state_size++;
    int run = mw_field_push(L, spec, "run");
    if (!lua_isnil(L, run)) {
        goal->action = mw_program_allocate(L, program, sizeof *goal->action);
        *goal->action = mw_compile_action(L, program, run, goal->name);
    } else if (!goal->hooks[MW_CAN_CONTINUE]) {
        goal->hooks[MW_CAN_CONTINUE] = goal->hooks[MW_CAN_START];
        goal->briefings[MW_CAN_CONTINUE] = goal->briefings[MW_CAN_START];
    }
    mw_bench_catch_up_goal(program, goal);
    goal->next = program->goals;
    program->goals = goal;
    lua_pushvalue(L, record);
    lua_pushlightuserdata(L, goal);
    lua_rawset(L, cache);
    return goal;
}

static int64_t field_ticks(lua_State *L, const mw_program *program, int table, const char *key)
{
    return mw_ticks(&program->rules, mw_field_duration(L, table, key));
}

static uint8_t orders_of(const mw_state *state, uint64_t flags)
{
    int move = mw_roster_find(&state->goal_flags, "move");
    int look = mw_roster_find(&state->goal_flags, "look");
    return (uint8_t)((move >= 0 && flags & MW_BIT(move) ? MW_ORDER_MOVE : 0) |
                     (look >= 0 && flags & MW_BIT(look) ? MW_ORDER_LOOK : 0));
}

mw_listing mw_compile_listing(lua_State *L, mw_program *program, int record)
{
    mw_state *state = mw_script_of(L)->state;
    int top = lua_gettop(L), settings = mw_field_push(L, record, "settings");
    mw_listing listing = {
        .id = mw_arg_name(L, mw_field_push(L, settings, "id")),
        .priority = mw_field_number(L, settings, "priority", 0),
        .chance = mw_field_number(L, settings, "chance", 1),
        .needs_target = mw_field_boolean(L, settings, "needs_target"),
        .interruptible = mw_field_boolean(L, settings, "interruptible"),
        .cooldown = field_ticks(L, program, settings, "cooldown"),
        .duration = field_ticks(L, program, settings, "duration"),
        .tick_every = field_ticks(L, program, settings, "tick_every"),
        .flags = mw_field_bits(L, settings, "flags", &state->goal_flags, "goal flags"),
        .phases = mw_field_bits(L, settings, "phase", &state->phases, "phases"),
    };
    listing.goal = compile_goal(L, program, mw_field_push(L, record, "goal"));
    listing.targets = listing.flags & MW_BIT(MW_TARGET_FLAG);
    listing.orders = orders_of(state, listing.flags);
    listing.tick_every += listing.tick_every == 0;
    if (!listing.phases)
        listing.phases = UINT64_MAX;
    lua_settop(L, top);
    return listing;
}

static const mw_goals *arrange_goals(lua_State *L, mw_program *program, const mw_mind *mind)
{
    mw_slot slots[MW_MAX_GOALS];
    for (int i = 0; i < mind->listing_count; i++)
        slots[i] = (mw_slot){.listing = &mind->listings[i]};
    mw_goals *goals = mw_program_allocate(L, program, mw_goals_bytes(mind->listing_count));
    mw_goals_arrange(goals, slots, mind->listing_count, 0);
    return goals;
}

void mw_compile_mind(lua_State *L, mw_program *program, int record, mw_mind *mind)
{
    int list = mw_field_push(L, record, "goals");
    mind->listings = mw_program_allocate(L, program, lua_rawlen(L, list) * sizeof(mw_listing));
    while (mw_list_item(L, list, mind->listing_count)) {
        mw_listing *listing = &mind->listings[mind->listing_count++];
        *listing = mw_compile_listing(L, program, list + 1);
        mw_name_keep(listing->id); // Whereas an added goal's id may die with it.
        listing->record = mw_program_keep(L, program);
    }
    mind->first_goals = arrange_goals(L, program, mind);
    list = mw_field_push(L, record, "actions");
    mind->actions = mw_program_allocate(L, program, lua_rawlen(L, list) * sizeof(mw_action));
    while (mw_list_item(L, list, mind->action_count)) {
        const char *name = mw_field_name(L, list + 1, "name");
        mind->actions[mind->action_count++] =
            mw_compile_action(L, program, mw_field_push(L, list + 1, "value"), name);
    }
}
