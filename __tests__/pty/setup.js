// Installs node-pty for the end-to-end tests and the benchmark, unless it is there already.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const cwd = fileURLToPath(new URL('.', import.meta.url));
const loads = () => spawnSync(process.execPath, ['-e', 'require("node-pty")'], { cwd }).status === 0;

if (!loads()) {
  spawnSync('npm ci --prefix .', { cwd, stdio: 'inherit', shell: true });
  if (!loads()) {
    console.error('The end-to-end tests need node-pty. On Linux, building it takes python3, make and g++.');
    process.exit(1);
  }
}

// Its package ships the macOS helper without the permission to run.
const helper = `${cwd}node_modules/node-pty/prebuilds/darwin-${process.arch}/spawn-helper`;
if (existsSync(helper)) chmodSync(helper, 0o755);
