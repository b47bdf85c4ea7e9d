#ifndef MW_SCRIPT_PROGRAM_CALLBACKS_H
#define MW_SCRIPT_PROGRAM_CALLBACKS_H

#include "script/script.h"

/// The functions through which goals and actions reach their scripts.
mw_ai_scripts mw_callbacks_for_ai(mw_script *script);

#endif
