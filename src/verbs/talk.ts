import type { Action } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { message, orUsual, type Message } from '../world/message.ts';
import { verb, type Verb } from '../world/verb.ts';
import { ADDRESSEE } from './slots.ts';
import { answerOn } from './topics.ts';

function noAnswer(board: Board, { verb: { id }, thing }: Action<'thing'>): Message | undefined {
  if (thing === board.world.player) return message('talk.self');
  return thing.kind === 'person' ? undefined : orUsual(thing.traits.replies?.[id], message('talk.unfit'));
}

export const greet = verb<'thing'>({
  id: 'greet',
  grammar: [
    'greet/hello/hi/hey/greetings/hail/salute/befriend X',
    'talk/speak/chat/converse to/with X',
    'talk X',
    'say hello/hi to X',
  ],
  givesReply: (_, isPerson) => !isPerson,
  slots: { thing: ADDRESSEE },
  check: noAnswer,
  narrate: (_, { thing }) =>
    orUsual(thing.kind === 'person' ? thing.habits.greeting : undefined, message('greet.done')),
});

function conversing(id: string, grammar: string[]): Verb {
  return verb<'thing' | 'topic'>({
    id,
    grammar,
    givesReply: (_, isPerson) => !isPerson,
    slots: { thing: ADDRESSEE },
    check: noAnswer,
    narrate(_, { thing, topic }) {
      const usual = message('talk.shrug');
      return thing.kind === 'person'
        ? orUsual(answerOn(thing, topic), orUsual(thing.habits.shrug, usual))
        : usual;
    },
  });
}

export const ask = conversing('ask', [
  'ask/question/interrogate/quiz X about/on TOPIC',
  'ask/inquire about TOPIC (from) X',
  'talk about TOPIC with X',
  'talk/speak/chat to/with X about TOPIC',
]);

export const tell = conversing('tell', [
  'tell/inform/warn X about/of TOPIC',
  'explain/mention/report TOPIC to X',
]);
