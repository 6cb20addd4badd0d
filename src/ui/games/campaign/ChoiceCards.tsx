import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { CampaignMove } from '#engine/games/campaign/model.js';
import { roadAnswer } from '#narration/games/campaign/choices.js';
import { widthOf } from '#ui/art/bitmap.js';
import { Card } from '#ui/rows/Card.js';
import { Die, dieWidth } from '#ui/rows/Die.js';
import { fullestFit } from '#ui/rows/layOut.js';
import { Picture } from '#ui/rows/Picture.js';
import { centered, dim, joined, strong, type Row } from '#ui/rows/row.js';
import { Rows } from '#ui/rows/Rows.js';
import { isWide, type Area } from '#ui/windowSizes.js';
import type { RoadCard, Words } from './cards.js';

/** A picture stands beside the words only in a card that is this wide inside. */
const LEAST_WIDTH_BESIDE = { die: 26, drawing: 34 };
/** The rows that a picture may have. */
const PICTURE_ROWS = {
  die: { large: 7, usual: 5, small: 3 },
  drawing: { large: 11, usual: 6, small: 4 },
};
const WIDEST_CARD = 60;
/** A card with nothing but a title needs little. */
const SLIM_CARD = 14;

interface CardLayout {
  card: RoadCard;
  width: number;
  /** The rows for its picture, and where that stands. */
  pictureHeight: number;
  textWidth: number;
  rows: Row[];
  below: Row[];
}

export interface CardsPlan {
  layouts: CardLayout[];
  height: number;
  /** Where all would not fit, only the one under the cursor is shown, under a row of their titles. */
  tabs?: RoadCard[];
}

function rowsOf(words: Words[], width: number): Row[] {
  return words.flatMap((each) => each(width));
}

function pictureWidth({ picture }: RoadCard, height: number, room: number): number {
  return typeof picture === 'number' ? dieWidth(height) : widthOf(picture?.(room, height * 2) ?? []);
}

function layoutOf(card: RoadCard, width: number, pictureRows: number): CardLayout {
  const inner = width - 4;
  const pictureHeight = card.picture ? pictureRows : 0;
  const isBeside =
    pictureHeight > 0 && inner >= LEAST_WIDTH_BESIDE[typeof card.picture === 'number' ? 'die' : 'drawing'];
  const textWidth = isBeside ? inner - pictureWidth(card, pictureHeight, inner / 2) - 1 : 0;
  return {
    card,
    width,
    pictureHeight,
    textWidth,
    rows: isBeside ? rowsOf(card.head, textWidth) : [],
    below: rowsOf(isBeside ? card.foot : [...card.head, ...card.foot], inner),
  };
}

function heightOf({ pictureHeight, rows, below }: CardLayout): number {
  return 2 + Math.max(pictureHeight, rows.length) + below.length;
}

/** The fewest rows in which no word of these cards is lost. */
export function leastHeightOf(cards: RoadCard[], width: number): number {
  return 1 + Math.max(0, ...cards.map((card) => heightOf(layoutOf(card, width, 0))));
}

/** The rows to try for the pictures, the most first. A die is always shown, whatever the settings. */
function pictureSizes(cards: RoadCard[], width: number, showArt: boolean): number[] {
  const hasDice = cards.some(({ picture }) => typeof picture === 'number');
  const { large, usual, small } = PICTURE_ROWS[hasDice ? 'die' : 'drawing'];
  const sizes = isWide({ width }) ? [large, usual, small] : [usual, small];
  if (hasDice) return sizes;
  return showArt ? [...sizes, 0] : [0];
}

/** The first arrangement that fits: with pictures, without them, or one card at a time. */
export function planCards(
  cards: RoadCard[],
  selected: number,
  { width, height }: Area,
  showArt: boolean,
): CardsPlan {
  const isSlim = ({ picture, foot, move }: RoadCard): boolean =>
    !picture && foot.length === 0 && (move.type === 'reroll' || cards.length > 3);
  const wide = cards.filter((card) => !isSlim(card)).length;
  const each = Math.min(
    WIDEST_CARD,
    Math.floor((width - SLIM_CARD * (cards.length - wide)) / Math.max(1, wide)),
  );
  const sizes = pictureSizes(cards, width, showArt);
  const planFor = (layouts: CardLayout[], tabs?: RoadCard[]): CardsPlan => ({
    layouts,
    tabs,
    height: Math.max(...layouts.map(heightOf)) + (tabs ? 1 : 0),
  });
  const withMottos = cards.map((card) => (card.motto ? { ...card, head: [card.motto, ...card.head] } : card));
  const together = (shown: RoadCard[], size: number): CardsPlan =>
    planFor(shown.map((card) => layoutOf(card, isSlim(card) ? SLIM_CARD : each, size)));
  const alone = (size: number): CardsPlan => {
    const tallest = planFor(
      withMottos.map((card) => layoutOf(card, width, size)),
      cards,
    );
    return { ...tallest, layouts: [tallest.layouts[Math.max(0, selected)]] };
  };

  const variants = cards.some(({ motto }) => motto) ? [withMottos, cards] : [cards];
  const arrangements = [
    ...sizes.flatMap((size) => variants.map((shown) => () => together(shown, size))),
    ...sizes.map((size) => () => alone(size)),
  ];
  for (const arrange of arrangements) {
    const plan = arrange();
    if (plan.height <= height) return plan;
  }
  return { ...alone(sizes[sizes.length - 1]), height };
}

interface ChoiceCardsProps {
  plan: CardsPlan;
  width: number;
  chosen?: CampaignMove;
  /** While the dice tumble, the frame that they are on. */
  tumble?: number;
  onPick?(move: CampaignMove): void;
}

export function ChoiceCards({
  plan: { layouts, height, tabs },
  width,
  chosen,
  tumble,
  onPick,
}: ChoiceCardsProps): ReactNode {
  const isChosen = ({ move }: RoadCard): boolean =>
    chosen !== undefined && roadAnswer(move) === roadAnswer(chosen);
  const pictureOf = (
    { card: { picture }, pictureHeight, textWidth, width: cardWidth }: CardLayout,
    place: number,
  ): ReactNode => {
    if (typeof picture === 'number')
      return (
        <Die
          face={picture}
          height={pictureHeight}
          tumble={tumble === undefined ? undefined : tumble + 3 * place}
        />
      );
    return (
      picture &&
      pictureHeight > 0 && (
        <Picture bitmap={picture((cardWidth - 4) / (textWidth > 0 ? 2 : 1), pictureHeight * 2)} />
      )
    );
  };
  const tabOf = (card: RoadCard): Row => {
    const title = card.title.replace(/:.*/, '');
    return isChosen(card) ? strong('accent', `[${title}]`) : dim(` ${title} `);
  };
  return (
    <Box flexDirection="column" height={height} flexShrink={0}>
      {tabs && <Rows width={width} rows={[centered(joined(tabs.map(tabOf), ' '))]} />}
      <Box justifyContent="center">
        {layouts.map((layout, place) => (
          <Card
            key={place}
            width={layout.width}
            height={height - (tabs ? 1 : 0)}
            title={String(
              fullestFit(layout.width - 6, layout.card.title, layout.card.title.replace(/:.*/, '')),
            )}
            digit={onPick && layout.card.digit}
            isSelected={isChosen(layout.card)}
            picture={pictureOf(layout, place)}
            headHeight={Math.max(layout.pictureHeight, layout.rows.length)}
            textWidth={layout.textWidth}
            rows={layout.rows}
            below={layout.below}
            onPick={onPick && (() => onPick(layout.card.move))}
          />
        ))}
      </Box>
    </Box>
  );
}
