#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>
#include <string>
#include <vector>

#include "src/base/warnings.h"
#include "src/parser/lexer.h"
#include "src/parser/parse.h"
#include "src/parser/scan.h"

namespace sheen::parser {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// The tokens with spaces between them, and template lists in guillemets.
std::string Tokens(std::string_view text) {
  ast::Tree tree;
  diag::List diagnostics;
  std::string result;
  for (const Token token : Lex(tree.sources.Add("", text), tree, diagnostics).list) {
    if (diagnostics.has_errors()) break;
    if (token.kind() == TokenKind::kEnd) return result;
    if (!result.empty()) result += ' ';
    if (token.kind() == TokenKind::kIdentifier) {
      result += tree.Text(token.symbol());
    } else if (token.kind() == TokenKind::kOpenTemplate) {
      result += "«";
    } else if (token.kind() == TokenKind::kCloseTemplate) {
      result += "»";
    } else {
      result += text.substr(token.offset(), token.length());
    }
  }
  return "error";
}

// The expression with each operator's operands in braces.
std::string Grouping(std::string_view text) {
  ast::Tree tree;
  diag::List diagnostics;
  const ast::ExprId root = ParseExpression("", text, tree, diagnostics);
  if (diagnostics.has_errors()) return "error";
  const ast::Expressions& nodes = tree.expressions;
  std::vector<std::string> parts;
  for (const ast::ExprId id : nodes.Subtree(root)) {
    if (nodes[id].kind == ast::ExprKind::kBinary) {
      parts.push_back(
          Format("{$0 $1 $2}", parts[nodes.left(id).index()], nodes[id].op(), parts.back()));
    } else if (nodes[id].kind == ast::ExprKind::kUnary) {
      parts.push_back(Format("{$0$1}", nodes[id].op(), parts.back()));
    } else {
      parts.emplace_back(tree.Text(id));
    }
  }
  return parts.back();
}

std::vector<std::string> SyntaxErrors(std::string_view text) {
  ast::Tree tree;
  diag::List diagnostics;
  ParseModule("", text, {}, tree, diagnostics);
  std::vector<std::string> messages;
  for (const diag::Diagnostic& error : diagnostics.TakeSorted({}))
    messages.push_back(error.message);
  return messages;
}

template <typename Class>
void ExpectSameAsPortable(const Source& source) {
  for (const char& byte : source.text()) {
    ASSERT_EQ(scan::Skip<Class>(&byte), scan::SkipPortably<Class>(&byte));
  }
}

TEST(Scan, SimdAgreesWithThePortablePath) {
  std::mt19937 random(1);
  std::string text;
  for (int run = 0; run < 2000; ++run) text.append(random() % 40, static_cast<char>(run));
  const Source source("", text, 0);
  ExpectSameAsPortable<scan::WordBytes>(source);
  ExpectSameAsPortable<scan::AsciiBlanks>(source);
  ExpectSameAsPortable<scan::PlainText>(source);
  ExpectSameAsPortable<scan::LineCommentText>(source);
  ExpectSameAsPortable<scan::BlockCommentText>(source);
}

TEST(Lexer, DiscoversTemplateLists) {
  EXPECT_EQ(Tokens("array<vec2<f32>>=a"), "array « vec2 « f32 » » = a");
  EXPECT_EQ(Tokens("f(a<b,c>(d))"), "f ( a « b , c » ( d ) )");
  EXPECT_EQ(Tokens("a<b||c>d"), "a < b || c > d");
  EXPECT_EQ(Tokens("a[b<c]>d"), "a [ b < c ] > d");
  EXPECT_EQ(Tokens("a<(b>=c)>"), "a « ( b >= c ) »");
  EXPECT_EQ(Tokens("a<b<<c>"), "a « b << c »");
  EXPECT_EQ(Tokens("a<b;c>>=d"), "a < b ; c >>= d");
  EXPECT_EQ(Tokens("1f<a,b>c"), "1f < a , b > c");
  EXPECT_EQ(Tokens("var /**/ <private>"), "var « private »");
}

TEST(Lexer, ReadsNumbers) {
  for (const char* valid : {"0", "0u", "1i", "0f", "1.", ".5h", "01.5", "01e2", "1e-3f", "0x1f",
                            "0X.8", "0x1.fp-2h", "0x1p4f"}) {
    EXPECT_EQ(Tokens(valid), valid);
  }
  for (const char* invalid :
       {"01", "01f", "0x", "0x.p1", "1e", "1e+", "1.0u", "1f32", "0x1p", "1_000"}) {
    EXPECT_EQ(Tokens(invalid), "error") << invalid;
  }
}

TEST(Lexer, SkipsCommentsAndUnicodeBlanks) {
  EXPECT_EQ(Tokens("a/* /* */ // */b"), "a b");
  EXPECT_EQ(Tokens("a/*/ */b"), "a b");
  EXPECT_EQ(Tokens("a// é\rb//\u2028c//\u200ed"), "a b c");
  EXPECT_EQ(Tokens("a\u0085b\u200fc\v\fd"), "a b c d");
  EXPECT_EQ(Tokens("a/* /* */"), "error");
  EXPECT_EQ(Tokens("a\u00a0b"), "error");
}

TEST(Lexer, KnowsWhatANameIs) {
  for (const char* name : {"a", "_a", "Δέλτα", "朝焼け", "a\u0301", "𐰓𐰏𐰇", "f32"}) {
    EXPECT_TRUE(IsIdentifier(name)) << name;
  }
  for (const char* other :
       {"", "_", "__a", "1a", "\u0301a", "🎨", "fn", "true", "class", "a b", " a"}) {
    EXPECT_FALSE(IsIdentifier(other)) << other;
  }
}

TEST(Lexer, RefusesTextThatIsNotUtf8WithOneError) {
  using namespace std::string_view_literals;
  EXPECT_THAT(SyntaxErrors("\xff\xfe"
                           "f\0n\0"sv),
              ElementsAre(HasSubstr("0xFF is not valid UTF-8")));
  EXPECT_THAT(SyntaxErrors("\0f\0n\0 \0f"sv), ElementsAre(HasSubstr("null character")));
  EXPECT_THAT(SyntaxErrors("\xef\xbb\xbf"), ElementsAre(HasSubstr("byte order mark")));
  EXPECT_THAT(SyntaxErrors("// caf\xe9\n"), ElementsAre(HasSubstr("0xE9 is not valid UTF-8")));
  EXPECT_THAT(SyntaxErrors("\x7f"
                           "ELF\2\1\1\0\0\0\0"sv),
              ElementsAre(HasSubstr("null character")));
  EXPECT_THAT(SyntaxErrors("// a comment \0"sv), ElementsAre(HasSubstr("null character")));
}

TEST(Parser, GroupsOperators) {
  EXPECT_EQ(Grouping("a - b - c * -d"), "{{a - b} - {c * {-d}}}");
  EXPECT_EQ(Grouping("a + b < c << d && e && f"), "{{{{a + b} < {c << d}} && e} && f}");
  EXPECT_EQ(Grouping("a & b & ~c.x[0]"), "{{a & b} & {~c.x[0]}}");
  EXPECT_EQ(Grouping("a--b"), "{a - {-b}}");
  EXPECT_EQ(Grouping("--a * *&&b"), "{{-{-a}} * {*{&{&b}}}}");
}

TEST(Parser, RefusesOperatorsThatDoNotMix) {
  for (const char* text : {"a && b || c", "a & b | c", "a & b == c", "a == b & c", "a + b << c",
                           "a << b + c", "a << b << c", "a == b == c", "a && b & c", "a & b + c"}) {
    EXPECT_EQ(Grouping(text), "error") << text;
  }
}

TEST(Parser, AcceptsOptionalPunctuation) {
  EXPECT_THAT(SyntaxErrors(R"(
      enable f16,; diagnostic(off, a.b,); ;
      struct S { @size(4,) a: array<f32, 1,>, };
      var<storage, read,> s: S;
      fn f(a: i32,) { ; switch a { case 1, default,: {} case 2, {} } for (;;) {} g(1,); })"),
              IsEmpty());
}

TEST(Parser, ReportsEachIndependentErrorOnce) {
  using testing::HasSubstr;
  EXPECT_THAT(SyntaxErrors(R"(
      const a = ;
      fn f() { let b = 1 +; for (var i = ; i < 2; i++) { } if (b { } else { } return 1 2; }
      fn unclosed() { if true {
      struct S { a f32 })"),
              testing::ElementsAre(HasSubstr("an expression"), HasSubstr("an expression"),
                                   HasSubstr("an expression"), HasSubstr("expected ')'"),
                                   HasSubstr("found '2'"), HasSubstr("before this 'struct'"),
                                   HasSubstr("expected ':'")));
}

}  // namespace
}  // namespace sheen::parser
