import type { Belt } from '../../engine/belts.js';
import { rankEntries, type Standing } from '../../engine/contest.js';
import { CONTEST_GAME } from '../../engine/games/list.js';

import { dailyDateOf } from '../../engine/luck/seeds.js';
import type { CheckedSave, SavedGame } from '../../saves/format.js';
import { findCode, readChallenge } from '../../saves/games/list.js';
import { challengeCode } from '../games/list.js';
import type { JobRunner } from '../jobs/jobs.js';
import type { Lobby } from './lobby.js';
import type { Match } from './match.js';
import { dealOf, newSave } from './newGame.js';
import type { SaveMarks } from './plan.js';

// A contest for one keyboard: against computer rivals, or against whoever sent a code.

export const OWN_NAME = 'You';
const SENDERS_NAME = 'A friend';
export const USUAL_RIVALS: Belt[] = ['green', 'brown', 'black'];

/** A contest counts in no win rate, since its aim is not the win. */
export function contestMarks(name: string, bots: Belt[]): SaveMarks {
  return { practice: true, contest: { name, bots } };
}

/** No word of a menu is this long. */
export function looksLikeChallenge(typed: string): boolean {
  return /challenge|\w{40}/i.test(typed);
}

/** The date, if a castle is that of a daily which the player has not begun. */
async function unplayedDaily(lobby: Lobby, seed: string, deal: string): Promise<string | undefined> {
  const date = dailyDateOf(seed);
  return date && !lobby.storage.attemptAt(date) && dealOf(await lobby.dealDaily(date)) === deal
    ? date
    : undefined;
}

/** An unfinished answer to the same code is taken up again. After any other meeting with the castle, it is a second go. */
export async function acceptChallenge(lobby: Lobby, pasted: string, name: string = OWN_NAME): Promise<Match> {
  const challenge = findCode(pasted);
  const {
    seed,
    history: { setup },
  } = readChallenge(challenge);
  const deal = dealOf({ game: CONTEST_GAME, setup });
  const inHand = (await lobby.storage.unfinishedOf(deal)).find(
    ({ save }) => save.contest?.challenge === challenge,
  );
  if (inHand) return lobby.resume(inHand);

  const isSecondGo = await lobby.storage.hasMet(deal);
  const daily = isSecondGo ? undefined : await unplayedDaily(lobby, seed, deal);
  if (daily)
    lobby.notices.repeat(
      `This code is the daily of ${daily}. Your first move here makes it your one attempt at that daily. To play the daily by itself first, leave now.`,
    );
  return lobby.seat(
    newSave(CONTEST_GAME, seed, setup, { daily, practice: !daily, contest: { name, challenge, isSecondGo } }),
  );
}

/** The results of a finished board that is its contest's only one. */
export async function standingsOf(
  save: SavedGame,
  runner: JobRunner,
  signal?: AbortSignal,
): Promise<Standing[]> {
  return rankEntries([
    await runner.run('weighBoard', save, signal),
    ...(await runner.run('weighRivals', save, signal)),
  ]);
}

export function canChallenge({ save, outcome }: Pick<CheckedSave, 'save' | 'outcome'>): boolean {
  return save.game === CONTEST_GAME && outcome !== undefined;
}

/** The line to send. A name that only its owner would understand is not sent. */
export function challengeLine(save: SavedGame, name?: string): string {
  const own = save.contest?.name ?? (save.party?.length === 1 ? save.party[0].name : undefined);
  return `ninja-tui challenge ${challengeCode(save, name ?? (own === OWN_NAME ? undefined : own) ?? SENDERS_NAME)}`;
}
