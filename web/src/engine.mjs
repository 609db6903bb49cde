// Passes requests to sheen.wasm. src/wasm/library.cc is the other side.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(bytes: number) => number} sheen_request_room
 * @property {(bytes: number) => number} sheen_source_room
 * @property {(requestBytes: number, sourceBytes: number) => number} sheen_answer
 * @property {() => number} sheen_reply_bytes
 */

// An instance's memory never shrinks, so one that has grown past this is replaced.
const MOST_IDLE_BYTES = 256 << 20;

// The library has no input or output, so each system call fails.
const NOT_SUPPORTED = 52;
const IMPORTS = {
  env: { emscripten_notify_memory_growth() {}, _emscripten_get_now_is_monotonic: () => 0 },
  wasi_snapshot_preview1: new Proxy({}, { get: () => () => NOT_SUPPORTED }),
};

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * @param {WebAssembly.Module} wasm
 * @returns {Exports}
 */
function instantiate(wasm) {
  /** @type {any} */
  const { exports } = new WebAssembly.Instance(wasm, IMPORTS);
  exports._initialize();
  return exports;
}

/**
 * Writes a text into the instance, and gives its length in bytes.
 * @param {Exports} exports
 * @param {(bytes: number) => number} makeRoom
 * @param {string} text
 */
function write({ memory }, makeRoom, text) {
  /** @param {number} bytes */
  const writeInto = (bytes) => {
    const address = makeRoom(bytes) >>> 0;
    return encoder.encodeInto(text, new Uint8Array(memory.buffer, address, bytes));
  };
  // Nearly all of a shader is ASCII. No code unit takes more than three bytes.
  const { read, written } = writeInto(text.length + 256);
  return read === text.length ? written : writeInto(written + 3 * (text.length - read)).written;
}

/**
 * Gives a function from a request's JSON to its reply's. The field `source` can be given apart.
 * @param {WebAssembly.Module} wasm
 * @returns {(request: string, source?: string) => string}
 */
export function startEngine(wasm) {
  let exports = instantiate(wasm);
  return (request, source) => {
    try {
      const requestBytes = write(exports, exports.sheen_request_room, request);
      const sourceBytes =
        source === undefined ? 0 : write(exports, exports.sheen_source_room, source);
      const address = exports.sheen_answer(requestBytes, sourceBytes) >>> 0;
      const { buffer } = exports.memory;
      const reply = decoder.decode(new Uint8Array(buffer, address, exports.sheen_reply_bytes()));
      if (buffer.byteLength > MOST_IDLE_BYTES) exports = instantiate(wasm);
      return reply;
    } catch (cause) {
      exports = instantiate(wasm);
      throw new Error(`Sheen stopped, most likely for lack of memory or stack (${cause})`, {
        cause,
      });
    }
  };
}
