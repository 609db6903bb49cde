#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "src/sem/program.h"

namespace sheen::fold {

// How far the type of a constant's text may differ from that of the constant.
enum class Latitude : uint8_t {
  kNone,
  kAbstract,  // It may be abstract, but a float stays a float.
  kAny,       // A float that is a whole number may be an abstract integer too.
};

struct ShortText {
  std::string text;
  const sem::Type* type;
};

// Of a scalar or a vector, with the names that `program` does not shadow. Converted to the value's
// type, the text has the same bits. Gives nothing for any other value, or one that has no literal.
std::optional<ShortText> ShortestText(const sem::Program& program, sem::Constant value,
                                      Latitude latitude);

// A predeclared alias such as `vec3f`, if the type has one that `program` does not shadow.
std::optional<std::string> ShortTypeName(const sem::Program& program, const sem::Type* type);

}  // namespace sheen::fold
