// The library, for Node and browsers. types/sheen.d.ts describes it.
import { compileAt } from '#read';
import { startEngine } from './engine.mjs';
import { parseReply, withNonFinite, writeRequest } from './json.mjs';

/** @param {ArrayBufferLike | ArrayBufferView} data */
function toBase64(data) {
  if (typeof data?.byteLength !== 'number') {
    throw new TypeError("'data' must be an ArrayBuffer or a view of one");
  }
  const bytes = ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);
  let text = '';
  for (let i = 0; i < bytes.length; i += 8192) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(i, i + 8192));
  }
  return btoa(text);
}

/** @param {string} base64 */
function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @type {typeof import('sheen').load} */
export async function load(from = new URL('../dist/sheen.wasm', import.meta.url)) {
  const wasm = from instanceof WebAssembly.Module ? from : await compileAt(from);
  const answer = startEngine(wasm);

  /**
   * @param {string} op
   * @param {string | Record<string, any>} request
   */
  function send(op, request) {
    if (typeof request === 'string') return parseReply(answer(`{"op":"${op}"}`, request));
    const { source, ...rest } = request;
    return parseReply(
      typeof source === 'string'
        ? answer(writeRequest({ ...rest, op }), source)
        : answer(writeRequest({ ...request, op })),
    );
  }

  /** @param {any} reply */
  function accept(reply) {
    if (reply.error !== undefined) throw new TypeError(reply.error);
    for (const holder of [reply, ...(reply.trace ?? [])]) {
      if ('value' in holder) holder.value = withNonFinite(holder.value);
    }
    return reply;
  }

  return {
    wasm,
    check: (shader) => accept(send('check', shader)),
    eval: (request) =>
      accept(send('eval', typeof request === 'string' ? { expression: request } : request)),
    describe(request) {
      const reply = send('eval', request);
      return reply.error?.startsWith('there is no expression') ? null : accept(reply);
    },
    link: (request) => accept(send('link', request)),
    fold: (request) => accept(send('fold', request)),
    reflect: (shader) => accept(send('reflect', shader)),
    hostCode: (request) => accept(send('reflect', request)),
    compile(request) {
      const reply = accept(send('compile', request));
      for (const module of reply.modules ?? []) {
        module.spirv = new Uint32Array(fromBase64(module.spirv).buffer);
      }
      return reply;
    },
    run(request) {
      const [buffers, textures] = [request.buffers, request.textures].map((list) =>
        list?.map((item) =>
          item.data === undefined ? item : { ...item, data: toBase64(item.data) },
        ),
      );
      const reply = accept(send('run', { ...request, buffers, textures }));
      for (const item of [...(reply.buffers ?? []), ...(reply.textures ?? [])]) {
        item.data = fromBase64(item.data);
      }
      return reply;
    },
  };
}
