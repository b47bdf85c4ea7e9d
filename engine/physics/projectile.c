#include "physics/projectile.h"

#include "physics/carry.h"
#include "physics/contact.h"
#include "physics/motion.h"
#include "physics/ray.h"
#include "world/query.h"

mw_vec3 mw_projectile_muzzle(const mw_state *state, const mw_body *mob, double height,
                             double forward)
{
    mw_vec3 middle = mw_add(mob->position, (mw_vec3){0, mob->kind->height / 2, 0});
    mw_vec3 reach = {mob->facing.x * forward, height - mob->kind->height / 2,
                     mob->facing.z * forward};
    mw_lock_axes(&reach, state->rules.locked_axes & ~(unsigned)MW_AXIS_Y);
    reach = mw_limit(reach, MW_MAX_SPEED_CELLS * state->rules.cell_size);
    mw_ray_hit hit;
    if (mw_ray_cast(&state->terrain, middle, reach, &hit))
        reach = mw_scale(reach, hit.share * 0.999);
    return mw_add(middle, reach);
}

mw_status mw_projectile_launch(mw_state *state, const mw_kind *kind, mw_launch launch,
                               mw_body **out)
{
    mw_status status = mw_state_spawn(state, kind, launch.from, out);
    if (status != MW_OK)
        return status;
    mw_body *shot = *out;
    mw_lock_axes(&launch.direction, kind->locked_axes);
    shot->aim = mw_normalize(launch.direction);
    if (launch.spread > 0) {
        double half_width = launch.spread * state->rules.projectile.spread;
        shot->aim.x = mw_random_triangle(&shot->random, shot->aim.x, half_width);
        shot->aim.y = mw_random_triangle(&shot->random, shot->aim.y, half_width);
        shot->aim.z = mw_random_triangle(&shot->random, shot->aim.z, half_width);
        mw_lock_axes(&shot->aim, kind->locked_axes);
    }
    shot->velocity = mw_scale(shot->aim, launch.speed);
    shot->facing = mw_heading(shot->aim.x, shot->aim.z, shot->facing);
    if (launch.shooter) {
        shot->shooter = launch.shooter->handle;
        shot->team = launch.shooter->team;
    }
    state->stats.shots++;
    if (state->immediate)
        mw_state_join(state, shot);
    return MW_OK;
}

static mw_box hit_box(const mw_state *state, const mw_body *mob)
{
    return mw_box_grow(mw_body_box(mob),
                       mw_body_is_solid(mob) ? 0 : state->rules.projectile.margin);
}

// The shooter, while the shot cannot hit it: until it has flown a little and is outside its box.
static const mw_body *spared_shooter(const mw_state *state, mw_body *shot)
{
    if (shot->flags & MW_LEFT_SHOOTER)
        return NULL;
    const mw_body *shooter = mw_entities_find(&state->entities, shot->shooter);
    if (shooter &&
        (shot->age < state->rules.projectile.shooter_grace ||
         mw_box_overlaps(hit_box(state, shooter), (mw_box){shot->position, shot->position})))
        return shooter;
    shot->flags |= MW_LEFT_SHOOTER;
    return NULL;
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

static mw_vec3 point_along(const mw_body *shot, double share)
{
    return mw_limit(mw_add(shot->position, mw_scale(shot->velocity, share)), MW_MAX_COORDINATE);
}

// Strikes the mobs on the first `*share` of this tick's flight, in order. If one stops the shot,
// shortens the share and returns true.
static bool strike_mobs(mw_state *state, mw_body *shot, double *share)
{
    mw_filter filter = {.teams = UINT64_MAX, .except = spared_shooter(state, shot)};
    mw_box swept = mw_box_between(shot->position, point_along(shot, *share));
    mw_sweep sweep = {shot->position, shot->velocity, state->rules.projectile.margin};
    mw_query_sweep(state, mw_box_grow(swept, sweep.margin), &sweep, &filter);
    mw_keyed_array *found = &state->found;
    if (found->count == 0)
        return false;
    mw_allowance_spend(&state->allowance, (int64_t)found->count);
    mw_ray ray = mw_ray_make(shot->position, shot->velocity);
    for (size_t i = 0; i < found->count; i++) {
        const mw_body *mob = mw_entities_find(&state->entities, found->items[i].value);
        found->items[i].key = mw_sort_key(mw_ray_entry(&ray, hit_box(state, mob)));
    }
    mw_sort(found);
    for (size_t i = 0; i < found->count && found->items[i].key < mw_sort_key(*share); i++) {
        mw_entity mob = found->items[i].value;
        const mw_body *body = mw_entities_find(&state->entities, mob);
        if (has_pierced(shot, mob) || travels_with(state, body, filter.except))
            continue;
        double entry = mw_number_of(found->items[i].key);
        mw_state_queue(state, (mw_effect){.type = MW_EFFECT_STRIKE_MOB,
                                          .entity = shot->handle,
                                          .other = mob,
                                          .point = point_along(shot, entry)});
        if (mw_body_is_solid(body) || !pierce(state, shot, mob)) {
            *share = entry;
            return true;
        }
    }
    return false;
}

static void strike_cell(mw_state *state, const mw_body *shot, const mw_ray_hit *hit)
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
    mw_state_queue(state, effect);
}

static void accelerate(const mw_state *state, mw_body *shot)
{
    const mw_flight *flight = &shot->kind->flight;
    bool in_fluid = state->terrain.odd_count && mw_block_at(state, shot->position)->view.fluid;
    mw_body_set_flag(shot, MW_IN_FLUID, in_fluid);
    shot->velocity = mw_scale(mw_add(shot->velocity, mw_scale(shot->aim, flight->acceleration)),
                              in_fluid ? flight->fluid_drag : flight->drag);
    shot->velocity.y -= shot->kind->locked_axes & MW_AXIS_Y ? 0 : flight->gravity;
}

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
    mw_vec3 cell = mw_scale(point_along(shot, share), scale);
    *hit = (mw_ray_hit){.share = share,
                        .cell = {mw_floor(cell.x), -mw_floor(-floor * scale) - 1, mw_floor(cell.z)},
                        .normal = {0, 1, 0}};
    return true;
}

static void fly(mw_state *state, mw_body *shot)
{
    shot->velocity = mw_limit(shot->velocity, MW_MAX_SPEED_CELLS * state->rules.cell_size);
    if (MW_UNLIKELY(shot->kind->locked_axes))
        mw_lock_axes(&shot->velocity, shot->kind->locked_axes);
    mw_ray_hit hit;
    bool blocked = mw_ray_cast(&state->terrain, shot->position, shot->velocity, &hit);
    if (MW_UNLIKELY(state->bounded))
        blocked |= lands_on_floor(state, shot, blocked, &hit);
    double share = blocked ? hit.share : 1;
    bool stopped = strike_mobs(state, shot, &share);
    if (blocked && !stopped)
        strike_cell(state, shot, &hit);
    shot->position = point_along(shot, share);
    if (!blocked && !stopped) {
        accelerate(state, shot);
        if (++shot->age < mw_ticks(&state->rules, shot->kind->flight.lifetime))
            return;
        mw_state_queue(state, (mw_effect){.type = MW_EFFECT_EXPIRE, .entity = shot->handle});
    }
    mw_state_dismiss(state, shot);
}

void mw_projectiles_fly(mw_state *state)
{
    MW_EACH_PROJECTILE (shot, &state->entities) {
        mw_prefetch_range(shot, 4 * sizeof *shot, 4 * sizeof *shot + offsetof(mw_body, pierced));
        if (shot_bit + 2 < MW_PAGE_SIZE)
            mw_terrain_prefetch(&state->terrain, shot[2].position);
        if (!(shot->flags & (MW_DISMISSED | MW_ATTACHED)) &&
            mw_allowance_spend(&state->allowance, 1))
            fly(state, shot);
    }
    mw_carry_all(state, true);
}
