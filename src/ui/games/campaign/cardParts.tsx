import { Box } from 'ink';
import { Fragment, type ReactNode } from 'react';
import type { Run } from '#engine/games/campaign/model.js';
import { isRuin, lanternsLeft } from '#engine/games/campaign/sensei/advice.js';
import type { Prospect } from '#engine/games/campaign/sensei/prospects.js';
import type { Fact } from '#narration/games/campaign/boons.js';
import {
  changeFacts,
  COST_LABEL,
  costFigure,
  factGroups,
  laterFact,
  NO_CHANGE,
  type Card,
} from '#narration/games/campaign/cards.js';
import { roundedPar } from '#narration/games/campaign/par.js';
import { capitalized, percent } from '#narration/words.js';
import { Clickable } from '#ui/components/Clickable.js';
import { useBody } from '#ui/components/Frame.js';
import { TableRow } from '#ui/components/List.js';
import { Panel, REST, type PanelProps } from '#ui/components/Panel.js';
import { Paragraph } from '#ui/components/Paragraph.js';
import { Column, Line, selectedIf, Text, type TextProps } from '#ui/components/Text.js';
import { useTheme } from '#ui/theme/theme.js';
import { toneOfChance, toneOfChange } from '#ui/theme/tones.js';
import type { RoadChoice } from './useRoadChoice.js';

// What the cards of the road share.

export function FactLine({ fact: { text, brief = text, isGood, when } }: { fact: Fact }): ReactNode {
  const tone = isGood ? 'ours' : 'theirs';
  return <Paragraph tone={when === 'aside' ? 'dim' : tone}>{capitalized(brief)}</Paragraph>;
}

/** What a choice does, by how long that lasts. */
export function Facts({ run, card: { tale, facts } }: { run: Run; card: Card }): ReactNode {
  return (
    <Box flexDirection="column" {...REST}>
      {tale && <Paragraph>{tale}</Paragraph>}
      {factGroups(run, facts).map(([heading, group], index) => (
        <Fragment key={index}>
          {heading && <Line tone="dim">{heading}</Line>}
          {group.map((fact) => (
            <FactLine key={fact.text} fact={fact} />
          ))}
        </Fragment>
      ))}
    </Box>
  );
}

function Figure({ label, children, ...look }: TextProps & { label: string }): ReactNode {
  return (
    <Box flexWrap="wrap" justifyContent="space-between" columnGap={1} flexShrink={0}>
      <Line>{label}</Line>
      <Line bold {...look}>
        {children}
      </Line>
    </Box>
  );
}

/** The lanterns that the castle will cost, before and after. It keeps its row while Sensei thinks. */
export function Cost({ prospect }: { prospect?: Pick<Prospect, 'before' | 'after'> }): ReactNode {
  const label = COST_LABEL;
  const { right } = useTheme().glyphs;
  if (!prospect)
    return (
      <Figure label={label} tone="dim" bold={false}>
        thinking
      </Figure>
    );
  const { before, after } = prospect;
  const [was, now] = [before ?? after, after].map(costFigure);
  if (isRuin(after))
    return (
      <Figure label={label} tone="theirs">
        all: run ends
      </Figure>
    );
  if (!before) return <Figure label={label}>{now}</Figure>;
  const saving = isRuin(before) ? 1 : Number(was) - Number(now);
  const [had, left] = [before, after].map((forecast) => roundedPar(Math.max(0, lanternsLeft(forecast))));
  // A lantern that is spent or lit on the way can outweigh all that the castle costs.
  const isNet = before.lanterns === after.lanterns;
  return (
    <>
      <Figure label={label} tone={saving !== 0 && isNet ? toneOfChange(saving) : undefined}>
        {was} {right} {now}
      </Figure>
      {!isNet && (
        <Figure label="Lanterns lit after it" tone={toneOfChange(Number(left) - Number(had))}>
          {had} {right} {left}
        </Figure>
      )}
    </>
  );
}

/** Before the last castle, the win matters as well as the lanterns. */
export function WinChance({ chance }: { chance?: number | null }): ReactNode {
  return (
    typeof chance === 'number' && (
      <Figure label="Chance to beat the lord" tone={toneOfChance(chance)}>
        {percent(chance)}
      </Figure>
    )
  );
}

/** What a choice changes: in ninjas and sections, in the castles to come, and in the lanterns that are lit. */
export function Changes({ run, card, prospect }: { run: Run; card: Card; prospect: Prospect }): ReactNode {
  const { offer, before, after, chance } = prospect;
  const later = laterFact(prospect);
  // Where there are more figures to give, the largest change has to do.
  const hasMore = chance !== null || (later && before?.lanterns !== after.lanterns);
  const changes = changeFacts(run, prospect, card.boon).slice(0, hasMore ? 1 : 2);
  return (
    <>
      {changes.length === 0 && (
        <Paragraph tone="dim">{offer ? `Its better side: ${offer}` : NO_CHANGE}</Paragraph>
      )}
      {[...changes, ...(later ? [later] : [])].map(({ text, isGood }) => (
        <Paragraph key={text} tone={isGood ? 'ours' : 'theirs'} bold>
          {text}
        </Paragraph>
      ))}
    </>
  );
}

interface CardPanelProps extends PanelProps {
  choice: RoadChoice;
  place: number;
  title: string;
  /** How many stand side by side. */
  abreast: number;
}

/** One choice's border, which hears the mouse. */
export function CardPanel({
  choice: { index, take },
  place,
  title,
  abreast,
  ...panel
}: CardPanelProps): ReactNode {
  // A share that is not a whole number of columns would make Ink wrap the words for one width, and draw them in another.
  const { width } = useBody();
  const each = Math.floor(width / abreast) + Number(place < width % abreast);
  return (
    <Clickable width={each} onClick={take && (() => take(place))}>
      <Panel
        {...panel}
        flexGrow={1}
        isSelected={place === index}
        title={<Text {...selectedIf(place === index, 'text')}>{title}</Text>}
      />
    </Clickable>
  );
}

/** A choice that needs no card, or has no room for one. */
export function ChoiceRow({
  choice: { index, take },
  place,
  title,
  children,
}: Pick<CardPanelProps, 'choice' | 'place' | 'title' | 'children'>): ReactNode {
  return (
    <Clickable onClick={take && (() => take(place))}>
      <TableRow isSelected={place === index}>
        <Line {...selectedIf(place === index)}>
          {title}
          {'  '}
        </Line>
        <Column tone="dim">{children}</Column>
      </TableRow>
    </Clickable>
  );
}
