/// What the files that archive the script layer's state share. All of these may raise.
#ifndef MW_SCRIPT_SAVE_ARCHIVE_H
#define MW_SCRIPT_SAVE_ARCHIVE_H

#include "script/save/values.h"

typedef struct mw_script_archive {
    mw_script *script;
    mw_state_archive *archive;
    mw_values values;
    /// When reading under other code than was saved: where on the stack each goal's old default
    /// state is. Otherwise 0.
    int old_defaults;
} mw_script_archive;

/// A table that a reference holds, or the lack of one. `what` and `owner` name it in an error.
void mw_archive_table(mw_script_archive *saver, mw_ref *ref, const char *what,
                      const mw_body *owner);

/// All of an entity but its handle and kind.
void mw_archive_entity(mw_script_archive *saver, mw_body *body);

/// The queued effects: one entity's, or with NULL all.
void mw_archive_effects(mw_script_archive *saver, const mw_body *only);

/// A listing that was added at run time. One that is read belongs to the caller; it is NULL if its
/// goal has been deleted.
mw_listing *mw_archive_listing(mw_script_archive *saver, mw_listing *listing, const mw_body *owner);

/// As mw_archive_value, but raises an error that names the key path of what cannot be saved.
void mw_archive_or_raise(mw_script_archive *saver, const char *what, const mw_body *owner);

#endif
