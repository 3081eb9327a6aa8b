interface FigureFacts {
  name: string;
  /** Written straight after the number. */
  unit: string;
  decimals: number;
}

function figure(name: string, unit = '', decimals = 0): FigureFacts {
  return { name, unit, decimals };
}

/** The hero's stats as the menus show them, in order. More of any is better. */
export const FIGURES = {
  attack: figure('Attack'),
  health: figure('Health'),
  attackSpeed: figure('Attack speed', '/s', 2),
  criticalChance: figure('Critical chance', '%'),
  criticalDamage: figure('Critical damage', '%'),
  projectileSpeed: figure('Projectile speed', ' m/s', 1),
  moveSpeed: figure('Move speed', ' m/s', 2),
  protection: figure('Protection'),
  elementalProtection: figure('Elemental protection', '%'),
  dodge: figure('Dodge chance', '%'),
  elementalDamage: figure('Elemental damage', '%'),
  bossDamage: figure('Damage to bosses', '%'),
  lastStand: figure('Damage at low health', '%'),
  healing: figure('Healing', '%'),
  experience: figure('Experience', '%'),
  money: figure('Money', '%'),
};

export type FigureName = keyof typeof FIGURES;
export const FIGURE_NAMES = Object.keys(FIGURES) as FigureName[];
export type Sheet = Record<FigureName, number>;
