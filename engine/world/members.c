#include "world/members.h"

#include "world/archive.h"

MW_INLINE void archive_member(mw_state_archive *archive, const mw_member *member, void *holder)
{
    const mw_archive *io = &archive->io;
    if (member->since <= io->version &&
        (io->mode != MW_HASHING || member->hashed_since <= io->version) &&
        (!member->when || member->when(holder)))
        member->codec(archive, member, holder);
}

void mw_archive_record(mw_state_archive *archive, const mw_record *record, void *holder)
{
    const mw_member *end = record->members + record->member_count;
    for (const mw_member *member = record->members; member < end; member++)
        archive_member(archive, member, holder);
}

void mw_archive_named(mw_state_archive *archive, const mw_record *record, void *holder,
                      const char *names)
{
    for (size_t length; (length = strcspn(names, " ")) > 0;
         names += length + (names[length] == ' ')) {
        const mw_member *member = record->members;
        while (strncmp(member->name, names, length) != 0 || member->name[length]) {
            member++;
            MW_ASSERT(member < record->members + record->member_count);
        }
        archive_member(archive, member, holder);
    }
}

void mw_as_cache(mw_state_archive *archive, const mw_member *member, void *holder)
{
    (void)archive;
    (void)member;
    (void)holder;
}

void mw_as_scratch(mw_state_archive *archive, const mw_member *member, void *holder)
{
    mw_as_cache(archive, member, holder);
}

void mw_as_given(mw_state_archive *archive, const mw_member *member, void *holder)
{
    mw_as_cache(archive, member, holder);
}

void mw_as_stored_elsewhere(mw_state_archive *archive, const mw_member *member, void *holder)
{
    mw_as_cache(archive, member, holder);
}

void mw_as_bool(mw_state_archive *archive, const mw_member *member, void *holder)
{
    bool *value = mw_member_in(member, holder);
    *value = mw_archive_bool(&archive->io, *value);
}

// An integer of some size in bytes. One of less than four bytes has no sign.
MW_INLINE int64_t load(const void *integer, size_t size)
{
    return size == 8   ? *(const int64_t *)integer
           : size == 4 ? *(const int32_t *)integer
           : size == 2 ? *(const uint16_t *)integer
                       : *(const uint8_t *)integer;
}

MW_INLINE void store(void *integer, size_t size, int64_t value)
{
    if (size == 8)
        *(int64_t *)integer = value;
    else if (size == 4)
        *(int32_t *)integer = (int32_t)value;
    else if (size == 2)
        *(uint16_t *)integer = (uint16_t)value;
    else
        *(uint8_t *)integer = (uint8_t)value;
}

void mw_as_integer(mw_state_archive *archive, const mw_member *member, void *holder)
{
    void *integer = mw_member_in(member, holder);
    int64_t value = load(integer, member->size);
    store(integer, member->size,
          mw_archive_integer(&archive->io, value, (int64_t)member->min, (int64_t)member->max));
}

void mw_as_integers(mw_state_archive *archive, const mw_member *member, void *holder)
{
    int *items = mw_member_in(member, holder);
    for (size_t i = 0; i < member->size / sizeof *items; i++)
        items[i] = mw_archive_int(&archive->io, items[i], (int)member->min, (int)member->max);
}

void mw_as_bits(mw_state_archive *archive, const mw_member *member, void *holder)
{
    void *integer = mw_member_in(member, holder);
    uint64_t bits = (uint64_t)load(integer, member->size) & UINT64_MAX >> (64 - 8 * member->size);
    store(integer, member->size, (int64_t)mw_archive_bits(&archive->io, bits));
}

void mw_as_number(mw_state_archive *archive, const mw_member *member, void *holder)
{
    mw_archive *io = &archive->io;
    void *number = mw_member_in(member, holder);
    bool is_float = member->size == sizeof(float);
    double value = mw_archive_double(io, is_float ? *(float *)number : *(double *)number);
    if (!mw_is_reading(io) || !mw_archive_expect(io, value >= member->min && value <= member->max))
        return;
    if (is_float)
        *(float *)number = (float)value;
    else
        *(double *)number = value;
}

void mw_as_vector(mw_state_archive *archive, const mw_member *member, void *holder)
{
    char *vector = mw_member_in(member, holder);
    for (size_t offset = 0; offset < member->size; offset += sizeof(double)) {
        double *component = (double *)(vector + offset);
        *component = mw_archive_number(&archive->io, *component, member->max);
    }
}

void mw_as_tick(mw_state_archive *archive, const mw_member *member, void *holder)
{
    int64_t *tick = mw_member_in(member, holder), now = archive->state->tick;
    *tick =
        now + mw_archive_integer(&archive->io, *tick - now, -MW_FARTHEST_TICK, MW_FARTHEST_TICK);
}

void mw_as_entity(mw_state_archive *archive, const mw_member *member, void *holder)
{
    mw_entity *entity = mw_member_in(member, holder);
    *entity = mw_archive_handle(archive, *entity);
}

void mw_as_name(mw_state_archive *archive, const mw_member *member, void *holder)
{
    const char **name = mw_member_in(member, holder);
    *name = mw_archive_name(&archive->io, *name);
}

void mw_as_required_name(mw_state_archive *archive, const mw_member *member, void *holder)
{
    const char **name = mw_member_in(member, holder);
    *name = mw_archive_required_name(&archive->io, *name);
}

void mw_as_text(mw_state_archive *archive, const mw_member *member, void *holder)
{
    mw_archive_text(&archive->io, mw_member_in(member, holder));
}

void mw_as_chars(mw_state_archive *archive, const mw_member *member, void *holder)
{
    mw_archive_chars(&archive->io, mw_member_in(member, holder), member->size);
}

void mw_as_record(mw_state_archive *archive, const mw_member *member, void *holder)
{
    char *records = mw_member_in(member, holder);
    for (size_t offset = 0; offset < member->size; offset += member->of->size)
        mw_archive_record(archive, member->of, records + offset);
}

void mw_as_list(mw_state_archive *archive, const mw_member *member, void *holder)
{
    MW_ARRAY(char) list;
    size_t size = member->of->size;
    memcpy(&list, mw_member_in(member, holder), sizeof list);
    list.count = mw_archive_length(&archive->io, &list.items, &list.capacity, list.count,
                                   (size_t)member->max, size);
    memcpy(mw_member_in(member, holder), &list, sizeof list);
    for (size_t i = 0; i < list.count; i++)
        mw_archive_record(archive, member->of, list.items + i * size);
}

// The structs of the layer below.

static const mw_member random_members[] = {{MW_MEMBER(mw_random, state), mw_as_bits}};
const mw_record mw_random_record = MW_RECORD(mw_random, random_members);

static const mw_member arc_members[] = {
    {MW_MEMBER(mw_arc, cosine), mw_as_number, .min = -2, .max = 2},
    {MW_MEMBER(mw_arc, sine), mw_as_number, .min = -2, .max = 2},
};
const mw_record mw_arc_record = MW_RECORD(mw_arc, arc_members);

static const mw_member timed_entity_members[] = {
    {MW_MEMBER(mw_timed, time), mw_as_integer, .max = 0x1p61},
    {MW_MEMBER(mw_timed, serial), mw_as_bits},
    {MW_MEMBER(mw_timed, value), mw_as_entity},
};
static const mw_record timed_entity = MW_RECORD(mw_timed, timed_entity_members);

static const mw_member entity_heap_members[] = {
    {MW_MEMBER(mw_heap, next_serial), mw_as_bits},
    {MW_MEMBER(mw_heap, entries), mw_as_list, .of = &timed_entity, .max = MW_MAX_QUEUED},
};
const mw_record mw_entity_heap_record = MW_RECORD(mw_heap, entity_heap_members);

static const mw_member timed_number_members[] = {
    {MW_MEMBER(mw_timed, time), mw_as_integer, .max = 0x1p61},
    {MW_MEMBER(mw_timed, serial), mw_as_bits},
    {MW_MEMBER(mw_timed, value), mw_as_bits},
};
static const mw_record timed_number = MW_RECORD(mw_timed, timed_number_members);

static const mw_member number_heap_members[] = {
    {MW_MEMBER(mw_heap, next_serial), mw_as_bits},
    {MW_MEMBER(mw_heap, entries), mw_as_list, .of = &timed_number, .max = INT32_MAX},
};
const mw_record mw_number_heap_record = MW_RECORD(mw_heap, number_heap_members);
