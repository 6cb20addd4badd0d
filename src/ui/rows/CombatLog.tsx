import { Box } from 'ink';
import type { ReactNode } from 'react';
import { CombatLog as Log, type LogFeed } from '../components/CombatLog.js';
import { SenseiNote } from '../components/SenseiNote.js';
import type { Area } from '../windowSizes.js';

interface CombatLogProps extends Area, LogFeed {
  title: string;
  welcome?: string;
  children?: ReactNode;
}

export function CombatLog({ width, height, title, welcome, children, ...feed }: CombatLogProps): ReactNode {
  return (
    <Box width={width} height={height} flexDirection="column">
      {feed.note !== undefined && <SenseiNote note={feed.note} />}
      {feed.note === undefined && feed.top === undefined && children}
      <Log feed={feed} title={title} welcome={welcome} />
    </Box>
  );
}
