/// Finding a picture's or a sound's file, and telling the user when one is unusable.
#ifndef PLAYER_DRAW_ASSETS_H
#define PLAYER_DRAW_ASSETS_H

#include "session/session.h"

typedef struct assets {
    const session *game;
    char *problem; ///< The first complaint since the last clearing, for the window to show.
} assets;

/// The path of assets/FOLDER/NAME.EXTENSION in the project, else among the stock assets, else NULL.
/// `folder` is empty or ends in a slash. Free the result.
char *assets_find(const assets *self, const char *folder, const char *name, const char *extension);

/// The same for a path from the top of either folder.
char *assets_locate(const assets *self, const char *name);

/// A number that changes whenever a file is written. 0 for NULL, or if there is no such file.
uint64_t assets_stamp(const char *path);

/// Reports a problem on stderr, and takes over its text.
void assets_complain(assets *self, char *problem);

void assets_clear_problem(assets *self);

/// Clears the problem if it is this one, which may be NULL.
void assets_withdraw(assets *self, const char *problem);

#endif
