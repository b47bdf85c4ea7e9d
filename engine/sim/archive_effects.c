// The effects that wait for an act, in an archive.
#include "combat/explosion.h"
#include "sim/contents.h"

static void as_signal_value(mw_state_archive *archive, const mw_member *member, void *holder)
{
    archive->scripts.value(archive->scripts.user, mw_member_in(member, holder));
}

static void as_block(mw_state_archive *archive, const mw_member *member, void *holder)
{
    int *type = mw_member_in(member, holder);
    *type = mw_archive_block(archive, *type);
}

static void as_listing(mw_state_archive *archive, const mw_member *member, void *holder)
{
    void **listing = mw_member_in(member, holder);
    *listing = archive->scripts.listing(archive->scripts.user, *listing);
}

static const mw_member effect_members[] = {
    {MW_MEMBER(mw_effect, type), mw_as_integer, .max = MW_EFFECT_TYPES - 1},
    {MW_MEMBER(mw_effect, entity), mw_as_entity},
    {MW_MEMBER(mw_effect, other), mw_as_entity},
    {MW_MEMBER(mw_effect, amount), mw_as_number, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_effect, point), mw_as_vector, .max = MW_MAX_COORDINATE},
    {MW_MEMBER(mw_effect, block), as_block},
    {MW_MEMBER(mw_effect, cells), mw_as_cells},
    {MW_MEMBER(mw_effect, name), mw_as_name},
    {MW_MEMBER(mw_effect, value), as_signal_value},
    {MW_MEMBER(mw_effect, listing), as_listing},
};
static const mw_record effect_record = MW_RECORD(mw_effect, effect_members);

// The members that a type of effect uses, beside the two entities.
static const char *details_of(mw_effect_type type)
{
    switch (type) {
    case MW_EFFECT_HEAL:
    case MW_EFFECT_SET_HEALTH:
    case MW_EFFECT_TELEPORT:
    case MW_EFFECT_EXPLODE:
    case MW_EFFECT_STRIKE_MOB:
    case MW_EFFECT_RESIZE:
    case MW_EFFECT_ATTACH:
        return "amount point";
    case MW_EFFECT_FILL:
        return "block cells";
    case MW_EFFECT_STRIKE_CELL:
        return "cells";
    case MW_EFFECT_SIGNAL:
        return "name value";
    case MW_EFFECT_NOISE:
        return "name amount point";
    case MW_EFFECT_ADD_GOAL:
        return "listing";
    case MW_EFFECT_REMOVE_GOAL:
    case MW_EFFECT_INTERRUPT:
        return "name";
    case MW_EFFECT_JOIN:
    case MW_EFFECT_REMOVE:
    case MW_EFFECT_EXPIRE:
    case MW_EFFECT_TYPES:
        break;
    }
    return "";
}

static bool can_be_filled(mw_cell_box cells)
{
    return cells.min[0] <= cells.max[0] && cells.min[1] <= cells.max[1] &&
           cells.min[2] <= cells.max[2] && mw_cell_count(cells) <= MW_MAX_FILL_CELLS;
}

// Whether a script could have asked for an effect that has been read.
static bool is_possible(const mw_state *state, const mw_effect *effect)
{
    const mw_body *body = mw_entities_find(&state->entities, effect->entity);
    mw_effect_type type = effect->type;
    if (type == MW_EFFECT_HEAL || type == MW_EFFECT_SET_HEALTH || type == MW_EFFECT_ADD_GOAL)
        return !body || !body->kind->projectile;
    if (type == MW_EFFECT_RESIZE)
        return (!body || !body->kind->projectile) && effect->point.x >= 0 && effect->point.y >= 0;
    if (type == MW_EFFECT_ATTACH)
        return effect->amount <= MW_ATTACH_FLAGS;
    if (type == MW_EFFECT_EXPLODE)
        return effect->amount * state->rules.explosion.reach <=
               (MW_MAX_BLAST_CELLS + 1) * state->rules.cell_size;
    if (type == MW_EFFECT_FILL)
        return can_be_filled(effect->cells);
    return type != MW_EFFECT_SIGNAL || effect->name;
}

static void archive_effect(mw_state_archive *archive, mw_effect *effect)
{
    mw_archive_named(archive, &effect_record, effect, "type entity other");
    mw_body *body = archive->body;
    if (!archive->is_one_entity) // So that an error can say whose value cannot be saved.
        archive->body = mw_entities_find(&archive->state->entities, effect->entity);
    mw_archive_named(archive, &effect_record, effect, details_of(effect->type));
    archive->body = body;
}

void mw_archive_effects(mw_state_archive *archive, mw_world *world)
{
    mw_archive *io = &archive->io;
    mw_state *state = &world->state;
    for (size_t i = 0; !mw_is_reading(io) && i < state->queue.effects.count; i++) {
        mw_effect *effect = &state->queue.effects.items[i];
        if (mw_archive_covers(archive, effect->entity) && mw_archive_bool(io, true))
            archive_effect(archive, effect);
    }
    while (mw_archive_bool(io, false)) {
        mw_effect effect = {0};
        archive_effect(archive, &effect);
        if (effect.type == MW_EFFECT_ADD_GOAL && !effect.listing) // Its goal has been deleted.
            continue;
        if (!mw_archive_expect(io, is_possible(state, &effect) &&
                                       mw_archive_covers(archive, effect.entity)) ||
            !mw_archive_allocated(io, mw_state_queue(state, effect) == MW_OK))
            mw_script_drop_effect(world->script, &effect);
    }
}
