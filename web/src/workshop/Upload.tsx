/** Shows how a file was understood, and saves it only when asked. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { Medallion } from "../ui/Icon";
import { counted } from "../ui/words";
import { Columns } from "./Columns";
import { ask, bytesOf, change, editorAddress, fetchFile, messageOf, play } from "./calls";
import { Problems } from "./Problems";
import { CardFace, PageLink, Pager, Spread, Waiting, WorkButton } from "./parts";
import type { Card, Preview, Shelved } from "./types.gen";

const PAGE_SIZE = 6;
const LONGEST_TITLE = 100;

interface Props {
  file: File;
  onSaved(): void;
  onClose(): void;
}

export function Upload({ file, onSaved, onClose }: Props) {
  const copy = useMemo(() => bytesOf(file), [file]);
  const [roles, setRoles] = useState<string[]>();
  const [read, setRead] = useState<{ preview: Preview; roles?: string[] }>();
  const [failure, setFailure] = useState<string>();
  const [saved, setSaved] = useState<Shelved>();
  const [replaced, setReplaced] = useState<Blob>();
  const query = { file_name: file.name, roles: roles?.join() };
  useEffect(() => {
    let wanted = true;
    copy
      .then((bytes) => ask<Preview>("/check", query, bytes))
      .then(
        (preview) => wanted && setRead({ preview, roles }),
        (error) => wanted && setFailure(messageOf(error)),
      );
    return () => {
      wanted = false;
    };
  }, [copy, roles]);

  const putBack = async ({ name, revision }: Shelved) => {
    await change("PUT", "/file", { name, revision }, replaced);
    onSaved();
    onClose();
  };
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
          {replaced && <WorkButton work={() => putBack(saved)}>Undo</WorkButton>}
          {saved.kind === "deck" && (
            <PageLink to={editorAddress("deck", saved.name)}>Edit the cards</PageLink>
          )}
          <WorkButton look="primary" work={() => play(saved.game, saved.name)}>
            Play it
          </WorkButton>
        </div>
      </Dialog>
    );
  if (read && !failure && (read.preview.playable || read.preview.columns.length > 0)) {
    const columns = read.preview.columns.map((column, at) => ({
      ...column,
      role: roles?.[at] ?? column.role,
    }));
    const save = async (title: string, over?: Shelved) => {
      const target = { title, replace: over?.name, revision: over?.revision };
      setReplaced(over && (await fetchFile(over.name)));
      setSaved(await change("POST", "/imports", { ...query, ...target }, await copy));
      onSaved();
    };
    return (
      <Dialog
        key="preview"
        title={`A new ${read.preview.kind}`}
        roomy={read.preview.kind === "deck"}
        onClose={onClose}
      >
        <Understood
          fileName={file.name}
          preview={{ ...read.preview, columns }}
          isStale={read.roles !== roles}
          onRoles={setRoles}
          save={save}
          onClose={onClose}
        />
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
  /** While the file is read again, with other roles for its columns. */
  isStale: boolean;
  onRoles(roles: string[]): void;
  save(title: string, over?: Shelved): Promise<void>;
  onClose(): void;
}

function Understood({ fileName, preview, isStale, onRoles, save, onClose }: UnderstoodProps) {
  const { problems, levels, notes, columns, earlier } = preview;
  const [title, setTitle] = useState(earlier?.title ?? preview.title);
  const cannotSave = isStale || !preview.playable || !title.trim();
  // Two of one title could not be told apart in a lobby.
  const ownTitle = title === earlier?.title ? `${title.slice(0, LONGEST_TITLE - 6)} (new)` : title;
  return (
    <>
      <div class="understood">
        <div class="stack">
          <label class="labelled">
            Title
            <input
              value={title}
              maxLength={LONGEST_TITLE}
              dir="auto"
              onInput={(e) => setTitle(e.currentTarget.value)}
            />
          </label>
          <p>
            Read “{fileName}” as <b>{preview.format ?? "Skullery’s own format"}</b>.{" "}
            {!levels && preview.playable && <span class="muted">{preview.summary}</span>}
          </p>
          {earlier && (
            <p>
              <b>“{earlier.title}” is already in your library.</b> Replacing it also replaces any edits that
              you made to it here.
            </p>
          )}
        </div>
        {levels && <Spread levels={levels} />}
      </div>
      {columns.length > 0 && (
        <section class="stack">
          <h3>What each column holds</h3>
          <Columns columns={columns} onChange={onRoles} />
        </section>
      )}
      {notes.length > 0 && (
        <ul class="muted reading-notes">
          {notes.map((note) => (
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
          <Problems key={problems.length} problems={problems} />
        </section>
      )}
      {levels && <Questions key={preview.cards.length} cards={preview.cards} />}
      <div class="choices side-by-side dialog-foot">
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        {earlier && (
          <WorkButton disabled={cannotSave} work={() => save(ownTitle)}>
            Keep both
          </WorkButton>
        )}
        <WorkButton look="primary" disabled={cannotSave} work={() => save(title, earlier ?? undefined)}>
          {earlier ? "Replace" : "Save"}
        </WorkButton>
      </div>
    </>
  );
}

function Questions({ cards }: { cards: Card[] }) {
  const [page, setPage] = useState(1);
  return (
    <section class="stack">
      <h3>{counted(cards.length, "question")}</h3>
      <ul class="card-grid">
        {cards.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((card, at) => (
          <CardFace key={at} card={card} />
        ))}
      </ul>
      <Pager what="questions" page={page} pages={Math.ceil(cards.length / PAGE_SIZE)} onPage={setPage} />
    </section>
  );
}
