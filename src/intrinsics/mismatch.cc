// Explains why no overload fits a call.
#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "src/intrinsics/match.h"
#include "src/intrinsics/table.h"
#include "src/intrinsics/unifier.h"

namespace sheen::intrinsics {
namespace {

struct ParameterText {
  std::string_view name;
  std::string_view pattern;
};

ParameterText ParameterAt(std::string_view signature, size_t position) {
  const std::string_view list = signature.substr(0, signature.find(')'));
  size_t colon = list.find(':');
  for (size_t i = 0; i < position; ++i) colon = list.find(':', colon + 1);
  const size_t start = list.find_last_of("( ", colon) + 1;
  const size_t next_colon = list.find(':', colon + 1);
  const size_t end =
      next_colon == std::string_view::npos ? list.size() : list.rfind(',', next_colon);
  return {list.substr(start, list.find_first_of("?:", start) - start),
          list.substr(colon + 2, end - colon - 2)};
}

// Where a concrete type will do, naming the abstract ones only adds noise.
std::string ScalarsText(sem::ScalarSet scalars) {
  using enum sem::ScalarKind;
  std::string text;
  for (const sem::ScalarKind kind : {kBool, kI32, kU32, kF32, kF16}) {
    if (scalars.Has(kind)) text += Format(text.empty() ? "$0" : "|$0", kind);
  }
  return text.empty() ? "abstract" : text;
}

// What `pattern` takes, given the arguments before it.
std::string Wanted(const Pattern& pattern, const Unifier& unifier, std::string_view written) {
  if (pattern.form != Pattern::Form::kLanes) return Format("'$0'", written);
  const std::string scalars = ScalarsText(unifier.Scalars(pattern));
  const auto size = [&](Extent extent, const char* variable) {
    return unifier.Size(extent) != 0 ? sheen::ToText(unifier.Size(extent)) : variable;
  };
  if (pattern.columns != Extent::k1) {
    const char* rows = pattern.rows == pattern.columns ? "C" : "R";
    return Format("'mat$0x$1<$2>'", size(pattern.columns, "C"), size(pattern.rows, rows), scalars);
  }
  if (unifier.Size(pattern.rows) == 1) return Format("'$0'", scalars);
  if (unifier.Size(pattern.rows) == 0 && pattern.rows == Extent::kT) {
    return Format("a scalar or a vector of '$0'", scalars);
  }
  return Format("'vec$0<$1>'", size(pattern.rows, "N"), scalars);
}

// How far one overload is from fitting a call.
class Candidate {
 public:
  Candidate(sem::OverloadId row, const CallTypes& call)
      : signature_(&kIntrinsics.signatures[row.index()]),
        noun_(GetOverload(row).is_operator() ? "operand" : "argument") {
    Unifier unifier(*signature_, call.all_const);
    CompareTemplateArgument(call.template_argument, unifier);
    CompareCount(call.arguments.size());
    const size_t shared = std::min<size_t>(call.arguments.size(), signature_->most_arguments);
    for (size_t i = 0; i < shared; ++i) CompareArgument(i, call.arguments[i], unifier);
  }

  int distance() const { return distance_; }
  std::string Describe(std::string_view callee) const {
    return Format("$0$1\n  $2", callee, signature_->text, first_fault_);
  }
  bool uses_t() const { return signature_->text.find('T') != std::string_view::npos; }

 private:
  void AddFault(int weight, std::string fault) {
    if (distance_ == 0) first_fault_ = std::move(fault);
    distance_ += weight;
  }

  void CompareTemplateArgument(const sem::Type* given, Unifier& unifier) {
    const Pattern& pattern = signature_->template_argument;
    const Unifier before = unifier;
    if (pattern.form == Pattern::Form::kNothing) {
      if (given != nullptr) AddFault(2, "it takes no template argument");
    } else if (given == nullptr) {
      AddFault(2, "it needs a template argument");
    } else if (!unifier.Fits(pattern, given)) {
      unifier = before;
      AddFault(3, Format("the template argument is '$0', but must be $1", given,
                         Wanted(pattern, unifier, "")));
    }
  }

  void CompareCount(size_t given) {
    const size_t nearest =
        std::clamp<size_t>(given, signature_->least_arguments, signature_->most_arguments);
    if (nearest == given) return;
    const size_t gap =
        std::min(std::max(nearest, given) - std::min(nearest, given), kMaxParameters);
    AddFault(2 * static_cast<int>(gap),
             Format("it takes $0, but is given $1", CountOf(nearest, noun_), given));
  }

  void CompareArgument(size_t position, const sem::Type* given, Unifier& unifier) {
    const Pattern& pattern = signature_->parameters[position];
    const Unifier before = unifier;
    if (unifier.Fits(pattern, given)) return;
    unifier = before;
    const ParameterText text = ParameterAt(signature_->text, position);
    AddFault(Weight(pattern, given),
             Format("$0 $1 ('$2') is '$3', but must be $4", noun_, position + 1, text.name, given,
                    Wanted(pattern, unifier, text.pattern)));
  }

  // A texture says most about which overload was meant, and a shape more than a scalar.
  static int Weight(const Pattern& pattern, const sem::Type* given) {
    if (pattern.form != Pattern::Form::kLanes) return 6;
    const bool is_like =
        given->has_lanes() && given->is_matrix() == (pattern.columns != Extent::k1) &&
        (pattern.rows == Extent::kT || given->is_scalar() == (pattern.rows == Extent::k1));
    return is_like ? 2 : 3;
  }

  const Signature* signature_;
  std::string_view noun_;
  int distance_ = 0;
  std::string first_fault_;
};

void ExplainRows(IntrinsicTable::Rows rows, std::string_view callee, const CallTypes& call,
                 diag::Diagnostic& diagnostic) {
  constexpr size_t kMostToList = 3;
  std::vector<Candidate> candidates;
  for (const sem::OverloadId row : rows) candidates.emplace_back(row, call);
  std::ranges::stable_sort(candidates, {}, &Candidate::distance);

  bool uses_t = false;
  for (size_t i = 0; i < std::min(kMostToList, candidates.size()); ++i) {
    diagnostic.AddNote(std::nullopt, "candidate: $0", candidates[i].Describe(callee));
    uses_t |= candidates[i].uses_t();
  }
  if (uses_t)
    diagnostic.AddNote(std::nullopt, "T is S or vecN<S>, and T<X> is as wide but holds X");
}

}  // namespace

void ExplainMismatch(ast::Operator op, const CallTypes& call, diag::Diagnostic& diagnostic) {
  ExplainRows(kIntrinsics.RowsOf(op), Format("operator $0 ", op), call, diagnostic);
}

void ExplainMismatch(Builtin builtin, const CallTypes& call, diag::Diagnostic& diagnostic) {
  ExplainRows(kIntrinsics.RowsOf(builtin), ToText(builtin), call, diagnostic);
}

}  // namespace sheen::intrinsics
