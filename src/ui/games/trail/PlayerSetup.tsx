import { useState, type ReactNode } from 'react';
import { games, type GameId } from '#engine/games/list.js';
import type { TrailTypes } from '#engine/games/trail/model.js';
import { parsePlayerCount, parsePlayerName, roomForPeople } from '#engine/players.js';
import { narrators } from '#narration/games/list.js';
import { namePrompt, playerCountPrompt } from '#narration/games/trail/walk.js';
import { trailScene } from '#ui/art/scenes.js';
import { MENU_KEYS } from '#ui/components/Frame.js';
import { ScenicPage } from '#ui/components/ScenicPage.js';
import { Column, joined, Line, Text } from '#ui/components/Text.js';
import { fieldKeys, TextField } from '#ui/components/TextField.js';
import { RivalPicker, rivalsSummary } from '#ui/gameScreen/RivalPicker.js';
import type { SetupProps } from '#ui/gameScreen/view.js';
import { BACK, CONFIRM, HELP, OPTIONS, type Action, type KeyHint } from '#ui/input/actions.js';
import { useKeys } from '#ui/input/useKeys.js';
import { useScreenKeys } from '#ui/input/useScreenKeys.js';
import { useServices } from '#ui/services.js';

export const RIVALS: Action = {
  name: 'rivals',
  does: 'choose computer rivals',
  keys: ['b'],
  only: 'inSetup',
};

interface PlayerSetupProps extends SetupProps<TrailTypes> {
  game: GameId;
  welcome: string;
}

export function PlayerSetup({ game, welcome, given, start }: PlayerSetupProps): ReactNode {
  const [count, setCount] = useState<number>();
  const [names, setNames] = useState<string[]>([]);
  const [bots, setBots] = useState(given.bots ?? []);
  const [showsRivals, setShowsRivals] = useState(false);
  const room = roomForPeople(1, bots.length);

  // Someone who is alone in a game for several is offered rivals.
  const seat = (people: string[]): void => {
    if (people.length + bots.length >= games[game].seating.playerRange(0)[0])
      return start({ ...given, names: people, bots });
    setNames(people);
    setShowsRivals(true);
  };

  // Enter alone starts a game at once: the player against the computer.
  const { storage } = useServices().launcher;
  const playAtOnce = (): void =>
    start({
      ...given,
      names: [storage.playerName() ?? parsePlayerName('', 0)],
      bots: bots.length > 0 ? bots : ['green'],
    });

  const isAskingCount = count === undefined && !showsRivals;
  useScreenKeys(
    game,
    ({ is }) => {
      if (is(RIVALS)) setShowsRivals(true);
    },
    isAskingCount,
  );
  useKeys(
    ({ is }) => {
      if (!is(BACK)) return;
      if (names.length > 0) setNames(names.slice(0, -1));
      else setCount(undefined);
    },
    count !== undefined && !showsRivals,
  );

  if (showsRivals) {
    const close = (): void => {
      setShowsRivals(false);
      setNames([]);
    };
    return (
      <RivalPicker
        kind={game}
        bots={bots}
        onChange={setBots}
        onDone={names.length > 0 && bots.length > 0 ? () => seat(names) : close}
        onBack={close}
      />
    );
  }

  const addName = (text: string): void => {
    const players = [...names, parsePlayerName(text, names.length)];
    if (players.length === count) seat(players);
    else setNames(players);
  };

  const keys: KeyHint[] = isAskingCount
    ? [[CONFIRM, 'next'], [RIVALS, 'computer rivals'], [OPTIONS, 'options'], ...MENU_KEYS]
    : fieldKeys('next');

  return (
    <ScenicPage
      title={narrators[game].title}
      scene={trailScene}
      prompt={isAskingCount ? playerCountPrompt(room) : namePrompt(names.length)}
      keys={keys}
    >
      <Line tone="accent" bold>
        {welcome}
      </Line>
      <Column width={56} align="center" tone="dim">
        {joined(
          [names.join(', '), bots.length > 0 && <Text tone="ours">Rivals: {rivalsSummary(bots, game)}</Text>],
          '. ',
        )}{' '}
      </Column>
      {isAskingCount ? (
        <TextField
          label="How many players?"
          width={56}
          placeholder="Enter: you against the computer"
          commands={[HELP, BACK, OPTIONS, RIVALS]}
          clearsOnError
          onSubmit={(text) => (text.trim() === '' ? playAtOnce() : setCount(parsePlayerCount(text, room)))}
        />
      ) : (
        <TextField
          key={names.length}
          label={`Name ${names.length + 1} of ${count}`}
          width={56}
          placeholder={parsePlayerName('', names.length)}
          clearsOnError
          onSubmit={addName}
        />
      )}
    </ScenicPage>
  );
}
