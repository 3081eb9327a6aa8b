// The report: one page that runs no script and fetches nothing.

import { renderToString } from 'preact-render-to-string';
import { percentile } from '../../../engine/balance/figures.ts';
import type { Estimate } from '../../../engine/balance/intervals.ts';
import type { Study } from '../study.ts';
import { circumstancesOf, NO_FIGURE, percent, rangeOf, type Style, tenths, whole } from '../wording.ts';
import { Course } from './Course.tsx';
import { Method } from './Method.tsx';
import { Packs } from './Packs.tsx';
import pageCss from './page.css?raw';
import { Upgrades } from './Upgrades.tsx';
import upgradesCss from './upgrades.css?raw';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

function Tile({ label, figure, note }: { label: string; figure: string; note: string }) {
  return (
    <div class="card tile">
      <dt>{label}</dt>
      <dd>
        <strong>{figure}</strong>
        <small>{note}</small>
      </dd>
    </div>
  );
}

function estimated(estimate: Estimate | null, style: Style) {
  if (!estimate) return { figure: NO_FIGURE, note: 'too few runs' };
  return { figure: style(estimate.value), note: rangeOf(estimate, style) };
}

function Headline({ study: { findings, results, unit } }: { study: Study }) {
  const { won, lost, stalled } = findings.outcomes;
  const depths = results.map(({ depth }) => depth);
  const depthAt = (rank: number) => whole(percentile(depths, rank));
  return (
    <dl class="tiles">
      <Tile
        label="Runs"
        figure={whole(findings.runs)}
        note={`${won} won, ${lost} lost${stalled > 0 ? `, ${stalled} stalled` : ''}`}
      />
      <Tile label="Win rate" {...estimated(findings.winRate, percent)} />
      <Tile label={`Mean ${unit}`} {...estimated(findings.meanDepth, tenths)} />
      <Tile
        label={`Median ${unit}`}
        figure={depthAt(50)}
        note={`${depthAt(10)} to ${depthAt(90)} for 8 in 10`}
      />
    </dl>
  );
}

function Page({ study }: { study: Study }) {
  const { game, bot, comparison, findings, packs } = study;
  const hasUpgrades = findings.upgrades.length > 0;
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <link rel="icon" href="data:," />
        <title>{`Balance of ${game}, ${bot} bot`}</title>
        <style dangerouslySetInnerHTML={{ __html: pageCss + upgradesCss }} />
      </head>
      <body>
        <header>
          <p class="kicker">Fivefold balance report</p>
          <h1>
            {game}, {bot} bot
          </h1>
          <p>
            {circumstancesOf(study)}
            {comparison && `, with ${packs.map(({ name }) => name).join(', ')}`}
          </p>
          <nav>
            {comparison && <a href="#packs">Packs</a>}
            <a href="#survival">Survival</a>
            <a href="#damage">Damage</a>
            {hasUpgrades && <a href="#upgrades">Upgrades</a>}
            <a href="#method">Method</a>
          </nav>
        </header>
        <main>
          <Headline study={study} />
          {comparison && <Packs study={study} changedRuns={comparison.difference.changedRuns} />}
          <Course study={study} />
          {hasUpgrades && <Upgrades study={study} />}
          <Method study={study} />
        </main>
      </body>
    </html>
  );
}

export function reportOf(study: Study): string {
  return `<!doctype html>\n${renderToString(<Page study={study} />)}\n`;
}
