/// What a history needs of the script layer: to see and to supply files and the host's answers, and
/// to filter the log.
#ifndef MW_SCRIPT_VM_TAP_H
#define MW_SCRIPT_VM_TAP_H

#include "mobwright/source.h"
#include "script/script.h"

typedef enum mw_recall { MW_RECALL_UNKNOWN, MW_RECALL_ABSENT, MW_RECALL_FOUND } mw_recall;

/// A call of one of the host's functions.
typedef struct mw_question {
    const char *title;    ///< "module.name".
    mw_host_fn *function; ///< NULL if it is known only from a recording.
    void *user;
    bool while_loading; ///< A module's top level asks it, and so will again after each restore.
    uint64_t place;     ///< If so, what tells it from the others of that load.
} mw_question;

/// Beside the public kinds of file: the host's functions, as a module and a name for each, all
/// ending in a zero; and an answer that was given while modules loaded.
enum { MW_SOURCE_FUNCTIONS = MW_SOURCE_ASSET + 1, MW_SOURCE_ANSWER };

typedef struct mw_source_tap {
    /// Asked first. Only for MW_RECALL_UNKNOWN is the file looked for.
    mw_recall (*recall)(void *user, int kind, const char *path, mw_source_contents *file);
    /// Told what was then found, or NULL. False if memory ran out.
    bool (*note)(void *user, int kind, const char *path, const mw_source_contents *file);
    /// Stands between scripts and the host's functions, and gives what those do.
    const char *(*ask)(void *user, const mw_question *question, mw_call *call);
    void *user;
    /// A load is of code from the past, so it says nothing of which files have changed since.
    bool in_the_past;
} mw_source_tap;

/// The tap must outlive the script layer's last call.
void mw_script_set_tap(mw_script *script, const mw_source_tap *tap);

typedef struct mw_log_sink {
    mw_log_fn *log;
    void *user;
} mw_log_sink;

/// Sends messages elsewhere, and returns where they went.
mw_log_sink mw_script_swap_log(mw_script *script, mw_log_sink sink);

/// How many versions of the code have been put to work.
uint64_t mw_script_versions(const mw_script *script);

/// How many calls have been stopped for want of time, memory or stack. Where such a call stops
/// depends on the machine.
uint64_t mw_script_overruns(const mw_script *script);

/// The message of the last of those.
const char *mw_script_last_overrun(const mw_script *script);

#endif
