#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sheen/diagnostic.h"
#include "sheen/export.h"
#include "sheen/nodes.h"
#include "sheen/pipeline.h"
#include "sheen/value.h"

// Sheen's C++ API starts here, with Compile.
//
// Every object is immutable, cheap to copy, safe to use from many threads, and keeps alive what it
// refers to. A string_view lasts as long as the object that gave it.
namespace sheen {

// Compile refuses a longer source.
inline constexpr size_t kMaxSourceBytes = size_t{64} << 20;

// Replaces the initialiser of a module-scope `const`, or the type that an `alias` names. A `const`
// keeps its type if the new value converts to it automatically.
struct Define {
  std::string name;
  std::string expression;
};

// Milliseconds spent in each phase.
struct Timings {
  double parse = 0;
  double resolve = 0;
  double validate = 0;
};

// The browsers that a module is meant for.
enum class Target : uint8_t {
  kLatest,    // One with every language extension.
  kBaseline,  // Any, so the language extensions that one may lack are off.
};

struct CompileOptions {
  // What diagnostics call the source.
  std::string name = "<source>";
  std::vector<Define> defines = {};
  // Any of FeatureNames(), to turn off.
  std::vector<std::string> disabled_features = {};
  // Makes a leading byte order mark a warning. WGSL makes it an error.
  bool allow_byte_order_mark = false;
  // If not null, Compile adds to it.
  Timings* timings = nullptr;
  Target target = Target::kLatest;
  // A later setting wins. They also hold for whatever is later done with the module.
  std::vector<WarningSetting> warnings = {};
};

// A WGSL module. It is valid, unless it comes from CompilePartial.
class SHEEN_API Module {
 public:
  // If so, queries answer for whatever does not depend on an error, and Specialize takes no entry
  // point. Whatever needs the whole module, such as Fold or Reflect, refuses it.
  bool has_errors() const;

  // At module scope, in source order.
  std::vector<Declaration> declarations() const;
  std::optional<Declaration> FindDeclaration(std::string_view name) const;
  // The value of a module-scope `const`, or of an `override` that has one.
  std::optional<Value> FindConstant(std::string_view name) const;

  // The innermost one that holds the character at `position`. A callee stands for its call.
  std::optional<Expression> ExpressionAt(Position position) const;
  std::optional<Declaration> DeclarationAt(Position position) const;
  // The same in any file of a project, where those above are in its root. The last parts of the
  // file's path are enough, if no other has them. Lines are the file's own, whatever `#line` says.
  std::optional<Expression> ExpressionAt(std::string_view file, Position position) const;
  std::optional<Declaration> DeclarationAt(std::string_view file, Position position) const;

  // Type-checks new text as an expression at module scope. It need not have a value.
  Result<Expression> Analyze(std::string_view expression) const;
  // The same, but it is an error if the expression has no value.
  Result<Value> Evaluate(std::string_view expression) const;

  // Pipeline creation: gives this module with values for its override-expressions, which come from
  // `options` and from defaults. With an entry point, makes every check that WebGPU makes of it and
  // evaluates only what it uses. Without, an override may stay without a value. Options given to
  // an earlier call do not carry over.
  Result<Module> Specialize(const PipelineOptions& options) const;

 private:
  friend struct api::Bridge;
  explicit Module(std::shared_ptr<const api::Compilation> owner) : owner_(std::move(owner)) {}

  std::shared_ptr<const api::Compilation> owner_;
};

// Shader creation. Keeps its own copy of `source`, which is UTF-8.
SHEEN_API Result<Module> Compile(std::string_view source, const CompileOptions& options = {});

// The same, but frees `source` as soon as it has been read, which lowers the peak in memory.
SHEEN_API Result<Module> CompileOwned(std::string source, const CompileOptions& options = {});

struct [[nodiscard]] PartialResult {
  Module module;
  std::vector<Diagnostic> diagnostics;
};

// As CompileOwned, but gives a module even if it has errors, as an editor needs.
SHEEN_API PartialResult CompilePartial(std::string source, const CompileOptions& options = {});

// The specification's enable extensions and language extensions.
SHEEN_API std::span<const std::string_view> FeatureNames();

}  // namespace sheen
