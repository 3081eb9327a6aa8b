import type { ComponentType } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { GameTypes } from '../../engine/core/game.ts';
import type { Reel } from '../../engine/runs/reel.ts';
import { audio } from '../../platform/audio/audio.ts';
import { showArtOf } from '../../stage/art.ts';
import type { Cabinet, Card } from '../../ui/cabinet.ts';
import { useDownload } from '../../ui/use-download.ts';
import { arrival } from '../files/arrival.ts';
import { openSettings } from '../overlays.ts';
import type { Route } from '../route.ts';
import { go, route } from '../router.ts';
import { labelsOf } from './accounts.ts';
import { Front } from './front.ts';
import { Overlays } from './Overlays.tsx';
import { Playing } from './Playing.tsx';

function GameMenu<T extends GameTypes, Profile>({
  front,
  link,
}: {
  front: Front<T, Profile>;
  link: URLSearchParams;
}) {
  const { card, desk, overlay } = front;
  const { cabinet, ledger, rack } = desk;
  // A menu may ask about an unfinished run as it mounts, which it does again with each change of packs.
  const isBusy = overlay.value?.kind === 'wanted' || overlay.value?.kind === 'packs';
  const run = isBusy ? undefined : desk.unfinished?.run;
  return (
    <cabinet.Menu
      key={rack.loaded.value.hash}
      content={rack.loaded.value.content}
      plainContent={rack.plain.content}
      records={ledger.records}
      profile={ledger.profile}
      onProfile={(update) => ledger.updateProfile(update)}
      unfinished={
        run && {
          ...run.progress,
          labels: labelsOf(cabinet, run),
          state: run.state,
          content: run.loaded.content,
        }
      }
      link={link}
      onLinkUsed={() => go(card.id, 'replace')}
      onStart={(setup, seed) => front.start({ setup, seed })}
      onDaily={() => front.startDaily()}
      onErrand={(kind) => {
        overlay.value = { kind };
      }}
      isUnderPacks={overlay.value?.kind === 'packs'}
      onResume={() => front.resume()}
      onAbandon={() => desk.abandon()}
      onSettings={openSettings}
      onLeave={() => go('')}
    />
  );
}

function Watching<T extends GameTypes, Profile>(props: { front: Front<T, Profile>; reel: Reel<T> }) {
  const part = useDownload(() => import('../viewer/Viewer.tsx'));
  return part ? <part.Viewer {...props} /> : null;
}

function startsRun({ seed, link }: Route): boolean {
  return seed !== undefined || link.has('daily');
}

/** A game's menu, its run or a replay, as the address says. */
function Host<T extends GameTypes, Profile>({ card, cabinet }: { card: Card; cabinet: Cabinet<T, Profile> }) {
  const front = useMemo(() => new Front(card, cabinet), [cabinet]);
  const { desk } = front;
  const address = route.value;
  const session = address.screen === 'play' ? desk.session.value : undefined;
  const reel = address.screen === 'watch' ? front.reel.value : undefined;
  const loaded = reel?.loaded ?? session?.run.loaded ?? desk.rack.loaded.value;
  const aside = reel || session ? undefined : desk.unfinished?.run.loaded;
  const file = arrival.value?.game === card.id ? arrival.value : undefined;

  // A view reads its pictures as it mounts, which is before any effect of this component's.
  useMemo(() => showArtOf(loaded, aside), [loaded, aside]);
  useLayoutEffect(() => {
    if (!reel) front.reel.value = undefined;
    // A link is acted on once and then leaves the address, so that reloading never restarts it.
    if (startsRun(address) || (address.screen !== 'menu' && !session && !reel)) go(card.id, 'replace');
    if (address.seed !== undefined) front.start({ setup: cabinet.defaultSetup, seed: address.seed });
    else if (startsRun(address)) front.startDaily();
  }, [address]);
  useEffect(() => {
    if (!file) return;
    arrival.value = undefined;
    front.receive(file);
  }, [file]);
  useEffect(() => {
    const theme = session || reel ? cabinet.themes.play : cabinet.themes.menu;
    if (theme) audio.playTheme(theme);
  }, [session, reel]);
  useEffect(() => () => desk.close(), [desk]);

  if (session) return <Playing key={session} front={front} session={session} />;
  if (startsRun(address)) return null;
  return (
    <>
      {reel ? (
        <Watching key={reel} front={front} reel={reel} />
      ) : (
        <GameMenu front={front} link={address.link} />
      )}
      <Overlays front={front} />
    </>
  );
}

export function hostFor<T extends GameTypes, Profile>(
  card: Card,
  cabinet: Cabinet<T, Profile>,
): ComponentType {
  return () => <Host card={card} cabinet={cabinet} />;
}
