// Aseprite's slices: named rectangles that may move from frame to frame.
#include "formats/sheet_reader.h"

#include <limits.h>
#include <stdio.h>

enum { MOST_SLICES = 4096 };

static bool read_key(mw_sheet_reader *in, const cJSON *json, int earliest, mw_slice_key *key)
{
    const int most = MW_SHEET_PIXELS;
    return mw_sheet_read_int(in, json, NULL, "frame", earliest, INT_MAX, &key->sprite_frame) &&
           mw_sheet_read_int(in, json, "bounds", "x", -most, most, &key->x) &&
           mw_sheet_read_int(in, json, "bounds", "y", -most, most, &key->y) &&
           mw_sheet_read_int(in, json, "bounds", "w", -most, most, &key->width) &&
           mw_sheet_read_int(in, json, "bounds", "h", -most, most, &key->height);
}

static bool read_slice(mw_sheet_reader *in, const cJSON *json, size_t number, mw_slice *slice)
{
    snprintf(in->place, sizeof in->place, "meta.slices[%zu].", number);
    slice->name = mw_sheet_read_text(in, json, "name");
    mw_slice_key *keys = mw_sheet_allocate_for(in, json, "keys", MW_SHEET_FRAMES, sizeof *keys);
    slice->keys = keys;
    if (!keys)
        return false;
    for (const cJSON *key = mw_json_first(json, "keys"); key; key = key->next) {
        size_t i = slice->key_count++;
        snprintf(in->place, sizeof in->place, "meta.slices[%zu].keys[%zu].", number, i);
        if (!read_key(in, key, i > 0 ? keys[i - 1].sprite_frame : 0, &keys[i]))
            return false;
    }
    return true;
}

bool mw_sheet_read_slices(mw_sheet_reader *in, const cJSON *meta, mw_sheet *sheet)
{
    snprintf(in->place, sizeof in->place, "meta.");
    mw_slice *slices = mw_sheet_allocate_for(in, meta, "slices", MOST_SLICES, sizeof *slices);
    sheet->slices = slices;
    if (!slices)
        return false;
    for (const cJSON *json = mw_json_first(meta, "slices"); json; json = json->next) {
        size_t i = sheet->slice_count++;
        if (!read_slice(in, json, i, &slices[i]))
            return false;
    }
    return true;
}
