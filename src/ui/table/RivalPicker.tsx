import { useState, type ReactNode } from 'react';
import { BELTS, type Belt } from '../../engine/belts.js';
import { games, type GameId } from '../../engine/games/list.js';
import { range } from '../../engine/util/lists.js';
import { narrators } from '../../narration/games/list.js';
import { capitalized } from '../../narration/words.js';
import { trailScene } from '../art/scenes.js';
import { CHOOSE_KEYS } from '../components/Frame.js';
import { Menu, type MenuEntry } from '../components/Menu.js';
import { ScenicPage } from '../components/ScenicPage.js';
import { ACT, BACK, LEFT, RIGHT } from '../input/actions.js';
import { useKeys } from '../input/useKeys.js';
import { dim, DIM, rightColumn, SELECTED } from '../text/row.js';
import { useTheme } from '../theme/theme.js';

const STYLES: Record<Belt, string> = {
  white: 'Takes either die',
  green: 'Takes the most points',
  brown: 'Minds what it leaves you',
  black: 'Plays as Sensei does',
};

export function rivalsSummary(bots: Belt[]): string {
  const counts = BELTS.map((belt) => [belt, bots.filter((other) => other === belt).length] as const);
  return counts.flatMap(([belt, count]) => (count > 0 ? `${count} ${belt}` : [])).join(', ') || 'none';
}

interface RivalPickerProps {
  game: GameId;
  bots: Belt[];
  most: number;
  onChange(bots: Belt[]): void;
  onDone(): void;
  onBack(): void;
}

/** How many computer rivals of each belt. */
export function RivalPicker({ game, bots, most, onChange, onDone, onBack }: RivalPickerProps): ReactNode {
  const { left, right } = useTheme().glyphs;
  const [index, setIndex] = useState(0);
  const add = (belt: Belt): void => onChange([...bots, belt].slice(0, most));
  useKeys(({ key, is }) => {
    const belt = BELTS.at(index);
    if (is(BACK)) onBack();
    if (belt && /^\d$/.test(key))
      onChange(
        [...bots.filter((other) => other !== belt), ...range(Number(key)).map(() => belt)].slice(0, most),
      );
    if (belt && is(RIGHT)) add(belt);
    if (belt && is(LEFT) && bots.includes(belt)) onChange(bots.toSpliced(bots.lastIndexOf(belt), 1));
  });

  const entries: MenuEntry[] = [
    ...BELTS.map((belt) => {
      const count = bots.filter((other) => other === belt).length;
      return {
        label: capitalized(belt),
        about: [
          dim(left),
          rightColumn(count, 3, count > 0 ? SELECTED : DIM),
          dim(`  ${right}  `),
          games[game].advise && dim(STYLES[belt]),
        ],
        choose: () => add(belt),
      };
    }),
    { label: 'Done', about: bots.length > 0 && rivalsSummary(bots), choose: onDone },
  ];
  return (
    <ScenicPage
      title={narrators[game].title}
      subtitle="rivals"
      scene={trailScene}
      contentHeight={entries.length + 2}
      prompt="How many computer rivals, of which belts?"
      keys={[
        [[LEFT, RIGHT], 'fewer, more'],
        [ACT, index < BELTS.length ? 'add one' : 'done'],
        CHOOSE_KEYS,
        [BACK, 'back'],
      ]}
    >
      <Menu name={`rivals ${game}`} entries={entries} width={48} holdsNumbers onHighlight={setIndex} />
    </ScenicPage>
  );
}
