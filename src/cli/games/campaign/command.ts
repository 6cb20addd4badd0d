import { Option } from 'commander';
import { beltFlag, flag, fortuneFlags } from '#cli/flags.js';
import type { GameCommand } from '#cli/gameCommand.js';
import type { Belt } from '#engine/belts.js';
import { loadFortunes } from '#engine/content/fortunes.js';
import { MAX_DAN } from '#engine/games/campaign/setup.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import { InputError } from '#engine/util/errors.js';
import { parseWholeNumber } from '#engine/util/text.js';

export const campaignCommand: GameCommand<
  CampaignTypes,
  { belt?: Belt; dan?: number; hard?: boolean; good?: string; bad?: string }
> = {
  id: 'campaign',
  flags: () => [
    beltFlag(),
    flag('--dan <dan>', `1 to ${MAX_DAN}: steps above black belt`, (text) => parseWholeNumber(text, MAX_DAN)),
    new Option('--hard', 'set out with only one lantern'),
    ...fortuneFlags(),
  ],
  given({ dan, belt = dan ? 'black' : 'white', hard = false, ...files }) {
    if (dan && belt !== 'black')
      throw new InputError(`Dans are above black belt, so --dan cannot go with --belt ${belt}.`);
    return { belt, dan, hard, ...loadFortunes(files) };
  },
};
