// Vite's own declaration of this would bring the browser's types into the rules.
declare module '*?raw' {
  const text: string;
  export default text;
}

// The rules use only the keys of a glob, for which Vite imports nothing.
interface ImportMeta {
  glob(pattern: string): Record<string, unknown>;
}
