// The command itself. The build makes it a small CommonJS file, which runs the bundle through V8's code cache.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import { homePaths } from '#saves/paths.js';
import { CodeCache } from './codeCache.js';

/** The build's checksum of the bundle. */
declare const BUNDLE_ID: string;

const filename = join(__dirname, 'game.js');
// A cache is read whole, so plain mode has one without the screen's code. A wrong guess costs only time.
const mode = process.stdout.isTTY && !process.argv.includes('--plain') ? 'screen' : 'lines';
const cache = new CodeCache(homePaths(process.env).cache, BUNDLE_ID, mode);
const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData: cache.read() });

cache.keepWhenWarm(script);
script.runInThisContext()(require, pathToFileURL(filename).href);
