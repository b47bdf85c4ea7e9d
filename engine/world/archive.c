// The numbers in an archive that stand for names, and how they are matched to today's.
#include "world/archive.h"

#include "base/digest.h"
#include "world/keys.h"
#include "world/rosters.h"

static const mw_member roster_members[] = {
    {MW_MEMBER(mw_roster, count), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_roster, names), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_roster, borrowed), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_roster, recent), mw_as_scratch},
};
MW_CHECK_ONLY(roster_members);

// The numbers whose names are worth storing, as bits.
static uint64_t numbers_to_store(const mw_state_archive *archive, const mw_roster *roster)
{
    const mw_state *state = archive->state;
    if (!archive->is_one_entity)
        return roster->borrowed ? mw_state_numbers_in_use(state, roster) : UINT64_MAX;
    return ~roster->borrowed | (roster == &state->teams.roster ? MW_BIT(archive->body->team) : 0) |
           (roster == &state->phases ? MW_BIT(archive->body->phase) : 0);
}

// Until the host's call ends, the number counts as in use, though no body may have been read yet.
static int read_enrolled(mw_state_archive *archive, mw_roster *roster, bool is_borrowed, int most)
{
    const char *name = mw_archive_name(&archive->io, NULL);
    if (!name) // Number 0, which stands for no team or no phase.
        return 0;
    bool has_room =
        most == MW_ROSTER_SIZE || roster->count < most || mw_roster_find(roster, name) >= 0;
    int number = has_room ? mw_state_enrol(archive->state, roster, name) : -1;
    if (number < 0) {
        mw_archive_fail(&archive->io, archive->is_one_entity ? MW_ERR_LIMIT : MW_ERR_FILE);
        return 0;
    }
    return is_borrowed ? number : mw_roster_add(roster, name);
}

static void archive_roster(mw_state_archive *archive, int sort, mw_roster *roster, int most)
{
    mw_archive *io = &archive->io;
    mw_renumbering *renumbering = &archive->rosters[sort];
    renumbering->roster = roster;
    if (io->mode == MW_HASHING)
        return;
    renumbering->count = mw_archive_int(io, roster->count, 0, most);
    uint64_t borrowed = 0, dead = 0;
    if (io->version > 1) {
        borrowed = mw_archive_bits(io, roster->borrowed);
        dead = mw_archive_bits(io, mw_is_reading(io) ? 0 : ~numbers_to_store(archive, roster));
    }
    for (int i = 0; i < renumbering->count; i++) {
        if (dead & MW_BIT(i))
            renumbering->numbers[i] = 0;
        else if (mw_is_reading(io))
            renumbering->numbers[i] =
                (uint8_t)read_enrolled(archive, roster, borrowed & MW_BIT(i), most);
        else
            mw_archive_name(io, roster->names[renumbering->numbers[i] = (uint8_t)i]);
    }
}

void mw_archive_rosters(mw_state_archive *archive)
{
    mw_archive *io = &archive->io;
    mw_state *state = archive->state;
    int sort = 0;
    archive_roster(archive, sort++, &state->teams.roster, MW_ROSTER_SIZE);
    archive_roster(archive, sort++, &state->phases, MW_ROSTER_SIZE);
    archive_roster(archive, sort++, &state->damage_types, MW_ROSTER_SIZE);
    archive_roster(archive, sort++, &state->goal_flags, MW_ROSTER_SIZE);
    archive_roster(archive, sort, &state->attributes.roster, MW_MAX_ATTRIBUTES);
    if (io->mode == MW_HASHING)
        return;
    archive->kind_count = mw_archive_int(io, state->kind_count, 0, MW_MAX_KINDS);
    for (int i = 0; i < archive->kind_count; i++) {
        const char *name = mw_archive_required_name(io, state->kind_names[i]);
        int number = io->status == MW_OK ? mw_state_kind_number(state, name) : -1;
        archive->kinds[i] = (uint16_t)(mw_archive_expect(io, number >= 0) ? number : 0);
    }
}

static const mw_renumbering *renumbering_of(const mw_state_archive *archive,
                                            const mw_roster *roster)
{
    const mw_renumbering *renumbering = archive->rosters;
    while (renumbering->roster != roster)
        renumbering++;
    return renumbering;
}

int mw_archive_enrolled(mw_state_archive *archive, const mw_roster *roster, int number)
{
    if (archive->io.mode == MW_HASHING) {
        mw_archive_name(&archive->io, roster->names[number]);
        return number;
    }
    const mw_renumbering *renumbering = renumbering_of(archive, roster);
    int last = renumbering->count > 0 ? renumbering->count - 1 : 0;
    return renumbering->numbers[mw_archive_int(&archive->io, number, 0, last)];
}

uint64_t mw_archive_enrolled_set(mw_state_archive *archive, const mw_roster *roster, uint64_t bits)
{
    mw_archive *io = &archive->io;
    if (io->mode == MW_HASHING) {
        uint64_t sum = 0;
        MW_EACH_BIT (number, bits)
            sum += mw_digest_text(1, roster->names[number]);
        mw_archive_bits(io, sum);
        return bits;
    }
    const mw_renumbering *renumbering = renumbering_of(archive, roster);
    uint64_t saved = mw_archive_bits(io, bits);
    bits = 0;
    MW_EACH_BIT (number, saved)
        if (mw_archive_expect(io, (int)number < renumbering->count))
            bits |= MW_BIT(renumbering->numbers[number]);
    return bits;
}

static mw_identity archive_identity(mw_state_archive *archive, mw_entity entity)
{
    mw_identity identity = mw_identity_of(archive->state, entity);
    identity.key = mw_archive_bits(&archive->io, identity.key);
    identity.birthmark = (uint32_t)mw_archive_bits(&archive->io, identity.birthmark);
    return identity;
}

mw_entity mw_archive_handle(mw_state_archive *archive, mw_entity entity)
{
    mw_archive *io = &archive->io;
    uint64_t id = (uint64_t)mw_archive_integer(io, (int64_t)mw_handle_id(entity), 0, MW_LAST_ID);
    if (!id || io->mode == MW_HASHING)
        return id ? entity : 0;
    int kind = mw_archive_int(io, mw_handle_kind(entity), 0, MW_MAX_KINDS - 1);
    int slot = mw_archive_int(io, (int)mw_handle_slot(entity), 0, MW_MAX_ENTITIES - 1);
    bool is_identified = archive->is_one_entity && io->version > 1;
    mw_identity identity = is_identified ? archive_identity(archive, entity) : (mw_identity){0};
    if (!mw_is_reading(io))
        return entity;
    if (!mw_archive_expect(io, kind < archive->kind_count))
        return 0;
    entity = mw_handle_make(id, archive->kinds[kind], (uint32_t)slot);
    if (entity == archive->old_self)
        return archive->body->handle;
    // The entity's own handle comes first, before it has a body.
    return is_identified && archive->body ? mw_identity_resolve(archive->state, entity, identity)
                                          : entity;
}

int mw_archive_block(mw_state_archive *archive, int type)
{
    const mw_rules *rules = &archive->state->rules;
    if (archive->io.mode != MW_HASHING)
        return mw_archive_int(&archive->io, type, 0, rules->block_count - 1);
    mw_archive_name(&archive->io, rules->blocks[type].view.name);
    return type;
}
