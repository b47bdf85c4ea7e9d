// The input is a map, a tileset and a template, with a form feed between them.
#include "formats/map.h"
#include "fuzz.h"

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
    for (int skip = strcmp(path, "maps/map") == 0 ? 0 : 2 - !!strstr(path, ".ts");; skip--) {
        const char *feed = memchr(start, '\f', (size_t)(end - start));
        *size = (size_t)((feed ? feed : end) - start);
        if (skip == 0 || !feed)
            return skip == 0 ? start : NULL;
        start = feed + 1;
    }
}

// Whatever draws or lays a map trusts these indices.
static void check(const mw_map *map)
{
    for (size_t i = 0; i < map->layers.count; i++) {
        const mw_map_layer *layer = &map->layers.items[i];
        REQUIRE(layer->image < (int)map->images.count);
        for (int cell = 0; cell < layer->columns * layer->rows; cell++)
            REQUIRE(!layer->cells[cell] || (layer->cells[cell] & MW_CELL_TILE) < map->tiles.count);
    }
    for (size_t i = 0; i < map->tiles.count; i++) {
        const mw_map_tile *tile = &map->tiles.items[i];
        REQUIRE(tile->image < (int)map->images.count && tile->x >= 0 && tile->y >= 0);
        for (size_t frame = 0; frame < tile->frame_count; frame++)
            REQUIRE(tile->frames[frame].tile < map->tiles.count);
    }
    for (int i = 0; i < 2 * map->grid.columns * map->grid.rows; i++)
        REQUIRE(map->grid.cells[i] < map->block_count);
    for (size_t i = 0; i < map->objects.count; i++) {
        const mw_map_object *object = &map->objects.items[i];
        REQUIRE(isfinite(object->min.x + object->min.y + object->max.x + object->max.y));
        REQUIRE(object->name && object->class_name && object->layer && object->shape);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    mw_memory memory;
    mw_memory_init(&memory, NULL, NULL);
    input all = {(const char *)data, size};
    mw_map_request request = {.path = "maps/map", .open = open_part, .user = &all};
    mw_map *map;
    mw_status status = mw_map_read(&memory, &request, &map);
    REQUIRE(status == MW_OK ? map && !request.error[0] : !map && request.error[0]);
    if (map)
        check(map);
    mw_map_free(&memory, map);
    mw_memory_finish(&memory);
    return 0;
}
