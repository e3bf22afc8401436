import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { orToast } from "../api/http";
import { mediaUrl } from "../api/media";
import { locale, rich, t } from "../i18n";
import { Icon } from "../ui/icons/Icon";
import { go } from "../ui/router";
import type { Card } from "./types.gen";

export const LEVELS = [1, 2, 3, 4, 5];

export function PageLink({
  to,
  children,
  label,
}: {
  to: string;
  children: ComponentChildren;
  label?: string;
}) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
    scrollTo(0, 0);
  };
  return (
    <a class="button" href={to} aria-label={label} onClick={follow}>
      {children}
    </a>
  );
}

interface WorkProps {
  work(): Promise<unknown>;
  children: ComponentChildren;
  look?: string;
  label?: string;
  disabled?: boolean;
}

/** A button that is disabled while its work is under way, and shows the failure if there is one. */
export function AsyncButton({ work, children, look, label, disabled }: WorkProps) {
  const [busy, setBusy] = useState(false);
  const start = async () => {
    setBusy(true);
    await orToast(work());
    setBusy(false);
  };
  return (
    <button
      type="button"
      class={look}
      aria-label={label}
      title={label}
      disabled={busy || disabled}
      onClick={start}
    >
      {children}
    </button>
  );
}

export function Waiting({ children }: { children: ComponentChildren }) {
  return (
    <p class="loading" role="status">
      <Icon icon="candle-skull" /> {children}
    </p>
  );
}

export function LevelChart({ levels }: { levels: number[] }) {
  const most = Math.max(1, ...levels);
  return (
    <ol class="level-piles" aria-label={t("Questions at each level")}>
      {LEVELS.map((level) => (
        <li key={level}>
          <b>{levels[level - 1]?.toLocaleString(locale)}</b>
          <span class="pile" style={{ height: `${(2.2 * (levels[level - 1] ?? 0)) / most}em` }} />
          <small>{t("Level {level}", { level })}</small>
        </li>
      ))}
    </ol>
  );
}

interface FaceProps {
  card: Card;
  fault?: string | null;
  children?: ComponentChildren;
}

export function CardFace({ card, fault, children }: FaceProps) {
  const amount = typeof card.number === "number" && [`${card.number} ${card.unit ?? ""}`];
  const [answer, ...also] = amount || (card.order?.length ? [card.order.join(" → ")] : (card.answers ?? []));
  const isChoice = answer !== undefined && card.choices?.includes(answer);
  return (
    <li class={`parchment card-face stack ${fault ? "faulty" : ""}`}>
      <p class="row card-head">
        <b class="seal">{card.level ? t("Level {level}", { level: card.level }) : t("No level")}</b>
        <span class="grow one-line">{card.category}</span>
      </p>
      {fault && (
        <p class="fault">
          {t("Not in play.")} {fault}
        </p>
      )}
      {card.picture && <img src={mediaUrl(card.picture)} alt={card.alt || t("The question’s picture")} />}
      {/* biome-ignore lint/a11y/useMediaCaption: its label is all that may be said of it */}
      {card.sound && <audio src={mediaUrl(card.sound)} aria-label={card.alt} preload="none" controls />}
      <p class="asks" dir="auto">
        {card.question}
      </p>
      <ul class="card-answers">
        {[...(isChoice || answer === undefined ? [] : [answer]), ...(card.choices ?? [])].map((text, at) => (
          <li key={at} class={text === answer ? "is-answer" : undefined} dir="auto">
            {text === answer && <Icon icon="check-mark" />}
            {text === answer && <span class="unseen">{t("Answer:")} </span>}
            {text}
          </li>
        ))}
      </ul>
      {also.length > 0 && (
        <small class="muted">{t("Also accepts: {answers}", { answers: also.join(" · ") })}</small>
      )}
      {card.explanation && <small class="muted">{card.explanation}</small>}
      {children}
    </li>
  );
}

interface PagerProps {
  what: "problems" | "questions" | "cards" | "texts";
  page: number;
  pages: number;
  onPage(page: number): void;
}

export function Pager({ what, page, pages, onPage }: PagerProps) {
  if (pages < 2) return null;
  return (
    <nav
      class="row pager"
      data-repeats
      aria-label={t(
        "{what, select, problems {Pages of problems} questions {Pages of questions} texts {Pages of texts} other {Pages of cards}}",
        { what },
      )}
    >
      <button type="button" disabled={page <= 1} onClick={() => onPage(page - 1)}>
        {t("Back")}
      </button>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the input is inside the message */}
      <label class="row">
        {rich("<unseen>Page</unseen>{number}of {pages, number}", {
          pages,
          number: (
            <input
              type="number"
              min={1}
              max={pages}
              value={page}
              onChange={({ currentTarget }) =>
                onPage(Math.min(pages, Math.max(1, Math.round(currentTarget.valueAsNumber) || 1)))
              }
            />
          ),
        })}
      </label>
      <button type="button" disabled={page >= pages} onClick={() => onPage(page + 1)}>
        {t("Next")}
      </button>
    </nav>
  );
}

export interface News {
  text: string;
  undo?(): Promise<unknown>;
}

/** Says what was just done, and offers to undo it. */
export function Notice({ news, onClose }: { news: News | undefined; onClose(): void }) {
  return (
    <div class="notice" role="status">
      {news && (
        <div class="panel row">
          <span class="grow">{news.text}</span>
          {news.undo && (
            <AsyncButton look="primary" work={news.undo}>
              {t("Undo")}
            </AsyncButton>
          )}
          <button type="button" onClick={onClose}>
            {t("OK")}
          </button>
        </div>
      )}
    </div>
  );
}
