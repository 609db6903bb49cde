#include "src/link/packages.h"

#include <algorithm>
#include <utility>

#include "src/base/spelling.h"
#include "src/link/bundle.h"
#include "src/link/file_cache.h"
#include "src/link/manifest.h"
#include "src/link/paths.h"

namespace sheen::link {
namespace {

// The parts of the way from `folder` down to `path`, or nothing if the folder does not hold it.
std::optional<std::vector<std::string>> PartsBelow(std::string_view folder, std::string_view path) {
  if (!path.starts_with(folder) || (folder.empty() && (LeadsUp(path) || IsAbsolute(path)))) {
    return std::nullopt;
  }
  path.remove_prefix(folder.size());
  if (!folder.empty() && folder != "/") {
    if (!path.starts_with('/')) return std::nullopt;
    path.remove_prefix(1);
  }
  std::vector<std::string> parts(1);
  for (const char byte : path) {
    if (byte == '/') {
      parts.emplace_back();
    } else {
      parts.back() += byte;
    }
  }
  return parts;
}

std::string PathInPackage(std::span<const std::string_view> module) {
  std::string path;
  for (const std::string_view part : module) path.append(path.empty() ? "" : "/").append(part);
  return path.empty() ? "package" : path;
}

// WESL spells npm's "@a/b-c" as "a__b_c".
std::vector<std::string> NpmNamesFor(std::string_view name) {
  std::string plain(name);
  if (const size_t split = plain.find("__"); split != std::string::npos) {
    plain = "@" + plain.replace(split, 2, "/");
  }
  std::string dashed = plain;
  std::ranges::replace(dashed, '_', '-');
  return {plain, dashed};
}

}  // namespace

std::optional<ModuleAddress> Packages::LocateRoot(const File& root) {
  const FileCache& cache = context_.cache();
  const std::string path = cache.FullPath(root.path());
  // Of nested folders, the innermost holds the file.
  const Package* holder = nullptr;
  size_t least_depth = SIZE_MAX;
  for (const Package& given : context_.options().packages) {
    const auto parts = PartsBelow(cache.FullPath(given.folder), path);
    if (!parts || parts->size() > least_depth) continue;
    holder = &given;
    least_depth = parts->size();
  }
  Found found = holder != nullptr ? Found{&Intern(holder->name, holder->folder)}
                                  : OpenNearestManifest(FolderOf(root.path()), {});
  if (found.failed) return std::nullopt;
  if (found.package == nullptr) found.package = &Intern("", FolderOf(root.path()));

  // A file outside its package's root counts as one at the top of it.
  std::vector<std::string> parts = PartsBelow(cache.FullPath(found.package->folder), path)
                                       .value_or(std::vector{path.substr(path.rfind('/') + 1)});
  parts.back() = parts.back().substr(0, parts.back().rfind('.'));
  if (parts == std::vector<std::string>{"package"}) parts.clear();
  return ModuleAddress{found.package, std::move(parts)};
}

const WeslPackage* Packages::Find(const WeslPackage& from, std::string_view name, Span cause) {
  const std::pair key(&from, std::string(name));
  if (!by_name_.contains(key)) by_name_.emplace(key, FindDependency(from, name, cause));
  const Found found = by_name_.at(key);
  if (!found.is_settled()) ReportUnknown(from, name, cause);
  return found.package;
}

Lookup Packages::LoadModule(const WeslPackage& package, std::span<const std::string_view> path,
                            Span cause) {
  const auto load = [&](const std::string& name) -> Lookup {
    if (package.bundle != nullptr) return {package.bundle->Find(name)};
    return context_.Load(package.folder.empty() ? name : package.folder + "/" + name, cause);
  };
  const std::string stem = PathInPackage(path);
  Lookup lookup = load(stem + ".wesl");
  if (!lookup.is_settled()) lookup = load(stem + ".wgsl");
  // Most published bundles use the older name `lib` for the package module.
  if (!lookup.is_settled() && path.empty() && package.bundle != nullptr) {
    lookup = load("lib.wesl");
    if (!lookup.is_settled()) lookup = load("lib.wgsl");
  }
  return lookup;
}

std::string Packages::StemOf(const WeslPackage& package, std::span<const std::string_view> path) {
  return JoinPath(package.folder, PathInPackage(path));
}

WeslPackage& Packages::Intern(std::string_view name, std::string_view folder) {
  WeslPackage*& package = by_folder_[context_.cache().FullPath(folder)];
  if (package == nullptr) {
    const std::string normal = JoinPath("", folder);
    const bool is_library = !packages_.empty();
    package = &packages_.emplace_back(WeslPackage{
        .name = std::string(name), .folder = normal, .is_library = is_library, .home = normal});
  }
  return *package;
}

Packages::Found Packages::OpenManifest(std::string_view name, std::string_view folder, Span cause) {
  const Lookup lookup = context_.Load(JoinPath(folder, "wesl.toml"), cause);
  if (lookup.file == nullptr) return {nullptr, lookup.failed};
  // A package manager may link to one folder from many places.
  WeslPackage*& known = by_manifest_[lookup.file->identity()];
  if (known != nullptr) return {known};
  const Manifest& manifest = lookup.file->As<Manifest>();
  const Reading reading = context_.Read(lookup.file, ReadReason::kGiven, cause);
  context_.Report(reading, manifest.errors);
  if (!manifest.errors.empty() || context_.stopped()) return {nullptr, true};
  known = &Intern(name, JoinPath(FolderOf(lookup.file->path()), manifest.root));
  known->manifest = &manifest;
  known->manifest_reading = reading;
  known->home = HomeOf(*lookup.file);
  return {known};
}

Packages::Found Packages::OpenNearestManifest(std::string_view folder, Span cause) {
  for (std::optional<std::string> at(folder); at; at = context_.cache().Above(*at)) {
    if (const Found found = OpenManifest("", *at, cause); found.is_settled()) return found;
  }
  return {};
}

Packages::Found Packages::OpenInstalled(std::string_view name, std::string_view folder,
                                        Span cause) {
  if (const Found found = OpenManifest(name, folder, cause); found.is_settled()) return found;
  const Lookup script = context_.Load(JoinPath(folder, "dist/weslBundle.js"), cause);
  if (script.file == nullptr) return {nullptr, script.failed};
  const Bundle& bundle = script.file->As<Bundle>();
  if (bundle.empty()) {
    context_.diagnostics().Error("unreadable-file"_code, cause,
                                 "cannot read '$0': it has no 'modules' object of strings",
                                 script.file->path());
    return {nullptr, true};
  }
  WeslPackage*& known = by_manifest_[script.file->identity()];
  if (known == nullptr) {
    known = &Intern(name, script.file->path());
    known->bundle = &bundle;
    known->home = HomeOf(*script.file);
  }
  return {known};
}

// pnpm keeps a package's dependencies beside its real folder, not beside the link to it.
std::string Packages::HomeOf(const File& file) const {
  const bool is_linked_to = file.identity() != context_.cache().FullPath(file.path()) &&
                            file.identity().find("/node_modules/") != std::string::npos;
  return std::string(FolderOf(is_linked_to ? file.identity() : file.path()));
}

Packages::Found Packages::FindDependency(const WeslPackage& from, std::string_view name,
                                         Span cause) {
  const std::vector<Package>& given = context_.options().packages;
  const auto last = std::find_if(given.rbegin(), given.rend(),
                                 [&](const Package& package) { return package.name == name; });
  if (last != given.rend()) return {&Intern(name, last->folder)};
  // A package that was given by its folder may have a wesl.toml all the same.
  if (from.manifest == nullptr && from.bundle == nullptr &&
      OpenNearestManifest(from.folder, cause).failed) {
    return {nullptr, true};
  }
  if (from.manifest != nullptr && !from.manifest->is_automatic) {
    return FindListed(from, name, cause);
  }
  for (const std::string& npm_name : NpmNamesFor(name)) {
    const Found found = FindInstalled(from, name, npm_name, cause);
    if (found.is_settled()) return found;
  }
  return {};
}

Packages::Found Packages::FindListed(const WeslPackage& from, std::string_view name, Span cause) {
  const auto listed = from.manifest->dependencies.find(name);
  if (listed == from.manifest->dependencies.end()) return {};
  const Manifest::Dependency& dependency = listed->second;
  Found found;
  std::string reason;
  if (dependency.path) {
    const std::string folder =
        JoinPath(FolderOf(from.manifest_reading.file->path()), *dependency.path);
    found = OpenManifest(name, folder, cause);
    if (found.package != nullptr) found.package->is_path_dependency = true;
    reason = Format("there is no '$0'", JoinPath(folder, "wesl.toml"));
  } else if (from.manifest->uses_cargo) {
    reason = Format("Sheen does not look in Cargo's folders; give it with --package=$0=DIR", name);
  } else {
    std::vector<std::string> npm_names = {dependency.package};
    if (dependency.package == name) npm_names = NpmNamesFor(name);
    for (const std::string& npm_name : npm_names) {
      if (!found.is_settled()) found = FindInstalled(from, name, npm_name, cause);
    }
    reason =
        Format("no node_modules/$0 has a wesl.toml or a dist/weslBundle.js", dependency.package);
  }
  if (found.is_settled()) return found;
  context_.diagnostics()
      .Error("unknown-package"_code, cause, "cannot find the package '$0': $1", name, reason)
      .AddNote(from.manifest_reading(dependency.span), "it is listed here");
  return {nullptr, true};
}

Packages::Found Packages::FindInstalled(const WeslPackage& from, std::string_view name,
                                        std::string_view npm_name, Span cause) {
  const std::string installed = Format("node_modules/$0", npm_name);
  for (std::optional<std::string> at = from.home; at; at = context_.cache().Above(*at)) {
    const Found found = OpenInstalled(name, JoinPath(*at, installed), cause);
    if (found.is_settled()) return found;
  }
  return {};
}

void Packages::ReportUnknown(const WeslPackage& from, std::string_view name, Span cause) {
  diag::Diagnostic& error = context_.diagnostics().Error("unknown-package"_code, cause,
                                                         "there is no package named '$0'", name);
  SpellingGuess guess(name);
  guess.Consider("package");
  for (const Package& given : context_.options().packages) guess.Consider(given.name);
  if (from.manifest != nullptr) {
    for (const auto& [listed, dependency] : from.manifest->dependencies) guess.Consider(listed);
  }
  guess.Suggest(error);
  if (guess.best()) return;
  error.AddNote(std::nullopt,
                "list it under [dependencies] in wesl.toml, or give it with --package=$0=DIR; a "
                "module of this package is 'package::$0'",
                name);
}

}  // namespace sheen::link
