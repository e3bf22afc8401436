import { useState } from "preact/hooks";
import { language, t } from "../i18n";
import { ARROWS } from "./browser/arrowKeys";
import { addressIn, changeLanguage, LANGUAGES } from "./browser/language";
import { useRemoteControl } from "./browser/remoteControl";
import { classes, wide } from "./browser/screen";
import { Dialog } from "./Dialog";

const hasChoice = Object.keys(LANGUAGES).length > 1;

export function Globe() {
  return (
    <svg
      class="icon"
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width="1.8"
      aria-hidden="true"
    >
      <path d="M12 2a10 10 0 0 0 0 20a10 10 0 0 0 0-20c-6 5-6 15 0 20c6-5 6-15 0-20M3 8.5h18M3 15.5h18" />
    </svg>
  );
}

function Names({ isList, onSame }: { isList?: boolean; onSame?(): void }) {
  const choose = (event: Event, tag: string) => {
    event.preventDefault();
    if (tag === language) onSame?.();
    else changeLanguage(tag);
  };
  return (
    <>
      {Object.entries(LANGUAGES).map(([tag, name]) => (
        <a
          key={tag}
          class={classes(isList && "button big", isList && tag === language && "primary")}
          href={addressIn(tag)}
          lang={tag}
          hreflang={tag}
          tabIndex={isList || tag === language ? 0 : -1}
          aria-current={tag === language || undefined}
          onClick={(event) => choose(event, tag)}
        >
          {name}
        </a>
      ))}
    </>
  );
}

function stepAlong(event: KeyboardEvent) {
  const from = event.target as HTMLElement;
  const [across = 0] = ARROWS[event.key] ?? [];
  const next = across > 0 ? from.nextElementSibling : across < 0 ? from.previousElementSibling : null;
  if (!next) return;
  event.preventDefault();
  (next as HTMLElement).focus();
}

/** Every language by its own name, for where there is room. It is one stop for the Tab key. */
export function LanguageRow() {
  if (!hasChoice) return null;
  return (
    <div class="language-row" role="toolbar" aria-label={t("Language")} onKeyDown={stepAlong}>
      <Names />
    </div>
  );
}

function LanguageList({ onClose }: { onClose(): void }) {
  useRemoteControl(wide.value);
  return (
    <Dialog title={t("Language")} onClose={onClose}>
      <div class="choices">
        <Names isList onSame={onClose} />
      </div>
    </Dialog>
  );
}

/** A globe, for a crowded bar. */
export function LanguageButton() {
  const [isOpen, setOpen] = useState(false);
  if (!hasChoice) return null;
  return (
    <>
      <button
        type="button"
        class="language-button"
        aria-label={t("Language")}
        title={t("Language")}
        onClick={() => setOpen(true)}
      >
        <Globe />
      </button>
      {isOpen && <LanguageList onClose={() => setOpen(false)} />}
    </>
  );
}
