#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "src/base/format.h"
#include "src/reflect/host_module.h"

namespace sheen::reflect {

// Writes a HostModule in one language. This class has what the languages share.
class HostWriter {
 public:
  struct Brackets {
    std::string_view open;
    std::string_view close;
  };

  HostWriter(HostShader shader, NameRules rules, Brackets list, diag::List& diagnostics)
      : module_(shader, std::move(rules), diagnostics), list_(list), diagnostics_(diagnostics) {}
  virtual ~HostWriter() = default;

  // Reports a text that would be longer than limits::kSourceBytes.
  std::string Write() &&;

 protected:
  virtual void WriteRecord(const Record& record) = 0;
  virtual void WriteConstant(const HostConstant& constant) = 0;
  // What follows the constants.
  virtual void WritePipelineCode() {}
  // Puts what the language needs around the declarations.
  virtual std::string Enclose(std::string declarations) const = 0;

  // The parts of a value.
  virtual std::string Literal(HostScalar type, sem::Scalar value) const = 0;
  virtual void WriteRecordValue(const Record& record, sem::Constant value) = 0;
  void WriteValue(sem::Constant value, Representation representation);
  // A comma, and a line break if the line is long.
  void WriteSeparator();

  template <typename... Args>
  void Add(std::string_view pattern, const Args&... args) {
    if (!is_too_long()) text_ += Format(pattern, args...);
  }
  const HostModule& module() const { return module_; }

 private:
  // Pads with zeros up to `extent` items.
  void WriteList(sem::Constant value, uint32_t extent, Representation representation);
  bool is_too_long() const;

  HostModule module_;
  Brackets list_;
  diag::List& diagnostics_;
  std::string text_;
};

// A number or a bool, with no suffix.
std::string PlainLiteral(HostScalar type, sem::Scalar value);

// The member of `value`, a structure, that `field` holds. The field is not padding.
sem::Constant ValueOfField(const Field& field, sem::Constant value);

}  // namespace sheen::reflect
