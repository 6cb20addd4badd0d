import { Option, type Command } from 'commander';
import { loadFortunes } from '../../../engine/content/fortunes.js';
import { campaignRequest } from '../../../play/matches/intent.js';
import { eventFlags, seedFlag, subcommand } from '../../flags.js';
import { launch } from '../../launch.js';

interface CampaignFlags {
  hard?: boolean;
  good?: string;
  bad?: string;
  seed?: string;
}

export function addCampaign(program: Command): void {
  const flags = [new Option('--hard', 'no retry after a lost battle'), ...eventFlags(), seedFlag()];
  subcommand(program, 'campaign', 'play The Shadow Road', flags).action(
    ({ hard = false, seed, ...files }: CampaignFlags) =>
      launch(program, () => ({
        to: 'start',
        request: { ...campaignRequest(hard, loadFortunes(files)), seed },
      })),
  );
}
