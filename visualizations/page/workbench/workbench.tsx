// What the page has more for a world file: the check's findings, their paths, and the order of the puzzles.
import { ORDER_STYLE } from '../../chart/order.ts';
import type { Extension } from '../model/extension.ts';
import type { Viewer } from '../model/viewer.ts';
import { fatalMoveIn, puzzleToShow, withFatalMove, type FatalMove } from './fatal-move.ts';
import { FindingsPanel } from './findings.tsx';
import { mapMarkOf } from './map-mark.ts';
import { OrderView, Views } from './order-view.tsx';
import { PathBanner } from './path-banner.tsx';
import { Place } from './place.ts';
import { standingOf } from './standing.ts';

/** Until the journal tells of a workbench, which it does only for a world file, this adds nothing. */
export function workbenchOf(viewer: Viewer): Extension {
  const styles = new CSSStyleSheet();
  styles.replaceSync(`@layer pictures { ${ORDER_STYLE} }`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, styles];

  const place = new Place(viewer);

  /** The charts and the map show one command, so they are marked only while that is the fatal one. */
  function moveOnShow(): FatalMove | undefined {
    const move = fatalMoveIn(viewer.recording);
    return move?.group === viewer.moment.command ? move : undefined;
  }

  return {
    hear(message) {
      const { workbench } = message.type === 'service.reset' ? message : viewer.recording;
      return workbench && place.hear(message);
    },
    onHeard: () => place.onHeard(),
    followed: () => puzzleToShow(moveOnShow()),
    top() {
      const { workbench } = viewer.recording;
      const standing = workbench && standingOf(workbench);
      if (standing && workbench.shown)
        return <PathBanner viewer={viewer} chosen={workbench.shown} standing={standing} />;
      // The guide speaks of a machine's chart, and errors need its room.
      return workbench && (viewer.showsOrder || viewer.recording.loadError !== undefined) ? <></> : undefined;
    },
    views: () => viewer.recording.workbench && <Views viewer={viewer} />,
    stage() {
      const { workbench } = viewer.recording;
      return workbench && viewer.showsOrder ? (
        <OrderView viewer={viewer} order={workbench.order} />
      ) : undefined;
    },
    bottom() {
      const { workbench } = viewer.recording;
      return workbench?.check ? (
        <FindingsPanel viewer={viewer} workbench={workbench} check={workbench.check} />
      ) : undefined;
    },
    markChart(service, marks) {
      const move = moveOnShow();
      return move && withFatalMove(move, service, marks);
    },
    markStory(group) {
      const move = fatalMoveIn(viewer.recording);
      return move?.group === group ? `✕ ${move.finding.mark}` : undefined;
    },
    markMap() {
      const move = moveOnShow();
      return move && mapMarkOf(move);
    },
  };
}
