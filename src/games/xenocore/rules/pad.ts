/** The pad's buttons, in the order of their bits. */
export const ACTIONS = ['throw', 'spin', 'dash', 'spell'] as const;
export type Action = (typeof ACTIONS)[number];

export const EVERY_BUTTON = (1 << ACTIONS.length) - 1;

export function bitOf(action: Action): number {
  return 1 << ACTIONS.indexOf(action);
}
