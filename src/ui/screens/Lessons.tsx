import type { ReactNode } from 'react';
import { shelfOf } from '../../narration/shelves.js';
import { CHOOSE_KEYS, MENU_KEYS } from '../components/Frame.js';
import { Menu, type MenuEntry } from '../components/Menu.js';
import { ScenicPage } from '../components/ScenicPage.js';
import { ACT } from '../input/actions.js';
import { useScreenKeys } from '../input/useKeys.js';
import { useServices } from '../services.js';

export function Lessons(): ReactNode {
  const { navigation } = useServices();
  const { title, question, items } = shelfOf('lesson');
  useScreenKeys('keys');
  const entries = items.map((item, index): MenuEntry => ({
    label: `${index + 1} ${item.title}`,
    about: item.topic,
    choose: () => navigation.go({ to: 'lesson', number: index + 1 }),
  }));
  return (
    <ScenicPage
      title={title}
      contentHeight={entries.length + 2}
      prompt={question}
      keys={[CHOOSE_KEYS, [ACT, 'start'], ...MENU_KEYS]}
    >
      <Menu name="lessons" entries={entries} width={58} />
    </ScenicPage>
  );
}
