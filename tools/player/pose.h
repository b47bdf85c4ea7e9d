/// Which frame of its sheet an actor shows.
#ifndef MOBWRIGHT_TOOLS_POSE_H
#define MOBWRIGHT_TOOLS_POSE_H

#include "player/moment.h"

/// Plays the clip that a script chose, if the sheet has it, else one that suits what the actor
/// does.
const mw_frame *pose_frame(const moment *now, const actor *who, const sheet *source);

#endif
