import type { ReactNode } from 'react';
import type { Scene } from '../art/scenes.js';
import { CHOOSE_KEYS, MENU_KEYS } from '../components/Frame.js';
import { Menu, type MenuEntry } from '../components/Menu.js';
import { ScenicPage } from '../components/ScenicPage.js';
import { CONFIRM } from '../input/actions.js';

interface BeltPageProps {
  title: string;
  scene: Scene;
  prompt: string;
  asides?: ReactNode[];
  /** The menu starts afresh, at `initialIndex`, whenever this changes. */
  name: string;
  entries: MenuEntry[];
  initialIndex: number;
}

/** The page on which a belt is chosen, for a game or for the daily. */
export function BeltPage({ name, entries, initialIndex, ...page }: BeltPageProps): ReactNode {
  return (
    <ScenicPage {...page} keys={[CHOOSE_KEYS, [CONFIRM, 'start'], ...MENU_KEYS]}>
      <Menu key={name} name={name} entries={entries} width={66} initialIndex={initialIndex} />
    </ScenicPage>
  );
}
