/** What is laid over the dungeon: the selection, the stroke under way, problems and falls. */
import { useMemo } from "preact/hooks";
import { Cursor } from "../../games/dungeon/board/Pieces";
import { at, middleOf, outlineOf, type Square } from "../../games/dungeon/board/squares";
import { Glyph } from "../../ui/Icon";
import { classes } from "../../ui/screen";
import type { Desk } from "./desk";
import { likelyDoorways } from "./doors";
import type { Gestures } from "./gestures";
import { lookAt } from "./looks";
import { extentOf, frameOf, isBare, isGap, isTaken } from "./plan";
import { TOOLS } from "./tools";

export function Selection({ desk }: { desk: Desk }) {
  const [plan, square] = [desk.plan.value, desk.selected.value ?? 0];
  const [area, seeksDoor] = [desk.layout.value.areaAt.get(square), desk.toolId.value === "door"];
  const outline = useMemo(() => area && outlineOf(area.squares), [area]);
  const spots = useMemo(
    () => (seeksDoor ? likelyDoorways(plan).map(middleOf) : []).map(({ x, y }) => `M${x} ${y}h.1`).join(""),
    [seeksDoor, plan.cells, plan.pieces],
  );
  return (
    <g>
      <path class="doorways glow" d={spots} />
      <path class="doorways" d={spots} />
      {area && <path class="chosen" d={isTaken(plan, square) ? outlineOf([square]) : outline} />}
    </g>
  );
}

/** What would happen if the pointer were let go, or pressed, now. */
export function Preview({ desk, gestures }: { desk: Desk; gestures: Gestures }) {
  const [tool, from] = [desk.tool.value, gestures.dragged.value ?? desk.anchor.value];
  const to = gestures.cursor.value ?? from;
  if (to === null) return null;
  if (from !== null && tool.shape) {
    const { across, down } = extentOf([from, to]);
    const isRectangle = tool !== TOOLS.corridor;
    return (
      <g class={classes("stroke", tool === TOOLS.erase && "erasing")}>
        {isRectangle ? <rect {...frameOf([from, to])} /> : <path d={outlineOf(tool.shape(from, to))} />}
        <text transform={at(to)} y="-44">
          {isRectangle ? `${across} × ${down}` : across + down - 1}
        </text>
      </g>
    );
  }
  if (from !== null && isBare(desk.plan.value, from)) {
    const squares = desk.layout.value.areaAt.get(from)?.squares ?? [];
    const room = squares.filter((each) => !isGap(desk.plan.value, each));
    return (
      <g class="stroke">
        <path d={outlineOf(room.map((each) => each + to - from))} />
      </g>
    );
  }
  const carried = from === null ? undefined : lookAt(desk, from);
  const ghost = tool === TOOLS.select ? carried : tool.shape ? undefined : (desk.choice.value ?? tool);
  return (
    <g>
      <g class="ghost" transform={at(to)}>
        {!isTaken(desk.plan.value, to) && <Glyph icon={ghost?.icon} size={46} />}
      </g>
      <Cursor square={to} />
    </g>
  );
}

export interface Spot {
  square: Square;
  number: number;
}

/** They stay large enough to see, however far the camera is. */
export function Flags({ flags, scale }: { flags: Spot[]; scale: number }) {
  return flags.map(({ square, number }) => (
    <g key={number} class="flag" transform={at(square)}>
      <rect x="-32" y="-32" width="64" height="64" rx="8" />
      <g transform={`translate(26 -26) scale(${Math.max(1, 0.7 / scale)})`}>
        <circle r="17" />
        <text y="7">{number}</text>
      </g>
    </g>
  ));
}

export function Falls({ falls }: { falls: Spot[] }) {
  const most = Math.max(...falls.map(({ number }) => number));
  return falls.map(({ square, number }) => (
    <g key={square} class="fall" transform={at(square)}>
      <circle r={30 + (34 * number) / most} fill="url(#heat)" opacity={0.5 + (0.5 * number) / most} />
      <text y="8">{number}</text>
    </g>
  ));
}
