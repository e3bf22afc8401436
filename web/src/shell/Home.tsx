import "./home.css";
import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { Icon, Medallion } from "../ui/Icon";
import { Qr } from "../ui/Qr";
import { TextForm } from "../ui/TextForm";
import { call, orToast } from "./api";
import { catalogue } from "./catalogue";
import { addSeat, changeKeys, lastName, ownerKey, tableKeys } from "./device";
import { Keepsakes } from "./Keepsakes";
import { go } from "./router";
import { SavedTables } from "./SavedTables";
import { Troubles } from "./Troubles";
import type { GameInfo, HostCommand, Joined, Link, Lobby, TableMade, Update } from "./types.gen";

export function Home() {
  const isOwner = ownerKey.value !== null;
  // Deleting a table frees its campaign or characters, so both lists are fetched again.
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    document.title = "Skullery";
  }, []);
  return (
    <main class="home stack">
      <header class="centred">
        <Icon icon="candle-skull" />
        <h1>Skullery</h1>
        <p class="muted">The table on the TV, the cards in your hand.</p>
      </header>
      {isOwner && <Troubles key={changes} onChange={() => setChanges(changes + 1)} />}
      {isOwner && (
        <ul class="boxes">
          {catalogue.value?.games.map((game) => (
            <GameBox key={game.name} game={game} />
          ))}
        </ul>
      )}
      <div class="shelves">
        {isOwner && (
          <section class="panel stack">
            <h2>Your library</h2>
            <p class="muted">Bring in a quiz from a spreadsheet, write your own cards, or add a quest.</p>
            <a class="button" href="/library">
              <Icon icon="spell-book" /> Open the library
            </a>
          </section>
        )}
        {isOwner && (
          <Fragment key={changes}>
            <Keepsakes />
            <SavedTables onChange={() => setChanges(changes + 1)} />
          </Fragment>
        )}
        <section class="panel stack">
          <h2>Join a table</h2>
          <TextForm label="Table code" submit="Join" maxLength={8} capitals="characters" onSubmit={join} />
          {isOwner ? <PairButton /> : <GuestHelp />}
        </section>
      </div>
      <footer class="muted centred">
        Icons from game-icons.net (CC BY 3.0). Includes facts from the System Reference Documents 5.1 and
        5.2.1 by Wizards of the Coast (CC BY 4.0).
      </footer>
    </main>
  );
}

async function join(typed: string) {
  const code = encodeURIComponent(typed.toUpperCase());
  const found = await orToast(call<Update>(`/tables/${code}`));
  if (found) go(found.table.venue?.tournament === code ? `/cup/${code}` : `/t/${code}`);
}

type Company = "friends" | "bots" | "as_gm";

async function openTable(game: GameInfo, company: Company) {
  const { code, host_token } = await call<TableMade>("/tables", ownerKey.value, { game: game.name });
  changeKeys(code, { host: host_token, seats: [] });
  const order = (command: HostCommand) => call(`/tables/${code}/host`, host_token, { command });
  const sit = async (name: string) => {
    const { seat, token } = await call<Joined>(`/tables/${code}/seats`, null, {
      name: lastName.value || name,
    });
    addSeat(code, token);
    return seat;
  };
  if (company === "bots") {
    await sit("Player");
    for (let bots = 0; bots < game.solo_bots; bots++) await order({ type: "add_bot" });
  } else if (company === "as_gm") {
    await order({ type: "make_gm", seat: await sit("Game master") });
    // Where a game master can start alone, the players have no screens to roll on.
    const lobby = (await call<Update>(`/tables/${code}`)).view as Lobby;
    if (!lobby.obstacle && lobby.settings.some(({ key }) => key === "real_dice"))
      await order({ type: "set_option", key: "real_dice", value: true });
  }
  go(`/t/${code}`);
}

function GameBox({ game }: { game: GameInfo }) {
  const [busy, setBusy] = useState(false);
  const open = (company: Company) => async () => {
    setBusy(true);
    await orToast(openTable(game, company));
    setBusy(false);
  };
  return (
    <li class="parchment box stack">
      <Medallion icon={game.icon} />
      <h2>{game.title}</h2>
      <p class="grow">{game.blurb}</p>
      <p class="muted">{game.who}</p>
      <div class="choices side-by-side">
        <button type="button" class="primary" disabled={busy} onClick={open("friends")}>
          Play with friends
        </button>
        <button type="button" disabled={busy} onClick={open("bots")}>
          Play with bots
        </button>
      </div>
      {game.has_gm && (
        <button type="button" disabled={busy} onClick={open("as_gm")}>
          <Icon icon="scroll-unfurled" /> Run it yourself
        </button>
      )}
      {game.has_tournaments && (
        <button type="button" onClick={() => go("/cup")}>
          <Icon icon="laurels-trophy" /> Run a tournament
        </button>
      )}
    </li>
  );
}

function PairButton() {
  const [link, setLink] = useState<Link>();
  return (
    <>
      <button
        type="button"
        onClick={async () => setLink(await orToast(call<Link>("/pairings", ownerKey.value, {})))}
      >
        <Icon icon="smartphone" /> Run Skullery from a phone or tablet
      </button>
      {link && (
        <Dialog title="Pair your phone or tablet" onClose={() => setLink(undefined)}>
          <p>
            The device that scans this can make and run tables, so keep it from the players. It works once,
            for 15 minutes.
          </p>
          <div class="pairing">
            <Qr rows={link.qr} label="QR code of the pairing link" />
          </div>
          <p class="muted centred">{link.url}</p>
        </Dialog>
      )}
    </>
  );
}

function GuestHelp() {
  const mine = Object.entries(tableKeys.value).filter(([, keys]) => keys.seats.length > 0);
  return (
    <>
      {mine
        .slice(-3)
        .reverse()
        .map(([code]) => (
          <a key={code} class="button" href={`/t/${code}`}>
            Back to table {code}
          </a>
        ))}
      <p class="muted">
        The code is on the big screen. To start a game yourself, open the link that Skullery printed when it
        started.
      </p>
    </>
  );
}
