import { Command, Option } from 'commander';
import { BadInput } from '../../engine/core/bad-input.ts';
import type { PackSource } from '../../engine/core/content.ts';
import { GAME_IDS, type GameId } from '../games.ts';
import { EXIT_FAILED_CHECK, jsonOption } from '../options.ts';
import { asPack, packOption, readBytes, readPacks } from '../pack-files.ts';
import { asJson, asPlainText, complain, print } from '../terminal.ts';
import type { Report } from './check-report.ts';

interface Options {
  game?: GameId;
  pack: string[];
  json?: boolean;
}

type Verdict = { ok: true; report: Report } | { ok: false; error: string };

async function checkFile(name: string, game: GameId | undefined, earlier: PackSource[]): Promise<Verdict> {
  // No other command needs them.
  const { checkMap, looksLikeMap, MAX_MAP_BYTES } = await import('./check-map.ts');
  const { checkPack } = await import('./check-pack.ts');
  try {
    const bytes = await readBytes(name, MAX_MAP_BYTES);
    const source = { name, text: bytes.toString() };
    return {
      ok: true,
      report: looksLikeMap(source) ? checkMap(source) : await checkPack(asPack(name, bytes), game, earlier),
    };
  } catch (error) {
    if (error instanceof BadInput) return { ok: false, error: error.message };
    throw error;
  }
}

function rowOf(file: string, verdict: Verdict) {
  if (!verdict.ok) return { file, ...verdict };
  const { kind, game, facts, warnings } = verdict.report;
  return { file, ok: true, kind, game, ...facts, warnings };
}

async function check(files: string[], { game, pack, json }: Options): Promise<void> {
  const earlier = await readPacks(pack);
  const rows = [];
  for (const file of files) {
    const verdict = await checkFile(file, game, earlier);
    rows.push(rowOf(file, verdict));
    if (!verdict.ok) {
      process.exitCode = EXIT_FAILED_CHECK;
      complain(verdict.error);
    } else if (!json) {
      const { headline, details, warnings } = verdict.report;
      for (const warning of warnings) console.error(asPlainText(`warning: ${warning}`));
      await print(
        [`${file}: good: ${headline}`, ...details.map((line) => `  ${line}`)].map(asPlainText).join('\n'),
      );
    }
  }
  if (json) await print(asJson(rows));
}

export const checkCommand = new Command('check')
  .description('check packs and maps, naming the line, the field and what was expected')
  .argument('<file...>', 'packs (.json), or Tiled maps for GetWithIt! (.tmj)')
  .addOption(new Option('--game <game>', 'the game of a pack that does not say').choices(GAME_IDS))
  .addOption(packOption('a pack that they build on; repeat it for more, in order'))
  .addOption(jsonOption())
  .action(check);
