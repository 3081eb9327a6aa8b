import { useState } from 'preact/hooks';
import type { Assists } from '../../engine/core/assists.ts';
import { flashesOn, settings, shakeOn } from '../../platform/player-data.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Chooser, Slider, Switch } from '../../ui/Fields.tsx';
import { closeSettings } from '../overlays.ts';
import { Controls } from './Controls.tsx';
import { Data } from './Data.tsx';
import './Settings.css';

const VOLUME = { min: 0, max: 100, step: 10 };

function General() {
  const { muted, musicPercent, effectsPercent } = settings.value;
  return (
    <>
      <Switch label="Sound" value={!muted} onChange={(on) => settings.change({ muted: !on })} />
      <Slider
        label="Music"
        {...VOLUME}
        value={musicPercent}
        onChange={(to) => settings.change({ musicPercent: to })}
      />
      <Slider
        label="Effects"
        {...VOLUME}
        value={effectsPercent}
        onChange={(to) => settings.change({ effectsPercent: to })}
      />
      <Switch label="Screen shake" value={shakeOn.value} onChange={(shake) => settings.change({ shake })} />
      <Switch label="Flashes" value={flashesOn.value} onChange={(flashes) => settings.change({ flashes })} />
    </>
  );
}

function AssistSettings() {
  const { assists } = settings.value;
  const change = (changes: Partial<Assists>) => settings.change({ assists: { ...assists, ...changes } });
  return (
    <>
      <p>Assists lock nothing. A run that uses one is labelled "Assisted" in your records.</p>
      <Slider
        label="Game speed"
        min={50}
        max={100}
        step={10}
        value={assists.speedPercent}
        onChange={(speedPercent) => change({ speedPercent })}
      />
      <Slider
        label="Damage resistance"
        min={0}
        max={75}
        step={25}
        value={assists.resistancePercent}
        onChange={(resistancePercent) => change({ resistancePercent })}
      />
      <p class="quiet">A hit always costs at least 1, and instant death stays instant.</p>
      <Switch
        label="Aim assist"
        hint="Turns your aim onto an enemy close to it"
        value={assists.aimAssist}
        onChange={(aimAssist) => change({ aimAssist })}
      />
    </>
  );
}

const PAGES = { general: General, assists: AssistSettings, controls: Controls, data: Data };
const TITLES = { general: 'General', assists: 'Assists', controls: 'Controls', data: 'Data' };

export function Settings() {
  const [page, setPage] = useState<keyof typeof PAGES>('general');
  const Page = PAGES[page];

  return (
    <Dialog title="Settings" onClose={closeSettings}>
      <Chooser options={TITLES} value={page} onChange={setPage} />
      <div key={page} class="settings-page" data-scrolls>
        <Page />
      </div>
    </Dialog>
  );
}
