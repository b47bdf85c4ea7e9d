/// Streams a history to a file. An earlier file stays until the scene has loaded, and from then on
/// the new one is a sound recording at every moment. Causes of failure go to stderr.
#ifndef SESSION_RECORDER_H
#define SESSION_RECORDER_H

#include "mobwright/mobwright.h"
#include "session/output.h"

/// All zeros records nothing. It must not move while it records.
typedef struct recorder {
    mw_history *history;
    output file;
    double next_flush;
    bool failed;
} recorder;

/// Records an empty history, whose scene will be the one at `scene`.
bool recorder_open(recorder *self, mw_history *history, const char *path, const char *scene);

/// Keeps the file within a second of real time, however slowly the game's time runs.
void recorder_poll(recorder *self);

/// Ends the recording, if there is one. False if any of it could not be written.
bool recorder_close(recorder *self);

#endif
