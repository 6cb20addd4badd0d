import type { Option } from 'commander';
import type { GameTypes } from '#engine/types.js';
import type { JobRunner } from '#play/jobs/jobs.js';

export interface DealDescription {
  lines: string[];
  json: object;
}

/** A game's own command. Its name, `--seed` and the rest are the same for all. */
export interface GameCommand<T extends GameTypes = GameTypes, Flags = unknown> {
  readonly id: T['id'];
  flags(): Option[];
  /** Reads the files that the flags name. A front end asks for whatever is still missing. */
  given(flags: Flags, onOwnFile?: (path: string) => void): Partial<T['options']>;
  /** For a game that `odds` can weigh. */
  odds?: {
    /** Fills in what a front end would have asked for. */
    options?(given: Partial<T['options']>): Partial<T['options']>;
    /** Whether the opening rolls dice, which the odds of a deal must not know. */
    isBeforeOpening?: boolean;
    describe(state: T['state']): DealDescription;
    /** Further figures that `odds` can work out, each with the flag that asks for it. */
    extras?: { flag(): Option; weigh(setup: T['setup'], runner: JobRunner): Promise<DealDescription> }[];
  };
}

/** A kind of file that `check` can show. */
export interface FileCheck {
  flag(): Option;
  read(path: string): { lines: string[]; json: object };
}
