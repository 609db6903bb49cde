#pragma once

#include <string_view>

namespace sheen::reflect {

// What a TypeScript module needs to read and write buffers. No WGSL name starts with `__`, but one
// may hide a global, hence `globalThis`.
inline constexpr std::string_view kTypeScriptRuntime = R"ts(
// What follows reads and writes WGSL's memory layout.

type __Bytes = globalThis.ArrayBufferLike | globalThis.ArrayBufferView;
type __Input<T> = { readonly [Key in keyof T]: __Input<T[Key]> };
type __Shape =
  | "bool" | "i32" | "u32" | "f32" | "f16"
  // A count of 0 stands for as many elements as there is room for.
  | { of: __Shape; count: number; stride: number }
  | { members: { name: string; at: number; of: __Shape }[] };

function __access<T>(size: number, shape: __Shape) {
  const open = (bytes: __Bytes, offset = 0) => {
    const { buffer, byteOffset } = "buffer" in bytes ? bytes : { buffer: bytes, byteOffset: 0 };
    const room = bytes.byteLength - offset;
    if (offset < 0 || room < size) __fail(`${size} bytes do not fit at offset ${offset} of ${bytes.byteLength}`);
    return new globalThis.DataView(buffer, byteOffset + offset, room);
  };
  return {
    /** Copies a value out of `bytes`. */
    read: (bytes: __Bytes, offset?: number): T => __get(shape, open(bytes, offset), 0, false),
    /** Copies a value into `bytes`, and leaves the padding as it is. */
    write: (bytes: __Bytes, value: __Input<T>, offset?: number) => __set(shape, open(bytes, offset), 0, value),
    /** An object whose members and elements are read from `bytes`, and written there, as they are used. */
    view: (bytes: __Bytes, offset?: number): T => __get(shape, open(bytes, offset), 0, true),
    /** A new buffer that holds a value. */
    encode(value: __Input<T>) {
      const bytes = new globalThis.ArrayBuffer(globalThis.Math.max(size, __end(shape, value)));
      __set(shape, open(bytes), 0, value);
      return bytes;
    },
  };
}

function __fail(message: string): never {
  throw new globalThis.RangeError(message);
}

/** Where the runtime-sized array at the end of a value ends, if it has one. */
function __end(shape: __Shape, value: any): number {
  if (typeof shape === "string") return 0;
  if ("stride" in shape) return shape.count > 0 ? 0 : value.length * shape.stride;
  const last = shape.members[shape.members.length - 1]!;
  return last.at + __end(last.of, value[last.name]);
}

function __get(shape: __Shape, data: globalThis.DataView, at: number, isLive: boolean): any {
  if (shape === "f32") return data.getFloat32(at, true);
  if (shape === "i32") return data.getInt32(at, true);
  if (shape === "u32") return data.getUint32(at, true);
  if (shape === "bool") return data.getUint32(at, true) !== 0;
  if (shape === "f16") return __fromHalf(data.getUint16(at, true));
  if ("members" in shape) {
    const record = {};
    shape.members.forEach((member) => {
      const get = () => __get(member.of, data, at + member.at, isLive);
      const set = (value: unknown) => __set(member.of, data, at + member.at, value);
      const property = isLive ? { get, set } : { value: get(), writable: true, configurable: true };
      Object.defineProperty(record, member.name, { ...property, enumerable: true });
    });
    return record;
  }
  const { of, stride } = shape;
  const length = shape.count || globalThis.Math.floor((data.byteLength - at) / stride);
  const element = (index: number) => __get(of, data, at + index * stride, isLive);
  if (!isLive) return globalThis.Array.from({ length }, (_, index) => element(index));
  const holds = (key: string | symbol) => typeof key === "string" && /^\d+$/.test(key) && +key < length;
  return new globalThis.Proxy([], {
    has: (array, key) => holds(key) || key in array,
    get: (array: any, key) => (holds(key) ? element(+key.toString()) : key === "length" ? length : array[key]),
    set(_, key, value) {
      if (!holds(key)) __fail(`an array of ${length} has no element ${key.toString()}`);
      __set(of, data, at + +key.toString() * stride, value);
      return true;
    },
  });
}

function __set(shape: __Shape, data: globalThis.DataView, at: number, value: any): void {
  if (shape === "f32") return data.setFloat32(at, value, true);
  if (shape === "f16") return data.setUint16(at, __toHalf(value), true);
  if (typeof shape === "string") return data.setUint32(at, +value, true);
  if ("members" in shape) {
    return shape.members.forEach((member) => __set(member.of, data, at + member.at, value[member.name]));
  }
  const { of, count, stride } = shape;
  if (count > 0 ? value.length !== count : at + value.length * stride > data.byteLength) {
    __fail(`${value.length} elements do not fit ${count > 0 ? `an array of ${count}` : "the buffer"}`);
  }
  for (let index = 0; index < value.length; index++) __set(of, data, at + index * stride, value[index]);
}

function __fromHalf(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const fraction = bits & 1023;
  const finite = exponent > 0 ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24;
  return (bits & 0x8000 ? -1 : 1) * (exponent < 31 ? finite : fraction > 0 ? 0 / 0 : 1 / 0);
}

/** Rounds to the nearest, and a tie to even. */
function __toHalf(value: number): number {
  const sign = value < 0 || 1 / value < 0 ? 0x8000 : 0;
  const size = sign ? -value : value;
  if (!(size < 65520)) return size > 0 ? sign | 0x7c00 : 0x7e00;
  let exponent = -14;
  while (size >= 2 ** (exponent + 1)) exponent++;
  const steps = size / 2 ** (exponent - 10);
  const nearest = globalThis.Math.round(steps);
  return sign | ((exponent + 14) * 1024 + nearest - (nearest - steps === 0.5 ? nearest % 2 : 0));
}
)ts";

}  // namespace sheen::reflect
