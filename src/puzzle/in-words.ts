// Guards and effects as a reader would say them.
import type { Condition, Effect, Text } from '../format/vocabulary.ts';
import { asList } from '../lists.ts';
import { FLAGS } from '../world/world.ts';

const either = (ids: string | readonly string[]): string => asList(ids).join(' or ');

const FLAG_WORDS = {
  lit: ['put out', 'light'],
  open: ['close', 'open'],
  locked: ['unlock', 'lock'],
  worn: ['take off', 'put on'],
  switchedOn: ['switch off', 'switch on'],
} as const;

function bracketed(condition: Condition): string {
  const words = guardWords(condition);
  return / (and|or) /.test(words) ? `(${words})` : words;
}

export function guardWords(condition: Condition): string {
  switch (condition.type) {
    case 'verbIs':
    case 'actorIs':
    case 'thingIs':
    case 'secondIs':
    case 'topicIs':
    case 'directionIs':
      return `${condition.type.slice(0, -2)} is ${either(condition.params)}`;
    case 'headingTo':
      return `heading to ${either(condition.params)}`;
    case 'cameFrom':
      return `came from ${either(condition.params)}`;
    case 'inRoom':
      return `in ${either(condition.params)}`;
    case 'noExit':
      return condition.params ? 'no exit that way' : 'an exit that way';
    case 'dark':
      return condition.params ? 'it is dark' : 'there is light';
    case 'carrying':
      return `carrying ${condition.params}`;
    case 'using':
      return `using ${condition.params}`;
    case 'carryingMoreThan':
      return `carrying more than ${condition.params}`;
    case 'present':
      return `${condition.params} is here`;
    case 'at':
      return `${condition.params.thing} is at ${either(condition.params.place)}`;
    case 'lit':
    case 'open':
    case 'locked':
    case 'worn':
    case 'revealed':
      return `${condition.params} is ${condition.type}`;
    case 'switchedOn':
      return `${condition.params} is switched on`;
    case 'counter': {
      const { name, is, atLeast, atMost } = condition.params;
      const bounds = Object.entries({ '=': is, '≥': atLeast, '≤': atMost }).filter(
        ([, bound]) => bound !== undefined,
      );
      return `${name} ${bounds.map((bound) => bound.join(' ')).join(', ')}`;
    }
    case 'inState':
      return either(asList(condition.params).map((name) => name.replace('.', ' is ')));
    case 'all':
      return condition.params.map(bracketed).join(' and ');
    case 'any':
      return condition.params.map(bracketed).join(' or ');
    case 'not':
      return `not ${bracketed(condition.params)}`;
  }
}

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
