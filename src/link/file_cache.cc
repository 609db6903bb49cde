#include "src/link/file_cache.h"

#include <utility>

#include "src/base/format.h"
#include "src/base/limits.h"
#include "src/link/paths.h"

namespace sheen::link {

FileCache::FileCache(FileReader reader, std::string_view working_directory)
    : reader_(std::move(reader)), working_directory_(JoinPath("", working_directory)) {}

const FileCache::Answer& FileCache::Load(std::string_view path) {
  Entry& entry = EntryFor(path);
  std::call_once(entry.once, [&] {
    // A host would take a null character for the end of the path.
    if (!reader_ || path.find('\0') != std::string_view::npos) return;
    FileContent content = reader_(ShortPath(path));
    if (content.status == FileContent::Status::kFound) {
      entry.answer = Keep(path, content.text, std::move(content.real_path));
    } else if (content.status == FileContent::Status::kUnreadable) {
      entry.answer.why_unreadable = std::move(content.text);
    }
  });
  return entry.answer;
}

void FileCache::Add(std::string_view path, std::string_view text) {
  Entry& entry = EntryFor(path);
  std::call_once(entry.once, [&] { entry.answer = Keep(path, text, {}); });
}

std::string FileCache::FullPath(std::string_view path) const {
  return JoinPath(working_directory_, path);
}

std::optional<std::string> FileCache::Above(std::string_view folder) const {
  const std::string full = FullPath(folder);
  if (full.empty() || full == "/" || full.ends_with("..")) return std::nullopt;
  return JoinPath(folder, "..");
}

FileCache::Entry& FileCache::EntryFor(std::string_view path) {
  const std::lock_guard lock(mutex_);
  const std::string spelling(path);
  if (const auto found = entries_.find(spelling); found != entries_.end()) return *found->second;
  std::shared_ptr<Entry>& slot = entries_[FullPath(path)];
  if (slot == nullptr) slot = std::make_shared<Entry>();
  std::shared_ptr<Entry> entry = slot;
  return *(entries_[spelling] = std::move(entry));
}

// A path that leaves the working directory only to come back into it loses the detour.
std::string FileCache::ShortPath(std::string_view path) const {
  std::string normal = JoinPath("", path);
  if (!LeadsUp(normal)) return normal;
  return RelativePath(working_directory_, FullPath(normal)).value_or(normal);
}

FileCache::Answer FileCache::Keep(std::string_view path, std::string_view text,
                                  std::string real_path) const {
  if (text.size() > limits::kSourceBytes) {
    return {nullptr, Format("it is longer than the limit of $0 MiB", limits::kSourceBytes >> 20)};
  }
  std::string identity = real_path.empty() ? FullPath(path) : std::move(real_path);
  return {std::make_shared<File>(ShortPath(path), text, std::move(identity)), std::nullopt};
}

}  // namespace sheen::link
