#include "player/draw/art.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "os/clock.h"
#include "player/draw/carve.h"
#include "player/draw/standin.h"
#include "session/heap.h"

enum { TILE_SIZE = 32, LARGEST_STANDIN = 256 };

/// Seconds between looks at the files. A save is taken up at the second look that sees it.
static const double POLL_INTERVAL = 0.1;

/// In place of a folder, for the images of maps.
static const char MAP_IMAGES[] = "";

struct art_entry {
    const char *folder;
    char *name;
    pixel size;          ///< Of a stand-in; zero for a file.
    int32_t transparent; ///< The colour that a map's image leaves out, or -1.
    sheet *content;      ///< NULL records that there has been no usable file.
    char *image_path;    ///< What a sheet's JSON named when it was last read.
    char *problem;       ///< What was wrong then.
    uint64_t stamp, last_seen;
};

void art_clear(art *self)
{
    for (size_t i = 0; i < self->count; i++) {
        free(self->entries[i].name);
        free(self->entries[i].image_path);
        free(self->entries[i].problem);
        sheet_free(self->entries[i].content);
    }
    free(self->entries);
    self->entries = NULL;
    self->count = self->capacity = 0;
}

static const art_entry *find_entry(const art *self, const char *folder, const char *name,
                                   pixel size, int32_t transparent)
{
    for (size_t i = 0; i < self->count; i++) {
        const art_entry *entry = &self->entries[i];
        if (entry->size.x == size.x && entry->size.y == size.y && strcmp(entry->name, name) == 0 &&
            strcmp(entry->folder, folder) == 0 && entry->transparent == transparent)
            return entry;
    }
    return NULL;
}

static sheet *add_entry(art *self, const char *folder, const char *name, pixel size, sheet *content)
{
    self->entries =
        heap_reserve(self->entries, &self->capacity, self->count + 1, sizeof *self->entries);
    self->entries[self->count++] =
        (art_entry){folder, heap_format("%s", name), size, .transparent = -1, .content = content};
    return content;
}

static char *path_of(const art *self, const art_entry *entry)
{
    return entry->folder == MAP_IMAGES
               ? assets_locate(self->files, entry->name)
               : assets_find(self->files, entry->folder, entry->name, "json");
}

static uint64_t stamp_of(const art *self, const art_entry *entry)
{
    char *path = path_of(self, entry);
    uint64_t stamp = assets_stamp(path) + 31 * assets_stamp(entry->image_path);
    free(path);
    return stamp;
}

static sheet *load_map_image(const art *self, const art_entry *entry, const char *path,
                             char **problem)
{
    sheet *loaded = path ? sheet_load_plain(self->renderer, path, entry->transparent) : NULL;
    if (!*entry->name)
        *problem = heap_format("images that are embedded in a map are not supported");
    else if (!loaded)
        *problem = heap_format("%s: cannot use this image of the map: %s", entry->name,
                               path ? SDL_GetError() : "it is not in the project");
    return loaded;
}

/// Reads an entry's files. If they are unusable, it keeps what it has. Returns whether it changed.
static bool read_entry(art *self, art_entry *entry)
{
    // Taken first, so that a save during the reading shows as a change.
    entry->stamp = stamp_of(self, entry);
    char *path = path_of(self, entry), *problem = NULL, *image_path = NULL;
    sheet *loaded = NULL;
    if (entry->folder == MAP_IMAGES)
        loaded = load_map_image(self, entry, path, &problem);
    else if (path)
        loaded = sheet_load(self->renderer, path, &image_path, &problem);
    free(path);
    bool renamed = image_path && (!entry->image_path || strcmp(image_path, entry->image_path) != 0);
    free(renamed ? entry->image_path : image_path);
    if (renamed) {
        entry->image_path = image_path;
        entry->stamp = stamp_of(self, entry);
    }

    assets_withdraw(self->files, entry->problem);
    free(entry->problem);
    entry->problem = problem;
    if (problem)
        assets_complain(self->files, heap_format("%s", problem));
    if (loaded) {
        sheet_free(entry->content);
        entry->content = loaded;
    }
    return loaded;
}

static sheet *find_file(art *self, const char *folder, const char *name, int32_t transparent)
{
    const art_entry *known = find_entry(self, folder, name, (pixel){0}, transparent);
    if (known)
        return known->content;
    add_entry(self, folder, name, (pixel){0}, NULL);
    art_entry *added = &self->entries[self->count - 1];
    added->transparent = transparent;
    read_entry(self, added);
    return added->content;
}

sheet *art_find(art *self, const char *folder, const char *name)
{
    return find_file(self, folder, name, -1);
}

sheet *art_for_map(art *self, const mw_map_image *image)
{
    return find_file(self, MAP_IMAGES, image->path, image->transparent);
}

bool art_poll(art *self)
{
    if (clock_now() < self->next_poll)
        return false;
    self->next_poll = clock_now() + POLL_INTERVAL;
    bool changed = false;
    for (size_t i = 0; i < self->count; i++) {
        art_entry *entry = &self->entries[i];
        uint64_t stamp = entry->size.x == 0 ? stamp_of(self, entry) : entry->stamp;
        if (stamp != entry->stamp && stamp == entry->last_seen)
            changed |= read_entry(self, entry);
        entry->last_seen = stamp;
        if (entry->problem && !self->files->problem)
            self->files->problem = heap_format("%s", entry->problem);
    }
    return changed;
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
    const art_entry *known = find_entry(self, folder, entity->sprite, size, -1);
    if (known)
        return known->content;
    // The feet are at the centre of the box's base, not at its front corner.
    int sink = shape.isometric && !entity->projectile ? shape.width / 4 : 0;
    SDL_Surface *image = standin_draw(shape, entity->sprite);
    return add_entry(self, folder, entity->sprite, size,
                     sheet_from_image(self->renderer, image, sink));
}

/// A block's sheet, or else a stand-in: a whole cube if it is to be carved or seen from above.
static sheet *material_of(art *self, const char *folder, projection view,
                          const mw_block_view *block)
{
    bool isometric = view.kind == MW_CAMERA_ISOMETRIC;
    sheet *found = art_find(self, folder, block->base);
    if (found)
        return found;
    bool is_seen =
        block->fluid || block->shape.opaque || block->shape.climbable || block->height > 0;
    bool is_whole = is_shaped(block) || view.kind == MW_CAMERA_TOP;
    double cells = is_whole ? 1 : is_seen ? shape_bounds(block).max[1] : 0;
    standin shape = {
        .width = isometric ? 2 * ISO_HALF_WIDTH : TILE_SIZE,
        .height = standin_size(cells * (isometric ? ISO_RISE : TILE_SIZE)),
        .isometric = isometric,
        .fluid = !block->shape.opaque && !block->shape.one_way,
    };
    pixel size = {shape.width, shape.height};
    const art_entry *known = find_entry(self, folder, block->name, size, -1);
    if (known)
        return known->content;
    SDL_Surface *image = standin_draw(shape, block->base);
    if (!is_shaped(block))
        font_stamp(self->letters, image, isometric ? ISO_HALF_DEPTH : image->h / 2, block->base);
    return add_entry(self, folder, block->name, size, sheet_from_image(self->renderer, image, 0));
}

const char *art_clip_for_yaw(const mw_block_view *block)
{
    static const char *const names[] = {"0", "90", "180", "270"};
    return names[block->yaw / 90];
}

sheet *art_for_block(art *self, projection view, const mw_block_view *block)
{
    bool isometric = view.kind == MW_CAMERA_ISOMETRIC;
    const char *folder = isometric ? "blocks/" : "tiles/";
    sheet *material = material_of(self, folder, view, block);
    if (!is_shaped(block) || view.kind == MW_CAMERA_TOP ||
        sheet_clip(material, art_clip_for_yaw(block)))
        return material;
    // In place of a size, what the picture is made from: it is carved again if either changes.
    const art_entry *file = find_entry(self, folder, block->base, (pixel){0}, -1);
    pixel source = {-1 - (int)(shape_digest(block) >> 2),
                    file ? (int)(file->stamp >> 2 & INT32_MAX) : 0};
    const art_entry *known = find_entry(self, folder, block->name, source, -1);
    if (known)
        return known->content;
    SDL_Surface *image = isometric ? carve_isometric(block, material) : carve_flat(block, material);
    return add_entry(self, folder, block->name, source, sheet_from_image(self->renderer, image, 0));
}
