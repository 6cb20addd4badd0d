import { Box } from 'ink';
import { Fragment, useMemo, useState, type ReactNode } from 'react';
import { MAP_SIDE } from '#engine/games/battle/grid.js';
import type { Run } from '#engine/games/campaign/model.js';
import { battleAhead } from '#engine/games/campaign/rules/castles.js';
import { prizesAt } from '#engine/games/campaign/rules/offers.js';
import type { Prospect } from '#engine/games/campaign/sensei/prospects.js';
import type { Castle, Offer } from '#engine/games/campaign/setup.js';
import { startTactics } from '#engine/games/tactics/stronghold.js';
import { sum } from '#engine/util/lists.js';
import {
  castleFacts,
  castleSize,
  prizeGist,
  prizeHeading,
  prizeTerms,
} from '#narration/games/campaign/boons.js';
import { bestPrizeWords } from '#narration/games/campaign/cards.js';
import { surveyGroups } from '#narration/games/campaign/details.js';
import { campPhrase, roundedPar } from '#narration/games/campaign/par.js';
import { capitalized, listed } from '#narration/words.js';
import { useBody } from '#ui/components/Frame.js';
import { REST } from '#ui/components/Panel.js';
import { Paragraph } from '#ui/components/Paragraph.js';
import { Backdrop } from '#ui/components/Picture.js';
import { ScrollPanel } from '#ui/components/ScrollPanel.js';
import { Column, Line, Text } from '#ui/components/Text.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import { BACK, DETAILS } from '#ui/input/actions.js';
import { useInputCapture } from '#ui/input/useKeys.js';
import { linesOf } from '#ui/text/fitting.js';
import { isNarrow, isWide } from '#ui/windowSizes.js';
import { Grid } from '../battle/grid/Grid.js';
import { boardLayout } from '../battle/layout.js';
import { Team } from '../battle/Team.js';
import { CardPanel, Cost, WinChance } from './cardParts.js';
import { holdScene } from './scenes.js';
import type { RoadChoice } from './useRoadChoice.js';

interface ForkProps {
  run: Run;
  castles: Castle[];
  choice: RoadChoice;
}

const NAME_WIDTH = 9;
const SAVING_WIDTH = 16;

/** The rows that a castle's prizes take, with the line that parts those for a castle taken whole. */
function prizeRows(run: Run, castle: Castle, width: number): number {
  const rowsOf = (offer: Offer): number =>
    linesOf(
      [prizeGist(offer), ...prizeTerms(run, offer).map(({ text, brief = text }) => brief), '']
        .join('. ')
        .trim(),
      width,
    ).length;
  return castle.prize ? 1 + sum(prizesAt(run, castle).map(rowsOf)) : 1 + linesOf(castle.story, width).length;
}

/** A castle's prizes, each with what it does and what comes with it. A lord has none, and is introduced instead. */
function Prizes({
  run,
  castle,
  prospect,
  savingWidth,
}: {
  run: Run;
  castle: Castle;
  prospect?: Prospect;
  savingWidth: number;
}): ReactNode {
  if (!castle.prize)
    return (
      <>
        <Paragraph>{castle.story}</Paragraph>
        {prospect?.after.offer && (
          <Paragraph tone="dim">{`Those figures are${campPhrase(run, prospect.after)}.`}</Paragraph>
        )}
      </>
    );
  return prizesAt(run, castle).map((offer, place) => {
    const saving = prospect?.prizes?.[place];
    return (
      <Fragment key={place}>
        {place === run.fewerPrizes && <Line tone="dim">Or, if you claim every section</Line>}
        <Box>
          <Column width={NAME_WIDTH} tone="accent" bold>
            {offer.label}
          </Column>
          <Box {...REST}>
            <Text>
              {capitalized(prizeGist(offer))}.
              {prizeTerms(run, offer).map(({ text, brief = text, isGood }) => (
                <Text key={text} tone={isGood ? 'ours' : 'theirs'}>
                  {' '}
                  {brief}.
                </Text>
              ))}
            </Text>
          </Box>
          <Column width={savingWidth} align="right" tone="dim">
            {savingWidth > 0 && saving !== undefined && `saves about ${roundedPar(Math.max(0, saving))}`}
          </Column>
        </Box>
      </Fragment>
    );
  });
}

/** The grid of one castle and the team, with all else that is known of it. */
function Survey({ run, castle }: { run: Run; castle: Castle }): ReactNode {
  const showsOdds = useGameScreen().odds !== undefined;
  const battle = useMemo(() => startTactics(battleAhead(run, castle)), [run, castle]);
  const groups = useMemo(() => surveyGroups(run, castle), [run, castle]);
  const body = useBody();
  const { cell, side } = boardLayout(body, battle);
  const focus = { showsOdds };
  return (
    <Box {...REST}>
      <Grid battle={battle} focus={focus} cell={{ ...cell, height: Math.floor(body.height / MAP_SIDE) }} />
      <Box width={side} flexDirection="column">
        <Team battle={battle} focus={focus} width={side} />
        <ScrollPanel key={castle.map.name} {...REST} title={`${castle.map.name}, in full`} isPaged>
          {groups.map(
            ({ heading, entries }) =>
              entries.length > 0 && (
                <Fragment key={heading}>
                  <Paragraph tone="ours" bold>
                    {heading}
                  </Paragraph>
                  {entries.map(([name, meaning], index) => (
                    <Paragraph key={index} leadTone="accent">{`${name}: ${meaning}`}</Paragraph>
                  ))}
                </Fragment>
              ),
          )}
        </ScrollPanel>
      </Box>
    </Box>
  );
}

/** Both castles at once, and under them the prizes of the one that is selected. */
export function Fork({ run, castles, choice }: ForkProps): ReactNode {
  const { odds, feed } = useGameScreen();
  const body = useBody();
  const [isSurveying, setSurveying] = useState(false);
  useInputCapture((_input, press) => {
    const isToggle = press?.is(DETAILS) || (isSurveying && press?.is(BACK));
    if (isToggle) setSurveying(!isSurveying);
    return Boolean(isToggle);
  });

  const savingWidth = odds && isWide(body) ? SAVING_WIDTH : 0;
  // The band keeps one height, so that the cards stay still as the cursor moves.
  const bandRows = Math.max(
    ...castles.map((castle) => prizeRows(run, castle, body.width - 4 - NAME_WIDTH - savingWidth)),
  );
  const cardWidth = Math.floor(body.width / castles.length) - (isNarrow(body) ? 2 : 4);
  const ruleRows = Math.max(
    0,
    ...castles.flatMap(castleFacts).map(({ text }) => linesOf(text, cardWidth).length),
  );
  const shown = Math.max(0, choice.index);
  if (isSurveying) return <Survey run={run} castle={castles[shown]} />;
  return (
    <>
      <Box flexGrow={1} flexShrink={0}>
        {castles.map((castle, place) => {
          const prospect = choice.prospects[place];
          const prizes = prizesAt(run, castle).map(({ label }) => label);
          return (
            <CardPanel
              key={place}
              choice={choice}
              place={place}
              title={castle.map.name}
              abreast={castles.length}
              paddingX={0}
            >
              <Backdrop scene={holdScene(castle, place)} />
              <Box flexDirection="column" paddingX={isNarrow(body) ? 0 : 1} flexShrink={0}>
                <Box flexDirection="column" minHeight={ruleRows + 1}>
                  {castleFacts(castle).map(({ text }) => (
                    <Paragraph key={text} leadTone="theirs">
                      {text}
                    </Paragraph>
                  ))}
                  <Paragraph tone="dim">{castleSize(castle)}</Paragraph>
                </Box>
                {prizes.length > 0 && (
                  <Paragraph tone="accent">{`Prize: ${listed(prizes).replace(' and ', ' or ')}`}</Paragraph>
                )}
                {odds && (
                  <>
                    {castle.prize && !isNarrow(body) && (
                      <Paragraph tone="ours">{(prospect && bestPrizeWords(prospect)) ?? ' '}</Paragraph>
                    )}
                    <WinChance chance={prospect?.chance} />
                    <Cost prospect={prospect} />
                  </>
                )}
              </Box>
            </CardPanel>
          );
        })}
      </Box>
      {!feed.note && (
        <ScrollPanel
          key={shown}
          title={prizeHeading(castles[shown])}
          height={bandRows + 2}
          minHeight={3}
          isPaged
        >
          <Prizes
            run={run}
            castle={castles[shown]}
            prospect={odds && choice.prospects[shown]}
            savingWidth={savingWidth}
          />
        </ScrollPanel>
      )}
    </>
  );
}
