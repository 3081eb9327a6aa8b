// What the views of a fight and of a climb have in common.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { scratchHealthOf } from '../../../engine/arena/health.ts';
import { maxEnergyOf } from '../../../engine/arena/pickups.ts';
import type { Arena } from '../../../engine/arena/state.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { audio } from '../../../platform/audio/audio.ts';
import type { Theme } from '../../../platform/audio/theme.ts';
import type { Session } from '../../../platform/play/session.ts';
import { bossReadingOf, livingBoss } from '../../../ui/BossBar.tsx';
import { LiveView } from '../../../ui/live-view.ts';
import { Gauges } from '../../../ui/readout.ts';
import { fightSounds } from '../../stillshot/view/public.ts';
import { spellOf } from '../../xenocore/rules/public.ts';
import type { ActionMoment } from '../../xenocore/view/public.ts';
import type { Fold, FoldEvent } from '../rules/state.ts';
import { themeOf } from './themes.ts';
import { whereabouts } from './words.ts';

function vitals({ hero }: ActionMoment) {
  return {
    health: Math.ceil(hero.health),
    scratch: Math.ceil(scratchHealthOf(hero)),
    maxHealth: hero.maxHealth,
    armour: Math.ceil(hero.armour),
    wards: hero.wards,
  };
}

/** Apart from the vitals, because it changes on most ticks. */
function energy({ content, world, hero }: ActionMoment) {
  return {
    energy: Math.floor(hero.energy),
    maxEnergy: Math.round(maxEnergyOf(world, hero)),
    spellCost: spellOf(content, hero)?.energy,
  };
}

export abstract class LiveAct extends LiveView<Fold> {
  readonly gauges: Gauges<ActionMoment>;
  readonly vitals;
  readonly energy;
  readonly boss;
  readonly purse;
  readonly #arena: Arena;
  #hasGreeted = false;
  #hasRevived: boolean;

  constructor(session: Session<Fold>, arena: Arena) {
    super(session);
    const { state, loaded } = session.run;
    const world = worldOf(loaded.content, arena);
    this.#arena = arena;
    this.#hasGreeted = arena.tick > 0;
    this.#hasRevived = Boolean(heroOf(arena).timers.revived);
    this.gauges = new Gauges(() => ({
      content: loaded.content.xenocore,
      build: state.build.upgrades,
      world,
      hero: heroOf(arena),
    }));
    this.vitals = this.gauges.watch(vitals);
    this.energy = this.gauges.watch(energy);
    this.boss = this.gauges.watch(() => bossReadingOf(arena));
    this.purse = this.gauges.watch(() => ({ gold: arena.coins }));
  }

  /** What a portal's banner says. */
  protected abstract get sign(): { kicker: string; title: string };

  commanded(): void {
    this.refresh();
  }

  override present(events: readonly FoldEvent[]): void {
    if (!this.#hasGreeted) this.greet();
    super.present(events);
  }

  protected greet(): void {
    const { state, loaded } = this.session.run;
    this.#hasGreeted = true;
    if (state.trial?.kind !== 'boss') {
      this.announce({ ...this.sign, tone: 'place' });
      return;
    }
    const boss = livingBoss(this.#arena) ?? this.#arena.waves[0]?.[0];
    const isNew = state.floor === loaded.content.floors.length;
    this.announce({
      ...whereabouts(loaded.content, state),
      note: isNew ? boss?.type.about : undefined,
      tone: 'danger',
    });
  }

  protected theme(): Theme {
    return themeOf(this.session.run.loaded.content, this.session.run.state);
  }

  protected refresh(): void {
    this.gauges.refresh();
  }

  protected hear(event: FoldEvent): void {
    if (event.type === 'healed') this.#noticeRevival();
    if (event.type === 'won' || (event.type === 'died' && event.bodyId === heroOf(this.#arena).id))
      this.watchLastMoment();
  }

  /** The rules tell of it only as healing, and the player must know that it is spent. */
  #noticeRevival(): void {
    if (this.#hasRevived || !heroOf(this.#arena).timers.revived) return;
    this.#hasRevived = true;
    audio.play(fightSounds.revived);
    this.announce({ kicker: 'Once in a run', title: 'Second life', tone: 'place' });
  }
}
