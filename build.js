// Bundles the game into dist/, with the licence notices of every package that the bundles hold.
import { createHash } from 'node:crypto';
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { licenceNotices } from './licences.js';

const esbuild = await import('esbuild').catch(() => {
  console.error(
    'ninja-tui cannot be built, because npm did not install its build tools.\n' +
      'That is what "npm install -g git+URL" does. Use one of these instead:\n' +
      '  npx --allow-git=root git+URL\n' +
      '  npm install -g "$(npm pack -s --allow-git=all git+URL)"\n' +
      'In a checkout, run "npm ci --include=dev".',
  );
  process.exit(1);
});

// Parts of Ink that src/terminal/ink/ stands in for. Each of those files gives its reason.
const INK_STAND_INS = JSON.parse(readFileSync('src/terminal/ink/standIns.json', 'utf8'));

// Packages that serve features the game never turns on, and would only slow its start.
const UNUSED = ['react-devtools-core', 'ws', 'terminal-size', 'patch-console'];

/** A module of the build's own, in place of the one that was imported. */
const written = (path, contents) => ({ path, namespace: 'written', pluginData: contents });

const INK_REPLACEMENTS = new Map([
  ...Object.entries(INK_STAND_INS).map(([path, file]) => [path, { path: resolve('src/terminal/ink', file) }]),
  ...UNUSED.map((path) => [
    path,
    written(path, `export default () => { throw new Error('${path} is not bundled'); };`),
  ]),
  // Otherwise DEV=true in a player's shell would send Ink looking for its developer tools.
  ['./utils.js', written('utils', 'export const isDev = () => false;')],
  // The game has its own exit handlers and its own error boundary.
  ['signal-exit', written('signal-exit', 'export default () => () => {};')],
  ['cli-cursor', written('cli-cursor', 'export default { show() {}, hide() {} };')],
  ['./ErrorOverview.js', written('error-overview', 'export default () => null;')],
]);

const tuneInk = {
  name: 'tune-ink',
  setup(build) {
    const unmatched = new Set(INK_REPLACEMENTS.keys());
    build.onResolve({ filter: /./ }, ({ path, importer }) => {
      if (!/node_modules[\\/](ink|wrap-ansi|cli-truncate)[\\/]/.test(importer)) return undefined;
      unmatched.delete(path);
      return INK_REPLACEMENTS.get(path);
    });
    // A new Ink that has renamed a module would otherwise ship slowly and silently.
    build.onEnd(() => ({
      errors: [...unmatched].map((path) => ({
        text: `Ink no longer imports ${path}, which the build replaces.`,
      })),
    }));
  },
};

/** Replaces the imports that match, except in the build's own modules. */
const replacing = (filter, contents) => ({
  name: `replace ${filter}`,
  setup: (build) =>
    build.onResolve({ filter }, ({ path, namespace }) =>
      namespace === 'written' ? undefined : written(path, contents(path)),
    ),
});

const require = createRequire(import.meta.url);

/** Gives a CommonJS module named exports once, where esbuild would copy all of them for each file that imports it. */
const namingExports = (filter) => ({
  name: 'name-exports',
  setup(build) {
    build.onResolve({ filter }, ({ path, kind }) => {
      if (kind !== 'import-statement') return undefined;
      const names = Object.keys(require(path)).filter((name) => /^[a-z]\w*$/i.test(name));
      const exports = names.map((name) => `export const ${name} = /* @__PURE__ */ (() => whole.${name})();`);
      return written(path, `const whole = require('${path}'); export default whole; ${exports.join('\n')}`);
    });
  },
});

/** Lets the bundler drop jsonc-parser's formatter, which the game never calls, and which fills large tables as it loads. */
const withoutFormatter = {
  name: 'without-formatter',
  setup: (build) =>
    build.onResolve(
      { filter: /^\.\/(impl\/)?(format|edit|string-intern)(\.js)?$/ },
      ({ path, resolveDir }) =>
        resolveDir.includes('jsonc-parser')
          ? { path: require.resolve(join(resolveDir, path)), sideEffects: false }
          : undefined,
    ),
};

const loadWritten = {
  name: 'load-written',
  setup: (build) =>
    build.onLoad({ filter: /./, namespace: 'written' }, ({ pluginData }) => ({
      contents: pluginData,
      resolveDir: '.',
    })),
};

const inputs = new Set();

async function bundle(entry, file, { plugins = [], ...options }) {
  const { metafile } = await esbuild.build({
    entryPoints: [entry],
    outfile: join('dist', file),
    bundle: true,
    platform: 'node',
    target: 'node20',
    // Its main file hides what it requires from a bundler.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    minify: true,
    // For crash reports. Lines are kept short, so that the escaping below hardly moves a column.
    sourcemap: entry.startsWith('src/') && 'external',
    sourcesContent: false,
    lineLimit: 400,
    metafile: true,
    logLevel: 'warning',
    plugins: [...plugins, loadWritten],
    ...options,
  });
  Object.keys(metafile.inputs).forEach((input) => inputs.add(input));
}

rmSync('dist', { recursive: true, force: true });

// Only a script can have its compiled code cached, and Ink awaits at its top level. So the game is bundled as a
// module with no imports, and wrapped in an async function that src/cli/start.ts calls.
await bundle('src/cli/main.ts', 'game.js', {
  format: 'esm',
  banner: { js: "(async function (require, bundleUrl) { 'use strict';" },
  footer: { js: '})' },
  external: ['./ssh2.js'],
  define: {
    'import.meta.url': 'bundleUrl',
    // React's development build keeps every frame's timings, and its heap grows without end.
    'process.env.NODE_ENV': '"production"',
    // Ink's layout engine would load Node's whole HTTP client just to decode its own inlined WebAssembly.
    // ESLint keeps the game's own code from using the name.
    fetch: 'undefined',
  },
  plugins: [
    tuneInk,
    withoutFormatter,
    replacing(/^node:child_process$/, () => ''),
    namingExports(/^node:|^react(\/jsx-runtime)?$/),
    replacing(/^ssh2$/, () => "module.exports = require('./ssh2.js');"),
    // Setting these up takes as long as starting Node, and most screens have no wide character and nothing cut short.
    replacing(
      /^(string-width|cli-truncate)$/,
      (name) => `export default (...given) => require('${name}').default(...given);`,
    ),
  ],
});

await bundle('src/play/jobs/worker.ts', 'worker.js', {
  banner: { js: "'use strict'; const bundleUrl = require('node:url').pathToFileURL(__filename);" },
  define: { 'import.meta.url': 'bundleUrl' },
});

await bundle('ssh2', 'ssh2.js', {
  // It tells its classes apart by name.
  keepNames: true,
  // Its native parts would need a compiler. It does without them if they fail to load.
  plugins: [replacing(/^cpu-features$|\.node$/, () => "throw new Error('not bundled');")],
});

// All in ASCII, it is read without being decoded.
const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
writeFileSync('dist/game.js', readFileSync('dist/game.js', 'utf8').replace(/[\u0080-\uffff]/g, escape));

const bundleId = createHash('sha256').update(readFileSync('dist/game.js')).digest('hex').slice(0, 16);
await bundle('src/cli/start.ts', 'ninja-tui.js', {
  banner: { js: '#!/usr/bin/env node' },
  define: { BUNDLE_ID: `"${bundleId}"` },
});
chmodSync('dist/ninja-tui.js', 0o755);

// Node starts CommonJS sooner than it starts a module.
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licenceNotices([...inputs]));
