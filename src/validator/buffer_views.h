#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "src/validator/context.h"
#include "src/validator/layout.h"

namespace sheen::validator {

// The rules of bufferView and bufferArrayView (#buffer-view-builtin-functions). Each applies as
// soon as its values are known, so the same checks serve shader and pipeline creation.
class BufferViews {
 public:
  BufferViews(const Context& context, UniformLayout& layout) : context_(context), layout_(layout) {}

  // Takes callees before their callers.
  void Check(const sem::Function& function);

 private:
  // The least size of a buffer in which a view fits.
  struct Demand {
    uint64_t bytes = 0;
    ast::ExprId view;
  };

  void CheckView(ast::ExprId call);
  bool CheckViewType(ast::ExprId call);
  // An offset or a size, if it is known and not negative.
  std::optional<uint64_t> ByteCount(ast::ExprId argument, std::string_view role) const;
  void CheckArraySize(const sem::Type* type, ast::ExprId argument, uint64_t size) const;
  void CheckArguments(ast::ExprId call);
  // Reports a buffer that is too small, or leaves the demand to the callers that choose the buffer.
  void Apply(const Demand& demand, ast::ExprId pointer);

  const Context& context_;
  UniformLayout& layout_;
  std::vector<Demand> demands_;  // By a parameter's DeclId.
};

}  // namespace sheen::validator
