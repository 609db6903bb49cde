#include "src/link/source_map.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <unordered_map>
#include <utility>

#include "src/base/format.h"
#include "src/base/lines.h"
#include "src/base/utf8.h"
#include "src/link/lexemes.h"
#include "src/link/paths.h"
#include "src/link/place.h"
#include "src/parser/token.h"

namespace sheen::link {
namespace {

// A byte that is not UTF-8, as a branch that was not taken may hold, becomes U+FFFD.
void AppendJsonString(std::string_view text, std::string& json) {
  constexpr std::string_view kHexDigits = "0123456789abcdef";
  json += '"';
  while (!text.empty()) {
    const CodePoint code_point = DecodeUtf8(text);
    if (!code_point.valid()) {
      json += "\\ufffd";
    } else if (text[0] == '\n') {
      json += "\\n";
    } else if (code_point.value < ' ') {
      json += {'\\', 'u', '0', '0', kHexDigits[text[0] >> 4], kHexDigits[text[0] & 15]};
    } else {
      if (text[0] == '"' || text[0] == '\\') json += '\\';
      json += text.substr(0, code_point.length);
    }
    text.remove_prefix(std::max(code_point.length, 1U));
  }
  json += '"';
}

// The name at the start of `rest`. Empty for a keyword or any other token.
std::string_view NameAtStart(std::string_view rest) {
  if (rest.empty()) return {};
  const Lexeme lexeme = ScanLexeme(rest);
  const bool is_name =
      lexeme.kind == LexemeKind::kWord && !parser::IsKeyword(parser::ClassifyWord(lexeme.text));
  return is_name ? lexeme.text : std::string_view();
}

class SourceMapWriter {
 public:
  SourceMapWriter(std::string_view generated, const SourceMapOptions& options)
      : generated_("", generated, 0), options_(options) {}

  // `place` is null for text that no author wrote.
  void Add(const Mapping& mapping, const Place* place) {
    StartSegment(mapping.generated);
    if (place == nullptr) return;
    const LineIndex& lines = place->source->lines();
    source_point_ =
        lines.At(place->local.begin, place->source == source_ ? source_point_ : TextPoint());
    source_ = place->source;
    AddField(kSource, IndexOfSource(*place));
    AddField(kLine, place->Renumbered(source_point_.line));
    AddField(kColumn, source_point_.utf16_column);
    if (!mapping.is_same_name) return;
    const std::string_view name = NameAtStart(source_->text().substr(place->local.begin));
    if (name.empty() || NameAtStart(generated_.text().substr(mapping.generated)).empty()) return;
    const auto [known, is_new] = name_indices_.emplace(name, name_indices_.size());
    if (is_new) AppendJsonString(name, NextItem(names_));
    AddField(kName, known->second);
  }

  std::string Finish() const {
    std::string json = R"({"version":3,)";
    if (!options_.output_path.empty()) {
      AppendJsonString(SeenFromMap(options_.output_path), json += R"("file":)");
      json += ',';
    }
    return json +
           Format(R"("sources":[$0],"sourcesContent":[$1],"names":[$2],"mappings":"$3"})", paths_,
                  contents_, names_, segments_) +
           '\n';
  }

 private:
  enum Field : uint8_t { kGeneratedColumn, kSource, kLine, kColumn, kName, kFieldCount };

  static std::string& NextItem(std::string& list) { return list += list.empty() ? "" : ","; }

  void StartSegment(uint32_t offset) {
    const uint32_t last_line = generated_point_.line;
    while (generated_point_.offset < offset) generated_point_.Advance(generated_.text());
    if (generated_point_.line > last_line) {
      segments_.append(generated_point_.line - last_line, ';');
      last_[kGeneratedColumn] = 0;
    } else {
      NextItem(segments_);
    }
    AddField(kGeneratedColumn, generated_point_.utf16_column);
  }

  // The difference from the field's last value, five bits to a digit, with the sign lowest.
  void AddField(Field field, uint32_t value) {
    constexpr std::string_view kBase64 =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const int64_t difference = int64_t{value} - std::exchange(last_[field], value);
    uint64_t bits = static_cast<uint64_t>(std::abs(difference)) * 2 + (difference < 0 ? 1 : 0);
    for (; bits >= 32; bits /= 32) segments_ += kBase64[32 + bits % 32];
    segments_ += kBase64[bits];
  }

  uint32_t IndexOfSource(const Place& place) {
    // After `#line`, the text is not that of the file that is named.
    const bool is_renumbered = place.mark != nullptr;
    const auto [known, is_new] =
        source_indices_.emplace(std::pair(place.path(), is_renumbered), source_indices_.size());
    if (!is_new) return known->second;
    AppendJsonString(SeenFromMap(place.path()), NextItem(paths_));
    if (is_renumbered) {
      NextItem(contents_) += "null";
    } else {
      AppendJsonString(place.source->text(), NextItem(contents_));
    }
    return known->second;
  }

  std::string SeenFromMap(std::string_view path) const {
    if (options_.map_path.empty() || path.starts_with('<')) return std::string(path);
    const std::string map = JoinPath(options_.working_directory, options_.map_path);
    const std::string full = JoinPath(options_.working_directory, path);
    return RelativePath(FolderOf(map), full).value_or(full);
  }

  const Source generated_;
  const SourceMapOptions& options_;
  TextPoint generated_point_;
  const Source* source_ = nullptr;
  TextPoint source_point_;
  std::array<uint32_t, kFieldCount> last_ = {};
  std::map<std::pair<std::string_view, bool>, uint32_t> source_indices_;
  std::unordered_map<std::string_view, uint32_t> name_indices_;
  // The insides of the map's arrays, and of its string of mappings.
  std::string paths_, contents_, names_, segments_;
};

}  // namespace

std::vector<Mapping> MapTokensToThemselves(std::string_view text) {
  const Source padded("", text, 0);
  std::vector<Mapping> mappings;
  for (uint32_t offset = 0; offset < text.size();) {
    const Lexeme lexeme = ScanLexeme(padded.text().substr(offset));
    if (lexeme.is_token()) mappings.push_back({offset, offset});
    offset += static_cast<uint32_t>(lexeme.text.size());
  }
  return mappings;
}

std::string EncodeSourceMap(std::string_view generated, std::span<const Mapping> mappings,
                            const SourceSet& sources, const Origins* origins,
                            const SourceMapOptions& options) {
  SourceMapWriter writer(generated, options);
  for (const Mapping& mapping : mappings) {
    Span span = {mapping.source, mapping.source + 1};
    if (IsLinkedSpan(span, sources, origins)) span = origins->Written(span);
    const Place place = PlaceOf(span, sources, origins);
    writer.Add(mapping, span.length() > 0 ? &place : nullptr);
  }
  return writer.Finish();
}

}  // namespace sheen::link
