#pragma once

#include <algorithm>
#include <bit>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "sheen/link.h"
#include "sheen/module.h"
#include "sheen/reflect.h"
#include "src/api/syntax.h"
#include "src/base/diagnostics.h"
#include "src/sem/program.h"

namespace sheen::analysis {
class FactTable;
}

// Converts between the public handles and the internal objects that they stand for.
namespace sheen::api {

using SyntaxPtr = std::shared_ptr<const Syntax>;
using CompilationPtr = std::shared_ptr<const Compilation>;

struct DefaultPipeline;

// What handles keep alive: a module, a specialised module, or an expression in either's scope.
struct Compilation {
  SyntaxPtr syntax;
  CompilationPtr parent;  // The module that was specialised, or that the expression is read in.
  std::shared_ptr<const sem::Program> program;  // The parent's, if that has no override.
  bool has_errors = false;                      // Of a module, or of the one that was specialised.
  // What a specialised module was made with. The entry points are functions of the parent's.
  std::vector<Override> overrides;
  std::vector<const sem::Function*> entry_points;
  // Of a module that declares overrides and is not specialised. See WithDefaultOverrides.
  mutable std::once_flag defaults_once;
  mutable std::shared_ptr<const DefaultPipeline> defaults;
  // Made by the first FindRange.
  mutable std::once_flag facts_once;
  mutable std::shared_ptr<const analysis::FactTable> facts;
};

// The only code that can see inside a handle, or make one.
struct Bridge {
  static const CompilationPtr& Unwrap(const Module& module) { return module.owner_; }
  static const sem::Type* Unwrap(const Type& type) {
    return static_cast<const sem::Type*>(type.node_);
  }
  static sem::Constant Unwrap(const Value& value) {
    return {Unwrap(value.type_), std::bit_cast<sem::Constant::Data>(value.data_)};
  }
  static ast::ExprId Unwrap(const Expression& expression) { return ast::ExprId(expression.id_); }
  static const ast::Stmt& Unwrap(const Statement& statement) {
    return *static_cast<const ast::Stmt*>(statement.node_);
  }
  static const sem::Decl& Unwrap(const Declaration& declaration) {
    return (*declaration.owner_->program)[ast::DeclId(declaration.id_)];
  }
  static Span Unwrap(const Location& location) { return {location.begin_, location.end_}; }
  static const Syntax& SyntaxOf(const Location& location) { return *location.syntax_; }
  static link::FileCache& Unwrap(const Files& files) { return *files.cache_; }
  template <typename Handle>
  static const CompilationPtr& OwnerOf(const Handle& handle) {
    return handle.owner_;
  }

  static Module Wrap(CompilationPtr owner) { return Module(std::move(owner)); }
  static Linked Wrap(std::shared_ptr<const LinkedText> text) { return Linked(std::move(text)); }
  static Location Wrap(const SyntaxPtr& syntax, Span span) {
    return {syntax, span.begin, span.end};
  }
  static Expression Wrap(const CompilationPtr& owner, ast::ExprId id) {
    return {owner, id.index()};
  }
  static Statement Wrap(const CompilationPtr& owner, const ast::Stmt& node) {
    return {owner, &node};
  }
  static Declaration Wrap(const CompilationPtr& owner, ast::DeclId id) {
    const bool is_query = owner->program->module != nullptr;
    return {is_query ? owner->parent : owner, id.index()};
  }
  // These two give nothing for a null type and for no value.
  static std::optional<Type> Wrap(const CompilationPtr& owner, const sem::Type* type) {
    return type != nullptr ? std::optional(Type(owner, type)) : std::nullopt;
  }
  static std::optional<Value> Wrap(const CompilationPtr& owner, sem::Constant value, Span origin) {
    if (!value) return std::nullopt;
    return Value(Type(owner, value.type()), std::bit_cast<uint64_t>(value.data()),
                 Wrap(owner->syntax, origin));
  }
};

// The meaning of a module, with values for its override-expressions if it is specialised.
inline const sem::Program& ProgramOf(const Module& module) {
  return *Bridge::Unwrap(module)->program;
}

// A module as it was compiled, whether or not `module` is specialised.
inline const CompilationPtr& Unspecialized(const CompilationPtr& module) {
  return module->parent != nullptr ? module->parent : module;
}

inline ShaderStage PublicStage(sem::ShaderStage stage) {
  if (stage == sem::ShaderStage::kCompute) return ShaderStage::kCompute;
  return stage == sem::ShaderStage::kVertex ? ShaderStage::kVertex : ShaderStage::kFragment;
}

// Empties `diagnostics`, whose spans lie in `syntax`, into their public form.
std::vector<Diagnostic> Publish(const SyntaxPtr& syntax, diag::List& diagnostics);

// The error for using a module that has errors. `purpose` is a verb, such as "fold".
std::vector<Diagnostic> RefuseInvalid(const Module& module, std::string_view purpose);

inline bool HasErrors(const std::vector<Diagnostic>& diagnostics) {
  return std::ranges::find(diagnostics, Severity::kError, &Diagnostic::severity) !=
         diagnostics.end();
}

// The public form of `diagnostics`, and what `make` returns if none of them is an error.
template <typename Make>
auto Conclude(const SyntaxPtr& syntax, diag::List& diagnostics, Make make) {
  Result<decltype(make())> result{std::nullopt, Publish(syntax, diagnostics)};
  if (!HasErrors(result.diagnostics)) result.value = make();
  return result;
}

}  // namespace sheen::api
