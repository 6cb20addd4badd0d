import { Box } from 'ink';
import { useMemo, useState, type ReactNode } from 'react';
import type { CastleResult, Standing } from '#engine/games/tactics/contest/standings.js';
import { clamp, range } from '#engine/util/lists.js';
import { slipSentence } from '#narration/games/battle/review.js';
import { fatesOf } from '#narration/games/tactics/contest/moves.js';
import { leadersSentence, unplayedLines } from '#narration/games/tactics/contest/places.js';
import { ACCURACY_MEANING } from '#narration/meanings.js';
import { drawBitmap } from '#ui/art/bitmap.js';
import { playerFigure } from '#ui/art/figures.js';
import { headroom, landscape, staged } from '#ui/art/landscape.js';
import { castle, pines, type Scene } from '#ui/art/scenes.js';
import { spriteSizeFor } from '#ui/art/sprites.js';
import { Bar } from '#ui/components/Bar.js';
import { Fill } from '#ui/components/Fill.js';
import { Frame, useBody, type FrameProps } from '#ui/components/Frame.js';
import { TableRow } from '#ui/components/List.js';
import { Paragraph } from '#ui/components/Paragraph.js';
import { LEAST_SCENE, ScenePicture } from '#ui/components/Picture.js';
import { Column, Line } from '#ui/components/Text.js';
import { useSelection } from '#ui/hooks/useSelection.js';
import { BACK, REVIEW } from '#ui/input/actions.js';
import { useInputCapture, useKeys } from '#ui/input/useKeys.js';
import { fullest } from '#ui/text/fitting.js';
import { playerTone } from '#ui/theme/players.js';
import { useTheme } from '#ui/theme/theme.js';
import { isNarrow } from '#ui/windowSizes.js';
import { MoveComparison } from './MoveComparison.js';

const NAME_WIDTH = 11;
const WIDEST_TABLE = 96;
/** The picture gives way until so many places are on show. */
const LEAST_PLACES = 5;
/** Where the first three stand, as shares of the width: the winner is in the middle. */
const STANDS = [0.5, 0.33, 0.67];
const STEPS = [
  { pixel: 'G', share: 0.3 },
  { pixel: 'n', share: 0.17 },
  { pixel: 'b', share: 0.07 },
];

/** One line of the ranking. */
interface Placed extends Standing {
  /** It gives them their colour. */
  seat: number;
  total: number;
  scores: (number | null)[];
}

/** Whoever has played, in order. After the last of several castles, it is the totals that count. */
function ranking(result: CastleResult, names: string[], isFinal: boolean): Placed[] {
  const placed = result.standings.flatMap((standing): Placed[] => {
    const {
      total = 0,
      scores = [],
      place = 0,
      hasPlayed,
    } = result.overall.find(({ name }) => name === standing.name) ?? {};
    const seat = Math.max(0, names.indexOf(standing.name));
    return hasPlayed ? [{ ...standing, seat, total, scores, ...(isFinal && { place }) }] : [];
  });
  return placed.sort((a, b) => a.place - b.place);
}

function podiumScene(firsts: Placed[]): Scene {
  return (width, height) => {
    const size = spriteSizeFor('ninja-cheer', width / 6, headroom(height) * 0.72);
    const actors = firsts.flatMap(({ seat, place, belt }, index) => {
      const { pixel, share } = STEPS[place - 1];
      const figure = playerFigure(seat, place === 1 ? 'cheer' : 'stand', size, belt);
      const lift = clamp(Math.round(height * share), 1, Math.max(1, headroom(height) - figure.length));
      const x = width * STANDS[index];
      return [
        { bitmap: drawBitmap(Math.round(width * 0.17), lift, () => pixel), x },
        { bitmap: figure, x, lift },
      ];
    });
    return staged(landscape(width, height, 'night', 0.2), [
      ...pines(width, height, [0.1]),
      castle(width, height, 'ours', 0.22),
      ...actors,
    ]);
  };
}

function Winners({ firsts }: { firsts: Placed[] }): ReactNode {
  const { width } = useBody();
  const scene = useMemo(() => podiumScene(firsts), [firsts]);
  return (
    <Fill>
      {({ height }) =>
        height > LEAST_SCENE + 1 && (
          <>
            <ScenePicture scene={scene} width={width} height={height - 1} />
            <Box justifyContent="center">
              {[1, 0, 2].map((index) => (
                <Column
                  key={index}
                  width={Math.round(width * 0.17)}
                  align="center"
                  tone={playerTone(firsts.at(index)?.seat ?? 0)}
                  bold
                >
                  {firsts.at(index)?.name}
                </Column>
              ))}
            </Box>
          </>
        )
      }
    </Fill>
  );
}

/** How one castle went for someone, or without them, the headings. */
function CastleCells({ placed, hasTotals }: { placed?: Placed; hasTotals: boolean }): ReactNode {
  const body = useBody();
  const width = Math.min(body.width - 4, WIDEST_TABLE);
  const barWidth = isNarrow(body) ? 0 : Math.min(width - 55, 30);
  return (
    <>
      <Column width={barWidth}>
        {placed && <Bar share={placed.accuracy / 100} width={barWidth} tone={playerTone(placed.seat)} />}
      </Column>
      <Column width={9} align="right" tone={placed ? undefined : 'dim'} bold={placed !== undefined}>
        {placed ? `${placed.accuracy.toFixed(1)}%` : 'Accuracy'}
      </Column>
      <Column tone={placed?.isWon ? undefined : 'dim'}>
        {'  '}
        {placed ? fullest(width - barWidth - 34, ...fatesOf(placed)) : 'The castle'}
      </Column>
      {hasTotals && (
        <Column width={6} align="right" tone={placed ? undefined : 'dim'}>
          {placed?.total.toFixed(1) ?? 'Total'}
        </Column>
      )}
    </>
  );
}

/** Someone's accuracy at each castle, and their total. A match that an older version began knows only the later ones. */
function MatchCells({ placed, castles }: { placed?: Placed; castles: number }): ReactNode {
  const width = isNarrow(useBody()) && castles > 3 ? 6 : 10;
  const scoreAt = (castle: number): string => {
    const score = placed?.scores.at(castle - castles);
    return score === undefined ? '' : (score?.toFixed(1) ?? '-');
  };
  return (
    <>
      {range(castles).map((castle) => (
        <Column key={castle} width={width} align="right" tone={placed ? undefined : 'dim'}>
          {placed ? scoreAt(castle) : fullest(width - 1, `Castle ${castle + 1}`, `${castle + 1}`)}
        </Column>
      ))}
      <Column width={9} align="right" tone={placed ? 'accent' : 'dim'} bold={placed !== undefined}>
        {placed?.total.toFixed(1) ?? 'Total'}
      </Column>
    </>
  );
}

interface PodiumProps extends Pick<FrameProps, 'title' | 'prompt' | 'keys'> {
  result: CastleResult;
  /** The people in the order of their seats, and then the rivals, which gives each their colour. */
  names: string[];
  /** Whose screen this is. */
  viewer?: string;
}

/** A castle's result first. The comparison of moves is under a key. */
export function Podium({ result, names, viewer, keys, ...frame }: PodiumProps): ReactNode {
  const { standings, castle, castles } = result;
  const { width, height } = useBody();
  const { showArt } = useTheme();
  const [isComparing, setIsComparing] = useState(false);
  useKeys(({ is }) => is(REVIEW) && setIsComparing(true));
  useInputCapture((_input, press) => {
    const isClosing = press?.is(BACK, REVIEW) ?? false;
    if (isClosing) setIsComparing(false);
    return isClosing;
  }, isComparing);

  const isFinal = castles > 1 && castle === castles;
  const [ranked] = useState(() => ranking(result, names, isFinal));
  const firsts = useMemo(() => ranked.slice(0, STANDS.length), [ranked]);
  const [index] = useSelection(
    ranked.length,
    5,
    ranked.findIndex(({ name }) => name === viewer),
  );
  if (isComparing) return <MoveComparison standings={standings} viewer={viewer} />;

  const own = standings.find(({ name }) => name === viewer);
  const shown = Math.min(
    ranked.length,
    Math.max(LEAST_PLACES, showArt ? Math.floor(height / 2) - 5 : height - 9),
  );
  const top = clamp(index - Math.floor(shown / 2), 0, ranked.length - shown);
  const cells = (placed?: Placed): ReactNode =>
    isFinal ? (
      <MatchCells placed={placed} castles={castles} />
    ) : (
      <CastleCells placed={placed} hasTotals={castles > 1} />
    );
  return (
    <Frame
      {...frame}
      subtitle={standings[0].review.boards[0].map.name}
      keys={keys.toSpliced(1, 0, [REVIEW, 'compare moves'])}
    >
      {showArt && <Winners firsts={firsts} />}
      <Box
        width={Math.min(width - 4, WIDEST_TABLE)}
        flexDirection="column"
        alignSelf="center"
        flexShrink={0}
        flexGrow={showArt ? 0 : 1}
        justifyContent="center"
      >
        <Paragraph tone="accent" bold>
          {leadersSentence(result, viewer)}
        </Paragraph>
        {ranked.length > 0 && (
          <TableRow>
            <Column width={4 + NAME_WIDTH} tone="dim">
              {shown < ranked.length && `${top + 1}-${top + shown} of ${ranked.length}`}
            </Column>
            {cells()}
          </TableRow>
        )}
        {ranked.slice(top, top + shown).map((placed) => (
          <TableRow key={placed.name} isSelected={placed === ranked[index]}>
            <Column width={4}>{String(placed.place).padStart(2)}</Column>
            <Column width={NAME_WIDTH} tone={playerTone(placed.seat)} bold>
              {placed.name}
            </Column>
            {cells(placed)}
          </TableRow>
        ))}
        {unplayedLines(result).map((line) => (
          <Line key={line} tone="dim">
            {line}
          </Line>
        ))}
        <Paragraph tone="dim">{ACCURACY_MEANING}</Paragraph>
        {own && own.moves > 0 && !own.isOutOfTime && <Paragraph>{slipSentence(own.review)}</Paragraph>}
      </Box>
    </Frame>
  );
}
