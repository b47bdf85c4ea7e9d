#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "maps.h"

#define PACKED(compression, data) \
    MAP(LAYER_WITH("", "<data encoding='base64' compression='" compression "'>" data "</data>"))
#define JSON(members)                                                                            \
    "{\"orientation\":\"orthogonal\",\"width\":1,\"height\":1,\"tilewidth\":8,\"tileheight\":8," \
    "\n" members "}"
#define CHUNK(x) "<chunk x='" x "' y='" x "' width='1' height='1'>1</chunk>"

// 4 KiB and 4 MiB of zeros.
#define ZLIB_BOMB "eNrtwQENAAAAwqD3T20PBxQAAADwbhAAAAE="
#define ZSTD_BOMB                                                                  \
    "KLUv/QRoTAAACAABAPz/ORACAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQ" \
    "AAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAA" \
    "AgAQAAIAEAACABAAAgAQAAIAEAACABAAAwAQACidvHw="

static const struct {
    const char *map, *message;
} REFUSALS[] = {
    {"<map orientation='isometric'/>", "m.tmx:1: isometric maps are not supported"},
    {"<map orientation='staggered'/>", "staggered maps are not supported"},
    {"{\"orientation\":\"hexagonal\"}", "m.tmx: hexagonal maps are not supported"},
    {"<tileset/>", "expected a Tiled map, found 'tileset'"},
    {"{\"frames\":[]}", "expected a Tiled map"},
    {"return {}", "m.tmx:1: expected XML, or JSON"},
    {MAP("<layer>"), "m.tmx:2: expected XML*mismatched tag"},
    {JSON("\"layers\":[,]"), "m.tmx:2: expected JSON"},
    {JSON("\"layers\":[{\"type\":\"fog\",\"name\":\"F\"}]"),
     "fog \"F\": this kind of layer is not"},
    {JSON("\"layers\":[{\"type\":\"tilelayer\",\"width\":1,\"height\":1,\"data\":[1.5]}]"),
     "expected tile ids from 0 to 4294967295"},
    {JSON("\"width\":2"), "width: expected it only once"},
    {MAP(LAYER("1,1")), "m.tmx:2: layer \"L\": expected 3 by 1 tiles, found 2"},
    {MAP(LAYER("1,1,1,1")), "found 4"},
    {MAP(LAYER("1;1;1")), "row 1: expected tile ids with commas between, found '1;1;1'"},
    {MAP_TAG LAYER("0,5,0") "</map>", "no tileset has the tile with the global id 5"},
    {MAP(LAYER_WITH("", "<data encoding='hex'>00</data>")), "encoding 'hex' is not supported"},
    {PACKED("lzma", "AAAA"), "compression 'lzma' is not supported"},
    {PACKED("", "AA!A"), "expected base64"},
    {PACKED("", "AAAA"), "expected base64 data that holds exactly 3 tiles"},
    {PACKED("zlib", ZLIB_BOMB), "expected zlib data that holds exactly 3 tiles"},
    {PACKED("zstd", ZSTD_BOMB), "expected zstd data that holds exactly 3 tiles"},
    {MAP(LAYER_WITH("parallaxx='2'", CSV("1,0,0"))), "blocks on a layer with parallax"},
    {MAP(LAYER_WITH("", PROPERTY("block", "string", "ston") CSV("3,0,0"))),
     "m.tmx:2: layer \"L\": the rules have no block 'ston'; did you mean "
     "'stone'"},
    {MAP(OBJECT("width='9e8' height='8'", SOLID)), "at most 1048576 tiles from the origin"},
    {MAP(OBJECT("x='1,5'", "")), "m.tmx:2: object 7: x: expected a number"},
    {MAP(OBJECT("", "<polygon points='0,0 1'/>")), "object 7: polygon: expected points"},
    {MAP(LAYER("1,1,1") OBJECT("", PROPERTY("mob", "string", "dumy"))),
     "object 7: there is no mob 'dumy'*did you mean 'dummy'?"},
    {MAP(LAYER("1,1,1") OBJECT("type='dummy'", PROPERTY("speed", "string", "fast"))),
     "object 7: property 'speed': expected a number, got a string"},
    {MAP(OBJECT("template='gone.tx'", "")), "cannot read the template gone.tx: there is no such"},
    {MAP(OBJECT("template='m.tmx'", "")), "expected a Tiled template, found 'map'"},
    {MAP("<tileset firstgid='9' source='a/../../b.tsx'/>"),
     "../b.tsx: it lies outside the project"},
    {MAP("<tileset firstgid='9' source='C:\\b.tsx'/>"), "it lies outside the project"},
    {"<!DOCTYPE map [<!ENTITY a 'aaaa'>]>" MAP("&a;"), "XML entities*are not supported"},
    {MAP("<layer width='65536' height='65536'>" CSV("1") "</layer>"), "at most 16777216 cells"},
    {MAP(LAYER_WITH("", CSV(CHUNK("0") CHUNK("2048")))), "at most 4194304 cells"},
    {MAP(LAYER_WITH("", CSV(CHUNK("40000")))), "and 32000 along y"},
    {MAP("<tileset firstgid='9'><tile id='2000000000'/></tileset>"), "at most 262144 tiles"},
};

static void expect_map_refusal(const char *map, const char *message)
{
    write_file("m.tmx", map);
    load("%s", "");
    expect_refusal(LOAD_SIDE, message);
    expect(ROW ", #world:entities(), world:map()", "air air air 0 nil");
}

TEST_EACH(what_cannot_be_read_rightly_is_refused_by_name_and_changes_nothing, COUNT(REFUSALS))
{
    expect_map_refusal(REFUSALS[_i].map, REFUSALS[_i].message);
}

static const struct {
    const char *before, *repeated;
    size_t count;
    const char *after, *message;
} EXCESSES[] = {
    {MAP_TAG, "<group>", 100000, "", "at most 64 levels of nesting"},
    {"{\"a\":", "[", 100000, "", "nested more than 1000 deep"},
    {"{\"a\":[", "0,", 4200000, "0]}", "at most 4194304 values in JSON"},
    {MAP_TAG, "                ", 1 << 20, "</map>", "larger than 16 MiB"},
    {MAP_TAG, "<a/>", 1 << 20, "</map>", "at most 1048576 elements"},
    {MAP_TAG, "<imagelayer/>", 4097, "</map>", "at most 4096 layers"},
    {MAP_TAG "<objectgroup>", "<object/>", 65537, "</objectgroup></map>", "at most 65536 objects"},
};

TEST_EACH(an_oversized_map_is_refused, COUNT(EXCESSES))
{
    const size_t ENDS = 256;
    size_t size = strlen(EXCESSES[_i].repeated) * EXCESSES[_i].count;
    char *map = malloc(size + 2 * ENDS), *end = map;
    ck_assert_ptr_nonnull(map);
    end += snprintf(end, ENDS, "%s", EXCESSES[_i].before);
    for (size_t i = 0, length = strlen(EXCESSES[_i].repeated); i < EXCESSES[_i].count; i++)
        end = (char *)memcpy(end, EXCESSES[_i].repeated, length) + length;
    snprintf(end, ENDS, "%s", EXCESSES[_i].after);
    expect_map_refusal(map, EXCESSES[_i].message);
    free(map);
}

TEST(a_script_reaches_no_file_outside_the_project)
{
    write_file("project/m.tmx", MAP(""));
    load("%s", "");
    const char *folder = strrchr(world_def.project_dir, '/');
    expect_refusal(text("world:load_map '%s'", scratch_path("project/m.tmx")),
                   "it lies outside the project");
    expect_refusal(text("world:load_map '..%s/project/m.tmx'", folder), "outside the project");
    expect_refusal(text("world:load_map 'assets/../..%s/project/m.tmx'", folder), "outside");
    expect("world:load_map('./project//../project/m.tmx').width", "3");
}

TEST(a_wrong_call_is_named)
{
    load("%s", "");
    expect_refusal("world:load_map()", "load_map: expected a path");
    expect_refusal("world:load_map 'gone.tmx'", "gone.tmx: cannot read the map: there is no such");
    expect_refusal("world:load_map('m.tmx', { veiw = 'top' })", "did you mean 'view'?");
    expect_refusal("world:load_map('m.tmx', { solid = 'ston' })", "did you mean 'stone'?");
    expect_refusal("world:load_map('m.tmx', { walls = { L = 'ston' } })", "did you mean 'stone'?");
    expect_refusal("world:load_map('m.tmx', { y = 0.5 })", "y: expected a whole number");
}

TEST(a_template_cannot_multiply_its_properties_without_limit)
{
    FILE *template = scratch_open("t.tx"), *map = scratch_open("m.tmx");
    fputs("<template><object><properties>", template);
    fputs(MAP_TAG "<objectgroup>", map);
    for (int i = 0; i < 1025; i++) {
        fprintf(template, "<property name='p%d' value=''/>", i);
        fputs("<object template='t.tx'/>", map);
    }
    fputs("</properties></object></template>", template);
    fputs("</objectgroup></map>", map);
    ck_assert(fclose(template) == 0 && fclose(map) == 0);
    load("%s", "");
    expect_refusal(LOAD_SIDE, "at most 1048576 properties of objects");
}
