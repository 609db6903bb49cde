#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <string>
#include <unordered_map>
#include <vector>

#include "src/base/arena.h"
#include "src/reflect/host_code.h"
#include "src/reflect/host_names.h"
#include "src/sem/binding_sizes.h"
#include "src/sem/program.h"

// What host code declares, in terms that every host language has.
namespace sheen::reflect {

// A kU16 is the bits of an f16.
enum class HostScalar : uint8_t { kBool, kI64, kI32, kU32, kF64, kF32, kU16, kU8 };

enum class Representation : uint8_t {
  kNumbers,  // To compute with: no padding, and an f16 is a float.
  kMemory,   // WGSL's bytes: a vec3 in an array is padded, and a bool is a u32.
};

HostScalar HostScalarOf(sem::ScalarKind kind, Representation representation);
// How many items a host's array has for one element of `type`, an array or a matrix.
uint32_t ElementExtent(const sem::Type* type, Representation representation);

struct Record;

// A scalar or a record, inside any number of arrays.
struct HostType {
  HostScalar scalar = HostScalar::kU8;
  const Record* record = nullptr;
  std::vector<uint32_t> extents = {};  // The outermost first.
};

struct Field {
  std::string name;
  HostType type;
  const sem::Member* member = nullptr;  // Null for padding.
};

struct Record {
  std::string name;
  const sem::Type* type;
  Representation representation;  // kNumbers only for an abstract result of frexp or modf.
  std::vector<Field> fields = {};
};

struct HostConstant {
  std::string name;
  sem::Constant value;
};

struct HostOverride {
  const sem::Variable* variable;
  std::string field;  // Its name as a member of a record.
  std::string key;    // What WebGPU knows it by: its @id if it has one, or else its name.
};

// A uniform or a storage buffer, or immediate data, that has a type.
struct HostBuffer {
  std::string name;
  const sem::Type* type;
};

// What some languages declare once for a module.
enum class Extra : uint8_t {
  kOverrides,
  kOverrideConstants,
  kEntryPoints,
  kRequiredFeatures,
  kBindGroupLayouts,
};

struct NameRules {
  IsReserved at_file_scope;
  IsReserved in_record;
  std::string prefix = {};  // Of each name at file scope.
};

class HostModule {
 public:
  HostModule(HostShader shader, NameRules rules, diag::List& diagnostics);

  // Each follows those that it holds.
  const std::deque<Record>& records() const { return records_; }
  // The module's own, then the numbers of its bindings, entry points and overrides.
  const std::vector<HostConstant>& constants() const { return constants_; }
  const std::vector<HostOverride>& overrides() const { return overrides_; }
  const std::vector<HostBuffer>& buffers() const { return buffers_; }
  const std::string& NameOf(Extra extra) const { return extras_[static_cast<size_t>(extra)]; }

  const Record& RecordOf(const sem::Type* structure) const { return *by_type_.at(structure); }
  HostType TypeOf(const sem::Type* type, Representation representation) const;

 private:
  void AddRecord(const sem::Type* type);
  void AddInterfaceNumbers(const sem::Decl& global, const sem::BindingSizes::Needed& sizes);
  void AddOverrides(HostShader shader);
  void EscapeFileScopeNames();

  NameRules rules_;
  Arena arena_;
  std::deque<Record> records_;
  std::unordered_map<const sem::Type*, const Record*> by_type_;
  std::vector<HostConstant> constants_;
  std::vector<HostOverride> overrides_;
  std::vector<HostBuffer> buffers_;
  std::array<std::string, 5> extras_ = {"Overrides", "overrideConstants", "entryPoints",
                                        "requiredFeatures", "bindGroupLayouts"};
};

}  // namespace sheen::reflect
