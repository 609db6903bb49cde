// The fields that give the overrides their values.
import { element } from './dom.mjs';

/** @typedef {{key: string, name: string, type: string, byDefault: string}} Override */

export class OverrideFields {
  /** What has been typed, by key. It outlasts an override that an edit removes for a while. @type {Map<string, string>} */
  #typed = new Map();
  /** @type {Override[]} */
  #shown = [];

  /**
   * @param {HTMLElement} parent
   * @param {() => void} onInput
   */
  constructor(parent, onInput) {
    this.parent = parent;
    this.onInput = onInput;
  }

  /** @param {Record<string, string>} typed */
  reset(typed) {
    this.#typed = new Map(Object.entries(typed));
    this.show([]);
  }

  /** @param {Override[]} overrides */
  show(overrides) {
    // Making the fields again would take the focus from the one in use.
    if (JSON.stringify(overrides) === JSON.stringify(this.#shown)) return;
    this.#shown = overrides;
    this.parent.replaceChildren(
      ...overrides.map((item) =>
        element(
          'label',
          {},
          item.name,
          element('span', { className: 'faint' }, item.type),
          this.#field(item),
        ),
      ),
    );
  }

  /** The texts of the fields that are filled in. */
  get texts() {
    const all = this.#shown.map(({ key }) => [key, this.#typed.get(key)?.trim() ?? '']);
    return /** @type {Record<string, string>} */ (
      Object.fromEntries(all.filter(([, text]) => text))
    );
  }

  /** Leaves out a text that is no value. Its field is marked as wrong. */
  get values() {
    const all = Object.entries(this.texts).map(([key, text]) => ({ key, value: read(text) }));
    return Object.fromEntries(
      all.flatMap(({ key, value }) => (Number.isFinite(value) ? [[key, value]] : [])),
    );
  }

  /** @param {Override} override */
  #field({ key, type, byDefault }) {
    const field = type === 'bool' ? choice(byDefault) : textField(byDefault);
    const mark = () =>
      field.setCustomValidity(Number.isFinite(read(field.value)) ? '' : 'Not a number');
    field.value = this.#typed.get(key) ?? '';
    mark();
    field.oninput = () => {
      this.#typed.set(key, field.value);
      mark();
      this.onInput();
    };
    return field;
  }
}

/** @param {string} byDefault */
function choice(byDefault) {
  const options = [new Option(`(${byDefault})`, ''), new Option('true'), new Option('false')];
  return element('select', {}, ...options);
}

/** @param {string} placeholder */
const textField = (placeholder) => element('input', { placeholder, autocomplete: 'off' });

/** @param {string} text */
const read = (text) => (text === 'true' ? 1 : text === 'false' ? 0 : Number(text));
