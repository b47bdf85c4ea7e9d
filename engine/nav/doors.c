#include "nav/doors.h"

#include "nav/journey.h"
#include "physics/door.h"

// In cells.
#define ARM 0.6      // How far ahead a mob opens a door.
#define CLEAR 0.1    // How far past a door's cell it is before it shuts it.
#define FORGOTTEN 3. // Past this, it leaves open one that others were standing in.

static bool swing(mw_state *state, const int cell[3], bool open)
{
    mw_door_swing plan;
    if (!mw_door_plan(state, cell, open, &plan))
        return false;
    for (int i = 0; i < plan.count; i++) {
        mw_effect fill = {MW_EFFECT_FILL, .block = plan.types[i], .cells = mw_door_cell(&plan, i)};
        mw_state_allocated(state, mw_state_queue(state, fill) != MW_ERR_MEMORY);
    }
    return true;
}

// The space that a mob is about to move through, in cells.
static mw_extent reach_of(const mw_state *state, const mw_body *mob, const mw_leg *leg)
{
    mw_extent box = mw_extent_of_box(&state->terrain, mw_body_box(mob));
    if (leg->way == MW_WAY_NONE)
        return box;
    mw_vec3 at = mw_scale(mob->position, state->terrain.cells_per_unit);
    mw_vec3 ahead = mw_subtract(leg->to, at);
    ahead = mw_scale(ahead, ARM / mw_max(sqrt(mw_length_squared(ahead)), ARM));
    const double move[] = {ahead.x, ahead.y, ahead.z};
    for (int axis = 0; axis < 3; axis++)
        (move[axis] < 0 ? box.min : box.max)[axis] += move[axis];
    return box;
}

typedef struct opener {
    mw_state *state;
    mw_journey *journey;
    const mw_extent *reach;
    bool shuts;
} opener;

static void remember(mw_journey *journey, const int cell[3])
{
    for (int i = 0; i < journey->door_count; i++)
        if (journey->doors[i].x == cell[0] && journey->doors[i].z == cell[2])
            return;
    if (journey->door_count < MW_DOORS_REMEMBERED)
        journey->doors[journey->door_count++] = (mw_door_place){cell[0], cell[1], cell[2]};
}

static void open_if_in_way(void *context, const mw_placed_part *placed)
{
    const opener *o = context;
    if (placed->block->view.opens_to && mw_is_inside_part(placed, o->reach) &&
        swing(o->state, placed->cell, true) && o->shuts)
        remember(o->journey, placed->cell);
}

// How far a box is from a cell, along the axis that parts them most.
static double gap_between(const mw_extent *box, const int cell[3])
{
    double gap = -INFINITY;
    for (int axis = 0; axis < 3; axis++)
        gap = mw_max(gap, mw_max(cell[axis] - box->max[axis], box->min[axis] - cell[axis] - 1));
    return gap;
}

static void shut_behind(mw_state *state, mw_journey *journey, const mw_extent *reach)
{
    int kept = 0;
    for (int i = 0; i < journey->door_count; i++) {
        mw_door_place door = journey->doors[i];
        const int cell[] = {door.x, door.y, door.z};
        double gap = gap_between(reach, cell);
        if (gap < CLEAR || (gap < FORGOTTEN && !swing(state, cell, false)))
            journey->doors[kept++] = door;
    }
    journey->door_count = kept;
}

static void work_doors(mw_state *state, mw_journey *journey, const mw_body *mob)
{
    mw_extent reach = reach_of(state, mob, &journey->leg);
    shut_behind(state, journey, &reach);
    if (journey->leg.way != MW_WAY_NONE)
        mw_terrain_each_part(&state->terrain, mw_cells_of_extent(&reach, MW_SKIN), open_if_in_way,
                             &(opener){state, journey, &reach, mob->kind->shuts_doors});
}

void mw_doors_step(mw_state *state, mw_navigator *navigator)
{
    for (size_t i = 0; i < state->entities.pages.count; i++) {
        const mw_page *page = &state->entities.pages.items[i];
        if (!page->mobs || !page->bodies[mw_lowest_bit(page->mobs)].kind->opens_doors)
            continue;
        MW_EACH_BIT (bit, page->mobs) {
            const mw_body *mob = &page->bodies[bit];
            mw_journey *journey = mw_journey_find(navigator, mob);
            if (journey && (mob->flags & (MW_ALIVE | MW_FROZEN)) == MW_ALIVE)
                work_doors(state, journey, mob);
        }
    }
}
