// Takes the window's place in a build without SDL.
#include "player/draw/offscreen.h"
#include "player/player.h"
#include "session/message.h"

static bool refuse(void)
{
    message("this build cannot draw: it was configured with MOBWRIGHT_PLAYER=OFF");
    return false;
}

bool player_has_display(void)
{
    return refuse();
}

int player_run(session *game)
{
    (void)game;
    refuse();
    return 1;
}

bool player_screenshot(session *game, FILE *file)
{
    (void)game;
    (void)file;
    return refuse();
}

offscreen *offscreen_open(const session *game)
{
    (void)game;
    refuse();
    return NULL;
}

void offscreen_draw(offscreen *self)
{
    (void)self;
}

void offscreen_close(offscreen *self)
{
    (void)self;
}
