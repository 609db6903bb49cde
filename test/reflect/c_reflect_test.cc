#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <string_view>

#include "sheen/sheen.h"

namespace {

std::string_view Text(sheen_string_view text) { return {text.data, text.size}; }

class CReflection : public testing::Test {
 protected:
  void SetUp() override {
    constexpr std::string_view kSource = R"(
      enable f16;
      const two = 2;
      @id(3) override scale = 0.5; override needed: u32;
      struct Out { @location(1) color: vec4f }
      @group(1) @binding(2) var image: texture_storage_2d<r32float, read_write>;
      @group(0) @binding(0) var<uniform> tint: vec4f;
      @fragment fn main(@builtin(position) p: vec4f) -> Out { return Out(tint * f32(needed)); })";
    ASSERT_EQ(sheen_compile(kSource.data(), kSource.size(), nullptr, &module, nullptr), SHEEN_OK);
    ASSERT_EQ(sheen_module_reflect(module, &reflection, nullptr), SHEEN_OK);
  }

  void TearDown() override {
    sheen_module_free(module);
    sheen_type_free(type);
    sheen_reflection_free(reflection);
  }

  uint32_t TypeSize() const {
    sheen_type_info info;
    EXPECT_EQ(sheen_type_get_info(type, &info), SHEEN_OK);
    return info.size;
  }

  sheen_module* module = nullptr;
  sheen_reflection* reflection = nullptr;
  sheen_type* type = nullptr;
};

TEST_F(CReflection, GivesConstantsAndStructures) {
  sheen_reflection_info counts;
  ASSERT_EQ(sheen_reflection_get_info(reflection, &counts), SHEEN_OK);
  EXPECT_THAT(counts, testing::FieldsAre(1, 2, 1, 2, 1));

  sheen_string_view name;
  sheen_value* value = nullptr;
  int64_t number = 0;
  ASSERT_EQ(sheen_reflection_get_constant(reflection, 0, &name, nullptr, &value), SHEEN_OK);
  EXPECT_EQ(sheen_value_as_int(value, &number), SHEEN_OK);
  sheen_value_free(value);
  EXPECT_EQ(Text(name), "two");
  EXPECT_EQ(number, 2);

  ASSERT_EQ(sheen_reflection_get_struct(reflection, 0, &type), SHEEN_OK);
  EXPECT_EQ(TypeSize(), 16);
}

TEST_F(CReflection, GivesOverridesOfTheModuleOrOfAnEntryPoint) {
  sheen_override_info info;
  ASSERT_EQ(sheen_reflection_get_override(reflection, SHEEN_WHOLE_MODULE, 0, &info), SHEEN_OK);
  EXPECT_THAT(info, testing::FieldsAre(testing::_, SHEEN_TYPE_F32, 3, 0.5, 0.5));
  ASSERT_EQ(sheen_reflection_get_override(reflection, 0, 0, &info), SHEEN_OK);
  EXPECT_EQ(Text(info.name), "needed");
  EXPECT_EQ(info.id, -1);
  EXPECT_TRUE(std::isnan(info.default_value));
}

TEST_F(CReflection, GivesBindingsOfTheModuleOrOfAnEntryPoint) {
  sheen_binding_info info;
  ASSERT_EQ(sheen_reflection_get_binding(reflection, SHEEN_WHOLE_MODULE, 0, &info, nullptr),
            SHEEN_OK);
  EXPECT_THAT(info, testing::FieldsAre(testing::_, 1, 2, SHEEN_BINDING_STORAGE_TEXTURE,
                                       SHEEN_ACCESS_READ_WRITE, 0, 0, SHEEN_VIEW_2D,
                                       SHEEN_SAMPLE_NONE, false, testing::_));
  EXPECT_EQ(Text(info.format), "r32float");
  ASSERT_EQ(sheen_reflection_get_binding(reflection, 0, 0, &info, &type), SHEEN_OK);
  EXPECT_EQ(Text(info.name), "tint");
  EXPECT_EQ(info.visibility, SHEEN_STAGE_FRAGMENT);
  EXPECT_EQ(TypeSize(), 16);
}

TEST_F(CReflection, GivesInputsAndOutputs) {
  sheen_entry_point_info entry_point;
  ASSERT_EQ(sheen_reflection_get_entry_point(reflection, 0, &entry_point), SHEEN_OK);
  EXPECT_EQ(entry_point.stage, SHEEN_STAGE_FRAGMENT);
  EXPECT_THAT(entry_point.workgroup_size, testing::Each(-1));

  sheen_stage_variable_info info;
  ASSERT_EQ(sheen_reflection_get_input(reflection, 0, 0, &info, nullptr), SHEEN_OK);
  EXPECT_EQ(Text(info.builtin), "position");
  EXPECT_EQ(info.location, -1);
  ASSERT_EQ(sheen_reflection_get_output(reflection, 0, 0, &info, nullptr), SHEEN_OK);
  EXPECT_EQ(Text(info.name), "color");
  EXPECT_EQ(info.location, 1);
}

TEST_F(CReflection, ExportsHostCode) {
  char* text = nullptr;
  ASSERT_EQ(sheen_module_export_host_code(module, SHEEN_HOST_RUST, &text, nullptr), SHEEN_OK);
  EXPECT_THAT(text, testing::HasSubstr("pub const two: i64 = 2;"));
  sheen_string_free(text);
  EXPECT_EQ(sheen_module_export_host_code(module, sheen_host_language(3), &text, nullptr),
            SHEEN_OUT_OF_RANGE);
}

TEST_F(CReflection, ExportsAHeaderWithAPrefix) {
  char* text = nullptr;
  ASSERT_EQ(sheen_module_export_c_header(module, "my shader", &text, nullptr), SHEEN_OK);
  EXPECT_THAT(text, testing::HasSubstr("typedef struct my_shader_Out {"));
  sheen_string_free(text);
}

TEST_F(CReflection, GivesDeviceFeatures) {
  sheen_string_view name;
  ASSERT_EQ(sheen_reflection_feature_count(reflection, 0), 1);
  ASSERT_EQ(sheen_reflection_get_feature(reflection, 0, 0, &name), SHEEN_OK);
  EXPECT_EQ(Text(name), "shader-f16");
  EXPECT_EQ(sheen_reflection_get_feature(reflection, 0, 1, &name), SHEEN_OUT_OF_RANGE);
  EXPECT_EQ(sheen_reflection_feature_count(reflection, 1), 0);
}

TEST_F(CReflection, RefusesNullsAndIndicesOutOfRange) {
  sheen_binding_info binding;
  sheen_stage_variable_info input;
  EXPECT_EQ(sheen_reflection_get_binding(nullptr, 0, 0, &binding, &type), SHEEN_NULL_ARGUMENT);
  EXPECT_EQ(sheen_reflection_get_binding(reflection, 0, 0, nullptr, &type), SHEEN_NULL_ARGUMENT);
  EXPECT_EQ(sheen_reflection_get_binding(reflection, 1, 0, &binding, &type), SHEEN_OUT_OF_RANGE);
  EXPECT_EQ(sheen_reflection_get_binding(reflection, 0, 1, &binding, &type), SHEEN_OUT_OF_RANGE);
  EXPECT_EQ(sheen_reflection_get_input(reflection, SHEEN_WHOLE_MODULE, 0, &input, &type),
            SHEEN_OUT_OF_RANGE);
  EXPECT_EQ(sheen_reflection_get_struct(reflection, 1, &type), SHEEN_OUT_OF_RANGE);
  EXPECT_EQ(type, nullptr);
}

}  // namespace
