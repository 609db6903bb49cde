#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "sheen/fold.h"
#include "sheen/link.h"
#include "sheen/module.h"
#include "sheen/sheen.h"
#include "sheen/spirv.h"

// Each handle but the options holds one C++ object, which keeps alive what it needs.

struct sheen_options {
  sheen::CompileOptions compile;
  sheen::PipelineOptions pipeline;
  sheen::LinkOptions link;
  sheen::SourceMapOptions source_map;
  sheen::FoldOptions fold;    // But for its pipeline.
  sheen::SpirvOptions spirv;  // Likewise.
};
struct sheen_diagnostics {
  std::vector<sheen::Diagnostic> held;
};
struct sheen_module {
  sheen::Module held;
};
struct sheen_type {
  sheen::Type held;
};
struct sheen_value {
  sheen::Value held;
};
struct sheen_node {
  std::variant<sheen::Declaration, sheen::Statement, sheen::Expression> held;
};
struct sheen_nodes {
  std::vector<sheen_node> held;
};

// Starts the definition of a C function in a namespace, where GCC would otherwise hide it.
#define SHEEN_EXPORT_C extern "C" SHEEN_API

namespace sheen::c_api {

// Empties the results of a call, or those that are not null.
template <typename... Results>
void Clear(Results*... results) {
  ((results != nullptr ? void(*results = {}) : void()), ...);
}

// Starts a call: empties its result, and tells whether that or another needed pointer is null.
template <typename Output, typename... Inputs>
bool IsMisused(Output* result, const Inputs*... inputs) {
  Clear(result);
  return result == nullptr || ((inputs == nullptr) || ...);
}

// The defaults, for null.
const sheen_options& OrDefaults(const sheen_options* options);

// Null if out of range.
const auto* ItemAt(const auto& items, size_t index) {
  return index < std::size(items) ? &items[index] : nullptr;
}

// Passes an object to the caller.
sheen_status Give(std::string_view text, char** result);
template <typename Object, typename Handle>
  requires(!std::is_same_v<Handle, char>)
sheen_status Give(Object object, Handle** result) {
  *result = new Handle{std::move(object)};
  return SHEEN_OK;
}

// The same, or `otherwise` if there is no object.
template <typename Object, typename Handle>
sheen_status GiveOr(sheen_status otherwise, std::optional<Object> object, Handle** result) {
  return object ? Give(std::move(*object), result) : otherwise;
}

// Passes the diagnostics to the caller if it wants them. Returns whether there is a value.
template <typename Object>
bool GiveDiagnostics(Result<Object>& outcome, sheen_diagnostics** diagnostics) {
  if (diagnostics != nullptr) Give(std::move(outcome.diagnostics), diagnostics);
  return outcome.value.has_value();
}

template <typename Object, typename Handle>
sheen_status GiveResult(Result<Object> outcome, Handle** result, sheen_diagnostics** diagnostics) {
  GiveDiagnostics(outcome, diagnostics);
  return GiveOr(SHEEN_INVALID, std::move(outcome.value), result);
}

sheen_status GivePartial(PartialResult outcome, sheen_module** module,
                         sheen_diagnostics** diagnostics);

// The expression, or else the declaration.
sheen_status GiveNode(std::optional<Expression> expression, std::optional<Declaration> declaration,
                      sheen_node** node);

inline sheen_string_view ToC(std::string_view text) { return {text.data(), text.size()}; }
sheen_location ToC(const Location& location);

// A C enumeration that has a C++ one's order, from `first` on, converts by a cast.
constexpr bool Mirrors(int c, auto cpp, int first = 0) {
  return c == first + static_cast<int>(cpp);
}

}  // namespace sheen::c_api
