#include "script/program/sheets.h"

#include "script/vm/arguments.h"

static int free_sheet(lua_State *L)
{
    mw_sheet **sheet = lua_touserdata(L, 1);
    mw_sheet_free(*sheet);
    *sheet = NULL;
    return 0;
}

// Sets `clips` and `slices`. Of two clips with one name, the first counts.
static void set_names(lua_State *L, const mw_sheet *sheet)
{
    lua_newtable(L);
    for (size_t i = sheet->clip_count; i-- > 0;)
        mw_set_amount(L, sheet->clips[i].name, sheet->clips[i].milliseconds);
    lua_setfield(L, -2, "clips");
    lua_newtable(L);
    for (size_t i = 0; i < sheet->slice_count; i++) {
        lua_pushboolean(L, true);
        lua_setfield(L, -2, sheet->slices[i].name);
    }
    lua_setfield(L, -2, "slices");
}

int mw_lua_read_sheet(lua_State *L)
{
    const char *path = lua_pushfstring(L, "sprites/%s.json", luaL_checkstring(L, 1));
    if (strstr(path, "..") || !mw_push_source(L, MW_SOURCE_ASSET, path))
        return 0;
    size_t size;
    const char *text = lua_tolstring(L, -2, &size), *name = lua_tostring(L, -1);
    lua_newtable(L);
    mw_sheet **sheet = (mw_sheet **)lua_newuserdatauv(L, sizeof(mw_sheet *), 0);
    *sheet = NULL;
    lua_createtable(L, 0, 1);
    lua_pushcfunction(L, free_sheet);
    lua_setfield(L, -2, "__gc");
    lua_setmetatable(L, -2);
    lua_setfield(L, -2, "data");
    char error[1024];
    if (mw_sheet_parse(text, size, name, sheet, error, sizeof error) != MW_OK)
        return luaL_error(L, "%s", error);
    set_names(L, *sheet);
    return 1;
}

// Pushes one of the prelude's functions about sheets, and the four arguments that they share.
static void push_question(lua_State *L, const char *function, const mw_body *body, const char *clip)
{
    mw_push_host(L, function);
    mw_push_ref(L, mw_script_of(L)->program->record);
    lua_pushstring(L, body->kind->name);
    lua_pushstring(L, mw_body_sprite(body));
    lua_pushstring(L, clip);
}

// A sheet's times are whole milliseconds, and so are rounded already: 5 frames at 12 a second are
// 417 ms, which must be 25 ticks at 60 and not 26.
static int64_t to_ticks(const mw_state *state, double milliseconds)
{
    return (int64_t)(milliseconds * state->rules.tick_rate / 1000 + 0.5);
}

// The latest time in a body's clip that rounds to this tick.
static double time_in_clip(const mw_state *state, const mw_body *body)
{
    double ticks = (double)(state->tick - mw_extras_of(body)->clip_tick);
    return (ticks + 0.5) * 1000 / state->rules.tick_rate - 1e-6;
}

int64_t mw_sheets_clip_ticks(lua_State *L, const mw_body *mob, const char *clip)
{
    push_question(L, "clip_length", mob, clip);
    lua_call(L, 4, 2);
    int64_t ticks = lua_isnil(L, -1) ? mw_arg_ticks(L, -2)
                                     : to_ticks(mw_script_of(L)->state, lua_tonumber(L, -1));
    lua_pop(L, 2);
    return ticks;
}

mw_pose mw_sheets_pose(lua_State *L, const mw_body *body, const char *slice)
{
    static const mw_clip_step FIRST = {0};
    const char *clip = mw_extras_of(body)->clip;
    push_question(L, "sheet", body, clip);
    lua_pushstring(L, slice);
    lua_call(L, 5, 1);
    mw_pose pose = {.sheet = *(mw_sheet **)lua_touserdata(L, -1), .step = &FIRST};
    lua_pop(L, 1); // The program keeps it.
    if (clip) {
        pose.clip = mw_sheet_clip(pose.sheet, clip);
        pose.step = mw_clip_step_at(pose.clip, time_in_clip(mw_script_of(L)->state, body),
                                    body->flags & MW_CLIP_LOOPS);
    }
    return pose;
}

/// What a script waits for: the start of a slice, or else one of the sprite's frames.
typedef struct mark {
    const mw_slice *slice;
    int64_t sprite_frame;
} mark;

static bool is_marked(const mark *wanted, const mw_clip *clip, size_t step)
{
    int frame = clip->steps[step].sprite_frame;
    if (!wanted->slice)
        return frame == wanted->sprite_frame;
    return mw_slice_at(wanted->slice, frame) &&
           (step == 0 || !mw_slice_at(wanted->slice, clip->steps[step - 1].sprite_frame));
}

// Many clips may each hold a tag of one name, such as "hit".
static mark find_mark(lua_State *L, const mw_body *mob, mw_pose pose, const char *name)
{
    int from = pose.clip->sprite_frame, to = from + pose.clip->last - pose.clip->first;
    const mw_sheet *sheet = pose.sheet;
    for (const mw_clip *tag = sheet->clips; tag < sheet->clips + sheet->clip_count; tag++)
        if (tag->sprite_frame >= from && tag->sprite_frame <= to && strcmp(tag->name, name) == 0)
            return (mark){.sprite_frame = tag->sprite_frame};
    const mw_slice *slice = mw_sheet_slice(sheet, name);
    if (!slice)
        luaL_error(L,
                   "wait_frame: the clip '%s' of assets/sprites/%s.json has no tag or slice '%s'",
                   pose.clip->name, mw_body_sprite(mob), name);
    return (mark){.slice = slice};
}

int64_t mw_sheets_cue_ticks(lua_State *L, const mw_body *mob, mw_cue cue)
{
    const char *name = cue.name;
    const mw_state *state = mw_script_of(L)->state;
    mw_pose pose = mw_sheets_pose(L, mob, NULL);
    const mw_clip *clip = pose.clip;
    if (!clip)
        return luaL_error(L, "wait_frame: no clip is playing; start one first, with animate");
    mark wanted = name ? find_mark(L, mob, pose, name)
                       : (mark){.sprite_frame = (int64_t)clip->sprite_frame + cue.number - 1};
    bool loops = mob->flags & MW_CLIP_LOOPS, found = false;
    double now = time_in_clip(state, mob), soonest = INFINITY;
    int64_t elapsed = state->tick - mw_extras_of(mob)->clip_tick;
    for (size_t i = 0; i < clip->step_count; i++) {
        if (!is_marked(&wanted, clip, i))
            continue;
        found = true;
        double time = clip->steps[i].start;
        // A frame that began in this very tick has been missed, unless the clip began in it too.
        bool missed = time <= now && elapsed > 0;
        if (missed && loops)
            time += (floor((now - time) / clip->milliseconds) + 1) * clip->milliseconds;
        if (!missed || loops)
            soonest = mw_min(soonest, time);
    }
    if (!found && name)
        luaL_error(L, "wait_frame: no frame of the clip '%s' has the slice '%s'", clip->name, name);
    if (!found)
        luaL_error(L, "wait_frame: expected a frame from 1 to %d of the clip '%s', got %d",
                   clip->last - clip->first + 1, clip->name, cue.number);
    int64_t ticks = isfinite(soonest) ? to_ticks(state, soonest) - elapsed : 0;
    return ticks > 0 ? ticks : 0;
}
