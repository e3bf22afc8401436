/** Shows how a file was understood, and saves it only when asked. */
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { Medallion } from "../ui/Icon";
import { ask, bytesOf, change, editorAddress, messageOf, play } from "./calls";
import { Problems } from "./Problems";
import { CardFace, counted, PageLink, Pager, Spread, Waiting, WorkButton } from "./parts";
import type { Preview, Shelved } from "./types.gen";

const PAGE_SIZE = 6;

interface Props {
  file: File;
  onSaved(): void;
  onClose(): void;
}

export function Upload({ file, onSaved, onClose }: Props) {
  const [read, setRead] = useState<{ bytes: Blob; preview: Preview }>();
  const [failure, setFailure] = useState<string>();
  const [saved, setSaved] = useState<Shelved>();
  useEffect(() => {
    bytesOf(file)
      .then(async (bytes) => ({
        bytes,
        preview: await ask<Preview>("/check", { file_name: file.name }, bytes),
      }))
      .then(setRead, (error) => setFailure(messageOf(error)));
  }, [file]);

  if (saved)
    return (
      <Dialog key="saved" title="It is on the shelf" onClose={onClose}>
        <div class="row">
          <Medallion icon="check-mark" colour="good" />
          <p>
            <b>{saved.title}</b>
            <br />
            {saved.summary}
          </p>
        </div>
        <div class="choices side-by-side">
          {saved.kind === "deck" && (
            <PageLink to={editorAddress("deck", saved.name)}>Edit the cards</PageLink>
          )}
          <WorkButton look="primary" work={() => play(saved.game, saved.name)}>
            Play it
          </WorkButton>
        </div>
      </Dialog>
    );
  if (read?.preview.playable) {
    const save = async (title: string) => {
      setSaved(await change("POST", "/imports", { file_name: file.name, title }, read.bytes));
      onSaved();
    };
    return (
      <Dialog
        key="preview"
        title={`A new ${read.preview.kind}`}
        roomy={read.preview.kind === "deck"}
        onClose={onClose}
      >
        <Understood fileName={file.name} preview={read.preview} save={save} onClose={onClose} />
      </Dialog>
    );
  }
  const problems = failure ? [{ line: null, message: failure }] : read?.preview.problems;
  return (
    <Dialog
      key="reading"
      title={problems ? "This file cannot be used" : "Reading the file"}
      onClose={onClose}
    >
      {problems ? (
        <>
          <p class="muted">Nothing from “{file.name}” was saved.</p>
          <Problems problems={problems} />
        </>
      ) : (
        <Waiting>Turning the pages of “{file.name}”…</Waiting>
      )}
    </Dialog>
  );
}

interface UnderstoodProps {
  fileName: string;
  preview: Preview;
  save(title: string): Promise<void>;
  onClose(): void;
}

function Understood({ fileName, preview, save, onClose }: UnderstoodProps) {
  const { cards, problems, levels } = preview;
  const [title, setTitle] = useState(preview.title);
  const [page, setPage] = useState(1);
  return (
    <>
      <div class="understood">
        <div class="stack">
          <label class="labelled">
            Title
            <input
              value={title}
              maxLength={100}
              dir="auto"
              onInput={(e) => setTitle(e.currentTarget.value)}
            />
          </label>
          <p>
            Read “{fileName}” as <b>{preview.format ?? "Skullery’s own format"}</b>.{" "}
            <span class="muted">{levels ? preview.notes.join(" ") : preview.summary}</span>
          </p>
        </div>
        {levels && <Spread levels={levels} />}
      </div>
      {!levels && preview.notes.length > 0 && (
        <ul class="stack muted">
          {preview.notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      {problems.length > 0 && (
        <section class="stack">
          <h3>{counted(problems.length, "problem")}</h3>
          {levels && (
            <p class="muted">A question that cannot be used is left out of play. The rest are kept.</p>
          )}
          <Problems problems={problems} />
        </section>
      )}
      {levels && (
        <section class="stack">
          <h3>{counted(cards.length, "question")}</h3>
          <ul class="card-grid">
            {cards.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((card, at) => (
              <CardFace key={at} card={card} />
            ))}
          </ul>
          <Pager what="questions" page={page} pages={Math.ceil(cards.length / PAGE_SIZE)} onPage={setPage} />
        </section>
      )}
      <div class="choices side-by-side dialog-foot">
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        <WorkButton look="primary" disabled={!title.trim()} work={() => save(title)}>
          Save
        </WorkButton>
      </div>
    </>
  );
}
