/// The move and look controls, which turn a mob's requests into headings and a drive.
#ifndef MW_AI_CONTROLS_H
#define MW_AI_CONTROLS_H

#include "ai/ai.h"
#include "mobwright/entity.h"
#include "physics/motion.h"

/// Why a journey fails at once, if the mob does not obey the order.
#define MW_HELD_BY_ANOTHER "held"

/// The running goal that holds `move` or `look`, or NULL.
const mw_listing *mw_controls_holder(const mw_ai *ai, const mw_body *mob, mw_order_kind order);

/// The slow half of mw_controls_obey.
bool mw_controls_are_free(mw_ai *ai, const mw_body *mob, mw_order_kind order);

/// Whether a mob obeys an order that is given now. It does, unless the order comes from one of its
/// goals that lacks the flag for it, while another holds that.
MW_INLINE bool mw_controls_obey(mw_ai *ai, const mw_body *mob, mw_order_kind order)
{
    return !ai->slot || MW_LIKELY(ai->slot->listing->orders & order) || ai->thinker != mob ||
           mw_controls_are_free(ai, mob, order);
}

/// Asks a mob to move in this tick. `modifier` scales its speed.
MW_INLINE void mw_controls_move(mw_ai *ai, mw_body *mob, mw_move_mode mode, mw_vec3 point,
                                double modifier)
{
    if (!mw_controls_obey(ai, mob, MW_ORDER_MOVE))
        return;
    mob->move_mode = (uint8_t)mode;
    mob->move_point = point;
    mob->move_modifier = modifier;
    mob->mover = mw_ai_commander(ai, mob);
}

/// Asks a mob to jump in this tick.
MW_INLINE void mw_controls_jump(mw_body *mob)
{
    mob->flags |= MW_JUMPING;
}

/// Asks a mob to turn its head to a point, by at most so much a tick, for the rules' time.
MW_INLINE void mw_controls_look(mw_ai *ai, mw_body *mob, mw_vec3 point, mw_arc yaw, mw_arc pitch)
{
    if (!mw_controls_obey(ai, mob, MW_ORDER_LOOK))
        return;
    mob->look_ticks = (uint8_t)ai->state->rules.look.ticks;
    mob->look_point = point;
    mob->look_yaw = yaw;
    mob->look_pitch = pitch;
}

/// Asks a mob to move in this tick as a player's input does, in world axes.
void mw_controls_walk(mw_ai *ai, mw_body *mob, mw_vec2 input, bool sprint);

/// Hands a mob over to the host, which stops its goals, or takes it back.
mw_status mw_controls_set_driven(mw_ai *ai, mw_body *mob, bool driven);

/// Puts a mob where the host says that it is.
void mw_controls_set_pose(mw_state *state, mw_body *mob, const mw_pose *pose);

/// Turns a mob's body and head at once.
void mw_controls_face(mw_body *mob, mw_vec2 heading);

/// The same as a script's order. The head turns if the mob obeys orders to look, and the body if it
/// obeys orders to move or the goal holds `look`. Returns whether the head did.
bool mw_controls_turn(mw_ai *ai, mw_body *body, mw_vec2 heading);

/// The same, toward a point. The head also tilts to it, until the mob walks or looks elsewhere.
void mw_controls_face_point(mw_ai *ai, mw_body *body, mw_vec3 point);

/// Ends any order to move.
void mw_controls_halt(mw_ai *ai, mw_body *mob);

/// Ends the order to move, if the goal with this id gave it.
void mw_controls_revoke(mw_ai *ai, mw_body *mob, const char *goal);

/// Acts on this tick's request to move, or on the journey that is under way.
mw_drive mw_controls_drive(mw_ai *ai, mw_body *mob);

/// Then acts on the request to look, or lets the head follow the body.
void mw_controls_turn_head(const mw_rules *rules, mw_body *mob);

#endif
