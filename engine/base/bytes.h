/// Words as eight bytes in a stated order, on any processor. Compilers make each one instruction.
#ifndef MW_BASE_BYTES_H
#define MW_BASE_BYTES_H

#include "base/compiler.h"

/// The word whose lowest byte comes first.
MW_INLINE uint64_t mw_load_little(const uint8_t b[8])
{
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

/// The word whose highest byte comes first.
MW_INLINE uint64_t mw_load_big(const uint8_t b[8])
{
    return (uint64_t)b[7] | (uint64_t)b[6] << 8 | (uint64_t)b[5] << 16 | (uint64_t)b[4] << 24 |
           (uint64_t)b[3] << 32 | (uint64_t)b[2] << 40 | (uint64_t)b[1] << 48 |
           (uint64_t)b[0] << 56;
}

MW_INLINE void mw_store_little(uint8_t b[8], uint64_t word)
{
    b[0] = (uint8_t)word, b[1] = (uint8_t)(word >> 8);
    b[2] = (uint8_t)(word >> 16), b[3] = (uint8_t)(word >> 24);
    b[4] = (uint8_t)(word >> 32), b[5] = (uint8_t)(word >> 40);
    b[6] = (uint8_t)(word >> 48), b[7] = (uint8_t)(word >> 56);
}

MW_INLINE void mw_store_big(uint8_t b[8], uint64_t word)
{
    b[7] = (uint8_t)word, b[6] = (uint8_t)(word >> 8);
    b[5] = (uint8_t)(word >> 16), b[4] = (uint8_t)(word >> 24);
    b[3] = (uint8_t)(word >> 32), b[2] = (uint8_t)(word >> 40);
    b[1] = (uint8_t)(word >> 48), b[0] = (uint8_t)(word >> 56);
}

#endif
