#include "src/simplify/prover/circuit.h"

#include <algorithm>
#include <utility>

namespace sheen::simplify {
namespace {

constexpr size_t kCountBits = 5;

Word ReversedWord(const Word& a) { return {a.rbegin(), a.rend()}; }

}  // namespace

Circuit::Circuit() { Require(solver_.AddVariable()); }

Literal Circuit::Gate(Literal if_false, Literal if_true, Literal condition) {
  const auto [entry, is_new] = gates_.try_emplace({if_false, if_true, condition});
  if (!is_new) return entry->second;
  const Literal output = entry->second = solver_.AddVariable();
  for (const bool negate : {false, true}) {
    solver_.AddClause({!condition, !if_true ^ negate, output ^ negate});
    solver_.AddClause({condition, !if_false ^ negate, output ^ negate});
    solver_.AddClause({!if_true ^ negate, !if_false ^ negate, output ^ negate});
  }
  return output;
}

Literal Circuit::And(Literal a, Literal b) {
  if (a > b) std::swap(a, b);
  if (a == kFalse || a == !b) return kFalse;
  return a == kTrue || a == b ? b : Gate(kFalse, a, b);
}

Literal Circuit::Xor(Literal a, Literal b) {
  const bool negate = a.is_negated() != b.is_negated();
  const Literal low = std::min(a ^ a.is_negated(), b ^ b.is_negated());
  const Literal high = std::max(a ^ a.is_negated(), b ^ b.is_negated());
  if (low == high) return kFalse ^ negate;
  return (low == kTrue ? !high : Gate(low, !low, high)) ^ negate;
}

Literal Circuit::Select(Literal if_false, Literal if_true, Literal condition) {
  if (condition.is_negated()) return Select(if_true, if_false, !condition);
  if (condition == kTrue || if_false == if_true) return if_true;
  if (if_false == !if_true) return Xor(if_false, condition);
  if (if_false == kFalse || if_false == condition) return And(condition, if_true);
  if (if_false == kTrue || if_false == !condition) return Or(!condition, if_true);
  if (if_true == kFalse || if_true == !condition) return And(!condition, if_false);
  if (if_true == kTrue || if_true == condition) return Or(condition, if_false);
  const bool negate = if_true.is_negated();
  return Gate(if_false ^ negate, if_true ^ negate, condition) ^ negate;
}

Word Circuit::Input(size_t width) {
  Word word(width);
  for (Literal& bit : word) bit = solver_.AddVariable();
  return word;
}

Word Circuit::Constant(int64_t value, size_t width) {
  Word word(width);
  for (size_t i = 0; i < width; ++i) word[i] = kFalse ^ ((value >> i & 1) != 0);
  return word;
}

int64_t Circuit::Read(const Word& word) const {
  int64_t value = 0;
  for (size_t i = 0; i < word.size(); ++i) value |= int64_t{solver_.IsTrue(word[i])} << i;
  return value;
}

Word Circuit::Not(Word a) {
  for (Literal& bit : a) bit = !bit;
  return a;
}

Word Circuit::Bitwise(Literal (Circuit::*gate)(Literal, Literal), Word a, const Word& b) {
  for (size_t i = 0; i < a.size(); ++i) a[i] = (this->*gate)(a[i], b[i]);
  return a;
}

Word Circuit::Select(Word if_false, const Word& if_true, Literal condition) {
  for (size_t i = 0; i < if_false.size(); ++i) {
    if_false[i] = Select(if_false[i], if_true[i], condition);
  }
  return if_false;
}

Literal Circuit::Any(const Word& a) {
  Literal any = kFalse;
  for (const Literal bit : a) any = Or(any, bit);
  return any;
}

Literal Circuit::Equal(const Word& a, const Word& b) { return !Any(Bitwise(&Circuit::Xor, a, b)); }

Literal Circuit::Less(const Word& a, const Word& b, bool is_signed) {
  Literal less = kFalse;
  for (size_t i = 0; i < a.size(); ++i) {
    less = Select(less, is_signed && i + 1 == a.size() ? a[i] : b[i], Xor(a[i], b[i]));
  }
  return less;
}

Word Circuit::Min(const Word& a, const Word& b, bool is_signed) {
  return b < a ? Min(b, a, is_signed) : Select(b, a, Less(a, b, is_signed));
}

Word Circuit::Max(const Word& a, const Word& b, bool is_signed) {
  return b < a ? Max(b, a, is_signed) : Select(a, b, Less(a, b, is_signed));
}

Word Circuit::Add(Word a, const Word& b, Literal carry) {
  for (size_t i = 0; i < a.size(); ++i) {
    const Literal differ = Xor(a[i], b[i]);
    const Literal either = std::min(a[i], b[i]);
    a[i] = Xor(differ, carry);
    carry = Select(either, carry, differ);
  }
  return a;
}

Word Circuit::NegateIf(const Word& a, Literal condition) {
  return Add(Bitwise(&Circuit::Xor, a, Word(a.size(), condition)), Constant(0, a.size()),
             condition);
}

Word Circuit::Multiply(Word a, Word b) {
  // A constant makes the fewest rows as the multiplier. Any fixed order lets `b * a` share gates.
  if (std::ranges::max(a) < std::ranges::max(b)) std::swap(a, b);
  Word product = Constant(0, a.size());
  for (const Literal bit : b) {
    product = Add(product, Bitwise(&Circuit::And, a, Word(a.size(), bit)));
    a.pop_back();
    a.insert(a.begin(), kFalse);
  }
  return product;
}

// Long division, with a remainder no wider than the divisor can be.
Circuit::Division Circuit::Divide(const Word& a, Word b) {
  while (b.size() > 1 && b.back() == kFalse) b.pop_back();
  Division result = {Word(a.size()), Constant(0, b.size())};
  Word& remainder = result.remainder;
  b.push_back(kFalse);
  for (size_t i = a.size(); i-- > 0;) {
    remainder.insert(remainder.begin(), a[i]);
    result.quotient[i] = !Less(remainder, b, false);
    remainder = Select(remainder, Subtract(remainder, b), result.quotient[i]);
    remainder.pop_back();
    // No more bits can be set than have been brought down.
    std::fill(remainder.begin() + static_cast<ptrdiff_t>(std::min(a.size() - i, remainder.size())),
              remainder.end(), kFalse);
  }
  remainder.resize(a.size(), kFalse);
  return result;
}

Word Circuit::ShiftLeft(const Word& a, const Word& count) {
  return ReversedWord(ShiftRight(ReversedWord(a), count, kFalse));
}

Word Circuit::ShiftRight(Word a, const Word& count, Literal fill) {
  for (size_t i = 0; i < kCountBits; ++i) {
    Word shifted(a.begin() + (ptrdiff_t{1} << i), a.end());
    shifted.resize(a.size(), fill);
    a = Select(a, shifted, count[i]);
  }
  return a;
}

Word Circuit::CountOnes(const Word& a) {
  const Word zero = Constant(0, kCountBits + 1);
  Word count = zero;
  for (const Literal bit : a) count = Add(count, zero, bit);
  count.resize(a.size(), kFalse);
  return count;
}

Word Circuit::CountTrailingZeros(const Word& a) {
  Word count = Constant(static_cast<int64_t>(a.size()), a.size());
  for (size_t i = a.size(); i-- > 0;) {
    count = Select(count, Constant(static_cast<int64_t>(i), a.size()), a[i]);
  }
  return count;
}

}  // namespace sheen::simplify
