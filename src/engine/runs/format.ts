import * as z from 'zod';
import { BadInput, parseAs } from '../core/bad-input.ts';

/** Something stored. Its version is one more than its number of migrations. */
export interface Format<Value> {
  /** Written into every document, and used in messages. */
  name: string;
  schema: z.ZodType<Value>;
  /** The first turns version 1 into version 2, and so on. Released steps are never edited. */
  migrations: readonly ((older: unknown) => unknown)[];
}

export const documentSchema = z.object({
  fivefold: z.string().max(40),
  version: z.int().min(1),
  data: z.unknown(),
});
export type Document = z.infer<typeof documentSchema>;

/** The document is sound, but only a later release can read it. It must not be overwritten. */
export class FromNewerVersion extends BadInput {}

export function defineFormat<Value>(
  name: string,
  schema: z.ZodType<Value>,
  migrations: Format<Value>['migrations'] = [],
): Format<Value> {
  return { name, schema, migrations };
}

function versionOf(format: Format<unknown>): number {
  return format.migrations.length + 1;
}

export function toDocument<Value>(format: Format<Value>, data: Value): Document {
  return { fivefold: format.name, version: versionOf(format), data };
}

function migrated(format: Format<unknown>, { version, data }: Document): unknown {
  try {
    return format.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), data);
  } catch (cause) {
    throw new BadInput(`the ${format.name} is not valid for its version, ${version}`, { cause });
  }
}

export function fromDocument<Value>(format: Format<Value>, document: Document): Value {
  if (document.fivefold !== format.name) {
    throw new BadInput(`it is a Fivefold ${document.fivefold}, not a Fivefold ${format.name}`);
  }
  if (document.version > versionOf(format)) {
    throw new FromNewerVersion(
      `a newer Fivefold wrote it (${format.name} version ${document.version}; this one reads up to ${versionOf(format)})`,
    );
  }
  return parseAs(format.schema, migrated(format, document), `the ${format.name}`);
}
