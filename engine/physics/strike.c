#include "physics/strike.h"

#include "physics/carry.h"
#include "physics/motion.h"

enum { MOST_ADVANCES = 32 };

// Blocks.

// The floor of the bounds counts as the top of a cell. `hit` is kept if it is nearer.
static bool lands_on_floor(const mw_state *state, const mw_body *shot, bool blocked,
                           mw_ray_hit *hit)
{
    double floor = state->bounds.min.y, height = shot->position.y - floor;
    if (height < 0 || height + shot->velocity.y >= 0)
        return false;
    double share = height / -shot->velocity.y, scale = state->terrain.cells_per_unit;
    if (blocked && hit->share <= share)
        return false;
    mw_vec3 cell = mw_scale(mw_shot_point(shot, share), scale);
    *hit = (mw_ray_hit){.share = share,
                        .cell = {mw_floor(cell.x), -mw_floor(-floor * scale) - 1, mw_floor(cell.z)},
                        .normal = {0, 1, 0}};
    return true;
}

bool mw_strike_find_cell(const mw_state *state, const mw_body *shot, mw_ray_hit *hit)
{
    bool blocked = mw_ray_cast(&state->terrain, shot->position, shot->velocity, hit);
    return (state->bounded && lands_on_floor(state, shot, blocked, hit)) || blocked;
}

void mw_strike_cell(mw_state *state, mw_body *shot, const mw_ray_hit *hit)
{
    mw_effect effect = {.type = MW_EFFECT_STRIKE_CELL, .entity = shot->handle};
    // A slope counts as the face that it is most like.
    const double normal[] = {hit->normal.x, hit->normal.y, hit->normal.z};
    int face = 1;
    for (int axis = 0; axis < 3; axis++) {
        effect.cells.min[axis] = effect.cells.max[axis] = hit->cell[axis];
        face = fabs(normal[axis]) > fabs(normal[face]) ? axis : face;
    }
    effect.cells.max[face] += (normal[face] > 0) - (normal[face] < 0);
    shot->struck = 0;
    mw_state_queue(state, effect);
}

// Mobs.

static mw_box hit_box(const mw_state *state, const mw_body *mob)
{
    return mw_box_grow(mw_body_box(mob),
                       mw_body_is_solid(mob) ? 0 : state->rules.projectile.margin);
}

static bool is_touching(const mw_state *state, const mw_body *shot, const mw_body *mob,
                        double slack)
{
    mw_box box = mw_box_grow(hit_box(state, mob), shot->kind->flight.radius + slack);
    return mw_box_overlaps(box, (mw_box){shot->position, shot->position});
}

void mw_strike_review_spared(const mw_state *state, mw_body *shot)
{
    const mw_body *struck = mw_entities_find(&state->entities, shot->struck);
    if (!struck || !is_touching(state, shot, struck, MW_SKIN * state->rules.cell_size))
        shot->struck = 0;
    if (shot->flags & MW_LEFT_SHOOTER)
        return;
    const mw_body *shooter = mw_entities_find(&state->entities, shot->shooter);
    if (!shooter || (shot->age >= state->rules.projectile.shooter_grace &&
                     !is_touching(state, shot, shooter, 0)))
        shot->flags |= MW_LEFT_SHOOTER;
}

mw_filter mw_strike_filter(const mw_state *state, const mw_body *shot)
{
    const mw_victims *hits = &shot->kind->flight.hits;
    mw_filter filter = {.teams = hits->teams, .vulnerable_only = hits->vulnerable_only};
    if (hits->relation >= 0)
        filter.teams &= mw_teams_related(&state->teams, shot->team, (mw_relation)hits->relation);
    for (int i = 0; i < hits->kind_count; i++)
        filter.kinds[filter.kind_count++] = hits->kinds[i];
    return filter;
}

// Whether a mob rides or carries a shooter that is spared, and so is spared too.
static bool travels_with(const mw_state *state, const mw_body *mob, const mw_body *spared)
{
    return state->attached_count && spared &&
           mw_root_carrier(state, mob) == mw_root_carrier(state, spared);
}

static bool has_pierced(const mw_body *shot, mw_entity mob)
{
    for (int i = 0; i < shot->pierced_count; i++)
        if (shot->pierced[i] == mob)
            return true;
    return false;
}

// Lets the shot pass through a mob, if it still can.
static bool pierce(mw_state *state, mw_body *shot, mw_entity mob)
{
    int most = shot->kind->flight.pierce;
    if (shot->pierced_count >= most)
        return false;
    if (shot->pierced_capacity < most) {
        mw_entity *grown =
            mw_resize(state->memory, shot->pierced, (size_t)shot->pierced_capacity * sizeof mob,
                      (size_t)most * sizeof mob);
        if (!mw_state_allocated(state, grown))
            return false;
        shot->pierced = grown;
        shot->pierced_capacity = most;
    }
    shot->pierced[shot->pierced_count++] = mob;
    return true;
}

// The share of the flight before the shot touches a mob; 1 or more if it does not. A ball is taken
// to where its bounding cube touches, and then advanced by Newton's method. The distance to a box
// is convex along a line, so that never overshoots.
static double entry_into(const mw_state *state, const mw_body *shot, const mw_ray *ray,
                         const mw_body *mob)
{
    mw_box box = hit_box(state, mob);
    double radius = shot->kind->flight.radius;
    double share = mw_ray_entry(ray, mw_box_grow(box, radius));
    for (int i = 0; radius > 0 && share < 1 && i < MOST_ADVANCES; i++) {
        mw_vec3 center = mw_shot_point(shot, share);
        mw_vec3 gap = mw_subtract(mw_box_clamp(box, center), center);
        double distance = sqrt(mw_length_squared(gap)), closing = mw_dot(gap, shot->velocity);
        if (distance <= radius * (1 + 1e-9) + 1e-8)
            break;
        share = closing > 0 ? share + (distance - radius) * distance / closing : 2;
    }
    return share;
}

// A solid mob that the shot does not hit stops it as a block would.
static void strike_as_block(mw_state *state, mw_body *shot, const mw_body *mob, double share)
{
    mw_box box = mw_body_box(mob);
    double skin = MW_SKIN * state->rules.cell_size;
    mw_vec3 center = mw_shot_point(shot, share);
    mw_vec3 inside = mw_box_clamp(mw_box_grow(box, -skin), center);
    mw_vec3 cell = mw_scale(inside, state->terrain.cells_per_unit);
    mw_strike_cell(state, shot,
                   &(mw_ray_hit){share,
                                 {mw_floor(cell.x), mw_floor(cell.y), mw_floor(cell.z)},
                                 mw_subtract(center, inside)});
}

// Leaves those that may be on the flight in `found`, keyed by where.
static void find_mobs(mw_state *state, const mw_body *shot, double share)
{
    static const mw_filter everyone = {.teams = UINT64_MAX};
    mw_sweep sweep = {shot->position, shot->velocity,
                      state->rules.projectile.margin + shot->kind->flight.radius};
    mw_box swept = mw_box_between(shot->position, mw_shot_point(shot, share));
    mw_query_sweep(state, mw_box_grow(swept, sweep.margin), &sweep, &everyone);
    mw_keyed_array *found = &state->found;
    if (found->count == 0)
        return;
    mw_allowance_spend(&state->allowance, (int64_t)found->count);
    mw_ray ray = mw_ray_make(shot->position, shot->velocity);
    for (size_t i = 0; i < found->count; i++) {
        const mw_body *mob = mw_entities_find(&state->entities, found->items[i].value);
        found->items[i].key = mw_sort_key(entry_into(state, shot, &ray, mob));
    }
    mw_sort(found);
}

bool mw_strike_mobs(mw_state *state, mw_body *shot, double *share)
{
    find_mobs(state, shot, *share);
    const mw_keyed_array *found = &state->found;
    if (found->count == 0)
        return false;
    mw_entity spared = shot->flags & MW_LEFT_SHOOTER ? 0 : shot->shooter, struck = shot->struck;
    for (size_t i = 0; i < found->count && found->items[i].key < mw_sort_key(*share); i++) {
        mw_entity mob = found->items[i].value;
        const mw_body *body = mw_entities_find(&state->entities, mob);
        if (mob == spared || mob == struck || has_pierced(shot, mob) ||
            travels_with(state, body, mw_entities_find(&state->entities, spared)))
            continue;
        double entry = mw_number_of(found->items[i].key);
        bool stops = mw_body_is_solid(body);
        mw_filter filter = mw_strike_filter(state, shot);
        if (mw_filter_accepts(state, &filter, body)) {
            mw_state_queue(state, (mw_effect){.type = MW_EFFECT_STRIKE_MOB,
                                              .entity = shot->handle,
                                              .other = mob,
                                              .point = mw_shot_point(shot, entry)});
            shot->struck = mob;
            stops = stops || !pierce(state, shot, mob);
        } else if (stops) {
            strike_as_block(state, shot, body, entry);
        }
        if (stops) {
            *share = entry;
            return true;
        }
    }
    return false;
}
