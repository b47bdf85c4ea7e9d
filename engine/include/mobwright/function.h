/// The host's own functions, for scripts to call, and the scripts', for the host to call.
#ifndef MOBWRIGHT_FUNCTION_H
#define MOBWRIGHT_FUNCTION_H

#include "mobwright/base.h"

enum { MW_MAX_CALL_VALUES = 8 };

typedef enum mw_datum_type {
    MW_DATUM_NIL,
    MW_DATUM_BOOLEAN,
    MW_DATUM_NUMBER,
    MW_DATUM_TEXT,
    MW_DATUM_ENTITY,
} mw_datum_type;

/// An argument or a result. In an argument, the fields that its type does not use are zero.
typedef struct mw_datum {
    mw_datum_type type;
    bool boolean;
    double number; ///< Finite.
    const char *text;
    mw_entity entity; ///< As a result, one that has been removed becomes nil.
} mw_datum;

typedef struct mw_call {
    mw_datum arguments[MW_MAX_CALL_VALUES]; ///< Nil past the count. Text lasts for the call.
    int argument_count;
    mw_datum results[MW_MAX_CALL_VALUES]; ///< All nil at first. Text is copied on return.
    int result_count;
} mw_call;

/// Returns NULL, or a message that becomes an error at the script's line. It must return normally:
/// no longjmp or exception may leave it. It may pass the world to functions that take it as const.
/// Those that run scripts, or change entities or terrain, return MW_ERR_ARG meanwhile.
///
/// A history keeps what it gives, and does not call it again in a seek or a replay.
typedef const char *mw_host_fn(void *user, mw_call *call);

/// Lets scripts call `require(module).name(...)`, from the next load or reload on and for the life
/// of the world. A second call with the same names replaces the function. The module hides any
/// script of its name, so such a script can stand in for the host under the `mobwright` command.
/// Returns MW_ERR_ARG if a name is empty, or the module is "mobwright".
MW_API mw_status mw_world_register(mw_world *world, const char *module, const char *name,
                                   mw_host_fn *function, void *user);

/// Calls `require(module).name(world, ...)` with the arguments in `call`, and fills in its results,
/// whose text lasts until the next call that runs scripts. The function may do what a scene's
/// `tick` may. Its hits, spawns, blocks and events come in the next step.
///
/// Returns MW_ERR_ARG if an argument makes no sense. Returns MW_ERR_SCRIPT, with no results and the
/// cause logged, if there is no such function, if it fails, or if it gives what `call` cannot hold.
MW_API mw_status mw_world_call(mw_world *world, const char *module, const char *name,
                               mw_call *call);

#endif
