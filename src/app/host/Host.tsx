import type { ComponentType } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { GameTypes, Premise } from '../../engine/core/game.ts';
import { audio } from '../../platform/audio/audio.ts';
import { settings } from '../../platform/player-data.ts';
import { Button, ButtonRow } from '../../ui/Button.tsx';
import type { Cabinet, Card } from '../../ui/cabinet.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { uiSounds } from '../../ui/sounds.ts';
import { openSettings } from '../overlays.ts';
import { go, route } from '../router.ts';
import { Desk } from './desk.ts';
import { Playing } from './Playing.tsx';

/** A game's menu or its run, as the address says. */
function Host<T extends GameTypes, Profile>({ card, cabinet }: { card: Card; cabinet: Cabinet<T, Profile> }) {
  const desk = useMemo(() => new Desk(cabinet), [cabinet]);
  /** A run that was asked for while another is unfinished. */
  const [wanted, setWanted] = useState<Premise<T>>();
  const address = route.value;
  const session = address.playing ? desk.session.value : undefined;
  const { unfinished } = desk;

  function start({ setup, seed }: Premise<T>): void {
    setWanted(undefined);
    audio.play(uiSounds.start);
    desk.start(setup, seed);
    go(`${card.id}/play`);
  }
  function resume(): void {
    setWanted(undefined);
    unfinished?.resume(settings.value.assists);
    go(`${card.id}/play`);
  }
  const ask = (premise: Premise<T>) => (desk.unfinished ? setWanted(premise) : start(premise));

  // A seed link is acted on once and then leaves the address, so that reloading never restarts it.
  useLayoutEffect(() => {
    if (address.seed === undefined && (session || !address.playing)) return;
    go(card.id, 'replace');
    if (address.seed !== undefined) ask({ setup: cabinet.defaultSetup, seed: address.seed });
  }, [address]);
  useEffect(() => {
    const theme = session ? cabinet.themes.play : cabinet.themes.menu;
    if (theme) audio.playTheme(theme);
  }, [session]);
  useEffect(() => () => desk.close(), [desk]);

  if (session) return <Playing key={session} {...{ card, desk, session }} onStart={start} />;
  if (address.seed !== undefined) return null;
  const progress = unfinished && {
    ...unfinished.run.progress,
    labels: desk.labelsOf(unfinished.run),
    state: unfinished.run.state,
  };
  return (
    <>
      <cabinet.Menu
        content={desk.loaded.content}
        records={desk.records}
        profile={desk.profile}
        onProfile={(update) => desk.updateProfile(update)}
        unfinished={wanted ? undefined : progress}
        link={address.link}
        onLinkUsed={() => go(card.id, 'replace')}
        onStart={(setup, seed) => ask({ setup, seed })}
        onResume={resume}
        onAbandon={() => desk.abandon()}
        onSettings={openSettings}
        onLeave={() => go('')}
      />
      {wanted && progress && (
        <Dialog title="You have an unfinished run" onClose={() => setWanted(undefined)}>
          <p>
            It is in {card.depthName.toLowerCase()} {progress.depth}, with a score of {progress.score}.
            Starting {wanted.seed.trim() ? `the seed "${wanted.seed.trim().slice(0, 60)}"` : 'another'} ends
            it.
          </p>
          <ButtonRow>
            <Button first tone="action" onPress={resume}>
              Resume
            </Button>
            <Button tone="danger" onPress={() => start(wanted)}>
              Start new run
            </Button>
          </ButtonRow>
        </Dialog>
      )}
    </>
  );
}

export function hostFor<T extends GameTypes, Profile>(
  card: Card,
  cabinet: Cabinet<T, Profile>,
): ComponentType {
  return () => <Host card={card} cabinet={cabinet} />;
}
