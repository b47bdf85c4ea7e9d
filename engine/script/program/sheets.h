/// Sprite sheets in a world: how long a mob's clip is, and what it shows at each tick. A sheet is
/// code, as a map is: it belongs to a program, and a reload reads it again. All of these may raise.
#ifndef MW_SCRIPT_PROGRAM_SHEETS_H
#define MW_SCRIPT_PROGRAM_SHEETS_H

#include "mobwright/sheet.h"
#include "script/program/program.h"

/// What a body shows now.
typedef struct mw_pose {
    const mw_sheet *sheet;
    const mw_clip *clip;      ///< NULL if no script has chosen one.
    const mw_clip_step *step; ///< With no clip, the first frame of all.
} mw_pose;

/// The pose of a body, whose sheet must have `slice` unless that is NULL.
mw_pose mw_sheets_pose(lua_State *L, const mw_body *body, const char *slice);

/// The length of one of a mob's clips.
int64_t mw_sheets_clip_ticks(lua_State *L, const mw_body *mob, const char *clip);

/// The ticks until a mob's clip next comes to a frame, or 0 if it never will again.
int64_t mw_sheets_cue_ticks(lua_State *L, const mw_body *mob, mw_cue cue);

/// The prelude's `read_sheet`.
int mw_lua_read_sheet(lua_State *L);

#endif
