import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Icon } from "../../ui/icons/Icon";
import { messageOf } from "../api";
import { AsyncButton } from "../controls";
import type { TranslationRow } from "../types.gen";

const PAUSE_MS = 1200;

type Parts = Record<string, string>;

interface Props {
  row: TranslationRow;
  language: string;
  save(parts: Parts): Promise<unknown>;
}

/** One text with its translation, which is saved as it is typed. */
export function TextRow({ row, language, save }: Props) {
  const [parts, setParts] = useState<Parts>(() =>
    Object.fromEntries(row.parts.map(({ name, translation }) => [name, translation])),
  );
  const [state, setState] = useState(row.state);
  const [fault, setFault] = useState<string>();
  const unsaved = useRef<Parts | null>(null);
  const timer = useRef(0);
  const send = async (sent: Parts) => {
    clearTimeout(timer.current);
    try {
      await save(sent);
      if (unsaved.current === sent) unsaved.current = null;
      setFault(undefined);
      setState(Object.values(sent).some((text) => text.trim()) ? "done" : "missing");
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  const flush = () => void (unsaved.current && send(unsaved.current));
  const type = (name: string, text: string) => {
    const next = { ...parts, [name]: text };
    unsaved.current = next;
    setParts(next);
    clearTimeout(timer.current);
    // A card counts only when it is whole, so there is nothing to save or complain of until then.
    if (row.parts.every((part) => !part.source || next[part.name]?.trim()))
      timer.current = window.setTimeout(flush, PAUSE_MS);
  };
  useEffect(() => {
    const warn = (event: Event) => unsaved.current && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => {
      removeEventListener("beforeunload", warn);
      flush();
    };
  }, []);
  const leave = ({ currentTarget, relatedTarget }: FocusEvent) =>
    (currentTarget as Node).contains(relatedTarget as Node | null) || flush();
  const forms = row.parts.filter(({ source }) => !source);
  return (
    <li class={`parchment stack text-row ${fault ? "faulty" : ""}`} onFocusOut={leave}>
      <p class="row">
        <small class="grow muted">{row.place}</small>
        {state === "stale" && <b class="seal">{t("Stale")}</b>}
        {state === "done" && !fault && (
          <small>
            <Icon icon="check-mark" /> {t("Translated")}
          </small>
        )}
      </p>
      {row.parts.map(
        ({ name, source }) =>
          source && (
            <label key={name} class="text-pair">
              <span dir="auto">
                {name && <code>{name}</code>} {source}
              </span>
              <textarea
                lang={language}
                dir="auto"
                rows={Math.ceil(source.length / 55)}
                value={parts[name]}
                onInput={(event) => type(name, event.currentTarget.value)}
              />
            </label>
          ),
      )}
      {row.kind === "list" && <small class="muted">{t("Give any number, with | between them.")}</small>}
      {forms.length > 0 && (
        <details>
          <summary>{t("Its forms in a sentence")}</summary>
          <div class="text-forms">
            {forms.map(({ name, example }) => (
              <label key={name}>
                <small>{example ? t("As in “{example}”", { example }) : name}</small>
                <input
                  lang={language}
                  value={parts[name]}
                  onInput={(event) => type(name, event.currentTarget.value)}
                />
              </label>
            ))}
          </div>
        </details>
      )}
      {state === "stale" && (
        <div class="row">
          <small class="grow">{t("It is not used, since it was made for “{was}”", { was: row.was })}</small>
          <AsyncButton look="inked" work={() => send(parts)}>
            {t("It is still right")}
          </AsyncButton>
        </div>
      )}
      {fault && (
        <p class="fault" role="alert">
          {t("Not saved. {why}", { why: fault })}
        </p>
      )}
    </li>
  );
}
