/// Makes the window's own keys work on every keyboard layout. SDL names a key by what it types
/// alone, but many layouts need Shift or AltGr for "." or "[", and some have no Latin letters.
#ifndef PLAYER_INPUT_KEYBOARD_H
#define PLAYER_INPUT_KEYBOARD_H

#include <SDL.h>

/// Turns the system's input method off, so that held keys bring up no list of accents, but still
/// has SDL say what each key types.
void keyboard_stop_typing(void);

/// Renames a key that has just gone down after what it stands for, and takes what it typed off the
/// queue. Other events are left alone.
void keyboard_translate(SDL_Event *event);

#endif
