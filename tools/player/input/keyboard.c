#include "player/input/keyboard.h"

void keyboard_stop_typing(void)
{
    SDL_StopTextInput();
    SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
}

/// The punctuation that the last key typed, or 0. SDL queues a key's text right after it.
static SDL_Keycode take_punctuation(void)
{
    SDL_Event next;
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) < 1 ||
        next.type != SDL_TEXTINPUT)
        return 0;
    SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
    char typed = next.text.text[0];
    return typed && SDL_strchr("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~", typed) ? typed : 0;
}

void keyboard_translate(SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN)
        return;
    SDL_Keysym *key = &event->key.keysym;
    SDL_Keycode punctuation = take_punctuation();
    if (punctuation)
        key->sym = punctuation;
    else if (key->sym > SDLK_DELETE && key->scancode >= SDL_SCANCODE_A &&
             key->scancode <= SDL_SCANCODE_Z)
        key->sym = SDLK_a + (SDL_Keycode)(key->scancode - SDL_SCANCODE_A);
}
