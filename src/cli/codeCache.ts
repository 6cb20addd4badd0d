import type { EventEmitter } from 'node:events';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Script } from 'node:vm';
import { gunzipSync, gzipSync } from 'node:zlib';
import { ignoringFailure } from '#engine/util/errors.js';
import { replaceFile } from '#saves/replaceFile.js';

/** The cache and the game are separate bundles, so they meet through the process. */
const WARM = 'ninja-tui:warm';

/** Says that a start of some kind has run all its code. It must come before any V8 flag changes. */
export function announceWarm(kind: string): void {
  (process as EventEmitter).emit(WARM, kind);
}

/**
 * V8's compiled code, kept between runs. Whatever goes wrong with it costs only time. V8 would crash on a damaged
 * one, so it is wrapped in gzip, uncompressed, for the checksum.
 */
export class CodeCache {
  private readonly build: string;
  private readonly name: string;
  /** The kinds of start whose code it holds. They are its first line. */
  private kinds: string[] = [];

  constructor(
    private readonly folder: string,
    bundleId: string,
    mode: string,
  ) {
    this.build = `${bundleId}-${process.version}-${process.arch}`;
    this.name = `${this.build}-${mode}.v8`;
  }

  read(): Buffer | undefined {
    return ignoringFailure(() => {
      const bytes = gunzipSync(readFileSync(join(this.folder, this.name)), { chunkSize: 1 << 21 });
      const cut = bytes.indexOf('\n');
      this.kinds = bytes.toString('utf8', 0, cut).split(',');
      return bytes.subarray(cut + 1);
    });
  }

  /** V8 compiles only what has run, so each new kind of start adds to the cache. */
  keepWhenWarm(script: Script): void {
    (process as EventEmitter).once(WARM, (kind: string) => {
      const kinds = script.cachedDataRejected ? [] : this.kinds;
      if (!kinds.includes(kind))
        ignoringFailure(() => this.write([...kinds, kind], script.createCachedData()));
    });
  }

  private write(kinds: string[], code: Buffer): void {
    replaceFile(
      join(this.folder, this.name),
      gzipSync(Buffer.concat([Buffer.from(`${kinds.join()}\n`), code]), { level: 0 }),
    );
    const stale = readdirSync(this.folder).filter(
      (name) => name.endsWith('.v8') && !name.startsWith(this.build),
    );
    for (const name of stale) rmSync(join(this.folder, name));
  }
}
