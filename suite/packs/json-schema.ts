import * as z from 'zod';
import type { Game } from '../../src/engine/core/game.ts';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Draft 7 is the one that editors support best. */
export function jsonSchemaOf({ id, content }: Game): JsonSchema {
  const { $schema, ...shape } = z.toJSONSchema(content.packSchema, {
    target: 'draft-7',
    io: 'input',
    override({ zodSchema, jsonSchema }) {
      // An editor offers examples as completions, and still takes a pack's own ids.
      const names = zodSchema instanceof z.ZodString ? content.namesFor(zodSchema) : [];
      if (names.length > 0) jsonSchema.examples = names;
    },
  });
  return {
    $schema,
    title: `A Fivefold pack for ${id}`,
    description: 'Each list adds entries to the game, or replaces those with the same ids.',
    // These two are read by VS Code, and by other editors that use its JSON service.
    allowComments: true,
    allowTrailingCommas: true,
    ...shape,
  };
}
