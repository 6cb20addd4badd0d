import type { ReactNode } from 'react';
import { parsePlayerName } from '#engine/players.js';
import { InputError } from '#engine/util/errors.js';
import { CHALLENGE_NAME_PROMPT } from '#narration/room.js';
import { trailScene } from '../art/scenes.js';
import { ScenicPage } from '../components/ScenicPage.js';
import { fieldKeys, TextField } from '../components/TextField.js';
import { BACK } from '../input/actions.js';
import { useKeys } from '../input/useKeys.js';
import { useServices } from '../services.js';

/** It is asked once, before the first challenge that the player sends. */
export function AskName({ onName }: { onName(name: string): void }): ReactNode {
  const { navigation, launcher } = useServices();
  useKeys(({ is }) => is(BACK) && navigation.back());
  const submit = (typed: string): void => {
    if (typed.trim() === '') throw new InputError('Type the name that your friends know you by.');
    const name = parsePlayerName(typed, 0);
    launcher.storage.noteName(name);
    navigation.back();
    onName(name);
  };
  return (
    <ScenicPage
      title="Challenge"
      scene={trailScene}
      prompt={CHALLENGE_NAME_PROMPT}
      keys={fieldKeys('remember it')}
    >
      <TextField label="Name" width={56} onSubmit={submit} />
    </ScenicPage>
  );
}
