#include "base/maths.h"

#include "base/compiler.h"

#include <math.h>

// Each constant is split, so that the product of its first part and a whole number is exact.
#define HALF_PI_1 1.57079632673412561417e+00
#define HALF_PI_2 6.07710050630396597660e-11
#define HALF_PI_3 2.02226624879595063154e-21
#define TURN_ERROR 3.89817183251937544e-17 // The share of 2 * MW_PI by which it falls short.
#define LN2_1 6.93147180369123816490e-01
#define LN2_2 1.90821492927058770002e-10

static const double inverse_factorials[] = {
    1.0,
    1.0,
    1.0 / 2,
    1.0 / 6,
    1.0 / 24,
    1.0 / 120,
    1.0 / 720,
    1.0 / 5040,
    1.0 / 40320,
    1.0 / 362880,
    1.0 / 3628800,
    1.0 / 39916800,
    1.0 / 479001600,
    1.0 / 6227020800,
    1.0 / 87178291200,
    1.0 / 1307674368000,
    1.0 / 20922789888000,
    1.0 / 355687428096000,
};

// The sum of x^k / (first + stride * k)!, as far as the table goes.
static double factorial_series(double x, int first, int stride)
{
    int last = (int)MW_COUNT(inverse_factorials) - 1;
    double sum = 0;
    for (int n = last - (last - first) % stride; n >= first; n -= stride)
        sum = sum * x + inverse_factorials[n];
    return sum;
}

// x + x * square / 3 + x * square^2 / 5 + ...: atanh(x), or atan(x) if `square` is negated.
static double odd_series(double x, double square)
{
    double sum = 0;
    for (int n = 23; n >= 3; n -= 2)
        sum = (sum + 1.0 / n) * square;
    return x + x * sum;
}

// Takes whole turns off a large angle.
static double reduce(double angle)
{
    double rest = fmod(angle, 2 * MW_PI);
    return rest - fmod((angle - rest) * TURN_ERROR, 2 * MW_PI);
}

// The sine of an angle plus some quarter turns.
static double shifted_sine(double angle, int quarters)
{
    if (!isfinite(angle))
        return NAN;
    if (fabs(angle) > 1e6)
        angle = reduce(angle);
    double turns = floor(angle * (2 / MW_PI) + 0.5);
    double rest = angle - turns * HALF_PI_1 - turns * HALF_PI_2 - turns * HALF_PI_3;
    double square = rest * rest;
    int quadrant = ((int)turns + quarters) & 3;
    double value = quadrant & 1 ? 1 - square * factorial_series(-square, 2, 2)
                                : rest - rest * square * factorial_series(-square, 3, 2);
    return quadrant & 2 ? -value : value;
}

double mw_sin(double radians)
{
    return shifted_sine(radians, 0);
}

double mw_cos(double radians)
{
    return shifted_sine(radians, 1);
}

// For a slope from 0 to 1: the angle of the nearest quarter, plus the small one that is left.
static double angle_of_slope(double slope)
{
    static const double angles[] = {0, 0.24497866312686415, 0.46364760900080612,
                                    0.64350110879328439, MW_PI / 4};
    int nearest = (int)(4 * slope + 0.5);
    double rest = (slope - nearest / 4.0) / (1 + slope * nearest / 4);
    return angles[nearest] + odd_series(rest, -rest * rest);
}

double mw_atan2(double y, double x)
{
    if (isnan(x) || isnan(y))
        return NAN;
    double rise = fabs(y), run = fabs(x), angle = rise == 0 ? 0 : MW_PI / 4;
    if (rise < run)
        angle = angle_of_slope(rise / run);
    else if (rise > run)
        angle = MW_PI / 2 - angle_of_slope(run / rise);
    return copysign(signbit(x) ? MW_PI - angle : angle, y);
}

double mw_exp(double x)
{
    if (!(fabs(x) < 800))
        return x < 0 ? 0 : x * INFINITY;
    double twos = floor(x / (LN2_1 + LN2_2) + 0.5), rest = x - twos * LN2_1 - twos * LN2_2;
    return ldexp(1 + rest * factorial_series(rest, 1, 1), (int)twos);
}

double mw_log(double x)
{
    if (!(x > 0) || isinf(x))
        return x == 0 ? -INFINITY : x > 0 ? x : NAN;
    int twos;
    double fraction = frexp(x, &twos);
    if (fraction < 0.70710678118654752) {
        fraction *= 2;
        twos--;
    }
    double ratio = (fraction - 1) / (fraction + 1);
    return twos * LN2_1 + (twos * LN2_2 + 2 * odd_series(ratio, ratio * ratio));
}
