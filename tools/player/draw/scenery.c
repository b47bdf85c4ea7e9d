#include "player/draw/scenery.h"

#include <math.h>
#include <stdlib.h>

#include "player/draw/cone.h"
#include "session/heap.h"

enum {
    SHADOW_REACH = 12, ///< Cells below a figure within which it casts a shadow.
    MOST_SLICES = 16,
    THRONG = 1500, ///< So many figures in view hide their own shadows, which are then left out.
    FEW_MOBS = 16, ///< With no more in the world, even unhurt members of a team show their health.
};

/// The share of a cell by which feet may lie below a surface and still stand on it.
static const double FOOTING = 0.01;

/// How clearly what is under water shows through the surface.
static const double SUNKEN_OPACITY = 0.3;

typedef enum piece_kind {
    PIECE_MAP,
    PIECE_PROP,
    PIECE_CONE,
    PIECE_MARKER,
    PIECE_SHADOW,
    PIECE_SLICE,
    PIECE_SUNKEN_SLICE
} piece_kind;

struct piece {
    draw_order order;
    piece_kind kind;
    float height;   ///< Of a slice's feet, so that a rider is painted over its mount.
    uint32_t index; ///< Of its prop, actor, marker or figure. For the map, 1 if it is the front.
    union {
        band rows;     ///< Of a slice.
        double ground; ///< Under a shadow.
    };
};

void scenery_clear(scenery *self)
{
    tiles_clear(&self->terrain);
    layers_clear(&self->map);
    free(self->figures);
    free(self->markers);
    free(self->pieces);
    *self = (scenery){0};
}

static piece *add_piece(scenery *self, piece_kind kind, size_t index, draw_order order)
{
    self->pieces = heap_reserve(self->pieces, &self->piece_capacity, self->piece_count + 1,
                                sizeof *self->pieces);
    piece *added = &self->pieces[self->piece_count++];
    *added = (piece){.order = order, .kind = kind, .index = (uint32_t)index};
    added->height = kind == PIECE_SLICE ? (float)self->figures[index].position.y : 0;
    return added;
}

static int layer_of(projection view, double y)
{
    return projection_cell(view, y + FOOTING * view.cell_size);
}

/// Finds the height of the surface under a position.
static bool find_ground(const moment *now, mw_vec3 at, double *ground)
{
    projection view = now->eye->view;
    int x = projection_cell(view, at.x), top = layer_of(view, at.y);
    int z = view.kind == MW_CAMERA_SIDE ? 0 : projection_cell(view, at.z);
    for (int y = top; y > top - SHADOW_REACH; y--) {
        const mw_block_view *block = mw_world_block(now->world, x, y, z);
        if (is_shaped(block)) {
            mw_vec3 within = {at.x / view.cell_size - x, at.y / view.cell_size - y + FOOTING,
                              view.kind == MW_CAMERA_SIDE ? 0.5 : at.z / view.cell_size - z};
            double surface = block->shape.solid ? shape_surface(block, within) : -1;
            *ground = (y + surface) * view.cell_size;
            if (surface >= 0)
                return true;
        } else if (block && (block->fluid || block->height > 0)) {
            // A fence is a post: the shadow falls past it.
            if (block->height > 1)
                continue;
            *ground = (y + (block->fluid ? 1 : block->height)) * view.cell_size;
            return *ground <= at.y + FOOTING * view.cell_size;
        }
    }
    // The floor of a 2D view may be no more than paint.
    *ground = 0;
    return view.kind != MW_CAMERA_ISOMETRIC && at.y >= 0;
}

/// Whether a position is level with the top of a slab that its picture may overlap, or higher.
static bool is_over_low_block(const moment *now, mw_vec3 at)
{
    projection view = now->eye->view;
    int x = projection_cell(view, at.x), y = layer_of(view, at.y), z = projection_cell(view, at.z);
    double above_floor = at.y / view.cell_size - y + FOOTING;
    for (int i = 0; i < 3 && above_floor > 2 * FOOTING; i++) {
        const mw_block_view *block = mw_world_block(now->world, x + i % 2, y, z + i / 2);
        if (is_low_block(block) && (block->height <= above_floor || is_shaped(block)))
            return true;
    }
    return false;
}

/// The depth just after the slabs that reach under a depth. Depths keep their order.
static double past_low_blocks(double depth)
{
    double next = floor(depth) + 1;
    return next - (next - depth) * LOW_BLOCK_LEAD;
}

/// When to paint something that lies flat on the ground.
static draw_order ground_order(const moment *now, mw_vec3 at)
{
    projection view = now->eye->view;
    if (view.kind != MW_CAMERA_ISOMETRIC)
        return (draw_order){0, -INFINITY};
    bool raised = is_over_low_block(now, at);
    return (draw_order){layer_of(view, at.y),
                        raised ? past_low_blocks(projection_depth(view, at)) : -INFINITY};
}

static bool is_fluid_at(const moment *now, mw_vec3 column, int layer)
{
    projection view = now->eye->view;
    const mw_block_view *block = mw_world_block(now->world, projection_cell(view, column.x), layer,
                                                projection_cell(view, column.z));
    return block && block->fluid;
}

static void add_slices(scenery *self, const moment *now, size_t index)
{
    const figure *shown = &self->figures[index];
    projection view = now->eye->view;
    mw_vec3 at = shown->position;
    double depth = projection_depth(view, at);
    if (view.kind != MW_CAMERA_ISOMETRIC) {
        // In the side view all are at one depth, and the hero and shots belong in front.
        const mw_entity_view *entity = &shown->who->view;
        bool foremost = entity->projectile || entity->entity == now->scene.hero;
        draw_order order = {view.kind == MW_CAMERA_SIDE && foremost, depth};
        add_piece(self, PIECE_SLICE, index, order)->rows = ALL_ROWS;
        return;
    }

    int lowest = layer_of(view, at.y);
    int crown = shown->anchor.y - SDL_min(shown->source->stature, shown->placed.target.h);
    band rows = ALL_ROWS;
    for (int layer = lowest;; layer++) {
        draw_order order = {layer, depth};
        bool sunken = shown->who->view.in_fluid && is_fluid_at(now, at, layer);
        if (sunken)
            order.depth += 2; // Faintly, over the cells of water in front.
        else if (layer == lowest && is_over_low_block(now, at))
            order.depth = past_low_blocks(depth);
        at.y = (layer + 1) * view.cell_size;
        int ceiling = camera_pixel(now->eye, at).y;
        at.y = shown->position.y;
        bool last = ceiling <= crown || layer == lowest + MOST_SLICES;
        rows.top = last ? -FAR_ROW : ceiling;
        add_piece(self, sunken ? PIECE_SUNKEN_SLICE : PIECE_SLICE, index, order)->rows = rows;
        if (last)
            return;
        rows.bottom = ceiling;
    }
}

static void gather_figures(scenery *self, const moment *now)
{
    bool shadows = self->figure_count < THRONG;
    self->figure_count = 0;
    for (size_t i = 0; i < now->actors->count; i++) {
        figure posed;
        if (!figure_pose(&posed, now, &now->actors->actors[i]))
            continue;
        size_t index = self->figure_count++;
        self->figures =
            heap_reserve(self->figures, &self->figure_capacity, self->figure_count, sizeof posed);
        self->figures[index] = posed;
        mw_vec3 below = posed.position;
        if (shadows && find_ground(now, posed.position, &below.y))
            add_piece(self, PIECE_SHADOW, index, ground_order(now, below))->ground = below.y;
        add_slices(self, now, index);
    }
}

static void gather_cones(scenery *self, const moment *now)
{
    for (size_t i = 0; i < now->actors->count; i++) {
        const actor *who = &now->actors->actors[i];
        if (cone_is_in_view(now, who))
            add_piece(self, PIECE_CONE, i, ground_order(now, who->view.position));
    }
}

static void gather_markers(scenery *self, const moment *now)
{
    size_t count = mw_world_markers(now->world, self->markers, self->marker_capacity);
    if (count > self->marker_capacity) {
        self->markers =
            heap_reserve(self->markers, &self->marker_capacity, count, sizeof *self->markers);
        mw_world_markers(now->world, self->markers, count);
    }
    for (size_t i = 0; i < count; i++) {
        mw_vec3 at = self->markers[i].position;
        double ground = 0;
        if (find_ground(now, at, &ground))
            at.y = self->markers[i].position.y = ground;
        double reach = projection_circle(now->eye->view, self->markers[i].radius).x;
        if (camera_sees(now->eye, camera_pixel(now->eye, at), nearest_int(reach)))
            add_piece(self, PIECE_MARKER, i, ground_order(now, at));
    }
}

/// The inner disc grows to meet the ring as the attack lands.
static void draw_marker(const moment *now, const mw_marker_view *marker)
{
    double elapsed = now->seconds * now->scene.tick_rate - (double)marker->start_tick;
    double progress = elapsed / fmax((double)(marker->end_tick - marker->start_tick), 1);
    pixel centre = camera_pixel(now->eye, marker->position);
    point whole = projection_circle(now->eye->view, marker->radius);
    point grown = projection_circle(now->eye->view, marker->radius * SDL_clamp(progress, 0, 1));
    paint_disc(now->renderer, centre, whole, faded(RED, 0.35));
    paint_disc(now->renderer, centre, grown, faded(RED, 0.55));
    paint_ring(now->renderer, centre, whole, progress > 0.8 ? WHITE : RED);
}

static void draw_piece(const scenery *self, const moment *now, const piece *item,
                       mw_entity pointed_at)
{
    if (item->kind == PIECE_MAP) {
        layers_draw(&self->map, now, item->index);
        return;
    }
    if (item->kind == PIECE_PROP) {
        layers_draw_prop(&self->map, now, item->index);
        return;
    }
    if (item->kind == PIECE_CONE) {
        cone_draw(now, &now->actors->actors[item->index]);
        return;
    }
    if (item->kind == PIECE_MARKER) {
        draw_marker(now, &self->markers[item->index]);
        return;
    }
    const figure *shown = &self->figures[item->index];
    if (item->kind != PIECE_SHADOW) {
        figure_draw(shown, now, item->rows, item->kind == PIECE_SLICE ? 1 : SUNKEN_OPACITY);
        return;
    }
    figure_draw_shadow(shown, now, item->ground);
    if (shown->who->view.entity == pointed_at) {
        mw_vec3 below = {shown->position.x, item->ground, shown->position.z};
        paint_ring(now->renderer, camera_pixel(now->eye, below),
                   projection_circle(now->eye->view, shown->who->view.width * 0.8), GOLD);
    }
}

static int compare_pieces(const void *first, const void *second)
{
    const piece *a = first, *b = second;
    int order = compare_order(a->order, b->order);
    if (order != 0)
        return order;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    if (a->height != b->height)
        return a->height < b->height ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

void scenery_draw(scenery *self, const moment *now, mw_entity pointed_at)
{
    layers_update(&self->map, now);
    tiles_update(&self->terrain, now, self->map.shown && self->map.complete);
    self->piece_count = 0;
    for (int front = 0; self->map.shown && front < 2; front++)
        add_piece(self, PIECE_MAP, front, layers_order(&self->map, now, front));
    for (size_t i = 0; i < layers_standing_props(&self->map, now); i++)
        add_piece(self, PIECE_PROP, i, layers_prop_order(&self->map, now, i));
    gather_figures(self, now);
    gather_cones(self, now);
    gather_markers(self, now);
    if (self->piece_count > 0)
        qsort(self->pieces, self->piece_count, sizeof *self->pieces, compare_pieces);

    size_t next = 0;
    for (size_t i = 0; i < self->terrain.count; i++) {
        const tile *block = &self->terrain.items[i];
        while (next < self->piece_count &&
               compare_order(self->pieces[next].order, block->order) < 0)
            draw_piece(self, now, &self->pieces[next++], pointed_at);
        tiles_draw(&self->terrain, now, block);
    }
    while (next < self->piece_count)
        draw_piece(self, now, &self->pieces[next++], pointed_at);

    bool few = mw_world_stats(now->world).mobs <= FEW_MOBS;
    for (size_t i = 0; i < self->figure_count; i++) {
        const figure *shown = &self->figures[i];
        mw_entity entity = shown->who->view.entity;
        if (entity == now->scene.hero && now->scene.camera == MW_CAMERA_ISOMETRIC)
            figure_draw_ghost(shown, now);
        figure_draw_status(shown, now, (few && shown->who->view.team) || entity == pointed_at);
    }
}
