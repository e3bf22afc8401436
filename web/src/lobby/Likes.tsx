/** What the table likes, in one step: its decks, their categories, and who is a child. */

import { useRef, useState } from "preact/hooks";
import { contentFor, loadCatalogue } from "../api/gameList";
import type { Lobby, Setting, TableInfo } from "../api/types.gen";
import { t } from "../i18n";
import { nameOf } from "../table/seatInfo";
import type { Session } from "../table/session";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/icons/Icon";
import { toast } from "../ui/Toasts";
import { entriesIn } from "./ContentPicker";
import "./likes.css";

/** Of one deck, until more are asked for. An imported deck may have thousands. */
const CATEGORIES_AT_A_TIME = 24;

interface Props {
  session: Session;
  table: TableInfo;
  lobby: Lobby;
}

export function LikesButton(props: Props) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const title = t("What does the table like?");
  return (
    <>
      <button type="button" class="likes-button" onClick={() => setOpen(true)}>
        <Icon icon="card-pick" />
        <span>
          {title}
          <small class="one-line">{props.table.content_title}</small>
        </span>
      </button>
      {open && (
        <Dialog title={title} roomy onClose={close}>
          <Likes {...props} />
          <button type="button" class="primary done" onClick={close}>
            {t("Done")}
          </button>
        </Dialog>
      )}
    </>
  );
}

export function Likes(props: Props) {
  const { session, table, lobby } = props;
  const likings = lobby.settings.filter((setting) => setting.is_liking);
  const forSeats = likings.filter((setting) => setting.seat !== null);
  return (
    <div class="likes">
      {forSeats.length > 0 && (
        <fieldset class="chips">
          <legend>
            <b>{t("Any children?")}</b> <small>{t("Tap their names.")}</small>
          </legend>
          {forSeats.map(({ key, seat, value }) => (
            <button
              key={seat}
              type="button"
              dir="auto"
              aria-pressed={value === true}
              onClick={() => session.command({ type: "set_option", key, value: !value, seat })}
            >
              {nameOf(table, seat)}
            </button>
          ))}
        </fieldset>
      )}
      {!table.tournament && <Decks {...props} />}
      {likings
        .filter((setting) => setting.kind === "all_but")
        .map((setting) => (
          <Categories key={setting.key} session={session} setting={setting} />
        ))}
    </div>
  );
}

/** A list that shows each tap at once, and sends them in order, so that a quick second tap undoes no first. */
function useToggles(saved: string[], save: (names: string[]) => Promise<unknown>) {
  const [wished, setWished] = useState<string[]>();
  const sending = useRef<Promise<unknown>>(Promise.resolve());
  const names = wished ?? saved;
  const toggle = (name: string) => {
    const next = names.includes(name) ? names.filter((other) => other !== name) : [...names, name];
    setWished(next);
    sending.current = sending.current
      .then(() => save(next))
      .then(() => setWished((latest) => (latest === next ? undefined : latest)));
  };
  return [names, toggle] as const;
}

function Decks({ session, table }: Props) {
  const entries = contentFor(table.game);
  const [ticked, toggle] = useToggles(
    entriesIn(table.content, entries).map(({ name }) => name),
    async (names) => {
      if (names.length === 0) return;
      await session.command({ type: "next_game", game: table.game, content: names.join("+") });
      // A large deck is checked only now, and then has a summary or is no longer offered.
      if (entries.some(({ name, built_in }) => !built_in && names.includes(name))) loadCatalogue();
    },
  );
  return (
    <fieldset class="decks ticks">
      <legend>
        <b>{t("Decks")}</b> <small>{t("Each gets an equal share.")}</small>
      </legend>
      <div>
        {entries.map(({ name, title, summary }) => (
          // biome-ignore lint/a11y/useSemanticElements: the whole tile is the target
          <button
            key={name}
            type="button"
            role="checkbox"
            aria-checked={ticked.includes(name)}
            onClick={() =>
              ticked.length === 1 && ticked[0] === name ? toast(t("Tick another deck first.")) : toggle(name)
            }
          >
            <span dir="auto">{title}</span>
            <small>{summary}</small>
          </button>
        ))}
      </div>
    </fieldset>
  );
}

function Categories({ session, setting }: { session: Session; setting: Setting }) {
  const [shown, setShown] = useState(CATEGORIES_AT_A_TIME);
  const [leftOut, toggle] = useToggles(setting.value as string[], (value) =>
    session.command({ type: "set_option", key: setting.key, value, seat: null }),
  );
  // The deck that was ticked last comes first, right under the thumb.
  const sections = [...new Set(setting.values.map(({ section }) => section))].reverse();
  return (
    <>
      {sections.map((section, index) => {
        const values = setting.values.filter((each) => each.section === section);
        return (
          <fieldset key={section} class="chips leave-out">
            <legend>
              <b dir="auto">{section}</b> {index === 0 && <small>{setting.help}</small>}
            </legend>
            {values.slice(0, shown).map(({ value, label }) => (
              <button
                key={label}
                type="button"
                dir="auto"
                aria-pressed={!leftOut.includes(value as string)}
                onClick={() => toggle(value as string)}
              >
                {label}
              </button>
            ))}
            {values.length > shown && (
              <button type="button" class="quiet" onClick={() => setShown(shown * 4)}>
                {t("{count, number} more", { count: values.length - shown })}
              </button>
            )}
          </fieldset>
        );
      })}
    </>
  );
}
