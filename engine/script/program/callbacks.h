#ifndef MW_SCRIPT_PROGRAM_CALLBACKS_H
#define MW_SCRIPT_PROGRAM_CALLBACKS_H

#include "script/vm/vm.h"

/// The functions through which goals and actions reach their scripts.
mw_ai_scripts mw_callbacks_for_ai(mw_script *script);

/// How much to tell the callback, or nil, on the top of the stack. Sight is not free, so it is
/// worked out only for one that has a parameter for it.
mw_briefing mw_briefing_of(lua_State *L);

/// Pushes a function of an action, and its arguments: the scene's if there is no mob. Returns how
/// many those are, or 0 if it failed.
int mw_push_action_call(mw_script *script, mw_ref function, mw_body *mob, mw_slot *slot,
                        mw_briefing briefing);

/// Reports the last fault as one in `part` of an action, and benches that if it was costly.
void mw_fail_action(mw_script *script, mw_body *mob, mw_slot *slot, const char *part,
                    bool is_clean_up);

#endif
