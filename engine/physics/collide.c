// Plain cubes are found from the terrain's masks, and all other blocks by physics/obstacle.h. Every
// move is a series of sweeps along one axis, so none can pass through anything.
#include "physics/collide.h"

#include "physics/solid.h"

enum { X, Y, Z };

/// Near ramps, a move goes in strides of at most this many cells, each of which follows the ground.
#define STRIDE 0.5
/// A longer move than this many cells is taken to pass near odd blocks, without a look.
#define LONG_MOVE 8.0

enum { MOST_CLIMBS = 8 }; ///< Slopes in one stride.

// A box in cells: its feet, and how far it reaches from them.
typedef struct cell_shape {
    double at[3];
    double half_width, height;
} cell_shape;

// One move, and what it has met.
typedef struct course {
    const mw_terrain *terrain;
    const mw_mover *mover;
    bool has_parts; ///< Some odd solid block or solid mob may be in the way.
    bool drops, rises;
    bool was_lifted; ///< A ramp has changed its height.
    bool was_caught; ///< It has come to rest on a ramp.
    mw_obstacle met; ///< By the last sweep, if that was cut short by a part; or else zeros.
    double ledge;    ///< The top of the last part that stopped it sideways.
    const mw_block_part *slant; ///< The last slanted wall that did.
    bool was_turned;            ///< It has slid along one.
} course;

MW_INLINE bool has_cube(void *context, const mw_cell_layer *layer)
{
    (void)context;
    return layer->solid & ~layer->odd;
}

MW_INLINE bool has_part(void *context, const mw_cell_layer *layer)
{
    (void)context;
    return layer->solid & layer->odd;
}

MW_INLINE bool note_highest_cube(void *top, const mw_cell_layer *layer)
{
    if (layer->solid & ~layer->odd)
        *(double *)top = mw_max(*(double *)top, layer->y + 1);
    return false;
}

static bool holds_cube(const mw_terrain *terrain, const mw_cell_box *cells)
{
    return mw_terrain_scan(terrain, *cells, has_cube, NULL);
}

static bool is_free(const mw_terrain *terrain, const mw_extent *box)
{
    mw_cell_box cells = mw_cells_of_extent(box, MW_SKIN);
    return !holds_cube(terrain, &cells) &&
           !(terrain->odd_count && mw_is_inside_obstacle(terrain, box));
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

// The box that a shape sweeps out over a move.
static mw_extent box_of(const cell_shape *shape, const double move[3])
{
    mw_extent box;
    for (int axis = 0; axis < 3; axis++) {
        double back = axis == Y ? 0 : shape->half_width, ahead = axis == Y ? shape->height : back;
        box.min[axis] = shape->at[axis] - back + (move ? mw_min(move[axis], 0) : 0);
        box.max[axis] = shape->at[axis] + ahead + (move ? mw_max(move[axis], 0) : 0);
    }
    return box;
}

// Each sweep moves the shape as far as it can go, and returns whether it was cut short.

MW_INLINE bool sweep_down_to_cubes(const mw_terrain *terrain, cell_shape *shape, double distance)
{
    double feet = shape->at[Y], goal = feet + distance, top = goal;
    // Most stand squarely on a block.
    int level = (int)feet;
    if (level == feet && goal < feet &&
        mw_terrain_is_plain(terrain, mw_floor(shape->at[X]), level - 1, mw_floor(shape->at[Z])))
        return true;
    mw_cell_box cells = cells_of_shape(shape);
    cells.max[Y] = cells.min[Y] - 1;
    cells.min[Y] = mw_floor(goal);
    mw_terrain_scan(terrain, cells, note_highest_cube, &top);
    shape->at[Y] = top;
    return top > goal;
}

// How far the leading face of a shape that moves along an axis lies from its feet.
MW_INLINE double lead_of(const cell_shape *shape, int axis, double distance)
{
    if (axis == Y)
        return distance > 0 ? shape->height : 0;
    return copysign(shape->half_width, distance);
}

// The cells, along an axis, in which that face begins and ends a move.
typedef struct cell_span {
    int first, last;
} cell_span;

MW_INLINE cell_span span_of(const cell_shape *shape, int axis, double distance)
{
    double face = shape->at[axis] + lead_of(shape, axis, distance) - copysign(MW_SKIN, distance);
    return (cell_span){mw_floor(face), mw_floor(face + distance)};
}

// Upward and sideways, only the cells that the shape newly enters matter.
MW_INLINE bool sweep_across_cubes(const mw_terrain *terrain, cell_shape *shape, int axis,
                                  double distance)
{
    int step = distance > 0 ? 1 : -1;
    cell_span span = span_of(shape, axis, distance);
    for (int cell = span.first; MW_UNLIKELY(cell != span.last);) {
        cell += step;
        mw_cell_box cells = cells_of_shape(shape);
        cells.min[axis] = cells.max[axis] = cell;
        if (holds_cube(terrain, &cells)) {
            shape->at[axis] = cell + (step < 0) - lead_of(shape, axis, distance);
            return true;
        }
    }
    shape->at[axis] += distance;
    return false;
}

MW_INLINE bool sweep_cubes(const mw_terrain *terrain, cell_shape *shape, int axis, double distance)
{
    if (axis == Y && distance < 0)
        return sweep_down_to_cubes(terrain, shape, distance);
    return (axis != Y || distance > 0) && sweep_across_cubes(terrain, shape, axis, distance);
}

// The nearer of the first part and the first solid mob on the way.
static bool find_obstacle(const course *way, const mw_extent *box, int axis, double distance,
                          mw_obstacle *met)
{
    const mw_mover *mover = way->mover;
    bool found = way->terrain->odd_count &&
                 mw_obstacle_find(way->terrain, box, axis, distance, way->drops, met);
    mw_obstacle solid;
    if (!mover->among || !mw_solid_in_way(mover->among, mover->mob, box, axis, distance, &solid))
        return found;
    if (!found || (solid.face - met->face) * distance < 0)
        *met = solid;
    return true;
}

static bool sweep_all(course *way, cell_shape *shape, int axis, double distance)
{
    mw_extent box = box_of(shape, NULL);
    bool cut = sweep_cubes(way->terrain, shape, axis, distance);
    mw_obstacle met;
    way->met = (mw_obstacle){0};
    if (distance == 0 || !find_obstacle(way, &box, axis, distance, &met))
        return cut;
    double stop = met.face - lead_of(shape, axis, distance);
    if (cut && (stop - shape->at[axis]) * distance > 0)
        return true;
    shape->at[axis] = stop;
    way->met = met;
    way->ledge = axis == Y ? way->ledge : met.top;
    way->slant = met.slant ? met.slant : way->slant;
    return true;
}

MW_INLINE bool sweep(course *way, cell_shape *shape, int axis, double distance)
{
    return MW_UNLIKELY(way->has_parts) ? sweep_all(way, shape, axis, distance)
                                       : sweep_cubes(way->terrain, shape, axis, distance);
}

// Goes sideways to a goal, and up any slope on the way: first up, then across, then down onto it.
static bool ascend(course *way, cell_shape *shape, int axis, double goal)
{
    bool cut = sweep_all(way, shape, axis, goal - shape->at[axis]);
    for (int climbs = 0; cut && way->met.ramp && climbs < MOST_CLIMBS; climbs++) {
        double feet = shape->at[Y], left = goal - shape->at[axis];
        double rise = mw_ramp_gradient(way->met.ramp, axis) * fabs(left) + MW_HOLD;
        sweep_all(way, shape, Y, mw_min(rise, way->met.top - feet));
        cut = sweep_all(way, shape, axis, left);
        mw_obstacle next = way->met;
        way->was_caught |= sweep_all(way, shape, Y, feet - shape->at[Y]) && !way->rises;
        way->was_lifted = true;
        way->met = next;
    }
    return cut;
}

// The same, and down any slope too if it begins on the ground.
static bool stride(course *way, cell_shape *shape, int axis, double distance)
{
    cell_shape probe = *shape;
    const mw_body *mob = way->mover->mob;
    bool is_afoot =
        !way->rises && !(mob && mob->kind->flies) && sweep_all(way, &probe, Y, -MW_HOLD);
    double gradient = mw_ramp_gradient(way->met.ramp, axis), start = shape->at[axis];
    bool cut = ascend(way, shape, axis, start + distance);
    double covered = fabs(shape->at[axis] - start);
    probe = *shape;
    if (is_afoot && sweep_all(way, &probe, Y, -MW_STEEPEST * covered - MW_HOLD)) {
        gradient = mw_max(gradient, mw_ramp_gradient(way->met.ramp, axis));
        if (shape->at[Y] - probe.at[Y] <= gradient * covered + MW_HOLD) {
            *shape = probe;
            way->was_lifted = true;
        }
    }
    return cut;
}

static bool walk_among_parts(course *way, cell_shape *shape, int axis, double distance)
{
    double move[3] = {0, 0, 0};
    move[axis] = distance;
    mw_extent swept = box_of(shape, move);
    if (distance == 0 || !mw_is_near_ramp(way->terrain, &swept))
        return sweep_all(way, shape, axis, distance);
    int strides = (int)ceil(fabs(distance) / STRIDE);
    for (int i = 0; i < strides; i++)
        if (stride(way, shape, axis, distance / strides))
            return true;
    return false;
}

MW_INLINE bool walk(course *way, cell_shape *shape, int axis, double distance)
{
    return MW_UNLIKELY(way->has_parts) ? walk_among_parts(way, shape, axis, distance)
                                       : sweep_cubes(way->terrain, shape, axis, distance);
}

static unsigned go_by_axes(course *way, cell_shape *shape, double x, double z)
{
    unsigned cut = 0;
    bool z_first = fabs(z) > fabs(x);
    if (z_first && walk(way, shape, Z, z))
        cut |= MW_AXIS_Z;
    if (walk(way, shape, X, x))
        cut |= MW_AXIS_X;
    if (!z_first && walk(way, shape, Z, z))
        cut |= MW_AXIS_Z;
    return cut;
}

// Makes what is left of a move to a goal along the slanted wall that has stopped it, if that gets
// it on. The part of it that leads away from the wall comes first.
MW_APART static void slide(course *way, cell_shape *shape, const double goal[3])
{
    const mw_body *mob = way->mover->mob;
    if (mob && mob->kind->locked_axes & (MW_AXIS_X | MW_AXIS_Z))
        return;
    const double *normal = way->slant->normal;
    cell_shape slid = *shape;
    go_by_axes(way, &slid, goal[X] - slid.at[X], goal[Z] - slid.at[Z]);
    double share = ((goal[X] - slid.at[X]) * normal[Z] - (goal[Z] - slid.at[Z]) * normal[X]) /
                   (normal[X] * normal[X] + normal[Z] * normal[Z]);
    const double move[] = {share * normal[Z], 0, -share * normal[X]};
    int out = move[X] * normal[X] > 0 ? X : Z, in = Z - out;
    double before = slid.at[in];
    walk(way, &slid, out, move[out]);
    walk(way, &slid, in, move[in]);
    if (fabs(slid.at[in] - before) >= fabs(move[in]) / 2) {
        *shape = slid;
        way->was_turned = true;
    }
}

MW_INLINE unsigned go_sideways(course *way, cell_shape *shape, double x, double z)
{
    const double goal[] = {shape->at[X] + x, 0, shape->at[Z] + z};
    way->slant = NULL;
    unsigned cut = go_by_axes(way, shape, x, z);
    if (MW_UNLIKELY(way->slant))
        slide(way, shape, goal);
    return cut;
}

static double ground_covered(const cell_shape *from, const cell_shape *to)
{
    double x = to->at[X] - from->at[X], z = to->at[Z] - from->at[Z];
    return x * x + z * z;
}

// Tries a blocked move again from higher up, and keeps it if it gets farther.
static unsigned step_up(course *way, const cell_shape *start, cell_shape *end, unsigned cut,
                        mw_vec3 delta, double step_height)
{
    cell_shape raised = *start;
    sweep(way, &raised, Y, step_height);
    unsigned raised_cut = go_sideways(way, &raised, delta.x, delta.z);
    if (ground_covered(start, &raised) <= ground_covered(start, end))
        return cut;
    if (sweep(way, &raised, Y, mw_min(start->at[Y] - raised.at[Y], 0) + mw_min(delta.y, 0)))
        raised_cut |= MW_AXIS_Y;
    *end = raised;
    return raised_cut;
}

// One that is put on a slope by the middle of its feet has a corner inside it.
static void lift_out_of_ramps(course *way, cell_shape *shape)
{
    mw_extent box = box_of(shape, NULL);
    cell_shape lifted = *shape;
    lifted.at[Y] = mw_height_out_of_ramps(way->terrain, &box);
    if (lifted.at[Y] == shape->at[Y] || lifted.at[Y] > box.max[Y])
        return;
    box = box_of(&lifted, NULL);
    if (is_free(way->terrain, &box)) {
        *shape = lifted;
        way->was_lifted = true;
    }
}

// A shortcut: where this is false, a search for parts would find none.
static bool may_meet_parts(const mw_terrain *terrain, const cell_shape *shape, mw_vec3 move,
                           double step_height)
{
    if (mw_length_squared(move) > LONG_MOVE * LONG_MOVE || step_height > LONG_MOVE)
        return true;
    mw_extent swept = box_of(shape, (double[]){move.x, move.y, move.z});
    swept.max[Y] += step_height;
    return mw_terrain_scan(terrain, mw_cells_of_extent(&swept, -2 * MW_HOLD), has_part, NULL);
}

MW_INLINE cell_shape shape_of(const mw_terrain *terrain, const mw_mover *mover)
{
    double scale = terrain->cells_per_unit;
    mw_vec3 at = mw_scale(mover->position, scale);
    return (cell_shape){{at.x, at.y, at.z}, mover->half_width * scale, mover->height * scale};
}

MW_INLINE unsigned make_move(course *way, mw_mover *mover, mw_vec3 delta)
{
    const mw_terrain *terrain = way->terrain;
    double scale = terrain->cells_per_unit, cell_size = terrain->rules->cell_size;
    bool has_parts = way->has_parts;
    mw_vec3 move = mw_scale(delta, scale);
    cell_shape start = shape_of(terrain, mover);
    if (has_parts)
        lift_out_of_ramps(way, &start);
    cell_shape end = start;

    unsigned cut = sweep(way, &end, Y, move.y) ? MW_AXIS_Y : 0;
    cell_span along_x = span_of(&end, X, move.x), along_z = span_of(&end, Z, move.z);
    if (has_parts || MW_UNLIKELY((along_x.first ^ along_x.last) | (along_z.first ^ along_z.last)))
        cut |= go_sideways(way, &end, move.x, move.z);
    bool is_caught = has_parts && way->was_caught;
    cut |= is_caught ? MW_AXIS_Y : 0;
    bool landed = (cut & MW_AXIS_Y && move.y < 0) || is_caught;
    if (MW_UNLIKELY(cut & ~(unsigned)MW_AXIS_Y) && (landed || mover->on_ground) && move.y <= 0 &&
        mover->step_height > 0) {
        double step_height = mover->step_height * scale, ledge = way->ledge - start.at[Y];
        if (ledge <= 0 && mover->on_ground)
            ledge = ceil(start.at[Y]) - start.at[Y]; // To the top of a cube.
        cut = step_up(way, &start, &end, cut, move, step_height);
        // Under a lintel there may be room for the step itself, though not for a whole step's
        // height.
        if (cut & ~(unsigned)MW_AXIS_Y && ledge > 0 && ledge < step_height)
            cut = step_up(way, &start, &end, cut, move, ledge);
        landed = cut & MW_AXIS_Y;
    }
    // A free move is added in world units, so that an axis that does not move gains no rounding.
    bool is_shifted = cut & MW_AXIS_Y || (has_parts && way->was_lifted);
    unsigned bent = has_parts && way->was_turned ? MW_AXIS_X | MW_AXIS_Z : cut;
    mover->position.x = bent & MW_AXIS_X ? end.at[X] * cell_size : mover->position.x + delta.x;
    mover->position.y = is_shifted ? end.at[Y] * cell_size : mover->position.y + delta.y;
    mover->position.z = bent & MW_AXIS_Z ? end.at[Z] * cell_size : mover->position.z + delta.z;
    mover->on_ground = landed;
    return cut;
}

MW_APART static unsigned collide_among_odd_blocks(const mw_terrain *terrain, mw_mover *mover,
                                                  mw_vec3 delta)
{
    double scale = terrain->cells_per_unit;
    cell_shape shape = shape_of(terrain, mover);
    course way = {terrain, mover, .drops = mover->drops, .rises = delta.y > 0, .ledge = -INFINITY};
    way.has_parts =
        mover->plain || mover->among ||
        may_meet_parts(terrain, &shape, mw_scale(delta, scale), mover->step_height * scale);
    return make_move(&way, mover, delta);
}

unsigned mw_collide(const mw_terrain *terrain, mw_mover *mover, mw_vec3 delta)
{
    if (MW_UNLIKELY(terrain->odd_count || mover->among))
        return collide_among_odd_blocks(terrain, mover, delta);
    return make_move(&(course){terrain, .ledge = -INFINITY}, mover, delta);
}

double mw_collide_along(const mw_terrain *terrain, const mw_mover *mover, int axis, double distance)
{
    cell_shape start = shape_of(terrain, mover), end = start;
    course way = {terrain, mover, .drops = mover->drops};
    if (distance == 0 || !sweep_all(&way, &end, axis, distance * terrain->cells_per_unit))
        return distance;
    double free = (end.at[axis] - start.at[axis]) * terrain->rules->cell_size;
    return mw_clamp(free, mw_min(distance, 0), mw_max(distance, 0));
}

bool mw_is_supported(const mw_terrain *terrain, const mw_mover *mover)
{
    cell_shape shape = shape_of(terrain, mover);
    mw_extent sole = box_of(&shape, NULL);
    sole.max[Y] = sole.min[Y];
    sole.min[Y] -= 4 * MW_SKIN;
    mw_obstacle floor;
    return !is_free(terrain, &sole) ||
           (terrain->odd_count &&
            mw_obstacle_find(terrain, &sole, Y, -MW_SKIN, mover->drops, &floor));
}

bool mw_box_is_free(const mw_terrain *terrain, mw_box box)
{
    mw_extent cells = mw_extent_of_box(terrain, box);
    return is_free(terrain, &cells);
}
