#include "src/writer/write.h"

#include "src/writer/expression_writer.h"
#include "src/writer/layout.h"
#include "src/writer/output.h"
#include "src/writer/short_names.h"

namespace sheen::writer {
namespace {

using ast::ExprId;
using ast::StmtKind;

class ModuleWriter {
 public:
  ModuleWriter(const ast::Tree& tree, const Patch& patch, const ShortNames* short_names,
               bool is_mapped)
      : tree_(tree),
        short_names_(short_names),
        out_(short_names != nullptr, is_mapped, tree.sources.limit()),
        expressions_(tree, patch, short_names, out_) {}

  Written WriteModule(std::span<const ast::Decl* const> globals) {
    WriteDirectives();
    Written written;
    bool stands_apart = true;
    for (const ast::Decl* global : globals) {
      const bool has_body = global->Is<ast::Function>() || global->Is<ast::Struct>();
      out_.NewLine(stands_apart || has_body || BeginsParagraph(tree_.sources, global->span.begin));
      const uint32_t begin = out_.size();
      out_.Mark(global->span.begin);
      WriteGlobal(*global);
      written.spans.push_back({begin, out_.size()});
      stands_apart = has_body;
    }
    out_.EndFile();
    written.mappings = out_.TakeMappings();
    written.text = out_.Take();
    return written;
  }

 private:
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
              short_names_ != nullptr ? short_names_->Of(decl) : tree_.Text(decl.name.symbol));
  }

  // Writes nothing if there is no expression.
  void Write(std::string_view before, ExprId id) {
    if (!id) return;
    out_ << before;
    expressions_.Write(id);
  }

  void WriteDirectives() {
    for (const ast::FeatureDirective& directive : tree_.feature_directives) {
      out_.NewLine();
      out_ << (IsEnableExtension(directive.feature) ? "enable " : "requires ");
      out_.Mark(directive.span.begin, true);
      out_ << ToText(directive.feature) << ";";
    }
    for (const ast::DiagnosticControl* control : tree_.diagnostic_directives) {
      out_.NewLine();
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
      out_.NewLine();
      WriteAttributes(member.attributes);
      WriteName("", member.name,
                short_names_ != nullptr ? short_names_->OfMember(structure, i)
                                        : tree_.Text(member.name.symbol));
      Write(": ", member.type);
      if (!out_.is_compact() || i + 1 < structure.members.size()) out_ << ",";
    }
    Close();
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
    WriteBlock(*function.body);
  }

  // Long lists, and those of entry points, get a line for each parameter.
  void WriteParameters(std::span<const ast::Variable* const> parameters) {
    constexpr size_t kMostOnOneLine = 5;
    const bool is_wrapped =
        !out_.is_compact() && parameters.size() > 1 &&
        (parameters.size() > kMostOnOneLine || !parameters[0]->attributes.empty());
    out_ << "(";
    out_.Indent();
    for (const ast::Variable* parameter : parameters) {
      if (parameter != parameters.front()) out_ << (is_wrapped ? "," : ", ");
      if (is_wrapped) out_.NewLine();
      WriteVariable(*parameter);
    }
    out_.Outdent();
    if (is_wrapped) out_.NewLine();
    out_ << ")";
  }

  void Close() {
    out_.Outdent();
    out_.NewLine();
    out_ << "}";
  }

  void WriteBlock(const ast::Block& block, const ast::Block* continuing = nullptr) {
    WriteAttributes(block.attributes);
    if (block.statements.empty() && continuing == nullptr) {
      out_ << "{}";
      return;
    }
    out_ << "{";
    out_.Indent();
    for (const ast::Stmt* statement : block.statements) {
      out_.NewLine(statement != block.statements.front() &&
                   BeginsParagraph(tree_.sources, statement->span.begin));
      // One that folding has added may have no place.
      if (statement->span != Span()) out_.Mark(statement->span.begin);
      if (!WriteCompound(*statement)) {
        WriteSimple(*statement);
        out_ << ";";
      }
    }
    if (continuing != nullptr) {
      out_.NewLine();
      out_ << "continuing ";
      WriteBlock(*continuing);
    }
    Close();
  }

  // Returns false, having written nothing, for a statement that has no body.
  bool WriteCompound(const ast::Stmt& statement) {
    if (const auto* block = statement.TryAs<ast::Block>()) {
      WriteBlock(*block);
    } else if (const auto* branch = statement.TryAs<ast::IfStmt>()) {
      WriteIf(*branch);
    } else if (const auto* choice = statement.TryAs<ast::SwitchStmt>()) {
      WriteSwitch(*choice);
    } else if (const auto* loop = statement.TryAs<ast::LoopStmt>()) {
      WriteAttributes(loop->attributes);
      out_ << "loop ";
      WriteBlock(*loop->body, loop->continuing);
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
    WriteBlock(body);
  }

  void WriteIf(const ast::IfStmt& branch) {
    WriteAttributes(branch.attributes);
    std::string_view keyword = "if ";
    for (const ast::IfClause& clause : branch.clauses) {
      WriteGuarded(std::exchange(keyword, " else if "), clause.condition, *clause.body);
    }
    if (branch.otherwise != nullptr) {
      out_ << " else ";
      WriteBlock(*branch.otherwise);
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
      out_.NewLine();
      const bool is_only_default = clause.selectors.size() == 1 && !clause.selectors[0].value;
      std::string_view separator = is_only_default ? "" : "case ";
      for (const ast::CaseSelector& selector : clause.selectors) {
        out_ << std::exchange(separator, ", ") << (selector.value ? "" : "default");
        Write("", selector.value);
      }
      if (!out_.is_compact()) out_ << ": ";
      WriteBlock(*clause.body);
    }
    Close();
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
    WriteBlock(*loop.body);
  }

  const ast::Tree& tree_;
  const ShortNames* short_names_;
  Output out_;
  ExpressionWriter expressions_;
};

}  // namespace

Written Write(const ast::Tree& tree, std::span<const ast::Decl* const> globals, const Patch& patch,
              bool is_mapped) {
  return ModuleWriter(tree, patch, nullptr, is_mapped).WriteModule(globals);
}

Written Minify(const sem::Program& program, bool is_mapped) {
  const ShortNames short_names(program);
  const Patch patch(program.tree.expressions);
  return ModuleWriter(program.tree, patch, &short_names, is_mapped)
      .WriteModule(program.tree.globals);
}

}  // namespace sheen::writer
