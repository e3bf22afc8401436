import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { ownerKey, tableKeys } from "../api/device";
import { catalogue } from "../api/gameList";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { useRemoteControl } from "../ui/browser/remoteControl";
import { wide } from "../ui/browser/screen";
import { Icon } from "../ui/icons/Icon";
import { LanguageButton, LanguageRow } from "../ui/LanguageChoice";
import { CodePad } from "./CodePad";
import { DamagedSaves } from "./DamagedSaves";
import { GameCard } from "./GameCard";
import { JoinForm, join } from "./JoinForm";
import { More } from "./More";
import { CarryOn, SavedGames } from "./Saved";
import { useSavedRecords } from "./SavedRecords";
import { useSavedTables } from "./SavedTables";

export function Home() {
  const isOwner = ownerKey.value !== null;
  useRemoteControl(wide.value);
  useEffect(() => {
    document.title = "Skullery";
  }, []);
  return (
    <main class={`home stack ${isOwner ? "for-owner" : "for-guest"}`}>
      <header class="centred">
        <Icon icon="candle-skull" />
        <h1>Skullery</h1>
        <p class="muted">{t("The table on the TV, the cards in your hand.")}</p>
        {!isOwner && <LanguageRow />}
      </header>
      {isOwner ? <ForOwner /> : <ForGuest />}
      <footer class="muted centred">
        {t(
          "Icons from game-icons.net (CC BY 3.0). Includes facts from the System Reference Documents 5.1 and 5.2.1 by Wizards of the Coast (CC BY 4.0).",
        )}
      </footer>
    </main>
  );
}

function ForOwner() {
  const [panel, open] = useState<"saved" | "more">();
  const close = () => open(undefined);
  // Deleting a table frees its campaign or characters, so every list is fetched again.
  const [changes, setChanges] = useState(0);
  const onChange = () => setChanges((before) => before + 1);
  const saved = { tables: useSavedTables(changes), records: useSavedRecords(changes) };
  // On a phone, what is under the games is out of sight.
  const carryOn = <CarryOn {...saved} />;
  return (
    <>
      <DamagedSaves key={changes} onChange={onChange} />
      {!wide.value && carryOn}
      <ul class="boxes">
        {catalogue.value?.games.map((game) => (
          <GameCard key={game.name} game={game} />
        ))}
      </ul>
      {wide.value && carryOn}
      <div class="home-tools">
        <Button icon="bookmarklet" text={t("Saved games")} onClick={() => open("saved")} />
        <a class="button" href="/library">
          <Icon icon="quill-ink" /> {t("Library")}
        </a>
        <Button icon="hamburger-menu" text={t("More")} onClick={() => open("more")} />
      </div>
      <LanguageButton />
      {panel === "saved" && <SavedGames {...saved} onChange={onChange} onClose={close} />}
      {panel === "more" && <More onClose={close} />}
    </>
  );
}

function ForGuest() {
  const mine = Object.entries(tableKeys.value).filter(([, keys]) => keys.seats.length > 0);
  return (
    <>
      {wide.value && <CodePad onCode={(code) => join(code, "/screen")} />}
      <section class="panel stack">
        <h2>{t("Join a table")}</h2>
        <JoinForm />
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
      </section>
    </>
  );
}
