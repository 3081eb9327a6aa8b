import { Topics } from '../../../ui/Entry.tsx';
import * as crawler from '../../crawler/view/public.ts';
import * as xenocore from '../../xenocore/view/public.ts';
import type { Content } from '../rules/content-types.ts';
import { art, icons } from './art.ts';

export function Guide({ content: { floors, fold } }: { content: Content }) {
  return (
    <>
      <Topics
        title="A run"
        topics={[
          [
            'The board',
            icons.get('way-board'),
            'Walking into a foe kills it, and costs its number less your weapon’s. The door opens when every foe and portal is gone.',
          ],
          [
            'Mines',
            crawler.art.get('mine'),
            'A mine ends the run. The clue underfoot counts those beside you, and no board needs a guess.',
          ],
          [
            'Portals',
            crawler.art.get('sword'),
            `Each shows its danger and its reward, and heals ${fold.portalHealing} as it closes. Spend a melee weapon as you enter, and its number comes off the danger, down to half.`,
          ],
          [
            `${floors.length} floors`,
            art.get('peddler'),
            `Past each door are the peddler and a boss. A boss heals you as it falls, and the next floor adds a slot to your gun.`,
          ],
        ]}
      />
      <Topics
        title="Portals"
        topics={[
          ['Rift', art.get('portal-rift'), 'Waves of aliens, for an elemental or boomerang upgrade.'],
          [
            'Circle',
            art.get('portal-circle'),
            `Charge it by standing in it while tanks come, for a spell or a projectile. Quick kills shorten its ${fold.circleSeconds} seconds.`,
          ],
          ['Gauntlet', art.get('portal-gauntlet'), 'Monsters and their shots, for an ability.'],
          [
            'Shaft',
            art.get('portal-shaft'),
            'A climb with the hammer, for gold and a relic. The pause menu can give one up.',
          ],
        ]}
      />
      <Topics
        title="One build"
        topics={[
          [
            'Four actions',
            icons.get('way-boomerang'),
            'Throw, spin, dash and cast. Whatever a card says of your throw or your weapon holds for the boomerang, the spin, the gun and the hammer.',
          ],
          [
            'The gun',
            icons.get('way-gun'),
            'It fires by itself while you stand still. Its spells change the boomerang too, at no cost. Arrange it from the pause menu.',
          ],
          [
            'Energy',
            xenocore.art.get('energy'),
            `The gun and your spell share one bar, which refills in a fight. After one it holds ${fold.restingEnergy}.`,
          ],
          [
            'Scratch health',
            icons.get('way-body'),
            'The hatched part heals at full strength. Past it, healing counts for half.',
          ],
          [
            'Relics',
            icons.get('reward-relic'),
            'They join the games. Energy, armour and boons gained on the board or in a shaft are kept for your next fight.',
          ],
        ]}
      />
    </>
  );
}
