// The plain versions in base/compiler.h, which a compiler with no extensions would get.
#ifndef MW_PLAIN_C
#define MW_PLAIN_C
#endif
#include "../../engine/base/compiler.h"
#include "runner.h"

TEST(bits_are_found_and_counted_in_every_run_of_ones)
{
    for (int low = 0; low < 64; low++)
        for (int high = low; high < 64; high++) {
            uint64_t run = UINT64_MAX >> (63 - high) & UINT64_MAX << low;
            uint64_t ends = MW_BIT(low) | MW_BIT(high);
            ck_assert(mw_lowest_bit(run) == low && mw_lowest_bit(ends) == low);
            ck_assert(mw_highest_bit(run) == high && mw_highest_bit(ends) == high);
            ck_assert(mw_count_bits(run) == high - low + 1 &&
                      mw_count_bits(~run) == 63 - high + low);
        }
}
END_TEST
