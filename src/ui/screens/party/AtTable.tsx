import { Box } from 'ink';
import { useContext, useEffect, useState, type ReactNode } from 'react';
import { parsePlayerName } from '../../../engine/players.js';
import { narrators } from '../../../narration/games/list.js';
import { NAME_PROMPT } from '../../../narration/party.js';
import type { Visitor } from '../../../play/party/visitor.js';
import { useBody } from '../../components/Frame.js';
import { Rows } from '../../components/Rows.js';
import { ScenicPage } from '../../components/ScenicPage.js';
import { TEXT_FIELD_HEIGHT, TextField } from '../../components/TextField.js';
import { views } from '../../games/list.js';
import { useStore } from '../../hooks/useStore.js';
import { BACK, HELP, NO, PEOPLE, YES } from '../../input/actions.js';
import { useConfirmation, useKeys } from '../../input/useKeys.js';
import { ActiveContext, useServices } from '../../services.js';
import type { Table } from '../../table/view.js';
import { centered, dim, strong } from '../../text/row.js';
import { ChatLine } from './ChatLine.js';
import { Invitation } from './Invitation.js';
import { People } from './People.js';
import { SharedPlay } from './SharedPlay.js';

function NamePage({ visitor }: { visitor: Visitor }): ReactNode {
  const { party } = visitor;
  const width = Math.min(useBody().width - 2, 56);
  const here = party.members.map(({ name }) => name).join(', ');
  return (
    <ScenicPage
      title={narrators[party.game].title}
      scene={views[party.game].help.scene}
      contentHeight={TEXT_FIELD_HEIGHT + 5}
      prompt={NAME_PROMPT}
      keys={[
        ['Enter', 'sit down'],
        ['Esc', 'leave'],
      ]}
    >
      <Box flexDirection="column" marginBottom={1}>
        {visitor.isHost ? (
          <Invitation visitor={visitor} />
        ) : (
          <Rows width={width} rows={[strong('accent', 'WELCOME TO THE TABLE!'), dim(here)].map(centered)} />
        )}
      </Box>
      <TextField
        label="Name"
        width={width}
        placeholder={party.isGathering ? parsePlayerName('', party.members.length) : ''}
        clearsOnError
        onSubmit={(name) => visitor.takeSeat(name)}
      />
    </ScenicPage>
  );
}

function leavingQuestion({ isHost, party }: Visitor): Table['footer'] {
  const question = isHost
    ? `Close the table for everyone?${party.match ? ' The game is saved.' : ''}`
    : 'Leave the table?';
  return {
    prompt: strong('theirs', question),
    keys: [
      [YES, isHost ? 'close it' : 'leave'],
      [NO, 'stay'],
    ],
  };
}

/** A hosted table, for its host and its guests alike: a name, the gathering, and then the game. */
export function AtTable({ visitor }: { visitor: Visitor }): ReactNode {
  const { navigation } = useServices();
  const { party, needsName } = visitor;
  useStore(party.subscribe, () => party.version);
  const { match } = party;
  // A host who has reopened a table must first pass on its new codes.
  const [wantsPeople, setWantsPeople] = useState(visitor.isHost && match !== undefined);
  const [isLeaving, setIsLeaving] = useState(false);
  const showsPeople = !match || wantsPeople;

  // However the host gets away from this screen, the table closes. A guest's connection takes its own leave.
  useEffect(() => (visitor.isHost ? () => visitor.leave() : undefined), [visitor]);
  const leave = (): void => navigation.go({ to: 'menu' });
  const settle = (isMeant: boolean): void => (isMeant ? leave() : setIsLeaving(false));
  useConfirmation(isLeaving ? settle : undefined);
  useKeys(({ is }) => {
    if (needsName) return void (is(BACK) && leave());
    if (is(HELP)) navigation.push({ to: 'help', topic: showsPeople ? 'table' : party.game });
    if (match && (is(PEOPLE) || (wantsPeople && is(BACK)))) setWantsPeople(!wantsPeople);
    else if (is(BACK)) setIsLeaving(true);
  });

  const isActive = useContext(ActiveContext);
  if (needsName) return <NamePage visitor={visitor} />;
  const question = isLeaving ? leavingQuestion(visitor) : undefined;
  return (
    <Box>
      {match && (
        <Box display={showsPeople ? 'none' : 'flex'}>
          <ActiveContext value={isActive && !showsPeople}>
            <SharedPlay
              key={match.save.startedAt}
              match={match}
              visitor={visitor}
              question={question}
              onDecline={leave}
            />
          </ActiveContext>
        </Box>
      )}
      {showsPeople && <People visitor={visitor} question={question} onBack={() => setWantsPeople(false)} />}
      <ChatLine visitor={visitor} showsLatest={!showsPeople && !isLeaving} />
    </Box>
  );
}
