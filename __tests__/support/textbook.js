// A component such as Ink's README teaches. It has no JSX, so that Node can also run it under unpatched Ink.
import { Box, Text, useInput } from 'ink';
import { createElement as h, useState } from 'react';

export const KEYS = ['a', '\x1b[A', '\r', '\t'];

export function Textbook() {
  const [heard, setHeard] = useState([]);
  useInput((input, key) =>
    setHeard([...heard, Object.keys(key).find((name) => key[name] === true) ?? input]),
  );
  return h(
    Box,
    { borderStyle: 'round', borderColor: 'cyan', flexDirection: 'column', paddingX: 1, width: 26 },
    h(
      Text,
      { color: 'green' },
      'I am ',
      h(Text, { bold: true, color: '#ff8800' }, 'bold ', h(Text, { inverse: true }, 'and 忍')),
      ' green',
    ),
    h(Text, { dimColor: true }, 'This line is far too long for its box, and so it wraps.'),
    h(Text, { wrap: 'truncate', underline: true }, 'This one is too long as well, and is cut.'),
    h(
      Text,
      { wrap: 'truncate-middle', backgroundColor: 'blue' },
      'This one loses its middle, and not its end.',
    ),
    h(Text, { italic: true }, `Heard: ${heard.join(' ')}`),
  );
}
