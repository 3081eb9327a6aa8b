/** View units to the metre. */
export const METRE = 64;
export const VIEW = { x: 0, y: 0, width: 1280, height: 720 };
