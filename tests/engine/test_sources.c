// A host that supplies the scripts itself.
#include <string.h>

#include "fixture.h"

typedef struct packed_file {
    mw_source_kind kind;
    const char *path, *text;
} packed_file;

static const char SHEET[] =
    "{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}, \"duration\": 250,"
    " \"spriteSourceSize\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1},"
    " \"sourceSize\": {\"w\": 1, \"h\": 1}}], \"meta\": {\"image\": \"imp.png\", \"frameTags\":"
    " [{\"name\": \"bow\", \"from\": 0, \"to\": 0, \"direction\": \"forward\"}]}}";

static packed_file pack[] = {
    {MW_SOURCE_MODULE, "lib/word.lua", "\xef\xbb\xbfreturn 'old'"},
    {MW_SOURCE_ASSET, "sprites/imp.json", SHEET},
    {MW_SOURCE_SCENE, "packed.lua",
     "local mw, word = require 'mobwright', require 'lib.word'\n"
     "local act = mw.actions\n"
     "local bow = mw.goal('bow', { run = act.sequence {\n"
     "  act.animate 'bow', act.call(function() print(word) end) } })\n"
     "local imp = mw.mob('imp', { size = { 1, 1 }, goals = { bow { priority = 1 } } })\n"
     "return mw.scene { rules = mw.rules { tick_rate = 20, think_interval = 1, cell_size = 1,\n"
     "    movement = { slipperiness = 1, void_depth = 9 } },\n"
     "  setup = function(world) world:spawn(imp, 0, 0, 0) end }"},
};

static bool unpack(void *user, mw_source_kind kind, const char *path, mw_source_contents *file)
{
    const packed_file *files = user;
    for (int i = 0; i < COUNT(pack); i++) {
        if (files[i].kind == kind && strcmp(files[i].path, path) == 0) {
            *file = (mw_source_contents){files[i].text, strlen(files[i].text), NULL};
            return true;
        }
    }
    return false;
}

static void load_from_the_pack(void)
{
    world_def.source = unpack;
    world_def.source_user = pack;
    ck_load(try_scene("packed.lua"));
}

TEST(a_provider_supplies_the_scene_its_modules_and_clip_lengths)
{
    load_from_the_pack();
    step(6);
    expect_printed("6:old");
}

TEST(a_provider_takes_the_place_of_the_disk)
{
    load_from_the_pack();
    write_scene("");
    ck_assert_int_eq(mw_world_load(world, "scene", NULL, 0), MW_ERR_FILE);
    expect_error("cannot find the scene scene");
}

TEST(a_change_in_a_provided_file_is_noticed_and_reloaded)
{
    load_from_the_pack();
    ck_assert_uint_eq(mw_world_source_changes(world), 0);
    pack[0].text = "return {";
    ck_assert_uint_ne(mw_world_source_changes(world), 0);
    ck_assert_int_eq(mw_world_reload(world), MW_ERR_SCRIPT);
    expect_error("lib/word.lua:1:");
    pack[0].text = "return 'new'";
    ck_load(mw_world_reload(world));
    ck_assert_uint_eq(mw_world_source_changes(world), 0);
    step(6);
    expect_printed("6:new");
}
