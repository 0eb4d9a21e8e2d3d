import type { StartCycle } from '../turn/cycle.ts';
import { beginGame } from '../turn/phases.ts';
import { valuesOf } from '../world/state.ts';
import { isPortable, type World } from '../world/world.ts';
import { OutOfBudget, type Budget } from './budget.ts';
import { EMPTY } from './diagram/store.ts';
import type { Findings, Path } from './findings.ts';
import type { Proof } from './proof.ts';
import { replayed } from './replay.ts';
import { wanderersOf } from './rules/domains.ts';
import { isUnsettled, only, sightsOf } from './rules/relations.ts';
import { standingAt, stateFrom, type SearchState, type Route } from './search/stepper.ts';
import { Solver } from './solver.ts';
import { sightsSeen, unreachableIn } from './unreachable.ts';

/** What the stages of one check share. Each adds to the findings as soon as it knows something. */
interface CheckRun {
  readonly solver: Solver;
  readonly budget: Budget;
  readonly start: SearchState;
  readonly findings: { -readonly [Key in keyof Findings]: Findings[Key] };
  readonly replay: (route: Route | undefined) => Path | null;
}

function nothingKnown(world: World): Findings {
  const wanderers = wanderersOf(world);
  const isLightFingered = wanderers.some(({ habits }) => !habits.handsOff);
  return {
    hasWinningEnding: world.endings.some(({ outcome }) => outcome === 'won'),
    winnable: null,
    walkthrough: null,
    deadEnd: null,
    deadEndPath: null,
    connected: null,
    cutOff: null,
    unreachable: { rooms: [], things: [], states: [], endings: [] },
    states: null,
    frozen: wanderers.map(({ name }) => name),
    atRisk: isLightFingered ? world.things.filter(isPortable).map(({ name }) => name) : [],
    stopped: null,
  };
}

function lookForAWin({ solver, start, findings, replay }: CheckRun, isSettled: boolean): void {
  if (isSettled && solver.isPlainlyHopeless(start)) {
    const deadEnd = start[solver.world.ending.number] === 0;
    Object.assign(findings, {
      winnable: false,
      deadEnd,
      deadEndPath: deadEnd ? replay(standingAt(start)) : null,
    });
    return;
  }
  const first = solver.findWin(start);
  findings.walkthrough = replay(first && solver.polishWin(first));
  if (findings.walkthrough) findings.winnable = true;
}

function settleBothVerdicts({ solver, budget, start, findings, replay }: CheckRun, proof: Proof): void {
  const won = proof.where(solver.won);
  findings.winnable = won !== EMPTY;
  budget.stage = 'looking for dead ends';
  const winnable = proof.leadingTo(won);
  const deadEnds = proof.outside(winnable);
  findings.deadEnd = deadEnds !== EMPTY;
  if (findings.deadEnd) findings.deadEndPath = replay(solver.findWayInto(proof, deadEnds, start));
  if (findings.winnable)
    findings.walkthrough ??= replay(solver.findWin(start, (state) => proof.has(winnable, state)));
}

function settleConnection({ solver, budget, start, findings, replay }: CheckRun, proof: Proof): void {
  const { player, rooms } = solver.world;
  budget.stage = 'looking for dead ends';
  for (const room of rooms) {
    const stranded = proof.outside(proof.leadingTo(proof.where(only(player.at.number, room.number))));
    if (stranded === EMPTY) continue;
    findings.connected = false;
    findings.cutOff = { room: room.id, path: null };
    findings.cutOff = { room: room.id, path: replay(solver.findWayInto(proof, stranded, start)) };
    return;
  }
  findings.connected = true;
}

function inquire(run: CheckRun, atStart: readonly string[]): void {
  const { solver, start, findings } = run;
  const possible = solver.relaxed.possible(start);
  const survey = (proof?: Proof): Set<string> => {
    const seen = sightsSeen(solver.rules, possible, proof, atStart);
    findings.unreachable = unreachableIn(solver.rules, possible, proof, seen, start);
    return seen;
  };
  const isSettled = !solver.mayNeverSettle && !atStart.some(isUnsettled);
  if (isSettled) survey();
  if (findings.hasWinningEnding) lookForAWin(run, isSettled);

  const proof = solver.prove(start, possible);
  const restless = [...survey(proof)].find(isUnsettled);
  if (restless) {
    // The relations take it that every turn begins with the puzzles at rest, so only a replayed win still stands.
    Object.assign(findings, {
      ...nothingKnown(solver.world),
      walkthrough: findings.walkthrough,
      winnable: findings.walkthrough && true,
    });
    throw new OutOfBudget(
      `the "always" transitions of ${restless.replace('unsettled', 'the puzzle')} go round in a loop`,
    );
  }
  findings.states = String(proof.size(proof.where()));
  (findings.hasWinningEnding ? settleBothVerdicts : settleConnection)(run, proof);
}

/** Searches every way to play. Where the budget runs out, it returns what had been established by then. */
export function check(world: World, startCycle: StartCycle, budget: Budget): Findings {
  const findings = { ...nothingKnown(world) };
  const { state, happenings } = beginGame(world, '');
  const atStart = [
    `room ${world.definition.player.in}`,
    ...world.puzzles.flatMap(({ opening }) => opening.entered.map((name) => `state ${name}`)),
    ...sightsOf(
      world,
      happenings.map(({ fact }) => fact),
    ),
  ];
  const replay = (route: Route | undefined): Path | null =>
    route ? replayed(world, startCycle, route, budget) : null;
  try {
    const solver = new Solver(world, budget, 'frozen');
    inquire({ solver, budget, start: stateFrom(valuesOf(world, state)), findings, replay }, atStart);
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    findings.stopped = error.message;
  }
  return findings;
}
