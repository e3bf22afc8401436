/** Shows how a file was understood, and saves it only when asked. */

import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { orToast } from "../../api/http";
import { play } from "../../api/newGame";
import { rich, t } from "../../i18n";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Medallion } from "../../ui/icons/Icon";
import { go } from "../../ui/router";
import { ask, bytesOf, change, editorAddress, fetchFile, messageOf } from "../api";
import { AllContentTools, type Finished, toolsFor } from "../contentTools";
import { AsyncButton, CardFace, LevelChart, Pager, Waiting } from "../controls";
import { Problems } from "../Problems";
import type { Card, FileSummary, Preview } from "../types.gen";
import { Columns } from "./Columns";
import { Doubts } from "./Doubts";
import { SavedGames, savedGamesIn } from "./SavedGames";
import { formatOf, Verdict } from "./Verdict";

const PAGE_SIZE = 6;
const LONGEST_TITLE = 100;

/** What the owner says of a file, where our reading was wrong or in doubt. */
interface Corrections {
  roles?: string[];
  readings?: Record<string, number>;
  language?: string;
}

interface Props {
  file: File;
  /** With the name of the file that was written. */
  onSaved(name: string): void;
  /** Goes back to the text, if it was pasted. */
  onRetype?(): void;
  onClose(): void;
}

export function Upload({ file, onSaved, onRetype, onClose }: Props) {
  const tools = useContext(AllContentTools);
  const copy = useMemo(() => bytesOf(file), [file]);
  const [corrections, setCorrections] = useState<Corrections>({});
  const { roles, readings = {}, language } = corrections;
  const [read, setRead] = useState<{ preview: Preview; corrections: Corrections }>();
  const [failure, setFailure] = useState<string>();
  const [saved, setSaved] = useState<FileSummary>();
  const [finished, setFinished] = useState<Finished>();
  const [replaced, setReplaced] = useState<Blob>();
  const query = {
    file_name: file.name,
    roles: roles?.join(),
    readings: Object.entries(readings)
      .map((reply) => reply.join(":"))
      .join(),
    language,
  };
  useEffect(() => {
    let wanted = true;
    copy
      .then(
        (bytes) => ask<Preview>("/check", query, bytes),
        (error) => savedGamesIn(file, error),
      )
      .then(
        (preview) => wanted && setRead({ preview, corrections }),
        (error) => wanted && setFailure(messageOf(error)),
      );
    return () => {
      wanted = false;
    };
  }, [copy, corrections]);

  const putBack = async ({ name, revision }: FileSummary) => {
    await change("PUT", "/file", { name, revision }, replaced);
    onSaved(name);
    onClose();
  };
  const edit = ({ kind, name }: FileSummary) => {
    onClose();
    go(editorAddress(kind ?? "", name));
  };
  if (read?.preview.saved_games) return <SavedGames file={file} preview={read.preview} onClose={onClose} />;
  const FinishImport = read?.preview.format && toolsFor(tools, saved?.kind)?.FinishImport;
  if (saved && FinishImport && !finished) {
    const finish = (result: Finished) => {
      setFinished(result);
      setSaved(result.file);
      onSaved(result.file.name);
    };
    return <FinishImport saved={saved} original={copy} onDone={finish} />;
  }
  if (saved)
    return (
      <Dialog key="saved" title={t("It is on the shelf")} onClose={onClose}>
        <div class="row">
          <Medallion icon="check-mark" colour="good" />
          <p>
            <b>{saved.title}</b>
            <br />
            {saved.summary}
          </p>
        </div>
        {finished?.remark && <p class="muted">{finished.remark}</p>}
        <div class="choices side-by-side">
          {replaced && <AsyncButton work={() => putBack(saved)}>{t("Undo")}</AsyncButton>}
          <button type="button" onClick={() => edit(saved)}>
            {toolsFor(tools, saved.kind)?.upload?.editLabel ?? t("Edit it")}
          </button>
          <AsyncButton look="primary" work={() => play(saved.game ?? "", saved.name, finished?.options)}>
            {t("Play it")}
          </AsyncButton>
        </div>
      </Dialog>
    );
  if (read && !failure && (read.preview.playable || read.preview.columns.length > 0)) {
    const columns = read.preview.columns.map((column, at) => ({
      ...column,
      role: roles?.[at] ?? column.role,
    }));
    const doubts = read.preview.doubts.map((doubt) => ({
      ...doubt,
      taken: readings[doubt.name] ?? doubt.taken,
    }));
    const save = async (title: string, over?: FileSummary) => {
      const target = { title, replace: over?.name, revision: over?.revision };
      setReplaced(over && (await fetchFile(over.name)));
      const written = await change("POST", "/imports", { ...query, ...target }, await copy);
      setSaved(written);
      onSaved(written.name);
    };
    return (
      <Dialog
        key="preview"
        title={t(
          "{kind, select, deck {A new deck} quest {A new quest} adventure {A new adventure} other {A new file}}",
          { kind: read.preview.kind ?? "" },
        )}
        roomy={toolsFor(tools, read.preview.kind)?.upload?.roomy}
        onClose={onClose}
      >
        <UploadPreview
          fileName={file.name}
          preview={{
            ...read.preview,
            columns,
            doubts,
            language: language ?? read.preview.language,
            earlier: onRetype ? null : read.preview.earlier,
          }}
          isStale={read.corrections !== corrections}
          onCorrect={({ readings: reply, ...rest }) =>
            setCorrections({
              ...corrections,
              ...rest,
              readings: { ...readings, ...reply },
              ...(reply && { roles: undefined }),
            })
          }
          onRetype={onRetype}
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
      title={
        problems
          ? onRetype
            ? t("This text cannot be used")
            : t("This file cannot be used")
          : t("Reading the file")
      }
      onClose={onClose}
    >
      {problems ? (
        <>
          {!onRetype && <p class="muted">{t("Nothing from “{name}” was saved.", { name: file.name })}</p>}
          <Problems problems={problems} />
          {onRetype && (
            <button type="button" class="primary" onClick={onRetype}>
              {t("Change the text")}
            </button>
          )}
        </>
      ) : (
        <Waiting>{t("Turning the pages of “{name}”…", { name: file.name })}</Waiting>
      )}
    </Dialog>
  );
}

interface UploadPreviewProps {
  fileName: string;
  preview: Preview;
  /** While the file is read again, with corrections. */
  isStale: boolean;
  onCorrect(change: Corrections): void;
  onRetype?(): void;
  save(title: string, over?: FileSummary): Promise<void>;
  onClose(): void;
}

function UploadPreview({
  fileName,
  preview,
  isStale,
  onCorrect,
  onRetype,
  save,
  onClose,
}: UploadPreviewProps) {
  const { problems, levels, notes, columns, doubts, language, languages, earlier } = preview;
  const [typed, setTitle] = useState<string>();
  const [asking, setAsking] = useState(false);
  const title = typed ?? preview.free_title;
  const cannotSave = isStale || !preview.playable || !title.trim();
  // Two of one title could not be told apart in a lobby.
  const ownTitle =
    title === earlier?.title ? t("{title} (new)", { title: title.slice(0, LONGEST_TITLE - 10) }) : title;
  return (
    <>
      {levels && <Verdict preview={preview} />}
      <Doubts doubts={doubts} onChoose={(name, reading) => onCorrect({ readings: { [name]: reading } })} />
      {problems.length > 0 && (
        <section class="stack">
          <h3>{t("{count, plural, one {# problem} other {# problems}}", { count: problems.length })}</h3>
          {levels && (
            <p class="muted">{t("A question that cannot be used is left out of play. The rest are kept.")}</p>
          )}
          <Problems key={problems.length} problems={problems} />
        </section>
      )}
      <div class="upload-preview">
        <div class="stack">
          <div class="upload-names">
            <label class="labelled">
              {t("Title")}
              <input
                value={title}
                maxLength={LONGEST_TITLE}
                dir="auto"
                onInput={(e) => setTitle(e.currentTarget.value)}
              />
            </label>
            {language && (
              <label class="labelled">
                {t("Language")}
                <select
                  value={language}
                  disabled={!preview.format}
                  onChange={(e) => onCorrect({ language: e.currentTarget.value })}
                >
                  {Object.entries(languages).map(([tag, name]) => (
                    <option key={tag} value={tag}>
                      {name}
                    </option>
                  ))}
                </select>
              </label>
            )}
          </div>
          {!levels && (
            <p>
              {rich("Read “{name}” as <b>{format}</b>.", { name: fileName, format: formatOf(preview) })}{" "}
              {preview.playable && <span class="muted">{preview.summary}</span>}
            </p>
          )}
          {earlier && (
            <div class="row wrap">
              <p>
                {rich("<b>“{title}” is already in your library.</b> Saving keeps both.", {
                  title: earlier.title,
                })}
              </p>
              <button type="button" disabled={cannotSave} onClick={() => setAsking(true)}>
                {t("Replace it instead…")}
              </button>
            </div>
          )}
        </div>
      </div>
      {levels && <Questions key={preview.cards.length} cards={preview.cards} />}
      {columns.length > 0 && (
        <section class="stack">
          <h3>{t("What each column holds")}</h3>
          <Columns columns={columns} onChange={(roles) => onCorrect({ roles })} />
        </section>
      )}
      <div class="upload-preview">
        {levels && <LevelChart levels={levels} />}
        {notes.length > 0 && (
          <ul class="muted upload-notes">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        )}
      </div>
      <div class="choices side-by-side dialog-foot">
        <button type="button" onClick={onRetype ?? onClose}>
          {onRetype ? t("Back") : t("Cancel")}
        </button>
        <AsyncButton look="primary" disabled={cannotSave} work={() => save(ownTitle)}>
          {earlier ? t("Save as new") : t("Save")}
        </AsyncButton>
      </div>
      {asking && earlier && (
        <Confirm
          title={t("Replace “{title}”?", { title: earlier.title })}
          text={t(
            "“{name}” takes the place of all that is in it, your edits included. {kind, select, deck {The old deck is} quest {The old quest is} adventure {The old adventure is} other {The old file is}} kept under “Replaced and deleted”, at the foot of the library.",
            { name: fileName, kind: preview.kind ?? "" },
          )}
          yes={t("Replace it")}
          onYes={() => orToast(save(typed ?? earlier.title, earlier))}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function Questions({ cards }: { cards: Card[] }) {
  const [page, setPage] = useState(1);
  return (
    <section class="stack">
      <ul class="card-grid">
        {cards.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((card, at) => (
          <CardFace key={at} card={card} />
        ))}
      </ul>
      <Pager what="questions" page={page} pages={Math.ceil(cards.length / PAGE_SIZE)} onPage={setPage} />
    </section>
  );
}
