import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import isEqual from 'react-fast-compare';
import type { Fighter } from '#engine/games/battle/fighter.js';
import { formatFighter } from '#engine/games/battle/fighters.js';
import { sectionName } from '#engine/games/battle/grid.js';
import { counted, percent } from '#narration/words.js';
import { Bar } from '#ui/components/Bar.js';
import { Panel } from '#ui/components/Panel.js';
import { Picture } from '#ui/components/Picture.js';
import { Column, joined, selectedIf, Text, type TextProps } from '#ui/components/Text.js';
import { fullest } from '#ui/text/fitting.js';
import type { Tone } from '#ui/theme/palettes.js';
import { useTheme } from '#ui/theme/theme.js';
import { toneOfChance, type Toned } from '#ui/theme/tones.js';
import type { Area } from '#ui/windowSizes.js';
import { labelsText } from '../othersOnBoard.js';
import { groundOf, isCrowded, plotPicture, type Plot } from './plot.js';
import type { SectionWords } from './sectionWords.js';

export interface SectionProps extends Area, SectionWords {
  plot: Plot;
  role?: string;
  /** Whether something here bears on the fight in focus. */
  isSource: boolean;
  /** The others' cursors and pencil marks, at a hosted table. */
  labels: string[];
}

function scoresText({ performance, ability }: Fighter, width: number): string {
  return fullest(
    width,
    `hits ${performance}, takes ${ability}`,
    `hit ${performance} take ${ability}`,
    formatFighter({ performance, ability }),
  );
}

function Chance({ chance, width, isPlain }: { chance: number; width: number; isPlain?: boolean }): ReactNode {
  const tone = toneOfChance(chance);
  const figure = percent(chance).padStart(5);
  if (isPlain) return figure;
  return (
    <>
      <Bar share={chance} width={Math.min(width - 5, 10)} tone={tone} />
      <Text tone={tone} bold>
        {figure}
      </Text>
    </>
  );
}

/** A few words that lie on the picture. */
function Sign({ left, top, text, tone, on }: Toned & { left: number; top: number; on: string }): ReactNode {
  const { colorOfPixel } = useTheme();
  return (
    <Box position="absolute" marginLeft={left} marginTop={top}>
      <Text tone={tone} backgroundColor={colorOfPixel(on)} bold={tone !== 'dim'}>
        {text}
      </Text>
    </Box>
  );
}

/** From this width, a section has room for its captain's scores beside all else. */
const LEAST_FOR_SCORES = 20;

function Place({
  width: fullWidth,
  height,
  plot,
  role,
  isSource,
  labels,
  scores,
  caption,
  sign,
  chance,
}: SectionProps): ReactNode {
  const { glyphs, colorOfPixel } = useTheme();
  const { section, isSelected, guards } = plot;
  const isCastle = plot.land === undefined;
  // The countryside runs on from one section to the next, but courtyards have a gap between them.
  const width = isCastle ? fullWidth - 1 : fullWidth;
  const top = Number(isCastle);
  const pixels = 2 * (height - 1 - top);
  const look = (tone: Tone): TextProps => (isSelected ? { color: colorOfPixel('k'), bold: true } : { tone });
  const name = (
    <Column width={5} {...look(isCastle ? 'text' : 'dim')}>
      {isSelected ? glyphs.pointer : ' '}
      {sectionName(section)}
    </Column>
  );
  const gold = isSelected ? colorOfPixel('G') : undefined;
  const on = isCastle && pixels >= 14 && pixels < 20 ? 'M' : groundOf(plot)[0];
  // The banner says that a section is held, so its caption is free to say what it helps.
  const said = (plot.isOurs && sign) || caption;
  const chances = plot.isOurs ? undefined : sign;
  const signWidth = chances ? chances.text.length + 1 : 0;
  const hasScores = scores && said && width >= LEAST_FOR_SCORES;

  return (
    <Box width={fullWidth} height={height} flexDirection="column" paddingRight={top}>
      {isCastle && (
        <Box backgroundColor={gold ?? colorOfPixel('T')}>
          {name}
          <Column bold {...look(isSource ? 'accent' : 'text')}>
            {role}
          </Column>
        </Box>
      )}
      <Picture bitmap={plotPicture(plot, width, pixels)} />
      <Box backgroundColor={gold ?? (isCastle ? colorOfPixel('z') : undefined)}>
        {!isCastle && name}
        <Column align={isCastle ? 'center' : 'right'} {...look(said?.tone ?? 'theirs')}>
          {chance === undefined ? (
            (said?.text ?? (scores && scoresText(scores, width - 2)))
          ) : (
            <Chance chance={chance} width={width - 7} isPlain={isSelected} />
          )}
          {!isCastle && ' '}
        </Column>
      </Box>
      {hasScores && (
        <Sign left={1} top={top} on={on} text={scoresText(scores, width - signWidth - 2)} tone="text" />
      )}
      {chances && <Sign left={width - signWidth} top={top} on={on} {...chances} />}
      {isCrowded(plot, width, pixels) && (
        <Sign
          left={1}
          top={hasScores ? top + 1 : top}
          on={on}
          text={fullest(
            width - 1 - signWidth - 1,
            isCastle ? counted(guards, 'guard') : `x${guards}`,
            `x${guards}`,
          )}
          tone="theirs"
        />
      )}
      {labels.length > 0 && (
        <Sign left={1} top={height - 2} on="." text={labelsText(labels, width - 2)} tone="ours" />
      )}
    </Box>
  );
}

const LEAST_FOR_ROLE_IN_TITLE = 15;

function Words({
  width,
  height,
  plot,
  role,
  isSource,
  labels,
  garrison,
  scores,
  caption,
  sign,
  chance,
}: SectionProps): ReactNode {
  const { section, isSelected, isOurs } = plot;
  const roleText = role && (
    <Text tone={isSource ? 'theirs' : 'text'} bold>
      {role}
    </Text>
  );
  const isNarrow = width < LEAST_FOR_ROLE_IN_TITLE;
  const sourceTone = isOurs ? 'ours' : 'theirs';
  // Each has the number of rows that the cell needs before it is shown.
  const rows: [least: number, row: ReactNode][] = [
    [
      caption || chance !== undefined ? 2 : 1,
      garrison && <Text tone={plot.guards > 0 || plot.leader ? 'theirs' : 'dim'}>{garrison}</Text>,
    ],
    [caption ? 4 : 2, scores && <Text tone="dim">{scoresText(scores, width - 2)}</Text>],
    [1, caption && <Text tone={caption.tone}>{caption.text}</Text>],
    [isOurs ? 2 : 3, sign && <Text tone={sign.tone}>{sign.text}</Text>],
    [1, chance !== undefined && <Chance chance={chance} width={width - 2} />],
  ];
  return (
    <Panel
      width={width}
      height={height}
      paddingX={0}
      justifyContent="center"
      title={joined(
        [<Text {...selectedIf(isSelected, 'dim')}>{sectionName(section)}</Text>, !isNarrow && roleText],
        ' ',
      )}
      footer={
        labels.length > 0 ? (
          <Text tone="ours" bold>
            {labelsText(labels, width - 4)}
          </Text>
        ) : (
          isNarrow && roleText
        )
      }
      tone={isSource && !isSelected ? sourceTone : undefined}
      isSelected={isSelected}
      isTight
    >
      <Box flexDirection="column">
        {rows.map(
          ([least, row], index) =>
            row &&
            height - 2 >= least && (
              <Column key={index} width={width - 2} align="center">
                {row}
              </Column>
            ),
        )}
      </Box>
    </Panel>
  );
}

/** The rows that a picture needs for anyone to stand in it. */
const LEAST_PICTURE = 4;

/** A section as a place, or where that cannot be drawn, in words. One whose props have not changed is not drawn again. */
export const SectionCell = memo(function SectionCell(props: SectionProps): ReactNode {
  const { height, width, plot } = props;
  const fits =
    plot.land === undefined ? height - 2 >= LEAST_PICTURE && width >= 14 : height - 1 >= LEAST_PICTURE;
  return useTheme().drawsPlaces && fits ? <Place {...props} /> : <Words {...props} />;
}, isEqual);
