import type { ReactNode } from 'react';
import { parsePort } from '#play/room/hosting.js';
import { trailScene } from '#ui/art/scenes.js';
import { ScenicPage } from '#ui/components/ScenicPage.js';
import { fieldKeys, TextField } from '#ui/components/TextField.js';
import { BACK } from '#ui/input/actions.js';
import { useKeys } from '#ui/input/useKeys.js';

interface PortPageProps {
  initial: string;
  /** With no port, it stays as it was. */
  onDone(port?: number): void;
}

export function PortPage({ initial, onDone }: PortPageProps): ReactNode {
  useKeys(({ is }) => is(BACK) && onDone());
  return (
    <ScenicPage
      title="Host a table"
      scene={trailScene}
      prompt="Which port? 0 takes any free one."
      keys={fieldKeys('keep')}
    >
      <TextField
        label="Port"
        width={40}
        initial={initial}
        onSubmit={(text) => onDone(text.trim() === '' ? undefined : parsePort(text))}
      />
    </ScenicPage>
  );
}
