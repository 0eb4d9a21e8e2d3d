import type { Reply } from '../../../src/session/reply.ts';
import { printable } from '../../../src/text/printable.ts';
import { reasonOf } from '../../../src/util/errors.ts';
import { textOf } from '../../common/input-line.ts';
import type { Key } from '../../common/key.ts';
import { completed, NEW_EDITOR, pressKey, submit, typeText } from '../../common/line-editor.ts';
import type { GameRunner } from '../../host/games/runner.ts';
import { display, type Page } from '../kit/frame.ts';
import type { Paste } from '../kit/keys.ts';
import type { Terminal } from '../kit/terminal.ts';
import { follow } from './follow.ts';
import { gamePage, layoutFor } from './game-frame.ts';
import { gameHints, shortcutOf } from './keys.ts';
import { HOME, overlayAfter, overlayPage, type OpenOverlay } from './overlay.ts';
import { createStory, readsFromTop, tell } from './story/story.ts';

export const MOST_PASTED_LINES = 500;

/**
 * Plays a runner's game on the full screen, until the player quits or the terminal closes. `address` is that
 * of a visualizer that already runs.
 */
export function showAdventure(terminal: Terminal, runner: GameRunner, address?: string): Promise<void> {
  const story = createStory(terminal.paint);
  let editor = NEW_EDITOR;
  let overlay: OpenOverlay | undefined;
  let isConfirmingQuit = false;
  let leave = (): void => undefined;
  const screen = display(terminal, compose);
  const following = follow(runner, screen.refresh, hear);

  function compose(): Page {
    const scene = following.scene();
    const hints = gameHints(runner.openVisualizer !== undefined);
    if (!overlay) return gamePage(terminal, { scene, story, editor, hints, address });
    const page = overlayPage(terminal, overlay, scene);
    overlay = { ...overlay, pan: page.pan };
    return page;
  }

  function hear({ input, lines }: Reply): void {
    if (runner.game.hasQuit) return leave();
    if (input !== null) isConfirmingQuit = false;

    // The printed map is wider than the story pane, and the screen has a better one.
    if (lines.at(-1)?.style === 'map-words') {
      overlay = { shows: 'map', pan: HOME };
      return tell(story, input, [
        ...lines.slice(0, -2),
        { text: 'F2 or Ctrl-R shows the map too.', style: 'note' },
      ]);
    }
    if (input !== null) story.toEnd();
    tell(story, input, lines, input !== null && readsFromTop(lines));
  }

  function notify(message: string): void {
    overlay = undefined;
    tell(story, null, [{ text: message, style: 'notice' }], true);
    screen.refresh();
  }

  function enter(): void {
    const line = textOf(editor.line);
    editor = submit(editor);
    if (line.trim() === '' && story.window(layoutFor(terminal, address).story).below) scroll(1, 'page');
    else runner.game.send(line);
  }

  function scroll(direction: number, by: 'page' | 'line'): void {
    const size = layoutFor(terminal, address).story;
    story.scroll(direction * (by === 'page' ? Math.max(1, size.height - 2) : 1), size);
  }

  async function openVisualizer(): Promise<void> {
    overlay = undefined;
    try {
      if (!runner.openVisualizer) return notify('This game has no visualizer.');
      address = printable(await runner.openVisualizer());
      screen.refresh();
    } catch (error) {
      notify(`The visualizer could not start. ${reasonOf(error)}`);
    }
  }

  const completedLines = (start: string): string[] => completed(start, runner.game.completions(start));

  function press(key: Key): void {
    screen.refresh();
    const shows = shortcutOf(key.name);
    if (shows === 'visualizer') return void openVisualizer();
    if (shows) return void (overlay = overlay?.shows === shows ? undefined : { shows, pan: HOME });
    if (overlay) {
      overlay = overlayAfter(overlay, key.name, terminal.rows);
      // Typing a character closes the overlay too, and the character goes to the input line.
      if (!overlay || key.text === '') return;
      overlay = undefined;
    }
    pressInGame(key);
  }

  function pressInGame(key: Key): void {
    if (key.name === 'enter') return enter();
    if (key.name === 'ctrl-d' && textOf(editor.line) === '') return quit();
    if (key.name === 'pageup' || key.name === 'pagedown')
      return scroll(key.name === 'pageup' ? -1 : 1, 'page');
    if (key.name === 'shift-up' || key.name === 'shift-down')
      return scroll(key.name === 'shift-up' ? -1 : 1, 'line');
    editor = pressKey(editor, key, completedLines);
  }

  function quit(): void {
    // An open list would take the word for its answer.
    if (runner.game.awaiting === 'answer' && !isConfirmingQuit) runner.game.send('');
    runner.game.send('quit');
    isConfirmingQuit = true;
  }

  function paste({ text, cut }: Paste): void {
    screen.refresh();
    const lines = text.split('\n');
    const unfinished = lines.pop() ?? '';
    for (const line of lines.slice(0, MOST_PASTED_LINES)) {
      editor = typeText(editor, line);
      const whole = textOf(editor.line);
      editor = submit(editor);
      // A blank line is only spacing, unless it cancels a list.
      if (!runner.game.hasQuit && (whole.trim() !== '' || runner.game.awaiting === 'answer'))
        runner.game.send(whole);
    }
    overlay = undefined;
    if (!cut && lines.length <= MOST_PASTED_LINES) editor = typeText(editor, unfinished);
    else
      notify(
        `That paste was too long. Only its first ${Math.min(lines.length, MOST_PASTED_LINES)} lines were played.`,
      );
  }

  tell(story, null, runner.game.opening.lines, readsFromTop(runner.game.opening.lines));
  return new Promise((resolve) => {
    const listening = [
      runner.onNotice(notify),
      terminal.onKey(press),
      terminal.onPaste(paste),
      terminal.onClose(() => leave()),
    ];
    leave = () => {
      for (const stop of listening) stop();
      following.stop();
      screen.remove();
      resolve();
    };
  });
}
