#include "combat/explosion.h"

#include "physics/ray.h"
#include "physics/solid.h"
#include "world/query.h"

enum {
    MOST_SAMPLES = 8, ///< Along one edge of a victim's box.
    CELLS_IN_A_STEP = 8,
};

static int samples_along(const mw_state *state, double length)
{
    double cells = length * state->terrain.cells_per_unit;
    return (int)mw_min(cells * state->rules.explosion.samples_per_cell + 2, MOST_SAMPLES);
}

// How many steps of work the rays to a mob count as. A longer one meets more blocks.
static int64_t cost_of_exposure(const mw_state *state, const mw_body *mob, double distance)
{
    int64_t across = samples_along(state, 2 * mob->kind->half_width);
    int64_t rays = across * across * samples_along(state, mob->kind->height);
    return rays * (1 + (int64_t)(distance * state->terrain.cells_per_unit / CELLS_IN_A_STEP));
}

static bool is_open(const mw_state *state, mw_vec3 from, mw_vec3 to)
{
    mw_ray_hit hit;
    return !mw_ray_cast(&state->terrain, from, mw_subtract(to, from), &hit) &&
           !mw_solid_is_between(state, from, to);
}

// A blast is a cell tall where it has room, so that a kerb beside it does not hide all beyond.
static mw_vec3 top_of_blast(const mw_state *state, mw_vec3 centre)
{
    mw_vec3 rise = {0, state->rules.locked_axes & MW_AXIS_Y ? 0 : state->rules.cell_size, 0};
    mw_ray_hit hit;
    if (mw_ray_cast(&state->terrain, centre, rise, &hit))
        rise.y *= hit.share;
    mw_vec3 top = mw_add(centre, mw_scale(rise, 0.999));
    return mw_solid_is_between(state, centre, top) ? centre : top;
}

double mw_exposure(const mw_state *state, const mw_body *mob, mw_vec3 centre)
{
    mw_vec3 top = top_of_blast(state, centre);
    // Points on the very faces of the box would graze the floor that it stands on.
    mw_box box = mw_box_grow(mw_body_box(mob), -1e-4);
    mw_vec3 size = mw_subtract(box.max, box.min);
    int across = samples_along(state, size.x), up = samples_along(state, size.y), clear = 0;
    for (int y = 0; y < up; y++) {
        for (int z = 0; z < across; z++) {
            for (int x = 0; x < across; x++) {
                mw_vec3 offset = {size.x * x / (across - 1), size.y * y / (up - 1),
                                  size.z * z / (across - 1)};
                mw_vec3 point = mw_add(box.min, offset);
                clear += is_open(state, centre, point) || is_open(state, top, point);
            }
        }
    }
    return (double)clear / (up * across * across);
}

mw_status mw_explosion_queue(mw_state *state, mw_vec3 centre, double power, mw_entity source)
{
    if (++state->allowance.blasts > MW_MAX_BLASTS)
        return MW_ERR_LIMIT;
    return mw_state_queue(
        state,
        (mw_effect){.type = MW_EFFECT_EXPLODE, .other = source, .amount = power, .point = centre});
}

void mw_explode(mw_state *state, mw_vec3 centre, double power, mw_entity source)
{
    const mw_rules *rules = &state->rules;
    double reach = power * rules->explosion.reach;
    mw_state_report(state, (mw_event){.type = MW_EVENT_EXPLOSION,
                                      .other = source,
                                      .amount = reach,
                                      .position = centre});
    if (reach <= 0 || !mw_allowance_spend(&state->allowance, 1))
        return;
    const mw_body *body = mw_entities_find(&state->entities, source);
    mw_entity attacker = body && body->kind->projectile ? body->shooter : source;
    mw_query_radius(state, centre, reach, &(mw_filter){.teams = UINT64_MAX, .except = body});
    for (size_t i = 0; i < state->found.count; i++) {
        mw_body *mob = mw_entities_find(&state->entities, state->found.items[i].value);
        double distance = sqrt(mw_distance_squared(mob->position, centre));
        if (!mw_allowance_spend(&state->allowance, cost_of_exposure(state, mob, distance)))
            return;
        double impact = (1 - distance / reach) * mw_exposure(state, mob, centre);
        double damage = rules->explosion.damage * power * (impact * impact + impact);
        mw_state_queue_hit(state, (mw_hit){.victim = mob->handle,
                                           .attacker = attacker,
                                           .amount = floor(damage + rules->explosion.base_damage),
                                           .type = MW_DAMAGE_EXPLOSION});
        mw_vec3 away = mw_normalize(mw_subtract(mw_body_eyes(mob), centre));
        mob->velocity = mw_add(mob->velocity, mw_scale(away, impact));
    }
}
