import { devNull } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { homeFolder } from '#engine/content/paths.js';
import { causeOf } from '#engine/util/errors.js';

const NAME = 'ninja-tui';

/**
 * Where the platform keeps a program's data, settings and cache. With no home, nothing can be stored there.
 * These are the folders of the env-paths package, except that it would follow a relative `XDG_DATA_HOME` or an empty
 * `HOME`, and so scatter games over whichever folders the program is started in.
 */
function platformFolders(env: NodeJS.ProcessEnv): [data: string, config: string, cache: string] {
  // The XDG specification says to ignore a relative path.
  const folder = (given: string | undefined, ...usual: string[]): string =>
    join(given && isAbsolute(given) ? given : join(homeFolder() ?? devNull, ...usual), NAME);
  switch (process.platform) {
    case 'darwin':
      return [
        folder('', 'Library', 'Application Support'),
        folder('', 'Library', 'Preferences'),
        folder('', 'Library', 'Caches'),
      ];
    case 'win32':
      return [
        join(folder(env.LOCALAPPDATA, 'AppData', 'Local'), 'Data'),
        join(folder(env.APPDATA, 'AppData', 'Roaming'), 'Config'),
        join(folder(env.LOCALAPPDATA, 'AppData', 'Local'), 'Cache'),
      ];
    default:
      return [
        folder(env.XDG_DATA_HOME, '.local', 'share'),
        folder(env.XDG_CONFIG_HOME, '.config'),
        folder(env.XDG_CACHE_HOME, '.cache'),
      ];
  }
}

export function homePaths(
  env: NodeJS.ProcessEnv,
): Record<'games' | 'settings' | 'hostKey' | 'cache', string> {
  const home = env.NINJA_TUI_HOME && resolve(env.NINJA_TUI_HOME);
  const [data, config, cache] = home ? [home, home, join(home, 'cache')] : platformFolders(env);
  return {
    games: join(data, 'games'),
    settings: join(config, 'settings.json'),
    hostKey: join(data, 'host-key'),
    cache,
  };
}

export function whyUnwritable(path: string, error: unknown): string {
  return path.startsWith(devNull)
    ? 'there is no home folder; set HOME or NINJA_TUI_HOME'
    : `${causeOf(error)} (${path})`;
}
