#include "src/simplify/graph.h"

#include <algorithm>
#include <array>
#include <bit>

namespace sheen::simplify {
namespace {

constexpr uint32_t kFirstTableSize = 256;
// Chains of swizzles and constructors can be as long as a function is.
constexpr int kMaxLaneSteps = 16;

uint64_t Mix(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * 0x9e3779b97f4a7c15;
  return hash ^ (hash >> 32);
}

// Arrays and structures can be huge, so they count as equal only if they share their parts.
uint32_t HashConstant(sem::Constant value) {
  uint64_t hash = std::bit_cast<uintptr_t>(value.type());
  if (!value.type()->has_lanes()) {
    return static_cast<uint32_t>(Mix(hash, std::bit_cast<uintptr_t>(value.data().elements)));
  }
  for (uint32_t i = 0; i < value.type()->lane_count(); ++i) {
    hash = Mix(hash, std::rotl(static_cast<uint64_t>(value.lane(i).as_int()), 16));
  }
  return static_cast<uint32_t>(hash);
}

bool AreOneConstant(sem::Constant a, sem::Constant b) {
  if (a.type() != b.type()) return false;
  if (!a.type()->has_lanes()) return a.data().elements == b.data().elements;
  for (uint32_t i = 0; i < a.type()->lane_count(); ++i) {
    if (a.lane(i) != b.lane(i)) return false;
  }
  return true;
}

Operation LaneOperation(const sem::Type* vector, const Graph::LaneSource& source) {
  return {.op = Op::kSwizzle,
          .detail = PackSwizzle({1, {static_cast<uint8_t>(source.lane)}}),
          .type = vector->element,
          .operands = {&source.value, 1}};
}

}  // namespace

uint32_t PackSwizzle(sem::Swizzle swizzle) {
  uint32_t packed = swizzle.count;
  for (uint32_t i = 0; i < swizzle.count; ++i) {
    packed |= uint32_t{swizzle.components[i]} << (4 + 2 * i);
  }
  return packed;
}

sem::Swizzle Operation::swizzle() const {
  sem::Swizzle result = {static_cast<uint8_t>(detail & 15), {}};
  for (uint32_t i = 0; i < 4; ++i) result.components[i] = (detail >> (4 + 2 * i)) & 3;
  return result;
}

std::optional<sem::Scalar> Node::splat() const {
  if (op != Op::kConstant) return std::nullopt;
  if (type->is_scalar()) return data.scalar;
  if (!type->is_vector()) return std::nullopt;
  for (uint32_t i = 1; i < type->rows; ++i) {
    if (data.lanes[i] != data.lanes[0]) return std::nullopt;
  }
  return data.lanes[0];
}

Graph::Graph(Arena& arena) : arena_(arena), slots_(kFirstTableSize) {}

void Graph::Clear() {
  nodes_.clear();
  slots_.assign(kFirstTableSize, ValueId());
  opaque_count_ = 0;
}

bool Graph::InvolvesMatrix(const Operation& operation) const {
  return operation.type->is_matrix() || std::ranges::any_of(operation.operands, [&](ValueId id) {
           return (*this)[id].type->is_matrix();
         });
}

ValueId Graph::AddConstant(sem::Constant value) {
  const uint32_t hash = HashConstant(value);
  const auto mask = static_cast<uint32_t>(slots_.size() - 1);
  uint32_t slot = hash & mask;
  for (; slots_[slot]; slot = (slot + 1) & mask) {
    const Node& other = (*this)[slots_[slot]];
    if (other.hash == hash && AreOneConstant(value, other.constant())) return slots_[slot];
  }
  return Insert({{.op = Op::kConstant, .type = value.type()}, value.data(), 0, {}, hash}, slot);
}

ValueId Graph::AddSplat(const sem::Type* type, sem::Scalar scalar) {
  const std::array lanes = {scalar, scalar, scalar, scalar};
  return AddConstant(sem::Constant::FromLanes(arena_, type, {lanes.data(), type->rows}));
}

ValueId Graph::AddOpaque(const sem::Type* type) {
  const ValueId id(size());
  nodes_.push_back({{.type = type}, {}, uint64_t{1} << (opaque_count_++ % 64), id, 0});
  return id;
}

ValueId Graph::Add(const Operation& operation) {
  const uint32_t hash = Hash(operation);
  const Place place = Locate(operation, hash);
  if (slots_[place.slot]) return slots_[place.slot];
  Node node = {operation, {}, 0, place.equivalent, hash};
  node.operands = arena_.Copy(operation.operands);
  for (const ValueId operand : node.operands) node.inputs |= (*this)[operand].inputs;
  return Insert(node, place.slot);
}

ValueId Graph::Find(const Operation& operation) const {
  const Place place = Locate(operation, Hash(operation));
  return slots_[place.slot] ? slots_[place.slot] : place.equivalent;
}

ValueId Graph::AddLane(ValueId vector, uint32_t lane) {
  const LaneSource source = TraceLane(vector, lane);
  const Node& node = (*this)[source.value];
  if (node.type->is_scalar()) return source.value;
  if (node.op == Op::kConstant) return AddConstant(node.constant().element(source.lane));
  return Add(LaneOperation(node.type, source));
}

ValueId Graph::FindLane(LaneSource source) const {
  return Find(LaneOperation((*this)[source.value].type, source));
}

Graph::LaneSource Graph::TraceLane(ValueId vector, uint32_t lane) const {
  for (int step = 0; step < kMaxLaneSteps; ++step) {
    const Node& node = (*this)[vector];
    if (node.type->is_scalar()) break;
    if (node.op == Op::kSwizzle) {
      lane = node.swizzle().components[lane];
      vector = node.operands[0];
    } else if (node.op == Op::kConstruct) {
      // A constructor that fills a vector from one scalar has no other operand to move on to.
      for (const ValueId part : node.operands) {
        vector = part;
        const uint32_t width = (*this)[part].type->rows;
        if (lane < width) break;
        lane -= width;
      }
    } else {
      break;
    }
  }
  return {vector, (*this)[vector].type->is_scalar() ? 0 : lane};
}

// Operations that differ only in the order of swappable operands get the same hash.
uint32_t Graph::Hash(const Operation& operation) const {
  const auto key = [&](ValueId id) { return uint64_t{(*this)[id].canonical.index()}; };
  const Op op = std::min(operation.op, Mirrored(operation.op));
  uint64_t hash = std::bit_cast<uintptr_t>(operation.type) +
                  (uint64_t{operation.detail} << 40 | static_cast<uint64_t>(op) << 32);
  if (IsSwappable(op)) {
    const uint64_t a = key(operation.operands[0]);
    const uint64_t b = key(operation.operands[1]);
    return static_cast<uint32_t>(Mix(Mix(hash, std::min(a, b)), std::max(a, b)));
  }
  for (const ValueId operand : operation.operands) hash = Mix(hash, key(operand));
  return static_cast<uint32_t>(hash);
}

bool Graph::AreEquivalent(const Operation& a, const Operation& b) const {
  if (a.type != b.type || a.detail != b.detail) return false;
  const auto same = [&](ValueId x, ValueId y) { return AreSame(x, y); };
  if (a.op == b.op && std::ranges::equal(a.operands, b.operands, same)) return true;
  return IsSwappable(a.op) && a.op == Mirrored(b.op) && same(a.operands[0], b.operands[1]) &&
         same(a.operands[1], b.operands[0]) && !InvolvesMatrix(a);
}

Graph::Place Graph::Locate(const Operation& operation, uint32_t hash) const {
  const auto mask = static_cast<uint32_t>(slots_.size() - 1);
  Place place = {hash & mask, {}};
  for (; slots_[place.slot]; place.slot = (place.slot + 1) & mask) {
    const Node& other = (*this)[slots_[place.slot]];
    if (other.hash != hash || !AreEquivalent(operation, other)) continue;
    place.equivalent = other.canonical;
    if (other.op == operation.op && std::ranges::equal(other.operands, operation.operands)) break;
  }
  return place;
}

ValueId Graph::Insert(Node node, uint32_t slot) {
  const ValueId id(size());
  if (!node.canonical) node.canonical = id;
  nodes_.push_back(node);
  slots_[slot] = id;
  if (size_t{size() - opaque_count_} * 2 > slots_.size()) Grow();
  return id;
}

void Graph::Grow() {
  slots_.assign(slots_.size() * 4, ValueId());
  const auto mask = static_cast<uint32_t>(slots_.size() - 1);
  for (uint32_t i = 0; i < size(); ++i) {
    if (nodes_[i].op == Op::kOpaque) continue;
    uint32_t slot = nodes_[i].hash & mask;
    while (slots_[slot]) slot = (slot + 1) & mask;
    slots_[slot] = ValueId(i);
  }
}

}  // namespace sheen::simplify
