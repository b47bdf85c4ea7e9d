/// Reading on in a recording that is still being written. Causes of failure go to stderr.
#ifndef SESSION_FOLLOWER_H
#define SESSION_FOLLOWER_H

#include <stdio.h>

#include "mobwright/mobwright.h"

/// All zeros follows nothing.
typedef struct follower {
    FILE *file; ///< At the end of what has been read. NULL once there will be no more.
    const char *path;
    uint64_t size; ///< Of what has been read.
    double next_look;
} follower;

/// Gives a history what its recording has gained. It keeps its own clock, so call it every frame.
void follower_poll(follower *self, mw_history *history);

void follower_close(follower *self);

#endif
