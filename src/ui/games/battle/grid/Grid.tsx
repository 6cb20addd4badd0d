import type { ReactNode } from 'react';
import { EFFECTS } from '#engine/games/battle/effects/list.js';
import { MAP_SIDE } from '#engine/games/battle/grid.js';
import type { Battle, Section } from '#engine/games/battle/model.js';
import { hasRule } from '#engine/games/battle/queries.js';
import { ninjaName } from '#narration/games/battle/names.js';
import { Clickable } from '#ui/components/Clickable.js';
import { useTheme } from '#ui/theme/theme.js';
import type { Area } from '#ui/windowSizes.js';
import { BANNER_FRAMES, castOf } from '../duel/cast.js';
import { visitOnShow, type BattleMotion, type Focus } from '../focus.js';
import type { OthersOnBoard } from '../othersOnBoard.js';
import type { Plot } from './plot.js';
import { SectionCell } from './SectionCell.js';
import { giversTo, heldWords, openWords, type SectionWords } from './sectionWords.js';

export interface GridProps {
  battle: Battle;
  cell: Area;
  focus: Focus;
  motion?: BattleMotion;
  /** The sections of the moves that are pencilled in, in their order. */
  pencilled?: number[];
  labels?: OthersOnBoard['labels'];
  onPick?(section: number): void;
}

/** The sections that an effect on show comes from. */
function sourcesOf(motion?: BattleMotion): number[] | undefined {
  if (motion?.event.type === 'guardLost') return [motion.event.section];
  return motion?.event.type === 'effect' ? motion.event.from : undefined;
}

/** Who is about in the section in focus: the ninja who would go there, or the fight that she is in. */
function visitors(battle: Battle, { ninja }: Focus, motion?: BattleMotion): Partial<Plot> {
  if (ninja === undefined) return {};
  if (!motion || !visitOnShow(battle, motion)) return { ninja: { pose: 'stand', look: ninja - 1 } };
  const cast = castOf(battle, motion);
  const { type } = motion.event;
  return {
    ninja: cast.ninja,
    opponent: cast.opponent?.pose === 'down' && type !== 'opponentDefeated' ? undefined : cast.opponent,
    ...(type === 'claimed' && { banner: Math.min(1, (motion.frame + 1) / BANNER_FRAMES) }),
  };
}

/** The map, three sections by three. */
export function Grid({
  battle,
  cell,
  focus,
  motion,
  pencilled = [],
  labels = {},
  onPick,
}: GridProps): ReactNode {
  const { glyphs, drawsPlaces } = useTheme();
  const isCastle = hasRule(battle, 'freeOrder');
  const sources = sourcesOf(motion) ?? giversTo(battle, focus);
  const room = cell.width - (drawsPlaces && cell.width >= 14 && cell.height > 5 ? 1 : 2);

  const cellOf = ({ playerOwns, numOpponents, captain }: Section, section: number): ReactNode => {
    const isSelected = section === focus.section;
    const isSource = sources.includes(section);
    const leader = captain && numOpponents > 0 ? (captain.role ?? 'captain') : undefined;
    const words = playerOwns
      ? heldWords(
          isCastle ? room : room - 5,
          glyphs.claimed,
          isSource ? focus.section : undefined,
          pencilled.indexOf(section) + 1,
        )
      : openWords(battle, section, focus, room);
    // Who else could take it is beside the point while someone is fighting for it.
    const fighter = isCastle && isSelected && !playerOwns && visitOnShow(battle, motion)?.ninja;
    const fight: SectionWords = fighter
      ? { caption: { text: ninjaName(battle, fighter), tone: 'ours' }, sign: undefined }
      : {};
    // A small courtyard cannot hold her, the guards and the captain. She comes only to fight, and he then stands back.
    const isCramped = leader !== undefined && numOpponents > 1 && cell.width < 20;
    const plot: Plot = {
      section,
      land: isCastle ? undefined : battle.map.name,
      isOurs: playerOwns,
      isSelected,
      isShut: words.isShut ?? false,
      leader: isCramped && fighter ? undefined : leader,
      guards: numOpponents - Number(leader !== undefined),
      banner: Number(playerOwns),
      ...(isSelected && (motion || !isCramped) && visitors(battle, focus, motion)),
    };
    const role = !playerOwns && captain?.role ? EFFECTS[captain.role].label : undefined;
    return (
      <SectionCell
        key={section}
        {...cell}
        {...words}
        {...fight}
        plot={plot}
        role={role}
        isSource={isSource}
        labels={labels[section] ?? []}
      />
    );
  };

  return (
    <Clickable
      width={cell.width * MAP_SIDE}
      flexDirection="row"
      flexWrap="wrap"
      onClick={({ column, row }) =>
        onPick?.(Math.floor(row / cell.height) * MAP_SIDE + Math.floor(column / cell.width))
      }
    >
      {battle.sections.map(cellOf)}
    </Clickable>
  );
}
