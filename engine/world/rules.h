/// The constants of a game, as its rules table gives them. docs/rules.md describes each.
#ifndef MW_WORLD_RULES_H
#define MW_WORLD_RULES_H

#include "base/vector.h"
#include "mobwright/view.h"

/// Numbers from scripts and hosts stay below this, so that no product or sum of them overflows.
#define MW_LARGEST_NUMBER 1e12
/// No position lies farther than this from the origin, on any axis.
#define MW_MAX_COORDINATE 8000000.0
/// Nothing moves more cells than this in a tick, on any axis.
#define MW_MAX_SPEED_CELLS 256.0
/// No body is wider or taller than this many cells.
#define MW_MAX_BODY_CELLS 64.0
/// Nor is any narrower or shorter than this many world units.
#define MW_MIN_BODY_SIZE 0.001

/// No path steps, jumps, climbs, drops or leaps more cells than this in one move.
enum { MW_MAX_STRIDE_CELLS = 32 };
enum { MW_MAX_BLOCK_TYPES = 32768, MW_AIR = 0 };
enum { MW_AXIS_X = 1, MW_AXIS_Y = 2, MW_AXIS_Z = 4 };

/// A length of time as a script wrote it, which a change of tick rate must not distort.
typedef struct mw_duration {
    double amount;
    bool in_seconds;
} mw_duration;

/// How a fluid moves what is in it.
typedef struct mw_flow {
    double gain, drag, vertical_drag, sink;
} mw_flow;

typedef struct mw_block_type {
    mw_block_view view;
    double slipperiness;
    mw_flow flow, shallow_flow;
    double damage;           ///< Dealt each tick to what touches it.
    const char *damage_name; ///< Of the type of its damage.
    int damage_type;         ///< That type in the state's roster, if it deals any.
    mw_duration ignites, lifetime;
    float cost; ///< For a path through it or over it. Infinite if it is closed.
    float leak; ///< The share of a wall's muffling that it lacks.
    bool extinguishes;
    bool in_rules; ///< The scene's rules define it, and not the host or a map.

    // These follow from the rest, as the view's `height` does.
    bool obstructs;  ///< It is solid or opaque.
    bool fills_cell; ///< Its shape is the whole cell, and no more.
    bool tall;       ///< It reaches into the cell above.
    bool plain;      ///< A whole solid cell with nothing else to know about it.
} mw_block_type;

typedef struct mw_rules {
    double tick_rate, cell_size;
    int think_interval;
    struct {
        bool direct, auto_jump, refuse_steps_out;
        double rest_speed, input_scale, ground_gain, air_gain, sprint_air_gain, sprint_modifier;
        double slipperiness, slip_depth, drag, gravity, vertical_drag;
        double max_turn, strafe_modifier, climb_speed, void_depth;
    } movement;
    struct {
        int delay;
        double sprint_boost, swim_depth, swim_gain, bank_speed, bank_clearance;
    } jump;
    struct {
        int ticks;
        double max_yaw, max_pitch, return_speed, sight_range, eye_height;
    } look;
    struct {
        double wall;
    } hearing;
    struct {
        int interval;
        double descent, height, spread, rise_speed, rise_rate;
    } hover;
    struct {
        int passes;
        double strength, min_offset;
    } push;
    struct {
        int immunity, corpse_ticks, burn_interval;
        double burn_damage, safe_fall, fall_damage, max_reach, max_blind_reach;
        bool snap_boxes;
    } damage;
    struct {
        double max_points, points_for_immunity, pierce, min_share;
    } armor;
    struct {
        double strength, retain, max_lift, min_offset, per_level, attacker_retain;
    } knockback;
    struct {
        double reach, damage, base_damage, samples_per_cell;
    } explosion;
    struct {
        int shooter_grace;
        double margin, spread, muzzle_drop;
    } projectile;
    struct {
        int nodes_per_tick, search_nodes;
        int crowd, crowd_nodes; ///< Unused: the scripts in old recordings may give them.
        int max_drop, max_climb, max_gap;
        int stuck_ticks, retry_ticks, max_retry_ticks;
    } navigation;

    unsigned locked_axes;
    uint64_t armor_bypass; ///< Damage types, as bits.
    mw_arc max_turn, look_yaw, look_pitch, look_return;
    bool has_costly_floors; ///< Some solid block has a cost.

    // The table that world/blocks.h keeps.
    mw_block_type *blocks;
    uint16_t *block_slots;           ///< A hash table by name, twice as long as the capacity.
    int block_count, block_capacity; ///< Air included.
} mw_rules;

/// Rounds up, but not for the error in a product such as 0.1 * 30.
MW_INLINE int64_t mw_ticks(const mw_rules *rules, mw_duration duration)
{
    if (!duration.in_seconds)
        return (int64_t)duration.amount;
    return (int64_t)ceil(duration.amount * rules->tick_rate - 1e-9);
}

#endif
