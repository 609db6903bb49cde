#include "sheen/run.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <cstring>
#include <numeric>
#include <string>
#include <vector>

#include "test/api/must.h"

namespace sheen {
namespace {

using Words = std::vector<uint32_t>;

struct Outcome {
  bool operator==(const Outcome&) const = default;

  Words output;
  std::string diagnostics;
};

std::vector<std::byte> BytesOf(const Words& words) {
  const std::span<const std::byte> bytes = std::as_bytes(std::span(words));
  return {bytes.begin(), bytes.end()};
}

Words Counting(size_t count) {
  Words words(count);
  std::iota(words.begin(), words.end(), 0);
  return words;
}

// `code` has `input`, which counts from 0 to 511, and `output`, of 256 zeros.
Outcome RunCode(const std::string& code, const RunOptions& options,
                std::string_view output_type = "u32") {
  const Module module =
      Must(Compile("@group(0) @binding(0) var<storage> input: array<u32>;\n"
                   "@group(0) @binding(1) var<storage, read_write> output: array<" +
                   std::string(output_type) + ">;\n" + code));
  const Result<Resources> result = Run(
      module, {{{{"input"}, BytesOf(Counting(512))}, {{"output"}, BytesOf(Words(256))}}}, options);
  Outcome outcome;
  for (const Diagnostic& diagnostic : result.diagnostics) outcome.diagnostics += Render(diagnostic);
  if (result)
    std::memcpy((outcome.output = Words(256)).data(), result->buffers[1].bytes.data(), 1024);
  return outcome;
}

// The code must give `wanted` with no report, and a race without any one of its barriers.
void ExpectEachBarrierNeeded(const std::string& code, uint32_t workgroups, const Words& wanted,
                             int barriers) {
  const RunOptions options{.dispatch = {workgroups, 1, 1}};
  const Outcome right = RunCode(code, options);
  EXPECT_EQ(right.diagnostics, "");
  EXPECT_EQ(right.output, wanted);
  constexpr std::string_view kBarrier = "workgroupBarrier();";
  for (size_t at = code.find(kBarrier); at != std::string::npos;
       at = code.find(kBarrier, at + 1), --barriers) {
    EXPECT_THAT(RunCode(std::string(code).erase(at, kBarrier.size()), options).diagnostics,
                testing::HasSubstr("[data-race]"))
        << "at " << at;
  }
  EXPECT_EQ(barriers, 0);
}

TEST(Races, InATiledMatrixProduct) {
  Words product(256);
  for (uint32_t i = 0; i < 256 * 16; ++i)
    product[i / 16] += (i / 256 * 16 + i % 16) * (256 + i % 16 * 16 + i / 16 % 16);
  ExpectEachBarrierNeeded(R"(
      var<workgroup> a: array<array<u32, 4>, 4>;
      var<workgroup> b: array<array<u32, 4>, 4>;
      @compute @workgroup_size(4, 4)
      fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) own: vec3u) {
        let cell = vec2(group.x % 4, group.x / 4) * 4 + own.xy;
        var total = 0u;
        for (var start = 0u; start < 16; start += 4) {
          a[own.y][own.x] = input[cell.y * 16 + start + own.x];
          b[own.y][own.x] = input[256 + (start + own.y) * 16 + cell.x];
          workgroupBarrier();
          for (var k = 0; k < 4; k++) { total += a[own.y][k] * b[k][own.x]; }
          workgroupBarrier();
        }
        output[cell.y * 16 + cell.x] = total;
      })",
                          16, product, 2);
}

TEST(Races, InAReduction) {
  Words sums(256);
  for (uint32_t i = 0; i < 512; ++i) sums[i / 64] += i;
  ExpectEachBarrierNeeded(R"(
      var<workgroup> partial: array<u32, 64>;
      @compute @workgroup_size(64)
      fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) i: u32) {
        partial[i] = input[group.x * 64 + i];
        workgroupBarrier();
        for (var half = 32u; half > 0; half /= 2) {
          if i < half { partial[i] += partial[i + half]; }
          workgroupBarrier();
        }
        if i == 0 { output[group.x] = partial[0]; }
      })",
                          8, sums, 2);
}

TEST(Races, InAPrefixSum) {
  Words sums = Counting(256);
  std::partial_sum(sums.begin(), sums.end(), sums.begin());
  ExpectEachBarrierNeeded(R"(
      var<workgroup> sums: array<u32, 256>;
      @compute @workgroup_size(256) fn main(@builtin(local_invocation_index) i: u32) {
        sums[i] = input[i];
        for (var gap = 1u; gap < 256; gap *= 2) {
          workgroupBarrier();
          var before = 0u;
          if i >= gap { before = sums[i - gap]; }
          workgroupBarrier();
          sums[i] += before;
        }
        output[i] = sums[i];
      })",
                          1, sums, 2);
}

// Gives the outcome, which must be the same on any number of threads.
Outcome RunOnThreads(const std::string& body, std::string_view output_type = "u32") {
  const std::string code =
      "@compute @workgroup_size(4) fn main(@builtin(global_invocation_id) id: vec3u) {" + body +
      "}";
  RunOptions options{.dispatch = {64, 1, 1}, .execution = {.max_steps = 20'000}, .threads = 1};
  Outcome alone = RunCode(code, options, output_type);
  for (const size_t threads : {2, 2, 3, 8, 64}) {
    options.threads = threads;
    EXPECT_EQ(RunCode(code, options, output_type), alone) << threads << " threads: " << body;
  }
  return alone;
}

TEST(Threads, ChangeNoResult) {
  EXPECT_EQ(RunOnThreads("output[id.x] = input[id.x];").output, Counting(256));
  EXPECT_EQ(RunOnThreads("atomicAdd(&output[id.x % 2], id.x);", "atomic<u32>").output[1],
            128 * 128);
  EXPECT_EQ(
      RunOnThreads("atomicAdd(&output[0], 2); atomicMax(&output[0], id.x * 3);", "atomic<u32>")
          .output[0],
      765);
  // The order of the tickets is that of the invocations.
  EXPECT_EQ(
      RunOnThreads("atomicStore(&output[atomicAdd(&output[0], 1) / 2 + 1], id.x);", "atomic<u32>")
          .output[100],
      199);
  // Each workgroup waits for the one before it.
  EXPECT_EQ(RunOnThreads("while atomicLoad(&output[0]) < id.x / 4 * 4 {} atomicAdd(&output[0], 1);",
                         "atomic<u32>")
                .output[0],
            256);
}

TEST(Threads, ChangeNoDiagnostic) {
  using testing::HasSubstr;
  EXPECT_EQ(
      RunOnThreads("output[id.x | 1] = output[0] * 0 + 1; _ = output[2];").diagnostics.empty(),
      false);
  EXPECT_THAT(RunOnThreads("output[id.x + 100] = 7 / (id.x % 100 - 99);").diagnostics,
              testing::AllOf(HasSubstr("in invocation (156, 0, 0), the index 256"),
                             HasSubstr("in invocation (99, 0, 0), the divisor is zero")));
  EXPECT_THAT(
      RunOnThreads("let seen = output[7]; if id.x == 255 { output[7] = seen + 1; }").diagnostics,
      HasSubstr("no barrier orders workgroups"));
  const Outcome endless =
      RunOnThreads("output[id.x * 2] = 1; var i = id.x; while i >= 100 { i |= 256; }");
  EXPECT_THAT(endless.diagnostics,
              testing::AllOf(HasSubstr("workgroup (25, 0, 0) was still running"),
                             testing::Not(HasSubstr("out-of-bounds"))));
}

TEST(Execute, ValuesOutliveTheirModule) {
  const Value value = Must(Execute(
      Must(Compile("fn pair(x: f32) -> array<vec2f, 2> { return array(vec2(x), vec2(1 / x)); }")),
      "pair(0)"));
  EXPECT_EQ(value.ToString(), "array(vec2(0.0, 0.0), vec2(Infinity, Infinity))");
  EXPECT_EQ(MustFail(value.ToWgsl()).code, "not-finite");
}

TEST(Execute, RefusesTooManyScalarsAtOnce) {
  const Module module =
      Must(Compile("var<workgroup> big: array<u32, 100000000>; fn f() -> u32 { let copy = big; "
                   "return copy[1]; }"));
  EXPECT_EQ(MustFail(Execute(module, "f()")).code, "too-large");
}

TEST(Numbers, SkipPadding) {
  const Module module = Must(
      Compile("struct S { n: i32, items: array<vec3f> } @group(0) @binding(0) var<storage> s: S;"));
  const Type type = *module.FindDeclaration("s")->type();
  const std::vector<double> numbers = {-1, 1, 2, 3, 4, 5, 0.5};
  const std::vector<std::byte> bytes = Must(NumbersToBytes(type, numbers));
  EXPECT_EQ(bytes, BytesOf({0xffffffff, 0, 0, 0, 0x3f800000, 0x40000000, 0x40400000, 0, 0x40800000,
                            0x40a00000, 0x3f000000, 0}));
  EXPECT_EQ(BytesToNumbers(type, bytes), numbers);
}

TEST(Texels, ConvertBetweenFormats) {
  const auto convert = [](const Words& words, std::string_view from, std::string_view to) {
    return ConvertTexels(BytesOf(words), from, to);
  };
  EXPECT_EQ(convert({0x11223344}, "rgba8unorm", "bgra8unorm"), BytesOf({0x11443322}));
  EXPECT_EQ(convert({0xff0000ff}, "rgba8unorm", "rgb10a2unorm"), BytesOf({0xc00003ff}));
  EXPECT_EQ(convert({0x40003c00, 0x00003800}, "rgba16float", "rg11b10ufloat"),
            BytesOf({0x3c0 | 0x400 << 11 | 0x1c0U << 22}));
  EXPECT_EQ(convert({0x808080bc}, "rgba8unorm-srgb", "rgba8unorm"), BytesOf({0x80373780}));
  EXPECT_EQ(convert({0xff7f0080}, "rg16sint", "rgba8sint"), BytesOf({0x0100807f}));
  EXPECT_EQ(convert({0x81}, "rgba8snorm", "r32float"), BytesOf({0xbf800000}));
  EXPECT_EQ(convert({0}, "r32uint", "r32float"), std::nullopt);
}

}  // namespace
}  // namespace sheen
