#include <gtest/gtest.h>

#include <latch>
#include <string>
#include <thread>
#include <vector>

#include "sheen/fold.h"
#include "sheen/module.h"
#include "sheen/prove.h"
#include "sheen/reflect.h"
#include "test/api/must.h"

namespace sheen {
namespace {

constexpr int kThreads = 8;
constexpr const char* kSharedSource = R"(struct S { a: array<f32, 3> }
const s = S(array(1, 2, 3));
override n = 1u;
@group(0) @binding(0) var<storage, read_write> out: S;
@compute @workgroup_size(n) fn main() { out.a[0] = s.a[1] * f32(n); }
)";

// Asks every kind of question. New names and types must not end up in the module.
std::string Interrogate(const Module& module, int seed) {
  const std::string number = std::to_string(seed + 1);
  const Module pipeline = Must(module.Specialize({"main", {{"n", seed + 1.0}}}));
  const Proof proof = Must(Prove({.variables = {{"x", "u32"}}, .expression = "x != " + number}));
  return Must(Fold(module, {.pipeline = {"main", {{"n", seed + 1.0}}}})).source +
         Must(ExportHostCode(pipeline, HostLanguage::kC)) + Must(Reflect(module)).bindings[0].name +
         proof.counterexample.at(0).ToString() +
         Must(Must(module.Evaluate("array<S, " + number + ">()")).ToWgsl()) +
         Must(module.Evaluate("frexp(s.a[2] * " + number + ")")).ToString() +
         Must(pipeline.Evaluate("n * 2")).ToString() + module.FindConstant("s")->ToString() +
         Render(MustFail(module.Evaluate("name" + number))) +
         Render(MustFail(module.Evaluate("n"))) + module.ExpressionAt({5, 52})->type()->name();
}

TEST(Threads, ShareOneModule) {
  const Module shared = Must(Compile(kSharedSource));
  std::latch start(kThreads);
  std::vector<std::jthread> threads;
  for (int thread = 0; thread < kThreads; ++thread) {
    threads.emplace_back([&, thread] {
      start.arrive_and_wait();
      for (int seed = thread; seed < 200; seed += kThreads) {
        EXPECT_EQ(Interrogate(shared, seed), Interrogate(Must(Compile(kSharedSource)), seed));
      }
    });
  }
}

}  // namespace
}  // namespace sheen
