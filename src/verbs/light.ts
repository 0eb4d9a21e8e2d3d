import { the } from '../prose/nouns.ts';
import { toggle } from './toggle.ts';

export const light = toggle({
  id: 'light',
  grammar: ['light/ignite/kindle/relight X [with/using Y]', 'light ~up X'],
  flag: 'lit',
  to: true,
  doing: 'light',
  state: 'lit',
  unfit: (_, { thing }) => `Setting fire to ${the(thing)} would not help.`,
});

export const extinguish = toggle({
  id: 'extinguish',
  grammar: ['extinguish/douse/snuff/unlight/quench X', 'put/blow/snuff ~out X'],
  flag: 'lit',
  to: false,
  doing: 'put out',
  state: 'out',
});
