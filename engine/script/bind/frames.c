// What an entity's sprite shows now: its frame, and that frame's slices.
#include "script/bind/bindings.h"
#include "script/program/sheets.h"

/// The pixels of art in the height of a cell, for the isometric camera. In 2D a pixel is a unit.
enum { ISOMETRIC_PIXELS = 24 };

static int l_frame(lua_State *L)
{
    mw_pose pose = mw_sheets_pose(L, mw_arg_body(L, 1), NULL);
    if (pose.clip)
        lua_pushinteger(L, pose.step->frame - pose.clip->first + 1);
    else
        lua_pushnil(L);
    return 1;
}

static int l_slice(lua_State *L)
{
    const mw_body *body = mw_arg_body(L, 1);
    const char *name = mw_arg_name(L, 2);
    mw_pose pose = mw_sheets_pose(L, body, name);
    const mw_slice_key *key =
        mw_slice_at(mw_sheet_slice(pose.sheet, name), pose.step->sprite_frame);
    if (!key)
        return mw_push_body(L, NULL);
    const mw_script *script = mw_script_of(L);
    bool isometric = script->program->scene.camera == MW_CAMERA_ISOMETRIC;
    double scale = isometric ? script->state->rules.cell_size / ISOMETRIC_PIXELS : 1;
    const mw_frame *frame = &pose.sheet->frames[pose.step->frame];
    double centre = frame->source_width / 2.0;
    lua_createtable(L, 0, 4);
    mw_set_amount(L, "ahead", (key->x + key->width - centre) * scale);
    mw_set_amount(L, "behind", (centre - key->x) * scale);
    mw_set_amount(L, "bottom", (frame->source_height - key->y - key->height) * scale);
    mw_set_amount(L, "top", (frame->source_height - key->y) * scale);
    return 1;
}

const luaL_Reg mw_frame_methods[] = {{"frame", l_frame}, {"slice", l_slice}, {NULL, NULL}};
