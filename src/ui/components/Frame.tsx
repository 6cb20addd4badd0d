import { Box, type BoxProps } from 'ink';
import { memo, useContext, useState, type ReactNode } from 'react';
import isEqual from 'react-fast-compare';
import { displayWidth } from '#terminal/width.js';
import { ARROWS, BACK, DETAILS, HELP, NO, YES, type KeyHint } from '../input/actions.js';
import { isBindable, keyName } from '../input/keymap.js';
import { useKeys } from '../input/useKeys.js';
import { SizeContext, useServices } from '../services.js';
import type { Tone } from '../theme/palettes.js';
import { useTheme } from '../theme/theme.js';
import type { Area } from '../windowSizes.js';
import { PinnedContext, type BottomLines } from './pinned.js';
import { joined, Line, Text } from './Text.js';

export const HELP_KEY: KeyHint = [HELP, 'help'];
export const MENU_KEYS: KeyHint[] = [HELP_KEY, [BACK, 'menu']];
export const BACK_KEYS: KeyHint[] = [HELP_KEY, [BACK, 'back']];
export const CHOOSE_KEYS: KeyHint = [ARROWS, 'choose'];
export const DETAILS_KEY: KeyHint = [DETAILS, 'info'];

export interface FrameProps extends BottomLines {
  title?: string;
  /** Of several parts, the later give way first. */
  subtitle?: string | string[];
  /** At the right of the header. It is never shortened. */
  status?: ReactNode[];
  /** At the right of the prompt, each if there is room for it. */
  asides?: ReactNode[];
  children?: ReactNode;
}

/** The room between a frame's header and its two bottom lines. */
export function useBody(): Area {
  const { columns, rows } = useContext(SizeContext);
  return { width: columns, height: rows - 3 };
}

/** The bottom lines of a question that only `YES` and `NO` answer. */
export function yesOrNo(question: string, yes: string, no: string, tone: Tone = 'theirs'): BottomLines {
  return {
    prompt: (
      <Text tone={tone} bold>
        {question}
      </Text>
    ),
    keys: [
      [YES, yes],
      [NO, no],
    ],
  };
}

/** One row of parts. Those that do not fit wrap on to a second row, which is out of sight. */
export function WholeParts({ children, ...style }: BoxProps & { children: ReactNode }): ReactNode {
  return (
    <Box height={1} flexWrap="wrap" overflowY="hidden" {...style}>
      {children}
    </Box>
  );
}

type Labelled = [label: string, does: string];

/** As many keys as fit, and the gap between them. The last `kept` always stay. */
function fitting(keys: Labelled[], width: number, kept: number): [Labelled[], gap: string] {
  const gap = ['   ', '  '].find(
    (space) => displayWidth(keys.map((key) => key.join(' ')).join(space)) <= width,
  );
  return gap || keys.length <= kept ? [keys, gap ?? ' '] : fitting(keys.toSpliced(-1 - kept, 1), width, kept);
}

const KeyLine = memo(function KeyLine({ keys, width }: { keys: KeyHint[]; width: number }): ReactNode {
  const { keymap } = useServices();
  const labelled = keys
    .map(([key, does]): Labelled => [keymap.shortLabel(key), does])
    .filter(([label]) => label);
  const [shown, gap] = fitting(
    labelled,
    width,
    keys.includes(HELP_KEY) ? keys.length - keys.indexOf(HELP_KEY) : 2,
  );
  return (
    <Line tone="dim">
      {joined(
        shown.map(([label, does]) => (
          <>
            <Text tone="accent">{label}</Text> {does}
          </>
        )),
        gap,
      )}
    </Line>
  );
}, isEqual);

/** Every screen: a header (unless it has no title), a body, the question, and the keys that work now. */
export function Frame({
  title,
  subtitle = [],
  status = [],
  asides = [],
  children,
  ...bottomLines
}: FrameProps): ReactNode {
  const { columns, rows } = useContext(SizeContext);
  const { keymap } = useServices();
  const pinned = useContext(PinnedContext);
  const { prompt, keys } = pinned.question ?? bottomLines;
  const dot = <Text tone="dim"> {useTheme().glyphs.dot} </Text>;

  // A key that does nothing anywhere is most often one of another keyboard layout.
  const [unbound, setUnbound] = useState<string>();
  useKeys(({ key, is }) => setUnbound(isBindable(key) && !is(...keymap.actions) ? key : undefined));
  const clue = unbound && (
    <Text tone="accent">The key {keyName(unbound)} is unbound. Bind it in Settings, under Keys.</Text>
  );

  return (
    <Box width={columns} height={rows} flexDirection="column" flexShrink={0}>
      {title && (
        <Box paddingX={1} flexShrink={0}>
          <WholeParts flexGrow={1} flexBasis={0}>
            <Line tone="accent" bold>
              {title.toUpperCase()}
            </Line>
            {[subtitle].flat().map((part) => (
              <Line key={part}>
                {dot}
                {part}
              </Line>
            ))}
          </WholeParts>
          <Box flexShrink={0} marginLeft={2}>
            <Line>{joined([...pinned.status, ...status], dot)}</Line>
          </Box>
        </Box>
      )}
      <Box height={rows - (title ? 3 : 2)} flexDirection="column" flexShrink={0} overflow="hidden">
        {children}
      </Box>
      <WholeParts paddingLeft={1} flexShrink={0}>
        <Box flexGrow={1}>
          <Line>{clue || prompt}</Line>
        </Box>
        {asides.filter(Boolean).map((aside, index) => (
          <Line key={index} tone="dim">
            {'  '}
            {aside}{' '}
          </Line>
        ))}
      </WholeParts>
      <Box paddingLeft={1} flexShrink={0}>
        <KeyLine keys={keys} width={columns - 1} />
      </Box>
    </Box>
  );
}
