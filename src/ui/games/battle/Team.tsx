import { Box, Spacer } from 'ink';
import { memo, type ReactNode } from 'react';
import isEqual from 'react-fast-compare';
import { isStanding, MAX_DRAWN_SCORE } from '#engine/games/battle/fighter.js';
import { sectionName } from '#engine/games/battle/grid.js';
import type { Battle, Ninja } from '#engine/games/battle/model.js';
import { hasRule, ninjaById, unclaimedSections } from '#engine/games/battle/queries.js';
import { claimChance } from '#engine/games/battle/sensei/fight.js';
import { artsOf, effectGist, nameOf } from '#narration/games/battle/names.js';
import { chanceWord } from '#narration/games/battle/preview.js';
import { counted } from '#narration/words.js';
import { shorten } from '#terminal/width.js';
import { Bar } from '#ui/components/Bar.js';
import { Clickable } from '#ui/components/Clickable.js';
import { TableRow } from '#ui/components/List.js';
import { Panel } from '#ui/components/Panel.js';
import { Column, Line, selectedIf, Text } from '#ui/components/Text.js';
import { fullest } from '#ui/text/fitting.js';
import type { Tone } from '#ui/theme/palettes.js';
import { toneOfChance, type Toned } from '#ui/theme/tones.js';
import type { Focus } from './focus.js';
import { TEAM_HEIGHT } from './layout.js';
import type { OthersOnBoard } from './othersOnBoard.js';

export interface TeamProps {
  battle: Battle;
  focus: Focus;
  width: number;
  /** Whether it gives every open section a column. If not, only the one in focus has. */
  showsAll?: boolean;
  /** Whether it takes the rows that the grid above it leaves. */
  fills?: boolean;
  /** The ninjas whose move is only imagined. */
  pencilled?: number[];
  owners?: OthersOnBoard['owners'];
  onPick?(id: number): void;
}

const WIDTH = { name: 6, number: 2, scores: 9, crampedScores: 6, chance: 5, owner: 6 };

/** Her arts: with what they do, by name, or by number, as room allows. */
function artsWords(ninja: Ninja, width: number): string {
  const { arts = [] } = ninja;
  return fullest(
    width,
    arts.map(effectGist).join('; '),
    artsOf(ninja).join(', '),
    artsOf(ninja).join(' '),
    counted(arts.length, 'art'),
    '',
  );
}

interface MemberProps {
  label: string;
  ninja: Ninja;
  isHurt: boolean;
  isSelected: boolean;
  isAvailable: boolean;
  chances: (Toned & { isSelected: boolean })[];
  /** Why she cannot be sent. It takes the place of her chances. */
  status?: Toned;
  owner?: { name: string; isViewer: boolean };
  widths: { name: number; scores: number; middle: number };
  /** It stands where her arts would. */
  bar?: { share: number; tone: Tone };
}

const Member = memo(function Member({
  label,
  ninja,
  isHurt,
  isSelected,
  isAvailable,
  chances,
  status,
  owner,
  widths,
  bar,
}: MemberProps): ReactNode {
  const tone = isAvailable ? undefined : 'dim';
  const middle =
    widths.middle - (status ? Math.max(0, status.text.length - chances.length * WIDTH.chance) : 0) - 2;
  const ability = Math.max(0, ninja.ability);
  return (
    <TableRow isSelected={isSelected}>
      <Column width={widths.name} {...selectedIf(isSelected, tone)}>
        {label}
      </Column>
      <Column width={widths.scores} tone={tone}>
        {String(ninja.performance).padStart(3)}
        <Text tone={isHurt && isAvailable ? 'theirs' : tone}>
          {String(ability).padStart(widths.scores === WIDTH.scores ? 5 : 3)}
        </Text>
      </Column>
      <Column tone={isAvailable ? 'ours' : 'dim'}>
        {middle > 0 && ' '}
        {bar ? middle > 2 && <Bar {...bar} width={Math.min(middle, 15)} /> : artsWords(ninja, middle + 1)}
      </Column>
      <Line tone={status?.tone}>
        {status?.text ??
          chances.map(({ text, tone, isSelected }, index) => (
            <Text key={index} tone={tone} bold={isSelected} underline={isSelected && chances.length > 1}>
              {text.padStart(WIDTH.chance)}
            </Text>
          ))}
      </Line>
      {owner && (
        <Column width={WIDTH.owner} tone={owner.isViewer ? 'ours' : 'dim'} bold={owner.isViewer}>
          {' '}
          {owner.isViewer ? 'you' : shorten(owner.name, WIDTH.owner - 1, '')}
        </Column>
      )}
    </TableRow>
  );
}, isEqual);

/** The six ninjas, with their chances. */
export function Team({
  battle,
  focus,
  width,
  showsAll,
  fills,
  pencilled = [],
  owners = {},
  onPick,
}: TeamProps): ReactNode {
  const open = focus.showsOdds ? unclaimedSections(battle) : [];
  const sections = showsAll ? open : open.filter((section) => section === focus.section);
  // Ninja Quest asks for each by her number. Elsewhere, digits name only sections.
  const isNumbered = !hasRule(battle, 'freeOrder');
  const hasArts = battle.team.some(({ arts }) => arts);
  const ownerWidth = Object.values(owners).some(Boolean) ? WIDTH.owner : 0;
  const name = WIDTH.name + (isNumbered ? WIDTH.number : 0);
  const left = width - 4 - name - sections.length * WIDTH.chance - ownerWidth;
  const scores = left < WIDTH.scores ? WIDTH.crampedScores : WIDTH.scores;
  const middle = left - scores;

  const statusOf = (ninja: Ninja): Toned | undefined => {
    if (!isStanding(ninja)) return { text: 'fallen', tone: 'theirs' };
    if (pencilled.includes(ninja.id)) return { text: 'pencil', tone: 'accent' };
    return battle.sent.includes(ninja.id) ? { text: 'sent', tone: 'dim' } : undefined;
  };
  const chancesOf = ({ id }: Ninja): MemberProps['chances'] =>
    sections.map((section) => {
      const chance = claimChance(battle, { ninja: id, section });
      return {
        text: chanceWord(battle, { ninja: id, section }),
        tone: chance === 0 ? 'dim' : toneOfChance(chance),
        isSelected: section === focus.section,
      };
    });

  // Beside a single chance, a bar would be read as that, and so it is. Otherwise it is what she can take.
  const barOf = ({ id, ability }: Ninja): MemberProps['bar'] => {
    if (showsAll || !focus.showsOdds) return { share: Math.min(1, ability / MAX_DRAWN_SCORE), tone: 'ours' };
    const share = sections.length > 0 ? claimChance(battle, { ninja: id, section: sections[0] }) : undefined;
    return share === undefined ? undefined : { share, tone: toneOfChance(share) };
  };

  const headings = (
    <>
      <Box width={name}>
        <Line tone="dim"> Team </Line>
      </Box>
      <Line tone="dim">{scores === WIDTH.scores ? ' Hits Takes ' : 'Hit/take'}</Line>
      <Spacer />
      {sections.length > 0 && (
        <Box marginRight={ownerWidth} flexShrink={0}>
          <Line tone="dim">
            {showsAll
              ? sections.map((section) => (
                  <Text key={section} {...selectedIf(section === focus.section)}>
                    {sectionName(section).padStart(WIDTH.chance)}
                  </Text>
                ))
              : fullest(
                  middle + WIDTH.chance - 1,
                  ` Chance at ${sectionName(sections[0])}`,
                  ' Chance',
                  ' Here',
                )}{' '}
          </Line>
        </Box>
      )}
    </>
  );
  return (
    <Panel
      width={width}
      minHeight={TEAM_HEIGHT}
      flexGrow={fills ? 1 : 0}
      paddingX={0}
      headings={headings}
      justifyContent="center"
      footer={showsAll && sections.length > 0 && "each one's chance to claim each section"}
    >
      <Clickable onClick={({ row }) => onPick?.(row + 1)}>
        {battle.team.map((ninja) => {
          const status = statusOf(ninja);
          return (
            <Member
              key={ninja.id}
              label={isNumbered ? `${ninja.id} ${nameOf(ninja)}` : nameOf(ninja)}
              ninja={ninja}
              isHurt={ninja.ability < ninjaById(battle.originalTeam, ninja.id).ability}
              isSelected={ninja.id === focus.ninja}
              isAvailable={!status}
              chances={chancesOf(ninja)}
              status={status}
              owner={owners[ninja.id]}
              widths={{ name, scores, middle }}
              bar={hasArts || status ? undefined : barOf(ninja)}
            />
          );
        })}
      </Clickable>
    </Panel>
  );
}
