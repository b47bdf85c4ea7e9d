#include "nav/locate.h"

static mw_probe probe_body(const mw_gait *gait, mw_vec3 feet)
{
    mw_extent body =
        mw_shaft_between(feet, feet, gait->build.half_width, feet.y, feet.y + gait->build.height);
    return mw_shaft_probe(gait, &body);
}

// Whether a body at a height is in the upper of the two stances that it is between. There may be no
// lower one.
static bool takes_upper(const mw_stance *lower, const mw_stance *upper, double y)
{
    if (upper->support == MW_ON_SURFACE)
        return !lower || lower->support == MW_SUBMERGED;
    if (!lower)
        return upper->rough && upper->spot.y - y < 1; // It is low on a stair or a ramp.
    bool hangs = lower->climbable || lower->support == MW_SUBMERGED;
    return hangs && upper->spot.y < lower->ceiling && upper->spot.y - y < y - lower->spot.y;
}

// The stance of a footprint that something at a height would come to rest in.
static bool settle(const mw_gait *gait, mw_spot spot, mw_stance *stance)
{
    mw_stance stances[MW_MAX_STANCES];
    int count = mw_ground_column(gait, spot.x, spot.z, spot.y - 1, spot.y + 1, stances), above = 0;
    while (above < count && stances[above].spot.y <= spot.y + MW_LEVEL)
        above++;
    const mw_stance *found =
        above > 0 && stances[above - 1].ceiling > spot.y ? &stances[above - 1] : NULL;
    if (above < count && takes_upper(found, &stances[above], spot.y))
        found = &stances[above];
    if (!found) {
        bool floats = !gait->kind->swims && probe_body(gait, mw_spot_point(gait, spot)).wet;
        double low = floats ? spot.y : spot.y - MW_MAX_STRIDE_CELLS;
        count = mw_ground_column(gait, spot.x, spot.z, low, low + MW_MAX_STRIDE_CELLS, stances);
        if (count == 0 || (!floats && stances[count - 1].ceiling <= spot.y))
            return false;
        found = &stances[floats ? 0 : count - 1];
    }
    *stance = *found;
    return true;
}

// Tries the nearest footprint, and then those at the corners of a range. The highest stance wins,
// because that is what holds up a body which overhangs.
static bool locate(const mw_gait *gait, mw_vec3 point, mw_cell_box range, mw_stance *best)
{
    mw_spot home = mw_spot_near(gait, point);
    bool found = settle(gait, home, best);
    if (found && !isinf(best->toll) &&
        (best->spot.y >= point.y - (best->rough || best->support != MW_ON_SOLID ? 0.5 : MW_LEVEL)))
        return true;
    for (int corner = 0; corner < 4; corner++) {
        mw_spot spot = home;
        if (!(gait->locked_axes & MW_AXIS_X))
            spot.x = corner & 1 ? range.max[0] : range.min[0];
        if (!(gait->locked_axes & MW_AXIS_Z))
            spot.z = corner & 2 ? range.max[2] : range.min[2];
        mw_stance other;
        if (mw_spot_equals(spot, home) || !settle(gait, spot, &other))
            continue;
        if (!found || other.spot.y > best->spot.y ||
            (other.spot.y == best->spot.y && isinf(best->toll) && !isinf(other.toll)))
            *best = other;
        found = true;
    }
    return found;
}

static mw_cell_box cells_about(mw_vec3 point, double half_width)
{
    mw_extent shaft = mw_shaft_between(point, point, half_width, 0, 1);
    return mw_cells_of_extent(&shaft, MW_SKIN);
}

// What a body is already inside does not hold it, so it can walk out to any side that has room.
static bool find_way_out(const mw_gait *gait, mw_stance *best)
{
    mw_spot home = mw_spot_near(gait, gait->at);
    int wide = gait->locked_axes & MW_AXIS_X ? 0 : 1, deep = gait->locked_axes & MW_AXIS_Z ? 0 : 1;
    double least = INFINITY;
    for (int z = -deep; z <= deep; z++) {
        for (int x = -wide; x <= wide; x++) {
            mw_stance other;
            if ((x && z) || !settle(gait, (mw_spot){home.x + x, home.z + z, home.y}, &other) ||
                other.spot.y < home.y - gait->build.drop)
                continue;
            double cost =
                mw_distance_squared(mw_spot_point(gait, other.spot), gait->at) + other.toll;
            if (cost < least) {
                least = cost;
                *best = other;
            }
        }
    }
    return least < INFINITY;
}

bool mw_locate_mob(const mw_gait *gait, mw_stance *stance)
{
    mw_cell_box range = cells_about(gait->at, gait->build.half_width);
    range.max[0] -= (int)gait->build.x.span - 1;
    range.max[2] -= (int)gait->build.z.span - 1;
    if (locate(gait, gait->at, range, stance))
        return true;
    mw_probe body = probe_body(gait, gait->at);
    return (body.top > -INFINITY || body.shaped) && find_way_out(gait, stance);
}

bool mw_locate_point(const mw_gait *gait, mw_vec3 point, mw_stance *stance)
{
    mw_cell_box range = cells_about(point, mw_min(gait->build.half_width, 0.49));
    range.min[0] -= (int)gait->build.x.span - 1;
    range.min[2] -= (int)gait->build.z.span - 1;
    return locate(gait, point, range, stance);
}
