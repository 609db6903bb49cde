#include "src/resolver/fixes.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "src/intrinsics/overload.h"
#include "src/resolver/predeclared.h"

namespace sheen::resolver {
namespace {

using sem::ScalarKind;
using Types = std::vector<const sem::Type*>;

// As people write it: `vec3f`, not `vec3<f32>`.
std::string ConstructorName(const sem::Type* type) {
  if (!type->is_vector() || type->scalar == ScalarKind::kBool) return ToText(type);
  if (type->is_abstract()) return Format("vec$0", type->count);
  return Format("vec$0$1", type->count,
                type->scalar == ScalarKind::kF16 ? "h" : ToText(type->scalar).substr(0, 1));
}

// Collects the edits that put `before` and `after` around expressions, and says what comes of them.
class Wrapping {
 public:
  explicit Wrapping(Context& context) : context_(context) {}

  void Add(ast::ExprId id, std::string before, std::string after) {
    const Span span = context_.SpanOf(id);
    results_.push_back(Format("$0$1$2", before, Quotable(context_.tree.Text(id)), after));
    if (FollowsKeyword(span.begin)) before.insert(0, " ");
    edits_.push_back({{span.begin, span.begin}, std::move(before)});
    if (!after.empty()) edits_.push_back({{span.end, span.end}, std::move(after)});
  }

  // A scalar that becomes a vector of another kind is converted, and then repeated.
  void AddConstructor(ast::ExprId id, const sem::Type* type) {
    const sem::Type* given = context_[id].type;
    const sem::Type* lane = sem::VectorType(type->scalar, 1);
    if (given->is_scalar() && type->is_vector() && !sem::ConvertsAutomatically(given, lane)) {
      return Add(id, Format("$0($1(", ConstructorName(type), lane), "))");
    }
    if (context_.syntax[id].kind == ast::ExprKind::kParenthesized) {
      return Add(id, ConstructorName(type), "");
    }
    Add(id, ConstructorName(type) + "(", ")");
  }

  void OfferTo(diag::Diagnostic& error) {
    error.AddFix(Format("write $0", ListOf(results_, "'$0'")), std::move(edits_));
  }

 private:
  // As in `if(x)` and `return-x`.
  bool FollowsKeyword(uint32_t offset) const {
    const Source& source = context_.tree.sources.Find(offset);
    const std::string_view before = source.text().substr(0, offset - source.span().begin);
    return !before.empty() && before.back() >= 'a' && before.back() <= 'z';
  }

  Context& context_;
  std::vector<diag::Edit> edits_;
  std::vector<std::string> results_;
};

bool IsNumber(const sem::Type* type) {
  return (type->is_scalar() || type->is_vector()) && type->scalar != ScalarKind::kBool;
}

// Whether a declaration, in any scope, takes the name of the type's constructor or its scalar's.
bool MayBeHidden(Context& context, const sem::Type* type) {
  const auto is_declared = [&](std::string_view name) {
    const Symbol symbol = context.tree.symbols.Find(name);
    return context.program.FindGlobal(name) != nullptr ||
           (symbol && std::ranges::any_of(context.tree.declarations, [&](const ast::Decl* decl) {
              return decl->name.symbol == symbol;
            }));
  };
  return is_declared(ConstructorName(type)) || is_declared(ToText(type->scalar));
}

// Tries other types for the operands, from the smallest change up.
class ConversionSearch {
 public:
  ConversionSearch(std::span<const ast::ExprId> operands, std::span<const sem::Type* const> types)
      : operands_(operands), given_(types.begin(), types.end()) {
    for (const sem::Type* type : given_) {
      if (type->is_vector()) width_ = type->count;
      if (type->has_lanes() && type->scalar == ScalarKind::kF16) float_ = ScalarKind::kF16;
    }
  }

  // Empty if nothing fits.
  Types Run(absl::FunctionRef<bool(std::span<const sem::Type* const>)> fits) const {
    std::vector<Types> candidates = {Splatted(given_)};
    for (const ScalarKind kind : {float_, ScalarKind::kF32, ScalarKind::kI32, ScalarKind::kU32}) {
      for (size_t i = given_.size(); i-- > 0;) candidates.push_back(Converted(given_, i, kind));
    }
    for (const ScalarKind kind : {float_, ScalarKind::kI32, ScalarKind::kU32}) {
      Types all = given_;
      for (size_t i = 0; i < all.size(); ++i) all = Converted(std::move(all), i, kind);
      candidates.push_back(all);
      candidates.push_back(Splatted(all));
    }
    const auto found = std::ranges::find_if(
        candidates, [&](const Types& types) { return types != given_ && fits(types); });
    return found != candidates.end() ? *found : Types();
  }

 private:
  bool MayChange(size_t i) const { return operands_[i] && IsNumber(given_[i]); }

  // A float never becomes an integer, which would drop its fraction without a word.
  Types Converted(Types types, size_t i, ScalarKind kind) const {
    if (!MayChange(i) || (sem::IsFloat(types[i]->scalar) && !sem::IsFloat(kind))) return types;
    const sem::Type* converted = sem::VectorType(kind, types[i]->lane_count());
    if (!sem::ConvertsAutomatically(types[i], converted)) types[i] = converted;
    return types;
  }

  Types Splatted(Types types) const {
    for (size_t i = 0; i < types.size(); ++i) {
      if (!MayChange(i) || !types[i]->is_scalar()) continue;
      types[i] = sem::VectorType(types[i]->scalar, width_);
    }
    return types;
  }

  std::span<const ast::ExprId> operands_;
  Types given_;
  uint32_t width_ = 1;
  ScalarKind float_ = ScalarKind::kF32;
};

}  // namespace

bool OfferConversion(Context& context, ast::ExprId id, const sem::Type* type,
                     diag::Diagnostic& error) {
  const sem::Type* given = context[id].type;
  const bool converts = type->has_lanes() && sem::HaveSameShape(given, type);
  const bool splats = IsNumber(given) && given->is_scalar() && IsNumber(type);
  if ((!converts && !splats) || context.diagnostics->full() || MayBeHidden(context, type))
    return false;
  Wrapping wrapping(context);
  wrapping.AddConstructor(id, type);
  wrapping.OfferTo(error);
  return true;
}

void OfferPrefix(Context& context, ast::ExprId id, std::string_view op, diag::Diagnostic& error) {
  Wrapping wrapping(context);
  wrapping.Add(id, std::string(op), "");
  wrapping.OfferTo(error);
}

bool OfferOperandConversions(Context& context, std::span<const ast::ExprId> operands,
                             std::span<const sem::Type* const> types,
                             absl::FunctionRef<bool(std::span<const sem::Type* const>)> fits,
                             diag::Diagnostic& error) {
  if (types.size() > intrinsics::kMaxParameters) return false;
  const Types wanted = ConversionSearch(operands, types).Run(fits);
  if (wanted.empty()) return false;
  Wrapping wrapping(context);
  for (size_t i = 0; i < wanted.size(); ++i) {
    if (wanted[i] == types[i]) continue;
    if (MayBeHidden(context, wanted[i])) return false;
    wrapping.AddConstructor(operands[i], wanted[i]);
  }
  wrapping.OfferTo(error);
  return true;
}

void ReportMethodCall(Context& context, ast::ExprId id, const sem::Type* type) {
  const ast::ExprId base = ast::Expressions::operand(id);
  const std::string_view name = context.tree.Text(context.syntax.name(id));
  diag::Diagnostic& error = context.Error(
      "not-callable"_code, id, "WGSL has no methods; pass the value as a function's argument");
  std::string before;
  if (name == "length" && type->is_array()) {
    if (!type->is_runtime_sized()) return;
    before = context[base].type->is_pointer() ? "arrayLength(" : "arrayLength(&";
  } else if (context.program.FindGlobal(name) != nullptr ||
             FindPredeclared(name).kind == Predeclared::Kind::kBuiltin) {
    before = Format("$0(", name);
  } else {
    return;
  }
  const Span value = context.SpanOf(base);
  error.AddFix(Format("write '$0$1)'", before, Quotable(context.tree.Text(base))),
               {{{value.begin, value.begin}, before}, {{value.end, context.SpanOf(id).end}, ")"}});
}

}  // namespace sheen::resolver
