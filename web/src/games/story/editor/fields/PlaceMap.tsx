/** A scene's place, on which things are put by tapping. */
import { t } from "../../../../i18n";
import { bundled } from "../../../../ui/icons/bundledIcon";
import { Cutout } from "../../play/map/Cutout";
import { FOOT, PAINTS } from "../../play/map/looks";
import { Tile } from "../../play/map/Tile";
import {
  entries,
  isWithin,
  list,
  number,
  type Part,
  type Path,
  part,
  parts,
  text,
  type Value,
} from "../document/data";
import { sceneAt } from "../document/plot";
import { useEditor } from "../editorState";
import type { TileView } from "../types.gen";
import type { Row } from "./Fields";

export type Point = [number, number];

/** Room for the trees and rocks round a tile's edge. */
const RIM = 16;
export const USUAL_SIZE: Point = [24, 18];
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const within = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

function pointOf(value: Value): Point | undefined {
  const [x, y] = list(value).map(number);
  return x === undefined || y === undefined ? undefined : [x, y];
}

/** The path of the tile that a path lies in, or that its scene uses. */
export function tileAt(story: Part, at: Path): Path {
  return at[0] === "tiles" ? at.slice(0, 2) : ["tiles", text(sceneAt(story, at).tile)];
}

export function viewOf(tile: Part): TileView {
  const [width, height] = (pointOf(tile.size) ?? USUAL_SIZE).map((feet) => within(feet, 12, 48)) as Point;
  const look = Object.keys(PAINTS).find((each) => each === text(tile.look).toLowerCase()) as TileView["look"];
  const props = parts(tile.props).map(({ icon, at, size }) => ({
    icon: text(icon),
    at: pointOf(at) ?? [0, 0],
    size: number(size),
  })) as TileView["props"];
  return {
    name: text(tile.name),
    look: look ?? "meadow",
    left: 0,
    top: 0,
    width,
    height,
    props,
    doorways: [],
  };
}

interface Props {
  /** The scene, or anything in it or in its tile. */
  at: Path;
  label: string;
  /** `near` is the path of the thing that was tapped, if one was. A key press has no point. */
  onTap(point: Point | undefined, near: Path | undefined): void;
  onKeyDown?(event: KeyboardEvent, view: TileView): void;
  /** The thing, or the change to it, that is being placed. */
  placing?: Path;
}

export function PlaceMap({ at, label, onTap, onKeyDown, placing }: Props) {
  const editor = useEditor();
  const view = viewOf(part(editor.get(tileAt(editor.story, at))));
  const things = entries(sceneAt(editor.story, at).things).map(([id, own], index) => {
    const path = [...at.slice(0, 4), "things", id];
    const isPlaced = !!placing && isWithin(placing, path);
    const thing = isPlaced ? { ...own, ...part(editor.get(placing)) } : own;
    // The game finds room for a thing that has no place.
    const point = pointOf(thing.at) ?? ([3 + ((index * 4) % (view.width - 4)), 3] as Point);
    return {
      path,
      isPlaced,
      point,
      icon: text(thing.icon),
      size: number(thing.size) ?? 4,
      turned: number(thing.turned) ?? 0,
    };
  });
  const [width, height] = [view.width * FOOT + 2 * RIM, view.height * FOOT + 2 * RIM];
  const tap = ({ detail, clientX, clientY, currentTarget }: MouseEvent) => {
    if (detail === 0) return onTap(undefined, undefined);
    const box = (currentTarget as HTMLElement).getBoundingClientRect();
    const feet = (pixels: number, most: number) =>
      within(Math.round(((pixels * width) / box.width - RIM) / FOOT), 1, most - 1);
    const [x, y] = [feet(clientX - box.left, view.width), feet(clientY - box.top, view.height)];
    const near = things.findLast(({ point, size }) => Math.hypot(point[0] - x, point[1] - y) <= size / 2);
    onTap([x, y], near?.path);
  };
  return (
    <figure class="place-map">
      <button
        type="button"
        aria-label={label}
        data-repeats={placing && true}
        onClick={tap}
        onKeyDown={(event) => onKeyDown?.(event, view)}
      >
        <svg viewBox={`${-RIM} ${-RIM} ${width} ${height}`} aria-hidden="true">
          <Tile tile={view} />
          {things.map(({ path, isPlaced, point: [x, y], icon, size, turned }) => (
            <g key={path.join()} transform={`translate(${x * FOOT} ${y * FOOT}) rotate(${turned})`}>
              {isPlaced && <circle class="placing" r={size * FOOT * 0.65} />}
              <Cutout icon={bundled(icon)} size={size * FOOT} kind="thing" />
            </g>
          ))}
        </svg>
      </button>
      <figcaption class="muted centred" aria-hidden="true">
        {label}
      </figcaption>
    </figure>
  );
}

/** The `at` of a thing, a change or a prop. */
export const position: Row = {
  show(at, editor) {
    const nudge = (event: KeyboardEvent, { width, height }: TileView) => {
      const by = ARROWS[event.key];
      if (!by) return;
      event.preventDefault();
      const [x, y] = pointOf(editor.get(at)) ?? [3, 3];
      editor.type(at, [within(x + by[0], 0, width), within(y + by[1], 0, height)]);
    };
    return (
      <PlaceMap
        at={at}
        placing={at.slice(0, -1)}
        label={t("Tap where it stands, or use the arrow keys.")}
        onTap={(point) => point && editor.set(at, point)}
        onKeyDown={nudge}
      />
    );
  },
};
