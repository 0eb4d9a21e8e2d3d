import { drawable } from '../src/statechart/drawable.ts';
import { balloon } from './balloon.ts';
import { race } from './race.ts';

export const RACE = drawable(race.config);
export const BALLOON = drawable(balloon.config);
