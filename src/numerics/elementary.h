#pragma once

#include "src/sem/type.h"

// The elementary functions, built from IEEE 754's basic operations so that every host gives the
// same bits. Arguments and results are floats of type `kind`, held as doubles. An f32 or f16 result
// is the nearest to the exact one, and an abstract one is within one unit in the last place.
//
// Any argument is allowed. Infinities, overflow and poles give what IEEE 754 recommends, and an
// argument outside the domain gives a NaN. The caller holds a ScopedFloatEnvironment.
namespace sheen::numerics {

// trigonometric.cc
double Sin(sem::ScalarKind kind, double x);
double Cos(sem::ScalarKind kind, double x);
double Tan(sem::ScalarKind kind, double x);
double Asin(sem::ScalarKind kind, double x);
double Acos(sem::ScalarKind kind, double x);
double Atan(sem::ScalarKind kind, double x);
double Atan2(sem::ScalarKind kind, double y, double x);
double Degrees(sem::ScalarKind kind, double x);
double Radians(sem::ScalarKind kind, double x);

// exponential.cc
double Exp(sem::ScalarKind kind, double x);
double Exp2(sem::ScalarKind kind, double x);
double Log(sem::ScalarKind kind, double x);
double Log2(sem::ScalarKind kind, double x);
// As in WGSL, every negative base is outside the domain.
double Pow(sem::ScalarKind kind, double x, double y);
double InverseSqrt(sem::ScalarKind kind, double x);
double Sinh(sem::ScalarKind kind, double x);
double Cosh(sem::ScalarKind kind, double x);
double Tanh(sem::ScalarKind kind, double x);
double Asinh(sem::ScalarKind kind, double x);
double Acosh(sem::ScalarKind kind, double x);
double Atanh(sem::ScalarKind kind, double x);

}  // namespace sheen::numerics
