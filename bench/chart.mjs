// Draws groups of horizontal bars as SVG. The first bar of each group is highlighted.

/** @typedef {{label: string, value: number, note: string}} Bar */
/** @typedef {{title: string, bars: Bar[]}} Group */

const WIDTH = 720;
const MARGIN = 16;
const ROW = 22;
const BAR_LEFT = 80;
const LONGEST_BAR = 560;

/**
 * @param {number} x
 * @param {number} row
 * @param {string} content
 * @param {'normal' | 'bold'} [weight]
 */
function text(x, row, content, weight = 'normal') {
  const escaped = content.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<text x="${x}" y="${row * ROW}" font-weight="${weight}">${escaped}</text>`;
}

/**
 * @param {string} heading
 * @param {Group[]} groups
 */
export function barChart(heading, groups) {
  const largest = Math.max(...groups.flatMap(({ bars }) => bars.map(({ value }) => value)));
  let row = 1;
  const elements = [text(MARGIN, row, heading, 'bold')];
  for (const { title, bars } of groups) {
    elements.push(text(MARGIN, (row += 1.5), title, 'bold'));
    for (const [i, { label, value, note }] of bars.entries()) {
      const length = Math.round((value / largest) * LONGEST_BAR);
      const fill = i === 0 ? '#2563eb' : '#9ca3af';
      row++;
      elements.push(
        text(MARGIN, row, label),
        `<rect x="${BAR_LEFT}" y="${row * ROW - 13}" width="${length}" height="16" fill="${fill}"/>`,
        text(BAR_LEFT + length + 6, row, `${value.toFixed(1)} ${note}`.trim()),
      );
    }
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${(row + 1) * ROW}"`,
    '     font-family="sans-serif" font-size="13" fill="#111827">',
    '<rect width="100%" height="100%" fill="white"/>',
    ...elements,
    '</svg>\n',
  ].join('\n');
}
