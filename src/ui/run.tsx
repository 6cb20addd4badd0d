import type { Environment } from '#terminal/capabilities.js';
import { ownTerminal } from '#terminal/ownTerminal.js';
import { App, type AppProps } from './App.js';

export function openApp(props: AppProps): void {
  props.terminal.open(<App {...props} />);
}

export function runFullScreen(props: Omit<AppProps, 'terminal'>, env: Environment): void {
  openApp({ ...props, terminal: ownTerminal(env) });
}
