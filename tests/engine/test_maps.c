#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "maps.h"

// One room in every form. Tiled wrote these files.
static const char *const FORMS[] = {
    "csv.tmx",  "xml.tmx",    "base64.tmx",   "zlib.tmx",          "gzip.tmx",
    "zstd.tmx", "inline.tmx", "infinite.tmx", "infinite_zstd.tmx", "array.tmj",
    "zlib.tmj", "inline.tmj", "infinite.tmj",
};

#define DEFINITIONS                                                                      \
    "mob('guard', { on_spawn = function(m) m:memory().early = m:memory().rank end })"    \
    "function kit.show(value)"                                                           \
    "  if type(value) ~= 'table' then return tostring(value) end"                        \
    "  local parts = {}"                                                                 \
    "  for k, v in pairs(value) do parts[#parts + 1] = k .. '=' .. kit.show(v) end"      \
    "  return '{' .. table.concat(parts, ',') .. '}' "                                   \
    "end "                                                                               \
    "scene.setup = function(world)"                                                      \
    "  world:memory().map = world:load_map('%s', { view = '%s', solid = 'stone', %s }) " \
    "end"

static void load_room(const char *form, const char *view, const char *options)
{
    scratch_copy(SOURCE_DIR "/tests/formats/maps", "maps");
    load(DEFINITIONS, text("maps/%s", form), view, options);
}

static void load_written(const char *content)
{
    write_file("m.tmx", content);
    load(DEFINITIONS, "m.tmx", "side", "");
}

TEST_EACH(every_form_of_a_map_gives_the_same_world, 2 * COUNT(FORMS))
{
    const char *view = _i % 2 ? "top" : "side",
               *all = "show { map.box, map.objects, map.properties }";
    static char wanted[8192];
    mw_status status;
    load_room(FORMS[0], view, "");
    snprintf(wanted, sizeof wanted, "%s", evaluate(text("return %s", all), &status));
    ck_assert_int_eq(status, MW_OK);
    run("map = nil"); // It holds the file's name.
    uint64_t hash = mw_world_hash(world);
    load_room(FORMS[_i / 2], view, "");
    expect(all, wanted);
    run("map = nil");
    ck_assert_uint_eq(mw_world_hash(world), hash);
}

TEST_EACH(a_tile_is_the_same_and_as_solid_in_all_eight_orientations, 8)
{
    load_room("csv.tmx", "side", "");
    expect(text("world:block(%d, 0, 0)", _i), "stone 1.0");
    mw_map_view map;
    ck_assert(mw_world_map(world, &map));
    uint32_t cell = map.layers[0].cells[4 * 20 + _i];
    ck_assert_uint_eq(cell & MW_CELL_TILE, map.layers[0].cells[0] & MW_CELL_TILE);
    ck_assert_uint_eq(cell >> 29, _i);
}

TEST(a_side_view_stands_on_its_bottom_row)
{
    load_room("csv.tmx", "side", "x = 10, y = -2, z = 3");
    expect("(world:block(10, 2, 3)), (world:block(27, -2, 3)), (world:block(28, -2, 3))",
           "stone ice air");
    expect("(world:block(12, -1, 3)), (world:block(10, -2, 4)), table.unpack(map.box)",
           "air air 10 -2 3.5 30 3 3.5");
}

TEST(a_floor_plan_has_walls_and_a_floor_under_each_tile)
{
    load_room("csv.tmx", "top", "wall_height = 3, floor = 'grass'");
    expect("(world:block(17, 0, 4)), (world:block(17, 2, 4)), (world:block(17, 3, 4))",
           "ice ice air");
    expect("(world:block(2, -1, 3)), (world:block(3, -1, 3)), (world:block(4, -1, 3))",
           "sand grass air");
    expect("map.named.mirror.mob:position()", "4.5 0.0 3.5");
}

TEST(a_flipped_tile_object_is_held_by_its_bottom_left_corner)
{
    load_room("csv.tmx", "side", "");
    run("o = map.named.mirror");
    expect("o.class, o.flipped, table.unpack(o.box)", "guard true 4 1 0.5 5 2 0.5");
    expect("math.floor(o.mob:facing() + 0.5), o.mob:position()", "-1 4.5 1.0 0.5");
}

TEST(a_tilesets_alignment_moves_its_objects)
{
    load_written(MAP("<tileset firstgid='9' objectalignment='top'><tile id='5'><image "
                     "source='a.png' width='16' height='8'/></tile></tileset>" OBJECT(
                         "gid='14' x='8' y='0'", "")));
    expect("table.unpack(map.objects[1].box)", "0 0 0.5 2 1 0.5");
}

TEST(an_object_overrides_its_template_and_that_its_tile)
{
    load_room("csv.tmx", "side", "");
    run("c = map.named.captain.mob");
    expect("c:memory().rank, c:memory().early, c:memory().motto", "3 3 from the tile");
    expect("c:health(), c:attribute 'max_health', map.named.captain.height", "50 50 2");
    run("s = map.named.sentry.mob");
    expect("s:attribute 'speed', s:team(), s == world:hero(), s:memory().note, s:memory().friend",
           "0.5 watch true two\nlines 2");
    expect("map.properties.title", "Café & co");
}

TEST(other_objects_are_handed_to_the_script)
{
    load_room("csv.tmx", "side", "");
    expect("#map.objects, #world:entities(), map.named.door.mob, map.named.door.layer",
           "7 3 nil Things");
    expect("map.named.door.class, table.unpack(map.named.door.box)", "exit 7 2 0.5 8 4 0.5");
    expect("show(map.named.route.points[2]), map.named.pond.shape, map.named.sign.text",
           "{x=4,y=3.5,z=0.5} ellipse Keep <out>");
}

TEST(the_scene_may_choose_or_withhold_the_mobs)
{
    load_room("csv.tmx", "side", "spawn = false");
    expect("#world:entities()", "0");
    load_room("csv.tmx", "side", "mobs = { guard = false, exit = 'mobs.zombie' }");
    expect("#world:entities(), map.named.door.mob", "1 zombie #1");
}

static const char *const ZOMBIES[] = {
    MAP(OBJECT("type='zombie'", "")),
    MAP(OBJECT("class='Zombie'", "")),
    MAP(OBJECT("type='spawn'", PROPERTY("mob", "string", "zombie"))),
    "\xef\xbb\xbf {\"orientation\":\"orthogonal\",\"width\":1,\"height\":1,\"tilewidth\":8,\r\n"
    "\"tileheight\":8,\"layers\":[{\"type\":\"objectgroup\",\"objects\":[{\"class\":\"zombie\"}]}]"
    "}",
};

TEST_EACH(a_type_a_class_or_a_property_names_the_mob, COUNT(ZOMBIES))
{
    load_written(ZOMBIES[_i]);
    expect("map.objects[1].mob", "zombie #1");
}

static const struct {
    const char *map, *row;
} FOOTINGS[] = {
    {MAP(LAYER("1,2,3")), "stone ice air"},
    {MAP(LAYER("1,2,0") LAYER("2,3,0")), "ice ice air"},
    {MAP(LAYER_WITH("visible='0'", SOLID CSV("3,2,0"))), "stone ice air"},
    {MAP(LAYER_WITH("", PROPERTY("Solid", "string", "false") CSV("1,2,3"))), "air air air"},
    {MAP("<group>" PROPERTY("block", "string", "sand") LAYER("1,2,3") "</group>"), "sand ice sand"},
    {MAP("<group offsetx='16'>" LAYER_WITH("offsetx='-8'", CSV("1,2,0")) "</group>"),
     "air stone ice"},
    {MAP(LAYER_WITH("offsetx='3' parallaxx='0.5'", CSV("3,4,0"))), "air air air"},
    {MAP(LAYER("268435457,0,0")), "stone air air"},
    {"<!DOCTYPE map SYSTEM 'map.dtd'>" MAP(LAYER("\r\n1, 0 ,1\r\n")), "stone air stone"},
};

TEST_EACH(tiles_layers_and_groups_say_what_is_solid, COUNT(FOOTINGS))
{
    load_written(FOOTINGS[_i].map);
    expect(ROW, FOOTINGS[_i].row);
}

TEST(a_second_map_takes_the_place_of_the_first_at_the_next_act)
{
    write_file("m.tmx", MAP(LAYER("1,1,0")));
    write_file("next.tmx", MAP(LAYER("0,2,2")));
    load("scene.setup = function(world) " LOAD_SIDE " end "
         "scene.tick = function(world) world:load_map('next.tmx', { view = 'side' }); print(" ROW
         ") end");
    step(1);
    expect_printed("1:stone stone air");
    expect(ROW ", world:map().path", "air ice ice next.tmx");
}

TEST(the_terrain_follows_a_saved_map_and_mobs_stay)
{
    load_written(MAP(LAYER("1,1,0") OBJECT("type='guard' x='4'", "")));
    run("guard1 = map.objects[1].mob; guard1:set_health(7); world:set_block(0, 0, 0, 'sand')");
    ck_assert_uint_eq(mw_world_source_changes(world), 0);
    write_file("m.tmx", MAP(LAYER("1,0,2") OBJECT("type='guard' x='20'", "")));
    ck_assert_uint_ne(mw_world_source_changes(world), 0);
    ck_load(mw_world_reload(world));
    expect(ROW, "sand air ice");
    expect("#world:entities(), guard1:health(), (guard1:position()), world:map().objects[1].x",
           "1 7 0.5 2.5");
    ck_assert(!mw_world_block_is_mapped(world, 0, 0, 0) &&
              mw_world_block_is_mapped(world, 2, 0, 0));
}

#define LONE_TILE(content) "<tileset><tile id='0'>" content "</tile></tileset>"

TEST(a_saved_tileset_is_followed_too)
{
    write_file("sets/é t.tsx", LONE_TILE(SOLID));
    load_written(MAP("<tileset firstgid='9' source='sets\\é t.tsx'/>" LAYER("9,0,0")));
    write_file("sets/é t.tsx", LONE_TILE(PROPERTY("block", "string", "sand")));
    ck_assert_uint_ne(mw_world_source_changes(world), 0);
    ck_load(mw_world_reload(world));
    expect(ROW, "sand air air");
}

static const char *const BROKEN_SAVES[] = {
    "", MAP_TAG, MAP(LAYER("2,2")),
    MAP(LAYER_WITH("", PROPERTY("block", "string", "x") CSV("3,3,3")))};

TEST_EACH(a_broken_save_keeps_the_old_map_until_it_is_mended, COUNT(BROKEN_SAVES))
{
    load_written(MAP(LAYER("1,1,0")));
    write_file("m.tmx", BROKEN_SAVES[_i]);
    ck_assert_int_eq(mw_world_reload(world), MW_ERR_SCRIPT);
    expect_error("m.tmx:");
    step(1);
    expect(ROW ", world:map().width", "stone stone air 3");
    write_file("m.tmx", MAP(LAYER("0,0,1")));
    ck_assert_uint_ne(mw_world_source_changes(world), 0);
    ck_load(mw_world_reload(world));
    expect(ROW, "air air stone");
}

/// The caller frees the bytes.
static mw_bytes save(void)
{
    mw_bytes bytes;
    ck_load(mw_world_snapshot(world, &bytes));
    void *copy = malloc(bytes.size);
    ck_assert_ptr_nonnull(copy);
    return (mw_bytes){memcpy(copy, bytes.data, bytes.size), bytes.size};
}

static void restore_in_a_new_world(mw_bytes saved)
{
    mw_world_destroy(world);
    ck_load(mw_world_create(&world_def, &world));
    ck_load(mw_world_restore(world, saved));
}

TEST(a_snapshot_keeps_the_map_and_what_was_built_on_it)
{
    load_room("zlib.tmx", "top", "x = -3, floor = 'grass'");
    run("world:set_block(-3, 0, 0, 'air')");
    step(5);
    mw_bytes saved = save();
    step(20);
    uint64_t hash = mw_world_hash(world);
    restore_in_a_new_world(saved);
    step(20);
    ck_assert_uint_eq(mw_world_hash(world), hash);
    expect("(world:block(-3, 0, 0)), world:map().box[1]", "air -3");
    ck_assert(mw_world_block_is_mapped(world, -3, 1, 0));
    free((void *)saved.data);
}

TEST(a_snapshot_loads_under_an_edited_map_as_a_reload_does)
{
    load_written(MAP(LAYER("1,1,0")));
    run("world:set_block(0, 0, 0, 'sand')");
    mw_bytes saved = save();
    write_file("m.tmx", MAP(LAYER("1,0,2")));
    ck_load(mw_world_restore(world, saved)); // No file is read again.
    expect(ROW, "sand stone air");
    restore_in_a_new_world(saved);
    expect(ROW, "sand air ice");
    write_file("m.tmx", "");
    restore_in_a_new_world(saved);
    expect_error("m.tmx:1:");
    expect(ROW, "sand stone air");
    free((void *)saved.data);
}

TEST(a_history_shows_each_moment_with_the_map_that_it_had)
{
    mw_history *history;
    mw_history_def def = mw_history_def_default();
    ck_load(mw_world_create(&world_def, &world));
    ck_load(mw_world_keep_history(world, &def, &history));
    load_written(MAP(LAYER("1,1,0")));
    step(50);
    write_file("m.tmx", MAP(LAYER("0,1,2")));
    ck_load(mw_world_reload(world));
    step(50);
    uint64_t hash = mw_world_hash(world);
    write_file("m.tmx", "");
    ck_load(mw_history_seek(history, 30));
    ck_assert(mw_world_block_is_mapped(world, 0, 0, 0) && !mw_world_block(world, 2, 0, 0));
    ck_load(mw_history_seek(history, 100));
    ck_assert(mw_world_block_is_mapped(world, 2, 0, 0) && !mw_world_block(world, 0, 0, 0));
    ck_assert_uint_eq(mw_world_hash(world), hash);
}
