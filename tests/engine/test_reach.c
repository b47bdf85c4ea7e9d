// Among random blocks of every shape, and for every kind of body: the planner agrees with a plain
// flood fill about what can be reached, and each path is walked to its end unharmed.
// REACH_SEEDS="FIRST LAST" in the environment tries other seeds.
#include "nav/locate.h"
#include "nav/plan.h"
#include "nav/route.h"
#include "sim/world.h"

#include "fixture.h"
#include "nav/reach.h"

#include <stdlib.h>

enum {
    LOW = -10, ///< The terrain lies across the corners of several clusters.
    SIDE = 30,
    BOTTOM = -4,
    TOP = 11,
    PER_COLUMN = 3 * (TOP - BOTTOM + 1),
    SEEDS = 4,
    TRIPS = 5,
    OTHER_STARTS = 2,
    QUESTIONS = 20,
    MOST_TICKS = 12000,
};

// Terraces with stairs, ramps and ladders up them, walls with doors, upper floors, and a lake.
static const char town[] =
    "local function roll(...) return world:random(...) end "
    "local function pick(list) return list[roll(1, #list)] end "
    "local function turned(name) return name .. pick { '', ':90', ':180', ':270' } end "
    "local plots = {}; for i = 0, 48 do plots[i] = pick { 0, 0, 1, 1, 2, 2, 3, 5 } end "
    "local function top(x, z) return plots[(x + 15) // 5 % 7 * 7 + (z + 15) // 5 % 7] end "
    "local sides = { [''] = { 0, 1 }, [':90'] = { -1, 0 }, [':180'] = { 0, -1 }, [':270'] = { 1, 0 "
    "} }"
    "for x = -10, 19 do for z = -10, 19 do"
    "  local y, luck, turn = top(x, z), roll(1, 100), turned ''"
    "  world:fill(x, -4, z, x, y - 1, z, 'stone')"
    "  local dx, dz = table.unpack(sides[turn])"
    "  if top(x + dx, z + dz) == y + 1 and luck <= 80 then"
    "    world:set_block(x, y, z, pick { 'stairs', 'ramp' } .. turn)"
    "  elseif top(x - dx, z - dz) > y + 1 and luck <= 40 then"
    "    world:fill(x, y, z, x, top(x - dx, z - dz) - 1, z, 'ladder' .. turn)"
    "  elseif luck <= 4 then world:set_block(x, y - 1, z, pick { 'water', 'lava', 'ice' })"
    "  elseif luck <= 9 then"
    "    world:set_block(x, y, z, pick { 'slab', 'fence', 'embers', 'post', 'bush', 'glass' })"
    "  elseif luck <= 13 then"
    "    world:set_block(x, y, z, turned(pick { 'window', 'door', 'open_door', 'stairs', 'ramp' }))"
    "  elseif luck <= 15 then world:set_block(x, y + roll(1, 3), z, pick { 'leaves', 'shelf' })"
    "  elseif luck == 16 then world:fill(x, y, z, x, y + roll(1, 4), z, 'rope') end "
    "end end "
    "for _ = 1, 6 do local x, z = roll(-10, 16), roll(-10, 16); local y = top(x, z) + roll(0, 3)"
    "  world:fill(x, y, z, x + 3, y, z + 3, 'ledge') end "
    "local wall = roll(-2, 12); world:fill(wall, 0, -10, wall, 11, 19, 'stone')"
    "for _ = 1, 4 do local z = roll(-10, 17); local y = top(wall, z)"
    "  world:fill(wall, y, z, wall, y + 2, z + roll(0, 1), 'air')"
    "  world:set_block(wall, y, z, pick { 'air', 'door:90', 'door:270', 'gate' }) end "
    "local x, z = wall - 4, roll(-9, 12); world:fill(x, -3, z, x + 8, -1, z + 5, 'water')"
    "world:fill(x, 0, z, wall - 1, 6, z + 5, 'air'); world:fill(wall + 1, 0, z, x + 8, 6, z + 5, "
    "'air')"
    "world:set_bounds(-9.5, -4, -9.5, 19.5, 9, 19.5)";

// A slice of the world, with platforms, ledges, slopes and ladders.
static const char cave[] =
    "local function roll(...) return world:random(...) end "
    "local function pick(list) return list[roll(1, #list)] end "
    "world:fill(-10, -4, 0, 19, -3, 0, 'ground')"
    "for _ = 1, 12 do local x, y = roll(-10, 16), roll(-2, 8); local far = x + roll(0, 3)"
    "  local block = pick { 'ground', 'ledge' }; world:fill(x, y, 0, far, y, 0, block)"
    "  local extra = roll(1, 4)"
    "  if extra == 1 then world:fill(x - 1, -2, 0, x - 1, y, 0, 'ladder') end"
    "  if extra == 2 then world:set_block(x, y + 1, 0, pick { 'slope', 'slope:180' }) end "
    "end "
    "world:set_bounds(-9.5 * 32, -4 * 32, 16, 19.5 * 32, 11 * 32, 16)";

// A plan of rooms, seen from above.
static const char rooms[] =
    "for _ = 1, 26 do local x, z = world:random(-10, 19), world:random(-10, 19)"
    "  local wide = world:random(0, 1); local length = world:random(3, 14)"
    "  world:fill(x, 0, z, x + wide * length, 0, z + (1 - wide) * length, 'stone')"
    "  world:set_block(x + wide * 2, 0, z + (1 - wide) * 2, 'gate') end "
    "world:set_bounds(-9.5, 0, -9.5, 19.5, 0, 19.5)";

#define BLOCKS                                                                                    \
    "blocks = { embers = { height = 0, damage = 1 }, ramp = { ramp = '+z', rotations = true },"   \
    "  post = { boxes = { { 0.375, 0, 0.375, 0.625, 1, 0.625 } } },"                              \
    "  shelf = { boxes = { { 0, 0.5, 0, 1, 1, 1 } } }, rope = { climbable = true, solid = false " \
    "},"                                                                                          \
    "  ledge = { boxes = { { 0, 0.75, 0, 1, 1, 1 } }, one_way = true },"                          \
    "  gate = { opens_to = 'open_gate' }, open_gate = { solid = false } }"
#define VOXEL "'rules.voxel', { " BLOCKS " }"
#define LEAPING "'rules.voxel', { navigation = { max_gap = 3 }, " BLOCKS " }"
#define WEIGHTLESS "'rules.voxel', { movement = { gravity = 0 }, " BLOCKS " }"
#define SIDE_ON "'rules.side', {}"

static const struct {
    const char *rules, *terrain, *body;
} cases[] = {
    {VOXEL, town, "size = { 0.6, 1.95 }, attributes = { speed = 0.23 }"},
    {VOXEL, town, "size = { 0.6, 1.8 }, shuts_doors = true"},
    {VOXEL, town, "size = { 0.4, 0.7 }, opens_doors = true, attributes = { speed = 0.4 }"},
    {VOXEL, town, "size = { 1, 2 }"},
    {VOXEL, town, "size = { 1.4, 2.7 }, attributes = { step_height = 1 }"},
    {VOXEL, town, "size = { 1.4, 0.9 }, climbs = true, attributes = { speed = 0.3 }"},
    {VOXEL, town, "size = { 0.7, 0.6 }, swims = true"},
    {VOXEL, town, "size = { 0.8, 1.2 }, flies = true, opens_doors = true"},
    {LEAPING, town, "attributes = { speed = 0.5, jump_strength = 0.55 }"},
    {SIDE_ON, cave, "size = { 20, 44 }"},
    {SIDE_ON, cave, "size = { 20, 28 }, attributes = { speed = 1.5, jump_strength = 6 }"},
    {SIDE_ON, cave, "size = { 40, 40 }, attributes = { speed = 3 }"},
    {WEIGHTLESS, rooms, "size = { 0.7, 0.9 }, opens_doors = true"},
    {WEIGHTLESS, rooms, "size = { 1.6, 0.9 }"},
};

typedef struct place {
    mw_stance stance;
    bool reached;
} place;

static mw_random dice;
static place places[SIDE * SIDE * PER_COLUMN];
static int firsts[SIDE * SIDE + 1], place_count;

static int roll(int sides)
{
    return (int)mw_random_between(&dice, 0, sides - 1);
}

static void list_places(const mw_gait *gait)
{
    int own_z = mw_spot_near(gait, gait->at).z;
    place_count = 0;
    for (int column = 0; column < SIDE * SIDE; column++) {
        mw_stance stances[MW_MAX_STANCES];
        int x = LOW + column % SIDE, z = LOW + column / SIDE;
        int count = gait->locked_axes & MW_AXIS_Z && z != own_z
                        ? 0
                        : mw_ground_column(gait, x, z, BOTTOM, TOP + 1, stances);
        firsts[column] = place_count;
        for (int i = 0; i < count; i++)
            places[place_count++] = (place){stances[i], false};
    }
    firsts[SIDE * SIDE] = place_count;
}

static void flood(const mw_gait *gait, mw_spot start)
{
    static int queue[COUNT(places)];
    int count = 0, margin = 1 + (int)gait->build.gap;
    for (int i = 0; i < place_count; i++)
        if ((places[i].reached = mw_spot_equals(places[i].stance.spot, start)))
            queue[count++] = i;
    ck_assert_int_eq(count, 1);
    while (count > 0) {
        const mw_stance *from = &places[queue[--count]].stance;
        for (int step = 0; step < 2 * (2 * margin + 1); step++) {
            int offset = step / 2 - margin;
            int x = from->spot.x - LOW + (step & 1 ? offset : 0);
            int z = from->spot.z - LOW + (step & 1 ? 0 : offset);
            if (x < 0 || x >= SIDE || z < 0 || z >= SIDE)
                continue;
            for (int i = firsts[z * SIDE + x]; i < firsts[z * SIDE + x + 1]; i++) {
                const mw_stance *to = &places[i].stance;
                if (!places[i].reached &&
                    fabs(to->spot.y - from->spot.y) <= gait->build.reach + MW_SKIN &&
                    mw_way_between(gait, from, to) != MW_WAY_NONE) {
                    places[i].reached = true;
                    queue[count++] = i;
                }
            }
        }
    }
}

static bool is_restful(const mw_stance *stance)
{
    return !isinf(stance->toll) && stance->support != MW_ON_LADDER;
}

// Returns a place that can be reached, or NULL.
static const place *compare_with_flood(const mw_gait *gait, mw_spot start, int seed)
{
    mw_state *state = &world->state;
    mw_search *search = &world->ai.navigator.search;
    const place *chosen = NULL;
    flood(gait, start);
    for (int i = 0; i < QUESTIONS; i++) {
        const place *to = &places[roll(place_count)];
        mw_destination goal = {mw_spot_point(gait, to->stance.spot), 0};
        mw_route_result result = mw_route_find(state, search, gait, start, &goal, INT32_MAX).result;
        ck_assert_msg(result == (to->reached ? MW_ROUTE_FOUND : MW_ROUTE_NONE) &&
                          mw_reach_exists(state, search, gait, start, &goal) == to->reached,
                      "seed %d: the flood says %d of %g %g %g", seed, to->reached, goal.point.x,
                      goal.point.y, goal.point.z);
        chosen = to->reached && is_restful(&to->stance) ? to : chosen;
    }
    return chosen;
}

// Asks from other places first, so that the mob's own questions meet with what those found out.
static const place *choose_trip(const mw_gait *gait, int seed)
{
    mw_stance start;
    list_places(gait);
    for (int i = 0; i < OTHER_STARTS; i++)
        compare_with_flood(gait, places[roll(place_count)].stance.spot, seed);
    return mw_locate_mob(gait, &start) ? compare_with_flood(gait, start.spot, seed) : NULL;
}

static void walk(mw_body *mob, mw_vec3 to, int seed)
{
    mw_state *state = &world->state;
    mw_navigator *navigator = &world->ai.navigator;
    mw_order order = mw_order_default(state, mob, NULL, mw_scale(to, state->rules.cell_size));
    ck_assert_int_eq(mw_journey_start(state, navigator, mob, order, NULL), MW_OK);
    mw_leg leg = {0};
    double health = mob->health;
    for (int tick = 0; mob->flags & MW_TRAVELLING && mob->health == health && tick < MOST_TICKS;
         tick++) {
        leg = mw_journey_of(navigator, mob)->leg.way ? mw_journey_of(navigator, mob)->leg : leg;
        step(1);
    }
    mw_vec3 at = mw_scale(mob->position, state->terrain.cells_per_unit);
    ck_assert_msg(
        mw_journey_status_of(navigator, mob) == MW_JOURNEY_ARRIVED && mob->health == health,
        "seed %d: %s with %g health at %g %g %g, on way %d from %g %g %g to %g %g %g", seed,
        mw_journey_status_names[mw_journey_status_of(navigator, mob)], mob->health, at.x, at.y,
        at.z, leg.way, leg.from.x, leg.from.y, leg.from.z, leg.to.x, leg.to.y, leg.to.z);
}

// Spawns the traveller somewhere that it can stay.
static mw_body *drop_in(void)
{
    mw_state *state = &world->state;
    run("spawn('traveller', 0, 0, world:cell_size() / 2)");
    mw_body *mob = mw_entities_find(&state->entities, view_of(1).entity);
    mw_gait gait = mw_gait_of(state, mob, 1);
    list_places(&gait);
    const mw_stance *stance;
    do
        stance = &places[roll(place_count)].stance;
    while (stance->toll > 0 || stance->support == MW_ON_LADDER || stance->spot.y > 3 ||
           stance->rough);
    mw_motion_place(state, mob,
                    mw_scale(mw_spot_point(&gait, stance->spot), state->rules.cell_size));
    step(2);
    return mob;
}

// Returns how many trips were made.
static int try_seed(int number, int seed)
{
    int trips = 0;
    dice = mw_random_stream((uint64_t)seed, 0);
    load("scene.setup = nil; scene.rules = mw.rules(%s); mob('traveller', { %s })",
         cases[number].rules, cases[number].body);
    run("for _ = 1, %d * 1009 do world:random() end; %s", seed, cases[number].terrain);
    mw_body *mob = drop_in();
    for (int trip = 0; trip < TRIPS; trip++) {
        mw_gait gait = mw_gait_of(&world->state, mob, 1);
        const place *to = choose_trip(&gait, seed);
        if (to)
            walk(mob, mw_spot_point(&gait, to->stance.spot), seed);
        trips += to != NULL;
        // What has been built must follow the blocks.
        mw_spot far = places[roll(place_count)].stance.spot;
        mw_vec3 at = mw_scale(mob->position, world->state.terrain.cells_per_unit);
        if (fabs(far.x - at.x) > 4)
            run("world:fill(%d, %d, %d, %d, %d, %d, 'air')", far.x, (int)far.y, far.z - 1,
                far.x + 1, (int)far.y + 2, far.z + 1);
    }
    return trips;
}

TEST_EACH(the_planner_agrees_with_a_flood_and_its_paths_are_walked, COUNT(cases))
{
    char *wanted = getenv("REACH_SEEDS");
    int first = wanted ? (int)strtol(wanted, &wanted, 10) : 1;
    int last = wanted ? (int)strtol(wanted, NULL, 10) : SEEDS, trips = 0;
    for (int seed = first; seed <= last; seed++)
        trips += try_seed(_i, seed);
    ck_assert_int_ge(trips, (last - first) * TRIPS / 2);
}

static const struct {
    int number, seed;
} rare[] = {
    {2, 2166}, // A fast mob steps off a ladder into a pool, with lava beyond.
    {2, 5096}, // It drops through water that lies on a one-way floor.
    {3, 65},   // A swimmer that fills its cell comes ashore beside lava.
    {3, 313},  // The same body jumps up through a one-way floor, beside a block overhead,
    {3, 385},  // and onto one, from beside a low ceiling.
    {3, 938},  // It sets off aslant from the foot of some stairs.
    {3, 2082}, // It steps down to the brink of the longest drop that it can take.
    {3, 3165}, // It bobs out of a pool, and lines up beside a fire.
    {3, 4163}, // It does so as it swims.
    {4, 207},  // A giant steps onto a ladder, just above a fire,
    {4, 739},  // and jumps onto a ledge with a fire under it.
    {5, 1349}, // A climber brushes the wall over a low opening,
    {5, 1378}, // and meets a ladder with a gap in it.
    {7, 4132}, // A flier comes down to skim a fire,
    {7, 4159}, // and does so at a bend.
    {7, 5024}, // It rises from a slab to clear one.
    {8, 402},  // Beside a fire, a fast mob turns on a ramp,
    {8, 790},  // jumps,
    {8, 922},  // and drops through a floor.
    {8, 5161}, // It arrives by a leap, with one just beyond.
};

TEST_EACH(so_it_does_in_rare_corners, COUNT(rare))
{
    ck_assert_int_gt(try_seed(rare[_i].number, rare[_i].seed), 0);
}
