import type { GameId } from '../../../engine/game.js';
import { narrators } from '../../../narration/games/list.js';
import { gateScene, titleScene, trailScene, victoryScene, type Scene } from '../../art/scenes.js';
import type { KeyHint } from '../../components/Frame.js';
import type { HelpTopic } from '../../routes.js';

export interface HelpPage {
  tab: string;
  title: string;
  scene: Scene;
  paragraphs: string[];
  keys: KeyHint[];
}

const MAP_KEYS: KeyHint[] = [
  ['Arrows', 'move (or h j k l)'],
  ['1 3', 'jump to row 1, column 3'],
  ['Enter', 'send the ninja (or Space)'],
  ['s', 'ask Sensei'],
];
const PLAY_KEYS: KeyHint[] = [
  ['PgUp/PgDn', 'scroll the log'],
  ['+ -', 'faster, slower'],
];

function gamePage(id: GameId, tab: string, scene: Scene, keys: KeyHint[]): HelpPage {
  return {
    tab,
    title: narrators[id].title,
    scene,
    paragraphs: narrators[id].rules,
    keys: [...keys, ...PLAY_KEYS],
  };
}

export const HELP_PAGES: Record<HelpTopic, HelpPage> = {
  quest: gamePage('quest', 'Quest', gateScene, MAP_KEYS),
  trail: gamePage('trail', 'Trail', trailScene, [
    ['Enter', 'roll (or Space)'],
    ['q', 'back to the menu'],
  ]),
  tactics: gamePage('tactics', 'Tactics', gateScene, [
    ...MAP_KEYS,
    ['Tab', 'choose a ninja'],
    ['e', 'end the day'],
  ]),
  campaign: gamePage('campaign', 'Road', gateScene, [
    ['Arrows', 'choose a die or a ninja'],
    ['Enter', 'take it (or Space)'],
    ['s', 'ask Sensei'],
    ['m', 'see the whole road'],
  ]),
  sensei: {
    tab: 'Sensei',
    title: 'Sensei, reviews and replays',
    scene: victoryScene,
    paragraphs: [
      'Sensei sees only what you see, and works the odds out exactly. Only what is certain shows as 0% or 100%. Hints on the road are estimates, and games with hints are marked in the records.',
      'A review splits each move in two. Skill is the win chance that your choice gave up, so the best is 0. Luck is what the draw then added or took. Start + skill + luck is the result.',
      'You can take over from any move of a review or a replay. That starts a practice game, which stays out of the records. So does a second try at a daily.',
    ],
    keys: [
      ['Space', 'play or pause a replay'],
      ['Left/Right', 'step one move'],
      ['Home/End', 'jump to either end'],
      ['t', 'take over from here'],
    ],
  },
  keys: {
    tab: 'Keys',
    title: 'Keys and saving',
    scene: titleScene,
    paragraphs: [
      'Every move is saved before you see its result, so you can leave at any moment. Continue picks up your latest game, and Records holds all the others.',
      'Any key finishes an animation, and Enter or Space then does nothing more. With the mouse, click a menu item, a section, a ninja or a die, and turn the wheel to scroll.',
    ],
    keys: [
      ['Arrows', 'move (or h j k l)'],
      ['Enter', 'act (or Space)'],
      ...PLAY_KEYS,
      ['Home/End', 'either end of the log'],
      ['?', 'help'],
      ['q, Esc', 'back to the menu'],
      ['Ctrl+L', 'redraw'],
      ['Ctrl+Z', 'suspend'],
      ['Ctrl+C', 'quit'],
    ],
  },
};
