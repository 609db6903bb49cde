#include "src/api/run_resources.h"

#include <algorithm>
#include <bit>
#include <map>
#include <string>
#include <utility>

#include "src/base/name_index.h"
#include "src/base/spelling.h"
#include "src/exec/settings.h"
#include "src/sem/binding_sizes.h"

namespace sheen::api {
namespace {

constexpr auto kAddressModeNames = IndexNames("clamp-to-edge", "repeat", "mirror-repeat");
constexpr auto kFilterNames = IndexNames("nearest", "linear");
constexpr auto kComparisonNames = IndexNames("never", "less", "equal", "less-equal", "greater",
                                             "not-equal", "greater-equal", "always");

// Why a texture's size does not suit a kind of texture, if it does not.
std::string_view FaultOfSize(sem::TextureKind kind, const BoundTexture& texture) {
  using enum sem::TextureKind;
  const auto [width, height, layers] = texture.size;
  const bool is_line = kind == k1d || kind == kStorage1d;
  const bool has_layers = EnumSet{k2dArray, kStorage2dArray, kDepth2dArray}.Has(kind);
  const bool has_samples = kind == kMultisampled2d || kind == kDepthMultisampled2d;
  if (width == 0 || height == 0 || layers == 0) return "it has no texels";
  if (is_line && height != 1) return "its height must be 1";
  if (exec::IsCube(kind)) {
    if (width != height) return "a cube's faces must be square";
    const bool has_cubes = kind == kCubeArray || kind == kDepthCubeArray;
    if (has_cubes ? layers % 6 != 0 : layers != 6) return "each cube needs 6 layers";
  } else if (layers != 1 && !has_layers && !exec::IsVolume(kind)) {
    return "it must have 1 layer";
  }
  if (texture.sample_count != (has_samples ? 4 : 1)) {
    return has_samples ? "it must have 4 samples" : "it must have 1 sample";
  }
  const uint32_t longest = std::max({width, height, exec::IsVolume(kind) ? layers : 1});
  const bool has_levels = !is_line && !has_samples && !sem::IsStorage(kind) && kind != kExternal;
  const uint32_t most_levels = has_levels ? 32 - std::countl_zero(longest) : 1;
  const bool are_levels_right =
      texture.mip_level_count >= 1 && texture.mip_level_count <= most_levels;
  return are_levels_right ? "" : "it cannot have that many levels";
}

class ResourceBinder {
 public:
  ResourceBinder(const Compilation& pipeline, const sem::Function& entry_point,
                 diag::List& diagnostics)
      : pipeline_(pipeline),
        reached_(pipeline.program->ReachableFrom(entry_point)),
        sizes_(sem::BindingSizes(*pipeline.program).Within(reached_)),
        diagnostics_(diagnostics) {
    for (const sem::Decl* declaration : reached_) {
      const auto* variable = declaration->TryAs<sem::Variable>();
      if (variable == nullptr || !IsResource(*variable)) continue;
      used_[variable->id()] = variable;
      const sem::VariableAttributes& attributes = *variable->attributes;
      if (attributes.group && attributes.binding)
        by_attributes_[{*attributes.group, *attributes.binding}] = variable;
    }
  }

  exec::Resources Run(Resources& given) && {
    for (BoundBuffer& buffer : given.buffers) {
      if (Claim(buffer.slot, "buffer")) Bind(buffer);
    }
    for (BoundTexture& texture : given.textures) {
      if (Claim(texture.slot, "texture")) Bind(texture);
    }
    for (const BoundSampler& sampler : given.samplers) {
      if (Claim(sampler.slot, "sampler")) Bind(sampler);
    }
    if (diagnostics_.has_errors()) return {};
    for (const auto& [id, variable] : used_) {
      if (bound_.contains(id)) continue;
      diagnostics_.Error("missing-resource"_code, variable->syntax->name.span,
                         "no $0 is given for '$1'", KindOf(*variable), variable->name());
    }
    return std::move(bound_);
  }

 private:
  static bool IsResource(const sem::Variable& variable) {
    return variable.Is(ast::VariableKind::kVar) && variable.is_visible_to_host();
  }
  static std::string_view KindOf(const sem::Variable& variable) {
    if (!variable.type->is_handle()) return "buffer";
    return variable.type->Is(sem::TypeKind::kTexture) ? "texture" : "sampler";
  }

  // Null if the entry point does not use it.
  const sem::Variable* Find(const Slot& slot) {
    if (slot.name.empty()) {
      const auto found = by_attributes_.find({slot.group, slot.binding});
      return found != by_attributes_.end() ? found->second : nullptr;
    }
    const sem::Decl* named =
        pipeline_.program->FindGlobal(pipeline_.syntax->LinkedNameOf(slot.name));
    const sem::Variable* variable = named != nullptr ? named->TryAs<sem::Variable>() : nullptr;
    if (variable != nullptr && IsResource(*variable))
      return used_.contains(variable->id()) ? variable : nullptr;
    std::vector<std::string_view> names;
    for (const auto& [id, used] : used_) names.push_back(used->name());
    SuggestOneOf(
        names, slot.name,
        diagnostics_.Error("bad-resource"_code, {}, "there is no resource named '$0'", slot.name));
    return nullptr;
  }

  // Makes the slot's variable the current one. Returns whether it takes such a resource.
  bool Claim(const Slot& slot, std::string_view kind) {
    variable_ = Find(slot);
    if (variable_ == nullptr) return false;
    if (KindOf(*variable_) != kind)
      return Refuse(Format("it needs a $0, not a $1", KindOf(*variable_), kind));
    return bound_.try_emplace(variable_->id()).second || Refuse("it is given twice");
  }

  bool Refuse(std::string_view reason) {
    diagnostics_.Error("bad-resource"_code, variable_->syntax->name.span, "cannot bind '$0': $1",
                       variable_->name(), reason);
    return false;
  }
  bool RefuseAsTooLarge() {
    return Refuse(Format("it has more than the limit of $0 bytes", exec::kMostResourceBytes));
  }

  bool Bind(BoundBuffer& buffer) {
    const uint32_t least = sizes_.Of(*variable_);
    if (buffer.bytes.size() < least) {
      return Refuse(Format("the buffer has $0, and '$1' needs at least $2",
                           CountOf(buffer.bytes.size(), "byte"), variable_->type, least));
    }
    bound_[variable_->id()].bytes = buffer.bytes;
    return buffer.bytes.size() <= exec::kMostResourceBytes || RefuseAsTooLarge();
  }

  bool Bind(BoundTexture& texture) {
    const sem::Type* type = variable_->type;
    const std::optional<exec::TexelFormat> format = exec::TexelFormat::Find(texture.format);
    if (!format)
      return Refuse(Format("'$0' is not a texture format that can be run", texture.format));
    const sem::ScalarKind scalar =
        sem::HasSampledType(type->texture) ? type->element->scalar : sem::ScalarKind::kF32;
    if (sem::IsStorage(type->texture) ? texture.format != ToText(type->format)
                                      : format->scalar() != scalar) {
      return Refuse(Format("'$0' cannot have the format '$1'", type, texture.format));
    }
    if (const std::string_view fault = FaultOfSize(type->texture, texture); !fault.empty())
      return Refuse(fault);

    exec::TextureShape shape{*format, {}, texture.sample_count};
    exec::Extent size = texture.size;
    double bytes = 0;  // Exact below the limit, and safe from overflow above it.
    for (uint32_t level = 0; level < texture.mip_level_count; ++level) {
      shape.levels.push_back({size, static_cast<uint64_t>(bytes)});
      bytes += 1.0 * size[0] * size[1] * size[2] * shape.samples * format->bytes();
      if (bytes > exec::kMostResourceBytes) return RefuseAsTooLarge();
      for (size_t axis = 0; axis < (exec::IsVolume(type->texture) ? 3 : 2); ++axis) {
        size[axis] = std::max(size[axis] / 2, 1U);
      }
    }
    const auto needed = static_cast<size_t>(bytes);
    if (texture.bytes.empty()) texture.bytes.resize(needed);
    if (texture.bytes.size() != needed) {
      return Refuse(Format("its size and format make $0, not $1", CountOf(needed, "byte"),
                           texture.bytes.size()));
    }
    bound_[variable_->id()] = {texture.bytes, std::move(shape)};
    return true;
  }

  template <typename Choice>
  Choice Choose(const auto& names, std::string_view name) {
    const std::optional<Choice> choice = names.template Find<Choice>(name);
    if (!choice) Refuse(Format("'$0' is none of $1", name, ListOf(names.names())));
    return choice.value_or(Choice());
  }

  bool Bind(const BoundSampler& given) {
    exec::Sampler& sampler = bound_[variable_->id()].sampler;
    for (size_t axis = 0; axis < 3; ++axis) {
      sampler.addressing[axis] =
          Choose<exec::Sampler::Addressing>(kAddressModeNames, given.address_modes[axis]);
    }
    sampler.magnifies_linearly = Choose<bool>(kFilterNames, given.mag_filter);
    sampler.minifies_linearly = Choose<bool>(kFilterNames, given.min_filter);
    sampler.blends_levels = Choose<bool>(kFilterNames, given.mipmap_filter);
    sampler.least_level = given.lod_min_clamp;
    sampler.greatest_level = given.lod_max_clamp;
    const bool are_clamps_ordered =
        0 <= sampler.least_level && sampler.least_level <= sampler.greatest_level;
    if (!are_clamps_ordered)
      return Refuse("its clamps on the level must be in order, and not negative");
    if (variable_->type->Is(sem::TypeKind::kSampler)) {
      return given.compare.empty() || Refuse("only a 'sampler_comparison' compares");
    }
    if (given.compare.empty()) return Refuse("it needs a comparison, such as 'less'");
    sampler.comparison = Choose<exec::Sampler::Comparison>(kComparisonNames, given.compare);
    return true;
  }

  const Compilation& pipeline_;
  const std::vector<const sem::Decl*> reached_;
  const sem::BindingSizes::Needed sizes_;
  diag::List& diagnostics_;
  std::map<ast::DeclId, const sem::Variable*> used_;
  std::map<std::pair<uint32_t, uint32_t>, const sem::Variable*> by_attributes_;
  const sem::Variable* variable_ = nullptr;
  exec::Resources bound_;
};

}  // namespace

exec::Resources BindResources(const Compilation& pipeline, const sem::Function& entry_point,
                              Resources& given, diag::List& diagnostics) {
  return ResourceBinder(pipeline, entry_point, diagnostics).Run(given);
}

}  // namespace sheen::api
