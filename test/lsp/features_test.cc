#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "src/lsp/completion.h"
#include "src/lsp/queries.h"
#include "src/lsp/rename.h"
#include "src/lsp/search.h"
#include "test/lsp/marked_project.h"

namespace sheen::lsp {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;
using Texts = MarkedProject::Texts;

constexpr bool kPreprocess = true;
constexpr const char* kLight = "struct Light { power: f32, colour: vec3f }\n";

Texts Wgsl(const std::string& text) { return {{"a.wgsl", text}}; }

std::string HoverIn(const Texts& texts, bool preprocess = false) {
  MarkedProject project(texts, preprocess);
  const auto hover = HoverTextAt(project.workspace, project.view(), project.cursor);
  return hover ? hover->markdown : "";
}

std::vector<std::string> CompletionsIn(const Texts& texts, bool preprocess = false) {
  MarkedProject project(texts, preprocess);
  std::vector<std::string> names;
  for (const VisibleName& name : Complete(project.view(), project.cursor).names)
    names.push_back(name.name);
  return names;
}

void ExpectDefinition(const Texts& texts, bool preprocess = false) {
  MarkedProject project(texts, preprocess);
  const std::optional<Place> definition = DefinitionAt(project.view(), project.cursor);
  ASSERT_TRUE(definition) << texts.begin()->second;
  EXPECT_EQ(project.MarksOf({*definition}), project.marks) << texts.begin()->second;
}

void ExpectRename(const Texts& texts, bool preprocess = false) {
  SCOPED_TRACE(texts.begin()->second);
  MarkedProject project(texts, preprocess);
  EXPECT_NO_THROW(
      EXPECT_EQ(project.MarksOf(Rename(project.workspace, project.view(), project.cursor, "fresh")),
                project.marks));
}

std::string RefusalOf(const Texts& texts, const std::string& name, bool preprocess = false) try {
  MarkedProject project(texts, preprocess);
  Rename(project.workspace, project.view(), project.cursor, name);
  return "";
} catch (const Refusal& refusal) {
  return refusal.what();
}

TEST(Hover, GivesTypeValueStageAndComment) {
  EXPECT_EQ(
      HoverIn(Wgsl("// Old.\n\n/// Texels\n/// a side.\nconst side = 4u * 4; const n = $side;")),
      "```wgsl\nconst side: u32\n```\n\nValue: `16`\n\nStage: constant\n\n---\n\nTexels\na side.");
  EXPECT_THAT(HoverIn(Wgsl("const a = 2 $* 3.5;")), HasSubstr("`7.0`"));
  EXPECT_THAT(HoverIn(Wgsl("override $o = 2u; // Taps.")),
              AllOf(HasSubstr("Stage: override"), HasSubstr("Taps.")));
  EXPECT_THAT(HoverIn(Wgsl("fn f(x: u32) { let $low = x & 15u; }")), HasSubstr("[0, 15]"));
  EXPECT_THAT(HoverIn(Wgsl("const m = $max(1, 2);")),
              AllOf(HasSubstr("fn max("), HasSubstr("`2`")));
}

TEST(Hover, GivesLayouts) {
  EXPECT_THAT(HoverIn(Wgsl(std::string(kLight) + "var<private> l: $Light;")),
              AllOf(HasSubstr("Size: 32 bytes, aligned to 16"),
                    HasSubstr("| 0 | 4 | 12 | `power: f32` |")));
  EXPECT_THAT(HoverIn(Wgsl(std::string(kLight) + "fn f(l: Light) { _ = l.$colour; }")),
              HasSubstr("Offset: 16, size: 12, alignment: 16, padding after: 4"));
}

TEST(Hover, KeepsACommentsMarkupAsText) {
  EXPECT_THAT(HoverIn(Wgsl("// <img src=x> ![a](b) `vec2<f32>` ``<b>\nconst $a = 1;")),
              HasSubstr(R"(\<img src=x> !\[a](b) `vec2<f32>` \`\`\<b>)"));
}

TEST(Hover, ReachesImportsMacrosAndHalfWrittenCode) {
  EXPECT_THAT(
      HoverIn({{"a.wesl", "import package::b::$unused;"}, {"b.wesl", "const unused = 6 * 7;"}}),
      HasSubstr("`42`"));
  EXPECT_THAT(HoverIn(Wgsl("#define N (2 + 3)\nconst a = $N * 2;"), kPreprocess),
              AllOf(HasSubstr("#define N (2 + 3)"), HasSubstr("`5`")));
  for (const std::string rest :
       {"fn f() { let x = $k + ; }", "fn f() { if true { _ = $k;\nfn g() {}",
        "@if(\nfn f() { _ = $k; }"}) {
    EXPECT_THAT(HoverIn({{"a.wesl", "const k = 3;\n" + rest}}), HasSubstr("`3`")) << rest;
  }
  EXPECT_THAT(HoverIn(Wgsl("#include \"gone\n#if 1\nconst $k = 3;\n"), kPreprocess),
              HasSubstr("`3`"));
  EXPECT_THAT(
      HoverIn({{"a.wgsl", "#define T u32\n#include \"b.inc\""}, {"b.inc", "const $k = T(3);"}},
              kPreprocess),
      HasSubstr("const k: u32"));
  EXPECT_THAT(HoverIn({{"a.wesl", "import package::b::k;"},
                       {"b.wgsl", "const $k = package::c::j;"},
                       {"c.wesl", "const j = 8;"}}),
              HasSubstr("`8`"));
}

TEST(Definition, FollowsScopesImportsAndIncludes) {
  ExpectDefinition(Wgsl("const ^x = 1; fn f() { let x = $x; }"));
  ExpectDefinition(
      Wgsl("\xef\xbb\xbf"
           "const x = 1;\r\nfn f() { let ^x = 2; _ = x$; }"));
  ExpectDefinition(
      {{"a.wesl", "const x = package::b::$x;\r\n"}, {"b.wesl", "\xef\xbb\xbf\r\nconst ^x = 1;"}});
  ExpectDefinition({{"a.wesl", "import package::$b::x;"}, {"b.wesl", "^const x = 1;"}});
  ExpectDefinition({{"a.wgsl", "#include \"b.wgsl\"\nconst y = $x;"},
                    {"b.wgsl", "#line 9 \"z\"\nconst ^x = 1;"}},
                   kPreprocess);
  ExpectDefinition({{"a.wgsl", "#include \"$b.wgsl\""}, {"b.wgsl", "^const x = 1;"}}, kPreprocess);
}

TEST(References, IncludeAliases) {
  MarkedProject project(
      {{"a.wesl", "import package::b::^x as ^y; const z = ^y;"}, {"b.wesl", "const $^x = 1;"}});
  EXPECT_EQ(project.MarksOf(Search(project.workspace, project.view(), project.cursor).uses()),
            project.marks);
}

TEST(Rename, ChangesEachUseAndNoOtherName) {
  ExpectRename(Wgsl("const $^x = 1; fn f(y: vec2f) { let x = ^x; _ = x; _ = y.x; } // x"));
  ExpectRename(
      Wgsl("struct A { ^m: f32 } struct B { m: f32 } fn f(a: A, b: B) { _ = a.$^m + b.m; }"));
  ExpectRename(
      {{"a.wesl", "import package::b::{^x, y}; const z = $^x + package::b::^x + package::c::x;"},
       {"b.wesl", "const ^x = 1; const y = 2; fn unreached() { _ = ^x; }"},
       {"c.wesl", "import package::b::^x as w; const x = w;"},
       {"d/e.wesl", "const other = 1;"},
       {"f.wesl", "import package::b::*; const v = ^x;"}});
  ExpectRename({{"a.wesl", "import package::b::x as ^w; const z = $^w;"},
                {"b.wesl", "const x = 1;"},
                {"c.wesl", "import package::b::x as w; const z = w;"}});
}

TEST(Rename, ReachesInactiveBranches) {
  ExpectRename(
      {{"a.wesl",
        "@if(A) const ^x = 1; @else const $^x = 2;\n"
        "fn f() { _ = ^x; @if(B && !x) { @if(C) _ = ^x; } @if(D) { let x = 1; _ = x; } }"}});
  ExpectRename(
      {{"a.wesl",
        "@if(A) import package::b::V; @else import package::c::V;\nfn f(v: V) { _ = v.$^m; }"},
       {"b.wesl", "struct V { ^m: f32 }"},
       {"c.wesl", "struct V { ^m: f32 }"}});
  ExpectRename(
      {{"a.wgsl", "#include \"b.wgsl\"\n#include \"c.inc\"\n#if N == 4\nconst y = ^x;\n#endif\n"},
       {"b.wgsl", "const $^x = 1;\n#define TWICE (^x * 2)\n#define UNUSED ^x\n"},
       {"c.inc", "const z = ^x + TWICE;"}},
      kPreprocess);
  ExpectRename(
      Wgsl("#ifndef ^N\n#define ^N 2\n#endif\nconst a = $^N;\n#if ^N > 2\nconst b = ^N;\n#endif"),
      kPreprocess);
}

TEST(Rename, WorksInHalfWrittenCode) {
  ExpectRename(Wgsl("const $^x = 1; fn f() { let y = ^x + ; if ^x > { let x = 2; _ = x; } }"));
  ExpectRename(Wgsl("struct A { $^m: f32 } fn f(a: array<A, 2>) { let y = a[0].^m * ; }"));
}

TEST(Rename, RefusesAClashOrACapture) {
  EXPECT_THAT(RefusalOf(Wgsl("const $a = 1; const b = 2;"), "b"), HasSubstr("already declared"));
  EXPECT_THAT(RefusalOf(Wgsl("struct S { $a: f32, b: f32 }"), "b"),
              HasSubstr("already has a member"));
  EXPECT_THAT(RefusalOf(Wgsl("const $a = 1; fn f() { let b = 2; _ = a; }"), "b"),
              HasSubstr("would change"));
  EXPECT_THAT(RefusalOf(Wgsl("const b = 1; fn f() { let $a = 2; _ = b; }"), "b"),
              HasSubstr("would change"));
  EXPECT_THAT(RefusalOf(Wgsl("fn $f(a: f32) -> f32 { return a; } fn g() { _ = abs(1f); }"), "abs"),
              HasSubstr("would change"));
  EXPECT_THAT(RefusalOf({{"a.wesl", "const $a = 1; @if(X) const b = 2;"}}, "b"),
              HasSubstr("already declared"));
  EXPECT_THAT(
      RefusalOf({{"a.wesl", "const $a = 1;"}, {"b.wesl", "import package::a::a; const b = a;"}},
                "b"),
      HasSubstr("b.wesl:1"));
  EXPECT_THAT(RefusalOf(Wgsl("#define B 2\nconst $a = 1;"), "B", kPreprocess), HasSubstr("would"));
  EXPECT_EQ(RefusalOf(Wgsl("const b = 1; fn f() { let $a = b; _ = a; }"), "b"), "");
}

TEST(Rename, RefusesWhatItCannotDo) {
  for (const char* name : {"", "fn", "1a", "a b", "__a", "_", "class"}) {
    EXPECT_THAT(RefusalOf(Wgsl("const $a = 1;"), name), HasSubstr("cannot be a name")) << name;
  }
  EXPECT_THAT(RefusalOf(Wgsl("const a = $abs(1);"), "b"), HasSubstr("part of WGSL"));
  EXPECT_THAT(RefusalOf(Wgsl("struct S { $m: f32 } fn f() { _ = gone().m; }"), "b"),
              HasSubstr("cannot tell"));
}

TEST(Completion, OffersMembersAndSwizzlesInUnfinishedStatements) {
  for (const std::string body :
       {"l.$ }", "let a = 1 + max(l.$", "if l.po$ { } }", "let p = array(l); p[0].$\n return; }",
        "var v = l; let p = &v; (*p).$ }", "_ = Light().$ }"}) {
    for (const char* name : {"a.wgsl", "a.wesl"}) {
      EXPECT_THAT(CompletionsIn({{name, kLight + ("fn f(l: Light) { " + body)}}),
                  ElementsAre("power", "colour"))
          << name << body;
    }
  }
  EXPECT_THAT(CompletionsIn(Wgsl("fn f(v: vec2f) { _ = normalize(v).y$ }")),
              AllOf(IsSupersetOf({"x", "xy", "yx", "g"}), Not(Contains("z"))));
  EXPECT_THAT(
      CompletionsIn(Wgsl("#define I 0\nfn f(v: array<vec3f, 2>) {\r\n v[I].$\r\n}"), kPreprocess),
      Contains("xyz"));
}

TEST(Completion, OffersWhatIsInScope) {
  EXPECT_THAT(CompletionsIn(Wgsl(
                  "const g = 1; fn f(p: f32) { { let gone = 1; } let a = 1; $ let later = 2; }")),
              AllOf(IsSupersetOf({"a", "p", "g", "f", "dot", "vec3f", "return"}),
                    Not(Contains("gone")), Not(Contains("later"))));
  EXPECT_THAT(CompletionsIn({{"a.wesl", "fn f(p: f32) { let a = 1;\n  $"}}),
              IsSupersetOf({"a", "p"}));
  EXPECT_THAT(CompletionsIn({{"a.wesl", "import package::b::{x, unused}; const y = x + $"},
                             {"b.wesl", "const x = hidden; const hidden = 1; const unused = 2;"}}),
              AllOf(IsSupersetOf({"x", "unused"}), Not(Contains("hidden"))));
  EXPECT_THAT(CompletionsIn(Wgsl("// a.$")), IsEmpty());
  EXPECT_THAT(CompletionsIn(Wgsl("@$")), Contains("workgroup_size"));
  EXPECT_THAT(CompletionsIn(Wgsl("fn f(@builtin($")), Contains("position"));
}

TEST(Completion, OffersImportsAndIncludes) {
  const auto in = [](const char* text) {
    return CompletionsIn({{"a.wesl", text}, {"lib/b.wesl", "const x = 1; private const y = 2;"}});
  };
  EXPECT_THAT(in("import $"), ElementsAre("package", "super"));
  EXPECT_THAT(in("import package::$"), ElementsAre("a", "lib"));
  EXPECT_THAT(in("import package::{a::z, lib::{b::$"), ElementsAre("x"));
  EXPECT_THAT(in("import package::lib::b; fn f() { _ = b::$ }"), ElementsAre("x"));
  EXPECT_THAT(CompletionsIn({{"a.wgsl", "#include \"lib/$"}, {"lib/b.wgsl", ""}}, kPreprocess),
              ElementsAre("b.wgsl"));
}

TEST(SignatureHelp, CountsArguments) {
  MarkedProject project(Wgsl("fn g(a: f32, b: u32) {} fn f() { g(array<f32, 2>(1, 2)[0], (1 + $"));
  const std::optional<SignatureHelp> help = SignatureHelpAt(project.view(), project.cursor);
  ASSERT_TRUE(help);
  EXPECT_THAT(help->forms[0].parameters, ElementsAre("a: f32", "b: u32"));
  EXPECT_EQ(help->active_parameter, 1U);
}

TEST(Inferences, SkipWhatIsWritten) {
  MarkedProject project(
      Wgsl("$const a: i32 = -1; const b: i32 = a * 2; fn f(p: u32) { let c = p; }"));
  std::vector<std::string> texts;
  for (const Inference& each : project.view().index().InferencesIn("/p/a.wgsl"))
    texts.push_back(each.text);
  EXPECT_THAT(texts, ElementsAre("-2", "u32"));
}

TEST(InactiveBranches, AreThoseLeftOutOfEveryInclusion) {
  MarkedProject project(
      {{"a.wgsl", "$#include \"b.wgsl\"\n#include \"b.wgsl\""},
       {"b.wgsl", "#ifndef B\n#define B\n#if 0\n^const x = 1;\n#endif\n#endif\n"}},
      kPreprocess);
  const View view = project.view();
  const std::vector<InactiveBranch> branches = view.index().InactiveBranchesIn("/p/b.wgsl");
  ASSERT_EQ(branches.size(), 1U);
  EXPECT_EQ(project.MarksOf({*view.snapshot->sources().PlaceOf(branches[0].range)}), project.marks);
}

TEST(HalfWrittenCode, HasItsErrorsInItsOwnFile) {
  for (const std::string end :
       {"const y = x +", "const y = max(x", "fn f() { _ = x;", "fn f(a: array<i32, x>"}) {
    MarkedProject project(
        {{"a.wesl", "$import package::b::x;\n" + end}, {"b.wesl", "const x = 1;"}});
    const View view = project.view();
    ASSERT_EQ(view.snapshot->errors().size(), 1U) << end;
    EXPECT_EQ(view.snapshot->errors()[0].location.file(), "/p/a.wesl") << end;
  }
}

// Each prefix of a file is what an author had while typing it.
TEST(HalfWrittenCode, AnswersAtEveryPrefix) {
  const std::string wesl =
      "import package::b::{L as M};\n@if(A) { const k = 1; } @else const k = 2;\n"
      "struct S { @size(16) m: M }\nfn f(s: S) -> f32 { for (var i = 0; i < k; i++) { @if(!A) { _ "
      "= vec2<f32>(s.m.p).x; } } return 1; }";
  const std::string macros =
      "#define F(a) a.x ## y\n#ifdef F\nfn f(v: vec2f) { let w = F(v); }\n#else\n#endif";
  for (const auto& [name, text] : Texts{{"a.wesl", wesl}, {"a.wgsl", macros}}) {
    for (size_t length = 0; length <= text.size(); ++length) {
      MarkedProject project(
          {{name, text.substr(0, length) + "$"}, {"b.wesl", "struct L { p: f32 }"}}, kPreprocess);
      const View view = project.view();
      EXPECT_LE(Complete(view, project.cursor).begin, length);
      SignatureHelpAt(view, project.cursor);
      for (const ColouredToken& each : ColouredTokensOf(view)) {
        const auto hover = HoverTextAt(project.workspace, view, each.token.offset);
        EXPECT_TRUE(!hover || hover->place.end <= length) << text.substr(0, length);
      }
      for (const OutlineItem& item : view.index().OutlineOf(view.file))
        EXPECT_LE(item.range.end, length);
      for (const Inference& each : view.index().InferencesIn(view.file))
        EXPECT_LE(each.offset, length);
    }
  }
}

}  // namespace
}  // namespace sheen::lsp
