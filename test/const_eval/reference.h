#pragma once

#include <mpfr.h>

#include <cstdint>
#include <functional>
#include <span>

#include "src/sem/type.h"

// What MPFR says that results should be.
namespace sheen::reference {

// A number with enough bits that sums of products of doubles are exact.
class Big {
 public:
  Big(double initial = 0, mpfr_prec_t precision = 10000);
  Big(const Big& other);
  Big& operator=(const Big& other);
  ~Big() { mpfr_clear(value_); }

  mpfr_ptr get() { return value_; }
  mpfr_srcptr get() const { return value_; }
  int sign() const { return mpfr_sgn(value_); }

 private:
  mpfr_t value_;
};

Big operator+(const Big& a, const Big& b);
Big operator-(const Big& a, const Big& b);
Big operator*(const Big& a, const Big& b);
Big operator/(const Big& a, const Big& b);
Big Sqrt(const Big& a);

// Stores a result, and returns the sign of its rounding error as MPFR's functions do.
using Computation = std::function<int(mpfr_ptr)>;

// Rounds to a float type, with its subnormals and infinities.
double Nearest(sem::ScalarKind kind, const Computation& compute);
double Nearest(sem::ScalarKind kind, const Big& number);

// Whether both are NaNs, or they have the same bits.
bool AreSame(double a, double b);

// An elementary function of one argument.
struct Elementary {
  Computation At(double x) const;

  const char* name;
  double (*kernel)(sem::ScalarKind, double);
  int (*exact)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
  double (*host)(double);  // Quick, and within a few units in the last place.
  int mirror;              // f(-x) is f(x) times this, unless it is 0.
};

std::span<const Elementary> ElementaryFunctions();

}  // namespace sheen::reference
