/// Reporting what is very likely a slip, once.
///
/// C only notices that something is doubtful, such as a name that matches nothing. The prelude's
/// `slips/` then judges it, the first time only. None of this raises or touches the state.
#ifndef MW_SCRIPT_VM_WARNINGS_H
#define MW_SCRIPT_VM_WARNINGS_H

#include "script/script.h"

#include <lua.h>

enum { MW_MAX_WARNINGS = 100, MW_DOUBT_SLOTS = 2048 };

typedef struct mw_warnings {
    mw_warning items[MW_MAX_WARNINGS];
    size_t count;
    mw_ref program;                  ///< The prelude's record of the running one, or 0.
    uint64_t judged[MW_DOUBT_SLOTS]; ///< Digests of the doubts under that program, as a hash set.
    size_t judged_count;
} mw_warnings;

/// Logs and keeps a warning, unless one has had the same text. Its strings are copied.
void mw_warn(mw_script *script, mw_warning warning);

/// Forgets the warnings, as new code arrives.
void mw_warnings_forget(mw_script *script);

/// Has doubts judged afresh, by a program that now runs; or with 0, not at all.
void mw_warnings_follow(mw_warnings *warnings, mw_ref program);

/// A name that a script has used, and that may be misspelt.
typedef struct mw_doubt {
    const char *sort; ///< One of those in prelude/slips/names.lua.
    const char *word;
    const mw_body *about;     ///< The entity that it was used on, if that matters. Or NULL.
    const char *const *known; ///< The names of that sort that C knows of. May be NULL.
    int known_count;          ///< A doubt is judged again once this has changed.
} mw_doubt;

/// `L` is the thread that runs, or the main one if no script does.
void mw_doubt_name(lua_State *L, mw_doubt doubt);

/// For a duration at `index` that may have been meant as seconds. `source` is the function that
/// returned it, or 0 if the calling script passed it.
void mw_doubt_duration(lua_State *L, int index, mw_ref source);

/// The prelude's `warn` and `review`.
int mw_lua_warn(lua_State *L);
int mw_lua_review(lua_State *L);

#endif
