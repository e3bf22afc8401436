import "./tournament.css";
import { useEffect, useState } from "preact/hooks";
import { call, orToast } from "../shell/api";
import { ContentPicker } from "../shell/ContentPicker";
import { catalogue } from "../shell/catalogue";
import { ownerKey } from "../shell/device";
import { go } from "../shell/router";
import type { Bracket } from "../shell/types.gen";
import { Icon } from "../ui/Icon";
import { counted } from "../ui/words";
import { draft, MOST_AT_A_TABLE, MOST_TEAMS, TeamSize } from "./entries";

function groupCounts(teams: number): number[] {
  const all = Array.from({ length: Math.floor(teams / 2) }, (_, index) => index + 1);
  return all.filter((groups) => teams <= groups * MOST_AT_A_TABLE);
}

function describe(teams: number, groups: number): string {
  if (groups === 1) return "One table, no final";
  const [least, most] = [Math.floor(teams / groups), Math.ceil(teams / groups)];
  return `${groups} groups of ${least === most ? most : `${least} or ${most}`}, then a final`;
}

export function NewTournament() {
  const game = catalogue.value?.games.find((each) => each.has_tournaments);
  const [title, setTitle] = useState("");
  const [size, setSize] = useState(2);
  const [wanted, setWanted] = useState(0);
  const [content, setContent] = useState<string>();
  const [busy, setBusy] = useState(false);
  useEffect(() => {
    document.title = "New tournament · Skullery";
  }, []);
  if (!game) return null;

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
        <h1>A new tournament</h1>
        <p class="muted">Groups play {game.title} at their own tables, and their winners meet in a final.</p>
      </header>
      <label class="stack field">
        <b>Title</b>
        <input
          type="text"
          placeholder="The Skull Cup"
          maxLength={40}
          value={title}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
      </label>
      <label class="stack field">
        <span>
          <b>Teams</b>{" "}
          <span class="muted">2 to {MOST_TEAMS}, one a line. Groups are filled in this order.</span>
        </span>
        <textarea
          rows={6}
          dir="auto"
          placeholder={"Owlbears\nThe Gelatinous Quizzers\nCritical Misses\nNatural Twenty"}
          value={draft.value}
          onInput={(event) => {
            draft.value = event.currentTarget.value;
          }}
        />
      </label>
      <TeamSize value={size} onChange={setSize} />
      <label class="setting">
        <span class="grow">
          <b>Groups</b>
          <small>{counted(teams.length, "team")} entered</small>
        </span>
        <select
          value={groups}
          disabled={possible.length === 0}
          onChange={(event) => setWanted(Number(event.currentTarget.value))}
        >
          {possible.length === 0 && <option value={groups}>Enter 2 to {MOST_TEAMS} teams</option>}
          {possible.map((each) => (
            <option key={each} value={each}>
              {describe(teams.length, each)}
            </option>
          ))}
        </select>
      </label>
      <ContentPicker game={game.name} value={content ?? game.default_content} onChange={setContent} />
      <div class="choices side-by-side">
        <a class="button" href="/">
          Back
        </a>
        <button type="button" class="primary big" disabled={busy || possible.length === 0} onClick={make}>
          Make the tournament
        </button>
      </div>
    </main>
  );
}
