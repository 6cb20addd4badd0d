import type { ReactNode } from 'react';
import type { CampaignTypes } from '../../../engine/games/campaign/model.js';
import { campaignNarrator } from '../../../narration/games/campaign/narrator.js';
import { CHOOSE_KEYS, MENU_KEYS } from '../../components/Frame.js';
import { Menu } from '../../components/Menu.js';
import { Rows } from '../../components/Rows.js';
import { ScenicPage } from '../../components/ScenicPage.js';
import { ACT } from '../../input/actions.js';
import { useScreenKeys } from '../../input/useKeys.js';
import type { SetupProps } from '../../table/view.js';
import { wrapped } from '../../text/layOut.js';
import { DIM } from '../../text/row.js';

const WIDTH = 56;

export function CampaignSetup({ optionsEntry, start }: SetupProps<CampaignTypes>): ReactNode {
  useScreenKeys('campaign');
  const intro = [...wrapped(campaignNarrator.rules.slice(0, 2).join(' '), WIDTH, DIM), ''];
  const entries = [
    { label: 'Normal', about: 'One lost battle may be fought again', choose: () => start({ hard: false }) },
    { label: 'Hard', about: 'The first lost battle ends the run', choose: () => start({ hard: true }) },
    optionsEntry,
  ];
  return (
    <ScenicPage
      title={campaignNarrator.title}
      contentHeight={intro.length + entries.length}
      prompt="How hard a road will you take?"
      keys={[CHOOSE_KEYS, [ACT, 'start'], ...MENU_KEYS]}
    >
      <Rows width={WIDTH} rows={intro} />
      <Menu name="campaign" entries={entries} width={WIDTH} />
    </ScenicPage>
  );
}
