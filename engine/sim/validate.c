// Checking a whole world between ticks: that its parts agree, and that each cache is true.
#include "ai/action.h"
#include "nav/journey.h"
#include "physics/collide.h"
#include "physics/contact.h"
#include "sim/world.h"
#include "world/index_check.h"

// Each of these gives what is wrong, or NULL.

static const char *find_fault_in_pages(const mw_entities *entities)
{
    uint32_t counts[MW_MAX_KINDS] = {0};
    size_t total = 0;
    for (size_t number = 0; number < entities->pages.count; number++) {
        const mw_page *page = &entities->pages.items[number];
        for (uint32_t i = 0; i < MW_PAGE_SIZE; i++) {
            const mw_body *body = &page->bodies[i];
            if (!body->handle != !(page->used & MW_BIT(i)) ||
                !(body->flags & MW_JOINED) != !((page->mobs | page->projectiles) & MW_BIT(i)))
                return "a page's masks do not match its bodies";
            if (body->handle &&
                (mw_handle_slot(body->handle) != number * MW_PAGE_SIZE + i ||
                 mw_handle_kind(body->handle) != page->kind || body->kind->number != page->kind))
                return "a body does not match its handle";
        }
        if (page->used && ~page->used && number < entities->first_open_page[page->kind])
            return "a page with room would be passed over";
        if (!page->used && number < entities->first_empty_page)
            return "an empty page would be passed over";
        counts[page->kind] += (uint32_t)mw_count_bits(page->used);
        total += (size_t)mw_count_bits(page->used);
    }
    bool adds_up = total == entities->mob_count + entities->projectile_count &&
                   memcmp(counts, entities->counts, sizeof counts) == 0;
    return adds_up ? NULL : "the counts of entities are wrong";
}

static const char *find_fault_in_departed(const mw_state *state)
{
    size_t unlisted = 0;
    MW_EACH_ENTITY (body, &state->entities)
        unlisted += !(body->flags & MW_ALIVE);
    for (size_t i = 0; i < state->departed.count; i++) {
        const mw_body *body = mw_entities_find(&state->entities, state->departed.items[i]);
        unlisted -= body && !(body->flags & MW_ALIVE);
    }
    return unlisted ? "the departed are not the dead" : NULL;
}

static bool is_finite(mw_vec3 v)
{
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

static const char *find_fault_in_body(const mw_body *body)
{
    const mw_extras *extras = mw_extras_of(body);
    if (!is_finite(body->position) || !is_finite(body->velocity) || !isfinite(body->health))
        return "a body has a number that is not finite";
    if (body->attributes != (extras->custom ? extras->custom->values : body->kind->attributes))
        return "a body reads another's attributes";
    if (!(body->flags & MW_BURNING) != !(extras->burn_ticks > 0))
        return "a body's flames do not match its timer";
    return NULL;
}

static const char *find_fault_in_cache(const mw_state *state, const mw_body *mob)
{
    if (state->cached_version != state->terrain.version || mob->flags & MW_DRIVEN)
        return NULL; // It will be emptied before it is read.
    const mw_clearing *view = &mob->cache.view;
    if (state->plain &&
        (mob->cache.leeway > 0 || mob->flags & MW_RESTING || view->floor < view->ceiling))
        return "a shortcut is in use in plain mode";
    mw_box room = mw_box_standing(mob->position, mob->kind->half_width + mob->cache.leeway,
                                  mob->kind->height);
    if (mob->cache.leeway > 0 &&
        (!mw_box_is_free(&state->terrain, room) || mw_contact_find(state, mob->kind, room).any))
        return "there is a block within a mob's leeway";
    return NULL;
}

static const char *find_fault_in_goals(const mw_goals *goals)
{
    uint64_t held = 0;
    for (int i = 0; i < goals->count; i++) {
        const mw_slot *slot = &goals->slots[i];
        bool runs = goals->running & MW_BIT(i);
        if (slot->listing->targets != (i < goals->target_count) ||
            (i > 0 && mw_listing_precedes(slot->listing, slot[-1].listing)))
            return "a mob's goals are out of order";
        if (!slot->run != !(runs && slot->listing->goal->action))
            return "a goal's action runs without it, or it without its action";
        if (runs && (held & slot->listing->flags || slot->removed))
            return "a goal runs that must not";
        held |= runs ? slot->listing->flags : 0;
    }
    return NULL;
}

static const char *find_fault_in_mind(const mw_ai *ai, const mw_body *mob)
{
    const mw_journey *journey = mw_journey_find(&ai->navigator, mob);
    if (mob->flags & MW_TRAVELLING && !journey)
        return "a mob travels with no journey";
    if (mob->flags & MW_ACTING && !mw_own_run(ai, mob))
        return "a mob acts with no action";
    if (!(mob->flags & MW_ALIVE) && mw_running_goals(ai, mob))
        return "a dead mob has a goal that runs";
    return mw_goals_of(ai, mob) ? find_fault_in_goals(mw_goals_of(ai, mob)) : NULL;
}

static const char *find_fault_in_entity(const mw_world *world, const mw_body *body)
{
    const char *fault = find_fault_in_body(body);
    if (fault || body->kind->projectile)
        return fault;
    fault = find_fault_in_cache(&world->state, body);
    return fault ? fault : find_fault_in_mind(&world->ai, body);
}

const char *mw_sim_find_fault(mw_world *world)
{
    const mw_state *state = &world->state;
    const char *fault = find_fault_in_pages(&state->entities);
    MW_EACH_ENTITY (body, &state->entities)
        fault = fault ? fault : find_fault_in_entity(world, body);
    fault = fault ? fault : find_fault_in_departed(state);
    fault = fault ? fault : mw_index_find_fault(state);
    // Terrain is large and seldom changes.
    if (!fault && world->sound_terrain != state->terrain.version &&
        !(fault = mw_terrain_find_fault(&state->terrain)))
        world->sound_terrain = state->terrain.version;
    return fault;
}
