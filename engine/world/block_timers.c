// Setting blocks, and turning those that have a lifetime back to air.
#include "mobwright/terrain.h"
#include "world/state.h"

// A block timer's value packs its cell.
enum { TIMER_XZ_BITS = 24, TIMER_Y_BITS = 16 };

enum { SIEVE_BITS = 16 };

// In place of a timer's serial.
#define SUPERSEDED UINT64_MAX

static uint64_t pack_cell(int x, int y, int z)
{
    uint64_t xz_mask = MW_BIT(TIMER_XZ_BITS) - 1;
    return ((uint64_t)y << TIMER_XZ_BITS | ((uint64_t)z & xz_mask)) << TIMER_XZ_BITS |
           ((uint64_t)x & xz_mask);
}

static int unpack(uint64_t packed, int shift, int bits)
{
    return (int)((int64_t)(packed << (64 - shift - bits)) >> (64 - bits));
}

static mw_status start_timers(mw_state *state, mw_cell_box cells, int64_t end_tick)
{
    for (int y = cells.min[1]; y <= cells.max[1]; y++) {
        for (int z = cells.min[2]; z <= cells.max[2]; z++) {
            for (int x = cells.min[0]; x <= cells.max[0]; x++) {
                if (state->block_timers.entries.count >= MW_MAX_QUEUED)
                    return MW_ERR_LIMIT;
                if (!mw_heap_push(state->memory, &state->block_timers, end_tick,
                                  pack_cell(x, y, z)))
                    return MW_ERR_MEMORY;
            }
        }
    }
    return MW_OK;
}

mw_status mw_state_fill_quietly(mw_state *state, mw_cell_box cells, int type)
{
    int64_t lifetime = mw_ticks(&state->rules, state->rules.blocks[type].lifetime);
    mw_status status = lifetime > 0 ? start_timers(state, cells, state->tick + lifetime) : MW_OK;
    return status == MW_OK ? mw_terrain_fill(&state->terrain, state->memory, cells, type) : status;
}

// Reports the cells that a fill is about to change.
static void report_changes(mw_state *state, mw_cell_box cells, int type)
{
    double *reported = &state->allowance.reported_cells;
    if (*reported > MW_MAX_REPORTED_CELLS)
        return;
    *reported += mw_cell_count(cells);
    if (*reported > MW_MAX_REPORTED_CELLS) {
        mw_state_report(state, (mw_event){.type = MW_EVENT_TERRAIN});
        return;
    }
    mw_event event = {.type = MW_EVENT_BLOCK, .name = state->rules.blocks[type].view.name};
    for (int y = cells.min[1]; y <= cells.max[1]; y++) {
        for (int z = cells.min[2]; z <= cells.max[2]; z++) {
            for (int x = cells.min[0]; x <= cells.max[0]; x++) {
                event.position = (mw_vec3){x, y, z};
                if (mw_terrain_get(&state->terrain, x, y, z) != type)
                    mw_state_report(state, event);
            }
        }
    }
}

mw_status mw_state_fill(mw_state *state, mw_cell_box cells, int type)
{
    size_t event_count = state->events.count;
    double reported = state->allowance.reported_cells;
    if (state->reports_blocks)
        report_changes(state, cells, type);
    mw_status status = mw_state_fill_quietly(state, cells, type);
    if (status != MW_OK) {
        state->events.count = event_count;
        state->allowance.reported_cells = reported;
    }
    return status;
}

// Marks the due timers of a waiting timer's cell that are older than it. `due` is sorted by cell.
static void supersede(mw_keyed_array *due, const mw_timed *waiting)
{
    size_t first = mw_keyed_seek(due, waiting->value, 0);
    for (size_t i = first; i < due->count && due->items[i].key == waiting->value; i++)
        if (due->items[i].value < waiting->serial)
            due->items[i].value = SUPERSEDED;
}

static uint64_t sieve_place(uint64_t cell)
{
    return cell * UINT64_C(0x9e3779b97f4a7c15) >> (64 - SIEVE_BITS);
}

// A cell that has been set again lives by its newest timer. Few waiting timers share a cell with a
// due one, so a bit set of the due cells' hashes rules most out with no search.
static void supersede_all(mw_keyed_array *due, const mw_heap *timers)
{
    uint64_t sieve[MW_BIT(SIEVE_BITS) / 64] = {0};
    for (size_t i = 0; i < due->count; i++) {
        uint64_t place = sieve_place(due->items[i].key);
        sieve[place / 64] |= MW_BIT(place % 64);
    }
    mw_sort(due);
    for (size_t i = 0; i < timers->entries.count; i++) {
        uint64_t place = sieve_place(timers->entries.items[i].value);
        if (sieve[place / 64] & MW_BIT(place % 64))
            supersede(due, &timers->entries.items[i]);
    }
}

void mw_state_expire_blocks(mw_state *state)
{
    mw_keyed_array *due = &state->found;
    due->count = 0;
    for (mw_timed timer; mw_heap_pop(&state->block_timers, state->tick, &timer);)
        mw_state_allocated(state, mw_keyed_push(state->memory, due, timer.value, timer.serial));
    if (due->count == 0)
        return;
    supersede_all(due, &state->block_timers);
    for (size_t i = 0; i < due->count; i++) {
        uint64_t cell = due->items[i].key;
        int x = unpack(cell, 0, TIMER_XZ_BITS), z = unpack(cell, TIMER_XZ_BITS, TIMER_XZ_BITS);
        int y = unpack(cell, 2 * TIMER_XZ_BITS, TIMER_Y_BITS);
        if (due->items[i].value != SUPERSEDED &&
            state->rules.blocks[mw_terrain_get(&state->terrain, x, y, z)].lifetime.amount > 0)
            mw_state_fill(state, (mw_cell_box){{x, y, z}, {x, y, z}}, MW_AIR);
    }
}
