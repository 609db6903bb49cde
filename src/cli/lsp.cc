#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

#include "src/cli/commands.h"
#include "src/cli/config.h"
#include "src/cli/console.h"
#include "src/cli/descriptor.h"
#include "src/cli/failure.h"
#include "src/cli/files.h"
#include "src/cli/root.h"
#include "src/lsp/server.h"

namespace sheen::cli {
namespace {

constexpr Option kStdioOption{"--stdio", "", "Has no effect; some editors pass it", Arity::kFlag};
constexpr const Option* kLspOptions[] = {&kStdioOption};

void MakeAbsolute(std::string& path) {
  path = (std::filesystem::path(WorkingDirectory()) / path).lexically_normal();
  if (path.size() > 1 && path.ends_with('/')) path.pop_back();
}

// The options of the shader's first variant, which is the one that other commands take.
batch::ShaderOptions FirstVariant(const std::string& shader, Settings settings,
                                  const Files& files) {
  batch::ShaderOptions options = settings.options;
  for (Axis& axis : settings.axes) axis.values.resize(1);
  const Variants conditions(settings.axes);
  Root root(shader, std::move(settings), files);
  root.AssignRoles(false);
  // A file that has never been saved cannot be read to learn what each axis names.
  (root.variants().axes().empty() ? conditions : root.variants()).Apply(0, options);
  return options;
}

class DiskHost final : public lsp::Host {
 public:
  FileContent Read(const std::string& path) const override { return ReadProjectFile(path); }

  std::string StampOf(const std::string& path) const override {
    std::error_code missing;
    const auto time = std::filesystem::last_write_time(path, missing);
    if (missing) return "";
    return std::to_string(static_cast<int64_t>(time.time_since_epoch().count())) + " " +
           std::to_string(std::filesystem::file_size(path, missing));
  }

  std::vector<std::string> List(const std::string& folder) const override {
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator at(folder, error), end; at != end;
         at.increment(error)) {
      const bool is_folder = !at->is_symlink(error) && at->is_directory(error);
      names.push_back(at->path().filename().native() + (is_folder ? "/" : ""));
    }
    std::ranges::sort(names);
    return names;
  }

  lsp::Configuration Configure(const std::string& shader, const Files& files) const override try {
    Configs configs({});
    const Config* config = shader.starts_with('/') ? configs.For(shader) : nullptr;
    if (config == nullptr) return {};
    Settings settings = config->SettingsFor(shader);
    for (auto& [name, folder] : settings.options.packages) MakeAbsolute(folder);
    for (std::string& folder : settings.options.include_dirs) MakeAbsolute(folder);
    for (std::string& path : settings.files_read) MakeAbsolute(path);
    return {FirstVariant(shader, settings, files), settings.files_read};
  } catch (const Failure& failure) {
    return {.error = failure.what()};
  }
};

ExitStatus RunLsp(const Arguments& /*arguments*/) {
  const DiskHost host;
  lsp::Server server(host, Print);
  std::vector<char> buffer(size_t{1} << 16);
  while (!server.has_exited()) {
    const ssize_t count = ReadSome(STDIN_FILENO, buffer);
    if (count < 0) throw Failure("cannot read standard input");
    if (count == 0) break;
    server.Receive({buffer.data(), static_cast<size_t>(count)});
  }
  // The protocol asks for status 1 unless the editor sent `shutdown`.
  return server.was_shut_down() ? ExitStatus::kSuccess : ExitStatus::kWrongShader;
}

}  // namespace

constexpr Command kLspCommand{
    .name = "lsp",
    .summary = "Serve an editor, by the Language Server Protocol",
    .examples = "  sheen lsp",
    .options = kLspOptions,
    .run = RunLsp,
};

}  // namespace sheen::cli
