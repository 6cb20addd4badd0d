import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Run } from '#engine/games/campaign/model.js';
import { isRuin } from '#engine/games/campaign/sensei/advice.js';
import type { Boon } from '#engine/games/campaign/setup.js';
import { range, sum } from '#engine/util/lists.js';
import type { Fact } from '#narration/games/campaign/boons.js';
import { cardOf, costFigure, factGroups, type Card } from '#narration/games/campaign/cards.js';
import type { Bitmap } from '#ui/art/bitmap.js';
import { ninjaFigure } from '#ui/art/figures.js';
import { sprite, spriteSizeFor } from '#ui/art/sprites.js';
import { Die } from '#ui/components/Die.js';
import { useBody } from '#ui/components/Frame.js';
import { Panel, REST } from '#ui/components/Panel.js';
import { LEAST_SCENE, Picture } from '#ui/components/Picture.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import { linesOf } from '#ui/text/fitting.js';
import { isNarrow, isTall, isWide, type Area } from '#ui/windowSizes.js';
import { CardPanel, Changes, ChoiceRow, Cost, Facts, WinChance } from './cardParts.js';
import type { RoadChoice } from './useRoadChoice.js';

interface ChoicesProps {
  run: Run;
  choice: RoadChoice;
}

/** The rows kept for what a choice changes and costs, so that nothing jumps when Sensei has worked that out. */
const FIGURE_ROWS = 4;

/** The rows that a tall window keeps for the log. */
export const TALL_LOG = 6;

function dieRowsIn(body: Area): number {
  if (isNarrow(body)) return 0;
  return isWide(body) && isTall(body) ? 7 : 4;
}

/** The dice, as they tumble across their cards. */
export function RollingDice({ dice, frame }: { dice: number[]; frame: number }): ReactNode {
  const body = useBody();
  const room = {
    width: Math.floor(body.width / 2) - 4,
    height: Math.max(4, dieRowsIn(body)) + 1 + FIGURE_ROWS,
  };
  return (
    <Box flexShrink={0}>
      {dice.map((face, place) => (
        <Panel key={place} {...REST} title="Rolling...">
          <Die face={face} rows={Math.max(4, dieRowsIn(body))} room={room} tumble={frame} />
        </Panel>
      ))}
    </Box>
  );
}

function boonPicture({ relic, art, recruit }: Boon = {}, place: number): Bitmap {
  if (recruit) return ninjaFigure(place + 1, 'stand', spriteSizeFor('ninja-stand', 9, 8));
  const effect = relic ?? art;
  return effect ? sprite(`prize-${effect}`, 9, 8) : [];
}

interface ChoiceCardProps extends ChoicesProps {
  place: number;
  abreast: number;
  /** Its share of the rows that are too few for a picture. */
  extraRows: number;
}

/** What a choice is, what it changes, and what the castle will then cost. */
function ChoiceCard({ run, choice, place, abreast, extraRows }: ChoiceCardProps): ReactNode {
  // A band takes the whole width, and has its figures beside its facts instead of under them.
  const isBand = abreast === 1;
  const body = useBody();
  const { odds } = useGameScreen();
  const move = choice.moves[place];
  const card = cardOf(run, move, choice.takers[place]);
  const prospect = odds && choice.prospects[place];
  const dieRows = dieRowsIn(body);
  const bandFigures = { width: isNarrow(body) ? 27 : BAND_FIGURES };
  return (
    <CardPanel
      {...{ choice, place }}
      abreast={abreast}
      minHeight={isBand && !isNarrow(body) ? bandRows(run, card, body) + extraRows : undefined}
      title={card.title}
      footer={
        prospect?.castle &&
        `at ${prospect.castle}${prospect.after.offer ? `, after the camp (${prospect.after.offer})` : ''}`
      }
    >
      <Box flexDirection={isBand ? 'row' : 'column'} columnGap={2} flexGrow={1}>
        <Box columnGap={1} flexGrow={1} {...(isBand && REST)}>
          {move.type === 'takeDie' && dieRows > 0 && <Die face={move.face} rows={dieRows} />}
          {isBand && !isNarrow(body) && <Picture bitmap={boonPicture(card.boon, place)} />}
          <Facts run={run} card={card} />
        </Box>
        {odds && (
          <Box
            flexDirection="column"
            justifyContent="flex-end"
            minHeight={FIGURE_ROWS}
            flexShrink={0}
            {...(isBand && bandFigures)}
          >
            {prospect && <Changes {...{ run, card, prospect }} />}
            <WinChance chance={prospect?.chance} />
            <Cost prospect={prospect} />
          </Box>
        )}
      </Box>
    </CardPanel>
  );
}

const BAND_FIGURES = 35;
/** A band's border and padding, its picture, and the gaps on either side of its facts. */
const BAND_MARGINS = 4 + 9 + 3;

function bandRows(run: Run, { facts }: Card, { width }: Area): number {
  const rowsOf = ({ text, brief = text }: Fact): number =>
    linesOf(brief, width - BAND_MARGINS - BAND_FIGURES).length;
  const factRows = factGroups(run, facts).map(
    ([heading, group]) => Number(Boolean(heading)) + sum(group.map(rowsOf)),
  );
  return 2 + Math.max(FIGURE_ROWS, sum(factRows));
}

/**
 * The answers to any question but those of the clan and the fork. Two dice, or the two sides of a crossroads, stand
 * side by side. Others are bands, and where there is no room for all, only the one under the cursor is open.
 */
export function Choices({ run, choice }: ChoicesProps): ReactNode {
  const body = useBody();
  const { odds, feed } = useGameScreen();
  const { phase } = run.step;
  const cards = choice.moves.map((move) => cardOf(run, move));
  const full = range(cards.length).filter((place) => cards[place].facts.length > 0 || phase === 'crossroads');
  const isBand = isNarrow(body) || (phase !== 'dice' && phase !== 'crossroads');
  const taken = sum(
    cards.map((card, place) => (isBand && full.includes(place) ? bandRows(run, card, body) : 1)),
  );
  const spare =
    body.height - taken - Number(phase === 'camp') - (feed.note ? 4 : 0) - (isTall(body) ? TALL_LOG : 0);
  const hasRoom = !isBand || (!isNarrow(body) && phase !== 'tile' && spare >= 0);
  const open = hasRoom ? full : [full.includes(choice.index) ? choice.index : full[0]];
  const extraRows = isBand && hasRoom && spare < LEAST_SCENE ? Math.floor(spare / full.length) : 0;

  const drawn = cards.map(({ title, tale }, place) => {
    if (open.includes(place))
      return (
        <ChoiceCard key={place} {...{ run, choice, place, extraRows }} abreast={isBand ? 1 : full.length} />
      );
    const after = odds && choice.prospects[place]?.after;
    const cost =
      after && (isRuin(after) ? 'It would end the run.' : `The castle costs ${costFigure(after)}.`);
    return (
      <ChoiceRow key={place} {...{ choice, place, title }}>
        {full.includes(place) ? cost : (tale ?? 'Go on as you are.')}
      </ChoiceRow>
    );
  });
  if (isBand) return drawn;
  return (
    <>
      <Box flexShrink={0}>{drawn.slice(0, full.length)}</Box>
      {drawn.slice(full.length)}
    </>
  );
}
