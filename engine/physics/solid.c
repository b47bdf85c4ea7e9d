#include "physics/solid.h"

#include "physics/ray.h"

enum { X, Y, Z };

static double overlap_along(const mw_extent *a, const mw_extent *b, int axis)
{
    return mw_min(a->max[axis], b->max[axis]) - mw_max(a->min[axis], b->min[axis]);
}

double mw_gap_between(const mw_extent *box, const mw_extent *other, int axis, double distance)
{
    double gap =
        distance > 0 ? other->min[axis] - box->max[axis] : box->min[axis] - other->max[axis];
    bool is_in_line = overlap_along(box, other, (axis + 1) % 3) > MW_SKIN &&
                      overlap_along(box, other, (axis + 2) % 3) > MW_SKIN;
    return is_in_line && gap > -MW_HOLD ? gap : INFINITY;
}

bool mw_can_be_moved(const mw_body *mob, int axis)
{
    return !(mob->kind->locked_axes & 1U << axis) && !(mob->flags & (MW_DRIVEN | MW_FROZEN));
}

bool mw_gives_way(const mw_body *mob, int axis, double distance)
{
    if (!mw_can_be_moved(mob, axis))
        return false;
    if (!mw_body_is_solid(mob))
        return true;
    return axis == Y ? distance > 0 && !mob->kind->flies : mob->kind->pushable;
}

// The space that a box in cells passes through, in world units, with a margin.
static mw_box swept_box(const mw_state *state, const mw_extent *box, int axis, double distance)
{
    mw_box still = {{box->min[X], box->min[Y], box->min[Z]},
                    {box->max[X], box->max[Y], box->max[Z]}};
    mw_box swept = mw_box_grow(mw_box_swept(still, mw_along(axis, distance)), MW_HOLD);
    double size = state->rules.cell_size;
    return (mw_box){mw_scale(swept.min, size), mw_scale(swept.max, size)};
}

mw_body *mw_solid_in_way(const mw_state *state, const mw_body *mob, const mw_extent *box, int axis,
                         double distance, mw_obstacle *met)
{
    mw_body *first = NULL;
    double least = fabs(distance);
    MW_EACH_SOLID (solid, state, swept_box(state, box, axis, distance)) {
        if (solid == mob || (mw_body_is_solid(mob) && mw_gives_way(solid, axis, distance)))
            continue;
        mw_extent other = mw_extent_of_box(&state->terrain, mw_body_box(solid));
        double gap = mw_gap_between(box, &other, axis, distance);
        if (gap < least || (first && gap == least && solid->handle < first->handle)) {
            first = solid;
            least = gap;
            *met = (mw_obstacle){distance > 0 ? other.min[axis] : other.max[axis], other.max[Y],
                                 .ramp = NULL};
        }
    }
    return first;
}

bool mw_is_inside_solid(const mw_state *state, mw_box box, const mw_body *except)
{
    MW_EACH_SOLID (solid, state, mw_box_grow(box, -MW_SKIN * state->rules.cell_size))
        if (solid != except)
            return true;
    return false;
}

mw_body *mw_solid_under(const mw_state *state, const mw_body *mob)
{
    mw_extent box = mw_extent_of_box(&state->terrain, mw_body_box(mob));
    mw_body *best = NULL;
    double most = 0;
    MW_EACH_SOLID (solid, state, swept_box(state, &box, Y, 0)) {
        mw_extent other = mw_extent_of_box(&state->terrain, mw_body_box(solid));
        if (solid == mob || mw_gap_between(&box, &other, Y, -1) > MW_HOLD)
            continue;
        double area = overlap_along(&box, &other, X) * overlap_along(&box, &other, Z);
        if (!best || area > most || (area == most && solid->handle < best->handle)) {
            best = solid;
            most = area;
        }
    }
    return best;
}

bool mw_solid_is_between(const mw_state *state, mw_vec3 from, mw_vec3 to)
{
    double skin = MW_HOLD * state->rules.cell_size;
    mw_ray ray = mw_ray_make(from, mw_subtract(to, from));
    MW_EACH_SOLID (solid, state, mw_box_between(from, to)) {
        mw_box box = mw_body_box(solid), about = mw_box_grow(box, skin);
        if (mw_ray_entry(&ray, mw_box_grow(box, -skin)) < 1 &&
            !mw_box_overlaps(about, (mw_box){from, from}) &&
            !mw_box_overlaps(about, (mw_box){to, to}))
            return true;
    }
    return false;
}
