import { sectionName } from '#engine/games/battle/grid.js';
import { parseCastle } from '#engine/games/tactics/content/parseCastle.js';
import type { TacticsTypes } from '#engine/games/tactics/tactics.js';
import type { Lesson, MenuListing } from '#narration/narrator.js';
import { ninjaName } from '../battle/names.js';

interface Step {
  says: string;
  /** The move that it asks for. */
  move: [ninja: number, section: number];
}

interface Script extends MenuListing {
  castle: string;
  steps: Step[];
  moral: string;
}

const ASTRAY =
  'That was not my move, but see where it leads. Ask me if you are stuck, and you can always try again.';

/** Sensei talks the player along one line, and falls quiet if they leave it. */
function lessonFrom({ castle, steps, moral, ...listing }: Script): Lesson<TacticsTypes> {
  return {
    ...listing,
    seed: 'lesson',
    get setup() {
      const { team = [], ...setup } = parseCastle(Buffer.from(castle), listing.title);
      return { ...setup, team };
    },
    coach(turns, positions, _hintedAt, frontEnd) {
      const battle = positions[turns.length];
      if (battle.result)
        return battle.result === 'won' ? moral : 'A lesson costs nothing to lose. Try it again.';
      const isOnCourse = turns.every(
        ({ move }, index) =>
          move.type === 'send' && String([move.ninja, move.section]) === String(steps.at(index)?.move),
      );
      if (!isOnCourse || turns.length >= steps.length) return ASTRAY;
      const {
        says,
        move: [ninja, section],
      } = steps[turns.length];
      const how =
        frontEnd === 'plain'
          ? `Type ${ninja} ${sectionName(section)}.`
          : `Send ${ninjaName(battle, ninja)} to ${sectionName(section)}.`;
      return `${says} ${how}`;
    },
  };
}

const SCRIPTS: Script[] = [
  {
    title: 'A fair match',
    tagline: 'Match ninjas to captains',
    castle: `belt: white
      team: 9/27, 15/21, 24/12
      1@5/36 0 1@22/24
      0 1@12/30 0
      0 0 0`,
    steps: [
      {
        says: 'Each ninja has one move. Each section has a captain, and names who can beat him. Only Sora beats the one at 1 3.',
        move: [3, 2],
      },
      {
        says: 'Ren can beat either of those left, but Kaede only the feeble one. So Ren takes the other.',
        move: [2, 4],
      },
      { says: 'Kaede is slow, but sturdy enough to outlast him.', move: [1, 0] },
    ],
    moral: 'Ask who else could take a fight. Give each captain the ninja you can best spare.',
  },
  {
    title: 'The open door',
    tagline: 'Give up one ninja for another',
    castle: `belt: white
      team: 14/30, 20/4
      0 0 0
      0 3@30/20 0
      0 0 0`,
    steps: [
      {
        says: 'Only Ren beats this captain, but two guards may fell her first. Kaede is sure to fall, yet beaten guards stay gone.',
        move: [1, 4],
      },
      { says: 'Kaede has cleared the guards, and Ren is now certain.', move: [2, 4] },
    ],
    moral: 'A 0% fight can be the best move. With a move to spare, spend it on the guards.',
  },
  {
    title: 'From the side',
    tagline: 'Flanking, and why order matters',
    castle: `team: 10/24, 14/20, 18/14
      1@20/22 1@9/40 0
      1@12/36 0 0
      0 0 0`,
    steps: [
      {
        says: 'Each neighbour that you hold adds 2 performance. Nobody can take 1 1 yet, but 1 2 has two flanks.',
        move: [1, 1],
      },
      { says: 'One flank lifts Sora to 20 at 1 1, and she needs 22. Win her the other.', move: [2, 3] },
      { says: 'With both flanks, Sora needs only one blow.', move: [3, 0] },
    ],
    moral: 'Take the easy ground first, and it wins the hard. Pencil moves in to see ahead.',
  },
];

export const TACTICS_LESSONS = SCRIPTS.map(lessonFrom);
