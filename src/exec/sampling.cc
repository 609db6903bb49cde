#include "src/exec/sampling.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace sheen::exec {
namespace {

using Point = std::array<double, 3>;
using Cell = std::array<int64_t, 3>;
using Colour = std::array<double, 4>;

// For each face of a cube, the directions in which u and v grow, and the one that it faces.
constexpr std::array<Point, 3> kCubeFaces[] = {
    {{{0, 0, -1}, {0, -1, 0}, {1, 0, 0}}}, {{{0, 0, 1}, {0, -1, 0}, {-1, 0, 0}}},
    {{{1, 0, 0}, {0, 0, 1}, {0, 1, 0}}},   {{{1, 0, 0}, {0, 0, -1}, {0, -1, 0}}},
    {{{1, 0, 0}, {0, -1, 0}, {0, 0, 1}}},  {{{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}}},
};

// Takes a NaN as zero, and an infinity as a large number.
double Bounded(double x) { return std::isnan(x) ? 0 : std::clamp(x, -0x1p40, 0x1p40); }
int64_t FloorOf(double x) { return static_cast<int64_t>(std::floor(Bounded(x))); }

// Gives u, v and the face.
Point OnCube(const Point& direction) {
  const auto along = [&](const Point& axis) {
    double sum = 0;
    for (size_t i = 0; i < 3; ++i) sum += axis[i] != 0 ? axis[i] * direction[i] : 0;
    return sum;
  };
  size_t face = 0;
  for (size_t other = 1; other < 6; ++other) {
    if (along(kCubeFaces[other][2]) >= along(kCubeFaces[face][2])) face = other;
  }
  const auto& [u, v, facing] = kCubeFaces[face];
  const auto position = [&](const Point& axis) { return (along(axis) / along(facing) + 1) / 2; };
  return {position(u), position(v), static_cast<double>(face)};
}

// The texel of the next face that lies where one past an edge would.
Cell AcrossCubeEdge(const Cell& cell, uint32_t size) {
  const auto& [u, v, facing] = kCubeFaces[cell[2]];
  const auto centre = [&](int64_t x) { return static_cast<double>(2 * x + 1) / size - 1; };
  Point direction;
  for (size_t i = 0; i < 3; ++i)
    direction[i] = facing[i] + centre(cell[0]) * u[i] + centre(cell[1]) * v[i];
  const Point point = OnCube(direction);
  const auto texel = [&](double x) { return std::clamp<int64_t>(FloorOf(x * size), 0, size - 1); };
  return {texel(point[0]), texel(point[1]), static_cast<int64_t>(point[2])};
}

int64_t Addressed(int64_t x, int64_t size, Sampler::Addressing addressing) {
  if (addressing == Sampler::Addressing::kClampToEdge) return std::clamp<int64_t>(x, 0, size - 1);
  const int64_t period = addressing == Sampler::Addressing::kRepeat ? size : 2 * size;
  const int64_t phase = (x % period + period) % period;
  return phase < size ? phase : period - 1 - phase;
}

Texel TexelOf(const Colour& colour) {
  Texel texel;
  for (size_t i = 0; i < 4; ++i) texel[i] = std::bit_cast<uint32_t>(static_cast<float>(colour[i]));
  return texel;
}

class LevelReader {
 public:
  LevelReader(const Lookup& lookup, uint32_t level)
      : lookup_(lookup),
        level_(level),
        size_(lookup.texture.texture.levels[level].size),
        axes_(IsVolume(lookup.kind) ? 3 : 2),
        point_(IsCube(lookup.kind) ? OnCube(lookup.coordinates) : lookup.coordinates) {}

  Colour Nearest() const {
    Cell cell = Corner(0).first;
    // A direction along an edge still belongs to its face.
    for (size_t i = 0; i < 2 && IsCube(lookup_.kind); ++i) {
      cell[i] = std::clamp<int64_t>(cell[i], 0, size_[i] - 1);
    }
    Colour colour{};
    AddWeighted(Fetch(cell), 1, colour);
    return colour;
  }

  Colour Linear() const {
    const auto [first, fractions] = Corner(0.5);
    Colour colour{};
    for (uint32_t corner = 0; corner < 1U << axes_; ++corner) {
      Cell cell = first;
      double weight = 1;
      for (uint32_t axis = 0; axis < axes_; ++axis) {
        const bool is_far = (corner >> axis & 1) != 0;
        cell[axis] += is_far ? 1 : 0;
        weight *= is_far ? fractions[axis] : 1 - fractions[axis];
      }
      if (weight != 0) AddWeighted(Fetch(cell), weight, colour);
    }
    return colour;
  }

  Texel Gather(uint32_t component) const {
    const Cell first = Corner(0.5).first;
    const auto at = [&](int64_t right, int64_t down) {
      return Fetch({first[0] + right, first[1] + down, first[2]})[component];
    };
    return {at(0, 1), at(1, 1), at(1, 0), at(0, 0)};
  }

 private:
  static void AddWeighted(const Texel& texel, double weight, Colour& sum) {
    for (size_t i = 0; i < 4; ++i) sum[i] += weight * std::bit_cast<float>(texel[i]);
  }

  // The texel that holds the point, once that is moved back by `shift`, and how far into it it is.
  std::pair<Cell, Point> Corner(double shift) const {
    Cell cell = {0, 0, IsCube(lookup_.kind) ? static_cast<int64_t>(point_[2]) : 0};
    Point fractions{};
    for (uint32_t axis = 0; axis < axes_; ++axis) {
      const double position = Bounded(point_[axis] * size_[axis] - shift);
      cell[axis] = FloorOf(position) + lookup_.offset[axis];
      fractions[axis] =
          size_[axis] > 1 || IsCube(lookup_.kind) ? position - std::floor(position) : 0;
    }
    return {cell, fractions};
  }

  // Three faces meet at a cube's corner, so a fourth texel there is the mean of the other three.
  Texel Fetch(const Cell& cell) const {
    const int64_t x = std::clamp<int64_t>(cell[0], 0, size_[0] - 1);
    const int64_t y = std::clamp<int64_t>(cell[1], 0, size_[1] - 1);
    const bool has_floats = lookup_.texture.texture.format.scalar() == sem::ScalarKind::kF32;
    if (!IsCube(lookup_.kind) || x == cell[0] || y == cell[1] || !has_floats) return FetchOne(cell);
    Colour mean{};
    for (const Cell& other :
         {Cell{x, y, cell[2]}, Cell{cell[0], y, cell[2]}, Cell{x, cell[1], cell[2]}}) {
      AddWeighted(FetchOne(other), 1.0 / 3, mean);
    }
    return TexelOf(mean);
  }

  Texel FetchOne(Cell cell) const {
    if (IsCube(lookup_.kind)) {
      cell = AcrossCubeEdge(cell, size_[0]);
      cell[2] += 6 * std::clamp<int64_t>(lookup_.array_index, 0, size_[2] / 6 - 1);
    } else {
      cell[2] = axes_ == 3 ? cell[2] : std::clamp<int64_t>(lookup_.array_index, 0, size_[2] - 1);
      for (uint32_t axis = 0; axis < axes_; ++axis) {
        cell[axis] = Addressed(cell[axis], size_[axis], lookup_.sampler.addressing[axis]);
      }
    }
    const TextureShape& shape = lookup_.texture.texture;
    const Extent at = {static_cast<uint32_t>(cell[0]), static_cast<uint32_t>(cell[1]),
                       static_cast<uint32_t>(cell[2])};
    Texel texel = shape.format.Decode(lookup_.texture.bytes.data() + shape.OffsetOf(level_, at));
    if (lookup_.depth_reference) {
      const float reference = *lookup_.depth_reference;
      const auto depth = std::bit_cast<float>(texel[0]);
      const uint32_t outcome = reference < depth ? 1 : reference == depth ? 2 : 4;
      const bool passes = (static_cast<uint32_t>(lookup_.sampler.comparison) & outcome) != 0;
      texel[0] = std::bit_cast<uint32_t>(passes ? 1.0F : 0.0F);
    }
    return texel;
  }

  const Lookup& lookup_;
  uint32_t level_;
  Extent size_;
  uint32_t axes_;
  Point point_;
};

}  // namespace

Texel Sample(const Lookup& lookup) {
  const Sampler& sampler = lookup.sampler;
  const double detail =
      std::clamp(Bounded(lookup.level), sampler.least_level, sampler.greatest_level);
  const bool is_linear = detail > 0 ? sampler.minifies_linearly : sampler.magnifies_linearly;
  const auto read = [&](double level) {
    const LevelReader reader(lookup, static_cast<uint32_t>(level));
    return is_linear ? reader.Linear() : reader.Nearest();
  };
  double level = std::min(detail, static_cast<double>(lookup.texture.texture.levels.size() - 1));
  if (!sampler.blends_levels) level = std::max(std::ceil(level - 0.5), 0.0);
  const double fraction = level - std::floor(level);
  Colour colour = read(level);
  if (fraction > 0) {
    const Colour smaller = read(level + 1);
    for (size_t i = 0; i < 4; ++i) colour[i] = colour[i] * (1 - fraction) + smaller[i] * fraction;
  }
  return TexelOf(colour);
}

Texel Gather(const Lookup& lookup, uint32_t component) {
  return LevelReader(lookup, 0).Gather(component);
}

}  // namespace sheen::exec
