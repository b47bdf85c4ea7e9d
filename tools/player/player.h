/// The window: plays a session with keyboard, mouse and game controller, or draws it to a file.
///
/// Link `mobwright_player` and include "player/player.h". Causes of failure go to stderr.
#ifndef PLAYER_PLAYER_H
#define PLAYER_PLAYER_H

#include <stdio.h>

#include "session/session.h"

/// Whether there is a display on which a person could see a window.
bool player_has_display(void);

/// Plays a session that rewinds in a window until the player quits or interrupts. Call
/// `session_start` first; if that failed, the window shows why and the scene starts once a save
/// mends it. Returns an exit code: 0, or 1 if the window could not be opened, a recording could not
/// be written or a script's error was still showing at the end.
int player_run(session *game);

/// Draws the session's world as it is now to a PNG file. Needs no display, and changes nothing in
/// the world. Returns false if it cannot draw; the caller checks the file for errors.
bool player_screenshot(session *game, FILE *file);

#endif
