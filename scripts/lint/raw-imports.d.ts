// Vite's own declaration of this would bring the browser's types into the rules.
declare module '*?raw' {
  const text: string;
  export default text;
}
