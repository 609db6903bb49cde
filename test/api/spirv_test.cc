// What the words say. `./dev test-rendering` and `./dev test-guards` check what they do.

#include "sheen/spirv.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "spirv/unified1/spirv.hpp"
#include "test/api/must.h"

namespace sheen {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

std::string InCompute(const std::string& declarations, const std::string& body) {
  return declarations +
         "\n@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) i: u32) {" + body +
         "}";
}

std::vector<uint32_t> WordsOf(const std::string& source, const SpirvOptions& options = {}) {
  return Must(CompileToSpirv(Must(Compile(source)), options)).at(0).words;
}

// The operand at `position` of each instruction `op`.
std::vector<uint32_t> OperandsOf(std::span<const uint32_t> words, spv::Op op, size_t position) {
  constexpr size_t kHeaderWords = 5;
  std::vector<uint32_t> found;
  for (size_t at = kHeaderWords; at < words.size(); at += words[at] >> spv::WordCountShift) {
    if ((words[at] & spv::OpCodeMask) == op) found.push_back(words[at + 1 + position]);
  }
  return found;
}

std::string Numbered(int count, const std::string& before, const std::string& after) {
  std::string text;
  for (int i = 0; i < count; ++i) text.append(before).append(std::to_string(i)).append(after);
  return text;
}

std::string RefusalOf(const std::string& source) {
  return MustFail(CompileToSpirv(Must(Compile(source)))).message;
}

TEST(Spirv, GivesEachEntryPointInSourceOrder) {
  const std::vector<SpirvModule> modules = Must(CompileToSpirv(Must(Compile(R"(
    @fragment fn shade() {}
    @compute @workgroup_size(1) fn count() {}
    @vertex fn place() -> @builtin(position) vec4f { return vec4f(); })"))));
  ASSERT_EQ(modules.size(), 3);
  EXPECT_EQ(modules[1].entry_point, "count");
  EXPECT_EQ(modules[2].stage, ShaderStage::kVertex);
  EXPECT_THAT(OperandsOf(modules[0].words, spv::OpEntryPoint, 0),
              ElementsAre(spv::ExecutionModelFragment));
}

TEST(Spirv, AsksOnlyForTheCapabilitiesThatAreUsed) {
  const std::string halves =
      "enable f16; enable subgroups; @group(0) @binding(0) var<storage> h: f16;";
  EXPECT_THAT(OperandsOf(WordsOf(InCompute(halves, "")), spv::OpCapability, 0),
              ElementsAre(spv::CapabilityShader));
  EXPECT_THAT(OperandsOf(WordsOf(InCompute(halves, "_ = subgroupAdd(h);")), spv::OpCapability, 0),
              UnorderedElementsAre(spv::CapabilityShader, spv::CapabilityFloat16,
                                   spv::CapabilityStorageBuffer16BitAccess,
                                   spv::CapabilityGroupNonUniformArithmetic));
}

TEST(Spirv, MakesBuffersCoherentOnlyForABarrier) {
  const auto is_coherent = [](const std::string& body) {
    const std::string buffer = "@group(0) @binding(0) var<storage, read_write> b: u32;";
    return std::ranges::count(OperandsOf(WordsOf(InCompute(buffer, body)), spv::OpDecorate, 1),
                              spv::DecorationCoherent) == 1;
  };
  EXPECT_FALSE(is_coherent("b = 1; workgroupBarrier();"));
  EXPECT_TRUE(is_coherent("b = 1; storageBarrier(); storageBarrier();"));
}

TEST(Spirv, HasTheSameWordsOnEachRun) {
  const std::string source = InCompute(
      Numbered(50, "struct S", " { a: array<f32, 3> }") + "fn f(p: ptr<function, f32>) { *p = 1; }",
      Numbered(50, "{ var s: S", "; f(&s.a[i]); }"));
  const std::vector<uint32_t> first = WordsOf(source);
  // While this is alive, the types of another module have other addresses.
  const Module other = Must(Compile(source));
  EXPECT_EQ(WordsOf(source), first);
}

TEST(Spirv, HasTheAuthorsLinesOnRequest) {
  const std::string source = R"(@group(0) @binding(0) var<storage, read_write> out: u32;
    override is_on = false;
    @compute @workgroup_size(1) fn main() {
      if is_on { out = 1; }

      out += 2;
    })";
  const auto lines = [&](const SpirvOptions& options) {
    const std::vector<uint32_t> all = OperandsOf(WordsOf(source, options), spv::OpLine, 1);
    return std::set(all.begin(), all.end());
  };
  EXPECT_THAT(lines({}), IsEmpty());
  EXPECT_THAT(lines({.debug_info = true}), ElementsAre(6));
  EXPECT_THAT(lines({.debug_info = true, .fold = true}), ElementsAre(6));
}

TEST(Spirv, CopiesALargeArrayInALoop) {
  const std::string buffers = R"(
    @group(0) @binding(0) var<storage> a: array<vec3f, 1000000>;
    @group(0) @binding(1) var<storage, read_write> b: array<vec3f, 1000000>;)";
  EXPECT_LT(WordsOf(InCompute(buffers, "b = a;")).size(), 1000);
}

TEST(Spirv, RefusesWhatTheFormatCannotHold) {
  EXPECT_THAT(
      RefusalOf(InCompute("", "switch i {" + Numbered(16384, "case ", " {}") + "default {} }")),
      HasSubstr("at most 16383 case values"));
  EXPECT_THAT(
      RefusalOf(InCompute("const a = array(" + Numbered(65533, "", ",") + ");", "_ = a[i];")),
      HasSubstr("at most 65535 words in one instruction"));
  // Each pointer is passed as its variable and an index.
  EXPECT_THAT(
      RefusalOf(InCompute("fn f(" + Numbered(128, "p", ": ptr<function, u32>,") + ") {}",
                          "var a: array<u32, 128>; f(" + Numbered(128, "&a[", "],") + ");")),
      HasSubstr("at most 255 parameters"));
}

}  // namespace
}  // namespace sheen
