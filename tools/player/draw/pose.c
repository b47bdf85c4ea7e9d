#include "player/draw/pose.h"

#include <stdio.h>

/// The clip of that name, in its version from behind where the actor and the sheet call for that.
static const mw_clip *facing_clip(const actor *who, const sheet *source, const char *name)
{
    char back_name[64];
    const mw_clip *back = NULL;
    if (who->faces_away &&
        snprintf(back_name, sizeof back_name, "%s_back", name) < (int)sizeof back_name)
        back = sheet_clip(source, back_name);
    return back ? back : sheet_clip(source, name);
}

/// The frame of a clip that began `age` seconds ago, or NULL if it is over or the sheet lacks it.
static const mw_frame *passing_frame(const actor *who, const sheet *source, const char *name,
                                     double age)
{
    const double longest_clip = 10;
    const mw_clip *clip = age < longest_clip ? facing_clip(who, source, name) : NULL;
    return clip && age * 1000 < clip->milliseconds ? sheet_frame(source, clip, age, false) : NULL;
}

static const mw_clip *lasting_clip(const actor *who, const sheet *source)
{
    const mw_entity_view *view = &who->view;
    const mw_clip *clip = NULL;
    if (view->projectile)
        clip = sheet_clip(source, "fly");
    if (!clip && !view->on_ground && !view->in_fluid && view->velocity.y != 0)
        clip = facing_clip(who, source, "jump");
    if (!clip && view->flaming)
        clip = facing_clip(who, source, "charge");
    if (!clip && view->walking)
        clip = facing_clip(who, source, "walk");
    return clip ? clip : facing_clip(who, source, "idle");
}

static double seconds_since(const moment *now, int64_t tick)
{
    return now->seconds - (double)tick / now->scene.tick_rate;
}

const mw_frame *pose_frame(const moment *now, const actor *who, const sheet *source)
{
    const mw_entity_view *view = &who->view;
    // A clip that was left running does not outlast its mob.
    bool chosen = view->clip && (view->alive || view->clip_tick >= view->death_tick);
    const mw_clip *clip = chosen ? facing_clip(who, source, view->clip) : NULL;
    if (clip)
        return sheet_frame(source, clip, seconds_since(now, view->clip_tick), view->clip_loops);

    if (!view->alive && !view->projectile) {
        clip = sheet_clip(source, "death");
        clip = clip ? clip : sheet_clip(source, "knockout");
        return sheet_frame(source, clip, seconds_since(now, view->death_tick), false);
    }
    const mw_frame *frame = passing_frame(who, source, "attack", now->seconds - who->attacked_at);
    if (!frame)
        frame = passing_frame(who, source, "hurt", now->seconds - who->hurt_at);
    if (frame)
        return frame;
    // Each starts at its own point in the loop, so that a crowd does not march in step.
    double head_start = scramble((uint32_t)view->id) % 1000 / 1000.0;
    return sheet_frame(source, lasting_clip(who, source), now->seconds + head_start, true);
}
