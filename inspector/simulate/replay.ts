import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { addressOf } from './messages.ts';

/** While a run of `check` is played, answers a machine's guards so that it takes the run's transitions. */
export class Script {
  /** The microsteps that are still to come for this event. */
  private expected: (readonly string[])[] = [];
  private readonly addresses = new Map<AnyTransitionDefinition, string>();
  private readonly guards = new Map<AnyTransitionDefinition, AnyTransitionDefinition['guard']>();
  /** Whether the machine has taken each transition that was expected of it. */
  private hasKeptToIt = true;

  takeOver({ root }: AnyStateMachine): void {
    const visit = (node: AnyStateNode): void => {
      for (const [event, rivals] of [...node.transitions, ['', node.always ?? []] as const])
        rivals.forEach((transition, rank) => {
          const address = addressOf(node.path, event, rank);
          this.addresses.set(transition, address);
          if (!transition.guard) return;
          this.guards.set(transition, transition.guard);
          transition.guard = () => this.expected[0]?.includes(address) ?? false;
        });
      Object.values(node.states).forEach(visit);
    };
    visit(root);
  }

  expect(microsteps: readonly (readonly string[])[]): void {
    this.hasKeptToIt &&= this.expected.length === 0;
    this.expected = [...microsteps];
  }

  /** Microsteps that the run does not have, as for an event that `enqueueActions` raised, are passed over. */
  hear(taken: readonly AnyTransitionDefinition[]): void {
    const [next = []] = this.expected;
    const isExpected = (each: AnyTransitionDefinition): boolean =>
      next.includes(this.addresses.get(each) ?? '');
    if (next.length === 0 ? taken.length === 0 : taken.some(isExpected)) this.expected.shift();
  }

  /** Gives the guards back, and says whether the run went as written. */
  end(): boolean {
    for (const [transition, guard] of this.guards) transition.guard = guard;
    this.expect([]);
    return this.hasKeptToIt;
  }
}
