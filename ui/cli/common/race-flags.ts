import { Option } from 'commander';
import {
  ALTITUDE_RULES,
  MOST_BALLOONS,
  UNITS,
  USUAL_RACE,
  type RaceSettings,
} from '../../../machines/race/course.ts';
import { choiceFlag, wholeNumberFlag } from './flags.ts';

export interface RaceFlags extends Omit<RaceSettings, 'seed'> {
  readonly seed?: string;
  readonly announce?: boolean;
  readonly plain?: boolean;
  readonly json?: boolean;
}

/** Those that `race` and `inspect race` share, beside the seed. */
export const raceFlags = (): Option[] => [
  wholeNumberFlag('--balloons <n>', `how many fly, 1 to ${MOST_BALLOONS}`, 1, MOST_BALLOONS).default(
    USUAL_RACE.balloons,
  ),
  choiceFlag('--units <units>', 'the scale of the field and of the moves', UNITS).default(USUAL_RACE.units),
  choiceFlag('--altitude <rule>', 'stop at the target altitude, or allow passing it', ALTITUDE_RULES).default(
    USUAL_RACE.altitude,
  ),
  new Option('--announce', 'name the winner, or those who tied'),
  new Option('--plain', 'print a line for each step'),
  new Option('--json', 'print a JSON object for each step, then the result'),
];
