#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sheen/module.h"
#include "sheen/prove.h"
#include "sheen/run.h"
#include "src/batch/reply.h"
#include "src/batch/shader.h"

namespace sheen::batch {

// The limit on a list of constants. They share their parts, so a short module can have a huge list.
inline constexpr size_t kListedBytes = kMaxSourceBytes;

// The module of an expression that is given without one.
std::string DefaultSource(const ShaderOptions& options);

// The text of a location on one short line, safe to print.
std::string Abbreviate(const Location& location);

// As WGSL, unless it holds an infinity or a NaN, which has no such form. Nothing after an error.
std::optional<std::string> SpellValue(const Value& value, Reply& reply);

struct Place {
  std::optional<std::string> path;  // By default, the root file.
  Position position;
};

// What is known of an expression or a declaration.
struct Description {
  std::string_view kind;  // "expression" or "declaration".
  std::string text;
  std::optional<Type> type;
  std::optional<EvaluationStage> stage;
  std::optional<Value> value;
  std::optional<Range> range = {};
  std::optional<Expression> expression = {};  // Itself, or a declaration's initialiser.
};

// Answers a question about a shader, as far as the answer does not depend on an error in it.
// Overrides that are not given take their defaults, as they would in a pipeline.
class Inquiry {
 public:
  Inquiry(Shader& shader, Reply& reply, const ExecutionOptions& execution = {});

  // The expression may call the module's functions.
  std::optional<Value> Evaluate(std::string_view expression);
  std::optional<Expression> Analyze(std::string_view expression);
  std::optional<Description> Describe(const Place& place);
  // The module-scope `const`s that have values.
  std::vector<Declaration> Constants() const;

  // These put the answer in the reply's fields.
  void AddValue(std::string_view expression);
  void AddDescription(const Place& place);
  void AddConstants();

  const Module& module() const { return module_; }

 private:
  // Gives the overrides their values. False if that fails or was tried before.
  bool Specialize();

  Reply& reply_;
  Module module_;
  PipelineOptions pipeline_;
  ExecutionOptions execution_;
  bool has_tried_pipeline_ = false;
  bool is_pipeline_wrong_ = false;
};

}  // namespace sheen::batch
