#include "sheen/hover.h"

#include <algorithm>

#include "src/api/describe.h"
#include "src/base/format.h"

namespace sheen {
namespace {

std::optional<Hover> HoverAtOffset(const Module& module, std::optional<uint32_t> offset) {
  const api::CompilationPtr& owner = api::Bridge::Unwrap(module);
  return offset ? api::DescribeAt(owner, api::LinkedNames(owner), *offset) : std::nullopt;
}

// Keeps emphasis, lists and simple code spans, which authors of comments mean.
std::string WithoutMarkup(std::string_view text) {
  std::string safe;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '`' && !safe.ends_with('`')) {
      const size_t end = text.find_first_of("`|\r\n", at + 1);
      if (end != text.npos && end > at + 1 && text[end] == '`' && text.substr(end + 1, 1) != "`") {
        safe += text.substr(at, end + 1 - at);
        at = end;
        continue;
      }
    }
    if (std::string_view("\\`<[&~#").find(text[at]) != std::string_view::npos) safe += '\\';
    safe += text[at];
  }
  return safe;
}

std::string LayoutTable(const std::vector<MemberLayout>& layout) {
  constexpr size_t kMostRows = 100;
  std::string table = "| offset | size | padding | member |\n|--:|--:|--:|:--|";
  for (const MemberLayout& member : std::span(layout).first(std::min(layout.size(), kMostRows))) {
    table += Format("\n| $0 | $1 | $2 | `$3: $4` |", member.offset, member.size, member.padding,
                    member.name, member.type);
  }
  if (layout.size() > kMostRows)
    table += Format("\n| | | | and $0 more |", layout.size() - kMostRows);
  return table;
}

}  // namespace

std::optional<Hover> HoverAt(const Module& module, Position position) {
  return HoverAtOffset(module, api::Bridge::Unwrap(module)->syntax->OffsetOf({}, position));
}

std::optional<Hover> HoverAt(const Module& module, std::string_view file, Position position) {
  return HoverAtOffset(module, api::Bridge::Unwrap(module)->syntax->OffsetOf(file, position));
}

std::string ToMarkdown(const Hover& hover) {
  // The code is one line, and only a macro's can have a backtick, which then does not start it.
  std::string text = Format("```wgsl\n$0\n```", hover.code);
  const auto add = [&](const std::string& paragraph) { text += "\n\n" + paragraph; };
  if (hover.type && hover.code.find(hover.type->name()) == std::string::npos) {
    add(Format("Type: `$0`", hover.type->name()));
  }
  if (hover.value) add(Format("Value: `$0`", hover.value->ToString()));
  if (hover.range) add(Format("Range: `$0`", hover.range->description));
  if (hover.stage) add(Format("Stage: $0", ToString(*hover.stage)));
  if (hover.is_type && hover.type && hover.type->size() > 0) {
    add(Format("Size: $0 bytes, aligned to $1", hover.type->size(), hover.type->align()));
    if (!hover.layout.empty()) add(LayoutTable(hover.layout));
  } else if (!hover.layout.empty()) {
    const MemberLayout& member = hover.layout.front();
    add(Format("Offset: $0, size: $1, alignment: $2, padding after: $3", member.offset, member.size,
               member.align, member.padding));
  }
  if (!hover.documentation.empty()) add("---\n\n" + WithoutMarkup(hover.documentation));
  return text;
}

}  // namespace sheen
