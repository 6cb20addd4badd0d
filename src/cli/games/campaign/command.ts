import { Option } from 'commander';
import { loadFortunes } from '../../../engine/content/fortunes.js';
import type { CampaignTypes } from '../../../engine/games/campaign/model.js';
import { fortuneFlags } from '../../flags.js';
import type { GameCommand } from '../../gameCommands.js';

export const campaignCommand: GameCommand<CampaignTypes, { hard?: boolean; good?: string; bad?: string }> = {
  flags: () => [new Option('--hard', 'no retry after a lost battle'), ...fortuneFlags()],
  given: (flags) => ({ hard: flags.hard ?? false, ...loadFortunes(flags) }),
};
