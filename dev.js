// Plays from the working tree: npm run dev -- quest. A change to the source or the assets rebuilds and restarts the game.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

// A home of its own, so that a half-written change cannot touch the games that you care about.
const env = { NINJA_TUI_HOME: resolve('node_modules/.cache/dev-home'), ...process.env };

/** An editor writes a file in several steps. */
const SETTLE_MS = 150;

const watchers = ['src', 'assets'].map((folder) => watch(folder, { recursive: true }));
let noteChange;
for (const watcher of watchers) watcher.on('change', () => noteChange('changed'));

for (;;) {
  const changed = new Promise((resolve) => (noteChange = resolve));
  if (spawnSync(process.execPath, ['build.js'], { stdio: 'inherit' }).status === 0) {
    const game = spawn(process.execPath, ['dist/ninja-tui.js', ...process.argv.slice(2)], {
      stdio: 'inherit',
      env,
    });
    const exited = once(game, 'exit');
    const first = await Promise.race([changed, exited]);
    if (first !== 'changed') process.exit(first[0] ?? 1);
    game.kill();
    await exited;
  } else {
    console.error('The build failed. Waiting for a change...');
    await changed;
  }
  await pause(SETTLE_MS);
}
