// What the Vite plugin makes of a shader. Add "sheen/client" to `types` in tsconfig.json.

declare module '*.wgsl' {
  export const code: string;
  export const reflection: import('sheen').Reflection;
  const shader: { code: typeof code; reflection: typeof reflection };
  export default shader;
}

declare module '*.wesl' {
  export { code, reflection, default } from '*.wgsl';
}
