#include "player/draw/backdrop.h"

static void draw_sky(const moment *now)
{
    const SDL_Color zenith = {26, 24, 48, 255}, horizon = {66, 52, 88, 255};
    const int bands = 24, height = now->eye->height;
    for (int i = 0; i < bands; i++) {
        double blend = i / (bands - 1.0);
        SDL_Color colour = {(Uint8)mix(zenith.r, horizon.r, blend),
                            (Uint8)mix(zenith.g, horizon.g, blend),
                            (Uint8)mix(zenith.b, horizon.b, blend), 255};
        int top = height * i / bands, bottom = height * (i + 1) / bands;
        paint_rect(now->renderer, (SDL_Rect){0, top, now->eye->width, bottom - top}, colour);
    }
}

/// Stretches one row of a picture over some rows of the view.
static void smear(const moment *now, SDL_Texture *texture, picture placed, int row, band rows)
{
    placed.source.y += row;
    placed.source.h = 1;
    placed.target.y = rows.top;
    placed.target.h = rows.bottom - rows.top;
    paint_picture(now->renderer, texture, &placed, ALL_ROWS, WHITE);
}

static void draw_layer(const moment *now, sheet *source, const char *name, double speed, bool sky)
{
    const mw_clip *clip = sheet_clip(source, name);
    if (!clip)
        return;
    const camera *eye = now->eye;
    const mw_frame *frame = sheet_frame(source, clip, now->seconds, true);
    SDL_Texture *texture = sheet_texture(source, LOOK_PLAIN);
    int width = SDL_max(frame->source_width, 1);
    int scrolled = (nearest_int(eye->left * speed) % width + width) % width;
    int risen = camera_backdrop_top(eye) + BACKDROP_HEIGHT - eye->height - eye->top;
    int bottom = eye->height + nearest_int(risen * speed);
    for (int left = -scrolled; left < eye->width; left += width) {
        picture placed = picture_standing(frame, (pixel){left + width / 2, bottom}, false);
        paint_picture(now->renderer, texture, &placed, ALL_ROWS, WHITE);
        // The view may be taller than the art.
        if (sky && frame->offset_y == 0)
            smear(now, texture, placed, 0, (band){0, placed.target.y});
        if (placed.target.y + placed.target.h == bottom)
            smear(now, texture, placed, frame->height - 1, (band){bottom, eye->height});
    }
}

/// The floor of a view from above: a sheet's first frame, repeated, or else a plain colour.
static void draw_floor(const moment *now, sheet *source)
{
    const camera *eye = now->eye;
    SDL_Rect whole = {0, 0, eye->width, eye->height}, floor = whole;
    if (now->scene.bounded) {
        pixel low = camera_pixel(eye, now->scene.bounds_min);
        pixel high = camera_pixel(eye, now->scene.bounds_max);
        floor = (SDL_Rect){low.x, low.y, high.x - low.x, high.y - low.y};
    }
    paint_rect(now->renderer, whole, INK);
    if (!SDL_IntersectRect(&(SDL_Rect){floor.x, floor.y, floor.w, floor.h}, &whole, &floor))
        return;
    paint_rect(now->renderer, floor, SLATE);
    if (!source)
        return;
    const mw_frame *frame = sheet_variant(source, NULL, 0);
    int width = SDL_max(frame->source_width, 1), height = SDL_max(frame->source_height, 1);
    SDL_RenderSetClipRect(now->renderer, &floor);
    for (int top = -((eye->top % height + height) % height); top < eye->height; top += height) {
        for (int left = -((eye->left % width + width) % width); left < eye->width; left += width) {
            picture placed =
                picture_standing(frame, (pixel){left + width / 2, top + height}, false);
            paint_picture(now->renderer, sheet_texture(source, LOOK_PLAIN), &placed, ALL_ROWS,
                          WHITE);
        }
    }
    SDL_RenderSetClipRect(now->renderer, NULL);
}

void backdrop_draw(const moment *now)
{
    draw_sky(now);
    if (now->scene.camera == MW_CAMERA_ISOMETRIC)
        return;
    const char *name = now->scene.background;
    sheet *source = name ? art_find(now->sheets, "backgrounds/", name) : NULL;
    if (now->scene.camera == MW_CAMERA_TOP) {
        draw_floor(now, source);
    } else if (source) {
        draw_layer(now, source, "far", 0.2, true);
        draw_layer(now, source, "mid", 0.5, false);
        draw_layer(now, source, "near", 1, false);
    } else if (now->scene.camera == MW_CAMERA_LANE) {
        int top = SDL_max(-now->eye->top, 0);
        paint_rect(now->renderer, (SDL_Rect){0, top, now->eye->width, now->eye->height}, SLATE);
    }
}
