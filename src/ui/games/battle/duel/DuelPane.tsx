import { Box } from 'ink';
import type { ReactNode } from 'react';
import { isStanding } from '#engine/games/battle/fighter.js';
import type { Battle, Duel, Visit } from '#engine/games/battle/model.js';
import { ninjaById } from '#engine/games/battle/queries.js';
import { termsOf } from '#engine/games/battle/terms.js';
import { inSteps } from '#engine/util/lists.js';
import { opponentNumber, opponentTitle } from '#narration/games/battle/events.js';
import { captainsTitle, effectLabel, nameOf } from '#narration/games/battle/names.js';
import { signed } from '#narration/words.js';
import { Bar } from '#ui/components/Bar.js';
import { Panel } from '#ui/components/Panel.js';
import { Picture } from '#ui/components/Picture.js';
import { Column, joined, Line, Text } from '#ui/components/Text.js';
import { useTheme } from '#ui/theme/theme.js';
import type { BattleMotion } from '../focus.js';
import { paddingIn, type BoardLayout } from '../layout.js';
import { BLOW_TIMING, castOf } from './cast.js';
import { duelScene } from './duelScene.js';
import { SCORE_DIE, ScoreDice, spunScores } from './ScoreDice.js';
import { Scores } from './Scores.js';

/** Bars are on one scale, so that a frail fighter looks it. */
const LEAST_SCALE = 30;

/** The opponent on show: he who is fighting, is having his scores rolled, has just fallen, or is the captain and is next. */
function opponentOnShow(battle: Battle, { event, before }: BattleMotion, visit: Visit): Duel | undefined {
  if (event.type === 'duelStarted') return { ...event, fullAbility: event.opponent.ability, round: 0 };
  const { captain, guards } = termsOf(before, visit);
  const next =
    captain && guards === 0 && before.sections[visit.section].numOpponents === 1
      ? { opponent: captain, fullAbility: captain.ability, isCaptain: true, round: 0 }
      : undefined;
  return battle.visit?.duel ?? before.visit?.duel ?? next;
}

/** What an event has just done, and to whom. */
function blowOnShow({
  event,
  before,
  hasLanded,
}: BattleMotion): { text: string; isOnNinja: boolean; isGood: boolean } | undefined {
  if (!hasLanded || !before.visit) return undefined;
  if (event.type === 'blow') {
    const isOnNinja = event.striker === 'opponent';
    return {
      text: event.damage === 0 ? 'miss' : `-${event.damage}`,
      isOnNinja,
      isGood: !isOnNinja || event.damage === 0,
    };
  }
  if (event.type !== 'effect' || !event.ninja) return undefined;
  const was = ninjaById(before.team, before.visit.ninja);
  const change = event.ninja.performance - was.performance || event.ninja.ability - was.ability;
  return { text: signed(change), isOnNinja: true, isGood: change > 0 };
}

interface DuelProps {
  battle: Battle;
  motion: BattleMotion;
  visit: Visit;
  layout: BoardLayout;
}

/** A fight as it is played out. Both fighters and both bars stay in their places from first to last. */
export function DuelPane({ battle, motion, visit, layout: { side, stage } }: DuelProps): ReactNode {
  const { glyphs, showArt, drawsPlaces } = useTheme();
  const { event, hasLanded, frame, before } = motion;
  const padding = paddingIn(side);
  const width = side - 2 - 2 * padding;
  // What effects gave her ends with the visit, whose last moment is still being shown.
  const ninja = ninjaById((battle.visit ? battle : before).team, visit.ninja);
  const duel = opponentOnShow(battle, motion, visit);
  const isRolled = event.type === 'duelStarted' && !event.isCaptain;
  const spin = isRolled && !hasLanded ? frame : undefined;
  const his = duel && spunScores(duel.opponent, spin);
  const unknown =
    event.type === 'claimed' ? { performance: '', ability: 0 } : { performance: '?', ability: '?' };
  const blow = blowOnShow(motion);

  // A struck fighter's bar drains over the frames after the blow.
  const undrained =
    event.type === 'blow' && hasLanded ? event.damage * (1 - (frame + 1) / BLOW_TIMING.hold) : 0;
  const herFull = Math.max(ninja.ability, ninjaById(battle.originalTeam, ninja.id).ability);
  const hisFull = spin === undefined ? (duel?.fullAbility ?? LEAST_SCALE) : LEAST_SCALE;
  const lengthOf = (full: number): number =>
    inSteps(full / Math.max(LEAST_SCALE, herFull, hisFull), Math.floor(width / 2) - 1);
  const herShare = (ninja.ability + (blow?.isOnNinja ? undrained : 0)) / herFull;
  const hisShare = his
    ? (his.ability + (blow?.isOnNinja ? 0 : undrained)) / hisFull
    : Number(event.type !== 'claimed');

  const number = Math.min(
    visit.opponents,
    opponentNumber(event.type === 'opponentDefeated' || !battle.visit ? before : battle),
  );
  const isCaptain =
    duel?.isCaptain ?? (event.type === 'claimed' && battle.sections[visit.section].captain !== undefined);
  const { captain } = before.sections[visit.section];
  const effect = (event.type === 'effect' || event.type === 'guardLost') && effectLabel(event.effect);
  return (
    <Panel
      paddingX={0}
      title={joined(
        [
          `Duel ${Math.max(1, number)} of ${visit.opponents}`,
          effect || (duel?.round ? `round ${duel.round}` : isRolled && 'his dice'),
        ],
        ` ${glyphs.dot} `,
      )}
    >
      {showArt && <Picture bitmap={duelScene(side - 2, stage * 2, castOf(battle, motion))} />}
      {drawsPlaces && isRolled && stage >= 2 * SCORE_DIE.height && (
        <Box
          position="absolute"
          marginLeft={Math.floor((side - 2 - SCORE_DIE.width) / 2)}
          marginTop={Math.floor(stage / 2) - SCORE_DIE.height}
          flexDirection="column"
        >
          <ScoreDice scores={event.opponent} frame={spin} />
        </Box>
      )}
      <Box paddingX={padding} flexDirection="column">
        <Box>
          <Column tone="ours" bold>
            {nameOf(ninja)}
            {!isStanding(ninja) && !blow && <Text tone="theirs"> falls</Text>}
          </Column>
          {blow && (
            <Line tone={blow.isGood ? 'accent' : 'theirs'} bold inverse>
              {blow.isOnNinja ? ` ${glyphs.left} ${blow.text} ` : ` ${blow.text} ${glyphs.right} `}
            </Line>
          )}
          <Column align="right" tone="theirs" bold>
            {isCaptain && captain
              ? captainsTitle(captain)
              : opponentTitle(before.visit ? before : battle, isCaptain)}
          </Column>
        </Box>
        <Scores
          width={width}
          hers={ninja}
          his={his ? { ...his, ability: Math.max(0, his.ability) } : unknown}
        />
        <Box justifyContent="space-between">
          <Bar share={herShare} width={lengthOf(herFull)} tone="ours" />
          <Bar share={hisShare} width={lengthOf(hisFull)} tone="theirs" isMirrored />
        </Box>
      </Box>
    </Panel>
  );
}
