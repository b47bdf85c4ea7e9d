/// 64-bit digests. Each call folds a value into the digest so far.
#ifndef MW_BASE_DIGEST_H
#define MW_BASE_DIGEST_H

#include "mobwright/base.h"

uint64_t mw_digest_bytes(uint64_t digest, const void *bytes, size_t size);

/// NULL counts as empty text.
uint64_t mw_digest_text(uint64_t digest, const char *text);

uint64_t mw_digest_integer(uint64_t digest, uint64_t value);

#endif
