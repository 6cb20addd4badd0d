import { useState, type ReactNode } from 'react';
import { BELTS, type Belt } from '#engine/belts.js';
import { range } from '#engine/util/lists.js';
import {
  anyRivals,
  CONTEST,
  hasChoices,
  kindTitle,
  mostRivalsIn,
  type RoundKind,
} from '#narration/rounds.js';
import { capitalized } from '#narration/words.js';
import { trailScene } from '../art/scenes.js';
import { CHOOSE_KEYS } from '../components/Frame.js';
import { Menu, type MenuEntry } from '../components/Menu.js';
import { ScenicPage } from '../components/ScenicPage.js';
import { selectedIf, Text } from '../components/Text.js';
import { BACK, CONFIRM, LEFT, RIGHT, type KeyHint } from '../input/actions.js';
import { stepOf, useKeys } from '../input/useKeys.js';
import { useTheme } from '../theme/theme.js';

const RACING: Record<Belt, string> = {
  white: 'Takes either die',
  green: 'Takes the most points',
  brown: 'Minds what it leaves you',
  black: 'Plays as Sensei does',
};
const FIGHTING: Record<Belt, string> = {
  ...RACING,
  white: 'Fights at random',
  green: 'Takes the likeliest fight',
  brown: 'Matches ninjas to captains',
};

export function rivalsSummary(bots: Belt[], kind: RoundKind): string {
  if (!hasChoices(kind)) return bots.length > 0 ? String(bots.length) : 'none';
  const counts = BELTS.map((belt) => [belt, bots.filter((other) => other === belt).length] as const);
  return counts.flatMap(([belt, count]) => (count > 0 ? `${count} ${belt}` : [])).join(', ') || 'none';
}

interface RivalPickerProps {
  kind: RoundKind;
  bots: Belt[];
  onChange(bots: Belt[]): void;
  onDone(): void;
  onBack(): void;
}

/** How many computer rivals: of each belt, where that makes a difference. */
export function RivalPicker({ kind, bots, onChange, onDone, onBack }: RivalPickerProps): ReactNode {
  const { left, right } = useTheme().glyphs;
  const [index, setIndex] = useState(0);
  const byBelt = hasChoices(kind);
  const rows = byBelt ? BELTS : [undefined];
  const countOf = (belt?: Belt): number => bots.filter((other) => !belt || other === belt).length;
  const set = (belt: Belt | undefined, count: number): void => {
    const all = belt
      ? [...bots.filter((other) => other !== belt), ...range(count).map(() => belt)]
      : anyRivals(count);
    onChange(all.slice(0, mostRivalsIn(kind)));
  };
  useKeys((press) => {
    if (press.is(BACK)) onBack();
    if (index >= rows.length) return;
    if (press.is(LEFT, RIGHT)) set(rows[index], countOf(rows[index]) + stepOf(press, [LEFT], [RIGHT]));
  });

  const entryKeys: KeyHint[] =
    index < rows.length
      ? [
          [[LEFT, RIGHT], 'fewer, more'],
          [CONFIRM, 'add one'],
        ]
      : [[CONFIRM, 'done']];
  const entries: MenuEntry[] = [
    ...rows.map((belt) => ({
      label: belt ? capitalized(belt) : 'Rivals',
      about: (
        <Text tone="dim">
          {left}
          <Text {...selectedIf(countOf(belt) > 0)}>{String(countOf(belt)).padStart(3)}</Text>
          {`  ${right}  `}
          {belt && (kind === CONTEST ? FIGHTING : RACING)[belt]}
        </Text>
      ),
      choose: () => set(belt, countOf(belt) + 1),
    })),
    { label: 'Done', about: byBelt && bots.length > 0 && rivalsSummary(bots, kind), choose: onDone },
  ];
  return (
    <ScenicPage
      title={kindTitle(kind)}
      subtitle="rivals"
      scene={trailScene}
      prompt={`How many computer rivals${byBelt ? ', of which belts' : ''}?`}
      keys={[...entryKeys, CHOOSE_KEYS, [BACK, 'back']]}
    >
      <Menu
        name={`rivals ${kind}`}
        entries={entries}
        width={byBelt ? 48 : 24}
        onDigit={(digit) => index < rows.length && set(rows[index], Number(digit))}
        onHighlight={setIndex}
      />
    </ScenicPage>
  );
}
