import { useEffect, useRef, useState } from "preact/hooks";
import { orToast } from "../shell/api";
import { catalogue } from "../shell/catalogue";
import { go } from "../shell/router";
import { Confirm, Dialog } from "../ui/Dialog";
import { Icon, Medallion } from "../ui/Icon";
import { TextForm } from "../ui/TextForm";
import { NewAdventure } from "./adventure/NewAdventure";
import { ask, change, download, editorAddress, fetchFile, messageOf, play } from "./calls";
import { NewDungeonOnShelves } from "./generator/OnShelves";
import { Problems } from "./Problems";
import { counted, type News, Notice, PageLink, Spread, Waiting, WorkButton } from "./parts";
import { NewQuest } from "./quest/NewQuest";
import type { FileText, Problem, Shelved } from "./types.gen";

interface Props {
  /** The kinds that have an editor, a report and a print kit. */
  editable: string[];
  /** Goes up when a file is saved from outside this list. */
  saves: number;
  onFiles(files: File[]): void;
}

export function Shelves({ editable, saves, onFiles }: Props) {
  const [files, setFiles] = useState<Shelved[]>();
  const [failure, setFailure] = useState<string>();
  const [doomed, setDoomed] = useState<Shelved>();
  const [news, setNews] = useState<News>();
  const load = () => ask<Shelved[]>("").then(setFiles, (error) => setFailure(messageOf(error)));
  useEffect(() => {
    document.title = "Library · Skullery";
    load();
  }, [saves]);

  const remove = async ({ name, title, revision }: Shelved) => {
    const bytes = await fetchFile(name).catch(() => null);
    const putBack = async (kept: Blob) => {
      await change("POST", "/file", { name }, kept);
      setNews({ text: `“${title}” is back.` });
      await load();
    };
    if (await orToast(change("DELETE", "/file", { name, revision })))
      setNews({ text: `“${title}” is deleted.`, undo: bytes ? () => putBack(bytes) : undefined });
    await load();
  };
  const shelves = [
    ...(catalogue.value?.games ?? []).map((game) => ({
      kind: game.content_kind,
      heading: `${game.content_kind}s`,
      icon: game.icon,
      about: `for ${game.title}`,
    })),
    { kind: null, heading: "Unreadable files", icon: "scroll-unfurled", about: "in your library folder" },
  ];
  return (
    <>
      <header class="row workshop-head">
        <PageLink to="/">‹ Home</PageLink>
        <h1 class="grow">Library</h1>
      </header>
      <Intake onFiles={onFiles} onSaved={load} />
      {!files && (failure ? <p class="panel">{failure}</p> : <Waiting>Dusting the shelves…</Waiting>)}
      {shelves.map(({ kind, heading, icon, about }) => {
        const here = files?.filter((file) => file.kind === kind) ?? [];
        if (here.length === 0) return null;
        return (
          <section key={heading} class="stack shelf">
            <div class="row">
              <Medallion icon={icon} />
              <h2>{heading}</h2>
              <span class="muted">{about}</span>
            </div>
            <ul class="card-grid">
              {here
                .sort((a, b) => Number(a.built_in) - Number(b.built_in))
                .map((file) => (
                  <Volume
                    key={file.name}
                    file={file}
                    editable={editable.includes(file.kind ?? "")}
                    onDelete={() => setDoomed(file)}
                  />
                ))}
            </ul>
          </section>
        );
      })}
      {doomed && (
        <Confirm
          title={`Delete “${doomed.title}”?`}
          text="Games in progress carry on with it. If you change your mind, you can undo this."
          yes="Delete"
          onYes={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        />
      )}
      <Notice news={news} onClose={() => setNews(undefined)} />
    </>
  );
}

function Intake({ onFiles, onSaved }: Pick<Props, "onFiles"> & { onSaved(): unknown }) {
  const picker = useRef<HTMLInputElement>(null);
  const [naming, setNaming] = useState(false);
  const start = async (title: string) => {
    const made = await orToast(change("POST", "/deck", {}, { title }));
    if (made) go(editorAddress("deck", made.name));
  };
  return (
    <section class="panel intake">
      <Icon icon="spell-book" />
      <div class="grow">
        <h2>Bring your own</h2>
        <p>Drop a file anywhere on this page. You see what is in it before it is saved.</p>
        <p class="muted">
          Spreadsheets, Kahoot, Anki, Open Trivia DB, GIFT, Watabou and donjon maps, or Skullery’s own decks,
          quests and adventures.
        </p>
      </div>
      <div class="row wrap">
        <button type="button" class="primary" onClick={() => picker.current?.click()}>
          Choose a file
        </button>
        <button type="button" onClick={() => setNaming(true)}>
          New deck
        </button>
        <NewQuest />
        <NewAdventure />
        <NewDungeonOnShelves onSaved={onSaved} />
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
      {naming && (
        <Dialog title="A new deck" onClose={() => setNaming(false)}>
          <TextForm
            label="Title"
            submit="Start"
            maxLength={100}
            capitals="sentences"
            focus
            onSubmit={start}
          />
        </Dialog>
      )}
    </section>
  );
}

/** The icon set has no plain sign for a download. */
function DownArrow() {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 3v12m-5-5l5 5 5-5M4 21h16" fill="none" stroke="currentColor" stroke-width="2.5" />
    </svg>
  );
}

function Volume({ file, editable, onDelete }: { file: Shelved; editable: boolean; onDelete(): void }) {
  const { name, title, kind } = file;
  const [problems, setProblems] = useState<Problem[]>();
  const showProblems = async () => setProblems((await ask<FileText>("/file", { name })).problems);
  return (
    <li class={`parchment volume stack ${file.playable ? "" : "faulty"}`}>
      <div class="row">
        <h3 class="grow" dir="auto">
          {title}
        </h3>
        {!file.built_in && <b class="seal">Your own</b>}
      </div>
      <div class="grow stack">
        {file.levels ? (
          <>
            <p>
              {counted(
                file.levels.reduce((a, b) => a + b),
                "question",
              )}
              {!file.built_in && <span class="muted"> · {name}</span>}
            </p>
            <Spread levels={file.levels} />
          </>
        ) : file.playable ? (
          <p>{file.summary}</p>
        ) : (
          <p class="fault">Cannot be played. {file.summary}</p>
        )}
      </div>
      {file.problems > Number(!file.playable) && (
        <WorkButton look="inked" work={showProblems}>
          See {counted(file.problems, "problem")}
        </WorkButton>
      )}
      {file.playable && editable && (
        <div class="row tools">
          <PageLink to={editorAddress("report", name)} label={`Balance of ${title}`}>
            <Icon icon="scales" /> Balance
          </PageLink>
          <PageLink to={editorAddress("print", name)} label={`Print ${title}`}>
            <Icon icon="scissors" /> Print
          </PageLink>
        </div>
      )}
      <div class="row actions">
        {file.playable && (
          <WorkButton look="primary" label={`Play ${title}`} work={() => play(file.game, name)}>
            Play
          </WorkButton>
        )}
        {editable && kind && (
          <PageLink to={editorAddress(kind, name)} label={`Edit ${title}`}>
            Edit
          </PageLink>
        )}
        {/* A draft whose YAML is broken has no kind, and only the adventure editor shows plain text. */}
        {!kind && (
          <PageLink to={editorAddress("adventure", name)} label={`Mend ${title}`}>
            Mend
          </PageLink>
        )}
        <span class="grow" />
        <WorkButton look="inked" label={`Download ${title}`} work={() => download(name, "yaml")}>
          <DownArrow />
        </WorkButton>
        {!file.built_in && (
          <button
            type="button"
            class="inked"
            aria-label={`Delete ${title}`}
            title="Delete"
            onClick={onDelete}
          >
            <Icon icon="trash-can" />
          </button>
        )}
      </div>
      {problems && (
        <Dialog title={`Problems in “${title}”`} onClose={() => setProblems(undefined)}>
          <Problems problems={problems} />
        </Dialog>
      )}
    </li>
  );
}
