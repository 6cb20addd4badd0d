import type { Command } from 'commander';
import { DEFAULT_MAP, loadMap } from '../../engine/content/maps.js';
import { formatFighters } from '../../engine/games/battle/fighters.js';
import type { Battle } from '../../engine/games/battle/model.js';
import { adviseBattle } from '../../engine/games/battle/sensei/advice.js';
import { TOO_LARGE } from '../../narration/games/battle/review.js';
import { percent } from '../../narration/words.js';
import type { GameRequest } from '../../play/matches/lobby.js';
import { jsonFlag, questFlags, subcommand, tacticsFlags } from '../flags.js';
import type { QuestFlags } from '../games/quest/command.js';
import { tacticsOptions, type TacticsFlags } from '../games/tactics/command.js';
import { plainLobby } from '../launch.js';
import { print, printJson } from '../output.js';

async function printOdds(request: GameRequest, json?: boolean): Promise<void> {
  const match = await plainLobby().start(request);
  const battle = match.state as Battle;
  const winChance = adviseBattle(battle).chance;
  const { seed } = match.save;
  const team = formatFighters(battle.team);
  const captains = formatFighters(battle.sections.flatMap((section) => section.captain ?? [])) || undefined;
  if (json) return printJson({ winChance, seed, team, captains, days: battle.days, map: battle.map.name });
  print([
    `Map: ${battle.map.name}`,
    `Seed: ${seed}`,
    `Team: ${team}`,
    ...(captains ? [`Captains: ${captains}`, `Days: ${battle.days}`] : []),
    winChance === null ? TOO_LARGE : `Best play wins ${percent(winChance, 2)} of the time.`,
  ]);
}

export function addOdds(program: Command): void {
  const odds = subcommand(program, 'odds', 'give the exact chance that best play wins a deal');
  subcommand(odds, 'quest', 'a deal of Ninja Quest', [...questFlags(), jsonFlag()]).action(
    ({ map = DEFAULT_MAP, team, seed, json }: QuestFlags & { json?: boolean }) =>
      printOdds({ game: 'quest', options: { map: loadMap(map), team }, seed }, json),
  );
  subcommand(odds, 'tactics', 'a deal of Tactics', [...tacticsFlags(), jsonFlag()]).action(
    (flags: TacticsFlags & { json?: boolean }) =>
      printOdds({ game: 'tactics', options: tacticsOptions(flags), seed: flags.seed }, flags.json),
  );
}
