/// The kinds of action that have children, for their rows in ai/action_kinds.c.
#ifndef MW_AI_ACTION_BRANCHES_H
#define MW_AI_ACTION_BRANCHES_H

#include "ai/stepper.h"

mw_action_status mw_advance_sequence(mw_stepper *s, int index);
mw_action_status mw_advance_fallback(mw_stepper *s, int index);
mw_action_status mw_advance_parallel(mw_stepper *s, int index);
mw_action_status mw_advance_race(mw_stepper *s, int index);
mw_action_status mw_advance_guard(mw_stepper *s, int index);
mw_action_status mw_advance_invert(mw_stepper *s, int index);
mw_action_status mw_advance_optional(mw_stepper *s, int index);

bool mw_begin_loop(mw_stepper *s, int index);
mw_action_status mw_advance_loop(mw_stepper *s, int index);

bool mw_begin_random(mw_stepper *s, int index);
mw_action_status mw_advance_random(mw_stepper *s, int index);

mw_action_status mw_advance_finally(mw_stepper *s, int index);
void mw_cancel_finally(mw_stepper *s, int index);

#endif
