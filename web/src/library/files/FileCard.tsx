import { useContext, useState } from "preact/hooks";
import { catalogue } from "../../api/gameList";
import { play } from "../../api/newGame";
import { t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/icons/Icon";
import { ask, download, editorAddress } from "../api";
import { AllContentTools, toolsFor } from "../contentTools";
import { AsyncButton, LevelChart, PageLink } from "../controls";
import { Problems } from "../Problems";
import type { FileSummary, FileText, Problem } from "../types.gen";

/** The icon set has no plain sign for a download. */
function DownArrow() {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 3v12m-5-5l5 5 5-5M4 21h16" fill="none" stroke="currentColor" stroke-width="2.5" />
    </svg>
  );
}

/** One file in the library's list, with what can be done to it. */
export function FileCard({ file, onDelete }: { file: FileSummary; onDelete(): void }) {
  const { name, title, kind } = file;
  const tools = useContext(AllContentTools);
  const editable = !!toolsFor(tools, kind);
  const textKind = tools.find(({ editsText }) => editsText)?.kind;
  const [problems, setProblems] = useState<Problem[]>();
  const isFirst = catalogue.value?.content.some((entry) => entry.name === name && entry.starts_series);
  const showProblems = async () => setProblems((await ask<FileText>("/file", { name })).problems);
  return (
    <li class={`parchment file-card stack ${file.playable ? "" : "faulty"}`}>
      <div class="row">
        <h3 class="grow" dir="auto">
          {title}
        </h3>
        {!file.built_in && <b class="seal">{t("Your own")}</b>}
        {isFirst && file.built_in && <b class="seal">{t("Start here")}</b>}
      </div>
      <div class="grow stack">
        {file.levels ? (
          <>
            <p>
              {t("{count, plural, one {# question} other {# questions}}", {
                count: file.levels.reduce((a, b) => a + b),
              })}
              {!file.built_in && <span class="muted"> · {name}</span>}
            </p>
            <LevelChart levels={file.levels} />
          </>
        ) : file.playable ? (
          <p>{file.summary}</p>
        ) : (
          <p class="fault">
            {t("Cannot be played.")} {file.summary}
          </p>
        )}
      </div>
      {file.problems > Number(!file.playable) && (
        <AsyncButton look="inked" work={showProblems}>
          {t("See {count, plural, one {# problem} other {# problems}}", { count: file.problems })}
        </AsyncButton>
      )}
      {file.playable && editable && (
        <div class="row tools">
          <PageLink to={editorAddress("report", name)} label={t("Balance of {title}", { title })}>
            <Icon icon="scales" /> {t("Balance")}
          </PageLink>
          <PageLink to={editorAddress("print", name)} label={t("Print {title}", { title })}>
            <Icon icon="scissors" /> {t("Print")}
          </PageLink>
          {!file.built_in && (
            <PageLink to={editorAddress("translate", name)} label={t("Translate {title}", { title })}>
              <Icon icon="conversation" /> {t("Translate")}
            </PageLink>
          )}
        </div>
      )}
      <div class="row actions">
        {file.playable && (
          <AsyncButton
            look="primary"
            label={t("Play {title}", { title })}
            work={() => play(file.game ?? "", name)}
          >
            {t("Play")}
          </AsyncButton>
        )}
        {editable && kind && (
          <PageLink to={editorAddress(kind, name)} label={t("Edit {title}", { title })}>
            {t("Edit")}
          </PageLink>
        )}
        {!kind && textKind && (
          <PageLink to={editorAddress(textKind, name)} label={t("Mend {title}", { title })}>
            {t("Mend")}
          </PageLink>
        )}
        <span class="row file-icons">
          <AsyncButton
            look="inked"
            label={t("Download {title}", { title })}
            work={() => download(name, file.has_media ? "zip" : "yaml")}
          >
            <DownArrow />
          </AsyncButton>
          {!file.built_in && (
            <button
              type="button"
              class="inked"
              aria-label={t("Delete {title}", { title })}
              title={t("Delete")}
              onClick={onDelete}
            >
              <Icon icon="trash-can" />
            </button>
          )}
        </span>
      </div>
      {problems && (
        <Dialog title={t("Problems in “{title}”", { title })} onClose={() => setProblems(undefined)}>
          <Problems problems={problems} />
        </Dialog>
      )}
    </li>
  );
}
