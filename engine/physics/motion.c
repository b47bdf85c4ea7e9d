#include "physics/motion.h"

#include "physics/carry.h"
#include "physics/caution.h"
#include "physics/contact.h"
#include "physics/ladder.h"
#include "physics/shove.h"
#include "physics/solid.h"
#include "world/commands.h"

// How the ground, the air or a fluid treats a mob in this tick.
typedef struct handling {
    double gain, drag;
    double gravity, vertical_drag, sink; ///< vy becomes (vy - gravity) * vertical_drag - sink.
} handling;

static void queue_harm(mw_state *state, const mw_body *mob, double amount, int type)
{
    mw_state_queue_hit(state, (mw_hit){.victim = mob->handle, .amount = amount, .type = type});
}

void mw_motion_ignite(mw_state *state, mw_body *mob, int64_t ticks)
{
    if (ticks <= mw_extras_of(mob)->burn_ticks ||
        mob->kind->immunities & MW_BIT(MW_DAMAGE_BURNING) || !mw_state_extend(state, mob))
        return;
    mob->extras->burn_ticks = (int32_t)(ticks < INT32_MAX ? ticks : INT32_MAX);
    mob->flags |= MW_BURNING;
}

void mw_motion_extinguish(mw_body *mob)
{
    if (mob->extras)
        mob->extras->burn_ticks = 0;
    mob->flags &= ~(uint32_t)MW_BURNING;
}

static void feel_contact(mw_state *state, mw_body *mob, const mw_contact *contact)
{
    if (contact->damage > 0)
        queue_harm(state, mob, contact->damage, contact->damage_type);
    // Topping the fire up every tick would hold its countdown still, so it waits for a beat.
    int64_t left = mw_extras_of(mob)->burn_ticks;
    if (contact->ignite_ticks > left + state->rules.damage.burn_interval || left == 0)
        mw_motion_ignite(state, mob, contact->ignite_ticks);
    if (contact->extinguishes)
        mw_motion_extinguish(mob);
    if (contact->fluid)
        mob->fall_distance = 0;
}

static double slipperiness_under(const mw_state *state, const mw_body *mob)
{
    mw_vec3 under = mob->position;
    under.y -= state->rules.movement.slip_depth + MW_SKIN;
    return mw_block_at(state, under)->slipperiness;
}

MW_INLINE handling handling_of(const mw_state *state, const mw_body *mob, const mw_contact *contact,
                               double speed)
{
    const mw_rules *rules = &state->rules;
    if (MW_UNLIKELY(mw_ladder_is_held(mob))) {
        // It goes sideways as on the ground. The ladder sets its vertical speed afresh each tick.
        double slip = rules->movement.slipperiness;
        return (handling){mw_ground_gain(rules, speed, slip), rules->movement.drag * slip,
                          rules->movement.gravity, rules->movement.vertical_drag, 0};
    }
    if (MW_UNLIKELY(contact->fluid ? mob->kind->swims : mob->kind->flies)) {
        // In its element it moves in any direction as others do on the ground, and has no weight.
        double drag = rules->movement.drag * rules->movement.slipperiness;
        return (handling){speed, drag, 0, drag, 0};
    }
    if (MW_UNLIKELY(contact->fluid)) {
        bool deep = contact->depth > rules->jump.swim_depth;
        const mw_flow *flow = deep ? &contact->fluid->flow : &contact->fluid->shallow_flow;
        return (handling){flow->gain, flow->drag, 0, flow->vertical_drag, flow->sink};
    }
    handling air = {rules->movement.air_gain, rules->movement.drag, rules->movement.gravity,
                    rules->movement.vertical_drag, 0};
    if (mob->flags & MW_ON_GROUND) {
        double slip = state->terrain.odd_count ? slipperiness_under(state, mob)
                                               : rules->movement.slipperiness;
        air.gain = mw_ground_gain(rules, speed, slip);
        air.drag *= slip;
    } else if (mob->flags & MW_SPRINTING) {
        air.gain = rules->movement.sprint_air_gain;
    }
    return air;
}

MW_INLINE mw_grip grip_of(const mw_rules *rules, handling medium, double speed)
{
    return rules->movement.direct ? (mw_grip){speed, 0} : (mw_grip){medium.gain, medium.drag};
}

mw_grip mw_motion_grip(const mw_state *state, const mw_body *mob, double speed)
{
    mw_contact contact = {0};
    if (MW_UNLIKELY(mob->flags & MW_IN_FLUID))
        contact = mw_contact_find(state, mob->kind, mw_body_box(mob));
    return grip_of(&state->rules, handling_of(state, mob, &contact, speed), speed);
}

mw_vec3 mw_motion_pace(const mw_state *state, const mw_body *body)
{
    if (body->flags & MW_ATTACHED)
        body = mw_root_carrier(state, body);
    if (body->kind->projectile)
        return body->velocity;
    mw_contact contact = mw_contact_find(state, body->kind, mw_body_box(body));
    handling medium = handling_of(state, body, &contact, 0);
    mw_vec3 pace = medium.drag > 0 ? mw_scale(body->velocity, 1 / medium.drag) : body->velocity;
    if (state->rules.movement.direct && body->flags & MW_WALKING)
        pace = mw_add(pace, mw_scale((mw_vec3){body->facing.x, 0, body->facing.z},
                                     body->attributes[MW_SPEED]));
    pace.y = medium.gravity == 0 && medium.sink == 0 ? pace.y : 0;
    return pace;
}

static void hover(const mw_state *state, mw_body *mob, mw_extras *extras)
{
    const mw_rules *rules = &state->rules;
    if (!(mob->flags & MW_ON_GROUND) && mob->velocity.y < 0)
        mob->velocity.y *= rules->hover.descent;
    if (state->tick >= extras->hover_tick) {
        extras->hover_tick = state->tick + rules->hover.interval;
        extras->hover_height =
            (float)mw_random_triangle(&mob->random, rules->hover.height, rules->hover.spread);
    }
    const mw_body *target = mw_body_target(&state->entities, mob);
    if (target && mw_body_eyes(target).y > mw_body_eyes(mob).y + extras->hover_height)
        mob->velocity.y += rules->hover.rise_rate * (rules->hover.rise_speed - mob->velocity.y);
}

static void jump(const mw_state *state, mw_body *mob, mw_extras *extras, const mw_contact *contact)
{
    const mw_rules *rules = &state->rules;
    bool on_ground = mob->flags & MW_ON_GROUND || mw_ladder_is_held(mob);
    bool was_held = extras->jump_asked_tick == state->tick - 1;
    extras->jump_asked_tick = state->tick;
    if (!was_held)
        extras->jump_tick = 0;
    if (contact->fluid && (contact->depth > rules->jump.swim_depth || !on_ground)) {
        mob->velocity.y += rules->jump.swim_gain;
    } else if (on_ground && state->tick >= extras->jump_tick) {
        extras->jump_tick = state->tick + rules->jump.delay;
        mob->velocity.y = mob->attributes[MW_JUMP_STRENGTH] + extras->lift;
        extras->ladder = (mw_ladder_use){0};
        if (mob->flags & MW_SPRINTING) {
            mob->velocity.x += rules->jump.sprint_boost * mob->facing.x;
            mob->velocity.z += rules->jump.sprint_boost * mob->facing.z;
        }
    }
}

// Shortens one component of a move so that it ends in a range, and says whether it had to.
static bool confine(double at, double *move, double low, double high, bool refuse)
{
    double end = at + *move, allowed = mw_clamp(end, low, high);
    if (allowed == end)
        return false;
    *move = refuse && at >= low && at <= high ? 0 : allowed - at;
    return true;
}

static unsigned keep_in_bounds(const mw_state *state, const mw_body *mob, mw_vec3 *delta)
{
    const mw_box *bounds = &state->bounds;
    bool refuse = state->rules.movement.refuse_steps_out;
    mw_vec3 at = mob->position;
    return (confine(at.x, &delta->x, bounds->min.x, bounds->max.x, false) ? MW_AXIS_X : 0) |
           (confine(at.y, &delta->y, bounds->min.y, bounds->max.y, false) ? MW_AXIS_Y : 0) |
           (confine(at.z, &delta->z, bounds->min.z, bounds->max.z, refuse) ? MW_AXIS_Z : 0);
}

// Goes through a copy, so that the usual caller's move need not leave its registers.
MW_INLINE unsigned keep_in_region(const mw_state *state, const mw_body *mob, mw_vec3 *delta)
{
    mw_vec3 allowed = *delta;
    unsigned cut = mw_region_confine(&state->region, &state->rules, mob, &allowed);
    *delta = allowed;
    return cut;
}

MW_INLINE bool changes_cell(const mw_terrain *terrain, mw_vec3 from, mw_vec3 to)
{
    double scale = terrain->cells_per_unit;
    return (mw_floor(from.x * scale) ^ mw_floor(to.x * scale)) |
           (mw_floor(from.z * scale) ^ mw_floor(to.z * scale));
}

// Finishes a move that terrain and solid mobs have allowed as far as `mover`, with those mobs that
// it pushes. Returns the axes that are cut short in all.
MW_APART static unsigned meet_mobs(mw_state *state, mw_body *mob, mw_mover *mover, mw_vec3 delta,
                                   unsigned cut)
{
    if (!mw_body_is_solid(mob)) {
        mob->position = mover->position;
        if (mob->flags & MW_WALKING)
            mw_shove_lean(state, mob, delta, cut);
        return cut;
    }
    cut |= mw_shove_to(state, mob, mover->position);
    mover->on_ground |= mob->position.y > mover->position.y && cut & MW_AXIS_Y && delta.y < 0;
    mover->position = mob->position;
    return cut;
}

// Moves by `delta` as far as terrain allows. Returns the axes that were cut short.
static unsigned sweep(mw_state *state, mw_body *mob, mw_vec3 delta, bool drops)
{
    const mw_terrain *terrain = &state->terrain;
    bool was_on_ground = mob->flags & MW_ON_GROUND;
    mw_vec3 from = mob->position;
    mw_mover mover = mw_mover_of(state, mob);
    mover.drops = drops;
    unsigned cut = mw_collide(terrain, &mover, delta);
    if (MW_UNLIKELY(mover.among))
        cut = meet_mobs(state, mob, &mover, delta, cut);
    mob->position = mw_limit(mover.position, MW_MAX_COORDINATE);
    mw_body_set_flag(mob, MW_ON_GROUND, mover.on_ground | !!(state->rules.locked_axes & MW_AXIS_Y));
    // One that had no leeway has none until it is somewhere else.
    bool is_worth_measuring = mover.on_ground && (mob->cache.leeway > 0 || !was_on_ground ||
                                                  changes_cell(terrain, from, mob->position));
    mob->cache.leeway =
        is_worth_measuring && mw_caches_bodies(state) ? mw_leeway_measure(terrain, mob) : 0;
    return cut;
}

// The same, within the bounds and the loaded region.
MW_INLINE unsigned displace(mw_state *state, mw_body *mob, mw_vec3 delta, bool drops)
{
    bool falling = delta.y < 0;
    unsigned cut = MW_UNLIKELY(state->bounded) ? keep_in_bounds(state, mob, &delta) : 0;
    bool on_floor_of_bounds = falling && cut & MW_AXIS_Y;
    if (MW_UNLIKELY(state->chunked))
        cut |= keep_in_region(state, mob, &delta);
    if (delta.y < -MW_SKIN * state->rules.cell_size && mw_leeway_spend(mob, delta)) {
        mob->position.x += delta.x;
        mob->position.z += delta.z;
        cut |= MW_AXIS_Y;
    } else {
        cut |=
            sweep(state, mob, mw_limit(delta, MW_MAX_SPEED_CELLS * state->rules.cell_size), drops);
    }
    if (on_floor_of_bounds)
        mob->flags |= MW_ON_GROUND;
    mw_body_set_flag(mob, MW_AT_WALL, cut & (MW_AXIS_X | MW_AXIS_Z));
    return cut;
}

static void fall(mw_state *state, mw_body *mob, double drop)
{
    const mw_rules *rules = &state->rules;
    mob->fall_distance += mw_max(drop, 0);
    if (mob->flags & MW_ON_GROUND) {
        double excess = ceil(mob->fall_distance - rules->damage.safe_fall - MW_SKIN);
        mob->fall_distance = 0;
        // A fluid that this very move passed into breaks the fall too.
        if (excess > 0 && rules->damage.fall_damage > 0 && !mob->kind->flies &&
            !mw_contact_find(state, mob->kind, mw_body_box(mob)).fluid)
            queue_harm(state, mob, excess * rules->damage.fall_damage, MW_DAMAGE_FALL);
    } else if (mob->position.y < -rules->movement.void_depth) {
        queue_harm(state, mob, mob->attributes[MW_MAX_HEALTH], MW_DAMAGE_VOID);
    }
}

static void climb(mw_state *state, mw_body *mob, const mw_contact *contact)
{
    const mw_rules *rules = &state->rules;
    if (contact->climbable && rules->movement.auto_jump && mob->flags & MW_WALKING) {
        mw_ladder_climb(state, mob, 1);
    } else if (contact->fluid) {
        mw_box raised = mw_body_box(mob);
        raised.min.y += rules->jump.bank_clearance;
        raised.max.y += rules->jump.bank_clearance;
        if (mw_box_is_free(&state->terrain, raised) &&
            !mw_contact_find(state, mob->kind, raised).fluid)
            mob->velocity.y = rules->jump.bank_speed;
    } else if (mob->kind->climbs && mob->flags & MW_WALKING) {
        mob->velocity.y = rules->movement.climb_speed;
        mob->fall_distance = 0;
    }
}

MW_INLINE double resting_speed(const mw_rules *rules)
{
    return (0 - rules->movement.gravity) * rules->movement.vertical_drag;
}

#define STANCE (MW_ON_GROUND | MW_WALKING | MW_JUMPING | MW_SLIDING | MW_CLIMBING)

MW_INLINE bool is_still(const mw_rules *rules, const mw_body *mob)
{
    const mw_vec3 *v = &mob->velocity;
    return (mob->flags & STANCE) == MW_ON_GROUND && v->x == 0 && v->z == 0 &&
           v->y == resting_speed(rules);
}

// Whether a step that began still has left a mob just as the next such step would.
MW_INLINE bool has_come_to_rest(const mw_state *state, const mw_body *mob, mw_vec3 before)
{
    return (mob->flags & (MW_ON_GROUND | MW_AT_WALL)) == MW_ON_GROUND &&
           mob->position.x == before.x && mob->position.y == before.y &&
           mob->position.z == before.z && mob->velocity.x == 0 && mob->velocity.z == 0 &&
           mob->velocity.y == resting_speed(&state->rules) && !mob->kind->flies &&
           mw_caches_bodies(state);
}

MW_APART static void take_step(mw_state *state, mw_body *mob, const mw_drive *given, bool still)
{
    const mw_rules *rules = &state->rules;
    const mw_kind *kind = mob->kind;
    mw_vec3 *v = &mob->velocity;
    mw_drive drive = *given;
    uint32_t stance = mob->flags & STANCE;
    mw_contact contact = {0};
    if (state->terrain.odd_count && mob->cache.leeway == 0) {
        contact = mw_contact_find(state, kind, mw_body_box(mob));
        if (contact.any)
            feel_contact(state, mob, &contact);
    }
    mw_body_set_flag(mob, MW_IN_FLUID, contact.fluid);
    if (MW_UNLIKELY(mob->flags & MW_JUMPING) && mw_state_extend(state, mob))
        jump(state, mob, mob->extras, &contact);
    bool drops = MW_UNLIKELY(mob->flags & MW_CLIMBING) && mw_ladder_step(state, mob);
    if (!kind->flies && !(kind->swims && contact.fluid))
        drive.input.y = 0;

    handling medium = handling_of(state, mob, &contact, drive.speed);
    if (mob->flags & MW_WARY)
        drive.input =
            mw_caution_limit(state, mob, grip_of(rules, medium, drive.speed), drive.input);
    mw_vec3 extra = {0, 0, 0};
    if (MW_UNLIKELY(rules->movement.direct))
        extra = mw_scale(drive.input, drive.speed);
    else
        *v = mw_add(*v, mw_scale(drive.input, medium.gain));
    if (MW_UNLIKELY(mob->flags & MW_SLIDING))
        extra = mw_add(extra, mw_extras_of(mob)->slide);
    if (MW_UNLIKELY(kind->locked_axes)) {
        mw_lock_axes(v, kind->locked_axes);
        mw_lock_axes(&extra, kind->locked_axes);
    }

    mw_vec3 before = mob->position;
    unsigned cut = displace(state, mob, mw_add(*v, extra), drops);
    mw_lock_axes(v, cut);
    *v = mw_limit((mw_vec3){v->x * medium.drag,
                            (v->y - medium.gravity) * medium.vertical_drag - medium.sink,
                            v->z * medium.drag},
                  MW_MAX_SPEED_CELLS * rules->cell_size);
    bool level = mob->position.y == before.y;
    if (!level || MW_UNLIKELY(!(mob->flags & stance & MW_ON_GROUND)))
        fall(state, mob, before.y - mob->position.y);
    if (MW_UNLIKELY(mob->flags & MW_AT_WALL))
        climb(state, mob, &contact);

    mw_body_set_flag(mob, MW_RESTING,
                     still && !contact.any && has_come_to_rest(state, mob, before));
    mob->flags &= ~(uint32_t)(MW_JUMPING | MW_SLIDING);
}

void mw_motion_step(mw_state *state, mw_body *mob, const mw_drive *drive)
{
    MW_ASSERT(state->cached_version == state->terrain.version);
    mob->velocity = mw_motion_kept(&state->rules, mob);
    if (MW_UNLIKELY(mob->kind->hovers) && mob->flags & MW_ALIVE && mw_state_extend(state, mob))
        hover(state, mob, mob->extras);
    // One that stood still on the same terrain last time would only do so again.
    bool still = is_still(&state->rules, mob);
    if (!still || !(mob->flags & MW_RESTING))
        take_step(state, mob, drive, still);
}

void mw_motion_feel(mw_state *state, mw_body *mob)
{
    mw_contact contact = mw_contact_find(state, mob->kind, mw_body_box(mob));
    if (contact.any)
        feel_contact(state, mob, &contact);
    mw_body_set_flag(mob, MW_IN_FLUID, contact.fluid);
}

// Makes a mob that has been put somewhere stand or fall as it would there.
static void settle(mw_state *state, mw_body *mob)
{
    mw_mover mover = mw_mover_of(state, mob);
    bool on_ground = mw_is_supported(&state->terrain, &mover) ||
                     (mover.among && mw_solid_under(state, mob)) ||
                     (state->bounded && mob->position.y == state->bounds.min.y) ||
                     state->rules.locked_axes & MW_AXIS_Y;
    mw_body_set_flag(mob, MW_ON_GROUND, on_ground);
    if (on_ground && mob->velocity.y == 0 && !mob->kind->flies)
        mob->velocity.y = resting_speed(&state->rules);
    mob->fall_distance = 0;
    mw_body_forget(mob);
    mw_state_reindex(state, mob);
}

void mw_motion_place(mw_state *state, mw_body *mob, mw_vec3 position)
{
    position = mw_limit(position, MW_MAX_COORDINATE);
    if (mw_body_is_solid(mob))
        mw_shove_send_riders(state, mob, mw_subtract(position, mob->position));
    mw_attachment_break(state, mob);
    mob->position = position;
    if (mob->kind->projectile) {
        mw_body_forget(mob);
        mw_state_reindex(state, mob);
    } else {
        settle(state, mob);
    }
    mw_carry_along(state, mob);
}

mw_status mw_motion_teleport(mw_state *state, mw_body *body, mw_vec3 position)
{
    if (!mw_may_change_at_once(state, body))
        return mw_state_queue(
            state,
            (mw_effect){.type = MW_EFFECT_TELEPORT, .entity = body->handle, .point = position});
    mw_motion_place(state, body, position);
    return MW_OK;
}
