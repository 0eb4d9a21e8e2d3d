import { balloon } from '../machines/balloon.ts';
import { race } from '../machines/race.ts';
import { drawable } from './chart/drawable.ts';

export const RACE = drawable(race.config);
export const BALLOON = drawable(balloon.config);
