import * as z from 'zod';
import { assistsSchema, NO_ASSISTS } from '../../engine/core/assists.ts';
import { defineFormat } from '../../engine/runs/format.ts';

const percent = z.int().min(0).max(100);
const controls = z.array(z.string().nullable());

const settingsSchema = z.object({
  musicPercent: percent,
  effectsPercent: percent,
  muted: z.boolean(),
  /** Null follows the system's reduced-motion setting. */
  shake: z.boolean().nullable(),
  flashes: z.boolean().nullable(),
  assists: assistsSchema,
  /** By "scheme/device/action". Only what the player changed is here. */
  bindings: z.record(z.string(), controls),
});
export type Settings = z.infer<typeof settingsSchema>;

export const settingsFormat = defineFormat('set of settings', settingsSchema);

export const DEFAULT_SETTINGS: Settings = {
  musicPercent: 70,
  effectsPercent: 80,
  muted: false,
  shake: null,
  flashes: null,
  assists: NO_ASSISTS,
  bindings: {},
};

/** The first-run prompts that have done their job, by "game/lesson". */
export const lessonsFormat = defineFormat('list of lessons', z.object({ learned: z.array(z.string()) }));
