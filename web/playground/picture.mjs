// Shows a structure's bytes and padding.
import { count, element } from './dom.mjs';
import { ROW_BYTES } from './layout.mjs';

/**
 * @param {import('./layout.mjs').Layout} layout
 * @param {import('./layout.mjs').Run} run
 * @param {Set<number>} named The members whose type an earlier cell has shown.
 */
function cell({ members }, { member: index, bytes }, named) {
  const made = element('div', {
    className: 'padding',
    title: `${count(bytes, 'byte')} of padding`,
  });
  made.style.gridColumn = `span ${bytes}`;
  if (index === null) return made;
  const { name, type, offset, size } = members[index];
  made.className = 'member';
  made.title = `${name}: ${type}, ${count(size, 'byte')} at offset ${offset}`;
  made.textContent = named.has(index) ? '' : bytes > 4 ? `${name}: ${type}` : name;
  made.style.setProperty('--hue', `${(280 + index * 137) % 360}`);
  named.add(index);
  return made;
}

/** @param {import('./layout.mjs').Layout} layout */
export function picture(layout) {
  const grid = element('div', { className: 'bytes' });
  const named = new Set();
  let end = 0;
  for (const { offset, runs } of layout.rows) {
    if (offset > end)
      grid.append(element('div', { className: 'skip' }, `${count(offset - end, 'more byte')}`));
    grid.append(
      element('div', { className: 'offset' }, `${offset}`),
      ...runs.map((run) => cell(layout, run, named)),
    );
    end = offset + ROW_BYTES;
  }
  const facts = ` ${count(layout.size, 'byte')}, ${layout.padding.toLocaleString('en')} of padding, aligned to ${layout.align}`;
  const caption = element(
    'figcaption',
    {},
    element('b', {}, layout.name),
    element('span', { className: 'faint' }, facts),
  );
  return element('figure', {}, caption, grid);
}
