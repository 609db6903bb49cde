#include "src/simplify/prover/formulas.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

namespace sheen::simplify {
namespace {

constexpr int kMaxSplits = 48;
constexpr size_t kMaxProducts = 24;
constexpr size_t kMaxProductDegree = 3;

void CollectProducts(const Polynomial& polynomial, std::set<Monomial>& products) {
  for (const auto& [monomial, coefficient] : polynomial.terms()) {
    if (monomial.size() > 1) products.insert(monomial);
  }
}

// Adds the product of each two constraints, if it mentions no new product of unknowns. That is how
// `y < h` and `0 <= w` give `y * w + w <= h * w`.
void AddProducts(std::vector<Constraint>& constraints, const std::set<Monomial>& products,
                 int64_t& steps) {
  const auto is_known = [&](const auto& term) {
    return term.first.size() < 2 || products.contains(term.first);
  };
  const auto is_factor = [&](const auto& term) {
    return std::ranges::any_of(products, [&](const Monomial& product) {
      return product.size() > term.first.size() && std::ranges::includes(product, term.first);
    });
  };
  std::vector<Constraint> factors;
  std::ranges::copy_if(constraints, std::back_inserter(factors), [&](const Constraint& constraint) {
    return constraint.polynomial.degree() > 0 &&
           std::ranges::all_of(constraint.polynomial.terms(), is_factor);
  });
  for (size_t i = 0; i < factors.size() && steps >= 0; ++i) {
    for (size_t j = 0; j <= i; ++j) {
      steps -= 32;
      Polynomial product = factors[i].polynomial * factors[j].polynomial;
      if (!product.is_valid() || !std::ranges::all_of(product.terms(), is_known)) continue;
      constraints.push_back({std::move(product), factors[i].is_equation || factors[j].is_equation});
    }
  }
}

// Those that the constraints mention, the pairs of factors in those, and `a * b` if they mention
// the squares of both.
std::set<Monomial> UsefulProducts(std::span<const Constraint> constraints) {
  std::set<Monomial> products;
  for (const Constraint& constraint : constraints) CollectProducts(constraint.polynomial, products);
  if (products.size() > kMaxProducts) return {};
  std::vector<uint32_t> squared;
  for (const Monomial& product : std::set(products)) {
    if (product == Monomial{product[0], product[0]}) squared.push_back(product[0]);
    for (size_t i = 0; i < product.size(); ++i) {
      for (size_t j = 0; j < i; ++j) products.insert({product[j], product[i]});
    }
  }
  for (size_t i = 0; i < squared.size(); ++i) {
    for (size_t j = 0; j < i; ++j) products.insert({squared[j], squared[i]});
  }
  return products;
}

bool AreInfeasibleWithProducts(std::vector<Constraint> constraints, int64_t& steps) {
  const std::set<Monomial> products = UsefulProducts(constraints);
  size_t degree = 0;
  for (const Monomial& product : products) {
    degree = std::max(degree, product.size());
    const Polynomial a = Polynomial::Unknown(product[0]);
    const Polynomial b = Polynomial::Unknown(product[1]);
    const bool has_squares =
        products.contains({product[0], product[0]}) && products.contains({product[1], product[1]});
    if (product.size() != 2 || !has_squares) continue;
    for (const int sign : {1, -1}) constraints.push_back({(a + b * sign) * (a + b * sign)});
  }
  for (size_t round = 1; round < std::min(degree, kMaxProductDegree); ++round) {
    AddProducts(constraints, products, steps);
  }
  return degree > 0 && AreInfeasible(constraints, steps);
}

bool HasLargeConstant(const Constraint& constraint) {
  const auto constant = constraint.polynomial.terms().find({});
  return constant != constraint.polynomial.terms().end() && WideAbs(constant->second) > 2;
}

Monomial Without(const Monomial& a, const Monomial& b) {
  Monomial rest;
  std::ranges::set_difference(a, b, std::back_inserter(rest));
  return rest;
}

}  // namespace

FormulaId Formulas::Add(const Constraint& constraint) {
  return constraint.polynomial.is_valid() ? Store({Kind::kConstraint, constraint}) : All({});
}

FormulaId Formulas::All(std::vector<FormulaId> parts) {
  return Store({.kind = Kind::kAll, .parts = std::move(parts)});
}

FormulaId Formulas::Any(std::vector<FormulaId> parts) {
  return parts.size() == 1 ? parts[0] : Store({.kind = Kind::kAny, .parts = std::move(parts)});
}

FormulaId Formulas::Store(Formula formula) {
  formulas_.push_back(std::move(formula));
  return FormulaId(static_cast<uint32_t>(formulas_.size() - 1));
}

bool Formulas::Refute(std::span<const FormulaId> formulas, int64_t steps) {
  steps_ = steps;
  std::vector<FormulaId> all(formulas.begin(), formulas.end());
  std::ranges::copy(OrdersOfFactors(), std::back_inserter(all));
  return RefuteCase({}, All(std::move(all)), 0);
}

// Cases that always hold, and give AddProducts something to work on: how `a` compares to `b` if
// there are `a * w` and `b * w`, and how each factor compares to zero.
std::vector<FormulaId> Formulas::OrdersOfFactors() {
  std::set<Monomial> products;
  for (const Formula& formula : formulas_) CollectProducts(formula.constraint.polynomial, products);
  if (products.size() > kMaxProducts) return {};
  std::set<std::pair<uint32_t, uint32_t>> rivals;
  std::set<uint32_t> factors;
  for (const Monomial& a : products) {
    factors.insert(a.begin(), a.end());
    for (const Monomial& b : products) {
      if (a < b && a.size() == b.size() && Without(a, b).size() == 1) {
        rivals.emplace(Without(a, b)[0], Without(b, a)[0]);
      }
    }
  }
  std::vector<FormulaId> cases;
  // Each value within `reach` of zero is a case, as are all below and all above.
  const auto add = [&](const Polynomial& value, int reach) {
    std::vector<FormulaId> parts = {Below(value, -reach), Below(reach, value)};
    for (int i = -reach; i <= reach; ++i) parts.push_back(Equal(value, i));
    cases.push_back(Any(std::move(parts)));
  };
  // The quotients of two near dividends are often one apart.
  for (const auto& [a, b] : rivals) add(Polynomial::Unknown(a) - Polynomial::Unknown(b), 1);
  for (const uint32_t factor : factors) add(Polynomial::Unknown(factor), 0);
  return cases;
}

bool Formulas::RefuteCase(Case given, FormulaId added, int depth) {
  for (std::vector<FormulaId> pending = {added}; !pending.empty();) {
    if (--steps_ < 0) return false;
    const FormulaId id = pending.back();
    pending.pop_back();
    const Formula& formula = formulas_[id.index()];
    if (formula.kind == Kind::kConstraint) given.constraints.push_back(formula.constraint);
    if (formula.kind == Kind::kAny) given.choices.push_back(id);
    if (formula.kind == Kind::kAll) std::ranges::copy(formula.parts, std::back_inserter(pending));
  }
  if (AreInfeasible(given.constraints, steps_)) return true;
  // Products of the bounds that types give are many, and seldom needed.
  std::vector<Constraint> symbolic = given.constraints;
  std::erase_if(symbolic, HasLargeConstant);
  if (AreInfeasibleWithProducts(std::move(symbolic), steps_)) return true;
  if (AreInfeasibleWithProducts(given.constraints, steps_)) return true;
  if (given.choices.empty() || depth == kMaxSplits) return false;
  const Formula& choice = formulas_[given.choices.back().index()];
  given.choices.pop_back();
  return std::ranges::all_of(choice.parts,
                             [&](FormulaId part) { return RefuteCase(given, part, depth + 1); });
}

}  // namespace sheen::simplify
