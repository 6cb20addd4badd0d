import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT, scratch } from './program.js';

export function npm(args: string[], cwd: string) {
  // `npm run` hands its own settings down, which would point this npm back at the checkout, or silence it.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(config_(local_|global_)?prefix|config_loglevel|package_|lifecycle_)/.test(name),
    ),
  );
  return execFileSync('npm', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

/**
 * Packs a folder or a git URL, installs it outside the checkout, and returns the command's path. Packing the
 * checkout rebuilds `dist/`, so no other test may run meanwhile.
 */
export function installPacked(source = ROOT, prefix = scratch()) {
  const tarball = npm(['pack', '-s', '--allow-git=all', source], prefix).trim();
  npm(['install', '--global', '--prefix', prefix, tarball], prefix);
  return join(prefix, 'bin', 'ninja-tui');
}
