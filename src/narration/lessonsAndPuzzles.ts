import { GAME_IDS } from '#engine/games/list.js';
import { positionsOf } from '#engine/history.js';
import { puzzles } from '#play/games/list.js';
import type { Intent } from '#play/intent.js';
import type { Launcher } from '#play/launcher.js';
import { Match } from '#play/matches/match.js';
import { newSave } from '#play/matches/newGame.js';
import type { Records } from '#play/records/records.js';
import { narrators } from './games/list.js';

/** One line of a numbered list of things to play. */
export interface NumberedItem {
  title: string;
  about: string;
  /** What it holds, in a few words. */
  topic: string;
  mark?: 'solved' | 'solved without hints';
}

export interface NumberedList {
  title: string;
  question: string;
  items: NumberedItem[];
}

const LESSONS = GAME_IDS.flatMap((game) =>
  (narrators[game].lessons ?? []).map((lesson) => ({ game, lesson })),
);
export const LESSON_COUNT = LESSONS.length;

export function numberedListOf(kind: 'lesson' | 'puzzle', solved?: Records['puzzles']): NumberedList {
  if (kind === 'lesson') {
    const items = LESSONS.map(({ game, lesson: { title, tagline } }) => ({
      title,
      topic: tagline,
      about: `${narrators[game].title}, with Sensei at your side. Nothing is saved.`,
    }));
    return { title: 'Lessons', question: 'Which lesson will you take?', items };
  }
  const markOf = (id: string): NumberedItem['mark'] => {
    if (solved?.withoutHints.includes(id)) return 'solved without hints';
    return solved?.solved.includes(id) ? 'solved' : undefined;
  };
  const items = puzzles().map(({ id, title, about, topic }): NumberedItem => ({
    title,
    about,
    topic,
    mark: markOf(id),
  }));
  return { title: 'Puzzles', question: 'Which puzzle will you try?', items };
}

export function numberedLines({ items }: NumberedList): string[] {
  return items.map(
    ({ title, topic, mark }, index) => `${index + 1}: ${title} (${topic})${mark ? `, ${mark}` : ''}.`,
  );
}

/** Starts a lesson or a puzzle. The puzzles follow the last lesson. */
export function startLessonOrPuzzle(kind: 'lesson' | 'puzzle', number: number, launcher: Launcher): Intent {
  if (kind === 'puzzle') return { to: 'play', match: launcher.puzzle(number) };
  if (number > LESSON_COUNT) return { to: 'puzzle' };
  const { game, lesson } = LESSONS[number - 1];
  const { seed, setup, coach } = lesson;
  const match = new Match(newSave(game, seed, setup));
  return {
    to: 'play',
    match,
    lesson: number,
    isLastLesson: number === LESSON_COUNT,
    coach: (moves, frontEnd) =>
      coach(match.save.turns.slice(0, moves), positionsOf(match.game, match.save), match.hintedAt, frontEnd),
  };
}
