/// Elementary functions that give the same bits everywhere, as the C library's do not: its results
/// differ between processors. These use only operations that IEEE 754 defines exactly, and are good
/// to a few units in the last place.
#ifndef MW_BASE_MATHS_H
#define MW_BASE_MATHS_H

#include <math.h>

#define MW_PI 3.14159265358979323846
#define MW_SQRT2 1.41421356237309504880

/// Beyond a million radians these two lose accuracy, but still agree everywhere.
double mw_sin(double radians);
double mw_cos(double radians);

double mw_atan2(double y, double x);
double mw_exp(double x);
double mw_log(double x);

/// As C's pow, to within a unit in the last place. A result that a double can hold is exact.
double mw_pow(double x, double y);

/// The number, but every NaN is the same one: processors give them different signs.
static inline double mw_plain_nan(double x)
{
    return isnan(x) ? NAN : x;
}

#endif
