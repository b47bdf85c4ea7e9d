/// Noises, and how walls muffle them.
#ifndef MW_AI_HEARING_H
#define MW_AI_HEARING_H

#include "world/state.h"

#define MW_MAX_NOISE_CELLS 1024.0

typedef struct mw_noise {
    mw_vec3 point;
    double radius;    ///< How far it carries through open air.
    const char *name; ///< Interned, or NULL.
    mw_entity source; ///< Does not hear it. May be 0.
} mw_noise;

/// Tells the host of a noise, and queues it for each mob that has `on_noise` and that it reaches.
/// Its work counts among the steps of queries.
mw_status mw_noise_make(mw_state *state, const mw_noise *noise);

#endif
