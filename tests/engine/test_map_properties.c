#include <stdio.h>

#include "maps.h"

// JSON is written here with ' for ".
static void write_json(const char *name, const char *content)
{
    char *json = (char *)text("%s", content);
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    write_file(name, json);
}

static void load_map(const char *path, const char *options)
{
    load("scene.setup = function(world) world:load_map('%s', { view = 'side', solid = 'stone', %s "
         "}) end",
         path, options);
    run("p = (world:map().objects[1] or {}).properties");
}

#define JSON_MAP(members) \
    "{'orientation':'orthogonal','width':3,'height':1,'tilewidth':8,'tileheight':8," members "}"
#define JSON_OBJECT(members) JSON_MAP("'layers':[{'type':'objectgroup','objects':[{" members "}]}]")
#define CLASS(name, uses, members) \
    "{'name':'" name "','type':'class','useAs':[" uses "],'members':[" members "]}"
#define PROJECT(classes) \
    "{'propertyTypes':[{'name':'Mood','type':'enum','values':['a']}," classes "]}"
#define FLOOR_OF(block) \
    PROJECT(CLASS("Floor", "'layer'", "{'name':'block','type':'string','value':'" block "'}"))

static const char CHESTS[] = PROJECT(
    CLASS("Lock", "'property'",
          "{'name':'pins','type':'int','value':3},{'name':'rust','type':'bool','value':false},"
          "{'name':'note','type':'file','value':''},{'name':'spare','type':'class','propertyType':'"
          "Lock','value':{}}") "," CLASS("Chest", "'object'",
                                         "{'name':'gold','type':'int','value':7},{'name':'song','"
                                         "type':'file','value':'a.ogg'},"
                                         "{'name':'lock','type':'class','propertyType':'Lock','"
                                         "value':{'pins':5}}"));

static const char *const CHEST_MAPS[] = {
    MAP(OBJECT(
        "type='Chest'",
        "<properties><property name='lock' type='class' propertytype='Lock'><properties>"
        "<property name='note' type='file' value='n.txt'/></properties></property></properties>")),
    JSON_OBJECT("'type':'Chest','properties':[{'name':'lock','type':'class','propertytype':'Lock','"
                "value':{'note':'n.txt'}}]"),
};

TEST_EACH(a_class_has_the_defaults_of_the_nearest_project, COUNT(CHEST_MAPS))
{
    write_json("far.tiled-project",
               PROJECT(CLASS("Chest", "'object'", "{'name':'far','value':1}")));
    write_json("art/é game.tiled-project", CHESTS);
    write_json("art/maps/m", CHEST_MAPS[_i]);
    load_map("art/maps/m", "");
    expect("p.gold, p.song, p.lock.pins, p.lock.rust, p.lock.note, p.far",
           "7 art/a.ogg 5 false art/maps/n.txt nil");
    load_map("art/maps/m", "project = 'far.tiled-project'");
    expect("p.gold, p.far", "nil 1");
}

TEST(two_projects_that_define_one_class_are_named)
{
    write_json("a.tiled-project", FLOOR_OF("ice"));
    write_json("b.tiled-project", FLOOR_OF("sand"));
    write_file("m.tmx", MAP(LAYER_WITH("class='Floor'", CSV("3,0,0"))));
    load_map("m.tmx", "");
    expect(ROW, "ice air air");
    expect_warning("b.tiled-project has a class of this name too");
}

TEST(a_project_that_appears_or_changes_is_a_reload_and_a_history_keeps_each)
{
    mw_history *history;
    mw_history_def def = mw_history_def_default();
    ck_load(mw_world_create(&world_def, &world));
    ck_load(mw_world_keep_history(world, &def, &history));
    write_file("maps/m.tmx", MAP(LAYER_WITH("class='Floor'", CSV("3,0,0"))));
    load_map("maps/m.tmx", "");
    static const char *const projects[] = {FLOOR_OF("ice"), FLOOR_OF("sand")};
    for (int i = 0; i < 2; i++) {
        step(10);
        ck_assert_uint_eq(mw_world_source_changes(world), 0);
        write_json("game.tiled-project", projects[i]);
        ck_assert_uint_ne(mw_world_source_changes(world), 0);
        ck_load(mw_world_reload(world));
    }
    step(10);
    expect(ROW, "sand air air");
    write_file("game.tiled-project", "");
    ck_load(mw_history_seek(history, 17));
    ck_assert_str_eq(mw_world_block(world, 0, 0, 0)->name, "ice");
    ck_load(mw_history_seek(history, 5));
    ck_assert_ptr_null(mw_world_block(world, 0, 0, 0));
}

TEST(classes_cannot_multiply_their_members_without_limit)
{
    FILE *project = scratch_open("p.tiled-project");
    fputs("{\"propertyTypes\":[{}", project);
    for (int i = 0; i < 30; i++)
        fprintf(project,
                ",{\"name\":\"C%d\",\"type\":\"class\",\"useAs\":[\"object\",\"property\"],"
                "\"members\":["
                "{\"name\":\"a\",\"type\":\"class\",\"propertyType\":\"C%d\"},"
                "{\"name\":\"b\",\"type\":\"class\",\"propertyType\":\"C%d\"}]}",
                i, i + 1, i + 1);
    ck_assert(fputs("]}", project) >= 0 && fclose(project) == 0);
    write_file("m.tmx", MAP(OBJECT("type='C0'", "")));
    load("%s", "");
    expect_refusal(LOAD_SIDE, "at most 1048576 properties of objects");
}

static const struct {
    const char *map, *expression, *values;
} KINDS[] = {
    {MAP(OBJECT(
         "", "<properties><property name='v' type='list'><item value='key'/><item type='int' "
             "value='2'/>"
             "<item type='list'><item type='file' value='../a'/></item></property></properties>")),
     "p.v[1], p.v[2] + 1, p.v[3][1]", "key 3 a"},
    {JSON_OBJECT("'properties':[{'name':'v','type':'list','value':[{'type':'bool','value':true},"
                 "{'type':'class','value':{'n':[{'type':'int','value':4}]}}]}]"),
     "p.v[1], p.v[2].n[1]", "true 4"},
    {MAP(OBJECT("", PROPERTY("v", "list", ""))), "#p.v", "0"},
    {MAP(OBJECT("", PROPERTY("v", "color", "#ff102030"))), "p.v", "#ff102030"},
    {MAP(OBJECT("", PROPERTY("v", "file", ""))), "#p.v", "0"},
    {MAP(OBJECT("", PROPERTY("v", "object", ""))), "p.v", "0"},
    {MAP(OBJECT("", PROPERTY("v", "float", "1e+20"))), "p.v", "1e+20"},
    {MAP(OBJECT("", PROPERTY("v", "float", "inf"))), "p.v", "inf"},
    {MAP(OBJECT("", PROPERTY("v", "vector", "1,2"))), "p.v", "1,2"},
    {MAP(OBJECT("", PROPERTY("block", "int", "2"))), "p.block", "2"},
    {MAP(OBJECT("", PROPERTY("mob", "bool", "true"))), "p.mob", "true"},
    {JSON_OBJECT("'properties':{'a':'x','b':2},'propertytypes':{'a':'file','b':'int'}"), "p.a, p.b",
     "maps/x 2"},
    {JSON_OBJECT("'properties':[{'name':'v','type':'string','value':null}]"), "#p.v", "0"},
};

TEST_EACH(every_kind_of_property_reaches_the_script, COUNT(KINDS))
{
    write_json("maps/m", KINDS[_i].map);
    load_map("maps/m", "");
    expect(KINDS[_i].expression, KINDS[_i].values);
}

TEST(a_json_tileset_from_before_tiled_1_2_loads)
{
    write_json(
        "m.json",
        JSON_MAP("'tilesets':[{'firstgid':1,'image':'a.png','imagewidth':24,'imageheight':8,"
                 "'tilewidth':8,'tileheight':8,'properties':{},'tileproperties':{'1':{'block':'ice'"
                 "},'2':{'solid':'true'}},"
                 "'tiles':{'1':{'animation':[{'tileid':0,'duration':5}],'terrain':[0,0,0,0]}}}],"
                 "'layers':[{'type':'tilelayer','width':3,'height':1,'data':[1,2,3]}]"));
    load_map("m.json", "");
    expect(ROW, "air ice stone");
    mw_map_view map;
    ck_assert(mw_world_map(world, &map));
    ck_assert_uint_eq(map.tiles[2].frame_count, 1);
}

TEST(a_tileset_that_gives_no_size_is_measured_by_its_image)
{
    write_file("m.tmx", MAP_TAG
               "<tileset firstgid='1' tilewidth='8' tileheight='32'>" SOLID
               "<image source='assets/tiles/ground.png'/></tileset>" LAYER("8,9,0") "</map>");
    load_map("m.tmx", "");
    expect(ROW, "stone air air");
    expect_warning("layer \"L\": no tileset has the tile with the global id 9, so it is left out");
}

TEST(object_types_from_before_tiled_1_9_give_defaults)
{
    write_json("p.tiled-project", "{'objectTypesFile':'types.xml'}");
    write_file("types.xml", "<objecttypes><objecttype name='Chest'><property name='gold' "
                            "type='int' default='7'/></objecttype></objecttypes>");
    write_file("m.tmx", MAP(OBJECT("type='Chest'", "")));
    load_map("m.tmx", "");
    expect("p.gold", "7");
}
