import { isDeepStrictEqual } from 'node:util';
import { isSameName } from '#engine/players.js';
import { InputError } from '#engine/util/errors.js';
import { hasCastleToCome, type Member, type OpenedSave, type SavedGame } from '#saves/format.js';
import type { SavedRoom } from '#saves/rooms.js';
import { fileNameOf } from '#saves/slot.js';
import type { Launcher } from '../launcher.js';
import type { Match } from '../matches/match.js';
import type { RoomOptions } from './hosting.js';
import { misfitOf } from './misfit.js';

function savesOf(launcher: Launcher, files: string[]): OpenedSave[] {
  return files.flatMap((name) => launcher.storage.openGame(name) ?? []);
}

function areOneRound(saves: SavedGame[]): boolean {
  const [first] = saves;
  const isBoard = ({ contest, seed, setup }: SavedGame): boolean =>
    contest !== undefined && seed === first.seed && isDeepStrictEqual(setup, first.setup);
  const names = new Set(saves.map(({ contest }) => contest?.name));
  return saves.length < 2 || (saves.every(isBoard) && names.size === saves.length);
}

/**
 * A name that the room's file wrongly repeats. Two people can rightly share a name only if their game began at one
 * keyboard. They are then both seated in it, or each has a code of their own.
 */
function listedTwice({ people }: SavedRoom, saves: SavedGame[]): string | undefined {
  const seated = saves.flatMap(({ party = [] }) => party);
  return people.findLast(({ name }) => {
    const isNamesake = (other: Member): boolean => isSameName(other.name, name);
    const namesakes = people.filter(isNamesake);
    const codes = new Set(namesakes.flatMap(({ code }) => code ?? []));
    const accountedFor = Math.max(1, codes.size, seated.filter(isNamesake).length);
    return namesakes.length > accountedFor;
  })?.name;
}

/** A room goes on with the round of these files. The one that it was in, if that is another, is put aside. */
function resumeRound(launcher: Launcher, room: SavedRoom, files: string[]): RoomOptions {
  const found = savesOf(launcher, files);
  // A room that was stopped while it wrote a contest's first boards has not begun that contest.
  const isHalfDealt =
    found.length < files.length &&
    found.every(({ save }) => save.turns.length === 0 && !save.contest?.totals);
  const opened = isHalfDealt ? [] : found;
  const saves = opened.map(({ save }) => save);
  const twice = listedTwice(room, saves);
  const fault =
    twice === undefined
      ? (opened.map(misfitOf).find(Boolean) ?? (!areOneRound(saves) && 'the boards of more than one game'))
      : `the same person twice: ${twice}`;
  if (fault)
    throw new InputError(`The table opened at ${room.openedAt} cannot be reopened: its file lists ${fault}.`);
  const putAside = [...(room.putAside ?? []), room.games].filter(
    (round) => round !== files && round.length > 0,
  );
  return {
    saved: { ...room, putAside },
    matches: opened.map((each) => launcher.openMatch(each.save, each)),
    turnSeconds: room.turnSeconds,
  };
}

/** With the round that it was in, or else the last that it put aside, if that is still to be finished. */
export function resumeRoom(launcher: Launcher, room: SavedRoom): RoomOptions {
  const isUnfinished = (files: string[]): boolean =>
    savesOf(launcher, files).some(({ outcome, save }) => !outcome || hasCastleToCome(save));
  const aside = room.games.length > 0 ? undefined : room.putAside?.findLast(isUnfinished);
  return resumeRound(launcher, room, aside ?? room.games);
}

/** The room that a saved game was part of, and the files of its round. */
export function roomHolding(
  { storage }: Launcher,
  save: SavedGame,
): { room: SavedRoom; files: string[] } | undefined {
  for (const room of storage.rooms.all()) {
    const files = [room.games, ...(room.putAside ?? [])].find((round) => round.includes(fileNameOf(save)));
    if (files) return { room, files };
  }
  return undefined;
}

/** The way to go on with a saved game, in the room that it was part of. */
export function resumeMatchAtTable(launcher: Launcher, match: Match): RoomOptions {
  if (!match.mode.mayBeHosted)
    throw new InputError(
      `A ${match.save.puzzle ? 'puzzle' : 'contest at one keyboard'} is for one person, and cannot be hosted.`,
    );
  const found = roomHolding(launcher, match.save);
  const misfit = !found && misfitOf(match);
  if (misfit) throw new InputError(`That game cannot be hosted: its file holds ${misfit}.`);
  if (!found) return { matches: [match] };
  const { room, files } = found;
  return { ...resumeRound(launcher, room, files), ...(files.length === 1 && { matches: [match] }) };
}

/** The last room, whatever has been played alone since. Where there has been none, the latest unfinished game. */
export async function resumeLatest(launcher: Launcher): Promise<RoomOptions> {
  const saved = launcher.storage.rooms.latest();
  if (saved) return resumeRoom(launcher, saved);
  const game = await launcher.storage.find("anyone's unfinished");
  return resumeMatchAtTable(launcher, launcher.resume(game ?? (await launcher.find('unfinished'))));
}
