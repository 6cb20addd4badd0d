import { useState, type ReactNode } from 'react';
import { coachingFor } from '../../../narration/games/quest/lesson.js';
import { lessonMatch } from '../../../play/lesson.js';
import { Play } from './Play.js';

/** An ordinary game on the real engine, with Sensei talking it through. */
export function Lesson(): ReactNode {
  const [match] = useState(lessonMatch);
  return <Play match={match} coach={coachingFor} />;
}
