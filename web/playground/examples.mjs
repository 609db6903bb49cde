/// <reference types="vite/client" />
import blur from '../../examples/blur.wgsl?raw';
import grade from '../../examples/grade.wgsl?raw';
import lights from './examples/lights.wgsl?raw';
import mistakes from './examples/mistakes.wgsl?raw';

/** The page opens with the first. @type {Record<string, import('./share.mjs').State>} */
export const examples = {
  'Lights and layout': {
    source: lights,
    expression: 'reflect(-sun, vec3(0, 1, 0))',
    overrides: {},
  },
  'Gaussian blur': { source: blur, expression: 'weights', overrides: {} },
  'Colour grading': { source: grade, expression: 'exposure * 2', overrides: { tone_curve: '1' } },
  'Some mistakes': { source: mistakes, expression: 'tile.x * tile.y', overrides: {} },
};
