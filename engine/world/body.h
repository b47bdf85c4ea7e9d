/// The data of one entity, grouped by when it is read, a cache line at a time. Layers that keep
/// more about an entity, such as its goals or its path, have arrays of their own, indexed by its
/// slot.
#ifndef MW_WORLD_BODY_H
#define MW_WORLD_BODY_H

#include "base/array.h"
#include "base/random.h"
#include "world/kind.h"

enum {
    MW_ALIVE = 1 << 0,
    MW_JOINED = 1 << 1,  ///< An act has passed since it spawned: it thinks, moves and can be found.
    MW_RESTING = 1 << 2, ///< A cache: it stood still in its last move, and would again.
    MW_ON_GROUND = 1 << 3,
    MW_AT_WALL = 1 << 4, ///< Its last move was cut short sideways.
    MW_IN_FLUID = 1 << 5,
    MW_WALKING = 1 << 6, ///< It asked to move in the last tick.
    MW_JUMPING = 1 << 7, ///< It asks to jump in this one.
    MW_LEAPING = 1 << 8, ///< It jumped to reach a point, and holds its heading until it lands.
    MW_SPRINTING = 1 << 9,
    MW_SLIDING = 1 << 10, ///< `slide` applies to this tick.
    MW_BURNING = 1 << 11,
    MW_LIT = 1 << 12, ///< It shows flames that do no harm.
    MW_INVULNERABLE = 1 << 13,
    MW_SILENT = 1 << 14,
    MW_HAS_THOUGHT = 1 << 15,
    MW_HEAD_TURNED = 1 << 16, ///< The head does not simply follow the body.
    MW_TIMED = 1 << 17,       ///< It may have modifiers or memories that expire.
    MW_CLIP_LOOPS = 1 << 18,
    MW_HIDDEN = 1 << 19,           ///< Between blinks.
    MW_LEFT_SHOOTER = 1 << 20,     ///< A projectile's.
    MW_CLIMBING = MW_LEFT_SHOOTER, ///< A mob's: its `ladder` may be other than zeros.
    MW_DISMISSED = 1 << 21,        ///< Its removal has been asked for: it leaves no corpse.
    MW_ACTING = 1 << 22,           ///< It runs an action of its own.
    MW_HAS_MARKED = 1 << 23,       ///< It has drawn a marker at some time.
    MW_TRAVELLING = 1 << 24,       ///< Its journey is under way.
    MW_TIER_STEP = 1 << 25,
    MW_TIER = 7 * MW_TIER_STEP, ///< Which of the spatial index's tiers holds it, in such steps.
    MW_DRIVEN = 1 << 28,        ///< The host moves it.
    MW_FROZEN = 1 << 29,        ///< It began this tick in a chunk that is not loaded.
    MW_WARY = 1 << 30,          ///< What it does in this tick must not take it into harm.
};

/// The last flag, which an enum cannot hold: another entity carries it.
#define MW_ATTACHED (UINT32_C(1) << 31)

typedef enum mw_move_mode {
    MW_MOVE_NONE,
    MW_MOVE_TOWARD, ///< `move_point` is where to go.
    MW_MOVE_STRAFE, ///< Its z is the input forward, and its x the input to the left.
    MW_MOVE_WALK,   ///< It is a player's input, in world axes.
    MW_MOVE_STEER,  ///< See nav/steering.h. It alone lasts until it is replaced.
} mw_move_mode;

/// A box within which every point can be seen from every other. A zeroed one is empty.
typedef struct mw_clearing {
    float min_x, max_x, min_z, max_z; ///< In world units.
    int16_t floor, ceiling;           ///< In cells.
} mw_clearing;

/// What a body has learnt of the terrain about it. It never changes a result.
typedef struct mw_body_cache {
    union {
        struct {
            mw_clearing view; ///< Around a mob's last line of sight.
            float leeway;     ///< See physics/leeway.h.
        };
        struct {
            float min[3], max[3];
        } air; ///< Ahead of a projectile. See physics/airspace.h.
    };
} mw_body_cache;

enum { MW_LADDER_HOLDS = 1, MW_LADDER_GRABS = 2, MW_LADDER_DROPS = 4 };

/// Whether a mob holds a ladder, and its orders for the next move. See physics/ladder.h.
typedef struct mw_ladder_use {
    uint32_t flags;
    float rate;
} mw_ladder_use;

enum { MW_ATTACH_TURNS = 1, MW_ATTACH_AT_USUAL_HEIGHT = 2, MW_ATTACH_FLAGS = 3 };

/// Where an entity is carried. All zeros if it is not.
typedef struct mw_attachment {
    mw_entity carrier;
    mw_vec3 offset; ///< To the carrier's left, up from its feet, and ahead of it.
    uint64_t flags;
} mw_attachment;

/// When a key of a mob's memory is cleared. The key is a name or an entity.
typedef struct mw_expiry {
    const char *name;
    mw_entity entity;
    int64_t tick;
} mw_expiry;

/// What the host is asked to draw about a mob's gaze. All zeros for nothing.
typedef struct mw_shown_cone {
    float degrees, range;
    uint32_t colour;
} mw_shown_cone;

/// What many entities never need. Until one does, it has none, and reads as if it had the defaults.
typedef struct mw_extras {
    struct mw_custom_attributes *custom;
    mw_ref memory;
    uint32_t benched_hooks;       ///< By mw_hook, as bits.
    MW_ARRAY(mw_expiry) expiries; ///< The soonest last. See world/expiry.h.

    int64_t death_tick;
    int64_t vulnerable_tick;            ///< Until then it is immune, as a script has asked.
    int64_t jump_tick, jump_asked_tick; ///< When a held jump may repeat, and when it last asked.
    int64_t hover_tick;                 ///< When it draws its next `hover_height`.
    float hover_height;
    int32_t burn_ticks;
    mw_vec3 slide; ///< A move that a timed action adds to this tick's.
    mw_ladder_use ladder;

    double lift;  ///< How far solid mobs have raised it in this tick, while mobs move.
    mw_size size; ///< Zeros for its kind's.

    mw_attachment attachment;
    mw_entity first_attached, next_attached, previous_attached; ///< See world/attachment.h.

    uint64_t key;       ///< The host's, or 0.
    uint64_t user_data; ///< The host's, or 0.

    const char *sprite; ///< NULL for its kind's.
    const char *clip;
    int64_t clip_tick;
    char *label;
    float opacity, rotation;
    mw_shown_cone cone;
} mw_extras;

extern const mw_extras mw_default_extras;

typedef struct mw_body {
    // What others read.
    _Alignas(64) mw_entity handle; ///< Zero while the slot is free.
    const mw_kind *kind;
    mw_vec3 position;
    uint32_t flags;
    uint8_t team, phase;
    uint8_t move_mode;  ///< An mw_move_mode. A request lasts one tick.
    uint8_t look_ticks; ///< How long the request to look has left.
    mw_entity target;   ///< May be dead or gone: read it with mw_body_target.

    // Thinking and moving.
    mw_vec3 velocity;
    mw_random random;
    mw_vec2 facing;
    const double *attributes; ///< The kind's, or those in `custom`.

    union {
        struct { // A mob's controls.
            mw_vec3 move_point;
            double move_modifier;
            mw_vec3 look_point;
            const char *mover; ///< The id of the goal that gave the order to move.

            mw_vec2 head;  ///< This and the pitch are directions of any length.
            mw_vec2 pitch; ///< x is up, and z is forward.
            mw_arc look_yaw, look_pitch;
            double fall_distance;
            double last_damage; ///< The largest hit of the present immunity window.
        };
        struct { // A projectile's flight.
            mw_vec3 aim;
            int64_t age;  ///< Ticks since it was launched or redirected.
            mw_vec2 turn; ///< As in mw_flight, but zeros for its kind's.
            mw_entity shooter;
            mw_entity struck; ///< The mob that it hit last, until it is clear of that.

            mw_entity *pierced; ///< Those it has passed through.
            int pierced_count, pierced_capacity;
        };
    };

    mw_body_cache cache;
    double health;
    int64_t immune_tick; ///< When the immunity window ends.
    mw_entity attacker;
    int64_t attacked_tick;
    mw_extras *extras;  ///< Or NULL: read it with mw_extras_of.
    uint32_t birthmark; ///< See world/keys.h.
} mw_body;

MW_INLINE const mw_extras *mw_extras_of(const mw_body *body)
{
    return body->extras ? body->extras : &mw_default_extras;
}

/// A body's extras, to write to. They are made if it has none; NULL if memory ran out.
mw_extras *mw_body_extend(mw_memory *memory, mw_body *body);

/// Frees a body's extras. What they own must have been freed.
void mw_body_drop_extras(mw_memory *memory, mw_body *body);

/// Whether it has no extras, or they hold only the defaults.
bool mw_body_has_default_extras(const mw_body *body);

/// Empties its cache. Call it before a body steps again after being moved in any other way.
MW_INLINE void mw_body_forget(mw_body *body)
{
    body->cache = (mw_body_cache){0};
    body->flags &= ~(uint32_t)MW_RESTING;
}

MW_INLINE mw_box mw_body_box(const mw_body *body)
{
    return mw_box_standing(body->position, body->kind->half_width, body->kind->height);
}

/// A projectile's position is its centre already.
static inline mw_vec3 mw_body_center(const mw_body *body)
{
    double up = body->kind->projectile ? 0 : body->kind->height / 2;
    return mw_add(body->position, (mw_vec3){0, up, 0});
}

/// As mw_body_box, for a body that may be a projectile.
static inline mw_box mw_entity_box(const mw_body *body)
{
    return body->kind->projectile
               ? mw_box_grow((mw_box){body->position, body->position}, body->kind->half_width)
               : mw_body_box(body);
}

MW_INLINE mw_vec3 mw_body_eyes(const mw_body *body)
{
    return mw_add(body->position, (mw_vec3){0, body->kind->eye_height, 0});
}

static inline const char *mw_body_sprite(const mw_body *body)
{
    const char *own = mw_extras_of(body)->sprite;
    return own ? own : body->kind->sprite;
}

/// The way that it is seen to face: a projectile points where it flies.
static inline mw_vec2 mw_body_heading(const mw_body *body)
{
    return body->kind->projectile ? mw_heading(body->velocity.x, body->velocity.z, body->facing)
                                  : body->facing;
}

MW_INLINE void mw_body_set_flag(mw_body *body, uint32_t flag, bool on)
{
    body->flags = (body->flags & ~flag) | (flag & -(uint32_t)on);
}

/// Starts a clip, or with NULL leaves the choice to the host. A loop that is playing plays on. The
/// body must have extras.
void mw_body_show_clip(mw_body *body, const char *clip, bool loops, int64_t tick);

#endif
