#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "src/base/enum_set.h"
#include "src/intrinsics/overload.h"
#include "src/sem/type.h"

// An overload is written much as the specification writes it, and read by the C++ compiler:
//
//   <template argument>(name: pattern, optional?: const pattern) -> pattern where S: scalars
//
//   S                   one scalar, the same throughout the call
//   i32|u32             any of these, for this parameter alone; `float` and `number` are sets
//   T, T<u32>           a scalar or a vector of one width throughout, holding S unless given
//   vec3<S>, matCxR<S>  each of N, C, R and K is one size throughout
//   const, uniform      the argument must be a const-expression, or a uniform value
//
// Without `->`, the result is the template argument, or else nothing.
namespace sheen::intrinsics {

// A number of columns or rows, or a variable that stands for one.
enum class Extent : uint8_t { k1 = 1, k2, k3, k4, kT, kN, kC, kR, kK, kCount };

// The types that a parameter takes, or how the result's type follows from them.
struct Pattern {
  enum class Form : uint8_t {
    kNothing,
    kLanes,
    kTexture,
    kSampler,
    kComparisonSampler,
    kAnyType,
    // Pointers, by what they point at.
    kToRuntimeArray,
    kToAtomic,
    kToBuffer,
    kToConstructible,
    // Results only.
    kTemplateArgument,
    kPointee,
    kView,
    kBuiltinStruct,
  };

  Form form = Form::kNothing;
  Extent columns = Extent::k1;
  Extent rows = Extent::k1;
  bool uses_s = false;
  sem::ScalarSet scalars = {};  // If `uses_s`, those of S. Empty if any will do.
  EnumSet<sem::Access, uint8_t> accesses = {sem::Access::kRead, sem::Access::kWrite,
                                            sem::Access::kReadWrite};
  EnumSet<sem::AddressSpace, uint8_t> spaces = {};
  sem::BuiltinStruct builtin_struct = {};
  EnumSet<sem::TextureKind> textures = {};
};

struct Signature {
  // A stretch of `text`. Offsets need no relocation when the program is loaded.
  struct Name {
    uint16_t offset = 0;
    uint8_t size = 0;
  };

  std::string_view ParameterName(size_t position) const {
    return text.substr(names[position].offset, names[position].size);
  }

  uint8_t least_arguments = 0;
  uint8_t most_arguments = 0;
  sem::ScalarSet s = {};
  Pattern template_argument = {};
  Pattern result = {};
  std::array<Pattern, kMaxParameters> parameters = {};
  std::array<Name, kMaxParameters> names = {};
  std::string_view text = {};
};

}  // namespace sheen::intrinsics
