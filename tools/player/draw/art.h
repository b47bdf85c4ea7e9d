/// Every sheet in use, each read when it is first asked for.
#ifndef PLAYER_DRAW_ART_H
#define PLAYER_DRAW_ART_H

#include "player/draw/font.h"
#include "player/draw/sheet.h"

typedef struct art_entry art_entry;

/// Set the first three fields and zero the rest.
typedef struct art {
    SDL_Renderer *renderer;
    assets *files;
    const font *letters;
    art_entry *entries;
    size_t count, capacity;
    double next_poll;
} art;

/// Frees every sheet, so that they are read afresh.
void art_clear(art *self);

/// The sheet of that name in a folder under assets/, such as "sprites/". NULL if there is none, or
/// if it is broken, which is complained of once. The folder's name must outlive the art.
sheet *art_find(art *self, const char *folder, const char *name);

/// An image of a map, as a sheet of one frame. NULL if it is unusable, which is complained of once.
sheet *art_for_map(art *self, const mw_map_image *image);

/// Takes up sheets and images that have been saved; a broken one is complained of, and the old one
/// stays. Returns true if any was replaced: then drop every sheet that was taken from here. It
/// keeps its own clock, so calling it often costs nothing.
bool art_poll(art *self);

/// An entity's sheet, or else a stand-in of its size.
sheet *art_for_entity(art *self, projection view, const mw_entity_view *entity);

/// A block's sheet for that kind of view, or else a stand-in that bears its name. A shaped
/// block is carved out of that, unless the sheet has a clip for its yaw.
sheet *art_for_block(art *self, projection view, const mw_block_view *block);

/// The name of that clip.
const char *art_clip_for_yaw(const mw_block_view *block);

#endif
