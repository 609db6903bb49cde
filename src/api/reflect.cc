#include "sheen/reflect.h"

#include <algorithm>
#include <map>
#include <utility>

#include "src/api/bridge.h"
#include "src/api/pipeline.h"
#include "src/base/float_environment.h"
#include "src/base/limits.h"
#include "src/link/origins.h"
#include "src/reflect/constants.h"
#include "src/reflect/device_features.h"
#include "src/reflect/host_code.h"
#include "src/reflect/interface.h"
#include "src/resolver/resolve.h"
#include "src/validator/pipeline/pipeline.h"

namespace sheen {
namespace {

using api::Bridge;

Access PublicAccess(sem::Access access) {
  if (access == sem::Access::kReadWrite) return Access::kReadWrite;
  return access == sem::Access::kRead ? Access::kRead : Access::kWrite;
}

ViewDimension ViewDimensionOf(sem::TextureKind kind) {
  using enum sem::TextureKind;
  if (kind == k1d || kind == kStorage1d) return ViewDimension::k1d;
  if (kind == k3d || kind == kStorage3d) return ViewDimension::k3d;
  if (kind == kCube || kind == kDepthCube) return ViewDimension::kCube;
  if (kind == kCubeArray || kind == kDepthCubeArray) return ViewDimension::kCubeArray;
  const bool is_array = kind == k2dArray || kind == kStorage2dArray || kind == kDepth2dArray;
  return is_array ? ViewDimension::k2dArray : ViewDimension::k2d;
}

SampleType SampleTypeOf(const sem::Type* texture, bool is_constrained) {
  if (!sem::HasSampledType(texture->texture)) return SampleType::kDepth;
  if (texture->element == sem::kI32) return SampleType::kSint;
  if (texture->element == sem::kU32) return SampleType::kUint;
  return is_constrained ? SampleType::kFloat : SampleType::kUnfilterableFloat;
}

BindingKind BindingKindOf(const sem::Variable& variable, bool is_constrained) {
  const sem::Type* type = variable.type;
  if (variable.space == sem::AddressSpace::kUniform) return BindingKind::kUniformBuffer;
  if (variable.space == sem::AddressSpace::kStorage) return BindingKind::kStorageBuffer;
  if (type->Is(sem::TypeKind::kSampler)) {
    return is_constrained ? BindingKind::kNonFilteringSampler : BindingKind::kSampler;
  }
  if (type->Is(sem::TypeKind::kComparisonSampler)) return BindingKind::kComparisonSampler;
  if (type->texture == sem::TextureKind::kExternal) return BindingKind::kExternalTexture;
  return sem::IsStorage(type->texture) ? BindingKind::kStorageTexture : BindingKind::kTexture;
}

template <typename Enum>
std::string_view WordOf(std::optional<Enum> enumerator) {
  return enumerator ? ToText(*enumerator) : std::string_view();
}

// A default that cannot be evaluated is no fault of the module, since a host may give another
// value. So the errors are dropped, and leave what depends on them without a value.
api::CompilationPtr WithDefaultOverrides(const api::CompilationPtr& module) {
  if (module->parent != nullptr) return module;
  diag::List ignored;
  return api::CreatePipeline(module, {}, resolver::OverrideDefaults::kUse, ignored);
}

reflect::BindGroupLayouts LayoutsOf(const std::vector<Reflection::Binding>& bindings) {
  reflect::BindGroupLayouts layouts;
  for (const Reflection::Binding& binding : bindings) {
    layouts[binding.group][binding.binding] = LayoutEntryJson(binding);
  }
  return layouts;
}

std::string_view RootFileStem(const api::Syntax& syntax) {
  std::string_view name = syntax.origins != nullptr ? syntax.origins->root().file->path()
                                                    : syntax.tree.sources.Find(0).name();
  if (name.starts_with('<')) return {};
  name.remove_prefix(name.find_last_of("/\\") + 1);
  return name.substr(0, name.rfind('.'));
}

class Reflector {
 public:
  // Types and uses come from `module`, and whatever depends on an override from `pipeline`.
  Reflector(api::CompilationPtr pipeline, diag::List& diagnostics)
      : pipeline_(std::move(pipeline)),
        module_(pipeline_->parent),
        program_(*module_->program),
        interfaces_(program_),
        uses_(program_.declarations.size()),
        diagnostics_(diagnostics) {}

  Reflection Run() {
    Reflection reflection;
    for (const auto& [constant, is_written_out] : reflect::ListConstants(program_, diagnostics_)) {
      reflection.constants.push_back(
          {std::string(constant->name()), Wrap(constant->type),
           Wrap(is_written_out ? constant->value() : sem::Constant(), *constant)});
    }
    reflection.entry_points = DescribeEntryPoints();
    for (const ast::Decl* node : program_.tree.globals) {
      const sem::Decl& global = program_[node->id];
      if (node->kind == ast::DeclKind::kStruct) reflection.structs.push_back(Wrap(global.type));
      const auto* variable = global.TryAs<sem::Variable>();
      if (variable == nullptr) continue;
      if (reflect::IsResource(*variable)) {
        reflection.bindings.push_back(DescribeBinding(*variable, uses_[node->id.index()]));
      } else if (variable->Is(ast::VariableKind::kOverride)) {
        reflection.overrides.push_back(DescribeOverride(*variable));
      }
    }
    if (pipeline_->entry_points.empty()) return reflection;
    if (auto layout = DescribeLayout()) reflection.layout = std::move(*layout);
    return reflection;
  }

  reflect::HostPipelines DescribeForHost() {
    reflect::HostPipelines pipelines;
    for (Reflection::EntryPoint& described : DescribeEntryPoints()) {
      std::vector<std::string> overrides;
      overrides.reserve(described.overrides.size());
      for (Reflection::Override& item : described.overrides) {
        overrides.push_back(std::move(item.name));
      }
      pipelines.entry_points.push_back({program_.FindGlobal(described.name)->TryAs<sem::Function>(),
                                        std::move(described.features), std::move(overrides),
                                        LayoutsOf(described.bindings), described.immediate_size});
    }
    if (const auto layout = DescribeLayout()) pipelines.layouts = LayoutsOf(*layout);
    return pipelines;
  }

 private:
  // How entry points use a resource.
  struct ResourceUse {
    void Add(const ResourceUse& other) {
      visibility |= other.visibility;
      is_constrained |= other.is_constrained;
      min_size = std::max(min_size, other.min_size);
    }

    uint32_t visibility = 0;
    bool is_constrained = false;
    uint32_t min_size = 0;
  };

  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): the module is valid, so no type is null.
  Type Wrap(const sem::Type* type) const { return *Bridge::Wrap(module_, type); }
  std::optional<Value> Wrap(sem::Constant value, const sem::Decl& origin) const {
    return Bridge::Wrap(pipeline_, value, origin.syntax->name.span);
  }

  Reflection::Override DescribeOverride(const sem::Variable& variable) const {
    const sem::Program& pipeline = *pipeline_->program;
    const ast::ExprId initializer = variable.node().initializer;
    return {std::string(variable.name()), variable.attributes->override_id, Wrap(variable.type),
            Wrap(initializer ? pipeline[initializer].value() : sem::Constant(), variable),
            Wrap(pipeline[variable.node()].value(), variable)};
  }

  Reflection::Binding DescribeBinding(const sem::Variable& variable, ResourceUse use) const {
    const sem::Type* type = variable.type;
    Reflection::Binding binding{
        .name = std::string(variable.name()),
        .type = Wrap(type),
        .group = variable.attributes->group.value_or(0),
        .binding = variable.attributes->binding.value_or(0),
        .kind = BindingKindOf(variable, use.is_constrained),
        .access = PublicAccess(type->is_handle() ? type->access : variable.access),
        .visibility = use.visibility,
        .min_size = std::max(type->size, use.min_size)};
    if (binding.kind == BindingKind::kTexture) {
      binding.view_dimension = ViewDimensionOf(type->texture);
      binding.sample_type = SampleTypeOf(type, use.is_constrained);
      binding.multisampled = type->texture == sem::TextureKind::kMultisampled2d ||
                             type->texture == sem::TextureKind::kDepthMultisampled2d;
    } else if (binding.kind == BindingKind::kStorageTexture) {
      binding.view_dimension = ViewDimensionOf(type->texture);
      binding.format = ToText(type->format);
    }
    return binding;
  }

  // Nothing if the variables of one slot do not fit one entry, which pipeline creation refuses.
  std::optional<std::vector<Reflection::Binding>> DescribeLayout() const {
    struct Entry {
      const sem::Variable* first;
      ResourceUse use = {};
    };
    std::map<std::pair<uint32_t, uint32_t>, Entry> entries;
    for (const ast::Decl* node : program_.tree.globals) {
      const ResourceUse& use = uses_[node->id.index()];
      if (use.visibility == 0) continue;
      const sem::Variable& variable = program_[node->As<ast::Variable>()];
      const std::pair slot(*variable.attributes->group, *variable.attributes->binding);
      Entry& entry = entries.emplace(slot, Entry{&variable}).first->second;
      if (!validator::FitOneEntry(*entry.first, variable)) return std::nullopt;
      entry.use.Add(use);
    }
    std::vector<Reflection::Binding> layout;
    layout.reserve(entries.size());
    for (const auto& [slot, entry] : entries) {
      layout.push_back(DescribeBinding(*entry.first, entry.use));
    }
    return layout;
  }

  std::vector<Reflection::StageVariable> DescribeStageVariables(
      const std::vector<sem::StageVariable>& variables) const {
    std::vector<Reflection::StageVariable> described;
    described.reserve(variables.size());
    for (const auto& [name, type, io, attributes] : variables) {
      described.push_back({std::string(name), Wrap(type), WordOf(io.builtin), io.location,
                           io.blend_src, WordOf(io.interpolation), WordOf(io.sampling),
                           WordOf(io.depth_mode), io.invariant});
    }
    return described;
  }

  std::optional<uint64_t> WorkgroupMemory(const reflect::Interface& interface) const {
    uint64_t bytes = 0;
    for (const sem::Variable* variable : interface.workgroup_variables) {
      const sem::Type* type = (*pipeline_->program)[variable->node()].type;
      if (type == nullptr || (type->override_count != nullptr && type->count == 0)) {
        return std::nullopt;
      }
      bytes += sem::WorkgroupFootprint(type);
    }
    return bytes;
  }

  Reflection::EntryPoint DescribeEntryPoint(const sem::Function& function, sem::ShaderStage stage,
                                            const reflect::Interface& interface) {
    const sem::Function& specialized = (*pipeline_->program)[function.node()];
    Reflection::EntryPoint entry_point{.name = std::string(function.name()),
                                       .stage = api::PublicStage(stage),
                                       .workgroup_size = specialized.attributes->workgroup_size,
                                       .subgroup_size = specialized.attributes->subgroup_size,
                                       .workgroup_memory = WorkgroupMemory(interface),
                                       .immediate_size = interface.immediate_size,
                                       .inputs = DescribeStageVariables(interface.inputs),
                                       .outputs = DescribeStageVariables(interface.outputs)};
    for (const auto& [variable, is_constrained, min_size] : interface.resources) {
      const ResourceUse use{static_cast<uint32_t>(entry_point.stage), is_constrained, min_size};
      entry_point.bindings.push_back(DescribeBinding(*variable, use));
      uses_[variable->id().index()].Add(use);
    }
    for (const sem::Variable* variable : interface.overrides) {
      entry_point.overrides.push_back(DescribeOverride(*variable));
    }
    entry_point.features = reflect::DeviceFeatures(program_, interface.resources);
    return entry_point;
  }

  std::vector<Reflection::EntryPoint> DescribeEntryPoints() {
    std::vector<Reflection::EntryPoint> entry_points;
    uint64_t mentions = 0;
    for (const ast::Decl* node : program_.tree.globals) {
      const auto* function = program_[node->id].TryAs<sem::Function>();
      if (function == nullptr || !function->stage) continue;
      const std::vector<const sem::Function*>& chosen = pipeline_->entry_points;
      if (!chosen.empty() && std::ranges::count(chosen, function) == 0) continue;
      const reflect::Interface interface = interfaces_.Of(*function);
      mentions += interface.reached + interface.inputs.size() + interface.outputs.size();
      if (mentions > limits::kReflectedUses) {
        diagnostics_.Error("too-large"_code, node->name.span,
                           "the entry points together use more than the limit of $0 declarations, "
                           "inputs and outputs; reflect one at a time",
                           limits::kReflectedUses);
        break;
      }
      entry_points.push_back(DescribeEntryPoint(*function, *function->stage, interface));
    }
    return entry_points;
  }

  api::CompilationPtr pipeline_;
  api::CompilationPtr module_;
  const sem::Program& program_;
  reflect::Interfaces interfaces_;
  std::vector<ResourceUse> uses_;  // By DeclId.
  diag::List& diagnostics_;
};

}  // namespace

Result<Reflection> Reflect(const Module& module) {
  if (module.has_errors()) return {std::nullopt, api::RefuseInvalid(module, "reflect")};
  const ScopedFloatEnvironment float_environment;
  const api::CompilationPtr& owner = Bridge::Unwrap(module);
  diag::List diagnostics;
  Reflection reflection = Reflector(WithDefaultOverrides(owner), diagnostics).Run();
  return api::Conclude(owner->syntax, diagnostics, [&] { return std::move(reflection); });
}

Result<std::string> ExportHostCode(const Module& module, HostLanguage language,
                                   const HostCodeOptions& options) {
  if (module.has_errors()) return {std::nullopt, api::RefuseInvalid(module, "export")};
  const ScopedFloatEnvironment float_environment;
  const api::CompilationPtr& owner = Bridge::Unwrap(module);
  const api::CompilationPtr pipeline = WithDefaultOverrides(owner);
  const reflect::HostShader shader{*owner->program, *pipeline->program};
  diag::List diagnostics;
  std::string text;
  if (language == HostLanguage::kC) {
    text = reflect::WriteC(shader, options.prefix ? *options.prefix : RootFileStem(*owner->syntax),
                           diagnostics);
  } else if (language == HostLanguage::kRust) {
    text = reflect::WriteRust(shader, diagnostics);
  } else {
    text = reflect::WriteTypeScript(shader, Reflector(pipeline, diagnostics).DescribeForHost(),
                                    diagnostics);
  }
  return api::Conclude(owner->syntax, diagnostics, [&] { return std::move(text); });
}

}  // namespace sheen
