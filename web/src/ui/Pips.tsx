/** Places on a 3 by 3 grid, read from the top left. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const MOST_PIPS = PIPS.length;

/** The face of an ordinary die. */
export function Pips({ value, look, colour }: { value: number; look: string; colour?: string }) {
  return (
    <svg class={look} viewBox="-2 -2 4 4" aria-hidden="true">
      {PIPS[value - 1]?.map((pip) => (
        <circle key={pip} cx={(pip % 3) - 1} cy={Math.floor(pip / 3) - 1} r="0.38" fill={colour} />
      ))}
    </svg>
  );
}
