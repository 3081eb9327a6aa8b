import * as z from 'zod';
import { type Amount, figureField, type Ranked } from './amounts.ts';
import { OPERATIONS, type Stat } from './stats.ts';
import { type Action, groupedBy, type Modifier, type Rule, type Test, type Traits } from './traits.ts';
import type { Vocabulary } from './vocabulary.ts';
import type { Nouns } from './words.ts';

/** The trigger that fires on a clock. Its rules give their period as `every`. */
export const PULSE = 'pulse';

const MAX_CLAUSES = 8;
const MAX_ACTIONS = 8;

export interface ActionData {
  do: string;
}
type TestsData = Record<string, unknown> | undefined;

interface ModifierData extends Partial<Record<(typeof OPERATIONS)[number], Amount | undefined>> {
  stat: Stat;
  if?: TestsData;
}

const ruleTimingFields = {
  percent: figureField(0, 100).optional().describe('The chance that it fires. Luck scales it.'),
  cooldown: figureField(0, 600).optional().describe('Seconds before it can fire again for the same bearer.'),
  every: figureField(0.1, 600).optional().describe('Seconds between pulses. Only a "pulse" rule has it.'),
  nth: figureField(2, 1000).optional().describe('It fires only every nth time that it otherwise would.'),
  pickOne: z.boolean().optional().describe('One of the actions is done, at random, instead of all.'),
};

interface RuleData extends z.output<z.ZodObject<typeof ruleTimingFields>> {
  on: string;
  if?: TestsData;
  actions: ActionData[];
}

export interface TraitsData {
  id: string;
  modifiers: ModifierData[];
  rules: RuleData[];
}

function lookUp<Entry>(table: Readonly<Record<string, Entry>>, name: string): Entry {
  const entry = table[name];
  if (!entry) throw new RangeError(`the effect language has no "${name}"`);
  return entry;
}

/** A vocabulary's schemas, and the linking of data that passed them. */
export class Language<Cue extends Ranked> {
  readonly vocabulary: Vocabulary<Cue>;
  readonly actionsField: z.ZodType<ActionData[]>;
  readonly traitFields: {
    modifiers: z.ZodDefault<z.ZodType<ModifierData[]>>;
    rules: z.ZodDefault<z.ZodType<RuleData[]>>;
  };
  readonly #nouns: Nouns;

  constructor(vocabulary: Vocabulary<Cue>) {
    this.vocabulary = vocabulary;
    this.#nouns = new Map(Object.entries(vocabulary.nouns ?? {}));
    const { stats, amounts, triggers, conditions, verbs } = vocabulary;
    const [first, ...rest] = Object.entries(verbs).map(([name, { schema }]) =>
      schema.extend({ do: z.literal(name).describe(schema.description ?? name) }),
    );
    if (!first) throw new RangeError('a language needs a verb');
    const action: z.ZodType = z
      .discriminatedUnion('do', [first, ...rest])
      .meta({ id: 'action', description: 'One thing that a rule or a move does.' });
    this.actionsField = z.array(action as z.ZodType<ActionData>).max(MAX_ACTIONS);

    const tests = Object.entries(conditions).map(([name, { schema }]) => [name, schema.optional()] as const);
    const testsField = z
      .strictObject(Object.fromEntries(tests))
      .meta({ id: 'conditions', description: 'Tests, all of which must hold.' })
      .optional()
      .describe('All of these must hold.');
    const modifier = z
      .strictObject({
        stat: z.enum(stats).describe('The stat that it changes.'),
        add: amounts.field.optional().describe('Added to the base.'),
        increase: amounts.field.optional().describe('A percentage. Increases add up, then scale the stat.'),
        multiply: amounts.field.optional().describe('A factor, applied last.'),
        if: testsField,
      })
      .refine(
        (data) => OPERATIONS.filter((operation) => data[operation] !== undefined).length === 1,
        'expected exactly one of "add", "increase" and "multiply"',
      )
      .meta({
        id: 'modifier',
        description: 'A change to a stat, by exactly one of "add", "increase" and "multiply".',
      });
    const rule = z
      .strictObject({
        on: z.enum(Object.keys(triggers)).describe('What sets it off.'),
        if: testsField,
        ...ruleTimingFields,
        actions: this.actionsField.describe('What it does, in order.'),
      })
      .refine(
        ({ on, every, cooldown }) => (on === PULSE ? every && cooldown === undefined : every === undefined),
        'expected "every", and no "cooldown", on a "pulse" rule, and "every" on no other',
      )
      .meta({ id: 'rule', description: 'Something that happens whenever its trigger is raised.' });
    this.traitFields = {
      modifiers: z.array(modifier).max(MAX_CLAUSES).default([]).describe('Changes to stats.'),
      rules: z.array(rule).max(MAX_CLAUSES).default([]).describe('What happens, and when.'),
    };
  }

  linkActions(actions: readonly ActionData[]): Action<Cue>[] {
    return actions.map((args) => ({ name: args.do, verb: lookUp(this.vocabulary.verbs, args.do), args }));
  }

  /** `list` is the kind of entry, which keeps apart the timers of two entries with one id. */
  linkTraits(list: string, { id, modifiers, rules }: TraitsData): Traits<Cue> {
    const linkedRules = rules.map((rule, index) => this.#linkRule(`${list}/${id}/${index}`, rule));
    return {
      modifiers: groupedBy(
        modifiers.map((modifier) => this.#linkModifier(modifier)),
        ({ stat }) => [stat],
      ),
      rules: groupedBy(linkedRules, ({ on }) => [on]),
      nouns: this.#nouns,
    };
  }

  #linkTests(tests: TestsData = {}): Test<Cue>[] {
    return Object.entries(tests).map(([name, value]) => ({
      condition: lookUp(this.vocabulary.conditions, name),
      value,
    }));
  }

  #linkModifier(data: ModifierData): Modifier<Cue> {
    const operation = OPERATIONS.find((candidate) => data[candidate] !== undefined) ?? 'add';
    const { amounts } = this.vocabulary;
    return {
      stat: data.stat,
      operation,
      amount: data[operation] ?? 0,
      amounts,
      tests: this.#linkTests(data.if),
    };
  }

  #linkRule(key: string, data: RuleData): Rule<Cue> {
    return {
      key,
      on: data.on,
      trigger: lookUp(this.vocabulary.triggers, data.on),
      tests: this.#linkTests(data.if),
      percent: data.percent,
      cooldown: data.every ?? data.cooldown,
      nth: data.nth,
      pickOne: data.pickOne ?? false,
      actions: this.linkActions(data.actions),
    };
  }
}
