import { useState, type ReactNode } from 'react';
import { assetLines } from '#engine/content/assets.js';
import { dansIn } from '#engine/games/campaign/deal/hardships.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import { continueEntry } from '#narration/catalogue.js';
import { campaignNarrator } from '#narration/games/campaign/narrator.js';
import { riderScene } from '#ui/art/scenes.js';
import { CHOOSE_KEYS } from '#ui/components/Frame.js';
import { Menu, type MenuEntry } from '#ui/components/Menu.js';
import { ScenicPage } from '#ui/components/ScenicPage.js';
import { BeltPicker, lastPlayed } from '#ui/gameScreen/BeltPicker.js';
import type { SetupProps } from '#ui/gameScreen/view.js';
import { useLatestUnfinished, useRecords } from '#ui/hooks/useRecords.js';
import { BACK, CONFIRM } from '#ui/input/actions.js';
import { useKeys } from '#ui/input/useKeys.js';
import { useServices } from '#ui/services.js';

function DanPicker({ onPick, onBack }: { onPick(dan: number): void; onBack(): void }): ReactNode {
  useKeys(({ is }) => is(BACK) && onBack());
  const last = lastPlayed('campaign', useRecords().first)?.dan ?? 1;
  const entries = dansIn({ asset: assetLines }).map(({ name, about }, index) => ({
    label: `${index + 1} ${name}`,
    about,
    choose: () => onPick(index + 1),
  }));
  return (
    <ScenicPage
      title={campaignNarrator.title}
      subtitle="dans"
      scene={riderScene}
      prompt="Which dan? Each adds its hardship to those above it."
      keys={[CHOOSE_KEYS, [CONFIRM, 'start'], [BACK, 'back']]}
    >
      <Menu key={last} name={`dans ${last}`} initialIndex={last - 1} entries={entries} width={64} />
    </ScenicPage>
  );
}

export function RoadSetup({ optionsEntry, start }: SetupProps<CampaignTypes>): ReactNode {
  const { launcher, navigation } = useServices();
  const { latest } = useLatestUnfinished();
  const [hard, setHard] = useState(false);
  const [picksDan, setPicksDan] = useState(false);
  if (picksDan)
    return (
      <DanPicker onPick={(dan) => start({ belt: 'black', dan, hard })} onBack={() => setPicksDan(false)} />
    );

  const more: MenuEntry[] = [
    { label: 'Dans...', about: 'Nine steps above black', choose: () => setPicksDan(true) },
    { label: 'Hard', about: hard ? 'On: only one lantern' : 'Off', choose: () => setHard(!hard) },
  ];
  if (latest?.save.game === 'campaign') {
    const { title, tagline, intent } = continueEntry(launcher, latest);
    more.push({ label: title, about: tagline, choose: () => navigation.go(intent()) });
  }
  return (
    <BeltPicker
      game="campaign"
      scene={riderScene}
      more={more}
      optionsEntry={optionsEntry}
      onPick={(belt) => start({ belt, hard })}
    />
  );
}
