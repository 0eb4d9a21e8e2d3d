// A tap often changes what is under the finger: "Delete" becomes "Sure?", and "take" gives way to "east".
// The second half of a double tap, or double click, must not press what the first half put there.

/** The usual limits of a double tap. */
const WITHIN_MS = 500;
const WITHIN_PIXELS = 24;

/** A dialog counts, since a tap on its backdrop closes it. */
const PRESSABLE = 'button, summary, dialog';

interface Seen {
  readonly label: string;
  readonly box: DOMRect;
}

/** A tap that was let through, and what could be pressed before it took effect. */
interface Tap {
  readonly event: MouseEvent;
  readonly pressed: Element | null;
  readonly seen: ReadonlyMap<Element, Seen>;
}

const labelOf = (element: Element): string => (element.matches('dialog') ? '' : (element.textContent ?? ''));

function pressableNow(): Map<Element, Seen> {
  const dialog = document.querySelector('dialog[open]');
  const elements = [...document.querySelectorAll(PRESSABLE)].filter((each) => dialog?.contains(each) ?? true);
  return new Map(elements.map((each) => [each, { label: labelOf(each), box: each.getBoundingClientRect() }]));
}

function isSecondHalf(first: MouseEvent, next: MouseEvent): boolean {
  // The browser's own count follows the player's setting, which may be slower.
  const isSoon = next.timeStamp - first.timeStamp < WITHIN_MS || next.detail === 2;
  return isSoon && Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY) <= WITHIN_PIXELS;
}

function hasStayedPut(element: Element, tap: Tap, { clientX: x, clientY: y }: MouseEvent): boolean {
  const seen = tap.seen.get(element);
  if (seen?.label !== labelOf(element)) return false;
  const { left, right, top, bottom } = seen.box;
  return element === tap.pressed || (left <= x && x <= right && top <= y && y <= bottom);
}

/** Guards every button of the document. */
export function ignoreDoubleTaps(): void {
  let last: Tap | undefined;
  function onClick(event: MouseEvent): void {
    // A click from the keyboard or from a script has no count.
    if (event.detail === 0) return;
    const pressed = event.target instanceof Element ? event.target.closest(PRESSABLE) : null;
    if (pressed && last && isSecondHalf(last.event, event) && !hasStayedPut(pressed, last, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { event, pressed, seen: pressableNow() };
  }
  addEventListener('click', onClick, { capture: true });
}
