#include <math.h>
#include <stdlib.h>

#include "maps.h"

/// Tile 9 has these collision shapes.
#define SHAPED(shapes)                                                                \
    "<tileset firstgid='9'><tile id='0'><image source='a.png' width='8' height='8'/>" \
    "<objectgroup>" shapes "</objectgroup></tile></tileset>"
#define RECTANGLE(x, y, width, height) \
    "<object x='" #x "' y='" #y "' width='" #width "' height='" #height "'/>"
#define POLYGON(points) "<object><polygon points='" points "'/></object>"
#define WALLS(objects) "<objectgroup name='W'>" SOLID objects "</objectgroup>"
#define FLAG(name) PROPERTY(name, "bool", "true")

static void load_map(const char *map, const char *options)
{
    write_file("m.tmx", map);
    load("scene.setup = function(world) world:load_map('m.tmx', { solid = 'stone', %s }) end",
         options);
}

// Whether the world is solid at a point of the map, in pixels.
static bool is_wall(bool floor_plan, double x, double y)
{
    double at[] = {x / 8, floor_plan ? 1.5 : 1 - y / 8, floor_plan ? y / 8 : 0.5};
    const mw_block_view *block =
        mw_world_block(world, (int)floor(at[0]), (int)floor(at[1]), (int)floor(at[2]));
    for (size_t i = 0; block && block->shape.solid && i < block->shape.part_count; i++) {
        const mw_block_part *part = &block->shape.parts[i];
        bool inside = true;
        double along = 0;
        for (int axis = 0; axis < 3; axis++) {
            double local = at[axis] - floor(at[axis]);
            inside &= local >= part->min[axis] && local <= part->max[axis];
            along += local * part->normal[axis];
        }
        if (inside && along <= part->offset)
            return true;
    }
    return false;
}

// The first two cells, at one sample for each 2 by 2 pixels.
static const char *picture(bool floor_plan)
{
    static char rows[4 * 9];
    for (int i = 0; i < 4 * 9 - 1; i++) {
        int column = i % 9, row = i / 9;
        rows[i] = (char)(column == 8                                            ? ' '
                         : is_wall(floor_plan, 2 * column + 0.9, 2 * row + 0.8) ? '#'
                                                                                : '.');
    }
    return rows;
}

#define ELL SHAPED(RECTANGLE(0, 0, 2, 4) RECTANGLE(0, 0, 6, 2))

static const struct {
    const char *map, *picture;
} SHAPES[] = {
    {MAP(ELL LAYER("9,2147483657,0")), "###..### #......# ........ ........"},
    {MAP(ELL LAYER("1073741833,536870921,0")), "....##.. ....#... #...#... ###....."},
    {MAP(ELL LAYER("2684354569,1610612745,0")), "..##.... ...##... ...##... ....##.."},
    {MAP(SHAPED(POLYGON("0,8 8,0 8,8")) LAYER("9,2147483657,0")),
     "........ ...##... ..####.. .######."},
    {MAP(WALLS(POLYGON("0,8 16,0 16,8"))), ".......# .....### ...##### .#######"},
    {MAP(WALLS(RECTANGLE(2, 2, 10, 4))), "........ .#####.. .#####.. ........"},
    {MAP(WALLS("<object x='4' width='6' height='2' rotation='90'/>")),
     ".#...... .#...... .#...... ........"},
    {MAP(WALLS("<object width='8' height='8'><ellipse/></object>")),
     ".##..... ####.... ####.... ####...."},
    {MAP(WALLS("<object><polyline points='0,2 8,2 8,8'/></object>")),
     "........ #####... ....#... ....#..."},
    {MAP(ELL "<objectgroup><object gid='2147483657' y='8' width='16' height='8'/></objectgroup>"),
     "..###### ......## ........ ........"},
    {MAP(LAYER_WITH("offsetx='4' offsety='2'", CSV("1,0,0"))),
     "........ ..####.. ..####.. ..####.."},
};

TEST_EACH(a_wall_has_the_shape_that_was_drawn_in_either_view, 2 * COUNT(SHAPES))
{
    load_map(SHAPES[_i / 2].map, _i % 2 ? "view = 'top'" : "view = 'side'");
    const char *wanted = SHAPES[_i / 2].picture;
    ck_assert_str_eq(picture(_i % 2), wanted);
    ck_assert_str_eq(take_warnings(), "");
}

static int random_below(uint32_t *seed, int limit)
{
    *seed = *seed * 1664525 + 1013904223;
    return (int)(*seed >> 16) % limit;
}

// How far a point lies inside a side of a triangle that runs clockwise.
static double depth(const int *a, const int *b, double x, double y)
{
    return ((b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0])) /
           hypot(b[0] - a[0], b[1] - a[1]);
}

TEST_EACH(any_triangle_is_held_to_within_an_eighth_of_a_cell, 24)
{
    uint32_t seed = (uint32_t)_i + 1;
    int at[3][2];
    do {
        for (int i = 0; i < 6; i++)
            at[i / 2][i % 2] = random_below(&seed, 40) - 16;
    } while (!(depth(at[0], at[1], at[2][0], at[2][1]) > 2));
    load_map(text(MAP(WALLS(POLYGON("%d,%d %d,%d %d,%d"))), at[0][0], at[0][1], at[1][0], at[1][1],
                  at[2][0], at[2][1]),
             _i % 2 ? "view = 'top'" : "view = 'side'");
    for (int i = 0; i < 2000; i++) {
        double x = random_below(&seed, 4400) / 100.0 - 18.003,
               y = random_below(&seed, 4400) / 100.0 - 18.007;
        double inside = fmin(depth(at[0], at[1], x, y),
                             fmin(depth(at[1], at[2], x, y), depth(at[2], at[0], x, y)));
        if (inside > 1e-6 || inside < -1)
            ck_assert_msg(is_wall(_i % 2, x, y) == (inside > 0), "at %g, %g, %g inside", x, y,
                          inside);
    }
}

static const struct {
    const char *map, *options, *row;
} CHOICES[] = {
    {MAP(SHAPED(RECTANGLE(0.2, -0.3, 7.7, 8.1)) LAYER("9,3,0")), "", "stone air air"},
    {MAP(WALLS(RECTANGLE(0, 0, 12, 8) RECTANGLE(12, 0, 4, 8))), "", "stone stone air"},
    {MAP(LAYER("3,2,0")), "walls = { 'L' }", "stone ice air"},
    {MAP(LAYER("3,2,0")), "walls = { L = 'sand' }", "sand ice air"},
    {MAP(LAYER("1,2,0")), "walls = { L = false }", "air air air"},
    {MAP("<group name='G'>" LAYER("0,3,0") "</group>"), "walls = 'G'", "air stone air"},
    {MAP(SHAPED(RECTANGLE(0, 0, 8, 8)) LAYER("9,1,0")), "walls = {}", "air stone air"},
    {MAP(OBJECT("type='collision' width='8' height='8'", "")), "walls = { 'collision' }",
     "stone air air"},
    {MAP("<tileset firstgid='9'><tile id='0'>" FLAG("collides") "</tile></tileset>" LAYER("3,9,0")),
     "walls = { 'collides' }", "air stone air"},
    {MAP(WALLS("<object type='dummy' width='8' height='8'/>" RECTANGLE(8, 0, 8, 8))), "",
     "air stone air"},
    {MAP(LAYER("1,0,0")
             OBJECT("x='3' y='2' width='14' height='5'", PROPERTY("block", "string", "water"))),
     "", "stone water air"},
    {MAP(SHAPED(RECTANGLE(0, 0, 8, 8)) LAYER_WITH("parallaxx='2'", CSV("9,0,0"))), "",
     "air air air"},
};

TEST_EACH(the_map_and_the_scene_say_what_is_a_wall, COUNT(CHOICES))
{
    load_map(CHOICES[_i].map, text("view = 'side', %s", CHOICES[_i].options));
    expect(ROW, CHOICES[_i].row);
}

TEST(ledges_and_ladders_need_no_block_of_their_own)
{
    load_map(MAP(SHAPED("<object width='8' height='2'>" FLAG("one_way") "</object>") LAYER("9,0,0")
                     OBJECT("type='rope' x='11' width='2' height='8'", "")),
             "view = 'side', walls = { 'L', rope = 'climbable' }");
    const mw_block_view *ledge = mw_world_block(world, 0, 0, 0),
                        *ladder = mw_world_block(world, 1, 0, 0);
    ck_assert(ledge->shape.one_way && ledge->shape.solid && !ledge->shape.opaque);
    ck_assert_double_eq(ledge->shape.parts[0].min[1], 0.75);
    ck_assert(ladder->shape.climbable && !ladder->shape.solid);
    ck_assert_str_eq(ladder->base, "stone");
}

#define LADDER OBJECT("width='8' height='8'", FLAG("climbable"))
#define LEDGE OBJECT("y='2' width='16' height='2'", FLAG("one_way"))

TEST_EACH(a_ladder_through_a_ledge_keeps_both, 2)
{
    load_map(_i ? MAP(LADDER LEDGE) : MAP(LEDGE LADDER), "view = 'side'");
    const mw_block_shape *both = &mw_world_block(world, 0, 0, 0)->shape;
    ck_assert(both->climbable && both->one_way && !mw_world_block(world, 1, 0, 0)->shape.climbable);
    ck_assert_str_eq(picture(false), "........ ######## ........ ........");
}

TEST(a_mob_walks_over_a_hill_that_was_drawn_by_hand)
{
    write_file("m.tmx", MAP(WALLS(POLYGON("0,8 37,-9 50,-9 83,1 101,8 101,16 -24,16 -24,8"))));
    load("mob('walker', { size = { 0.6, 1 }, attributes = { step_height = 0.1 }, on_tick = "
         "function(m) "
         "  local _, y = m:position(); local seen = m:memory(); m:walk(1, 0)"
         "  seen.top, seen.fell = math.max(seen.top or 0, y), seen.fell or (seen.top or 0) > 0 and "
         "not m:on_ground() end })"
         "scene.setup = function(world) world:fill(-9, -1, -9, 40, -1, 9, 'stone'); " LOAD_SIDE
         " end");
    run("w = spawn('walker', -1, 0, 0.5)");
    step(60);
    expect("w:position() > 13, w:memory().fell", "true false");
    expect_near("w:memory().top", 17.0 / 8, 1e-6);
}

// The wall's slanted side, the way that the mob walks, and where that takes it along the wall.
static const struct {
    const char *map, *walk, *is_past;
} SLANTS[] = {
    {MAP(WALLS(POLYGON("0,160 160,0 160,160"))), "1, 0", "x > 10 and z < 10"},
    {MAP(WALLS(POLYGON("0,160 160,0 160,160"))), "0, 1", "x < 3 and z > 16"},
    {MAP(WALLS(POLYGON("0,160 160,0 160,160"))), "1, 0.3", "x > 9 and z < 11"},
    {MAP(WALLS(POLYGON("0,160 160,0 160,160"))), "1, 1", "math.abs(z - x - 7) < 0.5"},
    {MAP(WALLS(POLYGON("0,133 160,70 160,133"))), "1, 0", "x > 15 and z < 11"},
    {MAP(WALLS(POLYGON("0,0 0,40 160,200 160,0"))), "0, -1", "x < 3 and z < 9"},
};

TEST_EACH(a_body_slides_along_a_slanted_wall, COUNT(SLANTS))
{
    write_file("m.tmx", SLANTS[_i].map);
    load("scene.rules = mw.rules('rules.voxel', { movement = { gravity = 0, direct = true } });"
         "mob('walker', { on_tick = function(m) assert(m:is_safe_at(m)); m:walk(%s) end })"
         "scene.setup = function(world) world:load_map('m.tmx', { solid = 'stone', view = 'top' }) "
         "end",
         SLANTS[_i].walk);
    run("w = spawn('walker', 5, 0, 12)");
    step(60);
    run("x, _, z = w:position(); assert(%s, x .. ' ' .. z)", SLANTS[_i].is_past);
}

TEST(a_door_takes_the_place_of_the_wall_that_it_is_drawn_on)
{
    write_file("m.tmx",
               MAP(LAYER("1,1,1") OBJECT("type='Door' x='8' y='3' width='8' height='2'", "")));
    load("scene.rules = mw.rules('rules.voxel', { blocks = { gate = { opens_to = 'air' } } }) "
         "scene.setup = function(world) world:load_map('m.tmx', { solid = 'stone', walls = { Door "
         "= 'gate' } }) end");
    expect(ROW ", (world:block(1, 1, 0))", "stone gate stone gate");
}

static const struct {
    const char *map, *options, *warning;
} DOUBTS[] = {
    {MAP(LAYER("3,3,3") "<objectgroup name='Things'/>"), "", "m.tmx: the map has no walls"},
    {MAP(LAYER("3,3,3") "<objectgroup name='Things'/>"), "", "\"L\" (tiles), \"Things\" (objects)"},
    {MAP(LAYER("1,0,0") "<objectgroup name='Walls'/>"), "walls = { 'Wals' }",
     "did you mean \"Walls\"?"},
    {MAP(WALLS("<object id='4'><point/></object>")), "",
     "m.tmx:2: objectgroup \"W\": object 4: this point has no area"},
    {MAP(LAYER_WITH("", PROPERTY("solid", "string", "yes") CSV("1,0,0"))), "",
     "layer \"L\": property \"solid\": expected true or false"},
    {MAP(WALLS(RECTANGLE(0, 0, 4, 8) "<object id='5' x='4' width='4' height='1'>" FLAG(
         "one_way") "</object>")),
     "", "object 5: a cell cannot hold both a wall and a one-way floor"},
};

TEST_EACH(what_may_not_be_as_meant_is_named_once, COUNT(DOUBTS))
{
    load_map(DOUBTS[_i].map, DOUBTS[_i].options);
    expect_warning(DOUBTS[_i].warning);
    ck_load(mw_world_reload(world));
    ck_assert_str_eq(take_warnings(), "");
}

#define SLOPE(height) \
    MAP("<objectgroup name='W'>" POLYGON("0,8 16," #height " 16,8") "</objectgroup>")

TEST(shapes_and_choices_outlast_a_restore_and_follow_an_edit)
{
    load_map(SLOPE(0), "view = 'side', walls = { W = 'ice' }");
    uint64_t hash = mw_world_hash(world);
    mw_bytes saved;
    ck_load(mw_world_snapshot(world, &saved));
    void *copy = malloc(saved.size);
    ck_assert_ptr_nonnull(copy);
    saved.data = memcpy(copy, saved.data, saved.size);
    mw_world_destroy(world);
    ck_load(mw_world_create(&world_def, &world));
    ck_load(mw_world_restore(world, saved));
    free(copy);
    ck_assert_uint_eq(mw_world_hash(world), hash);
    ck_assert_str_eq(mw_world_block(world, 0, 0, 0)->base, "ice");
    ck_assert_str_eq(picture(false), ".......# .....### ...##### .#######");
    write_file("m.tmx", SLOPE(4));
    ck_load(mw_world_reload(world));
    ck_assert_str_eq(picture(false), "........ ........ ......## ..######");
}
