import type { ComponentChildren } from 'preact';
import { input } from '../../../platform/input/input.ts';
import { Banner } from '../../../ui/Banner.tsx';
import { BossBar } from '../../../ui/BossBar.tsx';
import { Button } from '../../../ui/Button.tsx';
import { HeroBars } from '../../../ui/HeroBars.tsx';
import { Bar, Pill } from '../../../ui/Meters.tsx';
import { HudLayer } from '../../../ui/PlayFrame.tsx';
import * as crawler from '../../crawler/view/public.ts';
import { HealthBar } from '../../spelltanks/view/public.ts';
import * as stillshot from '../../stillshot/view/public.ts';
import * as xenocore from '../../xenocore/view/public.ts';
import { art } from './art.ts';
import { Boons, Windfall } from './boons/Boons.tsx';
import type { Act } from './director.ts';
import type { LiveAct } from './live-act.ts';
import './Hud.css';

function Energy({ view }: { view: LiveAct }) {
  const { energy, maxEnergy, spellCost } = view.energy.value;
  return (
    <Bar
      label="Energy"
      tone="energy"
      value={energy}
      max={maxEnergy}
      marks={spellCost ? [spellCost] : []}
      plain
    />
  );
}

function Vitals({ view }: { view: LiveAct }) {
  const { health, scratch, maxHealth, armour, wards } = view.vitals.value;
  // Wards are spent before armour, so they are the ones shown.
  const guard =
    wards > 0
      ? { amount: wards, picture: stillshot.art.get('protection') }
      : { amount: armour, picture: xenocore.art.get('armour') };
  return (
    <HeroBars
      portrait={art.get('quill-portrait')}
      {...{ health, maxHealth }}
      armour={guard}
      healthBar={<HealthBar health={health} scratch={scratch} max={maxHealth} />}
    >
      <Energy view={view} />
    </HeroBars>
  );
}

function Boss({ view }: { view: LiveAct }) {
  const boss = view.boss.value;
  return boss ? <BossBar {...boss} /> : null;
}

function Purse({ view }: { view: LiveAct }) {
  return <Pill label="Gold" icon={crawler.art.get('coin')} value={view.purse.value.gold} />;
}

function News({ view }: { view: LiveAct }) {
  return <Banner announcement={view.banner.value} />;
}

/** The same in every fight and climb. Its children are the scene's own. */
export function Hud({
  act,
  view,
  onPause,
  children,
}: {
  act: Act;
  view: LiveAct;
  onPause(): void;
  children: ComponentChildren;
}) {
  return (
    <HudLayer class={input.lastUsed.value === 'touch' ? 'fold-hud fold-hud-touch' : 'fold-hud'}>
      <Vitals view={view} />
      <div class="fold-gifts">
        <Boons act={act} />
        <Windfall act={act} />
      </div>
      <Purse view={view} />
      <Button class="fold-pause" icon="pause" label="Pause" onPress={onPause} />
      <Boss view={view} />
      <News view={view} />
      {children}
    </HudLayer>
  );
}
