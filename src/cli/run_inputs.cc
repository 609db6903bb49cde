#include "src/cli/run_inputs.h"

#include <algorithm>
#include <variant>

#include "src/batch/text.h"
#include "src/cli/buffer_forms.h"
#include "src/cli/failure.h"
#include "src/cli/files.h"
#include "src/cli/npy.h"
#include "src/cli/number.h"
#include "src/cli/png.h"

namespace sheen::cli {
namespace {

constexpr size_t kMostDataBytes = size_t{1} << 30;

class InputReader {
 public:
  InputReader(const Module& module, const Reflection::EntryPoint& entry_point, Job& job)
      : module_(module), entry_point_(entry_point), job_(job) {}

  Resources Read() && {
    ForEach(kBufferOption, &InputReader::AddBuffer);
    ForEach(kZerosOption, &InputReader::AddZeros);
    ForEach(kTextureFormatOption, &InputReader::SetFormat);
    ForEach(kTextureOption, &InputReader::AddLayer);
    ForEach(kSamplerOption, &InputReader::AddSampler);
    for (const Reflection::Binding& binding : entry_point_.bindings) {
      const bool is_given = std::ranges::any_of(resources_.buffers, [&](const BoundBuffer& buffer) {
        return buffer.slot.name == binding.name;
      });
      if (!is_given && binding.kind == BindingKind::kStorageBuffer &&
          binding.access != Access::kRead && !HasRuntimeSize(binding.type) &&
          binding.type.size() <= kMostDataBytes) {
        resources_.buffers.push_back({{binding.name}, std::vector<std::byte>(binding.type.size())});
      }
    }
    return std::move(resources_);
  }

 private:
  void ForEach(const Option& option,
               void (InputReader::*add)(const std::string& name, const std::string& value)) {
    for (const std::string& text : job_.arguments.All(option)) {
      const auto [name, value] = SplitAssignment(option, text);
      try {
        (this->*add)(name, value);
      } catch (const Failure& failure) {
        throw Failure("cannot use " + std::string(option.names) + " " + name + ": " +
                      failure.what());
      }
    }
  }

  std::string ReadData(const std::string& path) {
    job_.data_files.push_back(path);
    std::string bytes = ReadFile(path, kMostDataBytes);
    if (bytes.size() <= kMostDataBytes) return bytes;
    throw Failure(batch::Quote(path) + " has more than the limit of " +
                  batch::Count(kMostDataBytes, "byte"));
  }

  std::optional<std::vector<double>> NumbersFromExpression(std::string_view text) {
    if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
    const std::optional<Value> value = job_.reply.Take(Execute(module_, text));
    const auto scalars = value ? job_.reply.Take(value->ToScalars()) : std::nullopt;
    if (!scalars) return std::nullopt;
    std::vector<double> numbers;
    for (const Scalar scalar : *scalars) {
      numbers.push_back(
          std::visit([](auto number) { return static_cast<double>(number); }, scalar));
    }
    return numbers;
  }

  void AddBuffer(const std::string& name, const std::string& source) {
    const Type type = TypeOfVariable(module_, name);
    if (type.kind() == TypeKind::kTexture || type.kind() == TypeKind::kSampler)
      throw Failure("it is a " + batch::Quote(type.name()));
    if (source.ends_with(".bin")) {
      const std::string data = ReadData(source);
      const std::span<const std::byte> bytes = std::as_bytes(std::span(data));
      resources_.buffers.push_back({{name}, {bytes.begin(), bytes.end()}});
      return;
    }
    const bool is_file =
        source.ends_with(".npy") || source.ends_with(".json") || source.ends_with(".wgsl");
    const std::string text = is_file ? ReadData(source) : source;
    std::optional<std::vector<double>> numbers;
    if (source.ends_with(".npy")) {
      numbers = DecodeNpy(text);
    } else if (source.ends_with(".json") || text.starts_with('[') || text.starts_with('{')) {
      numbers = NumbersFromJson(type, text);
    } else {
      numbers = NumbersFromExpression(text);
    }
    if (!numbers) return;
    Result<std::vector<std::byte>> bytes = NumbersToBytes(type, *numbers);
    if (!bytes) throw Failure(bytes.diagnostics.front().message);
    resources_.buffers.push_back({{name}, std::move(bytes.value).value()});
  }

  void AddZeros(const std::string& name, const std::string& count_text) {
    const Type type = TypeOfVariable(module_, name);
    if (!HasRuntimeSize(type))
      throw Failure(batch::Quote(type.name()) + " has no runtime-sized array");
    const uint64_t count = ParseNumber<uint32_t>(count_text).value_or(0);
    if (count == 0)
      throw Failure("the count must be a whole number from 1, not " + batch::Quote(count_text));
    if (BufferBytes(type, 0) + count * (BufferBytes(type, 1) - BufferBytes(type, 0)) >
        kMostDataBytes) {
      throw Failure("it would have more than the limit of " + batch::Count(kMostDataBytes, "byte"));
    }
    resources_.buffers.push_back({{name}, std::vector<std::byte>(BufferBytes(type, count))});
  }

  // A new one has no layers yet, and the format that its variable implies.
  BoundTexture& TextureNamed(const std::string& name) {
    for (BoundTexture& texture : resources_.textures) {
      if (texture.slot.name == name) return texture;
    }
    const Type type = TypeOfVariable(module_, name);
    if (type.kind() != TypeKind::kTexture) throw Failure("it is a " + batch::Quote(type.name()));
    BoundTexture& texture =
        resources_.textures.emplace_back(BoundTexture{.slot = {name}, .size = {0, 0, 0}});
    const auto binding = std::ranges::find(entry_point_.bindings, name, &Reflection::Binding::name);
    if (binding == entry_point_.bindings.end()) return texture;
    if (binding->sample_type == SampleType::kUint) texture.format = "rgba8uint";
    if (binding->sample_type == SampleType::kSint) texture.format = "rgba8sint";
    if (binding->sample_type == SampleType::kDepth) texture.format = "depth32float";
    if (!binding->format.empty()) texture.format = binding->format;
    if (binding->multisampled) texture.sample_count = 4;
    return texture;
  }

  void SetFormat(const std::string& name, const std::string& format) {
    TextureNamed(name).format = format;
  }

  void AddLayer(const std::string& name, const std::string& source) {
    BoundTexture& texture = TextureNamed(name);
    if (source.find_first_not_of("0123456789x") == std::string::npos) {
      if (texture.size[2] != 0) throw Failure("it is given twice");
      texture.size = ParseTriple(source, 'x', 1).value_or(texture.size);
      if (texture.size[2] == 0)
        throw Failure("a size is WIDTH[xHEIGHT[xDEPTH]], not " + batch::Quote(source));
      return;
    }
    const Picture picture = DecodePng(ReadData(source));
    if (texture.size[2] != 0 && (texture.bytes.empty() || picture.width != texture.size[0] ||
                                 picture.height != texture.size[1])) {
      throw Failure(batch::Quote(source) + " does not have the size of the layers before it");
    }
    const auto texels = ConvertTexels(picture.pixels, PngFormatFor(texture.format), texture.format);
    if (!texels)
      throw Failure(batch::Quote(texture.format) + " is not a texture format that can be run");
    texture.size = {picture.width, picture.height, texture.size[2] + 1};
    for (size_t i = 0, bytes = texels->size() / picture.width / picture.height; i < texels->size();
         i += bytes) {
      for (uint32_t sample = 0; sample < texture.sample_count; ++sample) {
        texture.bytes.insert(texture.bytes.end(), texels->data() + i, texels->data() + i + bytes);
      }
    }
  }

  void AddSampler(const std::string& name, const std::string& words) {
    BoundSampler& sampler = resources_.samplers.emplace_back(BoundSampler{.slot = {name}});
    const bool compares = TypeOfVariable(module_, name).name() == "sampler_comparison";
    for (const std::string& word : batch::Split(words, ',')) {
      if (word == "nearest" || word == "linear") {
        sampler.mag_filter = sampler.min_filter = sampler.mipmap_filter = word;
      } else if (word == "clamp-to-edge" || word == "repeat" || word == "mirror-repeat") {
        sampler.address_modes = {word, word, word};
      } else if (compares) {
        sampler.compare = word;
      } else {
        throw Failure(batch::Quote(word) +
                      " is none of nearest, linear, clamp-to-edge, repeat, mirror-repeat");
      }
    }
  }

  const Module& module_;
  const Reflection::EntryPoint& entry_point_;
  Job& job_;
  Resources resources_;
};

}  // namespace

std::pair<std::string, std::string> SplitAssignment(const Option& option, const std::string& text) {
  const size_t sign = text.find('=');
  if (sign != std::string::npos && sign > 0) return {text.substr(0, sign), text.substr(sign + 1)};
  throw Failure(std::string(option.names) + " takes " + std::string(option.value_name) + ", not " +
                batch::Quote(text));
}

Type TypeOfVariable(const Module& module, const std::string& name) {
  const std::optional<Declaration> found = module.FindDeclaration(name);
  if (found && found->kind() == DeclarationKind::kVar) return found->type().value();
  throw Failure("the shader has no variable named " + batch::Quote(name));
}

std::string PngFormatFor(std::string_view format) {
  for (const std::string_view encoding : {"uint", "sint", "unorm-srgb"}) {
    if (format.ends_with(encoding)) return "rgba8" + std::string(encoding);
  }
  return "rgba8unorm";
}

Resources ReadRunInputs(const Module& module, const Reflection::EntryPoint& entry_point, Job& job) {
  return InputReader(module, entry_point, job).Read();
}

}  // namespace sheen::cli
