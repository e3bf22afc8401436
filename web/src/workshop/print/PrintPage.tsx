import "./press.css";
import "./paper.css";
import "./text.css";
import "./pieces.css";
import "./writing.css";
import { useEffect, useState } from "preact/hooks";
import { ask, messageOf } from "../calls";
import { Waiting } from "../parts";
import { FileHead } from "../report/FileHead";
import { AdventurePress } from "./adventure/AdventurePress";
import type { AdventureKit } from "./adventure/types.gen";
import { DeckPress, EVERY_CARD } from "./deck/DeckPress";
import type { DeckKit } from "./deck/types.gen";
import { fontsReady } from "./measuring";
import { QuestPress } from "./quest/QuestPress";
import type { QuestKit } from "./quest/types.gen";

type Kit = DeckKit | QuestKit | AdventureKit;

function titleOf(kit: Kit): string {
  return kit.kind === "deck" ? kit.title : kit.kind === "quest" ? kit.quest.title : kit.adventure.title;
}

export function PrintPage({ name }: { name: string }) {
  const [selection, setSelection] = useState(EVERY_CARD);
  const [loaded, setLoaded] = useState<{ kit: Kit; selection: object }>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    let isLatest = true;
    setFailure(undefined);
    Promise.all([ask<Kit>("/print", { name }, selection), fontsReady()]).then(
      ([kit]) => {
        if (!isLatest) return;
        // The browser names a saved PDF after the page.
        document.title = `${titleOf(kit)} · Skullery`;
        setLoaded({ kit, selection });
      },
      (error) => isLatest && setFailure(messageOf(error)),
    );
    return () => {
      isLatest = false;
    };
  }, [name, selection]);
  const kit = loaded?.kit;
  return (
    <>
      <FileHead title={kit ? `Print “${titleOf(kit)}”` : "Print"} name={name} kind={kit?.kind} />
      {failure && (
        <p class="panel" role="alert">
          {failure}
        </p>
      )}
      {!kit && !failure && <Waiting>Setting the type…</Waiting>}
      {kit?.kind === "deck" && (
        <DeckPress
          kit={kit}
          selection={selection}
          stale={loaded?.selection !== selection}
          onSelect={setSelection}
        />
      )}
      {kit?.kind === "quest" && <QuestPress kit={kit} />}
      {kit?.kind === "adventure" && <AdventurePress kit={kit} />}
    </>
  );
}
