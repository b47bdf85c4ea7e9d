/// Spawning mobs, driving the host's own, and reading where everything is.
///
/// A call that fails changes nothing. MW_ERR_STALE means that the entity has been removed, and
/// MW_ERR_ARG that a number is not finite or out of range, or that a projectile was given for a
/// mob.
#ifndef MOBWRIGHT_ENTITY_H
#define MOBWRIGHT_ENTITY_H

#include "mobwright/base.h"

typedef struct mw_pose {
    mw_vec3 position; ///< The centre of the feet.
    mw_vec3 velocity; ///< World units a tick.
    double yaw;       ///< Degrees: 0 faces +z, -90 faces +x.
    bool on_ground;   ///< Given only for a driven mob: the terrain decides it for others.
} mw_pose;

/// Spawns the mob that a module returns, such as "mobs.zombie". The handle works at once; the mob
/// joins the world, with its event and its `on_spawn`, in the next step. `out` may be NULL.
/// Returns MW_ERR_SCRIPT, with the cause logged, if that module does not load or is no mob.
MW_API mw_status mw_world_spawn(mw_world *world, const char *module, const mw_pose *pose,
                                mw_entity *out);

/// Hands a mob over to the host, or back. A driven mob runs no goals, `on_tick` or `on_idle`, and
/// never moves by itself. It is still seen, chased, hit, burnt and killed like any other.
///
/// Set its pose before each step and get it afterwards: the velocity then has knockback, blasts and
/// jostling applied, and the position is the same unless a script teleported it. Its damage
/// arrives as MW_EVENT_HURT.
MW_API mw_status mw_entity_set_driven(mw_world *world, mw_entity mob, bool driven);

/// Moves a mob at once, with no collision and no fall.
MW_API mw_status mw_entity_set_pose(mw_world *world, mw_entity mob, const mw_pose *pose);

MW_API mw_status mw_entity_get_pose(const mw_world *world, mw_entity entity, mw_pose *pose);

// The next four wait for the next step, whose events then show what came of them.

/// Deals a hit, with the rules' armour, immunity and knockback away from `attacker`, which may be
/// 0.
MW_API mw_status mw_entity_hurt(mw_world *world, mw_entity mob, double amount, mw_entity attacker);

typedef struct mw_blow {
    double amount;
    mw_entity attacker; ///< Or 0.
    /// Such as "fire". NULL means "melee", or "projectile" or "generic" as the attacker is one or
    /// is 0.
    const char *type;
    double knockback; ///< Its strength, away from the attacker; or MW_USUAL_KNOCKBACK.
} mw_blow;

/// The rules' strength.
enum { MW_USUAL_KNOCKBACK = -1 };

/// As mw_entity_hurt, with a type of damage and a knockback of its own.
MW_API mw_status mw_entity_hit(mw_world *world, mw_entity mob, const mw_blow *blow);

/// Sets a living mob's health, up to its maximum. Zero kills it.
MW_API mw_status mw_entity_set_health(mw_world *world, mw_entity mob, double health);

/// Removes a mob or a projectile, with no death and no corpse.
MW_API mw_status mw_entity_remove(mw_world *world, mw_entity entity);

/// Gives an entity a number of the host's own that means the same in every run, such as a player's
/// account; or with 0, none. Any other entity that had that key loses it. The key is saved with the
/// entity, and those that are saved alone know it by that: see mw_entity_restore.
MW_API mw_status mw_entity_set_key(mw_world *world, mw_entity entity, uint64_t key);

/// 0 if it has none, or has been removed.
MW_API uint64_t mw_entity_key(const mw_world *world, mw_entity entity);

/// The entity that has a key, or 0.
MW_API mw_entity mw_world_find_key(const mw_world *world, uint64_t key);

/// Gives an entity a value of the host's own, such as the index of its model. Scripts and the hash
/// never see it. It is saved, rewound and recorded with the entity, so a pointer is a poor choice.
MW_API mw_status mw_entity_set_user_data(mw_world *world, mw_entity entity, uint64_t value);

/// 0 if it has none. That of a removed entity lasts as long as its MW_EVENT_REMOVE does.
MW_API uint64_t mw_entity_user_data(const mw_world *world, mw_entity entity);

enum {
    MW_TRANSFORM_ALIVE = 1,
    MW_TRANSFORM_PROJECTILE = 2,
    MW_TRANSFORM_ON_GROUND = 4,
    MW_TRANSFORM_WALKING = 8,
    MW_TRANSFORM_FLAMING = 16,
    MW_TRANSFORM_DRIVEN = 32,
    MW_TRANSFORM_FROZEN = 64, ///< It sat out the last step in an unloaded chunk.
};

/// What it takes to place a model, in 32 bytes. mw_entity_describe has the rest.
typedef struct mw_transform {
    mw_entity entity;
    float x, y, z;
    float facing_x, facing_z; ///< A unit vector.
    uint16_t kind;            ///< Below 1024, and the same until the next load or restore.
    uint16_t flags;           ///< MW_TRANSFORM_ bits.
} mw_transform;

/// Fills `transforms` with up to `capacity` entities, and returns how many there are, which may be
/// more. Positions count from `origin`, so that a camera far out loses no precision; NULL is zero.
MW_API size_t mw_world_transforms(const mw_world *world, const mw_vec3 *origin,
                                  mw_transform *transforms, size_t capacity);

/// What it takes to animate a model.
typedef struct mw_animation {
    mw_entity entity;
    uint64_t user_data;
    int64_t clip_tick; ///< When the clip began.
    const char *clip;  ///< As in mw_entity_view: NULL unless a script chose one.
    float velocity_x, velocity_y, velocity_z;
    float gaze_x, gaze_y, gaze_z; ///< The way that its head points, or that it flies, at length 1.
    bool clip_loops;
} mw_animation;

/// As mw_world_transforms, and in the same order.
MW_API size_t mw_world_animations(const mw_world *world, mw_animation *animations, size_t capacity);

/// The name of a transform's kind, such as "zombie", or NULL. It lives as long as the world.
MW_API const char *mw_world_kind_name(const mw_world *world, int kind);

#endif
