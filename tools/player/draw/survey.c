#include "player/draw/survey.h"

#include <math.h>

#include "player/draw/pick.h"
#include "session/heap.h"

enum {
    SHELTER_HEIGHT = 6, ///< Cells within which a roof or a bough casts shade.
    RECENT_BLOCKS = 32,
    CUBE_STATURE = 2 * ISO_HALF_DEPTH + ISO_RISE,
};

typedef struct cell {
    int x, y, z;
} cell;

typedef struct survey {
    tiles *list;
    const moment *now;
    mw_cell_box bounds;
    struct {
        const char *name;
        sheet *source;
    } recent[RECENT_BLOCKS]; ///< Spares a search by name for every neighbour.
} survey;

static const mw_block_view *block_by(const survey *self, cell at, int dx, int dy, int dz)
{
    return mw_world_block(self->now->world, at.x + dx, at.y + dy, at.z + dz);
}

static sheet *sheet_of(survey *self, const mw_block_view *block)
{
    size_t slot = scramble((uint32_t)(uintptr_t)block->name) % RECENT_BLOCKS;
    if (self->recent[slot].name != block->name) {
        self->recent[slot].name = block->name;
        self->recent[slot].source = art_for_block(self->now->sheets, self->list->view, block);
    }
    return self->recent[slot].source;
}

static void add_tile(const survey *self, tile item)
{
    tiles *list = self->list;
    list->items = heap_reserve(list->items, &list->capacity, list->count + 1, sizeof item);
    list->items[list->count++] = item;
}

static tile plain_tile(survey *self, const mw_block_view *block, cell at, const char *clip)
{
    sheet *source = sheet_of(self, block);
    if (sheet_clip(source, art_clip_for_yaw(block)))
        clip = art_clip_for_yaw(block);
    uint32_t choice = scramble(at.x + scramble(at.y + scramble(at.z)));
    return (tile){
        .source = source,
        .flow = sheet_clip(source, "flow"),
        .frame = sheet_variant(source, sheet_clip(source, clip), choice),
        .rows = ALL_ROWS,
        .faces = FACE_ALL,
    };
}

static bool is_cube(const mw_block_view *block)
{
    return block && block->height == 1 && !is_shaped(block);
}

static bool is_opaque(survey *self, const mw_block_view *block)
{
    return block && sheet_of(self, block)->fills_cube;
}

/// Water shows no faces against more water, nor glass against glass.
static bool is_hidden_by(survey *self, const mw_block_view *block, const mw_block_view *neighbour)
{
    bool merges = (block->fluid || is_cube(block)) && neighbour && neighbour->name == block->name;
    return merges || is_opaque(self, neighbour);
}

static uint8_t visible_faces(survey *self, const mw_block_view *block, cell at)
{
    int faces = (is_hidden_by(self, block, block_by(self, at, 0, 1, 0)) ? 0 : FACE_TOP) |
                (is_hidden_by(self, block, block_by(self, at, 0, 0, 1)) ? 0 : FACE_LEFT) |
                (is_hidden_by(self, block, block_by(self, at, 1, 0, 0)) ? 0 : FACE_RIGHT);
    bool has_faces = block->fluid || is_cube(block);
    return (uint8_t)(faces && !has_faces ? FACE_ALL : faces);
}

/// Which of two marks, if either, a top face has on its edge toward a neighbour.
static int edge_mark(const survey *self, cell at, cell step, int shade, int rim)
{
    if (is_cube(block_by(self, at, step.x, 1, step.z)))
        return shade;
    bool level = is_cube(block_by(self, at, step.x, 0, step.z));
    // Shade from its banks makes a pool seem to lie lower.
    if (block_by(self, at, 0, 0, 0)->fluid)
        return level ? shade : 0;
    return level ? 0 : rim;
}

static void light_top(const survey *self, cell at, tile *item)
{
    item->marks = (uint8_t)(edge_mark(self, at, (cell){-1, 0, 0}, MARK_SHADE_X, MARK_RIM_X) |
                            edge_mark(self, at, (cell){0, 0, -1}, MARK_SHADE_Z, MARK_RIM_Z));
    if (at.y % 2 == 0 && !block_by(self, at, 0, 0, 0)->fluid)
        item->marks |= MARK_PALE;
    for (int up = 2; up <= SHELTER_HEIGHT && at.y + up <= self->bounds.max[1]; up++)
        item->sheltered |= is_cube(block_by(self, at, 0, up, 0));
}

/// Adds a tile, with whatever of it rises out of its cell as a slice of the layer above.
static void add_sliced(const survey *self, tile item)
{
    if (item.source->stature > CUBE_STATURE - ISO_HALF_DEPTH) {
        tile upper = item;
        upper.order.layer++;
        upper.rows.bottom = item.rows.top = ISO_HALF_DEPTH - CUBE_STATURE;
        add_tile(self, upper);
    }
    add_tile(self, item);
}

/// Adds a fence's rails toward a neighbour, if that is a fence too.
static void add_rails(const survey *self, tile post, const mw_block_view *block,
                      const mw_block_view *neighbour, const char *clip_name)
{
    const mw_clip *clip = sheet_clip(post.source, clip_name);
    if (!clip || !neighbour || neighbour->name != block->name)
        return;
    post.frame = sheet_variant(post.source, clip, 0);
    post.order.depth += 0.5;
    add_sliced(self, post);
}

/// How far a block is painted ahead of or behind the middle of its cell. A door, say, goes by its
/// own middle, so that it hides a figure in its cell or is hidden by it.
static double depth_within_cell(const mw_block_view *block)
{
    if (is_low_block(block))
        return -LOW_BLOCK_LEAD;
    mw_block_part bounds = shape_bounds(block);
    return (bounds.min[0] + bounds.max[0] + bounds.min[2] + bounds.max[2]) / 2 - 1;
}

static void add_block(survey *self, const mw_block_view *block, cell at)
{
    uint8_t faces = visible_faces(self, block, at);
    if (!faces)
        return;
    tile item = plain_tile(self, block, at, "variants");
    item.faces = faces;
    item.order = (draw_order){at.y, at.x + at.z + 1 + depth_within_cell(block)};
    mw_vec3 front_corner = {at.x + 1, at.y, at.z + 1};
    item.anchor = nearest_pixel(project((projection){MW_CAMERA_ISOMETRIC, 1}, front_corner));
    if (item.source->fills_cube && (faces & FACE_TOP) && !is_shaped(block))
        light_top(self, at, &item);
    bool is_within_cell = is_shaped(block) && shape_bounds(block).max[1] <= 1;
    if (block->fluid || is_cube(block) || is_low_block(block) || is_within_cell) {
        add_tile(self, item);
        return;
    }
    add_sliced(self, item);
    add_rails(self, item, block, block_by(self, at, 1, 0, 0), "x");
    add_rails(self, item, block, block_by(self, at, 0, 0, 1), "z");
}

/// The cells (x + y, y, z + y) all have one outline on the screen. Walks them away from the viewer
/// until one hides the rest.
static void survey_line(survey *self, int x, int z)
{
    const int *min = self->bounds.min, *max = self->bounds.max;
    int top = SDL_min(max[1], SDL_min(max[0] - x, max[2] - z));
    int bottom = SDL_max(min[1], SDL_max(min[0] - x, min[2] - z));
    for (int y = top; y >= bottom; y--) {
        cell at = {x + y, y, z + y};
        const mw_block_view *block = block_by(self, at, 0, 0, 0);
        if (block)
            add_block(self, block, at);
        if (is_opaque(self, block))
            return;
    }
}

static void survey_isometric(survey *self)
{
    SDL_Rect area = self->list->area;
    int level = projection_cell(self->list->view, self->now->eye->focus.y);
    self->bounds.min[1] = SDL_max(self->bounds.min[1], level - VISIBLE_LAYERS);
    self->bounds.max[1] = SDL_min(self->bounds.max[1], level + VISIBLE_LAYERS);
    // A row is x + z and a column x - z, for the cell of layer 0.
    int last_row = (area.y + area.h + CUBE_STATURE) / ISO_HALF_DEPTH;
    int last_column = (area.x + area.w) / ISO_HALF_WIDTH + 1;
    for (int row = area.y / ISO_HALF_DEPTH - 3; row <= last_row; row++)
        for (int column = area.x / ISO_HALF_WIDTH - 2; column <= last_column; column++)
            if ((row + column) % 2 == 0)
                survey_line(self, (row + column) / 2, (row - column) / 2);
}

static void add_flat_block(survey *self, cell at)
{
    const mw_block_view *block = block_by(self, at, 0, 0, 0);
    if (!block ||
        (self->list->map_drawn && mw_world_block_is_mapped(self->now->world, at.x, at.y, at.z)))
        return;
    projection view = self->list->view;
    double size = view.cell_size;
    const mw_block_view *above = block_by(self, at, 0, 1, 0);
    bool is_covered =
        above && (above->name == block->name || (is_shaped(above) && is_low_block(above)));
    tile item = plain_tile(self, block, at, is_covered ? "fill" : "top");
    mw_block_part bounds = shape_bounds(block);
    mw_vec3 foot = {(at.x + 0.5) * size, at.y * size, (at.z + bounds.max[2]) * size};
    item.anchor = nearest_pixel(project(view, foot));
    item.order = view.kind == MW_CAMERA_SIDE ? (draw_order){-1, 0}
                                             : (draw_order){0, (at.z + bounds.min[2]) * size};
    add_tile(self, item);
}

/// The side view shows the cells at z = 0. A lane shows those above its floor, which is painted.
static void survey_flat(survey *self)
{
    projection view = self->list->view;
    SDL_Rect area = self->list->area;
    const int *min = self->bounds.min, *max = self->bounds.max;
    bool lane = view.kind == MW_CAMERA_LANE;
    int first_x = SDL_max(min[0], projection_cell(view, area.x));
    int last_x = SDL_min(max[0], projection_cell(view, area.x + area.w));
    int last_z = lane ? SDL_min(max[2], projection_cell(view, area.y + 2 * area.h)) : 0;
    for (int z = lane ? SDL_max(min[2], projection_cell(view, area.y)) : 0; z <= last_z; z++) {
        double origin = lane ? (z + 1) * view.cell_size : 0;
        int first_y = SDL_max(lane ? 0 : min[1], projection_cell(view, origin - area.y - area.h));
        int last_y = SDL_min(max[1], projection_cell(view, origin - area.y));
        for (int y = first_y; y <= last_y; y++)
            for (int x = first_x; x <= last_x; x++)
                add_flat_block(self, (cell){x, y, z});
    }
}

/// The sides of a wall that have no whole block beside them.
static int open_sides(const survey *self, const mw_block_view *block, cell at)
{
    if (is_shaped(block))
        return MARK_LEFT | MARK_RIGHT | MARK_FAR | MARK_NEAR;
    return (is_cube(block_by(self, at, -1, 0, 0)) ? 0 : MARK_LEFT) |
           (is_cube(block_by(self, at, 1, 0, 0)) ? 0 : MARK_RIGHT) |
           (is_cube(block_by(self, at, 0, 0, -1)) ? 0 : MARK_FAR) |
           (is_cube(block_by(self, at, 0, 0, 1)) ? 0 : MARK_NEAR);
}

static void add_block_from_above(survey *self, const mw_block_view *block, cell at)
{
    if (self->list->map_drawn && mw_world_block_is_mapped(self->now->world, at.x, at.y, at.z))
        return;
    double size = self->list->view.cell_size;
    tile item = plain_tile(self, block, at, "fill");
    item.anchor = nearest_pixel((point){(at.x + 0.5) * size, (at.z + 1) * size});
    item.order = (draw_order){at.y - 1, 0};
    item.sheltered = at.y < 0;
    item.marks = (uint8_t)(at.y == 0 && block->height > 0 ? open_sides(self, block, at) : 0);
    for (size_t i = 0; i < block->shape.part_count; i++) {
        const double *min = block->shape.parts[i].min, *max = block->shape.parts[i].max;
        pixel low = nearest_pixel((point){(at.x + min[0]) * size, (at.z + min[2]) * size});
        pixel high = nearest_pixel((point){(at.x + max[0]) * size, (at.z + max[2]) * size});
        item.footprint = (SDL_Rect){low.x - item.anchor.x, low.y - item.anchor.y,
                                    SDL_max(high.x - low.x, 1), SDL_max(high.y - low.y, 1)};
        add_tile(self, item);
    }
}

/// The top view shows the floor, which is the cells at y = -1, and those at y = 0 over it.
static void survey_from_above(survey *self)
{
    projection view = self->list->view;
    SDL_Rect area = self->list->area;
    const int *min = self->bounds.min, *max = self->bounds.max;
    int last_x = SDL_min(max[0], projection_cell(view, area.x + area.w));
    int last_z = SDL_min(max[2], projection_cell(view, area.y + area.h));
    for (int y = -1; y <= 0; y++) {
        for (int z = SDL_max(min[2], projection_cell(view, area.y)); z <= last_z; z++) {
            for (int x = SDL_max(min[0], projection_cell(view, area.x)); x <= last_x; x++) {
                const mw_block_view *block = mw_world_block(self->now->world, x, y, z);
                if (block)
                    add_block_from_above(self, block, (cell){x, y, z});
            }
        }
    }
}

void survey_terrain(tiles *list, const moment *now)
{
    survey self = {.list = list, .now = now};
    if (!mw_world_terrain_bounds(now->world, &self.bounds))
        return;
    if (list->view.kind == MW_CAMERA_ISOMETRIC)
        survey_isometric(&self);
    else if (list->view.kind == MW_CAMERA_TOP)
        survey_from_above(&self);
    else
        survey_flat(&self);
}
