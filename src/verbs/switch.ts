import { rather } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { flagsOf } from '../world/compile-nouns.ts';
import { message, orUsual } from '../world/message.ts';
import { has } from '../world/reach.ts';
import { verb, type Verb } from '../world/verb.ts';
import type { Noun } from '../world/world.ts';
import { toggle } from './toggle.ts';

function switching(id: string, word: 'on' | 'off', lighting: string, more: string): Verb {
  const to = word === 'on';
  const flagOf = (thing: Noun): 'switchedOn' | 'lit' => (thing.flags.switchedOn ? 'switchedOn' : 'lit');
  return toggle({
    id,
    grammar: [`switch/turn/flip/flick/power ~${word} X`, more],
    flag: 'switchedOn',
    to,
    messages: to
      ? { done: 'switchOn.done', already: 'switchOn.already', unfit: 'switchOn.unfit' }
      : { done: 'switchOff.done', already: 'switchOff.already', unfit: 'switchOff.unfit' },
    givesReply: (traits) => !flagsOf(traits).switchedOn && !flagsOf(traits).lit,
    suits: (board: Board, thing) =>
      thing.flags[flagOf(thing)] !== undefined && has(board, thing, flagOf(thing)) !== to,
    standsFor: (board, action) =>
      action.thing.flags.lit && !action.thing.flags.switchedOn
        ? rather(board, action, lighting, { thing: action.thing })
        : undefined,
  });
}

export const switchOn = switching('switchOn', 'on', 'light', 'activate/start X');
export const switchOff = switching('switchOff', 'off', 'extinguish', 'deactivate/stop X');

export const flip = verb<'thing'>({
  id: 'flip',
  grammar: ['flip/switch/toggle/flick X', 'flip/switch/toggle/flick X DIRECTION'],
  givesReply: (traits) => !flagsOf(traits).switchedOn,
  slots: { thing: { suits: (_, thing) => thing.flags.switchedOn !== undefined } },
  standsFor(board, action) {
    const { thing } = action;
    return (
      thing.flags.switchedOn &&
      rather(board, action, has(board, thing, 'switchedOn') ? 'switchOff' : 'switchOn', { thing })
    );
  },
  check: (_, { thing }) => orUsual(thing.traits.replies?.flip, message('flip.unfit')),
});
