import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { release } from 'node:os';
import { dirname, join } from 'node:path';
import { ignoringFailure } from '#engine/util/errors.js';
import { memoize } from '#engine/util/memoize.js';
import { makePrivateFolder } from '#saves/ownFolder.js';
import { homePaths } from '#saves/paths.js';
import { replaceFile } from '#saves/replaceFile.js';
import manifest from '../../package.json' with { type: 'json' };

/** A line of a stack that points into one of the bundles, or into Node itself. */
const FRAME = /^\s+at .*?(?:[\\/](game|worker)\.js|(node:[\w/]+)):(\d+):(\d+)\)?$/gm;

function sourceMapOf(bundle: string): SourceMap {
  return new SourceMap(JSON.parse(readFileSync(new URL(`${bundle}.js.map`, import.meta.url), 'utf8')));
}

/** Only positions are copied. The error's message is left out, since it could quote a code, a key or a line of chat. */
function framesOf({ stack = '' }: Error): string[] {
  const mapOf = memoize(2, (bundle: string) => bundle, sourceMapOf);
  return [...stack.matchAll(FRAME)].map(([, bundle, nodeModule, line, column]) => {
    if (nodeModule) return `  at ${nodeModule}:${line}`;
    const entry = mapOf(bundle).findEntry(Number(line) - 1, Number(column) - 1);
    return 'originalSource' in entry
      ? `  at ${entry.originalSource.replace(/^(\.\.\/)+/, '')}:${entry.originalLine + 1}`
      : `  at ${bundle}.js:${line}`;
  });
}

/** Writes what a developer needs to know of an unexpected failure, and gives the file, unless it cannot be written. */
export function writeCrashReport(error: unknown): string | undefined {
  return ignoringFailure(() => {
    const lines = [
      `ninja-tui ${manifest.version}`,
      `Node ${process.version} on ${process.platform} ${release()} (${process.arch})`,
      '',
      ...(error instanceof Error
        ? [error.name, ...framesOf(error)]
        : ['Something other than an error was thrown.']),
    ];
    const folder = join(dirname(homePaths(process.env).games), 'crashes');
    const file = join(folder, `${new Date().toISOString().replace(/\D/g, '')}.txt`);
    makePrivateFolder(folder);
    replaceFile(file, Buffer.from(`${lines.join('\n')}\n`));
    return file;
  });
}
