#include "test/fold/random_function.h"

#include <array>
#include <initializer_list>
#include <random>
#include <vector>

#include "src/base/format.h"

namespace sheen {
namespace {

constexpr const char* kHelpers = R"(
fn bump(p: ptr<function, u32>) -> u32 { *p += 3u; return *p & 7u; }
fn peek(p: ptr<function, u32>) -> u32 { return *p; }
fn poke(p: ptr<function, vec2u>) -> u32 { *p += vec2(5u, 9u); return (*p).x & 1u; }
fn digit(x: u32) -> u32 { if x > 9u { return x % 10u; } return x; }
)";

enum Kind : uint8_t { kU32, kI32, kBool };
constexpr const char* kTypeNames[] = {"u32", "i32", "bool"};

// Each part is drawn in a statement of its own, or in a braced list, so that a seed gives the same
// text with every compiler.
class Generator {
 public:
  explicit Generator(uint32_t seed) : random_(seed) {}

  std::string Module() {
    names_ = {{"a", kU32, false},   {"b", kI32, false},       {"c", kBool, false},
              {"x", kU32, true},    {"y", kI32, true},        {"flag", kU32, true},
              {"v.x", kU32, true},  {"v[1]", kU32, true},     {"(*p)", kU32, true},
              {"t[2]", kU32, true}, {"t[a & 3u]", kU32, true}};
    return kHelpers + Fill(
                          "fn f(a: u32, b: i32, c: bool) -> u32 {\n"
                          "var x = $0; var y = $1; var flag = 0u; var sum = 0u; var hit = 0u;\n"
                          "var v = vec2(1u, a); var t = array<u32, 4>(); let p = &t[1];\n$2"
                          "return sum * 31u + x + u32(y) + v.x + v.y + t[1] + u32(hit == 1u);\n}\n",
                          {Literal(kU32), Literal(kI32), Statements(3)});
  }

 private:
  struct Name {
    std::string text;
    Kind type;
    bool is_variable;
  };

  static std::string Fill(std::string_view pattern, std::array<std::string, 4> parts) {
    return Format(pattern, parts[0], parts[1], parts[2], parts[3]);
  }
  uint32_t Below(size_t count) { return random_() % count; }
  std::string OneOf(std::initializer_list<const char*> choices) {
    return choices.begin()[Below(choices.size())];
  }
  Kind AnyInteger() { return Below(3) == 0 ? kI32 : kU32; }

  std::string Literal(Kind type) {
    if (type == kBool) return OneOf({"true", "false"});
    if (type == kI32) return OneOf({"0i", "1i", "2i", "3i", "8i", "(-1i)", "(-4i)", "2147483647i"});
    return OneOf({"0u", "1u", "1u", "2u", "3u", "4u", "7u", "16u", "4294967295u"});
  }

  std::string NameOf(Kind type, bool must_be_variable) {
    for (;;) {
      const size_t recent = Below(2) == 0 ? names_.size() : 3;
      const Name& name = names_[names_.size() - 1 - Below(recent)];
      if (name.type == type && (name.is_variable || !must_be_variable)) return name.text;
    }
  }

  std::string Condition(int depth) {
    const Kind type = AnyInteger();
    const std::string comparison = OneOf({"<", "<=", ">", ">=", "==", "!="});
    switch (Below(depth > 0 ? 9 : 5)) {
      case 0:
        return Below(3) == 0 ? "(hit == 1u)" : NameOf(kBool, false);
      case 5:
      case 6:
        return Fill("($0 $1 $2)",
                    {Condition(depth - 1), OneOf({"&&", "||"}), Condition(depth - 1)});
      case 7:
        return "!" + Condition(depth - 1);
      case 8:
        return Fill("($0 $1 $2)", {Value(type, depth), comparison, Value(type, depth - 1)});
      default:
        return Fill("($0 $1 $2)", {NameOf(type, false), comparison, Literal(type)});
    }
  }

  std::string Value(Kind type, int depth) {
    if (type == kBool) return Condition(depth);
    if (depth <= 0) return Below(3) == 0 ? Literal(type) : NameOf(type, false);
    const auto part = [&] { return Value(type, depth - 1 - static_cast<int>(Below(2))); };
    switch (Below(10)) {
      case 9:  // The vector is loaded before its index is evaluated, unless it is a reference.
        return Fill("$0($1[poke(&v)])",
                    {kTypeNames[type], OneOf({"v", "(v + 0u)", "vec2(v.x, v.y)", "max(v, v)"})});
      case 0:
        return Fill("$0($1, $2)", {OneOf({"min", "max"}), part(), part()});
      case 1:
        return Fill("select($0, $1, $2)", {part(), part(), Condition(depth - 1)});
      case 2:
        return Fill("$0($1)", {kTypeNames[type], Value(static_cast<Kind>(Below(3)), depth - 1)});
      case 3:
        return Fill("$0($1)",
                    {kTypeNames[type], OneOf({"bump(&x)", "peek(&x)", "digit(x)", "bump(p)"})});
      case 4:
        return Fill("($0 $1 $2)", {part(), OneOf({"/", "%"}), NameOf(type, false)});
      case 5:
        return Fill("($0 $1 $2)", {NameOf(type, false), OneOf({"<<", ">>"}), NameOf(kU32, false)});
      default:
        return Fill("($0 $1 $2)", {part(), OneOf({"+", "-", "*", "&", "|", "^"}), part()});
    }
  }

  std::string Declaration() {
    const auto type = static_cast<Kind>(Below(3));
    const std::string value = Value(type, static_cast<int>(Below(3)));
    const bool is_variable = Below(2) == 0;
    names_.push_back({Format("n$0", ++declared_), type, is_variable});
    return Format("$0 $1 = $2;\n", is_variable ? "var" : "let", names_.back().text, value);
  }

  std::string Loop(int depth) {
    const Kind type = AnyInteger();
    const std::string i = Format("i$0", ++declared_);
    const std::string start = Value(type, 0);
    const std::string bound = Below(4) == 0 ? NameOf(type, false) : OneOf({"3", "8", "9"});
    const std::string step = i + OneOf({"++", "++", " += 2", " += 3", "--"});
    const std::string test = i + OneOf({" < ", " < ", " <= ", " != ", " > "}) + bound;
    names_.push_back({i, type, Below(8) == 0});
    ++loops_;
    const std::string body = Statements(depth - 1);
    --loops_;
    names_.pop_back();
    const std::string declare = Format("var $0 = $1 % 5", i, start);
    switch (Below(3)) {
      case 0:
        return Fill("for ($0; $1; $2) {\n$3}\n", {declare, test, step, body});
      case 1:
        return Fill("$0; loop { if !($1) { break; }\n$3 continuing { $2; } }\n",
                    {declare, test, step, body});
      default:
        return Fill("$0; loop {\n$3 continuing { $2; break if !($1); } }\n",
                    {declare, test, step, body});
    }
  }

  std::string Compound(int depth) {
    switch (Below(5)) {
      case 0:
        return Fill("if $0 {\n$1}\n", {Condition(2), Statements(depth - 1)});
      case 1:
        return Fill("if $0 {\n$1} else if $2 {\n$3}",
                    {Condition(1), Statements(depth - 1), Condition(1), Statements(depth - 1)}) +
               " else { sum += 5u; }\n";
      case 2:
        return Fill(
            "switch $0 {\ncase 0, 2 {\n$1}\ncase 1 { if c { break; }\n$2}\ndefault {\n$3}\n}\n",
            {Value(AnyInteger(), 1), Statements(depth - 1), Statements(depth - 1),
             Statements(depth - 1)});
      default:
        return Loop(depth);
    }
  }

  std::string Statement(int depth) {
    const Kind type = AnyInteger();
    switch (Below(depth > 0 ? 13 : 8)) {
      case 0:
      case 1:
        return Declaration();
      case 2:
        return Fill("$0 = $1;\n", {NameOf(type, true), Value(type, static_cast<int>(Below(3)))});
      case 3:
        return Fill("$0 $1= $2;\n",
                    {NameOf(type, true), OneOf({"+", "-", "*", "&", "|"}), Value(type, 0)});
      case 4:
        return Fill("if $0 { $1 = $2; }\n",
                    {Condition(0), OneOf({"hit", "flag"}), OneOf({"0u", "1u"})});
      case 5:
        return Fill("if $0 { $1; }\n",
                    {Condition(1), loops_ > 0 ? OneOf({"break", "continue"}) : "return sum"});
      case 6:
      case 7:
        return Format("sum = sum * 3u + u32($0);\n", Value(static_cast<Kind>(Below(3)), 2));
      default:
        return Compound(depth);
    }
  }

  std::string Statements(int depth) {
    const size_t outer = names_.size();
    std::string text;
    for (uint32_t count = 1 + Below(2 + depth); count > 0; --count) text += Statement(depth);
    names_.resize(outer);
    return text;
  }

  std::mt19937 random_;
  std::vector<Name> names_;
  uint32_t declared_ = 0;
  uint32_t loops_ = 0;
};

}  // namespace

std::string RandomFunction(uint32_t seed) { return Generator(seed).Module(); }

}  // namespace sheen
