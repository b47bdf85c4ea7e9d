#include "ai/controls.h"

#include "nav/journey.h"
#include "physics/carry.h"
#include "physics/collide.h"
#include "physics/shove.h"

const mw_listing *mw_controls_holder(const mw_ai *ai, const mw_body *mob, mw_order_kind order)
{
    MW_EACH_BIT (number, mw_running_goals(ai, mob)) {
        const mw_listing *listing = mw_goals_of(ai, mob)->slots[number].listing;
        if (listing->orders & order)
            return listing;
    }
    return NULL;
}

bool mw_controls_are_free(mw_ai *ai, const mw_body *mob, mw_order_kind order)
{
    if (!mw_controls_holder(ai, mob, order))
        return true;
    ai->slot->overruled |= (uint8_t)order;
    return false;
}

void mw_controls_face(mw_body *mob, mw_vec2 heading)
{
    mob->facing = heading;
    if (!mob->kind->projectile)
        mob->head = heading;
}

bool mw_controls_turn(mw_ai *ai, mw_body *body, mw_vec2 heading)
{
    bool holds_look = mw_ai_commander(ai, body) && ai->slot->listing->orders & MW_ORDER_LOOK;
    bool turns_body = holds_look || mw_controls_obey(ai, body, MW_ORDER_MOVE);
    bool turns_head = mw_controls_obey(ai, body, MW_ORDER_LOOK);
    if (turns_body)
        body->facing = heading;
    if (turns_head && !body->kind->projectile)
        body->head = heading;
    if (turns_body != turns_head)
        body->flags |= MW_HEAD_TURNED;
    return turns_head;
}

void mw_controls_face_point(mw_ai *ai, mw_body *body, mw_vec3 point)
{
    mw_vec3 offset = mw_subtract(point, mw_body_eyes(body));
    if (mw_controls_turn(ai, body, mw_heading(offset.x, offset.z, body->facing)) &&
        !body->kind->projectile)
        body->pitch =
            mw_heading(offset.y, sqrt(offset.x * offset.x + offset.z * offset.z), body->pitch);
}

void mw_controls_halt(mw_ai *ai, mw_body *mob)
{
    mob->move_mode = MW_MOVE_NONE;
    mob->mover = NULL;
    mw_journey_call_off(&ai->navigator, mob);
}

void mw_controls_revoke(mw_ai *ai, mw_body *mob, const char *goal)
{
    if (mob->mover == goal)
        mw_controls_halt(ai, mob);
}

// Jumps for a point that is near and too high to step to, and holds the heading until it lands.
MW_INLINE void jump_if_needed(const mw_rules *rules, mw_body *mob, mw_vec3 offset)
{
    double near = rules->cell_size * mw_max(rules->cell_size, 2 * mob->kind->half_width);
    if (MW_UNLIKELY(offset.y > mob->attributes[MW_STEP_HEIGHT] + MW_SKIN) &&
        offset.x * offset.x + offset.z * offset.z < near && rules->movement.auto_jump)
        mob->flags |= MW_JUMPING | MW_LEAPING;
}

MW_INLINE mw_drive drive_toward(const mw_rules *rules, mw_body *mob, double speed)
{
    const mw_kind *kind = mob->kind;
    mw_vec3 offset = mw_subtract(mob->move_point, mob->position);
    if (MW_UNLIKELY(kind->locked_axes))
        mw_lock_axes(&offset, kind->locked_axes);
    bool afloat = MW_UNLIKELY(mob->flags & MW_IN_FLUID ? kind->swims : kind->flies);
    double flat_squared = offset.x * offset.x + offset.z * offset.z;
    double squared = afloat ? mw_length_squared(offset) : flat_squared;
    if (mob->flags & (MW_ON_GROUND | MW_IN_FLUID))
        mob->flags &= ~(uint32_t)MW_LEAPING;
    if (!(mob->flags & MW_LEAPING))
        mob->facing =
            mw_turn(mob->facing, mw_heading(offset.x, offset.z, mob->facing), rules->max_turn);
    if (!afloat)
        jump_if_needed(rules, mob, offset);
    if (MW_UNLIKELY(squared < 1e-7))
        return (mw_drive){{0, 0, 0}, speed};

    mw_vec3 direction = afloat ? mw_normalize(offset) : (mw_vec3){mob->facing.x, 0, mob->facing.z};
    if (MW_UNLIKELY(rules->movement.direct))
        return (mw_drive){direction, mw_min(speed, sqrt(squared))};
    return (mw_drive){mw_scale(direction, mw_mob_input(rules, speed)), speed};
}

static mw_drive drive_by_input(const mw_rules *rules, mw_body *mob, double speed)
{
    mw_vec3 input = mw_scale(mob->move_point, rules->movement.input_scale);
    if (mw_length_squared(input) > 1)
        input = mw_normalize(input);
    if (mob->move_mode == MW_MOVE_STRAFE) {
        // It strafes about what it looks at.
        mw_vec2 ahead = mob->facing = mw_heading(mob->head.x, mob->head.z, mob->facing);
        input = (mw_vec3){input.z * ahead.x + input.x * ahead.z, 0,
                          input.z * ahead.z - input.x * ahead.x};
    }
    return (mw_drive){input, speed};
}

MW_APART static mw_drive drive_by_steering(const mw_rules *rules, mw_body *mob)
{
    const double least = 0.05; // It stands rather than go at less than this share of its speed.
    double speed = mob->move_modifier * mob->attributes[MW_SPEED];
    mw_vec3 velocity = mob->move_point;
    mob->flags |= MW_WARY;
    if (velocity.x * velocity.x + velocity.z * velocity.z > least * least)
        mob->facing =
            mw_turn(mob->facing, mw_heading(velocity.x, velocity.z, mob->facing), rules->max_turn);
    else if (fabs(velocity.y) <= least)
        return (mw_drive){{0, 0, 0}, speed};
    return (mw_drive){mw_scale(velocity, rules->movement.direct ? 1 : mw_mob_input(rules, speed)),
                      speed};
}

void mw_controls_turn_head(const mw_rules *rules, mw_body *mob)
{
    static const mw_vec2 level = {0, 1};
    if (mob->look_ticks) {
        mob->look_ticks--;
        mob->flags |= MW_HEAD_TURNED;
        mw_vec3 offset = mw_subtract(mob->look_point, mw_body_eyes(mob));
        double flat = offset.x * offset.x + offset.z * offset.z;
        if (MW_UNLIKELY(flat < 1e-12))
            return;
        mob->head = mw_turn_any_length(mob->head, (mw_vec2){offset.x, offset.z}, mob->look_yaw);
        mob->pitch =
            mw_turn_any_length(mob->pitch, (mw_vec2){offset.y, sqrt(flat)}, mob->look_pitch);
    } else if (mob->flags & MW_HEAD_TURNED) {
        mob->head = mw_turn_any_length(mob->head, mob->facing, rules->look_return);
        mob->pitch = level;
        if (mob->head.x == mob->facing.x && mob->head.z == mob->facing.z)
            mob->flags &= ~(uint32_t)MW_HEAD_TURNED;
    } else if (mob->flags & MW_WALKING) {
        mob->head = mob->facing;
        mob->pitch = level;
    }
}

mw_drive mw_controls_drive(mw_ai *ai, mw_body *mob)
{
    const mw_rules *rules = &ai->state->rules;
    mw_drive drive = {{0, 0, 0}, 0};
    mw_body_set_flag(mob, MW_WALKING, (mob->move_mode != MW_MOVE_NONE) | (mob->flags & MW_SLIDING));
    if (mob->move_mode != MW_MOVE_WALK)
        mob->flags &= ~(uint32_t)MW_SPRINTING;
    mw_body_set_flag(mob, MW_WARY,
                     (mob->move_mode == MW_MOVE_TOWARD) | (mob->move_mode == MW_MOVE_STRAFE));
    if (MW_UNLIKELY(mob->move_mode == MW_MOVE_STEER)) {
        drive = drive_by_steering(rules, mob);
    } else if (mob->move_mode != MW_MOVE_NONE) {
        double speed = mob->move_modifier * mob->attributes[MW_SPEED];
        drive = mob->move_mode == MW_MOVE_TOWARD ? drive_toward(rules, mob, speed)
                                                 : drive_by_input(rules, mob, speed);
        mob->move_mode = MW_MOVE_NONE;
        mw_journey_call_off(&ai->navigator, mob);
    } else if (mob->flags & MW_TRAVELLING) {
        drive = mw_journey_step(ai->state, &ai->navigator, mob);
    }
    return drive;
}

void mw_controls_walk(mw_ai *ai, mw_body *mob, mw_vec2 input, bool sprint)
{
    if ((input.x == 0 && input.z == 0) || !mw_controls_obey(ai, mob, MW_ORDER_MOVE))
        return;
    mw_controls_move(ai, mob, MW_MOVE_WALK, (mw_vec3){input.x, 0, input.z},
                     sprint ? ai->state->rules.movement.sprint_modifier : 1);
    mw_body_set_flag(mob, MW_SPRINTING, sprint);
}

mw_status mw_controls_set_driven(mw_ai *ai, mw_body *mob, bool driven)
{
    if (driven == ((mob->flags & MW_DRIVEN) != 0))
        return MW_OK;
    mw_effect stop_goals = {.type = MW_EFFECT_INTERRUPT, .entity = mob->handle};
    mw_status status = driven ? mw_state_queue(ai->state, stop_goals) : MW_OK;
    if (status == MW_OK) {
        mw_body_set_flag(mob, MW_DRIVEN, driven);
        mw_controls_halt(ai, mob);
        mob->fall_distance = 0;
        mw_body_forget(mob);
    }
    return status;
}

void mw_controls_set_pose(mw_state *state, mw_body *mob, const mw_pose *pose)
{
    mw_controls_face(mob, mw_heading_of_yaw(pose->yaw));
    mob->velocity = pose->velocity;
    if (mob->flags & MW_DRIVEN) {
        if (mw_body_is_solid(mob))
            mw_shove_send_riders(state, mob, mw_subtract(pose->position, mob->position));
        mob->position = pose->position;
        mw_body_set_flag(mob, MW_ON_GROUND, pose->on_ground);
        mw_body_set_flag(mob, MW_WALKING, pose->velocity.x != 0 || pose->velocity.z != 0);
        mw_state_reindex(state, mob);
        mw_carry_along(state, mob);
    } else {
        mw_motion_place(state, mob, pose->position);
    }
}
