import { clamp, middleOf, type Point, SIDE, type Square } from "./squares";

/** In pixels. A tap on so small a square brings the camera close, and only picks it. */
const SMALLEST_SQUARE = 24;
const ROUND_A_FIGURE = 0.7 * SIDE; // with its badges

/** In pixels: the picture, and how much of each edge has something lying over it. */
export interface Pane {
  width: number;
  height: number;
  top: number;
  right: number;
  bottom: number;
}

/** The largest scale, up to `most`, that shows all the squares, unless they would be too small to make out. */
export function scaleToShow(squares: Square[], pane: Pane, most: number): number {
  const span = (axis: keyof Point) => {
    const places = squares.map((square) => middleOf(square)[axis]);
    return Math.max(...places) - Math.min(...places) + 2 * ROUND_A_FIGURE;
  };
  const fit = Math.min(
    (pane.width - pane.right) / span("x"),
    (pane.height - pane.top - pane.bottom) / span("y"),
  );
  return clamp(fit, Math.min(most, SMALLEST_SQUARE / SIDE), most);
}

/** The centre nearest to `usual` that shows all the squares. If none does, the later ones are kept. */
export function centreToShow(squares: Square[], pane: Pane, scale: number, usual: Point): Point {
  const reach = (size: number, covered: number) => (size / 2 - covered) / scale - ROUND_A_FIGURE;
  return squares.map(middleOf).reduce(
    (centre, { x, y }) => ({
      x: clamp(centre.x, x - reach(pane.width, pane.right), x + reach(pane.width, 0)),
      y: clamp(centre.y, y - reach(pane.height, pane.bottom), y + reach(pane.height, pane.top)),
    }),
    usual,
  );
}
