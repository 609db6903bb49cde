#include "src/link/wesl/emit.h"

#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

#include "src/base/features.h"
#include "src/base/utf8.h"
#include "src/link/wesl/copier.h"

namespace sheen::link::wesl {
namespace {

// The offset after the last import, or after the `@if` block that holds it.
uint32_t EndOfImports(const Syntax& syntax) {
  uint32_t end = 0;
  for (const Item& item : syntax.items) {
    if (!item.is_wesl_only()) break;
    if (item.kind != ItemKind::kOpenBlock) end = item.lines.end;
  }
  return end;
}

class Emitter {
 public:
  Emitter(Modules& modules, const Plan& plan)
      : modules_(modules), context_(modules.context()), plan_(plan) {}

  void Run() {
    EmitRoot(modules_.all().front());
    EmitOthers();
  }

 private:
  bool IsUsed(const Module& module) const {
    return module.index < plan_.items.size() && !plan_.items[module.index].empty();
  }

  void EmitOthers() {
    if (std::exchange(has_others_, true)) return;
    for (const Module& module : modules_.all()) {
      if (module.index > 0 && IsUsed(module)) EmitImported(module);
    }
  }

  // A declaration that breaks off at the end of its file would have its error in the next file.
  void EndBrokenItem(const Module& module) {
    if (module.syntax.items.empty() || !plan_.items[module.index].back().is_kept) return;
    const Item& last = module.syntax.items.back();
    if (!last.is_broken || last.span.length() == 0) return;
    // Add a ';' only where it cannot complete the declaration, which would hide the error.
    const char end = module.reading.file->text()[last.span.end - 1];
    if (std::string_view("=+-*/%&|^!~<(,.:[").find(end) != std::string_view::npos)
      context_.Write(";\n");
  }

  void EmitRoot(const Module& root) {
    Copier copier(context_, root.reading, root.syntax.licences);
    context_.origins().set_directives_offset(EndOfImports(root.syntax));
    bool has_directives = false;
    for (size_t index = 0; index < root.syntax.items.size(); ++index) {
      const Item& item = root.syntax.items[index];
      if (const Plan::KeptItem& kept = plan_.items[0][index]; kept.is_kept) {
        if (!std::exchange(has_directives, true)) {
          copier.CopyTo(item.lines.begin);
          EmitImportedFeatures();
        }
        // In an editor the root comes last, as it is the file whose end may be unfinished.
        if (context_.notes() != nullptr && !item.is_directive() && !has_others_) {
          copier.CopyTo(item.lines.begin);
          if (!context_.text().empty()) context_.Write("\n");
          EmitOthers();
          if (!context_.text().empty()) context_.Write("\n");
        }
        EmitItem(kept, copier);
      } else {
        // A comment above an import is as likely to be about the whole file.
        copier.Cut(item.is_wesl_only() ? item.span : item.lines);
      }
    }
    copier.Finish();
    if (!has_others_ && modules_.all().size() > 1) EndBrokenItem(root);
    if (!has_directives) EmitImportedFeatures();
  }

  void EmitImported(const Module& module) {
    const std::string_view before = context_.text();
    if (!before.empty() && !before.ends_with("\n\n")) context_.Write("\n");
    std::string name = module.Name();
    // A folder's name may hold a line break, which would end the comment.
    for (size_t at = 0; at < name.size(); ++at) {
      const size_t length = LineBreakLength(std::string_view(name).substr(at));
      if (length > 0) name.replace(at, length, " ");
    }
    const std::string heading = Format("// $0\n\n", name);
    if (heading != last_heading_) context_.Write(heading);
    last_heading_ = heading;

    Copier copier(context_, module.reading, module.syntax.licences);
    uint32_t last_end = 0;
    for (size_t index = 0; index < module.syntax.items.size(); ++index) {
      const Item& item = module.syntax.items[index];
      if (const Plan::KeptItem& kept = plan_.items[module.index][index]; kept.is_kept) {
        if (item.is_function()) EmitFilters(module, item, copier);
        EmitItem(kept, copier);
      } else {
        copier.Cut({last_end, item.lines.end});
      }
      last_end = item.lines.end;
    }
    copier.Cut({last_end, module.reading.file->source().span().end});
    copier.Finish();
    EndBrokenItem(module);
  }

  void EmitItem(const Plan::KeptItem& kept, Copier& copier) {
    for (const Edit& edit : kept.edits.Of(plan_.edits)) {
      if (edit.kind == Edit::Kind::kGlobal) {
        copier.Replace(edit.span, plan_.globals[edit.id].name);
      } else if (edit.kind == Edit::Kind::kLocal) {
        copier.Replace(edit.span, plan_.locals[edit.id]);
      } else if (edit.kind == Edit::Kind::kCut || !plan_.keeps_braces[edit.id]) {
        copier.Cut(edit.span);
      }
    }
  }

  // The `enable` and `requires` directives of the modules that are used, but for the root's own.
  void EmitImportedFeatures() {
    std::unordered_set<std::string_view> seen;
    const size_t size_before = context_.text().size();
    for (const Module& module : modules_.all()) {
      if (!IsUsed(module)) continue;
      for (const ItemId id : module.active) {
        const Item& item = module.syntax[id];
        if (!item.is_directive()) continue;
        for (const Step& step : item.steps.Of(module.syntax.steps)) {
          if (step.kind != Step::Kind::kFeature) continue;
          const std::string_view name = context_.origins().Text(module.reading(step.span));
          // An unknown extension is dropped: any kept code that needs it gets its own error.
          if (!seen.insert(name).second || module.index == 0 || !kFeatureNames.Find(name)) continue;
          context_.Replace(module.reading({item.span.begin, step.span.begin}),
                           item.kind == ItemKind::kEnable ? "enable " : "requires ");
          context_.Copy(module.reading, step.span);
          context_.Write(";\n");
        }
      }
    }
    if (context_.text().size() > size_before) context_.Write("\n");
  }

  // A `diagnostic` directive of an imported module becomes an attribute of each of its functions,
  // so that it does not reach other modules.
  void EmitFilters(const Module& module, const Item& function, Copier& copier) {
    if (module.filters.empty() || context_.stopped()) return;
    std::unordered_set<std::string_view> own_rules;
    for (const Filter& own : function.filters.Of(module.syntax.filters)) {
      if (own.span.begin < function.name_span.begin) own_rules.insert(own.rule);
    }
    for (const auto& [rule, filter] : module.filters) {
      if (IsWeslRule(rule) || own_rules.contains(rule)) continue;
      copier.CopyTo(function.span.begin);
      context_.Write("@");
      context_.Copy(module.reading, filter->span);
      context_.Write("\n");
    }
  }

  Modules& modules_;
  Context& context_;
  const Plan& plan_;
  std::string last_heading_;
  bool has_others_ = false;
};

}  // namespace

void Emit(Modules& modules, const Plan& plan) { Emitter(modules, plan).Run(); }

}  // namespace sheen::link::wesl
