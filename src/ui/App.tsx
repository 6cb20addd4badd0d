import { Box } from 'ink';
import { useLayoutEffect, useMemo, useState, useSyncExternalStore, type ReactNode } from 'react';
import type { Lobby } from '../play/matches/lobby.js';
import type { SettingsStore } from '../saves/settings.js';
import type { Terminal } from '../terminal/terminal.js';
import { NoticeBanner } from './components/NoticeBanner.js';
import { useNavigation } from './hooks/useNavigation.js';
import type { Destination } from './routes.js';
import { Screen } from './screens/Screen.js';
import { TooSmall } from './screens/TooSmall.js';
import { ActiveContext, MIN_SIZE, ServicesContext, SizeContext, type Services } from './services.js';
import { createTheme, ThemeContext, type Display } from './theme/theme.js';

export interface AppProps {
  terminal: Terminal;
  lobby: Lobby;
  store: SettingsStore;
  display: Display;
  first: Destination;
}

export function App({ terminal, lobby, store, display, first }: AppProps): ReactNode {
  const [settings, setSettings] = useState(store.current);
  const { stack, navigation } = useNavigation(lobby, first);
  const services = useMemo(
    (): Services => ({
      terminal,
      lobby,
      navigation,
      settings,
      changeSettings: (changes) => setSettings(store.change(changes)),
    }),
    [terminal, lobby, navigation, settings, store],
  );

  const theme = useMemo(() => createTheme(settings.theme, display), [settings.theme, display]);
  useLayoutEffect(() => terminal.setBase(theme.base), [terminal, theme]);
  useLayoutEffect(() => terminal.setMouse(settings.mouse), [terminal, settings.mouse]);

  const size = useSyncExternalStore(terminal.onResize, terminal.size);
  const fits = size.columns >= MIN_SIZE.columns && size.rows >= MIN_SIZE.rows;

  return (
    <ServicesContext value={services}>
      <ThemeContext value={theme}>
        <SizeContext value={fits ? size : MIN_SIZE}>
          <Box width={size.columns} height={size.rows}>
            {stack.map(({ key, route }, index) => {
              const isShown = fits && index === stack.length - 1;
              return (
                <Box key={key} display={isShown ? 'flex' : 'none'}>
                  <ActiveContext value={isShown}>
                    <Screen route={route} />
                  </ActiveContext>
                </Box>
              );
            })}
            <NoticeBanner />
            {!fits && <TooSmall {...size} />}
          </Box>
        </SizeContext>
      </ThemeContext>
    </ServicesContext>
  );
}
