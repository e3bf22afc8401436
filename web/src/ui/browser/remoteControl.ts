/** A remote control has arrows and no Tab key, so each arrow moves the focus to the nearest control that way. */

import { useEffect } from "preact/hooks";
import { ARROWS } from "./arrowKeys";

const CONTROLS = "button:enabled, a[href], input:enabled, select:enabled"; // not a message
/** A control that is off to one side counts as this many times farther. */
const SIDEWAYS = 4;

type Way = [across: number, down: number];

/** Infinity if `to` does not lie that way. */
function distance(from: DOMRect, to: DOMRect, [across, down]: Way): number {
  const ahead = across
    ? across > 0
      ? to.left - from.right
      : from.left - to.right
    : down > 0
      ? to.top - from.bottom
      : from.top - to.bottom;
  const aside = across
    ? Math.max(0, to.top - from.bottom, from.top - to.bottom)
    : Math.max(0, to.left - from.right, from.left - to.right);
  return ahead < -2 ? Infinity : ahead + SIDEWAYS * aside;
}

function moveFocus(event: KeyboardEvent) {
  const way = ARROWS[event.key];
  const from = document.activeElement;
  if (!way || event.defaultPrevented || event.altKey || event.metaKey || from?.matches("textarea")) return;
  if (way[0] && from?.matches("input")) return;
  const scope = [...document.querySelectorAll("body, dialog[open]")].pop() as Element;
  const controls = [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (each) => each !== from && each.getClientRects().length > 0,
  );
  let next = controls.find((each) => each.matches(".primary")) ?? controls[0];
  if (from?.matches(CONTROLS)) {
    const here = from.getBoundingClientRect();
    const far = controls.map((each) => distance(here, each.getBoundingClientRect(), way));
    const least = Math.min(...far);
    next = least < Infinity ? controls[far.indexOf(least)] : undefined;
  }
  // An arrow that leads nowhere may scroll, but must not change a menu's choice.
  if (next || from?.matches("select")) event.preventDefault();
  next?.focus();
}

export function useRemoteControl(isOn: boolean) {
  useEffect(() => {
    if (!isOn) return;
    // One of its own, so that a dialog which closes does not take the page's with it.
    const listener = (event: KeyboardEvent) => moveFocus(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [isOn]);
}
