import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LONGEST_LINE, textOf } from '../../../common/input-line.ts';
import { completed, pressKey, typeText } from '../../../common/line-editor.ts';
import { typesCharacter } from '../../typing.ts';
import type { PageSession } from '../model/page-session.ts';
import { turnPage } from './story.tsx';

/** The browser edits the line. These keys go to the terminal's editor, under its names for them. */
const KEYS: Readonly<Record<string, string>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  Tab: 'tab',
  Escape: 'escape',
};

export const focusPrompt = (): void => document.getElementById('command')?.focus({ preventScroll: true });

/** Where the focus would bring up a keyboard over the story, the player has to ask for it. */
const hasKeyboard = (): boolean => !matchMedia('(pointer: coarse)').matches;

/** A character typed anywhere on the page is meant for the prompt. */
function catchTyping(event: KeyboardEvent): void {
  const isElsewhere = event.target instanceof Element && event.target.closest('dialog');
  if (typesCharacter(event) && !isElsewhere) focusPrompt();
}

/** Long enough for the keys that are on their way to arrive, so that none typed at the prompt overtakes them. */
const HAND_OVER_MS = 50;
let handOver: ReturnType<typeof setTimeout> | undefined;

/** Applies a key that was pressed in the charts' frame, and then takes the focus from there. */
export function typeAtPrompt(session: PageSession, key: string): void {
  const { editor } = session;
  if (key === 'Enter') session.enter();
  else if (key === 'Backspace') session.edit(pressKey(editor, { name: 'backspace', text: '' }, () => []));
  else session.edit(typeText(editor, key));
  clearTimeout(handOver);
  handOver = setTimeout(focusPrompt, HAND_OVER_MS);
}

export function Prompt({ session }: { readonly session: PageSession }): VNode {
  const { editor, game, passages } = session;
  const box = useRef<HTMLInputElement>(null);

  // A live region is silent about what it began with, so until there is more, that describes the prompt.
  const [atFirst] = useState(passages);
  const opening = passages.slice(passages.findLastIndex(({ input }) => input !== null) + 1);

  useLayoutEffect(() => {
    // In a frame it would take the keys from the page around it.
    if (hasKeyboard() && top === self) focusPrompt();
    addEventListener('keydown', catchTyping);
  }, []);

  // Only when it differs, so as not to disturb a word that a phone's keyboard is composing.
  useLayoutEffect(() => {
    const { current: input } = box;
    if (!input || input.value === textOf(editor.line)) return;
    input.value = textOf(editor.line);
    input.setSelectionRange(editor.line.before.length, editor.line.before.length);
  });

  function typed(): PageSession['editor'] {
    const { value = '', selectionEnd } = box.current ?? {};
    const at = selectionEnd ?? value.length;
    return { ...session.editor, line: { before: value.slice(0, at), after: value.slice(at) } };
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || event.shiftKey || event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.key === 'Enter') return session.enter();
    if (event.key === 'PageUp' || event.key === 'PageDown') {
      turnPage(event.key === 'PageUp' ? -1 : 1);
      return event.preventDefault();
    }
    const name = KEYS[event.key];
    if (name === undefined) return;
    const now = typed();
    const next = pressKey(now, { name, text: '' }, (start) => completed(start, game.completions(start)));
    // With no word to finish, Tab moves on as it does anywhere: to the suggestions, if there are some.
    if (name === 'tab' && (!/\S$/.test(now.line.before) || textOf(next.line) === textOf(now.line))) return;
    event.preventDefault();
    session.edit({ ...next, offer: undefined });
  }

  const wanted = game.settings.input === 'menu' ? 'Type a letter or a command' : 'What do you do?';
  return (
    <div class="prompt">
      <input
        ref={box}
        id="command"
        aria-label="Command"
        aria-describedby={
          passages === atFirst ? opening.map(({ number }) => `passage-${number}`).join(' ') : undefined
        }
        placeholder={game.awaiting === 'answer' ? 'Your answer' : wanted}
        autocomplete="off"
        autocapitalize="none"
        autoCorrect="off"
        spellcheck={false}
        enterkeyhint="send"
        maxLength={LONGEST_LINE}
        onInput={() => session.edit(typed())}
        onKeyDown={onKeyDown}
      />
      <button
        aria-label="Send"
        tabIndex={-1}
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => session.enter()}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M5 12h14M13 6l6 6-6 6" />
        </svg>
      </button>
    </div>
  );
}
