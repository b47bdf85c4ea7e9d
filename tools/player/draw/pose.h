/// Which frame of its sheet an actor shows.
#ifndef PLAYER_DRAW_POSE_H
#define PLAYER_DRAW_POSE_H

#include "player/draw/moment.h"

/// Plays the clip that a script chose, if the sheet has it, else one that suits what the actor
/// does.
const mw_frame *pose_frame(const moment *now, const actor *who, const sheet *source);

#endif
