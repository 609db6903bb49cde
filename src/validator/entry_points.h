#pragma once

#include <cstdint>
#include <vector>

#include "src/validator/context.h"
#include "src/validator/io_attributes.h"

namespace sheen::validator {

// Checks the inputs and outputs of entry points (#entry-point-decl, #stage-inputs-outputs).
class EntryPoints {
 public:
  explicit EntryPoints(const Context& context) : context_(context) {}

  void Check(const sem::Function& entry_point);

 private:
  using BuiltinSet = EnumSet<sem::BuiltinValue>;

  // The inputs or the outputs of the entry point at hand.
  struct Side {
    const sem::Function& entry_point;
    bool is_output;
    BuiltinSet builtins = {};
    bool has_error = false;
  };

  void CheckInputs(const sem::Function& entry_point);
  void CheckOutputs(const sem::Function& entry_point);
  // Checks a parameter or a result, or the members that it stands for.
  void CheckDeclared(const IoItem& item, Side& side);
  void CheckMembers(const IoItem& item, Side& side);
  void CheckDatum(const IoItem& item, Side& side);
  void CheckBuiltin(const IoItem& item, Side& side);
  void CheckUserDefined(const IoItem& item, Side& side);
  void CheckInputLocations(const sem::Function& entry_point);

  template <typename... Args>
  void Report(Side& side, const IoItem& item, Span span, std::string_view pattern,
              const Args&... args);

  // What checking a structure on one side of one stage found. Entry points share structures.
  struct CheckedStruct {
    uint8_t sides = 0;  // A bit for each stage and direction.
    bool has_error = false;
    BuiltinSet builtins;
  };

  const Context& context_;
  std::vector<CheckedStruct> structures_;  // By DeclId.
};

}  // namespace sheen::validator
