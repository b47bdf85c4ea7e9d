#include "nav/flock.h"

enum {
    ROWS = 3,            ///< Its own, and one on each side.
    COLUMNS_PER_ROW = 8, ///< A row is as deep as this many columns are wide.
};

/// Separation and cohesion of equal weight cancel out at this share of the radius.
#define BALANCE 0.5
/// Separation grows no more within about this share of it.
#define CLOSE 0.025
/// No row is shallower than this share of the flock's extent, so that keys fit their bits.
#define FINEST 1e-7

typedef struct run {
    size_t first, end;
} run;

// Gives each member a key that rises along each row, and from row to row by `*row_step`.
static bool sort_into_rows(mw_memory *memory, const mw_boid *boids, size_t count,
                           mw_keyed_array *order, uint64_t *row_step)
{
    mw_box extent = {boids->position, boids->position};
    double depth = 0;
    for (size_t i = 0; i < count; i++) {
        extent = (mw_box){mw_lowest(extent.min, boids[i].position),
                          mw_highest(extent.max, boids[i].position)};
        depth = mw_max(depth, boids[i].radius);
    }
    mw_vec3 size = mw_subtract(extent.max, extent.min);
    double rows_per_unit = 1 / mw_max(depth, FINEST * mw_max(size.x, size.z));
    double columns_per_unit = rows_per_unit * COLUMNS_PER_ROW;
    // A spare row comes first, and spare columns keep a run from wrapping into another row.
    *row_step = (uint64_t)(size.x * columns_per_unit) + (uint64_t)2 * (COLUMNS_PER_ROW + 1);
    if (!MW_RESERVE(memory, *order, 2 * count))
        return false;
    for (size_t i = 0; i < count; i++) {
        mw_vec3 at = mw_subtract(boids[i].position, extent.min);
        uint32_t row = (uint32_t)(at.z * rows_per_unit) + 1;
        uint32_t column = (uint32_t)(at.x * columns_per_unit) + COLUMNS_PER_ROW;
        order->items[i] = (mw_keyed){row * *row_step + column, i};
    }
    order->count = count;
    mw_sort(order);
    order->items[count].key = UINT64_MAX; // It ends every run.
    return true;
}

// The first member, from one on, whose key is not below some key. It is seldom more than a few
// farther on, and those are counted with no branch.
MW_INLINE size_t seek(const mw_keyed *order, size_t from, uint64_t key)
{
    for (int step = 0; step < 3; step++)
        from += order[from].key < key;
    while (order[from].key < key)
        from++;
    return from;
}

// Moves a run on, until it holds the members within a row's depth of a key.
MW_INLINE void advance(run *near, const mw_keyed_array *order, uint64_t key)
{
    near->first = seek(order->items, near->first, key - COLUMNS_PER_ROW);
    near->end = seek(order->items, near->end, key + COLUMNS_PER_ROW + 1);
}

// Adds to a list those of a run that are within a member's radius. A run that is too long is cut
// down to its middle, or to the part about the member itself.
MW_INLINE size_t list_neighbours(const mw_boid *boids, size_t own, run near, size_t *list)
{
    if (MW_UNLIKELY(near.end - near.first > MW_FLOCK_RUN)) {
        size_t middle = own >= near.first && own < near.end ? own : (near.first + near.end) / 2;
        near.first =
            middle > near.first + MW_FLOCK_RUN / 2 ? middle - MW_FLOCK_RUN / 2 : near.first;
        near.end = near.end < near.first + MW_FLOCK_RUN ? near.end : near.first + MW_FLOCK_RUN;
    }
    const mw_boid *self = &boids[own];
    mw_vec3 at = self->position;
    double reach_squared = self->radius * self->radius;
    size_t count = 0;
    for (size_t other = near.first; other < near.end; other++) {
        list[count] = other;
        count += (mw_distance_squared(boids[other].position, at) <= reach_squared) & (other != own);
    }
    return count;
}

MW_INLINE mw_flock_pull pull_of(const mw_boid *boids, const mw_boid *self, const size_t *neighbours,
                                size_t count)
{
    mw_vec3 repulsion = {0, 0, 0}, offsets = {0, 0, 0}, velocities = {0, 0, 0}, at = self->position;
    if (count == 0)
        return (mw_flock_pull){.count = 0};
    double close = CLOSE * self->radius, share = 1 / (double)count;
    for (size_t i = 0; i < count; i++) {
        mw_vec3 offset = mw_subtract(boids[neighbours[i]].position, at);
        double nearness = 1 / (mw_length_squared(offset) + close * close);
        repulsion = mw_subtract(repulsion, mw_scale(offset, nearness));
        offsets = mw_add(offsets, offset);
        velocities = mw_add(velocities, boids[neighbours[i]].velocity);
    }
    return (mw_flock_pull){mw_scale(repulsion, share * self->radius * BALANCE * BALANCE),
                           mw_subtract(mw_scale(velocities, share), self->velocity),
                           mw_scale(offsets, share / self->radius), (int)count};
}

bool mw_flock_find_pulls(mw_memory *memory, mw_flock *flock)
{
    size_t count = flock->members.count;
    mw_keyed_array *order = &flock->order;
    uint64_t row_step;
    if (!sort_into_rows(memory, flock->members.items, count, order, &row_step) ||
        !MW_RESERVE(memory, flock->sorted, count) || !MW_RESERVE(memory, flock->pulls, count))
        return false;
    mw_boid *sorted = flock->sorted.items;
    for (size_t i = 0; i < count; i++)
        sorted[i] = flock->members.items[order->items[i].value];
    run runs[ROWS] = {{0, 0}};
    size_t neighbours[ROWS * MW_FLOCK_RUN] = {0};
    for (size_t i = 0; i < count; i++) {
        size_t found = 0;
        for (uint64_t row = 0; row < ROWS; row++) {
            advance(&runs[row], order, order->items[i].key + row * row_step - row_step);
            found += list_neighbours(sorted, i, runs[row], neighbours + found);
        }
        flock->pulls.items[order->items[i].value] = pull_of(sorted, &sorted[i], neighbours, found);
    }
    return true;
}

void mw_flock_trim(mw_memory *memory, mw_flock *flock, size_t most)
{
    flock->members.count = flock->order.count = 0;
    MW_TRIM(memory, flock->members, most);
    MW_TRIM(memory, flock->sorted, most);
    MW_TRIM(memory, flock->pulls, most);
    MW_TRIM(memory, flock->order, 2 * most);
}

void mw_flock_release(mw_memory *memory, mw_flock *flock)
{
    MW_RELEASE(memory, flock->members);
    MW_RELEASE(memory, flock->sorted);
    MW_RELEASE(memory, flock->pulls);
    MW_RELEASE(memory, flock->order);
}
