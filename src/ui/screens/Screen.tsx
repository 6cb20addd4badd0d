import type { ReactNode } from 'react';
import type { Route } from '../routes.js';
import { Help } from './help/Help.js';
import { Dealing } from './play/Dealing.js';
import { Play } from './play/Play.js';
import { Replay } from './play/Replay.js';
import { Records } from './records/Records.js';
import { Review } from './Review.js';
import { Keys } from './settings/Keys.js';
import { Settings } from './settings/Settings.js';
import { Setup } from './Setup.js';
import { Title } from './Title.js';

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
    case 'keys':
      return <Keys />;
    case 'help':
      return <Help topic={route.topic} />;
  }
}
