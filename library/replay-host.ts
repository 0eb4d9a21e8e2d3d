import { startTurnCycle } from '../machines/turn-cycle.ts';
import type { ReplayHost } from '../src/transcript/replay.ts';
import { drawMap } from '../visualizations/floor-plan/text.ts';

export const REPLAY_HOST: ReplayHost = { startCycle: startTurnCycle, drawMap };
