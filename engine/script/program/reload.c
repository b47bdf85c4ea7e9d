// Moving a living world over to new code, in four steps: load and plan, which may fail and changes
// nothing; stop the goals and actions that cannot go on, with the old code; repoint everything; and
// hand the goals' state to the new code.
#include "ai/action.h"
#include "ai/archive.h"
#include "ai/goal_list.h"
#include "ai/scene_task.h"
#include "ai/selector.h"
#include "script/program/carry_tasks.h"
#include "script/program/maps.h"

// A goal that was added at run time is listed again from the new version of its goal.
static void plan_added(lua_State *L, mw_program *program, mw_listing *old)
{
    old->successor = NULL;
    mw_push_host(L, "successor");
    mw_push_ref(L, program->record);
    mw_push_ref(L, old->record);
    lua_call(L, 2, 1);
    if (lua_isnil(L, -1)) {
        lua_pop(L, 1);
        return;
    }
    mw_listing *listing = mw_program_allocate(L, program, sizeof *listing);
    *listing = mw_compile_listing(L, program, lua_gettop(L));
    listing->added = true;
    listing->record = mw_program_keep(L, program);
    old->successor = listing;
}

static int plan_queued(lua_State *L)
{
    const mw_effect_queue *queue = &mw_script_of(L)->state->queue;
    for (size_t i = 0; i < queue->effects.count; i++)
        if (queue->effects.items[i].type == MW_EFFECT_ADD_GOAL)
            plan_added(L, *(mw_program **)mw_vm_context(L), queue->effects.items[i].listing);
    return 0;
}

void mw_push_living_kinds(lua_State *L, const mw_body *only)
{
    const mw_state *state = mw_script_of(L)->state;
    lua_newtable(L);
    for (int number = 0, count = 0; number < state->kind_count; number++) {
        if (only ? number == only->kind->number : state->entities.counts[number] > 0) {
            lua_pushstring(L, state->kind_names[number]);
            lua_rawseti(L, -2, ++count);
        }
    }
}

static int load_modules(lua_State *L)
{
    mw_script *script = mw_script_of(L);
    mw_push_host(L, "reload");
    mw_push_ref(L, script->program->record);
    mw_push_living_kinds(L, NULL);
    lua_call(L, 2, 1);
    mw_program **program = mw_vm_context(L);
    mw_program_compile(L, lua_gettop(L), program);
    mw_maps_check(L, *program);
    return 0;
}

static int plan_added_goals(lua_State *L)
{
    mw_program *program = *(mw_program **)mw_vm_context(L);
    const mw_ai *ai = mw_script_of(L)->ai;
    MW_EACH_ENTITY (mob, &ai->state->entities)
        MW_EACH_SLOT (slot, mw_goals_of(ai, mob))
            if (slot->listing->added)
                plan_added(L, program, slot->listing);
    return 0;
}

static void plan_listed_goals(const mw_program *old, const mw_program *program)
{
    for (int number = 0; number < MW_MAX_KINDS; number++) {
        const mw_mind *mind = old->kinds[number] ? mw_mind_of(old->kinds[number]) : NULL;
        const mw_kind *kind = program->kinds[number];
        for (int i = 0; mind && i < mind->listing_count; i++) {
            mw_listing *listing = &mind->listings[i];
            listing->successor = kind ? mw_mind_find(mw_mind_of(kind), listing->id) : NULL;
            // Another goal under the same id is no successor: the state would mean nothing to it.
            if (listing->successor && listing->successor->goal->name != listing->goal->name)
                listing->successor = NULL;
        }
    }
}

static uint64_t shape_of(const mw_action *action)
{
    return action ? action->shape : 0;
}

static bool can_go_on(const mw_listing *old)
{
    const mw_listing *next = old->successor;
    return next && next->flags == old->flags &&
           shape_of(next->goal->action) == shape_of(old->goal->action);
}

static bool has_doomed_action(const mw_ai *ai, const mw_body *mob, const mw_program *program)
{
    const mw_run *run = mw_own_run(ai, mob);
    const mw_kind *kind = program->kinds[mob->kind->number];
    return run && kind && shape_of(mw_action_find(kind, run->action->name)) != run->action->shape;
}

// A mob's own action is left about to begin again, with nothing more to clean up.
static void stop_doomed(mw_ai *ai, const mw_program *program)
{
    if (!program->task.nodes)
        mw_scene_task_cancel(ai, "reload");
    MW_EACH_MOB (mob, &ai->state->entities) {
        MW_EACH_BIT (number, mw_running_goals(ai, mob))
            if (!can_go_on(mw_goals_of(ai, mob)->slots[number].listing))
                mw_goal_stop(ai, mob, (int)number, "reload");
        if (has_doomed_action(ai, mob, program))
            mw_action_play(ai, mob, mw_own_run(ai, mob)->action, "reload");
    }
}

// The slot that follows an old one. What the old one owned is the new one's, or is released.
static mw_slot carry_over(mw_ai *ai, mw_slot *old)
{
    mw_slot slot = *old;
    slot.listing = old->listing->successor;
    slot.benched = false;
    if (slot.run)
        slot.run->action = slot.listing->goal->action;
    if (slot.listing)
        old->self = 0;
    ai->scripts.release(ai->scripts.user, old);
    return slot;
}

static void repoint_goals(mw_ai *ai, mw_body *mob, const mw_mind *mind)
{
    // As in a mob that is restored: the kind's goals in its own order, and then those that were
    // added at run time. One of those takes away the kind's goal of the same id.
    mw_slot slots[2 * MW_MAX_GOALS];
    bool runs[2 * MW_MAX_GOALS] = {false};
    int count = mind->listing_count;
    for (int i = 0; i < count; i++)
        slots[i] = (mw_slot){.listing = &mind->listings[i]};
    mw_goals *goals = mw_goals_of(ai, mob);
    for (int i = 0; goals && i < goals->count; i++) {
        mw_slot slot = carry_over(ai, &goals->slots[i]);
        if (!slot.listing)
            continue;
        const mw_listing *listed = mw_mind_find(mind, slot.listing->id);
        if (listed)
            slots[listed - mind->listings].listing = NULL;
        int at = listed && !slot.listing->added ? (int)(listed - mind->listings) : count++;
        slots[at] = slot;
        runs[at] = goals->running >> i & 1;
    }

    int filled = 0;
    uint64_t running = 0;
    for (int i = 0; i < count; i++) {
        if (slots[i].listing && filled < MW_MAX_GOALS)
            running |= (uint64_t)runs[i] << filled;
        if (slots[i].listing)
            slots[filled++] = slots[i];
    }
    int kept = filled < MW_MAX_GOALS ? filled : MW_MAX_GOALS;
    if (!mw_state_allocated(ai->state, mw_goals_replace(ai, mob, slots, kept, running) == MW_OK)) {
        kept = 0;
        mw_goals_replace(ai, mob, slots, 0, 0);
    }
    for (int i = kept; i < filled; i++) {
        if (slots[i].run)
            mw_run_free(ai, mob, slots[i].run);
        ai->scripts.release(ai->scripts.user, &slots[i]);
    }
}

// An action whose shape has changed begins again.
static void repoint_own_action(mw_ai *ai, mw_body *mob, const mw_kind *kind)
{
    mw_run *run = mw_own_run(ai, mob);
    mw_action *action = mw_action_find(kind, run->action->name);
    if (shape_of(action) == run->action->shape)
        run->action = action;
    else
        mw_action_set(ai, mob, action);
}

static void repoint_entities(mw_script *script, const mw_program *program)
{
    MW_EACH_ENTITY (body, &script->state->entities) {
        const mw_kind *kind = program->kinds[body->kind->number];
        if (!kind || kind->projectile != body->kind->projectile) {
            mw_script_remove(script, body); // Only an old `stop` can have spawned such a one.
            continue;
        }
        if (!kind->projectile)
            repoint_goals(script->ai, body, mw_mind_of(kind));
        if (body->flags & MW_ACTING)
            repoint_own_action(script->ai, body, kind);
        mw_tasks_repoint(script->ai, body, kind);
        if (body->team == body->kind->team)
            body->team = kind->team;
        mw_state_set_kind(script->state, body, kind);
        if (body->extras)
            body->extras->benched_hooks = 0;
    }
}

static void repoint_queue(mw_script *script)
{
    mw_effect_queue *queue = &script->state->queue;
    size_t kept = 0;
    for (size_t i = 0; i < queue->effects.count; i++) {
        mw_effect effect = queue->effects.items[i];
        if (effect.type == MW_EFFECT_ADD_GOAL) {
            effect.listing = ((mw_listing *)effect.listing)->successor;
            mw_script_drop_effect(script, &queue->effects.items[i]);
            if (!effect.listing)
                continue;
        }
        queue->effects.items[kept++] = effect;
    }
    queue->effects.count = kept;
}

// What adopt_state keeps on the stack, above its context.
enum { ADOPT = 2, REBIND, CARRY_TASK, NEW_METATABLES, STATE };

static bool is_object(lua_State *L, int index)
{
    return lua_istable(L, index) || lua_isfunction(L, index);
}

static bool holds_objects(lua_State *L)
{
    for (lua_pushnil(L); lua_next(L, STATE); lua_pop(L, 1))
        if (is_object(L, -1) || is_object(L, -2))
            return true;
    return false;
}

// Leaves a table of state at STATE, pointed at the new modules. Most hold only plain values.
static void rebind(lua_State *L, mw_ref table, bool may_have_class)
{
    lua_settop(L, STATE - 1);
    mw_push_ref(L, table);
    if ((may_have_class && lua_getmetatable(L, STATE)) || holds_objects(L)) {
        lua_pushvalue(L, REBIND);
        lua_pushvalue(L, STATE);
        lua_call(L, 1, 0);
    }
    lua_settop(L, STATE);
}

// Where a goal's state has kept its shape, the first mob shows that the rest need only a new
// metatable.
static void adopt(lua_State *L, const mw_slot *slot)
{
    rebind(L, slot->self, false);
    if (!lua_getmetatable(L, STATE))
        return;
    lua_pushvalue(L, -1);
    if (lua_rawget(L, NEW_METATABLES) == LUA_TTABLE) {
        lua_setmetatable(L, STATE);
        return;
    }
    lua_pop(L, 1);
    lua_pushvalue(L, ADOPT);
    lua_pushvalue(L, STATE);
    mw_push_ref(L, slot->listing->record);
    lua_call(L, 2, 1);
    lua_rawset(L, NEW_METATABLES);
}

static void rebind_signals(lua_State *L)
{
    const mw_effect_queue *queue = &mw_script_of(L)->state->queue;
    for (size_t i = 0; i < queue->effects.count; i++) {
        const mw_effect *effect = &queue->effects.items[i];
        if (effect->type != MW_EFFECT_SIGNAL || !effect->value)
            continue;
        lua_pushvalue(L, REBIND);
        mw_push_ref(L, effect->value);
        lua_call(L, 1, 1);
        lua_rawseti(L, LUA_REGISTRYINDEX, effect->value);
    }
}

static int adopt_state(lua_State *L)
{
    mw_script *script = mw_script_of(L);
    mw_push_host(L, "adopt");
    mw_push_host(L, "rebinder");
    mw_push_ref(L, script->program->record);
    lua_call(L, 1, 2);
    lua_newtable(L);
    rebind_signals(L);
    if (script->world_memory)
        rebind(L, script->world_memory, true);
    MW_EACH_ENTITY (mob, &script->state->entities) {
        if (mw_extras_of(mob)->memory)
            rebind(L, mob->extras->memory, true);
        MW_EACH_SLOT (slot, mw_goals_of(script->ai, mob))
            if (slot->self)
                adopt(L, slot);
    }
    mw_tasks_carry(L, CARRY_TASK);
    return 0;
}

// Once old goals have been stopped there is no way back, so a failure is only reported.
static void run_step(mw_script *script, lua_CFunction step, mw_program **program)
{
    if (!mw_vm_run(script, step, program, MW_SETUP_BUDGET))
        mw_fault_report(script, (mw_site){0});
}

mw_status mw_script_reload(mw_script *script)
{
    mw_state *state = script->state;
    mw_program *program = NULL;
    mw_faults_forget(&script->faults);
    mw_warnings_forget(script);
    mw_sources_begin(&script->sources);
    if (!mw_vm_run(script, load_modules, &program, MW_LOAD_BUDGET) ||
        !mw_vm_run(script, plan_added_goals, &program, MW_SETUP_BUDGET)) {
        mw_fault_report(script, (mw_site){0});
        mw_program_free(script, program);
        return MW_ERR_SCRIPT;
    }
    plan_listed_goals(script->program, program);

    stop_doomed(script->ai, program);
    mw_tasks_foresee(script, program);
    mw_stop_all_outdated(script->ai);
    plan_listed_goals(script->program, program); // A `stop` may have loaded another kind.
    run_step(script, plan_queued, &program);

    repoint_entities(script, program);
    repoint_queue(script);
    mw_program_commit(script, program);
    MW_EACH_ENTITY (body, &state->entities)
        mw_attributes_refresh(&state->attributes, body);
    mw_state_rebuild_index(state);

    mw_maps_follow(script);
    mw_tasks_doubt(script->ai);
    run_step(script, adopt_state, &program);
    mw_stop_all_outdated(script->ai);
    return MW_OK;
}
