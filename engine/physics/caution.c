#include "physics/caution.h"

#include "physics/contact.h"
#include "physics/ladder.h"
#include "physics/ray.h"

typedef struct block_search {
    const mw_state *state;
    const mw_kind *kind;
    mw_ray feet;
    mw_box body; ///< About its feet.
    bool any;    ///< Some block that is not plain lies near the way.
    bool closed, wet, climbable;
} block_search;

static bool is_on_the_way(const block_search *search, const mw_placed_part *placed)
{
    double size = search->state->rules.cell_size;
    const double *min = placed->part->min, *max = placed->part->max;
    mw_vec3 cell = {placed->cell[0], placed->cell[1], placed->cell[2]};
    mw_vec3 low = mw_scale(mw_add(cell, (mw_vec3){min[0], min[1], min[2]}), size);
    mw_vec3 high = mw_scale(mw_add(cell, (mw_vec3){max[0], max[1], max[2]}), size);
    mw_box reach = {mw_subtract(low, search->body.max), mw_subtract(high, search->body.min)};
    return mw_ray_entry(&search->feet, mw_box_grow(reach, -MW_SKIN * size)) <= 1;
}

static void note_part(void *context, const mw_placed_part *placed)
{
    block_search *search = context;
    const mw_block_view *block = &placed->block->view;
    search->any = true;
    search->closed |= !block->shape.solid && isinf(mw_block_cost(placed->block, search->kind)) &&
                      is_on_the_way(search, placed);
    search->wet |= block->fluid;
    search->climbable |= block->shape.climbable;
}

// What a body of some half width passes through between two points.
static block_search find_blocks(const mw_state *state, const mw_kind *kind, mw_vec3 from,
                                mw_vec3 to, double half_width)
{
    block_search search = {.state = state, .kind = kind};
    // Only the bounds move a body farther than it can fly, and then it passes through nothing.
    double farthest = 2 * MW_MAX_SPEED_CELLS * state->rules.cell_size;
    if (state->terrain.odd_count && mw_distance_squared(from, to) <= farthest * farthest) {
        search.feet = mw_ray_make(from, mw_subtract(to, from));
        search.body = mw_box_standing((mw_vec3){0, 0, 0}, half_width, kind->height);
        mw_box both = {mw_add(mw_lowest(from, to), search.body.min),
                       mw_add(mw_highest(from, to), search.body.max)};
        mw_terrain_each_part(&state->terrain, mw_cells_of_box(&state->terrain, both), note_part,
                             &search);
    }
    return search;
}

// Whether it can move up and down at will.
static bool is_afloat(const mw_body *mob)
{
    return mob->kind->flies || (mob->kind->swims && mob->flags & MW_IN_FLUID);
}

// Whether a mob comes to no harm by a move. It counts on no ground under the outer `rim` of
// its feet.
static bool is_safe(const mw_state *state, const mw_body *mob, mw_vec3 move, double rim)
{
    const mw_rules *rules = &state->rules;
    const mw_kind *kind = mob->kind;
    mw_mover mover = mw_mover_of(state, mob);
    if (!is_afloat(mob))
        move.y = 0;
    mw_lock_axes(&move, kind->locked_axes);
    mw_collide(&state->terrain, &mover, mw_limit(move, MW_MAX_STRIDE_CELLS * rules->cell_size));
    if (state->bounded)
        mover.position = mw_box_clamp(state->bounds, mover.position);
    mw_vec3 from = mob->position, top = mover.position;
    if (move.y == 0)
        from.y = top.y; // A step rises first.
    if (find_blocks(state, kind, from, top, kind->half_width).closed)
        return false;
    if (kind->flies || rules->movement.gravity == 0 || kind->locked_axes & MW_AXIS_Y)
        return true;
    if (mw_ladder_is_held(mob) &&
        find_blocks(state, kind, top, top, kind->half_width - rim).climbable)
        return true;

    mover.half_width -= rim;
    double depth = (rules->navigation.max_drop + 0.01) * rules->cell_size;
    mw_collide(&state->terrain, &mover, (mw_vec3){0, -depth, 0});
    if (state->bounded && mover.position.y <= state->bounds.min.y) {
        mover.position.y = state->bounds.min.y;
        mover.on_ground = true;
    }
    block_search passed = find_blocks(state, kind, mover.position, top, mover.half_width);
    // The rim may pass through a closed block too, unless something holds it up.
    if (rim > 0 && mover.position.y < top.y &&
        find_blocks(state, kind, mover.position, top, kind->half_width).closed &&
        !is_safe(state, mob, move, 0))
        return false;
    double drop = mob->fall_distance + top.y - mover.position.y;
    return !passed.closed &&
           (passed.wet || (mover.on_ground && drop <= mw_safe_drop(rules, kind) + MW_SKIN));
}

bool mw_caution_meets_hazard(const mw_state *state, const mw_kind *kind, mw_vec3 from, mw_vec3 to)
{
    return find_blocks(state, kind, from, to, kind->half_width).closed;
}

bool mw_caution_allows(const mw_state *state, const mw_body *mob, mw_vec3 move)
{
    return is_safe(state, mob, move, 0);
}

static bool can_afford(const mw_state *state, const mw_body *mob, mw_grip grip, mw_vec3 input,
                       double rim)
{
    mw_vec3 move = mw_caution_move(mob, grip, input);
    if (grip.drag > 0 && mob->flags & MW_ON_GROUND && state->terrain.odd_count) {
        // It slides farther if it would coast onto something more slippery.
        mw_vec3 under = mw_add(mob->position, mw_scale(mw_limit(move, state->rules.cell_size),
                                                       mw_caution_coast(grip)));
        under.y = mob->position.y - state->rules.movement.slip_depth - MW_SKIN;
        grip.drag =
            mw_max(grip.drag, state->rules.movement.drag * mw_block_at(state, under)->slipperiness);
    }
    mw_vec3 next = mw_motion_settled(&state->rules, mw_scale(move, grip.drag));
    return is_safe(state, mob, mw_add(move, mw_scale(next, mw_caution_coast(grip))), rim) &&
           (grip.drag == 0 || is_safe(state, mob, move, rim));
}

// Whether a move ends on a block, in the open, with nothing but plain blocks on the way.
static bool is_plain(const mw_state *state, const mw_body *mob, mw_vec3 move)
{
    double size = state->rules.cell_size;
    mw_vec3 end = mw_add(mob->position, mw_limit((mw_vec3){move.x, 0, move.z}, size));
    mw_vec3 cell = mw_scale(end, state->terrain.cells_per_unit);
    int x = mw_floor(cell.x), y = mw_floor(cell.y + MW_SKIN), z = mw_floor(cell.z);
    return fabs(move.x) <= size && fabs(move.z) <= size && !mob->kind->flies &&
           state->rules.blocks[mw_terrain_get(&state->terrain, x, y - 1, z)].plain &&
           mw_terrain_get(&state->terrain, x, y, z) == MW_AIR &&
           !find_blocks(state, mob->kind, mob->position, end, mob->kind->half_width).any;
}

// The input, no stronger than `input`, that does most to stop the mob.
static mw_vec3 brake(const mw_body *mob, mw_grip grip, mw_vec3 input)
{
    mw_vec3 against = {-mob->velocity.x, is_afloat(mob) ? -mob->velocity.y : 0, -mob->velocity.z};
    double needed = sqrt(mw_length_squared(against)), most = sqrt(mw_length_squared(input));
    if (grip.drag == 0 || needed * grip.gain == 0)
        return (mw_vec3){0, 0, 0};
    return mw_scale(against, mw_min(1 / grip.gain, most / needed));
}

// Whether it would come to rest in the open, on a block, in a world with no hazards.
MW_INLINE bool rests_on_a_block(const mw_terrain *terrain, const mw_body *mob, mw_grip grip,
                                mw_vec3 input)
{
    mw_vec3 move = mw_limit(mw_caution_move(mob, grip, input), MW_MAX_COORDINATE);
    mw_vec3 rest = mw_add(mob->position, mw_scale(move, mw_caution_coast(grip)));
    int x = mw_floor(rest.x * terrain->cells_per_unit);
    int z = mw_floor(rest.z * terrain->cells_per_unit);
    int level = mw_floor(mob->position.y * terrain->cells_per_unit + MW_SKIN) + MW_BRICK_DROP;
    const mw_chunk *chunk = mw_terrain_slot(terrain, x >> 5, level >> 3, z >> 5)->chunk;
    if (!chunk || !(level & 7) || terrain->odd_count)
        return false;
    const uint64_t *feet = &chunk->solid[mw_chunk_brick(x, z)][level & 7];
    return (feet[-1] & ~feet[0]) >> ((z & 7) * 8 + (x & 7)) & 1;
}

MW_INLINE bool has_odd_cell(void *context, const mw_cell_layer *layer)
{
    (void)context;
    return layer->odd;
}

// Whether it is a flier with no hazard near. A step, or the bounds, may take it off its line.
MW_INLINE bool flies_in_the_clear(const mw_state *state, const mw_body *mob, mw_grip grip,
                                  mw_vec3 input)
{
    if (!mob->kind->flies || !state->terrain.odd_count)
        return mob->kind->flies;
    double size = state->rules.cell_size;
    mw_vec3 slide =
        mw_scale(mw_caution_move(mob, grip, input), 1 + grip.drag * mw_caution_coast(grip));
    if (mob->flags & MW_ON_GROUND || mw_length_squared(slide) > 4 * size * size ||
        mob->attributes[MW_STEP_HEIGHT] > size)
        return false;
    mw_box near = mw_box_grow(mw_box_swept(mw_body_box(mob), slide), 1.01 * size);
    return !mw_terrain_scan(&state->terrain, mw_cells_of_box(&state->terrain, near), has_odd_cell,
                            NULL);
}

// The input, or the best of some weaker ones.
MW_APART static mw_vec3 weigh_up(const mw_state *state, const mw_body *mob, mw_grip grip,
                                 mw_vec3 input)
{
    // One that is outside the bounds is being pulled in, however far, and has no say in that.
    mw_box here = mw_box_grow((mw_box){mob->position, mob->position}, state->rules.cell_size);
    if (state->bounded && !mw_box_overlaps(here, state->bounds))
        return input;
    if (is_plain(state, mob, mw_scale(mw_caution_move(mob, grip, input), mw_caution_coast(grip))))
        return input;
    // The rim is thin enough that a body still bridges every gap narrower than itself.
    double width = 2 * mob->kind->half_width * state->terrain.cells_per_unit;
    double rim = (width - mw_floor(width - MW_SKIN)) / 4 * state->rules.cell_size;
    if (can_afford(state, mob, grip, input, rim))
        return input;
    mw_vec3 stay = {0, 0, 0};
    if (!is_safe(state, mob, stay, rim)) {
        rim = 0;
        // One that is already in trouble is free to get out of it.
        if (!is_safe(state, mob, stay, rim) || can_afford(state, mob, grip, input, rim))
            return input;
    }
    mw_vec3 along_x = {input.x, 0, 0}, along_z = {0, 0, input.z};
    bool x_first = fabs(input.x) >= fabs(input.z);
    mw_vec3 choices[] = {mw_scale(input, 0.25), mw_scale(input, 0.0625),
                         x_first ? along_x : along_z, x_first ? along_z : along_x};
    for (size_t i = 0; i < MW_COUNT(choices); i++) {
        // One that is afloat goes on rising if it can, which may take it over the hazard.
        mw_vec3 rising = {choices[i].x, input.y, choices[i].z};
        if (input.y > 0 && can_afford(state, mob, grip, rising, rim))
            return rising;
        if (can_afford(state, mob, grip, choices[i], rim))
            return choices[i];
    }
    return brake(mob, grip, input);
}

mw_vec3 mw_caution_examine(const mw_state *state, const mw_body *mob, mw_grip grip, mw_vec3 input)
{
    bool is_harmless = !state->plain && (rests_on_a_block(&state->terrain, mob, grip, input) ||
                                         flies_in_the_clear(state, mob, grip, input));
    return is_harmless ? input : weigh_up(state, mob, grip, input);
}
