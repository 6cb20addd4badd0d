import { Box } from 'ink';
import { useMemo, useState, type ReactNode } from 'react';
import { EFFECT_NAMES } from '#engine/games/battle/effects/list.js';
import { MAP_SIDE, placeOf, SECTION_COUNT, sectionAt, sectionName } from '#engine/games/battle/grid.js';
import { startTactics } from '#engine/games/tactics/stronghold.js';
import { cycled } from '#engine/util/lists.js';
import { battleDetails } from '#narration/games/battle/details.js';
import { effectGist, ninjaName } from '#narration/games/battle/names.js';
import { gateScene } from '#ui/art/scenes.js';
import { BACK_KEYS, DETAILS_KEY, Frame, MENU_KEYS, useBody } from '#ui/components/Frame.js';
import { REST } from '#ui/components/Panel.js';
import { Backdrop } from '#ui/components/Picture.js';
import { StillBoard } from '#ui/games/battle/StillBoard.js';
import type { Footer } from '#ui/gameScreen/view.js';
import {
  ARROWS,
  BACK,
  CONFIRM,
  DOWN,
  HELP,
  LEFT,
  NEXT,
  PREVIOUS,
  RIGHT,
  SAVE,
  TRY,
  UNDO,
  UP,
  type KeyHint,
} from '#ui/input/actions.js';
import { stepOf, useKeys, type Press } from '#ui/input/useKeys.js';
import { useWheel } from '#ui/input/useMouse.js';
import { useDetails } from '#ui/input/useScreenKeys.js';
import { useServices } from '#ui/services.js';
import { isTall } from '#ui/windowSizes.js';
import { trialOf, type Draft } from './draft.js';
import { fieldsOf, stepped, type Subject } from './fields.js';
import { Form } from './Form.js';
import { Verdict } from './Verdict.js';

const GUIDANCE = {
  onField: 'Change it with the arrows, or type a number.',
  onGrid: 'Choose a section, or go on down to a ninja.',
};

/** The keys walk down the grid and on through the team. */
function moved(subject: Subject, press: Press, teamSize: number): Subject {
  const down = stepOf(press, [UP], [DOWN]);
  const across = stepOf(press, [LEFT], [RIGHT]);
  if ('ninja' in subject) {
    return subject.ninja + down < 1
      ? { section: SECTION_COUNT - MAP_SIDE }
      : { ninja: Math.min(teamSize, subject.ninja + down) };
  }
  const [row, place] = placeOf(subject.section);
  if (row + down > MAP_SIDE && teamSize > 0) return { ninja: 1 };
  return { section: sectionAt(row + down, place + across) ?? subject.section };
}

interface CastleEditorProps {
  draft: Draft;
  status: ReactNode;
  /** These replace the editor's own bottom lines. */
  footer: Footer;
  onChange(draft: Draft): void;
  onWords(words: 'name' | 'about'): void;
  onLeave(): void;
}

/** The castle on the left, and on the right the form for whatever is chosen there. */
export function CastleEditor({
  draft,
  status,
  footer,
  onChange,
  onWords,
  onLeave,
}: CastleEditorProps): ReactNode {
  const body = useBody();
  const { navigation } = useServices();
  const [chosen, choose] = useState<Subject>({ section: 0 });
  // By its label, since the fields above it come and go.
  const [label, setLabel] = useState<string>();
  const [typed, setTyped] = useState('');

  const subject: Subject = 'ninja' in chosen && chosen.ninja > draft.teamSize ? { section: 0 } : chosen;
  const [own, shared] = fieldsOf(draft, subject);
  const fields = [...own, ...shared];
  const field = fields.find((other) => other.label === label);
  const change = (next?: Draft): void => void (next && onChange(next));

  useKeys((press) => {
    const { key, is } = press;
    const target = field ?? ('section' in subject ? fields[0] : undefined);
    const number =
      target &&
      'values' in target &&
      /^\d$/.test(key) &&
      [typed + key, key].find((text) => target.values.includes(text));
    setTyped(number && field ? number : '');
    if (number) return change(target.set(number));

    if (is(HELP)) navigation.push({ to: 'help', topic: 'workshop' });
    else if (!field) {
      if (is(BACK)) onLeave();
      if (is(CONFIRM, NEXT, PREVIOUS)) setLabel(fields[0].label);
      if (is(...ARROWS)) choose(moved(subject, press, draft.teamSize));
    } else if (is(CONFIRM) && 'words' in field) onWords(field.words);
    else if (is(CONFIRM, BACK, NEXT, PREVIOUS)) setLabel(undefined);
    else if (is(UP, DOWN)) setLabel(cycled(fields, field, stepOf(press, [UP], [DOWN])).label);
    else if (is(LEFT, RIGHT)) change(stepped(field, stepOf(press, [LEFT], [RIGHT])));
  });
  useWheel((rows) => change(stepped(field ?? fields[0], -Math.sign(rows))));

  const pick = (next: Subject): void => {
    choose(next);
    setLabel(undefined);
  };
  const pickField = (index: number, step: number): void => {
    const picked = fields[index];
    setLabel(picked.label);
    if ('words' in picked) onWords(picked.words);
    else if (step !== 0) change(stepped(picked, step));
  };

  const battle = useMemo(() => startTactics(trialOf(draft)), [draft]);
  useDetails(() => battleDetails(battle, true));
  const effect = field && EFFECT_NAMES.find((name) => name === field.value && 'values' in field);

  const typing: KeyHint[] = 'section' in subject ? [['0-9', 'opponents']] : [];
  const common: KeyHint[] = [
    [TRY, 'play'],
    [SAVE, 'save'],
    [UNDO, 'undo'],
  ];
  return (
    <Frame
      title="Workshop"
      subtitle={draft.name}
      status={[status]}
      prompt={footer.prompt ?? (effect ? effectGist(effect) : GUIDANCE[field ? 'onField' : 'onGrid'])}
      keys={
        footer.keys ??
        (field
          ? [[CONFIRM, 'words' in field ? 'edit' : 'done'], ...common, ...BACK_KEYS]
          : [[CONFIRM, 'change'], ...common, DETAILS_KEY, ...typing, ...MENU_KEYS])
      }
    >
      <Box height={body.height}>
        <StillBoard
          battle={battle}
          focus={{ ...subject, showsOdds: true }}
          hidesTakers
          needsTeam
          onPick={(section) => pick({ section })}
          onPickNinja={(ninja) => pick({ ninja })}
        />
        <Box {...REST} flexDirection="column">
          {isTall(body) && <Backdrop scene={gateScene} />}
          <Form
            title={
              'section' in subject
                ? `Section ${sectionName(subject.section)}`
                : ninjaName(battle, subject.ninja)
            }
            fields={fields}
            ownCount={own.length}
            index={field && fields.indexOf(field)}
            onPick={pickField}
          />
          <Verdict draft={draft} />
        </Box>
      </Box>
    </Frame>
  );
}
