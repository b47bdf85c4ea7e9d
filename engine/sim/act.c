// The act: where queued effects happen, and scripts hear of them.
#include "ai/action.h"
#include "ai/controls.h"
#include "ai/goal_list.h"
#include "ai/selector.h"
#include "combat/damage.h"
#include "combat/explosion.h"
#include "physics/carry.h"
#include "physics/launch.h"
#include "physics/room.h"
#include "sim/world.h"

#include <stdlib.h>

enum { MOST_ROUNDS = 8, MOST_TURNS = 1 << 20 };

static void end_life(mw_world *world, mw_body *body, const char *why)
{
    if (!body->kind->projectile) {
        mw_action_play(&world->ai, body, NULL, why);
        mw_motion_extinguish(body);
    }
    mw_goals_stop(&world->ai, body, why);
    mw_state_retire(&world->state, body);
    mw_detach_all(&world->state, body);
    if (!body->kind->projectile)
        mw_controls_halt(&world->ai, body);
}

static void die(mw_world *world, mw_body *mob, const mw_hit *hit)
{
    mw_state *state = &world->state;
    state->stats.deaths++;
    end_life(world, mob, "death");
    mw_state_report(state, (mw_event){MW_EVENT_DEATH, mob->handle, hit->attacker,
                                      state->damage_types.names[hit->type], 0, mob->position});
    mw_script_on_death(world->script, mob, hit);
}

static void bat(mw_state *state, mw_body *shot, mw_entity attacker)
{
    const mw_body *batter = mw_entities_find(&state->entities, attacker);
    if (batter)
        mw_projectile_bat(state, shot, batter);
}

static void apply_hit(mw_world *world, mw_hit hit)
{
    mw_body *victim = mw_entities_find(&world->state.entities, hit.victim);
    if (victim && victim->kind->projectile)
        bat(&world->state, victim, hit.attacker);
    if (!victim || !mw_hit_concerns(&world->state, &hit, victim) ||
        !mw_script_before_hurt(world->script, victim, &hit) ||
        !mw_hit_apply(&world->state, &hit, victim))
        return;
    mw_script_on_hurt(world->script, victim, &hit);
    if (victim->health <= 0)
        die(world, victim, &hit);
}

// By victim and then largest first, so that the result does not depend on who thought first.
static void apply_hits(mw_world *world)
{
    const mw_hit *hits = world->applying.hits.items;
    mw_keyed_array *order = &world->hit_order;
    order->count = 0;
    for (size_t i = 0; i < world->applying.hits.count; i++)
        mw_state_allocated(&world->state,
                           mw_keyed_push(&world->memory, order, ~mw_sort_key(hits[i].amount), i));
    mw_sort(order);
    for (size_t i = 0; i < order->count; i++)
        order->items[i].key = mw_handle_id(hits[order->items[i].value].victim);
    mw_sort(order);
    for (size_t i = 0; i < order->count; i++)
        apply_hit(world, hits[order->items[i].value]);
}

static void join(mw_world *world, mw_body *body)
{
    mw_state_join(&world->state, body);
    mw_state_report(&world->state, (mw_event){MW_EVENT_SPAWN, body->handle,
                                              body->kind->projectile ? body->shooter : 0,
                                              body->kind->name, 0, body->position});
    mw_script_run_hook(world->script, body, MW_ON_SPAWN);
}

static void strike(mw_world *world, mw_body *shot, const mw_effect *effect)
{
    bool of_mob = effect->type == MW_EFFECT_STRIKE_MOB;
    if (of_mob && !mw_entities_find(&world->state.entities, effect->other))
        return;
    mw_state_report(&world->state,
                    (mw_event){MW_EVENT_IMPACT, shot->handle, effect->other, shot->kind->name, 0,
                               of_mob ? effect->point : shot->position});
    mw_script_on_effect(world->script, shot, effect);
}

static void set_health(mw_world *world, mw_body *mob, double health)
{
    mw_set_health(&world->state, mob, health);
    if (mob->health <= 0)
        die(world, mob, &(mw_hit){.victim = mob->handle});
}

static void interrupt(mw_ai *ai, mw_body *mob, const char *id)
{
    int slot = id ? mw_goals_find(ai, mob, id) : -1;
    if (!id)
        mw_goals_stop(ai, mob, "interrupted");
    else if (slot >= 0)
        mw_goal_stop(ai, mob, slot, "interrupted");
}

static void complain_unless_ok(mw_world *world, const char *what, mw_status status)
{
    if (status != MW_OK)
        mw_script_complain(world->script, what, status);
}

// Those that need a living entity. Returns whether the entity has taken over what the effect holds.
static bool apply_to_living(mw_world *world, mw_body *body, const mw_effect *effect)
{
    switch (effect->type) {
    case MW_EFFECT_JOIN:
        join(world, body);
        break;
    case MW_EFFECT_HEAL:
        set_health(world, body, body->health + effect->amount);
        break;
    case MW_EFFECT_SET_HEALTH:
        set_health(world, body, effect->amount);
        break;
    case MW_EFFECT_STRIKE_MOB:
    case MW_EFFECT_STRIKE_CELL:
        strike(world, body, effect);
        break;
    case MW_EFFECT_EXPIRE:
        mw_script_run_hook(world->script, body, MW_ON_EXPIRE);
        break;
    case MW_EFFECT_SIGNAL:
    case MW_EFFECT_NOISE:
        mw_script_on_effect(world->script, body, effect);
        break;
    case MW_EFFECT_ADD_GOAL:
        complain_unless_ok(world, "add_goal (a mob may have 64 goals)",
                           mw_goals_add(&world->ai, body, effect->listing));
        return true;
    case MW_EFFECT_REMOVE_GOAL:
        mw_goals_remove(&world->ai, body, effect->name);
        break;
    case MW_EFFECT_INTERRUPT:
        interrupt(&world->ai, body, effect->name);
        break;
    case MW_EFFECT_RESIZE:
        mw_resize_now(&world->state, body, (mw_size){effect->point.x, effect->point.y});
        break;
    case MW_EFFECT_ATTACH:
        mw_attach_now(&world->state, body, mw_attachment_of(effect));
        break;
    case MW_EFFECT_FILL: // See apply_effect,
    case MW_EFFECT_EXPLODE:
    case MW_EFFECT_TELEPORT:
    case MW_EFFECT_REMOVE: // and apply_removals.
    case MW_EFFECT_TYPES:
        break;
    }
    return false;
}

static void apply_effect(mw_world *world, const mw_effect *effect)
{
    mw_state *state = &world->state;
    mw_body *body = mw_entities_find(&state->entities, effect->entity);
    if (effect->type == MW_EFFECT_FILL)
        complain_unless_ok(world, "fill (" MW_TERRAIN_LIMIT ")",
                           mw_state_fill(state, effect->cells, effect->block));
    else if (effect->type == MW_EFFECT_EXPLODE)
        mw_explode(state, effect->point, effect->amount, effect->other);
    else if (effect->type == MW_EFFECT_TELEPORT && body)
        mw_motion_place(state, body, effect->point);
    else if (!body || !(body->flags & MW_ALIVE) || !apply_to_living(world, body, effect))
        mw_script_drop_effect(world->script, effect);
}

// Removals come last, so that a hit which was dealt with one still lands, and a shot that has
// been redirected since flies on.
static void apply_removals(mw_world *world)
{
    for (size_t i = 0; i < world->applying.effects.count; i++) {
        const mw_effect *effect = &world->applying.effects.items[i];
        mw_body *body = effect->type == MW_EFFECT_REMOVE
                            ? mw_entities_find(&world->state.entities, effect->entity)
                            : NULL;
        if (!body || (body->kind->projectile && !(body->flags & MW_DISMISSED)))
            continue;
        if (body->flags & MW_ALIVE)
            end_life(world, body, "removed");
        else
            mw_action_play(&world->ai, body, NULL, "removed");
    }
}

void mw_act(mw_world *world)
{
    MW_ASSERT(!world->ai.slot); // No goal is being called.
    mw_effect_queue *queue = &world->state.queue;
    for (int round = 0; round < MOST_ROUNDS && queue->effects.count + queue->hits.count; round++) {
        mw_effect_queue next = world->applying;
        world->applying = *queue;
        *queue = next;
        for (size_t i = 0; i < world->applying.effects.count; i++)
            apply_effect(world, &world->applying.effects.items[i]);
        apply_hits(world);
        apply_removals(world);
        mw_world_note_queue(world, world->applying.effects.count + world->applying.hits.count);
        world->applying.effects.count = world->applying.hits.count = 0;
    }
}

void mw_act_and_take_turns(mw_world *world)
{
    mw_act(world);
    // Turns that never end go on in the next tick, and do not hang this one.
    for (; world->turns_taken < MOST_TURNS; world->turns_taken++) {
        mw_body *mob = mw_timeline_next(&world->timeline, &world->state.entities);
        if (!mob)
            break;
        mw_script_on_turn(world->script, mob);
        mw_act(world);
    }
}

// A corpse lies for the rules' time, and for as long as it has an action of its own to finish.
static bool lingers(const mw_state *state, const mw_body *body)
{
    return !(body->flags & MW_DISMISSED) &&
           (body->flags & MW_ACTING ||
            state->tick < mw_extras_of(body)->death_tick + state->rules.damage.corpse_ticks);
}

static int compare_handles(const void *a, const void *b)
{
    mw_entity first = *(const mw_entity *)a, second = *(const mw_entity *)b;
    return (first > second) - (first < second);
}

void mw_remove_departed(mw_world *world)
{
    mw_state *state = &world->state;
    mw_entity *departed = state->departed.items;
    size_t kept = 0;
    for (size_t i = 0; i < state->departed.count; i++) {
        const mw_body *body = mw_entities_find(&state->entities, departed[i]);
        if (body && lingers(state, body)) {
            departed[i] = departed[kept];
            departed[kept++] = body->handle;
        }
    }
    // By id, since a restore does not keep the order of the list.
    if (kept < state->departed.count)
        qsort(departed + kept, state->departed.count - kept, sizeof *departed, compare_handles);
    for (size_t i = kept; i < state->departed.count; i++) {
        mw_body *body = mw_entities_find(&state->entities, departed[i]);
        if (body)
            mw_script_remove(world->script, body);
    }
    state->departed.count = kept;
}
