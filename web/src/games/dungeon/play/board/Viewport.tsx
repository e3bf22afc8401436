import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { classes } from "../../../../ui/browser/screen";
import { useSize } from "../../../../ui/hooks/useSize";
import { centreToShow, scaleToShow } from "./framing";
import {
  ARROW_STEPS,
  type Bounds,
  clamp,
  middleOf,
  type Point,
  SIDE,
  type Square,
  squareAt,
} from "./squares";

const [SMALLEST_TARGET, SMALLEST_SEEN] = [44, 32];
/** On a large screen, squares grow so that about this many fit its height. */
const [FEWEST_ROWS, MOST_ROWS] = [10, 14];
const ROWS_IN_A_SCENE = 8;
const WIDEST_SCENE = 0.7; // of the usual scale: nobody can pan a TV to see the rest of a fight
const DRAG_FROM = 8;
/** Round the focus: less on a small phone, which needs the room for what the camera leans towards. */
const [MARGIN, TIGHT_MARGIN] = [1.5 * SIDE, 1.1 * SIDE];
interface Props {
  bounds: Bounds;
  /** The square to keep in sight. When it changes, the camera goes back to it. */
  focus: Square;
  /** The camera leans towards this square, as far as the focus allows. */
  towards?: Square;
  /** The camera holds still on this, and comes closer, if all of it fits. It must hold the focus. */
  scene?: Bounds;
  /** The camera draws back to show these, and above all the last. */
  offered?: Square[];
  label: string;
  /** What a screen reader says of the picture. */
  description?: string;
  picked?: Square | null;
  /** Without it, the board is only a picture. */
  onPick?: (square: Square | null) => void;
  onEnter?: () => void;
  /** Laid over the board, on the side away from the focus. */
  overlay?: ComponentChildren;
  /** Laid over a corner of the board. */
  corner?: ComponentChildren;
  children: ComponentChildren;
}

/** A camera on a board. It fits the whole board if the squares stay large enough, or else follows the focus. */
export function Viewport(props: Props) {
  const { bounds, focus, towards = focus, label, picked = null, onPick, onEnter, overlay, children } = props;
  const descriptionId = useId();
  const { frame, width, height } = useSize();
  const [panned, setPanned] = useState<Point | null>(null);
  const [overview, setOverview] = useState(false);
  const drag = useRef<{ from: Point; centre: Point; moved: boolean } | null>(null);
  const wasDragged = useRef(false);
  useLayoutEffect(() => setPanned(null), [focus]);
  useLayoutEffect(() => props.offered && setPanned(null), [props.offered?.at(-1)]);
  const [barHeight, setBarHeight] = useState(0);
  const [clockHeight, setClockHeight] = useState(0);
  useLayoutEffect(() => {
    if (!props.offered) return;
    const heightOf = (part: string) => frame.current?.parentElement?.querySelector(part)?.clientHeight ?? 0;
    setBarHeight(heightOf(".boss-bars"));
    setClockHeight(heightOf(".countdowns"));
  });

  const toFit = ({ left, top, right, bottom }: Bounds) =>
    Math.min(width / (right - left), height / (bottom - top));
  const whole = toFit(bounds);
  const scaleFor = (rows: number) => Math.max(onPick ? SMALLEST_TARGET : SMALLEST_SEEN, height / rows) / SIDE;
  const scene =
    props.scene && toFit(props.scene) >= scaleFor(MOST_ROWS) * (onPick ? 1 : WIDEST_SCENE) && props.scene;
  const close = scene
    ? Math.min(toFit(scene), scaleFor(ROWS_IN_A_SCENE))
    : clamp(whole, scaleFor(MOST_ROWS), scaleFor(FEWEST_ROWS));
  const offered = !overview && props.offered;
  const pane = { width, height, top: barHeight, right: SMALLEST_TARGET, bottom: clockHeight };
  const scale = offered ? scaleToShow(offered, pane, close) : overview ? Math.min(whole, close) : close;
  const [halfWidth, halfHeight] = [width / scale / 2, height / scale / 2];
  const [spot, other] = [middleOf(focus), middleOf(towards)];
  const lean = (from: number, to: number, half: number) => {
    const slack = half - (half < 4 * SIDE ? TIGHT_MARGIN : MARGIN);
    return from + clamp((to - from) / 2, -slack, slack);
  };
  const wanted =
    panned ??
    (scene
      ? { x: (scene.left + scene.right) / 2, y: (scene.top + scene.bottom) / 2 }
      : { x: lean(spot.x, other.x, halfWidth), y: lean(spot.y, other.y, halfHeight) });
  const usual = {
    x: clamp(wanted.x, bounds.left + halfWidth, bounds.right - halfWidth),
    y: clamp(wanted.y, bounds.top + halfHeight, bounds.bottom - halfHeight),
  };
  const centre = offered && !panned ? centreToShow(offered, pane, scale, usual) : usual;
  const inView = middleOf(props.offered?.at(-1) ?? focus);

  /** Picking a square near the edge pans to it, so nothing needs a drag. */
  const pick = (square: Square) => {
    const { x, y } = middleOf(square);
    if (x < bounds.left || x > bounds.right || y < bounds.top || y > bounds.bottom) return;
    const spare = Math.min(halfWidth - Math.abs(x - centre.x), halfHeight - Math.abs(y - centre.y));
    if (overview || scale < close || spare < 1.2 * SIDE) setPanned({ x, y });
    setOverview(false);
    onPick?.(square);
  };
  const release = () => {
    wasDragged.current = !!drag.current?.moved;
    drag.current = null;
  };
  const handlers = onPick && {
    role: "application" as const,
    tabIndex: 0,
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0 || !event.isPrimary) return;
      drag.current = { from: { x: event.clientX, y: event.clientY }, centre, moved: false };
      frame.current?.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const held = drag.current;
      if (!held || !event.isPrimary) return;
      const [x, y] = [event.clientX - held.from.x, event.clientY - held.from.y];
      held.moved ||= Math.hypot(x, y) > DRAG_FROM;
      if (held.moved) setPanned({ x: held.centre.x - x / scale, y: held.centre.y - y / scale });
    },
    onPointerUp: release,
    onPointerCancel: release,
    onClick(event: MouseEvent) {
      // The camera may be gliding, so the drawing itself is asked what was under the finger.
      const toScreen = frame.current?.querySelector<SVGGElement>(".world")?.getScreenCTM();
      if (toScreen && !wasDragged.current)
        pick(squareAt(new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse())));
    },
    onKeyDown(event: KeyboardEvent) {
      const step = ARROW_STEPS[event.key];
      if (step) pick((picked ?? focus) + step);
      else if (event.key === "Enter" || event.key === " ") picked === null ? pick(focus) : onEnter?.();
      else if (event.key === "Escape") onPick(null);
      else return;
      event.preventDefault();
    },
  };
  const lookAt = (all: boolean) => {
    setOverview(all);
    setPanned(null);
  };
  const [left, top] = [width / 2 - centre.x * scale, height / 2 - centre.y * scale];
  return (
    <div class="viewport">
      <div
        ref={frame}
        class="lens"
        role="img"
        aria-label={label}
        aria-describedby={descriptionId}
        {...handlers}
      >
        <svg aria-hidden="true">
          {width > 0 && (
            <g
              class={classes("world", drag.current?.moved && "dragged")}
              style={{ transform: `translate(${left}px, ${top}px) scale(${scale})` }}
            >
              {children}
            </g>
          )}
        </svg>
      </div>
      <p id={descriptionId} class="unseen">
        {props.description}
      </p>
      {props.corner}
      <div class={classes("overlay", inView.y < centre.y - SIDE / 4 && "low")}>{overlay}</div>
      {onPick && whole < close && (
        <div class="camera">
          {panned && (
            <Button icon="crosshair" aria-label={t("Back to the action")} onClick={() => lookAt(false)} />
          )}
          <Button
            icon="treasure-map"
            aria-label={t("Whole map")}
            aria-pressed={overview}
            onClick={() => lookAt(!overview)}
          />
        </div>
      )}
    </div>
  );
}
