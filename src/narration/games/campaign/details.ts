import type { Run } from '#engine/games/campaign/model.js';
import { castlesOn, spaceOnLeg, tilesAhead } from '#engine/games/campaign/road.js';
import { battleAhead } from '#engine/games/campaign/rules/castles.js';
import { prizesAt } from '#engine/games/campaign/rules/offers.js';
import type { Castle } from '#engine/games/campaign/setup.js';
import { startTactics } from '#engine/games/tactics/stronghold.js';
import type { DetailGroup, Details } from '#narration/details.js';
import { castleGroups, effectsGroup, teamGroup } from '../battle/details.js';
import { factsOf, factsSentence, givingFacts, tileSentence } from './boons.js';

const PAR_HELP =
  'The lanterns that best play loses at the castle ahead, on average. Beside a choice, it is par once all that follows from it has gone as Sensei would choose.';

function offersGroups(run: Run): DetailGroup[] {
  const { step } = run;
  if (step.phase === 'clan')
    return step.clans.flatMap(({ name, line, team, relic }) => [
      { ...teamGroup(team), heading: `${name} clan`, about: line },
      effectsGroup('Its relic', [relic]),
    ]);
  if (step.phase === 'tile')
    return [
      {
        heading: 'To be given',
        about: step.line,
        entries: [[step.name, factsSentence(givingFacts(run, step))]],
      },
    ];
  if (!('offers' in step)) return [];
  return [
    {
      heading: 'On offer',
      entries: step.offers.map(({ label, boon }) => [
        label,
        factsSentence(factsOf(boon, run)) || 'Nothing changes.',
      ]),
    },
  ];
}

function aheadGroups(run: Run, castle: Castle, showsOdds: boolean): DetailGroup[] {
  return [
    ...castleGroups(startTactics(battleAhead(run, castle)), showsOdds),
    {
      heading: `Prizes at ${castle.map.name}`,
      entries: prizesAt(run, castle).map(({ label, boon }) => [label, factsSentence(factsOf(boon, run))]),
    },
  ];
}

export function roadDetails(run: Run, showsOdds: boolean): Details {
  const hardships = (run.hardships ?? []).map((text, index): [string, string] => [`Dan ${index + 1}`, text]);
  const onRoad: DetailGroup[] =
    run.team.length === 0
      ? []
      : [
          teamGroup(run.team),
          effectsGroup('Relics', run.relics),
          {
            heading: 'Still to pay',
            entries: run.owed.map((later, index): [string, string] => [
              'Toll',
              factsSentence(factsOf({ later }, { ...run, owed: run.owed.slice(0, index) })),
            ]),
          },
          {
            heading: 'Tiles ahead',
            entries: tilesAhead(run, run.leg).map((tile) => [
              `${spaceOnLeg(run, tile.space)} ${tile.name}`,
              tileSentence(run, tile),
            ]),
          },
          ...castlesOn(run, run.leg).flatMap((castle) => aheadGroups(run, castle, showsOdds)),
        ];
  return {
    title: 'The road in full',
    groups: [
      ...offersGroups(run),
      ...onRoad,
      { heading: 'This road', entries: [['Par', PAR_HELP], ...hardships] },
    ],
  };
}
