// Under the prompt: whatever can be tapped just now.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { textOf } from '../../../common/input-line.ts';
import { completed } from '../../../common/line-editor.ts';
import { inSight, offersFor, type Offer, type Sight } from '../model/offers.ts';
import type { PageSession } from '../model/page-session.ts';
import { Beyond } from './beyond.tsx';
import { focusPrompt } from './prompt.tsx';

const MOST_SUGGESTIONS = 12;

/** A thing that has been tapped, and perhaps an offer that wants another. It lapses when the story goes on. */
interface Chosen {
  readonly after: PageSession['passages'];
  readonly sight: Sight;
  readonly offer?: Offer;
}

function chip(label: string, onClick: () => void, kind?: 'exit' | 'person' | 'quiet', key = label): VNode {
  return (
    <button key={key} class={kind} onClick={onClick}>
      {label}
    </button>
  );
}

/** A `row` keeps to one line on a phone, and a `sheet` has the tray to itself. */
function group(kind: 'row' | 'sheet', label: string, chips: ComponentChildren): VNode {
  return (
    <div key={label} class={kind} role="group" aria-label={label}>
      <span class="label" aria-hidden="true">
        {label}
      </span>
      <div class="chips">
        {chips}
        <Beyond />
      </div>
    </div>
  );
}

export function Tray({ session }: { readonly session: PageSession }): VNode {
  const { game, editor, passages } = session;
  const [wanted, choose] = useState<Chosen | undefined>(undefined);
  const chosen = wanted?.after === passages ? wanted : undefined;
  const tray = useRef<HTMLDivElement>(null);

  // A button that is pressed often goes. The focus then stays in the tray, and not at the top of the page.
  const hadFocus = tray.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!hadFocus || document.activeElement !== document.body) return;
    const first = tray.current?.querySelector('button');
    if (first) first.focus();
    else focusPrompt();
  });

  const play = (line: string) => (): void => {
    choose(undefined);
    session.send(line);
  };
  const type =
    (before: string, after = '') =>
    (): void => {
      focusPrompt();
      choose(undefined);
      session.edit({ ...editor, line: { before, after } });
    };
  const back = chip('cancel', () => choose(undefined), 'quiet');

  function suggestions(): VNode {
    const { before, after } = editor.line;
    const words = game.completions(before).slice(0, MOST_SUGGESTIONS);
    const lines = completed(before, words);
    const chips = words.map((word, i) => chip(word, type(`${lines[i]} `, after.trimStart())));
    return group('sheet', 'Suggestions', chips);
  }

  function actions({ sight, offer }: Chosen): VNode {
    const { here, carried } = inSight(game);
    const others = [...here, ...carried].filter(({ noun }) => noun !== sight.noun);
    if (offer) {
      const chips = others.map(({ noun, phrase }) =>
        chip(phrase, play(offer.line + phrase), undefined, noun.id),
      );
      return group('sheet', `${offer.line.trim()}…`, [...chips, back]);
    }
    const chips = offersFor(game, sight).flatMap((each) => {
      if (!each.then) return chip(each.label, play(each.line));
      if (each.then === 'words') return chip(each.label, type(each.line));
      return others.length > 0 ? chip(each.label, () => choose({ after: passages, sight, offer: each })) : [];
    });
    return group('sheet', sight.phrase, [...chips, back]);
  }

  function surroundings(): VNode[] {
    const { here, carried } = inSight(game);
    function nounChip(sight: Sight): VNode {
      const { kind, id } = sight.noun;
      return chip(
        sight.label,
        () => choose({ after: passages, sight }),
        kind === 'person' ? kind : undefined,
        id,
      );
    }
    const exits = game.view().exits.map((exit) => chip(exit, play(exit), 'exit'));
    return [
      group('row', 'Go', exits.length > 0 ? exits : <i>no exit in sight</i>),
      group('row', 'Here', [
        ...here.map(nounChip),
        ...['look', 'wait'].map((line) => chip(line, play(line), 'quiet')),
      ]),
      group('row', 'Carrying', carried.length > 0 ? carried.map(nounChip) : <i>nothing</i>),
    ];
  }

  function contents(): ComponentChildren {
    const { status } = game.view();
    if (status === 'quit')
      return group(
        'sheet',
        'Stopped',
        chip('play on', () => session.playOn(), 'exit'),
      );
    if (game.choices.length > 0) {
      const chips = game.choices.map(({ label, answer }) => chip(label, play(answer), 'exit', answer));
      return group('sheet', 'Choose', [...chips, chip('cancel', play('cancel'), 'quiet')]);
    }
    if (textOf(editor.line).trim() !== '') return suggestions();
    if (status === 'playing') return chosen ? actions(chosen) : surroundings();
    return group(
      'sheet',
      'The end',
      ['undo', 'restart'].map((line) => chip(line, play(line), 'exit')),
    );
  }

  return (
    <div
      ref={tray}
      class="tray"
      // A tap leaves the focus where it is, so a phone's keyboard neither comes nor goes.
      onMouseDown={(event) => event.preventDefault()}
      onKeyDown={({ key }) => key === 'Escape' && (chosen ? choose(undefined) : focusPrompt())}
    >
      {contents()}
      <Beyond />
    </div>
  );
}
