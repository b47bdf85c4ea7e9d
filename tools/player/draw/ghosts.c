#include "player/draw/ghosts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "player/draw/figure.h"
#include "session/heap.h"

enum {
    MOST_GHOSTS = 100000, ///< Over all steps. It bounds the wait after a save, and the memory.
    MOST_STRIDES = 4000,  ///< Drawn on each side of the present.
};

/// Seconds of a path that show behind a ghost and ahead of it.
static const double TRAIL_SECONDS = 4, LEAD_SECONDS = 1.5;

/// The same for a projectile, whose path would otherwise cross the screen.
static const double STREAK_SECONDS = 0.4;

/// A ghost fades in as it parts from its living self by this many pixels.
static const double PARTING = 16;

// The world may free a name that it no longer uses.
static const char *copy_name(ghosts *self, const char *name)
{
    enum { RECENT = 16 };
    for (size_t age = 1; name && age <= RECENT && age <= self->name_count; age++)
        if (SDL_strcmp(self->names[self->name_count - age], name) == 0)
            return self->names[self->name_count - age];
    if (!name)
        return NULL;
    self->names =
        heap_reserve(self->names, &self->name_capacity, self->name_count + 1, sizeof *self->names);
    return self->names[self->name_count++] = heap_format("%s", name);
}

static void forget_names(ghosts *self)
{
    while (self->name_count > 0)
        free(self->names[--self->name_count]);
}

void ghosts_clear(ghosts *self)
{
    forget_names(self);
    free(self->names);
    free(self->actors);
    free(self->ends);
    *self = (ghosts){0};
}

static void add_step(ghosts *self, const cast *players)
{
    self->actors = heap_reserve(self->actors, &self->capacity, self->count + players->count + 1,
                                sizeof *self->actors);
    for (size_t i = 0; i < players->count; i++) {
        actor *ghost = &self->actors[self->count++];
        *ghost = players->actors[i];
        ghost->view.sprite = copy_name(self, ghost->view.sprite);
        ghost->view.clip = copy_name(self, ghost->view.clip);
        ghost->view.team = copy_name(self, ghost->view.team);
    }
    self->ends = heap_reserve(self->ends, &self->end_capacity, self->steps + 1, sizeof *self->ends);
    self->ends[self->steps++] = self->count;
}

void ghosts_trace(ghosts *self, mw_history *history, const mw_world *world, int64_t start)
{
    forget_names(self);
    self->count = self->steps = 0;
    self->start = start;
    cast players = {0};
    for (int64_t position = start;
         self->count + self->steps < MOST_GHOSTS && mw_history_seek(history, position) == MW_OK;
         position++) {
        cast_observe(&players, world);
        add_step(self, &players);
    }
    cast_clear(&players);
}

bool ghosts_cover(const ghosts *self, int64_t position)
{
    return position >= self->start && position - self->start < (int64_t)self->steps;
}

static const actor *step_at(const ghosts *self, int64_t position, size_t *count)
{
    size_t step = (size_t)(position - self->start), first = step ? self->ends[step - 1] : 0;
    *count = self->ends[step] - first;
    return self->actors + first;
}

static void draw_stride(const moment *now, const actor *who, double opacity)
{
    pixel from = camera_figure_pixel(now->eye, who->last_position);
    pixel to = camera_figure_pixel(now->eye, who->view.position);
    if ((from.x == to.x && from.y == to.y) || !camera_sees(now->eye, from, 64) ||
        !camera_sees(now->eye, to, 64))
        return;
    paint_line(now->renderer, from, to, faded(GHOST_COLOUR, opacity));
}

/// Draws the paths for some seconds on, or if those are negative, back.
static void draw_paths(const ghosts *self, const moment *now, int64_t position, double seconds,
                       double opacity)
{
    double steps = fabs(seconds) * now->scene.tick_rate;
    size_t drawn = 0;
    for (int away = seconds > 0; away < steps && drawn < MOST_STRIDES; away++) {
        int64_t at = position + (seconds > 0 ? away : -away);
        if (!ghosts_cover(self, at))
            return;
        size_t count;
        const actor *actors = step_at(self, at, &count);
        for (size_t i = 0; i < count; i++) {
            double reach =
                actors[i].view.projectile ? STREAK_SECONDS * now->scene.tick_rate : steps;
            if (away < reach)
                draw_stride(now, &actors[i], opacity * fmin(2 - 2 * away / reach, 1));
        }
        drawn += count;
    }
}

static void draw_ghost(const moment *now, const actor *who)
{
    figure shape;
    if (!figure_pose(&shape, now, who))
        return;
    const actor *living = cast_find(now->actors, who->view.entity);
    double opacity = shape.opacity;
    if (living && living->view.alive == who->view.alive) {
        pixel at = camera_figure_pixel(now->eye, actor_position(living, now->blend));
        opacity *= fmin(hypot(at.x - shape.anchor.x, at.y - shape.anchor.y) / PARTING, 1);
    }
    paint_picture(now->renderer, sheet_texture(shape.source, LOOK_PLAIN), &shape.placed, ALL_ROWS,
                  faded(GHOST_COLOUR, 0.6 * opacity));
    paint_picture(now->renderer, sheet_texture(shape.source, LOOK_WHITE), &shape.placed, ALL_ROWS,
                  faded(GHOST_COLOUR, 0.45 * opacity));
}

void ghosts_draw(const ghosts *self, const moment *now, int64_t position)
{
    if (!ghosts_cover(self, position))
        return;
    draw_paths(self, now, position, LEAD_SECONDS, 0.35);
    draw_paths(self, now, position, -TRAIL_SECONDS, 0.9);
    size_t count;
    const actor *actors = step_at(self, position, &count);
    for (size_t i = 0; i < count; i++)
        draw_ghost(now, &actors[i]);
}
