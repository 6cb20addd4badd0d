import { isDeepStrictEqual } from 'node:util';
import { useState, type ReactNode } from 'react';
import { capitalized } from '#narration/words.js';
import { BACK_KEYS, CHOOSE_KEYS, Frame, useBody } from '#ui/components/Frame.js';
import { List } from '#ui/components/List.js';
import { Column, Line, selectedIf, Text } from '#ui/components/Text.js';
import { useSelection } from '#ui/hooks/useSelection.js';
import { CONFIRM, DISCARD, NEXT, type Action, type KeyHint } from '#ui/input/actions.js';
import { isBindable, Keymap, keyName } from '#ui/input/keymap.js';
import { PRESETS, rebound, reboundToPreset } from '#ui/input/presets.js';
import { useInputCapture } from '#ui/input/useKeys.js';
import { useScreenKeys } from '#ui/input/useScreenKeys.js';
import { useServices } from '#ui/services.js';

/** An action that waits for its key. Once `key` is there, it waits for leave to take that from another. */
interface Change {
  action: Action;
  keeps: string[];
  key?: string;
}

type Entry = (typeof PRESETS)[number] | Action;

const DOES_WIDTH = 26;
const KEYS_WIDTH = 16;

function EntryCells({ entry, isSelected }: { entry: Entry; isSelected: boolean }): ReactNode {
  const { keymap } = useServices();
  if ('bindings' in entry) {
    const isInUse = isDeepStrictEqual({ ...keymap.bindings }, entry.bindings);
    return (
      <>
        <Line {...selectedIf(isSelected)}>Preset: {entry.name}</Line>
        {isInUse && <Line tone="ours">{'  in use'}</Line>}
      </>
    );
  }
  return (
    <>
      <Column width={DOES_WIDTH} {...selectedIf(isSelected)}>
        {capitalized(entry.does)}
      </Column>
      <Column width={KEYS_WIDTH} tone={keymap.bindings[entry.name] ? 'ours' : 'accent'}>
        {keymap.fullLabel(entry)}
      </Column>
      <Line tone="dim">{entry.name}</Line>
    </>
  );
}

export function Keys(): ReactNode {
  const { keymap, changeSettings } = useServices();
  const body = useBody();
  const entries: Entry[] = [...PRESETS, ...keymap.actions];
  const [index, select] = useSelection(entries.length, body.height - 3);
  const [change, setChange] = useState<Change>();
  const [news, setNews] = useState<string>();

  const open = (entry: Entry, keeps: string[] = []): void =>
    'bindings' in entry
      ? changeSettings({ keys: reboundToPreset(keymap, entry.bindings) })
      : setChange({ action: entry, keeps });
  const bind = ({ action, keeps }: Change, key: string, rival?: Action): void => {
    const taken = rival &&
      keymap.bindings[rival.name] && {
        [rival.name]: keymap.lettersOf(rival).filter((other) => other !== key),
      };
    const keys = rebound({ ...taken, [action.name]: [...keeps, key] });
    changeSettings({ keys });
    const after = new Keymap(keymap.actions, { ...keymap.bindings, ...keys });
    setNews(rival && `To ${rival.does}, now press ${after.shortLabel(rival)}.`);
  };

  const entry = entries[index];
  useScreenKeys('keys', ({ is }) => {
    setNews(undefined);
    if (is(CONFIRM)) open(entry);
    if ('bindings' in entry) return;
    if (is(NEXT)) open(entry, keymap.lettersOf(entry));
    if (is(DISCARD)) changeSettings({ keys: rebound({ [entry.name]: [] }) });
  });

  const rival = change?.key === undefined ? undefined : keymap.rivalFor(change.action, change.key);
  useInputCapture((_input, press) => {
    if (!change || !press) return true;
    const { key } = press;
    setChange(undefined);
    if (change.key !== undefined) {
      if (key === 'Enter') bind(change, change.key, rival);
    } else if (!isBindable(key)) {
      setNews(key === 'Esc' ? undefined : `${key} has a fixed meaning, and cannot be bound.`);
    } else if (keymap.rivalFor(change.action, key)) setChange({ ...change, key });
    else bind(change, key);
    return true;
  }, change !== undefined);

  const question = rival ? (
    <Text tone="theirs" bold>
      Clash: {keyName(change?.key ?? '')} is the key to {rival.does}. Take it?
    </Text>
  ) : (
    change && (
      <Text tone="accent" bold>
        Press a key to {change.action.does}.
      </Text>
    )
  );
  const answers: KeyHint[] = [...(rival ? [['Enter', 'take it'] as KeyHint] : []), ['Esc', 'cancel']];
  const uses: KeyHint[] =
    'bindings' in entry
      ? [[CONFIRM, 'use']]
      : [
          [CONFIRM, 'change'],
          [NEXT, 'add a key'],
          [DISCARD, 'reset'],
        ];
  return (
    <Frame
      title="Keys"
      prompt={question ?? news ?? 'Arrows, Enter, Esc and Ctrl+C always work.'}
      keys={change ? answers : [...uses, CHOOSE_KEYS, ...BACK_KEYS]}
    >
      <List
        title="Presets and actions"
        header={
          <Line tone="dim">
            {'To'.padEnd(DOES_WIDTH)}
            {'Press'.padEnd(KEYS_WIDTH)}In the file
          </Line>
        }
        items={entries}
        index={index}
        onPick={(picked) => {
          select(picked);
          open(entries[picked]);
        }}
      >
        {(item, isSelected) => <EntryCells entry={item} isSelected={isSelected} />}
      </List>
    </Frame>
  );
}
