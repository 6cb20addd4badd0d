import type { Scene } from '../art/scenes.js';
import type { Action, KeyHint } from '../input/actions.js';
import type { HelpTopic } from '../routes.js';

export interface HelpPage {
  /** A page without one is reached only by turning to it. */
  topic?: HelpTopic;
  tab: string;
  title: string;
  /** For a tall window. */
  scene?: Scene;
  /** Pictures of how it is played, with which the page opens. */
  steps?: [scene: Scene, caption: string][];
  paragraphs: string[];
  /** Names, each with its meaning. */
  glossary?: [name: string, meaning: string][];
  /** An action that is listed alone is described in its own words. */
  keys: (Action | KeyHint)[];
}
