import { useState, type ReactNode } from 'react';
import { cycled } from '#engine/util/lists.js';
import { SETTINGS, wordFor, type Setting } from '#saves/settings.js';
import { CHOOSE_KEYS, MENU_KEYS } from '#ui/components/Frame.js';
import { Menu, type MenuEntry } from '#ui/components/Menu.js';
import { ScenicPage } from '#ui/components/ScenicPage.js';
import { Text } from '#ui/components/Text.js';
import { CONFIRM, LEFT, RIGHT } from '#ui/input/actions.js';
import { stepOf } from '#ui/input/useKeys.js';
import { useScreenKeys } from '#ui/input/useScreenKeys.js';
import { useServices } from '#ui/services.js';

export function Settings(): ReactNode {
  const { settings, changeSettings, navigation } = useServices();
  const [index, setIndex] = useState(0);
  const cycle = ({ key, values }: Setting, step: number): void =>
    changeSettings({ [key]: cycled(values, settings[key], step) });
  const current = SETTINGS.at(index);
  useScreenKeys(
    'keys',
    (press) => current && press.is(LEFT, RIGHT) && cycle(current, stepOf(press, [LEFT], [RIGHT])),
  );

  const entries: MenuEntry[] = [
    ...SETTINGS.map((setting) => ({
      label: setting.label,
      about: setting.values.map((value) =>
        value === settings[setting.key] ? (
          <Text key={wordFor(value)} tone="ours" bold>
            [{wordFor(value)}]
          </Text>
        ) : (
          <Text key={wordFor(value)} tone="dim">
            {' '}
            {wordFor(value)}{' '}
          </Text>
        ),
      ),
      choose: () => cycle(setting, 1),
    })),
    {
      label: 'Keys',
      about: ' hjkl, WASD, AZERTY, or your own',
      choose: () => navigation.push({ to: 'keys' }),
    },
  ];
  return (
    <ScenicPage
      title="Settings"
      prompt={current?.about ?? 'Choose which key does what.'}
      keys={[[CONFIRM, 'change'], CHOOSE_KEYS, ...MENU_KEYS]}
    >
      <Menu name="settings" entries={entries} width={48} onHighlight={setIndex} />
    </ScenicPage>
  );
}
