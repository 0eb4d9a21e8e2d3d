import { OUTSIDE } from '../../../inspector/journal/protocol.ts';
import type { Entry, Service } from './recording.ts';

const MOST_MESSAGES = 300;
const MOST_LANES = 24;

export interface Lane {
  readonly name: string;
  /** A child that is invoked again carries on in the lane of the one that ended. */
  service?: Service;
}

/** For senders that the page was never told of, or that ended too long ago. */
const UNKNOWN: Lane = { name: 'unknown actor' };

export interface Arrow {
  readonly entry: Entry;
  readonly from: number;
  readonly to: number;
}

export interface Sequence {
  readonly lanes: readonly Lane[];
  readonly arrows: readonly Arrow[];
  /** How many messages there is no room for. */
  readonly earlier: number;
  readonly later: number;
}

export const isMessage = ({ step }: Entry): boolean => step.sender !== undefined || step.ending !== undefined;

/** The messages among these steps, in the order that they were handled: the last few, or those round `chosen`. */
export function sequenceOf(entries: readonly Entry[], chosen?: Entry): Sequence {
  const messages = entries.filter(isMessage);
  const place = messages.findLastIndex(({ number }) => number <= (chosen?.number ?? Infinity));
  // The range moves a page at a time, so that choosing an arrow does not move the others.
  const page = MOST_MESSAGES / 2;
  const end = Math.min(messages.length, chosen ? (Math.floor(place / page) + 2) * page : Infinity);
  let start = Math.max(0, end - MOST_MESSAGES);
  for (;;) {
    const drawn = draw(messages.slice(start, end));
    if (drawn.lanes.length <= MOST_LANES || start >= place)
      return { ...drawn, earlier: start, later: messages.length - end };
    start += Math.ceil((place - start) / 4);
  }
}

function draw(messages: readonly Entry[]): Pick<Sequence, 'lanes' | 'arrows'> {
  const lanes: Lane[] = [{ name: 'outside' }];
  const places = new Map<Service, number>();
  const ended = new Set<Service | undefined>();
  function laneOf(service: Service): number {
    const { name, machine } = service;
    const isFree = (lane: Lane): boolean =>
      lane.name === name &&
      lane.service?.machine.chart.id === machine.chart.id &&
      (ended.has(lane.service) || (lane.service.endedAfter ?? Infinity) <= service.seenAfter);
    const place = places.get(service) ?? lanes.findIndex(isFree);
    const found = place < 0 ? lanes.length : place;
    if (!places.has(service)) lanes[found] = { name, service };
    places.set(service, found);
    return found;
  }
  function senderLane({ step, sender, service }: Entry): number {
    if (step.sender === OUTSIDE) return 0;
    if (sender || step.sender === undefined) return laneOf(sender ?? service);
    if (!lanes.includes(UNKNOWN)) lanes.push(UNKNOWN);
    return lanes.indexOf(UNKNOWN);
  }
  const arrows = messages.map((entry) => {
    const { step, service } = entry;
    const from = senderLane(entry);
    const to = laneOf(service);
    if (step.ending) ended.add(service);
    return { entry, from, to };
  });
  return { lanes, arrows };
}
