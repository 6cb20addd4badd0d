import { useEffect, type ReactNode } from 'react';
import { LESSON_COUNT, shelfOf } from '../../narration/shelves.js';
import { dojoScene } from '../art/scenes.js';
import { CHOOSE_KEYS, MENU_KEYS } from '../components/Frame.js';
import { Menu, type MenuEntry } from '../components/Menu.js';
import { ScenicPage } from '../components/ScenicPage.js';
import { ACT } from '../input/actions.js';
import { useScreenKeys } from '../input/useKeys.js';
import { useServices } from '../services.js';

export const LESSONS_MENU = 'lessons';

function labelOf(number: number): string {
  return `${number} ${shelfOf('lesson').items[number - 1].title}`;
}

/** Lessons are not saved, but once one is won, the list opens at the next. */
export function useLessonPlace(won: number | undefined): void {
  const { places } = useServices();
  useEffect(() => {
    if (won) places.set(LESSONS_MENU, labelOf(Math.min(won + 1, LESSON_COUNT)));
  }, [won, places]);
}

export function Lessons(): ReactNode {
  const { navigation } = useServices();
  const { title, question, items } = shelfOf('lesson');
  useScreenKeys('keys');
  const entries = items.map((item, index): MenuEntry => ({
    label: labelOf(index + 1),
    about: item.topic,
    choose: () => navigation.go({ to: 'lesson', number: index + 1 }),
  }));
  return (
    <ScenicPage
      title={title}
      scene={dojoScene}
      contentHeight={entries.length + 2}
      prompt={question}
      keys={[CHOOSE_KEYS, [ACT, 'start'], ...MENU_KEYS]}
    >
      <Menu name={LESSONS_MENU} entries={entries} width={58} />
    </ScenicPage>
  );
}
