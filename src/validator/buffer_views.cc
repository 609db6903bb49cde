#include "src/validator/buffer_views.h"

#include <algorithm>
#include <span>
#include <string_view>

namespace sheen::validator {
namespace {

using intrinsics::Builtin;
using sem::TypeProperty;

// The runtime-sized array with which a type that has no fixed footprint ends.
struct TrailingArray {
  explicit TrailingArray(const sem::Type* type) {
    const sem::Member* last = type->is_struct() ? &type->structure->members.back() : nullptr;
    offset = last != nullptr ? last->offset : 0;
    stride = (last != nullptr ? last->type : type)->stride();
  }

  uint64_t offset;
  uint64_t stride;
};

uint64_t MinTypeSize(const sem::Type* type) {
  if (type->Has(TypeProperty::kFixedFootprint)) return type->size;
  const TrailingArray array(type);
  return array.offset + array.stride;
}

// Empty if a view can have the type.
std::string_view ViewTypeFault(const sem::Type* type, bool is_array_view) {
  if (type->Is(sem::TypeKind::kBuffer)) return "it is a buffer itself";
  if (!type->Has(TypeProperty::kHostShareable)) return "it is not host-shareable";
  if (type->Has(TypeProperty::kHoldsAtomic)) return "a view cannot hold an atomic";
  if (is_array_view && type->Has(TypeProperty::kFixedFootprint)) {
    return "it has no runtime-sized array";
  }
  return {};
}

}  // namespace

void BufferViews::Check(const sem::Function& function) {
  for (ast::ExprId call : function.runtime_builtin_calls) {
    const sem::Expr& result = context_.program[call];
    // No other builtin returns a pointer.
    if (result.is_value() && result.type->is_pointer()) CheckView(call);
  }
  if (demands_.empty()) return;
  for (ast::ExprId call : function.user_calls) {
    if (!context_.program[call].is_error()) CheckArguments(call);
  }
}

void BufferViews::CheckView(ast::ExprId call) {
  if (!CheckViewType(call)) return;
  const std::span<const ast::ExprId> arguments = context_.expressions.arguments(call);
  const sem::Type* pointer = context_.program[call].type;
  const sem::Type* type = pointer->element;

  const uint64_t offset = ByteCount(arguments[1], "offset").value_or(0);
  const uint32_t alignment = RequiredAlignment(context_, type, pointer->space);
  if (offset % alignment != 0) {
    context_.Error("bad-buffer-view"_code, context_.SpanOf(arguments[1]),
                   "the offset $0 is not a multiple of $1, the alignment that '$2' requires",
                   offset, alignment, type);
  }
  if (offset + MinTypeSize(type) > UINT32_MAX) {
    context_.Warn("chrome-refuses"_code, context_.SpanOf(arguments[1]),
                  "Chrome refuses a view that ends at byte 2^32 or later");
  }
  if (context_.OverloadOf(call).builtin == Builtin::kBufferView) {
    Apply({offset + MinTypeSize(type), call}, arguments[0]);
    return;
  }
  const std::optional<uint64_t> size = ByteCount(arguments[2], "size");
  if (size) CheckArraySize(type, arguments[2], *size);
  const uint64_t bytes = std::max(offset + size.value_or(0), MinTypeSize(type));
  Apply({bytes, call}, arguments[0]);
  const uint32_t available = context_.program[arguments[0]].type->element->count;
  if (bytes <= available && available < offset + MinTypeSize(type) && !size) {
    context_.Warn("chrome-refuses"_code, context_.SpanOf(arguments[1]),
                  "Chrome refuses this offset, which leaves no room for an element");
  }
}

bool BufferViews::CheckViewType(ast::ExprId call) {
  const sem::Type* pointer = context_.program[call].type;
  const bool is_array_view = context_.OverloadOf(call).builtin == Builtin::kBufferArrayView;
  if (const std::string_view fault = ViewTypeFault(pointer->element, is_array_view);
      !fault.empty()) {
    context_.Error("bad-buffer-view"_code, context_.CalleeSpan(call),
                   "'$0' cannot view a buffer as '$1': $2", context_.CalleeName(call),
                   pointer->element, fault);
    return false;
  }
  layout_.Check(pointer->element, pointer->space, context_.CalleeSpan(call));
  return true;
}

std::optional<uint64_t> BufferViews::ByteCount(ast::ExprId argument, std::string_view role) const {
  const sem::Constant value = context_.program[argument].value();
  if (!value) return std::nullopt;
  const int64_t count = value.scalar().as_int();
  if (count >= 0) return count;
  context_.Error("bad-buffer-view"_code, context_.SpanOf(argument),
                 "the $0 of a view cannot be negative, but is $1", role, count);
  return std::nullopt;
}

void BufferViews::CheckArraySize(const sem::Type* type, ast::ExprId argument, uint64_t size) const {
  const TrailingArray array(type);
  const Span span = context_.SpanOf(argument);
  if (size < MinTypeSize(type)) {
    context_.Error("bad-buffer-view"_code, span,
                   "the size $0 is too small for '$1', which takes at least $2 bytes", size, type,
                   MinTypeSize(type));
  } else if ((size - array.offset) % array.stride != 0) {
    context_.Error("bad-buffer-view"_code, span,
                   "the size $0 splits an element of '$1', whose array starts at byte $2 and has a "
                   "stride of $3",
                   size, type, array.offset, array.stride);
  }
}

void BufferViews::CheckArguments(ast::ExprId call) {
  const std::span<const ast::ExprId> arguments = context_.expressions.arguments(call);
  const sem::Function& callee = *context_.program.CalledFunction(call);
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Demand demand = demands_[callee.parameters[i]->id().index()];
    if (demand.view) Apply(demand, arguments[i]);
  }
}

void BufferViews::Apply(const Demand& demand, ast::ExprId pointer) {
  const sem::Variable& root = *context_.program[pointer].root();
  const bool is_parameter = root.Is(ast::VariableKind::kParameter);
  const sem::Type* buffer = is_parameter ? root.type->element : root.type;
  if (is_parameter && buffer->is_runtime_sized()) {
    demands_.resize(context_.declaration_count());
    Demand& greatest = demands_[root.id().index()];
    if (demand.bytes > greatest.bytes) greatest = demand;
    return;
  }
  if (buffer->count == 0 || demand.bytes <= buffer->count) return;
  diag::Diagnostic& error =
      context_.Error("bad-buffer-view"_code, context_.SpanOf(pointer),
                     "'$0' has $1 bytes, but a view of it as '$2' needs $3", root.name(),
                     buffer->count, context_.program[demand.view].type->element, demand.bytes);
  if (!context_.expressions.Subtree(demand.view).contains(pointer)) {
    error.AddNote(context_.SpanOf(demand.view), "the view is made here");
  }
}

}  // namespace sheen::validator
