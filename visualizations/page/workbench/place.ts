// Keeps the reader's place when a game is played again. The page itself keeps the opened machine, the cameras and the
// panels. This keeps what belongs to the old game's objects: the charts' layouts, the selection, and a look at the past.
import type { Reset } from '../../../inspector/journal/protocol.ts';
import type { Chart } from '../../../src/statechart/chart.ts';
import { stateAt, transitionAt } from '../../../src/statechart/statechart.ts';
import { stateByPath, transitionByAddress } from '../../../src/statechart/targets.ts';
import type { Moment } from '../model/moment.ts';
import type { Entry, Message, RecordedGroup } from '../model/recording.ts';
import { statePart, transitionPart, type Part } from '../model/selection.ts';
import type { Viewer } from '../model/viewer.ts';
import { fatalMoveIn, puzzleToShow } from './fatal-move.ts';

/** The same part in an edited chart, if it is still there. */
function counterpart(before: Chart, { kind, index }: Part, after: Chart): Part | undefined {
  if (kind === 'state') {
    const state = stateByPath(after, stateAt(before, index).path);
    return state === undefined ? undefined : statePart(state);
  }
  const { source, event, rank } = transitionAt(before, index);
  const transition = transitionByAddress(after, stateAt(before, source).path, event, rank);
  return transition && transitionPart(transition.index);
}

/** A past step, as a place among one machine's steps in one step group. */
interface Time {
  readonly group: number;
  readonly service: string | undefined;
  readonly place: number;
}

const stepsOf = (group: RecordedGroup | undefined, name: string | undefined): Entry[] =>
  group?.entries.filter(({ service }) => service.name === name) ?? [];

function timeOf({ group, entry }: Moment): Time | undefined {
  const service = entry?.service.name;
  return group && { group: group.id, service, place: entry ? stepsOf(group, service).indexOf(entry) : 0 };
}

export class Place {
  /** Those of the game before. */
  #charts: Chart[] = [];
  /** The step that was on show, until it has arrived again. */
  #past: Time | undefined;
  /** How the author's own game was being looked at, while a path is shown. */
  #own: { readonly opened: string | undefined; readonly arrangements: Viewer['arrangements'] } | undefined;
  /** What to do once the next game has arrived. */
  #next: (() => void) | undefined;

  constructor(private readonly viewer: Viewer) {}

  /** A chart that has not changed stays the same object, and so is not laid out again. */
  hear(message: Message): Message {
    if (message.type === 'service.reset') this.#leave(message);
    if (message.type !== 'service.register' || !message.shared) return message;
    const { chart } = message.shared;
    const old = this.#charts.find(({ id }) => id === chart.id);
    if (!old) return message;
    if (JSON.stringify(old) === JSON.stringify(chart))
      return { ...message, shared: { ...message.shared, chart: old } };
    const { selection } = this.viewer;
    const part = selection?.chart === old ? counterpart(old, selection.part, chart) : undefined;
    if (part) this.viewer.selection = { chart, part };
    return message;
  }

  onHeard(): void {
    const { viewer } = this;
    this.#next?.();
    this.#next = undefined;
    const past = this.#past;
    if (!past || past.group <= viewer.recording.groupsBefore) return;
    this.#past = undefined;
    const group = viewer.recording.groups.find(({ id }) => id === past.group);
    viewer.choose(stepsOf(group, past.service)[past.place] ?? group);
    // The camera stays where it was.
    viewer.request = undefined;
  }

  #leave({ workbench }: Reset): void {
    const { viewer } = this;
    const { recording, moment } = viewer;
    this.#charts = [...recording.machines.values()].map(({ chart }) => chart);
    const [before, after] = [recording.workbench?.shown, workbench?.shown];
    const isSameGame = JSON.stringify(before) === JSON.stringify(after);
    this.#past = isSameGame ? timeOf(moment) : undefined;
    if (isSameGame || !recording.workbench) return;
    if (!before) this.#own = { opened: viewer.opened?.name, arrangements: viewer.arrangements };
    this.#next = after ? () => this.#lookAtPath() : () => this.#lookAtOwnGame();
  }

  /** A path has cameras of its own, and opens on the overview, close to its fatal move. */
  #lookAtPath(): void {
    const { viewer } = this;
    viewer.arrangements = new Map([['order', viewer.arrangementOf('order')]]);
    viewer.open(undefined);
    viewer.select(undefined);
    const puzzle = puzzleToShow(fatalMoveIn(viewer.recording));
    if (puzzle) viewer.arrangementOf(puzzle.machine).isClose = true;
  }

  #lookAtOwnGame(): void {
    const { viewer } = this;
    const { opened, arrangements = viewer.arrangements } = this.#own ?? {};
    viewer.arrangements = arrangements;
    viewer.open([...viewer.recording.services.values()].find(({ name }) => name === opened));
    viewer.select(undefined);
  }
}
