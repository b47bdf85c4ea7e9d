/// Advice to the system about memory.
#ifndef MW_OS_PAGES_H
#define MW_OS_PAGES_H

#include <stddef.h>

/// Asks for huge pages under a block, if it is large enough and the system takes such advice. A
/// large world without them spends more on address translation than on anything else.
void mw_pages_prefer_huge(void *block, size_t size);

/// Lets the system take back the whole pages within a block. It stays usable, but what it holds is
/// lost.
void mw_pages_discard(void *block, size_t size);

#endif
