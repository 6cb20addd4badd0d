import type { GameId, TypesOf } from '#engine/games/list.js';
import type { FileCheck, GameCommand } from '../gameCommand.js';
import { campaignCommand } from './campaign/command.js';
import { questCommand } from './quest/command.js';
import { raceCommand } from './race/command.js';
import { castleCheck, mapCheck } from './tactics/checks.js';
import { tacticsCommand } from './tactics/command.js';
import { addEdit } from './tactics/edit.js';
import { trailCommand } from './trail/command.js';

const LIST: { [Id in GameId]: GameCommand<TypesOf[Id]> } = {
  quest: questCommand,
  trail: trailCommand,
  tactics: tacticsCommand,
  campaign: campaignCommand,
  race: raceCommand,
};

export const gameCommands: Record<GameId, GameCommand> = LIST;

/** The further commands that are one game's own. */
export const GAME_EXTRAS = [addEdit];

export const FILE_CHECKS: FileCheck[] = [mapCheck, castleCheck];
