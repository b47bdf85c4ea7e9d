/// What the parts of the sheet reader share. Each function that gives a bool gives false on
/// failure.
#ifndef MW_FORMATS_SHEET_READER_H
#define MW_FORMATS_SHEET_READER_H

#include "base/compiler.h"
#include "formats/json.h"
#include "mobwright/sheet.h"

enum { MW_SHEET_FRAMES = 16384, MW_SHEET_PIXELS = 65535 };

typedef struct mw_sheet_reader {
    const char *path;
    char place[96]; ///< The frame, tag or slice being read, as a prefix for its fields' names.
    char *error;
    size_t error_size;
    mw_status status;
} mw_sheet_reader;

/// Records why reading stops, and returns false.
MW_PRINTF(3, 4) bool mw_sheet_fail(mw_sheet_reader *in, mw_status status, const char *format, ...);

/// Zeros, or NULL on failure.
void *mw_sheet_allocate(mw_sheet_reader *in, size_t count, size_t item_size);

/// Zeros for each item of the array `object[name]`, which may be missing. NULL on failure.
void *mw_sheet_allocate_for(mw_sheet_reader *in, const cJSON *object, const char *name, int most,
                            size_t item_size);

/// Reads `object[group][name]`, or `object[name]` if `group` is NULL.
bool mw_sheet_read_int(mw_sheet_reader *in, const cJSON *object, const char *group,
                       const char *name, int min, int max, int *out);

/// A copy of `object[name]`, or NULL on failure.
char *mw_sheet_read_text(mw_sheet_reader *in, const cJSON *object, const char *name);

/// What the export calls a frame. Empty if it has no name.
const char *mw_sheet_frame_name(const cJSON *frame);

bool mw_sheet_read_clips(mw_sheet_reader *in, const cJSON *frames, const cJSON *meta,
                         mw_sheet *sheet);

/// Takes clips whose `first` and `last` count the sprite's frames, and makes them count the
/// sheet's. A clip that was not exported is left with a `first` of -1.
bool mw_sheet_locate_clips(mw_sheet_reader *in, const cJSON *frames, mw_clip *clips, int count);

bool mw_sheet_read_slices(mw_sheet_reader *in, const cJSON *meta, mw_sheet *sheet);

#endif
