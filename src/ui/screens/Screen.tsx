import type { ReactNode } from 'react';
import { MapPicker, tacticsOn } from '../games/battle/MapPicker.js';
import { CampaignSetup } from '../games/campaign/CampaignSetup.js';
import { PlayerSetup } from '../games/trail/PlayerSetup.js';
import type { Route } from '../routes.js';
import { Help } from './help/Help.js';
import { Dealing } from './play/Dealing.js';
import { Lesson } from './play/Lesson.js';
import { Play } from './play/Play.js';
import { Replay } from './play/Replay.js';
import { Records } from './records/Records.js';
import { Review } from './Review.js';
import { Settings } from './Settings.js';
import { Title } from './Title.js';

export function Screen({ route }: { route: Route }): ReactNode {
  switch (route.to) {
    case 'menu':
      return <Title />;
    case 'quest':
      return <MapPicker game="quest" destinationFor={(map) => ({ ...route, map })} />;
    case 'tactics':
      return <MapPicker game="tactics" destinationFor={tacticsOn} />;
    case 'trail':
      return <PlayerSetup {...route} />;
    case 'campaign':
      return <CampaignSetup />;
    case 'dealing':
      return <Dealing match={route.match} />;
    case 'play':
      return <Play {...route} />;
    case 'lesson':
      return <Lesson />;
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
