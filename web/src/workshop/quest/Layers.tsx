/** What is drawn on the editor's map, from the floor upwards. */
import { useMemo } from "preact/hooks";
import { Cursor, Figure, Mark } from "../../games/dungeon/board/Pieces";
import { at, middleOf, outlineOf, ROW, SIDE, type Square } from "../../games/dungeon/board/squares";
import { Terrain } from "../../games/dungeon/board/Terrain";
import type { Board } from "../../games/dungeon/types.gen";
import { Glyph } from "../../ui/Icon";
import { classes } from "../../ui/screen";
import type { Area } from "./areas";
import type { Desk } from "./desk";
import { likelyDoorways } from "./doors";
import type { Gestures } from "./gestures";
import { lookAt, lookOf, treasureIcon } from "./looks";
import { ARCH, ENTRANCE, EXIT, extentOf, frameOf, isTaken, type Label, type Piece, rowOf } from "./plan";
import { TOOLS } from "./tools";
import type { Box } from "./types.gen";

const LETTERS_A_SQUARE = 4.5;

export function Dungeon({ desk }: { desk: Desk }) {
  const [{ cells, pieces, labels }, layout, { box }] = [desk.plan.value, desk.layout.value, desk];
  const labelOf = new Map(labels.map((label) => [layout.areaAt.get(label.square) as Area, label]));
  const areas = useMemo(
    () =>
      layout.areas.map(({ squares, wide }) => ({
        ...{ id: squares[0] as Square, squares: [...squares].sort((a, b) => a - b) },
        ...{ corridor: !wide, shown: true, name: "", text: "" },
      })),
    [layout],
  );
  const drawn = useMemo(() => {
    const marked = (cell: string) => [...cells.keys()].filter((square) => cells.get(square) === cell);
    const all = [...pieces];
    const board: Board = {
      areas,
      exits: marked(EXIT),
      doors: all.flatMap(([doorway, { door, key = null }]) => {
        const beyond = 2 * doorway - (layout.cameFrom.get(doorway) ?? doorway - 1);
        return door ? { doorway, beyond, open: false, key, secret: door === "secret" } : [];
      }),
      fixtures: all.flatMap(([square, { furniture: kind }]) =>
        kind ? { square, kind, name: "", tall: !!box.furniture[kind]?.tall, searchable: false } : [],
      ),
    };
    return (
      <>
        <Terrain board={board} furniture={box.furniture} />
        {marked(ARCH).map((square) => (
          <g
            key={square}
            class="arch"
            transform={`${at(square)} rotate(${cells.has(square - ROW) && cells.has(square + ROW) && !(cells.has(square - 1) && cells.has(square + 1)) ? 90 : 0})`}
          >
            <path d="M0-24v48" />
            <path class="posts" d="M-11-38h22v16h-22zM-11 22h22v16h-22z" />
          </g>
        ))}
        {marked(ENTRANCE).map((square) => (
          <g key={square} class="entrance" transform={at(square)}>
            <rect x="-29" y="-29" width="58" height="58" rx="6" />
            <Glyph icon={TOOLS.start.icon} size={46} />
          </g>
        ))}
        {all.map(([square, piece]) => (
          <Placed key={square} square={square} piece={piece} box={box} />
        ))}
      </>
    );
  }, [areas, pieces]);
  return (
    <g>
      {drawn}
      {[...labelOf].map(([area, label]) => (
        <Nameplate key={label.square} area={area} label={label} />
      ))}
    </g>
  );
}

function Placed({ square, piece, box }: { square: Square; piece: Piece; box: Box }) {
  const [{ icon }, burden] = [lookOf(piece, box), treasureIcon(piece.treasure)];
  if (piece.trap) return <Mark square={square} icon={icon} tone="trap" />;
  if (piece.door)
    return piece.door === "secret" ? <Mark square={square} icon={icon} tone="secret" small /> : null;
  if (piece.furniture) return burden ? <Mark square={square} icon={burden} tone="prize" small /> : null;
  if (!piece.monster) return <Mark square={square} icon={icon} tone="prize" />;
  const life = piece.life ?? box.monsters[piece.monster]?.life ?? 0;
  return (
    <g>
      <Figure
        square={square}
        icon={icon}
        life={life}
        crowned={piece.goal}
        secret={piece.alarm}
        burden={burden}
      />
      {(piece.party ?? 1) > 1 && (
        <g class="party-size" transform={`${at(square)} translate(-19 21)`}>
          <rect x="-15" y="-11" width="30" height="22" rx="7" />
          <text y="6">{piece.party}+</text>
        </g>
      )}
    </g>
  );
}

/** On the wall below its area, and no longer than that wall allows. */
function Nameplate({ area, label }: { area: Area; label: Label }) {
  const { x, y, width } = useMemo(() => {
    const { first, down } = extentOf(area.squares);
    const lowest = frameOf(area.squares.filter((square) => rowOf(square) === rowOf(first) + down - 1));
    return { x: lowest.x + lowest.width / 2, y: lowest.y + SIDE, width: lowest.width / SIDE };
  }, [area]);
  const [letters, most] = [[...(label.name ?? "")], Math.floor((width + 1) * LETTERS_A_SQUARE)];
  return (
    <g>
      {label.treasure && (
        <Mark square={label.square} icon={treasureIcon(label.treasure)} tone="secret" small />
      )}
      <text class="nameplate" x={x} y={y + 26}>
        {letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : label.name}
      </text>
    </g>
  );
}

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
  const carried = from === null ? undefined : lookAt(desk, from);
  const ghost = tool === TOOLS.select ? carried : tool.shape ? undefined : (desk.choice.value ?? tool);
  return (
    <g>
      <g class="ghost" transform={at(to)}>
        <Glyph icon={ghost?.icon} size={46} />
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
