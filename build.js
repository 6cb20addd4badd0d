// Bundles the game into dist/, with the licence notices of every package that the bundle holds.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const esbuild = await import('esbuild').catch(() => {
  console.error(
    'ninja-tui cannot be built, because npm did not install its build tools.\n' +
      'That is what "npm install -g git+URL" does. Use one of these instead:\n' +
      '  npx git+URL\n' +
      '  npm install -g "$(npm pack -s git+URL)"\n' +
      'In a checkout, run "npm ci --include=dev".',
  );
  process.exit(1);
});

// Parts of Ink that src/terminal/ink/ stands in for. Each of those files gives its reason.
const INK_STAND_INS = JSON.parse(readFileSync('src/terminal/ink/standIns.json', 'utf8'));

// Packages that serve features the game never turns on, and would only slow its start.
const UNUSED = ['react-devtools-core', 'ws', 'terminal-size', 'wrap-ansi', 'patch-console'];

const REPLACEMENTS = new Map([
  ...Object.entries(INK_STAND_INS).map(([path, file]) => [path, { path: resolve('src/terminal/ink', file) }]),
  ...UNUSED.map((path) => [path, { path, namespace: 'unused' }]),
  ['./utils.js', { path: 'utils', namespace: 'production' }],
]);

const tuneInk = {
  name: 'tune-ink',
  setup(build) {
    const unmatched = new Set(REPLACEMENTS.keys());
    build.onResolve({ filter: /./ }, ({ path, importer }) => {
      if (!/node_modules[\\/]ink[\\/]/.test(importer)) return undefined;
      unmatched.delete(path);
      return REPLACEMENTS.get(path);
    });
    // A new Ink that has renamed a module would otherwise ship slowly and silently.
    build.onEnd(() => ({
      errors: [...unmatched].map((path) => ({
        text: `Ink no longer imports ${path}, which the build replaces.`,
      })),
    }));
    // Otherwise DEV=true in a player's shell would send Ink looking for its developer tools.
    build.onLoad({ filter: /./, namespace: 'production' }, () => ({
      contents: 'export const isDev = () => false;',
    }));
    build.onLoad({ filter: /./, namespace: 'unused' }, ({ path }) => ({
      contents: `export default function () { throw new Error('${path} is not bundled'); }`,
    }));
  },
};

function licenceNotices(inputs) {
  const folders = new Set(
    inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
  );
  return [...folders].sort().map((folder) => {
    const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    if (!file && license !== 'MIT') throw new Error(`${name} has no licence text to pass on.`);
    // A package that only names the MIT licence gets its standard text, with the package's own author.
    const text = file
      ? readFileSync(join(folder, file), 'utf8')
      : readFileSync('LICENSE', 'utf8').replace(/^Copyright .*/m, `Copyright (c) ${author?.name ?? author}`);
    return `${name} ${version} (${license})\n\n${text.trim()}\n`;
  });
}

// ssh2's optional native parts would need a compiler. It does without them if they fail to load.
const withoutNativeParts = {
  name: 'without-native-parts',
  setup(build) {
    build.onResolve({ filter: /^cpu-features$|\.node$/ }, ({ path }) => ({ path, namespace: 'native' }));
    build.onLoad({ filter: /./, namespace: 'native' }, () => ({
      contents: "throw new Error('not bundled');",
    }));
  },
};

const sshApart = {
  name: 'ssh-apart',
  setup: (build) => build.onResolve({ filter: /^ssh2$/ }, () => ({ path: './ssh2.cjs', external: true })),
};

rmSync('dist', { recursive: true, force: true });
const ssh = await esbuild.build({
  entryPoints: ['ssh2'],
  outfile: 'dist/ssh2.cjs',
  bundle: true,
  platform: 'node',
  target: 'node20',
  minify: true,
  // ssh2 tells its classes apart by name.
  keepNames: true,
  metafile: true,
  plugins: [withoutNativeParts],
  logLevel: 'warning',
});
const { metafile } = await esbuild.build({
  entryPoints: { 'ninja-tui': 'src/cli/main.ts', worker: 'src/play/jobs/worker.ts' },
  outdir: 'dist',
  bundle: true,
  // The full screen becomes a chunk of its own, which plain mode never loads.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  minify: true,
  metafile: true,
  define: {
    // React's development build keeps every frame's timings, and its heap grows without end.
    'process.env.NODE_ENV': '"production"',
    // Ink's layout engine would load Node's whole HTTP client just to decode its own inlined WebAssembly.
    fetch: 'undefined',
  },
  banner: {
    js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
  },
  plugins: [tuneInk, sshApart],
  logLevel: 'warning',
});

writeFileSync('dist/ninja-tui.js', `#!/usr/bin/env node\n${readFileSync('dist/ninja-tui.js', 'utf8')}`);
chmodSync('dist/ninja-tui.js', 0o755);
writeFileSync(
  'dist/THIRD-PARTY-LICENSES.txt',
  licenceNotices(Object.keys({ ...metafile.inputs, ...ssh.metafile.inputs })).join(`\n${'-'.repeat(79)}\n\n`),
);
