/** Everything under /library. It is loaded only when someone goes there. */
import "./library.css";
import "./cards.css";
import type { ComponentType } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { ownerKey } from "../api/device";
import { t } from "../i18n";
import { Icon } from "../ui/icons/Icon";
import { LanguageButton } from "../ui/LanguageChoice";
import { lazyPage } from "../ui/lazyPage";
import { path } from "../ui/router";
import { AllContentTools, type ContentTools, toolsFor } from "./contentTools";
import { PageLink } from "./controls";
import { FileList } from "./files/FileList";
import { Paste, pastedFile, usePaste } from "./upload/Paste";
import { Upload } from "./upload/Upload";

/** The pages about one file, besides its editor. Each is at /library/PAGE/NAME. */
const PAGES = new Map<string, ComponentType<{ name: string }>>([
  ["print", lazyPage(async () => (await import("./PrintPage")).PrintPage)],
  ["translate", lazyPage(async () => (await import("./translate/TranslatePage")).TranslatePage)],
  ["report", lazyPage(async () => (await import("./report/ReportPage")).ReportPage)],
]);

let drops = 0;

function useDrop(onFiles: (files: File[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listen = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return; // not a message
      event.preventDefault();
      setHovering(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      if (event.type === "drop") onFiles([...event.dataTransfer.files]);
    };
    const kinds = ["dragover", "dragleave", "drop"] as const;
    for (const kind of kinds) addEventListener(kind, listen);
    return () => {
      for (const kind of kinds) removeEventListener(kind, listen);
    };
  }, []);
  return hovering;
}

function decoded(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** An editor that has made a copy changes the address without telling the router, so it is read here. */
function addressed() {
  const [, , kind = "", name = ""] = location.pathname.split("/");
  return { kind, name: decoded(name) };
}

function OwnersPages() {
  const [openings, setOpenings] = useState(0);
  const { kind, name } = useMemo(addressed, [path.value, openings]);
  const Page = toolsFor(useContext(AllContentTools), kind)?.Editor ?? PAGES.get(kind);
  const [queue, setQueue] = useState<{ id: number; file: File; isPasted?: boolean }[]>([]);
  const [pasted, setPasted] = useState("");
  const [isTyping, setTyping] = useState(false);
  const [saves, setSaves] = useState(0);
  const take = (files: File[]) =>
    setQueue((now) => [...now, ...files.map((file) => ({ id: ++drops, file }))]);
  const readText = (text: string) => {
    setPasted(text);
    setTyping(false);
    setQueue([{ id: ++drops, file: pastedFile(text), isPasted: true }]);
  };
  const hovering = useDrop(take);
  usePaste(!(Page && name), readText);
  useEffect(() => setQueue([]), [path.value]);
  const onSaved = (written: string) => {
    setSaves((count) => count + 1);
    if (queue[0]?.isPasted) setPasted("");
    if (written === addressed().name) setOpenings((count) => count + 1);
  };
  return (
    <>
      {Page && name ? (
        <Page key={openings} name={name} />
      ) : (
        <FileList saves={saves} onFiles={take} onPaste={() => setTyping(true)} />
      )}
      {isTyping && (
        <Paste text={pasted} onText={setPasted} onRead={readText} onClose={() => setTyping(false)} />
      )}
      {queue[0] && (
        <Upload
          key={queue[0].id}
          file={queue[0].file}
          onSaved={onSaved}
          onRetype={
            queue[0].isPasted
              ? () => {
                  setQueue([]);
                  setTyping(true);
                }
              : undefined
          }
          onClose={() => setQueue((now) => now.slice(1))}
        />
      )}
      {hovering && (
        <p class="drop-overlay">
          <Icon icon="spell-book" /> {t("Drop it here")}
        </p>
      )}
    </>
  );
}

export function LibraryPage({ tools }: { tools: ContentTools[] }) {
  return (
    <main class="library stack">
      {ownerKey.value ? (
        <AllContentTools.Provider value={tools}>
          <OwnersPages />
        </AllContentTools.Provider>
      ) : (
        <>
          <header class="row library-head">
            <PageLink to="/">{t("‹ Home")}</PageLink>
            <h1 class="grow">{t("Library")}</h1>
            <LanguageButton />
          </header>
          <p class="panel">
            {t(
              "Only the owner of this Skullery can open the library. If that is you, open the link that Skullery printed when it started.",
            )}
          </p>
        </>
      )}
    </main>
  );
}
