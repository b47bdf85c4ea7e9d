// Compiles goals and trees of actions.
#include "ai/goal_list.h"
#include "base/digest.h"
#include "script/program/hook_names.h"
#include "script/program/program.h"
#include "script/vm/fields.h"

const char *const mw_action_names[MW_ACTION_TYPES] = {
    [MW_ACT_SEQUENCE] = "sequence",
    [MW_ACT_FALLBACK] = "fallback",
    [MW_ACT_PARALLEL] = "parallel",
    [MW_ACT_RACE] = "race",
    [MW_ACT_LOOP] = "loop",
    [MW_ACT_CONDITION] = "condition",
    [MW_ACT_CALL] = "call",
    [MW_ACT_WAIT] = "wait",
    [MW_ACT_WAIT_UNTIL] = "wait_until",
    [MW_ACT_ANIMATE] = "animate",
    [MW_ACT_MOVE] = "move",
    [MW_ACT_FADE] = "fade",
    [MW_ACT_ROTATE] = "rotate",
    [MW_ACT_BLINK] = "blink",
    [MW_ACT_NAVIGATE] = "navigate",
};

static const mw_value_type signatures[MW_ACTION_TYPES][MW_ACTION_ARGUMENTS] = {
    [MW_ACT_LOOP] = {MW_VALUE_NUMBER},
    [MW_ACT_CONDITION] = {MW_VALUE_TRUTH},
    [MW_ACT_CALL] = {MW_VALUE_TRUTH},
    [MW_ACT_WAIT] = {MW_VALUE_DURATION},
    [MW_ACT_WAIT_UNTIL] = {MW_VALUE_TRUTH, MW_VALUE_DURATION},
    [MW_ACT_ANIMATE] = {MW_VALUE_NAME, MW_VALUE_TRUTH},
    [MW_ACT_MOVE] = {MW_VALUE_DURATION, MW_VALUE_VECTOR},
    [MW_ACT_FADE] = {MW_VALUE_DURATION, MW_VALUE_NUMBER, MW_VALUE_NUMBER},
    [MW_ACT_ROTATE] = {MW_VALUE_DURATION, MW_VALUE_NUMBER},
    [MW_ACT_BLINK] = {MW_VALUE_DURATION, MW_VALUE_NUMBER},
    [MW_ACT_NAVIGATE] = {MW_VALUE_PLACE, MW_VALUE_NUMBER, MW_VALUE_NUMBER},
};

static bool read_number(lua_State *L, int index, double *number)
{
    *number = lua_tonumber(L, index);
    return lua_type(L, index) == LUA_TNUMBER && fabs(*number) <= MW_LARGEST_NUMBER;
}

static bool read_vector(lua_State *L, int index, mw_vec3 *vector)
{
    return read_number(L, index, &vector->x) && read_number(L, index + 1, &vector->y) &&
           read_number(L, index + 2, &vector->z);
}

bool mw_read_value(lua_State *L, int index, mw_value_type type, mw_value *value)
{
    mw_state *state = mw_script_of(L)->state;
    switch (type) {
    case MW_VALUE_NUMBER:
        return read_number(L, index, &value->number);
    case MW_VALUE_DURATION:
        return mw_read_duration(L, index, &value->duration);
    case MW_VALUE_VECTOR:
        return read_vector(L, index, &value->vector);
    case MW_VALUE_PLACE:
        value->place.nowhere = !lua_toboolean(L, index);
        value->place.entity = mw_lua_to_handle(L, index);
        return value->place.nowhere || value->place.entity ||
               read_vector(L, index, &value->place.point);
    case MW_VALUE_NAME:
        return lua_type(L, index) == LUA_TSTRING &&
               (value->name = mw_names_intern(state->memory, state->names, lua_tostring(L, index)));
    default:
        value->truth = lua_toboolean(L, index);
        return true;
    }
}

// Compiles the value on the top of the stack.
static void compile_argument(lua_State *L, mw_program *program, mw_value_type type,
                             mw_argument *argument)
{
    int index = lua_gettop(L);
    if (lua_isnil(L, index))
        return;
    argument->type = type;
    if (lua_isfunction(L, index)) {
        argument->function = mw_program_keep(L, program);
        return;
    }
    bool is_list = type == MW_VALUE_VECTOR || type == MW_VALUE_PLACE;
    for (int i = 1; is_list && i <= 3; i++)
        lua_rawgeti(L, index, i);
    if (!mw_read_value(L, index + is_list, type, &argument->constant))
        mw_check_status(L, MW_ERR_MEMORY, NULL);
}

// Returns the node after its subtree.
static mw_action_node *compile_node(lua_State *L, mw_program *program, int record,
                                    mw_action_node *node)
{
    node->size = (int)mw_field_number(L, record, "size", 1);
    mw_field_push(L, record, "type");
    node->type = (mw_action_type)mw_arg_choice(L, -1, "action", mw_action_names, MW_ACTION_TYPES);
    int arguments = mw_field_push(L, record, "arguments");
    for (int i = 0; i < MW_ACTION_ARGUMENTS; i++) {
        mw_list_item(L, arguments, i);
        compile_argument(L, program, signatures[node->type][i], &node->arguments[i]);
    }
    mw_action_node *next = node + 1;
    int children = mw_field_push(L, record, "children");
    for (int i = 0; mw_list_item(L, children, i); i++)
        next = compile_node(L, program, children + 1, next);
    return next;
}

static mw_action compile_action(lua_State *L, mw_program *program, int record, const char *name)
{
    size_t size = (size_t)mw_field_number(L, record, "size", 1);
    mw_action_node *nodes = mw_program_allocate(L, program, size * sizeof *nodes);
    compile_node(L, program, record, nodes);
    mw_action action = {.name = name, .nodes = nodes};
    for (size_t i = 0; i < size; i++)
        action.shape =
            mw_digest_integer(action.shape, (uint64_t)nodes[i].size << 8 | nodes[i].type);
    return action;
}

// Sight is not free, so it is worked out only for a callback that has a parameter for it. The
// callback, or nil, is on the top of the stack.
static mw_briefing briefing_of(lua_State *L)
{
    enum { DISTANCE = 4, IN_SIGHT };
    if (!lua_isfunction(L, -1) || !mw_takes_argument(L, -1, DISTANCE))
        return MW_TOLD_TARGET;
    return mw_takes_argument(L, -1, IN_SIGHT) ? MW_TOLD_SIGHT : MW_TOLD_DISTANCE;
}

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
        goal->briefings[hook] = briefing_of(L);
        goal->hooks[hook] = mw_program_keep(L, program);
    }
    int spec = mw_field_push(L, record, "spec"), state = mw_field_push(L, spec, "state");
    for (lua_pushnil(L); lua_next(L, state); lua_pop(L, 1))
        goal->state_size++;
    goal->state_bytes = MW_FIELD_BYTES;
    while (goal->state_bytes < (size_t)goal->state_size * MW_FIELD_BYTES)
        goal->state_bytes *= 2; // As Lua rounds the number of fields up.
    int run = mw_field_push(L, spec, "run");
    if (!lua_isnil(L, run)) {
        goal->action = mw_program_allocate(L, program, sizeof *goal->action);
        *goal->action = compile_action(L, program, run, goal->name);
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

mw_listing mw_compile_listing(lua_State *L, mw_program *program, int record)
{
    mw_state *state = mw_script_of(L)->state;
    int top = lua_gettop(L), settings = mw_field_push(L, record, "settings");
    mw_listing listing = {
        .id = mw_field_name(L, settings, "id"),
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
        listing->record = mw_program_keep(L, program);
    }
    mind->first_goals = arrange_goals(L, program, mind);
    list = mw_field_push(L, record, "actions");
    mind->actions = mw_program_allocate(L, program, lua_rawlen(L, list) * sizeof(mw_action));
    while (mw_list_item(L, list, mind->action_count)) {
        const char *name = mw_field_name(L, list + 1, "name");
        mind->actions[mind->action_count++] =
            compile_action(L, program, mw_field_push(L, list + 1, "value"), name);
    }
}
