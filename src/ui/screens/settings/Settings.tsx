import { useState, type ReactNode } from 'react';
import { cycled } from '../../../engine/util/lists.js';
import { SETTINGS, wordFor, type Setting } from '../../../saves/settings.js';
import { CHOOSE_KEYS, MENU_KEYS } from '../../components/Frame.js';
import { Menu, type MenuEntry } from '../../components/Menu.js';
import { ScenicPage } from '../../components/ScenicPage.js';
import { CONFIRM, LEFT, RIGHT } from '../../input/actions.js';
import { stepOf } from '../../input/useKeys.js';
import { useScreenKeys } from '../../input/useScreenKeys.js';
import { useServices } from '../../services.js';
import { dim, strong } from '../../text/row.js';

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
        value === settings[setting.key] ? strong('ours', `[${wordFor(value)}]`) : dim(` ${wordFor(value)} `),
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
      contentHeight={entries.length + 2}
      prompt={current?.about ?? 'Choose which key does what.'}
      keys={[[CONFIRM, 'change'], CHOOSE_KEYS, ...MENU_KEYS]}
    >
      <Menu name="settings" entries={entries} width={48} onHighlight={setIndex} />
    </ScenicPage>
  );
}
