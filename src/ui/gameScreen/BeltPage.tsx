import type { ReactNode } from 'react';
import type { Scene } from '../art/scenes.js';
import { CHOOSE_KEYS, MENU_KEYS, useBody } from '../components/Frame.js';
import { Menu, type MenuEntry } from '../components/Menu.js';
import { ScenicPage } from '../components/ScenicPage.js';
import { CONFIRM } from '../input/actions.js';
import type { Row } from '../text/row.js';

interface BeltPageProps {
  title: string;
  scene: Scene;
  prompt: Row;
  /** The menu starts afresh, at `initialIndex`, whenever this changes. */
  name: string;
  entries: MenuEntry[];
  initialIndex: number;
}

/** The page on which a belt is chosen, for a game or for the daily. */
export function BeltPage({ name, entries, initialIndex, ...page }: BeltPageProps): ReactNode {
  const width = Math.min(useBody().width - 1, 66);
  return (
    <ScenicPage
      {...page}
      contentHeight={entries.length + 2}
      keys={[CHOOSE_KEYS, [CONFIRM, 'start'], ...MENU_KEYS]}
    >
      <Menu key={name} name={name} entries={entries} width={width} initialIndex={initialIndex} />
    </ScenicPage>
  );
}
