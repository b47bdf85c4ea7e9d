#include "world/commands.h"

#include "base/text.h"

void mw_body_set_team(mw_state *state, mw_body *body, int team)
{
    body->team = (uint8_t)team;
    mw_state_reindex(state, body);
}

void mw_body_set_invulnerable(mw_state *state, mw_body *body, bool on)
{
    if (on == !(body->flags & MW_INVULNERABLE)) {
        mw_body_set_flag(body, MW_INVULNERABLE, on);
        mw_state_reindex(state, body);
    }
}

mw_status mw_body_set_label(mw_state *state, mw_body *body, const char *text)
{
    mw_extras *extras = mw_body_extend(state->memory, body);
    return extras && mw_text_set(state->memory, &extras->label, text) ? MW_OK : MW_ERR_MEMORY;
}

mw_status mw_body_set_opacity(mw_state *state, mw_body *body, double opacity)
{
    if (!mw_body_extend(state->memory, body))
        return MW_ERR_MEMORY;
    body->extras->opacity = (float)opacity;
    return MW_OK;
}

mw_status mw_body_set_sprite(mw_state *state, mw_body *body, const char *name)
{
    if (!mw_body_extend(state->memory, body))
        return MW_ERR_MEMORY;
    body->extras->sprite = name;
    return MW_OK;
}

mw_status mw_body_show_cone(mw_state *state, mw_body *mob, mw_shown_cone cone)
{
    if (!mw_body_extend(state->memory, mob))
        return MW_ERR_MEMORY;
    mob->extras->cone = cone;
    return MW_OK;
}

mw_status mw_body_set_user_data(mw_state *state, mw_body *body, uint64_t value)
{
    if (!mw_body_extend(state->memory, body))
        return MW_ERR_MEMORY;
    body->extras->user_data = value;
    return MW_OK;
}

void mw_body_make_sound(mw_state *state, const mw_body *body, const char *name)
{
    if (!(body->flags & MW_SILENT))
        mw_state_report(state, (mw_event){.type = MW_EVENT_SOUND,
                                          .entity = body->handle,
                                          .name = name,
                                          .position = body->position});
}

mw_status mw_state_order_fill(mw_state *state, mw_cell_box cells, int type, const char **limit)
{
    double total = mw_cell_count(cells) + (state->immediate ? 0 : state->allowance.cells);
    *limit = "134217728 cells in one fill, or in one tick";
    if (total > MW_MAX_FILL_CELLS)
        return MW_ERR_LIMIT;
    state->allowance.cells = total;
    *limit = state->immediate ? MW_TERRAIN_LIMIT : MW_QUEUE_LIMIT;
    if (state->immediate)
        return mw_state_fill(state, cells, type);
    return mw_state_queue(state,
                          (mw_effect){.type = MW_EFFECT_FILL, .block = type, .cells = cells});
}

mw_status mw_state_use_chunks(mw_state *state, const mw_chunk_layout *layout)
{
    if (!mw_region_layout_is_valid(layout) || state->region.chunks.count > 0)
        return MW_ERR_ARG;
    state->region.layout = *layout;
    state->chunked = true;
    mw_terrain_change_all(&state->terrain);
    return MW_OK;
}

void mw_state_set_bounds(mw_state *state, const mw_box *bounds)
{
    if (bounds)
        state->bounds = *bounds;
    state->bounded = bounds;
    mw_terrain_change_all(
        &state->terrain); // Paths and caches depend on the bounds as they do on blocks.
}

void mw_state_set_seed(mw_state *state, uint64_t seed)
{
    state->seed = seed;
}

void mw_state_set_plain(mw_state *state, bool plain)
{
    state->plain = plain;
    state->cached_version = state->sight.terrain_version = 0;
}

void mw_state_report_blocks(mw_state *state, bool report)
{
    state->reports_blocks = report;
}

void mw_state_set_hero(mw_state *state, mw_entity hero)
{
    state->hero = hero;
}

mw_status mw_state_set_caption(mw_state *state, const char *text)
{
    return mw_text_set(state->memory, &state->caption, text) ? MW_OK : MW_ERR_MEMORY;
}

mw_status mw_state_add_sample(mw_state *state, mw_sample sample)
{
    for (size_t i = 0; i < state->samples.count; i++) {
        if (state->samples.items[i].name == sample.name) {
            state->samples.items[i] = sample;
            return MW_OK;
        }
    }
    if (state->samples.count == MW_MAX_SERIES)
        return MW_ERR_LIMIT;
    return MW_PUSH(state->memory, state->samples, sample) ? MW_OK : MW_ERR_MEMORY;
}

mw_status mw_state_finish(mw_state *state, const mw_result *results, size_t count)
{
    if (state->finished)
        return MW_OK;
    if (!MW_RESERVE(state->memory, state->results, count))
        return MW_ERR_MEMORY;
    for (size_t i = 0; i < count; i++)
        state->results.items[i] = results[i];
    state->results.count = count;
    state->finished = true;
    return MW_OK;
}
