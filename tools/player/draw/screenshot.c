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

/// It tells of no failure, which SDL_image would only pass over. The file keeps the error.
static size_t write_to_file(SDL_RWops *stream, const void *data, size_t size, size_t count)
{
    fwrite(data, size, count, stream->hidden.unknown.data1);
    return count;
}

bool player_screenshot(session *game, FILE *file)
{
    offscreen *shot = offscreen_open(game);
    if (!shot)
        return false;
    offscreen_draw(shot);
    SDL_RWops stream = {.write = write_to_file, .hidden.unknown.data1 = file};
    bool encoded = IMG_SavePNG_RW(shot->image, &stream, false) == 0;
    if (!encoded)
        message("cannot make a PNG: %s", SDL_GetError());
    offscreen_close(shot);
    return encoded;
}
