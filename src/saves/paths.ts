import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export interface HomePaths {
  games: string;
  settings: string;
}

export function homePaths(env: NodeJS.ProcessEnv): HomePaths {
  const home = env.NINJA_TUI_HOME && resolve(env.NINJA_TUI_HOME);
  const { data, config } = home ? { data: home, config: home } : envPaths('ninja-tui', { suffix: '' });
  return { games: join(data, 'games'), settings: join(config, 'settings.json') };
}
