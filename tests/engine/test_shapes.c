// Properties of bodies and rays among random shapes, checked against plain geometry.
#include "physics/collide.h"
#include "physics/ray.h"
#include "sim/world.h"

#include "fixture.h"

enum { ROOM = 6, TYPES = 24, SEEDS = 24 };

static const double DEPTH = 1e-4; // A body that is this far inside a part is inside it.

static mw_random dice;
static double cell_size;
static int corner; // The x and z of the room's first cell.

static int roll(int sides)
{
    return (int)mw_random_between(&dice, 0, sides - 1);
}

// Round numbers are as likely as others, since it is they that make faces meet exactly.
static double pick(double low, double high)
{
    return low + (high - low) * (roll(2) ? roll(9) / 8.0 : mw_random_unit(&dice));
}

static void begin(int seed)
{
    dice = mw_random_stream(seed, 0);
    cell_size = (double[]){1, 32, 24}[seed % 3];
    corner = (int[]){0, -3, 29, 200000}[seed % 4];
    load("scene.setup = nil; scene.rules = mw.rules('rules.voxel', { cell_size = %g })", cell_size);
}

static const char *define(mw_block_shape shape)
{
    const char *name = text("shape %d", world->state.rules.block_count);
    ck_assert_int_eq(mw_world_define_block(world, name, &shape, NULL), MW_OK);
    return mw_world_find_block(world, name)->name;
}

static const char *define_part(mw_block_part part, bool one_way)
{
    return define((mw_block_shape){&part, 1, .solid = true, .opaque = true, .one_way = one_way});
}

static void fill(mw_cell_box box, const char *block)
{
    for (int axis = 0; axis < 3; axis += 2) {
        box.min[axis] += corner;
        box.max[axis] += corner;
    }
    ck_assert_int_eq(mw_world_fill(world, &box, block), MW_OK);
}

static mw_block_part random_part(void)
{
    if (roll(3) == 0)
        return mw_block_ramp((mw_side)roll(4), pick(-1, 1), pick(0.25, 2.25), roll(4) == 0);
    mw_block_part part = {0};
    for (int axis = 0; axis < 3; axis++) {
        part.min[axis] = pick(0, 0.75);
        part.max[axis] = pick(part.min[axis] + 1.0 / 64, axis == 1 && roll(4) == 0 ? 2 : 1);
        part.max[axis] = mw_min(part.max[axis], axis == 1 ? 2 : 1);
    }
    if (roll(6) == 0) { // A cut at any angle, through the middle.
        for (int axis = 0; axis < 3; axis++) {
            part.normal[axis] = pick(-1, 1);
            part.offset += part.normal[axis] * (part.min[axis] + part.max[axis]) / 2;
        }
    }
    return part;
}

static void furnish_room(void)
{
    const char *names[TYPES] = {"stone", "ice", "fence", "water"};
    for (int type = 4; type < TYPES; type++) {
        mw_block_part parts[] = {random_part(), random_part(), random_part()};
        names[type] = define((mw_block_shape){parts, 1 + (size_t)roll(3), .solid = roll(8) > 0,
                                              .opaque = roll(4) > 0, .one_way = roll(8) == 0});
    }
    for (int i = 0; i < ROOM * ROOM * ROOM / 3; i++) {
        int x = roll(ROOM), y = roll(ROOM), z = roll(ROOM);
        fill((mw_cell_box){{x, y, z}, {x, y, z}}, names[roll(TYPES)]);
    }
}

// Walls that are a hundredth of a cell thick, and a floor of ramps or a one-way floor.
static void wall_room_in(void)
{
    for (int side = 0; side < 6; side++) {
        int axis = side / 2;
        mw_block_part sheet = {.max = {1, 1, 1}};
        mw_cell_box wall = {{0, 0, 0}, {ROOM - 1, ROOM - 1, ROOM - 1}};
        wall.min[1] = -1;
        wall.min[axis] = wall.max[axis] = side % 2 ? ROOM : -1;
        *(side % 2 ? &sheet.max[axis] : &sheet.min[axis]) = side % 2 ? 0.01 : 0.99;
        if (side == 2 && roll(2))
            sheet = mw_block_ramp((mw_side)roll(4), pick(0.01, 1), pick(0.01, 1), false);
        fill(wall, define_part(sheet, side == 2 && sheet.min[1] > 0));
    }
}

static bool is_inside_part(const mw_block_part *part, const double min[3], const double max[3])
{
    double deepest = 0;
    for (int axis = 0; axis < 3; axis++) {
        double low = fmax(min[axis], part->min[axis]), high = fmin(max[axis], part->max[axis]);
        if (low >= high)
            return false;
        deepest += fmin(part->normal[axis] * low, part->normal[axis] * high);
    }
    return deepest <= part->offset;
}

static bool is_inside_solid(const mw_mover *body, double depth)
{
    mw_vec3 at = mw_scale(body->position, 1 / cell_size);
    double reach = body->half_width / cell_size - depth, height = body->height / cell_size - depth;
    for (int y = mw_floor(at.y) - 1; y <= at.y + height; y++) {
        for (int z = mw_floor(at.z - reach); z <= at.z + reach; z++) {
            for (int x = mw_floor(at.x - reach); x <= at.x + reach; x++) {
                const mw_block_view *block = mw_world_block(world, x, y, z);
                double min[] = {at.x - x - reach, at.y - y + depth, at.z - z - reach};
                double max[] = {at.x - x + reach, at.y - y + height, at.z - z + reach};
                bool counts = block && block->shape.solid && !block->shape.one_way;
                for (size_t i = 0; counts && i < block->shape.part_count; i++)
                    if (is_inside_part(&block->shape.parts[i], min, max))
                        return true;
            }
        }
    }
    return false;
}

static mw_vec3 in_units(double x, double y, double z)
{
    return mw_scale((mw_vec3){corner + x, y, corner + z}, cell_size);
}

static mw_mover place_body(void)
{
    for (;;) {
        mw_mover body = {.half_width = pick(0.05, 0.55) * cell_size};
        body.height = pick(0.1, 1.7) * cell_size;
        body.step_height = roll(2) * pick(0, 1) * cell_size;
        double x = pick(1, ROOM - 1), y = pick(0, ROOM - 2);
        body.position = in_units(x, y, pick(1, ROOM - 1));
        if (!is_inside_solid(&body, 0))
            return body;
    }
}

static mw_vec3 random_move(void)
{
    double speed = (double[]){1e-6, 0.25, 0.25, 1, 4, MW_MAX_SPEED_CELLS}[roll(6)] * cell_size;
    mw_vec3 move = {pick(-speed, speed), 0, 0};
    move.y = roll(2) ? -0.08 * cell_size : pick(-speed, speed);
    move.z = pick(-speed, speed);
    return move;
}

static void shake(mw_mover body, int seed)
{
    mw_box room = {in_units(0, -1, 0), in_units(ROOM, ROOM, ROOM)};
    for (int i = 0; i < 150; i++) {
        mw_vec3 move = random_move(), from = body.position;
        mw_mover twin = body;
        twin.plain = true;
        unsigned cut = mw_collide(&world->state.terrain, &body, move);
        bool agree = mw_collide(&world->state.terrain, &twin, move) == cut &&
                     twin.on_ground == body.on_ground &&
                     mw_distance_squared(twin.position, body.position) == 0;
        const char *fault = is_inside_solid(&body, DEPTH) ? "is inside a solid"
                            : !mw_box_overlaps(room, (mw_box){body.position, body.position})
                                ? "has left the room"
                            : !agree ? "moves differently with no shortcuts"
                                     : NULL;
        if (fault)
            ck_abort_msg("seed %d: a body %s after (%a, %a, %a) from (%a, %a, %a)", seed, fault,
                         move.x, move.y, move.z, from.x, from.y, from.z);
    }
}

TEST(no_body_enters_a_solid_or_passes_through_one_at_any_speed)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        begin(seed);
        furnish_room();
        wall_room_in();
        for (int i = 0; i < 20; i++)
            shake(place_body(), seed);
    }
}

enum { HILLS = 40 };

// Hills of ramps along x or z, which run through the heights at the cells' edges.
static void raise_hills(const double heights[HILLS + 1], bool along_x)
{
    for (int i = 0; i < HILLS; i++) {
        double from = heights[i], to = heights[i + 1];
        for (int y = mw_floor(fmin(from, to)) - 1; y < fmax(from, to); y++) {
            mw_block_part ramp =
                mw_block_ramp(along_x ? MW_PLUS_X : MW_PLUS_Z, from - y, to - y, false);
            fill(along_x ? (mw_cell_box){{i, y, -60}, {i, y, 60}}
                         : (mw_cell_box){{-60, y, i}, {60, y, i}},
                 define_part(ramp, false));
        }
    }
}

static double highest_between(const double heights[HILLS + 1], double low, double high)
{
    double highest = -INFINITY;
    for (int i = mw_floor(low); i <= high; i++)
        for (int end = 0; end < 2; end++)
            highest = fmax(highest, heights[i] + (heights[i + 1] - heights[i]) *
                                                     (mw_clamp(i + end, low, high) - i));
    return highest;
}

TEST(a_body_follows_hills_of_ramps_on_the_ground_and_at_full_speed)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        begin(seed);
        double heights[HILLS + 1] = {0}, half_width = pick(0.125, 0.625), place = HILLS / 2.0;
        for (int i = 1; i <= HILLS; i++)
            heights[i] = heights[i - 1] + (roll(4) ? pick(-2, 2) : 0);
        bool along_x = roll(2);
        raise_hills(heights, along_x);
        mw_mover body = {along_x ? in_units(place, 99, 0) : in_units(0, 99, place),
                         half_width * cell_size, .height = 1.5 * cell_size};
        mw_collide(&world->state.terrain, &body, (mw_vec3){0, -200 * cell_size, 0});
        for (int i = 0; i < 400; i++) {
            double speed = (double[]){0.125, 0.5, 12}[roll(3)];
            double ahead = mw_clamp(place + pick(-speed, speed), 1, HILLS - 1) - place;
            double aside = pick(-0.125, 0.125);
            mw_vec3 move = {along_x ? ahead : aside, -0.02, along_x ? aside : ahead};
            unsigned cut = mw_collide(&world->state.terrain, &body, mw_scale(move, cell_size));
            place += ahead;
            double ground = highest_between(heights, place - half_width, place + half_width);
            if (cut != MW_AXIS_Y || !body.on_ground ||
                fabs(body.position.y / cell_size - ground) > DEPTH)
                ck_abort_msg("seed %d, move %d by %g to %g: cut %u, at %g and not %g", seed, i,
                             ahead, place, cut, body.position.y / cell_size, ground);
        }
    }
}

typedef struct crossing {
    double share;
    mw_vec3 normal;
} crossing;

// Clips a segment by each of a part's seven planes in turn. The share is 1 if none of it is left.
static crossing cross_part(const mw_block_part *part, mw_vec3 from, mw_vec3 delta)
{
    const mw_vec3 normals[] = {{1, 0, 0},
                               {0, 1, 0},
                               {0, 0, 1},
                               {-1, 0, 0},
                               {0, -1, 0},
                               {0, 0, -1},
                               {part->normal[0], part->normal[1], part->normal[2]}};
    crossing enter = {0}, none = {.share = 1};
    double leave = 1;
    for (int i = 0; i < 7; i++) {
        double offset = i < 3 ? part->max[i] : i < 6 ? -part->min[i - 3] : part->offset;
        double outside = mw_dot(normals[i], from) - offset, rate = mw_dot(normals[i], delta);
        if (rate == 0 && outside > 0)
            return none;
        if (rate > 0)
            leave = fmin(leave, -outside / rate);
        if (rate < 0 && -outside / rate > enter.share)
            enter = (crossing){-outside / rate, mw_normalize(normals[i])};
    }
    return enter.share < leave ? enter : none;
}

// Tries every part in the room.
static crossing cross_room(mw_vec3 from, mw_vec3 delta, bool is_sight)
{
    crossing first = {.share = 1};
    for (int i = 0; i < ROOM * ROOM * ROOM; i++) {
        int x = i % ROOM, y = i / ROOM % ROOM, z = i / ROOM / ROOM;
        const mw_block_view *block = mw_world_block(world, corner + x, y, corner + z);
        if (!block || !(is_sight ? block->shape.opaque : block->shape.solid))
            continue;
        for (size_t part = 0; part < block->shape.part_count; part++) {
            crossing met =
                cross_part(&block->shape.parts[part], mw_subtract(from, (mw_vec3){x, y, z}), delta);
            if (met.share < first.share && (is_sight || !block->shape.one_way || met.normal.y > 0))
                first = met;
        }
    }
    return first;
}

static mw_vec3 random_point(double margin)
{
    double numbers[3];
    for (int axis = 0; axis < 3; axis++)
        numbers[axis] = mw_random_unit(&dice) * (ROOM + 2 * margin) - margin;
    return (mw_vec3){numbers[0], numbers[1], numbers[2]};
}

TEST(rays_and_sight_agree_with_a_search_of_every_part)
{
    int hits = 0, misses = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        begin(seed);
        furnish_room();
        world->state.rules.look.sight_range = INFINITY;
        for (int i = 0; i < 300; i++) {
            mw_vec3 from = random_point(roll(2) * 20), to = random_point(1);
            to.y = roll(8) ? to.y : from.y;
            to.z = roll(8) ? to.z : from.z;
            mw_vec3 delta = mw_subtract(to, from), start = in_units(from.x, from.y, from.z);
            crossing wanted = cross_room(from, delta, false);
            mw_ray_hit hit = {.share = 1};
            *(mw_ray_cast(&world->state.terrain, start, mw_scale(delta, cell_size), &hit)
                  ? &hits
                  : &misses) += 1;
            bool sees = mw_ray_is_clear(&world->state, start, in_units(to.x, to.y, to.z));
            if (fabs(hit.share - wanted.share) > 1e-7 ||
                mw_distance_squared(hit.normal, wanted.normal) > 1e-9 ||
                sees != (cross_room(from, delta, true).share == 1))
                ck_abort_msg("seed %d, ray %d: met at %g and not %g", seed, i, hit.share,
                             wanted.share);
        }
    }
    ck_assert_int_gt(hits, 1000);
    ck_assert_int_gt(misses, 1000);
}
