import { useMemo, useState } from 'react';
import { takeFromShelf } from '../narration/shelves.js';
import type { Launcher } from '../play/launcher.js';
import type { FullScreen } from '../terminal/fullScreen.js';
import { views } from './games/list.js';
import { routeToMatch, type Destination, type Navigation, type Route } from './routes.js';

interface Layer {
  /** New for each visit, so that a screen never inherits the state of the last one of its kind. */
  key: number;
  route: Route;
}

function routeTo(destination: Destination, launcher: Launcher): Route {
  if (destination.to === 'daily' && destination.belt)
    return routeToMatch(launcher.daily(destination.date, destination.belt));
  if ((destination.to === 'lesson' || destination.to === 'puzzle') && destination.number) {
    return routeTo(takeFromShelf(destination.to, destination.number, launcher), launcher);
  }
  if (destination.to === 'play' && destination.match.save.party && !destination.isAwayFromRoom)
    return { to: 'host', saved: destination.match };
  if (destination.to !== 'new') return destination;
  const { game, given, seed, marks } = destination;
  return views[game].isSetUp(given)
    ? routeToMatch(launcher.start({ game, options: given, seed }, marks), given)
    : destination;
}

function homeOf(route: Route): 'menu' | 'puzzle' {
  return route.to === 'play' && route.match.save.puzzle ? 'puzzle' : 'menu';
}

export function useNavigation(
  launcher: Launcher,
  first: Destination,
  terminal: FullScreen,
): { stack: Layer[]; navigation: Navigation } {
  const [stack, setStack] = useState((): Layer[] => [{ key: 0, route: routeTo(first, launcher) }]);
  const isGuest = first.to === 'room' && !first.visitor.isHost;
  const navigation = useMemo((): Navigation => {
    const after = (layers: Layer[], route: Route): Layer => ({
      key: layers[layers.length - 1].key + 1,
      route,
    });
    // Whatever a screen may ask for, a guest has the table and the help, and every other way leads out.
    if (isGuest) {
      return {
        go: () => terminal.quit(),
        push: (route) =>
          (route.to === 'help' || route.to === 'details') &&
          setStack((layers) => [...layers, after(layers, route)]),
        back: () => setStack((layers) => layers.slice(0, Math.max(1, layers.length - 1))),
      };
    }
    return {
      go(destination) {
        const route = routeTo(destination, launcher);
        // The workshop holds work that may be unsaved, so only its own way back leaves it.
        setStack((layers) => [...layers.filter((layer) => layer.route.to === 'edit'), after(layers, route)]);
      },
      push(destination) {
        const route = routeTo(destination, launcher);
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
