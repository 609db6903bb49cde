// The least of an editor that the benchmarks need.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { fail, SHEEN } from './measure.mjs';

export class Editor {
  #server;
  /** @type {Map<string | number, (message: any) => void>} */
  #waiting = new Map();
  #count = 0;
  #uri = '';

  /** @param {string[]} command The tool, after any program that runs it. */
  constructor([program, ...args] = [SHEEN]) {
    this.#server = spawn(program, [...args, 'lsp'], { stdio: ['pipe', 'pipe', 'inherit'] });
    /** @type {Buffer[]} */
    let chunks = [];
    let missing = 0;
    this.#server.on('exit', (status) => status === 0 || fail('the server ended'));
    this.#server.stdout.on('data', (chunk) => {
      chunks.push(chunk);
      if ((missing -= chunk.length) > 0) return;
      let bytes = Buffer.concat(chunks);
      for (let start; (start = bytes.indexOf('\r\n\r\n') + 4) > 3; ) {
        const end = start + parseInt(bytes.toString('ascii', 'Content-Length:'.length, start));
        if ((missing = end - bytes.length) > 0) break;
        const message = JSON.parse(bytes.toString('utf8', start, end));
        if (message.error) fail(message.error.message);
        this.#waiting.get(message.id ?? message.params.uri)?.(message.result ?? message.params);
        this.#waiting.delete(message.id);
        bytes = bytes.subarray(end);
      }
      chunks = [bytes];
    });
  }

  /**
   * Gives the result of the request with that id, or the next diagnostics for that URI.
   * @param {string | number} key
   * @param {object} message
   * @returns {Promise<any>}
   */
  #send(key, message) {
    const body = JSON.stringify({ jsonrpc: '2.0', ...message });
    this.#server.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
    return new Promise((resolve) => this.#waiting.set(key, resolve));
  }

  /**
   * @param {string} path
   * @param {string} text
   */
  async open(path, text) {
    const uri = (this.#uri = pathToFileURL(path).href);
    await this.#send(0, { id: 0, method: 'initialize', params: { capabilities: {} } });
    const params = { textDocument: { uri, text, version: 0 } };
    return this.#send(uri, { method: 'textDocument/didOpen', params });
  }

  /**
   * Replaces `length` characters, and gives the file's diagnostics.
   * @param {{line: number, character: number}} start
   * @param {number} length
   * @param {string} text
   */
  change(start, length, text) {
    const range = { start, end: { ...start, character: start.character + length } };
    const textDocument = { uri: this.#uri, version: ++this.#count };
    const params = { textDocument, contentChanges: [{ range, text }] };
    return this.#send(this.#uri, { method: 'textDocument/didChange', params });
  }

  /**
   * @param {string} method
   * @param {object} more
   */
  ask(method, more) {
    const id = ++this.#count;
    const params = { textDocument: { uri: this.#uri }, ...more };
    return this.#send(id, { id, method: `textDocument/${method}`, params });
  }

  /** The resident set, in MB. */
  size() {
    const status = readFileSync(`/proc/${this.#server.pid}/status`, 'utf8');
    return (Number(status.match(/VmRSS:\s*(\d+)/)?.[1]) * 1024) / 1e6;
  }

  async close() {
    await this.#send('last', { id: 'last', method: 'shutdown' });
    this.#server.stdin.end();
    await once(this.#server, 'exit');
  }
}

/**
 * Of the first character of the last `part` in `text`.
 * @param {string} text
 * @param {string} part
 */
export function positionOf(text, part) {
  const offset = text.lastIndexOf(part);
  if (offset < 0) fail(`the shader has no '${part}'`);
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length - 1, character: lines[lines.length - 1].length };
}
