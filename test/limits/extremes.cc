#include "test/limits/extremes.h"

#include <gtest/gtest.h>
#include <pthread.h>

#include "src/base/format.h"
#include "src/base/limits.h"

namespace sheen {
namespace {

constexpr int kLong = 100000;

std::string Nest(int depth, std::string_view open, std::string_view middle,
                 std::string_view close) {
  return Repeat(depth, open) + std::string(middle) + Repeat(depth, close);
}

constexpr const char* kTooDeep = "nested deeper than the limit of 255";

const Extreme kExtremes[] = {
    {"Parentheses", [] { return "const a = " + Nest(kLong, "(", "1", ")") + ";"; }, kTooDeep},
    {"Negations", [] { return "const a = " + Repeat(kLong, "-") + "1;"; }, kTooDeep},
    {"Calls", [] { return "const a = " + Nest(kLong, "abs(", "1", ")") + ";"; }, kTooDeep},
    {"Blocks", [] { return "fn f()" + Nest(kLong, "{", "", "}"); }, kTooDeep},
    {"UnclosedBlocks", [] { return "fn f()" + Repeat(kLong, "{"); }, kTooDeep},
    {"Types", [] { return "alias A = " + Nest(kLong, "array<", "f32", ", 1>") + ";"; }, kTooDeep},
    {"TypesThroughAliases",
     [] { return "alias A0 = f32;" + Repeat(kLong, "alias A$0 = array<A$1, 1>;"); }, kTooDeep},
    {"TypesThroughConstants",
     [] { return "const c0 = 1;" + Repeat(kLong, "const c$0 = array(c$1);"); }, kTooDeep},
    {"ManyVariablesThroughAChainOfPointers",
     [] {
       return "fn f0(p: ptr<private, u32>) { *p = 1; }" +
              Repeat(kLong, "var<private> v$0: u32; fn f$0(p: ptr<private, u32>) { f$1(p); }") +
              "fn g() {" + Repeat(kLong, "f100000(&v$0);") + "}";
     }},
    {"ManyVariablesThatAChainAlsoNames",
     [] {
       return "fn f0(p: ptr<private, u32>) {}" +
              Repeat(kLong,
                     "var<private> v$0: u32; fn f$0(p: ptr<private, u32>) { f$1(p); _ = v$0; }") +
              "fn g() {" + Repeat(kLong, "f100000(&v$0);") + "}";
     },
     "exceeds the limit"},
    {"Comments", [] { return Nest(kLong, "/*", "", "*/"); }},
    {"DeepestAllowed",
     [] {
       return InEntryPoint(
           Nest(limits::kBlockNesting - 1, "if u.y > $0 {",
                "x = " + Nest(limits::kExpressionNesting - 1, "max(u.z, ", "x", ")") + ";", "}"));
     }},
    {"DeepestLoops",
     [] {
       return InEntryPoint(
           Nest(limits::kBlockNesting - 1, "for (var i = 0; i < u.y; i++) {", "x += i;", "}"));
     }},
    {"DeepestType",
     [] {
       return "struct S0 { m: f32 }" + Repeat(limits::kTypeNesting - 1, "struct S$0 { m: S$1 }") +
              "const c0 = S0(1);" + Repeat(limits::kTypeNesting - 1, "const c$0 = S$0(c$1);") +
              "@group(0) @binding(0) var<uniform> v: S254;";
     }},
    {"LessThanChain", [] { return "const a = " + Repeat(kLong, "a<") + "a;"; }, "chained"},
    {"ConstantSum", [] { return "const_assert 0" + Repeat(kLong, " + $0") + " == 5000050000;"; }},
    {"RuntimeSum", [] { return InEntryPoint("x = x" + Repeat(kLong, " + u.y") + ";"); }},
    {"Conjunction",
     [] { return InEntryPoint("x = i32(true" + Repeat(kLong, " && u.y != $0") + ");"); }},
    {"SwizzleChain", [] { return InEntryPoint("x = u" + Repeat(kLong, ".yx") + ".x;"); }},
    {"ElseIfChain",
     [] { return InEntryPoint("if x < 0 {}" + Repeat(kLong, " else if u.y == $0 { x = $1; }")); }},
    {"SwitchCases",
     [] {
       return InEntryPoint("switch u.y { default {}" + Repeat(kLong, "case $0 { x = $1; }") + "}");
     }},
    {"ConstantChain",
     [] {
       return Repeat(kLong, "const c$1 = c$0 + 1;") +
              "const c100000 = 0; const_assert c0 == 100000;";
     }},
    {"OverrideChain",
     [] {
       return "override o0 = 0;" + Repeat(kLong, "override o$0 = o$1 + 1;") +
              InEntryPoint("x = o100000;");
     }},
    {"LetChain",
     [] {
       return InEntryPoint("let l0 = x;" + Repeat(kLong, "let l$0 = l$1 * 3 + u.y;") +
                           "x = l100000;");
     }},
    {"PointerChain",
     [] {
       return InEntryPoint("let p0 = &x;" + Repeat(kLong, "let p$0 = &*p$1;") + "*p100000 += u.y;");
     }},
    {"CallChain",
     [] {
       return Repeat(20000, "fn f$1(p: ptr<function, i32>) { f$0(p); }") +
              "fn f20000(p: ptr<function, i32>) { *p += 1; workgroupBarrier(); }" +
              InEntryPoint("f0(&x);");
     }},
    {"CallTreeThatDoubles",
     [] {
       return "fn f0(a: i32) -> i32 { return a + 1; }" +
              Repeat(60, "fn f$0(a: i32) -> i32 { return f$1(f$1(a)); }") +
              InEntryPoint("x = f60(1);");
     }},
    {"LongCycle", [] { return Repeat(kLong, "const c$1 = c$0;") + "const c100000 = c0;"; },
     "depends on itself"},
    {"ManyMembers",
     [] {
       return "struct S {" + Repeat(kLong, "m$0: f32,") + "}" +
              Repeat(kLong, "const c$0 = S().m$0;");
     }},
    {"ManyErrors", [] { return Repeat(kLong, "const c$0 = missing$0;"); }, "not declared"},
    {"HugeZeroArray",
     [] {
       return std::string(
           "const a = array<array<u32, 30000>, 30000>(); const_assert a[29999][1] == 0;");
     }},
    {"OversizedArray", [] { return std::string("const a = array<mat4x4f, 2000000000>();"); },
     "larger than the limit"},
    {"ConstantsThatDouble",
     [] { return "const c0 = 1;" + Repeat(60, "const c$0 = array(c$1, c$1);"); },
     "larger than the limit"},
    {"LargeSharedConstant",
     [] {
       return "const c0 = 1;" + Repeat(28, "const c$0 = array(c$1, c$1);") +
              InEntryPoint("x = c28[u.y]" + Repeat(27, "[0]") + ";");
     }},
    {"OversizedSource", [] { return std::string(limits::kSourceBytes + 1, ' '); },
     "limit of 64 MiB"},
};

}  // namespace

std::span<const Extreme> Extremes() { return kExtremes; }

std::string Repeat(int count, std::string_view pattern) {
  std::string text;
  for (int i = 1; i <= count; ++i) text += Format(pattern, i, i - 1);
  return text;
}

std::string InEntryPoint(const std::string& body) {
  return "@group(0) @binding(0) var<uniform> u: vec4i;"
         "@group(0) @binding(1) var<storage, read_write> out: i32;"
         "@compute @workgroup_size(1) fn main(@builtin(local_invocation_index) lane: u32) {"
         "var x = u.x;" +
         body + "if x > 0 { workgroupBarrier(); } out = x + i32(lane); }";
}

void OnSmallStack(std::function<void()> work) {
#if defined(__SANITIZE_ADDRESS__)
  constexpr size_t kStackBytes = 2 << 20;  // Red zones make frames several times larger.
#else
  constexpr size_t kStackBytes = 512 << 10;
#endif
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  ASSERT_EQ(pthread_attr_setstacksize(&attributes, kStackBytes), 0);
  pthread_t thread;
  const auto run = [](void* function) -> void* {
    (*static_cast<std::function<void()>*>(function))();
    return nullptr;
  };
  ASSERT_EQ(pthread_create(&thread, &attributes, run, &work), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
}

}  // namespace sheen
