/// Telling which entity is which, when a handle comes from another run: by the key that the host
/// has given it, or else by a mark of where and when it was born.
#ifndef MW_WORLD_KEYS_H
#define MW_WORLD_KEYS_H

#include "world/state.h"

/// What an entity that is saved alone knows of another, beside its handle.
typedef struct mw_identity {
    uint64_t key;
    uint32_t birthmark;
} mw_identity;

/// For an entity that is born now.
uint32_t mw_birthmark(const mw_state *state, mw_vec3 position);

/// Gives a body a key, which any other then loses; or with 0, takes its own away.
mw_status mw_body_set_key(mw_state *state, mw_body *body, uint64_t key);

/// The body with a key, or NULL.
mw_body *mw_state_find_key(const mw_state *state, uint64_t key);

/// All zeros for one that has been removed.
mw_identity mw_identity_of(const mw_state *state, mw_entity entity);

/// The present handle of the entity that was so known. If it is not here, a handle that never will
/// name any.
mw_entity mw_identity_resolve(const mw_state *state, mw_entity entity, mw_identity identity);

#endif
