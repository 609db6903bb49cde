#pragma once

#include <deque>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "src/link/context.h"

// Which folder each WESL package is, and which file each module.
namespace sheen::link {

class Bundle;
struct Manifest;

// One folder is one package, by whatever names it is reached, so compare them by address.
struct WeslPackage {
  std::string name;  // The first that it was reached by. Empty for a root that has none.
  std::string folder;
  // Whether it was reached as a dependency, and so is not the root file's own package.
  bool is_library = false;
  // Whether a wesl.toml lists it by its path.
  bool is_path_dependency = false;
  const Manifest* manifest = nullptr;  // Null if it has no wesl.toml.
  Reading manifest_reading = {};
  const Bundle* bundle = nullptr;  // If not null, it holds the modules in place of the folder.
  std::string home = {};           // Where the search for node_modules starts.
};

// Where a file is among the modules.
struct ModuleAddress {
  const WeslPackage* package = nullptr;
  std::vector<std::string> path;  // After `package::`. Empty for package.wesl.
};

class Packages {
 public:
  explicit Packages(Context& context) : context_(context) {}

  // Call this first. Gives nothing after an error.
  std::optional<ModuleAddress> LocateRoot(const File& root);

  // The package that code in `from` means by `name`. If there is none, reports that at `cause`.
  const WeslPackage* Find(const WeslPackage& from, std::string_view name, Span cause);

  // The module's .wesl file, or else its .wgsl file. The root file may be among the answers.
  Lookup LoadModule(const WeslPackage& package, std::span<const std::string_view> path, Span cause);
  // Where LoadModule looks, but for the extension.
  static std::string StemOf(const WeslPackage& package, std::span<const std::string_view> path);

 private:
  struct Found {
    bool is_settled() const { return package != nullptr || failed; }

    WeslPackage* package = nullptr;
    bool failed = false;
  };

  WeslPackage& Intern(std::string_view name, std::string_view folder);
  Found OpenManifest(std::string_view name, std::string_view folder, Span cause);
  Found OpenNearestManifest(std::string_view folder, Span cause);
  Found OpenInstalled(std::string_view name, std::string_view folder, Span cause);
  Found FindDependency(const WeslPackage& from, std::string_view name, Span cause);
  Found FindListed(const WeslPackage& from, std::string_view name, Span cause);
  Found FindInstalled(const WeslPackage& from, std::string_view name, std::string_view npm_name,
                      Span cause);
  std::string HomeOf(const File& file) const;
  void ReportUnknown(const WeslPackage& from, std::string_view name, Span cause);

  Context& context_;
  std::deque<WeslPackage> packages_;
  std::unordered_map<std::string, WeslPackage*> by_folder_;
  // By the identity of a wesl.toml or a bundle.
  std::unordered_map<std::string, WeslPackage*> by_manifest_;
  std::map<std::pair<const WeslPackage*, std::string>, Found> by_name_;
};

}  // namespace sheen::link
