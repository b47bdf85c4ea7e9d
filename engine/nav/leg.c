#include "nav/leg.h"

#include "physics/ladder.h"
#include "physics/solid.h"

// Tolerances, in cells.
#define NEAR_END 0.2     // Along a leg, this near to its end is done,
#define NEAR_LINE 0.75   // if the mob is this near to its line.
#define AT_END 0.01      // Both, for the last leg.
#define CAREFUL_END 0.02 // How near the end of a careful walk is done.
#define NEAR_LEVEL 0.3   // A jump or a drop has landed where it should.
#define OFF_LINE 1.5     // The mob is lost.
#define OFF_LEVEL 0.7    // So is one that stands this far above or below the leg.
#define CARRY 0.3        // How far a mob may overshoot a bend, rather than brake for it.
#define NEAR_JUMP 0.02   // It has reached the point to jump from.
#define BANK_HEIGHT 0.3  // A swimmer aims this far above the bank,
#define NO_ROOM 0.01     // A body with less leeway than this fills its footprint.
#define NEAR_RUNG 0.02   // and one on a ladder this far above where it stops.

/// The share of the room in its footprint by which a mob turns early at a bend.
#define ROUNDING 0.75
/// The most of its effort that a mob spends on keeping to the line.
#define SIDE_EFFORT 0.7
/// The share of its distance from the line that it makes up in a tick, when nothing is at stake.
#define DRIFT_BACK 0.25
/// The same, as it lines up with no ground to brake on.
#define EASE_IN 0.5
/// Sideways speed at a jump carries it on for about this many ticks.
#define DRIFT_TICKS 2
/// A diver that stops swimming up goes on for about this many ticks.
#define COAST_TICKS 2
/// One that is about to lose its grip covers this share of what is left in a tick.
#define WADE 0.2
/// It sets off once it faces within 60 degrees of its way.
#define FACING_COSINE 0.5

// Whether a jump would do as well from the footprint on either side, as on a broad step.
static bool is_broad(const mw_gait *gait, const mw_leg *leg)
{
    mw_vec3 left = {leg->direction.z, 0, -leg->direction.x};
    for (int corner = 0; corner < 4; corner++) {
        mw_vec3 point =
            mw_add(corner & 1 ? leg->to : leg->from, mw_scale(left, corner & 2 ? 1 : -1));
        mw_stance stance;
        if (!mw_ground_stance(gait, mw_spot_near(gait, point), &stance) || isinf(stance.toll) ||
            stance.ceiling < leg->from.y + gait->build.jump + gait->build.height)
            return false;
    }
    return true;
}

static void study_ends(const mw_gait *gait, mw_leg *leg)
{
    mw_stance start, end;
    if (!mw_ground_stance(gait, mw_spot_near(gait, leg->from), &start) ||
        !mw_ground_stance(gait, mw_spot_near(gait, leg->to), &end))
        return;
    leg->lands = leg->direction.y != 0 && end.support == MW_ON_SOLID;
    // Posts and edges may hold it by less of its feet than caution trusts.
    leg->bold |= (start.rough || end.rough) && mw_is_shaped_between(gait, &start, &end);
}

mw_leg mw_leg_make(const mw_gait *gait, mw_vec3 from, mw_vec3 to, mw_way way)
{
    mw_vec3 span = mw_subtract(to, from);
    bool upright = !mw_way_is_airborne(way) && span.x == 0 && span.z == 0;
    if (way != MW_WAY_SOAR && !upright)
        span.y = 0;
    mw_leg leg = {from, to, mw_normalize(span), sqrt(mw_length_squared(span)), .way = way};
    const mw_footing *footing = span.x != 0 ? &gait->build.x : &gait->build.z;
    leg.lip = leg.length - 1 + mw_max(footing->slack - MW_LEVEL, 0);
    leg.leeway = span.x != 0 ? gait->build.z.slack : gait->build.x.slack;
    if (way == MW_WAY_JUMP && leg.length > 0 && is_broad(gait, &leg))
        leg.leeway += 1;
    leg.takeoff = leg.length > 1.5 ? mw_footing_takeoff(footing) : leg.lip;
    leg.bold = way >= MW_WAY_LEAP;
    if (gait->state->terrain.odd_count &&
        (way == MW_WAY_WALK || way == MW_WAY_LADDER || (mw_way_is_airborne(way) && !leg.bold)))
        study_ends(gait, &leg);
    return leg;
}

static bool is_level_walk(const mw_waypoint *to)
{
    return to->way <= MW_WAY_WALK && to->point.y == to[-1].point.y;
}

// Whether a closed block lies near the moves to a waypoint and on from it, where the mob's own
// caution cannot keep it off: in the air, in a fluid, or among stairs and the like.
static bool is_risky(const mw_gait *gait, const mw_waypoint *to, bool goes_on)
{
    mw_box feet = {to->point, to->point};
    bool leaves_ground = false;
    for (const mw_waypoint *move = to; move <= to + goes_on; move++) {
        if (move->way == MW_WAY_STRAIGHT || move->way == MW_WAY_SOAR)
            continue;
        mw_vec3 other = move[move == to ? -1 : 0].point;
        feet = (mw_box){mw_lowest(feet.min, other), mw_highest(feet.max, other)};
        leaves_ground |= mw_way_is_airborne(move->way);
    }
    mw_extent about = mw_shaft_between(feet.min, feet.max, gait->build.half_width + NEAR_LINE,
                                       feet.min.y - OFF_LEVEL, feet.max.y + gait->build.height);
    mw_probe met = mw_shaft_probe(gait, &about);
    return isinf(met.toll) && (leaves_ground || met.shaped || met.wet);
}

// Whether a walk leads down to a drop that would hurt a mob which ran straight off the step above.
static bool is_step_to_brink(const mw_gait *gait, const mw_waypoint *to)
{
    return to->way == MW_WAY_WALK && to[1].way == MW_WAY_DROP && to[-1].point.y > to->point.y &&
           to[-1].point.y - to[1].point.y > gait->build.drop;
}

mw_leg mw_leg_of_path(const mw_gait *gait, const mw_waypoint *to, bool goes_on)
{
    mw_leg leg = mw_leg_make(gait, to[-1].point, to->point, to->way);
    leg.careful =
        gait->state->terrain.odd_count && !gait->kind->flies && is_risky(gait, to, goes_on);
    if (goes_on && is_step_to_brink(gait, to))
        leg.careful = leg.lands = true;
    if (!leg.careful && goes_on && is_level_walk(to) && is_level_walk(to + 1)) {
        double slack = mw_min(gait->build.x.slack, gait->build.z.slack);
        leg.length -= mw_min(ROUNDING * slack, leg.length / 2);
    }
    return leg;
}

MW_INLINE bool is_afloat(const mw_body *mob)
{
    return mob->flags & MW_IN_FLUID ? mob->kind->swims : mob->kind->flies;
}

static bool has_footing(const mw_body *mob)
{
    return mob->flags & MW_ON_GROUND || mw_ladder_is_held(mob);
}

// The height to keep on a level leg, for a mob that can choose it.
static double cruising_height(const mw_leg *leg)
{
    if (leg->way == MW_WAY_GLIDE)
        return mw_max(leg->from.y, leg->to.y);
    return leg->to.y + (leg->way == MW_WAY_JUMP ? BANK_HEIGHT : 0);
}

mw_bearing mw_leg_bearing(const mw_state *state, const mw_body *mob, const mw_leg *leg)
{
    mw_vec3 at = mw_scale(mob->position, state->terrain.cells_per_unit);
    mw_vec3 offset = mw_subtract(at, leg->from);
    double along = mw_dot(offset, leg->direction);
    mw_vec3 error = mw_subtract(mw_scale(leg->direction, along), offset);
    if (MW_LIKELY(leg->direction.y == 0))
        error.y = MW_UNLIKELY(is_afloat(mob)) ? cruising_height(leg) - at.y : 0;
    return (mw_bearing){at, along, error};
}

// To let go of a ladder too soon is to fall, or to stay above the way on.
static bool is_at_rung(const mw_leg *leg, const mw_bearing *bearing)
{
    return leg->length - bearing->along <= (leg->direction.y > 0 ? MW_SKIN : 2 * NEAR_RUNG);
}

mw_leg_progress mw_leg_check(const mw_state *state, const mw_body *mob, const mw_leg *leg,
                             const mw_bearing *bearing)
{
    double left = leg->length - bearing->along, y = bearing->at.y;
    double off_squared = mw_length_squared(bearing->error);
    bool wet = mob->flags & MW_IN_FLUID, standing = mob->flags & MW_ON_GROUND && !wet;
    if (MW_UNLIKELY(off_squared > OFF_LINE * OFF_LINE && !(wet && leg->way == MW_WAY_DROP)) ||
        left < -OFF_LINE || bearing->along < -OFF_LINE ||
        (standing &&
         (y < mw_min(leg->from.y, leg->to.y) - OFF_LEVEL ||
          (y > mw_max(leg->from.y, leg->to.y) + OFF_LEVEL && !mw_solid_under(state, mob)))))
        return MW_LEG_LOST;
    if (leg->last)
        return fabs(left) <= AT_END && off_squared <= AT_END * AT_END ? MW_LEG_DONE
                                                                      : MW_LEG_UNDER_WAY;
    double pace = mw_dot(mob->velocity, leg->direction) * state->terrain.cells_per_unit;
    double near = MW_UNLIKELY(leg->careful) && standing && leg->way <= MW_WAY_WALK
                      ? CAREFUL_END
                      : mw_clamp(pace, NEAR_END, 2 * NEAR_END);
    if (left > near || off_squared > NEAR_LINE * NEAR_LINE)
        return MW_LEG_UNDER_WAY;
    if (MW_UNLIKELY(leg->way == MW_WAY_LADDER) && leg->direction.y != 0)
        return is_at_rung(leg, bearing) && (standing || !leg->lands) ? MW_LEG_DONE
                                                                     : MW_LEG_UNDER_WAY;
    if (MW_UNLIKELY(leg->lands) && leg->way == MW_WAY_WALK && !wet)
        return standing && (y <= leg->to.y + CAREFUL_END || mw_solid_under(state, mob))
                   ? MW_LEG_DONE
                   : MW_LEG_UNDER_WAY;
    bool landed = !mw_way_is_airborne(leg->way) ||
                  (standing && fabs(y - leg->to.y) <= NEAR_LEVEL) ||
                  (wet && leg->way == MW_WAY_DROP && y <= leg->to.y + NEAR_LEVEL);
    return landed ? MW_LEG_DONE : MW_LEG_UNDER_WAY;
}

bool mw_leg_face(const mw_state *state, mw_body *mob, const mw_leg *leg)
{
    mw_vec2 way = {leg->direction.x, leg->direction.z};
    if (MW_UNLIKELY(leg->direction.y != 0 || leg->length < AT_END))
        way = mw_heading(way.x, way.z, mob->facing);
    mob->facing = mw_turn(mob->facing, way, state->rules.max_turn);
    return mob->facing.x * way.x + mob->facing.z * way.z >= FACING_COSINE ||
           state->rules.movement.max_turn == 0 || mw_leg_is_committed(mob, leg);
}

// The longest move toward a point from which the mob can still stop there.
MW_INLINE double approach(double distance, double braking, double drag)
{
    double length = fabs(distance);
    double move = mw_max(0.8 * sqrt(2 * braking * length), length * (1 - drag));
    return copysign(mw_min(move, length), distance);
}

static double level_length(mw_vec3 v)
{
    return sqrt(v.x * v.x + v.z * v.z);
}

// In the air a mob can hardly steer, so it must be on the line, and not drifting off, to jump.
static bool is_lined_up(const mw_leg *leg, const mw_bearing *bearing, mw_vec3 velocity)
{
    mw_vec3 ahead = mw_scale(leg->direction, mw_dot(velocity, leg->direction));
    mw_vec3 drift = mw_scale(mw_subtract(velocity, ahead), DRIFT_TICKS);
    // A leap has no effort to spare for stopping a drift.
    return level_length(bearing->error) <= leg->leeway + MW_SKIN &&
           level_length(mw_subtract(bearing->error, drift)) <= leg->leeway + NEAR_JUMP &&
           (leg->way == MW_WAY_JUMP || level_length(drift) <= leg->leeway / 2 + NEAR_JUMP);
}

// Asks for a jump if it is time, and returns how far along the mob should aim to be.
static double plan_jump(mw_body *mob, const mw_leg *leg, const mw_bearing *bearing,
                        mw_vec3 velocity)
{
    double along = bearing->along;
    bool standing = mob->flags & MW_ON_GROUND, below = bearing->at.y < leg->to.y - MW_LEVEL;
    if (leg->way == MW_WAY_JUMP) {
        double lead = NEAR_JUMP + 2 * mw_dot(velocity, leg->direction);
        bool is_there = along >= leg->lip - lead || mob->flags & MW_AT_WALL;
        if (below && is_there && is_lined_up(leg, bearing, velocity))
            mob->flags |= MW_JUMPING;
        return leg->length;
    }
    bool on_near_side =
        standing && fabs(bearing->at.y - leg->from.y) < NEAR_LEVEL && (below || along < 1);
    if (on_near_side) {
        double latest = mw_min(leg->lip + MW_LEVEL, 1);
        if (along < leg->takeoff - NEAR_JUMP || along > latest ||
            !is_lined_up(leg, bearing, velocity))
            return leg->takeoff;
        mob->flags |= MW_JUMPING;
    }
    bool hangs_back = leg->way == MW_WAY_VAULT && below &&
                      (on_near_side || (velocity.y > 0 && bearing->at.y + velocity.y < leg->to.y));
    return hangs_back ? leg->lip : leg->length;
}

// The same as `approach`, for a mob that is leaving the ground. It must stop in the air, where it
// has little grip; but the ground slows it once more.
static double approach_by_air(const mw_rules *rules, double distance, double braking, mw_grip grip)
{
    if (grip.drag == 0)
        return approach(distance, braking, 0);
    double share = rules->movement.air_gain / mw_max(grip.gain * grip.drag * grip.drag, MW_LEVEL);
    return approach(distance, braking * mw_min(share, 1), mw_max(grip.drag, rules->movement.drag));
}

// Whether a leg may end where the mob can hardly stop, and must: under water, or off the side of a
// ladder with a hazard near.
MW_INLINE bool loses_grip(const mw_leg *leg)
{
    return leg->way == MW_WAY_DIVE ||
           (leg->way == MW_WAY_LADDER && leg->careful && leg->direction.y == 0);
}

// Whether a jump or a drop has put the mob on the ground at its far side.
static bool has_come_down(const mw_body *mob, const mw_leg *leg, const mw_bearing *bearing)
{
    return mob->flags & MW_ON_GROUND && fabs(bearing->at.y - leg->to.y) <= MW_LEVEL &&
           bearing->along > leg->lip + NEAR_JUMP;
}

// How far the mob should move along the leg in this tick. `braking` is in cells.
MW_INLINE double plan_advance(const mw_state *state, mw_body *mob, const mw_leg *leg,
                              const mw_bearing *bearing, mw_vec3 velocity, mw_grip grip,
                              double braking)
{
    double aim = leg->length;
    if (MW_LIKELY(!mw_way_is_airborne(leg->way))) {
        if (MW_UNLIKELY(loses_grip(leg)) && !(mob->flags & MW_IN_FLUID))
            return WADE * (aim - bearing->along);
        aim += leg->last || leg->careful || leg->way == MW_WAY_LADDER ? 0 : CARRY;
    } else if (leg->careful && has_come_down(mob, leg, bearing)) {
        braking = 0; // It may arrive at any step from here, and would then only coast.
    } else if (leg->way == MW_WAY_DROP && has_footing(mob)) {
        return approach_by_air(&state->rules, aim - bearing->along, braking, grip);
    } else if (leg->way != MW_WAY_DROP && leg->way != MW_WAY_CLIMB) {
        aim = plan_jump(mob, leg, bearing, velocity);
        if (mob->flags & MW_JUMPING && leg->way == MW_WAY_JUMP && has_footing(mob))
            return approach_by_air(&state->rules, aim - bearing->along, braking, grip);
        if (mob->flags & MW_JUMPING && aim == leg->length)
            return aim - bearing->along;
    }
    return approach(aim - bearing->along, braking, grip.drag);
}

static void climb_toward(mw_state *state, mw_body *mob, double rise)
{
    double speed = mw_ladder_speed(&state->rules, mob) * state->terrain.cells_per_unit;
    mw_ladder_climb(state, mob, rise / mw_max(speed, MW_LEVEL));
}

static void use_ladder(mw_state *state, mw_body *mob, const mw_leg *leg, const mw_bearing *bearing,
                       double level)
{
    bool descends = leg->direction.y < 0;
    if (leg->lands && is_at_rung(leg, bearing)) {
        if (mw_ladder_is_held(mob))
            mw_ladder_let_go(mob);
    } else if (descends && mob->flags & MW_ON_GROUND) {
        mw_ladder_drop(state, mob);
    } else {
        double beyond = descends || leg->lands ? NEAR_RUNG : leg->direction.y > 0;
        climb_toward(state, mob, level + beyond - bearing->at.y);
    }
}

// Whether the body lies within the leg's last footprint, but for its height.
static bool is_over_end(const mw_leg *leg, const mw_bearing *bearing)
{
    double slack = leg->lip + MW_LEVEL + 1 - leg->length;
    double off = sqrt(mw_length_squared(bearing->error));
    return leg->length - bearing->along <= mw_min(slack, NEAR_END) + MW_SKIN &&
           off <= mw_max(slack, leg->leeway) + MW_SKIN;
}

bool mw_leg_goes_under(const mw_state *state, const mw_body *mob, const mw_leg *leg)
{
    if (leg->way != MW_WAY_DROP)
        return leg->way == MW_WAY_DIVE;
    mw_bearing bearing = mw_leg_bearing(state, mob, leg);
    return bearing.at.y > leg->to.y + NEAR_LEVEL && is_over_end(leg, &bearing);
}

// Whether a mob should fall through any one-way floor that it meets in this tick.
static bool passes_floors(const mw_body *mob, const mw_leg *leg, const mw_bearing *bearing,
                          double fall)
{
    double above = bearing->at.y - leg->to.y;
    if (is_afloat(mob))
        return above > MW_LEVEL && leg->direction.y < 0;
    if (!mw_way_is_airborne(leg->way))
        return false;
    if (has_footing(mob))
        return leg->way == MW_WAY_DROP && above > MW_LEVEL && is_over_end(leg, bearing);
    return fall > 0 && above - fall > MW_LEVEL;
}

// Gives the orders for ladders, fluids and one-way floors.
MW_APART static void plan_height(mw_state *state, mw_body *mob, const mw_leg *leg,
                                 const mw_bearing *bearing)
{
    double y = bearing->at.y, rise = mob->velocity.y * state->terrain.cells_per_unit;
    double level = leg->direction.y != 0 ? leg->to.y : mw_max(leg->from.y, leg->to.y);
    if (leg->way == MW_WAY_DIVE) {
        if (mob->flags & MW_IN_FLUID && y + COAST_TICKS * mw_max(rise, 0) < level - MW_LEVEL)
            mob->flags |= MW_JUMPING;
    } else if (leg->way == MW_WAY_LADDER) {
        use_ladder(state, mob, leg, bearing, level);
    } else if (passes_floors(mob, leg, bearing, -rise)) {
        mw_ladder_drop(state, mob);
    } else if (mw_ladder_is_held(mob) && leg->way == MW_WAY_DROP) {
        climb_toward(state, mob, level - y); // Until it is clear of the ladder.
    } else if (mw_ladder_is_held(mob) && !(mob->flags & MW_AT_WALL)) {
        mw_ladder_let_go(mob);
    }
}

// Whether a mob should stay as far from the line as it is. One that is taking off could not stop
// again in the air, and one in mid-leap needs all its effort to get across.
static bool keeps_offset(const mw_body *mob, const mw_leg *leg, double off)
{
    if (mob->flags & MW_ON_GROUND)
        return mob->flags & MW_JUMPING;
    return leg->way == MW_WAY_LEAP && off <= leg->leeway && mw_leg_is_committed(mob, leg);
}

// Whether a mob must first go to where its leg begins. A body that fills its footprint would
// otherwise step onto any stair beside the line, and one near a fire would graze it.
static bool must_line_up(const mw_body *mob, const mw_leg *leg, double along, double off)
{
    // One that bobs in a fluid cannot hold a slanting line exactly.
    if (mob->flags & MW_IN_FLUID && (mob->kind->swims || !leg->careful || leg->way != MW_WAY_WALK))
        return false;
    return off > leg->leeway + MW_SKIN / 2 && along < CARRY && !mob->kind->flies &&
           !mw_leg_is_committed(mob, leg);
}

// A climber that presses on would go up a wall that it has only brushed, or on above an opening.
static bool would_climb_astray(const mw_body *mob, const mw_leg *leg, const mw_bearing *bearing)
{
    bool is_high = leg->way <= MW_WAY_WALK && !(mob->flags & MW_ON_GROUND) &&
                   bearing->at.y > mw_max(leg->from.y, leg->to.y) + MW_LEVEL;
    return (is_high || mob->flags & MW_AT_WALL) && leg->way < MW_WAY_JUMP &&
           !(mob->flags & MW_IN_FLUID);
}

mw_drive mw_leg_drive(mw_state *state, mw_body *mob, const mw_leg *leg, const mw_bearing *bearing,
                      double speed)
{
    const mw_rules *rules = &state->rules;
    double scale = state->terrain.cells_per_unit;
    if (state->terrain.odd_count && (leg->way > MW_WAY_WALK || mob->flags & MW_CLIMBING))
        plan_height(state, mob, leg, bearing);
    mw_grip grip = mw_motion_grip(state, mob, speed);
    double gain = grip.gain * scale, most = rules->movement.direct ? 1 : mw_mob_input(rules, speed);
    if (MW_UNLIKELY(gain * most <= 0))
        return (mw_drive){{0, 0, 0}, speed};
    mw_vec3 velocity = mw_scale(mw_motion_kept(rules, mob), scale);
    double advance = plan_advance(state, mob, leg, bearing, velocity, grip, gain * most);
    if (rules->movement.direct)
        velocity = (mw_vec3){0, 0, 0};
    else if (MW_LIKELY(!is_afloat(mob)))
        velocity.y = 0;

    // The input is what changes the velocity into the move that is wanted. Keeping to the line has
    // the first claim on it, or a body pressed against a door post would never slip past.
    bool at_wall = mob->flags & MW_AT_WALL;
    double off = sqrt(mw_length_squared(bearing->error));
    bool lines_up = MW_UNLIKELY(leg->leeway < NO_ROOM || leg->careful) &&
                    state->terrain.odd_count && must_line_up(mob, leg, bearing->along, off);
    double gap = lines_up ? sqrt(off * off + bearing->along * bearing->along) : off;
    double share = gap > 0 ? approach(gap, gain * most * SIDE_EFFORT, grip.drag) / gap : 0;
    if (lines_up && !(mob->flags & MW_ON_GROUND))
        share = mw_min(share, EASE_IN);
    if (lines_up)
        advance = -bearing->along * share; // Straight to where the leg begins.
    if (leg->way == MW_WAY_STRAIGHT || leg->way == MW_WAY_WALK)
        share = at_wall || lines_up || leg->last ? share : mw_min(share, DRIFT_BACK);
    else if (keeps_offset(mob, leg, off))
        share = 0;
    double pace = mw_dot(velocity, leg->direction);
    mw_vec3 drift = mw_subtract(velocity, mw_scale(leg->direction, pace));
    mw_vec3 side = mw_scale(mw_subtract(mw_scale(bearing->error, share), drift), 1 / gain);
    double side_squared = mw_length_squared(side), most_side = most * SIDE_EFFORT;
    if (side_squared > most_side * most_side) {
        side = mw_scale(side, most_side / sqrt(side_squared));
        side_squared = most_side * most_side;
    }
    double most_ahead = sqrt(most * most - side_squared);
    double ahead = mw_clamp((advance - pace) / gain, -most_ahead, most_ahead);
    if (MW_UNLIKELY(mob->kind->climbs) && would_climb_astray(mob, leg, bearing))
        ahead = 0;
    return (mw_drive){mw_add(side, mw_scale(leg->direction, ahead)), speed};
}
