/// Turning a script's failure into one message, however many mobs meet it.
#ifndef MW_SCRIPT_VM_FAULT_H
#define MW_SCRIPT_VM_FAULT_H

#include "script/script.h"

#include <lua.h>

enum { MW_FAULT_TEXT = 2048, MW_MAX_FAULTS = 256 };

typedef struct mw_faults {
    mw_log_fn *log;
    void *log_user;

    // The last one. It is kept in C, because Lua may have no memory left.
    char message[MW_FAULT_TEXT], traceback[MW_FAULT_TEXT];
    uint64_t location; ///< A digest of its file and line.
    bool captured;
    bool costly; ///< It ran out of time, memory or stack: no other mob should try the same.

    uint64_t seen[MW_MAX_FAULTS]; ///< Those logged since the last load or reload.
    size_t seen_count;
    char first[3 * MW_FAULT_TEXT]; ///< The first of those, or empty.
    bool any;                      ///< Since the script layer was entered.

    uint64_t overruns; ///< Costly ones, in the world's whole life.
    char last_overrun[MW_FAULT_TEXT];
} mw_faults;

/// Where a call was made from.
typedef struct mw_site {
    const char *callback; ///< Such as "tick"; NULL when loading.
    const char *goal;     ///< Or NULL.
    const mw_body *body;  ///< Or NULL.
    bool scene;
} mw_site;

/// The message handler: notes the error on the top of the stack, and the traceback.
int mw_fault_capture(lua_State *L);

/// Tidies up after a call that failed or tripped a guard. Returns true if it succeeded after all.
bool mw_fault_settle(mw_script *script, int status, int results);

/// Makes the last fault one that C has found, in what the function `culprit` returned.
void mw_fault_blame(mw_script *script, mw_ref culprit, const char *problem);

/// Points the last fault at the start of a callback, if it has no line of its own: Lua gives none
/// when memory runs out, and C finds some faults only once the callback has returned.
void mw_fault_locate(mw_script *script, mw_ref callback);

/// Logs the last fault, unless the same callback has failed at the same line before. Returns
/// whether it was costly.
bool mw_fault_report(mw_script *script, mw_site site);

/// Logs a message as it stands.
void mw_fault_log(mw_faults *faults, const char *text);

/// Logs a warning, unless it has been logged since new code last arrived.
void mw_fault_warn_once(mw_faults *faults, const char *text);

/// Forgets what has been logged, as new code arrives.
void mw_faults_forget(mw_faults *faults);

#endif
