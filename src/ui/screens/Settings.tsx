import { useState, type ReactNode } from 'react';
import { cycled } from '../../engine/util/lists.js';
import { SPEEDS, THEMES, type Settings as Values } from '../../saves/settings.js';
import { CHOOSE_KEYS, MENU_KEYS } from '../components/Frame.js';
import { Menu, type MenuEntry } from '../components/Menu.js';
import { ScenicPage } from '../components/ScenicPage.js';
import { ACT, LEFT, RIGHT } from '../input/actions.js';
import { stepOf, useScreenKeys } from '../input/useKeys.js';
import { useServices } from '../services.js';
import { dim, strong } from '../text/row.js';

interface Setting {
  key: keyof Values;
  label: string;
  values: readonly Values[keyof Values][];
  about: string;
}

const SETTINGS: Setting[] = [
  { key: 'theme', label: 'Theme', values: THEMES, about: 'Each theme but mono paints its own background.' },
  { key: 'speed', label: 'Speed', values: SPEEDS, about: 'Instant means no motion at all.' },
  {
    key: 'showOdds',
    label: 'Odds shown',
    values: [true, false],
    about: 'Claim and win chances. Hints work either way.',
  },
  {
    key: 'mouse',
    label: 'Mouse',
    values: [true, false],
    about: 'Off leaves the mouse free for selecting text.',
  },
];

function wordFor(value: Values[keyof Values]): string {
  return typeof value === 'string' ? value : value ? 'on' : 'off';
}

export function Settings(): ReactNode {
  const { settings, changeSettings } = useServices();
  const [index, setIndex] = useState(0);
  const turn = ({ key, values }: Setting, step: number): void =>
    changeSettings({ [key]: cycled(values, settings[key], step) });
  useScreenKeys(
    'keys',
    (press) => press.is(LEFT, RIGHT) && turn(SETTINGS[index], stepOf(press, [LEFT], [RIGHT])),
  );

  const entries = SETTINGS.map((setting): MenuEntry => ({
    label: setting.label,
    about: setting.values.map((value) =>
      value === settings[setting.key] ? strong('ours', `[${wordFor(value)}]`) : dim(` ${wordFor(value)} `),
    ),
    choose: () => turn(setting, 1),
  }));
  return (
    <ScenicPage
      title="Settings"
      contentHeight={entries.length + 2}
      prompt={SETTINGS[index].about}
      keys={[[ACT, 'change'], CHOOSE_KEYS, ...MENU_KEYS]}
    >
      <Menu entries={entries} width={48} onHighlight={setIndex} />
    </ScenicPage>
  );
}
