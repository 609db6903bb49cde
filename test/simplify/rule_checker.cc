#include "test/simplify/rule_checker.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <vector>

#include "src/base/format.h"
#include "test/simplify/reference.h"

namespace sheen::simplify {
namespace {

using pattern::Sort;
using pattern::Term;
using pattern::TermKind;

constexpr int kSamplesAt32Bits = 3000;

// Integers and bools at one width.
struct IntegerModel {
  using Value = int64_t;

  IntType TypeOf(Sort sort) const {
    if (sort == Sort::kSubject) return subject;
    return sort == Sort::kBool ? kBoolType : IntType{subject.width, false};
  }
  std::vector<Value> Domain(const Term& wildcard) const {
    std::vector<Value> values;
    const IntType type = TypeOf(wildcard.sort);
    for (Value value = type.min(); value <= type.max(); ++value) values.push_back(value);
    return values;
  }
  Value Literal(const Term& term) const {
    if (term.kind == TermKind::kLowest) return subject.min();
    if (term.kind == TermKind::kHighest) return subject.max();
    return term.kind == TermKind::kWidth ? subject.width : TypeOf(term.sort).Wrap(term.number);
  }
  Value Apply(const Term& term, std::span<const Value> operands) const {
    return Reference(term.op, TypeOf(term.sort), operands);
  }
  bool IsExact(Op op, Value a, Value b) const {
    const auto x = static_cast<double>(a);
    const auto y = static_cast<double>(b);
    const double exact = op == Op::kAdd ? x + y : op == Op::kSubtract ? x - y : x * y;
    return exact >= static_cast<double>(subject.min()) &&
           exact <= static_cast<double>(subject.max());
  }

  IntType subject;
};

// IEEE arithmetic, with a `min` and a `max` that prefer a number to NaN, as GPUs' do.
struct FloatModel {
  using Value = float;
  using Limits = std::numeric_limits<float>;

  static std::vector<Value> Domain(const Term& wildcard) {
    if (wildcard.sort == Sort::kBool) return {0, 1};
    std::vector<Value> values = {0, -0.F, 0.1F, 0.5, 1, -1, -2.5, 3, Limits::max(), -Limits::max()};
    if (wildcard.kind == TermKind::kConstant) return values;
    values.insert(values.end(), {Limits::infinity(), -Limits::infinity(), Limits::quiet_NaN()});
    return values;
  }
  static Value Literal(const Term& term) { return term.number; }
  static Value Apply(const Term& term, std::span<const Value> operands) {
    const Value a = operands[0];
    const Value b = operands[operands.size() > 1 ? 1 : 0];
    // clang-format off
    switch (term.op) {
      case Op::kNegate: return -a;
      case Op::kNot: return a == 0;
      case Op::kAdd: return a + b;
      case Op::kSubtract: return a - b;
      case Op::kMultiply: return a * b;
      case Op::kDivide: return a / b;
      case Op::kAnd: return a != 0 && b != 0;
      case Op::kOr: return a != 0 || b != 0;
      case Op::kEqual: return a == b;
      case Op::kNotEqual: return a != b;
      case Op::kLess: return a < b;
      case Op::kLessEqual: return a <= b;
      case Op::kGreater: return a > b;
      case Op::kGreaterEqual: return a >= b;
      case Op::kAbs: return std::abs(a);
      case Op::kFloor: return std::floor(a);
      case Op::kCeil: return std::ceil(a);
      case Op::kMin: return std::fmin(a, b);
      case Op::kMax: return std::fmax(a, b);
      case Op::kClamp: return std::fmin(std::fmax(a, b), operands[2]);
      case Op::kSaturate: return std::fmin(std::fmax(a, 0.F), 1.F);
      case Op::kSelect: return operands[2] != 0 ? b : a;
      case Op::kConvert: return term.sort == Sort::kBool ? static_cast<Value>(a != 0) : a;
      default: std::abort();
    }
    // clang-format on
  }
  static bool IsExact(Op /*op*/, Value /*a*/, Value /*b*/) { return false; }
};

template <typename Model>
class RuleTrial {
 public:
  using Value = typename Model::Value;

  RuleTrial(const pattern::Rule& rule, Model model) : rule_(rule), model_(model) {
    for (const Term& term : std::span(rule.before.root(), rule.before.root()->size)) {
      const bool is_wildcard = term.kind == TermKind::kValue || term.kind == TermKind::kConstant;
      if (is_wildcard && std::ranges::count(wildcards_, term.number, &Term::number) == 0) {
        wildcards_.push_back(term);
      }
    }
  }

  size_t wildcard_count() const { return wildcards_.size(); }

  std::string TryAll() {
    for (const Term& wildcard : wildcards_) domains_.push_back(model_.Domain(wildcard));
    TryFrom(0);
    return applied_ ? fault_ : "its condition never holds";
  }

  std::string TrySamples() {
    std::mt19937_64 random;
    for (int i = 0; i < kSamplesAt32Bits; ++i) {
      for (const Term& wildcard : wildcards_) {
        values_[wildcard.number] = RandomInteger(model_.TypeOf(wildcard.sort), random);
      }
      Try();
    }
    return fault_;
  }

 private:
  void TryFrom(size_t position) {
    if (position == wildcards_.size()) return Try();
    for (const Value value : domains_[position]) {
      values_[wildcards_[position].number] = value;
      TryFrom(position + 1);
    }
  }

  void Try() {
    if (!fault_.empty() || Evaluate(rule_.condition.root()) == 0) return;
    applied_ = true;
    const Value before = Evaluate(rule_.before.root());
    const Value after = Evaluate(rule_.after.root());
    if (before == after || (std::isnan(before) && std::isnan(after))) return;
    fault_ = Format("it turns $0 into $1 for", std::to_string(before), std::to_string(after));
    for (const Term& wildcard : wildcards_)
      fault_ += " " + std::to_string(values_[wildcard.number]);
  }

  Value Evaluate(const Term* term) {
    const Term* first = term + 1;
    switch (term->kind) {
      case TermKind::kValue:
      case TermKind::kConstant:
        if (std::ranges::count(wildcards_, term->number, &Term::number) == 0) {
          fault_ = "it uses a wildcard that it does not match";
        }
        return values_[term->number];
      case TermKind::kFinite:
        return std::isfinite(Evaluate(first));
      case TermKind::kExact:
        return model_.IsExact(first->op, Evaluate(first->operand(0)), Evaluate(first->operand(1)));
      case TermKind::kOperation: {
        std::array<Value, 3> operands{};
        for (int i = 0; i < term->number; ++i) operands[i] = Evaluate(term->operand(i));
        return model_.Apply(*term, {operands.data(), static_cast<size_t>(term->number)});
      }
      default:
        return model_.Literal(*term);
    }
  }

  const pattern::Rule& rule_;
  Model model_;
  std::vector<Term> wildcards_;
  std::vector<std::vector<Value>> domains_;
  std::array<Value, pattern::kSlots> values_{};
  bool applied_ = false;
  std::string fault_;
};

std::string CheckRuleOnIntegers(const pattern::Rule& rule, bool is_signed) {
  RuleTrial narrow(rule, IntegerModel{{4, is_signed}});
  std::string fault = narrow.TryAll();
  if (fault.empty() && narrow.wildcard_count() <= 2) {
    fault = RuleTrial(rule, IntegerModel{{8, is_signed}}).TryAll();
  }
  return fault.empty() ? RuleTrial(rule, IntegerModel{{32, is_signed}}).TrySamples() : fault;
}

}  // namespace

std::string CheckRule(const pattern::Rule& rule) {
  using enum sem::ScalarKind;
  for (const sem::ScalarKind kind : {kBool, kI32, kU32, kF32}) {
    if (!rule.types.Has(kind)) continue;
    const std::string fault = kind == kF32    ? RuleTrial(rule, FloatModel()).TryAll()
                              : kind == kBool ? RuleTrial(rule, IntegerModel{kBoolType}).TryAll()
                                              : CheckRuleOnIntegers(rule, kind == kI32);
    if (!fault.empty()) return Format("on $0, $1", kind, fault);
  }
  return "";
}

}  // namespace sheen::simplify
