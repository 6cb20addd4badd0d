import type { Belt } from '#engine/belts.js';
import { CONTEST_GAME, type ContestTypes } from '#engine/games/list.js';
import { findCode, readChallenge } from '#engine/games/tactics/contest/content/challenge.js';
import { dailyWithSeed } from '#engine/luck/seeds.js';
import {
  isOwnGame,
  isTacticsSave,
  type CheckedSave,
  type ContestInfo,
  type SavedGame,
  type TacticsSave,
} from '#saves/format.js';
import { isToCome } from './dailyDates.js';
import { challengeCode } from './games/list.js';
import type { Launcher } from './launcher.js';
import { Match } from './matches/match.js';
import { dealFingerprint, newSave } from './matches/newGame.js';
import type { SaveMetadata } from './matches/plan.js';

// A contest for one keyboard: against computer rivals, or against whoever sent a code.

export const OWN_NAME = 'You';
const SENDERS_NAME = 'A friend';
export const USUAL_RIVALS: Belt[] = ['green', 'brown', 'black'];

/** One player's battle at one castle of a contest. */
export type ContestBoard = Match<ContestTypes>;

export function isContestBoard(match: Match): match is ContestBoard {
  return isTacticsSave(match.save) && match.save.contest !== undefined;
}

/** A contest counts in no win rate, since its aim is not the win. */
export function contestMetadata(contest: ContestInfo): SaveMetadata {
  return { practice: true, contest: { ...contest, place: null } };
}

/** What the menus start at. A room adds a clock. */
export const USUAL_CASTLES = 3;
export const USUAL_SECONDS = 240;

/** Menu commands are short, so a word of 40 characters must be a challenge code. */
export function looksLikeChallenge(typed: string): boolean {
  return /challenge|\w{40}/i.test(typed);
}

/** The date, if a castle is that of a daily which the player has not begun. */
async function unplayedDaily(launcher: Launcher, seed: string, deal: string): Promise<string | undefined> {
  const daily = dailyWithSeed(seed);
  const isUnplayed =
    daily &&
    !isToCome(daily.date) &&
    !launcher.storage.attemptAt(seed) &&
    dealFingerprint(await launcher.dealDaily(daily.date, daily.belt)) === deal;
  return isUnplayed ? daily.date : undefined;
}

/**
 * A castle that the player has finished goes straight to the results, and an unfinished answer to the same code is taken
 * up again. After any other meeting with the castle, it is a second go.
 */
export async function acceptChallenge(
  launcher: Launcher,
  pasted: string,
  name: string = OWN_NAME,
): Promise<Match> {
  const challenge = findCode(pasted);
  const {
    seed,
    history: { setup },
  } = readChallenge(challenge);
  const deal = dealFingerprint({ game: CONTEST_GAME, setup });
  const met = (await launcher.storage.gamesOf(deal)).filter(({ save }) => isOwnGame(save) && !save.puzzle);
  const first = met.find(({ outcome }) => outcome);
  if (first) {
    const isSecondGo =
      first.save.contest?.isSecondGo ||
      met.slice(0, met.indexOf(first)).some(({ save }) => save.turns.length > 0);
    // It is only shown, and its file stays as it is.
    return new Match({
      ...first.save,
      party: undefined,
      daily: undefined,
      contest: { name, challenge, isSecondGo },
    });
  }
  const unfinished = met.find(({ save }) => save.contest?.challenge === challenge);
  if (unfinished) return launcher.resume(unfinished);

  const isSecondGo = await launcher.storage.hasMet(deal);
  const daily = isSecondGo ? undefined : await unplayedDaily(launcher, seed, deal);
  if (daily)
    launcher.notices.show(
      `This code is the daily of ${daily}. Your first move here makes it your one attempt at that daily. To play the daily by itself first, leave now.`,
    );
  return launcher.openMatch(
    newSave(CONTEST_GAME, seed, setup, {
      daily,
      practice: !daily,
      contest: { name, challenge, isSecondGo, place: null },
    }),
  );
}

/** The game's save, if a friend can be challenged with it: that takes a finished battle of Tactics. */
export function battleToShare({
  save,
  outcome,
}: Pick<CheckedSave, 'save' | 'outcome'>): TacticsSave | undefined {
  return outcome && isTacticsSave(save) ? save : undefined;
}

/** The player's name in this save, unless it is only the placeholder "You". */
export function nameIn({ contest, party }: SavedGame): string | undefined {
  const own = contest?.name ?? (party?.length === 1 ? party[0].name : undefined);
  return own === OWN_NAME ? undefined : own;
}

/** The line to send. */
export function challengeLine(save: TacticsSave, name: string = nameIn(save) ?? SENDERS_NAME): string {
  return `ninja-tui challenge ${challengeCode(save, name)}`;
}
