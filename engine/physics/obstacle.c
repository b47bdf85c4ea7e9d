#include "physics/obstacle.h"

enum { X, Y, Z };

static bool is_ramp(const mw_placed_part *placed)
{
    const double *normal = placed->part->normal;
    return placed->block->view.shape.solid && normal[Y] > 0 &&
           mw_max(fabs(normal[X]), fabs(normal[Z])) <= MW_STEEPEST * normal[Y];
}

bool mw_is_inside_part(const mw_placed_part *placed, const mw_extent *box)
{
    mw_extent core =
        mw_extent_from(placed->cell, box, mw_part_is_cut(placed->part) ? MW_HOLD : MW_SKIN);
    return mw_part_overlaps(placed->part, &core);
}

typedef struct obstacle_search {
    const mw_terrain *terrain;
    const mw_extent *box;
    int axis;
    double way; ///< 1 or -1.
    double length;
    bool drops;
    double gap; ///< From the box to the nearest so far.
    mw_obstacle nearest;
} obstacle_search;

// Where the box's leading face would meet a part, from the part's cell. False if it never would.
static bool find_face(const obstacle_search *search, const mw_placed_part *placed, double *face)
{
    const mw_block_part *part = placed->part;
    int axis = search->axis;
    bool is_cut = mw_part_is_cut(part), is_ahead = search->way > 0;
    // A box that goes along a slope, or is only a skin's width over an edge, is not held by it.
    mw_extent box = mw_extent_from(placed->cell, search->box,
                                   is_cut && part->normal[axis] == 0 ? MW_HOLD : MW_SKIN);
    mw_interval reach;
    if (!mw_part_reach(part, &box, axis, &reach))
        return false;
    box = mw_extent_from(placed->cell, search->box, 0);
    if (is_cut)
        mw_part_reach(part, &box, axis, &reach);
    double lead = is_ahead ? box.max[axis] : box.min[axis];
    *face = is_ahead ? reach.low : reach.high;
    if ((*face - lead) * search->way >= -MW_HOLD)
        return true;
    // Along a shallow slope, a box that is hardly inside is far past the face.
    *face = lead;
    return part->normal[axis] * search->way < 0 && reach.low < lead && lead < reach.high &&
           !mw_is_inside_part(placed, search->box);
}

// Whether a box that goes sideways meets a ramp's slope after a gap, and not one of its sides.
static bool meets_slope(const obstacle_search *search, const mw_placed_part *placed, double gap)
{
    int axis = search->axis;
    if (placed->part->normal[axis] * search->way >= 0)
        return false;
    mw_extent box = mw_extent_from(placed->cell, search->box, 0);
    box.min[axis] += search->way * (gap + MW_SKIN);
    box.max[axis] += search->way * (gap + MW_SKIN);
    mw_interval reach;
    return !mw_part_reach(placed->part, &box, Y, &reach) ||
           reach.high - box.min[Y] <= MW_HOLD * (2 + mw_ramp_gradient(placed->part, axis));
}

static bool is_slant(const obstacle_search *search, const mw_block_part *part)
{
    const double *normal = part->normal;
    return normal[Y] == 0 && normal[X] * normal[Z] != 0 && normal[search->axis] * search->way < 0;
}

static void consider(void *context, const mw_placed_part *placed)
{
    obstacle_search *search = context;
    const mw_block_shape *shape = &placed->block->view.shape;
    int axis = search->axis;
    double face;
    if (!shape->solid || !find_face(search, placed, &face))
        return;
    face += placed->cell[axis];
    double gap =
        (face - (search->way > 0 ? search->box->max : search->box->min)[axis]) * search->way;
    bool is_falling = axis == Y && search->way < 0;
    if (gap > search->gap || gap >= search->length - (is_falling ? 0 : MW_SKIN))
        return;
    bool on_slope = is_ramp(placed) && (axis == Y ? is_falling : meets_slope(search, placed, gap));
    if (shape->one_way &&
        (search->drops || !(is_falling || on_slope) || !mw_part_is_floor(search->terrain, placed)))
        return;
    mw_obstacle met = {face, placed->cell[Y] + placed->part->max[Y], on_slope ? placed->part : NULL,
                       is_slant(search, placed->part) ? placed->part : NULL};
    // Of two that it meets at once, the steeper or else the higher says what it takes to go on.
    double steeper =
        mw_ramp_gradient(met.ramp, axis) - mw_ramp_gradient(search->nearest.ramp, axis);
    if (gap < search->gap || steeper > 0 || (steeper == 0 && met.top > search->nearest.top)) {
        search->gap = gap;
        search->nearest = met;
    }
}

bool mw_obstacle_find(const mw_terrain *terrain, const mw_extent *box, int axis, double distance,
                      bool drops, mw_obstacle *found)
{
    obstacle_search search = {.terrain = terrain,
                              .box = box,
                              .axis = axis,
                              .way = copysign(1, distance),
                              .length = fabs(distance),
                              .drops = drops,
                              .gap = INFINITY};
    mw_cell_box cells = mw_cells_of_extent(box, MW_SKIN);
    double lead = (distance > 0 ? box->max : box->min)[axis];
    cells.min[axis] = mw_floor(lead + mw_min(distance, -MW_HOLD));
    cells.max[axis] = mw_floor(lead + mw_max(distance, MW_HOLD));
    mw_terrain_each_part(terrain, cells, consider, &search);
    *found = search.nearest;
    return search.gap < INFINITY;
}

typedef struct overlap_search {
    const mw_extent *box;
    bool found;
    double height;
} overlap_search;

static void note_overlap(void *context, const mw_placed_part *placed)
{
    overlap_search *search = context;
    const mw_block_shape *shape = &placed->block->view.shape;
    search->found |= shape->solid && !shape->one_way && mw_is_inside_part(placed, search->box);
}

bool mw_is_inside_obstacle(const mw_terrain *terrain, const mw_extent *box)
{
    overlap_search search = {.box = box};
    mw_terrain_each_part(terrain, mw_cells_of_extent(box, MW_SKIN), note_overlap, &search);
    return search.found;
}

static void note_ramp(void *found, const mw_placed_part *placed)
{
    *(bool *)found |= is_ramp(placed);
}

bool mw_is_near_ramp(const mw_terrain *terrain, const mw_extent *box)
{
    mw_cell_box cells = mw_cells_of_extent(box, MW_SKIN);
    cells.min[Y] = mw_floor(box->min[Y] - MW_HOLD);
    bool found = false;
    mw_terrain_each_part(terrain, cells, note_ramp, &found);
    return found;
}

static void note_surface(void *context, const mw_placed_part *placed)
{
    overlap_search *search = context;
    if (!is_ramp(placed) || placed->block->view.shape.one_way ||
        !mw_is_inside_part(placed, search->box))
        return;
    mw_extent box = mw_extent_from(placed->cell, search->box, 0);
    mw_interval reach;
    if (mw_part_reach(placed->part, &box, Y, &reach))
        search->height = mw_max(search->height, placed->cell[Y] + reach.high);
}

double mw_height_out_of_ramps(const mw_terrain *terrain, const mw_extent *box)
{
    overlap_search search = {.box = box, .height = box->min[Y]};
    mw_terrain_each_part(terrain, mw_cells_of_extent(box, MW_SKIN), note_surface, &search);
    return search.height;
}
