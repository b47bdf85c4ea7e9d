/// Saves and recordings on the disk. Causes of failure go to stderr.
#ifndef SESSION_STORED_H
#define SESSION_STORED_H

#include "mobwright/mobwright.h"
#include "session/follower.h"
#include "session/output.h"

/// All zeros is none.
typedef struct stored {
    mw_bytes bytes;
    char *scene;   ///< Where its scene is today; if that is nowhere, where it was.
    char *project; ///< For a scene that a host named as a module. Else NULL: it is the scene's.
} stored;

/// Reads and checks a save. Call `stored_free` afterwards, whatever the result.
bool stored_read_save(stored *self, const char *path);

/// The same for a recording. With a `rest`, that is made to follow it; without, it says so if the
/// end is missing.
bool stored_read_recording(stored *self, const char *path, follower *rest);

void stored_free(stored *self);

/// Writes a save of the world to an open output, and commits that.
bool stored_write_save(output *file, mw_world *world);

#endif
