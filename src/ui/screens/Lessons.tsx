import type { ReactNode } from 'react';
import { numberedListOf } from '#narration/lessonsAndPuzzles.js';
import { dojoScene } from '../art/scenes.js';
import { CHOOSE_KEYS, MENU_KEYS } from '../components/Frame.js';
import { Menu, type MenuEntry } from '../components/Menu.js';
import { ScenicPage } from '../components/ScenicPage.js';
import { CONFIRM } from '../input/actions.js';
import { useScreenKeys } from '../input/useScreenKeys.js';
import { useServices } from '../services.js';
import { lessonLabel, LESSONS_MENU } from './lessonMenu.js';

export function Lessons(): ReactNode {
  const { navigation } = useServices();
  const { title, question, items } = numberedListOf('lesson');
  useScreenKeys('keys');
  const entries = items.map((item, index): MenuEntry => ({
    label: lessonLabel(index + 1),
    about: item.topic,
    choose: () => navigation.go({ to: 'lesson', number: index + 1 }),
  }));
  return (
    <ScenicPage
      title={title}
      scene={dojoScene}
      prompt={question}
      keys={[CHOOSE_KEYS, [CONFIRM, 'start'], ...MENU_KEYS]}
    >
      <Menu name={LESSONS_MENU} entries={entries} width={58} />
    </ScenicPage>
  );
}
