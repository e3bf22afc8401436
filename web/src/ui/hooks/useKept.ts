import { useEffect, useState } from "preact/hooks";

const KEY = "skullery.kept";
const onScreen = new Map<string, unknown>();
let kept: Record<string, unknown> = {};
try {
  kept = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  sessionStorage.removeItem(KEY);
} catch {
  // The browser allows no storage.
}

/** Hands every `useKept` on the screen to the page that loads next. */
export function keepForReload() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(Object.fromEntries(onScreen)));
  } catch {
    // As above.
  }
}

/** As `useState`, for plain data that must outlast a change of language, which reloads the page. */
export function useKept<T>(name: string, initial: T) {
  const state = useState(() => (name in kept ? (kept[name] as T) : initial));
  useEffect(() => {
    delete kept[name];
    onScreen.set(name, state[0]);
    return () => void onScreen.delete(name);
  }, [name, state[0]]);
  return state;
}
