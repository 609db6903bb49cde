#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "src/ast/declaration.h"
#include "src/validator/uniformity/graph.h"

namespace sheen::validator::uniformity {

// The node that each local holds at the point being analysed (#func-var-value-analysis).
//
// Changes go in a log. A branch is undone by reading the log backwards, and a path that reaches a
// join hands over only what changed since the path before, so untouched locals cost nothing.
class LocalValues {
 public:
  // A point where paths meet: after an `if`, a `switch` or a loop, before `continuing`, or on
  // return. Joins are closed in the reverse of the order in which they were opened.
  class Join {
    friend class LocalValues;

    struct Arrival {
      ast::DeclId local;
      Node value;
      Node value_on_earlier_paths;  // None on the first path.
    };

    Join* outer_ = nullptr;
    size_t opened_at_ = 0;
    size_t read_up_to_ = 0;
    bool is_reached_ = false;
    std::vector<Arrival> arrivals_;
  };

  LocalValues(Graph& graph, size_t declaration_count) : graph_(graph), slots_(declaration_count) {}

  Node Get(ast::DeclId local) const { return slots_[local.index()].value; }
  void Declare(ast::DeclId local, Node value) { slots_[local.index()].value = value; }
  void Set(ast::DeclId local, Node value) {
    log_.push_back({local, Get(local)});
    Declare(local, value);
  }

  // A point to which RollBack can return, at the start of a branch.
  size_t Mark() const { return log_.size(); }
  void RollBack(size_t mark);

  void Open(Join& join);
  // The path being analysed leads to `join`.
  void Arrive(Join& join);
  // Goes on from `join`, where each local depends on what it held on each path that arrived.
  void Close(Join& join);

 private:
  struct Slot {
    Node value;
    Node joined;  // Scratch for Close.
    bool is_logged = false;
  };
  struct Change {
    ast::DeclId local;
    Node previous;
  };

  // Undoes the changes since `mark`, and leaves one entry in the log for each local among them.
  void UndoAndCompact(size_t mark);

  Graph& graph_;
  std::vector<Slot> slots_;  // By DeclId.
  std::vector<Change> log_;
  Join* innermost_ = nullptr;
};

}  // namespace sheen::validator::uniformity
