import { GAME_IDS, type GameId } from '#engine/games/list.js';
import { narrators } from '#narration/games/list.js';
import { titleScene, trailScene, victoryScene } from '#ui/art/scenes.js';
import { views } from '#ui/games/list.js';
import type { HelpPage } from '#ui/gameScreen/helpPage.js';
import {
  ARROWS,
  BACK,
  BOT,
  CONFIRM,
  CONTINUE,
  COPY,
  DETAILS,
  DISCARD,
  ENDS,
  HELP,
  HINT,
  LEFT,
  NEXT,
  NO,
  OPTIONS,
  PAGES,
  PEOPLE,
  PREVIOUS,
  REVIEW,
  RIGHT,
  SKIP,
  SPEED,
  TAKE_OVER,
  TALK,
  WATCH,
  YES,
} from '#ui/input/actions.js';

const PLAY_KEYS: HelpPage['keys'] = [[PAGES, 'scroll the log'], [SPEED, 'faster, slower'], COPY];

function gamePages(id: GameId): HelpPage[] {
  const { help, actions = [], morePages = [] } = views[id];
  const { title, rules } = narrators[id];
  const keys = [...help.keys, ...actions, ...PLAY_KEYS];
  return [{ ...help, topic: id, title, paragraphs: rules, keys }, ...morePages];
}

export const HELP_PAGES: HelpPage[] = [
  ...GAME_IDS.flatMap(gamePages),
  {
    topic: 'sensei',
    tab: 'Sensei',
    title: 'Sensei, reviews and replays',
    scene: victoryScene,
    paragraphs: [
      'Sensei sees only what you see, and works the odds out exactly. Only what is certain shows as 0% or 100%. Hints on the road are estimates, and games with hints are marked in the records.',
      "Accuracy is the share of best play's chance that your moves kept, all together. Sensei scores 100%, and giving up scores 0.",
      'A review splits each move in two. Skill is the win chance that your choice gave up, so the best is 0. Luck is what the draw then added or took. Start + skill + luck is the result.',
      'You can take over from any move of a review or a replay. That starts a practice game, which stays out of the records. So does a second try at a daily.',
    ],
    keys: [
      [SKIP, 'play or pause a replay'],
      [[LEFT, RIGHT], 'step one move'],
      [ENDS, 'jump to either end'],
      TAKE_OVER,
      REVIEW,
      WATCH,
      CONTINUE,
      DISCARD,
    ],
  },
  {
    topic: 'table',
    tab: 'Table',
    title: 'A hosted table',
    scene: trailScene,
    paragraphs: [
      "The game runs, and is saved, on the host's computer. Friends join it with the Join line, or look on with the Watch line.",
      'The table stays open between games. The host picks the next, the wins are tallied, and anyone who comes late sits down for it.',
      "In the dice games each has a seat. In the ninja games the ninjas are shared out, choices on the road go round the table, and ending a day waits for objections, or for everyone's yes if it loses. In a contest each plays the same castles, against the clock, and the most accurate play wins.",
      'Someone who drops gets their seat back with the same SSH key, with their Rejoin line, or by asking the host. The host can give an idle seat to a bot, and any key takes it back.',
    ],
    keys: [[TALK, 'send a line of chat'], [PEOPLE, 'people, tally and colours'], BOT, [BACK, 'leave']],
  },
  {
    topic: 'keys',
    tab: 'Keys',
    title: 'Keys and saving',
    scene: titleScene,
    paragraphs: [
      'Every move is saved before you see its result, so you can leave at any moment. Continue picks up your latest game, and Records holds all the others.',
      'The skip key finishes an animation, and never makes a choice. Any other key skips it too. With the mouse, click a menu item, a section, a ninja or a die, and turn the wheel to scroll. Settings has a page for changing the keys.',
    ],
    keys: [
      [ARROWS, 'move'],
      CONFIRM,
      SKIP,
      HINT,
      DETAILS,
      NEXT,
      PREVIOUS,
      [[YES, NO], 'answer a question'],
      OPTIONS,
      ...PLAY_KEYS,
      [ENDS, 'either end of the log'],
      [HELP, 'help'],
      [BACK, 'back to the menu'],
      ['Ctrl+L', 'redraw'],
      ['Ctrl+Z', 'suspend'],
      ['Ctrl+C', 'quit'],
    ],
  },
];
