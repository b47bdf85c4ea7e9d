/// What all entities of one definition share.
#ifndef MW_WORLD_KIND_H
#define MW_WORLD_KIND_H

#include "base/names.h"
#include "base/vector.h"
#include "world/rules.h"

enum { MW_MAX_KINDS = 1024, MW_MAX_ATTRIBUTES = 32, MW_MAX_PIERCE = 255 };

/// Names a value that the script layer holds. Zero means none.
typedef int mw_ref;

/// The attributes that the engine itself reads. Scripts may add more.
typedef enum mw_attribute {
    MW_MAX_HEALTH,
    MW_SPEED,
    MW_ATTACK,
    MW_FOLLOW_RANGE,
    MW_ARMOR,
    MW_KNOCKBACK_RESISTANCE,
    MW_STEP_HEIGHT,
    MW_JUMP_STRENGTH,
    MW_ENGINE_ATTRIBUTES,
} mw_attribute;

/// The kinds of damage that the engine itself deals. Scripts may add more.
typedef enum mw_damage_type {
    MW_DAMAGE_GENERIC,
    MW_DAMAGE_MELEE,
    MW_DAMAGE_PROJECTILE,
    MW_DAMAGE_EXPLOSION,
    MW_DAMAGE_FALL,
    MW_DAMAGE_BURNING,
    MW_DAMAGE_VOID,
    MW_ENGINE_DAMAGE_TYPES,
} mw_damage_type;

typedef enum mw_hook {
    MW_ON_SPAWN,
    MW_ON_TICK,
    MW_ON_IDLE,
    MW_ON_TURN,
    MW_ON_SIGNAL,
    MW_BEFORE_HURT,
    MW_ON_HURT,
    MW_ON_HIT,
    MW_ON_DEATH,
    MW_ON_HIT_BLOCK,
    MW_ON_EXPIRE,
    MW_ON_ACTION_END,
    MW_ON_NOISE,
    MW_HOOKS,
} mw_hook;

/// The mobs that a projectile hits. It passes through the rest.
typedef struct mw_victims {
    uint64_t teams;        ///< As bits.
    const uint16_t *kinds; ///< Their numbers; none means any.
    int kind_count;
    int relation; ///< An mw_relation to the projectile's team, or -1 for any.
    bool vulnerable_only;
} mw_victims;

typedef struct mw_flight {
    double speed, spread, acceleration, gravity, drag, fluid_drag;
    double radius;
    mw_vec2 turn;   ///< The cosine and sine of what it turns by in a tick. Zeros if it does not.
    mw_vec2 homing; ///< The same for the most that it turns toward its target.
    double seek;    ///< How far it looks for a target when it has none.
    mw_victims hits;
    bool battable;
    int pierce; ///< How many mobs it passes through before one stops it.
    mw_duration lifetime;
} mw_flight;

/// What a kind's definition says of one block.
typedef struct mw_block_trait {
    const char *name;
    float value;
    int damage_type; ///< If the value is damage.
} mw_block_trait;

typedef struct mw_block_traits {
    const mw_block_trait *items; ///< In order of name.
    int count;
} mw_block_traits;

typedef struct mw_size {
    double width, height;
} mw_size;

/// A mob that has been resized has a copy of its own, so that reading a size never needs a test.
typedef struct mw_kind {
    double half_width, height, eye_height;
    const struct mw_kind *shared; ///< The original of a copy; or else itself.
    double attributes[MW_MAX_ATTRIBUTES];
    mw_ref hooks[MW_HOOKS];
    int number; ///< Its place among the state's kinds, the same across reloads.
    const char *name, *sprite;
    uint8_t team;
    unsigned locked_axes;
    bool projectile, pushable, pushes, solid, hovers, flies, swims, climbs;
    bool opens_doors, shuts_doors;
    uint64_t immunities;     ///< Damage types, as bits.
    mw_block_traits hurt_by; ///< Damage a tick.
    mw_block_traits costs;   ///< Its own. Read them with mw_block_cost.
    float air_cost;
    bool minds_floors; ///< Some solid block may have a cost.
    mw_flight flight;
} mw_kind;

/// Whether the cosine and sine of a turn have been given.
MW_INLINE bool mw_is_turn(mw_vec2 turn)
{
    return mw_bits_of(turn.x) | mw_bits_of(turn.z);
}

static inline mw_vec2 mw_turn_of_degrees(double degrees)
{
    double radians = degrees * MW_RADIANS_PER_DEGREE;
    return (mw_vec2){mw_cos(radians), mw_sin(radians)};
}

MW_INLINE mw_size mw_kind_size(const mw_kind *kind)
{
    return (mw_size){2 * kind->half_width, kind->height};
}

#endif
