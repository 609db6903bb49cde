#include <atomic>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "test/link/project.h"

namespace sheen::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// The value of `result`, or else the summary of the errors.
std::string ResultOf(const Project& project, const LinkOptions& options = {}) {
  const Result<Module> module = CompileOf(project, options);
  return module ? module->FindConstant("result")->ToString() : Summary(module.diagnostics);
}

std::string Conditioned(const std::string& text) {
  return TextOf({{"main.wesl", text}},
                {.conditions = {{"ON", {}, false}, {"OFF", "false", false}}});
}

TEST(Wesl, FollowsEveryFormOfPath) {
  for (const char* const root : {
           "import package::a::b::x; const result = x;",
           "import package::a::{b::{x as y,}, b}; const result = y + b::x - z; const z = 7;",
           "import super::a; const result = a::b::x;",
           "import package::a::b::*; const result = x;",
           "const result = package :: a /* */ :: b::x;",
           "const result = array<i32, package::a::b::x>(1, 2, 3, 4, 5, 6, 7)[6] + 0;",
           "const result = package::top;",
       }) {
    EXPECT_THAT(ResultOf({{"main.wesl", root},
                          {"package.wesl", "public import package::a::b::x as top;"},
                          {"a/b.wesl", "public const x = super::super::common::y;"},
                          {"a/b.wgsl", "const x = 0;"},
                          {"common.wgsl", "const y = 7;"}}),
                testing::StartsWith("7"))
        << root;
  }
}

TEST(Wesl, DecidesConditionsEverywhere) {
  const std::pair<const char*, const char*> cases[] = {
      {"@if(OFF) const a = 1;\n@elif(ON && !NONE) const a = 2;\n@else const a = 3;\n",
       "const a = 2;\n"},
      {"@if(OFF || (ON && true))\n{\n  @if(OFF) { const a = 1; }\n  @else { const b = 1; }\n}\n",
       "  const b = 1;\n"},
      {"@compute@if(ON)fn f() {}", "@compute fn f() {}\n"},
      {"@compute @if(OFF) fn f() {}", ""},
      {"struct S { @if(OFF) a: array<u32, 2>, @else @size(8) a: u32, @if(OFF) b: u32 }",
       "struct S { @size(8) a: u32, }\n"},
      {"fn f(@location(missing::x) @if(OFF) a: u32, b: u32) {}", "fn f(b: u32) {}\n"},
      {"fn f() {\n  @if(OFF)\n  if a {} else if b {} else {}\n  @else // Not OFF.\n  (*p)++;\n}",
       "fn f() {\n  (*p)++;\n}\n"},
      {"fn f() { switch 1 { @if(OFF) case 1, default {} @else default {} } }",
       "fn f() { switch 1 { default {} } }\n"},
      {"fn f() { loop { @if(ON) continuing { @if(OFF) break if a; } } }",
       "fn f() { loop { continuing { } } }\n"},
      {"fn f() { for (@if(OFF) var i = 0 @else var i = 1; i < 2; i++) {} }",
       "fn f() { for (var i = 1; i < 2; i++) {} }\n"},
  };
  for (const auto& [text, expected] : cases) EXPECT_EQ(Conditioned(text), expected) << text;
}

TEST(Wesl, AGuardedBlockKeepsItsBracesOnlyIfTheyMatter) {
  const std::pair<const char*, const char*> cases[] = {
      {"fn f() { @if(ON) { let a = 1; } _ = a; }", "fn f() { let a = 1; _ = a; }\n"},
      {"fn f() { @if(ON) { let a = 1; } let a = 2; }", "fn f() { { let a = 1; } let a = 2; }\n"},
      {"fn f(a: u32) { @if(ON) { let a = 1; } }", "fn f(a: u32) { { let a = 1; } }\n"},
      {"fn f(a: u32) { { @if(ON) { let a = 1; } _ = a; } }",
       "fn f(a: u32) { { { let a = 1; } _ = a; } }\n"},
      {"fn f() { @if(ON) { let f = 1; let min = 1; } f(); }",
       "fn f() { { let f = 1; let min = 1; } f(); }\n"},
      {"fn f() { @if(ON) { let min = 1; } _ = min(1, 2); }",
       "fn f() { { let min = 1; } _ = min(1, 2); }\n"},
  };
  for (const auto& [text, expected] : cases) EXPECT_EQ(Conditioned(text), expected) << text;
}

TEST(Wesl, RenamesOnlyOnAClash) {
  EXPECT_EQ(TextOf({{"main.wesl", "const k = package::a::k + package::a::j;\nconst k_a = 1;\n"},
                    {"a.wesl", "const k = 1;\nconst j = k;\n"}}),
            "const k = k_a_2 + j;\nconst k_a = 1;\n\n// package::a\n\n"
            "const k_a_2 = 1;\nconst j = k_a_2;\n");
}

TEST(Wesl, ABindingKeepsItsNameBeforeALocalOrAHelper) {
  const std::string text =
      TextOf({{"main.wesl",
               "fn f(view: f32) -> f32 { return view + package::a::view + package::b::view; }"},
              {"a.wesl", "const view = 1.0;"},
              {"b.wesl", "@group(0) @binding(0) var<uniform> view: f32;"}});
  EXPECT_THAT(text,
              HasSubstr("fn f(view_local: f32) -> f32 { return view_local + view_a + view; }"));
  EXPECT_THAT(text, HasSubstr("var<uniform> view: f32;"));
}

TEST(Wesl, OneModulesNamesDoNotReachAnother) {
  const std::pair<std::string, std::string> least = {"a.wesl", "const least = min(3, 4);"};
  EXPECT_EQ(
      ResultOf({{"main.wesl", "const min = 50; const result = package::a::least + min;"}, least}),
      "53");
  EXPECT_EQ(FaultsOf({{"main.wesl", "override min = package::a::least;"}, least}),
            "main.wesl:1:10 redeclared");
  EXPECT_EQ(FaultsOf({{"main.wesl", "const k = 1; const a = package::a::x;"},
                      {"a.wesl", "const x = k + k;"}}),
            "a.wesl:1:11 undeclared");
}

TEST(Wesl, TheRootExposesWhatItReExports) {
  const Project project = {{"main.wesl", "public import package::a::run as start;"},
                           {"a.wesl", "@compute @workgroup_size(1) public fn run() {}"}};
  EXPECT_THAT(TextOf(project), HasSubstr("@compute @workgroup_size(1) fn start() {}"));
}

TEST(Wesl, KeepsLicencesOfWhatItDrops) {
  const std::string text = TextOf(
      {{"main.wesl", "const a = package::a::x;\n// Copyright B\n@if(false) const b = 1;"},
       {"a.wesl",
        "// Copyright A\n// All rights reserved.\nimport package::b::y;\n\n// Unused.\nfn f() {\n"
        "  /* MIT License */\n}\n\n// Used.\nconst x = 1;  // Still.\n"}});
  EXPECT_EQ(text,
            "const a = x;\n// Copyright B\n\n// package::a\n\n// Copyright A\n"
            "// All rights reserved.\n/* MIT License */\n\n// Used.\nconst x = 1;  // Still.\n");
}

TEST(Wesl, DirectivesOfUsedModulesApply) {
  const std::string text = TextOf(
      {{"main.wesl", "enable f16;\nfn f() { package::a::g(); }"},
       {"a.wesl", "enable f16, subgroups;\ndiagnostic(off, derivative_uniformity);\nfn g() {}"}});
  EXPECT_EQ(text,
            "enable subgroups;\n\nenable f16;\nfn f() { g(); }\n\n// package::a\n\n"
            "@diagnostic(off, derivative_uniformity)\nfn g() {}\n");
}

TEST(Wesl, AConditionsValueIsAConstant) {
  const Project project = {{"main.wesl", "import constants::N; const result = N * constants::N;"}};
  EXPECT_EQ(ResultOf(project, {.conditions = {{"N", "1 + 2"}}}), "9");
  EXPECT_EQ(ResultOf(project, {.conditions = {{"N"}}}), "main.wesl:1:19 undeclared");
  for (const char* const value : {"1; const b = 2", "1 // c", "1 }", "package::a::b"}) {
    EXPECT_EQ(ResultOf(project, {.conditions = {{"N", value}}}), "<-DN>:1:1 bad-option") << value;
  }
}

TEST(Wesl, FindsDependencies) {
  const Project project = {
      {"app/shaders/post/main.wesl", "const result = kit::v + noise::hash::v + x__y_z::v;"},
      {"app/wesl.toml",
       "[dependencies]\nkit = { path = '../kit' }\nnoise = { package = '@a/noise' }\nx__y_z = {}"},
      {"kit/wesl.toml", "root = 'src'"},
      {"kit/src/package.wesl", "public const v = 1;"},
      {"node_modules/@a/noise/wesl.toml", ""},
      {"node_modules/@a/noise/shaders/hash.wgsl", "const v = 20;"},
      {"app/node_modules/@x/y-z/dist/weslBundle.js",
       R"(export const weslBundle = { modules: { "./lib.wesl": "const\u0020v =\n300; // \"\\" } };)"}};
  EXPECT_EQ(ResultOf(project), "321");
}

TEST(Wesl, EnforcesVisibility) {
  const auto faults = [](const std::string& root) {
    return FaultsOf({{"app/main.wesl", root},
                     {"app/a.wesl", "private const secret = 1; const own = 1;"},
                     {"lib/new.wesl", "public const open = 1; const inner = 1;"},
                     {"lib/old.wesl", "const unmarked = 1;"},
                     {"lib/all.wesl", "@!wildcardable; public const most = 1; const inner = 1;"}},
                    {.packages = {{"lib", "lib"}}});
  };
  const std::pair<const char*, const char*> cases[] = {
      {"const a = package::a::own + lib::new::open + lib::old::unmarked;", ""},
      {"const a = package::a::secret;", "app/main.wesl:1:23 not-visible"},
      {"const a = lib::new::inner;", "app/main.wesl:1:21 not-visible"},
      {"public import package::a::own;", "app/main.wesl:1:27 not-visible"},
      {"import lib::all::*; const a = most;", ""},
      {"import lib::all::*; const a = inner;", "app/main.wesl:1:31 undeclared"},
      {"import lib::all::*; const most = 1;", "app/main.wesl:1:27 risky-wildcard"},
      {"import lib::all::*; diagnostic(off, wildcard_shadow); const most = 1;", ""},
      {"import lib::all::{most, *};", ""},
      {"import lib::new::*;", "app/main.wesl:1:18 bad-wildcard"},
      {"@diagnostic(off, unsupported_wildcard) import lib::new::*; const a = open;", ""},
      {"struct S { a: u32 } alias A = S; public alias B = A;", "app/main.wesl:1:47 not-visible"},
      {"struct S { a: u32 } public alias B = array<S, 2>;", ""},
      {"@fragment private fn f() {}", "app/main.wesl:1:22 not-visible"},
  };
  for (const auto& [root, expected] : cases) EXPECT_EQ(faults(root), expected) << root;
}

TEST(Wesl, RefusesEachFaultOnce) {
  const std::pair<const char*, const char*> cases[] = {
      {"import package::none::{x, y}; const a = x + y + x;", "main.wesl:1:17 missing-file"},
      {"import package::none::*; const a = x;", "main.wesl:1:17 missing-file"},
      {"import package::none::x;", "main.wesl:1:23 unresolved-import"},
      {"import package::a::z; const a = z + z;", "main.wesl:1:20 undeclared"},
      {"import lib::{x, y}; const a = x + y;", "main.wesl:1:8 unknown-package"},
      {"const a = super::super::x;", "main.wesl:1:11 bad-import"},
      {"const a = package::b::circle;", "b.wesl:1:27 bad-import"},
      {"import package::a::*; import package::b::*; const a = x;", "main.wesl:1:55 bad-wildcard"},
      {"import package::a::x; import package::b::x;", "main.wesl:1:42 redeclared"},
      {"import package::a::x; const x = 1;", "main.wesl:1:29 redeclared"},
      {"const a = package::a::twice;", "a.wesl:1:37 redeclared"},
      {"@if(false) const b = 1; const a = b;", "main.wesl:1:35 undeclared"},
      {"import package::a::x\nconst a = x;", "main.wesl:1:21 syntax"},
      {"const a = 1; import package::a::x;", "main.wesl:1:14 syntax"},
      {"import *;", "main.wesl:1:8 syntax"},
      {"const a = package::;", "main.wesl:1:20 syntax"},
      {"@else const a = 1;", "main.wesl:1:1 unbalanced-conditional"},
      {"@if(true) @if(true) const a = 1;", "main.wesl:1:11 syntax"},
      {"@if(N > 1) const a = 1;", "main.wesl:1:7 syntax"},
      {"@if(a && b || c) const a = 1;", "main.wesl:1:12 syntax"},
      {"const a = @if(true) 1;", "main.wesl:1:11 syntax"},
      {"fn f() @if(true) {}", "main.wesl:1:8 syntax"},
      {"@if(true) { const a = 1;", "main.wesl:1:1 syntax"},
      {"fn f() { if true {\n}\nfn g() {}", "main.wesl:2:2 syntax"},
      {"#import a", "main.wesl:1:1 bad-token"},
      {"const a = package::broken::x;", "broken.wesl:2:12 syntax"},
  };
  for (const auto& [root, expected] : cases) {
    const bool uses_twice = std::string(root).find("twice") != std::string::npos;
    EXPECT_EQ(FaultsOf({{"main.wesl", root},
                        {"a.wesl", uses_twice ? "const x = 1; const twice = 1; const twice = 2;"
                                              : "const x = 1;"},
                        {"b.wesl", "public import package::b::circle; const x = 2;"},
                        {"broken.wesl", "const x = 1;\nconst y = 2"}}),
              expected)
        << root;
  }
}

TEST(Wesl, RefusesDeepNesting) {
  const auto repeated = [](const std::string& text) {
    std::string all;
    for (int i = 0; i < 10000; ++i) all += text;
    return all;
  };
  for (const std::string& text :
       {"fn f() " + repeated("{"), "@if" + repeated("("), "@if(" + repeated("!"),
        "import " + repeated("a::{"), "const a = " + repeated("a::")}) {
    EXPECT_THAT(FaultsOf({{"main.wesl", text}}),
                testing::MatchesRegex("main.wesl:1:[0-9]+ too-large"));
  }
}

TEST(Wesl, LinksALongChainOfModules) {
  constexpr int kModules = 3000;
  Project project = {{"main.wesl", "const result = package::m0::k + package::m0::last;"}};
  for (int i = 0; i < kModules; ++i) {
    const std::string next = "package::m" + std::to_string(i + 1);
    project.emplace_back("m" + std::to_string(i) + ".wesl",
                         "public import " + next + "::last; const k = 1 + " + next + "::k;");
  }
  project.emplace_back("m" + std::to_string(kModules) + ".wesl",
                       "const k = 0; public const last = 1;");
  EXPECT_EQ(ResultOf(project), std::to_string(kModules + 1));
}

TEST(Wesl, GivesTheSameTextHoweverFilesWereSaved) {
  const Project clean = {
      {"main.wesl", "import package::a::f;\n\n@if(false)\nconst a = 1;\n\nfn g() {\n  f();\n}\n"},
      {"a.wesl", "// Copyright\n\nfn f() {\n  @if(true) {\n  }\n}  // End.\n"}};
  Project saved = {{"my main.wesl", ""}, {"a.wesl", ""}};
  for (size_t i = 0; i < clean.size(); ++i) {
    std::string& text = saved[i].second = "\xef\xbb\xbf";
    for (const char byte : clean[i].second) text += byte == '\n' ? "\r\n" : std::string(1, byte);
    text.resize(text.size() - 2);
  }
  EXPECT_EQ(TextOf(saved), TextOf(clean));
  EXPECT_THAT(TextOf(clean), Not(HasSubstr("\n\n\n")));
}

TEST(Wesl, ReadsEachFileOnceForAllVariantsAndThreads) {
  const std::map<std::string, std::string> disk = {{"main.wesl", "const result = package::a::x;"},
                                                   {"a.wesl", "const x = constants::N;"}};
  std::mutex mutex;
  std::map<std::string, int> reads;
  const Files files([&](const std::string& path) -> FileContent {
    const std::lock_guard lock(mutex);
    ++reads[path];
    if (!disk.contains(path)) return {};
    return {FileContent::Status::kFound, disk.at(path)};
  });
  std::atomic<int> right = 0;
  {
    std::vector<std::jthread> threads;
    for (int i = 0; i < 8; ++i) {
      threads.emplace_back([&, value = std::to_string(i)] {
        const Result<Module> module =
            CompileProject(files, "main.wesl", {.conditions = {{"N", value}}});
        right += module && module->FindConstant("result")->ToString() == value ? 1 : 0;
      });
    }
  }
  EXPECT_EQ(right, 8);
  EXPECT_THAT(reads, testing::Each(testing::Pair(testing::_, 1)));
}

}  // namespace
}  // namespace sheen::test
