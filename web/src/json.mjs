// The batch protocol's JSON, where it differs from JavaScript's.

/**
 * Rewrites each integer of a JSON text that a number cannot hold exactly.
 * @param {string} json
 * @param {(digits: string) => string} rewrite
 */
export function rewriteLargeIntegers(json, rewrite) {
  if (!/[[,:]-?\d{16,}[,\]}]/.test(json)) return json;
  return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.e+-]*/g, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? rewrite(token) : token,
  );
}

/** @param {string} json */
export function parseReply(json) {
  // No member of a WGSL structure starts with two underscores.
  const marked = rewriteLargeIntegers(json, (digits) => `{"__bigint":"${digits}"}`);
  if (marked === json) return JSON.parse(json);
  return JSON.parse(marked, (_, value) => (value?.__bigint ? BigInt(value.__bigint) : value));
}

/**
 * The protocol writes an infinity or a NaN in a value as a string.
 * @param {any} value
 */
export function withNonFinite(value) {
  if (typeof value === 'string') return Number(value);
  if (typeof value === 'object') for (const key in value) value[key] = withNonFinite(value[key]);
  return value;
}

/** @param {Record<string, any>} request */
export function writeRequest({ limits, ...request }) {
  for (const group of ['overrides', 'conditions']) {
    for (const [name, value] of Object.entries(request[group] ?? {})) {
      // JSON would have null, which the protocol takes for no value.
      if (typeof value === 'number' && !Number.isFinite(value)) {
        throw new TypeError(`'${group}.${name}' must be finite (found: ${value})`);
      }
    }
  }
  if (typeof limits !== 'object' || limits === null) return JSON.stringify({ ...request, limits });
  // A device's limits are inherited getters, which JSON leaves out.
  request.limits = {};
  for (const name in limits) request.limits[name] = limits[name];
  return JSON.stringify(request);
}
