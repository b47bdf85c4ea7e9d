// On random terrain: whenever a complete path is reported, the mob walks it to the end, unharmed.
#include "fixture.h"

enum { SEEDS = 12, TRIPS = 6, MOST_TICKS = 4000, TICKS_BETWEEN_LOOKS = 50 };

// Rolling steps, strewn with every sort of block, on the ground and above it.
static const char hills[] =
    "local heights = {}"
    "for i = 0, 99 do heights[i] = world:random(0, 2) + (world:random() < 0.1 and 3 or 0) end "
    "for x = 0, 26 do for z = 0, 26 do"
    "  local top = heights[math.floor(x / 3) * 10 + math.floor(z / 3)]"
    "  world:fill(x, -2, z, x, top - 1, z, 'stone')"
    "  local roll = world:random(1, 100)"
    "  local ground = ({ 'water', 'water', 'water', 'lava', 'ice', 'ice' })[roll]"
    "  local above = ({ 'slab', 'slab', 'slab', 'fence', 'fence', 'log', 'log', 'embers' })[roll - "
    "6]"
    "  if ground then world:set_block(x, top - 1, z, ground) end"
    "  if above then world:set_block(x, top, z, above) end"
    "  if roll > 96 then world:set_block(x, top + world:random(1, 3), z, 'leaves') end"
    "  if roll == 50 then world:fill(x, -2, z, x, top, z, 'air') end "
    "end end "
    "local x, z = world:random(0, 20), world:random(0, 20)"
    "world:fill(x, -2, z, x + 5, 0, z + 5, 'water'); world:fill(x, -3, z, x + 5, -3, z + 5, "
    "'stone')";

// Platforms in a slice of the world.
static const char platforms[] = "for _ = 1, 22 do"
                                "  local x, y = world:random(0, 26), world:random(-1, 7)"
                                "  world:fill(x, y - (world:random() < 0.3 and 3 or 0), 0, x + "
                                "world:random(0, 3), y, 0, 'stone') "
                                "end";

// Each mob sets off for random places that it is told it can reach, one after another.
static const char traveller[] =
    "function(mob)"
    "  local world, m, status, reason = mob:world(), mob:memory(), mob:navigation()"
    "  local totals, cell = world:memory(), world:cell_size()"
    "  if status == 'moving' or status == 'searching' then return end"
    "  if m.to then"
    "    local x, y, z = mob:position()"
    "    assert(status == 'arrived' and mob:health() == mob:attribute 'max_health', ('%%s %%s with "
    "%%s health at %%.2f %%.2f %%.2f, '"
    "      .. 'bound for %%s'):format(status, reason, mob:health(), x, y, z, table.concat(m.to, ' "
    "')))"
    "    totals.trips, m.to = totals.trips + 1, nil"
    "  end"
    "  local x, y, z = mob:random_spot(20 * cell)"
    "  if totals.trips < %d and x and mob:can_reach(x, y, z) then"
    "    m.to = { x, y, z }; mob:navigate_to(x, y, z)"
    "  else totals.done = 1 end "
    "end";

// Puts a mob where there is room for it, on plain stone.
static const char drop_in[] =
    "local cell = world:cell_size()"
    "for _ = 1, 999 do"
    "  local x, y, z = world:random(1, 25), world:random(0, 8), %s"
    "  local clear = world:block(x, y - 1, z) == 'stone'"
    "  for dx = -1, 1 do for dy = 0, 2 do for dz = -1, 1 do"
    "    clear = clear and world:block(x + dx, y + dy, z + dz) == 'air'"
    "      and world:block(x + dx, y - 1, z + dz) ~= 'lava' end end end"
    "  if clear then spawn('traveller', (x + 0.5) * cell, y * cell, (z + 0.5) * cell) break end "
    "end";

static void check_paths(const char *rules, const char *body, const char *terrain, const char *depth)
{
    int trips = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        load("scene.setup = function() end;"
             "scene.rules = mw.rules(%s); mob('traveller', { %s, on_tick = %s })",
             rules, body, text(traveller, TRIPS));
        run("for _ = 1, %d * 1009 do world:random() end; trips, done = 0, 0; %s", seed, terrain);
        run(drop_in, depth);
        for (int tick = 0; number("done") == 0; tick += TICKS_BETWEEN_LOOKS) {
            ck_assert_msg(tick < MOST_TICKS, "seed %d: the trips never end", seed);
            for (int i = 0; i < TICKS_BETWEEN_LOOKS; i++)
                ck_assert_msg(mw_world_step(world) == MW_OK, "seed %d: %s", seed,
                              mw_world_error(world));
        }
        trips += (int)number("trips");
    }
    ck_assert_int_ge(trips, SEEDS * TRIPS / 2);
}

static void check_hills(const char *body)
{
    check_paths("'rules.voxel', { blocks = { embers = { height = 0, damage = 1 } } }", body, hills,
                "world:random(1, 25)");
}

static void check_platforms(const char *body)
{
    check_paths("'rules.side', { cell_size = 16, blocks = { stone = {} },"
                "  movement = { gravity = 0.5, vertical_drag = 1 } }",
                body, platforms, "0");
}

TEST(a_walker_walks_every_path)
{
    check_hills("size = { 0.6, 1.95 }, attributes = { speed = 0.23 }");
}

TEST(a_fast_walker_walks_every_path)
{
    check_hills("size = { 0.9, 0.85 }, attributes = { speed = 0.45 }");
}

TEST(a_walker_as_wide_as_a_cell_walks_every_path)
{
    check_hills("size = { 1, 2 }");
}

TEST(a_giant_walks_every_path)
{
    check_hills("size = { 1.4, 2.7 }, attributes = { step_height = 1 }");
}

TEST(a_climber_climbs_every_path)
{
    check_hills("size = { 1.4, 0.9 }, climbs = true, attributes = { speed = 0.3 }");
}

TEST(a_swimmer_swims_every_path)
{
    check_hills("size = { 0.7, 0.6 }, swims = true");
}

TEST(a_flier_flies_every_path)
{
    check_hills("size = { 0.8, 1.2 }, flies = true");
}

TEST(a_leaper_with_inertia_leaps_every_path)
{
    check_paths("'rules.voxel', { lock = { 'z' }, navigation = { max_gap = 4 } }",
                "attributes = { speed = 0.5, jump_strength = 0.6 }", platforms, "0");
}

TEST(a_small_jumper_jumps_every_path)
{
    check_platforms("size = { 12, 24 }, attributes = { speed = 2, jump_strength = 7.5 }");
}

TEST(a_large_jumper_jumps_every_path)
{
    check_platforms("size = { 26, 40 }, attributes = { speed = 1.3, jump_strength = 8 }");
}
