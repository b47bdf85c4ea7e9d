/// The names that users of other Luas expect and scripts do not have, and what to write instead.
#ifndef MW_SCRIPT_VM_ABSENT_H
#define MW_SCRIPT_VM_ABSENT_H

/// Advice for an error message that is about such a name, or NULL.
const char *mw_advice_on_absent_name(const char *message);

#endif
