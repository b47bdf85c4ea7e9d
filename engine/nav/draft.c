#include "nav/draft.h"

typedef struct drafter {
    mw_memory *memory;
    mw_workshop *shop;
    const mw_gait *gait;
    const int *corner;
    int shift, side;
    int wide, deep; ///< The margins.
    int width, depth;
    bool failed;
} drafter;

// The stances of one footprint.
typedef struct column {
    int32_t first, end;
} column;

MW_INLINE column column_at(const drafter *d, int x, int z)
{
    const uint32_t *first = &d->shop->numbers.items[z * d->width + x];
    return (column){(int32_t)first[0], (int32_t)first[1]};
}

static bool list_column(drafter *d, int x, int z)
{
    mw_workshop *shop = d->shop;
    size_t first = shop->stances.count;
    double reach = d->gait->build.reach;
    if (!MW_RESERVE(d->memory, shop->stances, first + MW_MAX_STANCES) ||
        !MW_RESERVE(d->memory, shop->nodes, first + MW_MAX_STANCES))
        return false;
    shop->stances.count += (size_t)mw_ground_column(
        d->gait, d->corner[0] + x, d->corner[2] + z, d->corner[1] - reach - MW_LEVEL,
        d->corner[1] + MW_CLUSTER_HEIGHT + reach, shop->stances.items + first);
    int level = mw_cluster_level(d->corner[1]);
    for (size_t i = first; i < shop->stances.count; i++) {
        int rise = mw_cluster_level(shop->stances.items[i].spot.y) - level;
        int32_t home = ((rise * 64) + (z >> d->shift)) * 64 + (x >> d->shift);
        shop->nodes.items[i] =
            (mw_draft_node){home, (int32_t)i, {-1, -1, -1, -1}, MW_UNNUMBERED, 0};
    }
    return true;
}

static bool list_stances(drafter *d)
{
    mw_workshop *shop = d->shop;
    if (!MW_RESERVE(d->memory, shop->numbers, (size_t)(d->width * d->depth + 1)))
        return false;
    shop->stances.count = shop->numbers.count = shop->links.count = 0;
    for (int z = -d->deep; z < d->depth - d->deep; z++) {
        for (int x = -d->wide; x < d->width - d->wide; x++) {
            shop->numbers.items[shop->numbers.count++] = (uint32_t)shop->stances.count;
            bool in_line = (x >= -1 && x <= d->side) || (z >= -1 && z <= d->side);
            if (in_line && !list_column(d, x, z))
                return false;
        }
    }
    shop->numbers.items[shop->numbers.count++] = (uint32_t)shop->stances.count;
    shop->nodes.count = shop->stances.count;
    return true;
}

MW_INLINE void add_link(drafter *d, int32_t a, int32_t b, double length, mw_way way, mw_way back)
{
    mw_draft_node *nodes = d->shop->nodes.items;
    if (nodes[a].home != MW_INSIDE && nodes[b].home != MW_INSIDE)
        return;
    mw_draft_link link = {a, b, (uint16_t)(length * MW_COST_OF_CELL + 0.5), (uint8_t)way,
                          (uint8_t)back};
    d->failed |= !MW_PUSH(d->memory, d->shop->links, link);
    nodes[a].links++;
    nodes[b].links++;
}

MW_INLINE void unite(mw_draft_node *nodes, int32_t a, int32_t b)
{
    if (nodes[a].home != nodes[b].home)
        return;
    a = mw_draft_leader(nodes, a);
    b = mw_draft_leader(nodes, b);
    nodes[a > b ? a : b].leader = a > b ? b : a;
}

static void link_unlike(drafter *d, int32_t a, int32_t b, int length)
{
    const mw_stance *one = &d->shop->stances.items[a], *other = &d->shop->stances.items[b];
    mw_way way = mw_way_between(d->gait, one, other), back = mw_way_between(d->gait, other, one);
    if (way || back)
        add_link(d, a, b, length + fabs(other->spot.y - one->spot.y), way, back);
    if (way && back)
        unite(d->shop->nodes.items, a, b);
}

// Links the stances of two footprints side by side, the second toward +x (0) or +z (1).
MW_INLINE void link_beside(drafter *d, column here, column there, int direction)
{
    const mw_stance *stances = d->shop->stances.items;
    mw_draft_node *nodes = d->shop->nodes.items;
    double reach = d->gait->build.reach + MW_SKIN;
    for (int32_t a = here.first; a < here.end; a++) {
        while (there.first < there.end && stances[there.first].spot.y < stances[a].spot.y - reach)
            there.first++;
        for (int32_t b = there.first;
             b < there.end && stances[b].spot.y <= stances[a].spot.y + reach; b++) {
            mw_way way = mw_way_if_level(d->gait, &stances[a], &stances[b]);
            if (way == MW_WAY_NONE) {
                link_unlike(d, a, b, 1);
                continue;
            }
            nodes[a].level[direction] = b;
            nodes[b].level[direction + 2] = a;
            add_link(d, a, b, 1, way, way);
            unite(nodes, a, b);
        }
    }
}

static void link_upright(drafter *d, column here)
{
    const mw_stance *stances = d->shop->stances.items;
    double reach = d->gait->build.reach + MW_SKIN;
    for (int32_t a = here.first; a < here.end; a++)
        for (int32_t b = a + 1; b < here.end && stances[b].spot.y - stances[a].spot.y <= reach; b++)
            link_unlike(d, a, b, 0);
}

// Links the opposite corners of a level square of four stances, unless that passes dearer ones.
MW_INLINE void link_corners(drafter *d, int32_t a)
{
    const mw_stance *stances = d->shop->stances.items;
    const mw_draft_node *nodes = d->shop->nodes.items;
    int32_t b = nodes[a].level[0], c = nodes[a].level[1];
    if (b < 0 || c < 0 || nodes[b].level[1] < 0 || nodes[b].level[1] != nodes[c].level[0])
        return;
    int32_t far = nodes[b].level[1];
    mw_way way = mw_way_on_level(stances[a].support);
    double rising = mw_max(stances[a].toll, stances[far].toll);
    double falling = mw_max(stances[b].toll, stances[c].toll);
    if (falling <= rising)
        add_link(d, a, far, MW_SQRT2, way, way);
    if (rising <= falling)
        add_link(d, b, c, MW_SQRT2, way, way);
}

// Adds the leaps from a stance that is at an edge, in one of the directions of `level`.
static void link_over_gap(drafter *d, int32_t a, int x, int z, int direction)
{
    const mw_stance *stances = d->shop->stances.items;
    const mw_draft_node *nodes = d->shop->nodes.items;
    int step = direction < 2 ? 1 : -1;
    for (int length = 2; length <= mw_draft_margin(&d->gait->build); length++) {
        int far_x = x + (direction & 1 ? 0 : step * length);
        int far_z = z + (direction & 1 ? step * length : 0);
        if (far_x < 0 || far_x >= d->width || far_z < 0 || far_z >= d->depth)
            return;
        column there = column_at(d, far_x, far_z);
        for (int32_t b = there.first; b < there.end; b++) {
            double rise = fabs(stances[b].spot.y - stances[a].spot.y);
            if ((nodes[a].home != MW_INSIDE && nodes[b].home != MW_INSIDE) ||
                rise > d->gait->build.reach + MW_SKIN)
                continue;
            mw_way way = mw_way_between(d->gait, &stances[a], &stances[b]);
            if (way != MW_WAY_NONE)
                add_link(d, a, b, length + 1 + rise, way, MW_WAY_NONE);
        }
    }
}

static void link_leaps(drafter *d)
{
    for (int z = 0; z < d->depth; z++) {
        for (int x = 0; x < d->width; x++) {
            column here = column_at(d, x, z);
            for (int32_t a = here.first; a < here.end; a++)
                for (int direction = 0; direction < 4; direction++)
                    if (d->shop->nodes.items[a].level[direction] < 0 &&
                        (direction & 1 ? d->deep : d->wide))
                        link_over_gap(d, a, x, z, direction);
        }
    }
}

bool mw_draft_cluster(mw_memory *memory, mw_workshop *workshop, const mw_gait *gait,
                      const int corner[3])
{
    int shift = mw_cluster_shift(gait->kind), margin = mw_draft_margin(&gait->build);
    bool holds_x = gait->locked_axes & MW_AXIS_X, holds_z = gait->locked_axes & MW_AXIS_Z;
    drafter d = {memory, workshop, gait, corner, shift, .side = 1 << shift};
    d.wide = holds_x ? 0 : margin;
    d.deep = holds_z ? 0 : margin;
    d.width = holds_x ? 1 : d.side + 2 * margin;
    d.depth = holds_z ? 1 : d.side + 2 * margin;
    if (!list_stances(&d))
        return false;
    for (int z = 0; z < d.depth; z++) {
        for (int x = 0; x < d.width; x++) {
            column here = column_at(&d, x, z);
            if (here.end - here.first > 1)
                link_upright(&d, here);
            if (x + 1 < d.width)
                link_beside(&d, here, column_at(&d, x + 1, z), 0);
            if (z + 1 < d.depth)
                link_beside(&d, here, column_at(&d, x, z + 1), 1);
        }
    }
    for (size_t node = 0; node < workshop->nodes.count; node++)
        link_corners(&d, (int32_t)node);
    if (gait->build.gap > 0)
        link_leaps(&d);
    return !d.failed;
}
