#include "src/resolver/type_generators.h"

#include <optional>
#include <span>
#include <string_view>

#include "src/base/limits.h"
#include "src/resolver/operands.h"

namespace sheen::resolver {
namespace {

// An array's element count or a buffer's size.
struct Count {
  uint32_t value = 0;
  const sem::OverrideCount* override_count = nullptr;
};

class TypeGenerator {
 public:
  TypeGenerator(Context& context, ast::ExprId name)
      : context_(context), name_(name), arguments_(context.syntax.template_arguments(name)) {}

  const sem::Type* Generate(Predeclared generator) {
    using enum Predeclared::Kind;
    switch (generator.kind) {
      case kLaneGenerator:
        return Takes(1, 1) ? VectorOrMatrix(generator.lane_type()) : nullptr;
      case kArray:
        return Takes(1, 2) ? Array() : nullptr;
      case kAtomic:
        return Takes(1, 1) ? Atomic() : nullptr;
      case kBuffer:
        return Takes(0, 1) ? Buffer() : nullptr;
      case kPointer:
        return Takes(2, 3) ? Pointer() : nullptr;
      case kTexture:
        return Texture(generator.as<sem::TextureKind>());
      case kSampler:
        return Takes(0, 0) ? context_.types.Sampler(generator.as<bool>()) : nullptr;
      default:
        return Takes(0, 0) ? generator.lane_type() : nullptr;
    }
  }

 private:
  bool Takes(size_t least, size_t most) {
    if (arguments_.size() >= least && arguments_.size() <= most) return true;
    context_.Error("bad-template-argument"_code, name_, "'$0' takes $1$2, but has $3",
                   context_.tree.Text(context_.syntax.name(name_)),
                   least < most ? Format("$0 or ", least) : "", CountOf(most, "template argument"),
                   arguments_.size());
    return false;
  }

  // The first argument, if it is one of the `allowed` scalars. `rule` says which those are.
  std::optional<sem::ScalarKind> ScalarArgument(sem::ScalarSet allowed, std::string_view rule) {
    const sem::Type* type = AsType(context_, arguments_[0]);
    if (type == nullptr) return std::nullopt;
    if (type->is_scalar() && allowed.Has(type->scalar)) return type->scalar;
    context_.Error("bad-template-argument"_code, arguments_[0], "$0, not '$1'", rule, type);
    return std::nullopt;
  }

  const sem::Type* VectorOrMatrix(const sem::Type* shape) {
    using enum sem::ScalarKind;
    const std::optional<sem::ScalarKind> scalar =
        shape->is_matrix()
            ? ScalarArgument({kF32, kF16}, "a matrix holds f32 or f16")
            : ScalarArgument({kBool, kI32, kU32, kF32, kF16}, "a vector holds a scalar type");
    return scalar ? sem::WithScalar(shape, *scalar) : nullptr;
  }

  const sem::Type* Atomic() {
    using enum sem::ScalarKind;
    const sem::Expr& argument = context_[arguments_[0]];
    if (argument.category == sem::Category::kType && argument.type == sem::VectorType(kU32, 2)) {
      context_.Require(Feature::kAtomicVec2uMinMax, context_.SpanOf(name_), "an atomic vector");
      return context_.types.Atomic(argument.type);
    }
    const auto scalar =
        ScalarArgument({kI32, kU32}, "an atomic holds an i32, a u32 or a vec2<u32>");
    return scalar ? context_.types.Atomic(sem::ScalarType(*scalar)) : nullptr;
  }

  const sem::Type* Array() {
    const sem::Type* element = AsType(context_, arguments_[0]);
    const std::optional<Count> count = CountArgument(1, "an array's element count");
    if (element == nullptr || !count) return nullptr;
    if (!element->is_plain()) {
      context_.Error("bad-template-argument"_code, arguments_[0],
                     "an array cannot hold '$0', which is not a plain type", element);
      return nullptr;
    }
    if (!element->Has(sem::TypeProperty::kCreationFixedFootprint)) {
      context_.Error("bad-template-argument"_code, arguments_[0],
                     "an array cannot hold '$0', whose size is not fixed at shader creation",
                     element);
      return nullptr;
    }
    return ArrayWithinLimits(context_, name_, element, count->value, count->override_count);
  }

  const sem::Type* Buffer() {
    context_.Require(Feature::kBufferView, context_.SpanOf(name_), "the type 'buffer'");
    const std::optional<Count> size = CountArgument(0, "a buffer's size");
    if (!size) return nullptr;
    const uint32_t unit = context_.program.features.Has(Feature::kF16) ? 2 : 4;
    if (size->value % unit != 0) {
      context_.Error("bad-size"_code, arguments_[0],
                     "a buffer's size must be a multiple of $0, but is $1", unit, size->value);
    }
    return context_.types.Buffer(size->value, size->override_count);
  }

  // An argument that is left out gives a Count of nothing, which means runtime-sized.
  std::optional<Count> CountArgument(size_t position, std::string_view what) {
    if (position >= arguments_.size()) return Count();
    const ast::ExprId id = arguments_[position];
    if (!RequireInteger(context_, id, sem::Stage::kOverride, what)) return std::nullopt;

    Count count;
    if (context_[id].stage == sem::Stage::kOverride) count.override_count = OverrideCountOf(id);
    if (const sem::Constant value = context_[id].value()) {
      const int64_t number = value.scalar().as_int();
      if (number > 0) {
        count.value = static_cast<uint32_t>(number);
      } else {
        context_.Error("bad-size"_code, id, "$0 must be greater than 0, but is $1", what, number);
      }
    }
    return count.value != 0 || count.override_count != nullptr ? std::optional(count)
                                                               : std::nullopt;
  }

  // Only the bare name of an override gives the same count wherever it is written.
  const sem::OverrideCount* OverrideCountOf(ast::ExprId id) {
    if (context_.syntax[id].kind == ast::ExprKind::kName) {
      return &context_.program.DeclOf(id)->TryAs<sem::Variable>()->attributes->as_count;
    }
    return context_.program.arena.New<sem::OverrideCount>(context_.tree.Text(id));
  }

  const sem::Type* Pointer() {
    const std::optional<sem::AddressSpace> space = AsAddressSpace(context_, arguments_[0]);
    const sem::Type* store_type = AsType(context_, arguments_[1]);
    if (!space || store_type == nullptr) return nullptr;
    const std::optional<sem::Access> access =
        AccessIn(context_, *space, arguments_.size() > 2 ? arguments_[2] : ast::ExprId());
    if (!access) return nullptr;
    if (store_type->is_pointer()) {
      context_.Error("bad-template-argument"_code, arguments_[1],
                     "a pointer cannot point at another pointer");
      return nullptr;
    }
    context_.program.pointer_types.push_back(name_);
    return context_.types.Pointer(*space, store_type, *access);
  }

  const sem::Type* Texture(sem::TextureKind kind) {
    using enum sem::ScalarKind;
    if (sem::IsStorage(kind)) return Takes(2, 2) ? StorageTexture(kind) : nullptr;
    if (!sem::HasSampledType(kind))
      return Takes(0, 0) ? context_.types.Texture(kind, kF32) : nullptr;
    if (!Takes(1, 1)) return nullptr;
    const auto sampled =
        ScalarArgument({kF32, kI32, kU32}, "a texture is sampled as f32, i32 or u32");
    return sampled ? context_.types.Texture(kind, *sampled) : nullptr;
  }

  const sem::Type* StorageTexture(sem::TextureKind kind) {
    const std::optional<sem::TexelFormat> format = AsTexelFormat(context_, arguments_[0]);
    const std::optional<sem::Access> access = AsAccess(context_, arguments_[1]);
    if (!format || !access) return nullptr;
    if (*access != sem::Access::kWrite) {
      context_.Require(Feature::kReadonlyAndReadwriteStorageTextures,
                       context_.SpanOf(arguments_[1]), "a storage texture that can be read");
    }
    return context_.types.StorageTexture(kind, *format, *access);
  }

  Context& context_;
  const ast::ExprId name_;
  const std::span<const ast::ExprId> arguments_;
};

}  // namespace

const sem::Type* GenerateType(Context& context, ast::ExprId name, Predeclared generator) {
  return TypeGenerator(context, name).Generate(generator);
}

const sem::Type* ArrayWithinLimits(Context& context, ast::ExprId at, const sem::Type* element,
                                   uint32_t count, const sem::OverrideCount* override_count) {
  const sem::Type* array = context.types.Array(element, count, override_count);
  if (CheckTypeLimits(context, context.SpanOf(at), array)) return array;
  // Only an override's value is at fault, so the type stays what it was at shader creation.
  return override_count != nullptr && array == nullptr
             ? context.types.Array(element, 0, override_count)
             : nullptr;
}

bool CheckTypeLimits(Context& context, Span at, const sem::Type* type) {
  if (type == nullptr) {
    context.Error("too-large"_code, at, "this type is larger than the limit of $0 bytes",
                  limits::kTypeBytes);
    return false;
  }
  if (type->depth > limits::kTypeNesting) {
    context.Error("too-large"_code, at, "this type is nested deeper than the limit of $0",
                  limits::kTypeNesting);
    return false;
  }
  return true;
}

}  // namespace sheen::resolver
