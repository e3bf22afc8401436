/** Map tiles to scale, and a plan of how they join. */
import type { Point } from "../../../games/story/common";
import { FOOT, PAINTS, propColour, scatter } from "../../../games/story/map/looks";
import { Rim } from "../../../games/story/map/Rim";
import { Tile } from "../../../games/story/map/Tile";
import { bundled } from "../../../ui/bundled";
import { Glyph } from "../../../ui/Icon";
import type { Block } from "../flow";
import { FRAME, grouped, mm, type Page, times } from "../sheets";
import type { AdventureKit, TileView } from "./types.gen";

/** At this scale a tile of 36 by 26 feet fills a page. */
export const MM_A_FOOT = 7;
const INK = "#1a130c";
const PLAN = { width: 89, height: 80 };

/** The same tile as on the screen, with its ground left as paper. */
function Sketch({ tile }: { tile: TileView }) {
  const paint = PAINTS[tile.look];
  const [grain, grainWidth, grainHeight] = paint.grain;
  const [width, height] = [tile.width * FOOT, tile.height * FOOT];
  const doorways = tile.doorways.map(([x, y]): Point => [(x - tile.left) * FOOT, (y - tile.top) * FOOT]);
  const edge: typeof paint.edge = [paint.ground[2], paint.edge[1], "#fff"];
  return (
    <g transform={`translate(${tile.left * FOOT} ${tile.top * FOOT})`}>
      <g fill="none" stroke={paint.ground[1]} stroke-width="0.3" stroke-linecap="round">
        {times(Math.ceil(height / grainHeight), (row) =>
          times(Math.ceil(width / grainWidth), (column) => (
            <path
              key={`${row} ${column}`}
              d={grain}
              transform={`translate(${column * grainWidth} ${row * grainHeight})`}
            />
          )),
        )}
      </g>
      {doorways.map(([x, y]) => (
        <path
          key={`${x} ${y}`}
          transform={`translate(${x} ${y}) rotate(${x < 1 || x > width - 1 ? 0 : 90})`}
          d="M-11-22h6v44h-6zM-3-24h6v48h-6zM5-22h6v44h-6z"
          fill="#fff"
          stroke={INK}
          stroke-width="0.5"
        />
      ))}
      <Rim
        paint={{ ...paint, edge }}
        width={width}
        height={height}
        doorways={doorways}
        random={scatter(tile.name)}
      />
      {tile.props.map(({ icon, at: [x, y], size = 4 }, place) => (
        <g
          key={place}
          transform={`translate(${x * FOOT} ${y * FOOT})`}
          style={{ color: propColour(icon) }}
          stroke={INK}
          stroke-width="18"
          stroke-linejoin="round"
          paint-order="stroke"
        >
          <Glyph icon={bundled(icon, { icon: "stone-pile" })} size={size * FOOT} />
        </g>
      ))}
    </g>
  );
}

/** How many feet down the tile's name can go, to be furthest from the scenery. */
function clearRow({ props }: TileView, width: number, height: number): number {
  const room = (row: number) =>
    Math.min(
      4,
      ...props.map(({ at: [x, y], size = 4 }) => Math.hypot((x - width / 2) / 2, y - row) - size / 2),
    );
  return [height - 2.5, 3, height / 2].reduce((best, row) => (room(row) > room(best) + 1 ? row : best));
}

function pagesOf(tile: TileView, painted: boolean): Page[] {
  const split = (wide: boolean) => {
    const [across, down] = wide ? [FRAME.height, FRAME.width] : [FRAME.width, FRAME.height];
    const [columns, rows] = [
      Math.ceil((tile.width * MM_A_FOOT) / across),
      Math.ceil((tile.height * MM_A_FOOT) / down),
    ];
    return { wide, across, down, columns, rows, count: columns * rows };
  };
  const { wide, across, down, columns, rows, count } = split(split(true).count < split(false).count);
  const [width, height] = [tile.width / columns, tile.height / rows];
  return times(count, (at) => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    const [x, y] = [(tile.left + column * width) * FOOT, (tile.top + row * height) * FOOT];
    const where = `, row ${row + 1}, piece ${column + 1} of ${columns}: tape them together`;
    const place = {
      left: mm((across - width * MM_A_FOOT) / 2),
      top: mm((down - height * MM_A_FOOT) / 2),
      width: mm(width * MM_A_FOOT),
      height: mm(height * MM_A_FOOT),
    };
    const body = (
      <svg
        class="p-plan"
        style={place}
        viewBox={`${x} ${y} ${width * FOOT} ${height * FOOT}`}
        aria-hidden="true"
      >
        {painted ? <Tile tile={tile} /> : <Sketch tile={tile} />}
        <rect
          x={x}
          y={y}
          width={width * FOOT}
          height={height * FOOT}
          fill="none"
          stroke={INK}
          stroke-width="0.6"
        />
        {at === 0 && (
          <text
            x={x + (width * FOOT) / 2}
            y={y + clearRow(tile, width, height) * FOOT}
            class="p-tile-name"
            font-size={Math.min(7, (width * FOOT - 30) / tile.name.length)}
          >
            {tile.name}
          </text>
        )}
      </svg>
    );
    return { wide, body, note: `Cut round it${count > 1 ? where : ""}.` };
  });
}

export function tilePages({ tiles }: AdventureKit, painted: boolean): Page[] {
  return Object.values(tiles).flatMap((tile) => (tile ? pagesOf(tile, painted) : []));
}

/** Each tile of a map has the numbers of its scenes. */
export function mapBlocks({ adventure, tiles }: AdventureKit): Block[] {
  const scenes = adventure.acts.flatMap((act) => act.scenes);
  const firstOf = (name: string, steps = 0): string => {
    const before = adventure.tiles[name]?.next_to;
    return before && before in tiles && steps < 200 ? firstOf(before, steps + 1) : name;
  };
  const maps = [...grouped(Object.keys(tiles), (name) => firstOf(name)).values()].filter(
    (names) => names.length > 1,
  );
  const blocks = maps.map((names) => {
    const all = names.map((name) => tiles[name] as TileView);
    const [left, top] = [
      Math.min(...all.map((each) => each.left)) - 1,
      Math.min(...all.map((each) => each.top)) - 1,
    ];
    const width = Math.max(...all.map((each) => each.left + each.width)) + 1 - left;
    const height = Math.max(...all.map((each) => each.top + each.height)) + 1 - top;
    const scale = Math.min(0.7, PLAN.width / width, PLAN.height / height);
    const node = (
      <svg
        class="p-inline-plan"
        style={{ width: mm(width * scale), height: mm(height * scale) }}
        viewBox={`${left} ${top} ${width} ${height}`}
        aria-hidden="true"
      >
        {all.map((tile, at) => {
          const numbers = scenes
            .flatMap((scene, place) => (scene.tile === names[at] ? place + 1 : []))
            .join(", ");
          return (
            <g key={at}>
              <rect
                x={tile.left}
                y={tile.top}
                width={tile.width}
                height={tile.height}
                fill="none"
                stroke={INK}
                stroke-width="0.4"
              />
              <text
                x={tile.left + tile.width / 2}
                y={tile.top + tile.height / 2 + 2}
                font-size={Math.min(7, (1.6 * tile.width) / (numbers.length + 1))}
                fill="#8a2a17"
              >
                {numbers}
              </text>
            </g>
          );
        })}
        {all
          .flatMap((tile) => tile.doorways)
          .map(([x, y], at) => (
            <circle key={at} cx={x} cy={y} r="1.6" fill="#fff" stroke={INK} stroke-width="0.4" />
          ))}
      </svg>
    );
    return { node };
  });
  const note = {
    node: (
      <p class="p-note">
        The numbers are scenes, and the rings are doorways. A tile that is not shown lies by itself.
      </p>
    ),
    keep: true,
  };
  return blocks.length ? [note, ...blocks] : [];
}
