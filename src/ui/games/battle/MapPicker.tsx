import { Box } from 'ink';
import { useState, type ReactNode } from 'react';
import { bundledMaps, DEFAULT_MAP, loadMap } from '#engine/games/battle/content/maps.js';
import { MAP_SIDE } from '#engine/games/battle/grid.js';
import type { GameMap } from '#engine/games/battle/model.js';
import type { GameId } from '#engine/games/list.js';
import { InputError } from '#engine/util/errors.js';
import { chunk, sum } from '#engine/util/lists.js';
import { MAP_PROMPT } from '#narration/games/battle/events.js';
import { narrators } from '#narration/games/list.js';
import { counted } from '#narration/words.js';
import { shorten } from '#terminal/width.js';
import { gateScene } from '#ui/art/scenes.js';
import { BACK_KEYS, CHOOSE_KEYS, MENU_KEYS, useBody } from '#ui/components/Frame.js';
import { Menu, type MenuEntry } from '#ui/components/Menu.js';
import { Panel } from '#ui/components/Panel.js';
import { Paragraph } from '#ui/components/Paragraph.js';
import { ScenicPage } from '#ui/components/ScenicPage.js';
import { Column } from '#ui/components/Text.js';
import { CONFIRM } from '#ui/input/actions.js';
import { useScreenKeys } from '#ui/input/useScreenKeys.js';
import { useServices } from '#ui/services.js';
import { FilePage, useOwnFiles } from './ownFiles.js';

function MapPreview({ map }: { map?: GameMap }): ReactNode {
  return (
    <Panel width={17} height={7} title="Opponents" justifyContent="space-between">
      {!map && <Paragraph tone="dim">Nine numbers in a text file</Paragraph>}
      {chunk(map?.sections ?? [], MAP_SIDE).map((counts, row) => (
        <Box key={row}>
          {counts.map((count, column) => (
            <Column key={column} width={4} align="right" tone={count > 0 ? 'theirs' : 'dim'} bold={count > 0}>
              {count}{' '}
            </Column>
          ))}
        </Box>
      ))}
    </Panel>
  );
}

interface MapPickerProps {
  game: GameId;
  /** Why the game cannot be played on a map, if it cannot. */
  problemWith?(map: GameMap): string | undefined;
  optionsEntry: MenuEntry;
  onPick(map: GameMap): void;
  /** Where it is not the game's first question. */
  onBack?(): void;
}

export function MapPicker({ game, problemWith, optionsEntry, onPick, onBack }: MapPickerProps): ReactNode {
  const { launcher } = useServices();
  const { width } = useBody();
  const [bundled] = useState(() => bundledMaps().filter(({ map }) => !problemWith?.(map)));
  const recent = useOwnFiles(loadMap, bundled.length + 2).filter((map) => !problemWith?.(map));
  const [index, setIndex] = useState(bundled.findIndex(({ id }) => id === DEFAULT_MAP));
  const [isTyping, setIsTyping] = useState(false);
  useScreenKeys(game, undefined, !isTyping, onBack);

  const start = (map: GameMap): void => {
    const problem = problemWith?.(map);
    if (problem) throw new InputError(problem);
    onPick(map);
  };
  const entryFor = (map: GameMap): MenuEntry & { map?: GameMap } => ({
    map,
    label: shorten(map.name, 18, '...'),
    aside: counted(sum(map.sections), 'opponent'),
    choose: () => start(map),
  });
  const entries: ReturnType<typeof entryFor>[] = [
    ...bundled.map(({ map }) => entryFor(map)),
    { label: 'Your own file...', choose: () => setIsTyping(true) },
    ...recent.map(entryFor),
    optionsEntry,
  ];

  const { title } = narrators[game];
  if (isTyping) {
    return (
      <FilePage
        title={title}
        label="Map file"
        prompt={MAP_PROMPT.length < width ? MAP_PROMPT : MAP_PROMPT.replace(/ \(.*/, '')}
        placeholder={DEFAULT_MAP}
        onSubmit={(path) => start(loadMap(path || DEFAULT_MAP, launcher.storage.noteFile))}
        onBack={() => setIsTyping(false)}
      />
    );
  }

  return (
    <ScenicPage
      title={title}
      scene={gateScene}
      prompt="Which map will you fight for?"
      keys={[CHOOSE_KEYS, [CONFIRM, 'start'], ...(onBack ? BACK_KEYS : MENU_KEYS)]}
    >
      <Box columnGap={3} alignItems="center">
        <Menu
          name={`${game} maps`}
          entries={entries}
          width={36}
          initialIndex={index}
          onHighlight={setIndex}
        />
        <MapPreview map={entries.at(index)?.map} />
      </Box>
    </ScenicPage>
  );
}
