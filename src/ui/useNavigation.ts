import { useMemo, useState } from 'react';
import { startLessonOrPuzzle } from '#narration/lessonsAndPuzzles.js';
import type { Launcher } from '#play/launcher.js';
import type { FullScreen } from '#terminal/fullScreen.js';
import { views } from './games/list.js';
import { routeToMatch, type Navigation, type Route } from './routes.js';

interface Layer {
  /** New for each visit, so that a screen never inherits the state of the last one of its kind. */
  key: number;
  route: Route;
}

function routeTo(asked: Route, launcher: Launcher): Route {
  if (asked.to === 'daily' && asked.belt) return routeToMatch(launcher.daily(asked.date, asked.belt));
  if ((asked.to === 'lesson' || asked.to === 'puzzle') && asked.number) {
    return routeTo(startLessonOrPuzzle(asked.to, asked.number, launcher), launcher);
  }
  if (asked.to === 'play' && asked.match.save.party && !asked.isAwayFromRoom)
    return { to: 'host', saved: asked.match };
  if (asked.to !== 'new') return asked;
  const { game, given, seed, metadata } = asked;
  return views[game].isSetUp(given)
    ? routeToMatch(launcher.start({ game, options: given, seed }, metadata), given)
    : asked;
}

function homeOf(route: Route): 'menu' | 'puzzle' {
  return route.to === 'play' && route.match.save.puzzle ? 'puzzle' : 'menu';
}

export function useNavigation(
  launcher: Launcher,
  first: Route,
  terminal: FullScreen,
): { stack: Layer[]; navigation: Navigation } {
  const [stack, setStack] = useState((): Layer[] => [{ key: 0, route: routeTo(first, launcher) }]);
  const isGuest = first.to === 'room' && !first.visitor.isHost;
  const navigation = useMemo((): Navigation => {
    const after = (layers: Layer[], route: Route): Layer => ({
      key: layers[layers.length - 1].key + 1,
      route,
    });
    // Whatever a screen may ask for, a guest has only the table, which opens its own help. Every other way leads out.
    if (isGuest) return { go: () => terminal.quit(), push() {}, back() {} };
    return {
      go(asked) {
        const route = routeTo(asked, launcher);
        // The workshop holds work that may be unsaved, so only its own way back leaves it.
        setStack((layers) => [...layers.filter((layer) => layer.route.to === 'edit'), after(layers, route)]);
      },
      push(asked) {
        const route = routeTo(asked, launcher);
        setStack((layers) => [...layers, after(layers, route)]);
      },
      back: () =>
        setStack((layers) =>
          layers.length > 1 ? layers.slice(0, -1) : [after(layers, { to: homeOf(layers[0].route) })],
        ),
    };
  }, [launcher, isGuest, terminal]);
  return { stack, navigation };
}
