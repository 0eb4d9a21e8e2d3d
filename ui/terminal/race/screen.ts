import { createRace, type RaceActor, type Watchers } from '../../../machines/create-race.ts';
import { stepTime, type RaceSnapshot } from '../../../machines/race.ts';
import { USUAL_RACE, type RaceSettings } from '../../../machines/race/course.ts';
import { drawSeed } from '../../common/seed.ts';
import type { Leaving, Terminal } from '../kit/terminal.ts';
import { atRest, glideOn, seenAt, type Glide } from './glide.ts';
import { hintsFor, wishOf, type Toggle, type Wish } from './keys.ts';
import { paneCapacity } from './pane.ts';
import { createView } from './view.ts';

/** Times both the race's steps and the frames between them. XState's `SimulatedClock` is one. */
interface Clock {
  now(): number;
  setTimeout(run: () => void, milliseconds: number): unknown;
  clearTimeout(timer: unknown): void;
}

export interface RaceOptions extends Partial<RaceSettings>, Watchers {
  readonly announce?: boolean;
  /** A line to keep on the screen, such as the visualizer's address. */
  readonly notice?: string;
  /** Each race waits in `ready` for a key or a `start` event, instead of starting by itself. */
  readonly hold?: boolean;
  readonly clock?: Clock;
}

const REAL_CLOCK: Clock = {
  now: () => performance.now(),
  setTimeout: (run, milliseconds) => setTimeout(run, milliseconds),
  clearTimeout: (timer) => clearTimeout(timer as NodeJS.Timeout),
};

const FRAME_MS = 25;
/** A moment to see the balloons on the ground. */
const READY_MS = 600;
/** A step taken by hand glides for no longer than this, however slow the race. */
const SINGLE_STEP_MS = 150;

/** Shows races, one after another, until the player leaves. */
export function showRace(terminal: Terminal, options: RaceOptions = {}): Promise<Leaving> {
  const { announce = false, notice, clock = REAL_CLOCK } = options;
  const {
    balloons = USUAL_RACE.balloons,
    units = USUAL_RACE.units,
    altitude = USUAL_RACE.altitude,
  } = options;
  const view = createView(terminal);
  let actor: RaceActor;
  let glide: Glide;
  let pane: number | undefined;
  let startTimer: unknown;
  let frameTimer: unknown;

  const isOver = (now: number): boolean => actor.getSnapshot().matches('finished') && now >= glide.end;

  /** What the space bar does. In the moment before a race starts by itself, it pauses. */
  function toggle(): Toggle {
    const { value } = actor.getSnapshot();
    return value === 'paused' ? 'resume' : value === 'ready' && options.hold ? 'start' : 'pause';
  }

  function draw(): void {
    const now = clock.now();
    const race = actor.getSnapshot();
    const over = isOver(now);
    if (pane !== undefined) pane = Math.max(0, Math.min(pane, balloons - paneCapacity(terminal.rows - 1)));
    clock.clearTimeout(frameTimer);
    if (now < glide.end) frameTimer = clock.setTimeout(draw, FRAME_MS);
    const hints = hintsFor(toggle(), over);
    view.draw({ race, balloons: seenAt(glide, now), over, hints, pane, announce, notice });
  }

  function follow({ context, value }: RaceSnapshot): void {
    if (context.sightings !== glide.to) {
      const duration = Math.min(stepTime(context), value === 'paused' ? SINGLE_STEP_MS : Infinity);
      glide = glideOn(glide, context.sightings, clock.now(), duration);
    }
    draw();
  }

  function begin(seed: string): void {
    actor = createRace({ seed, balloons, units, altitude }, options, clock);
    glide = atRest(actor.getSnapshot().context.sightings);
    actor.subscribe(follow);
    actor.start();
    if (!options.hold) startTimer = clock.setTimeout(() => actor.send({ type: 'start' }), READY_MS);
  }

  function end(): void {
    clock.clearTimeout(startTimer);
    clock.clearTimeout(frameTimer);
    actor.stop();
  }

  function grant(wish: Exclude<Wish, Leaving>): void {
    const page = paneCapacity(terminal.rows - 1);
    switch (wish) {
      case 'toggle':
        return actor.send({ type: toggle() });
      case 'step':
      case 'faster':
      case 'slower':
        return actor.send({ type: wish });
      case 'again':
      case 'new':
        end();
        return begin(wish === 'again' ? actor.getSnapshot().context.seed : drawSeed());
      case 'pane':
        pane = pane === undefined ? 0 : undefined;
        return draw();
      default:
        if (pane !== undefined) pane += { up: -1, down: 1, pageup: -page, pagedown: page }[wish];
        return draw();
    }
  }

  return new Promise((resolve) => {
    function leave(leaving: Leaving): void {
      end();
      for (const stop of listening) stop();
      view.remove();
      resolve(leaving);
    }
    begin(options.seed ?? drawSeed());
    const listening = [
      terminal.onResize(draw),
      terminal.onClose(() => leave('quit')),
      terminal.onKey(({ name }) => {
        const wish = wishOf(name, isOver(clock.now()));
        if (wish === 'menu' || wish === 'quit') leave(wish);
        else if (wish) grant(wish);
      }),
    ];
  });
}
