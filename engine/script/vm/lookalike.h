/// Finding the module that was meant, by a name that has none.
#ifndef MW_SCRIPT_VM_LOOKALIKE_H
#define MW_SCRIPT_VM_LOOKALIKE_H

#include "script/vm/sources.h"

enum { MW_MODULE_TEXT = 132 };

/// Looks on disk for one that is spelt nearly the same, or else lies in another of the usual
/// folders.
bool mw_find_lookalike(const mw_sources *sources, const char *name, char guess[MW_MODULE_TEXT]);

#endif
