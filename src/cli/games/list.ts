import type { GameId } from '../../engine/games/list.js';
import type { GameCommand } from '../gameCommand.js';
import { campaignCommand } from './campaign/command.js';
import { questCommand } from './quest/command.js';
import { raceCommand } from './race/command.js';
import { tacticsCommand } from './tactics/command.js';
import { trailCommand } from './trail/command.js';

export const gameCommands: Record<GameId, GameCommand> = {
  quest: questCommand,
  trail: trailCommand,
  tactics: tacticsCommand,
  campaign: campaignCommand,
  race: raceCommand,
};
