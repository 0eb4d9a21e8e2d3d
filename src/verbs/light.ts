import { toggle } from './toggle.ts';

export const light = toggle({
  id: 'light',
  grammar: ['light/ignite/kindle/relight X [with/using Y]', 'light ~up X'],
  flag: 'lit',
  to: true,
  messages: { done: 'light.done', already: 'light.already', unfit: 'burn.refused' },
});

export const extinguish = toggle({
  id: 'extinguish',
  grammar: ['extinguish/douse/snuff/unlight/quench X', 'put/blow/snuff ~out X'],
  flag: 'lit',
  to: false,
  messages: { done: 'extinguish.done', already: 'extinguish.already', unfit: 'extinguish.unfit' },
});
