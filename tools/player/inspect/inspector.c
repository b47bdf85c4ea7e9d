#include "player/inspect/inspector.h"

#include <math.h>
#include <stdlib.h>

#include "session/heap.h"

void inspector_free(inspector *self)
{
    for (size_t i = 0; i < MOST_BREAKPOINTS; i++)
        free(self->breakpoints[i]);
    *self = (inspector){0};
}

void inspector_attach(const inspector *self, mw_world *world)
{
    mw_world_observe(world, self->open);
}

static void set_open(inspector *self, stage *view, mw_world *world, bool open)
{
    self->open = open;
    view->dock = open ? INSPECTOR_WIDTH : 0;
    inspector_attach(self, world);
}

void inspector_select(inspector *self, stage *view, mw_world *world, mw_entity mob)
{
    self->selected = mob;
    self->scroll = 0;
    set_open(self, view, world, true);
}

/// The hero is the last choice: the player knows why that does what it does.
static mw_entity nearest_mob(const stage *view, mw_entity hero)
{
    mw_entity best = hero;
    double least = INFINITY;
    for (size_t i = 0; i < view->actors.count; i++) {
        const mw_entity_view *mob = &view->actors.actors[i].view;
        double distance =
            hypot(mob->position.x - view->eye.focus.x, mob->position.z - view->eye.focus.z);
        if (!mob->projectile && mob->entity != hero && distance < least) {
            least = distance;
            best = mob->entity;
        }
    }
    return best;
}

void inspector_toggle(inspector *self, stage *view, mw_world *world)
{
    if (!self->open && !cast_find(&view->actors, self->selected))
        self->selected = nearest_mob(view, mw_world_scene(world).hero);
    set_open(self, view, world, !self->open);
}

void inspector_select_next(inspector *self, stage *view, mw_world *world)
{
    const actor *selected = cast_find(&view->actors, self->selected);
    uint64_t after = selected ? selected->view.id + 1 : 0;
    const mw_entity_view *next = NULL;
    for (size_t i = 0; i < view->actors.count; i++) {
        const mw_entity_view *mob = &view->actors.actors[i].view;
        // Lower ids wrap round to come last.
        if (!mob->projectile && (!next || mob->id - after < next->id - after))
            next = mob;
    }
    self->toggled |= 1U << LAYER_FOLLOW;
    inspector_select(self, view, world, next ? next->entity : 0);
}

bool inspector_shows(const inspector *self, layer which)
{
    return (self->toggled >> which & 1) == (which >= LAYER_EVERYONE);
}

/// Where a goal is among the breakpoints, or with NULL a free place. MOST_BREAKPOINTS if nowhere.
static size_t find_breakpoint(const inspector *self, const char *goal)
{
    for (size_t i = 0; i < MOST_BREAKPOINTS; i++) {
        const char *marked = self->breakpoints[i];
        if (marked && goal ? SDL_strcmp(marked, goal) == 0 : marked == goal)
            return i;
    }
    return MOST_BREAKPOINTS;
}

bool inspector_breaks_on(const inspector *self, const char *goal)
{
    return find_breakpoint(self, goal) < MOST_BREAKPOINTS;
}

void inspector_toggle_breakpoint(inspector *self, const char *goal)
{
    bool marked = inspector_breaks_on(self, goal);
    size_t place = find_breakpoint(self, marked ? goal : NULL) % MOST_BREAKPOINTS;
    free(self->breakpoints[place]);
    self->breakpoints[place] = marked ? NULL : heap_format("%s", goal);
}

const char *inspector_check_breakpoints(inspector *self, const mw_world *world)
{
    size_t count = 0;
    const mw_event *events = self->open ? mw_world_events(world, &count) : NULL;
    for (size_t i = 0; i < count; i++) {
        if (events[i].type == MW_EVENT_GOAL_START && events[i].entity == self->selected &&
            inspector_breaks_on(self, events[i].name)) {
            SDL_snprintf(self->notice, sizeof self->notice, "Paused: %s started", events[i].name);
            return self->notice;
        }
    }
    return NULL;
}

SDL_Color inspector_goal_colour(const mw_inspection *facts, const char *goal)
{
    static const SDL_Color PALETTE[] = {
        {255, 122, 162, 255}, {110, 196, 255, 255}, {255, 160, 72, 255},  {186, 148, 255, 255},
        {128, 222, 120, 255}, {244, 224, 104, 255}, {88, 220, 208, 255},  {226, 178, 148, 255},
        {136, 152, 255, 255}, {232, 132, 232, 255}, {188, 208, 136, 255},
    };
    for (size_t i = 0; i < facts->goal_count; i++)
        if (facts->goals[i].id == goal)
            return PALETTE[i % SDL_arraysize(PALETTE)];
    return MIST;
}
