/// Reading a world, to draw or record it. Nothing here changes the simulation.
///
/// Equal names (of mobs, sprites, clips, blocks, sounds, goals and series) are the same pointer.
/// They live as long as the world, unless its scripts make up more than 65,536: then a step may
/// free those that no definition has and the world no longer uses. Arrays and other text last until
/// the next call that runs scripts.
#ifndef MOBWRIGHT_VIEW_H
#define MOBWRIGHT_VIEW_H

#include "mobwright/block.h"

typedef enum mw_camera {
    MW_CAMERA_ISOMETRIC, ///< From +x +y +z: +x runs down to the right, +z down to the left.
    MW_CAMERA_LANE,      ///< x runs right, y up, and +z down the screen, nearer. A unit is a pixel.
    MW_CAMERA_SIDE,      ///< x runs right and y up; cells at z = 0 show. A unit is a pixel.
    MW_CAMERA_TOP,       ///< From above: x runs right and z down the screen. A unit is a pixel.
} mw_camera;

typedef struct mw_scene_view {
    const char *title;      ///< Never NULL.
    const char *background; ///< A name under assets/backgrounds, or NULL.
    const char *caption;    ///< Lines from `world:caption`, or NULL.
    mw_camera camera;
    mw_entity hero;   ///< Whom the camera follows, or 0.
    double tick_rate; ///< Ticks a second.
    double cell_size; ///< World units in a cell of terrain.
    bool bounded;     ///< Whether the scene has set the bounds below, which mobs stay inside.
    mw_vec3 bounds_min, bounds_max;
} mw_scene_view;

MW_API mw_scene_view mw_world_scene(const mw_world *world);

typedef struct mw_entity_view {
    mw_entity entity;
    uint64_t id;        ///< What `entity:id()` gives: 1 for the first spawned, and so on.
    const char *name;   ///< Of its definition, such as "blaze".
    const char *sprite; ///< A name under assets/sprites. There may be no such sheet.
    const char *label;  ///< Text that a script put over it, or NULL.
    const char *team;   ///< NULL if it has none.
    /// The clip that a script chose, or NULL: the host then picks one from what the entity does.
    const char *clip;
    int64_t clip_tick; ///< When that clip began.
    mw_vec3 position;  ///< The centre of a mob's feet; the centre of a projectile.
    mw_vec3 velocity;
    double width, height;
    double yaw, head_yaw; ///< Degrees: 0 faces +z, -90 faces +x.
    double health, max_health;
    double opacity;     ///< From 0 to 1.
    double rotation;    ///< Degrees, clockwise on the screen about the sprite's centre.
    int64_t death_tick; ///< When it died, if it is not alive.
    mw_entity target;
    bool projectile, alive, on_ground, in_fluid, clip_loops;
    bool walking;    ///< It asked to move in the last tick.
    bool flaming;    ///< It burns, or a script has lit it.
    bool shows_cone; ///< See mw_entity_cone.
} mw_entity_view;

/// Fills `views` with up to `capacity` entities, in an order that depends on the state alone.
/// Returns how many there are, which may be more.
MW_API size_t mw_world_entities(const mw_world *world, mw_entity_view *views, size_t capacity);

/// Describes one entity, or returns MW_ERR_STALE.
MW_API mw_status mw_entity_describe(const mw_world *world, mw_entity entity, mw_entity_view *view);

/// A cone of sight that a script wants the player to see, from `mob:show_cone`.
typedef struct mw_cone_view {
    mw_vec3 eyes;
    mw_vec3 gaze;   ///< At length 1.
    double degrees; ///< The whole angle.
    double range;
    uint32_t colour; ///< 0xRRGGBB.
} mw_cone_view;

/// Describes the cone that a mob shows. Returns false if it shows none, or is not alive.
MW_API bool mw_entity_cone(const mw_world *world, mw_entity mob, mw_cone_view *cone);

/// How far sight goes from a point along a direction of length 1, up to `range`, before a block or
/// the rules' range of sight ends it. It is 0 if the point is outside the world.
MW_API double mw_world_sight(const mw_world *world, mw_vec3 from, mw_vec3 direction, double range);

/// Fills `ids` with up to `capacity` of a mob's running goals, and returns how many run.
MW_API size_t mw_entity_running_goals(const mw_world *world, mw_entity entity, const char **ids,
                                      size_t capacity);

typedef enum mw_relation { MW_NEUTRAL, MW_ALLY, MW_ENEMY } mw_relation;

/// How two teams regard each other. NULL, or a name that no team has, is neutral to all.
MW_API mw_relation mw_world_relation(const mw_world *world, const char *team, const char *other);

/// A box of cells, with both corners inside it.
typedef struct mw_cell_box {
    int min[3], max[3];
} mw_cell_box;

/// The block in a cell, or NULL for air. It lasts until the next call that runs scripts or defines
/// a block.
MW_API const mw_block_view *mw_world_block(const mw_world *world, int x, int y, int z);

/// Finds a box that holds every block. Returns false if none was ever set.
MW_API bool mw_world_terrain_bounds(const mw_world *world, mw_cell_box *bounds);

/// A number that changes whenever terrain or block types do, across restarts too.
MW_API uint64_t mw_world_terrain_version(const mw_world *world);

typedef enum mw_event_type {
    MW_EVENT_SPAWN,      ///< `entity` appeared; `other` shot it, if it is a projectile.
    MW_EVENT_ATTACK,     ///< `entity` swung at `other`, or at nothing.
    MW_EVENT_HURT,       ///< `entity` lost `amount` to `other`; `name` is the kind of damage.
    MW_EVENT_HEAL,       ///< `entity` gained `amount`.
    MW_EVENT_DEATH,      ///< `entity` died; `other` killed it.
    MW_EVENT_REMOVE,     ///< `entity` is gone.
    MW_EVENT_IMPACT,     ///< The projectile `entity`, called `name`, hit `other` or a block.
    MW_EVENT_EXPLOSION,  ///< `amount` is its reach; `other` set it off.
    MW_EVENT_SOUND,      ///< `name` is a name under assets/sounds.
    MW_EVENT_GOAL_START, ///< `name` is the goal's id.
    MW_EVENT_GOAL_STOP,  ///< `name` is the goal's id.
    MW_EVENT_NOISE,      ///< `entity` made a noise called `name`, whose radius is `amount`.
    MW_EVENT_EMIT,       ///< A script called `world:emit`, and chose every field.
    MW_EVENT_BLOCK,      ///< The cell `position` became the block `name`: see terrain.h.
    MW_EVENT_TERRAIN,    ///< More blocks changed than could be reported.
} mw_event_type;

typedef struct mw_event {
    mw_event_type type;
    mw_entity entity, other; ///< Either may be 0, or removed by now.
    const char *name;        ///< Or NULL.
    double amount;
    mw_vec3 position;
} mw_event;

/// What happened from the start of the last step or load, in order. A restore leaves none, and so
/// may a seek.
MW_API const mw_event *mw_world_events(const mw_world *world, size_t *count);

/// A value that a script recorded with `world:record(name, value, axis)`.
typedef struct mw_sample {
    const char *name;
    const char *axis; ///< The label of the axis that it is plotted on; "" if none was given.
    double value;
} mw_sample;

/// The values recorded from the start of the last step or load: the last for each name.
MW_API const mw_sample *mw_world_samples(const mw_world *world, size_t *count);

/// A turn that waits on the timeline.
typedef struct mw_turn_view {
    mw_entity entity;
    int64_t time;
} mw_turn_view;

/// Fills `turns` with the next turns of the living, soonest first, up to `capacity` and at most
/// 64. Returns how many it wrote.
MW_API size_t mw_world_turns(const mw_world *world, mw_turn_view *turns, size_t capacity);

/// The timeline's clock.
MW_API int64_t mw_world_timeline_now(const mw_world *world);

/// A circle on the ground that warns of an attack. It lasts while the goal that drew it runs.
typedef struct mw_marker_view {
    mw_entity owner;
    mw_vec3 position;
    double radius;
    int64_t start_tick, end_tick; ///< The attack lands at the end.
} mw_marker_view;

/// Fills `markers` with up to `capacity` markers. Returns how many there are.
MW_API size_t mw_world_markers(const mw_world *world, mw_marker_view *markers, size_t capacity);

#endif
