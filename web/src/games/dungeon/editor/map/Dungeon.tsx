/** The plan, drawn with the real board's terrain and pieces. */
import { useMemo } from "preact/hooks";
import { Glyph } from "../../../../ui/icons/Icon";
import { Figure, Mark } from "../../play/board/Pieces";
import { at, outlineOf, ROW, type Square } from "../../play/board/squares";
import { Terrain } from "../../play/board/Terrain";
import type { Board } from "../../types.gen";
import type { EditorState } from "../editorState";
import { allyOrMonster, lookOf, treasureIcon } from "../looks";
import type { Area } from "../plan/areas";
import { ARCH, ENTRANCE, EXIT, FLOOR, type Piece, type Plan } from "../plan/plan";
import { TOOLS } from "../plan/tools";
import type { Box } from "../types.gen";
import { AreaLabel } from "./AreaLabel";
import type { Camera } from "./camera";
import { Wires } from "./Wires";

const MOST_DRAWN_WHOLE = 2500;
const everywhere = () => true;

function archTurn(cells: Plan["cells"], square: Square): number {
  const floorAlong = (step: number) =>
    [-step, step].filter((each) => cells.get(square + each) === FLOOR).length;
  return floorAlong(ROW) > floorAlong(1) ? 90 : 0;
}

/** A vast map would be slow to move, so only what is near is drawn in full, and from afar it is a sketch. */
export function Dungeon({ editor, camera }: { editor: EditorState; camera: Camera }) {
  const isNear = editor.plan.value.cells.size > MOST_DRAWN_WHOLE ? camera.isNear.value : everywhere;
  return isNear ? <InFull editor={editor} isNear={isNear} /> : <Sketch plan={editor.plan.value} />;
}

function Sketch({ plan: { cells, pieces } }: { plan: Plan }) {
  const floor = useMemo(() => outlineOf(cells.keys()), [cells]);
  const holding = (sort: keyof Piece) =>
    outlineOf([...pieces.keys()].filter((square) => pieces.get(square)?.[sort]));
  return (
    <g>
      <path d={floor} fill="#8f7448" />
      <path d={holding("door")} fill="#e9bd62" />
      <path d={holding("furniture")} fill="#553619" />
      <path d={holding("monster")} fill="#a3140c" />
    </g>
  );
}

function InFull({ editor, isNear }: { editor: EditorState; isNear(square: Square): boolean }) {
  const [{ cells, pieces, labels, heading }, layout, box] = [
    editor.plan.value,
    editor.layout.value,
    editor.boxInPlay.value,
  ];
  const { scenery } = heading;
  const named = labels.map((label) => [layout.areaAt.get(label.square) as Area, label] as const);
  const labelOf = new Map(named.filter(([area]) => area.squares.some(isNear)));
  const areas = useMemo(
    () =>
      layout.areas.flatMap(({ squares: all, wide }) => {
        const squares = all.filter(isNear).sort((a, b) => a - b);
        const id = all[0] as Square;
        return squares.length ? { id, squares, corridor: !wide, shown: true, name: "", text: "" } : [];
      }),
    [layout, isNear],
  );
  const drawn = useMemo(() => {
    const marked = (cell: string) => [...cells.keys()].filter((square) => cells.get(square) === cell);
    const all = [...pieces].filter(([square]) => isNear(square));
    const board: Board = {
      areas,
      exits: marked(EXIT),
      doors: all.flatMap(([doorway, { door, key = null, open = false }]) => {
        const beyond = 2 * doorway - (layout.cameFrom.get(doorway) ?? doorway - 1);
        return door ? { doorway, beyond, open, key, secret: door === "secret", gate: door === "gate" } : [];
      }),
      fixtures: all.flatMap(([square, { furniture: kind }]) =>
        kind ? { square, kind, name: "", tall: !!box.furniture[kind]?.tall, searchable: false } : [],
      ),
    };
    return (
      <>
        <Terrain board={board} furniture={box.furniture} scenery={scenery} />
        {marked(ARCH).map((square) => (
          <g key={square} class="arch" transform={`${at(square)} rotate(${archTurn(cells, square)})`}>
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
  }, [areas, pieces, box, scenery]);
  return (
    <g>
      {drawn}
      <Wires editor={editor} />
      {[...labelOf].map(([area, label]) => (
        <AreaLabel key={label.square} plan={editor.plan.value} area={area} label={label} />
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
  if (typeof piece.plate === "string")
    return (
      <g class="pressure-plate" transform={at(square)}>
        <rect x="-27" y="-27" width="54" height="54" rx="7" />
        <Glyph icon={icon} size={34} />
      </g>
    );
  if (!piece.monster && !piece.ally) return <Mark square={square} icon={icon} tone="prize" />;
  const life = piece.life ?? allyOrMonster(piece, box)?.life ?? 0;
  return (
    <g>
      <Figure
        square={square}
        icon={icon}
        life={life}
        crowned={piece.goal}
        secret={piece.alarm || piece.later}
        colour={piece.ally ? "parchment" : undefined}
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
