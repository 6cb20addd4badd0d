import type { Run } from '#engine/games/campaign/model.js';
import { castlesOn, spaceOnLeg, tilesAhead } from '#engine/games/campaign/road.js';
import { battleAhead } from '#engine/games/campaign/rules/castles.js';
import { prizesAt } from '#engine/games/campaign/rules/offers.js';
import type { Castle } from '#engine/games/campaign/setup.js';
import { startTactics } from '#engine/games/tactics/stronghold.js';
import type { DetailGroup, Details } from '#narration/details.js';
import { castleGroups, effectsGroup, teamGroup } from '../battle/details.js';
import { factsOf, factsSentence, givingFacts, tileSentence } from './boons.js';

const MEANINGS: DetailGroup['entries'] = [
  [
    'Costs',
    'The lanterns that best play loses at the castle ahead, on average. Before a fork, it is the cheaper castle.',
  ],
  ['Can claim', 'She has an even chance or better, with whatever help the sections around can give.'],
  ['Later', "Sensei's estimate for all the castles after that one. Every other figure is exact."],
];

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
        factsSentence(factsOf(boon, run)).replace(`${label}: `, '') || 'Nothing changes.',
      ]),
    },
  ];
}

function aheadGroups(run: Run, castle: Castle, showsOdds: boolean): DetailGroup[] {
  return [
    ...castleGroups(startTactics(battleAhead(run, castle)), showsOdds),
    {
      heading: `Prizes at ${castle.map.name}`,
      entries: prizesAt(run, castle).map(({ label, boon }) => [
        label,
        factsSentence(factsOf(boon, run)).replace(`${label}: `, ''),
      ]),
    },
  ];
}

/** The team and what it carries, and the tiles that are still to come. */
function travelGroups(run: Run): DetailGroup[] {
  return [
    teamGroup(run.team),
    effectsGroup('Relics', run.relics),
    {
      heading: 'Still to pay',
      entries: run.owed.map((later, index) => [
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
  ];
}

function meaningsGroup({ hardships = [] }: Run): DetailGroup {
  const dans = hardships.map((text, index): [string, string] => [`Dan ${index + 1}`, text]);
  return { heading: 'This road', entries: [...MEANINGS, ...dans] };
}

export function roadDetails(run: Run, showsOdds: boolean): Details {
  const ahead = (castle: Castle): DetailGroup[] => aheadGroups(run, castle, showsOdds);
  const onRoad = run.team.length > 0 ? [...travelGroups(run), ...castlesOn(run, run.leg).flatMap(ahead)] : [];
  return { title: 'The road in full', groups: [...offersGroups(run), ...onRoad, meaningsGroup(run)] };
}

/** To stand beside the grid of one castle at a fork, which shows its sections. */
export function surveyGroups(run: Run, castle: Castle): DetailGroup[] {
  const [sections, ...rest] = aheadGroups(run, castle, false);
  return [...rest, ...travelGroups(run), sections, meaningsGroup(run)];
}
