import { colorDepth } from '../terminal/capabilities.js';
import { FullScreen } from '../terminal/fullScreen.js';
import { keepMemorySmall } from '../terminal/memory.js';
import { App, type AppProps } from './App.js';

type Launch = Pick<AppProps, 'lobby' | 'store' | 'first'> & { ascii: boolean; showArt: boolean };

export function runFullScreen({ ascii, showArt, ...props }: Launch): void {
  const terminal = new FullScreen();
  terminal.open(
    <App {...props} terminal={terminal} display={{ depth: colorDepth(process.env), ascii, showArt }} />,
  );
  // Only now, because it would slow the first frame.
  keepMemorySmall();
}
