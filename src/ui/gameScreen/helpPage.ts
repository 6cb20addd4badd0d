import type { Scene } from '../art/scenes.js';
import type { KeyHint } from '../input/actions.js';

export interface HelpPage {
  tab: string;
  title: string;
  scene: Scene;
  paragraphs: string[];
  /** Names, each with its meaning. */
  glossary?: [name: string, meaning: string][];
  keys: KeyHint[];
}
