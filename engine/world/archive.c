#include "world/archive.h"

#include "base/digest.h"

#define FARTHEST_TICK (INT64_C(1) << 50)

static void archive_roster(mw_archive *io, mw_renumbering *sort, mw_roster *roster, int most)
{
    sort->roster = roster;
    if (io->mode == MW_HASHING)
        return;
    sort->count = mw_archive_int(io, roster->count, 0, most);
    for (int i = 0; i < sort->count; i++) {
        const char *name = mw_archive_name(io, mw_is_reading(io) ? NULL : roster->names[i]);
        int number = mw_roster_find(roster, name ? name : "");
        if (number < 0 && mw_archive_expect(io, name && roster->count < most))
            number = mw_roster_add(roster, name);
        sort->numbers[i] = (uint8_t)(number < 0 ? 0 : number);
    }
}

void mw_archive_rosters(mw_state_archive *archive)
{
    mw_archive *io = &archive->io;
    mw_state *state = archive->state;
    archive_roster(io, &archive->teams, &state->teams.roster, MW_ROSTER_SIZE);
    archive_roster(io, &archive->phases, &state->phases, MW_ROSTER_SIZE);
    archive_roster(io, &archive->damage_types, &state->damage_types, MW_ROSTER_SIZE);
    archive_roster(io, &archive->goal_flags, &state->goal_flags, MW_ROSTER_SIZE);
    archive_roster(io, &archive->attributes, &state->attributes.roster, MW_MAX_ATTRIBUTES);
    if (io->mode == MW_HASHING)
        return;
    archive->kind_count = mw_archive_int(io, state->kind_count, 0, MW_MAX_KINDS);
    for (int i = 0; i < archive->kind_count; i++) {
        const char *name = mw_archive_required_name(io, state->kind_names[i]);
        int number = io->status == MW_OK ? mw_state_kind_number(state, name) : -1;
        archive->kinds[i] = (uint16_t)(mw_archive_expect(io, number >= 0) ? number : 0);
    }
}

int mw_archive_member(mw_archive *io, const mw_renumbering *sort, int number)
{
    if (io->mode == MW_HASHING) {
        mw_archive_name(io, sort->roster->names[number]);
        return number;
    }
    return sort->numbers[mw_archive_int(io, number, 0, sort->count > 0 ? sort->count - 1 : 0)];
}

uint64_t mw_archive_members(mw_archive *io, const mw_renumbering *sort, uint64_t bits)
{
    if (io->mode == MW_HASHING) {
        uint64_t sum = 0;
        MW_EACH_BIT (number, bits)
            sum += mw_digest_text(1, sort->roster->names[number]);
        mw_archive_bits(io, sum);
        return bits;
    }
    uint64_t saved = mw_archive_bits(io, bits);
    bits = 0;
    MW_EACH_BIT (number, saved)
        if (mw_archive_expect(io, (int)number < sort->count))
            bits |= MW_BIT(sort->numbers[number]);
    return bits;
}

mw_entity mw_archive_handle(mw_state_archive *archive, mw_entity entity)
{
    mw_archive *io = &archive->io;
    uint64_t id = (uint64_t)mw_archive_integer(io, (int64_t)mw_handle_id(entity), 0, MW_LAST_ID);
    if (!id || io->mode == MW_HASHING)
        return id ? entity : 0;
    int kind = mw_archive_int(io, mw_handle_kind(entity), 0, MW_MAX_KINDS - 1);
    int slot = mw_archive_int(io, (int)mw_handle_slot(entity), 0, MW_MAX_ENTITIES - 1);
    if (!mw_is_reading(io))
        return entity;
    if (!mw_archive_expect(io, kind < archive->kind_count))
        return 0;
    entity = mw_handle_make(id, archive->kinds[kind], (uint32_t)slot);
    return entity == archive->old_self ? archive->new_self : entity;
}

int64_t mw_archive_tick(mw_state_archive *archive, int64_t tick)
{
    int64_t now = archive->state->tick;
    return now + mw_archive_integer(&archive->io, tick - now, -FARTHEST_TICK, FARTHEST_TICK);
}

mw_cell_box mw_archive_cells(mw_archive *io, mw_cell_box cells)
{
    for (int axis = 0; axis < 3; axis++) {
        int limit = axis == 1 ? MW_MAX_CELL_Y + 2 : (int)MW_MAX_COORDINATE + 1;
        cells.min[axis] = mw_archive_int(io, cells.min[axis], -limit, limit);
        cells.max[axis] = mw_archive_int(io, cells.max[axis], -limit, limit);
    }
    return cells;
}

int mw_archive_block(mw_state_archive *archive, int type)
{
    const mw_rules *rules = &archive->state->rules;
    if (archive->io.mode != MW_HASHING)
        return mw_archive_int(&archive->io, type, 0, rules->block_count - 1);
    mw_archive_name(&archive->io, rules->blocks[type].view.name);
    return type;
}

void mw_archive_heap(mw_state_archive *archive, mw_heap *heap, bool of_entities)
{
    mw_archive *io = &archive->io;
    heap->next_serial = mw_archive_bits(io, heap->next_serial);
    MW_ARCHIVE_LENGTH(io, heap->entries, MW_MAX_QUEUED);
    for (size_t i = 0; i < heap->entries.count; i++) {
        mw_timed *entry = &heap->entries.items[i];
        entry->time = mw_archive_integer(io, entry->time, 0, INT64_C(1) << 61);
        entry->serial = mw_archive_bits(io, entry->serial);
        entry->value = of_entities ? mw_archive_handle(archive, entry->value)
                                   : mw_archive_bits(io, entry->value);
    }
}

// Only the relations that have been changed, so that a hash does not depend on unused teams.
static void archive_relations(mw_state_archive *archive)
{
    mw_archive *io = &archive->io;
    mw_teams *teams = &archive->state->teams;
    while (mw_is_reading(io) && mw_archive_bool(io, false)) {
        int team = mw_archive_member(io, &archive->teams, 0);
        int other = mw_archive_member(io, &archive->teams, 0);
        mw_teams_set_relation(teams, team, other,
                              (mw_relation)mw_archive_int(io, 0, 0, MW_RELATIONS - 1));
    }
    if (mw_is_reading(io))
        return;
    for (int team = 1; team < teams->roster.count; team++) {
        for (int other = team; other < teams->roster.count; other++) {
            mw_relation relation = mw_teams_relation(teams, team, other);
            if (relation == (team == other ? MW_ALLY : MW_ENEMY))
                continue;
            mw_archive_bool(io, true);
            mw_archive_member(io, &archive->teams, team);
            mw_archive_member(io, &archive->teams, other);
            mw_archive_int(io, (int)relation, 0, MW_RELATIONS - 1);
        }
    }
    mw_archive_bool(io, false);
}

static mw_input archive_input(mw_archive *io, mw_input input)
{
    input.name = mw_archive_name(io, input.name);
    input.held = fabs(mw_archive_number(io, input.held, 1));
    input.peak = fabs(mw_archive_number(io, input.peak, 1));
    input.value = fabs(mw_archive_number(io, input.value, 1));
    input.tapped = mw_archive_bool(io, input.tapped);
    input.pressed = mw_archive_bool(io, input.pressed);
    return input;
}

// Only the controls that are in use, for the same reason.
static void archive_inputs(mw_state_archive *archive)
{
    mw_archive *io = &archive->io;
    mw_state *state = archive->state;
    for (size_t i = 0; !mw_is_reading(io) && i < state->input_count; i++) {
        const mw_input *input = &state->inputs[i];
        if (input->held + input->peak + input->value > 0 && mw_archive_bool(io, true))
            archive_input(io, *input);
    }
    while (mw_archive_bool(io, false)) {
        mw_input input = archive_input(io, (mw_input){0});
        for (size_t i = 0; i < state->input_count; i++)
            if (state->inputs[i].name == input.name)
                state->inputs[i] = input;
    }
    state->aiming = mw_archive_bool(io, state->aiming);
    state->aim = mw_archive_vec3(io, state->aim, MW_MAX_COORDINATE);
}

static void archive_results(mw_archive *io, mw_state *state)
{
    state->finished = mw_archive_bool(io, state->finished);
    MW_ARCHIVE_LENGTH(io, state->results, MW_MAX_RESULTS);
    for (size_t i = 0; i < state->results.count; i++) {
        mw_result *result = &state->results.items[i];
        mw_archive_chars(io, result->name, sizeof result->name);
        result->type = (mw_result_type)mw_archive_int(io, (int)result->type, 0, MW_RESULT_TEXT);
        result->number = mw_archive_number(io, result->number, MW_ANY_SIZE);
        mw_archive_chars(io, result->text, sizeof result->text);
    }
}

static void archive_hit(mw_state_archive *archive, mw_hit *hit)
{
    mw_archive *io = &archive->io;
    hit->victim = mw_archive_handle(archive, hit->victim);
    hit->attacker = mw_archive_handle(archive, hit->attacker);
    hit->projectile = mw_archive_handle(archive, hit->projectile);
    hit->amount = fabs(mw_archive_number(io, hit->amount, MW_ANY_SIZE));
    hit->type = mw_archive_member(io, &archive->damage_types, hit->type);
    hit->knockback = mw_archive_number(io, hit->knockback, MW_ANY_SIZE);
    hit->away = mw_archive_vec2(io, hit->away, MW_ANY_SIZE);
    hit->shove = mw_archive_vec2(io, hit->shove, MW_ANY_SIZE);
    hit->lift = mw_archive_number(io, hit->lift, MW_ANY_SIZE);
    hit->burn_ticks = mw_archive_integer(io, hit->burn_ticks, 0, FARTHEST_TICK);
}

void mw_archive_state(mw_state_archive *archive)
{
    mw_archive *io = &archive->io;
    mw_state *state = archive->state;
    state->tick = mw_archive_integer(io, state->tick, 0, FARTHEST_TICK);
    state->seed = mw_archive_bits(io, state->seed);
    state->random.state = mw_archive_bits(io, state->random.state);
    state->entities.last_id =
        (uint64_t)mw_archive_integer(io, (int64_t)state->entities.last_id, 0, MW_LAST_ID);
    state->bounded = mw_archive_bool(io, state->bounded);
    state->bounds.min = mw_archive_vec3(io, state->bounds.min, MW_MAX_COORDINATE);
    state->bounds.max = mw_archive_vec3(io, state->bounds.max, MW_MAX_COORDINATE);
    state->hero = mw_archive_handle(archive, state->hero);
    mw_archive_text(io, &state->caption);
    archive_relations(archive);
    archive_inputs(archive);
    archive_results(io, state);
    mw_archive_heap(archive, &state->block_timers, false);
    MW_ARCHIVE_LENGTH(io, state->queue.hits, MW_MAX_QUEUED);
    for (size_t i = 0; i < state->queue.hits.count; i++)
        archive_hit(archive, &state->queue.hits.items[i]);
}
