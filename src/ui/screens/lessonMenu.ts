import { useEffect } from 'react';
import { LESSON_COUNT, numberedListOf } from '#narration/lessonsAndPuzzles.js';
import { useServices } from '../services.js';

export const LESSONS_MENU = 'lessons';

export function lessonLabel(number: number): string {
  return `${number} ${numberedListOf('lesson').items[number - 1].title}`;
}

/** Lessons are not saved, but once one is won, the list opens at the next. */
export function useLessonPlace(won: number | undefined): void {
  const { menuCursors } = useServices();
  useEffect(() => {
    if (won) menuCursors.set(LESSONS_MENU, lessonLabel(Math.min(won + 1, LESSON_COUNT)));
  }, [won, menuCursors]);
}
