/// Changes that wait for the next act, so that the world stands still while scripts think.
#ifndef MW_WORLD_EFFECTS_H
#define MW_WORLD_EFFECTS_H

#include "base/array.h"
#include "world/kind.h"

/// The most hits, or other effects, that may wait at once; and the most events in a tick.
enum { MW_MAX_QUEUED = 1 << 21 };

#define MW_QUEUE_LIMIT "2097152 effects waiting at once"

typedef struct mw_hit {
    mw_entity victim, attacker, projectile;
    double amount;
    int type; ///< In the state's roster.
    double knockback;
    mw_vec2 away;       ///< From the source to the victim, at any length.
    mw_vec2 shove;      ///< A second knockback, as heading times strength.
    double lift;        ///< Added to the vertical speed.
    int64_t burn_ticks; ///< How long it sets the victim alight.
} mw_hit;

typedef enum mw_effect_type {
    MW_EFFECT_JOIN,
    MW_EFFECT_REMOVE,
    MW_EFFECT_HEAL,        ///< By `amount`.
    MW_EFFECT_SET_HEALTH,  ///< To `amount`.
    MW_EFFECT_TELEPORT,    ///< To `point`.
    MW_EFFECT_FILL,        ///< `cells` with the type `block`.
    MW_EFFECT_EXPLODE,     ///< At `point` with power `amount`, set off by `other`.
    MW_EFFECT_STRIKE_MOB,  ///< The projectile `entity` hit `other` at `point`.
    MW_EFFECT_STRIKE_CELL, ///< It hit the cell `cells.min`, coming from the cell `cells.max`.
    MW_EFFECT_EXPIRE,
    MW_EFFECT_SIGNAL,      ///< `name` from `other`, with `value`.
    MW_EFFECT_ADD_GOAL,    ///< `listing`, which the effect owns.
    MW_EFFECT_REMOVE_GOAL, ///< Whose id is `name`.
    MW_EFFECT_INTERRUPT,   ///< The goal whose id is `name`, or all if that is NULL.
    MW_EFFECT_RESIZE,      ///< To the width and height in `point`.
    MW_EFFECT_ATTACH, ///< To `other`, or to none, at the offset `point` with the flags `amount`.
    MW_EFFECT_NOISE,  ///< `name` from `other` at `point`, as loud as `amount`.
    MW_EFFECT_TYPES,
} mw_effect_type;

typedef struct mw_effect {
    mw_effect_type type;
    union {
        int block;
        mw_ref value;
    };
    mw_entity entity, other;
    double amount;
    union {
        const char *name;
        void *listing;
    };
    union {
        mw_vec3 point;
        mw_cell_box cells;
    };
} mw_effect;

typedef struct mw_effect_queue {
    MW_ARRAY(mw_effect) effects;
    MW_ARRAY(mw_hit) hits;
} mw_effect_queue;

#endif
