/** Changes this device's language. The server sends a page in one language, so that takes a reload. */
import { language, t } from "../../i18n";
import { keepForReload } from "../hooks/useKept";
import { path } from "../router";
import { toast } from "../Toasts";

const [SAVES_WITHIN_MS, ANSWERS_WITHIN_MS, LOOK_MS] = [5000, 10_000, 100];

/** Each one's name for itself, by its tag. */
export const LANGUAGES: Record<string, string> = JSON.parse(
  document.documentElement.dataset.languages ?? "{}",
);

/** Asking for it makes the server remember the choice, in a cookie: see server/routes/pages.py. */
export function addressIn(tag: string): string {
  return `${location.pathname}?language=${tag}`;
}

/** An editor objects to leaving until it has saved. */
function isStillSaving(): boolean {
  return !dispatchEvent(new Event("beforeunload", { cancelable: true }));
}

export async function changeLanguage(tag: string) {
  for (let waited = 0; waited < SAVES_WITHIN_MS && isStillSaving(); waited += LOOK_MS)
    await new Promise((resume) => setTimeout(resume, LOOK_MS));
  // With the Wi-Fi down, a reload would swap the game for the browser's error page.
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), ANSWERS_WITHIN_MS);
  const reply = await fetch(addressIn(tag), { signal: timeout.signal }).catch(() => undefined);
  if (!reply?.ok)
    return toast(t("Skullery is not answering. Check the Wi-Fi, and that the laptop is awake."));
  keepForReload();
  history.replaceState(history.state, "", addressIn(tag));
  location.reload();
}

const isBigScreen = (address: string) => address.endsWith("/screen");

/** A big screen has a choice of its own, which a page that becomes one, or stops being one, has to take up. */
export function followChosenLanguage() {
  // A link that is copied from here must not choose for a friend.
  if (new URLSearchParams(location.search).has("language"))
    history.replaceState(history.state, "", location.pathname + location.hash);
  const began = isBigScreen(path.value);
  path.subscribe((address) => {
    const own = /skullery-screen-language=([\w-]+)/.exec(document.cookie)?.[1];
    if (own && isBigScreen(address) !== began && (began || own !== language)) location.reload();
  });
}
