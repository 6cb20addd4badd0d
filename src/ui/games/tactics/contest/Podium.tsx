import { Box } from 'ink';
import { useMemo, useState, type ReactNode } from 'react';
import type { CastleResult, Standing } from '#engine/games/tactics/contest/standings.js';
import { clamp } from '#engine/util/lists.js';
import { slipSentence } from '#narration/games/battle/review.js';
import { fatesOf } from '#narration/games/tactics/contest/moves.js';
import { ACCURACY_MEANING } from '#narration/glossary.js';
import { displayWidth, shorten } from '#terminal/width.js';
import { drawBitmap } from '#ui/art/bitmap.js';
import { playerFigure } from '#ui/art/figures.js';
import { headroom, landscape, staged } from '#ui/art/landscape.js';
import { castle, pines, type Scene } from '#ui/art/scenes.js';
import { spriteSizeFor } from '#ui/art/sprites.js';
import { Frame, useBody, type FrameProps } from '#ui/components/Frame.js';
import { Backdrop } from '#ui/components/Picture.js';
import { Rows } from '#ui/components/Rows.js';
import { useSelection } from '#ui/hooks/useSelection.js';
import { BACK, REVIEW } from '#ui/input/actions.js';
import { useInputCapture, useKeys } from '#ui/input/useKeys.js';
import { fullestFit } from '#ui/text/layOut.js';
import { wrapped } from '#ui/text/paragraph.js';
import { bar, centered, column, DIM, dim, GAP, rightColumn, SELECTED, tint, type Row } from '#ui/text/row.js';
import { playerTone } from '#ui/theme/players.js';
import { useTheme } from '#ui/theme/theme.js';
import { MoveComparison } from './MoveComparison.js';

const NAME_WIDTH = 11;
const LEAST_SCENE = 7;
const LEAST_FOR_BARS = 64;
const WIDEST_TABLE = 96;
const WIDEST_BAR = 30;
/** The picture gives way until so many places are on show. */
const LEAST_PLACES = 5;
/** The columns of a row that hold its pointer, place, accuracy and total. */
const FIGURES_WIDTH = 21;
/** What the bar leaves for how the castle went. */
const FATE_WIDTH = 23;
/** Where the first three stand, as shares of the width: the winner is in the middle. */
const STANDS = [0.5, 0.33, 0.67];
const STEPS = [
  { pixel: 'G', share: 0.3 },
  { pixel: 'n', share: 0.17 },
  { pixel: 'b', share: 0.07 },
];

function podiumScene(firsts: { seat: number; standing: Standing }[]): Scene {
  return (width, height) => {
    const size = spriteSizeFor('ninja-cheer', width / 6, headroom(height) * 0.72);
    const actors = firsts.flatMap(({ seat, standing: { place, belt } }, index) => {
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

function namesUnder(firsts: { seat: number; standing: Standing }[], width: number): Row {
  const each = Math.round(width * 0.17);
  const cells = [1, 0, 2].map((index): Row => {
    const { standing, seat } = firsts.at(index) ?? {};
    const name = shorten(standing?.name ?? '', each - 1, '');
    const left = Math.floor((each - displayWidth(name)) / 2);
    return [' '.repeat(left), column(name, each - left, { tone: playerTone(seat ?? 0), bold: true })];
  });
  return centered(cells);
}

interface PodiumProps extends Pick<FrameProps, 'title' | 'prompt' | 'keys'> {
  result: CastleResult;
  /** The people in the order of their seats, and then the rivals, which gives each their colour. */
  names: string[];
  /** Whose screen this is. */
  viewer?: string;
}

/** A castle's result first. The comparison of moves is under a key. */
export function Podium({ title, result, names, viewer, prompt, keys }: PodiumProps): ReactNode {
  const { standings } = result;
  const { width, height } = useBody();
  const { glyphs, showArt } = useTheme();
  const [isComparing, setIsComparing] = useState(false);
  const own = standings.find(({ name }) => name === viewer);
  useKeys(({ is }) => is(REVIEW) && setIsComparing(true));
  useInputCapture((_input, press) => {
    const isClosing = press?.is(BACK, REVIEW) ?? false;
    if (isClosing) setIsComparing(false);
    return isClosing;
  }, isComparing);

  // After the last of several castles, it is the totals that count.
  const isFinal = result.castles > 1 && result.castle === result.castles;
  const ranked = useMemo(
    () =>
      isFinal
        ? result.overall.flatMap(({ name, place }) =>
            standings.filter((each) => each.name === name).map((each) => ({ ...each, place })),
          )
        : standings,
    [isFinal, result, standings],
  );
  const order = names.join('\n');
  const firsts = useMemo(
    () =>
      ranked
        .slice(0, STANDS.length)
        .map((standing) => ({ standing, seat: Math.max(0, order.split('\n').indexOf(standing.name)) })),
    [ranked, order],
  );
  const scene = useMemo(() => podiumScene(firsts), [firsts]);
  const [index] = useSelection(
    ranked.length,
    5,
    Math.max(
      0,
      ranked.findIndex(({ name }) => name === viewer),
    ),
  );
  if (isComparing) return <MoveComparison standings={standings} viewer={viewer} />;

  const inner = Math.min(width - 4, WIDEST_TABLE);
  const slip = own && own.moves > 0 && !own.isOutOfTime ? wrapped(slipSentence(own.review), inner) : [];
  const notes = [...wrapped(ACCURACY_MEANING, inner, DIM), ...slip];
  const room = height - notes.length - 2;
  const hasScene = showArt && room - Math.min(ranked.length, LEAST_PLACES) > LEAST_SCENE;
  const shown = Math.min(ranked.length, hasScene ? Math.max(LEAST_PLACES, Math.floor(room / 2) - 2) : room);
  const top = clamp(index - Math.floor(shown / 2), 0, ranked.length - shown);
  const hasTotals = result.castles > 1;
  const barWidth =
    inner < LEAST_FOR_BARS ? 0 : Math.min(inner - NAME_WIDTH - FIGURES_WIDTH - FATE_WIDTH, WIDEST_BAR);
  const rowOf = (standing: Standing, at: number): Row => {
    const tone = playerTone(Math.max(0, names.indexOf(standing.name)));
    const total = result.overall.find(({ name }) => name === standing.name)?.total ?? 0;
    return [
      column(top + at === index ? glyphs.pointer : '', 1, SELECTED),
      rightColumn(standing.place, 2),
      '  ',
      column(standing.name, NAME_WIDTH, { tone, bold: true }),
      barWidth > 0 && bar(standing.accuracy, 100, barWidth, tone, glyphs),
      rightColumn(`${standing.accuracy.toFixed(1)}%`, 8, { bold: true }),
      '  ',
      fullestFit(
        inner - NAME_WIDTH - barWidth - FIGURES_WIDTH,
        ...fatesOf(standing).map((fate) => tint(standing.isWon ? 'text' : 'dim', fate)),
      ),
      GAP,
      hasTotals && rightColumn(total.toFixed(1), 6, { bold: isFinal }),
    ];
  };
  const heading: Row = [
    column(shown < ranked.length ? `${top + 1}-${top + shown} of ${ranked.length}` : '', 5 + NAME_WIDTH, DIM),
    column('Accuracy', barWidth + 10, DIM),
    dim('The castle'),
    GAP,
    hasTotals && dim('Total'),
  ];
  return (
    <Frame
      title={title}
      subtitle={standings[0].review.boards[0].map.name}
      prompt={prompt}
      keys={[...keys.slice(0, 1), [REVIEW, 'compare moves'], ...keys.slice(1)]}
    >
      {hasScene && (
        <>
          <Backdrop scene={scene} width={width} height={room - shown - 1} />
          <Rows width={width} rows={[namesUnder(firsts, width)]} />
        </>
      )}
      <Box flexGrow={1} justifyContent="center" alignItems="center">
        <Rows width={inner} rows={[heading, ...ranked.slice(top, top + shown).map(rowOf), '', ...notes]} />
      </Box>
    </Frame>
  );
}
