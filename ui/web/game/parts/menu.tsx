import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LIMITS } from '../../../../src/session/state/limits.ts';
import { download } from '../../../../visualizations/page/parts/downloads.tsx';
import { Licences } from '../../licences.tsx';
import type { PageSession } from '../model/page-session.ts';
import { Saves } from './saves.tsx';

function openSaveFile(session: PageSession, file: File): void {
  if (file.size > LIMITS.saveBytes) return session.notify(`${file.name} is too big to be a save.`);
  // Unlike `file.text()`, it heeds a byte order mark.
  const reader = new FileReader();
  reader.onload = () => session.restore(file.name, reader.result as string);
  reader.onerror = () => session.notify(`${file.name} could not be read.`);
  reader.readAsText(file);
}

interface Props {
  readonly session: PageSession;
  readonly onClose: () => void;
}

export function Menu({ session, onClose }: Props): VNode {
  const { id, title } = session.world.definition;
  const dialog = useRef<HTMLDialogElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  /** The story answers, so the menu gets out of its way first: behind a dialog, a screen reader would not hear it. */
  function leave(then?: () => void): void {
    dialog.current?.close();
    then?.();
  }

  function onPicked(): void {
    const file = picker.current?.files?.[0];
    if (file) leave(() => openSaveFile(session, file));
  }

  const saveFile = (): void =>
    download(`${id}-turn-${session.game.view().turn}`, 'json', session.game.save());
  return (
    <dialog
      ref={dialog}
      aria-labelledby="menu-title"
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && leave()}
    >
      <div class="menu">
        <div class="top">
          <h2 id="menu-title">{title}</h2>
          <button onClick={() => leave()}>Close</button>
        </div>
        <div class="buttons">
          <button onClick={() => leave(() => session.command('help'))}>How to play</button>
          <button onClick={() => leave(() => session.command('restart'))}>Restart</button>
        </div>
        <h3>Saves in this browser</h3>
        <Saves session={session} leave={leave} />
        <h3>Files</h3>
        <p>A save file opens in another browser, or in the terminal. The transcript is for the author.</p>
        <div class="buttons">
          <button onClick={saveFile}>Download a save file</button>
          <button onClick={() => picker.current?.click()}>Open a save file</button>
          <button onClick={() => download(`${id}-transcript`, 'txt', session.transcript)}>
            Download the transcript
          </button>
        </div>
        <input ref={picker} type="file" hidden onChange={onPicked} />
        <Licences />
      </div>
    </dialog>
  );
}
