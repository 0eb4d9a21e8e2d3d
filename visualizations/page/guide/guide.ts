import { WEIGHT } from '../../../inspector/journal/protocol.ts';
import type { RecordedGroup, Recording, Service } from '../model/recording.ts';
import type { Card } from './card.ts';
import { caveIn } from './cave.ts';
import { puzzleCard, raceCard, turnCycleCard } from './introductions.ts';
import { tourCard } from './tour.ts';

const keyOf = ({ heading }: Recording): string =>
  `questchart-guide ${heading.title.replace(/, seed .*/s, '')}`;

function wasDismissed(key: string): boolean {
  try {
    return localStorage.getItem(key) !== null;
  } catch {
    return false;
  }
}

/** What a newcomer is told about a game or the race, and whether they still want to be. */
class Guide {
  private dismissed?: boolean;
  private made?: { readonly groups: number; readonly card: Card | undefined };

  constructor(private readonly recording: Recording) {}

  get isDismissed(): boolean {
    return (this.dismissed ??= wasDismissed(keyOf(this.recording)));
  }

  set isDismissed(isDismissed: boolean) {
    this.dismissed = isDismissed;
    try {
      if (isDismissed) localStorage.setItem(keyOf(this.recording), 'dismissed');
      else localStorage.removeItem(keyOf(this.recording));
    } catch {
      // Where storage is blocked, the choice lasts until the page is reloaded.
    }
  }

  /** The machine for the overview. After a turn in which no puzzle acted, it is the one that the guide speaks of. */
  get followed(): Service | undefined {
    const { followed } = this.recording;
    const hasActed = followed && followed.step.weight > WEIGHT.routine;
    return (hasActed || this.isDismissed ? undefined : this.gameCard()?.subject) ?? followed?.service;
  }

  /** What it would say now, dismissed or not. */
  cardFor(shown: Service | undefined): Card | undefined {
    const [root] = this.recording.services.values();
    return root && this.recording.heading.isRace ? raceCard(root, shown) : this.gameCard();
  }

  private gameCard(): Card | undefined {
    const { groups, groupsBefore, services } = this.recording;
    const [cycle] = services.values();
    // It goes by the whole history, some of which may be on its way or gone.
    if (cycle?.accepts !== 'lines' || groups.length === 0 || groupsBefore > 0) return undefined;
    if (this.made?.groups !== groups.length)
      this.made = { groups: groups.length, card: this.makeCard(cycle, groups) };
    return this.made.card;
  }

  private makeCard(cycle: Service, groups: readonly RecordedGroup[]): Card | undefined {
    const { recording } = this;
    const { firstPuzzle, heading } = recording;
    const cave = caveIn(recording);
    if (cave) return tourCard(groups, cave);
    if (!firstPuzzle) return turnCycleCard(recording, cycle);
    // Once the puzzle has answered the player, Why takes over.
    const hasAnswered = groups.some(({ entries }) =>
      entries.some(
        ({ service, step }) =>
          service === firstPuzzle && step.weight > WEIGHT.routine && step.event.type !== 'tick',
      ),
    );
    const wasTried = groups.some(({ title }) => title === `> ${heading.firstPuzzle?.line}`);
    return hasAnswered || wasTried ? undefined : puzzleCard(recording, firstPuzzle);
  }
}

const guides = new WeakMap<Recording, Guide>();

export function guideTo(recording: Recording): Guide {
  const guide = guides.get(recording) ?? new Guide(recording);
  guides.set(recording, guide);
  return guide;
}
