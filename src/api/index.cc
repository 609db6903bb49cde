// From the names in the linked text, and the linker's notes, to places in authors' files.

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "sheen/editor.h"
#include "src/api/describe.h"
#include "src/link/editor_notes.h"
#include "src/link/lexemes.h"
#include "src/link/place.h"

namespace sheen {

FileRange RangeOf(const Location& location) {
  const uint32_t begin = location.offset();
  const link::Place place = api::Bridge::SyntaxOf(location).PlaceOf(api::Bridge::Unwrap(location));
  return {place.source->name(), begin, begin + place.local.length()};
}

namespace api {

class NameTable {
 public:
  explicit NameTable(const CompilationPtr& owner)
      : module(owner),
        syntax(*owner->syntax),
        origins(syntax.origins.get()),
        notes(syntax.notes != nullptr ? *syntax.notes : kNoNotes),
        names(owner) {}

  FileRange Shown(Span span) const { return RangeOf(Bridge::Wrap(module->syntax, span)); }
  // A name in a macro's text is in its definition, and that of a path is its last.
  FileRange Written(Span name) const {
    return Shown(origins != nullptr ? origins->Written(name) : name);
  }
  bool IsFromMacro(Span span) const {
    return origins != nullptr && origins->ExpansionOf(span).first;
  }
  // Where a file's byte is in the linked text. One that was left out gives the end of what
  // preceded.
  std::optional<uint32_t> LinkedOffset(std::string_view file, uint32_t offset) const {
    if (origins != nullptr) return origins->NearestLinkedOffset(file, offset);
    if (file != Shown({}).file) return std::nullopt;
    return std::min(offset - std::min(offset, syntax.skipped_bytes),
                    syntax.tree.sources.Find(0).span().end);
  }

  std::span<const Mention> MentionsIn(std::string_view file) const {
    std::call_once(has_mentions_, [this] { FindMentions(); });
    const auto found = mentions_.find(file);
    return found != mentions_.end() ? found->second : std::span<const Mention>();
  }

  const CompilationPtr module;
  const Syntax& syntax;
  const link::Origins* const origins;
  const link::EditorNotes& notes;
  const LinkedNames names;

 private:
  static inline const link::EditorNotes kNoNotes;

  void Add(const Mention& mention) const { mentions_[mention.range.file].push_back(mention); }

  void FindMentions() const {
    for (const LinkedName& name : names.all()) {
      // A name that `##` made is written nowhere.
      if (IsFromMacro(name.span) &&
          origins->Text(origins->Written(name.span)) != syntax.tree.sources.Text(name.span)) {
        continue;
      }
      Add({Written(name.span), name.kind,
           name.definition ? std::optional(Written(*name.definition)) : std::nullopt,
           name.is_local});
    }
    for (const auto& [use, kind, target] : notes.references) {
      Add({Shown(use), kind,
           link::Origins::IsFileSpan(target) ? std::optional(Shown(target)) : std::nullopt});
    }
    if (!notes.is_wesl && origins != nullptr) AddMacrosInDirectives();
    const auto key = [](const Mention& mention) {
      const FileRange definition = mention.definition.value_or(FileRange());
      return std::tuple(mention.range.begin, !mention.definition, definition.begin,
                        definition.file);
    };
    for (auto& [file, mentions] : mentions_) {
      std::ranges::sort(mentions, {}, key);
      mentions.erase(std::ranges::unique(mentions, {}, key).begin(), mentions.end());
    }
  }

  void AddMacrosInDirectives() const {
    std::unordered_map<std::string_view, Span> macros;
    for (const link::EditorNotes::Name& macro : notes.names)
      macros.emplace(macro.name, macro.declared);
    for (const Span directive : notes.macro_tests) {
      const std::string_view text = origins->Text(directive);
      link::ForEachWord(text, [&](std::string_view word) {
        const auto macro = macros.find(word);
        if (macro == macros.end()) return;
        const uint32_t begin = directive.begin + static_cast<uint32_t>(word.data() - text.data());
        Add({Shown({begin, begin + macro->second.length()}), NameKind::kMacro,
             Shown(macro->second)});
      });
    }
  }

  mutable std::once_flag has_mentions_;
  mutable std::unordered_map<std::string_view, std::vector<Mention>> mentions_;
};

}  // namespace api

namespace {

bool RangeHolds(const FileRange& range, std::string_view file, uint32_t offset) {
  return range.file == file && range.begin <= offset && offset < range.end;
}

// The first line of a macro's definition.
std::string MacroText(const api::Syntax& syntax, Span name) {
  const link::Place place = syntax.PlaceOf(name);
  const std::string_view rest = place.source->text().substr(place.local.begin);
  return "#define " + std::string(rest.substr(0, rest.find_first_of("\r\n")));
}

// The hover for a use of a macro. If the use expands to an expression, it describes that too.
Hover DescribeMacro(const api::NameTable& table, const link::EditorNotes::Reference& reference) {
  const Location location = api::Bridge::Wrap(table.module->syntax, reference.use);
  Hover hover{location};
  const ast::Expressions& expressions = table.syntax.tree.expressions;
  const uint32_t size = table.syntax.tree.sources.Find(0).span().end;
  const auto is_from_use = [&](uint32_t offset) {
    const link::ExpansionId expansion = table.origins->ExpansionOf({offset, offset + 1}).first;
    return offset < size && expansion &&
           (*table.origins)[expansion].use.begin == reference.use.begin;
  };
  for (ast::ExprId id = expressions.next_id(); id.index() > 0;) {
    id = id.previous();
    const Span span = expressions[id].span;
    if (span.length() == 0 || !is_from_use(span.begin) || !is_from_use(span.end - 1)) continue;
    // The expression must be all that the macro gives, and not just a part.
    if ((span.begin == 0 || !is_from_use(span.begin - 1)) && !is_from_use(span.end)) {
      hover = api::DescribeExpression(api::Bridge::Wrap(table.module, id));
    }
    break;
  }
  hover.location = location;
  hover.code = link::Origins::IsFileSpan(reference.target)
                   ? MacroText(table.syntax, reference.target)
                   : "#define " + std::string(location.text());
  return hover;
}

// Whether a reader can see the value at a glance: it is made of literals and constructors.
bool IsSpeltOut(const sem::Program& program, ast::ExprId root) {
  const ast::Expressions& expressions = program.tree.expressions;
  for (const ast::ExprId id : expressions.Subtree(root)) {
    const ast::ExprKind kind = expressions[id].kind;
    const bool is_type = program[id].category == sem::Category::kType ||
                         program[id].category == sem::Category::kTypeGenerator;
    if (kind == ast::ExprKind::kBinary || kind == ast::ExprKind::kIndex ||
        kind == ast::ExprKind::kMember || (ast::IsName(kind) && !is_type) ||
        (kind == ast::ExprKind::kUnary && ast::ToText(expressions[id].op()) != "-")) {
      return false;
    }
  }
  return true;
}

}  // namespace

Index::Index(const Module& module)
    : table_(std::make_shared<api::NameTable>(api::Bridge::Unwrap(module))) {}

std::span<const Mention> Index::MentionsIn(std::string_view file) const {
  return table_->MentionsIn(file);
}

std::vector<InactiveBranch> Index::InactiveBranchesIn(std::string_view file) const {
  std::vector<InactiveBranch> all;
  for (const auto& [span, conditions] : table_->notes.inactive) {
    const FileRange range = table_->Shown(span);
    if (range.file == file) all.push_back({range, conditions});
  }
  if (all.empty()) return all;
  // A file may be included several times. A branch must then be left out of each.
  std::ranges::sort(all, {}, [](const InactiveBranch& branch) {
    return std::pair(branch.range.begin, ~branch.range.end);
  });
  const size_t readings = table_->origins->CountReadings(file);
  std::vector<InactiveBranch> inactive;
  std::vector<uint32_t> open_ends;
  for (InactiveBranch& branch : all) {
    while (!open_ends.empty() && open_ends.back() <= branch.range.begin) open_ends.pop_back();
    open_ends.push_back(branch.range.end);
    if (open_ends.size() == readings) inactive.push_back(std::move(branch));
  }
  return inactive;
}

std::vector<OutlineItem> Index::OutlineOf(std::string_view file) const {
  const api::NameTable& table = *table_;
  const ast::Tree& tree = table.syntax.tree;
  std::vector<OutlineItem> outline;
  for (const ast::Decl* global : tree.globals) {
    if (!global->name.symbol || table.Shown(global->name.span).file != file) continue;
    const sem::Decl& declaration = (*table.module->program)[global->id];
    outline.push_back({table.syntax.WrittenNameOf(declaration.name()), api::KindOf(*global),
                       api::HeadOf(table.module, declaration), table.Shown(global->span),
                       table.Shown(global->name.span)});
    if (!global->Is<ast::Struct>()) continue;
    for (const ast::StructMember& member : global->As<ast::Struct>().members) {
      const FileRange name = table.Shown(member.name.span);
      if (name.file != file) continue;
      const std::optional<Type> type = api::Bridge::Wrap(table.module, member.type).type();
      outline.back().members.push_back(
          {tree.Text(member.name.symbol), NameKind::kMember, type ? type->name() : "",
           table.Shown({member.name.span.begin, tree.expressions[member.type].span.end}), name});
    }
  }
  return outline;
}

std::vector<Inference> Index::InferencesIn(std::string_view file) const {
  const api::NameTable& table = *table_;
  const sem::Program& program = *table.module->program;
  std::vector<Inference> inferences;
  for (const sem::Decl* declaration : program.declarations) {
    const auto* variable = declaration->TryAs<sem::Variable>();
    if (variable == nullptr || variable->type == nullptr) continue;
    const ast::Variable& node = variable->node();
    const FileRange name = table.Shown(node.name.span);
    if (!node.initializer || name.file != file || table.IsFromMacro(node.name.span)) continue;
    if (!node.type) {
      inferences.push_back({Inference::Kind::kType, name.end,
                            api::Bridge::Wrap(table.module, variable->type)->name()});
    }
    const Expression initializer = api::Bridge::Wrap(table.module, node.initializer);
    const Span span = program.tree.expressions[node.initializer].span;
    // A define, or a host, may have given another value than the one that is written.
    const std::optional<Value> value = variable->has_value
                                           ? api::Bridge::Wrap(table.module, node.id).value()
                                           : initializer.value();
    const bool is_given = span.begin > node.span.end || variable->Is(ast::VariableKind::kOverride);
    if (!value || (IsSpeltOut(program, node.initializer) && !table.IsFromMacro(span) &&
                   !(is_given && variable->has_value))) {
      continue;
    }
    const uint32_t end = std::min(span.end, node.span.end);
    const FileRange last = table.Shown({end - 1, end});
    if (last.file == file)
      inferences.push_back({Inference::Kind::kValue, last.end, value->ToString()});
  }
  // A file that is included twice shows its first meaning.
  std::ranges::stable_sort(inferences, {}, &Inference::offset);
  inferences.erase(std::ranges::unique(inferences, {}, &Inference::offset).begin(),
                   inferences.end());
  return inferences;
}

std::optional<Hover> Index::HoverAt(std::string_view file, uint32_t offset) const {
  const api::NameTable& table = *table_;
  for (const link::EditorNotes::Reference& reference : table.notes.references) {
    if (reference.kind == NameKind::kMacro &&
        RangeHolds(table.Shown(reference.use), file, offset)) {
      return DescribeMacro(table, reference);
    }
  }
  const std::optional<uint32_t> linked = table.LinkedOffset(file, offset);
  if (!linked) return std::nullopt;
  std::optional<Hover> hover = api::DescribeAt(table.module, table.names, *linked);
  if (!hover) return hover;
  const Span span = api::Bridge::Unwrap(hover->location);
  if (table.origins != nullptr && table.names.At(*linked) != nullptr) {
    hover->location = api::Bridge::Wrap(table.module->syntax, table.origins->Written(span));
  }
  return RangeHolds(RangeOf(hover->location), file, offset) ? hover : std::nullopt;
}

std::vector<CallForm> Index::CallFormsAt(std::string_view file, uint32_t offset) const {
  const std::optional<uint32_t> linked = table_->LinkedOffset(file, offset);
  const api::LinkedName* callee = linked ? table_->names.At(*linked) : nullptr;
  if (callee == nullptr || !RangeHolds(table_->Written(callee->span), file, offset)) return {};
  return api::CallFormsOf(table_->module, *callee);
}

std::vector<VisibleName> Index::NamesAt(std::string_view file, uint32_t offset) const {
  const api::NameTable& table = *table_;
  const sem::Program& program = *table.module->program;
  std::vector<VisibleName> visible;
  std::unordered_set<std::string_view> seen;
  const auto add = [&](std::string_view name, NameKind kind, const sem::Decl* decl, bool is_local) {
    if (!seen.insert(name).second) return;
    visible.push_back({std::string(name), kind,
                       decl != nullptr ? api::HeadOf(table.module, *decl) : "", is_local});
  };
  if (const std::optional<uint32_t> linked = table.LinkedOffset(file, offset)) {
    for (const api::LinkedName& local : table.names.LocalsAt(*linked)) {
      add(table.syntax.WrittenNameOf(program.tree.sources.Text(local.span)), local.kind, local.decl,
          true);
    }
  }
  // The linked text of WESL also has declarations that the root cannot name.
  std::unordered_map<uint32_t, const sem::Decl*> by_place;
  for (const ast::Decl* global : program.tree.globals) {
    if (!global->name.symbol) continue;
    const sem::Decl& declaration = program[global->id];
    if (table.notes.is_wesl) {
      by_place[table.origins->Written(global->name.span).begin] = &declaration;
    } else {
      add(table.syntax.WrittenNameOf(declaration.name()), api::KindOf(*global), &declaration,
          false);
    }
  }
  for (const auto& [name, kind, declared] : table.notes.names) {
    add(name, kind, by_place[declared.begin], false);
  }
  return visible;
}

std::optional<Type> Index::TypeBeforeDot(std::string_view file, uint32_t offset) const {
  const std::optional<uint32_t> linked = table_->LinkedOffset(file, offset);
  if (!linked || table_->syntax.tree.sources.Find(0).text().substr(*linked, 1) != ".")
    return std::nullopt;
  return table_->names.TypeBeforeDot(*linked);
}

}  // namespace sheen
