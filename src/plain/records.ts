import { gameTitle } from '../narration/catalogue.js';
import { narrators } from '../narration/games/list.js';
import {
  diceVerdict,
  recordDate,
  recordMarks,
  streakSentence,
  totalsSentence,
} from '../narration/records.js';
import { counted } from '../narration/words.js';
import { newestFirst, type GameRecord, type Records } from '../play/records/records.js';
import type { PlainConsole } from './console.js';

const BAR_WIDTH = 30;

function gameLine(record: GameRecord): string {
  const facts = [record.outcome ?? 'unfinished', counted(record.moves, 'move'), ...recordMarks(record)];
  return `${recordDate(record)} ${gameTitle(record)} (${record.subject}): ${facts.join(', ')}. ${record.file}`;
}

function diceLines(out: PlainConsole, dice: Records['dice']): string[] {
  const most = Math.max(1, ...dice.rolled);
  const faces = dice.rolled.map((count, index) => {
    const bar = out.art(['#'.repeat(Math.round((count / most) * BAR_WIDTH)).padEnd(BAR_WIDTH)]);
    return [`Face ${index + 1}:`, ...bar, `rolled ${count}, expected ${dice.expected.toFixed(1)}`].join(' ');
  });
  return [`Dice, ${diceVerdict(dice)}`, ...faces];
}

export function recordsLines(out: PlainConsole, records: Records): string[] {
  const all = newestFirst([...records.games, ...records.practice]);
  if (all.length === 0) return ['No games yet.'];
  const totals = records.totals.map((total) => {
    const quickest =
      total.fewestMovesToWin === null ? '' : `, quickest in ${counted(total.fewestMovesToWin, 'move')}`;
    const belts = total.beltsWon.length > 0 ? ` Belts won: ${total.beltsWon.join(', ')}.` : '';
    return `${narrators[total.game].title}: ${totalsSentence(total)}${quickest}.${belts}`;
  });
  return [
    ...totals,
    `Daily streak: ${streakSentence(records.dailyStreak)}.`,
    ...records.bestScores.map(({ name, score }, index) => `Best score ${index + 1}: ${name} with ${score}`),
    '',
    ...diceLines(out, records.dice),
    '',
    'Games, newest first:',
    ...all.map(gameLine),
  ];
}
