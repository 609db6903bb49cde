#include "test/simplify/transfer_checker.h"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <vector>

#include "src/base/format.h"

namespace sheen::simplify {
namespace {

// A bit for each value of a narrow type, from its least.
using ValueMask = uint32_t;

struct Known {
  IntFacts facts;
  ValueMask mask;
  std::vector<int64_t> values;
};

ValueMask MaskBit(IntType type, int64_t value) { return ValueMask{1} << (value - type.min()); }

bool AllowsAll(const IntFacts& facts, ValueMask values) {
  if (facts.is_any()) return true;
  for (; values != 0; values &= values - 1) {
    if (!facts.Allows(facts.type.min() + std::countr_zero(values))) return false;
  }
  return true;
}

ValueMask MaskOf(const IntFacts& facts) {
  ValueMask mask = 0;
  for (int64_t value = facts.min; value <= facts.max; ++value) {
    if (facts.Allows(value)) mask |= MaskBit(facts.type, value);
  }
  return mask;
}

std::string Describe(std::span<const IntFacts> operands) {
  std::string text;
  for (const IntFacts& f : operands) {
    text +=
        Format(" {$0 bits, signed $1, [$2, $3], $4 mod $5, zeros $6, ones $7}", int{f.type.width},
               int{f.type.is_signed}, f.min, f.max, f.remainder, f.modulus, f.zeros, f.ones);
  }
  return text;
}

// Calls `visit` with every combination of bounds, remainder and bits.
void ForEachRawFacts(IntType type, auto visit) {
  IntFacts facts = {type};
  for (facts.min = type.min(); facts.min <= type.max(); ++facts.min) {
    for (facts.max = facts.min; facts.max <= type.max(); ++facts.max) {
      for (facts.modulus = 1; facts.modulus <= type.size(); ++facts.modulus) {
        for (facts.remainder = 0; facts.remainder < facts.modulus; ++facts.remainder) {
          for (uint32_t bits = 0; bits < type.size() * type.size(); ++bits) {
            facts.zeros = bits & type.mask();
            facts.ones = bits >> type.width;
            if ((facts.zeros & facts.ones) == 0) visit(facts);
          }
        }
      }
    }
  }
}

// Every result of Sharpen that is not impossible.
const std::vector<Known>& AllFacts(IntType type) {
  static std::map<std::pair<int, bool>, std::vector<Known>> cache;
  std::vector<Known>& all = cache[{type.width, type.is_signed}];
  if (!all.empty()) return all;
  std::map<std::array<int64_t, 6>, IntFacts> distinct;
  ForEachRawFacts(type, [&](const IntFacts& raw) {
    const IntFacts f = Sharpen(raw);
    if (!f.is_impossible()) distinct[{f.min, f.max, f.modulus, f.remainder, f.zeros, f.ones}] = f;
  });
  for (const auto& [key, facts] : distinct) {
    Known& known = all.emplace_back(Known{facts, MaskOf(facts), {}});
    for (int64_t value = facts.min; value <= facts.max; ++value) {
      if (facts.Allows(value)) known.values.push_back(value);
    }
  }
  return all;
}

Orders OrderOf(int64_t a, int64_t b) { return a < b ? kBelow : a == b ? kSame : kAbove; }

// What an operation does on some values of its operands.
struct Behaviour {
  void Add(const Behaviour& other) {
    results |= other.results;
    for (size_t i = 0; i < orders.size(); ++i) orders[i] |= other.orders[i];
  }

  ValueMask results = 0;
  std::array<Orders, 4> orders{};  // Of the result to each operand.
};

// Visits all facts of the operands from `position` on, with the behaviour on the values that they
// allow. `table` has the behaviour for each combination of the values of those operands.
void ForEachOperands(const Signature& signature, size_t position, std::span<const Behaviour> table,
                     std::vector<IntFacts>& operands, auto visit) {
  if (position == operands.size()) return visit(table[0]);
  const IntType type = signature.operands[position];
  const size_t stride = table.size() / static_cast<size_t>(type.size());
  std::vector<Behaviour> rest(stride);
  for (const Known& known : AllFacts(type)) {
    operands[position] = known.facts;
    for (size_t i = 0; i < stride; ++i) {
      rest[i] = {};
      for (const int64_t value : known.values) {
        rest[i].Add(table[static_cast<size_t>(value - type.min()) * stride + i]);
      }
    }
    ForEachOperands(signature, position + 1, rest, operands, visit);
  }
}

std::vector<Behaviour> Tabulate(const Signature& signature) {
  int64_t size = 1;
  for (const IntType type : signature.operands) size *= type.size();
  std::vector<Behaviour> table;
  std::vector<int64_t> values(signature.operands.size());
  for (int64_t index = 0; index < size; ++index) {
    int64_t rest = index;
    for (size_t i = values.size(); i-- > 0; rest /= signature.operands[i].size()) {
      values[i] = signature.operands[i].min() + rest % signature.operands[i].size();
    }
    const int64_t result = Reference(signature.op, signature.result, values);
    Behaviour& behaviour = table.emplace_back(Behaviour{MaskBit(signature.result, result)});
    for (size_t i = 0; i < values.size(); ++i) behaviour.orders[i] = OrderOf(result, values[i]);
  }
  return table;
}

bool OrdersHold(const Signature& signature, IntOperands operands, std::span<const Orders> orders) {
  for (size_t i = 0; i < operands.size(); ++i) {
    if (operands[i].type != signature.result) continue;
    if (!Within(orders[i], OrdersToOperand(signature.op, operands, i))) return false;
  }
  return true;
}

bool LatticeHolds(const Known& a, const Known& b) {
  const IntType type = a.facts.type;
  std::array<ValueMask, kOrdered + 1> having{};  // The values of `a` that can have each order.
  for (const int64_t x : a.values) {
    const ValueMask bit = MaskBit(type, x);
    if (b.mask >= bit * 2) having[kBelow] |= bit;
    if ((b.mask & (bit - 1)) != 0) having[kAbove] |= bit;
  }
  having[kSame] = a.mask & b.mask;
  for (Orders orders = 1; orders < kOrdered; ++orders) {
    having[orders] = having[orders & kBelow] | having[orders & kSame] | having[orders & kAbove];
    if (having[orders] != 0 && (PossibleOrders(a.facts, b.facts) & orders) == 0) return false;
    if (!AllowsAll(Restrict(a.facts, orders, b.facts), having[orders])) return false;
  }
  // A sum or a product is furthest from zero at a corner.
  for (const int64_t x : {a.facts.min, a.facts.max}) {
    for (const int64_t y : {b.facts.min, b.facts.max}) {
      for (const auto& [op, exact] :
           {std::pair(Op::kAdd, x + y), {Op::kSubtract, x - y}, {Op::kMultiply, x * y}}) {
        if (type.Wrap(exact) != exact && !MayWrap(op, a.facts, b.facts)) return false;
      }
    }
  }
  return AllowsAll(Join(a.facts, b.facts), a.mask | b.mask) &&
         AllowsAll(Meet(a.facts, b.facts), a.mask & b.mask);
}

// For one operand and the facts of the other, if there is one.
std::string CheckBackwardAt(const Signature& signature, size_t position, const Known& own,
                            const Known& other) {
  const size_t count = signature.operands.size();
  std::array<IntFacts, 2> operands;
  operands[position] = own.facts;
  operands[1 - position] = other.facts;
  std::vector<std::pair<ValueMask, ValueMask>> results_by_value;
  for (const int64_t x : own.values) {
    ValueMask results = 0;
    for (const int64_t y : other.values) {
      const auto values = position == 0 ? std::array{x, y} : std::array{y, x};
      results |= MaskBit(signature.result,
                         Reference(signature.op, signature.result, {values.data(), count}));
    }
    results_by_value.emplace_back(results, MaskBit(own.facts.type, x));
  }
  for (const Known& result : AllFacts(signature.result)) {
    ValueMask possible = 0;
    for (const auto& [results, bit] : results_by_value)
      possible |= (results & result.mask) != 0 ? bit : 0;
    if (!AllowsAll(TransferBack(signature.op, result.facts, {operands.data(), count}, position),
                   possible)) {
      return Format("operand $0 of$1 from$2", position, Describe(operands),
                    Describe({&result.facts, 1}));
    }
  }
  return "";
}

IntFacts RandomFactsOf(IntType type, int64_t value, std::mt19937_64& random) {
  const auto other = [&] { return RandomInteger(type, random); };
  const auto distance = [&] { return RandomInteger(IntType{type.width, false}, random); };
  const uint32_t known = type.Bits(other());
  const IntFacts parts[] = {
      IntFacts::Between(type, value - distance(), value + distance()),
      IntFacts::Congruent(type, distance() + 1, value),
      IntFacts::WithBits(type, ~type.Bits(value) & known, type.Bits(value) & known),
      Join(IntFacts::Exactly(type, value), IntFacts::Exactly(type, other())),
      IntFacts::Exactly(type, value),
  };
  const IntFacts first = parts[random() % 5];
  return Meet(first, parts[random() % 4]);
}

}  // namespace

std::string CheckSharpen(IntType type) {
  std::string fault;
  ForEachRawFacts(type, [&](const IntFacts& raw) {
    if (!AllowsAll(Sharpen(raw), MaskOf(raw))) fault = Describe({&raw, 1});
  });
  return fault;
}

std::string CheckLattice(IntType type) {
  for (const Known& a : AllFacts(type)) {
    for (const Known& b : AllFacts(type)) {
      if (!LatticeHolds(a, b)) return Describe(std::array{a.facts, b.facts});
    }
  }
  return "";
}

std::string CheckForward(const Signature& signature, TransferFunction transfer) {
  std::string fault;
  std::vector<IntFacts> operands(signature.operands.size());
  ForEachOperands(signature, 0, Tabulate(signature), operands, [&](const Behaviour& behaviour) {
    if (!fault.empty()) return;
    if (!AllowsAll(transfer(signature.op, signature.result, operands), behaviour.results)) {
      fault = "the result of" + Describe(operands);
    } else if (!OrdersHold(signature, operands, behaviour.orders)) {
      fault = "the orders of" + Describe(operands);
    }
  });
  return fault;
}

std::string CheckBackward(const Signature& signature, bool vary_own_facts) {
  const std::vector<IntType>& types = signature.operands;
  for (size_t position = 0; position < types.size(); ++position) {
    const std::span others(AllFacts(types[types.size() - 1 - position]));
    for (const Known& own : AllFacts(types[position])) {
      if (!vary_own_facts && types.size() > 1 && !own.facts.is_any()) continue;
      for (const Known& other : types.size() == 1 ? others.first(1) : others) {
        std::string fault = CheckBackwardAt(signature, position, own, other);
        if (!fault.empty()) return fault;
      }
    }
  }
  return "";
}

std::string CheckOnSamples(const Signature& signature, int samples) {
  std::mt19937_64 random;
  for (int sample = 0; sample < samples; ++sample) {
    std::vector<int64_t> values;
    std::vector<IntFacts> operands;
    for (const IntType type : signature.operands) {
      values.push_back(RandomInteger(type, random));
      operands.push_back(RandomFactsOf(type, values.back(), random));
      if (!operands.back().Allows(values.back())) return "lost a value:" + Describe(operands);
    }
    const int64_t result = Reference(signature.op, signature.result, values);
    const IntFacts result_facts = RandomFactsOf(signature.result, result, random);
    bool holds = Transfer(signature.op, signature.result, operands).Allows(result);
    std::array<Orders, 4> orders{};
    for (size_t i = 0; i < values.size(); ++i) {
      holds &= TransferBack(signature.op, result_facts, operands, i).Allows(values[i]);
      orders[i] = OrderOf(result, values[i]);
    }
    if (!holds || !OrdersHold(signature, operands, orders)) {
      return Describe(operands) + " to" + Describe({&result_facts, 1});
    }
  }
  return "";
}

}  // namespace sheen::simplify
