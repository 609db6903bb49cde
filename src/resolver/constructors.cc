#include "src/resolver/constructors.h"

#include <optional>
#include <span>

#include "src/resolver/operands.h"
#include "src/resolver/predeclared.h"
#include "src/resolver/type_generators.h"

namespace sheen::resolver {
namespace {

class Construction {
 public:
  Construction(Context& context, ast::ExprId call)
      : context_(context), call_(call), arguments_(context.syntax.arguments(call)) {}

  void Resolve() {
    const std::optional<sem::Stage> stage = LoadAll(context_, arguments_);
    if (!stage) return;
    const sem::Expr& callee = context_[context_.syntax.callee(call_)];
    const sem::Type* type =
        callee.category == sem::Category::kType ? callee.type : InferType(Predeclared::Of(callee));
    if (type == nullptr) return;
    if (!type->is_constructible()) {
      context_.Error("not-constructible"_code, call_, "the type '$0' is not constructible", type);
      return;
    }

    if (arguments_.size() == 1 && sem::IsConversion(TypeOf(0), type)) {
      context_.SetValueType(call_, type, *stage);
      const sem::Constant value = context_[arguments_[0]].value();
      if (value) context_.SetResult(call_, context_.eval.Convert(type, value));
    } else if (arguments_.empty() || ConvertParts(type)) {
      context_.SetValueType(call_, type, *stage);
      if (*stage != sem::Stage::kRuntime) Evaluate(type);
    }
  }

 private:
  const sem::Type* TypeOf(size_t position) { return context_[arguments_[position]].type; }

  const sem::Type* InferType(Predeclared generator) {
    const bool is_array = generator.kind == Predeclared::Kind::kArray;
    if (arguments_.empty() && (is_array || generator.lane_type()->is_matrix())) {
      context_.Error("bad-constructor"_code, call_,
                     "'$0' needs arguments, or template arguments, to have a type", Callee());
      return nullptr;
    }
    return is_array ? InferArray() : InferLanes(generator.lane_type());
  }

  const sem::Type* InferArray() {
    const sem::Type* element = CommonType(context_, arguments_);
    if (element == nullptr) return ReportNoCommonType();
    if (!element->is_constructible()) {
      context_.Error("not-constructible"_code, call_,
                     "an array cannot be made of '$0', which is not constructible", element);
      return nullptr;
    }
    return ArrayWithinLimits(context_, call_, element, static_cast<uint32_t>(arguments_.size()),
                             nullptr);
  }

  const sem::Type* InferLanes(const sem::Type* shape) {
    if (arguments_.empty()) return sem::WithScalar(shape, sem::ScalarKind::kAbstractInt);
    sem::ScalarSet candidates = sem::AutomaticConversions(
        shape->is_matrix() ? sem::ScalarKind::kAbstractFloat : TypeOf(0)->scalar);
    for (size_t i = 0; i < arguments_.size(); ++i) {
      if (!TypeOf(i)->has_lanes()) {
        context_.Error("bad-constructor"_code, arguments_[i], "'$0' cannot be made of '$1'",
                       Callee(), TypeOf(i));
        return nullptr;
      }
      candidates = candidates & sem::AutomaticConversions(TypeOf(i)->scalar);
    }
    if (candidates.empty()) return ReportNoCommonType();
    return sem::WithScalar(shape, sem::LeastRank(candidates));
  }

  [[gnu::cold]] const sem::Type* ReportNoCommonType() {
    // An abstract value adapts to its neighbours, so a concrete one shows the conflict better.
    size_t first = 0;
    while (first + 1 < arguments_.size() && TypeOf(first)->is_abstract()) ++first;
    for (size_t i = 0; i < arguments_.size(); ++i) {
      if (sem::ConvertsAutomatically(TypeOf(i), TypeOf(first))) continue;
      context_.Error("bad-constructor"_code, call_,
                     "the arguments of '$0' have no type in common: '$1' and '$2'", Callee(),
                     TypeOf(std::min(first, i)), TypeOf(std::max(first, i)));
      return nullptr;
    }
    context_.Error("bad-constructor"_code, call_, "a matrix holds f32 or f16, not '$0'",
                   TypeOf(first)->scalar);
    return nullptr;
  }

  bool ConvertParts(const sem::Type* type) {
    switch (type->kind) {
      case sem::TypeKind::kVector:
        return ConvertVectorParts(type);
      case sem::TypeKind::kMatrix:
        return TypeOf(0)->is_scalar()
                   ? ConvertAll(type, type->lane_count(), "scalar", sem::ScalarType(type->scalar))
                   : ConvertAll(type, type->count, "column", type->element);
      case sem::TypeKind::kArray:
        return ConvertAll(type, type->count, "element", type->element);
      case sem::TypeKind::kStruct:
        return ConvertAll(type, type->count, "member", nullptr);
      default:
        if (HasCount(type, 1, "argument", arguments_.size())) {
          context_.Error("bad-constructor"_code, arguments_[0],
                         "only a scalar converts to '$0', not '$1'", type, TypeOf(0));
        }
        return false;
    }
  }

  bool ConvertVectorParts(const sem::Type* vector) {
    size_t components = 0;
    bool all_convert = true;
    for (size_t i = 0; i < arguments_.size(); ++i) {
      const uint32_t width = TypeOf(i)->is_vector() ? TypeOf(i)->rows : 1;
      components += width;
      all_convert &= Convert(vector, i, sem::VectorType(vector->scalar, width));
    }
    return all_convert &&
           (components == 1 || HasCount(vector, vector->rows, "component", components));
  }

  // `part` is null for a structure, whose parts differ.
  bool ConvertAll(const sem::Type* whole, size_t count, std::string_view noun,
                  const sem::Type* part) {
    if (!HasCount(whole, count, noun, arguments_.size())) return false;
    bool all_convert = true;
    for (size_t i = 0; i < count; ++i) {
      all_convert &= Convert(whole, i, part != nullptr ? part : whole->structure->members[i].type);
    }
    return all_convert;
  }

  bool Convert(const sem::Type* whole, size_t position, const sem::Type* part) {
    if (TryConvert(context_, arguments_[position], part)) return true;
    ReportWrongType(context_, arguments_[position], part,
                    Format("argument $0 of '$1'", position + 1, whole));
    return false;
  }

  bool HasCount(const sem::Type* whole, size_t wanted, std::string_view noun, size_t given) {
    if (given == wanted) return true;
    context_.Error("argument-count"_code, call_, "'$0' takes $1, but is given $2", whole,
                   CountOf(wanted, noun), given);
    return false;
  }

  void Evaluate(const sem::Type* type) {
    const auto has_value = [&](ast::ExprId id) { return context_[id].has_value(); };
    if (context_.IsSkipped(call_) || !std::ranges::all_of(arguments_, has_value)) return;
    const auto part = [&](size_t position) { return context_[arguments_[position]].value(); };
    context_.SetResult(call_, context_.eval.Construct(type, arguments_.size(), part));
  }

  std::string_view Callee() const { return context_.tree.Text(context_.syntax.callee(call_)); }

  Context& context_;
  const ast::ExprId call_;
  const std::span<const ast::ExprId> arguments_;
};

}  // namespace

void ResolveConstructor(Context& context, ast::ExprId id) { Construction(context, id).Resolve(); }

}  // namespace sheen::resolver
