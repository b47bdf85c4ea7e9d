#include "player/rewind.h"

#include <math.h>
#include <stdlib.h>

#include "player/window.h"
#include "session/heap.h"
#include "session/message.h"

/// Seconds of game time that a tap moves, and of real time before a held key moves on.
static const double TAP_SECONDS = 0.5, HOLD_DELAY = 0.2;

/// A held key starts at twice the game's speed, and doubles that each second up to this.
static const double TOP_SPEED = 60;

/// Seconds of game time by which a followed recording is played behind its end, since that grows a
/// second at a time; and by which it may fall behind before it skips ahead.
static const double LIVE_DELAY = 1.25, LONGEST_DELAY = 4;

static mw_history_view describe(const window *self)
{
    return mw_history_describe(session_history(self->game));
}

static double tick_rate(const window *self)
{
    return mw_world_scene(session_world(self->game)).tick_rate;
}

/// Stops a step short first, so that figures face the right way and that step's blows show.
static void jump(window *self, int64_t position)
{
    mw_history *history = session_history(self->game);
    if (position > describe(self).first)
        mw_history_seek(history, position - 1);
    else
        mw_history_seek(history, position);
    stage_forget(self->view);
    if (position != describe(self).position && mw_history_seek(history, position) == MW_OK)
        stage_observe(self->view);
}

static void return_to_the_present(window *self)
{
    self->past = (rewinder){0};
    ghosts_clear(&self->view->old_run);
}

void rewind_begin_scene(window *self)
{
    return_to_the_present(self);
    mw_history_view view = describe(self);
    self->past.live = session_is_following(self->game);
    self->past.active = view.position < view.last || self->past.live;
    self->past.pin = view.position;
}

void rewind_go_to(window *self, int64_t position)
{
    if (!session_started(self->game))
        return;
    mw_history_view view = describe(self);
    self->past.pin = SDL_clamp(position, view.first, view.last);
    self->past.active = self->past.sought = self->pace.paused = true;
    self->past.live = false;
    self->pace.owed = 0;
}

static void go_by(window *self, int64_t steps)
{
    rewind_go_to(self, (self->past.sought ? self->past.pin : describe(self).position) + steps);
}

static void catch_up(window *self)
{
    if (self->past.sought && self->past.pin != describe(self).position)
        jump(self, self->past.pin);
    self->past.sought = false;
}

void rewind_take_over(window *self)
{
    if (!self->past.active)
        return;
    catch_up(self);
    mw_history_take_over(session_history(self->game));
    if (describe(self).old_code)
        session_take_save(self->game, SESSION_HERE);
    return_to_the_present(self);
    self->pace.paused = false;
    controls_bind(&self->bound, session_world(self->game));
    window_toast(self, "You have the controls");
}

/// A click does not count: it is how the player comes back from the editor.
static bool is_deliberate(const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERAXISMOTION)
        return SDL_abs(event->caxis.value) > SDL_JOYSTICK_AXIS_MAX / 2;
    return event->type == SDL_CONTROLLERBUTTONDOWN ||
           (event->type == SDL_KEYDOWN && !event->key.repeat);
}

void rewind_notice(window *self, const SDL_Event *event, bool is_control)
{
    if (is_control && is_deliberate(event))
        rewind_take_over(self);
    // SDL lets go of every key when the window loses the focus.
    if (!is_control && (event->type == SDL_KEYUP || event->type == SDL_CONTROLLERBUTTONUP))
        self->past.direction = 0;
}

static void follow(window *self)
{
    int64_t before = describe(self).position;
    session_follow(self->game);
    mw_history_view view = describe(self);
    if (view.position != before)
        stage_forget(self->view);
    self->past.pin = SDL_clamp(self->past.pin, view.first, view.last);
    if (!session_is_following(self->game)) {
        self->past.live = false;
        rewind_after_tick(self);
    }
    if (!self->past.live || self->pace.paused)
        return;
    if ((double)(view.last - view.position) > LONGEST_DELAY * tick_rate(self))
        jump(self, view.last - (int64_t)(LIVE_DELAY * tick_rate(self)));
    self->past.pin = describe(self).position;
}

void rewind_update(window *self, double seconds)
{
    rewinder *past = &self->past;
    if (session_is_following(self->game))
        follow(self);
    if (past->direction && past->held > HOLD_DELAY) {
        double speed = fmin(2 * exp2(past->held - HOLD_DELAY), TOP_SPEED);
        past->owed += speed * fmin(seconds, HOLD_DELAY) * tick_rate(self);
        go_by(self, past->direction * (int64_t)past->owed);
        past->owed -= floor(past->owed);
    }
    past->held += fmin(seconds, HOLD_DELAY / 2); // One slow frame does not make a tap a hold.
    catch_up(self);
}

session_change rewind_take_save(window *self)
{
    rewinder *past = &self->past;
    mw_history_view view = describe(self);
    if (!past->active || past->pin == view.last)
        return session_take_save(self->game, SESSION_HERE);

    ghosts *old_run = &self->view->old_run;
    bool had_ghosts = ghosts_cover(old_run, past->pin);
    if (!had_ghosts)
        ghosts_trace(old_run, session_history(self->game), session_world(self->game), past->pin);
    session_change change = session_take_save(self->game, past->pin);
    stage_forget(self->view);
    if (change == SESSION_RELOADED)
        past->tries++;
    else if (!had_ghosts)
        ghosts_clear(old_run);
    self->pace.paused = change != SESSION_RELOADED;
    self->pace.owed = 0;
    return change;
}

bool rewind_before_tick(window *self)
{
    mw_history_view view = describe(self);
    if (!self->past.active || view.position < view.last)
        return true;
    if (session_is_following(self->game)) {
        self->pace.owed = nextafter(1, 0); // So that the last tick is drawn as it ended.
        return false;
    }
    bool stepping = self->pace.paused;
    if (self->past.tries > 0 && self->past.pin < view.last && !stepping) {
        jump(self, self->past.pin);
    } else {
        rewind_take_over(self);
        self->pace.paused = stepping;
    }
    return true;
}

// To run on into the present would leave the player under attack unawares.
void rewind_after_tick(window *self)
{
    mw_history_view view = describe(self);
    if (self->past.active && view.position == view.last && !session_is_following(self->game)) {
        self->pace.paused = true;
        self->pace.owed = 0;
    }
}

static void start_moving(window *self, int direction)
{
    go_by(self, direction * (int64_t)ceil(TAP_SECONDS * tick_rate(self)));
    self->past.direction = direction;
    self->past.held = self->past.owed = 0;
}

void rewind_back(window *self)
{
    start_moving(self, -1);
}

void rewind_forward(window *self)
{
    if (self->past.active)
        start_moving(self, 1);
}

void rewind_one_tick(window *self)
{
    go_by(self, -1);
}

void rewind_to_first(window *self)
{
    rewind_go_to(self, 0);
}

void rewind_to_last(window *self)
{
    if (!self->past.active)
        return;
    rewind_go_to(self, INT64_MAX);
    self->past.live = session_is_following(self->game);
    self->pace.paused = !self->past.live;
}

static char *quick_save_path(const window *self)
{
    return heap_format("%s.quick.mwsave",
                       session_scene_name(self->game, session_scene_index(self->game)));
}

void rewind_quick_save(window *self)
{
    char *path = quick_save_path(self);
    catch_up(self);
    if (session_started(self->game) && session_save(self->game, path)) {
        message("saved tick %lld in '%s'", (long long)mw_world_tick(session_world(self->game)),
                path);
        window_toast(self, "Saved. F9 comes back here");
    } else {
        window_warn(self, "Could not save: the terminal says why");
    }
    free(path);
}

void rewind_quick_load(window *self)
{
    char *path = quick_save_path(self);
    catch_up(self);
    if (session_load(self->game, path)) {
        rewind_take_over(self);
        stage_forget(self->view);
        controls_bind(&self->bound, session_world(self->game));
        message("loaded tick %lld from '%s'", (long long)mw_world_tick(session_world(self->game)),
                path);
        window_toast(self, "Loaded");
    } else {
        window_warn(self, "Could not load a quick-save: F6 makes one");
    }
    free(path);
}
