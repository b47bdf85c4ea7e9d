#include "physics/collide.h"

enum { X, Y, Z };

// A box in cells: its feet, and how far it reaches from them.
typedef struct cell_shape {
    double at[3];
    double half_width, height;
} cell_shape;

// Looks for the highest collision box in some cells whose top lies within a range.
typedef struct top_search {
    const mw_terrain *terrain;
    double above, at_most;
    double top;
    bool found;
} top_search;

MW_INLINE void note_top(top_search *search, double top)
{
    if (top > search->above && top <= search->at_most) {
        search->above = search->top = top;
        search->found = true;
    }
}

MW_INLINE bool visit_tops(void *context, const mw_cell_layer *layer)
{
    top_search *search = context;
    if (layer->solid & ~layer->odd)
        note_top(search, layer->y + 1);
    MW_EACH_BIT (bit, layer->solid & layer->odd)
        note_top(search, layer->y + mw_layer_top(search->terrain, layer, bit));
    return false;
}

MW_INLINE bool find_top(const mw_terrain *terrain, mw_cell_box cells, double above, double at_most,
                        double *top)
{
    top_search search = {terrain, above, at_most, 0, false};
    mw_terrain_scan(terrain, cells, visit_tops, &search);
    *top = search.top;
    return search.found;
}

// Whether anything in some cells stands higher than the feet.
static bool is_blocked(const mw_terrain *terrain, const mw_cell_box *cells, double feet)
{
    double top;
    return find_top(terrain, *cells, feet + MW_SKIN, INFINITY, &top);
}

MW_INLINE mw_cell_box cells_of_shape(const cell_shape *shape)
{
    double reach = shape->half_width - MW_SKIN;
    return (mw_cell_box){
        {mw_floor(shape->at[X] - reach), mw_floor(shape->at[Y] + MW_SKIN),
         mw_floor(shape->at[Z] - reach)},
        {mw_floor(shape->at[X] + reach), mw_floor(shape->at[Y] + shape->height - MW_SKIN),
         mw_floor(shape->at[Z] + reach)},
    };
}

// Each sweep moves the shape as far as it can go, and returns whether it was cut short.

MW_INLINE bool sweep_down(const mw_terrain *terrain, cell_shape *shape, double distance)
{
    double feet = shape->at[Y], goal = feet + distance, top;
    // Most stand squarely on a block.
    int level = (int)feet;
    if (level == feet && goal < feet &&
        mw_terrain_is_plain(terrain, mw_floor(shape->at[X]), level - 1, mw_floor(shape->at[Z])))
        return true;
    mw_cell_box cells = cells_of_shape(shape);
    cells.min[Y] = mw_floor(goal);
    cells.max[Y] = mw_floor(feet - MW_SKIN);
    bool landed = find_top(terrain, cells, goal, feet + MW_SKIN, &top);
    shape->at[Y] = landed ? top : goal;
    return landed;
}

// How far the leading face of a shape that moves along an axis lies from its feet.
MW_INLINE double extent_of(const cell_shape *shape, int axis, double distance)
{
    return axis == Y ? shape->height : copysign(shape->half_width, distance);
}

// The cells, along an axis, in which that face begins and ends a move.
typedef struct cell_span {
    int first, last;
} cell_span;

MW_INLINE cell_span span_of(const cell_shape *shape, int axis, double distance)
{
    double face = shape->at[axis] + extent_of(shape, axis, distance) - copysign(MW_SKIN, distance);
    return (cell_span){mw_floor(face), mw_floor(face + distance)};
}

// Every collision box fills its cell's width and stands on its floor, so upward and sideways only
// the cells that the shape newly enters matter.
MW_INLINE bool sweep_across(const mw_terrain *terrain, cell_shape *shape, int axis, double distance)
{
    int step = distance > 0 ? 1 : -1;
    cell_span span = span_of(shape, axis, distance);
    for (int cell = span.first; MW_UNLIKELY(cell != span.last);) {
        cell += step;
        mw_cell_box cells = cells_of_shape(shape);
        cells.min[axis] = cells.max[axis] = cell;
        if (is_blocked(terrain, &cells, shape->at[Y])) {
            shape->at[axis] = cell + (step < 0) - extent_of(shape, axis, distance);
            return true;
        }
    }
    shape->at[axis] += distance;
    return false;
}

MW_INLINE bool sweep_vertically(const mw_terrain *terrain, cell_shape *shape, double distance)
{
    if (distance < 0)
        return sweep_down(terrain, shape, distance);
    return distance > 0 && sweep_across(terrain, shape, Y, distance);
}

static unsigned sweep_sideways(const mw_terrain *terrain, cell_shape *shape, double x, double z)
{
    unsigned cut = 0;
    bool z_first = fabs(z) > fabs(x);
    if (z_first && sweep_across(terrain, shape, Z, z))
        cut |= MW_AXIS_Z;
    if (sweep_across(terrain, shape, X, x))
        cut |= MW_AXIS_X;
    if (!z_first && sweep_across(terrain, shape, Z, z))
        cut |= MW_AXIS_Z;
    return cut;
}

static double ground_covered(const cell_shape *from, const cell_shape *to)
{
    double x = to->at[X] - from->at[X], z = to->at[Z] - from->at[Z];
    return x * x + z * z;
}

// Tries a blocked move again from higher up, and keeps it if it gets farther.
static unsigned step_up(const mw_terrain *terrain, const cell_shape *start, cell_shape *end,
                        unsigned cut, mw_vec3 delta, double step_height)
{
    cell_shape raised = *start;
    sweep_across(terrain, &raised, Y, step_height);
    unsigned raised_cut = sweep_sideways(terrain, &raised, delta.x, delta.z);
    if (ground_covered(start, &raised) <= ground_covered(start, end))
        return cut;
    if (sweep_vertically(terrain, &raised, start->at[Y] - raised.at[Y] + mw_min(delta.y, 0)))
        raised_cut |= MW_AXIS_Y;
    *end = raised;
    return raised_cut;
}

unsigned mw_collide(const mw_terrain *terrain, mw_mover *mover, mw_vec3 delta)
{
    double scale = terrain->cells_per_unit, cell_size = terrain->rules->cell_size;
    mw_vec3 from = mw_scale(mover->position, scale), move = mw_scale(delta, scale);
    cell_shape start = {{from.x, from.y, from.z}, mover->half_width * scale, mover->height * scale};
    cell_shape end = start;

    unsigned cut = sweep_vertically(terrain, &end, move.y) ? MW_AXIS_Y : 0;
    bool landed = cut && move.y < 0;
    cell_span along_x = span_of(&end, X, move.x), along_z = span_of(&end, Z, move.z);
    if (MW_UNLIKELY((along_x.first ^ along_x.last) | (along_z.first ^ along_z.last)))
        cut |= sweep_sideways(terrain, &end, move.x, move.z);
    if (MW_UNLIKELY(cut & ~(unsigned)MW_AXIS_Y) && (landed || mover->on_ground) && move.y <= 0 &&
        mover->step_height > 0) {
        cut = step_up(terrain, &start, &end, cut, move, mover->step_height * scale);
        landed = cut & MW_AXIS_Y;
    }
    // A free move is added in world units, so that an axis that does not move gains no rounding.
    mover->position.x = cut & MW_AXIS_X ? end.at[X] * cell_size : mover->position.x + delta.x;
    mover->position.y = cut & MW_AXIS_Y ? end.at[Y] * cell_size : mover->position.y + delta.y;
    mover->position.z = cut & MW_AXIS_Z ? end.at[Z] * cell_size : mover->position.z + delta.z;
    mover->on_ground = landed;
    return cut;
}

bool mw_box_is_free(const mw_terrain *terrain, mw_box box)
{
    mw_cell_box cells = mw_cells_of_box(terrain, box);
    return !is_blocked(terrain, &cells, box.min.y * terrain->cells_per_unit);
}
