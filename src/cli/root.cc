#include "src/cli/root.h"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>

#include "src/batch/inquiry.h"
#include "src/cli/failure.h"
#include "src/cli/files.h"
#include "src/cli/number.h"

namespace sheen::cli {
namespace {

// What is not declared is taken for a condition, so that it is warned of if nothing tests it.
Axis::Role RoleIn(const Module& module, const std::string& name) {
  if (ParseNumber<uint32_t>(name)) return Axis::Role::kOverride;
  const std::optional<Declaration> declaration = module.FindDeclaration(name);
  if (!declaration) return Axis::Role::kCondition;
  const bool is_override = declaration->kind() == DeclarationKind::kOverride;
  return is_override ? Axis::Role::kOverride : Axis::Role::kDefine;
}

bool IsListed(const std::vector<std::string>& names, const Axis& axis) {
  return std::ranges::find(names, axis.name) != names.end();
}

}  // namespace

Root::Root(std::string path, Settings settings, const Files& files)
    : path_(std::move(path)),
      options_(std::move(settings.options)),
      option_files_(std::move(settings.files_read)),
      variants_(std::move(settings.axes)),
      files_(files) {}

std::string Root::name() const {
  return path_ == kNoFile ? batch::Shader().path : DisplayName(path_);
}

bool Root::is_project() const { return batch::IsProject(path_, options_); }

// The library refuses an import that is a pipe, but a root may be one. And a root that cannot be
// read is the user's mistake, not the shader's.
void Root::PutInFiles() {
  std::error_code missing;
  const bool is_ordinary = path_ != kStandardStream && path_ != kNoFile &&
                           std::filesystem::is_regular_file(path_, missing) &&
                           access(path_.c_str(), R_OK) == 0;
  if (!is_ordinary) files_.Add(name(), ReadText());
  is_in_files_ = true;
}

std::string Root::ReadText() const {
  return path_ == kNoFile ? batch::DefaultSource(options_) : ReadFile(path_);
}

batch::Shader Root::WithoutText() const {
  return {.path = name(), .options = options_, .allow_byte_order_mark = true};
}

batch::Shader Root::Load(size_t variant) {
  if (failure_) throw Failure(*failure_);
  if (is_project() && !is_in_files_) PutInFiles();
  batch::Shader shader = WithoutText();
  variants_.Apply(variant, shader.options);
  if (is_in_files_) {
    shader.files = files_;
  } else {
    shader.text = ReadText();
  }
  return shader;
}

Module Root::Probe(const std::vector<Axis>& conditions, LinkReport& report) const {
  batch::Shader shader = WithoutText();
  shader.files = files_;
  for (const Axis& axis : conditions) axis.Apply(0, shader.options);
  shader.report = &report;
  batch::Reply ignored;
  return batch::CompileDespiteErrors(shader, ignored);
}

// A condition can bring in a file that tests more of them, or that declares a name. So each value
// of each condition is tried, until every axis has a role. The other axes are not given, as a macro
// would replace the name of a declaration.
std::vector<Axis> Root::AxesWithRoles() const {
  std::vector<Axis> axes(variants_.axes().begin(), variants_.axes().end());
  std::vector<Axis> tested;
  const auto is_tested = [&](const Axis& axis) {
    return std::ranges::count(tested, axis.name, &Axis::name) > 0;
  };
  const auto is_open = [&](const Axis& axis) { return axis.is_condition() && !is_tested(axis); };
  const auto learn_from = [&](std::vector<Axis> given) {
    while (true) {
      LinkReport report;
      const Module module = Probe(given, report);
      const size_t known = given.size();
      for (const Axis& axis : axes) {
        if (!is_open(axis) || !IsListed(report.tested_conditions, axis)) continue;
        tested.push_back(axis);
        given.push_back(axis);
      }
      if (given.size() > known) continue;
      for (Axis& axis : axes) {
        if (is_open(axis)) axis.role = RoleIn(module, axis.name);
      }
      return;
    }
  };
  learn_from({});
  for (size_t varied = 0; varied < tested.size(); ++varied) {
    for (size_t i = 1; i < tested[varied].values.size() && std::ranges::any_of(axes, is_open);
         ++i) {
      std::vector<Axis> given;
      for (const Axis& axis : tested) {
        given.push_back({axis.name, {axis.values[given.size() == varied ? i : 0]}});
      }
      learn_from(std::move(given));
    }
  }
  return axes;
}

bool Root::UsesAnyCondition(std::vector<Axis> axes) const {
  std::erase_if(axes, [](const Axis& axis) { return !axis.is_condition(); });
  if (axes.empty() || !is_project()) return false;
  for (Axis& axis : axes) axis.values = {true};  // A macro that is off is not looked for.
  LinkReport report;
  Probe(axes, report);
  return std::ranges::any_of(axes,
                             [&](auto& axis) { return IsListed(report.used_conditions, axis); });
}

void Root::AssignRoles(bool drops_idle_axes) try {
  if (variants_.axes().empty()) return;
  PutInFiles();
  std::vector<Axis> axes = AxesWithRoles();
  if (drops_idle_axes && !UsesAnyCondition(axes)) {
    std::erase_if(axes, [](const Axis& axis) { return axis.is_condition(); });
  }
  // A value that no override can have is refused here, once, rather than in each variant.
  batch::ShaderOptions tried;
  for (const Axis& axis : axes) {
    for (size_t i = 0; i < axis.values.size(); ++i) axis.Apply(i, tried);
  }
  variants_ = Variants(std::move(axes));
} catch (const Failure& failure) {
  failure_ = failure.what();
  variants_ = Variants();
}

}  // namespace sheen::cli
