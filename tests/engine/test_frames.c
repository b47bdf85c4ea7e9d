#include "fixture.h"

#define PIXEL "{\"x\":0,\"y\":0,\"w\":1,\"h\":1}"

static void write_sheet(const char *duration)
{
    write_file("assets/sprites/m.json",
               text("{\"frames\":[{\"frame\":" PIXEL ",\"spriteSourceSize\":" PIXEL
                    ",\"sourceSize\":" PIXEL ",\"duration\":%s}],\"meta\":{\"image\":\"m.png\","
                    "\"frameTags\":[{\"name\":\"wave\",\"from\":0,\"to\":0}]}}",
                    duration));
}

static void expect_wave_of(int ticks)
{
    run("spawn('m'):run 'wave'");
    step(ticks + 1);
    expect("world:tick() - ended", "0");
}

TEST(clip_lengths_follow_a_saved_sheet_and_outlast_a_broken_one)
{
    write_sheet("500");
    load("mob('m', { actions = { wave = act.sequence { act.animate 'wave', act.call(function(_, m)"
         "  m:world():memory().ended = m:world():tick() end) } } })");
    expect_wave_of(10);
    write_sheet("oops");
    ck_assert_int_eq(mw_world_reload(world), MW_ERR_SCRIPT);
    expect_error("assets/sprites/m.json");
    expect_wave_of(10);
    write_sheet("1000");
    ck_load(mw_world_reload(world));
    expect_wave_of(20);
}

#define FRAME_OF(duration)                             \
    "{\"frame\":" PIXEL ",\"spriteSourceSize\":" PIXEL \
    ",\"sourceSize\":{\"w\":48,\"h\":48},\"duration\":" duration "}"

// `cut` has three frames. The blade is out in the second, which is tagged `hit`.
static void write_fighter(int wind_up)
{
    write_file(
        "assets/sprites/m.json",
        text("{\"frames\":[" FRAME_OF("50") "," FRAME_OF("%d") "," FRAME_OF("100") "," FRAME_OF(
                 "100") "],"
                        "\"meta\":{\"image\":\"m.png\",\"frameTags\":[{\"name\":\"cut\",\"from\":1,"
                        "\"to\":3},"
                        "{\"name\":\"hit\",\"from\":2,\"to\":2}],\"slices\":[{\"name\":\"blade\","
                        "\"keys\":["
                        "{\"frame\":2,\"bounds\":{\"x\":36,\"y\":12,\"w\":36,\"h\":24}},"
                        "{\"frame\":3,\"bounds\":{\"x\":0,\"y\":0,\"w\":0,\"h\":0}}]}]}}",
             wind_up));
}

TEST(a_slice_is_a_box_that_turns_with_the_mob_in_the_frames_that_have_it)
{
    write_fighter(200);
    load("mob('m', {})");
    run("a, b = spawn('m', 0, 0, 0), spawn('m', -2, 0, 0); a:set_facing(-1, 0)");
    expect("a:frame(), a:slice 'blade'", "nil nil");
    run("a:animate 'cut'");
    step(3);
    expect("a:frame(), a:slice 'blade'", "1 nil");
    step(1);
    run("box = a:slice 'blade'");
    expect("a:frame(), box.behind, box.ahead, box.bottom, box.top", "2 -0.5 2 0.5 1.5");
    expect("a:touches(b, box), a:touches(b)", "true false");
    step(2);
    expect("a:frame(), a:slice 'blade'", "3 nil");
    expect_refusal("a:slice 'blad'", "m.json has no slice 'blad'*did you mean 'blade'");
    expect_refusal("spawn('dummy'):slice 'blade'", "there is no assets/sprites/dummy.json");
}

static const char *const CUES[] = {"2", "'hit'", "'blade'", "function() return 'hit' end"};

TEST_EACH(retiming_the_art_retimes_the_blow, COUNT(CUES))
{
    write_fighter(200);
    load("mob('m', { actions = { cut = act.parallel { act.animate 'cut', act.sequence { "
         "act.wait_frame(%s),"
         "  act.call(function(_, m) print(m:slice 'blade' ~= nil) end) } } } })",
         CUES[_i]);
    run("a = spawn 'm'; a:run 'cut'");
    step(20);
    expect_printed("5:true");
    write_fighter(520);
    ck_assert_uint_ne(mw_world_source_changes(world), 0);
    ck_load(mw_world_reload(world));
    run("a:run 'cut'");
    step(20);
    expect_printed("31:true");
}

TEST(a_looping_clip_comes_to_its_frame_once_in_each_round)
{
    write_fighter(200);
    load("mob('m', { actions = { cut = act.sequence { act.animate('cut', true), "
         "act.loop(act.sequence {"
         "  act.wait_frame 'hit', act.call(say 'x') }) } } })");
    run("spawn('m'):run 'cut'");
    step(24);
    expect_printed("5:x 13:x 21:x");
}

static const struct {
    const char *actions, *message;
} MISTAKES[] = {
    {"act.wait_frame(1)", "no clip is playing"},
    {"act.animate('cut', true), act.wait_frame(4)",
     "expected a frame from 1 to 3 of the clip 'cut', got 4"},
    {"act.animate('cut', true), act.wait_frame 'hat'", "m.json has no tag or slice 'hat'"},
};

TEST_EACH(a_frame_that_cannot_come_is_an_error, COUNT(MISTAKES))
{
    write_fighter(200);
    load("mob('m', { actions = { go = act.sequence { %s } } })", MISTAKES[_i].actions);
    run("spawn('m'):run 'go'");
    mw_world_step(world);
    expect_error(MISTAKES[_i].message);
}
