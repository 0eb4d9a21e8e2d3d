import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { reasonOf } from '../../../../src/util/errors.ts';
import type { PageSession } from '../model/page-session.ts';
import { whereAndWhen, type Kept } from '../model/shelf.ts';

interface Props {
  readonly session: PageSession;
  readonly leave: (then: () => void) => void;
}

function nameOf({ kind, name, isOwn, isLeft }: Kept): string {
  if (!isOwn) return `${kind === 'save' ? name : 'autosave'}, from another copy`;
  if (kind === 'save') return name;
  return isLeft ? 'autosave of an earlier game' : 'autosave of another tab';
}

/** The named saves, and after them earlier games and the games of other tabs and of other copies of this page. */
export function Saves({ session, leave }: Props): VNode {
  const { shelf, autosave, world, game } = session;
  const box = useRef<HTMLInputElement>(null);
  /** Deleting cannot be undone, so it takes a second press. */
  const [doomed, doom] = useState<string | undefined>(undefined);

  let saves: Kept[];
  try {
    saves = shelf
      .list()
      .filter(
        ({ key, isOwn, title }) =>
          key !== autosave.keyOf(game.playthrough) && (isOwn || title === world.definition.title),
      )
      .sort((a, b) => Number(a.kind !== 'save') - Number(b.kind !== 'save'));
  } catch (error) {
    return <p>{reasonOf(error)}</p>;
  }

  const save = (): void => leave(() => session.save(box.current?.value ?? ''));
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Or it would go on to press the button to which the focus returns.
    event.preventDefault();
    save();
  }
  function remove(key: string): void {
    shelf.remove(key);
    doom(undefined);
    box.current?.closest('dialog')?.focus();
  }

  return (
    <>
      <div class="buttons">
        <input
          ref={box}
          aria-label="Name of the save"
          placeholder="A name"
          maxLength={60}
          onKeyDown={onKeyDown}
        />
        <button onClick={save}>Save</button>
      </div>
      <ul class="saves">
        {saves.map((kept) => (
          <li key={kept.key}>
            <span>
              <b>{nameOf(kept)}</b> {whereAndWhen(kept)}
            </span>
            <button
              aria-label={`Restore ${nameOf(kept)}`}
              onClick={() => leave(() => session.restoreKept(kept))}
            >
              Restore
            </button>
            <button
              class="quiet"
              aria-label={`${doomed === kept.key ? 'Sure? ' : ''}Delete ${nameOf(kept)}`}
              onClick={() => (doomed === kept.key ? remove(kept.key) : doom(kept.key))}
            >
              {doomed === kept.key ? 'Sure?' : 'Delete'}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
