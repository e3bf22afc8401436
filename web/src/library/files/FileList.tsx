import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { bySeries, catalogue } from "../../api/gameList";
import { orToast } from "../../api/http";
import { t } from "../../i18n";
import { Confirm } from "../../ui/Dialog";
import { Medallion } from "../../ui/icons/Icon";
import { LanguageButton } from "../../ui/LanguageChoice";
import { ask, change, fetchFile, messageOf } from "../api";
import { type News, Notice, PageLink, Waiting } from "../controls";
import type { FileSummary } from "../types.gen";
import { FileCard } from "./FileCard";
import { KeptCopies } from "./KeptCopies";
import { NewContent } from "./NewContent";

interface Props {
  /** Goes up when a file is saved from outside this list. */
  saves: number;
  onFiles(files: File[]): void;
  onPaste(): void;
}

export function FileList({ saves, onFiles, onPaste }: Props) {
  const [files, setFiles] = useState<FileSummary[]>();
  const [failure, setFailure] = useState<string>();
  const [deleting, setDeleting] = useState<FileSummary>();
  const [news, setNews] = useState<News>();
  const load = () => ask<FileSummary[]>("").then(setFiles, (error) => setFailure(messageOf(error)));
  useEffect(() => {
    document.title = `${t("Library")} · Skullery`;
    load();
  }, [saves]);

  const remove = async ({ name, title, revision }: FileSummary) => {
    const bytes = await fetchFile(name).catch(() => null);
    const putBack = async (kept: Blob) => {
      await change("POST", "/file", { name }, kept);
      setNews({ text: t("“{title}” is back.", { title }) });
      await load();
    };
    if (await orToast(change("DELETE", "/file", { name, revision })))
      setNews({
        text: t("“{title}” is deleted.", { title }),
        undo: bytes ? () => putBack(bytes) : undefined,
      });
    await load();
  };
  const groups = [
    ...(catalogue.value?.games ?? []).map((game) => ({
      kind: game.content_kind,
      heading: t("{kind, select, deck {decks} quest {quests} adventure {adventures} other {{kind}s}}", {
        kind: game.content_kind,
      }),
      icon: game.icon,
      about: t("for {game}", { game: game.title }),
    })),
    {
      kind: null,
      heading: t("Unreadable files"),
      icon: "scroll-unfurled",
      about: t("in your library folder"),
    },
  ];
  return (
    <>
      <header class="row library-head">
        <PageLink to="/">{t("‹ Home")}</PageLink>
        <h1 class="grow">{t("Library")}</h1>
        <LanguageButton />
      </header>
      <NewContent onFiles={onFiles} onPaste={onPaste} onSaved={load} />
      {!files && (failure ? <p class="panel">{failure}</p> : <Waiting>{t("Dusting the shelves…")}</Waiting>)}
      {groups.map(({ kind, heading, icon, about }) => {
        const here = files?.filter((file) => file.kind === kind) ?? [];
        if (here.length === 0) return null;
        // One's own come first, whether in a campaign or not.
        const shelves = [false, true].flatMap((builtIn) =>
          bySeries(here.filter((file) => file.built_in === builtIn)),
        );
        return (
          <section key={heading} class="stack file-group">
            <div class="row">
              <Medallion icon={icon} />
              <h2>{heading}</h2>
              <span class="muted">{about}</span>
            </div>
            {(here.some(({ series }) => series)
              ? shelves
              : [["", shelves.flatMap(([, each]) => each)] as const]
            ).map(([series, members]) => (
              <Fragment key={`${series} ${!!series && members[0]?.built_in}`}>
                {series && (
                  <p class="shelf" dir="auto">
                    {t("Campaign: {title}", { title: series })}
                  </p>
                )}
                <ul class="card-grid">
                  {members.map((file) => (
                    <FileCard key={file.name} file={file} onDelete={() => setDeleting(file)} />
                  ))}
                </ul>
              </Fragment>
            ))}
          </section>
        );
      })}
      {files && (
        <KeptCopies
          onBack={({ title }) => {
            setNews({ text: t("“{title}” is back.", { title }) });
            load();
          }}
        />
      )}
      {deleting && (
        <Confirm
          title={t("Delete “{title}”?", { title: deleting.title })}
          text={t("Games in progress carry on with it. A copy is kept under “Replaced and deleted”.")}
          yes={t("Delete")}
          onYes={() => remove(deleting)}
          onClose={() => setDeleting(undefined)}
        />
      )}
      <Notice news={news} onClose={() => setNews(undefined)} />
    </>
  );
}
