#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sheen/export.h"
#include "sheen/module.h"

// What a host needs to know of a module. A string_view here is a word of WGSL, and lasts for ever.
namespace sheen {

// Each is its bit in WebGPU's GPUShaderStage.
enum class ShaderStage : uint8_t { kVertex = 1, kFragment = 2, kCompute = 4 };

enum class BindingKind : uint8_t {
  kUniformBuffer,
  kStorageBuffer,
  kSampler,
  kNonFilteringSampler,  // A `sampler` through which a call reads depths or integers.
  kComparisonSampler,
  kTexture,
  kStorageTexture,
  kExternalTexture,
};

enum class Access : uint8_t { kRead, kWrite, kReadWrite };
enum class ViewDimension : uint8_t { kNone, k1d, k2d, k2dArray, k3d, kCube, kCubeArray };
enum class SampleType : uint8_t { kNone, kFloat, kUnfilterableFloat, kDepth, kSint, kUint };

// Every list but `layout` is in source order.
struct Reflection {
  struct Constant {
    std::string name;
    Type type;
    std::optional<Value> value;  // Missing, with a warning, if it is too large to write out.
  };

  struct Override {
    std::string name;
    std::optional<uint32_t> id;
    Type type;
    // Each is missing if it needs an override that has no value, or if evaluating it fails.
    std::optional<Value> default_value;
    std::optional<Value> value;  // The one given to Module::Specialize, or else the default.
  };

  // A resource, with the entry that `layout: "auto"` derives for it.
  struct Binding {
    std::string name;
    Type type;
    uint32_t group = 0;
    uint32_t binding = 0;
    BindingKind kind = BindingKind::kUniformBuffer;
    Access access = Access::kRead;
    uint32_t visibility = 0;  // The ShaderStage bits of the entry points that use it.
    uint32_t min_size = 0;    // Of a buffer, in bytes.
    ViewDimension view_dimension = ViewDimension::kNone;  // Of a kTexture or a kStorageTexture.
    // Of a kTexture. A texture of f32 is kFloat only if a call reads it through a sampler.
    SampleType sample_type = SampleType::kNone;
    bool multisampled = false;
    std::string_view format = {};  // Of a kStorageTexture.
  };

  // An input or an output: a parameter, a result, or a member of either.
  struct StageVariable {
    std::string name;  // Empty for a result that is not a structure.
    Type type;
    std::string_view builtin = {};  // Empty if it has a location.
    std::optional<uint32_t> location = {};
    std::optional<uint32_t> blend_src = {};
    // With defaults filled in. Empty unless it has a location and passes between two stages.
    std::string_view interpolation = {};
    std::string_view sampling = {};
    std::string_view depth_mode = {};  // Of frag_depth, if it has one.
    bool invariant = false;
  };

  struct EntryPoint {
    std::string name;
    ShaderStage stage = ShaderStage::kCompute;
    // These three are missing where they need an override that has no value.
    std::array<std::optional<uint32_t>, 3> workgroup_size = {};  // Of a compute entry point.
    std::optional<uint32_t> subgroup_size = {};                  // If it has the attribute.
    std::optional<uint64_t> workgroup_memory = {};  // In bytes, counted as WebGPU's limit is.
    uint32_t immediate_size = 0;                    // In bytes, rounded up to a multiple of 4.
    std::vector<StageVariable> inputs = {};
    std::vector<StageVariable> outputs = {};
    // What it statically uses. A binding is described as if there were no other entry point.
    std::vector<Binding> bindings = {};
    std::vector<Override> overrides = {};
    // The GPUFeatureNames that a device needs for the module's `enable`s and for these bindings.
    std::vector<std::string_view> features = {};
  };

  std::vector<Constant> constants;
  std::vector<Override> overrides;
  std::vector<Type> structs;
  std::vector<Binding> bindings;
  std::vector<EntryPoint> entry_points;
  // Of a module that was specialised for a pipeline: what its stages use, by group and binding.
  // Variables that share both make one item, with the name and the type of the first.
  std::vector<Binding> layout = {};
};

// Overrides have their defaults, or the values that `module` was specialised with. A module that
// was specialised for a pipeline has only that pipeline's entry points.
SHEEN_API Result<Reflection> Reflect(const Module& module);

// A binding's GPUBindGroupLayoutEntry.
SHEEN_API std::string LayoutEntryJson(const Reflection::Binding& binding);

enum class HostLanguage : uint8_t { kC, kTypeScript, kRust };

struct HostCodeOptions {
  // In C, each name at file scope starts with this and `_`, unless it is empty. By default it is
  // the name of the module's file without its extension, or empty for a name in angle brackets.
  std::optional<std::string> prefix = {};
};

// A source file with the module's constants, structure layouts, binding numbers and overrides. The
// one in C is a header for C++ too.
SHEEN_API Result<std::string> ExportHostCode(const Module& module, HostLanguage language,
                                             const HostCodeOptions& options = {});

}  // namespace sheen
