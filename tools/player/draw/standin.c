#include "player/draw/standin.h"

#include <math.h>

static SDL_Color colour_of(const char *name)
{
    uint32_t hash = 2166136261U;
    for (; *name; name++)
        hash = (hash ^ (unsigned char)*name) * 16777619U;
    double hue = (hash >> 8) % 360 * PI / 180, third = 2 * PI / 3;
    return (SDL_Color){(Uint8)(175 + 55 * cos(hue)), (Uint8)(175 + 55 * cos(hue - third)),
                       (Uint8)(175 + 55 * cos(hue + third)), 255};
}

/// How brightly a pixel of the box is lit; 0 outside it.
static double light_at(standin shape, int x, int y)
{
    double across = x + 0.5 - shape.width / 2.0, down = y + 0.5;
    if (fabs(across) > shape.width / 2.0)
        return 0;
    double back_edge = shape.isometric ? fabs(across) / 2 : 0;
    double front_edge = shape.isometric ? shape.width / 2.0 - back_edge : 3;
    double bottom = shape.height + (shape.isometric ? front_edge : 0);
    if (down < back_edge || down > bottom)
        return 0;
    if (down < front_edge)
        return 1;
    return shape.isometric && across > 0 ? 0.62 : 0.8;
}

static bool on_edge(standin shape, int x, int y)
{
    return light_at(shape, x - 1, y) == 0 || light_at(shape, x + 1, y) == 0 ||
           light_at(shape, x, y - 1) == 0 || light_at(shape, x, y + 1) == 0;
}

static void add_eyes(standin shape, SDL_Surface *image)
{
    int row = (shape.isometric ? shape.width / 2 : 3) + shape.height / 8;
    Uint32 ink = SDL_MapRGB(image->format, INK.r, INK.g, INK.b);
    SDL_FillRect(image, &(SDL_Rect){shape.width * 5 / 8 - 1, row, 2, 3}, ink);
    row -= shape.isometric ? shape.width / 8 : 0;
    SDL_FillRect(image, &(SDL_Rect){shape.width * 7 / 8 - 2, row, 2, 3}, ink);
}

SDL_Surface *standin_draw(standin shape, const char *name)
{
    SDL_Color base = colour_of(name);
    SDL_Surface *image =
        image_new(shape.width, shape.height + (shape.isometric ? shape.width / 2 : 0));
    for (int y = 0; y < image->h; y++) {
        for (int x = 0; x < image->w; x++) {
            double light = light_at(shape, x, y);
            if (light == 0)
                continue;
            if (on_edge(shape, x, y))
                light *= shape.eyes ? 0.3 : 0.85;
            *image_pixel(image, x, y) =
                (SDL_Color){(Uint8)(base.r * light), (Uint8)(base.g * light),
                            (Uint8)(base.b * light), shape.fluid ? 170 : 255};
        }
    }
    if (shape.eyes)
        add_eyes(shape, image);
    return image;
}
