/// Routes the player's input: to an open menu, else to the scene, else to the window's own keys.
#ifndef PLAYER_INPUT_COMMANDS_H
#define PLAYER_INPUT_COMMANDS_H

#include "player/window.h"

typedef struct command {
    SDL_Keycode keys[3]; ///< The key help names the first two. Unused ones are zero.
    bool repeats;        ///< While its key is held.
    const char *help;
    void (*run)(window *self);
} command;

/// The window's own keys, in the order of the key help.
const command *commands_list(size_t *count);

void commands_handle(window *self, const SDL_Event *event);

#endif
