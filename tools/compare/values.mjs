// Compares the type and value of constant expressions. Tint shows no values, so it is asked to
// assert Sheen's.
import { assertEqual, assertNear, spell } from './assertions.mjs';
import { partsOf, write } from './expressions.mjs';
import { errorOf, sheenReplies, tintErrors } from './peers.mjs';

/** @import { Expression } from './expressions.mjs' */
/** @import { Outcome } from './differences.mjs' */
/** @import { Reply } from './assertions.mjs' */

/**
 * @param {string[]} texts
 * @returns {Reply[]}
 */
const evaluate = (texts) =>
  sheenReplies(texts.map((expression) => ({ op: 'eval', source: 'enable f16;', expression })));

/**
 * The last assertion always fails, with a message that names the type.
 * @param {string} text
 * @param {string} assertions
 */
const probe = (text, assertions) => ({
  source: `enable f16; fn f() { const v = ${text};\n${assertions}\nconst_assert array(v); }`,
});

/**
 * @param {string} text
 * @param {Reply} reply
 * @param {string} message Tint's error for the probe.
 * @returns {Outcome}
 */
function outcomeOf(text, reply, message) {
  const outcome = { text, sheen: errorOf(reply), tint: message };
  const type = message.match(/must be a bool, got 'array<(.*), 1>'/)?.[1];
  if (type === undefined && !/ :2:\d+ error/.test(message)) return outcome;
  if (!reply.ok || type === reply.type) return { ...outcome, tint: '' };
  const mismatch = `Sheen gives ${reply.wgsl}, and Tint another ${type ? `type, ${type}` : 'value'}`;
  return { ...outcome, tint: '', mismatch };
}

/** @param {string[]} texts */
function compareExactly(texts) {
  const replies = evaluate(texts);
  const probes = texts.map((text, i) => probe(text, replies[i].ok ? assertEqual(replies[i]) : ''));
  return tintErrors(probes).map((message, i) => outcomeOf(texts[i], replies[i], message));
}

/** @param {Outcome} outcome */
export const agrees = ({ sheen, tint, mismatch }) => !sheen === !tint && !mismatch;

/**
 * Compares each operation by itself, on Sheen's values for its operands, so that a difference in
 * the last place does not grow through the operations after it.
 * @param {Expression[]} parts
 * @returns {Map<Expression, Outcome>}
 */
function compareSteps(parts) {
  const replies = new Map(evaluate(parts.map((p) => write(p))).map((r, i) => [parts[i], r]));
  /** @param {Expression} part */
  const replyTo = (part) => /** @type {Reply} */ (replies.get(part));
  const texts = parts.map((part) =>
    write(part, (o) => (replyTo(o).ok ? spell(replyTo(o)) : write(o))),
  );
  const outcomes = compareExactly(texts);

  const inexact = parts.flatMap((part, i) => {
    if (!outcomes[i].mismatch) return [];
    const near = assertNear(part.pattern, replyTo(part), part.operands.map(replyTo));
    return near ? [{ i, near }] : [];
  });
  tintErrors(inexact.map(({ i, near }) => probe(texts[i], near.text))).forEach((message, index) => {
    const { i, near } = inexact[index];
    if (agrees(outcomeOf(texts[i], replyTo(parts[i]), message))) outcomes[i].tolerance = near.name;
  });
  return new Map(parts.map((part, i) => [part, outcomes[i]]));
}

/**
 * Gives one outcome for an expression that the compilers agree on, and otherwise that of each
 * operation that they disagree on.
 * @param {Expression[]} expressions
 * @returns {Outcome[][]}
 */
export function compareExpressions(expressions) {
  const outcomes = compareExactly(expressions.map((expression) => write(expression)));
  const steps = compareSteps(expressions.filter((_, i) => !agrees(outcomes[i])).flatMap(partsOf));
  return expressions.map((expression, i) => {
    const causes = partsOf(expression).flatMap((part) => steps.get(part) ?? []);
    // The operations after one that Sheen refuses have no exact operands.
    const refusal = causes.findIndex(({ sheen }) => sheen);
    if (refusal >= 0) causes.length = refusal + 1;
    const differences = causes.filter((outcome) => !agrees(outcome));
    return differences.length > 0 ? differences : [outcomes[i]];
  });
}
