/** Something that a key does. Handlers, footers, the help and the Keys page all go by these. */
export interface Action {
  /** As written in the settings. */
  name: string;
  does: string;
  /** Its characters can be rebound. Its named keys always work, so nobody can lock themselves out. */
  keys: string[];
  /** Two actions that are never on one screen may share a key. */
  only?: 'inGame' | 'inRecords' | 'inWorkshop' | 'inSetup';
}

export const UP: Action = { name: 'up', does: 'move up', keys: ['Up', 'k'] };
export const DOWN: Action = { name: 'down', does: 'move down', keys: ['Down', 'j'] };
export const LEFT: Action = { name: 'left', does: 'move left', keys: ['Left', 'h'] };
export const RIGHT: Action = { name: 'right', does: 'move right', keys: ['Right', 'l'] };
export const CONFIRM: Action = { name: 'act', does: 'confirm a choice', keys: ['Enter'] };
/** It never makes a choice, so it can be pressed blind. */
export const SKIP: Action = { name: 'skip', does: 'skip, roll or pause', keys: [' '] };
export const HINT: Action = { name: 'hint', does: 'ask Sensei', keys: ['s'], only: 'inGame' };
export const UNDO: Action = { name: 'undo', does: 'take a step back', keys: ['u'] };
export const SAVE: Action = { name: 'save', does: 'save in the workshop', keys: ['s'], only: 'inWorkshop' };
export const TRY: Action = { name: 'try', does: 'play what you have made', keys: ['p'], only: 'inWorkshop' };
export const HELP: Action = { name: 'help', does: 'open the help', keys: ['?'] };
/** Its name is `team` in the settings that players have stored, and so has to stay. */
export const DETAILS: Action = { name: 'team', does: 'show the full details', keys: ['i'] };
export const BACK: Action = { name: 'back', does: 'go back', keys: ['q', 'Esc'] };
export const NEXT: Action = { name: 'next', does: 'select the next item', keys: ['Tab'] };
export const PREVIOUS: Action = { name: 'previous', does: 'select the previous item', keys: ['Shift+Tab'] };
export const PAGE_UP: Action = { name: 'pageUp', does: 'scroll up', keys: ['PgUp'] };
export const PAGE_DOWN: Action = { name: 'pageDown', does: 'scroll down', keys: ['PgDn'] };
export const FIRST: Action = { name: 'first', does: 'jump to the start', keys: ['Home'] };
export const LAST: Action = { name: 'last', does: 'jump to the end', keys: ['End'] };
export const FASTER: Action = { name: 'faster', does: 'animate faster', keys: ['+', '='] };
export const SLOWER: Action = { name: 'slower', does: 'animate slower', keys: ['-', '_'] };
export const YES: Action = { name: 'yes', does: 'say yes', keys: ['y'] };
export const NO: Action = { name: 'no', does: 'say no', keys: ['n'] };
export const REVIEW: Action = { name: 'review', does: 'review a game', keys: ['r'] };
export const WATCH: Action = { name: 'watch', does: 'watch a replay or board', keys: ['w'] };
export const TAKE_OVER: Action = {
  name: 'takeOver',
  does: 'take over from here',
  keys: ['t'],
  only: 'inRecords',
};
export const TALK: Action = { name: 'talk', does: 'chat at a table', keys: ['t'], only: 'inGame' };
export const PEOPLE: Action = {
  name: 'people',
  does: 'see who is at the table',
  keys: ['o'],
  only: 'inGame',
};
export const BOT: Action = {
  name: 'bot',
  does: 'let a bot stand in',
  keys: ['b'],
  only: 'inGame',
};
export const CONTINUE: Action = { name: 'continue', does: 'continue a game', keys: ['c'], only: 'inRecords' };
export const DISCARD: Action = { name: 'discard', does: 'give up or delete a game', keys: ['x', 'Delete'] };

export const COPY: Action = { name: 'copy', does: 'copy the deal or result', keys: ['c'], only: 'inGame' };
export const CHALLENGE: Action = { name: 'challenge', does: 'copy a challenge', keys: ['d'], only: 'inGame' };
export const OPTIONS: Action = {
  name: 'options',
  does: 'set the seed and events',
  keys: ['o'],
  only: 'inSetup',
};

export const ARROWS = [UP, LEFT, DOWN, RIGHT];
export const PAGES = [PAGE_UP, PAGE_DOWN];
export const ENDS = [FIRST, LAST];
export const SPEED = [FASTER, SLOWER];

/** A game's view lists the actions that are its own. */
export const COMMON_ACTIONS = [
  ...[...ARROWS, CONFIRM, SKIP, HINT, HELP, DETAILS, BACK, NEXT, PREVIOUS, ...PAGES, ...ENDS, ...SPEED],
  ...[YES, NO, REVIEW, WATCH, TAKE_OVER, CONTINUE, DISCARD, COPY, OPTIONS, UNDO, SAVE, TRY, TALK, PEOPLE],
  ...[CHALLENGE, BOT],
];

/** Keys, and a word or two on what they do here. A string is a key that cannot be rebound, such as a digit. */
export type KeyHint = [keys: Action | Action[] | string, does: string];
