import { keepMemorySmall } from '../terminal/memory.js';
import { ownTerminal } from '../terminal/ownTerminal.js';
import { App, type AppProps } from './App.js';

export function runFullScreen(props: Omit<AppProps, 'terminal'>): void {
  const terminal = ownTerminal();
  terminal.open(<App {...props} terminal={terminal} />);
  // Only now, because it would slow the first frame.
  keepMemorySmall();
}
