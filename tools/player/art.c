#include "player/art.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "player/standin.h"
#include "session/heap.h"

enum { TILE_SIZE = 32, LARGEST_STANDIN = 256 };

struct art_entry {
    const char *folder;
    char *name;
    pixel size;     ///< Of a stand-in; zero for a file.
    sheet *content; ///< NULL records that there is no usable file.
};

void art_clear(art *self)
{
    for (size_t i = 0; i < self->count; i++) {
        free(self->entries[i].name);
        sheet_free(self->entries[i].content);
    }
    free(self->entries);
    self->entries = NULL;
    self->count = self->capacity = 0;
}

static const art_entry *find_entry(const art *self, const char *folder, const char *name,
                                   pixel size)
{
    for (size_t i = 0; i < self->count; i++) {
        const art_entry *entry = &self->entries[i];
        if (entry->size.x == size.x && entry->size.y == size.y && strcmp(entry->name, name) == 0 &&
            strcmp(entry->folder, folder) == 0)
            return entry;
    }
    return NULL;
}

static sheet *add_entry(art *self, const char *folder, const char *name, pixel size, sheet *content)
{
    self->entries =
        heap_reserve(self->entries, &self->capacity, self->count + 1, sizeof *self->entries);
    self->entries[self->count++] = (art_entry){folder, heap_format("%s", name), size, content};
    return content;
}

sheet *art_find(art *self, const char *folder, const char *name)
{
    const art_entry *known = find_entry(self, folder, name, (pixel){0});
    if (known)
        return known->content;
    char *path = assets_find(self->files, folder, name, "json"), *problem = NULL;
    sheet *loaded = path ? sheet_load(self->renderer, path, &problem) : NULL;
    if (problem)
        assets_complain(self->files, problem);
    free(path);
    return add_entry(self, folder, name, (pixel){0}, loaded);
}

/// Sizes go in steps, so that a mob which grows smoothly needs few stand-ins.
static int standin_size(double pixels)
{
    return 4 * nearest_int(fmax(1, fmin(pixels, LARGEST_STANDIN) / 4));
}

sheet *art_for_entity(art *self, projection view, const mw_entity_view *entity)
{
    const char *folder = "sprites/";
    sheet *found = art_find(self, folder, entity->sprite);
    if (found)
        return found;
    standin shape = {
        .width = standin_size(2 * projection_circle(view, entity->width / 2).x),
        .height = standin_size(entity->height * projection_scale(view)),
        .isometric = view.kind == MW_CAMERA_ISOMETRIC,
        .eyes = !entity->projectile,
    };
    pixel size = {shape.width, shape.height};
    const art_entry *known = find_entry(self, folder, entity->sprite, size);
    if (known)
        return known->content;
    // The feet are at the centre of the box's base, not at its front corner.
    int sink = shape.isometric && !entity->projectile ? shape.width / 4 : 0;
    SDL_Surface *image = standin_draw(shape, entity->sprite);
    return add_entry(self, folder, entity->sprite, size,
                     sheet_from_image(self->renderer, image, sink));
}

sheet *art_for_block(art *self, projection view, const mw_block_view *block)
{
    bool isometric = view.kind == MW_CAMERA_ISOMETRIC;
    const char *folder = isometric ? "blocks/" : "tiles/";
    sheet *found = art_find(self, folder, block->name);
    if (found)
        return found;
    double cells = block->fluid ? 1 : fmin(block->height, 2);
    standin shape = {
        .width = isometric ? 2 * ISO_HALF_WIDTH : TILE_SIZE,
        .height = standin_size(cells * (isometric ? ISO_RISE : TILE_SIZE)),
        .isometric = isometric,
        .fluid = block->fluid || block->height == 0,
    };
    pixel size = {shape.width, shape.height};
    const art_entry *known = find_entry(self, folder, block->name, size);
    if (known)
        return known->content;
    SDL_Surface *image = standin_draw(shape, block->name);
    font_stamp(self->letters, image, isometric ? ISO_HALF_DEPTH : image->h / 2, block->name);
    return add_entry(self, folder, block->name, size, sheet_from_image(self->renderer, image, 0));
}
