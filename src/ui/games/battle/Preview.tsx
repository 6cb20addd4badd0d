import { Box } from 'ink';
import type { ReactNode } from 'react';
import { isTheirs } from '#engine/games/battle/effects/list.js';
import { sectionName } from '#engine/games/battle/grid.js';
import type { Battle, Section, Send } from '#engine/games/battle/model.js';
import { hasEffects, hasRule } from '#engine/games/battle/queries.js';
import { oddsOn } from '#engine/games/battle/sensei/fight.js';
import { influencing, termsOf, type Terms } from '#engine/games/battle/terms.js';
import { clamp, sum } from '#engine/util/lists.js';
import { captainsTitle, effectLabel, ninjaName } from '#narration/games/battle/names.js';
import { aftermathSentence, whyOrWhyNot } from '#narration/games/battle/preview.js';
import { effectPhrases } from '#narration/games/battle/terms.js';
import { capitalized, counted, listed, percent } from '#narration/words.js';
import { Bar } from '#ui/components/Bar.js';
import { Panel } from '#ui/components/Panel.js';
import { Paragraph } from '#ui/components/Paragraph.js';
import { Picture } from '#ui/components/Picture.js';
import { Column, Line, Text } from '#ui/components/Text.js';
import { fullest, linesOf } from '#ui/text/fitting.js';
import type { Tone } from '#ui/theme/palettes.js';
import { useTheme } from '#ui/theme/theme.js';
import { toneOfChance } from '#ui/theme/tones.js';
import { previewCast } from './duel/cast.js';
import { duelScene } from './duel/duelScene.js';
import { Scores } from './duel/Scores.js';
import { paddingIn, type BoardLayout } from './layout.js';

/** A line of explanation. An effect's name is in the tone of whoever it helps. */
interface Remark {
  text: string;
  leadTone?: Tone;
}

/** Ways to explain a fight with a captain, the fullest first. Effects are all told, all named, or else counted. */
function explanations(battle: Battle, move: Send, showsOdds: boolean): Remark[][] {
  const terms = termsOf(battle, move);
  const isOpen = terms.changes.shut === 0;
  const why =
    showsOdds && isOpen ? [{ text: `${capitalized(whyOrWhyNot(terms, oddsOn(terms).claims))}.` }] : [];
  const phrases = effectPhrases(terms);
  const told = phrases.map(([effect, text]): Remark => ({
    text,
    leadTone: isTheirs(effect) ? 'theirs' : 'ours',
  }));
  const names = [...new Set(phrases.map(([effect]) => effectLabel(effect)))];
  const after = aftermathSentence(battle, move);
  return [
    [...why, ...told, ...(after ? [{ text: after }] : [])],
    [...why, ...told],
    told,
    [{ text: names.join(', ') }],
    names.length > 0 ? [{ text: `${counted(names.length, 'effect')} at work` }] : [],
  ];
}

/** Whom she would meet, the fullest wording first. */
function opposition({ numOpponents, captain }: Section): string[] {
  if (!captain) return [counted(numOpponents, 'opponent')];
  const title = captainsTitle(captain);
  const guards = counted(numOpponents - 1, 'guard');
  return numOpponents > 1
    ? [`${guards}, then the ${title}`, `${guards} and ${title}`, `${title} +${numOpponents - 1}`]
    : [`the ${title} alone`, title];
}

function Verdict({
  terms,
  width,
  showsOdds,
}: {
  terms: Terms;
  width: number;
  showsOdds: boolean;
}): ReactNode {
  const gates = influencing(terms, 'shut').flatMap(({ from }) => from.map(sectionName));
  if (gates.length > 0)
    return (
      <Line tone="theirs" bold>
        {fullest(width, `Shut until you hold ${listed(gates)}.`, 'The way is shut.')}
      </Line>
    );
  if (!showsOdds) return null;
  const { claims } = oddsOn(terms);
  return (
    <Box>
      <Column>
        <Text tone={toneOfChance(claims)} bold>
          {percent(claims)}
        </Text>{' '}
        to claim it
      </Column>
      <Bar share={claims} width={Math.min(24, width - 17)} tone={toneOfChance(claims)} />
    </Box>
  );
}

/** The borders, the names, the two scores and the chance. */
export const LEAST_PREVIEW = 6;
/** An opponent who is no captain gets his scores from the dice, as he steps up. */
const UNROLLED = { performance: '?', ability: '?' };

interface PreviewProps {
  battle: Battle;
  move: Send;
  showsOdds: boolean;
  layout: BoardLayout;
  /** The most rows that it may take. */
  room: number;
}

/** The fight under the cursor, spelled out. It keeps one height, unless the effects cannot all be told in that. */
export function Preview({
  battle,
  move,
  showsOdds,
  layout: { side, stage, isLarge },
  room,
}: PreviewProps): ReactNode {
  const { showArt } = useTheme();
  const padding = paddingIn(side);
  const width = side - 2 - 2 * padding;
  const section = battle.sections[move.section];
  const terms = termsOf(battle, move);
  const name = ninjaName(battle, move.ninja);
  const isCastle = hasRule(battle, 'freeOrder');
  const isFight = section.numOpponents > 0;

  const forEffects = isLarge ? 6 : 3;
  const usualRows = hasEffects(battle) ? forEffects : Number(isCastle);
  const pictureRows = showArt && isLarge && room >= LEAST_PREVIEW + usualRows + stage ? stage : 0;
  const mostRows = room - LEAST_PREVIEW - pictureRows;
  const rowsOf = (remarks: Remark[]): number => sum(remarks.map(({ text }) => linesOf(text, width).length));
  const versions = isCastle && isFight ? explanations(battle, move, showsOdds) : [];
  const remarks =
    versions.slice(0, 3).find((version) => rowsOf(version) <= Math.min(usualRows, mostRows)) ??
    versions.slice(2).find((version) => rowsOf(version) <= mostRows) ??
    [];
  const held = isCastle ? 'Already yours. Choose another.' : 'Already yours: she would sit out.';

  return (
    <Panel
      title={`If ${name} goes to ${sectionName(move.section)}`}
      paddingX={0}
      height={LEAST_PREVIEW + pictureRows + clamp(usualRows, rowsOf(remarks), mostRows)}
    >
      {pictureRows > 0 && <Picture bitmap={duelScene(side - 2, stage * 2, previewCast(battle, move))} />}
      <Box paddingX={padding} flexDirection="column">
        <Box justifyContent="space-between">
          <Line tone="ours" bold>
            {name}
          </Line>
          {isFight && (
            <Line tone="theirs" bold>
              {fullest(width - name.length - 1, ...opposition(section))}
            </Line>
          )}
        </Box>
        {isFight ? (
          <>
            <Scores width={width} hers={terms.ninja} his={terms.captain ?? UNROLLED} />
            <Verdict terms={terms} width={width} showsOdds={showsOdds} />
          </>
        ) : (
          <Paragraph tone="dim">
            {section.playerOwns ? held : 'Nobody is here. It is yours without a fight.'}
          </Paragraph>
        )}
        {remarks.map(({ text, leadTone }, index) => (
          <Paragraph key={index} tone={leadTone ? undefined : 'dim'} leadTone={leadTone}>
            {text}
          </Paragraph>
        ))}
      </Box>
    </Panel>
  );
}
