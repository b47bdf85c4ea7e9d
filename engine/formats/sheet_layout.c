// Where each tag's frames are in a sheet. Tags count the sprite's frames, but several export
// options repeat frames or leave them out, and the JSON does not say which were on. The frames'
// names do: by default "title (layer) #tag 7.aseprite", where the number counts through the tag if
// tags are split, and does not skip a frame that is left out.
#include "formats/sheet_reader.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum { NO_NUMBER = -1, MOST_DIGITS = 9, LONGEST_NAME = 255 };

typedef struct label {
    const char *text;
    size_t stem; ///< The length of what comes before the number.
    int number;  ///< The last in the name, but for its extension.
} label;

typedef struct layout {
    mw_sheet_reader *in;
    const label *labels;
    mw_clip *clips;
    int frame_count, clip_count;
} layout;

static label read_label(const cJSON *frame)
{
    const char *text = mw_sheet_frame_name(frame);
    text = strlen(text) > LONGEST_NAME ? "" : text;
    const char *dot = strrchr(text, '.');
    size_t end = dot && !strspn(dot + 1, DIGITS) ? (size_t)(dot - text) : strlen(text);
    while (end > 0 && !strchr(DIGITS, text[end - 1]))
        end--;
    size_t start = end;
    while (start > 0 && strchr(DIGITS, text[start - 1]))
        start--;
    bool found = start < end && end - start <= MOST_DIGITS;
    return (label){text, start, found ? (int)strtol(text + start, NULL, 10) : NO_NUMBER};
}

static int length_of(const mw_clip *clip)
{
    return clip->last - clip->first + 1;
}

static void move_to(mw_clip *clip, int first)
{
    clip->last = first + (clip->last - clip->first);
    clip->first = first;
}

static bool names(const layout *self, int frame, const mw_clip *clip)
{
    return strstr(self->labels[frame].text, clip->name);
}

// How many frames, from the first, have one name with a rising number.
static int first_run(const layout *self)
{
    const label *labels = self->labels;
    int count = labels[0].number != NO_NUMBER;
    while (count > 0 && count < self->frame_count && labels[count].stem == labels[0].stem &&
           labels[count].number > labels[count - 1].number &&
           memcmp(labels[count].text, labels[0].text, labels[0].stem) == 0)
        count++;
    return count;
}

// The first clip that reaches past some frames, or NULL.
static const mw_clip *clip_beyond(const layout *self, int frames)
{
    for (int i = 0; i < self->clip_count; i++)
        if (self->clips[i].last >= frames)
            return &self->clips[i];
    return NULL;
}

static bool fail_as_missing(const layout *self, const mw_clip *clip)
{
    return mw_sheet_fail(self->in, MW_ERR_FILE,
                         "tag \"%.60s\": not all of its frames, %d to %d, are in the sheet; export "
                         "with Ignore Empty off and Frames set to All frames",
                         clip->name, clip->first + 1, clip->last + 1);
}

// Where a clip begins among frames whose numbers rise from `base`, or -1 if it lacks any of them.
static int find_by_number(const layout *self, const mw_clip *clip, int base)
{
    for (int i = 0; length_of(clip) <= self->frame_count - i; i++)
        if (self->labels[i].number - base == clip->first)
            return self->labels[i + length_of(clip) - 1].number - base == clip->last ? i : -1;
    return -1;
}

// The index of the first clip that lacks a frame, or -1.
static int first_missing(const layout *self, int base)
{
    for (int i = 0; i < self->clip_count; i++)
        if (find_by_number(self, &self->clips[i], base) < 0)
            return i;
    return -1;
}

// The numbers begin above 0 if the names' format says so, or if the first frames were empty.
static bool locate_by_number(const layout *self)
{
    int base = first_missing(self, self->labels[0].number) < 0 ? self->labels[0].number : 0;
    int missing = first_missing(self, base);
    if (missing >= 0)
        return fail_as_missing(self, &self->clips[missing]);
    for (int i = 0; i < self->clip_count; i++)
        move_to(&self->clips[i], find_by_number(self, &self->clips[i], base));
    return true;
}

typedef bool fits_fn(const layout *self, const mw_clip *clip, int start, int along);

static bool fits_by_name(const layout *self, const mw_clip *clip, int start, int along)
{
    return names(self, start + along, clip);
}

static bool fits_by_number(const layout *self, const mw_clip *clip, int start, int along)
{
    int number = self->labels[start + along].number, base = self->labels[0].number;
    return number == NO_NUMBER ? length_of(clip) == 1 && base != NO_NUMBER : number == base + along;
}

// With Split Tags, the sheet holds each tag's frames in turn. Gives how many tags are there if that
// accounts for every frame, or else 0. Moves the clips only if `apply` is set.
static int match_split_tags(const layout *self, fits_fn *fits, bool apply)
{
    int start = 0, found = 0;
    for (mw_clip *clip = self->clips; clip < self->clips + self->clip_count; clip++) {
        int along = 0, length = length_of(clip);
        while (along < length && along < self->frame_count - start &&
               fits(self, clip, start, along))
            along++;
        if (apply)
            move_to(clip, along == length ? start : -1);
        start += along == length ? length : 0;
        found += along == length;
    }
    return start == self->frame_count ? found : 0;
}

// Whether the names carry tags, and some frame is not where its tag says.
static bool has_misplaced_frame(const layout *self)
{
    bool misplaced = false;
    for (int frame = 0; frame < self->frame_count; frame++) {
        bool covered = false, named = false, placed = false;
        for (int i = 0; i < self->clip_count && !placed; i++) {
            const mw_clip *clip = &self->clips[i];
            bool inside = frame >= clip->first && frame <= clip->last;
            bool mentioned = names(self, frame, clip);
            covered |= inside;
            named |= mentioned;
            placed = inside && mentioned;
        }
        if (covered && !named)
            return false;
        misplaced |= covered && !placed;
    }
    return misplaced;
}

// Whether the frames are counted through a second time, for another layer or another sprite.
static bool starts_again(const layout *self, int run)
{
    if (run == 0 || run == self->frame_count || self->labels[run].number == NO_NUMBER)
        return false;
    const label *again = &self->labels[run];
    bool tags_start_again = false, named_by_tag = false;
    for (int i = 0; i < self->clip_count; i++) {
        tags_start_again |= i > 0 && self->clips[i].first == 0;
        named_by_tag |= names(self, run, &self->clips[i]);
    }
    if (again->number > self->labels[run - 1].number)
        return false;
    return strstr(again->text, ") #") ||
           (!named_by_tag &&
            (tags_start_again || !clip_beyond(self, run) || strstr(again->text, ") ")));
}

static bool locate(const layout *self)
{
    int run = first_run(self);
    const mw_clip *beyond = clip_beyond(self, self->frame_count);
    int by_name = match_split_tags(self, fits_by_name, false);
    if (by_name && beyond)
        return match_split_tags(self, fits_by_name, true);
    if (run == self->frame_count)
        return locate_by_number(self);
    if (by_name == self->clip_count)
        return match_split_tags(self, fits_by_name, true);
    if (match_split_tags(self, fits_by_number, false) == self->clip_count)
        return match_split_tags(self, fits_by_number, true);
    if (starts_again(self, run))
        return mw_sheet_fail(self->in, MW_ERR_FILE,
                             "frames: the count starts again at \"%.60s\"; export one sprite to a "
                             "sheet, with Split Layers off",
                             self->labels[run].text);
    if (has_misplaced_frame(self))
        return mw_sheet_fail(self->in, MW_ERR_FILE,
                             "frames: they are not where their tags say; export with Ignore Empty "
                             "off, and with Split Tags set Frames to All frames");
    return !beyond || fail_as_missing(self, beyond);
}

// The cells of a grid share their frame's name, and each claims to be the whole of it.
static bool is_grid_cell(const cJSON *frame)
{
    const cJSON *part = mw_json_member(frame, "spriteSourceSize");
    const cJSON *whole = mw_json_member(frame, "sourceSize");
    return mw_json_member(part, "x")->valueint >= mw_json_member(whole, "w")->valueint ||
           mw_json_member(part, "y")->valueint >= mw_json_member(whole, "h")->valueint;
}

bool mw_sheet_locate_clips(mw_sheet_reader *in, const cJSON *frames, mw_clip *clips, int count)
{
    if (count == 0)
        return true;
    const cJSON *first = frames->child, *second = first->next;
    if (second && is_grid_cell(second) &&
        strcmp(mw_sheet_frame_name(first), mw_sheet_frame_name(second)) == 0)
        return mw_sheet_fail(in, MW_ERR_FILE,
                             "frames: they are the cells of a grid; export with Source set to "
                             "Sprite, and not Sprite Grid (--split-grid)");
    label *labels = mw_sheet_allocate(in, (size_t)cJSON_GetArraySize(frames), sizeof *labels);
    if (!labels)
        return false;
    layout self = {in, labels, clips, 0, count};
    for (const cJSON *frame = first; frame; frame = frame->next)
        labels[self.frame_count++] = read_label(frame);
    bool located = locate(&self);
    free(labels);
    return located;
}
