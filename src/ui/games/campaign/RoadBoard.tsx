import { Box } from 'ink';
import { useMemo, type ReactNode } from 'react';
import type { Run } from '#engine/games/campaign/model.js';
import { castleAhead, castlesOn, gateOf, hasDice, isDilemma, legStart } from '#engine/games/campaign/road.js';
import { stride } from '#engine/games/campaign/rules/dice.js';
import type { CampaignTypes } from '#engine/games/campaign/types.js';
import { givingFacts } from '#narration/games/campaign/boons.js';
import { roadAnswer, roadGoals, roadQuestion } from '#narration/games/campaign/choices.js';
import { dojoScene, victoryScene, type Scene } from '#ui/art/scenes.js';
import { useBody } from '#ui/components/Frame.js';
import { takesClicks } from '#ui/gameScreen/controls.js';
import { useGameScreen } from '#ui/gameScreen/useGameScreen.js';
import { CombatLog } from '#ui/rows/CombatLog.js';
import { leadingName, wrapped } from '#ui/rows/paragraph.js';
import { Backdrop } from '#ui/rows/Picture.js';
import { strong, type Row } from '#ui/rows/row.js';
import { RowGameFrame } from '#ui/rows/RowFrame.js';
import { Rows } from '#ui/rows/Rows.js';
import { noteHeightFor, SenseiNote } from '#ui/rows/SenseiNote.js';
import { useTheme } from '#ui/theme/theme.js';
import { cardsOf, factWords, type RoadCard } from './cards.js';
import { ChoiceCards, planCards } from './ChoiceCards.js';
import { giftHeight, GiftList } from './GiftList.js';
import { PAGE_KEYS } from './pages.js';
import { RoadStrip, STRIP_HEIGHT, walkersOf } from './RoadStrip.js';
import { campScene, chartScene, raceScene } from './scenes.js';
import { runStatus, runSubtitle, whereabouts } from './status.js';
import { choiceKeys, useRoadChoice } from './useRoadChoice.js';

const LEAST_SCENE = 4;
/** Beyond this, spare rows go to the log and not to the picture. */
const ENOUGH_SCENE = 11;
const LEAST_LOG = 4;
const WALKING_LOG = 8;
/** Sensei's words leave at least this much to the choice. */
const LEAST_CHOICE = 11;

/** The tale, or the gift, that the choice is about. */
function leadRows(run: Run, width: number): Row[] {
  const { step } = run;
  if (step.phase === 'crossroads') return leadingName(`${step.title}: ${step.line}`, 'accent', width);
  if (step.phase === 'camp')
    return wrapped(
      `Camp, on the night before ${castleAhead(run).school}. The lanterns that you bring home are your score.`,
      width,
    );
  if (step.phase !== 'tile') return [];
  return [
    ...leadingName(`${step.name}: ${step.line}`.trimEnd(), 'accent', width),
    ...givingFacts(run, step).flatMap((fact) => factWords(fact)(width)),
  ];
}

function sceneOf(run: Run, you: number, rider: number): Scene {
  const { phase } = run.step;
  if (phase === 'camp') return campScene;
  if (phase === 'clan') return dojoScene;
  if (phase === 'fork') return chartScene(run);
  if (phase === 'prize' || castlesOn(run, run.leg).length > 1 || !hasDice(run, run.leg)) return victoryScene;
  const share = (space: number): number => (space - legStart(run)) / (gateOf(run) - legStart(run));
  return (width, height) => raceScene(width, height, share(you), share(rider));
}

/** What the choice leaves goes to the line of the road, the picture and the log, in that order. */
function shareSpareRows(
  rows: number,
  { showsStrip, sceneWants, isAsking }: { showsStrip: boolean; sceneWants: number; isAsking: boolean },
): Record<'stripHeight' | 'sceneHeight' | 'logHeight', number> {
  const stripHeight = showsStrip && rows >= STRIP_HEIGHT ? STRIP_HEIGHT : 0;
  const spare = rows - stripHeight;
  const scene = spare >= LEAST_SCENE ? Math.min(spare, sceneWants) : 0;
  // While nothing is asked, it is the log that tells what is happening, so it may take rows from the picture.
  const log = Math.max(spare - scene, isAsking ? 0 : Math.min(spare, WALKING_LOG));
  const logHeight = log >= LEAST_LOG ? log : 0;
  const hasScene = scene > 0 && spare - logHeight >= LEAST_SCENE;
  return { stripHeight, logHeight, sceneHeight: hasScene ? spare - logHeight : 0 };
}

/** Every question on the road, and the walking between them. */
export function RoadBoard(): ReactNode {
  const screen = useGameScreen<CampaignTypes>();
  const { width, height } = useBody();
  const { glyphs, showArt } = useTheme();
  const { state: run, motion } = screen.moment;
  const { step } = run;
  const cursor = useRoadChoice(screen);
  const chosen = motion ? undefined : cursor;
  const advice = motion ? undefined : screen.odds?.advice;
  const { you, rider } = walkersOf(screen.moment);
  const onPick = takesClicks(screen) ? screen.play : undefined;

  const rolling = motion?.event.type === 'diceRolled' && !motion.hasLanded ? motion.event : undefined;
  const cards = useMemo(
    () =>
      rolling?.dice.map((face): RoadCard => ({
        move: { type: 'takeDie', face },
        title: 'Rolling...',
        picture: face,
        head: [],
        foot: [],
      })) ?? cardsOf(run, advice),
    [rolling, run, advice],
  );

  const { note } = screen.feed;
  const footHeight = Math.min(height - LEAST_CHOICE, noteHeightFor(note, width));
  const isGiving = step.phase === 'tile' && step.takers.length > 0;
  const lead = leadRows(run, Math.min(width - 2, 100));
  const room = height - footHeight;
  const leadHeight = Math.min(lead.length, room - (isGiving ? giftHeight(run) : 0));
  const selected = cards.findIndex(({ move }) => chosen && roadAnswer(move) === roadAnswer(chosen));
  const plan =
    cards.length > 0 ? planCards(cards, selected, { width, height: room - leadHeight }, showArt) : undefined;
  const choiceHeight = plan?.height ?? (isGiving ? giftHeight(run) : 0);

  const showsStrip = !isDilemma(step) && hasDice(run, run.leg) && castlesOn(run, run.leg).length === 1;
  const { stripHeight, sceneHeight, logHeight } = shareSpareRows(room - leadHeight - choiceHeight, {
    showsStrip,
    sceneWants: showArt ? Math.max(ENOUGH_SCENE, Math.floor(height / 3)) : 0,
    isAsking: choiceHeight > 0,
  });
  const scene = useMemo(() => sceneOf(run, you, rider), [run, you, rider]);
  const landing =
    step.phase === 'dice' && chosen?.type === 'takeDie' ? stride(run, chosen.face, 0).space : undefined;

  return (
    <RowGameFrame
      subtitle={runSubtitle(run, whereabouts(run))}
      status={runStatus(screen, glyphs)}
      prompt={!motion && strong('text', roadQuestion(run))}
      goals={roadGoals(run)}
      keys={[...choiceKeys(screen), ...PAGE_KEYS]}
    >
      <Backdrop scene={scene} width={width} height={sceneHeight} />
      {stripHeight > 0 && <RoadStrip width={width} run={run} you={you} rider={rider} landing={landing} />}
      <Box flexGrow={1} flexDirection="column" justifyContent="center">
        <Box flexDirection="column">
          <Rows width={width} rows={lead.slice(lead.length - leadHeight).map((row) => [' ', row])} />
          {plan && (
            <ChoiceCards
              plan={plan}
              width={width}
              chosen={chosen}
              tumble={rolling && motion?.frame}
              onPick={onPick}
            />
          )}
          {isGiving && (
            <GiftList
              width={width}
              run={run}
              step={step}
              advice={advice}
              chosen={chosen?.type === 'giveTile' ? chosen.ninja : undefined}
              onPick={onPick && ((ninja) => onPick({ type: 'giveTile', ninja }))}
            />
          )}
        </Box>
      </Box>
      {logHeight > 0 && (
        <CombatLog {...screen.feed} note={undefined} title="Log" width={width} height={logHeight} />
      )}
      {note && <SenseiNote width={width} height={footHeight} note={note} />}
    </RowGameFrame>
  );
}
