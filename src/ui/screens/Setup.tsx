import { useState, type ReactNode } from 'react';
import { completePath } from '#engine/content/paths.js';
import { parseSeed } from '#engine/luck/seeds.js';
import type { NewGamePlan, SaveMetadata } from '#play/matches/plan.js';
import { Coverable } from '../components/Coverable.js';
import { CHOOSE_KEYS } from '../components/Frame.js';
import { Menu, type MenuEntry } from '../components/Menu.js';
import { ScenicPage } from '../components/ScenicPage.js';
import { fieldKeys, TextField } from '../components/TextField.js';
import { views } from '../games/list.js';
import { BACK, CONFIRM, OPTIONS } from '../input/actions.js';
import { useKeys } from '../input/useKeys.js';
import { routeToMatch } from '../routes.js';
import { useServices } from '../services.js';

/** What was typed for an option, and what came of it. */
interface Choice {
  typed: string;
  seed?: string;
  options?: object;
}

interface Option {
  label: string;
  unset: string;
  read(text: string): Omit<Choice, 'typed'>;
  complete?(text: string): string[];
}

const SEED: Option = { label: 'Seed', unset: 'a new one', read: (text) => ({ seed: parseSeed(text) }) };

interface OptionsProps {
  options: Option[];
  choices: Partial<Record<string, Choice>>;
  onChoose(label: string, choice?: Choice): void;
  onDone(): void;
}

function Options({ options, choices, onChoose, onDone }: OptionsProps): ReactNode {
  const [open, setOpen] = useState<Option>();
  useKeys(({ is }) => is(BACK) && (open ? setOpen(undefined) : onDone()));
  const submit = ({ label, read }: Option, typed: string): void => {
    onChoose(label, typed === '' ? undefined : { typed, ...read(typed) });
    setOpen(undefined);
  };
  const entries: MenuEntry[] = [
    ...options.map((option) => ({
      label: option.label,
      about: choices[option.label]?.typed ?? option.unset,
      choose: () => setOpen(option),
    })),
    { label: 'Done', choose: onDone },
  ];
  return (
    <ScenicPage
      title="Options"
      prompt={
        open ? `Leave it empty for ${open.unset}.` : 'A seed is any word. The same seed deals the same game.'
      }
      keys={open ? fieldKeys('keep', open.complete) : [[CONFIRM, 'change'], CHOOSE_KEYS, [BACK, 'back']]}
    >
      {open ? (
        <TextField
          label={open.label}
          width={70}
          initial={choices[open.label]?.typed}
          complete={open.complete}
          onSubmit={(text) => submit(open, text.trim())}
        />
      ) : (
        <Menu name="options" entries={entries} width={48} />
      )}
    </ScenicPage>
  );
}

/** A game's own questions, and behind them the options that any new game has. */
export function Setup({ game, given, seed, metadata }: NewGamePlan): ReactNode {
  const { navigation, launcher } = useServices();
  const view = views[game];
  const [showsOptions, setShowsOptions] = useState(false);
  const [choices, setChoices] = useState<OptionsProps['choices']>(
    seed ? { Seed: { typed: seed, seed } } : {},
  );
  useKeys(({ is }) => is(OPTIONS) && setShowsOptions(true));

  const files = (view.files ?? []).map(({ label, read }): Option => ({
    label,
    unset: "the game's own",
    read: (path) => ({ options: read(path) as object }),
    complete: completePath,
  }));
  const start = (answers: unknown, kept?: object, own?: SaveMetadata): void => {
    const options = Object.assign({}, answers, ...Object.values(choices).map((choice) => choice?.options));
    navigation.go(
      routeToMatch(launcher.start({ game, options, seed: choices.Seed?.seed }, metadata ?? own), {
        ...given,
        ...kept,
      }),
    );
  };
  const optionsEntry: MenuEntry = {
    label: 'Options...',
    aside: choices.Seed?.typed,
    choose: () => setShowsOptions(true),
  };
  return (
    <>
      <Coverable isCovered={showsOptions}>
        <view.Setup given={given} optionsEntry={optionsEntry} start={start} />
      </Coverable>
      {showsOptions && (
        <Options
          options={[SEED, ...files]}
          choices={choices}
          onChoose={(label, choice) => setChoices({ ...choices, [label]: choice })}
          onDone={() => setShowsOptions(false)}
        />
      )}
    </>
  );
}
