// One body in an archive.
#include "world/archive.h"

// These follow from what else is read, or describe a cache.
#define DERIVED_FLAGS \
    (MW_JOINED | MW_TIER | MW_RESTING | MW_TIMED_MODIFIERS | MW_ACTING | MW_TRAVELLING)

static float archive_float(mw_archive *io, float value)
{
    return (float)mw_archive_number(io, value, MW_ANY_SIZE);
}

static mw_arc archive_arc(mw_archive *io, mw_arc arc)
{
    arc.cosine = (float)mw_archive_number(io, arc.cosine, 2);
    arc.sine = (float)mw_archive_number(io, arc.sine, 2);
    return arc;
}

static void archive_modifier(mw_state_archive *archive, mw_modifier *modifier)
{
    mw_archive *io = &archive->io;
    modifier->name = mw_archive_required_name(io, modifier->name);
    modifier->attribute = mw_archive_member(io, &archive->attributes, modifier->attribute);
    modifier->add = mw_archive_number(io, modifier->add, MW_ANY_SIZE);
    modifier->multiply_base = mw_archive_number(io, modifier->multiply_base, MW_ANY_SIZE);
    modifier->multiply = mw_archive_number(io, modifier->multiply, MW_ANY_SIZE);
    if (mw_archive_bool(io, modifier->end_tick != 0))
        modifier->end_tick = mw_archive_tick(archive, modifier->end_tick);
}

static void archive_attributes(mw_state_archive *archive, mw_extras *extras)
{
    mw_archive *io = &archive->io;
    if (!mw_archive_bool(io, extras->custom))
        return;
    if (mw_is_reading(io))
        extras->custom = mw_allocate(io->memory, sizeof *extras->custom);
    mw_custom_attributes *custom = extras->custom;
    if (!mw_archive_allocated(io, custom))
        return;
    uint64_t left = custom->own_bases;
    int count = mw_archive_int(io, mw_count_bits(left), 0, MW_MAX_ATTRIBUTES);
    for (; count > 0; count--, left &= left - 1) {
        int number = mw_archive_member(io, &archive->attributes, left ? mw_lowest_bit(left) : 0);
        custom->bases[number] = mw_archive_number(io, custom->bases[number], MW_ANY_SIZE);
        custom->own_bases |= MW_BIT(number);
    }
    MW_ARCHIVE_LENGTH(io, custom->modifiers, MW_MAX_MODIFIERS);
    for (size_t i = 0; i < custom->modifiers.count; i++)
        archive_modifier(archive, &custom->modifiers.items[i]);
}

// A request's details are kept only while it stands, which is seldom between ticks.
static void archive_controls(mw_archive *io, mw_body *mob, mw_extras *extras)
{
    mob->move_mode = (uint8_t)mw_archive_int(io, mob->move_mode, 0, MW_MOVE_WALK);
    if (mob->move_mode != MW_MOVE_NONE) {
        mob->move_point = mw_archive_vec3(io, mob->move_point, MW_ANY_SIZE);
        mob->move_modifier = mw_archive_number(io, mob->move_modifier, MW_ANY_SIZE);
    }
    mob->mover = mw_archive_name(io, mob->mover);
    mob->look_ticks = (uint8_t)mw_archive_int(io, mob->look_ticks, 0, UINT8_MAX);
    if (mob->look_ticks) {
        mob->look_point = mw_archive_vec3(io, mob->look_point, MW_ANY_SIZE);
        mob->look_yaw = archive_arc(io, mob->look_yaw);
        mob->look_pitch = archive_arc(io, mob->look_pitch);
    }
    mob->head = mw_archive_vec2(io, mob->head, MW_ANY_SIZE);
    mob->pitch = mw_archive_vec2(io, mob->pitch, MW_ANY_SIZE);
    if (mob->flags & MW_SLIDING)
        extras->slide = mw_archive_vec3(io, extras->slide, MW_ANY_SIZE);
}

static void archive_mob(mw_state_archive *archive, mw_body *mob, mw_extras *extras)
{
    mw_archive *io = &archive->io;
    archive_controls(io, mob, extras);
    archive_attributes(archive, extras);
    mob->phase = (uint8_t)mw_archive_member(io, &archive->phases, mob->phase);
    mob->fall_distance = mw_archive_number(io, mob->fall_distance, MW_ANY_SIZE);
    mob->last_damage = mw_archive_number(io, mob->last_damage, MW_ANY_SIZE);
    mob->immune_tick = mw_archive_tick(archive, mob->immune_tick);
    mob->attacker = mw_archive_handle(archive, mob->attacker);
    mob->attacked_tick = mw_archive_tick(archive, mob->attacked_tick);
    extras->jump_tick = mw_archive_tick(archive, extras->jump_tick);
    extras->jump_asked_tick = mw_archive_tick(archive, extras->jump_asked_tick);
    extras->hover_tick = mw_archive_tick(archive, extras->hover_tick);
    extras->hover_height = archive_float(io, extras->hover_height);
    extras->burn_ticks = mw_archive_int(io, extras->burn_ticks, 0, INT32_MAX);
}

static void archive_projectile(mw_state_archive *archive, mw_body *shot)
{
    mw_archive *io = &archive->io;
    shot->aim = mw_archive_vec3(io, shot->aim, MW_ANY_SIZE);
    shot->shooter = mw_archive_handle(archive, shot->shooter);
    shot->age = mw_archive_integer(io, shot->age, 0, INT64_MAX / 2);
    int count = mw_archive_int(io, shot->pierced_count, 0, MW_MAX_PIERCE);
    if (mw_is_reading(io) && count > 0) {
        shot->pierced = mw_allocate(io->memory, (size_t)count * sizeof *shot->pierced);
        shot->pierced_count = shot->pierced_capacity = shot->pierced ? count : 0;
        mw_archive_allocated(io, shot->pierced);
    }
    for (int i = 0; i < shot->pierced_count; i++)
        shot->pierced[i] = mw_archive_handle(archive, shot->pierced[i]);
}

void mw_archive_body(mw_state_archive *archive, mw_body *body, mw_extras *extras)
{
    mw_archive *io = &archive->io;
    uint32_t flags = (uint32_t)mw_archive_bits(io, body->flags & ~(uint32_t)DERIVED_FLAGS);
    body->flags = (body->flags & DERIVED_FLAGS) | (flags & ~(uint32_t)DERIVED_FLAGS);
    body->position = mw_archive_vec3(io, body->position, MW_MAX_COORDINATE);
    body->velocity = mw_archive_vec3(io, body->velocity, MW_ANY_SIZE);
    body->facing = mw_archive_vec2(io, body->facing, 2);
    body->random.state = mw_archive_bits(io, body->random.state);
    body->health = fabs(mw_archive_number(io, body->health, MW_ANY_SIZE));
    // A team that was never changed follows the definition, as it does in a reload.
    bool has_own_team = mw_archive_bool(io, body->team != body->kind->team);
    body->team = has_own_team ? (uint8_t)mw_archive_member(io, &archive->teams, body->team)
                              : body->kind->team;
    body->target = mw_archive_handle(archive, body->target);
    extras->death_tick = mw_archive_tick(archive, extras->death_tick);
    extras->clip = mw_archive_name(io, extras->clip);
    extras->clip_tick = mw_archive_tick(archive, extras->clip_tick);
    mw_archive_text(io, &extras->label);
    extras->opacity = fabsf((float)mw_archive_number(io, extras->opacity, 1));
    extras->rotation = (float)mw_archive_number(io, extras->rotation, 360);
    extras->benched_hooks = (uint32_t)mw_archive_bits(io, extras->benched_hooks);
    if (body->kind->projectile)
        archive_projectile(archive, body);
    else
        archive_mob(archive, body, extras);
    if (mw_is_reading(io))
        mw_attributes_refresh(&archive->state->attributes, body);
}
