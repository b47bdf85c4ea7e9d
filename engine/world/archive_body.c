// One body in an archive.
#include "world/archive.h"
#include "world/expiry.h"

// These flags follow from what else is read, or describe a cache.
#define DERIVED_FLAGS \
    (MW_JOINED | MW_TIER | MW_RESTING | MW_TIMED | MW_ACTING | MW_TRAVELLING | MW_ATTACHED)

static void as_attribute(mw_state_archive *archive, const mw_member *member, void *holder)
{
    int *attribute = mw_member_in(member, holder);
    *attribute = mw_archive_enrolled(archive, &archive->state->attributes.roster, *attribute);
}

static void as_tick_or_zero(mw_state_archive *archive, const mw_member *member, void *holder)
{
    if (mw_archive_bool(&archive->io, *(int64_t *)mw_member_in(member, holder) != 0))
        mw_as_tick(archive, member, holder);
}

static const mw_member modifier_members[] = {
    {MW_MEMBER(mw_modifier, name), mw_as_required_name},
    {MW_MEMBER(mw_modifier, attribute), as_attribute},
    {MW_MEMBER(mw_modifier, add), mw_as_number, .min = -MW_ANY_SIZE, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_modifier, multiply_base), mw_as_number, .min = -MW_ANY_SIZE, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_modifier, multiply), mw_as_number, .min = -MW_ANY_SIZE, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_modifier, end_tick), as_tick_or_zero},
};
static const mw_record modifier_record = MW_RECORD(mw_modifier, modifier_members);

// Each base that has been set, after its attribute.
static void as_bases(mw_state_archive *archive, const mw_member *member, void *holder)
{
    (void)member;
    mw_archive *io = &archive->io;
    mw_custom_attributes *custom = holder;
    uint64_t left = custom->own_bases;
    int count = mw_archive_int(io, mw_count_bits(left), 0, MW_MAX_ATTRIBUTES);
    for (; count > 0; count--, left &= left - 1) {
        int number = mw_archive_enrolled(archive, &archive->state->attributes.roster,
                                         left ? mw_lowest_bit(left) : 0);
        custom->bases[number] = mw_archive_number(io, custom->bases[number], MW_ANY_SIZE);
        custom->own_bases |= MW_BIT(number);
    }
}

static const mw_member custom_members[] = {
    {MW_MEMBER(mw_custom_attributes, bases), as_bases},
    {MW_MEMBER(mw_custom_attributes, own_bases), mw_as_stored_elsewhere}, // With `bases`.
    {MW_MEMBER(mw_custom_attributes, modifiers), mw_as_list, .of = &modifier_record,
     .max = MW_MAX_MODIFIERS},
    {MW_MEMBER(mw_custom_attributes, values), mw_as_cache},
};
static const mw_record custom_record = MW_RECORD(mw_custom_attributes, custom_members);

static void as_custom_attributes(mw_state_archive *archive, const mw_member *member, void *holder)
{
    mw_archive *io = &archive->io;
    mw_extras *extras = holder;
    if (!mw_archive_bool(io, extras->custom))
        return;
    if (mw_is_reading(io))
        extras->custom = mw_allocate(io->memory, sizeof *extras->custom);
    if (mw_archive_allocated(io, extras->custom))
        mw_archive_record(archive, member->of, extras->custom);
}

static void as_memory(mw_state_archive *archive, const mw_member *member, void *holder)
{
    archive->scripts.table(archive->scripts.user, mw_member_in(member, holder), NULL);
}

static const mw_member ladder_members[] = {
    {MW_MEMBER(mw_ladder_use, flags), mw_as_bits},
    {MW_MEMBER(mw_ladder_use, rate), mw_as_number, .min = -1, .max = 1},
};
static const mw_record ladder_record = MW_RECORD(mw_ladder_use, ladder_members);

static const mw_member size_members[] = {
    {MW_MEMBER(mw_size, width), mw_as_number, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_size, height), mw_as_number, .max = MW_ANY_SIZE},
};
static const mw_record size_record = MW_RECORD(mw_size, size_members);

static bool has_carrier(const void *attachment)
{
    return ((const mw_attachment *)attachment)->carrier;
}

static const mw_member attachment_members[] = {
    {MW_MEMBER(mw_attachment, carrier), mw_as_entity},
    {MW_MEMBER(mw_attachment, offset), mw_as_vector, .max = MW_MAX_COORDINATE, .when = has_carrier},
    {MW_MEMBER(mw_attachment, flags), mw_as_integer, .max = MW_ATTACH_FLAGS, .when = has_carrier},
};
static const mw_record attachment_record = MW_RECORD(mw_attachment, attachment_members);

// An entity that is saved alone comes back free, where it was.
static void as_attachment(mw_state_archive *archive, const mw_member *member, void *holder)
{
    if (!archive->is_one_entity)
        mw_as_record(archive, member, holder);
}

static const mw_member expiry_members[] = {
    {MW_MEMBER(mw_expiry, name), mw_as_name},
    {MW_MEMBER(mw_expiry, entity), mw_as_entity},
    {MW_MEMBER(mw_expiry, tick), mw_as_tick},
};
static const mw_record expiry_record = MW_RECORD(mw_expiry, expiry_members);

static const mw_member cone_members[] = {
    {MW_MEMBER(mw_shown_cone, degrees), mw_as_number, .max = 360},
    {MW_MEMBER(mw_shown_cone, range), mw_as_number, .max = MW_MAX_COORDINATE},
    {MW_MEMBER(mw_shown_cone, colour), mw_as_integer, .max = 0xffffff},
};
static const mw_record cone_record = MW_RECORD(mw_shown_cone, cone_members);

static const mw_member extras_members[] = {
    {MW_MEMBER(mw_extras, custom), as_custom_attributes, .of = &custom_record},
    {MW_MEMBER(mw_extras, memory), as_memory},
    {MW_MEMBER(mw_extras, benched_hooks), mw_as_bits},
    {MW_MEMBER(mw_extras, death_tick), mw_as_tick},
    {MW_MEMBER(mw_extras, jump_tick), mw_as_tick},
    {MW_MEMBER(mw_extras, jump_asked_tick), mw_as_tick},
    {MW_MEMBER(mw_extras, hover_tick), mw_as_tick},
    {MW_MEMBER(mw_extras, hover_height), mw_as_number, .min = -MW_ANY_SIZE, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_extras, burn_ticks), mw_as_integer, .max = INT32_MAX},
    {MW_MEMBER(mw_extras, slide), mw_as_vector, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_extras, ladder), mw_as_record, .of = &ladder_record, .since = 2},
    {MW_MEMBER(mw_extras, clip), mw_as_name},
    {MW_MEMBER(mw_extras, clip_tick), mw_as_tick},
    {MW_MEMBER(mw_extras, label), mw_as_text},
    {MW_MEMBER(mw_extras, opacity), mw_as_number, .max = 1},
    {MW_MEMBER(mw_extras, rotation), mw_as_number, .min = -360, .max = 360},
    {MW_MEMBER(mw_extras, size), mw_as_record, .of = &size_record, .since = 2},
    {MW_MEMBER(mw_extras, sprite), mw_as_name, .since = 2},
    {MW_MEMBER(mw_extras, attachment), as_attachment, .of = &attachment_record, .since = 2},
    {MW_MEMBER(mw_extras, expiries), mw_as_list, .of = &expiry_record, .max = MW_MAX_EXPIRIES,
     .since = 2},
    {MW_MEMBER(mw_extras, cone), mw_as_record, .of = &cone_record, .since = 2},
    {MW_MEMBER(mw_extras, first_attached), mw_as_cache},
    {MW_MEMBER(mw_extras, next_attached), mw_as_cache},
    {MW_MEMBER(mw_extras, previous_attached), mw_as_cache},
    {MW_MEMBER(mw_extras, vulnerable_tick), as_tick_or_zero, .since = 2},
    {MW_MEMBER(mw_extras, key), mw_as_bits, .since = 2, .hashed_since = MW_NEVER_HASHED},
    {MW_MEMBER(mw_extras, user_data), mw_as_bits, .since = 2, .hashed_since = MW_NEVER_HASHED},
    {MW_MEMBER(mw_extras, lift), mw_as_scratch},
};
static const mw_record extras_record = MW_RECORD(mw_extras, extras_members);

// Extras that hold only the defaults count as none.
static void as_extras(mw_state_archive *archive, const mw_member *member, void *holder)
{
    mw_archive *io = &archive->io;
    mw_body *body = holder;
    if (mw_archive_bool(io, !mw_body_has_default_extras(body)) &&
        mw_archive_allocated(io, mw_body_extend(io->memory, body)))
        mw_archive_record(archive, member->of, body->extras);
}

static void as_flags(mw_state_archive *archive, const mw_member *member, void *holder)
{
    uint32_t *flags = mw_member_in(member, holder), stored = ~(uint32_t)DERIVED_FLAGS;
    *flags =
        (*flags & ~stored) | ((uint32_t)mw_archive_bits(&archive->io, *flags & stored) & stored);
}

// A team that was never changed follows the definition, as it does in a reload.
static void as_team(mw_state_archive *archive, const mw_member *member, void *holder)
{
    (void)member;
    mw_body *body = holder;
    bool is_own = mw_archive_bool(&archive->io, body->team != body->kind->team);
    body->team =
        is_own ? (uint8_t)mw_archive_enrolled(archive, &archive->state->teams.roster, body->team)
               : body->kind->team;
}

static const mw_member body_members[] = {
    {MW_MEMBER(mw_body, flags), as_flags},
    {MW_MEMBER(mw_body, position), mw_as_vector, .max = MW_MAX_COORDINATE},
    {MW_MEMBER(mw_body, velocity), mw_as_vector, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_body, facing), mw_as_vector, .max = 2},
    {MW_MEMBER(mw_body, random), mw_as_record, .of = &mw_random_record},
    {MW_MEMBER(mw_body, health), mw_as_number, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_body, team), as_team},
    {MW_MEMBER(mw_body, target), mw_as_entity},
    {MW_MEMBER(mw_body, extras), as_extras, .of = &extras_record},
    {MW_MEMBER(mw_body, birthmark), mw_as_bits, .since = 2, .hashed_since = MW_NEVER_HASHED},
    {MW_MEMBER(mw_body, handle), mw_as_stored_elsewhere}, // In sim/contents.c, before the rest.
    {MW_MEMBER(mw_body, kind), mw_as_stored_elsewhere},   // In the handle.
    {MW_MEMBER(mw_body, attributes), mw_as_cache},
    {MW_MEMBER(mw_body, cache), mw_as_cache},
};
static const mw_record body_record = MW_RECORD(mw_body, body_members);

static bool asks_to_move(const void *mob)
{
    return ((const mw_body *)mob)->move_mode != MW_MOVE_NONE;
}

static bool asks_to_look(const void *mob)
{
    return ((const mw_body *)mob)->look_ticks > 0;
}

static void as_phase(mw_state_archive *archive, const mw_member *member, void *holder)
{
    uint8_t *phase = mw_member_in(member, holder);
    *phase = (uint8_t)mw_archive_enrolled(archive, &archive->state->phases, *phase);
}

static const mw_member mob_members[] = {
    {MW_MEMBER(mw_body, move_mode), mw_as_integer, .max = MW_MOVE_STEER},
    {MW_MEMBER(mw_body, move_point), mw_as_vector, .max = MW_ANY_SIZE, .when = asks_to_move},
    {MW_MEMBER(mw_body, move_modifier), mw_as_number, .max = MW_ANY_SIZE, .when = asks_to_move},
    {MW_MEMBER(mw_body, mover), mw_as_name},
    {MW_MEMBER(mw_body, look_ticks), mw_as_integer, .max = UINT8_MAX},
    {MW_MEMBER(mw_body, look_point), mw_as_vector, .max = MW_ANY_SIZE, .when = asks_to_look},
    {MW_MEMBER(mw_body, look_yaw), mw_as_record, .of = &mw_arc_record, .when = asks_to_look},
    {MW_MEMBER(mw_body, look_pitch), mw_as_record, .of = &mw_arc_record, .when = asks_to_look},
    {MW_MEMBER(mw_body, head), mw_as_vector, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_body, pitch), mw_as_vector, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_body, phase), as_phase},
    {MW_MEMBER(mw_body, fall_distance), mw_as_number, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_body, last_damage), mw_as_number, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_body, immune_tick), mw_as_tick},
    {MW_MEMBER(mw_body, attacker), mw_as_entity},
    {MW_MEMBER(mw_body, attacked_tick), mw_as_tick},
};
static const mw_record mob_record = MW_RECORD(mw_body, mob_members);

static void as_pierced(mw_state_archive *archive, const mw_member *member, void *holder)
{
    (void)member;
    mw_archive *io = &archive->io;
    mw_body *shot = holder;
    if (mw_is_reading(io) && shot->pierced_count > 0) {
        shot->pierced = mw_allocate(io->memory, (size_t)shot->pierced_count * sizeof(mw_entity));
        shot->pierced_count = shot->pierced_capacity = shot->pierced ? shot->pierced_count : 0;
        mw_archive_allocated(io, shot->pierced);
    }
    for (int i = 0; i < shot->pierced_count; i++)
        shot->pierced[i] = mw_archive_handle(archive, shot->pierced[i]);
}

static const mw_member shot_members[] = {
    {MW_MEMBER(mw_body, aim), mw_as_vector, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_body, shooter), mw_as_entity},
    {MW_MEMBER(mw_body, age), mw_as_integer, .max = 0x1p62},
    {MW_MEMBER(mw_body, pierced_count), mw_as_integer, .max = MW_MAX_PIERCE},
    {MW_MEMBER(mw_body, pierced), as_pierced},
    {MW_MEMBER(mw_body, pierced_capacity), mw_as_cache},
    {MW_MEMBER(mw_body, turn), mw_as_vector, .max = 2, .since = 2},
    {MW_MEMBER(mw_body, struck), mw_as_entity, .since = 2},
};
static const mw_record shot_record = MW_RECORD(mw_body, shot_members);

// Version 1 had the extras of every body, in among its other members.
static void archive_version_1(mw_state_archive *archive, mw_body *body)
{
    mw_archive *io = &archive->io;
    mw_extras copy = *mw_extras_of(body);
    mw_extras *extras = mw_is_reading(io) ? mw_body_extend(io->memory, body) : &copy;
    if (!mw_archive_allocated(io, extras))
        return;
    mw_archive_named(archive, &body_record, body,
                     "flags position velocity facing random health team target");
    mw_archive_named(archive, &extras_record, extras,
                     "death_tick clip clip_tick label opacity rotation benched_hooks");
    if (body->kind->projectile) {
        mw_archive_named(archive, &shot_record, body, "aim shooter age pierced_count pierced");
    } else {
        mw_archive_named(archive, &mob_record, body,
                         "move_mode move_point move_modifier mover look_ticks look_point look_yaw "
                         "look_pitch head pitch");
        mw_archive_named(archive, &extras_record, extras,
                         body->flags & MW_SLIDING ? "slide custom" : "custom");
        mw_archive_named(archive, &mob_record, body,
                         "phase fall_distance last_damage immune_tick attacker attacked_tick");
        mw_archive_named(archive, &extras_record, extras,
                         "jump_tick jump_asked_tick hover_tick hover_height burn_ticks");
    }
    mw_archive_named(archive, &extras_record, extras, "memory");
    if (mw_is_reading(io) && mw_body_has_default_extras(body))
        mw_body_drop_extras(io->memory, body);
}

void mw_archive_body(mw_state_archive *archive)
{
    mw_body *body = archive->body;
    if (archive->io.version == 1) {
        archive_version_1(archive, body);
    } else {
        mw_archive_record(archive, &body_record, body);
        mw_archive_record(archive, body->kind->projectile ? &shot_record : &mob_record, body);
    }
    if (!mw_is_reading(&archive->io))
        return;
    mw_archive_allocated(&archive->io, mw_state_set_kind(archive->state, body, body->kind->shared));
    mw_attributes_refresh(&archive->state->attributes, body);
    if (mw_extras_of(body)->expiries.count > 0)
        body->flags |= MW_TIMED;
    if (archive->code_has_changed && body->extras)
        body->extras->benched_hooks = 0;
}
