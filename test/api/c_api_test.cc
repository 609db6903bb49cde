#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "sheen/sheen.h"

namespace {

std::string_view View(sheen_string_view text) { return {text.data, text.size}; }

TEST(CVersion, IsThatOfTheHeaders) { EXPECT_STREQ(sheen_version(), SHEEN_VERSION); }

// Frees, in the order that it got them, the handles that a test makes.
class CApi : public testing::Test {
 protected:
  void SetUp() override {
    module = Get(sheen_module_free, [](sheen_module** out) {
      constexpr std::string_view kSource =
          "struct S { a: u32, b: vec2f }\n"
          "const s = S(7, vec2(1, 2));\n"
          "override n = 2;\n"
          "fn f(p: i32) -> i32 { return p + n; }";
      return sheen_compile(kSource.data(), kSource.size(), nullptr, out, nullptr);
    });
    value = Get(sheen_value_free, sheen_module_find_constant, module, "s");
    type = Get(sheen_type_free, sheen_value_type, value);
    nodes = Get(sheen_nodes_free, sheen_module_declarations, module);
    node = Get(sheen_node_free, sheen_nodes_get, nodes, 1);
    Own(sheen_options_free, options = sheen_options_new());
    sheen_value* none = nullptr;
    ASSERT_EQ(sheen_module_evaluate(module, "1 + n", &none, &diagnostics), SHEEN_INVALID);
    Own(sheen_diagnostics_free, diagnostics);
  }

  template <typename Handle>
  void Own(void (*free)(Handle*), Handle* handle) {
    owned_.emplace_back(handle, free);
  }

  // The handle that a call, which must succeed, gives through its last argument.
  template <typename Handle>
  Handle* Get(void (*free)(Handle*), auto call, auto... arguments) {
    Handle* handle = nullptr;
    EXPECT_EQ(call(arguments..., &handle), SHEEN_OK);
    Own(free, handle);
    return handle;
  }

  sheen_module* module = nullptr;
  sheen_value* value = nullptr;
  sheen_type* type = nullptr;
  sheen_nodes* nodes = nullptr;
  sheen_node* node = nullptr;
  sheen_options* options = nullptr;
  sheen_diagnostics* diagnostics = nullptr;

 private:
  std::vector<std::shared_ptr<void>> owned_;
};

// Stands for a result, which is of whatever type the function gives.
struct Out {
  template <typename T>
  operator T*() const {
    static T unused;
    return &unused;
  }
};

// Makes each pointer null in turn. An optional one is given as nullptr, and is left so.
template <typename... Parameters>
void ExpectEachPointerNeeded(sheen_status (*function)(Parameters...), auto... given) {
  const auto try_null = [&]<size_t kAt>() {
    using Given = std::tuple_element_t<kAt, std::tuple<decltype(given)...>>;
    if constexpr (std::is_pointer_v<Given> || std::is_same_v<Given, Out>) {
      std::tuple<Parameters...> arguments(given...);
      std::get<kAt>(arguments) = nullptr;
      EXPECT_EQ(std::apply(function, arguments), SHEEN_NULL_ARGUMENT) << "argument " << kAt;
    }
  };
  [&]<size_t... kAll>(std::index_sequence<kAll...>) {
    (try_null.template operator()<kAll>(), ...);
  }(std::index_sequence_for<Parameters...>());
}

TEST_F(CApi, RefusesEachNullArgument) {
  const Out out;
  char bytes[16];
  ExpectEachPointerNeeded(sheen_options_set_name, options, "a");
  ExpectEachPointerNeeded(sheen_options_add_define, options, "a", "1");
  ExpectEachPointerNeeded(sheen_options_disable_feature, options, "f16");
  ExpectEachPointerNeeded(sheen_options_allow_byte_order_mark, options, true);
  ExpectEachPointerNeeded(sheen_options_set_entry_point, options, "a");
  ExpectEachPointerNeeded(sheen_options_add_override, options, "a", 1.0);
  ExpectEachPointerNeeded(sheen_diagnostics_get, diagnostics, 0, out);
  ExpectEachPointerNeeded(sheen_diagnostics_get_note, diagnostics, 0, 0, out);
  ExpectEachPointerNeeded(sheen_diagnostics_render, diagnostics, false, out);
  ExpectEachPointerNeeded(sheen_compile, " ", 1, nullptr, out, nullptr);
  ExpectEachPointerNeeded(sheen_module_specialize, module, nullptr, out, nullptr);
  ExpectEachPointerNeeded(sheen_module_evaluate, module, "1", out, nullptr);
  ExpectEachPointerNeeded(sheen_module_analyze, module, "1", out, nullptr);
  ExpectEachPointerNeeded(sheen_module_find_constant, module, "s", out);
  ExpectEachPointerNeeded(sheen_module_find_declaration, module, "s", out);
  ExpectEachPointerNeeded(sheen_module_declarations, module, out);
  ExpectEachPointerNeeded(sheen_module_node_at, module, 1, 1, out);
  ExpectEachPointerNeeded(sheen_type_get_info, type, out);
  ExpectEachPointerNeeded(sheen_type_name, type, out);
  ExpectEachPointerNeeded(sheen_type_element, type, out);
  ExpectEachPointerNeeded(sheen_type_get_member_info, type, 0, out);
  ExpectEachPointerNeeded(sheen_type_member, type, 0, out);
  ExpectEachPointerNeeded(sheen_value_type, value, out);
  ExpectEachPointerNeeded(sheen_value_as_bool, value, out);
  ExpectEachPointerNeeded(sheen_value_as_int, value, out);
  ExpectEachPointerNeeded(sheen_value_as_float, value, out);
  ExpectEachPointerNeeded(sheen_value_element, value, 0, out);
  ExpectEachPointerNeeded(sheen_value_member, value, "a", out);
  ExpectEachPointerNeeded(sheen_value_to_wgsl, value, out, nullptr);
  ExpectEachPointerNeeded(sheen_value_to_bytes, value, bytes, sizeof bytes, nullptr);
  ExpectEachPointerNeeded(sheen_node_get_info, node, out);
  ExpectEachPointerNeeded(sheen_node_type, node, out);
  ExpectEachPointerNeeded(sheen_node_value, node, out);
  ExpectEachPointerNeeded(sheen_node_declaration, node, out);
  ExpectEachPointerNeeded(sheen_node_children, node, out);
  ExpectEachPointerNeeded(sheen_nodes_get, nodes, 0, out);
  ExpectEachPointerNeeded(sheen_options_assume_finite_math, options, nullptr);
  ExpectEachPointerNeeded(sheen_options_set_minify, options, true);
  ExpectEachPointerNeeded(sheen_module_fold, module, nullptr, out, nullptr, nullptr);
  EXPECT_EQ(sheen_nodes_count(nullptr), 0);
  EXPECT_EQ(sheen_diagnostics_count(nullptr), 0);
}

TEST_F(CApi, RefusesEachIndexOutOfRange) {
  for (const uint32_t past : {0U, UINT32_MAX - 4}) {
    EXPECT_EQ(sheen_diagnostics_get(diagnostics, past + 1, Out()), SHEEN_OUT_OF_RANGE);
    EXPECT_EQ(sheen_diagnostics_get_note(diagnostics, past + 1, 0, Out()), SHEEN_OUT_OF_RANGE);
    EXPECT_EQ(sheen_diagnostics_get_note(diagnostics, 0, past + 1, Out()), SHEEN_OUT_OF_RANGE);
    EXPECT_EQ(sheen_type_get_member_info(type, past + 2, Out()), SHEEN_OUT_OF_RANGE);
    EXPECT_EQ(sheen_type_member(type, past + 2, Out()), SHEEN_OUT_OF_RANGE);
    EXPECT_EQ(sheen_value_element(value, past + 2, Out()), SHEEN_OUT_OF_RANGE);
    EXPECT_EQ(sheen_nodes_get(nodes, past + 4, Out()), SHEEN_OUT_OF_RANGE);
  }
}

TEST_F(CApi, EmptiesTheResultOfACallThatFails) {
  sheen_value* result = value;
  EXPECT_EQ(sheen_module_find_constant(module, "f", &result), SHEEN_NOT_FOUND);
  EXPECT_EQ(result, nullptr);
  int64_t number = 1;
  EXPECT_EQ(sheen_value_as_int(value, &number), SHEEN_NOT_FOUND);
  EXPECT_EQ(number, 0);
}

TEST_F(CApi, GivesDiagnosticsAndTheirNotes) {
  ASSERT_EQ(sheen_diagnostics_count(diagnostics), 1);
  sheen_diagnostic error;
  ASSERT_EQ(sheen_diagnostics_get(diagnostics, 0, &error), SHEEN_OK);
  EXPECT_EQ(error.severity, SHEEN_SEVERITY_ERROR);
  EXPECT_EQ(error.phase, SHEEN_PHASE_PIPELINE_CREATION);
  EXPECT_EQ(error.location.column, 5);
  sheen_note note;
  ASSERT_EQ(sheen_diagnostics_get_note(diagnostics, 0, 0, &note), SHEEN_OK);
  EXPECT_EQ(View(note.message), "'n' is declared here");
  EXPECT_EQ(note.location.line, 3);
  EXPECT_THAT(Get(sheen_string_free, sheen_diagnostics_render, diagnostics, false),
              testing::StartsWith("<expression>:1:5: error: "));
}

TEST_F(CApi, AppliesOptions) {
  sheen_options_set_name(options, "a.wgsl");
  sheen_options_add_define(options, "k", "10");
  sheen_options_allow_byte_order_mark(options, true);
  sheen_options_add_override(options, "n", 5);
  sheen_options_set_entry_point(options, "main");
  const std::string_view source =
      "\ufeffconst k = 1; override n = 1; override m = n * k;"
      "@compute @workgroup_size(m) fn main() {}";
  const sheen_module* compiled = Get(sheen_module_free, [&](sheen_module** out) {
    return sheen_compile(source.data(), source.size(), options, out, nullptr);
  });
  const sheen_module* pipeline = Get(sheen_module_free, [&](sheen_module** out) {
    return sheen_module_specialize(compiled, options, out, nullptr);
  });
  int64_t m = 0;
  sheen_value_as_int(Get(sheen_value_free, sheen_module_find_constant, pipeline, "m"), &m);
  EXPECT_EQ(m, 50);
  sheen_node_info info;
  sheen_node_get_info(Get(sheen_node_free, sheen_module_find_declaration, pipeline, "k"), &info);
  EXPECT_EQ(View(info.location.file), "a.wgsl");

  sheen_options_disable_feature(options, "f17");
  EXPECT_EQ(sheen_compile(source.data(), source.size(), options, Out(), nullptr), SHEEN_INVALID);
}

TEST_F(CApi, GivesValuesAndTypes) {
  const sheen_value* b = Get(sheen_value_free, sheen_value_member, value, "b");
  double y = 0;
  EXPECT_EQ(sheen_value_as_float(Get(sheen_value_free, sheen_value_element, b, 1), &y), SHEEN_OK);
  EXPECT_EQ(y, 2);
  EXPECT_STREQ(
      Get(sheen_string_free, [&](char** out) { return sheen_value_to_wgsl(b, out, nullptr); }),
      "vec2<f32>(1.0f, 2.0f)");

  sheen_type_info info;
  sheen_type_get_info(type, &info);
  EXPECT_EQ(std::tie(info.kind, info.count, info.size), std::tuple(SHEEN_TYPE_STRUCT, 2U, 16U));
  sheen_member_info member;
  sheen_type_get_member_info(type, 1, &member);
  EXPECT_EQ(std::pair(View(member.name), member.offset), std::pair(std::string_view("b"), 8U));
  const sheen_type* vector = Get(sheen_type_free, sheen_type_member, type, 1);
  const sheen_type* scalar = Get(sheen_type_free, sheen_type_element, vector);
  EXPECT_STREQ(Get(sheen_string_free, sheen_type_name, scalar), "f32");
}

TEST_F(CApi, WritesAllOfAValuesBytesOrNone) {
  uint32_t words[5] = {9, 9, 9, 9, 9};
  EXPECT_EQ(sheen_value_to_bytes(value, words, 15, nullptr), SHEEN_OUT_OF_RANGE);
  EXPECT_THAT(words, testing::Each(9));
  EXPECT_EQ(sheen_value_to_bytes(value, words, sizeof words, nullptr), SHEEN_OK);
  EXPECT_THAT(words, testing::ElementsAre(7, 0, 0x3f800000, 0x40000000, 9));
}

TEST_F(CApi, WalksTheTree) {
  std::vector<sheen_node_kind> kinds;
  const std::function<void(const sheen_node*)> walk = [&](const sheen_node* parent) {
    sheen_node_info info;
    sheen_node_get_info(parent, &info);
    kinds.push_back(info.kind);
    const sheen_nodes* children = Get(sheen_nodes_free, sheen_node_children, parent);
    for (size_t i = 0; i < sheen_nodes_count(children); ++i) {
      walk(Get(sheen_node_free, sheen_nodes_get, children, i));
    }
  };
  walk(Get(sheen_node_free, sheen_module_find_declaration, module, "f"));
  EXPECT_THAT(kinds, testing::ElementsAre(SHEEN_DECLARATION_FUNCTION, SHEEN_DECLARATION_PARAMETER,
                                          SHEEN_STATEMENT_BLOCK, SHEEN_STATEMENT_RETURN,
                                          SHEEN_EXPRESSION_BINARY, SHEEN_EXPRESSION_NAME,
                                          SHEEN_EXPRESSION_NAME));

  const sheen_node* use = Get(sheen_node_free, sheen_module_node_at, module, 4, 34);
  sheen_node_info info;
  sheen_node_get_info(Get(sheen_node_free, sheen_node_declaration, use), &info);
  EXPECT_EQ(info.kind, SHEEN_DECLARATION_OVERRIDE);
  EXPECT_EQ(info.stage, SHEEN_EVALUATION_OVERRIDE);
  EXPECT_EQ(sheen_node_value(use, Out()), SHEEN_NOT_FOUND);
  EXPECT_EQ(sheen_module_node_at(module, 9, 1, Out()), SHEEN_NOT_FOUND);
}

}  // namespace
