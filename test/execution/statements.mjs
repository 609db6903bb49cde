// Makes random statements. Every loop ends, after a few turns at most.
import { Expressions } from './expressions.mjs';
import { DIGESTS } from './patterns.mjs';

/** @typedef {import('./expressions.mjs').Variable} Variable */
/** Where a statement stands. @typedef {{depth: number, jumps: string[], exit: () => string}} Site */

export const TYPES = [...Array(6).fill(['i32', 'u32']).flat(), 'bool', ...Object.keys(DIGESTS)];

// Few, so that they shadow each other, the module's names and predeclared names.
const NAMES = [...'abcdefgh', 'LIMIT', 'knob_u32', 'tally', 'vec2i', 'vec3u'];

/** A counter's type, start, condition and step. Some wrap around. `#` is the counter. */
const COUNTERS = [
  ['i32', '0i', '# < 3i', '#++'],
  ['i32', '0i', '# < ($i % 4i)', '# += 1i'],
  ['i32', '$i & 3i', '# >= 0i', '#--'],
  ['i32', '-4i', '# <= 4i', '# = # + 3i'],
  ['i32', '2147483646i', '# > 0i', '#++'],
  ['u32', '0u', '# < min($u, 4u)', '#++'],
  ['u32', '$u % 4u', '# < 8u', '# += 2u'],
  ['u32', '1u', '# <= 8u', '# *= 2u'],
  ['u32', '$u & 15u', '# != 0u', '# >>= 1u'],
  ['u32', '2u', '# < 3u', '#--'],
  ['u32', '4294967294u', '# != 2u', '# += 2u'],
  ['u32', '$u | 4u', '# < 4u', '#++'],
];

const SPACES = [undefined, undefined, 'private', 'storage'];

/**
 * A statement that makes a value a part of the result.
 * @param {string} type
 * @param {string} text
 */
const show = (type, text) => `emit(${DIGESTS[type].replace(/\$./g, text)});`;

export class Statements extends Expressions {
  serial = 0;
  /** Where the innermost block's variables start in `scope`. */
  blockStart = 0;
  /** How many more statements may hold others. */
  branchesLeft = 0;
  mayShadow = true;

  /**
   * Gives a variable a name, which may shadow another, and brings it into scope.
   * @param {Omit<Variable, 'name'>} variable
   */
  declare(variable) {
    const taken = this.scope.slice(this.blockStart).map(({ name }) => name);
    const wanted = this.random.pick(NAMES);
    const name = taken.includes(wanted) || !this.mayShadow ? `v${this.serial++}` : wanted;
    this.scope.push({ ...variable, name, text: variable.text?.replace('#', name) });
    return name;
  }

  /** @param {() => string} write */
  scoped(write) {
    const outer = this.blockStart;
    this.blockStart = this.scope.length;
    const text = write();
    this.scope.length = this.blockStart;
    this.blockStart = outer;
    return text;
  }

  /**
   * Statements, and then one that makes what they declared visible in the result.
   * @param {Site} site
   * @param {number} count
   */
  sequence(site, count) {
    const start = this.scope.length;
    const lines = Array.from({ length: count }, () => this.statement(site));
    for (const { name, text = name, type } of this.scope.slice(start)) {
      if (this.random.chance(60)) lines.push(show(type, text));
    }
    return lines.join('\n');
  }

  /**
   * @param {Site} site
   * @param {() => string} [last]
   */
  block(site, last = () => '') {
    const inner = { ...site, depth: site.depth + 1 };
    return this.scoped(() => `{\n${this.sequence(inner, 1 + this.random.below(2))}\n${last()}}`);
  }

  /**
   * @param {Site} site
   * @returns {string}
   */
  statement(site) {
    const { random } = this;
    if (site.depth < 3 && random.chance(45) && this.branchesLeft-- > 0) {
      const { branch, guard, choice, loop, openLoop, sum, flag } = this;
      const kinds = [branch, branch, branch, guard, guard, choice, loop, loop, openLoop, sum, flag];
      return random.pick(kinds).call(this, site);
    }
    const { local, assignment, emission, pointer, invocation, probe } = this;
    const kinds = [local, local, local, assignment, assignment, assignment, emission, emission];
    return random.pick([...kinds, pointer, invocation, invocation, probe]).call(this, site);
  }

  type() {
    return this.random.chance(45) ? this.focus.type : this.random.pick(TYPES);
  }

  /** @param {string} type */
  value(type) {
    return this.random.chance(20) ? this.literal(type) : this.make(type, 1 + this.random.below(2));
  }

  emission() {
    const type = this.type();
    return `emit(${this.fill(DIGESTS[type], type, 2)});`;
  }

  local() {
    const type = this.type();
    if (this.random.chance(5)) {
      return `const ${this.declare({ type, kind: 'early' })} = ${this.literal(type)};`;
    }
    const value = this.value(type);
    if (this.random.chance(45)) return `let ${this.declare({ type, kind: 'value' })} = ${value};`;
    const name = this.declare({ type, kind: 'memory' });
    return this.random.chance(85) ? `var ${name} = ${value};` : `var ${name}: ${type};`;
  }

  assignment() {
    const type = this.type();
    const place = this.variable(type, ({ kind }) => kind === 'memory');
    if (!place) return `_ = ${this.value(type)};`;
    this.focus = { type, text: place };
    if (!/^[iu]32$/.test(type) || this.random.chance(55)) return `${place} = ${this.value(type)};`;
    const update = this.random.pick([
      '++',
      '--',
      ' $O= $a',
      ' $O= $k',
      ' %= $r',
      ' /= $d',
      ' <<= $n',
    ]);
    // Tint takes no `++` or `--` on a component of a swizzle.
    if (update.length === 2 && place.endsWith('.zx.y')) return `${place} ${update[0]}= 1;`;
    return `${place}${this.fill(update, type, 1)};`;
  }

  pointer() {
    const type = this.type();
    const space = this.random.pick(SPACES);
    const place = this.pointable(type, space);
    if (!place) return this.local();
    return `let ${this.declare({ type, kind: 'memory', text: '(*#)', space })} = &${place};`;
  }

  invocation() {
    const call = this.callees.length > 0 && this.call(this.random.pick(this.callees));
    return call ? `${call};` : this.assignment();
  }

  /**
   * Stores a constant, does something that may change it, and shows what is there.
   * @param {Site} site
   * @returns {string}
   */
  probe(site) {
    const callee = this.random.pick([...this.callees, undefined]);
    const type = callee?.pointee ?? this.type();
    const place = this.pointable(type, callee?.pointee ? callee.space : this.random.pick(SPACES));
    if (!place) return this.local();
    const store = `${place} = ${this.literal(type)};`;
    this.focus = { type, text: place };
    const call = callee && this.call(callee);
    const between = call ? `${call};` : this.random.chance(60) ? '_ = next();' : this.block(site);
    return `${store} ${between} ${show(type, place)}`;
  }

  /** @param {Site} site */
  jump(site) {
    return site.jumps.length > 0 && this.random.chance(75)
      ? this.random.pick(site.jumps)
      : site.exit();
  }

  /** An early exit, after which the condition is known to be false. @param {Site} site */
  guard(site) {
    return `if ${this.make('bool', 1)} { ${this.jump(site)} }`;
  }

  /**
   * @param {Site} site
   * @returns {string}
   */
  branch(site) {
    const last = () => (this.random.chance(15) ? this.jump(site) : '');
    const text = `if ${this.value('bool')} ${this.block(site, last)}`;
    if (this.random.chance(45)) return text;
    return `${text} else ${this.random.chance(25) ? this.branch(site) : this.block(site, last)}`;
  }

  /** @param {Site} site */
  choice(site) {
    const type = this.random.pick(['i32', 'u32']);
    const selector = this.fill(this.random.pick(['$a', '$v', '$v % $d', '$a & $m']), type, 1);
    const first = this.random.below(3);
    const labels = this.random.pick([
      [`${first}`, `${first + 1}, 7`, 'default'],
      ['default', `${first}`],
      [`${first}, default`, '3, 4'],
    ]);
    const inner = { ...site, jumps: [...site.jumps, 'break;'] };
    const clauses = labels.map((label) => `case ${label} ${this.block(inner)}`);
    return `switch ${selector} {\n${clauses.join('\n')}\n}`;
  }

  /** @param {Site} site */
  loop(site) {
    const name = `n${this.serial++}`;
    const [type, ...parts] = this.random.pick(COUNTERS);
    const [start, test, step] = parts.map((part) => this.fill(part, type, 0).replaceAll('#', name));
    const inner = { ...site, jumps: ['break;', 'continue;'] };
    const form = this.random.below(5);
    const outside = this.scope.length;
    this.scope.push({ name, type, kind: 'value' });
    const body = this.block(inner);
    if (form < 2) {
      this.scope.length = outside;
      return `for (var ${name} = ${start}; ${test}; ${step}) ${body}`;
    }
    const head = `var ${name} = ${start};\n`;
    if (form === 2) return `${head}while ${test} { ${step}; ${body} }`;
    if (form === 3) {
      return `${head}loop { if !(${test}) { break; } ${body} continuing { ${this.assignment()} ${step}; } }`;
    }
    const limit = `turns${this.serial++}`;
    return `${head}var ${limit} = 0;
      loop { ${body} continuing { ${step}; ${limit}++; break if !(${test}) || ${limit} > 4; } }`;
  }

  /** A loop whose `continuing` block sees what its body declares. @param {Site} site */
  openLoop(site) {
    const name = `n${this.serial++}`;
    const inner = { ...site, depth: site.depth + 1, jumps: ['break;', 'continue;'] };
    this.scope.push({ name, type: 'u32', kind: 'value' });
    return this.scoped(() => {
      const first = this.local();
      // What a `continue` may skip must not be named in the `continuing` block, nor hide a name.
      const mayShadow = this.mayShadow;
      this.mayShadow = false;
      const rest = this.scoped(() => this.sequence(inner, 3));
      this.mayShadow = mayShadow;
      const last = `${this.emission()} ${this.assignment()} ${name}++;`;
      return `var ${name} = 0u;
        loop {\n${first}\n${rest}\ncontinuing { ${last} break if ${name} > 2u || ${this.make('bool', 1)}; } }`;
    });
  }

  /** A loop that reads only constants and its own variables, so that a fold can run it. */
  sum() {
    const type = this.random.pick(['i32', 'u32']);
    const name = `sum${this.serial++}`;
    const outer = this.scope;
    /** @type {Variable} */
    const total = { name, type, kind: 'memory' };
    this.scope = [];
    this.scope.push({ name: 'turn', type: 'u32', kind: 'value' }, total);
    const jump = this.random.pick(['break', 'continue']);
    const body = `${name} += ${this.make(type, 2)}; if ${this.make('bool', 1)} { ${jump}; } ${name}++;`;
    this.scope = [...outer, total];
    return `var ${name} = ${this.literal(type)}; for (var turn = 0u; turn < 4u; turn++) { ${body} }`;
  }

  /** An integer that holds only constants, as a bool does in a buffer. @param {Site} site */
  flag(site) {
    const { random } = this;
    const type = random.pick(['i32', 'u32']);
    const values = random.pick([[0, 1], [0, 1], [1, 0], [2, 5], [0, 1, 2]]); // prettier-ignore
    const [off, on] = values.map((value) => this.literal(type, value));
    const any = () => this.literal(type, random.pick(values));
    const name = `flag${this.serial++}`;
    const condition = this.make('bool', 1);
    const setting = random.pick([
      `let ${name} = select(${off}, ${on}, ${condition});`,
      `var ${name} = ${off}; if ${condition} { ${name} = ${on}; }`,
      `var ${name} = ${type}(${condition}); ${name} ${random.pick([...'|&^'])}= ${type}(${this.make('bool', 1)});`,
      `var ${name}: ${type}; if ${condition} { ${name} = ${on}; } else { ${name} = ${any()}; }`,
      `var ${name} = ${off}; switch ${this.make('u32', 0)} { case 1, 2 { ${name} = ${on}; } default {} }`,
      `var ${name} = ${off};
       for (var n = 0u; n < 3u; n++) { emit(u32(${name} == ${on})); if ${condition} { ${name} = ${any()}; } }`,
    ]);
    // Once it is in scope, it may be stored to or used in ways that a bool cannot be.
    const kind = setting.startsWith('let') ? 'value' : 'memory';
    if (random.chance(35)) this.scope.push({ name, type, kind });
    const between = this.assignment();
    return `${setting}\n${between}\nif ${name} ${this.fill('$C', type, 0)} ${any()} ${this.block(site)}`;
  }
}
