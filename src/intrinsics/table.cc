#include "src/intrinsics/table.h"

#include <initializer_list>
#include <string_view>

#include "src/intrinsics/signature_reader.h"

namespace sheen::intrinsics {
namespace {

using sem::Access;
using sem::ShaderStage;

// Signatures that several entries share.
constexpr auto kSameShape = "(e1: T, e2: T) -> T where S: number";
constexpr auto kVectorScalar = "(e1: vecN<S>, e2: S) -> vecN<S> where S: number";
constexpr auto kScalarVector = "(e1: S, e2: vecN<S>) -> vecN<S> where S: number";
constexpr auto kMatrices = "(e1: matCxR<S>, e2: matCxR<S>) -> matCxR<S> where S: float";
constexpr auto kBitsOrBools = "(e1: T, e2: T) -> T where S: bool|abstract-int|i32|u32";
constexpr auto kShift = "(e1: T, e2: T<u32>) -> T where S: abstract-int|i32|u32";
constexpr auto kEquality = "(e1: T, e2: T) -> T<bool> where S: bool|number";
constexpr auto kOrdering = "(e1: T, e2: T) -> T<bool> where S: number";
constexpr auto kOfConcreteNumbers = "(e: T) -> T where S: i32|u32|f32|f16";
constexpr auto kAtomicUpdate =
    "(atomic_ptr: ptr<storage|workgroup, atomic<S>, read_write>, v: S) -> S where S: i32|u32";
constexpr auto kWideAtomicUpdate =
    "(atomic_ptr: ptr<storage, atomic<vec2<u32>>, read_write>, v: vec2<u32>)";

// Traits.
consteval Overload Const(ConstEval::Evaluator evaluate, ConstEval::PartialCheck check = nullptr) {
  return {.evaluate = evaluate, .check = check};
}
consteval Overload Packed4x8(ConstEval::Evaluator evaluate) {
  return {.evaluate = evaluate, .feature = Feature::kPacked4x8IntegerDotProduct};
}
consteval Overload Query(ConstEval::PartialCheck check = nullptr) { return {.check = check}; }
consteval Overload BufferQuery() { return {.feature = Feature::kBufferView}; }
consteval Overload Derivative(ConstEval::PartialCheck check = nullptr) {
  return {.check = check,
          .stages = {ShaderStage::kFragment},
          .collective = Collective::kDerivative,
          .result_uniformity = ResultUniformity::kNonUniform};
}
consteval Overload TextureStore() { return {.must_use = false, .has_side_effects = true}; }
consteval Overload Atomic(Access access) {
  return {.stages = {ShaderStage::kFragment, ShaderStage::kCompute},
          .must_use = false,
          .result_uniformity = ResultUniformity::kNonUniform,
          .reads_pointee = access != Access::kWrite,
          .writes_pointee = access != Access::kRead,
          .has_side_effects = access != Access::kRead};
}
consteval Overload WideAtomic() {
  Overload overload = Atomic(Access::kReadWrite);
  overload.feature = Feature::kAtomicVec2uMinMax;
  return overload;
}
consteval Overload Barrier(std::optional<Feature> feature = {}) {
  return {.stages = {ShaderStage::kCompute},
          .feature = feature,
          .must_use = false,
          .collective = Collective::kBarrier,
          .has_side_effects = true};
}
consteval Overload UniformLoad() {
  Overload overload = Barrier();
  overload.must_use = true;
  overload.reads_pointee = true;
  return overload;
}
consteval Overload Subgroup(ConstEval::PartialCheck check = nullptr,
                            ResultUniformity result = ResultUniformity::kNonUniform) {
  return {.check = check,
          .stages = {ShaderStage::kFragment, ShaderStage::kCompute},
          .feature = Feature::kSubgroups,
          .collective = Collective::kSubgroup,
          .result_uniformity = result};
}
// The whole subgroup gets the same result.
consteval Overload SubgroupWide(ConstEval::PartialCheck check = nullptr) {
  return Subgroup(check, ResultUniformity::kWithinSubgroup);
}

class TableBuilder {
 public:
  using Texts = std::initializer_list<std::string_view>;

  consteval IntrinsicTable Build() {
#define SHEEN_OPERATOR(enumerator, traits, lowering, ...) \
  Add(ast::Operator::k##enumerator, traits, {__VA_ARGS__});
#include "src/intrinsics/operators.def"
#undef SHEEN_OPERATOR
#define SHEEN_BUILTIN(enumerator, name, traits, lowering, ...) \
  Add(Builtin::k##enumerator, name, traits, {__VA_ARGS__});
#include "src/intrinsics/builtins.def"
#undef SHEEN_BUILTIN
    return table_;
  }

 private:
  consteval void Add(ast::Operator op, Overload traits, Texts texts) {
    traits.name = ToText(op);
    traits.op = op;
    AddRows(table_.of_operator.at(static_cast<size_t>(op)), traits, texts);
  }
  consteval void Add(Builtin builtin, std::string_view name, Overload traits, Texts texts) {
    traits.name = name;
    traits.builtin = builtin;
    AddRows(table_.of_builtin.at(static_cast<size_t>(builtin)), traits, texts);
  }

  consteval void AddRows(IntrinsicTable::Rows& rows, const Overload& traits, Texts texts) {
    if (!rows.first) rows.first = sem::OverloadId(size_);
    for (const std::string_view text : texts) {
      Overload& overload = table_.overloads.at(size_) = traits;
      const Signature& signature = table_.signatures.at(size_++) =
          SignatureReader(text).Read(overload);
      // Other invocations may write such a texture.
      const Pattern& first = signature.parameters[0];
      if (first.form == Pattern::Form::kTexture && !first.accesses.Has(Access::kRead)) {
        overload.result_uniformity = ResultUniformity::kNonUniform;
      }
    }
    rows.limit = sem::OverloadId(size_);
  }

  IntrinsicTable table_{};
  uint32_t size_ = 0;
};

}  // namespace

constinit const IntrinsicTable kIntrinsics = TableBuilder().Build();

const Overload& GetOverload(sem::OverloadId id) { return kIntrinsics.overloads[id.index()]; }

std::optional<size_t> PositionOf(sem::OverloadId id, std::string_view name) {
  const Signature& signature = kIntrinsics.signatures[id.index()];
  for (size_t i = 0; i < signature.most_arguments; ++i) {
    if (signature.ParameterName(i) == name) return i;
  }
  return std::nullopt;
}

}  // namespace sheen::intrinsics
