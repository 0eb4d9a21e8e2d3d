import type { VNode } from 'preact';
import { heardElsewhere, refusalIn } from '../../../inspector/adapters/apps/way-out.ts';
import type { Answer, JournalStep } from '../../../inspector/journal/protocol.ts';
import { valueWords } from '../../../src/statechart/configurations.ts';
import { stateName, transitionAt } from '../../../src/statechart/statechart.ts';
import { BADGES, markOf } from '../model/marks.ts';
import type { Entry } from '../model/recording.ts';
import { differingWords, hasMoved, isCharted, loopOf } from '../model/rows.ts';
import { breakable } from './chart-link.tsx';
import { Outcome } from './ending.tsx';
import { LongText } from './long-text.tsx';
import { Route, Routes } from './route.tsx';
import { WaysOut } from './ways-out.tsx';

const RESULTS: Record<Answer['result'], string> = {
  true: '✓ true',
  false: '✕ false',
  'not asked': '– not asked',
  unknown: '? unknown',
  threw: '✕ threw',
};

const BLOCKED_BY = {
  conflict: 'It was enabled, but lost to another transition that leaves the same state.',
  failure: 'It was enabled, but the actor failed first.',
};

function Guard({ answer }: { readonly answer: Answer }): VNode {
  // A guard with one part is a negation, whose own words have already said that part.
  const [only, second] = answer.parts;
  const { parts } = only && !second ? only : answer;
  return (
    <li>
      <div class="answer" data-result={answer.result}>
        <span class="result">{RESULTS[answer.result]}</span>
        <span>{answer.words}</span>
      </div>
      {parts.length > 0 && (
        <ul>
          {parts.map((part, place) => (
            <Guard key={place} answer={part} />
          ))}
        </ul>
      )}
    </li>
  );
}

/** The puzzle's step that lost the game, or the turn cycle's that follows from it. */
const isLoss = ({ service, step }: Entry): boolean =>
  step.gameOver?.outcome === 'lost' || (service.accepts === 'lines' && step.to === 'lost');

function toneOf(entry: Entry): string {
  const { verdict, ending, gameOver, considered } = entry.step;
  if (isLoss(entry)) return 'refused lost';
  if (gameOver) return 'won';
  if (verdict === 'refuse' || ending?.status === 'failed') return 'refused';
  return considered.some(({ taken }) => taken === true) ? 'taken' : '';
}

/** Which puzzle ended the game, and the guard that decided it. */
function Decider({ entry: { service, step } }: { readonly entry: Entry }): VNode {
  const place = step.considered.findIndex(({ taken }) => taken);
  const held = step.considered.find(({ taken, guard }) => taken && guard)?.guard;
  const failed = step.considered
    .slice(0, place)
    .flatMap(({ guard }) => (guard?.result === 'false' ? guard : []));
  const guards = (held ? [held] : failed).map(({ words }) => `[${words}]`);
  return (
    <p class="decider">
      <b>{service.name}</b>{' '}
      {hasMoved(step) ? (
        <>
          went from <b>{breakable(differingWords(step.from, step.to))}</b> to{' '}
          <b>{breakable(differingWords(step.to, step.from))}</b>
        </>
      ) : (
        'ended it'
      )}
      {guards.length === 0 ? (
        ', by a transition that has no guard.'
      ) : (
        <>
          , because the {guards.length === 1 ? 'guard' : 'guards'}{' '}
          <b class="condition">{guards.join(' and ')}</b> {guards.length === 1 ? 'was' : 'were'}{' '}
          {held ? 'true' : 'false'}.
        </>
      )}
      {step.gameOver?.outcome === 'lost' && ' “undo” takes the move back.'}
    </p>
  );
}

function headline(entry: Entry): VNode {
  const { service, step } = entry;
  const refusal = refusalIn(service.machine.chart, step);
  const [who, from, to] = [
    <b>{service.name}</b>,
    <b>{breakable(valueWords(step.from))}</b>,
    <b>{breakable(valueWords(step.to))}</b>,
  ];
  if (step.gameOver)
    return (
      <>
        {step.gameOver.outcome === 'lost' ? '✕' : '★'} The game is {step.gameOver.outcome}
        {step.gameOver.title && (
          <>
            : <b>{step.gameOver.title}</b>
          </>
        )}
      </>
    );
  if (step.ending?.status === 'failed') return <>✕ {who} failed</>;
  if (step.ending?.status === 'stopped') return <>{who} was stopped</>;
  if (step.ending)
    return (
      <>
        ✓ {who} is done{valueWords(step.to) !== '' && <>, in {to}</>}
      </>
    );
  if (step.event.type === 'xstate.init') return <>{who} started</>;
  if (refusal)
    return (
      <>
        ✕ {who} refused{valueWords(step.from) !== '' && <>, in state {from}</>}
      </>
    );
  if (step.verdict === 'jump' && !hasMoved(step))
    return (
      <>
        {who} is still in {to}
      </>
    );
  if (step.verdict === 'jump')
    return (
      <>
        {who} was set to {to}, by no transition
      </>
    );
  if (hasMoved(step))
    return (
      <>
        {isLoss(entry) ? '✕' : '✓'} {who} went from <b>{breakable(differingWords(step.from, step.to))}</b> to{' '}
        <b>{breakable(differingWords(step.to, step.from))}</b>
      </>
    );
  return unmovedHeadline(entry);
}

/** For a step that left the machine in the state that it was in. */
function unmovedHeadline(entry: Entry): VNode {
  const { service, step } = entry;
  const [who, to] = [<b>{service.name}</b>, <b>{breakable(valueWords(step.to))}</b>];
  const stays = valueWords(step.to) === '' ? '' : <> and stays in {to}</>;
  if (step.verdict === 'instead')
    return (
      <>
        ✓ {who} acted instead{stays}
      </>
    );
  const loop = loopOf(entry);
  if (loop)
    return (
      <>
        ✓ {who} left <b>{stateName(service.machine.chart, loop.source)}</b> and entered it again
      </>
    );
  if (step.considered.some(({ taken }) => taken === true))
    return (
      <>
        ✓ {who} answered{stays}
      </>
    );
  if (step.considered.some(({ taken }) => taken))
    return (
      <>
        ? {who} may have answered{stays}
      </>
    );
  if (!isCharted(entry) && step.considered.length === 0)
    return (
      <>
        {who} received an event{stays}
      </>
    );
  if (step.considered.length > 0)
    return (
      <>
        {who} took no transition{stays}
      </>
    );
  return (
    <>
      {who} has no transition for this event{stays}
    </>
  );
}

function eventWords({ event: { type, ...fields } }: JournalStep): string {
  const details = Object.entries(fields).map(
    ([key, value]) => `${key}: ${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  return [type, ...details].join(' · ');
}

export function Explanation({ entry }: { readonly entry: Entry }): VNode {
  const { step } = entry;
  const { chart } = entry.service.machine;
  const elsewhere = step.verdict || step.ending ? [] : heardElsewhere(chart, step);
  const taken = step.considered.filter((each) => each.taken === true);
  const effects = step.effects ?? taken.flatMap(({ transition }) => transitionAt(chart, transition).actions);
  return (
    <>
      <div class={`verdict ${toneOf(entry)}`}>
        <p class="headline">{headline(entry)}</p>
        {step.gameOver && <Decider entry={entry} />}
        <p class="event">
          {step.event.type !== 'xstate.failure' && <LongText text={eventWords(step)} most={400} />}
          {entry.sender && entry.sender !== entry.service && ` · from ${entry.sender.name}`}
        </p>
      </div>
      <Outcome ending={step.ending} />
      {step.wayOut && <WaysOut chart={chart} wayOut={step.wayOut} wasFatal={step.gameOver !== undefined} />}
      {step.considered.length > 0 && <h3>Transitions considered</h3>}
      <ol class="considered">
        {step.considered.map((each, place) => {
          const mark = markOf(chart, step, each);
          return (
            <li key={place} data-mark={mark}>
              {each.isAfterwards && <p class="hint">Asked after the step:</p>}
              <div class="heading">
                <Route chart={chart} transition={transitionAt(chart, each.transition)} />
                <span class="badge">{BADGES[mark === 'false' ? 'passed' : mark]}</span>
              </div>
              {each.guard && (
                <ul>
                  <Guard answer={each.guard} />
                </ul>
              )}
              {each.blockedBy && <p class="hint">{BLOCKED_BY[each.blockedBy]}</p>}
            </li>
          );
        })}
      </ol>
      {elsewhere.length > 0 && (
        <div class="ways">
          <h3>➜ Where it would be heard</h3>
          <Routes chart={chart} transitions={elsewhere} />
        </div>
      )}
      {effects.length > 0 && (
        <>
          <h3>Actions</h3>
          <ul class="effects">
            {effects.map((effect, place) => (
              <li key={place}>{effect}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
