#include <SDL_image.h>
#include <stdlib.h>

#include "player/draw/offscreen.h"
#include "player/draw/stage.h"
#include "player/player.h"
#include "session/heap.h"
#include "session/message.h"

struct offscreen {
    SDL_Surface *image;
    SDL_Renderer *renderer;
    stage *view;
};

offscreen *offscreen_open(const session *game)
{
    offscreen *self = heap_new(1, sizeof *self);
    self->image = heap_check(
        SDL_CreateRGBSurfaceWithFormat(0, STAGE_WIDTH, STAGE_HEIGHT, 32, SDL_PIXELFORMAT_RGB888));
    self->renderer = heap_check(SDL_CreateSoftwareRenderer(self->image));
    self->view = stage_open(self->renderer, game);
    if (self->view)
        return self;
    offscreen_close(self);
    return NULL;
}

void offscreen_draw(offscreen *self)
{
    stage_draw(self->view, 1, 0, 0);
    SDL_RenderFlush(self->renderer);
}

void offscreen_close(offscreen *self)
{
    if (!self)
        return;
    stage_close(self->view);
    SDL_DestroyRenderer(self->renderer);
    SDL_FreeSurface(self->image);
    free(self);
}

bool player_screenshot(session *game, const char *path)
{
    offscreen *shot = offscreen_open(game);
    if (!shot)
        return false;
    offscreen_draw(shot);
    bool written = IMG_SavePNG(shot->image, path) == 0;
    if (!written)
        message("cannot write %s: %s", path, SDL_GetError());
    offscreen_close(shot);
    return written;
}
