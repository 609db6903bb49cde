// Each loop over many invocations must give what ConstEval gives for each one alone.
#include "src/resolver/const_eval/batch.h"

#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "src/intrinsics/match.h"
#include "src/sem/constant_text.h"
#include "src/sem/scalar_bits.h"
#include "test/const_eval/samples.h"

namespace sheen::resolver {
namespace {

using sem::Constant;
using sem::ScalarKind;
using Types = std::vector<const sem::Type*>;

constexpr size_t kCount = 2000;
constexpr ScalarKind kKinds[] = {ScalarKind::kBool, ScalarKind::kI32, ScalarKind::kU32,
                                 ScalarKind::kF32, ScalarKind::kF16};

class BatchLoops : public testing::Test {
 protected:
  Word RandomWord(ScalarKind kind) {
    if (kind == ScalarKind::kBool) return samples_.Below(2);
    if (!sem::IsFloat(kind)) {
      const Word edges[] = {0, 1, 2, 31, 32, 0x7fffffff, 0x80000000, 0xffffffff};
      return samples_.Below(2) == 0 ? edges[samples_.Below(8)]
                                    : samples_.Below(1ULL << 32) >> samples_.Below(32);
    }
    const double edges[] = {0, -0.0, HUGE_VAL, -HUGE_VAL, NAN, sem::MaxFloat(kind)};
    return sem::BitsOf(kind, sem::Scalar::Float(samples_.Below(16) == 0 ? edges[samples_.Below(6)]
                                                                        : samples_.Next(kind)));
  }

  std::vector<std::vector<Word>> RandomArguments(const Types& types) {
    std::vector<std::vector<Word>> arguments(3, std::vector<Word>(kCount));
    for (size_t i = 0; i < types.size(); ++i) {
      arguments[i].resize(kCount * types[i]->lane_count());
      for (Word& word : arguments[i]) word = RandomWord(types[i]->scalar);
    }
    return arguments;
  }

  Constant ValueAt(const sem::Type* type, const std::vector<Word>& words, size_t invocation) {
    std::vector<sem::Scalar> lanes;
    for (size_t i = invocation; i < words.size(); i += kCount)
      lanes.push_back(sem::ScalarOf(type->scalar, words[i]));
    return Constant::FromLanes(arena_, type, lanes);
  }

  // The text of a NaN has no sign or payload. Returns how many results were settled.
  size_t Compare(std::string_view name, const Types& types,
                 const std::vector<std::vector<Word>>& arguments, const sem::Type* type,
                 const std::vector<Word>& results, bool may_be_unsettled, const auto& evaluate) {
    size_t settled = 0;
    for (size_t i = 0; i < kCount; ++i) {
      bool is_unsettled = false;
      for (size_t at = i; at < results.size(); at += kCount)
        is_unsettled |= results[at] == kUnsettled;
      if (is_unsettled && may_be_unsettled) continue;
      ++settled;
      std::vector<Constant> values;
      for (size_t k = 0; k < types.size(); ++k)
        values.push_back(ValueAt(types[k], arguments[k], i));
      const Constant wanted = evaluate(values);
      const Constant got = ValueAt(type, results, i);
      for (uint32_t lane = 0; lane < type->lane_count(); ++lane) {
        const bool are_nan = sem::IsFloat(type->scalar) && std::isnan(got.lane(lane).as_float()) &&
                             std::isnan(wanted.lane(lane).as_float());
        if (are_nan || got.lane(lane) == wanted.lane(lane)) continue;
        std::string call(name);
        for (const Constant value : values) call += " " + sem::ToText(value);
        ADD_FAILURE() << call << " gives " << sem::ToText(got) << ", not " << sem::ToText(wanted);
        return settled;
      }
    }
    return settled;
  }

  void Check(const intrinsics::Match& match, const Types& types) {
    const intrinsics::Overload& overload = intrinsics::GetOverload(match.overload);
    const auto evaluate = [&](ConstEval::Args args) {
      return overload.Evaluate(eval_, match.result, args);
    };
    if (const FormulaLoop loop = FindFormulaLoop(overload.evaluate, types[0]->scalar)) {
      const auto arguments = RandomArguments(types);
      std::vector<Word> results(kCount * match.result->lane_count());
      FormulaBatch batch{
          {},           {arguments[0].data(), arguments[1].data(), arguments[2].data()},
          match.result, results.data(),
          kCount,       kCount};
      std::ranges::copy(types, batch.types.begin());
      loop(batch);
      EXPECT_GT(Compare(overload.name, types, arguments, match.result, results, true, evaluate),
                kCount / 10);
      ++formulas_;
    }
    if (!match.result->is_scalar() || !types[0]->is_scalar()) return;
    for (const std::optional<Word> second :
         {std::optional<Word>(), std::optional<Word>(8), std::optional<Word>(35)}) {
      const BatchLoop loop = FindBatchLoop(overload.evaluate, types[0]->scalar, second);
      if (loop == nullptr || (second && loop == FindBatchLoop(overload.evaluate, types[0]->scalar)))
        continue;
      auto arguments = RandomArguments(types);
      if (second) arguments[1].assign(kCount, *second);
      std::vector<Word> results(kCount);
      loop(results.data(), arguments[0].data(), arguments[1].data(), arguments[2].data(), kCount);
      Compare(overload.name, types, arguments, match.result, results, false, evaluate);
      ++loops_;
    }
  }

  reference::Samples samples_{1};
  Arena arena_;
  ConstEval eval_{arena_, ConstEval::Semantics::kExecution};
  int loops_ = 0;
  int formulas_ = 0;
};

TEST_F(BatchLoops, AgreeOnEveryOperatorAndBuiltin) {
  const sem::Type* vector = sem::VectorType(ScalarKind::kF32, 3);
  const sem::Type* matrix = sem::MatrixType(ScalarKind::kF32, 3, 3);
  std::vector<Types> calls = {
      {vector},
      {vector, vector},
      {vector, vector, sem::kF32},
      {matrix, vector},
      {vector, matrix},
      {sem::MatrixType(ScalarKind::kF32, 3, 2), sem::MatrixType(ScalarKind::kF32, 2, 3)},
      {sem::kI32, sem::kU32}};
  for (const ScalarKind kind : kKinds) {
    const sem::Type* type = sem::ScalarType(kind);
    calls.insert(calls.end(), {{type}, {type, type}, {type, type, type}, {type, type, sem::kBool}});
  }
  sem::TypeTable table(arena_);
  for (const Types& types : calls) {
    intrinsics::Match match{};
    for (const std::string_view name : intrinsics::BuiltinNames()) {
      if (MatchBuiltin(*intrinsics::FindBuiltin(name), {types}, table, match)) Check(match, types);
    }
    for (int op = 0; op <= static_cast<int>(ast::Operator::kLogicalOr); ++op) {
      if (intrinsics::MatchOperator(static_cast<ast::Operator>(op), {types}, match))
        Check(match, types);
    }
  }
  EXPECT_GT(loops_, 110);
  EXPECT_GT(formulas_, 12);
}

TEST_F(BatchLoops, AgreeOnEveryConversion) {
  for (const ScalarKind from : kKinds) {
    for (const ScalarKind to : kKinds) {
      const Types types = {sem::ScalarType(from)};
      const auto arguments = RandomArguments(types);
      std::vector<Word> results(kCount);
      FindConversionLoop(from, to)(results.data(), arguments[0].data(), nullptr, nullptr, kCount);
      Compare(sem::ToText(to), types, arguments, sem::ScalarType(to), results, false,
              [&](ConstEval::Args args) { return eval_.Convert(sem::ScalarType(to), args[0]); });
    }
  }
}

TEST_F(BatchLoops, NoOperationFailsOnInfinitiesOrNan) {
  sem::TypeTable table(arena_);
  for (const sem::Type* type :
       {sem::kF32, sem::kF16, sem::VectorType(ScalarKind::kF32, 2),
        sem::VectorType(ScalarKind::kF32, 4), sem::MatrixType(ScalarKind::kF32, 3, 3), sem::kU32}) {
    for (const Types& types : {Types{type}, Types{type, type}, Types{type, type, type},
                               Types{type, type, sem::kF32}, Types{type, sem::kI32}}) {
      const auto arguments = RandomArguments(types);
      for (const std::string_view name : intrinsics::BuiltinNames()) {
        intrinsics::Match match{};
        if (!MatchBuiltin(*intrinsics::FindBuiltin(name), {types}, table, match)) continue;
        const intrinsics::Overload& overload = intrinsics::GetOverload(match.overload);
        for (size_t i = 0; i < 300 && overload.evaluate != nullptr; ++i) {
          std::vector<Constant> values;
          for (size_t k = 0; k < types.size(); ++k)
            values.push_back(ValueAt(types[k], arguments[k], i));
          ASSERT_TRUE(overload.Evaluate(eval_, match.result, values))
              << name << ": " << eval_.error();
        }
      }
    }
  }
}

}  // namespace
}  // namespace sheen::resolver
