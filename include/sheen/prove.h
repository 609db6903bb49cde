#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sheen/diagnostic.h"
#include "sheen/export.h"
#include "sheen/module.h"
#include "sheen/nodes.h"
#include "sheen/value.h"

// Reasoning about values that are not constant.
namespace sheen {

// That a WGSL expression is true for all values of the variables that meet the assumptions.
// Operations mean what they do at run time, so integers wrap and `x / 0` is `x`.
struct Claim {
  struct Variable {
    std::string name;
    std::string type;  // Such as "u32", "vec2f", or the name of a structure in the module.
  };

  std::vector<Variable> variables = {};
  std::vector<std::string> assumptions = {};
  std::string expression;
  // Takes no float to be NaN or infinite.
  bool finite_math = false;
};

enum class Verdict : uint8_t { kUnknown, kProved, kRefuted };

// "proved", "refuted" or "unknown".
SHEEN_API std::string_view ToString(Verdict verdict);

struct Proof {
  Verdict verdict = Verdict::kUnknown;
  // Whether no values meet the assumptions. Any claim is then proved, with a warning.
  bool assumptions_contradict = false;
  // Of a claim that is refuted: a value for each variable, in order.
  std::vector<Value> counterexample = {};
  // For people: why the verdict is unknown, or why a const-expression would be an error for the
  // counter-example. Otherwise empty.
  std::string reason = {};
};

// Fails only if the claim is not valid WGSL. The work is bounded, and the answer is repeatable.
SHEEN_API Result<Proof> Prove(const Claim& claim);
// The same for a claim that may use the constants, types and functions of a module. Overrides have
// the values that it was specialised with, or else their defaults. A variable of the claim hides a
// declaration that has its name.
SHEEN_API Result<Proof> Prove(const Module& module, const Claim& claim);

// What is known of a scalar, or of each component of a vector. A bool counts as 0 or 1.
struct Range {
  // Both are inclusive. Those of a float may be infinite.
  double min = 0;
  double max = 0;
  bool may_be_nan = false;
  // An integer is `modulus * k + remainder` for some k. A modulus of 1 says nothing.
  uint32_t modulus = 1;
  uint32_t remainder = 0;
  // For people: all that is known, which may also be some bits or a few possible values.
  std::string description = {};
};

// What holds whenever an expression in a function is evaluated, from how it is computed and from
// the conditions and loops around it. Nothing if no more is known than its type says.
SHEEN_API std::optional<Range> FindRange(const Expression& expression);

}  // namespace sheen
