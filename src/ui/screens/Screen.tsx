import type { ReactNode } from 'react';
import { isContestBoard } from '#play/contests.js';
import { GAME_SCREENS } from '../games/list.js';
import type { Route } from '../routes.js';
import { AskName } from './AskName.js';
import { PlayContest } from './contest/PlayContest.js';
import { DailyBelts } from './DailyBelts.js';
import { DetailsPage } from './DetailsPage.js';
import { Help } from './help/Help.js';
import { Lessons } from './Lessons.js';
import { Dealing } from './play/Dealing.js';
import { Play } from './play/Play.js';
import { Replay } from './play/Replay.js';
import { Records } from './records/Records.js';
import { Review } from './Review.js';
import { HostSetup } from './room/HostSetup.js';
import { InRoom } from './room/InRoom.js';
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
      return isContestBoard(route.match) ? (
        <PlayContest {...route} match={route.match} />
      ) : (
        <Play {...route} />
      );
    case 'daily':
      return <DailyBelts />;
    case 'name':
      return <AskName onName={route.onName} />;
    case 'host':
      return <HostSetup saved={route.saved} />;
    case 'room':
      return <InRoom visitor={route.visitor} />;
    case 'replay':
      return <Replay save={route.save} />;
    case 'review':
      return <Review save={route.save} />;
    case 'records':
      return <Records />;
    case 'lesson':
      return <Lessons />;
    case 'puzzle':
      return <GAME_SCREENS.puzzle />;
    case 'edit':
      return <GAME_SCREENS.edit file={route.file} />;
    case 'settings':
      return <Settings />;
    case 'keys':
      return <Keys />;
    case 'details':
      return <DetailsPage {...route.details} />;
    case 'help':
      return <Help topic={route.topic} />;
  }
}
