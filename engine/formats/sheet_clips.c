// Aseprite's tags: the frames that each shows, in order, and which of them shows at some time.
#include "formats/sheet_reader.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CLIPS = 1024, MOST_REPEATS = 65535, MOST_STEPS = 1 << 20, DEEPEST = 16 };

static bool read_direction(mw_sheet_reader *in, const cJSON *tag, mw_clip_direction *out)
{
    static const char *const NAMES[] = {
        [MW_CLIP_FORWARD] = "forward",
        [MW_CLIP_REVERSE] = "reverse",
        [MW_CLIP_PINGPONG] = "pingpong",
        [MW_CLIP_PINGPONG_REVERSE] = "pingpong_reverse",
    };
    const cJSON *json = mw_json_member(tag, "direction");
    const char *name = json ? cJSON_GetStringValue(json) : NAMES[MW_CLIP_FORWARD];
    for (size_t i = 0; name && i < sizeof NAMES / sizeof *NAMES; i++) {
        if (strcmp(name, NAMES[i]) == 0) {
            *out = (mw_clip_direction)i;
            return true;
        }
    }
    return mw_sheet_fail(in, MW_ERR_FILE,
                         "direction: expected forward, reverse, pingpong or pingpong_reverse");
}

// Aseprite writes the count as text.
static bool read_repeats(mw_sheet_reader *in, const cJSON *tag, int *out)
{
    const cJSON *json = mw_json_member(tag, "repeat");
    const char *text = cJSON_GetStringValue(json);
    if (text && !text[strspn(text, "0123456789")] && strtol(text, NULL, 10) <= MOST_REPEATS) {
        *out = (int)strtol(text, NULL, 10);
        return true;
    }
    return !json || mw_sheet_read_int(in, tag, NULL, "repeat", 0, MOST_REPEATS, out);
}

static bool read_tag(mw_sheet_reader *in, const cJSON *tag, mw_clip *clip)
{
    clip->name = mw_sheet_read_text(in, tag, "name");
    return clip->name &&
           mw_sheet_read_int(in, tag, NULL, "from", 0, INT_MAX - 1, &clip->sprite_frame) &&
           mw_sheet_read_int(in, tag, NULL, "to", clip->sprite_frame, INT_MAX - 1, &clip->last) &&
           read_direction(in, tag, &clip->direction) && read_repeats(in, tag, &clip->repeats);
}

static bool is_pingpong(const mw_clip *clip)
{
    return clip->direction == MW_CLIP_PINGPONG || clip->direction == MW_CLIP_PINGPONG_REVERSE;
}

static int last_sprite_frame(const mw_clip *clip)
{
    return clip->sprite_frame + clip->last - clip->first;
}

/// Plays a clip through, to list its steps.
typedef struct playback {
    const mw_sheet *sheet;
    const mw_clip *clip;
    const mw_clip *repeating[MOST_CLIPS]; ///< The tags that have a repeat count.
    int repeating_count;
    mw_clip_step *steps; ///< NULL while they are only counted.
    size_t count, room;
    int64_t time;
} playback;

static void show(playback *self, int sprite_frame)
{
    int frame = self->clip->first + sprite_frame - self->clip->sprite_frame;
    if (self->steps)
        self->steps[self->count] = (mw_clip_step){frame, sprite_frame, (int)self->time};
    self->count++;
    self->time += self->sheet->frames[frame].milliseconds;
}

// The longest tag with a repeat count that lies within another, and is entered at a frame.
static const mw_clip *inner_tag(const playback *self, const mw_clip *outer, int frame, int way)
{
    const mw_clip *found = NULL;
    for (int i = 0; i < self->repeating_count; i++) {
        const mw_clip *tag = self->repeating[i];
        int from = tag->sprite_frame, to = last_sprite_frame(tag);
        if ((way > 0 ? from : to) == frame && from >= outer->sprite_frame &&
            to <= last_sprite_frame(outer) && to - from < outer->last - outer->first &&
            (!found || to - from > found->last - found->first))
            found = tag;
    }
    return found;
}

// `way` is 1 or -1. Each pass of a ping-pong counts as a repeat, and leaves out the frame on which
// it turns. With no count it goes there and back, and stops short of its start so that it can loop.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST.
static void play(playback *self, const mw_clip *tag, int way, int depth)
{
    int span = tag->last - tag->first;
    bool turns = is_pingpong(tag) && span > 0;
    int passes = tag->repeats ? tag->repeats : 1 + turns;
    if (tag->direction == MW_CLIP_REVERSE || tag->direction == MW_CLIP_PINGPONG_REVERSE)
        way = -way;
    for (int pass = 0; pass < passes; pass++, way = turns ? -way : way) {
        bool turned = turns && pass > 0;
        int end = span - (turned && !tag->repeats);
        for (int along = turned; along <= end && self->count <= self->room; along++) {
            int frame = way > 0 ? tag->sprite_frame + along : last_sprite_frame(tag) - along;
            const mw_clip *inner = depth < DEEPEST ? inner_tag(self, tag, frame, way) : NULL;
            if (inner) {
                play(self, inner, way, depth + 1);
                along += inner->last - inner->first;
            } else {
                show(self, frame);
            }
        }
    }
}

static bool list_steps(mw_sheet_reader *in, const mw_sheet *sheet, mw_clip *clips)
{
    playback self = {.sheet = sheet, .room = MOST_STEPS};
    for (size_t i = 0; i < sheet->clip_count; i++)
        if (clips[i].repeats)
            self.repeating[self.repeating_count++] = &clips[i];
    for (size_t i = 0; i < sheet->clip_count; i++) {
        mw_clip *clip = &clips[i];
        self.clip = clip;
        self.steps = NULL;
        self.count = self.time = 0;
        play(&self, clip, 1, 0);
        if (self.count > self.room || self.time > INT_MAX)
            return mw_sheet_fail(
                in, MW_ERR_LIMIT,
                "tag \"%.60s\": expected the tags to show at most %d frames in all, and "
                "each to last at most 24 days",
                clip->name, MOST_STEPS);
        clip->milliseconds = (int)self.time;
        clip->step_count = self.count;
        clip->steps = self.steps = mw_sheet_allocate(in, self.count, sizeof *self.steps);
        if (!self.steps)
            return false;
        self.count = self.time = 0;
        play(&self, clip, 1, 0);
        self.room -= self.count;
    }
    return true;
}

bool mw_sheet_read_clips(mw_sheet_reader *in, const cJSON *frames, const cJSON *meta,
                         mw_sheet *sheet)
{
    mw_clip *clips = mw_sheet_allocate_for(in, meta, "frameTags", MOST_CLIPS, sizeof *clips);
    sheet->clips = clips;
    if (!clips)
        return false;
    for (const cJSON *tag = mw_json_first(meta, "frameTags"); tag; tag = tag->next) {
        snprintf(in->place, sizeof in->place, "meta.frameTags[%zu].", sheet->clip_count);
        mw_clip *clip = &clips[sheet->clip_count++];
        if (!read_tag(in, tag, clip))
            return false;
        clip->first = clip->sprite_frame;
    }
    in->place[0] = '\0';
    if (!mw_sheet_locate_clips(in, frames, clips, (int)sheet->clip_count))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < sheet->clip_count; i++) {
        mw_clip clip = clips[i];
        clips[i] = (mw_clip){0};
        if (clip.first >= 0)
            clips[kept++] = clip;
        else
            free((void *)clip.name);
    }
    sheet->clip_count = kept;
    return list_steps(in, sheet, clips);
}
