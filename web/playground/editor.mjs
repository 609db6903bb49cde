// The two CodeMirror views. Tab is left to the browser, so it always moves on.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { lintKeymap, setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { EditorView, hoverTooltip, keymap, lineNumbers } from '@codemirror/view';
import { wgsl } from './language.mjs';

const theme = EditorView.theme({
  '.cm-scroller': { font: '13px/1.6 var(--code)' },
  '.cm-content': { padding: '10px 0', caretColor: 'var(--ink)' },
  '.cm-line': { padding: '0 10px' },
  '.cm-gutters': { border: 'none', background: 'var(--paper)', color: 'var(--faint)' },
  '.cm-lineNumbers .cm-gutterElement': { paddingLeft: '14px' },
  '.cm-tooltip, .cm-panels': {
    border: '1px solid var(--line)',
    background: 'var(--paper)',
    color: 'var(--ink)',
  },
  '.cm-tooltip': {
    borderRadius: '6px',
    boxShadow: '0 6px 20px #0003',
    maxWidth: 'min(70ch, 90vw)',
  },
});

/**
 * @param {HTMLElement} parent
 * @param {object} hooks
 * @param {() => void} hooks.onEdit
 * @param {() => void} hooks.onMove
 * @param {(position: number) => Promise<HTMLElement | null>} hooks.explain
 */
export const createEditor = (parent, { onEdit, onMove, explain }) =>
  new EditorView({
    parent,
    extensions: [
      [wgsl, theme, lineNumbers(), history(), bracketMatching()],
      keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      EditorView.contentAttributes.of({ 'aria-label': 'WGSL source' }),
      EditorView.updateListener.of(({ docChanged, selectionSet }) => {
        if (docChanged) onEdit();
        else if (selectionSet) onMove();
      }),
      hoverTooltip(
        async (view, position, side) => {
          const start = side < 0 ? position - 1 : position;
          const dom = await explain(start);
          const { from = start, to = start + 1 } = view.state.wordAt(start) ?? {};
          return dom && { pos: from, end: to, create: () => ({ dom }) };
        },
        { hideOnChange: true },
      ),
    ],
  });

/** @param {HTMLElement} parent */
export const createViewer = (parent) =>
  new EditorView({
    parent,
    extensions: [
      [wgsl, theme, EditorState.readOnly.of(true), EditorView.lineWrapping],
      EditorView.contentAttributes.of({ 'aria-label': 'Folded WGSL', inputmode: 'none' }),
    ],
  });

/**
 * @param {EditorView} view
 * @param {string} insert
 */
export const setText = (view, insert) =>
  view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });

/**
 * A position as Sheen counts it.
 * @param {EditorView} view
 * @param {number} position
 */
export function lineAndColumn({ state }, position) {
  const { number, from } = state.doc.lineAt(position);
  return { line: number, column: [...state.sliceDoc(from, position)].length + 1 };
}

/**
 * Underlines the problems of the text that the view holds now.
 * @param {EditorView} view
 * @param {import('./jobs.mjs').Problem[]} problems
 */
export function underline(view, problems) {
  const { doc } = view.state;
  const diagnostics = problems.map(({ from, to, severity, message, notes, fixes }) => ({
    ...{ from, to, severity },
    message: [message, ...notes].join('\n'),
    actions: fixes.map(({ message: name, changes }) => ({
      name,
      apply: () => view.state.doc === doc && view.dispatch({ changes }),
    })),
  }));
  view.dispatch(setDiagnostics(view.state, diagnostics));
}
