import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { ownerKey, tableKeys } from "../api/device";
import { catalogue } from "../api/gameList";
import { call, orToast } from "../api/http";
import type { Link, Update } from "../api/types.gen";
import { t } from "../i18n";
import { useRemoteControl } from "../ui/browser/remoteControl";
import { wide } from "../ui/browser/screen";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/icons/Icon";
import { LanguageRow } from "../ui/LanguageChoice";
import { Qr } from "../ui/Qr";
import { go } from "../ui/router";
import { TextForm } from "../ui/TextForm";
import { CodePad } from "./CodePad";
import { DamagedSaves } from "./DamagedSaves";
import { GameCard } from "./GameCard";
import { SavedRecords } from "./SavedRecords";
import { ResumeLatest, SavedTables, useSavedTables } from "./SavedTables";

export function Home() {
  const isOwner = ownerKey.value !== null;
  useRemoteControl(wide.value && !isOwner);
  useEffect(() => {
    document.title = "Skullery";
  }, []);
  return (
    <main class={`home stack ${isOwner ? "owners" : "guests"}`}>
      <header class="centred">
        <Icon icon="candle-skull" />
        <h1>Skullery</h1>
        <p class="muted">{t("The table on the TV, the cards in your hand.")}</p>
        <LanguageRow />
      </header>
      {!isOwner && wide.value && <CodePad onCode={(code) => join(code, "/screen")} />}
      {isOwner ? <OwnersLists /> : <JoinPanel />}
      <footer class="muted centred">
        {t(
          "Icons from game-icons.net (CC BY 3.0). Includes facts from the System Reference Documents 5.1 and 5.2.1 by Wizards of the Coast (CC BY 4.0).",
        )}
      </footer>
    </main>
  );
}

function OwnersLists() {
  // Deleting a table frees its campaign or characters, so every list is fetched again.
  const [changes, setChanges] = useState(0);
  const onChange = () => setChanges(changes + 1);
  const tables = useSavedTables(changes);
  return (
    <>
      <DamagedSaves key={changes} onChange={onChange} />
      <ResumeLatest tables={tables} />
      <ul class="boxes">
        {catalogue.value?.games.map((game) => (
          <GameCard key={game.name} game={game} />
        ))}
      </ul>
      <div class="home-lists">
        <SavedTables tables={tables} onChange={onChange} />
        <div class="stack">
          <SavedRecords key={changes} />
        </div>
        <div class="stack">
          <JoinPanel />
          <section class="panel stack">
            <div class="row wrap">
              <h2 class="grow">{t("Make your own")}</h2>
              <a class="button" href="/library">
                {t("Open the library")}
              </a>
            </div>
            <p class="muted">{t("Import a quiz, draw a dungeon or write a story.")}</p>
          </section>
        </div>
      </div>
    </>
  );
}

function JoinPanel() {
  return (
    <section class="panel stack">
      <h2>{t("Join a table")}</h2>
      <TextForm
        label={t("Table code")}
        submit={t("Join")}
        maxLength={8}
        capitals="characters"
        onSubmit={join}
      />
      {ownerKey.value ? <PairButton /> : <GuestHelp />}
    </section>
  );
}

async function join(typed: string, mode = "") {
  const code = encodeURIComponent(typed.toUpperCase());
  const found = await orToast(call<Update>(`/tables/${code}`));
  if (found) go(`/${found.table.tournament?.code === code ? "cup" : "t"}/${code}${mode}`);
}

function PairButton() {
  const [link, setLink] = useState<Link>();
  return (
    <>
      <button
        type="button"
        onClick={async () => setLink(await orToast(call<Link>("/pairings", ownerKey.value, {})))}
      >
        <Icon icon="smartphone" /> {t("Run Skullery from a phone or tablet")}
      </button>
      {link && (
        <Dialog title={t("Pair your phone or tablet")} onClose={() => setLink(undefined)}>
          <p>
            {t(
              "The device that scans this can make and run tables, so keep it from the players. It works once, for 15 minutes.",
            )}
          </p>
          <div class="pairing">
            <Qr rows={link.qr} label={t("QR code of the pairing link")} />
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
        .map(([code, { title }]) => (
          <a key={code} class="button" href={`/t/${code}`}>
            {title ? t("Back to {title} ({code})", { title, code }) : t("Back to table {code}", { code })}
          </a>
        ))}
      <p class="muted">
        {t(
          "The code is on the big screen. To start a game yourself, open the link that Skullery printed when it started.",
        )}
      </p>
    </>
  );
}
