#include "player/draw/paint.h"

#include <SDL_image.h>
#include <math.h>

#include "session/heap.h"

static double clamp_share(double share)
{
    return fmin(fmax(share, 0), 1);
}

SDL_Color faded(SDL_Color colour, double opacity)
{
    colour.a = (Uint8)(colour.a * clamp_share(opacity));
    return colour;
}

SDL_Surface *image_load(const char *path)
{
    SDL_Surface *loaded = IMG_Load(path);
    if (!loaded)
        return NULL;
    SDL_Surface *image = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0);
    SDL_FreeSurface(loaded);
    return image;
}

SDL_Surface *image_new(int width, int height)
{
    return heap_check(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32));
}

SDL_Color *image_pixel(const SDL_Surface *image, int x, int y)
{
    return (SDL_Color *)((Uint8 *)image->pixels + (ptrdiff_t)y * image->pitch) + x;
}

picture picture_standing(const mw_frame *frame, pixel anchor, bool mirrored)
{
    int left = frame->offset_x - frame->source_width / 2;
    int top = frame->offset_y - frame->source_height;
    if (mirrored)
        left = -left - frame->width;
    return (picture){
        .source = {frame->x, frame->y, frame->width, frame->height},
        .target = {anchor.x + left, anchor.y + top, frame->width, frame->height},
        .mirrored = mirrored,
        .pivot = {-left, -top - frame->source_height / 2},
    };
}

picture picture_centred(const mw_frame *frame, pixel centre)
{
    return picture_standing(frame, (pixel){centre.x, centre.y + frame->source_height / 2}, false);
}

/// A turned picture cannot be cut by cropping its source, so the renderer clips it.
static void paint_turned(SDL_Renderer *renderer, SDL_Texture *texture, const picture *placed,
                         band rows)
{
    SDL_Rect clip;
    SDL_RenderGetViewport(renderer, &clip);
    clip.y = SDL_max(rows.top, 0);
    clip.h = SDL_min(rows.bottom, clip.h) - clip.y;
    if (clip.h <= 0)
        return;
    SDL_RenderSetClipRect(renderer, &clip);
    SDL_RenderCopyEx(renderer, texture, &placed->source, &placed->target, placed->degrees,
                     &placed->pivot, placed->mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    SDL_RenderSetClipRect(renderer, NULL);
}

void paint_picture(SDL_Renderer *renderer, SDL_Texture *texture, const picture *placed, band rows,
                   SDL_Color tint)
{
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
    if (placed->degrees != 0) {
        paint_turned(renderer, texture, placed, rows);
        return;
    }
    SDL_Rect source = placed->source, target = placed->target;
    int above = SDL_max(rows.top - target.y, 0);
    int cut = above + SDL_max(target.y + target.h - rows.bottom, 0);
    if (cut >= target.h)
        return;
    source = (SDL_Rect){source.x, source.y + above, source.w, source.h - cut};
    target = (SDL_Rect){target.x, target.y + above, target.w, target.h - cut};
    SDL_RenderCopyEx(renderer, texture, &source, &target, 0, NULL,
                     placed->mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

void paint_rect(SDL_Renderer *renderer, SDL_Rect rect, SDL_Color colour)
{
    if (rect.w <= 0 || rect.h <= 0)
        return;
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRect(renderer, &rect);
}

void paint_line(SDL_Renderer *renderer, pixel from, pixel to, SDL_Color colour)
{
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, INK.r, INK.g, INK.b, colour.a / 2);
    SDL_RenderDrawLine(renderer, from.x, from.y + 1, to.x, to.y + 1);
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderDrawLine(renderer, from.x, from.y, to.x, to.y);
}

void paint_panel(SDL_Renderer *renderer, SDL_Rect rect, SDL_Color fill, SDL_Color border)
{
    SDL_Rect inside = {rect.x + 1, rect.y + 1, rect.w - 2, rect.h - 2};
    paint_rect(renderer, inside, fill);
    paint_rect(renderer, (SDL_Rect){inside.x, rect.y, inside.w, 1}, border);
    paint_rect(renderer, (SDL_Rect){inside.x, inside.y + inside.h, inside.w, 1}, border);
    paint_rect(renderer, (SDL_Rect){rect.x, inside.y, 1, inside.h}, border);
    paint_rect(renderer, (SDL_Rect){inside.x + inside.w, inside.y, 1, inside.h}, border);
}

void paint_bar(SDL_Renderer *renderer, SDL_Rect rect, double share, double recent_share,
               SDL_Color colour)
{
    paint_rect(renderer, rect, faded(INK, 0.85));
    SDL_Rect fill = {rect.x + 1, rect.y + 1, 0, rect.h - 2};
    fill.w = (int)ceil((rect.w - 2) * clamp_share(recent_share));
    paint_rect(renderer, fill, WHITE);
    fill.w = (int)ceil((rect.w - 2) * clamp_share(share));
    paint_rect(renderer, fill, colour);
    fill.h /= 3;
    paint_rect(renderer, fill, faded(WHITE, 0.3));
}

/// Half the width of an ellipse on the row that starts `row` below its centre.
static int half_chord(point radius, int row)
{
    double y = (row + 0.5) / radius.y;
    return fabs(y) < 1 ? nearest_int(radius.x * sqrt(1 - y * y)) : 0;
}

static void paint_ellipse(SDL_Renderer *renderer, pixel centre, point radius, SDL_Color colour,
                          bool hollow)
{
    SDL_Rect screen;
    SDL_RenderGetViewport(renderer, &screen);
    int reach = nearest_int(radius.y);
    int last = SDL_min(reach, screen.h - centre.y);
    for (int row = SDL_max(-reach, -centre.y); row < last; row++) {
        int outer = half_chord(radius, row), y = centre.y + row;
        int hole = hollow ? half_chord((point){radius.x - 2, radius.y - 1}, row) : 0;
        if (hole > 0) {
            paint_rect(renderer, (SDL_Rect){centre.x - outer, y, outer - hole, 1}, colour);
            paint_rect(renderer, (SDL_Rect){centre.x + hole, y, outer - hole, 1}, colour);
        } else {
            paint_rect(renderer, (SDL_Rect){centre.x - outer, y, 2 * outer, 1}, colour);
        }
    }
}

void paint_disc(SDL_Renderer *renderer, pixel centre, point radius, SDL_Color colour)
{
    paint_ellipse(renderer, centre, radius, colour, false);
}

void paint_ring(SDL_Renderer *renderer, pixel centre, point radius, SDL_Color colour)
{
    paint_ellipse(renderer, centre, radius, colour, true);
}
