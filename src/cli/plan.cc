#include "src/cli/plan.h"

#include <algorithm>
#include <span>
#include <thread>
#include <utility>

#include "src/batch/text.h"
#include "src/cli/failure.h"
#include "src/cli/files.h"
#include "src/cli/number.h"
#include "src/cli/outputs.h"
#include "src/cli/parallel.h"
#include "src/cli/shader_options.h"

namespace sheen::cli {
namespace {

size_t ReadThreadCount(const Arguments& arguments) {
  constexpr size_t kMostThreads = 1024;
  const std::optional<std::string> text = arguments.Get(kJobsOption);
  if (!text) return std::max(std::thread::hardware_concurrency(), 1U);
  const size_t count = ParseNumber<size_t>(*text).value_or(0);
  if (count == 0) throw Failure("--jobs takes a whole number above 0, not " + batch::Quote(*text));
  return std::min(count, kMostThreads);
}

Settings ReadCommandLineSettings(const Arguments& arguments) {
  Settings settings{.options = ReadShaderOptions(arguments), .axes = {}, .files_read = {}};
  if (const auto limits = arguments.Get(kLimitsOption)) settings.files_read.push_back(*limits);
  for (const std::string& text : arguments.All(kEachOption)) {
    Settings one;
    one.axes.push_back(ParseAxis(text));
    settings.Overlay(one);
  }
  return settings;
}

bool Names(const Arguments& arguments, const Option& path_option, const Axis& axis) {
  return arguments.Get(path_option).value_or("").find(axis.placeholder()) != std::string::npos;
}

void RequireFileForEach(const Arguments& arguments, std::span<const Axis> axes) {
  for (const Axis& axis : axes) {
    for (const auto& [option, name] :
         {std::pair(&kOutputOption, "-o"), std::pair(&kSourceMapOption, "--source-map")}) {
      const bool is_written = option == &kOutputOption || arguments.Has(*option);
      if (!is_written || axis.values.size() == 1 || Names(arguments, *option, axis)) continue;
      throw Failure("each variant needs its own file, so give " + std::string(name) +
                    " a path with " + axis.placeholder() + " in it");
    }
  }
}

std::vector<Root> FindRoots(Purpose purpose, const Arguments& arguments, const Settings& given,
                            const std::vector<std::string>& paths, Configs& configs) {
  const Files files(ReadProjectFile, WorkingDirectory());
  std::vector<Root> roots;
  roots.reserve(paths.size());
  for (const std::string& path : paths) {
    // A project's defines and entry points are for its shaders, not for a lone expression.
    const Config* config = path != kNoFile ? configs.For(path) : nullptr;
    Settings settings = config != nullptr ? config->SettingsFor(path) : Settings();
    for (Axis& axis : settings.axes) {
      if (purpose != Purpose::kCheck && !Names(arguments, kOutputOption, axis))
        axis.values.resize(1);
    }
    settings.Overlay(given);
    const Root& root = roots.emplace_back(path, std::move(settings), files);
    if (purpose == Purpose::kWrite) RequireFileForEach(arguments, root.variants().axes());
  }
  return roots;
}

// The names that the command line gives as conditions. An axis counts unless it names a
// declaration.
std::set<std::string> GivenConditions(const Settings& given, std::span<const Root> roots) {
  std::set<std::string> names;
  for (const Axis& axis : given.axes) names.insert(axis.name);
  for (const Root& root : roots) {
    for (const Axis& axis : root.variants().axes()) {
      if (!axis.is_condition()) names.erase(axis.name);
    }
  }
  for (const auto& [name, value] : given.options.conditions) names.insert(name);
  return names;
}

}  // namespace

Plan MakePlan(Purpose purpose, const Arguments& arguments, const std::vector<std::string>& paths,
              Configs& configs) {
  if (purpose != Purpose::kCheck && arguments.Has(kDepfileOption) &&
      !arguments.Has(kOutputOption)) {
    throw Failure("--depfile needs -o, for the name of its target");
  }
  const size_t threads = ReadThreadCount(arguments);
  const Settings given = ReadCommandLineSettings(arguments);
  std::vector<Root> roots = FindRoots(purpose, arguments, given, paths, configs);
  if (std::ranges::any_of(roots,
                          [](const Root& root) { return !root.variants().axes().empty(); })) {
    const bool drops_idle_axes =
        purpose == Purpose::kCheck && (roots.size() > 1 || given.axes.empty());
    ForEachIndex(roots.size(), threads, [&](size_t i) { roots[i].AssignRoles(drops_idle_axes); });
  }
  std::set<std::string> conditions = GivenConditions(given, roots);
  return {std::move(roots), std::move(conditions), threads};
}

}  // namespace sheen::cli
