// The effects that wait for an act, in an archive.
#include "combat/explosion.h"
#include "script/save/archive.h"

static void archive_signal(mw_script_archive *saver, mw_effect *effect)
{
    lua_State *L = saver->script->L;
    mw_archive *io = &saver->archive->io;
    effect->name = mw_archive_required_name(io, effect->name);
    if (!mw_archive_bool(io, effect->number != 0))
        return;
    if (!mw_is_reading(io))
        mw_push_ref(L, effect->number);
    mw_archive_or_raise(saver, "a signal",
                        mw_entities_find(&saver->script->state->entities, effect->entity));
    if (mw_is_reading(io))
        effect->number = (int)mw_max(luaL_ref(L, LUA_REGISTRYINDEX), 0);
}

static void archive_fill(mw_state_archive *archive, mw_effect *effect)
{
    mw_cell_box *cells = &effect->cells;
    effect->number = mw_archive_block(archive, effect->number);
    *cells = mw_archive_cells(&archive->io, *cells);
    for (int axis = 0; axis < 3; axis++)
        mw_archive_expect(&archive->io, cells->min[axis] <= cells->max[axis]);
    mw_archive_expect(&archive->io, mw_cell_count(*cells) <= MW_MAX_FILL_CELLS);
}

static void archive_details(mw_script_archive *saver, mw_effect *effect, const mw_body *body)
{
    mw_archive *io = &saver->archive->io;
    switch (effect->type) {
    case MW_EFFECT_HEAL:
    case MW_EFFECT_SET_HEALTH:
    case MW_EFFECT_TELEPORT:
    case MW_EFFECT_EXPLODE:
    case MW_EFFECT_STRIKE_MOB:
        effect->amount = fabs(mw_archive_number(io, effect->amount, MW_ANY_SIZE));
        effect->point = mw_archive_vec3(io, effect->point, MW_MAX_COORDINATE);
        break;
    case MW_EFFECT_FILL:
        archive_fill(saver->archive, effect);
        break;
    case MW_EFFECT_STRIKE_CELL:
        effect->cells = mw_archive_cells(io, effect->cells);
        break;
    case MW_EFFECT_SIGNAL:
        archive_signal(saver, effect);
        break;
    case MW_EFFECT_ADD_GOAL:
        effect->listing = mw_archive_listing(saver, effect->listing, body);
        break;
    case MW_EFFECT_REMOVE_GOAL:
    case MW_EFFECT_INTERRUPT:
        effect->name = mw_archive_name(io, effect->name);
        break;
    default:
        break;
    }
}

// Returns the entity that it concerns, or NULL.
static const mw_body *archive_effect(mw_script_archive *saver, mw_effect *effect)
{
    mw_state_archive *archive = saver->archive;
    effect->type =
        (mw_effect_type)mw_archive_int(&archive->io, (int)effect->type, 0, MW_EFFECT_INTERRUPT);
    effect->entity = mw_archive_handle(archive, effect->entity);
    effect->other = mw_archive_handle(archive, effect->other);
    const mw_body *body = mw_entities_find(&archive->state->entities, effect->entity);
    archive_details(saver, effect, body);
    return body;
}

// Whether a script could have asked for an effect that has been read.
static bool is_possible(const mw_state *state, const mw_effect *effect, const mw_body *body)
{
    switch (effect->type) {
    case MW_EFFECT_EXPLODE:
        return effect->amount * state->rules.explosion.reach <=
               (MW_MAX_BLAST_CELLS + 1) * state->rules.cell_size;
    case MW_EFFECT_HEAL:
    case MW_EFFECT_SET_HEALTH:
    case MW_EFFECT_ADD_GOAL:
        return !body || !body->kind->projectile;
    default:
        return true;
    }
}

void mw_archive_effects(mw_script_archive *saver, const mw_body *only)
{
    mw_archive *io = &saver->archive->io;
    mw_state *state = saver->script->state;
    for (size_t i = 0; !mw_is_reading(io) && i < state->queue.effects.count; i++) {
        mw_effect *effect = &state->queue.effects.items[i];
        if ((!only || effect->entity == only->handle) && mw_archive_bool(io, true))
            archive_effect(saver, effect);
    }
    while (mw_archive_bool(io, false)) {
        mw_effect effect = {0};
        const mw_body *body = archive_effect(saver, &effect);
        if (effect.type == MW_EFFECT_ADD_GOAL && !effect.listing)
            continue;
        if (!mw_archive_expect(io, is_possible(state, &effect, body) && (!only || body == only)) ||
            !mw_archive_allocated(io, mw_state_queue(state, effect) == MW_OK))
            mw_script_drop_effect(saver->script, &effect);
    }
}
