import type { ReactNode } from 'react';
import type { Plan } from '../../play/matches/intent.js';
import { views } from '../games/list.js';
import { routeToMatch, type Route } from '../routes.js';
import { useServices } from '../services.js';
import { Help } from './help/Help.js';
import { Dealing } from './play/Dealing.js';
import { Play } from './play/Play.js';
import { Replay } from './play/Replay.js';
import { Records } from './records/Records.js';
import { Review } from './Review.js';
import { Settings } from './Settings.js';
import { Title } from './Title.js';

function Setup({ game, given, seed }: Plan): ReactNode {
  const { navigation, lobby } = useServices();
  const view = views[game];
  const start = (options: unknown): void =>
    navigation.go(routeToMatch(lobby.start({ game, options, seed }), given));
  return <view.Setup given={given} start={start} />;
}

export function Screen({ route }: { route: Route }): ReactNode {
  switch (route.to) {
    case 'menu':
      return <Title />;
    case 'new':
      return <Setup {...route} />;
    case 'dealing':
      return <Dealing {...route} />;
    case 'play':
      return <Play {...route} />;
    case 'replay':
      return <Replay save={route.save} />;
    case 'review':
      return <Review save={route.save} />;
    case 'records':
      return <Records />;
    case 'settings':
      return <Settings />;
    case 'help':
      return <Help topic={route.topic} />;
  }
}
