/// Text: copies that a world owns, and what C11's <string.h> lacks.
#ifndef MW_BASE_TEXT_H
#define MW_BASE_TEXT_H

#include "base/memory.h"

/// Replaces `*text` with a copy of `value`. Either may be NULL. False if memory ran out; the text
/// is then unchanged.
bool mw_text_set(mw_memory *memory, char **text, const char *value);

/// The length of text, or `most` if no zero byte comes before that.
size_t mw_text_length(const char *text, size_t most);

/// Whether `text` is `lower`, which has no capitals, if ASCII's capitals count as small letters.
bool mw_text_is_any_case(const char *text, const char *lower);

#endif
