#include "src/simplify/prover/linear.h"

#include <algorithm>
#include <bitset>
#include <map>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

namespace sheen::simplify {
namespace {

constexpr size_t kMaxRows = 600;
// The most values of one sum that are tried in turn, and the most such sums.
constexpr Wide kMaxCases = 64;
constexpr int kMaxCaseDepth = 8;

using Coefficients = std::vector<Wide>;

// That `coefficients * unknowns + constant` is zero, or is not negative.
struct Row {
  Coefficients coefficients;
  Wide constant = 0;
  bool is_equation = false;
  std::bitset<256> sources = {};  // The first rows that this one is a sum of, hashed.
};
using Rows = std::vector<Row>;

Wide CommonDivisor(const Coefficients& coefficients) {
  Wide divisor = 0;
  for (Wide value : coefficients) {
    for (value = WideAbs(value); value != 0 && divisor != 1;) {
      divisor = std::exchange(value, divisor % value);
    }
  }
  return divisor;
}

Coefficients Negative(Coefficients coefficients) {
  for (Wide& value : coefficients) value = -value;
  return coefficients;
}

// Nothing if a number grows too large. To drop a row is always safe.
std::optional<Row> Combined(const Row& a, Wide a_factor, const Row& b, Wide b_factor) {
  Row sum = {Coefficients(a.coefficients.size()), 0, a.is_equation, a.sources | b.sources};
  const auto add = [&](Wide& total, Wide x, Wide y) {
    return AddProduct(total, x, a_factor) && AddProduct(total, y, b_factor);
  };
  for (size_t i = 0; i < sum.coefficients.size(); ++i) {
    if (!add(sum.coefficients[i], a.coefficients[i], b.coefficients[i])) return std::nullopt;
  }
  return add(sum.constant, a.constant, b.constant) ? std::optional(std::move(sum)) : std::nullopt;
}

// A sum that is bounded on both sides: `row` is in [0, width].
struct Band {
  Row row;
  Wide width;
};

class Elimination {
 public:
  explicit Elimination(int64_t& steps) : steps_(steps) {}

  bool Refute(Rows rows, int depth) {
    if (!SolveEquations(rows)) return true;
    const std::optional<Band> band = narrowest_;
    is_exact_ = true;
    if (Project(rows)) return true;
    // An exact projection that has a solution shows that the rows have one.
    if (is_exact_ || !band || depth == kMaxCaseDepth) return false;
    rows.push_back(band->row);
    rows.back().is_equation = true;
    for (Wide value = 0; value <= band->width; ++value, --rows.back().constant) {
      if (steps_ < 0 || !Refute(rows, depth + 1)) return false;
    }
    return true;
  }

 private:
  // Whether eliminating the unknowns one by one reaches a contradiction.
  bool Project(Rows rows) {
    for (size_t i = 0; i < rows.size(); ++i)
      rows[i].sources.reset().set(i % rows[i].sources.size());
    for (size_t eliminated = 1; !rows.empty() && steps_ >= 0; ++eliminated) {
      rows = Eliminate(std::move(rows), eliminated);
      if (!SolveEquations(rows)) return true;
    }
    return false;
  }

  // Leaves only inequalities. Returns false on a contradiction.
  bool SolveEquations(Rows& rows) {
    while (Tidy(rows)) {
      const auto equation = std::ranges::find(rows, true, &Row::is_equation);
      if (equation == rows.end()) return true;
      Row solved = std::move(*equation);
      rows.erase(equation);
      if (steps_ >= 0) Substitute(std::move(solved), rows);
    }
    return false;
  }

  // Removes an unknown whose coefficient is 1. If there is none, changes the unknown with the least
  // coefficient for one that makes the others smaller, as a step of Euclid's algorithm.
  void Substitute(Row equation, Rows& rows) {
    const auto size = [](Wide value) { return std::pair(value == 0, WideAbs(value)); };
    Coefficients& coefficients = equation.coefficients;
    const auto pivot = static_cast<size_t>(std::ranges::min_element(coefficients, {}, size) -
                                           coefficients.begin());
    if (coefficients[pivot] < 0) {
      coefficients = Negative(coefficients);
      equation.constant = -equation.constant;
    }
    if (const Wide least = coefficients[pivot]; least != 1) {
      rows.insert(rows.begin(), equation);
      for (Wide& value : coefficients) value = RoundedDivide(value, least);
      coefficients[pivot] = 0;
      equation.constant = 0;
    }
    Rows result;
    for (Row& row : rows) {
      const Wide factor = row.coefficients[pivot];
      auto changed = factor == 0 ? std::move(row) : Combined(row, 1, equation, -factor);
      if (changed) result.push_back(std::move(*changed));
    }
    rows = std::move(result);
  }

  // Rounds each row, keeps the strongest of parallel ones, and finds bands and hidden equations.
  // Returns false on a contradiction.
  bool Tidy(Rows& rows) {
    Rows result;
    std::map<Coefficients, Row> strongest;
    for (Row& row : rows) {
      steps_ -= static_cast<int64_t>(row.coefficients.size()) + 8;
      const Wide divisor = CommonDivisor(row.coefficients);
      if (divisor == 0) {
        if (row.is_equation ? row.constant != 0 : row.constant < 0) return false;
        continue;
      }
      if (divisor != 1) {
        if (row.is_equation && row.constant % divisor != 0) return false;
        for (Wide& value : row.coefficients) value /= divisor;
        row.constant = FloorDivide(row.constant, divisor);
      }
      if (row.is_equation) {
        result.push_back(std::move(row));
      } else if (const auto [at, is_new] = strongest.try_emplace(row.coefficients, row); !is_new) {
        if (row.constant < at->second.constant) at->second = std::move(row);
      }
    }
    narrowest_.reset();
    for (const auto& [coefficients, row] : strongest) {
      result.push_back(row);
      const auto opposite = strongest.find(Negative(coefficients));
      if (opposite == strongest.end()) continue;
      const Wide width = row.constant + opposite->second.constant;
      if (width < 0) return false;
      result.back().is_equation = width == 0;
      if (width < (narrowest_ ? narrowest_->width : kMaxCases)) narrowest_ = {row, width};
    }
    rows = std::move(result);
    return true;
  }

  // Prefers an unknown whose elimination loses nothing, then one that makes the fewest rows.
  size_t ChooseUnknown(const Rows& rows) {
    std::optional<std::tuple<bool, int64_t, size_t>> best;
    for (size_t i = 0; i < rows[0].coefficients.size(); ++i) {
      int64_t counts[2] = {};
      bool has_multiples[2] = {};
      for (const Row& row : rows) {
        const Wide value = row.coefficients[i];
        counts[value > 0] += value != 0;
        has_multiples[value > 0] |= WideAbs(value) > 1;
      }
      const std::tuple cost(has_multiples[0] && has_multiples[1],
                            counts[0] * counts[1] - counts[0] - counts[1], i);
      if (counts[0] + counts[1] > 0 && (!best || cost < *best)) best = cost;
    }
    is_exact_ &= !std::get<0>(*best);
    return std::get<2>(*best);
  }

  // Adds each lower bound of an unknown to each upper one.
  Rows Eliminate(Rows rows, size_t eliminated) {
    const size_t unknown = ChooseUnknown(rows);
    Rows result;
    for (const Row& lower : rows) {
      if (lower.coefficients[unknown] <= 0) continue;
      for (const Row& upper : rows) {
        if (upper.coefficients[unknown] >= 0) continue;
        --steps_;
        // By Chernikov's rule, a sum of more rows than this adds nothing but for rounding.
        const bool is_wanted = rows.size() < kMaxRows / 16 ||
                               (lower.sources | upper.sources).count() <= eliminated + 1;
        auto sum =
            is_wanted && result.size() < kMaxRows
                ? Combined(lower, -upper.coefficients[unknown], upper, lower.coefficients[unknown])
                : std::nullopt;
        is_exact_ &= sum.has_value();
        if (sum) result.push_back(std::move(*sum));
      }
    }
    for (Row& row : rows) {
      if (row.coefficients[unknown] == 0) result.push_back(std::move(row));
    }
    return result;
  }

  int64_t& steps_;
  bool is_exact_ = true;
  std::optional<Band> narrowest_;  // Of the rows that were last tidied.
};

}  // namespace

bool AreInfeasible(std::span<const Constraint> constraints, int64_t& steps) {
  std::map<Monomial, size_t> columns;
  for (const Constraint& constraint : constraints) {
    for (const auto& [monomial, coefficient] : constraint.polynomial.terms()) {
      if (!monomial.empty()) columns.try_emplace(monomial, columns.size());
    }
  }
  steps -= static_cast<int64_t>(constraints.size() * columns.size());
  if (steps < 0) return false;
  Rows rows;
  for (const Constraint& constraint : constraints) {
    Row& row = rows.emplace_back(Row{Coefficients(columns.size()), 0, constraint.is_equation});
    for (const auto& [monomial, coefficient] : constraint.polynomial.terms()) {
      (monomial.empty() ? row.constant : row.coefficients[columns[monomial]]) = coefficient;
    }
  }
  return Elimination(steps).Refute(std::move(rows), 0);
}

}  // namespace sheen::simplify
