#include "player/draw/cast.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "session/heap.h"

/// A mob that moves more cells than this in a tick was placed there, and does not glide.
static const double TELEPORT_CELLS = 6;

/// How far past a dividing line a heading must be to turn the sprite, so that it does not flicker.
static const double TURN_MARGIN = 0.12;

/// Seconds for which lost health still shows, and the share of a full bar that then goes a second.
static const double LOSS_HOLD = 0.35, LOSS_DRAIN = 0.8;

void cast_clear(cast *self)
{
    free(self->actors);
    free(self->spare);
    free(self->views);
    free(self->slots);
    *self = (cast){0};
}

/// The slot that holds an entity, or the empty one where it belongs.
static uint32_t *find_slot(const cast *self, mw_entity entity)
{
    size_t mask = self->slot_count - 1;
    size_t at = (size_t)((entity * 0x9e3779b97f4a7c15U) >> 32) & mask;
    while (self->slots[at] && self->actors[self->slots[at] - 1].view.entity != entity)
        at = (at + 1) & mask;
    return &self->slots[at];
}

static actor *find_actor(const cast *self, mw_entity entity)
{
    uint32_t slot = self->count > 0 ? *find_slot(self, entity) : 0;
    return slot ? &self->actors[slot - 1] : NULL;
}

const actor *cast_find(const cast *self, mw_entity entity)
{
    return find_actor(self, entity);
}

static void index_actors(cast *self)
{
    self->slot_count = 16;
    while (self->slot_count < 2 * self->count)
        self->slot_count *= 2;
    self->slots =
        heap_reserve(self->slots, &self->slot_capacity, self->slot_count, sizeof *self->slots);
    memset(self->slots, 0, self->slot_count * sizeof *self->slots);
    for (size_t i = 0; i < self->count; i++)
        *find_slot(self, self->actors[i].view.entity) = (uint32_t)i + 1;
}

/// From above, one that heads straight up or down the screen keeps the side that it last showed.
static void turn_from_above(actor *self, double degrees)
{
    double x = -sin(degrees * PI / 180), away = -cos(degrees * PI / 180) - 0.4;
    if (fabs(x) > TURN_MARGIN)
        self->faces_left = x < 0;
    if (fabs(away) > TURN_MARGIN)
        self->faces_away = away > 0;
}

static void turn(actor *self, mw_camera camera)
{
    bool isometric = camera == MW_CAMERA_ISOMETRIC, from_above = camera == MW_CAMERA_TOP;
    // A sprite has no separate head, so one that stands still turns wholly to what it looks at.
    bool follows_head = (isometric || from_above) && !self->view.walking;
    double degrees = follows_head ? self->view.head_yaw : self->view.yaw;
    if (from_above) {
        turn_from_above(self, degrees);
        return;
    }
    double x = -sin(degrees * PI / 180);
    double z = isometric ? cos(degrees * PI / 180) : 0;
    if (fabs(x - z) > TURN_MARGIN)
        self->faces_left = x < z;
    // Walking straight across the screen shows the face.
    double away = -(x + z) - 3 * TURN_MARGIN;
    if (fabs(away) > TURN_MARGIN)
        self->faces_away = isometric && away > 0;
}

static actor newcomer(const mw_entity_view *view)
{
    return (actor){
        .view = *view,
        .recent_health = view->health,
        .attacked_at = -INFINITY,
        .hurt_at = -INFINITY,
    };
}

static void advance(actor *self, const mw_entity_view *view, const mw_scene_view *scene, double now)
{
    mw_vec3 from = self->view.position, to = view->position;
    double moved = fabs(to.x - from.x) + fabs(to.y - from.y) + fabs(to.z - from.z);
    bool teleported = !view->projectile && moved > TELEPORT_CELLS * scene->cell_size;
    self->last_position = teleported ? to : from;
    self->last_rotation = self->view.rotation;
    self->last_opacity = self->view.opacity;
    if (view->health < self->view.health)
        self->hurt_at = now;
    self->view = *view;

    if (now - self->hurt_at > LOSS_HOLD)
        self->recent_health -= view->max_health * LOSS_DRAIN / scene->tick_rate;
    self->recent_health = fmax(self->recent_health, view->health);
    turn(self, scene->camera);
}

static void note_event(cast *self, const mw_event *event, double now)
{
    actor *subject = find_actor(self, event->type == MW_EVENT_SPAWN ? event->other : event->entity);
    if (!subject)
        return;
    if (event->type == MW_EVENT_HURT)
        subject->hurt_at = now;
    else if (event->type == MW_EVENT_ATTACK || event->type == MW_EVENT_SPAWN)
        subject->attacked_at = now;
}

static void note_allies(cast *self, const actor *hero)
{
    const char *team = hero ? hero->view.team : NULL;
    self->had_hero |= hero != NULL;
    for (size_t i = 0; i < self->count && !team && !self->allies[0] && !self->had_hero; i++)
        team = self->views[i].team;
    if (hero || team)
        SDL_strlcpy(self->allies, team ? team : "", sizeof self->allies);
}

void cast_observe(cast *self, const mw_world *world)
{
    size_t count = mw_world_entities(world, self->views, self->view_capacity);
    if (count > self->view_capacity) {
        self->views = heap_reserve(self->views, &self->view_capacity, count, sizeof *self->views);
        mw_world_entities(world, self->views, count);
    }

    mw_scene_view scene = mw_world_scene(world);
    double now = scene_seconds(world, 0);
    size_t capacity = self->spare_capacity;
    actor *next = heap_reserve(self->spare, &capacity, count, sizeof *next);
    for (size_t i = 0; i < count; i++) {
        const actor *known = cast_find(self, self->views[i].entity);
        next[i] = known ? *known : newcomer(&self->views[i]);
        advance(&next[i], &self->views[i], &scene, now);
    }
    self->spare = self->actors;
    self->spare_capacity = self->capacity;
    self->actors = next;
    self->capacity = capacity;
    self->count = count;
    index_actors(self);
    note_allies(self, cast_find(self, scene.hero));

    size_t event_count = 0;
    const mw_event *events = mw_world_events(world, &event_count);
    for (size_t i = 0; i < event_count; i++)
        note_event(self, &events[i], now);
}

mw_vec3 actor_position(const actor *self, double blend)
{
    mw_vec3 from = self->last_position, to = self->view.position;
    return (mw_vec3){mix(from.x, to.x, blend), mix(from.y, to.y, blend), mix(from.z, to.z, blend)};
}

double scene_seconds(const mw_world *world, double blend)
{
    return ((double)mw_world_tick(world) - 1 + blend) / mw_world_scene(world).tick_rate;
}
