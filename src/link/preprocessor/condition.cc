#include "src/link/preprocessor/condition.h"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

#include "src/base/limits.h"

namespace sheen::link {
namespace {

// Nothing if the result is undefined or does not fit.
using Outcome = std::optional<int64_t>;

struct ConditionOperator {
  std::string_view text;
  int precedence;
  Outcome (*apply)(int64_t, int64_t);
};

Outcome Unless(bool fails, const int64_t& value) { return fails ? Outcome() : value; }
bool CanDivide(int64_t a, int64_t b) { return b != 0 && (a != INT64_MIN || b != -1); }
bool CanShiftBy(int64_t count) { return count >= 0 && count < 64; }

// clang-format off
constexpr ConditionOperator kConditionOperators[] = {
    {"||", 1, [](int64_t a, int64_t b) -> Outcome { return a != 0 || b != 0; }},
    {"&&", 2, [](int64_t a, int64_t b) -> Outcome { return a != 0 && b != 0; }},
    {"|", 3, [](int64_t a, int64_t b) -> Outcome { return a | b; }},
    {"^", 4, [](int64_t a, int64_t b) -> Outcome { return a ^ b; }},
    {"&", 5, [](int64_t a, int64_t b) -> Outcome { return a & b; }},
    {"==", 6, [](int64_t a, int64_t b) -> Outcome { return a == b; }},
    {"!=", 6, [](int64_t a, int64_t b) -> Outcome { return a != b; }},
    {"<", 7, [](int64_t a, int64_t b) -> Outcome { return a < b; }},
    {"<=", 7, [](int64_t a, int64_t b) -> Outcome { return a <= b; }},
    {">", 7, [](int64_t a, int64_t b) -> Outcome { return a > b; }},
    {">=", 7, [](int64_t a, int64_t b) -> Outcome { return a >= b; }},
    {"<<", 8, [](int64_t a, int64_t b) { return CanShiftBy(b) && a << b >> b == a ? a << b : Outcome(); }},
    {">>", 8, [](int64_t a, int64_t b) { return CanShiftBy(b) ? a >> b : Outcome(); }},
    {"+", 9, [](int64_t a, int64_t b) { return Unless(__builtin_add_overflow(a, b, &a), a); }},
    {"-", 9, [](int64_t a, int64_t b) { return Unless(__builtin_sub_overflow(a, b, &a), a); }},
    {"*", 10, [](int64_t a, int64_t b) { return Unless(__builtin_mul_overflow(a, b, &a), a); }},
    {"/", 10, [](int64_t a, int64_t b) { return CanDivide(a, b) ? a / b : Outcome(); }},
    {"%", 10, [](int64_t a, int64_t b) { return CanDivide(a, b) ? a % b : Outcome(); }},
};
// clang-format on

// C's expressions over 64-bit integers. `is_live` is false for an operand that is only parsed.
class ConditionReader {
 public:
  ConditionReader(std::span<const MacroToken> tokens, Span directive, Macros& macros,
                  ErrorReporter& reporter)
      : rest_(tokens), directive_(directive), macros_(macros), reporter_(reporter) {}

  bool Run() {
    const int64_t value = Choice(true);
    if (!rest_.empty()) Expected("an operator");
    return value != 0 && !failed_;
  }

 private:
  int64_t Choice(bool is_live) {
    const int64_t condition = Binary(1, is_live);
    if (!Accept("?") || !Descend()) return condition;
    const int64_t if_true = Choice(is_live && condition != 0);
    if (!Accept(":")) Expected("':'");
    const int64_t if_false = Choice(is_live && condition == 0);
    --depth_;
    return condition != 0 ? if_true : if_false;
  }

  int64_t Binary(int least_precedence, bool is_live) {
    int64_t left = Operand(is_live);
    while (!rest_.empty()) {
      const MacroToken& token = rest_[0];
      const auto* op = std::ranges::find(kConditionOperators, token.text, &ConditionOperator::text);
      if (op == std::end(kConditionOperators) || op->precedence < least_precedence) break;
      Take();
      const bool is_decided = op->text == (left != 0 ? "||" : "&&");
      if (!Descend()) break;
      const int64_t right = Binary(op->precedence + 1, is_live && !is_decided);
      --depth_;
      const Outcome outcome = op->apply(left, right);
      if (!outcome && is_live) {
        Refuse(token, Format("$0 $1 $2 has no value as a 64-bit integer", left, op->text, right));
      }
      left = outcome.value_or(0);
    }
    return left;
  }

  int64_t Operand(bool is_live) {
    if (rest_.empty()) return Expected("a value");
    if (rest_[0].kind == LexemeKind::kNumber) return Number(Take());
    if (Accept("defined")) return Defined();
    // As in C, a name that is not a macro is 0.
    if (rest_[0].is_word()) return Take().text == "true" ? 1 : 0;
    const std::string_view symbol = rest_[0].text;
    if (symbol.size() > 1 || symbol.find_first_of("(!~-+") != 0) return Expected("a value");
    if (!Descend()) return 0;
    const MacroToken& token = Take();
    const int64_t value = symbol == "(" ? Choice(is_live) : Operand(is_live);
    --depth_;
    if (symbol == "(" && !Accept(")")) Expected("')'");
    if (symbol == "!") return value == 0 ? 1 : 0;
    if (symbol == "~") return ~value;
    if (symbol != "-") return value;
    if (value != INT64_MIN) return -value;
    return is_live ? Refuse(token, "this negation has no value as a 64-bit integer") : 0;
  }

  int64_t Defined() {
    const bool has_parentheses = Accept("(");
    if (rest_.empty() || !rest_[0].is_word()) return Expected("a macro's name");
    const bool is_defined = macros_.Find(Take().text) != nullptr;
    if (has_parentheses && !Accept(")")) Expected("')'");
    return is_defined ? 1 : 0;
  }

  int64_t Number(const MacroToken& token) {
    std::string_view digits = token.text;
    if (digits.ends_with('u') || digits.ends_with('i')) digits.remove_suffix(1);
    const bool is_hexadecimal = digits.starts_with("0x") || digits.starts_with("0X");
    if (is_hexadecimal) digits.remove_prefix(2);
    int64_t value = 0;
    const char* const end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value,
                                               is_hexadecimal ? 16 : 10);
    // C would read a leading zero as octal, and WGSL refuses it.
    const bool looks_octal = !is_hexadecimal && digits.size() > 1 && digits[0] == '0';
    if (error == std::errc() && stop == end && !looks_octal) return value;
    return Refuse(token, Format("'$0' is not a WGSL integer that fits in 64 bits", token.text));
  }

  bool Descend() {
    if (++depth_ <= limits::kExpressionNesting) return true;
    Refuse(directive_, Format("this condition is nested more deeply than the limit of $0",
                              limits::kExpressionNesting));
    return false;
  }

  const MacroToken& Take() {
    const MacroToken& token = rest_[0];
    rest_ = rest_.subspan(1);
    return token;
  }

  bool Accept(std::string_view text) {
    if (rest_.empty() || rest_[0].text != text) return false;
    Take();
    return true;
  }

  int64_t Expected(std::string_view what) {
    if (rest_.empty())
      return Refuse(directive_, Format("expected $0 at the end of the condition", what));
    return Refuse(rest_[0],
                  Format("expected $0 in the condition, found '$1'", what, rest_[0].text));
  }

  int64_t Refuse(const auto& place, std::string_view message) {
    reporter_.Error("bad-condition"_code, place, "$0", message);
    failed_ = true;
    rest_ = {};
    return 0;
  }

  std::span<const MacroToken> rest_;
  const Span directive_;
  Macros& macros_;
  ErrorReporter& reporter_;
  uint32_t depth_ = 0;
  bool failed_ = false;
};

}  // namespace

bool Holds(std::span<const MacroToken> tokens, Span directive, Macros& macros,
           ErrorReporter& reporter) {
  return ConditionReader(tokens, directive, macros, reporter).Run();
}

}  // namespace sheen::link
