#include "player/draw/sheet.h"

#include <math.h>
#include <stdlib.h>

#include "session/heap.h"
#include "session/path.h"

mw_vec3 top_face_position(int x, int y)
{
    projection view = {MW_CAMERA_ISOMETRIC, 1};
    return unproject(view, (point){x + 0.5 - ISO_HALF_WIDTH, y + 0.5}, (mw_vec3){0});
}

bool on_top_face(int x, int y)
{
    mw_vec3 at = top_face_position(x, y);
    return at.x >= 0 && at.x < 1 && at.z >= 0 && at.z < 1;
}

static bool inside_image(const mw_frame *frame, const SDL_Surface *image)
{
    return frame->x >= 0 && frame->y >= 0 && frame->width <= image->w - frame->x &&
           frame->height <= image->h - frame->y;
}

static int measure_stature(const sheet *self)
{
    const mw_frame *frame = &self->first;
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++)
            if (image_pixel(self->image, frame->x + x, frame->y + y)->a > 0)
                return frame->source_height - frame->offset_y - y;
    return frame->source_height;
}

/// The alpha of the first frame at an offset from its anchor.
static int alpha_at(const sheet *self, int x, int y)
{
    picture placed = picture_standing(&self->first, (pixel){0, 0}, false);
    if (!SDL_PointInRect(&(SDL_Point){x, y}, &placed.target))
        return 0;
    return image_pixel(self->image, placed.source.x + x - placed.target.x,
                       placed.source.y + y - placed.target.y)
        ->a;
}

static bool fills_cube(const sheet *self)
{
    // The outline is the top face, swept down to the floor.
    for (int y = 0; y < 2 * ISO_HALF_DEPTH; y++)
        for (int x = 0; x < 2 * ISO_HALF_WIDTH; x++)
            for (int rise = 0; rise <= ISO_RISE && on_top_face(x, y); rise++)
                if (alpha_at(self, x - ISO_HALF_WIDTH, y - 2 * ISO_HALF_DEPTH - rise) < 255)
                    return false;
    return true;
}

static void measure(sheet *self)
{
    self->stature = measure_stature(self);
    self->fills_cube = fills_cube(self);
}

/// Gives a sheet with a layout its image. Returns what went wrong, or NULL.
static char *attach_image(sheet *self, const char *path, const char *image_path)
{
    self->image = image_load(image_path);
    if (!self->image || !sheet_texture(self, LOOK_PLAIN))
        return heap_format("%s: cannot use its image %s: %s", path, image_path, SDL_GetError());
    if (self->layout->frame_count == 0)
        return heap_format("%s: frames: expected at least one", path);
    for (size_t i = 0; i < self->layout->frame_count; i++)
        if (!inside_image(&self->layout->frames[i], self->image))
            return heap_format("%s: frame %zu lies outside its image, which is %dx%d pixels", path,
                               i, self->image->w, self->image->h);
    self->first = self->layout->frames[0];
    measure(self);
    return NULL;
}

sheet *sheet_load(SDL_Renderer *renderer, const char *path, char **image_path, char **problem)
{
    sheet *self = heap_new(1, sizeof *self);
    self->renderer = renderer;
    char error[1024];
    if (mw_sheet_load(path, &self->layout, error, sizeof error) == MW_OK) {
        char *folder = path_folder(path);
        *image_path = heap_format("%s/%s", folder, self->layout->image);
        *problem = attach_image(self, path, *image_path);
        free(folder);
    } else {
        *problem = heap_format("%s", error);
    }
    if (!*problem)
        return self;
    sheet_free(self);
    return NULL;
}

sheet *sheet_from_image(SDL_Renderer *renderer, SDL_Surface *image, int sink)
{
    sheet *self = heap_new(1, sizeof *self);
    self->renderer = renderer;
    self->image = image;
    self->first = (mw_frame){
        .width = image->w,
        .height = image->h,
        .source_width = image->w,
        .source_height = image->h - sink,
    };
    measure(self);
    return self;
}

sheet *sheet_load_plain(SDL_Renderer *renderer, const char *path, int32_t transparent)
{
    SDL_Surface *image = image_load(path);
    if (!image)
        return NULL;
    for (int y = 0; transparent >= 0 && y < image->h; y++) {
        for (int x = 0; x < image->w; x++) {
            SDL_Color *colour = image_pixel(image, x, y);
            if ((colour->r << 16 | colour->g << 8 | colour->b) == transparent)
                colour->a = 0;
        }
    }
    SDL_SetSurfaceBlendMode(image, SDL_BLENDMODE_BLEND); // Even if the file had no alpha.
    sheet *self = sheet_from_image(renderer, image, 0);
    if (sheet_texture(self, LOOK_PLAIN))
        return self;
    sheet_free(self);
    return NULL;
}

void sheet_free(sheet *self)
{
    if (!self)
        return;
    for (int look = 0; look < LOOK_COUNT; look++)
        if (self->textures[look])
            SDL_DestroyTexture(self->textures[look]);
    SDL_FreeSurface(self->image);
    mw_sheet_free(self->layout);
    free(self);
}

const mw_clip *sheet_clip(const sheet *self, const char *name)
{
    return self->layout ? mw_sheet_clip(self->layout, name) : NULL;
}

const mw_frame *sheet_frame(const sheet *self, const mw_clip *clip, double seconds, bool loop)
{
    return clip ? mw_sheet_frame(self->layout, clip, fmax(seconds, 0) * 1000, loop) : &self->first;
}

const mw_frame *sheet_variant(const sheet *self, const mw_clip *clip, uint32_t choice)
{
    if (!clip)
        return &self->first;
    return &self->layout->frames[clip->first + choice % (uint32_t)(clip->last - clip->first + 1)];
}

/// Copies what a look keeps of one frame.
static void copy_frame(const sheet *self, const mw_frame *frame, sheet_look look, SDL_Surface *into)
{
    picture placed = picture_standing(frame, (pixel){ISO_HALF_WIDTH, self->stature}, false);
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            SDL_Color colour = *image_pixel(self->image, frame->x + x, frame->y + y);
            if (look == LOOK_WHITE)
                colour = (SDL_Color){255, 255, 255, colour.a};
            else if (on_top_face(placed.target.x + x, placed.target.y + y) != (look == LOOK_TOP))
                continue;
            *image_pixel(into, frame->x + x, frame->y + y) = colour;
        }
    }
}

SDL_Texture *sheet_texture(sheet *self, sheet_look look)
{
    if (self->textures[look])
        return self->textures[look];
    SDL_Surface *derived = look == LOOK_PLAIN ? NULL : image_new(self->image->w, self->image->h);
    size_t frame_count = self->layout ? self->layout->frame_count : 1;
    for (size_t i = 0; derived && i < frame_count; i++)
        copy_frame(self, i == 0 ? &self->first : &self->layout->frames[i], look, derived);
    self->textures[look] =
        SDL_CreateTextureFromSurface(self->renderer, derived ? derived : self->image);
    SDL_FreeSurface(derived);
    return self->textures[look];
}
