/// The window's memory of each entity: where it was a tick ago, and what lately happened to it.
#ifndef PLAYER_DRAW_CAST_H
#define PLAYER_DRAW_CAST_H

#include "player/draw/projection.h"

typedef struct actor {
    mw_entity_view view; ///< As of the last tick. Its `label` may be stale: only test it for NULL.
    mw_vec3 last_position;
    double last_rotation, last_opacity;
    double recent_health;        ///< Trails the health, to show what a blow took.
    double attacked_at, hurt_at; ///< In seconds of the scene's time; -INFINITY for never.
    bool faces_left, faces_away; ///< On the screen.
} actor;

/// All zeros is an empty cast.
typedef struct cast {
    actor *actors; ///< In the world's order.
    size_t count, capacity;
    actor *spare; ///< Where the next tick's actors are built.
    size_t spare_capacity;
    mw_entity_view *views;
    size_t view_capacity;
    uint32_t *slots; ///< A hash table from entities to their index plus one.
    size_t slot_count, slot_capacity;
    bool had_hero;    ///< There is a hero, or has been one.
    char allies[129]; ///< The last hero's team; else the first team seen; else empty.
} cast;

/// Frees the cast and leaves it empty.
void cast_clear(cast *self);

/// Takes in the world's state and events. Call it after each step or load.
void cast_observe(cast *self, const mw_world *world);

/// An entity's actor, or NULL. Valid until the next observation.
const actor *cast_find(const cast *self, mw_entity entity);

/// Where an actor is drawn, `blend` of the way through the last tick.
mw_vec3 actor_position(const actor *self, double blend);

/// The scene's time in seconds, `blend` of the way through the last tick.
double scene_seconds(const mw_world *world, double blend);

static inline double mix(double from, double to, double blend)
{
    return from + (to - from) * blend;
}

#endif
