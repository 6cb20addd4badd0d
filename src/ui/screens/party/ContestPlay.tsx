import { useState, type ReactNode } from 'react';
import type { Standing } from '../../../engine/contest.js';
import { cycled } from '../../../engine/util/lists.js';
import { leadersLine } from '../../../narration/party.js';
import type { Contest } from '../../../play/party/contest.js';
import type { Person } from '../../../play/party/round.js';
import type { Visitor } from '../../../play/party/visitor.js';
import { useBody } from '../../components/Frame.js';
import { ScenicPage } from '../../components/ScenicPage.js';
import { GAME_SCREENS } from '../../games/list.js';
import { NEXT, PREVIOUS, type KeyHint } from '../../input/actions.js';
import { stepOf, useKeys } from '../../input/useKeys.js';
import { THINKING } from '../../table/ShortReview.js';
import type { Table } from '../../table/view.js';
import { fullestFit } from '../../text/layOut.js';
import { GAP, strong, tint } from '../../text/row.js';
import { tableKeys } from './company.js';
import { SharedPlay } from './SharedPlay.js';
import { useAfterRound } from './useAfterRound.js';

interface ContestPlayProps {
  contest: Contest;
  visitor: Visitor;
  /** It replaces the bottom lines. */
  question?: Table['footer'];
}

function Results({
  standings,
  visitor,
  question,
}: Omit<ContestPlayProps, 'contest'> & { standings: Standing[] }): ReactNode {
  const { prompt, keys } = { ...useAfterRound(visitor, true), ...question };

  const { width } = useBody();
  const tally = tint('accent', `${leadersLine(visitor.room, 30)} `);
  return (
    <GAME_SCREENS.results
      standings={standings}
      viewer={visitor.person?.name}
      prompt={fullestFit(width - 1, [prompt, ' ', GAP, tally], prompt)}
      keys={keys}
    />
  );
}

/** For one who has no moves left to make: the boards of those who have, and then the results. */
function Gallery({ contest, visitor, question }: ContestPlayProps): ReactNode {
  const [wanted, setWanted] = useState<Person>();
  const { awaited, standings } = contest;
  const watched = wanted && awaited.includes(wanted) ? wanted : awaited.at(0);
  useKeys(
    (press) =>
      watched &&
      press.is(NEXT, PREVIOUS) &&
      setWanted(cycled(awaited, watched, stepOf(press, [PREVIOUS], [NEXT]))),
  );
  if (standings) return <Results standings={standings} visitor={visitor} question={question} />;

  const thinking = (
    <ScenicPage
      title="Contest"
      contentHeight={1}
      prompt={question?.prompt ?? THINKING}
      keys={question?.keys ?? tableKeys(visitor)}
    />
  );
  const match = contest.matchOf(watched);
  if (!watched || !match) return thinking;
  const footer: Table['footer'] = {
    prompt: strong('ours', `Watching ${watched.name}`),
    keys: [...(awaited.length > 1 ? [[NEXT, 'another board'] as KeyHint] : []), ...tableKeys(visitor)],
  };
  return (
    <SharedPlay
      key={match.save.startedAt}
      match={match}
      visitor={visitor}
      question={question ?? footer}
      afterwards={thinking}
    />
  );
}

export function ContestPlay(props: ContestPlayProps): ReactNode {
  const { contest, visitor, question } = props;
  const own = contest.matchOf(visitor.person);
  const gallery = <Gallery {...props} />;
  return own ? (
    <SharedPlay match={own} visitor={visitor} question={question} afterwards={gallery} />
  ) : (
    gallery
  );
}
