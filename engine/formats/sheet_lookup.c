// Using a sheet that has been read. This needs no library, so every build has it.
#include "mobwright/sheet.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const mw_clip *mw_sheet_clip(const mw_sheet *sheet, const char *name)
{
    for (size_t i = 0; i < sheet->clip_count; i++) {
        if (strcmp(sheet->clips[i].name, name) == 0)
            return &sheet->clips[i];
    }
    return NULL;
}

const mw_clip_step *mw_clip_step_at(const mw_clip *clip, double milliseconds, bool loop)
{
    bool pingpong =
        clip->direction == MW_CLIP_PINGPONG || clip->direction == MW_CLIP_PINGPONG_REVERSE;
    if (loop)
        milliseconds = fmod(milliseconds, clip->milliseconds);
    else if (milliseconds >= clip->milliseconds && pingpong && !clip->repeats)
        return clip->steps; // It comes to rest where it began.
    const mw_clip_step *step = clip->steps;
    for (size_t count = clip->step_count, half; (half = count / 2) > 0; count -= half)
        step += step[half].start <= milliseconds ? half : 0;
    return step;
}

const mw_frame *mw_sheet_frame(const mw_sheet *sheet, const mw_clip *clip, double milliseconds,
                               bool loop)
{
    return &sheet->frames[mw_clip_step_at(clip, milliseconds, loop)->frame];
}

const mw_slice *mw_sheet_slice(const mw_sheet *sheet, const char *name)
{
    for (size_t i = 0; i < sheet->slice_count; i++) {
        if (strcmp(sheet->slices[i].name, name) == 0)
            return &sheet->slices[i];
    }
    return NULL;
}

// Deleting a slice from a frame leaves a key of no size.
const mw_slice_key *mw_slice_at(const mw_slice *slice, int sprite_frame)
{
    const mw_slice_key *key = slice->keys;
    for (size_t count = slice->key_count; count > 1; count -= count / 2)
        key += key[count / 2].sprite_frame <= sprite_frame ? count / 2 : 0;
    bool begun = slice->key_count > 0 && key->sprite_frame <= sprite_frame;
    return begun && key->width > 0 && key->height > 0 ? key : NULL;
}

void mw_sheet_free(mw_sheet *sheet)
{
    if (!sheet)
        return;
    for (size_t i = 0; i < sheet->clip_count; i++) {
        free((void *)sheet->clips[i].name);
        free((void *)sheet->clips[i].steps);
    }
    for (size_t i = 0; i < sheet->slice_count; i++) {
        free((void *)sheet->slices[i].name);
        free((void *)sheet->slices[i].keys);
    }
    free((void *)sheet->slices);
    free((void *)sheet->clips);
    free((void *)sheet->frames);
    free((void *)sheet->image);
    free(sheet);
}
