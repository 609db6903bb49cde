// Turns reflected structures into rows of 16 bytes, each a member's or padding.

/** @typedef {import('sheen').Struct} Struct */
/** @typedef {{member: number | null, bytes: number}} Run The index of a member, or null for padding. */
/** @typedef {ReturnType<typeof drawLayouts>[number]} Layout */

export const ROW_BYTES = 16;
const MOST_STRUCTS = 24;
const MOST_MEMBERS = 48;
const ROWS_OF_A_MEMBER = 4;

/**
 * A type that repeats a scalar or a structure. Each level of an array, and a matrix's columns, have
 * a stride and a count.
 * @typedef {{levels: {stride: number, count: number}[], struct?: Struct, bytes: number}} Shape
 */

/**
 * @param {import('sheen').Member} member
 * @param {Map<string, Struct>} structs
 * @returns {Shape}
 */
function shapeOf({ type, stride = 0 }, structs) {
  const counts = [];
  for (let array; (array = /^array<(.*?)(?:, (\d+))?>$/.exec(type)); type = array[1]) {
    counts.push(Number(array[2] ?? 1));
  }
  const [, columns, rows = '1'] = /^(?:atomic<)?(?:mat(\d)x|vec)(\d)</.exec(type) ?? [];
  if (columns) counts.push(Number(columns));
  // An inner array or matrix fills the stride of the one around it.
  const levels = counts.map((count, i) => ({ count, stride: i > 0 ? (stride /= count) : stride }));
  const struct = structs.get(type);
  return { levels, struct, bytes: struct?.size ?? Number(rows) * (/\bf16\b/.test(type) ? 2 : 4) };
}

/** @param {Struct[]} all */
export function drawLayouts(all) {
  const structs = new Map(all.map((struct) => [struct.name, struct]));
  const shapes = new Map(
    all.flatMap(({ members }) => members).map((member) => [member, shapeOf(member, structs)]),
  );
  const shapeOfMember = (/** @type {import('sheen').Member} */ member) =>
    /** @type {Shape} */ (shapes.get(member));
  /** @type {Map<Struct, number>} */
  const known = new Map();

  /**
   * @param {Struct} struct
   * @returns {number}
   */
  function bytesInUse(struct) {
    const sum =
      known.get(struct) ??
      struct.members.map(shapeOfMember).reduce((total, shape) => {
        const each = shape.struct ? bytesInUse(shape.struct) : shape.bytes;
        return total + shape.levels.reduce((product, { count }) => product * count, each);
      }, 0);
    known.set(struct, sum);
    return sum;
  }

  /**
   * @param {Struct} struct
   * @param {number} byte
   * @returns {number | null}
   */
  function memberAt({ members }, byte) {
    const index = members.findIndex(({ offset, size }) => byte >= offset && byte < offset + size);
    if (index < 0) return null;
    const { levels, struct, bytes } = shapeOfMember(members[index]);
    byte -= members[index].offset;
    for (const { stride, count } of levels) {
      if (byte >= stride * count) return null;
      byte %= stride;
    }
    return byte < bytes && (!struct || memberAt(struct, byte) !== null) ? index : null;
  }

  /**
   * @param {Struct} struct
   * @param {number} offset
   */
  function rowAt(struct, offset) {
    /** @type {Run[]} */
    const runs = [];
    for (let byte = offset; byte < Math.min(offset + ROW_BYTES, struct.size); byte++) {
      const [member, last] = [memberAt(struct, byte), runs.at(-1)];
      if (last?.member === member) last.bytes++;
      else runs.push({ member, bytes: 1 });
    }
    return { offset, runs };
  }

  return all.slice(0, MOST_STRUCTS).map((struct) => {
    const members = struct.members.slice(0, MOST_MEMBERS);
    // The first rows of each member, and the structure's last.
    const rows = new Set(
      members.flatMap(({ offset }) =>
        Array.from({ length: ROWS_OF_A_MEMBER }, (_, i) => Math.floor(offset / ROW_BYTES) + i),
      ),
    ).add(Math.ceil(struct.size / ROW_BYTES) - 1);
    const offsets = [...rows]
      .map((row) => row * ROW_BYTES)
      .filter((offset) => offset < struct.size);
    return {
      ...struct,
      padding: struct.size - bytesInUse(struct),
      rows: offsets.map((offset) => rowAt(struct, offset)),
    };
  });
}
