#include "src/writer/write.h"

#include <utility>

#include "src/writer/comments.h"
#include "src/writer/expression_writer.h"
#include "src/writer/output.h"

namespace sheen::writer {
namespace {

using ast::ExprId;
using ast::StmtKind;
using Gap = Comments::Gap;

class ModuleWriter {
 public:
  ModuleWriter(const ast::Tree& tree, const Patch& patch, const Style& style)
      : tree_(tree),
        patch_(patch),
        features_(style.features),
        short_names_(style.short_names),
        out_(short_names_ != nullptr, style.is_mapped, tree.sources.limit()),
        comments_(tree, out_),
        expressions_(tree, patch, short_names_, comments_, out_) {}

  std::vector<size_t> MissingLicences() const { return comments_.MissingLicences(); }

  Written WriteModule(std::span<const ast::Decl* const> globals, std::span<const size_t> licences) {
    const uint32_t end = tree_.sources.Find(0).span().end;
    comments_.WriteLicences(licences);
    WriteDirectives(
        comments_.WriteHeader(tree_.globals.empty() ? end : tree_.globals.front()->span.begin));
    Written written;
    bool stands_apart = true;
    for (const ast::Decl* global : globals) {
      const bool has_body = global->Is<ast::Function>() || global->Is<ast::Struct>();
      comments_.StartLine(global->span.begin,
                          stands_apart || has_body ? Gap::kAlways : Gap::kAsWritten);
      const uint32_t begin = out_.size();
      out_.Mark(global->span.begin);
      WriteGlobal(*global);
      written.spans.push_back({begin, out_.size()});
      EndLine(global->span, has_body);
      stands_apart = has_body;
    }
    comments_.WriteAbove(end, Gap::kAlways);
    out_.EndFile();
    written.mappings = out_.TakeMappings();
    written.text = out_.Take();
    return written;
  }

 private:
  // Comments within a line that have found no better place follow it.
  void EndLine(Span span, bool has_body) {
    comments_.WriteBeside(span.end);
    if (!has_body) comments_.WriteWithin(span);
  }

  void WriteName(std::string_view before, const ast::Name& name, std::string_view spelling) {
    out_ << before;
    out_.Mark(name.span.begin, true);
    out_ << spelling;
  }
  void WriteName(std::string_view before, const ast::Name& name) {
    WriteName(before, name, tree_.Text(name.symbol));
  }
  void WriteName(std::string_view before, const ast::Decl& decl) {
    WriteName(before, decl.name,
              short_names_ != nullptr
                  ? short_names_->Of(decl)
                  : patch_.NewNameOf(decl).value_or(tree_.Text(decl.name.symbol)));
  }

  // Writes nothing if there is no expression.
  void Write(std::string_view before, ExprId id) {
    if (!id) return;
    out_ << before;
    expressions_.Write(id);
  }

  void WriteDirectives(bool follows_comment) {
    FeatureSet left = features_;
    const auto write = [&](Feature feature, const Span* place) {
      if (!left.Has(feature)) return;
      left = left - FeatureSet{feature};
      out_.NewLine(std::exchange(follows_comment, false));
      out_ << (IsEnableExtension(feature) ? "enable " : "requires ");
      if (place != nullptr) out_.Mark(place->begin, true);
      out_ << ToText(feature) << ";";
    };
    for (const ast::FeatureDirective& directive : tree_.feature_directives)
      write(directive.feature, &directive.span);
    // Another directive may have implied this one.
    write(Feature::kSubgroups, nullptr);
    for (const ast::DiagnosticControl* control : tree_.diagnostic_directives) {
      out_.NewLine(std::exchange(follows_comment, false));
      out_.Mark(control->span.begin);
      out_ << "diagnostic";
      WriteControl(*control);
      out_ << ";";
    }
  }

  void WriteControl(const ast::DiagnosticControl& control) {
    out_ << "(" << ast::kSeverityNames[control.severity] << ", ";
    if (control.category.symbol) WriteName("", control.category);
    WriteName(control.category.symbol ? "." : "", control.rule);
    out_ << ")";
  }

  void WriteAttribute(const ast::Attribute& attribute) {
    out_.Mark(attribute.span.begin);
    out_ << "@";
    out_.Mark(attribute.span.begin + 1, true);
    out_ << ToText(attribute.kind);
    if (attribute.control != nullptr) WriteControl(*attribute.control);
    std::string_view separator = "(";
    for (const ExprId argument : attribute.arguments) {
      Write(std::exchange(separator, ", "), argument);
    }
    for (const ast::Name& name : attribute.names) {
      WriteName(std::exchange(separator, ", "), name);
    }
    if (separator != "(") out_ << ")";
  }

  void WriteAttributes(ast::Attributes attributes) {
    for (const ast::Attribute& attribute : attributes) {
      WriteAttribute(attribute);
      out_ << " ";
    }
  }

  void WriteGlobal(const ast::Decl& global) {
    switch (global.kind) {
      case ast::DeclKind::kFunction:
        return WriteFunction(global.As<ast::Function>());
      case ast::DeclKind::kStruct:
        return WriteStruct(global.As<ast::Struct>());
      case ast::DeclKind::kVariable:
        WriteVariable(global.As<ast::Variable>());
        break;
      case ast::DeclKind::kAlias:
        WriteName("alias ", global);
        Write(" = ", global.As<ast::Alias>().type);
        break;
      case ast::DeclKind::kConstAssert:
        Write("const_assert ", global.As<ast::ConstAssert>().condition);
        break;
      case ast::DeclKind::kError:  // Only valid modules are written.
        break;
    }
    out_ << ";";
  }

  void WriteVariable(const ast::Variable& variable) {
    WriteAttributes(variable.attributes);
    if (variable.variable_kind != ast::VariableKind::kParameter) {
      out_ << ToText(variable.variable_kind);
      Write("<", variable.address_space);
      Write(", ", variable.access);
      out_ << (variable.address_space ? "> " : " ");
    }
    WriteName("", variable);
    Write(": ", variable.type);
    Write(" = ", variable.initializer);
  }

  void WriteStruct(const ast::Struct& structure) {
    WriteName("struct ", structure);
    out_ << " {";
    out_.Indent();
    for (uint32_t i = 0; i < structure.members.size(); ++i) {
      const ast::StructMember& member = structure.members[i];
      const Span span{
          member.attributes.empty() ? member.name.span.begin : member.attributes.front().span.begin,
          tree_.expressions[member.type].span.end};
      if (i == 0) comments_.WriteWithin({structure.span.begin, span.begin});
      comments_.StartLine(span.begin, i > 0 && comments_.HasAnyWithin(structure.span)
                                          ? Gap::kAsWritten
                                          : Gap::kNever);
      WriteAttributes(member.attributes);
      WriteName("", member.name,
                short_names_ != nullptr ? short_names_->OfMember(structure, i)
                                        : tree_.Text(member.name.symbol));
      Write(": ", member.type);
      if (!out_.is_compact() || i + 1 < structure.members.size()) out_ << ",";
      EndLine(span, /*has_body=*/false);
    }
    Close(structure.span);
  }

  void WriteFunction(const ast::Function& function) {
    for (const ast::Attribute& attribute : function.attributes) {
      if (&attribute != &function.attributes.front()) out_ << " ";
      WriteAttribute(attribute);
    }
    if (!function.attributes.empty()) out_.NewLine();
    WriteName("fn ", function);
    WriteParameters(function.parameters);
    if (function.return_type) {
      out_ << " -> ";
      WriteAttributes(function.return_attributes);
      expressions_.Write(function.return_type);
    }
    out_ << " ";
    WriteBlock(*function.body, function.span.begin);
  }

  // Long lists, and those of entry points, get a line for each parameter.
  void WriteParameters(std::span<const ast::Variable* const> parameters) {
    constexpr size_t kMostOnOneLine = 5;
    const bool is_wrapped =
        !out_.is_compact() && parameters.size() > 1 &&
        (parameters.size() > kMostOnOneLine || !parameters[0]->attributes.empty() ||
         comments_.HasAnyWithin({parameters[0]->span.begin, parameters.back()->span.begin}));
    out_ << "(";
    out_.Indent();
    for (const ast::Variable* parameter : parameters) {
      if (is_wrapped) comments_.StartLine(parameter->span.begin, Gap::kNever);
      WriteVariable(*parameter);
      if (parameter != parameters.back()) out_ << (is_wrapped ? "," : ", ");
      if (is_wrapped) comments_.WriteBeside(parameter->span.end);
    }
    out_.Outdent();
    if (is_wrapped) out_.NewLine();
    out_ << ")";
  }

  // `whole` ends with the brace.
  void Close(Span whole) {
    comments_.WriteAbove(whole.end - 1, Gap::kAsWritten);
    out_.Outdent();
    out_.NewLine();
    out_ << "}";
  }

  // The comments from `header` to the block's brace go just inside that.
  void WriteBlock(const ast::Block& block, uint32_t header,
                  const ast::Block* continuing = nullptr) {
    WriteAttributes(block.attributes);
    out_ << "{";
    out_.Indent();
    const uint32_t opened = out_.size();
    comments_.WriteBeside(block.span.begin + 1);
    comments_.WriteAbove(header, Gap::kNever);
    comments_.WriteWithin({header, block.span.begin});
    for (const ast::Stmt* statement : block.statements) {
      comments_.StartLine(statement->span.begin,
                          statement != block.statements.front() ? Gap::kAsWritten : Gap::kNever);
      // One that folding has added may have no place, or that of a loop.
      if (statement->span != Span()) out_.Mark(statement->span.begin);
      const bool is_compound = WriteCompound(*statement);
      if (!is_compound) {
        WriteSimple(*statement);
        out_ << ";";
      }
      EndLine(statement->span, is_compound || tree_.sources.Text(statement->span).ends_with('}'));
    }
    if (continuing != nullptr) {
      const uint32_t keyword = comments_.StartOfKeywords(continuing->span.begin);
      comments_.StartLine(keyword, Gap::kNever);
      out_ << "continuing ";
      WriteBlock(*continuing, keyword);
    }
    if (block.statements.empty()) comments_.WriteAbove(block.span.end - 1, Gap::kNever);
    if (out_.size() != opened) return Close(block.span);
    out_.Outdent();
    out_ << "}";
  }

  // Returns false, having written nothing, for a statement that has no body.
  bool WriteCompound(const ast::Stmt& statement) {
    if (const auto* block = statement.TryAs<ast::Block>()) {
      WriteBlock(*block, block->span.begin);
    } else if (const auto* branch = statement.TryAs<ast::IfStmt>()) {
      WriteIf(*branch);
    } else if (const auto* choice = statement.TryAs<ast::SwitchStmt>()) {
      WriteSwitch(*choice);
    } else if (const auto* loop = statement.TryAs<ast::LoopStmt>()) {
      WriteAttributes(loop->attributes);
      out_ << "loop ";
      WriteBlock(*loop->body, loop->span.begin, loop->continuing);
    } else if (const auto* for_loop = statement.TryAs<ast::ForStmt>()) {
      WriteFor(*for_loop);
    } else if (const auto* while_loop = statement.TryAs<ast::WhileStmt>()) {
      WriteAttributes(while_loop->attributes);
      WriteGuarded("while ", while_loop->condition, *while_loop->body);
    } else {
      return false;
    }
    return true;
  }

  void WriteSimple(const ast::Stmt& statement) {
    if (const auto* declare = statement.TryAs<ast::DeclareStmt>()) {
      WriteVariable(*declare->variable);
    } else if (const auto* assign = statement.TryAs<ast::AssignStmt>()) {
      Write("", assign->target);
      out_ << (assign->target ? " " : "_ ");
      if (assign->op) out_ << ToText(*assign->op);
      Write("= ", assign->value);
    } else if (const auto* increment = statement.TryAs<ast::IncrementStmt>()) {
      expressions_.Write(increment->target);
      out_ << (increment->op == ast::Operator::kAdd ? "++" : "--");
    } else if (const auto* call = statement.TryAs<ast::CallStmt>()) {
      expressions_.Write(call->call);
    } else if (const auto* exit = statement.TryAs<ast::ReturnStmt>()) {
      out_ << "return";
      Write(" ", exit->value);
    } else if (const auto* break_if = statement.TryAs<ast::BreakIfStmt>()) {
      Write("break if ", break_if->condition);
    } else if (const auto* assertion = statement.TryAs<ast::ConstAssertStmt>()) {
      Write("const_assert ", assertion->condition);
    } else if (statement.kind == StmtKind::kDiscard) {
      out_ << "discard";
    } else {
      out_ << (statement.kind == StmtKind::kBreak ? "break" : "continue");
    }
  }

  void WriteGuarded(std::string_view keyword, ExprId condition, const ast::Block& body) {
    Write(keyword, condition);
    out_ << " ";
    const bool has_place = patch_.term(condition) == nullptr;
    WriteBlock(body, has_place ? comments_.StartOfKeywords(tree_.expressions[condition].span.begin)
                               : body.span.begin);
  }

  void WriteIf(const ast::IfStmt& branch) {
    WriteAttributes(branch.attributes);
    std::string_view keyword = "if ";
    for (const ast::IfClause& clause : branch.clauses) {
      WriteGuarded(std::exchange(keyword, " else if "), clause.condition, *clause.body);
    }
    if (branch.otherwise != nullptr) {
      out_ << " else ";
      WriteBlock(*branch.otherwise, comments_.StartOfKeywords(branch.otherwise->span.begin));
    }
  }

  void WriteSwitch(const ast::SwitchStmt& choice) {
    WriteAttributes(choice.attributes);
    Write("switch ", choice.selector);
    out_ << " ";
    WriteAttributes(choice.body_attributes);
    out_ << "{";
    out_.Indent();
    for (const ast::SwitchClause& clause : choice.clauses) {
      const Span first = clause.selectors[0].span;
      const uint32_t begin =
          first != Span() ? comments_.StartOfKeywords(first.begin) : clause.body->span.begin;
      comments_.StartLine(begin, Gap::kNever);
      const bool is_only_default = clause.selectors.size() == 1 && !clause.selectors[0].value;
      std::string_view separator = is_only_default ? "" : "case ";
      for (const ast::CaseSelector& selector : clause.selectors) {
        out_ << std::exchange(separator, ", ") << (selector.value ? "" : "default");
        Write("", selector.value);
      }
      if (!out_.is_compact()) out_ << ": ";
      WriteBlock(*clause.body, begin);
      comments_.WriteBeside(clause.body->span.end);
    }
    Close(choice.span);
  }

  void WriteFor(const ast::ForStmt& loop) {
    WriteAttributes(loop.attributes);
    out_ << "for (";
    if (loop.initializer != nullptr) WriteSimple(*loop.initializer);
    out_ << ";";
    Write(" ", loop.condition);
    out_ << (loop.update != nullptr ? "; " : ";");
    if (loop.update != nullptr) WriteSimple(*loop.update);
    out_ << ") ";
    WriteBlock(*loop.body, loop.span.begin);
  }

  const ast::Tree& tree_;
  const Patch& patch_;
  FeatureSet features_;
  const ShortNames* short_names_;
  Output out_;
  Comments comments_;
  ExpressionWriter expressions_;
};

}  // namespace

FeatureSet FeaturesOf(const ast::Tree& tree) {
  FeatureSet features;
  for (const ast::FeatureDirective& directive : tree.feature_directives)
    features.Add(directive.feature);
  return features;
}

Written Write(const ast::Tree& tree, std::span<const ast::Decl* const> globals, const Patch& patch,
              const Style& style) {
  ModuleWriter first(tree, patch, style);
  if (style.short_names != nullptr) return first.WriteModule(globals, first.MissingLicences());
  Written written = first.WriteModule(globals, {});
  const std::vector<size_t> missing = first.MissingLicences();
  return missing.empty() ? std::move(written)
                         : ModuleWriter(tree, patch, style).WriteModule(globals, missing);
}

}  // namespace sheen::writer
