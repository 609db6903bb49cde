#include "src/exec/words.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

#include "src/exec/settings.h"
#include "src/sem/scalar_bits.h"

namespace sheen::exec {
namespace {

uint32_t CappedCount(uint64_t count) {
  return static_cast<uint32_t>(std::min<uint64_t>(count, kMostScalars + 1));
}

}  // namespace

uint32_t WordCounts::Count(const sem::Type* type) {
  if (type->is_array()) return CappedCount(uint64_t{type->count} * Of(type->element));
  return type->is_struct() ? Before(type, type->count) : 1;
}

uint32_t WordCounts::Before(const sem::Type* structure, uint32_t member) {
  if (const auto known = structures_.find(structure); known != structures_.end()) {
    return known->second[member];
  }
  std::vector<uint32_t> before = {0};
  for (const sem::Member& each : structure->structure->members) {
    before.push_back(CappedCount(uint64_t{before.back()} + Of(each.type)));
  }
  return (structures_[structure] = std::move(before))[member];
}

sem::Constant ReadWords(const sem::Type* type, const Word*& words, size_t stride, Arena& arena) {
  if (type->has_lanes()) {
    std::array<sem::Scalar, 16> lanes;
    for (uint32_t i = 0; i < type->lane_count(); ++i, words += stride) {
      lanes[i] = sem::ScalarOf(type->scalar, *words);
    }
    return sem::Constant::FromLanes(arena, type, {lanes.data(), type->lane_count()});
  }
  const std::span<sem::Constant> parts = arena.NewArray<sem::Constant>(type->count);
  for (uint32_t i = 0; i < type->count; ++i) {
    parts[i] = ReadWords(sem::PartType(type, i), words, stride, arena);
  }
  return {type, {.elements = parts.data()}};
}

void WriteWords(sem::Constant value, Word*& words, size_t stride) {
  const sem::Type* type = value.type();
  if (type->has_lanes()) {
    for (uint32_t i = 0; i < type->lane_count(); ++i, words += stride) {
      *words = sem::BitsOf(type->scalar, value.lane(i));
    }
    return;
  }
  for (uint32_t i = 0; i < type->count; ++i) WriteWords(value.element(i), words, stride);
}

}  // namespace sheen::exec
