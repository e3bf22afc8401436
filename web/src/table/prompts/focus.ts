/**
 * Keeps a keyboard's place. A pressed button usually vanishes with its prompt, and the focus with it, so it is
 * given to the next element marked `data-prompt`: to its primary button, or else its first control.
 */

import { useEffect } from "preact/hooks";
import { SECOND_TAP_MS } from "../../ui/TapShield";

const CONTROL = "button, input, select, textarea, a[href]"; // not a message

let byKeyboard = false;
/** Where the focus was put, until the player does something there. A better prompt may still take it. */
let placed: Element | undefined;
let pressedAt = 0;

const isTyping = () => document.activeElement?.matches("input, textarea") ?? false;

addEventListener("pointerdown", () => (byKeyboard = false), true);
addEventListener(
  "keydown",
  (event) => {
    // A held key must not answer the next prompt too.
    if (event.repeat && event.key === "Enter" && event.target === placed) return event.preventDefault();
    placed = undefined;
    if (event.key === "Enter" || (event.key === " " && !isTyping())) pressedAt = Date.now();
    // A phone's own keyboard is no sign of playing by keys.
    if (event.key === "Tab" || !isTyping()) byKeyboard = true;
  },
  true,
);
// A screen reader presses a button with no key and no pointer.
addEventListener(
  "click",
  (event) => {
    if (event.detail === 0 && !isTyping()) byKeyboard = true;
  },
  true,
);

function nextControl(): HTMLElement | undefined {
  for (const prompt of document.querySelectorAll("[data-prompt]")) {
    const controls = [...prompt.querySelectorAll<HTMLElement>(CONTROL)].filter(
      (control) =>
        control.getClientRects().length > 0 && !control.matches(":disabled, [aria-disabled='true']"),
    );
    if (controls.length > 0) return controls.find((control) => control.matches(".primary")) ?? controls[0];
  }
}

export function focusPrompt() {
  const control = nextControl();
  control?.focus();
  placed = control;
}

function recoverFocus() {
  const active = document.activeElement;
  const isLost = !active || active === document.body || active.matches(":disabled");
  if (!byKeyboard || document.querySelector("dialog[open]")) return;
  if (isLost || (active === placed && active !== nextControl())) focusPrompt();
}

export function useFocusOnPrompts() {
  useEffect(() => {
    // At least a task later, so that a screen which places the focus itself comes first. And not so soon that a
    // key pressed twice would answer the next prompt.
    let timer = 0;
    const soon = () => {
      clearTimeout(timer);
      if (byKeyboard) timer = window.setTimeout(recoverFocus, pressedAt + SECOND_TAP_MS - Date.now());
    };
    const observer = new MutationObserver(soon);
    observer.observe(document.body, {
      childList: true,
      subtree: true,
      attributeFilter: ["disabled", "aria-disabled", "data-prompt"],
    });
    soon();
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, []);
}
