import { Box } from 'ink';
import { useLayoutEffect, useMemo, useState, useSyncExternalStore, type ReactNode } from 'react';
import type { Launcher } from '#play/launcher.js';
import type { Settings, SettingsStore } from '#saves/settings.js';
import type { Charset } from '#terminal/capabilities.js';
import type { FullScreen } from '#terminal/fullScreen.js';
import { Copied } from './components/Copied.js';
import { Coverable } from './components/Coverable.js';
import { NoticeBanner } from './components/NoticeBanner.js';
import { ACTIONS } from './games/list.js';
import { Keymap } from './input/keymap.js';
import type { Route } from './routes.js';
import { Screen } from './screens/Screen.js';
import { TooSmall } from './screens/TooSmall.js';
import { MIN_SIZE, ServicesContext, SizeContext, type Copy, type Services } from './services.js';
import { readOwnColors } from './theme/ownColors.js';
import { createTheme, ThemeContext } from './theme/theme.js';
import { useNavigation } from './useNavigation.js';

export interface AppProps {
  terminal: FullScreen;
  launcher: Launcher;
  store: Pick<SettingsStore, 'current' | 'change'>;
  first: Route;
  openRoom?: Services['openRoom'];
}

/** The player's word overrules what the terminal seems able to draw. */
function charsetFor({ ascii }: Settings, detected: Charset): Charset {
  if (ascii) return 'ascii';
  return ascii === false && detected === 'ascii' ? 'unicode' : detected;
}

export function App({ terminal, launcher, store, first, openRoom }: AppProps): ReactNode {
  const [settings, setSettings] = useState(store.current);
  const [depth, setDepth] = useState(terminal.depth);
  const { stack, navigation } = useNavigation(launcher, first, terminal);
  const keymap = useMemo(() => new Keymap(ACTIONS, settings.keys), [settings.keys]);
  useLayoutEffect(() => keymap.problems.forEach(launcher.notices.warn), [keymap, launcher]);
  const [menuCursors] = useState(() => new Map<string, string>());
  const [copied, setCopied] = useState<Copy>();
  const services = useMemo(
    (): Services => ({
      terminal,
      launcher,
      navigation,
      menuCursors,
      keymap,
      settings,
      changeSettings: (changes) => setSettings(store.change(changes)),
      colors: { depth, choose: setDepth },
      copy(copy) {
        terminal.copy(copy.text);
        setCopied(copy);
      },
      openRoom,
    }),
    [terminal, launcher, navigation, menuCursors, keymap, settings, store, depth, openRoom],
  );

  const charset = charsetFor(settings, useSyncExternalStore(terminal.onChange, terminal.charset));
  const own = useMemo(() => readOwnColors(settings.colors), [settings.colors]);
  useLayoutEffect(() => own.problems.forEach(launcher.notices.warn), [own, launcher]);
  const theme = useMemo(
    () =>
      createTheme(
        settings.theme,
        {
          depth,
          charset,
          showArt: settings.art,
          paintsBackground: settings.background,
        },
        own.colors,
      ),
    [settings.theme, settings.art, settings.background, depth, charset, own],
  );
  useLayoutEffect(
    () => void (settings.ascii === undefined && terminal.probeGlyphs()),
    [terminal, settings.ascii],
  );
  useLayoutEffect(() => terminal.setColors(theme.base, theme.depth), [terminal, theme]);
  useLayoutEffect(() => terminal.modes.setMouse(settings.mouse), [terminal, settings.mouse]);

  const size = useSyncExternalStore(terminal.onChange, terminal.size);
  const fits = size.columns >= MIN_SIZE.columns && size.rows >= MIN_SIZE.rows;

  return (
    <ServicesContext value={services}>
      <ThemeContext value={theme}>
        <SizeContext value={fits ? size : MIN_SIZE}>
          <Box width={size.columns} height={size.rows}>
            {stack.map(({ key, route }, index) => (
              <Coverable key={key} isCovered={!fits || index < stack.length - 1}>
                <Screen route={route} />
              </Coverable>
            ))}
            {copied && fits && <Copied {...copied} onClose={() => setCopied(undefined)} />}
            <NoticeBanner />
            {!fits && <TooSmall {...size} />}
          </Box>
        </SizeContext>
      </ThemeContext>
    </ServicesContext>
  );
}
