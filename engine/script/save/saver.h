/// Archiving what only the script layer understands.
#ifndef MW_SCRIPT_SAVE_SAVER_H
#define MW_SCRIPT_SAVE_SAVER_H

#include "script/save/values.h"

typedef struct mw_saver {
    mw_script *script;
    mw_state_archive *archive;
    mw_values values;
    /// When reading under other code than was saved: where on the stack each goal's old default
    /// state is. Otherwise 0.
    int old_defaults;
} mw_saver;

/// The functions for `saver->archive->scripts`. They need `values` to have begun.
mw_archive_scripts mw_saver_functions(mw_saver *saver);

/// The numbers that `tostring` has given to what has been archived, and to what modules hold.
void mw_archive_labels(mw_saver *saver);

#endif
