/// Plays the sounds of a world's events.
#ifndef PLAYER_SOUND_H
#define PLAYER_SOUND_H

#include "player/draw/assets.h"
#include "player/draw/camera.h"

typedef struct sound sound;

/// Never fails: with no audio device, nothing is heard.
sound *sound_open(assets *files);

void sound_close(sound *self);

/// Stops every sound, and reads each file afresh when it is next needed.
void sound_reset(sound *self);

/// Plays the last tick's events, each from its side of the view and fainter outside it.
void sound_observe(sound *self, const mw_world *world, const camera *eye);

#endif
