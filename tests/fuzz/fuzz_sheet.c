// The input is a sprite sheet's JSON.
#include "fuzz.h"
#include "mobwright/sheet.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    mw_sheet *sheet;
    char error[256] = "";
    mw_status status =
        mw_sheet_parse((const char *)data, size, "sheet", &sheet, error, sizeof error);
    REQUIRE(status == MW_OK ? sheet && !error[0] : !sheet && error[0]);
    for (size_t i = 0; sheet && i < sheet->clip_count; i++) {
        const mw_clip *clip = &sheet->clips[i];
        REQUIRE(clip->milliseconds > 0 && (size_t)clip->last < sheet->frame_count);
        for (int eighth = 0; eighth <= 16; eighth++) {
            double time = clip->milliseconds * (eighth / 8.0);
            ptrdiff_t frame = mw_sheet_frame(sheet, clip, time, i % 2) - sheet->frames;
            REQUIRE(frame >= clip->first && frame <= clip->last);
        }
        for (size_t slice = 0; slice < sheet->slice_count; slice++) {
            const mw_slice_key *key = mw_slice_at(&sheet->slices[slice], clip->sprite_frame);
            REQUIRE(!key || (key->width > 0 && key->sprite_frame <= clip->sprite_frame));
        }
    }
    mw_sheet_free(sheet);
    return 0;
}
