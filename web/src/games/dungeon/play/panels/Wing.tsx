import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../../../ui/browser/screen";

const [SMALLEST_PERCENT, STEP] = [75, 5];

interface WingProps {
  /** The type goes back to its full size only when this changes, so that it does not flicker. */
  page: unknown;
  fighting?: boolean;
  children: ComponentChildren;
}

/** A column beside the board. Nobody can scroll a TV, so its type shrinks until all of it fits. */
export function Wing({ page, fighting, children }: WingProps) {
  const wing = useRef<HTMLDivElement>(null);
  const percent = useRef(100);
  useLayoutEffect(() => {
    percent.current = 100;
  }, [page]);
  useLayoutEffect(() => {
    const element = wing.current as HTMLElement;
    const panels = [...element.querySelectorAll(".narration, .plans, .quest-goal")];
    const fits = () => {
      element.style.setProperty("--fit", String(percent.current / 100));
      return panels.every((panel) => panel.scrollHeight <= panel.clientHeight + 1);
    };
    while (!fits() && percent.current > SMALLEST_PERCENT) percent.current -= STEP;
  });
  return (
    <div ref={wing} class={classes("wing", fighting && "fighting")}>
      {children}
    </div>
  );
}
