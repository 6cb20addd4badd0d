import { EFFECTS } from '../../../engine/games/battle/effects/list.js';
import { formatFighter } from '../../../engine/games/battle/fighters.js';
import { MAP_SIDE } from '../../../engine/games/battle/grid.js';
import type { Castle } from '../../../engine/games/campaign/setup.js';
import { postCaptains } from '../../../engine/games/tactics/stronghold.js';
import { chunk } from '../../../engine/util/lists.js';
import type { Fact } from '../../../narration/games/campaign/boons.js';
import type { Area } from '../../components/Panel.js';
import { rowWidth } from '../../text/layOut.js';
import { wrapped } from '../../text/paragraph.js';
import { column, dim, strong, tint, type Row } from '../../text/row.js';
import type { Glyphs } from '../../theme/glyphs.js';

/** A castle's three rows of sections, in one line or two for each: the garrison, and then the captain's role. */
export function layoutRows({ map, captains }: Castle, { width, height }: Area, glyphs: Glyphs): Row[] {
  const room = Math.min(16, Math.floor(width / MAP_SIDE));
  const isTall = height >= 2 * MAP_SIDE;
  const cell = (parts: Row): Row => [parts, column('', Math.max(0, room - rowWidth(parts)))];
  return chunk(postCaptains(map, captains), MAP_SIDE).flatMap((sections) => {
    const garrisons = sections.map(({ captain, numOpponents }): Row => {
      if (!captain) return dim(`  ${glyphs.dot}`);
      const scores = `${room > 8 && isTall ? glyphs.captain : ''}${formatFighter(captain)}`;
      return [strong('theirs', scores), tint('theirs', glyphs.guard.repeat(numOpponents - 1))];
    });
    const roles = sections.map(({ captain }) => (captain?.role ? EFFECTS[captain.role].label : ''));
    if (isTall) return [garrisons.map(cell), roles.map((role) => cell(role))];
    return [
      garrisons.map((garrison, index) =>
        cell([garrison, ` ${roles[index]}`.slice(0, Math.max(0, room - 1 - rowWidth(garrison)))]),
      ),
    ];
  });
}

export function factRows(facts: Fact[], width: number): Row[] {
  return facts.flatMap(({ text, isGood }) => wrapped(text, width, { tone: isGood ? 'ours' : 'theirs' }));
}
