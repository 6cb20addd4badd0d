import { Option } from 'commander';
import type { Belt } from '../../../engine/belts.js';
import { loadFortunes } from '../../../engine/content/fortunes.js';
import type { CampaignTypes } from '../../../engine/games/campaign/types.js';
import { fortuneFlags } from '../../flags.js';
import type { GameCommand } from '../../gameCommand.js';
import { beltFlag } from '../battle/flags.js';

export const campaignCommand: GameCommand<
  CampaignTypes,
  { belt?: Belt; hard?: boolean; good?: string; bad?: string }
> = {
  id: 'campaign',
  flags: () => [beltFlag(), new Option('--hard', 'no retry after a lost battle'), ...fortuneFlags()],
  given: (flags) => ({ belt: flags.belt ?? 'white', hard: flags.hard ?? false, ...loadFortunes(flags) }),
};
