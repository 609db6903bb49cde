#include "src/link/preprocessor/preprocess.h"

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "src/base/limits.h"
#include "src/base/lines.h"
#include "src/base/spelling.h"
#include "src/link/lexemes.h"
#include "src/link/paths.h"
#include "src/link/preprocessor/condition.h"
#include "src/link/preprocessor/expander.h"
#include "src/link/preprocessor/outline.h"

namespace sheen::link {
namespace {

// What stands between `open` and `close`, if they enclose all of `text`.
std::optional<std::string_view> Enclosed(std::string_view text, char open, char close) {
  if (text.size() < 3 || text[0] != open || text.find(close, 1) != text.size() - 1) {
    return std::nullopt;
  }
  return text.substr(1, text.size() - 2);
}

class Preprocessor {
 public:
  explicit Preprocessor(Context& context)
      : context_(context),
        reporter_(context),
        macros_(context, reporter_),
        expander_(context, macros_, reporter_) {}

  void Run(const Reading& root) {
    Enter(root);
    expander_.ExpandText([this] { return NextRun(); });
  }

 private:
  // A file that is being read.
  struct OpenFile {
    Reading reading;
    const Outline* outline;
    // The macros' version and the number of include-once files when this file was opened.
    std::pair<uint32_t, size_t> state;
    uint32_t offset = 0;
    uint32_t next_directive = 0;
  };

  void Enter(const Reading& reading) {
    const Outline& outline = reading.file->As<Outline>();
    context_.Report(reading, outline.errors);
    if (!outline.errors.empty()) context_.Stop();
    entered_.emplace(reading.file->identity(), reading({}));
    open_.push_back({reading, &outline, State()});
  }

  std::pair<uint32_t, size_t> State() const { return {macros_.version(), once_.size()}; }

  std::optional<TextRun> NextRun() {
    while (!open_.empty() && !context_.stopped()) {
      OpenFile& file = open_.back();
      const std::vector<Directive>& directives = file.outline->directives;
      const bool has_directive = file.next_directive < directives.size();
      const Span text = {file.offset, has_directive ? directives[file.next_directive].line.begin
                                                    : file.reading.file->source().span().end};
      if (text.length() > 0) {
        file.offset = text.end;
        return RunOf(text);
      }
      if (has_directive) {
        Obey(MoveTo(file.next_directive));
      } else {
        open_.pop_back();
        if (!context_.text().empty() && !context_.text().ends_with('\n')) context_.Write("\n");
      }
    }
    return std::nullopt;
  }

  // Goes on from just after that directive.
  const Directive& MoveTo(uint32_t index) {
    OpenFile& file = open_.back();
    file.next_directive = index + 1;
    file.offset = DirectiveAt(index).line.end;
    return DirectiveAt(index);
  }

  void Obey(const Directive& directive) {
    using enum DirectiveKind;
    reporter_.Spend({}, Global(directive.name));
    switch (directive.kind) {
      case kIf:
      case kIfdef:
      case kIfndef:
        return ChooseArm();
      case kElif:
      case kElifdef:
      case kElifndef:
      case kElse:
        return SkipOtherArms(directive);
      case kDefine:
        return Define(directive);
      case kUndef:
        if (EditorNotes* notes = context_.notes())
          notes->macro_tests.push_back(Global(directive.operands));
        return macros_.Undefine(SoleName(directive));
      case kInclude:
      case kImport:
        return Include(directive);
      case kPragma:
        // As in C, a pragma for another tool is ignored.
        if (Text(directive.operands) == "once") once_.insert(reading().file->identity());
        return;
      case kError:
        reporter_.Error(
            "error-directive"_code, Global(directive.name), "$0",
            Text(directive.operands.length() > 0 ? directive.operands : directive.name));
        return;
      case kLine:
        return Renumber(directive);
      case kUnknown:
        return RefuseUnknown(directive);
      case kEmpty:
      case kEndif:
        return;
    }
  }

  void ChooseArm() {
    std::optional<uint32_t> chosen;
    std::vector<std::string_view> conditions;
    uint32_t index = open_.back().next_directive - 1;
    for (; DirectiveAt(index).kind != DirectiveKind::kEndif; index = DirectiveAt(index).next_arm) {
      const Directive& arm = DirectiveAt(index);
      if (!reporter_.Spend({}, Global(arm.name))) return;
      // This also catches the `#else if` of other preprocessors, which would read as `#else`.
      if (arm.kind == DirectiveKind::kElse && arm.operands.length() > 0) {
        Malformed(arm, "nothing; did you mean '#elif'?");
      }
      if (!chosen && IsTrue(arm)) chosen = index;
      context_.NoteBranch(Global(arm.name), chosen == index);
      if (context_.notes() != nullptr) NoteArm(arm, chosen == index, conditions);
    }
    MoveTo(chosen.value_or(index));
  }

  // `conditions` are those of the arms before it, the latest first.
  void NoteArm(const Directive& arm, bool is_taken, std::vector<std::string_view>& conditions) {
    constexpr size_t kMostConditions = 16;  // Keeps a long chain linear.
    ForEachWord(Text(arm.operands), [&](std::string_view word) {
      if (word != "defined") conditions.insert(conditions.begin(), word);
      if (conditions.size() > kMostConditions) conditions.pop_back();
    });
    EditorNotes& notes = *context_.notes();
    notes.macro_tests.push_back(Global(arm.operands));
    const Span body = {arm.line.end, DirectiveAt(arm.next_arm).line.begin};
    if (!is_taken && body.length() > 0) notes.inactive.push_back({Global(body), conditions});
  }

  bool IsTrue(const Directive& arm) {
    using enum DirectiveKind;
    if (arm.kind == kElse) return true;
    if (arm.kind == kIf || arm.kind == kElif) {
      return Holds(expander_.ExpandOperands(OperandsOf(arm)), Global(arm.name), macros_, reporter_);
    }
    const std::string_view name = SoleName(arm);
    const bool is_defined = !name.empty() && macros_.Find(name) != nullptr;
    return is_defined == (arm.kind == kIfdef || arm.kind == kElifdef);
  }

  void SkipOtherArms(const Directive& arm) {
    const Directive* next = &arm;
    while (next->kind != DirectiveKind::kEndif) next = &MoveTo(next->next_arm);
  }

  void Define(const Directive& directive) {
    const MacroTokens operands = OperandsOf(directive);
    if (operands.empty() || !operands[0].is_word() || operands[0].text == "defined") {
      return Malformed(directive, "a macro's name");
    }
    macros_.Define(operands);
    if (EditorNotes* notes = context_.notes()) {
      const Span name = operands[0].origin;
      notes->names.push_back({operands[0].text, NameKind::kMacro, name});
      notes->references.push_back({name, NameKind::kMacro, name});
      notes->macro_tests.push_back(name);
    }
  }

  void Include(const Directive& directive) {
    const std::string_view operand = Text(directive.operands);
    const Span cause = Global(directive.operands);
    const bool is_import = directive.kind == DirectiveKind::kImport;
    const std::optional<std::string_view> quoted = Enclosed(operand, '"', '"');
    const std::optional<std::string_view> angled = Enclosed(operand, '<', '>');
    std::string name(quoted.value_or(angled.value_or("")));
    if (name.empty()) {
      if (!is_import) return Malformed(directive, "a file's name in quotes");
      if (operand.empty() || operand.find_first_of(" \t\"{:;") != std::string_view::npos) {
        return Malformed(directive, "the name of a file without its '.wgsl'");
      }
      name = Format("$0.wgsl", operand);
    }
    const FilePtr file = Search(name, !angled, cause);
    if (file == nullptr) return;
    if (is_import) once_.insert(file->identity());
    if (!once_.contains(file->identity()) || !entered_.contains(file->identity())) {
      if (!CanEnter(*file, cause)) return;
      Enter(context_.Read(file, ReadReason::kInclude, cause));
    }
    if (EditorNotes* notes = context_.notes()) {
      notes->references.push_back({cause, NameKind::kModule, entered_.at(file->identity())});
    }
  }

  // Null after an error.
  FilePtr Search(const std::string& name, bool looks_beside, Span cause) {
    std::vector<std::string_view> folders;
    if (looks_beside) folders.push_back(FolderOf(reading().file->path()));
    const std::vector<std::string>& include_dirs = context_.options().include_dirs;
    folders.insert(folders.end(), include_dirs.begin(), include_dirs.end());
    std::vector<std::string> tried;
    for (const std::string_view folder : folders) {
      const Lookup lookup = context_.Load(tried.emplace_back(JoinPath(folder, name)), cause);
      if (lookup.failed) context_.Stop();
      if (lookup.is_settled()) return lookup.file;
    }
    diag::Diagnostic& error = reporter_.Error("missing-file"_code, cause, "cannot find '$0'", name);
    if (!tried.empty()) error.AddNote(std::nullopt, "looked for $0", ListOf(tried, "'$0'"));
    if (include_dirs.empty()) error.AddNote(std::nullopt, "give another folder to look in with -I");
    return nullptr;
  }

  bool CanEnter(const File& file, Span cause) {
    const auto same = std::find_if(open_.rbegin(), open_.rend(), [&](const OpenFile& open) {
      return open.reading.file->identity() == file.identity();
    });
    const bool is_too_deep = open_.size() > limits::kIncludeNesting;
    // A file may include itself behind a guard. If no macro has changed since, it never ends.
    if (same != open_.rend() && (same->state == State() || is_too_deep)) {
      reporter_.Error("include-cycle"_code, cause, "'$0' includes itself without end", file.path())
          .AddNote(std::nullopt, "put '#pragma once' at the top of it");
    } else if (is_too_deep) {
      reporter_.Error("too-large"_code, cause,
                      "includes are nested more deeply than the limit of $0",
                      limits::kIncludeNesting);
    }
    return !context_.stopped();
  }

  void Renumber(const Directive& directive) {
    TextRun rest = RunOf(directive.operands);
    const std::string_view digits = rest.TakeToken().value_or(MacroToken()).text;
    rest.Skip(std::min(rest.text.find_first_not_of(" \t"), rest.text.size()));
    const std::optional<std::string_view> path = Enclosed(rest.text, '"', '"');
    int32_t number = 0;
    const char* const end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ptr != end ||
        number < 1 || (!path && !rest.text.empty())) {
      return Malformed(directive, "a line number from 1, and perhaps a file's name in quotes");
    }
    const File& file = *reading().file;
    const uint32_t offset = Global(directive.line).end;
    const LineMark* earlier = context_.origins().MarkAt(offset);
    const int64_t own_line = file.source().lines().At(directive.line.end).line;
    const std::string_view kept = earlier != nullptr ? earlier->path : file.path();
    context_.origins().AddLineMark(
        {offset, number - 1 - own_line, std::string(path.value_or(kept))});
  }

  void RefuseUnknown(const Directive& directive) {
    const std::string_view name = Text(directive.name);
    SuggestOneOf(DirectiveNames(), name.substr(1),
                 reporter_.Error("bad-directive"_code, Global(directive.name),
                                 "the preprocessor has no directive '$0'", name));
  }

  void Malformed(const Directive& directive, std::string_view expected) {
    const Span span = directive.operands.length() > 0 ? directive.operands : directive.name;
    reporter_.Error("bad-directive"_code, Global(span), "'$0' takes $1", Text(directive.name),
                    expected);
  }

  // Empty after an error.
  std::string_view SoleName(const Directive& directive) {
    TextRun run = RunOf(directive.operands);
    const std::optional<MacroToken> name = run.TakeToken();
    if (name && name->is_word() && run.text.empty()) return name->text;
    Malformed(directive, "one macro's name");
    return {};
  }

  MacroTokens OperandsOf(const Directive& directive) {
    MacroTokens tokens;
    TextRun run = RunOf(directive.operands);
    while (const std::optional<MacroToken> token = run.TakeToken()) {
      if (!reporter_.Spend(*token, Global(directive.name))) break;
      tokens.push_back(*token);
    }
    return tokens;
  }

  // These are about the innermost open file.
  const Reading& reading() const { return open_.back().reading; }
  const Directive& DirectiveAt(uint32_t index) const {
    return open_.back().outline->directives[index];
  }
  Span Global(Span local) const { return reading()(local); }
  std::string_view Text(Span local) const {
    return reading().file->text().substr(local.begin, local.length());
  }
  TextRun RunOf(Span local) const { return {Text(local), Global(local).begin}; }

  Context& context_;
  ErrorReporter reporter_;
  Macros macros_;
  Expander expander_;
  std::vector<OpenFile> open_;
  // The identities of the files that have been read, with their starts, and of those that are read
  // only once.
  std::unordered_map<std::string_view, Span> entered_;
  std::unordered_set<std::string_view> once_;
};

}  // namespace

void Preprocess(Context& context, const Reading& root) { Preprocessor(context).Run(root); }

}  // namespace sheen::link
