#include "player/draw/layers.h"

#include <math.h>
#include <stdlib.h>

#include "session/heap.h"

enum { MOST_OVERHANG = 64, MOST_REPEATS = 256 };

/// Takes a layer's pixels to the view's: where its origin lies, and a step right and a step down.
typedef struct slant {
    point origin, right, down;
} slant;

/// A rectangle in a layer's pixels.
typedef struct patch {
    double x, y, width, height;
} patch;

typedef struct brush {
    const layers *self;
    const moment *now;
    const mw_map_layer *layer;
    slant onto;
    double opacity;
    bool slanted; ///< Whether rectangles do not stay upright.
} brush;

void layers_clear(layers *self)
{
    free((void *)self->images);
    *self = (layers){0};
}

static void find_images(layers *self, const moment *now)
{
    const mw_map_view *map = &self->map;
    free((void *)self->images);
    self->images = (sheet **)heap_new(map->image_count + 1, sizeof(sheet *));
    self->digest = map->digest;
    self->complete = map->image_count > 0;
    for (size_t i = 0; i < map->image_count; i++) {
        if (map->images[i].shown) {
            self->images[i] = art_for_map(now->sheets, &map->images[i]);
            self->complete &= self->images[i] != NULL;
        }
    }
    double reach = 0;
    for (const mw_map_tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++)
        reach = fmax(reach, fmax(tile->width, tile->height) +
                                fmax(fabs((double)tile->offset_x), fabs((double)tile->offset_y)));
    self->overhang =
        (int)fmin(ceil(reach / fmin(map->tile_width, map->tile_height)), MOST_OVERHANG);
}

void layers_update(layers *self, const moment *now)
{
    mw_camera kind = now->eye->view.kind;
    self->shown = mw_world_map(now->world, &self->map) &&
                  kind != (self->map.floor_plan ? MW_CAMERA_SIDE : MW_CAMERA_ISOMETRIC);
    if (self->shown && (!self->images || self->digest != self->map.digest))
        find_images(self, now);
}

static point to_view(const slant *onto, double x, double y)
{
    return (point){onto->origin.x + x * onto->right.x + y * onto->down.x,
                   onto->origin.y + x * onto->right.y + y * onto->down.y};
}

static point from_view(const slant *onto, double x, double y)
{
    double area = onto->right.x * onto->down.y - onto->right.y * onto->down.x;
    x -= onto->origin.x;
    y -= onto->origin.y;
    return (point){(x * onto->down.y - y * onto->down.x) / area,
                   (y * onto->right.x - x * onto->right.y) / area};
}

static slant slant_of(const mw_map_view *map, const camera *eye, const mw_map_layer *layer)
{
    double size = eye->view.cell_size, step = size / map->tile_height;
    const int *cell = map->first_cell;
    mw_vec3 corner = {cell[0] * size, (cell[1] + !map->floor_plan) * size, cell[2] * size};
    point origin = project(eye->view, corner);
    slant onto = {
        {origin.x - eye->left, origin.y - eye->top},
        project(eye->view, (mw_vec3){size / map->tile_width, 0, 0}),
        project(eye->view, map->floor_plan ? (mw_vec3){0, 0, step} : (mw_vec3){0, -step, 0}),
    };
    point centre = from_view(&onto, eye->width / 2.0, eye->height / 2.0);
    onto.origin = to_view(&onto, layer->offset_x + (1 - layer->parallax_x) * centre.x,
                          layer->offset_y + (1 - layer->parallax_y) * centre.y);
    return onto;
}

/// The part of the layer that holds all of the view.
static patch seen_patch(const brush *with)
{
    point low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int i = 0; i < 4; i++) {
        point at = from_view(&with->onto, (i & 1) * with->now->eye->width,
                             (i >> 1) * with->now->eye->height);
        low = (point){fmin(low.x, at.x), fmin(low.y, at.y)};
        high = (point){fmax(high.x, at.x), fmax(high.y, at.y)};
    }
    return (patch){low.x, low.y, high.x - low.x, high.y - low.y};
}

static void stamp_upright(const brush *with, SDL_Texture *texture, SDL_Rect source, patch at,
                          uint32_t cell)
{
    pixel low = nearest_pixel(to_view(&with->onto, at.x, at.y));
    pixel high = nearest_pixel(to_view(&with->onto, at.x + at.width, at.y + at.height));
    SDL_Rect target = {low.x, low.y, high.x - low.x, high.y - low.y};
    bool across = cell & MW_CELL_FLIP_X, down = cell & MW_CELL_FLIP_Y;
    bool turned = cell & MW_CELL_TRANSPOSE;
    if (turned) {
        // SDL flips and then turns, here about the top left corner. A vertical flip and a quarter
        // turn make a transpose, and the turn swaps the axes of the other two flips.
        target = (SDL_Rect){high.x, low.y, target.h, target.w};
        across = cell & MW_CELL_FLIP_Y;
        down = !(cell & MW_CELL_FLIP_X);
    }
    SDL_SetTextureAlphaMod(texture, faded(WHITE, with->opacity).a);
    SDL_RenderCopyEx(with->now->renderer, texture, &source, &target, turned ? 90 : 0,
                     &(SDL_Point){0, 0},
                     (across ? SDL_FLIP_HORIZONTAL : 0) | (down ? SDL_FLIP_VERTICAL : 0));
}

static void stamp_slanted(const brush *with, sheet *image, SDL_Rect source, patch at, uint32_t cell)
{
    SDL_Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        pixel place = nearest_pixel(
            to_view(&with->onto, at.x + (i & 1) * at.width, at.y + (i >> 1) * at.height));
        int x = (i & 1) ^ !!(cell & MW_CELL_FLIP_X), y = (i >> 1) ^ !!(cell & MW_CELL_FLIP_Y);
        pixel from = cell & MW_CELL_TRANSPOSE ? (pixel){y, x} : (pixel){x, y};
        corners[i] = (SDL_Vertex){
            {(float)place.x, (float)place.y},
            faded(WHITE, with->opacity),
            {(float)(source.x + from.x * source.w) / (float)image->image->w,
             (float)(source.y + from.y * source.h) / (float)image->image->h},
        };
    }
    SDL_SetTextureAlphaMod(sheet_texture(image, LOOK_PLAIN), SDL_ALPHA_OPAQUE);
    SDL_RenderGeometry(with->now->renderer, sheet_texture(image, LOOK_PLAIN), corners, 4,
                       (const int[]){0, 1, 2, 1, 2, 3}, 6);
}

static void stamp(const brush *with, sheet *image, SDL_Rect source, patch at, uint32_t cell)
{
    if (source.x + source.w > image->image->w || source.y + source.h > image->image->h)
        return;
    if (with->slanted)
        stamp_slanted(with, image, source, at, cell);
    else
        stamp_upright(with, sheet_texture(image, LOOK_PLAIN), source, at, cell);
}

static const mw_map_tile *animate(const mw_map_view *map, const mw_map_tile *tile, double seconds)
{
    double length = 0;
    for (size_t i = 0; i < tile->frame_count; i++)
        length += tile->frames[i].milliseconds;
    double left = length > 0 ? fmod(fmax(seconds, 0) * 1000, length) : 0;
    for (size_t i = 0; i < tile->frame_count; i++)
        if ((left -= tile->frames[i].milliseconds) < 0)
            return &map->tiles[tile->frames[i].tile];
    return tile;
}

/// Whether a script has broken or replaced the block that a tile stands for.
static bool is_gone(const brush *with, int column, int row)
{
    const mw_map_view *map = &with->self->map;
    int x = map->first_cell[0] + column + (int)(with->layer->offset_x / map->tile_width);
    row += (int)(with->layer->offset_y / map->tile_height);
    return !mw_world_block_is_mapped(with->now->world, x,
                                     map->first_cell[1] - (map->floor_plan ? 0 : row),
                                     map->first_cell[2] + (map->floor_plan ? row : 0));
}

static SDL_Rect source_of(const mw_map_tile *tile, const sheet *image)
{
    return (SDL_Rect){tile->x, tile->y, tile->width ? tile->width : image->image->w,
                      tile->height ? tile->height : image->image->h};
}

static void draw_cell(const brush *with, int column, int row, uint32_t cell)
{
    const mw_map_view *map = &with->self->map;
    const mw_map_tile *tile = animate(map, &map->tiles[cell & MW_CELL_TILE], with->now->seconds);
    sheet *image = tile->image >= 0 ? with->self->images[tile->image] : NULL;
    if (!image || (cell & MW_CELL_BLOCK && is_gone(with, column, row)))
        return;
    SDL_Rect source = source_of(tile, image);
    pixel size =
        cell & MW_CELL_TRANSPOSE ? (pixel){source.h, source.w} : (pixel){source.w, source.h};
    if (tile->stretched)
        size = (pixel){map->tile_width, map->tile_height};
    patch at = {(double)column * map->tile_width + tile->offset_x,
                (row + 1.0) * map->tile_height - size.y + tile->offset_y, size.x, size.y};
    stamp(with, image, source, at, cell);
}

static void draw_cells(const brush *with)
{
    const mw_map_layer *layer = with->layer;
    double across = with->self->map.tile_width, down = with->self->map.tile_height;
    int more = with->self->overhang + 1;
    patch seen = seen_patch(with);
    SDL_Rect wanted = {nearest_int(seen.x / across) - more, nearest_int(seen.y / down) - more,
                       nearest_int(seen.width / across) + 2 * more,
                       nearest_int(seen.height / down) + 2 * more};
    SDL_Rect part;
    if (!SDL_IntersectRect(
            &wanted, &(SDL_Rect){layer->column, layer->row, layer->columns, layer->rows}, &part))
        return;
    for (int row = part.y; row < part.y + part.h; row++) {
        for (int column = part.x; column < part.x + part.w; column++) {
            uint32_t cell =
                layer->cells[(row - layer->row) * layer->columns + column - layer->column];
            if (cell)
                draw_cell(with, column, row, cell);
        }
    }
}

static void draw_backdrop(const brush *with, sheet *image)
{
    const mw_map_layer *layer = with->layer;
    SDL_Rect source = {0, 0, image->image->w, image->image->h};
    patch seen = seen_patch(with);
    point first = {layer->repeat_x ? floor(seen.x / source.w) * source.w : 0,
                   layer->repeat_y ? floor(seen.y / source.h) * source.h : 0};
    int across = layer->repeat_x ? (int)fmin(seen.width / source.w + 2, MOST_REPEATS) : 1;
    int down = layer->repeat_y ? (int)fmin(seen.height / source.h + 2, MOST_REPEATS) : 1;
    for (int y = 0; y < down; y++)
        for (int x = 0; x < across; x++)
            stamp(with, image, source,
                  (patch){first.x + x * source.w, first.y + y * source.h, source.w, source.h}, 0);
}

static void draw_prop(brush with, const mw_map_prop *prop)
{
    const mw_map_view *map = &with.self->map;
    const mw_map_tile *tile =
        animate(map, &map->tiles[prop->cell & MW_CELL_TILE], with.now->seconds);
    sheet *image = tile->image >= 0 ? with.self->images[tile->image] : NULL;
    patch seen = seen_patch(&with);
    double reach = fabs(prop->width) + fabs(prop->height);
    if (!image || prop->x + reach < seen.x || prop->x - reach > seen.x + seen.width ||
        prop->y + reach < seen.y || prop->y - reach > seen.y + seen.height)
        return;
    double radians = prop->rotation * PI / 180, c = cos(radians), s = sin(radians);
    slant turned = {{0, 0}, with.onto.right, with.onto.down};
    with.onto = (slant){to_view(&with.onto, prop->x, prop->y), to_view(&turned, c, s),
                        to_view(&turned, -s, c)};
    with.slanted |= prop->rotation != 0;
    with.opacity *= prop->opacity;
    stamp(&with, image, source_of(tile, image), (patch){0, 0, prop->width, prop->height},
          prop->cell);
}

static brush brush_for(const layers *self, const moment *now, size_t index)
{
    const mw_map_layer *layer = &self->map.layers[index];
    return (brush){self,           now,
                   layer,          slant_of(&self->map, now->eye, layer),
                   layer->opacity, now->eye->view.kind == MW_CAMERA_ISOMETRIC};
}

static bool is_flat(const moment *now)
{
    return now->eye->view.kind != MW_CAMERA_ISOMETRIC;
}

size_t layers_standing_props(const layers *self, const moment *now)
{
    const mw_map_view *map = &self->map;
    bool mingles = self->shown && map->floor_plan && is_flat(now) &&
                   map->mob_layer < map->layer_count && map->layers[map->mob_layer].sorted;
    return mingles ? map->layers[map->mob_layer].prop_count : 0;
}

draw_order layers_prop_order(const layers *self, const moment *now, size_t index)
{
    const mw_map_view *map = &self->map;
    const mw_map_layer *layer = &map->layers[map->mob_layer];
    double rows = (layer->offset_y + layer->props[index].bottom) / map->tile_height;
    return (draw_order){0, (map->first_cell[2] + rows) * now->eye->view.cell_size};
}

void layers_draw_prop(const layers *self, const moment *now, size_t index)
{
    brush with = brush_for(self, now, self->map.mob_layer);
    draw_prop(with, &with.layer->props[index]);
}

draw_order layers_order(const layers *self, const moment *now, bool front)
{
    if (is_flat(now))
        return (draw_order){front ? INT32_MAX : INT32_MIN, -INFINITY};
    return (draw_order){self->map.first_cell[1], -INFINITY};
}

void layers_draw(const layers *self, const moment *now, bool front)
{
    for (size_t i = 0; i < self->map.layer_count; i++) {
        const mw_map_layer *layer = &self->map.layers[i];
        if (!layer->visible || front != (i > self->map.mob_layer))
            continue;
        brush with = brush_for(self, now, i);
        if (layer->cells)
            draw_cells(&with);
        else if (layer->image >= 0 && self->images[layer->image])
            draw_backdrop(&with, self->images[layer->image]);
        bool standing = i == self->map.mob_layer && layers_standing_props(self, now) > 0;
        for (size_t n = 0; !standing && n < layer->prop_count; n++)
            draw_prop(with, &layer->props[n]);
    }
}
