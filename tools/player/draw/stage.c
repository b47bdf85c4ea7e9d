#include "player/draw/stage.h"

#include <math.h>
#include <stdlib.h>

#include "player/draw/backdrop.h"
#include "player/ui/hud.h"
#include "session/heap.h"

enum { LARGEST_ZOOM = 12 };

/// The sizes, in their own pixels, that each part is designed for.
static const point ISOMETRIC_VIEW = {640, 360}, FLAT_VIEW = {427, 270}, TEXT_VIEW = {640, 380};

stage *stage_open(SDL_Renderer *renderer, const session *game)
{
    stage *self = heap_new(1, sizeof *self);
    self->renderer = renderer;
    self->files.game = game;
    self->sheets = (art){.renderer = renderer, .files = &self->files, .letters = &self->letters};
    self->zoom = self->text_zoom = 1;
    stage_reset(self);
    if (self->letters.outlined)
        return self;
    stage_close(self);
    return NULL;
}

static void drop_canvas(stage *self)
{
    if (self->canvas)
        SDL_DestroyTexture(self->canvas);
    self->canvas = NULL;
}

static void drop_art(stage *self)
{
    drop_canvas(self);
    scenery_clear(&self->world);
    art_clear(&self->sheets);
    assets_clear_problem(&self->files);
}

void stage_close(stage *self)
{
    if (!self)
        return;
    drop_art(self);
    font_close(&self->letters);
    cast_clear(&self->actors);
    ghosts_clear(&self->old_run);
    free(self);
}

void stage_reload_art(stage *self)
{
    drop_art(self);
    // If the new font is broken, the old one is needed to say so.
    font fresh;
    if (font_open(&fresh, self->renderer, &self->files)) {
        font_close(&self->letters);
        self->letters = fresh;
    } else {
        font_close(&fresh);
    }
}

bool stage_poll_art(stage *self)
{
    bool changed = art_poll(&self->sheets);
    if (changed)
        scenery_clear(&self->world);
    return changed;
}

void stage_reset(stage *self)
{
    stage_reload_art(self);
    self->eye.placed = false;
    self->eye.focus = (mw_vec3){0};
    stage_forget(self);
}

void stage_forget(stage *self)
{
    cast_clear(&self->actors);
    self->particles = (effects){0};
    stage_observe(self);
}

void stage_observe(stage *self)
{
    const mw_world *world = session_world(self->files.game);
    cast_observe(&self->actors, world);
    effects_observe(&self->particles, world, &self->actors, &self->eye);
}

static int fitting_zoom(pixel output, point designed)
{
    return SDL_max(nearest_int(fmin(output.x / designed.x, output.y / designed.y)), 1);
}

/// Chooses the zooms for the renderer's present size, and has a canvas of the size that follows.
static void fit(stage *self, mw_camera kind)
{
    pixel output = {1, 1};
    SDL_GetRendererOutputSize(self->renderer, &output.x, &output.y);
    self->text_zoom = fitting_zoom(output, TEXT_VIEW);
    int suited = fitting_zoom(output, kind == MW_CAMERA_ISOMETRIC ? ISOMETRIC_VIEW : FLAT_VIEW);
    self->zoom = SDL_clamp(suited + self->zoom_steps, 1, LARGEST_ZOOM);
    self->zoom_steps = self->zoom - suited;

    output.x = SDL_max(output.x - self->dock * self->text_zoom, self->text_zoom);
    self->screen = (pixel){output.x / self->text_zoom, output.y / self->text_zoom};
    int width = (output.x + self->zoom - 1) / self->zoom;
    int height = (output.y + self->zoom - 1) / self->zoom;
    if (width != self->eye.width || height != self->eye.height)
        drop_canvas(self);
    self->eye.width = width;
    self->eye.height = height;
    if (!self->canvas)
        self->canvas = SDL_CreateTexture(self->renderer, SDL_PIXELFORMAT_RGB888,
                                         SDL_TEXTUREACCESS_TARGET, width, height);
}

void stage_draw(stage *self, double blend, double seconds, mw_entity pointed_at)
{
    const mw_world *world = session_world(self->files.game);
    moment now = {
        .renderer = self->renderer,
        .sheets = &self->sheets,
        .letters = &self->letters,
        .eye = &self->eye,
        .world = world,
        .actors = &self->actors,
        .scene = mw_world_scene(world),
        .blend = blend,
        .seconds = scene_seconds(world, blend),
    };
    fit(self, now.scene.camera);
    mw_scene_view followed = now.scene;
    if (cast_find(&self->actors, self->subject))
        followed.hero = self->subject;
    camera_follow(&self->eye, &followed, &self->actors, blend, seconds);
    pixel shake = effects_shake(&self->particles, now.seconds);
    self->eye.left += shake.x;
    self->eye.top += shake.y;

    SDL_RenderSetScale(self->renderer, 1, 1);
    SDL_SetRenderTarget(self->renderer, self->canvas);
    backdrop_draw(&now);
    scenery_draw(&self->world, &now, pointed_at);
    if (self->old_run.steps > 0)
        ghosts_draw(&self->old_run, &now,
                    mw_history_describe(session_history(self->files.game)).position);
    effects_draw(&self->particles, &now);
    SDL_SetRenderTarget(self->renderer, NULL);
    SDL_Rect zoomed = {0, 0, self->eye.width * self->zoom, self->eye.height * self->zoom};
    SDL_RenderCopy(self->renderer, self->canvas, NULL, &zoomed);

    SDL_RenderSetScale(self->renderer, (float)self->text_zoom, (float)self->text_zoom);
    hud_draw(&now, self->screen);
}

static point on_plane(const stage *self, point at)
{
    return (point){self->eye.left + at.x / self->zoom, self->eye.top + at.y / self->zoom};
}

pick stage_pick(const stage *self, point at, double blend)
{
    return pick_at(session_world(self->files.game), &self->actors, &self->eye, blend,
                   on_plane(self, at));
}

mw_entity stage_pick_mob(const stage *self, point at, double blend)
{
    return pick_mob_at(&self->actors, &self->eye, blend, on_plane(self, at));
}
