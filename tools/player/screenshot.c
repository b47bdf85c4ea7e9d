#include <SDL_image.h>

#include "player/player.h"
#include "player/stage.h"
#include "session/heap.h"
#include "session/message.h"

static bool draw_to_file(session *game, SDL_Renderer *renderer, SDL_Surface *image,
                         const char *path)
{
    stage *view = stage_open(renderer, game);
    if (!view)
        return false;
    stage_draw(view, 1, 0, 0);
    SDL_RenderFlush(renderer);
    stage_close(view);
    if (IMG_SavePNG(image, path) == 0)
        return true;
    message("cannot write %s: %s", path, SDL_GetError());
    return false;
}

bool player_screenshot(session *game, const char *path)
{
    SDL_Surface *image = heap_check(
        SDL_CreateRGBSurfaceWithFormat(0, STAGE_WIDTH, STAGE_HEIGHT, 32, SDL_PIXELFORMAT_RGB888));
    SDL_Renderer *renderer = heap_check(SDL_CreateSoftwareRenderer(image));
    bool written = draw_to_file(game, renderer, image, path);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(image);
    return written;
}
