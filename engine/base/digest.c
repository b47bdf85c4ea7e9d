#include "base/digest.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t mw_digest_bytes(uint64_t digest, const void *bytes, size_t size)
{
    return XXH3_64bits_withSeed(bytes, size, digest);
}

uint64_t mw_digest_text(uint64_t digest, const char *text)
{
    return mw_digest_bytes(digest, text ? text : "", text ? strlen(text) : 0);
}

uint64_t mw_digest_integer(uint64_t digest, uint64_t value)
{
    return mw_digest_bytes(digest, &value, sizeof value);
}
