#include <gtest/gtest.h>

#include <array>
#include <string_view>
#include <vector>

#include "sheen/sheen.h"

namespace {

class RunFromC : public testing::Test {
 protected:
  void SetUp() override {
    constexpr std::string_view kSource = R"(
        @group(0) @binding(0) var<storage, read_write> data: array<f32>;
        @group(0) @binding(1) var ramp: texture_2d<f32>;
        @group(0) @binding(2) var blend: sampler;
        fn twice(x: u32) -> u32 { return x * 2; }
        @compute @workgroup_size(1) fn main(@builtin(global_invocation_id) id: vec3u) {
          data[id.x] = textureSampleLevel(ramp, blend, vec2(data[id.x], 0), 0).r;
        })";
    ASSERT_EQ(sheen_compile(kSource.data(), kSource.size(), nullptr, &module, nullptr), SHEEN_OK);
  }
  void TearDown() override { sheen_module_free(module); }

  sheen_module* module = nullptr;
};

TEST_F(RunFromC, CallsAFunctionAndTracesIt) {
  std::vector<int64_t> traced;
  sheen_execution execution{};
  execution.context = &traced;
  execution.is_traced = [](void*, sheen_location place) { return place.line == 5; };
  execution.on_traced = [](void* list, sheen_location, const sheen_value* value, bool) {
    sheen_value_as_int(value, &static_cast<std::vector<int64_t>*>(list)->emplace_back());
  };
  sheen_value* value = nullptr;
  ASSERT_EQ(sheen_module_execute(module, "twice(21) + 1", &execution, &value, nullptr), SHEEN_OK);
  int64_t number = 0;
  sheen_value_as_int(value, &number);
  sheen_value_free(value);
  EXPECT_EQ(number, 43);
  EXPECT_EQ(traced, (std::vector<int64_t>{21, 42}));
}

TEST_F(RunFromC, ChangesBuffersOnlyIfItSucceeds) {
  std::array<float, 2> data = {0.5, 0.625};
  std::array<float, 2> texels = {10, 20};
  const sheen_buffer buffer = {{nullptr, 0, 0}, data.data(), sizeof data};
  const sheen_texture texture = {{"ramp", 0, 0}, "r32float",   2, 0, 0, 0, 0,
                                 texels.data(),  sizeof texels};
  sheen_sampler sampler{};
  sampler.slot.name = "blend";
  sampler.mag_filter = "linear";
  sheen_dispatch dispatch = {{2, 1, 1}, &buffer, 1, &texture, 1, &sampler, 0, 0, 0, {}};
  EXPECT_EQ(sheen_module_run(module, nullptr, &dispatch, nullptr), SHEEN_INVALID);
  EXPECT_EQ(data[0], 0.5);
  dispatch.sampler_count = 1;
  EXPECT_EQ(sheen_module_run(module, nullptr, &dispatch, nullptr), SHEEN_OK);
  EXPECT_EQ(data, (std::array<float, 2>{15, 17.5}));
  dispatch.buffers = nullptr;
  EXPECT_EQ(sheen_module_run(module, nullptr, &dispatch, nullptr), SHEEN_NULL_ARGUMENT);
}

}  // namespace
