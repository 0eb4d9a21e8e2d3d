import type { WorldDefinition } from '../schema/world.ts';
import { quote } from '../text/english.ts';
import { entryOf } from '../util/lists.ts';
import { flagsOf } from '../world/compile-nouns.ts';
import type { Flag } from '../world/world.ts';
import type { ParamsFault } from './guard.ts';

/** For each flag of a thing: the word for it, how it is cleared and set, and what to say of a thing that lacks it. */
export const FLAG_TRAITS: Readonly<
  Record<Flag, { state: string; doing: [string, string]; lacking: string }>
> = {
  lit: { state: 'lit', doing: ['put out', 'light'], lacking: 'lit. Give it "lightable: true".' },
  open: { state: 'open', doing: ['close', 'open'], lacking: 'opened. Give it "openable: true".' },
  locked: {
    state: 'locked',
    doing: ['unlock', 'lock'],
    lacking: 'locked. Give it a "key", or "locked: true" or "locked: false".',
  },
  worn: { state: 'worn', doing: ['take off', 'put on'], lacking: 'worn. Give it "wearable: true".' },
  switchedOn: {
    state: 'switched on',
    doing: ['switch off', 'switch on'],
    lacking: 'switched on. Give it "switchable: true".',
  },
};

export function flagFaults(world: WorldDefinition, id: string, flag: Flag, atKey?: string): ParamsFault[] {
  const thing = entryOf(world.things, id);
  if (!thing || flagsOf(thing)[flag] || thing[flag]) return [];
  return [{ message: `${quote(id)} cannot be ${FLAG_TRAITS[flag].lacking}`, atKey }];
}
