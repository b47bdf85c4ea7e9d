/// Changes that scripts and hosts ask of the state. Bindings and the public API check arguments and
/// then call these, or their like in the layers above: they write no member themselves.
#ifndef MW_WORLD_COMMANDS_H
#define MW_WORLD_COMMANDS_H

#include "world/state.h"

enum { MW_MAX_SERIES = 256 };

/// Whether a change that others could see may be made to a body now. If not, it is queued.
MW_INLINE bool mw_may_change_at_once(const mw_state *state, const mw_body *body)
{
    return state->immediate || !(body->flags & MW_JOINED);
}

MW_INLINE void mw_body_set_target(mw_body *body, mw_entity target)
{
    body->target = target;
}

MW_INLINE void mw_body_set_phase(mw_body *mob, int phase)
{
    mob->phase = (uint8_t)phase;
}

MW_INLINE void mw_body_set_velocity(mw_body *body, mw_vec3 velocity)
{
    body->velocity = mw_limit(velocity, MW_LARGEST_NUMBER);
}

void mw_body_set_team(mw_state *state, mw_body *body, int team);

void mw_body_set_invulnerable(mw_state *state, mw_body *body, bool on);

/// `text` is copied, and may be NULL.
mw_status mw_body_set_label(mw_state *state, mw_body *body, const char *text);

mw_status mw_body_set_opacity(mw_state *state, mw_body *body, double opacity);

/// `name` is interned, or NULL for its kind's.
mw_status mw_body_set_sprite(mw_state *state, mw_body *body, const char *name);

mw_status mw_body_show_cone(mw_state *state, mw_body *mob, mw_shown_cone cone);

mw_status mw_body_set_user_data(mw_state *state, mw_body *body, uint64_t value);

/// Tells the host of a sound, unless the body is silent.
void mw_body_make_sound(mw_state *state, const mw_body *body, const char *name);

/// Sets blocks at once if that is allowed, and otherwise at the next act. On MW_ERR_LIMIT, `*limit`
/// names the one that was reached.
mw_status mw_state_order_fill(mw_state *state, mw_cell_box cells, int type, const char **limit);

/// From now on the host brings terrain by chunk. None may have been brought yet.
mw_status mw_state_use_chunks(mw_state *state, const mw_chunk_layout *layout);

/// With NULL, there are none.
void mw_state_set_bounds(mw_state *state, const mw_box *bounds);

/// It takes effect at the next load.
void mw_state_set_seed(mw_state *state, uint64_t seed);

/// Turns every shortcut off, or on again.
void mw_state_set_plain(mw_state *state, bool plain);

void mw_state_report_blocks(mw_state *state, bool report);

void mw_state_set_hero(mw_state *state, mw_entity hero);

/// `text` is copied, and may be NULL.
mw_status mw_state_set_caption(mw_state *state, const char *text);

/// Gives a series its value for this tick.
mw_status mw_state_add_sample(mw_state *state, mw_sample sample);

/// Ends the scene with some results. A window plays on past the end, so only the first call counts.
mw_status mw_state_finish(mw_state *state, const mw_result *results, size_t count);

#endif
