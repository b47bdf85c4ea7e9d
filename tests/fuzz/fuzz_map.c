// The input is a map, a tileset, a template and a project file, with a form feed between them.
#include "formats/map.h"
#include "fuzz.h"
#include "world/blocks.h"

#include <math.h>
#include <string.h>

typedef struct input {
    const char *data;
    size_t size;
} input;

static const char *open_part(void *user, const char *path, size_t *size, const char **cause)
{
    REQUIRE(path[0] != '/' && !strstr(path, "/../") && strncmp(path, "../", 3) != 0);
    const input *all = user;
    const char *start = all->data, *end = start + all->size;
    *cause = "there is no such part";
    if (strstr(path, MW_PROJECT_FILES)) {
        size_t feeds = 0;
        for (const char *at = start; at < end; at++)
            feeds += *at == '\f';
        *size = strlen("a.tiled-project\n");
        return feeds >= 3 ? "a.tiled-project\n" : NULL;
    }
    int part = strstr(path, ".tiled-project") ? 3 : 2 - !!strstr(path, ".ts");
    for (int skip = strcmp(path, "maps/map") == 0 ? 0 : part;; skip--) {
        const char *feed = memchr(start, '\f', (size_t)(end - start));
        *size = (size_t)((feed ? feed : end) - start);
        if (skip == 0 || !feed)
            return skip == 0 ? start : NULL;
        start = feed + 1;
    }
}

static const mw_block_view *find_no_block(void *user, const char *name)
{
    (void)user, (void)name;
    return NULL;
}

// Whatever draws or lays a map trusts these indices.
static void check(const mw_map *map)
{
    for (size_t i = 0; i < map->layers.count; i++) {
        const mw_map_layer *layer = &map->layers.items[i];
        REQUIRE(layer->image < (int)map->images.count);
        for (size_t prop = 0; prop < layer->prop_count; prop++)
            REQUIRE((layer->props[prop].cell & MW_CELL_TILE) < map->tiles.count);
        for (int cell = 0; cell < layer->columns * layer->rows; cell++)
            REQUIRE(!layer->cells[cell] || (layer->cells[cell] & MW_CELL_TILE) < map->tiles.count);
    }
    for (size_t i = 0; i < map->tiles.count; i++) {
        const mw_map_tile *tile = &map->tiles.items[i];
        REQUIRE(tile->image < (int)map->images.count && tile->x >= 0 && tile->y >= 0);
        for (size_t frame = 0; frame < tile->frame_count; frame++)
            REQUIRE(tile->frames[frame].tile < map->tiles.count);
    }
    const mw_map_layout *layout = &map->layout;
    for (int i = 0; i < 2 * layout->grid.columns * layout->grid.rows; i++)
        REQUIRE(layout->cells[i] < layout->blocks.count);
    for (size_t i = 0; i < layout->blocks.count; i++)
        REQUIRE(
            mw_shape_is_valid(&(mw_block_shape){.parts = layout->blocks.items[i].parts,
                                                .part_count = layout->blocks.items[i].part_count}));
    for (size_t i = 0; i < map->objects.count; i++) {
        const mw_map_object *object = &map->objects.items[i];
        REQUIRE(isfinite(object->min.x + object->min.y + object->max.x + object->max.y));
        REQUIRE(object->item.name && object->item.class_name && object->layer && object->shape);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    mw_memory memory;
    mw_memory_init(&memory, NULL, NULL);
    input all = {(const char *)data, size};
    mw_map_request request = {
        .path = "maps/map", .open = open_part, .find_block = find_no_block, .user = &all};
    mw_map *map;
    mw_status status = mw_map_read(&memory, &request, &map);
    REQUIRE(status == MW_OK ? map && !request.error[0] : !map && request.error[0]);
    // Once as the map says, and once as a floor plan in which the scene names the walls.
    mw_level_choice choices[] = {{MW_ROLE_WALL, "Walls", NULL}, {MW_ROLE_MOB, "guard", NULL}};
    for (int named = 0; map && named < 2; named++) {
        mw_level_options options = {.floor_plan = named,
                                    .names_walls = named,
                                    .solid = "stone",
                                    .floor = "stone",
                                    .choices = choices,
                                    .choice_count = 2 * named};
        status = mw_map_lay_out(&memory, &request, map, &options);
        REQUIRE(status == MW_OK || request.error[0]);
        check(map);
    }
    mw_map_free(&memory, map);
    mw_memory_finish(&memory);
    return 0;
}
