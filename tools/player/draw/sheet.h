/// A sprite sheet that is ready to draw.
#ifndef PLAYER_DRAW_SHEET_H
#define PLAYER_DRAW_SHEET_H

#include "player/draw/paint.h"

/// Versions of a sheet's image, each made when it is first drawn.
typedef enum sheet_look {
    LOOK_PLAIN,
    LOOK_WHITE, ///< Every pixel white, to be tinted.
    LOOK_TOP,   ///< An isometric block's top face alone.
    LOOK_SIDES, ///< Its other two faces.
    LOOK_COUNT,
} sheet_look;

typedef struct sheet {
    SDL_Renderer *renderer;
    mw_sheet *layout; ///< NULL for a stand-in, whose whole image is its only frame.
    mw_frame first;
    SDL_Surface *image;
    SDL_Texture *textures[LOOK_COUNT];
    int stature;     ///< Rows from the anchor up to the first frame's highest visible pixel.
    bool fills_cube; ///< Whether, as an isometric block, it hides everything in its cell's outline.
} sheet;

/// Reads a JSON file and its image. On failure returns NULL and a message for the caller to free.
/// If the JSON can be read, also gives the image's path, to be freed likewise.
sheet *sheet_load(SDL_Renderer *renderer, const char *path, char **image_path, char **problem);

/// Reads an image as a sheet of one frame, without one colour (0xRRGGBB, or -1). Returns NULL and
/// sets SDL's error on failure.
sheet *sheet_load_plain(SDL_Renderer *renderer, const char *path, int32_t transparent);

/// Takes over an image as a stand-in, whose anchor is `sink` rows above its bottom centre.
sheet *sheet_from_image(SDL_Renderer *renderer, SDL_Surface *image, int sink);

/// NULL is allowed.
void sheet_free(sheet *self);

/// The clip of that name, or NULL.
const mw_clip *sheet_clip(const sheet *self, const char *name);

/// The frame some seconds into a clip; with no clip, the sheet's first.
const mw_frame *sheet_frame(const sheet *self, const mw_clip *clip, double seconds, bool loop);

/// One of a clip's frames, chosen by any number; with no clip, the sheet's first.
const mw_frame *sheet_variant(const sheet *self, const mw_clip *clip, uint32_t choice);

SDL_Texture *sheet_texture(sheet *self, sheet_look look);

/// Where on an isometric block's top face a pixel lies: x and z run from 0 to 1 across it. The
/// pixel counts from the top left of the rectangle around that face.
mw_vec3 top_face_position(int x, int y);

bool on_top_face(int x, int y);

#endif
