#include "src/lsp/rename.h"

#include <algorithm>
#include <map>
#include <set>

#include "src/batch/text.h"
#include "src/lsp/search.h"
#include "src/lsp/surroundings.h"

namespace sheen::lsp {
namespace {

std::string FileAndLine(const Place& place) {
  const std::string& path = place.text->path();
  return path.substr(path.rfind('/') + 1) + ":" +
         std::to_string(place.text->PointAt(place.begin, Encoding::kUtf8).line + 1);
}

void RefuseIfInstalled(const Place& place) {
  if (place.text->identity().find("/node_modules/") == std::string::npos) return;
  throw Refusal(batch::Quote(place.spelling()) + " belongs to an installed package");
}

bool IsConfigured(const batch::ShaderOptions& options, const std::string& name, NameKind kind) {
  if (kind == NameKind::kMacro) return options.conditions.contains(name);
  return kind != NameKind::kMember &&
         (options.defines.contains(name) || std::ranges::count(options.entry_points, name) > 0 ||
          std::ranges::count(options.overrides, name, &Override::key) > 0);
}

// The uses that are spelt as the first is. A name given with `as` belongs to the file that gives
// it.
std::vector<Place> PlacesToChange(const Search& search) {
  std::vector<Place> places = search.uses();
  std::erase_if(places,
                [&](const Place& use) { return use.spelling() != search.start().spelling(); });
  std::set<std::string> aliasing;
  for (const Place& use : places) {
    if (Back(use.text->TokensBefore(use.begin), 1) == "as") aliasing.insert(use.text->identity());
  }
  if (aliasing.erase(search.start().text->identity()) > 0) {
    std::erase_if(places,
                  [&](const Place& use) { return aliasing.contains(use.text->identity()); });
  }
  return places;
}

// The project after a rename.
class Renamed {
 public:
  Renamed(const std::vector<Place>& places, const std::string& name, Sources& before)
      : growth_(static_cast<int64_t>(name.size()) - (places[0].end - places[0].begin)) {
    Buffers buffers = before.buffers();
    for (auto place = places.begin(); place != places.end();) {
      const TextPtr text = place->text;
      std::string content;
      uint32_t copied = 0;
      for (; place != places.end() && place->text->identity() == text->identity(); ++place) {
        content.append(text->content(), copied, place->begin - copied).append(name);
        copied = place->end;
        offsets_[text->identity()].push_back(place->begin);
      }
      buffers[text->identity()] = text->With(content.append(text->content(), copied));
    }
    sources_ = std::make_shared<Sources>(before.host(), std::move(buffers));
  }

  const std::shared_ptr<Sources>& sources() const { return sources_; }

  Meaning Moved(const Meaning& meaning) const {
    return {Moved(meaning.name), meaning.kind,
            meaning.definition ? std::optional(Moved(*meaning.definition)) : std::nullopt};
  }

 private:
  NameStart Moved(const NameStart& start) const {
    const auto edited = offsets_.find(start.identity);
    if (edited == offsets_.end()) return start;
    const int64_t earlier =
        std::ranges::lower_bound(edited->second, start.offset) - edited->second.begin();
    return {start.identity, static_cast<uint32_t>(start.offset + earlier * growth_)};
  }

  int64_t growth_;
  std::map<std::string, std::vector<uint32_t>> offsets_;
  std::shared_ptr<Sources> sources_;
};

void CheckBuild(const Search& search, const SearchedBuild& searched, const Renamed& renamed,
                const std::string& name) {
  const Snapshot after(renamed.sources(), searched.build);
  const std::string quoted = batch::Quote(name);
  const std::vector<Diagnostic>& errors = after.errors();
  const auto clash = std::ranges::find_if(errors, [&](const Diagnostic& error) {
    return error.code == "redeclared" && error.message.find(quoted) != std::string::npos;
  });
  const auto refuse_for = [&](const Diagnostic& error) {
    const std::optional<Place> place = after.sources().PlaceOf(RangeOf(error.location));
    throw Refusal(quoted + " would cause an error" + (place ? " at " + FileAndLine(*place) : "") +
                  ": " + error.message);
  };
  // An older error may hide behind the clash, so the count alone does not tell.
  if (clash != errors.end()) refuse_for(*clash);

  std::set<Meaning> expected;
  for (const Meaning& meaning : searched.meanings) expected.insert(renamed.Moved(meaning));
  for (const auto& [meaning, place] : search.MeaningsIn(after)) {
    if (expected.contains(meaning)) continue;
    throw Refusal(quoted + " would change what " + batch::Quote(place.spelling()) + " means at " +
                  FileAndLine(place));
  }
  if (errors.size() > searched.errors) refuse_for(errors.back());
}

}  // namespace

Place PrepareRename(const View& view, uint32_t offset) {
  const auto [name, definition] = DeclaredNameAt(view, offset);
  if (name.spelling() != definition.spelling()) return name;
  RefuseIfInstalled(definition);
  const Mention& mention = *view.MentionAt(offset);
  if (!mention.is_local && IsConfigured(view.snapshot->configuration().options,
                                        std::string(name.spelling()), mention.kind)) {
    throw Refusal(batch::Quote(name.spelling()) +
                  " is named in sheen.toml; take it out there first");
  }
  return name;
}

std::vector<Place> Rename(Workspace& workspace, const View& view, uint32_t offset,
                          const std::string& new_name) {
  if (PrepareRename(view, offset).spelling() == new_name) return {};
  if (!IsValidName(new_name)) throw Refusal(batch::Quote(new_name) + " cannot be a name in WGSL");
  const Search search(workspace, view, offset, new_name);
  if (!search.uncertain_uses().empty()) {
    const Place& use = search.uncertain_uses().front();
    throw Refusal("cannot tell whether " + batch::Quote(use.spelling()) + " at " +
                  FileAndLine(use) + " is this member, as the type before it is not known");
  }
  const std::vector<Place> places = PlacesToChange(search);
  if (places.empty()) throw Refusal("a file has changed on the disk; try again");
  for (const Place& place : places) RefuseIfInstalled(place);
  const Renamed renamed(places, new_name, view.snapshot->sources());
  for (const SearchedBuild& searched : search.builds())
    CheckBuild(search, searched, renamed, new_name);
  return places;
}

}  // namespace sheen::lsp
