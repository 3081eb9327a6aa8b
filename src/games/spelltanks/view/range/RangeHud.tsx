import { input } from '../../../../platform/input/input.ts';
import { Button } from '../../../../ui/Button.tsx';
import type { IconName } from '../../../../ui/Icon.tsx';
import { KeyHint } from '../../../../ui/Keys.tsx';
import { LessonPrompt } from '../../../../ui/MessageCard.tsx';
import { HudLayer } from '../../../../ui/PlayFrame.tsx';
import type { Row } from '../../rules/gun/parts.ts';
import { GunStrip } from '../parts/GunStrip.tsx';
import { type Control, scheme } from '../scheme.ts';
import { type DamageMeter, METER_SECONDS } from './damage-meter.ts';
import type { PlayerGunner } from './player-gunner.ts';
import { RangeMana } from './RangeMana.tsx';
import type { RangePlay } from './range-play.ts';
import './RangeHud.css';

/** Something to do on the range. Each is on the HUD for a pointer, and in the pause menu for keys and pads. */
export interface RangeTool {
  label: string;
  icon: IconName;
  control?: Control;
  onPress(): void;
}

function Meter({ meter }: { meter: DamageMeter }) {
  const { now, best } = meter.reading.value;
  return (
    <p class="range-meter slab" title={`Over the last ${METER_SECONDS} seconds`}>
      <span class="range-meter-now inked">{now}</span> <span>Damage / s</span>{' '}
      <span class="range-meter-best">Best {best}</span>
    </p>
  );
}

interface RangeHudProps {
  play: RangePlay;
  gunner: PlayerGunner;
  row: Row;
  tools: readonly RangeTool[];
  onPause(): void;
}

export function RangeHud({ play, gunner, row, tools, onPause }: RangeHudProps) {
  return (
    <HudLayer class={`range-hud range-hud-${input.lastUsed.value}`}>
      <div class="range-gauges">
        <div class="range-mana slab">
          <RangeMana play={play} row={row} />
        </div>
        <Meter meter={gunner.meter} />
      </div>
      <div class="range-tools">
        {tools.map(({ label, icon, control, onPress }) => (
          <Button key={label} {...{ label, icon, onPress }} tone={control ? 'action' : 'plain'}>
            <span>
              {label} {control && <KeyHint scheme={scheme} action={control} />}
            </span>
          </Button>
        ))}
        <Button icon="pause" label="Pause" onPress={onPause} />
      </div>
      <div class="range-gun slab">
        <GunStrip row={row} />
      </div>
      <LessonPrompt tutor={gunner.tutor} scheme={scheme} class="range-lesson" />
    </HudLayer>
  );
}
