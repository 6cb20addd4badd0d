import { Box } from 'ink';
import type { ReactNode } from 'react';
import { isStanding } from '#engine/games/battle/fighter.js';
import { TEAM_SIZE } from '#engine/games/battle/model.js';
import { nameOf } from '#narration/games/battle/names.js';
import { ninjaFigure } from '#ui/art/figures.js';
import { spriteSizeFor } from '#ui/art/sprites.js';
import { Clickable } from '#ui/components/Clickable.js';
import { fullestFit } from '#ui/rows/layOut.js';
import { Panel } from '#ui/rows/Panel.js';
import { Picture } from '#ui/rows/Picture.js';
import { centered, dim, joined } from '#ui/rows/row.js';
import { Rows } from '#ui/rows/Rows.js';
import { useTheme } from '#ui/theme/theme.js';
import type { Area } from '#ui/windowSizes.js';
import { artsRow, nameLook, scoreBars, type TeamProps } from './teamParts.js';
import { TeamTable } from './TeamTable.js';

const CARD: Area = { width: 15, height: 11 };

function TeamCards({ width, height, members, chosen, onPick }: TeamProps): ReactNode {
  const { glyphs } = useTheme();
  const cardWidth = Math.floor(width / TEAM_SIZE);
  const artHeight = height - 5;
  const size = spriteSizeFor('ninja-stand', cardWidth - 1, artHeight * 2);
  return (
    <Box>
      {members.map((member) => {
        const { id } = member.ninja;
        const [performance, ability] = scoreBars(members, member, cardWidth - 17, glyphs);
        const name = {
          ...nameLook(member, chosen),
          text: `${id === chosen ? `${glyphs.pointer} ` : ''}${id} ${nameOf(member.ninja)}`,
        };
        return (
          <Clickable key={id} onClick={() => onPick?.(id)}>
            <Box width={cardWidth} height={artHeight} justifyContent="center" alignItems="flex-end">
              <Picture bitmap={ninjaFigure(id - 1, isStanding(member.ninja) ? 'stand' : 'down', size)} />
            </Box>
            <Rows
              width={cardWidth}
              rows={[
                name,
                artsRow(member.ninja, cardWidth - 1),
                [dim('Performance'), performance],
                [dim('Ability   '), ability],
                joined([member.status, member.owner], ' '),
              ].map(centered)}
            />
          </Clickable>
        );
      })}
    </Box>
  );
}

/** The six ninjas: a table, or in a large window a portrait of each. */
export function Team({ width, height, ...rest }: TeamProps): ReactNode {
  const { showArt } = useTheme();
  const inner = { width: width - 2, height: height - 2 };
  const hasCards = showArt && inner.width >= CARD.width * TEAM_SIZE && inner.height >= CARD.height;
  const cardsTitle = rest.statusTitle ? `Team, with each one's ${rest.statusTitle.toLowerCase()}` : 'Team';
  // A low table has no row for its headings.
  const tableTitle =
    inner.height > TEAM_SIZE
      ? 'Team'
      : fullestFit(width - 4, 'Team: performance/ability', 'Performance/ability');
  return (
    <Panel width={width} height={height} title={dim(hasCards ? cardsTitle : String(tableTitle))} isCentered>
      {hasCards ? <TeamCards {...inner} {...rest} /> : <TeamTable {...inner} {...rest} />}
    </Panel>
  );
}
