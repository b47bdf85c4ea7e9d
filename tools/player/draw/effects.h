/// Sparks, smoke, explosions, noises and damage numbers. They have a random stream of their own.
#ifndef PLAYER_DRAW_EFFECTS_H
#define PLAYER_DRAW_EFFECTS_H

#include "player/draw/moment.h"

/// Beyond this many the oldest go early.
enum { MOST_PARTICLES = 768 };

/// Its course is a function of its age, so it pauses and slows with the scene.
typedef struct particle {
    mw_vec3 origin;
    point velocity; ///< In pixels a second.
    double gravity;
    double born, lifetime;
    SDL_Color colour;
    point ripple;       ///< The half-axes that a ring on the ground grows to; else
    const char *sprite; ///< a sheet to play; else
    char text[12];      ///< something to write; else it is a speck.
} particle;

/// All zeros is none.
typedef struct effects {
    particle particles[MOST_PARTICLES];
    size_t spawned;
    uint32_t random;
    double shaken_at, shake; ///< When the last jolt came, and its size in pixels.
    double wounded_until;    ///< The edges of the view are red till then.
} effects;

/// Starts the effects of those of the last tick's events that are in view.
void effects_observe(effects *self, const mw_world *world, const cast *actors, const camera *eye);

/// How far a jolt has displaced the view at some time of the scene.
pixel effects_shake(const effects *self, double seconds);

void effects_draw(const effects *self, const moment *now);

#endif
