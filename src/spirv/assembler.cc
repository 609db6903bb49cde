#include "src/spirv/assembler.h"

#include <algorithm>
#include <array>

namespace sheen::spirv {
namespace {

constexpr Word kVersion1Point3 = 0x00010300;
constexpr Word kUnregisteredGenerator = 0;

}  // namespace

void Section::AddWithText(spv::Op op, Words head, std::string_view text,
                          std::span<const Word> tail) {
  std::vector<Word> rest(text.size() / 4 + 1);
  for (size_t i = 0; i < text.size(); ++i) {
    rest[i / 4] |= Word{static_cast<uint8_t>(text[i])} << (i % 4 * 8);
  }
  rest.insert(rest.end(), tail.begin(), tail.end());
  Add(op, head, rest);
}

void Section::Take(Section& other) {
  for (const Word word : other.words_) words_.push_back(word);
  longest_ = std::max(longest_, other.longest_);
  other.words_.clear();
}

void Assembler::Require(spv::Capability capability) {
  if (std::ranges::count(capabilities_, capability) == 0) capabilities_.push_back(capability);
}

Word Assembler::GlslInstructions() {
  if (glsl_instructions_ == 0) glsl_instructions_ = NewId();
  return glsl_instructions_;
}

Word Assembler::Declare(spv::Op op, Word type, std::span<const Word> operands) {
  key_.clear();
  key_.push_back(op);
  key_.push_back(type);
  for (const Word operand : operands) key_.push_back(operand);
  const std::string_view key(reinterpret_cast<const char*>(key_.data()),
                             key_.size() * sizeof(Word));
  if (const auto found = declared_.find(key); found != declared_.end()) return found->second;

  const Word id = type != 0 ? NewId() : DeclareDistinct(op, operands);
  if (type != 0) declarations_.Add(op, {type, id}, operands);
  constexpr size_t kUsualDeclarations = 100;
  if (declared_.empty()) declared_.reserve(kUsualDeclarations);
  declared_.emplace(arena_.CopyText(key), id);
  return id;
}

Word Assembler::DeclareDistinct(spv::Op op, std::span<const Word> operands) {
  const Word id = NewId();
  declarations_.Add(op, {id}, operands);
  return id;
}

Word Assembler::DeclareVariable(Word pointer_type, spv::StorageClass storage, Word initializer) {
  Check(++global_variables_, kGlobalVariables);
  const Word id = NewId();
  declarations_.Add(spv::OpVariable, {pointer_type, id, storage},
                    {&initializer, initializer != 0 ? 1U : 0U});
  return id;
}

std::vector<Word> Assembler::Finish() {
  Section preamble;
  for (const spv::Capability capability : capabilities_) {
    preamble.Add(spv::OpCapability, {capability});
  }
  if (std::ranges::count(capabilities_, spv::CapabilityDemoteToHelperInvocationEXT) != 0) {
    preamble.AddWithText(spv::OpExtension, {}, "SPV_EXT_demote_to_helper_invocation");
  }
  if (glsl_instructions_ != 0) {
    preamble.AddWithText(spv::OpExtInstImport, {glsl_instructions_}, "GLSL.std.450");
  }
  preamble.Add(spv::OpMemoryModel, {spv::AddressingModelLogical, spv::MemoryModelGLSL450});

  const std::array sections = {&preamble,     &entry_point,   &sources,  &names_,
                               &decorations_, &declarations_, &functions};
  std::vector<Word> words = {spv::MagicNumber, kVersion1Point3, kUnregisteredGenerator,
                             last_id_ + 1, 0};
  size_t size = words.size();
  for (const Section* section : sections) {
    Check(section->longest(), kInstructionWords);
    size += section->words().size();
  }
  if (exceeded() != nullptr) return {};
  words.reserve(size);
  for (const Section* section : sections) {
    words.insert(words.end(), section->words().begin(), section->words().end());
  }
  return words;
}

}  // namespace sheen::spirv
