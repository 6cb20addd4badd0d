import { gameTitle } from '#narration/catalogue.js';
import { narrators } from '#narration/games/list.js';
import {
  accuracyTrend,
  clanBestWords,
  collections,
  diceVerdict,
  puzzlesSentence,
  recordDate,
  recordResult,
  recordTags,
  streakSentence,
  totalsSentence,
} from '#narration/records.js';
import { counted, percent } from '#narration/words.js';
import type { GameRecord } from '#play/records/gameRecord.js';
import { allGamesIn, type Records } from '#play/records/records.js';
import type { PlainConsole } from './console.js';
import { drawChart } from './pictures.js';

const BAR_WIDTH = 30;

function gameLine(record: GameRecord): string {
  const facts = [recordResult(record), counted(record.moves, 'move'), ...recordTags(record)];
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
  const all = allGamesIn(records);
  if (all.length === 0) return ['No games yet.'];
  const totals = records.totals.map((total) => {
    const quickest =
      total.fewestMovesToWin === null ? '' : `, quickest in ${counted(total.fewestMovesToWin, 'move')}`;

    return `${narrators[total.game].title}: ${totalsSentence(total)}${quickest}.`;
  });
  const belts = (kind: 'beltsWon' | 'beltsWonAlone'): string =>
    records.totals
      .flatMap((total) =>
        total[kind].length > 0 ? `${narrators[total.game].title} ${total[kind].join(', ')}` : [],
      )
      .join('; ') || 'none yet';
  const { accuracy } = records;
  return [
    `Belts won: ${belts('beltsWon')}.`,
    `Belts won without hints: ${belts('beltsWonAlone')}.`,
    ...records.clans.map((best) => `${best.clan} clan, without hints: ${clanBestWords(best)}.`),
    `Puzzles solved: ${puzzlesSentence(records.puzzles)}.`,
    `Accuracy: ${accuracyTrend(accuracy)}`,
    ...(accuracy.length > 1
      ? [
          `By battle, oldest first: ${accuracy.map((share) => percent(share)).join(', ')}.`,
          ...out.art(drawChart(accuracy, 0, 1, percent)),
        ]
      : []),
    `Skill lost, in points, by battle: ${records.skillLost.map((lost) => (100 * lost).toFixed(1)).join(', ') || 'none yet'}.`,
    ...collections(records.met).map(
      ({ kind, labels, total }) =>
        `${kind} met, ${labels.length} of ${total}: ${labels.join(', ') || 'none yet'}.`,
    ),
    '',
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
