#include <check.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../run_suite.h"
#include "../scratch.h"
#include "mobwright/sheet.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

// The sheets here are written with ' for ", which `load` puts back.
#define PICTURE \
    "'spriteSourceSize': {'x': 0, 'y': 0, 'w': 8, 'h': 8}, 'sourceSize': {'w': 8, 'h': 8}"
#define GEOMETRY "'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 8}, " PICTURE
#define FRAME(milliseconds) "{" GEOMETRY ", 'duration': " #milliseconds "}"
#define WITH_FRAMES(frames) "{'frames': " frames ", 'meta': {'image': 'a.png'}}"
#define WITH_META(meta)                                                          \
    "{'frames': [" FRAME(5) "," FRAME(10) "," FRAME(20) "," FRAME(30) "," FRAME( \
        40) "],\r\n"                                                             \
            "'meta': {" meta "}}"
#define WITH_TAG(tag) WITH_META("'image': 'a.png', 'frameTags': [{" tag "}]")
#define WITH_DIRECTION(name) WITH_TAG("'name': 'walk', 'from': 1, 'to': 4, 'direction': '" name "'")
#define WITH_REPEAT(direction, count) \
    WITH_TAG("'name': 'walk', 'from': 1, 'to': 3, 'direction': '" direction "', 'repeat': " count)
#define WITH_KEYS(keys) \
    WITH_META("'image': 'a.png', 'slices': [{'name': 'blade', 'keys': [" keys "]}]")
#define KEY(frame, x, w) \
    "{'frame': " #frame ", 'bounds': {'x': " #x ", 'y': 1, 'w': " #w ", 'h': 2}}"

static char path[256], error[512];
static FILE *file;
static mw_sheet *sheet;

static void set_up(void)
{
    snprintf(path, sizeof path, "%s/sheet.json", scratch_begin("héros 勇者"));
    file = scratch_open("sheet.json");
    sheet = NULL;
}

static void tear_down(void)
{
    mw_sheet_free(sheet);
    fclose(file);
    scratch_end();
}

static void put(const char *text)
{
    for (; *text; text++)
        fputc(*text == '\'' ? '"' : *text, file);
}

/// Ends the file with `text` and reads it.
static mw_status load(const char *text)
{
    put(text);
    fflush(file);
    return mw_sheet_load(path, &sheet, error, sizeof error);
}

static void assert_refused(const char *cause)
{
    ck_assert_ptr_null(sheet);
    ck_assert_msg(strstr(error, path) == error && strstr(error, cause), "the error is: %s", error);
}

static long shown_at(double milliseconds, bool loop)
{
    return mw_sheet_frame(sheet, mw_sheet_clip(sheet, "walk"), milliseconds, loop) - sheet->frames;
}

START_TEST(hash_and_array_keep_file_order_offsets_and_timing)
{
    bool hash = _i;
    put(hash ? "{'frames': {" : "{'frames': [");
    for (int i = 0; i < 12; i++) {
        char frame[256];
        snprintf(frame, sizeof frame,
                 "%s'hero %d'%s 'frame': {'x': %d, 'y': 3, 'w': 9, 'h': 7}, 'trimmed': true,"
                 "'spriteSourceSize': {'x': %d, 'y': 2, 'w': 9, 'h': 7}, 'rotated': false,"
                 "'sourceSize': {'w': 32, 'h': 24}, 'duration': %d}%s",
                 hash ? "" : "{'filename': ", i, hash ? ": {" : ",", 10 * i, i, 50 + i,
                 i < 11 ? "," : "");
        put(frame);
    }
    put(hash ? "}" : "]");
    ck_assert_int_eq(load(", 'meta': {'image': 'hero.png'}}"), MW_OK);

    ck_assert_uint_eq(sheet->frame_count, 12);
    ck_assert_uint_eq(sheet->clip_count, 0);
    for (int i = 0; i < 12; i++) {
        mw_frame expected = {10 * i, 3, 9, 7, i, 2, 32, 24, 50 + i};
        ck_assert_mem_eq(&sheet->frames[i], &expected, sizeof expected);
    }
}
END_TEST

START_TEST(inner_padding_is_left_out_of_the_frame)
{
    ck_assert_int_eq(load(WITH_FRAMES("[{'frame': {'x': 20, 'y': 0, 'w': 12, 'h': 12}, " PICTURE
                                      ", 'duration': 1}]")),
                     MW_OK);
    mw_frame expected = {22, 2, 8, 8, 0, 0, 8, 8, 1};
    ck_assert_mem_eq(sheet->frames, &expected, sizeof expected);
}
END_TEST

static const struct {
    const char *json, *frames;
    int milliseconds, resting_frame;
} PLAYS[] = {
    {WITH_DIRECTION("forward"), "1234", 100, 4},
    {WITH_DIRECTION("reverse"), "4321", 100, 1},
    {WITH_DIRECTION("pingpong"), "123432", 150, 1},
    {WITH_DIRECTION("pingpong_reverse"), "432123", 150, 4},
    {WITH_TAG("'name': 'walk', 'from': 2, 'to': 2, 'direction': 'pingpong'"), "2", 20, 2},
    {WITH_REPEAT("forward", "'3'"), "123123123", 180, 3},
    {WITH_REPEAT("reverse", "2"), "321321", 120, 1},
    {WITH_REPEAT("pingpong", "'1'"), "123", 60, 3},
    {WITH_REPEAT("pingpong", "'3'"), "1232123", 140, 3},
    {WITH_REPEAT("pingpong_reverse", "'2'"), "32123", 110, 3},
    {WITH_TAG(
         "'name': 'walk', 'from': 0, 'to': 3}, {'name': 'a', 'from': 1, 'to': 2, 'repeat': '2'"),
     "012123", 95, 3},
    {WITH_TAG("'name': 'walk', 'from': 0, 'to': 3, 'direction': 'reverse'}, {'name': 'a', 'from': "
              "1, 'to': 2, 'repeat': '2'"),
     "321210", 95, 0},
    {WITH_TAG(
         "'name': 'walk', 'from': 0, 'to': 1}, {'name': 'a', 'from': 0, 'to': 1, 'repeat': '2'"),
     "01", 15, 1},
    {"\xEF\xBB\xBF" WITH_TAG("'name': 'walk', 'from': 0, 'to': 1"), "01", 15, 1},
};

START_TEST(a_clip_plays_in_its_direction)
{
    ck_assert_int_eq(load(PLAYS[_i].json), MW_OK);
    ck_assert_int_eq(sheet->clips[0].milliseconds, PLAYS[_i].milliseconds);
    int time = 0;
    for (int play = 0; play < 2; play++) {
        for (const char *digit = PLAYS[_i].frames; *digit; digit++) {
            int frame = *digit - '0';
            ck_assert_int_eq(shown_at(time, true), frame);
            ck_assert_int_eq(shown_at(time, false), play == 0 ? frame : PLAYS[_i].resting_frame);
            time += sheet->frames[frame].milliseconds;
            ck_assert_int_eq(shown_at(time - 0.5, true), frame);
        }
    }
}
END_TEST

START_TEST(a_time_outside_the_clip_still_gives_one_of_its_frames)
{
    ck_assert_int_eq(load(WITH_DIRECTION("forward")), MW_OK);
    ck_assert_int_eq(shown_at(-7, true), 1);
    ck_assert_int_eq(shown_at(NAN, false), 1);
    ck_assert_int_eq(shown_at(INFINITY, true), 1);
    ck_assert_int_eq(shown_at(INFINITY, false), 4);
    ck_assert_ptr_null(mw_sheet_clip(sheet, "run"));
}
END_TEST

START_TEST(a_slice_lasts_from_its_key_to_the_next)
{
    ck_assert_int_eq(load(WITH_KEYS(KEY(1, -3, 4) "," KEY(3, 5, 4) "," KEY(4, 0, 0))), MW_OK);
    const mw_slice *slice = mw_sheet_slice(sheet, "blade");
    ck_assert(!mw_slice_at(slice, 0) && !mw_slice_at(slice, 4) && !mw_sheet_slice(sheet, "hilt"));
    ck_assert_int_eq(mw_slice_at(slice, 2)->x, -3);
    ck_assert_int_eq(mw_slice_at(slice, 3)->x, 5);
}
END_TEST

#define NESTED                                                                                    \
    "{'name': 'cut', 'from': 0, 'to': 2}, {'name': 'hit', 'from': 1, 'to': 1}, {'name': 'walk', " \
    "'from': 3, 'to': 4}"
#define SPACED "{'name': 'cut', 'from': 1, 'to': 2}, {'name': 'walk', 'from': 4, 'to': 5}"

// The frames' names under each export option, and then where `walk` is or what the message says.
static const struct {
    const char *names, *tags;
    int first;
    const char *refusal;
} EXPORTS[] = {
    {"a 0.ase|a 1.ase|a 2.ase|a 3.ase|a 4.ase|a 5.ase", NESTED, 3, NULL},
    {"a 1|a 2|a 3|a 4|a 5", NESTED, 3, NULL},
    {"cut 0|hit 0|cut 2|walk 0|walk 1| 5", NESTED, 3, NULL},
    {"walk 0|walk 1|walk 2|walk 3|walk 4|walk 5", SPACED, 4, NULL},
    // Split Tags.
    {"a #cut 0.ase|a #cut 1.ase|a #cut 2.ase|a #hit.ase|a #walk 0.ase|a #walk 1.ase", NESTED, 4,
     NULL},
    {"0|1|2|0|0|1", NESTED, 4, NULL},
    {"cut|cut|walk|walk", SPACED, 2, NULL},
    // One tag alone.
    {"a #walk 0.ase|a #walk 1.ase", NESTED, 0, NULL},
    {"a 0.ase|a 1.ase", NESTED, 0, "Frames set to All frames"},
    // Ignore Empty.
    {"a 1.ase|a 2.ase|a 4.ase|a 5.ase", SPACED, 2, NULL},
    {"a 0.ase|a 2.ase|a 3.ase|a 4.ase|a 5.ase", NESTED, 0, "Ignore Empty"},
    {"a #cut 0|a #cut 2|a #hit 0|a #walk 0|a #walk 1", NESTED, 0, "Ignore Empty"},
    // Split Layers, and two sprites.
    {"a (x) 0|a (x) 1|a (y) 0|a (y) 1", "{'name': 'walk', 'from': 0, 'to': 1}", 0, "Split Layers"},
    {"a (x) #walk 0|a (x) #walk 1|a (y) #walk 0|a (y) #walk 1",
     "{'name': 'walk', 'from': 0, 'to': 1}", 0, "Split Layers"},
    {"a 0|a 1|b 0|b 1|b 2|b 3",
     "{'name': 'cut', 'from': 0, 'to': 1}, {'name': 'walk', 'from': 0, 'to': 2}", 0,
     "one sprite to a sheet"},
};

START_TEST(an_export_option_is_followed_or_named)
{
    put("{'frames': [");
    for (const char *name = EXPORTS[_i].names; *name; name += *name == '|') {
        int length = (int)strcspn(name, "|");
        fprintf(file, "{\"filename\": \"%.*s\", ", length, name);
        name += length;
        put(*name ? GEOMETRY ", 'duration': 7}," : GEOMETRY ", 'duration': 7}");
    }
    put("], 'meta': {'image': 'a.png', 'frameTags': [");
    put(EXPORTS[_i].tags);
    if (load("]}}") != MW_OK) {
        assert_refused(EXPORTS[_i].refusal ? EXPORTS[_i].refusal : "(no error)");
        return;
    }
    ck_assert_ptr_null(EXPORTS[_i].refusal);
    ck_assert_int_eq(shown_at(0, false), EXPORTS[_i].first);
    ck_assert_int_eq(mw_sheet_clip(sheet, "walk")->milliseconds, 14);
}
END_TEST

START_TEST(the_cells_of_a_grid_are_not_taken_for_frames)
{
    load("{'frames': [" FRAME(
        1) ", {'frame': {'x': 8, 'y': 0, 'w': 8, 'h': 8}, 'duration': 1,"
           "'spriteSourceSize': {'x': 8, 'y': 0, 'w': 8, 'h': 8}, 'sourceSize': {'w': 8, 'h': 8}}],"
           "'meta': {'image': 'a.png', 'frameTags': [{'name': 'a', 'from': 0, 'to': 0}]}}");
    assert_refused("Sprite Grid");
}
END_TEST

typedef struct example {
    const char *json, *expected;
} example;

static const example IMAGES[] = {
    {WITH_META("'image': '../art/héros.png'"), "../art/héros.png"},
    {WITH_META("'image': 'art\\\\hero.png'"), "art/hero.png"},
    {WITH_META("'image': 'C:\\\\art\\\\hero.png'"), "hero.png"},
    {WITH_META("'image': '/art/hero.png'"), "hero.png"},
};

static const example MISTAKES[] = {
    {"", "line 1: expected JSON"},
    {"{\n'frames': [\n}", "line 3: expected JSON"},
    {WITH_FRAMES("[" FRAME(1) "]") " more", "line 1: expected JSON"},
    {"[1]", "frames: expected an array or a hash"},
    {WITH_FRAMES("[]"), "frames: expected an array or a hash"},
    {WITH_FRAMES("[7]"), "frames[0].frame.x: expected a whole number"},
    {WITH_FRAMES("[" FRAME(1) "," FRAME(0) "]"), "frames[1].duration: expected"},
    {WITH_FRAMES("[" FRAME(1.5) "]"), "frames[0].duration: expected"},
    {WITH_FRAMES("[" FRAME(1e99) "]"), "frames[0].duration: expected"},
    {WITH_FRAMES("{'leap': {'rotated': true, " GEOMETRY "}}"), "frames[\"leap\"].rotated"},
    {WITH_FRAMES("[{'frame': {'x': 0, 'y': 0, 'w': 16, 'h': 8}, " PICTURE ", 'duration': 1}]"),
     "frames[0].frame: expected the size of spriteSourceSize"},
    {WITH_FRAMES("{'a 1': 0, 'a 10': 0, 'a 2': 0}"), "\"a 10\" comes before \"a 2\""},
    {WITH_META(""), "meta.image: expected text"},
    {WITH_META("'image': 'a.png', 'frameTags': 3"), "meta.frameTags: expected an array"},
    {WITH_TAG("'from': 0, 'to': 0"), "meta.frameTags[0].name: expected text"},
    {WITH_TAG("'name': 'a', 'from': 2, 'to': 5"), "tag \"a\": not all of its frames, 3 to 6, are"},
    {WITH_REPEAT("forward", "'often'"), "frameTags[0].repeat: expected a whole number"},
    {WITH_KEYS(KEY(2, 0, 1) "," KEY(1, 0, 1)),
     "slices[0].keys[1].frame: expected a whole number from 2"},
    {WITH_TAG("'name': 'a', 'from': 2, 'to': 1"), "to: expected a whole number from 2"},
    {WITH_DIRECTION("sideways"), "meta.frameTags[0].direction: expected forward"},
};

START_TEST(the_image_path_is_relative_with_forward_slashes)
{
    ck_assert_int_eq(load(IMAGES[_i].json), MW_OK);
    ck_assert_str_eq(sheet->image, IMAGES[_i].expected);
}
END_TEST

START_TEST(a_mistake_is_named_by_file_and_field)
{
    ck_assert_int_eq(load(MISTAKES[_i].json), MW_ERR_FILE);
    assert_refused(MISTAKES[_i].expected);
}
END_TEST

static const struct {
    const char *head, *item, *tail;
    int count;
    mw_status status;
    const char *cause;
} EXCESSES[] = {
    {"{", "                ", "}", 1 << 19, MW_ERR_LIMIT, "at most 8 MiB"},
    {"{'frames': [", "0,", "0]}", 16384, MW_ERR_LIMIT, "frames: expected at most 16384"},
    {"{'frames': [" FRAME(1) "], 'meta': {'image': 'a', 'frameTags': [", "0,", "0]}}", 1024,
     MW_ERR_LIMIT, "frameTags: expected at most 1024"},
    {"{'frames': [" FRAME(1) "], 'meta': {'image': 'a', 'frameTags': [",
     "{'name': 'a', 'from': 0, 'to': 0, 'repeat': 65535},", "{'name': 'a', 'from': 0, 'to': 0}]}}",
     17, MW_ERR_LIMIT, "at most 1048576 frames in all"},
    {"", "[", "", 100000, MW_ERR_FILE, "expected JSON"},
};

START_TEST(an_oversized_sheet_is_refused)
{
    put(EXCESSES[_i].head);
    for (int i = 0; i < EXCESSES[_i].count; i++)
        put(EXCESSES[_i].item);
    ck_assert_int_eq(load(EXCESSES[_i].tail), EXCESSES[_i].status);
    assert_refused(EXCESSES[_i].cause);
}
END_TEST

START_TEST(a_missing_file_is_named)
{
    snprintf(path, sizeof path, "%s", scratch_path("absent.json"));
    ck_assert_int_eq(load(""), MW_ERR_FILE);
    assert_refused("No such file");
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("sheet");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, 60);
    tcase_add_loop_test(tests, hash_and_array_keep_file_order_offsets_and_timing, 0, 2);
    tcase_add_test(tests, inner_padding_is_left_out_of_the_frame);
    tcase_add_loop_test(tests, a_clip_plays_in_its_direction, 0, COUNT(PLAYS));
    tcase_add_test(tests, a_time_outside_the_clip_still_gives_one_of_its_frames);
    tcase_add_test(tests, a_slice_lasts_from_its_key_to_the_next);
    tcase_add_loop_test(tests, an_export_option_is_followed_or_named, 0, COUNT(EXPORTS));
    tcase_add_test(tests, the_cells_of_a_grid_are_not_taken_for_frames);
    tcase_add_loop_test(tests, the_image_path_is_relative_with_forward_slashes, 0, COUNT(IMAGES));
    tcase_add_loop_test(tests, a_mistake_is_named_by_file_and_field, 0, COUNT(MISTAKES));
    tcase_add_loop_test(tests, an_oversized_sheet_is_refused, 0, COUNT(EXCESSES));
    tcase_add_test(tests, a_missing_file_is_named);

    return run_case("formats", tests);
}
