#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "src/link/wesl/cursor.h"
#include "src/link/wesl/syntax.h"

namespace sheen::link::wesl {

// Fills a Syntax. It refuses only what is wrong as WESL, and what hides where a declaration ends.
// It recurses only into blocks, parentheses in conditions and braces in imports, whose depth is
// limited.
class Scanner {
 public:
  Scanner(const File& file, Syntax& syntax) : tokens_(file, syntax), syntax_(syntax) {}

  void ScanModule();

 private:
  // What stood before a declaration, a member or a statement.
  struct Attributes {
    uint32_t begin = 0;
    GuardId guard;
    bool has_others = false;
    bool has_stage = false;
    bool has_binding = false;
  };

  // scan_items.cc
  void ScanItem(Item& item, GuardId& chain);
  void ScanVisibility(Item& item);
  bool ScanDirective(Item& item);
  bool ScanDeclaration(Item& item, const Attributes& attributes);
  void ScanModuleAttribute(Item& item);
  void ScanOwnName(Item& item);
  void ScanFunction(Item& item);
  void ScanStruct(Item& item);
  void SkipJunk();
  bool AtVisibility() const;
  Span LinesOf(Span tokens) const;

  // scan_paths.cc
  void ScanImport(Item& item);
  bool ScanImportTree(SegmentId parent, uint32_t depth);
  bool ScanImportCollection(SegmentId parent, uint32_t depth);
  void ScanReference();
  // None after an error.
  SegmentId ScanSegment(SegmentId parent, uint32_t depth);

  // scan_attributes.cc
  // `chain` is the guard of the previous sibling, and becomes this one's.
  Attributes ScanAttributes(GuardId& chain);
  // The same within a declaration, where the guard is a step. EndGuarded follows the node.
  Attributes StartGuarded(GuardId& chain);
  void EndGuarded(const Attributes& attributes);
  bool AtGuard() const;
  void ScanAttribute(Attributes& attributes);
  GuardId ScanGuard(GuardId chain);
  bool TakeEndOfCondition();
  void RefuseGuard();
  bool ScanCondition(uint32_t depth);
  bool ScanOperand(uint32_t depth);
  Filter ScanFilter();
  void ScanArguments(bool are_expressions);

  // scan_statements.cc
  // What an expression or a type is part of, which tells where it ends.
  enum class Within : uint8_t { kStatement, kHeader, kList };
  void ScanNames(Within within);
  void ScanList(char close, bool declares_locals);
  void ScanBlock();
  Span ScanStatements();
  void ScanStatement(GuardId& chain);
  void ScanGuardedBlock();
  void ScanFor();
  void ScanSimpleStatement();
  void ScanVariableKeyword();
  void ScanLocalName();
  // Takes the '}' for `open`.
  Span CloseBrace(Span open);
  // Whether the next token can only be at module scope.
  bool AtNextItem() const;

  void Add(Step::Kind kind, Span span = {}, uint32_t id = 0) {
    syntax_.steps.push_back({kind, id, span});
  }

  Cursor tokens_;
  Syntax& syntax_;
  uint32_t block_depth_ = 0;
  bool is_past_imports_ = false;
};

}  // namespace sheen::link::wesl
