import "./quest.css";
import "./forms/forms.css";
import "./map/map.css";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ApiError } from "../../../api/http";
import { play } from "../../../api/newGame";
import { t } from "../../../i18n";
import { ask, editorAddress, messageOf } from "../../../library/api";
import { AsyncButton, PageLink, Waiting } from "../../../library/controls";
import { savedFile } from "../../../library/editing/SaveError";
import { useEditingKeys } from "../../../library/editing/undo";
import { type Report, ReportPanel } from "../../../library/report/ReportPanel";
import { Button } from "../../../ui/Button";
import { classes, matching } from "../../../ui/browser/screen";
import { usePageClass } from "../../../ui/hooks/usePageClass";
import { Icon } from "../../../ui/icons/Icon";
import { LanguageButton } from "../../../ui/LanguageChoice";
import { go } from "../../../ui/router";
import { autosaveFor, type QuestAutosave } from "./autosave";
import { Banners } from "./Banners";
import { EditorState, type Tab } from "./editorState";
import { Details } from "./forms/Details";
import { QuestForm } from "./forms/QuestForm";
import { MapView } from "./map/MapView";
import type { Spot } from "./map/Overlays";
import { Choices, Toolbox } from "./Palette";
import { squareOf } from "./plan/plan";
import { problemsOf, QuestProblems } from "./QuestProblems";
import { Triggers } from "./triggers/Triggers";
import type { OpenQuest } from "./types.gen";

const TABS: Record<Tab, string> = {
  details: t("Details"),
  quest: t("Quest"),
  triggers: t("Triggers"),
  problems: t("Problems"),
  balance: t("Balance"),
};

// As in quest.css.
const isPhone = matching("(max-width: 699px) and (orientation: portrait)");

export function QuestEditor({ name }: { name: string }) {
  const [opened, setOpened] = useState<OpenQuest | string>();
  useEffect(() => {
    setOpened(undefined);
    ask<OpenQuest>("/quest", { name }).then(setOpened, (error) => setOpened(messageOf(error)));
  }, [name]);
  if (typeof opened === "object") return <OpenedQuest opened={opened} />;
  return (
    <>
      <header class="row library-head">
        <PageLink to="/library">{t("‹ Library")}</PageLink>
        <h1 class="grow">{t("Quest editor")}</h1>
      </header>
      {opened ? (
        <p class="panel">{t("This quest cannot be opened. {why}", { why: opened })}</p>
      ) : (
        <Waiting>{t("Unrolling the map…")}</Waiting>
      )}
    </>
  );
}

function OpenedQuest({ opened }: { opened: OpenQuest }) {
  usePageClass("editing-quest");
  const editor = useMemo(() => new EditorState(opened), []);
  const { autosave, written: latest } = useMemo(() => autosaveFor(editor, opened), []);
  const [falls, setFalls] = useState<Spot[]>([]);
  useEffect(() => autosave.start(), []);
  useEditingKeys(editor.history, autosave.save);
  const [tab, written, problems] = [editor.tab.value, latest.value, problemsOf(latest.value)];
  const title = editor.plan.value.heading.title || t("Untitled");
  useEffect(() => {
    document.title = `${title} · Skullery`;
  }, [title]);

  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void page.current?.scrollTo(0, 0), [tab, editor.selected.value]);
  const showProblems = () => {
    editor.show("problems");
    page.current?.previousElementSibling?.scrollIntoView({ block: "nearest" });
  };
  const showsPage = !isPhone.value || editor.pageIsOpen.value;
  const showFalls = ({ overall }: Report) => {
    if (!written) return;
    setFalls(overall.falls.map(({ at, count }) => ({ square: squareOf(written.corner, at), number: count })));
  };
  const here = problems.filter(({ square }) => square !== null && square === editor.selected.value);
  return (
    <div class={classes("quest-editor", tab === "balance" && "showing-balance", showsPage && "with-page")}>
      <Head editor={editor} autosave={autosave} title={title} />
      <Banners autosave={autosave} opened={opened} />
      <Toolbox editor={editor} />
      <MapView
        editor={editor}
        flags={problems.flatMap(({ square, number }) => (square === null ? [] : { square, number }))}
        falls={tab === "balance" ? falls : []}
      >
        {written && (
          <Button class={problems.length ? "bad" : "good"} onClick={showProblems}>
            {problems.length ? <Icon icon="hazard-sign" /> : <Icon icon="check-mark" />}
            {problems.length
              ? t("{count, plural, one {# problem} other {# problems}}", { count: problems.length })
              : t("Ready to play")}
          </Button>
        )}
      </MapView>
      <Choices editor={editor} />
      <section class="panel quest-side" aria-label={t("The quest and its parts")}>
        <div class="quest-tabs">
          {isPhone.value && (
            <Button
              text={t("Map")}
              aria-pressed={!showsPage}
              onClick={() => editor.pick(editor.toolId.value)}
            />
          )}
          {Object.entries(TABS).map(([id, name]) => (
            <Button
              key={id}
              text={name}
              aria-pressed={showsPage && tab === id}
              onClick={() => editor.show(id as Tab)}
            />
          ))}
        </div>
        <div ref={page} class="stack quest-page">
          {tab === "details" && here.length > 0 && <QuestProblems editor={editor} problems={here} />}
          {tab === "details" && <Details editor={editor} />}
          {tab === "quest" && <QuestForm editor={editor} />}
          {tab === "triggers" && <Triggers editor={editor} problems={problems} />}
          {tab === "problems" && <QuestProblems editor={editor} problems={problems} />}
          {tab === "problems" && written && problems.length === 0 && (
            <p>{t("Nothing is wrong. Every key and goal can be reached.")}</p>
          )}
          {tab === "problems" && here.length > 0 && <Details editor={editor} />}
          {/* It stays, so that a report carries on while another tab is open. */}
          <div class="stack" hidden={tab !== "balance"}>
            {written && !written.playable && (
              <p class="fault">{t("Bots can try it once its problems are mended.")}</p>
            )}
            {falls.length > 0 && (
              <p class="muted">{t("The numbers on the map count the heroes who fell there.")}</p>
            )}
            {written && <ReportPanel source={{ text: written.text }} onReport={showFalls} />}
          </div>
        </div>
      </section>
    </div>
  );
}

function Head({ editor, autosave, title }: { editor: EditorState; autosave: QuestAutosave; title: string }) {
  const whenReady = (leave: (name: string) => unknown) => async () => {
    const { playable, name } = await savedFile(autosave);
    if (playable) return leave(name);
    editor.show("problems");
    throw new ApiError(409, t("Mend its problems first."));
  };

  return (
    <header class="quest-head">
      <PageLink to="/library">{t("‹ Library")}</PageLink>
      <div class="grow">
        <h1 class="one-line" dir="auto">
          {title}
        </h1>
        <small class="muted one-line" role="status">
          {autosave.status}
        </small>
      </div>
      <LanguageButton />
      <div class="row">
        <Button
          icon="anticlockwise-rotation"
          aria-label={t("Undo")}
          title={t("Undo")}
          data-repeats
          disabled={!editor.history.past.value.length}
          onClick={editor.history.undo}
        />
        <Button
          icon="clockwise-rotation"
          aria-label={t("Redo")}
          title={t("Redo")}
          data-repeats
          disabled={!editor.history.future.value.length}
          onClick={editor.history.redo}
        />
        <AsyncButton work={whenReady((name) => go(editorAddress("print", name)))}>{t("Print")}</AsyncButton>
        <AsyncButton look="primary" work={whenReady((name) => play("dungeon", name))}>
          {t("Play it now")}
        </AsyncButton>
      </div>
    </header>
  );
}
