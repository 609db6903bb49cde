#include "src/lsp/sources.h"

#include <algorithm>
#include <utility>

namespace sheen::lsp {
namespace {

TextPtr BufferAt(const Buffers& buffers, const std::string& identity) {
  const auto found = buffers.find(identity);
  return found != buffers.end() ? found->second : nullptr;
}

}  // namespace

Sources::Sources(const Host& host, Buffers buffers)
    : host_(host),
      buffers_(std::move(buffers)),
      files_([this](const std::string& path) { return Read(path); }, "/") {}

const Sources::Entry& Sources::Load(std::string_view path) {
  if (const auto found = entries_.find(path); found != entries_.end()) return found->second;
  const std::string name(path);
  Entry& entry = entries_[name];
  entry.text = BufferAt(buffers_, name);
  // A text such as that of a define has a name that is no path.
  if (entry.text != nullptr || !path.starts_with('/')) return entry;
  std::string stamp = host_.StampOf(name);
  FileContent content = host_.Read(name);
  const std::string identity = content.real_path.empty() ? name : content.real_path;
  entry.text = BufferAt(buffers_, identity);
  if (entry.text != nullptr) return entry;
  entry.stamp = std::move(stamp);
  if (content.status == FileContent::Status::kFound) {
    entry.text =
        std::make_shared<Text>(name, identity, std::move(content.text), Text::Origin::kDisk);
  } else if (content.status == FileContent::Status::kUnreadable) {
    entry.why_unreadable = std::move(content.text);
  }
  return entry;
}

FileContent Sources::Read(const std::string& path) {
  const Entry& entry = Load(path);
  if (entry.why_unreadable) return {FileContent::Status::kUnreadable, *entry.why_unreadable};
  if (entry.text == nullptr) return {};
  return {FileContent::Status::kFound, entry.text->content(), entry.text->identity()};
}

std::optional<Place> Sources::PlaceOf(const FileRange& range) {
  TextPtr text = Find(range.file);
  if (text == nullptr || range.end > text->content().size()) return std::nullopt;
  return Place{std::move(text), range.begin, range.end};
}

bool Sources::IsCurrent(const Buffers& buffers) const {
  return std::ranges::all_of(entries_, [&](const auto& item) {
    const auto& [path, entry] = item;
    const TextPtr buffer = BufferAt(buffers, entry.text != nullptr ? entry.text->identity() : path);
    return entry.stamp ? buffer == nullptr && host_.StampOf(path) == *entry.stamp
                       : buffer == entry.text;
  });
}

}  // namespace sheen::lsp
