#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <map>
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

class CPipelines : public CApi {
 protected:
  sheen_module* Compile(std::string_view source) {
    return Get(sheen_module_free, [&](sheen_module** out) {
      return sheen_compile(source.data(), source.size(), options, out, nullptr);
    });
  }

  // The status of a call that gives diagnostics last, and keeps those in `diagnostics`.
  sheen_status Diagnose(auto call, auto... arguments) {
    const sheen_status status = call(arguments..., &diagnostics);
    Own(sheen_diagnostics_free, diagnostics);
    return status;
  }

  sheen_status Check(std::string_view source) {
    sheen_module* compiled = nullptr;
    const sheen_status status =
        Diagnose(sheen_compile, source.data(), source.size(), options, &compiled);
    sheen_module_free(compiled);
    return status;
  }

  std::string_view FirstCode() const {
    sheen_string_view code;
    EXPECT_EQ(sheen_diagnostics_get_code(diagnostics, 0, &code), SHEEN_OK);
    return View(code);
  }

  static std::string Take(char* text) {
    return std::unique_ptr<char, void (*)(char*)>(text, sheen_string_free).get();
  }
};

TEST_F(CPipelines, RefuseEachNullArgument) {
  const Out out;
  ExpectEachPointerNeeded(sheen_options_set_target, options, SHEEN_TARGET_LATEST);
  ExpectEachPointerNeeded(sheen_options_set_warning, options, "all", SHEEN_WARNING_OFF);
  ExpectEachPointerNeeded(sheen_options_set_other_entry_point, options, "a");
  ExpectEachPointerNeeded(sheen_options_set_limit, options, "a", 1.0);
  ExpectEachPointerNeeded(sheen_get_warning_code, 0, out);
  ExpectEachPointerNeeded(sheen_get_limit, 0, out, nullptr);
  ExpectEachPointerNeeded(sheen_diagnostics_get_code, diagnostics, 0, out);
  ExpectEachPointerNeeded(sheen_diagnostics_get_fix, diagnostics, 0, 0, out);
  ExpectEachPointerNeeded(sheen_diagnostics_get_edit, diagnostics, 0, 0, 0, out);
  ExpectEachPointerNeeded(sheen_module_check_entry_points, module, nullptr, nullptr);
  EXPECT_EQ(sheen_diagnostics_fix_count(nullptr, 0), 0);
  EXPECT_EQ(sheen_reflection_layout_count(nullptr), 0);
}

TEST_F(CPipelines, ListWarningsAndLimits) {
  sheen_string_view name;
  uint64_t number = 0;
  std::map<std::string_view, uint64_t> listed;
  for (size_t i = 0; sheen_get_warning_code(i, &name) == SHEEN_OK; ++i) listed[View(name)] = 0;
  for (size_t i = 0; sheen_get_limit(i, &name, &number) == SHEEN_OK; ++i)
    listed[View(name)] = number;
  EXPECT_TRUE(listed.contains("unknown-diagnostic-rule"));
  EXPECT_EQ(listed["maxBindGroups"], 4);
}

TEST_F(CPipelines, SetWhatAWarningDoes) {
  constexpr std::string_view kSource = "diagnostic(off, nope);";
  sheen_options_set_warning(options, "all", SHEEN_WARNING_ERROR);
  EXPECT_EQ(Check(kSource), SHEEN_INVALID);
  EXPECT_EQ(FirstCode(), "unknown-diagnostic-rule");
  sheen_options_set_warning(options, "unknown-diagnostic-rule", SHEEN_WARNING_OFF);
  EXPECT_EQ(Check(kSource), SHEEN_OK);
  EXPECT_EQ(sheen_diagnostics_count(diagnostics), 0);
}

TEST_F(CPipelines, SetTheTarget) {
  EXPECT_EQ(Check("requires swizzle_assignment;"), SHEEN_OK);
  sheen_options_set_target(options, SHEEN_TARGET_BASELINE);
  EXPECT_EQ(Check("requires swizzle_assignment;"), SHEEN_INVALID);
}

TEST_F(CPipelines, GiveFixesThatMendTheSource) {
  std::string source = "const size = 1; const b = szie;";
  ASSERT_EQ(Check(source), SHEEN_INVALID);
  ASSERT_EQ(sheen_diagnostics_fix_count(diagnostics, 0), 1);
  sheen_fix fix;
  sheen_edit edit;
  EXPECT_EQ(sheen_diagnostics_get_fix(diagnostics, 0, 1, &fix), SHEEN_OUT_OF_RANGE);
  EXPECT_EQ(sheen_diagnostics_get_edit(diagnostics, 0, 0, 1, &edit), SHEEN_OUT_OF_RANGE);
  ASSERT_EQ(sheen_diagnostics_get_fix(diagnostics, 0, 0, &fix), SHEEN_OK);
  EXPECT_EQ(fix.edit_count, 1);
  ASSERT_EQ(sheen_diagnostics_get_edit(diagnostics, 0, 0, 0, &edit), SHEEN_OK);
  EXPECT_EQ(source.replace(edit.location.offset, edit.location.length, View(edit.text)),
            "const size = 1; const b = size;");
}

TEST_F(CPipelines, QueryAModuleThatHasErrors) {
  constexpr std::string_view kSource = "const a = (; const b = 2;";
  ExpectEachPointerNeeded(sheen_compile_partial, " ", 1, nullptr, Out(), nullptr);
  EXPECT_FALSE(sheen_module_has_errors(module));
  ASSERT_EQ(Diagnose(sheen_compile_partial, kSource.data(), kSource.size(), options, &module),
            SHEEN_OK);
  Own(sheen_module_free, module);
  EXPECT_EQ(FirstCode(), "syntax");
  EXPECT_TRUE(sheen_module_has_errors(module));
  int64_t b = 0;
  sheen_value_as_int(Get(sheen_value_free, sheen_module_find_constant, module, "b"), &b);
  EXPECT_EQ(b, 2);
  char* folded = nullptr;
  EXPECT_EQ(sheen_module_fold(module, options, &folded, nullptr, nullptr), SHEEN_INVALID);
}

TEST_F(CPipelines, CompileToSpirv) {
  module = Compile(
      "var<workgroup> tile: array<u32, 8>;"
      "@compute @workgroup_size(8) fn first(@builtin(global_invocation_id) id: vec3u) { tile[id.x] "
      "= 1; }"
      "@fragment fn second() {}");
  const auto to_spirv = [&](sheen_spirv** out) {
    return sheen_module_to_spirv(module, options, out, nullptr);
  };
  const sheen_spirv* both = Get(sheen_spirv_free, to_spirv);
  ExpectEachPointerNeeded(sheen_options_set_debug_info, options, true);
  ExpectEachPointerNeeded(sheen_options_set_fold_first, options, true);
  ExpectEachPointerNeeded(sheen_options_set_dump_ir, options, true);
  ExpectEachPointerNeeded(sheen_module_to_spirv, module, nullptr, Out(), nullptr);
  ExpectEachPointerNeeded(sheen_spirv_get, both, 0, Out());
  ExpectEachPointerNeeded(sheen_spirv_get_guards, both, 0, SHEEN_GUARD_DIVISOR, Out());

  sheen_spirv_info plain;
  sheen_guard_count guards;
  EXPECT_EQ(sheen_spirv_count(both), 2);
  EXPECT_EQ(sheen_spirv_get(both, 2, &plain), SHEEN_OUT_OF_RANGE);
  ASSERT_EQ(sheen_spirv_get(both, 1, &plain), SHEEN_OK);
  EXPECT_EQ(View(plain.entry_point), "second");
  EXPECT_EQ(plain.stage, SHEEN_STAGE_FRAGMENT);
  EXPECT_EQ(plain.words[0], 0x07230203);
  EXPECT_EQ(View(plain.ir), "");
  ASSERT_EQ(sheen_spirv_get_guards(both, 0, SHEEN_GUARD_FIXED_ARRAY_INDEX, &guards), SHEEN_OK);
  EXPECT_EQ(guards.kept, 1);

  sheen_options_set_entry_point(options, "second");
  sheen_options_set_debug_info(options, true);
  sheen_options_set_dump_ir(options, true);
  sheen_spirv_info rich;
  ASSERT_EQ(sheen_spirv_get(Get(sheen_spirv_free, to_spirv), 0, &rich), SHEEN_OK);
  EXPECT_GT(rich.word_count, plain.word_count);
  EXPECT_THAT(std::string(View(rich.ir)), testing::HasSubstr("second"));
}

TEST_F(CPipelines, CheckEntryPointsAgainstLimits) {
  module = Compile("@compute @workgroup_size(1, 1, 65) fn main() {}");
  EXPECT_EQ(Diagnose(sheen_module_check_entry_points, module, options), SHEEN_OK);
  EXPECT_EQ(sheen_diagnostics_count(diagnostics), 1);
  sheen_options_set_limit(options, "maxComputeWorkgroupSizeZ", 65);
  EXPECT_EQ(Diagnose(sheen_module_check_entry_points, module, options), SHEEN_OK);
  EXPECT_EQ(sheen_diagnostics_count(diagnostics), 0);
}

TEST_F(CPipelines, MergeTheLayoutsOfTwoStages) {
  module = Compile(
      "@group(0) @binding(3) var<uniform> u: vec4f;"
      "@vertex fn v() -> @builtin(position) vec4f { return u; }"
      "@fragment fn f() -> @location(0) vec4f { return u; }");
  sheen_options_set_entry_point(options, "v");
  sheen_options_set_other_entry_point(options, "f");
  const sheen_module* pipeline = Get(sheen_module_free, [&](sheen_module** out) {
    return sheen_module_specialize(module, options, out, nullptr);
  });
  const sheen_reflection* reflection = Get(sheen_reflection_free, [&](sheen_reflection** out) {
    return sheen_module_reflect(pipeline, out, nullptr);
  });
  sheen_binding_info info;
  EXPECT_EQ(sheen_reflection_layout_count(reflection), 1);
  EXPECT_EQ(sheen_reflection_get_layout_entry(reflection, 1, &info, nullptr), SHEEN_OUT_OF_RANGE);
  ASSERT_EQ(sheen_reflection_get_layout_entry(reflection, 0, &info, nullptr), SHEEN_OK);
  EXPECT_EQ(info.binding, 3);
  EXPECT_EQ(info.visibility, SHEEN_STAGE_VERTEX | SHEEN_STAGE_FRAGMENT);
}

class CProjects : public CPipelines {
 protected:
  CProjects() : files(sheen_files_new(Read, &asked, "/project")) { Own(sheen_files_free, files); }

  static void Read(void* asked, const char* path, sheen_file_content* content) {
    const std::string_view name = path;
    ++(*static_cast<std::map<std::string, int>*>(asked))[path];
    constexpr std::string_view kText =
        "#ifdef WIDE\nconst size = WIDE;\n#else\nconst size = 1;\n#endif\n";
    if (name == "lib/size.wgsl")
      sheen_file_content_set_text(content, kText.data(), kText.size(), nullptr);
    if (name == "locked.wgsl") sheen_file_content_set_unreadable(content, "it is locked");
  }

  void AddRoot(std::string_view text) {
    sheen_files_add(files, "main.wgsl", text.data(), text.size());
    sheen_options_set_preprocess(options, true);
    sheen_options_add_include_dir(options, "lib");
  }

  sheen_status CompileRoot() {
    const sheen_status status =
        Diagnose(sheen_compile_project, files, "main.wgsl", options, &module, &report);
    Own(sheen_module_free, module);
    Own(sheen_link_report_free, report);
    return status;
  }

  std::vector<std::string_view> Names(sheen_link_list list) const {
    std::vector<std::string_view> names;
    for (sheen_string_view name;
         sheen_link_report_get_name(report, list, names.size(), &name) == SHEEN_OK;) {
      names.push_back(View(name));
    }
    return names;
  }

  std::map<std::string, int> asked;
  sheen_files* files;
  sheen_link_report* report = nullptr;
};

TEST_F(CProjects, RefuseEachNullArgument) {
  const Out out;
  AddRoot("");
  CompileRoot();
  sheen_linked* linked = Get(sheen_linked_free, sheen_module_link, module);
  ExpectEachPointerNeeded(sheen_files_add, files, "a", "", 0);
  ExpectEachPointerNeeded(sheen_options_add_condition, options, "a", nullptr, true);
  ExpectEachPointerNeeded(sheen_options_add_package, options, "a", "b");
  ExpectEachPointerNeeded(sheen_options_set_preprocess, options, true);
  ExpectEachPointerNeeded(sheen_options_add_include_dir, options, "a");
  ExpectEachPointerNeeded(sheen_options_set_source_map_paths, options, nullptr, nullptr, nullptr);
  ExpectEachPointerNeeded(sheen_compile_project, files, "a", nullptr, out, nullptr, nullptr);
  ExpectEachPointerNeeded(sheen_link, files, "a", nullptr, out, nullptr, nullptr);
  ExpectEachPointerNeeded(sheen_module_node_in_file, module, "a", 1, 1, out);
  ExpectEachPointerNeeded(sheen_module_link, module, out);
  ExpectEachPointerNeeded(sheen_linked_get_source, linked, out);
  ExpectEachPointerNeeded(sheen_linked_source_map, linked, nullptr, out);
  ExpectEachPointerNeeded(sheen_link_report_get_name, report, SHEEN_LINK_FILES, 0, out);
  ExpectEachPointerNeeded(sheen_link_report_get_branch, report, 0, out);
  EXPECT_EQ(sheen_file_content_set_text(nullptr, "", 0, nullptr), SHEEN_NULL_ARGUMENT);
  EXPECT_EQ(sheen_file_content_set_unreadable(nullptr, ""), SHEEN_NULL_ARGUMENT);
}

TEST_F(CProjects, ReadEachFileOnceAndReportWhatWasDone) {
  AddRoot("#import size\n");
  ASSERT_EQ(CompileRoot(), SHEEN_OK);
  sheen_options_add_condition(options, "WIDE", "8", true);
  sheen_options_add_condition(options, "IDLE", nullptr, false);
  ASSERT_EQ(CompileRoot(), SHEEN_OK);
  EXPECT_EQ(sheen_diagnostics_count(diagnostics), 0);
  EXPECT_EQ(asked["lib/size.wgsl"], 1);
  EXPECT_THAT(Names(SHEEN_LINK_FILES), testing::ElementsAre("main.wgsl", "lib/size.wgsl"));
  EXPECT_THAT(Names(SHEEN_LINK_USED_CONDITIONS), testing::ElementsAre("WIDE"));
  sheen_branch branch;
  ASSERT_EQ(sheen_link_report_get_branch(report, 1, &branch), SHEEN_OK);
  EXPECT_EQ(branch.location.line, 3);
  EXPECT_FALSE(branch.taken);

  node = Get(sheen_node_free, sheen_module_node_in_file, module, "size.wgsl", 2, 7);
  int64_t size = 0;
  sheen_value_as_int(Get(sheen_value_free, sheen_node_value, node), &size);
  EXPECT_EQ(size, 8);
}

TEST_F(CProjects, SayWhyAFileIsUnreadable) {
  AddRoot("#import locked\n");
  EXPECT_EQ(CompileRoot(), SHEEN_INVALID);
  sheen_diagnostic error;
  ASSERT_EQ(sheen_diagnostics_get(diagnostics, 0, &error), SHEEN_OK);
  EXPECT_THAT(std::string(View(error.message)), testing::HasSubstr("it is locked"));
}

TEST_F(CProjects, AnswerDespiteErrors) {
  AddRoot("#import size\nconst wrong = nope;\n");
  ASSERT_EQ(Diagnose(sheen_compile_project_partial, files, "main.wgsl", options, &module, nullptr),
            SHEEN_OK);
  Own(sheen_module_free, module);
  EXPECT_EQ(FirstCode(), "undeclared");
  EXPECT_NE(Get(sheen_value_free, sheen_module_find_constant, module, "size"), nullptr);
}

TEST_F(CProjects, FoldWithASourceMap) {
  AddRoot("#import size\nfn f() -> i32 { return size + 1; }\n");
  ASSERT_EQ(CompileRoot(), SHEEN_OK);
  ExpectEachPointerNeeded(sheen_module_fold_with_map, module, nullptr, Out(), Out(), nullptr,
                          nullptr);
  char* source = nullptr;
  char* map = nullptr;
  ASSERT_EQ(sheen_module_fold_with_map(module, options, &source, &map, nullptr, nullptr), SHEEN_OK);
  EXPECT_THAT(Take(source), testing::HasSubstr("return 2"));
  EXPECT_THAT(Take(map), testing::HasSubstr("\"main.wgsl\""));
}

TEST_F(CProjects, LinkWithASourceMap) {
  AddRoot("#import size\nconst wrong = nope;\n");
  const sheen_linked* linked = Get(sheen_linked_free, [&](sheen_linked** out) {
    return sheen_link(files, "main.wgsl", options, out, nullptr, nullptr);
  });
  sheen_string_view source;
  ASSERT_EQ(sheen_linked_get_source(linked, &source), SHEEN_OK);
  EXPECT_EQ(View(source), "const size = 1;\nconst wrong = nope;\n");
  char* map = nullptr;
  sheen_options_set_source_map_paths(options, "out/a.wgsl", "out/a.map", nullptr);
  ASSERT_EQ(sheen_linked_source_map(linked, options, &map), SHEEN_OK);
  EXPECT_THAT(Take(map), testing::HasSubstr("\"../lib/size.wgsl\""));
}

}  // namespace
