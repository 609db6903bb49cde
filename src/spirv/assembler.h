#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "spirv/unified1/spirv.hpp"
#include "src/base/arena.h"
#include "src/base/flat_vector.h"

namespace sheen::spirv {

// A word of a module. It also serves as an id, for which zero means none.
using Word = uint32_t;
using Words = std::initializer_list<Word>;

// One of SPIR-V's universal limits.
struct Limit {
  uint32_t most;
  std::string_view what;
};
inline constexpr Limit kIds = {4194302, "ids"};
inline constexpr Limit kInstructionWords = {65535, "words in one instruction"};
inline constexpr Limit kGlobalVariables = {65535, "module-scope variables"};
inline constexpr Limit kLocalVariables = {524287, "local variables"};
inline constexpr Limit kMembers = {16383, "members in one structure"};
inline constexpr Limit kStructureDepth = {255, "levels of nested types"};
inline constexpr Limit kCaseValues = {16383, "case values in one switch"};
inline constexpr Limit kParameters = {255, "parameters in one function"};
inline constexpr Limit kIndices = {255, "indices in one access"};

// A run of instructions.
class Section {
 public:
  void Add(spv::Op op, Words head, std::span<const Word> tail = {}) {
    const size_t size = 1 + head.size() + tail.size();
    longest_ = size > longest_ ? size : longest_;
    words_.push_back(static_cast<Word>(size) << spv::WordCountShift | op);
    for (const Word word : head) words_.push_back(word);
    for (const Word word : tail) words_.push_back(word);
  }
  void AddWithText(spv::Op op, Words head, std::string_view text, std::span<const Word> tail = {});
  // Empties `other`.
  void Take(Section& other);

  std::span<const Word> words() const { return {words_.data(), words_.size()}; }
  size_t longest() const { return longest_; }

 private:
  FlatVector<Word> words_;
  size_t longest_ = 0;
};

// The sections of one module, and its ids.
class Assembler {
 public:
  explicit Assembler(bool keeps_names) : keeps_names_(keeps_names) {}

  Word NewId() { return ++last_id_; }
  void Require(spv::Capability capability);
  // The id of the GLSL.std.450 instructions.
  Word GlslInstructions();

  // A type, for which `type` is zero, or a constant. An equal one is declared only once.
  Word Declare(spv::Op op, Word type, std::span<const Word> operands);
  Word Declare(spv::Op op, Word type, Words operands) {
    return Declare(op, type, std::span(operands.begin(), operands.size()));
  }
  // A type that differs from its equals by its decorations or its names.
  Word DeclareDistinct(spv::Op op, std::span<const Word> operands);
  Word DeclareVariable(Word pointer_type, spv::StorageClass storage, Word initializer = 0);

  void Decorate(Word id, spv::Decoration decoration, Words operands = {}) {
    decorations_.Add(spv::OpDecorate, {id, decoration}, operands);
  }
  void DecorateMember(Word id, Word member, spv::Decoration decoration, Words operands = {}) {
    decorations_.Add(spv::OpMemberDecorate, {id, member, decoration}, operands);
  }
  // These two do nothing unless names are kept.
  void Name(Word id, std::string_view name) {
    if (keeps_names_) names_.AddWithText(spv::OpName, {id}, name);
  }
  void NameMember(Word id, Word member, std::string_view name) {
    if (keeps_names_) names_.AddWithText(spv::OpMemberName, {id, member}, name);
  }

  void Check(size_t count, const Limit& limit) {
    if (count > limit.most && exceeded_ == nullptr) exceeded_ = &limit;
  }
  // The first limit that was passed, or null. After one, there is no use in writing more.
  const Limit* exceeded() const { return last_id_ > kIds.most ? &kIds : exceeded_; }

  // Empty if a limit is exceeded.
  std::vector<Word> Finish();

  Section entry_point;  // With its execution modes.
  Section sources;
  Section functions;

 private:
  bool keeps_names_;
  Word last_id_ = 0;
  Word glsl_instructions_ = 0;
  uint32_t global_variables_ = 0;
  const Limit* exceeded_ = nullptr;
  std::vector<spv::Capability> capabilities_ = {spv::CapabilityShader};
  Section names_;
  Section decorations_;
  Section declarations_;
  Arena arena_;
  FlatVector<Word> key_;
  std::unordered_map<std::string_view, Word> declared_;  // By the bytes of a key.
};

}  // namespace sheen::spirv
