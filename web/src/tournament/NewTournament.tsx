import "./tournament.css";
import { useEffect, useState } from "preact/hooks";
import { ownerKey } from "../api/device";
import { catalogue } from "../api/gameList";
import { call, orToast } from "../api/http";
import type { Bracket } from "../api/types.gen";
import { t } from "../i18n";
import { ContentPicker } from "../lobby/ContentPicker";
import { useKept } from "../ui/hooks/useKept";
import { Icon } from "../ui/icons/Icon";
import { LanguageRow } from "../ui/LanguageChoice";
import { go } from "../ui/router";
import { draft, MOST_AT_A_TABLE, MOST_TEAMS, TeamSize } from "./teamList";

function groupCounts(teams: number): number[] {
  const all = Array.from({ length: Math.floor(teams / 2) }, (_, index) => index + 1);
  return all.filter((groups) => teams <= groups * MOST_AT_A_TABLE);
}

function describe(teams: number, groups: number): string {
  if (groups === 1) return t("One table, no final");
  const [least, most] = [Math.floor(teams / groups), Math.ceil(teams / groups)];
  return least === most
    ? t("{groups, plural, other {# groups}} of {most}, then a final", { groups, most })
    : t("{groups, plural, other {# groups}} of {least} or {most}, then a final", { groups, least, most });
}

export function NewTournament() {
  const game = catalogue.value?.games.find((each) => each.has_tournaments);
  const [title, setTitle] = useKept("title", "");
  const [size, setSize] = useKept("team-size", 2);
  const [wanted, setWanted] = useKept("groups", 0);
  const [chosen, setContent] = useKept<string | undefined>("content", undefined);
  const [busy, setBusy] = useState(false);
  useEffect(() => {
    document.title = `${t("New tournament")} · Skullery`;
  }, []);
  if (!game) return null;

  const content = chosen ?? game.first_content ?? game.default_content;
  const teams = draft.value
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const possible = teams.length <= MOST_TEAMS ? groupCounts(teams.length) : [];
  const usual = teams.length < 4 ? 1 : Math.max(2, Math.ceil(teams.length / 4));
  const groups = possible.includes(wanted) ? wanted : usual;
  const make = async (event: Event) => {
    event.preventDefault();
    setBusy(true);
    const body = { game: game.name, content, title, teams, team_size: size, groups };
    const made = await orToast(call<Bracket>("/tournaments", ownerKey.value, body));
    setBusy(false);
    if (!made) return;
    draft.value = "";
    go(`/cup/${made.code}`);
  };
  return (
    <main class="new-tournament panel stack">
      <header class="centred">
        <Icon icon="laurels-trophy" />
        <h1>{t("A new tournament")}</h1>
        <p class="muted">
          {t("Groups play {title} at their own tables, and their winners meet in a final.", {
            title: game.title,
          })}
        </p>
        <LanguageRow />
      </header>
      <label class="stack field">
        <b>{t("Title")}</b>
        <input
          type="text"
          placeholder={t("The Skull Cup")}
          maxLength={40}
          value={title}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
      </label>
      <label class="stack field">
        <span>
          <b>{t("Teams")}</b>{" "}
          <span class="muted">
            {t("2 to {most}, one a line. Groups are filled in this order.", { most: MOST_TEAMS })}
          </span>
        </span>
        <textarea
          rows={6}
          dir="auto"
          placeholder={t("Owlbears\nThe Gelatinous Quizzers\nCritical Misses\nNatural Twenty")}
          value={draft.value}
          onInput={(event) => {
            draft.value = event.currentTarget.value;
          }}
        />
      </label>
      <TeamSize value={size} onChange={setSize} />
      <label class="setting">
        <span class="grow">
          <b>{t("Groups")}</b>
          <small>
            {t("{count, plural, one {# team entered} other {# teams entered}}", { count: teams.length })}
          </small>
        </span>
        <select
          value={groups}
          disabled={possible.length === 0}
          onChange={(event) => setWanted(Number(event.currentTarget.value))}
        >
          {possible.length === 0 && (
            <option value={groups}>{t("Enter 2 to {most} teams", { most: MOST_TEAMS })}</option>
          )}
          {possible.map((each) => (
            <option key={each} value={each}>
              {describe(teams.length, each)}
            </option>
          ))}
        </select>
      </label>
      <ContentPicker game={game.name} value={content} onChange={setContent} />
      <div class="choices side-by-side">
        <a class="button" href="/">
          {t("Back")}
        </a>
        <button type="button" class="primary big" disabled={busy || possible.length === 0} onClick={make}>
          {t("Make the tournament")}
        </button>
      </div>
    </main>
  );
}
