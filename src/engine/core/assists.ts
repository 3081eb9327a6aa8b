import * as z from 'zod';

export const assistsSchema = z.strictObject({
  /** Applied by the host, which only changes when ticks run. */
  speedPercent: z.int().min(50).max(100),
  resistancePercent: z.int().min(0).max(75),
  /** Applied by the view, before the pad is recorded. */
  aimAssist: z.boolean().default(false),
});
export type Assists = z.infer<typeof assistsSchema>;

export const NO_ASSISTS: Assists = { speedPercent: 100, resistancePercent: 0, aimAssist: false };

/** Assists change through an input, so that a replay carries them. Every game accepts it. */
export const assistChangeSchema = z.strictObject({ type: z.literal('assists'), assists: assistsSchema });
export type AssistChange = z.infer<typeof assistChangeSchema>;

export function isAssistChange(input: object): input is AssistChange {
  return 'type' in input && input.type === 'assists';
}

export function sameAssists(a: Assists, b: Assists): boolean {
  return (
    a.speedPercent === b.speedPercent &&
    a.resistancePercent === b.resistancePercent &&
    a.aimAssist === b.aimAssist
  );
}

/** The resisted share rounds down, so every hit still costs something. */
export function afterResistance(damage: number, resistancePercent: number): number {
  return damage - Math.floor((damage * resistancePercent) / 100);
}
