// Joins the page's parts to the compiler.
import { ask, Superseded } from './compiler.mjs';
import { count, element } from './dom.mjs';
import { createEditor, createViewer, lineAndColumn, setText, underline } from './editor.mjs';
import { examples } from './examples.mjs';
import { OverrideFields } from './overrides.mjs';
import { picture } from './picture.mjs';
import { fromFragment, toFragment } from './share.mjs';

const PAUSE_MILLISECONDS = 120;

/** @param {string} id */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * @param {string} id
 * @param {string} text
 */
const say = (id, text, className = '') => Object.assign(part(id), { textContent: text, className });

/**
 * Handles a job's failure by showing its cause in a part of the page.
 * @param {string} id
 */
const reportIn = (id) => (/** @type {Error} */ error) => {
  if (!(error instanceof Superseded)) say(id, error.message, 'error');
};

/**
 * Debounces `work`: it runs once calls of the returned function have paused.
 * @param {() => unknown} work
 */
function afterPause(work) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, PAUSE_MILLISECONDS);
  };
}

const refreshSoon = afterPause(() => refresh().catch(reportIn('verdict')));
const overrides = new OverrideFields(part('overrides'), refreshSoon);
const folded = createViewer(part('folded'));
const editor = createEditor(part('editor'), {
  onEdit: refreshSoon,
  onMove: afterPause(describeCursor),
  explain,
});
const shader = () => ({ source: editor.state.doc.toString(), overrides: overrides.values });

async function refresh() {
  const { doc } = editor.state;
  const reflection = await ask('reflect', { source: doc.toString() });
  if (reflection) {
    overrides.show(reflection.overrides);
    part('layouts').replaceChildren(...reflection.layouts.map(picture));
  }
  for (const id of ['layouts', 'overrides']) part(id).classList.toggle('stale', !reflection);
  // The fields may be those of an earlier text.
  const { ok, problems, errors, warnings } = await ask(
    'check',
    reflection ? shader() : { ...shader(), overrides: {} },
  );
  if (editor.state.doc !== doc) return;
  underline(editor, problems);
  part('problems').replaceChildren(...problems.map(problemItem));
  const counts = [errors && count(errors, 'error'), warnings && count(warnings, 'warning')];
  say(
    'verdict',
    counts.filter(Boolean).join(', ') || 'None',
    errors ? 'error' : warnings ? 'warning' : 'good',
  );
  evaluate();
  describeCursor();
  part('folded').classList.toggle('stale', !ok);
  if (ok) fold();
  else say('fold-note', 'Waits for a valid shader');
}

/** @param {import('./jobs.mjs').Problem} problem */
function problemItem({ from, severity, place, message }) {
  const onclick = () => {
    editor.dispatch({
      selection: { anchor: Math.min(from, editor.state.doc.length) },
      scrollIntoView: true,
    });
    editor.focus();
  };
  const label = element('span', { className: severity }, `${place} ${severity}`);
  return element('li', {}, element('button', { onclick }, label, element('span', {}, message)));
}

function evaluate() {
  const expression = part('expression').value;
  ask('evaluate', { ...shader(), expression }).then(({ text, type }) => {
    if (!expression.trim()) return void say('value', '');
    say('value', text, type ? '' : 'error');
    if (type && !text.startsWith(type))
      part('value').append(' ', element('span', { className: 'faint' }, type));
  }, reportIn('value'));
}

function fold() {
  ask('fold', { ...shader(), minify: part('minify').checked }).then(({ text, bytes, error }) => {
    setText(folded, text ?? '');
    say('fold-note', error ?? count(bytes, 'byte'), error ? 'error' : '');
  }, reportIn('fold-note'));
}

/**
 * @param {number} position
 * @param {string} kind
 */
const describe = (position, kind) =>
  ask('describe', { ...shader(), at: lineAndColumn(editor, position) }, kind);

/** @param {number} position */
async function explain(position) {
  const found = await describe(position, 'hover').catch(() => null);
  if (!found) return null;
  const heading = element(
    'div',
    {},
    found.subject,
    element('span', { className: 'faint' }, `: ${found.type}`),
  );
  return element('div', { className: 'hover' }, heading, element('b', {}, found.known ?? ''));
}

// Shows the hover's text for the cursor too, for users of a keyboard or a touch screen.
function describeCursor() {
  describe(editor.state.selection.main.head, 'cursor').then(
    (found) => say('cursor', found ? `${found.subject}: ${found.type} ${found.known ?? ''}` : ''),
    reportIn('cursor'),
  );
}

/** @param {import('./share.mjs').State} state */
function open(state) {
  overrides.reset(state.overrides);
  part('layouts').replaceChildren();
  part('expression').value = state.expression;
  say('notice', '');
  setText(folded, '');
  setText(editor, state.source);
  refreshSoon();
}

async function openLink() {
  try {
    if (location.hash.length > 1) open(await fromFragment(location.hash));
  } catch (error) {
    say('notice', `Cannot open the link: ${/** @type {Error} */ (error).message}`, 'error');
  }
}

async function share() {
  const state = {
    source: shader().source,
    expression: part('expression').value,
    overrides: overrides.texts,
  };
  history.replaceState(null, '', await toFragment(state));
  try {
    await navigator.clipboard.writeText(location.href);
    say('notice', 'The link is copied', 'good');
  } catch {
    say('notice', 'The link is in the address bar', 'good');
  }
}

part('examples').append(...Object.keys(examples).map((name) => new Option(name)));
part('examples').onchange = () => {
  open(examples[part('examples').value]);
  history.replaceState(null, '', location.pathname);
};
part('share').onclick = () => share().catch(reportIn('notice'));
part('expression').oninput = afterPause(evaluate);
part('minify').onchange = refreshSoon;
onhashchange = openLink;
if (location.hash.length > 1) refreshSoon();
else open(Object.values(examples)[0]);
openLink();
