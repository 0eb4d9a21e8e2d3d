import { startTurnCycle } from '../../machines/turn-cycle.ts';
import type { Stage } from '../../src/transcript/replay.ts';
import { drawMap } from '../../visualizations/floor-plan/text.ts';

export const STAGE: Stage = { startCycle: startTurnCycle, drawMap };
