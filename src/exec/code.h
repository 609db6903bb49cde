#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <variant>
#include <vector>

#include "src/ir/module.h"
#include "src/resolver/const_eval/batch.h"

// The IR as the machine runs it: a flat list of steps on registers.
//
// A register holds one scalar for each invocation of a workgroup. A value of several scalars takes
// as many registers in a row, and so does a variable in function or private memory. WGSL has no
// recursion, so each has a fixed place. A step that makes a value may write it for invocations that
// are not active, as they never read it. A step that changes a variable or memory may not.
namespace sheen::exec {

using resolver::Word;
using Register = uint32_t;
using Label = uint32_t;  // A position in Code::labels.
// Names a set of invocations that wait while others take a branch.
using Queue = uint32_t;

inline constexpr Register kZeroRegister = 0;

// An offset with this bit is out of bounds. Its other bits are the position of the step that
// found so, which keeps the details in the two registers after its result.
inline constexpr Word kInvalidOffset = Word{1} << 31;

// Where a pointer points. The offset counts registers in function and private memory, and bytes in
// any other.
struct Address {
  uint32_t fixed_offset = 0;
  Register varying_offset = kZeroRegister;
  Register memory = kZeroRegister;  // Holds a position in Code::memories.
};

// Where the scalars of a type lie in memory, in the order of their registers.
struct Layout {
  struct Field {
    uint32_t offset;
    bool is_half;  // An f16. Any other scalar takes four bytes.
  };
  std::vector<Field> fields;
  uint32_t size = 0;
};

// The registers of a call's arguments, from this position in Code::arguments on.
using Arguments = uint32_t;

namespace step {

// Values.
struct Copy {
  Register to, from;
  uint32_t count;
};
struct Clear {
  Register to;
  uint32_t count;
};
// Copies for the active invocations only.
struct Assign {
  Register to, from;
  uint32_t count;
};
struct Apply {
  resolver::BatchLoop loop;
  Register to;
  std::array<Register, 3> from;
};
// Has ConstEval compute the instruction for each invocation that `estimate` leaves unsettled.
struct Evaluate {
  resolver::FormulaLoop estimate;
  Register to;
  Arguments arguments;
};

// Offsets.
struct Index {
  Register to, base, index, count;
  uint32_t stride;
};
struct ArrayLength {
  Register to;
  Address array;
  Register end;
  uint32_t stride;
};
// Gives an offset, and three registers later the view's end.
struct View {
  Register to, offset, size, buffer_end;
  uint32_t least_size;
  bool has_size;
};

// Function and private memory, at an offset that varies.
struct Gather {
  Register to;
  Address from;
  uint32_t count;
};
struct Scatter {
  Address to;
  Register from;
  uint32_t count;
};

// Other memory.
struct Load {
  Register to;
  Address from;
  const Layout* layout;
};
struct Store {
  Address to;
  Register from;
  const Layout* layout;
};
// Looks for races with the access that follows.
struct Watch {
  Address address;
  bool is_write;
  const Layout* layout;
};
struct Atomic {
  resolver::BatchLoop combine;  // Null unless it computes the new value from the old.
  Register to;
  Address address;
  Arguments arguments;
  bool is_result_used;
};
struct Barrier {
  sem::AddressSpace space;
};
struct Subgroup {
  resolver::BatchLoop combine;  // Null unless it is a reduction or a scan.
  Register to;
  Arguments arguments;
};
struct Texture {
  Register to;
  Arguments arguments;
};

// Checks.
struct CheckDivisor {
  Register divisor;
};
struct CheckFinite {
  Register value;
};
struct Observe {
  Register value;
};
// Ends the run at what cannot be run, which `culprit` is or names.
struct Refuse {
  ir::ValueId culprit;
  bool is_too_large = false;
};

// Control. Some invocation is always active: when the last one leaves, the machine jumps.
// Sends to `queue` those whose condition is not `wanted`.
struct Keep {
  Register condition;
  bool wanted;
  Queue queue;
  Label if_none;
};
struct Park {
  Queue queue;
  Label next;
};
struct Resume {
  Queue queue;
  Label if_none;
};
struct Repeat {
  Label start;
};
// Whether the selector chooses a clause, whose values are those from `first` to `last`.
struct Match {
  Register to, selector;
  uint32_t statement;  // A position in Code::case_values.
  uint32_t first, last;
  bool is_default;
};
struct Call {
  Label entry;
};
struct Return {};

}  // namespace step

struct Step {
  using Action =
      std::variant<step::Copy, step::Clear, step::Assign, step::Apply, step::Evaluate, step::Index,
                   step::ArrayLength, step::View, step::Gather, step::Scatter, step::Load,
                   step::Store, step::Watch, step::Atomic, step::Barrier, step::Subgroup,
                   step::Texture, step::CheckDivisor, step::CheckFinite, step::Observe,
                   step::Refuse, step::Keep, step::Park, step::Resume, step::Repeat, step::Match,
                   step::Call, step::Return>;

  Action action;
  ir::ValueId origin;
  uint32_t cost;  // For each block of invocations, against Settings::steps.
};

// How to call a function. A pointer takes three registers: its offset, its memory and its end.
struct Signature {
  Label entry = 0;
  std::vector<Register> parameters = {};
  Register result = kZeroRegister;
};

struct Code {
  explicit Code(const ir::Module& source) : module(source) {}

  Label NewLabel() {
    labels.push_back(0);
    return static_cast<Label>(labels.size() - 1);
  }
  void Place(Label label) { labels[label] = static_cast<uint32_t>(steps.size()); }
  void Add(const Step::Action& action, uint32_t cost = 1) {
    steps.push_back({action, origin, cost});
  }

  const ir::Module& module;
  ir::ValueId origin;  // Of the steps that are added next.

  std::vector<Step> steps;
  std::vector<uint32_t> labels;  // The position of each in `steps`.
  uint32_t queue_count = 0;
  std::vector<Register> arguments;
  std::vector<std::vector<Word>> case_values;  // Of each switch.
  std::map<const sem::Type*, Layout> layouts;
  bool accesses_halves = false;  // Whether any of those has an f16.

  // What each register starts as. Those of constants never change.
  std::vector<Word> first_words = {0};
  std::vector<step::Copy> private_variables;   // Each gets its first value.
  std::vector<const sem::Variable*> memories;  // The other module-scope variables.
};

}  // namespace sheen::exec
