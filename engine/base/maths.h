/// Elementary functions that give the same bits everywhere, as the C library's do not: its results
/// differ between processors. These use only operations that IEEE 754 defines exactly, and are good
/// to a few units in the last place.
#ifndef MW_BASE_MATHS_H
#define MW_BASE_MATHS_H

#define MW_PI 3.14159265358979323846
#define MW_SQRT2 1.41421356237309504880

/// Beyond a million radians these two lose accuracy, but still agree everywhere.
double mw_sin(double radians);
double mw_cos(double radians);

double mw_atan2(double y, double x);
double mw_exp(double x);
double mw_log(double x);

#endif
