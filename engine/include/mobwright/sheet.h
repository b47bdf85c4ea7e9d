/// Sprite sheets: the JSON that Aseprite exports beside a PNG. The engine reads timings and
/// slices from it, and a host that draws reads the rest.
#ifndef MOBWRIGHT_SHEET_H
#define MOBWRIGHT_SHEET_H

#include "mobwright/base.h"

typedef struct mw_frame {
    int x, y, width, height;         ///< Its rectangle in the image.
    int offset_x, offset_y;          ///< Where that rectangle sits in the untrimmed frame.
    int source_width, source_height; ///< The untrimmed size. The feet are at its bottom centre.
    int milliseconds;
} mw_frame;

typedef enum mw_clip_direction {
    MW_CLIP_FORWARD,
    MW_CLIP_REVERSE,
    MW_CLIP_PINGPONG,
    MW_CLIP_PINGPONG_REVERSE,
} mw_clip_direction;

/// One showing of a frame in a clip.
typedef struct mw_clip_step {
    int frame;        ///< An index into the sheet's frames.
    int sprite_frame; ///< Its number in Aseprite, from 0. Some export options make the two differ.
    int start;        ///< Milliseconds into the clip.
} mw_clip_step;

/// One of Aseprite's tags.
typedef struct mw_clip {
    const char *name;
    int first, last; ///< Frames, inclusive.
    mw_clip_direction direction;
    int milliseconds; ///< The length of one play, with its repeats.
    int repeats;      ///< As the tag gives it, or 0.
    int sprite_frame; ///< The number that `first` has in Aseprite, from 0.
    const mw_clip_step *steps;
    size_t step_count;
} mw_clip;

/// Where a slice lies in the untrimmed frame, from one of the sprite's frames on.
typedef struct mw_slice_key {
    int sprite_frame;
    int x, y, width, height;
} mw_slice_key;

/// One of Aseprite's slices: a named rectangle, such as a hit box.
typedef struct mw_slice {
    const char *name;
    const mw_slice_key *keys; ///< In order of frame.
    size_t key_count;
} mw_slice;

typedef struct mw_sheet {
    const char *image; ///< The image's path, relative to the JSON file.
    const mw_frame *frames;
    const mw_clip *clips;
    size_t frame_count, clip_count;
    const mw_slice *slices;
    size_t slice_count;
} mw_sheet;

/// Reads a sheet. On failure `*out` is NULL and `error` names the file, the field and what was
/// expected.
MW_API mw_status mw_sheet_load(const char *path, mw_sheet **out, char *error, size_t error_size);

/// As mw_sheet_load, from JSON in memory. `name` is what `error` calls it.
MW_API mw_status mw_sheet_parse(const char *text, size_t size, const char *name, mw_sheet **out,
                                char *error, size_t error_size);

/// Frees a sheet. NULL is allowed.
MW_API void mw_sheet_free(mw_sheet *sheet);

/// The clip of that name, or NULL.
MW_API const mw_clip *mw_sheet_clip(const mw_sheet *sheet, const char *name);

/// The frame shown some time into a clip, which either loops or holds its last frame.
MW_API const mw_frame *mw_sheet_frame(const mw_sheet *sheet, const mw_clip *clip,
                                      double milliseconds, bool loop);

/// The same, as one of the clip's steps.
MW_API const mw_clip_step *mw_clip_step_at(const mw_clip *clip, double milliseconds, bool loop);

/// The slice of that name, or NULL.
MW_API const mw_slice *mw_sheet_slice(const mw_sheet *sheet, const char *name);

/// Where a slice is in one of the sprite's frames, or NULL if that frame does not have it.
MW_API const mw_slice_key *mw_slice_at(const mw_slice *slice, int sprite_frame);

#endif
