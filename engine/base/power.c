// mw_pow. The error of a logarithm is multiplied by the exponent, so this works with pairs of
// doubles, whose sum has twice the digits.
#include "base/compiler.h"
#include "base/maths.h"

#include <math.h>
#include <stdbool.h>

typedef struct pair {
    double high, low;
} pair;

/// The first part's product with a whole number is exact.
static const pair LN2 = {6.93147180369123816490e-01, 1.90821492927058770002e-10};

// The first must be zero or the larger.
MW_INLINE pair exact_sum(double a, double b)
{
    double sum = a + b;
    return (pair){sum, b - (sum - a)};
}

// Into halves so short that their products are exact.
MW_INLINE pair split(double x)
{
    double scaled = x * 0x1.0000002p27, high = scaled - (scaled - x);
    return (pair){high, x - high};
}

MW_INLINE pair exact_product(double a, double b)
{
    pair x = split(a), y = split(b);
    double product = a * b;
    return (pair){product,
                  x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low};
}

MW_INLINE pair multiply(pair a, pair b)
{
    pair product = exact_product(a.high, b.high);
    return (pair){product.high, product.low + (a.high * b.low + a.low * b.high)};
}

MW_INLINE pair divide(double a, pair b)
{
    double quotient = a / b.high;
    pair back = exact_product(quotient, b.high);
    return (pair){quotient, (a - back.high - back.low - quotient * b.low) / b.high};
}

// A polynomial with twelve terms, in an order that lets the processor work on several at once.
MW_INLINE double polynomial(const double c[12], double x)
{
    double x2 = x * x, x4 = x2 * x2;
    return c[0] + c[1] * x + (c[2] + c[3] * x) * x2 +
           (c[4] + c[5] * x + (c[6] + c[7] * x) * x2) * x4 +
           (c[8] + c[9] * x + (c[10] + c[11] * x) * x2) * (x4 * x4);
}

// With x as 2^twos * (1 + s) / (1 - s), this is twos * log(2) + 2 * (s + s^3 / 3 + s^5 / 5 + ...).
static pair logarithm(double x)
{
    static const double later_terms[] = {2.0 / 5,  2.0 / 7,  2.0 / 9,  2.0 / 11,
                                         2.0 / 13, 2.0 / 15, 2.0 / 17, 2.0 / 19,
                                         2.0 / 21, 2.0 / 23, 2.0 / 25, 2.0 / 27};
    static const pair two_thirds = {2.0 / 3, 0x1p-53 / 3};
    int twos;
    double fraction = frexp(x, &twos);
    bool is_small = fraction < MW_SQRT2 / 2;
    fraction *= 1 + is_small;
    twos -= is_small;
    pair s = divide(fraction - 1, exact_sum(1, fraction));
    pair square = multiply(s, s), cube = multiply(square, s), second = multiply(cube, two_thirds);
    double later = cube.high * square.high * polynomial(later_terms, square.high);
    pair series = exact_sum(2 * s.high, second.high);
    pair sum = exact_sum(twos * LN2.high, series.high);
    return exact_sum(sum.high,
                     sum.low + (twos * LN2.low + (series.low + 2 * s.low + second.low + later)));
}

static double exponential(pair x)
{
    static const double later_terms[] = {1.0 / 6,         1.0 / 24,         1.0 / 120,
                                         1.0 / 720,       1.0 / 5040,       1.0 / 40320,
                                         1.0 / 362880,    1.0 / 3628800,    1.0 / 39916800,
                                         1.0 / 479001600, 1.0 / 6227020800, 1.0 / 87178291200};
    int twos = (int)(x.high * (1 / (LN2.high + LN2.low)) + copysign(0.5, x.high));
    pair rest = exact_sum(x.high - twos * LN2.high, x.low - twos * LN2.low);
    double r = rest.high, tail = r * r * (0.5 + r * polynomial(later_terms, r));
    pair first = exact_sum(1, r);
    return ldexp(first.high + (first.low + rest.low * first.high + tail), twos);
}

// By squaring, so that 10^-3 is 0.001. NaN if it comes near the ends of the doubles.
static double whole_power(double x, int y)
{
    unsigned bits = (unsigned)(y < 0 ? -y : y);
    pair power = {x, 0};
    for (int bit = mw_highest_bit(bits) - 1; bit >= 0; bit--) {
        power = multiply(power, power);
        if (bits >> bit & 1)
            power = multiply(power, (pair){x, 0});
    }
    if (!(power.high > 1e-280 && power.high < 1e280))
        return NAN;
    power = y < 0 ? divide(1, power) : power;
    return power.high + power.low;
}

// For an x that is not negative, and a y that is neither zero nor NaN.
static double positive_power(double x, double y)
{
    if (x == 1)
        return 1;
    if (y == 0.5)
        return sqrt(x);
    if (x == 0 || isinf(x) || fabs(y) > 1e20)
        return (x > 1) == (y > 0) ? INFINITY : 0;
    if (fabs(y) <= 1100 && y == (int)y) {
        double power = x == 2 ? ldexp(1, (int)y) : whole_power(x, (int)y);
        if (!isnan(power))
            return power;
    }
    pair exponent = multiply(logarithm(x), (pair){y, 0});
    if (fabs(exponent.high) > 800)
        return exponent.high > 0 ? INFINITY : 0;
    return exponential(exponent);
}

double mw_pow(double x, double y)
{
    if (y == 0 || x == 1)
        return 1;
    if (isnan(x) || isnan(y))
        return NAN;
    if (!signbit(x))
        return positive_power(x, y);
    bool is_whole = floor(y) == y, is_odd = is_whole && floor(y / 2) != y / 2;
    if (!is_whole && x != 0 && !isinf(x))
        return NAN;
    return is_odd ? -positive_power(-x, y) : positive_power(-x, y);
}
