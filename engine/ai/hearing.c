#include "ai/hearing.h"

#include "physics/ray.h"
#include "world/query.h"

/// In cells: far enough to be clear of a face, and too little to skip a block.
#define NUDGE 1e-6

// The shares of a ray at which it enters and leaves a block's cell, or cells if the block is tall.
static void cross_block(const mw_ray *ray, const int *cell, const mw_block_type *block, double size,
                        double *enter, double *leave)
{
    mw_vec3 corner = mw_scale((mw_vec3){cell[0], cell[1], cell[2]}, size);
    mw_vec3 extent = {size, size * mw_max(block->view.height, 1), size};
    mw_box crossings = mw_ray_crossings(ray, (mw_box){corner, mw_add(corner, extent)});
    *enter = mw_max(mw_max(crossings.min.x, crossings.min.y), crossings.min.z);
    *leave = mw_min(mw_min(crossings.max.x, crossings.max.y), mw_min(crossings.max.z, 1));
}

// What is left of a noise's reach once the walls on a line have taken their part.
static double muffle(mw_state *state, mw_vec3 from, mw_vec3 to, double reach)
{
    const mw_rules *rules = &state->rules;
    mw_vec3 delta = mw_subtract(to, from);
    mw_ray ray = mw_ray_make(from, delta);
    double length = sqrt(mw_length_squared(delta)), cells = length / rules->cell_size;
    state->stats.query_steps += (uint64_t)cells;
    mw_ray_hit hit;
    for (double done = 0; cells > NUDGE && done < 1 && reach > 0; state->stats.query_steps++) {
        if (!mw_ray_cast(&state->terrain, mw_add(from, mw_scale(delta, done)),
                         mw_scale(delta, 1 - done), &hit))
            break;
        const mw_block_type *block =
            &rules->blocks[mw_terrain_get(&state->terrain, hit.cell[0], hit.cell[1], hit.cell[2])];
        double enter, leave;
        cross_block(&ray, hit.cell, block, rules->cell_size, &enter, &leave);
        double thickness = mw_max(leave - mw_max(enter, done), 0) * length;
        reach -= thickness * rules->hearing.wall * (1 - block->leak);
        // A line that runs along a face may never be found to leave the block.
        done = leave > done ? leave + NUDGE / cells : done + 1 / cells;
    }
    return reach;
}

mw_status mw_noise_make(mw_state *state, const mw_noise *noise)
{
    mw_state_report(state, (mw_event){MW_EVENT_NOISE, noise->source, 0, noise->name, noise->radius,
                                      noise->point});
    mw_query_box(state, mw_box_grow((mw_box){noise->point, noise->point}, noise->radius),
                 &(mw_filter){.teams = UINT64_MAX});
    mw_effect effect = {.type = MW_EFFECT_NOISE,
                        .other = noise->source,
                        .name = noise->name,
                        .point = noise->point};
    mw_status status = MW_OK;
    for (size_t i = 0; i < state->found.count && status == MW_OK; i++) {
        const mw_body *mob = mw_entities_find(&state->entities, state->found.items[i].value);
        if (!mob->kind->hooks[MW_ON_NOISE] || mob->handle == noise->source)
            continue;
        double reach = noise->radius - sqrt(mw_distance_squared(mob->position, noise->point));
        if (reach > 0 && (reach = muffle(state, noise->point, mw_body_eyes(mob), reach)) > 0) {
            effect.entity = mob->handle;
            effect.amount = reach / noise->radius;
            status = mw_state_queue(state, effect);
        }
    }
    return status;
}
