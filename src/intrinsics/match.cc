#include "src/intrinsics/match.h"

#include "src/intrinsics/table.h"
#include "src/intrinsics/unifier.h"

namespace sheen::intrinsics {
namespace {

bool FitsCall(const Signature& signature, const CallTypes& call, Unifier& unifier) {
  const size_t count = call.arguments.size();
  if (count < signature.least_arguments || count > signature.most_arguments) return false;
  for (size_t i = 0; i < count; ++i) {
    if (!unifier.Fits(signature.parameters[i], call.arguments[i])) return false;
  }
  const bool is_templated = signature.template_argument.form != Pattern::Form::kNothing;
  if (call.template_argument == nullptr) return !is_templated;
  return is_templated && unifier.Fits(signature.template_argument, call.template_argument);
}

const sem::Type* ResultOf(const Pattern& result, const CallTypes& call, const Unifier& unifier,
                          sem::TypeTable& types) {
  switch (result.form) {
    case Pattern::Form::kLanes:
      return unifier.Lanes(result);
    case Pattern::Form::kBuiltinStruct:
      return types.BuiltinResult(result.builtin_struct, unifier.Lanes(result));
    case Pattern::Form::kTemplateArgument:
      return call.template_argument;
    case Pattern::Form::kPointee:
      return call.arguments[0]->element;
    case Pattern::Form::kView:
      return types.Pointer(call.arguments[0]->space, call.template_argument,
                           call.arguments[0]->access);
    default:
      return nullptr;
  }
}

template <typename MakeResult>
bool MatchFirst(IntrinsicTable::Rows rows, const CallTypes& call, Match& match,
                MakeResult make_result) {
  for (const sem::OverloadId row : rows) {
    const Signature& signature = kIntrinsics.signatures[row.index()];
    Unifier unifier(signature, call.all_const);
    if (!FitsCall(signature, call, unifier)) continue;
    match.overload = row;
    match.result = make_result(signature.result, unifier);
    for (size_t i = 0; i < call.arguments.size(); ++i) {
      match.parameters[i] = unifier.Parameter(signature.parameters[i], call.arguments[i]);
    }
    return true;
  }
  return false;
}

}  // namespace

bool MatchOperator(ast::Operator op, const CallTypes& call, Match& match) {
  return MatchFirst(
      kIntrinsics.RowsOf(op), call, match,
      [](const Pattern& result, const Unifier& unifier) { return unifier.Lanes(result); });
}

bool MatchBuiltin(Builtin builtin, const CallTypes& call, sem::TypeTable& types, Match& match) {
  return MatchFirst(kIntrinsics.RowsOf(builtin), call, match,
                    [&](const Pattern& result, const Unifier& unifier) {
                      return ResultOf(result, call, unifier, types);
                    });
}

}  // namespace sheen::intrinsics
