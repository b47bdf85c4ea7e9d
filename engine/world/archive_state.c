// The world's own state in an archive.
#include "base/digest.h"
#include "world/archive.h"

// A restore may number the teams otherwise, so the hash takes the pairs in no order.
static uint64_t digest_relations(const mw_teams *teams)
{
    uint64_t sum = 0;
    for (int team = 1; team < teams->roster.count; team++)
        for (int other = 1; other < teams->roster.count; other++)
            if (!mw_teams_is_default(teams, team, other))
                sum += mw_digest_text(mw_digest_text(mw_teams_relation(teams, team, other),
                                                     teams->roster.names[team]),
                                      teams->roster.names[other]);
    return sum;
}

// Only the relations that have been changed, so that a hash does not depend on unused teams.
static void as_relations(mw_state_archive *archive, const mw_member *member, void *holder)
{
    (void)member;
    mw_archive *io = &archive->io;
    mw_teams *teams = holder;
    const mw_roster *roster = &teams->roster;
    if (io->mode == MW_HASHING && io->version > 1) {
        mw_archive_bits(io, digest_relations(teams));
        return;
    }
    while (mw_is_reading(io) && mw_archive_bool(io, false)) {
        int team = mw_archive_enrolled(archive, roster, 0);
        int other = mw_archive_enrolled(archive, roster, 0);
        mw_teams_set_relation(teams, team, other,
                              (mw_relation)mw_archive_int(io, 0, 0, MW_RELATIONS - 1));
    }
    if (mw_is_reading(io))
        return;
    for (int team = 1; team < roster->count; team++) {
        for (int other = team; other < roster->count; other++) {
            if (mw_teams_is_default(teams, team, other))
                continue;
            mw_archive_bool(io, true);
            mw_archive_enrolled(archive, roster, team);
            mw_archive_enrolled(archive, roster, other);
            mw_archive_int(io, (int)mw_teams_relation(teams, team, other), 0, MW_RELATIONS - 1);
        }
    }
    mw_archive_bool(io, false);
}

static const mw_member teams_members[] = {
    {MW_MEMBER(mw_teams, roster), mw_as_stored_elsewhere}, // By mw_archive_rosters.
    {MW_MEMBER(mw_teams, allies), as_relations},
    {MW_MEMBER(mw_teams, enemies), mw_as_stored_elsewhere}, // With `allies`.
};
static const mw_record teams_record = MW_RECORD(mw_teams, teams_members);

static const mw_member input_members[] = {
    {MW_MEMBER(mw_input, name), mw_as_name},
    {MW_MEMBER(mw_input, held), mw_as_number, .max = 1},
    {MW_MEMBER(mw_input, peak), mw_as_number, .max = 1},
    {MW_MEMBER(mw_input, value), mw_as_number, .max = 1},
    {MW_MEMBER(mw_input, tapped), mw_as_bool},
    {MW_MEMBER(mw_input, pressed), mw_as_bool},
};
static const mw_record input_record = MW_RECORD(mw_input, input_members);

// Only the controls that are in use, by name, since the scene may have other controls by now.
static void as_inputs(mw_state_archive *archive, const mw_member *member, void *holder)
{
    mw_archive *io = &archive->io;
    mw_state *state = holder;
    for (size_t i = 0; !mw_is_reading(io) && i < state->input_count; i++) {
        mw_input *input = &state->inputs[i];
        if (input->held + input->peak + input->value > 0 && mw_archive_bool(io, true))
            mw_archive_record(archive, member->of, input);
    }
    while (mw_archive_bool(io, false)) {
        mw_input input = {0};
        mw_archive_record(archive, member->of, &input);
        for (size_t i = 0; i < state->input_count; i++)
            if (state->inputs[i].name == input.name)
                state->inputs[i] = input;
    }
}

static const mw_member result_members[] = {
    {MW_MEMBER(mw_result, name), mw_as_chars},
    {MW_MEMBER(mw_result, type), mw_as_integer, .max = MW_RESULT_TEXT},
    {MW_MEMBER(mw_result, number), mw_as_number, .min = -MW_ANY_SIZE, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_result, text), mw_as_chars},
};
static const mw_record result_record = MW_RECORD(mw_result, result_members);

static void as_damage_type(mw_state_archive *archive, const mw_member *member, void *holder)
{
    int *type = mw_member_in(member, holder);
    *type = mw_archive_enrolled(archive, &archive->state->damage_types, *type);
}

static const mw_member hit_members[] = {
    {MW_MEMBER(mw_hit, victim), mw_as_entity},
    {MW_MEMBER(mw_hit, attacker), mw_as_entity},
    {MW_MEMBER(mw_hit, projectile), mw_as_entity},
    {MW_MEMBER(mw_hit, amount), mw_as_number, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_hit, type), as_damage_type},
    {MW_MEMBER(mw_hit, knockback), mw_as_number, .min = -MW_ANY_SIZE, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_hit, away), mw_as_vector, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_hit, shove), mw_as_vector, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_hit, lift), mw_as_number, .min = -MW_ANY_SIZE, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_hit, burn_ticks), mw_as_integer, .max = MW_FARTHEST_TICK},
};
static const mw_record hit_record = MW_RECORD(mw_hit, hit_members);

static const mw_member queue_members[] = {
    {MW_MEMBER(mw_effect_queue, hits), mw_as_list, .of = &hit_record, .max = MW_MAX_QUEUED},
    {MW_MEMBER(mw_effect_queue, effects), mw_as_stored_elsewhere}, // In sim/archive_effects.c.
};
static const mw_record queue_record = MW_RECORD(mw_effect_queue, queue_members);

static const mw_member entities_members[] = {
    {MW_MEMBER(mw_entities, last_id), mw_as_integer, .max = MW_LAST_ID},
    {MW_MEMBER(mw_entities, pages), mw_as_stored_elsewhere}, // Body by body, in sim/contents.c.
    {MW_MEMBER(mw_entities, first_open_page), mw_as_cache},
    {MW_MEMBER(mw_entities, first_empty_page), mw_as_cache},
    {MW_MEMBER(mw_entities, counts), mw_as_cache},
    {MW_MEMBER(mw_entities, has_resized), mw_as_cache},
    {MW_MEMBER(mw_entities, mob_count), mw_as_cache},
    {MW_MEMBER(mw_entities, projectile_count), mw_as_cache},
    {MW_MEMBER(mw_entities, directory), mw_as_cache},
    {MW_MEMBER(mw_entities, removals), mw_as_scratch},
    {MW_MEMBER(mw_entities, removal_count), mw_as_scratch},
};
static const mw_record entities_record = MW_RECORD(mw_entities, entities_members);

static bool is_chunked(const void *state)
{
    return ((const mw_state *)state)->chunked;
}

static const mw_member state_members[] = {
    {MW_MEMBER(mw_state, tick), mw_as_integer, .max = MW_FARTHEST_TICK},
    {MW_MEMBER(mw_state, seed), mw_as_bits},
    {MW_MEMBER(mw_state, random), mw_as_record, .of = &mw_random_record},
    {MW_MEMBER(mw_state, entities), mw_as_record, .of = &entities_record},
    {MW_MEMBER(mw_state, bounded), mw_as_bool},
    {MW_MEMBER(mw_state, bounds), mw_as_vector, .max = MW_MAX_COORDINATE},
    {MW_MEMBER(mw_state, hero), mw_as_entity},
    {MW_MEMBER(mw_state, caption), mw_as_text},
    {MW_MEMBER(mw_state, teams), mw_as_record, .of = &teams_record},
    {MW_MEMBER(mw_state, inputs), as_inputs, .of = &input_record},
    {MW_MEMBER(mw_state, aiming), mw_as_bool},
    {MW_MEMBER(mw_state, aim), mw_as_vector, .max = MW_MAX_COORDINATE},
    {MW_MEMBER(mw_state, finished), mw_as_bool},
    {MW_MEMBER(mw_state, results), mw_as_list, .of = &result_record, .max = MW_MAX_RESULTS},
    {MW_MEMBER(mw_state, block_timers), mw_as_record, .of = &mw_number_heap_record},
    {MW_MEMBER(mw_state, queue), mw_as_record, .of = &queue_record},
    {MW_MEMBER(mw_state, terrain), mw_as_record, .of = &mw_terrain_record},
    {MW_MEMBER(mw_state, chunked), mw_as_bool},
    {MW_MEMBER(mw_state, region), mw_as_record, .of = &mw_region_record, .when = is_chunked},
    {MW_MEMBER(mw_state, level), mw_as_record, .of = &mw_level_record, .hashed_since = 2},

    // By mw_archive_rosters.
    {MW_MEMBER(mw_state, attributes), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_state, damage_types), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_state, phases), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_state, goal_flags), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_state, kind_names), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_state, kind_count), mw_as_stored_elsewhere},

    {MW_MEMBER(mw_state, memory), mw_as_given},
    {MW_MEMBER(mw_state, names), mw_as_given},
    {MW_MEMBER(mw_state, rules), mw_as_given},
    {MW_MEMBER(mw_state, input_count), mw_as_given},
    {MW_MEMBER(mw_state, plain), mw_as_given},
    {MW_MEMBER(mw_state, reports_blocks), mw_as_given},
    {MW_MEMBER(mw_state, index), mw_as_cache},
    {MW_MEMBER(mw_state, shot_index), mw_as_cache},
    {MW_MEMBER(mw_state, occupancy), mw_as_scratch},
    {MW_MEMBER(mw_state, sight), mw_as_cache},
    {MW_MEMBER(mw_state, cached_version), mw_as_cache},
    {MW_MEMBER(mw_state, keys), mw_as_cache},
    {MW_MEMBER(mw_state, departed), mw_as_cache},
    {MW_MEMBER(mw_state, out_of_memory), mw_as_scratch},
    {MW_MEMBER(mw_state, immediate), mw_as_scratch},
    {MW_MEMBER(mw_state, allowance), mw_as_scratch},
    {MW_MEMBER(mw_state, events), mw_as_scratch},
    {MW_MEMBER(mw_state, next_events), mw_as_scratch},
    {MW_MEMBER(mw_state, removed_user_data), mw_as_scratch},
    {MW_MEMBER(mw_state, samples), mw_as_scratch},
    {MW_MEMBER(mw_state, found), mw_as_scratch},
    {MW_MEMBER(mw_state, shoved), mw_as_scratch},
    {MW_MEMBER(mw_state, solids), mw_as_cache},
    {MW_MEMBER(mw_state, attached_count), mw_as_cache},
    {MW_MEMBER(mw_state, stats), mw_as_scratch},
};
const mw_record mw_state_record = MW_RECORD(mw_state, state_members);
