import { createActor } from 'xstate';
import { ForeignApp, parseObject } from '../../inspector/adapters/apps/foreign-app.ts';
import { TracedApp } from '../../inspector/adapters/apps/traced-app.ts';
import { Tracer } from '../../inspector/client/tracer.ts';
import { Journal } from '../../inspector/journal/journal.ts';
import { readerOf } from './journal-reader.ts';

/** The whole way from a tracer to the page's model, without a socket. */
export function pipeline(tracer = new Tracer(), journal = new Journal()) {
  const reader = readerOf(journal);
  const app = new TracedApp(new ForeignApp(journal), (order) => tracer.obey(order));
  const entries = () => reader.recording.groups.flatMap((group) => group.entries);
  return {
    tracer,
    journal,
    reader,
    entries,
    last: () => entries().at(-1).step,
    listen: () => tracer.listen((line) => app.take(parseObject(line))),
  };
}

/** Starts a watched actor. Its errors are handled, so that XState does not throw them later. */
export function traced(machine, options = {}, journal = undefined) {
  const watched = pipeline(undefined, journal);
  watched.listen();
  const actor = createActor(machine, { ...options, inspect: watched.tracer.inspect });
  actor.subscribe({ error: () => {} });
  return { ...watched, actor: actor.start() };
}

const answerWords = ({ words, result, parts }) =>
  `${words}=${result}${parts.length > 0 ? ` (${parts.map(answerWords).join(', ')})` : ''}`;

/** A step's transitions, one line each: `GO 1 taken ok=true`. */
export const consideredIn = ({ service, step }) =>
  step.considered.map(({ transition, taken, blockedBy, guard }) => {
    const { label, rank } = service.machine.chart.transitions[transition];
    return [label, rank, taken ? 'taken' : (blockedBy ?? '-'), guard ? answerWords(guard) : []]
      .flat()
      .join(' ');
  });
