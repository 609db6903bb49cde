// A link holds the page's state after its `#`, which a browser sends to no server.

/** @typedef {{source: string, expression: string, overrides: Record<string, string>}} State */

const MOST_BYTES = 1 << 20;
const TOO_LONG = 'a link holds at most 1 MiB of text';

/** @param {State} state */
export async function toFragment(state) {
  const json = new Blob([JSON.stringify(state)]);
  if (json.size > MOST_BYTES) throw new Error(TOO_LONG);
  const packed = json.stream().pipeThrough(new CompressionStream('deflate-raw'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `#${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/**
 * @param {string} fragment
 * @returns {Promise<State>}
 */
export async function fromFragment(fragment) {
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, controller) {
      if ((size += chunk.length) > MOST_BYTES) throw new Error(TOO_LONG);
      controller.enqueue(chunk);
    },
  });
  try {
    const text = atob(fragment.slice(1).replaceAll('-', '+').replaceAll('_', '/'));
    const packed = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]).stream();
    const json = packed.pipeThrough(new DecompressionStream('deflate-raw')).pipeThrough(limit);
    const { source, expression, overrides } = await new Response(json).json();
    if (
      [source, expression, ...Object.values(overrides)].every((item) => typeof item === 'string')
    ) {
      return { source, expression, overrides };
    }
  } catch {
    // Reported below.
  }
  throw new Error(size > MOST_BYTES ? TOO_LONG : 'it is cut short or damaged');
}
