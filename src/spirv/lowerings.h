#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "src/ir/module.h"
#include "src/spirv/code.h"
#include "src/spirv/memory.h"
#include "src/spirv/places.h"

namespace sheen::spirv {

// An operator or a builtin, with its arguments.
struct Call {
  const Value& operator[](size_t position) const { return arguments[position]; }
  // The position of the argument that builtins.def calls `name`, if it is given.
  std::optional<size_t> Find(std::string_view name) const;
  // None unless that argument is a constant.
  sem::Constant ConstantAt(size_t position) const {
    return module.ConstantOf(module.OperandsOf(instruction)[position]);
  }
  // An integer scalar or vector as unsigned. A constant scalar stays a constant.
  Value UnsignedAt(size_t position) const;

  Code& code;
  Places& places;
  Memory& memory;
  const ir::Module& module;
  const ir::Instruction& instruction;
  const sem::Type* type;  // Of the result.
  std::span<const Value> arguments;
  Operation operation = {};  // What the row gives for the scalar of the first argument.
};

// Writes the call as its row in builtins.def or operators.def says.
Value WriteIntrinsic(Call call);

// The functions that those rows name.
namespace lowerings {

// arithmetic.cc
Value Direct(const Call& call);      // The operation, on the arguments as they are.
Value Lanewise(const Call& call);    // The same, after making vectors of scalars among vectors.
Value Columnwise(const Call& call);  // The same, or on each column of two matrices.
Value Multiply(const Call& call);
Value Remainder(const Call& call);
Value Shift(const Call& call);
Value Bitcast(const Call& call);
Value OfLanes(const Call& call);  // The operation on a vector. A scalar gives itself.
Value Select(const Call& call);
Value Abs(const Call& call);
Value Clamp(const Call& call);
Value Saturate(const Call& call);
Value Smoothstep(const Call& call);
Value Dot(const Call& call);
Value CountLeadingZeros(const Call& call);
Value CountTrailingZeros(const Call& call);
Value BitField(const Call& call);
Value PackBytes(const Call& call);
Value PackClampedBytes(const Call& call);
Value UnpackBytes(const Call& call);
Value DotBytes(const Call& call);
Value ControlledDerivative(const Call& call);

// textures.cc
Value Dimensions(const Call& call);
Value NumLayers(const Call& call);
Value QueryImage(const Call& call);
Value Sample(const Call& call);
Value SampleBase(const Call& call);
Value LoadTexel(const Call& call);
Value StoreTexel(const Call& call);

// shared.cc: what invocations share.
Value ArrayLength(const Call& call);
Value BufferLength(const Call& call);
Value BufferView(const Call& call);
Value Atomic(const Call& call);
Value WideAtomic(const Call& call);
Value CompareExchange(const Call& call);
Value StorageBarrier(const Call& call);
Value TextureBarrier(const Call& call);
Value WorkgroupBarrier(const Call& call);
Value UniformLoad(const Call& call);
Value Reduce(const Call& call);
Value InclusiveScan(const Call& call);
Value ExclusiveScan(const Call& call);
Value Elect(const Call& call);
Value Vote(const Call& call);
Value Ballot(const Call& call);
Value Shuffle(const Call& call);
Value ShuffleRelative(const Call& call);
Value Quad(const Call& call);
Value QuadSwapX(const Call& call);
Value QuadSwapY(const Call& call);
Value QuadSwapDiagonal(const Call& call);

}  // namespace lowerings
}  // namespace sheen::spirv
