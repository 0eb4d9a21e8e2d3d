// Guards and effects as a reader would say them.
import { asList } from '../lists.ts';
import type { Condition, Effect, Text } from '../schema/vocabulary.ts';
import { FLAGS } from '../world/world.ts';

const FLAG_WORDS = {
  lit: ['put out', 'light'],
  open: ['close', 'open'],
  locked: ['unlock', 'lock'],
  worn: ['take off', 'put on'],
  switchedOn: ['switch off', 'switch on'],
} as const;

type Ids = string | readonly string[];

/** Words, and the conjunction that joins their clauses if they have several. */
interface Phrase {
  readonly words: string;
  readonly joint?: 'and' | 'or';
}

/** Brackets go only where `and` and `or` meet. */
function joined(parts: readonly Phrase[], joint: 'and' | 'or'): Phrase {
  const [only] = parts;
  if (only && parts.length === 1) return only;
  const clauses = parts.map((part) => (part.joint && part.joint !== joint ? `(${part.words})` : part.words));
  return { words: clauses.join(` ${joint} `), joint };
}

function either(ids: Ids): string {
  const all = asList(ids);
  return all.length > 1 ? `${all.slice(0, -1).join(', ')} or ${all.at(-1)}` : all.join('');
}

const SUBJECTS = {
  verbIs: 'verb',
  actorIs: 'actor',
  thingIs: 'thing',
  secondIs: 'second thing',
  topicIs: 'topic',
  directionIs: 'direction',
} as const;

type Clause = Exclude<Condition, { type: 'all' | 'any' | 'not' | 'counter' | 'inState' }>;

function clauseWords(condition: Clause, holds: boolean): string {
  const not = holds ? '' : 'not ';
  switch (condition.type) {
    case 'verbIs':
    case 'actorIs':
    case 'thingIs':
    case 'secondIs':
    case 'topicIs':
    case 'directionIs':
      return `${SUBJECTS[condition.type]} is ${not}${either(condition.params)}`;
    case 'headingTo':
      return `${not}heading to ${either(condition.params)}`;
    case 'cameFrom':
      return `${holds ? 'came' : 'did not come'} from ${either(condition.params)}`;
    case 'inRoom':
      return `${not}in ${either(condition.params)}`;
    case 'noExit':
      return `there is ${condition.params === holds ? 'no' : 'an'} exit that way`;
    case 'dark':
      return condition.params === holds ? 'it is dark' : 'there is light';
    case 'carrying':
    case 'using':
      return `${not}${condition.type} ${condition.params}`;
    case 'carryingMoreThan':
      return `carrying ${holds ? 'more than' : 'at most'} ${condition.params}`;
    case 'present':
      return `${condition.params} is ${not}here`;
    case 'at':
      return `${condition.params.thing} is ${not}at ${either(condition.params.in)}`;
    case 'lit':
    case 'open':
    case 'locked':
    case 'worn':
    case 'revealed':
      return `${condition.params} is ${not}${condition.type}`;
    case 'switchedOn':
      return `${condition.params} is ${not}switched on`;
  }
}

/** Names each puzzle once: `dragon is slain or befriended`. */
function stateClauses(names: Ids, holds: boolean): Phrase[] {
  const states = new Map<string, string[]>();
  for (const name of asList(names)) {
    const [puzzle = '', ...path] = name.split('.');
    states.set(puzzle, [...(states.get(puzzle) ?? []), path.join('.')]);
  }
  return [...states].map(([puzzle, own]) => ({ words: `${puzzle} is ${holds ? '' : 'not '}${either(own)}` }));
}

/** That the condition holds, or that it does not. A negative is carried inwards, to where English puts it. */
function phrase(condition: Condition, holds: boolean): Phrase {
  const [every, some] = holds ? (['and', 'or'] as const) : (['or', 'and'] as const);
  switch (condition.type) {
    case 'not':
      return phrase(condition.params, !holds);
    case 'all':
    case 'any': {
      const parts = condition.params.map((part) => phrase(part, holds));
      return joined(parts, condition.type === 'all' ? every : some);
    }
    case 'inState':
      return joined(stateClauses(condition.params, holds), some);
    case 'counter': {
      const { name, is, atLeast, atMost } = condition.params;
      const signs = holds ? { '=': is, '≥': atLeast, '≤': atMost } : { '≠': is, '<': atLeast, '>': atMost };
      const bounds = Object.entries(signs).filter(([, bound]) => bound !== undefined);
      return joined(
        bounds.map(([sign, bound]) => ({ words: `${name} ${sign} ${bound}` })),
        every,
      );
    }
    default:
      return { words: clauseWords(condition, holds) };
  }
}

export const guardWords = (condition: Condition): string => phrase(condition, true).words;

function textWords(text: Text): string {
  const parts = asList(text).map((part) =>
    typeof part === 'string' ? part : `[if ${guardWords(part.if)}: …]`,
  );
  return `"${parts.join(' ')}"`;
}

export function effectWords(effect: Effect): string {
  switch (effect.type) {
    case 'say':
    case 'refuse':
    case 'instead':
      return `${effect.type} ${textWords(effect.params)}`;
    case 'place':
      return `place ${effect.params.thing} in ${effect.params.in}`;
    case 'remove':
    case 'reveal':
    case 'hide':
      return `${effect.type} ${effect.params}`;
    case 'set': {
      const { params } = effect;
      const changes = FLAGS.filter((flag) => params[flag] !== undefined);
      return `${changes.map((flag) => FLAG_WORDS[flag][params[flag] ? 1 : 0]).join(' and ')} ${params.thing}`;
    }
    case 'count': {
      const { name, by = 1, to } = effect.params;
      return to === undefined ? `${name} ${by < 0 ? '−' : '+'} ${Math.abs(by)}` : `set ${name} to ${to}`;
    }
    case 'behave':
      return `have ${effect.params.person} ${effect.params.as}`;
    case 'award':
      return `award ${typeof effect.params === 'number' ? effect.params : effect.params.points} points`;
    case 'end':
      return `end the game: ${effect.params}`;
  }
}
