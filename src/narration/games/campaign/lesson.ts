import { enlist, parseCaptains, parseNinjas } from '#engine/games/battle/fighters.js';
import { isUntouched } from '#engine/games/battle/queries.js';
import type { Run } from '#engine/games/campaign/model.js';
import { battleInPlay } from '#engine/games/campaign/road.js';
import type { CampaignSetup } from '#engine/games/campaign/setup.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import type { Lesson } from '#narration/narrator.js';
import type { FrontEnd } from '#play/intent.js';

const LINES = {
  good: ['A passing master corrects one stance.'],
  bad: ['Somebody had to taste the well first.'],
};

function setup(): CampaignSetup {
  const castle = {
    space: 3,
    school: 'the Goose School',
    story: 'Four captains, and only three of you. Something will have to be left.',
    map: { name: 'Toll Bridge', sections: [1, 0, 2, 0, 0, 0, 1, 0, 1] },
    captains: parseCaptains('8/30,10/20,14/44,30/60'),
    days: 1,
  };
  return {
    hard: false,
    belt: 'green',
    team: enlist(parseNinjas('12/26,17/21,18/20')),
    tiles: [
      { space: 1, name: 'Dojo', boon: { performance: 5, captains: 2 } },
      { space: 2, name: 'Poison', boon: { captains: -3, later: { ninja: 1, ability: -3 } } },
    ],
    castles: [castle],
    lanterns: 3,
    fewerPrizes: 0,
    alarm: 2,
    riderLead: 0,
    prizesOffered: 0,
    ...LINES,
  };
}

function coaching(run: Run, frontEnd: FrontEnd): string {
  const { step } = run;
  const battle = battleInPlay(run);
  if (step.phase === 'over')
    return step.result === 'won'
      ? 'Lanterns carry from castle to castle, and those left are your score. On a long road, ask what a tile is worth later.'
      : 'A lesson costs nothing to lose. Try it again.';
  if (battle)
    return isUntouched(battle)
      ? 'Each section left open puts out a lantern. Nobody can beat the captain at 3 3, so give him up, and take the other three.'
      : 'A fall here costs only a lantern. Take what you can.';
  if (step.phase === 'tile')
    return 'Beside each ninja stands what the castle would cost if she took the gift.';
  const figure = frontEnd === 'plain' ? 'Par is' : 'The last figure on a card is';
  return `${figure} the lanterns that best play loses at the castle ahead. The Dojo helps for good, but stiffens it. Poison weakens it, and hurts Kaede afterwards. Choose.`;
}

export const roadLesson: Lesson<CampaignTypes> = {
  title: 'Keep the lanterns lit',
  tagline: 'Now against later, on the road',
  // Its first roll is a 1 and a 2.
  seed: 'pine',
  get setup() {
    return setup();
  },
  coach: (turns, positions, _hintedAt, frontEnd) => coaching(positions[turns.length], frontEnd),
};
