import { Box } from 'ink';
import { useState, type ReactNode } from 'react';
import { bundledMaps, DEFAULT_MAP, loadMap } from '../../../engine/content/maps.js';
import { MAP_SIDE, MAX_DAYS, type GameMap } from '../../../engine/games/battle/model.js';
import { checkStronghold, strongholdProblem } from '../../../engine/games/tactics/stronghold.js';
import { chunk, sum } from '../../../engine/util/lists.js';
import { MAP_PROMPT } from '../../../narration/games/battle/events.js';
import { narrators } from '../../../narration/games/list.js';
import { counted } from '../../../narration/words.js';
import { tacticsRequest } from '../../../play/matches/intent.js';
import { gateScene } from '../../art/scenes.js';
import { MENU_KEYS, useBody } from '../../components/Frame.js';
import { Menu, type MenuEntry } from '../../components/Menu.js';
import { Panel } from '../../components/Panel.js';
import { Rows } from '../../components/Rows.js';
import { ScenicPage } from '../../components/ScenicPage.js';
import { TextField } from '../../components/TextField.js';
import { useScreenKeys, useTypedKeys } from '../../hooks/useKeys.js';
import type { Destination } from '../../routes.js';
import { useServices } from '../../services.js';
import { wrapped } from '../../text/layOut.js';
import { centered, DIM, dim, rightColumn, type Row } from '../../text/row.js';

export function tacticsOn(map: GameMap): Destination {
  checkStronghold({ map, days: MAX_DAYS });
  return { to: 'start', request: tacticsRequest(map) };
}

const PREVIEW = { width: 17, height: 7 };

function previewRows(map?: GameMap): Row[] {
  if (!map) return wrapped('Nine numbers in a text file', PREVIEW.width - 4, DIM).map(centered);
  return chunk(map.sections, MAP_SIDE).flatMap((counts, index) => [
    ...(index > 0 ? [''] : []),
    [counts.map((count) => rightColumn(count, 4, count > 0 ? { tone: 'theirs', bold: true } : DIM)), '   '],
  ]);
}

interface MapPickerProps {
  game: 'quest' | 'tactics';
  /** May refuse the map with an `InputError`. */
  destinationFor(map: GameMap): Destination;
}

export function MapPicker({ game, destinationFor }: MapPickerProps): ReactNode {
  const { navigation } = useServices();
  const { width } = useBody();
  const [maps] = useState(() =>
    bundledMaps().filter(({ map }) => game === 'quest' || !strongholdProblem({ map, days: MAX_DAYS })),
  );
  const [index, setIndex] = useState(maps.findIndex(({ id }) => id === DEFAULT_MAP));
  const [isTyping, setIsTyping] = useState(false);
  useScreenKeys(game, undefined, !isTyping);
  useTypedKeys((key) => key === 'escape' && setIsTyping(false), isTyping);

  const start = (map: GameMap): void => navigation.go(destinationFor(map));
  const page = { title: narrators[game].title, scene: gateScene, contentHeight: PREVIEW.height };
  if (isTyping) {
    return (
      <ScenicPage
        {...page}
        prompt={MAP_PROMPT.length < width ? MAP_PROMPT : MAP_PROMPT.replace(/ \(.*/, '')}
        keys={[
          ['Enter', 'open'],
          ['Esc', 'back'],
        ]}
      >
        <TextField
          label="Map file"
          width={Math.min(width - 2, 100)}
          placeholder={DEFAULT_MAP}
          onSubmit={(text) => start(loadMap(text.trim() || DEFAULT_MAP))}
        />
      </ScenicPage>
    );
  }

  const entries: MenuEntry[] = [
    ...maps.map(({ map }) => ({
      label: map.name,
      aside: counted(sum(map.sections), 'opponent'),
      choose: () => start(map),
    })),
    { label: 'Your own file...', choose: () => setIsTyping(true) },
  ];
  return (
    <ScenicPage
      {...page}
      prompt="Which map will you fight for?"
      keys={[['Arrows', 'choose'], ['Enter', 'start'], ...MENU_KEYS]}
    >
      <Box columnGap={3} alignItems="center">
        <Menu entries={entries} width={34} initialIndex={index} onHighlight={setIndex} />
        <Panel {...PREVIEW} title={dim('Opponents')} isCentered>
          <Rows width={PREVIEW.width - 2} rows={previewRows(maps.at(index)?.map)} />
        </Panel>
      </Box>
    </ScenicPage>
  );
}
