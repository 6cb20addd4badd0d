import { useState, type ReactNode } from 'react';
import type { TrailTypes } from '../../../engine/games/trail/model.js';
import { parsePlayerCount, parsePlayerName } from '../../../engine/games/trail/players.js';
import {
  namePrompt,
  PLAYER_COUNT_PROMPT,
  TRAIL_WELCOME,
  trailNarrator,
} from '../../../narration/games/trail/narrator.js';
import { trailScene } from '../../art/scenes.js';
import { MENU_KEYS, useBody } from '../../components/Frame.js';
import { Rows } from '../../components/Rows.js';
import { ScenicPage } from '../../components/ScenicPage.js';
import { fieldKeys, TEXT_FIELD_HEIGHT, TextField } from '../../components/TextField.js';
import { ACT, BACK, HELP, NEXT, OPTIONS, type KeyHint } from '../../input/actions.js';
import { useKeys, useScreenKeys } from '../../input/useKeys.js';
import type { SetupProps } from '../../table/view.js';
import { centered, dim, strong } from '../../text/row.js';

export function PlayerSetup({ given, start }: SetupProps<TrailTypes>): ReactNode {
  const { lastNames } = given;
  const width = Math.min(useBody().width - 2, 56);
  const [count, setCount] = useState<number>();
  const [names, setNames] = useState<string[]>([]);
  const seat = (players: string[]): void => start({ ...given, names: players });

  useScreenKeys('trail', ({ is }) => is(NEXT) && lastNames && seat(lastNames), count === undefined);
  useKeys(({ is }) => {
    if (!is(BACK)) return;
    if (names.length > 0) setNames(names.slice(0, -1));
    else setCount(undefined);
  }, count !== undefined);

  const addName = (text: string): void => {
    const players = [...names, parsePlayerName(text, names.length)];
    if (players.length === count) seat(players);
    else setNames(players);
  };

  const sameAgain: KeyHint[] = lastNames ? [[NEXT, 'same players']] : [];
  const keys: KeyHint[] =
    count === undefined
      ? [[ACT, 'next'], ...sameAgain, [OPTIONS, 'seed and events'], ...MENU_KEYS]
      : fieldKeys('next');
  const roster = count === undefined ? lastNames && `Last time: ${lastNames.join(', ')}` : names.join(', ');
  return (
    <ScenicPage
      title={trailNarrator.title}
      scene={trailScene}
      contentHeight={TEXT_FIELD_HEIGHT + 2}
      prompt={count === undefined ? PLAYER_COUNT_PROMPT : namePrompt(names.length)}
      keys={keys}
    >
      <Rows width={width} rows={[strong('accent', TRAIL_WELCOME), dim(roster ?? '')].map(centered)} />
      {count === undefined ? (
        <TextField
          label="How many players?"
          width={width}
          commands={[HELP, BACK, OPTIONS]}
          clearsOnError
          onSubmit={(text) => setCount(parsePlayerCount(text))}
        />
      ) : (
        <TextField
          key={names.length}
          label={`Name ${names.length + 1} of ${count}`}
          width={width}
          placeholder={parsePlayerName('', names.length)}
          clearsOnError
          onSubmit={addName}
        />
      )}
    </ScenicPage>
  );
}
