/// Text that a world owns and may replace.
#ifndef MW_BASE_TEXT_H
#define MW_BASE_TEXT_H

#include "base/memory.h"

/// Replaces `*text` with a copy of `value`. Either may be NULL. False if memory ran out; the text
/// is then unchanged.
bool mw_text_set(mw_memory *memory, char **text, const char *value);

#endif
