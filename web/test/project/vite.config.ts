import sheen from 'sheen/vite';

export default { plugins: [sheen({ conditions: { DRAG: true } })] };
