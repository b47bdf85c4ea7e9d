#include "cli/sweep/statistics.h"

#include <math.h>

#include "cli/command.h"

/// The normal distribution's 97.5th percentile.
static const double Z = 1.959963984540054;

// Welford's update, which loses no digits when the mean dwarfs the spread.
void moments_add(moments *self, double value)
{
    double step = value - self->mean;
    self->mean += step / (double)++self->count;
    self->squares += step * (value - self->mean);
}

/// The 97.5th percentile of Student's t, to five decimal places.
static double student(uint64_t freedom)
{
    static const double FEW[] = {12.706205, 4.302653, 3.182446, 2.776445, 2.570582, 2.446912,
                                 2.364624,  2.306004, 2.262157, 2.228139, 2.200985, 2.178813};
    if (freedom <= COUNT_OF(FEW))
        return FEW[freedom - 1];
    // Fisher's expansion in powers of 1/n: Abramowitz and Stegun, 26.7.5.
    double n = (double)freedom, s = Z * Z;
    double g1 = (s + 1) / 4, g2 = ((5 * s + 16) * s + 3) / 96;
    double g3 = (((3 * s + 19) * s + 17) * s - 15) / 384;
    double g4 = ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160;
    return Z * (1 + (g1 + (g2 + (g3 + g4 / n) / n) / n) / n);
}

estimate estimate_mean(const moments *sample)
{
    if (sample->count < 2)
        return (estimate){sample->count > 0 ? sample->mean : (double)NAN, NAN, NAN};
    double n = (double)sample->count;
    double margin = student(sample->count - 1) * sqrt(sample->squares / (n - 1) / n);
    return (estimate){sample->mean, sample->mean - margin, sample->mean + margin};
}

estimate estimate_share(uint64_t hits, uint64_t trials)
{
    if (trials == 0)
        return (estimate){NAN, NAN, NAN};
    double n = (double)trials, share = (double)hits / n, pull = Z * Z / n;
    double centre = (share + pull / 2) / (1 + pull);
    double margin = Z * sqrt(share * (1 - share) / n + pull / (4 * n)) / (1 + pull);
    return (estimate){share, hits == 0 ? 0 : centre - margin, hits == trials ? 1 : centre + margin};
}
