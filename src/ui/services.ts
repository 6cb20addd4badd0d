import { createContext, useContext } from 'react';
import type { Launcher } from '#play/launcher.js';
import type { HostOptions } from '#play/room/hosting.js';
import type { Visitor } from '#play/room/visitor.js';
import type { Settings } from '#saves/settings.js';
import type { ColorDepth } from '#terminal/capabilities.js';
import type { FullScreen } from '#terminal/fullScreen.js';
import type { Size } from '#terminal/painter.js';
import type { Keymap } from './input/keymap.js';
import type { Navigation } from './routes.js';

export interface Copy {
  /** In a few words, such as "The result". */
  what: string;
  text: string;
}

/** What every screen can reach. */
export interface Services {
  terminal: FullScreen;
  launcher: Launcher;
  navigation: Navigation;
  /** The entry that each menu was left on, by the menu's name. */
  menuCursors: Map<string, string>;
  keymap: Keymap;
  settings: Settings;
  changeSettings(changes: Partial<Settings>): void;
  /** What the terminal is taken to show. A guest's says too little of itself, so the guest may choose. */
  colors: { depth: ColorDepth; choose(depth: ColorDepth): void };
  /** Offers text to the clipboard, shows it, and leaves it in the shell. */
  copy(copy: Copy): void;
  /** Absent for a guest. It may reject with an `InputError`. */
  openRoom?(hosting: HostOptions): Promise<Visitor>;
}

export const MIN_SIZE: Size = { columns: 60, rows: 20 };

export const ServicesContext = createContext<Services | undefined>(undefined);

/** The room to draw in. It is never less than `MIN_SIZE`: in a smaller window the screens are hidden. */
export const SizeContext = createContext(MIN_SIZE);

/** False on a screen that is kept but covered. It then takes no input and does not animate. */
export const ActiveContext = createContext(true);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('This component must be inside the App.');
  return services;
}
