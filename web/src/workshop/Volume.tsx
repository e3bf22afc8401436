import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { counted } from "../ui/words";
import { ask, download, editorAddress, play } from "./calls";
import { Problems } from "./Problems";
import { PageLink, Spread, WorkButton } from "./parts";
import type { FileText, Problem, Shelved } from "./types.gen";

/** The icon set has no plain sign for a download. */
function DownArrow() {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 3v12m-5-5l5 5 5-5M4 21h16" fill="none" stroke="currentColor" stroke-width="2.5" />
    </svg>
  );
}

/** One file on its shelf. */
export function Volume({ file, editable, onDelete }: { file: Shelved; editable: boolean; onDelete(): void }) {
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
