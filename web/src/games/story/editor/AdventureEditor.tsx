import "./adventure.css";
import "./graph/chart.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { orToast } from "../../../api/http";
import { play } from "../../../api/newGame";
import { t } from "../../../i18n";
import { editorAddress, messageOf } from "../../../library/api";
import { AsyncButton, Notice, PageLink, Waiting } from "../../../library/controls";
import { SaveError, savedFile } from "../../../library/editing/SaveError";
import { ReportPanel } from "../../../library/report/ReportPanel";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/browser/screen";
import { Dialog } from "../../../ui/Dialog";
import { usePageClass } from "../../../ui/hooks/usePageClass";
import { LanguageButton } from "../../../ui/LanguageChoice";
import { lazyPage } from "../../../ui/lazyPage";
import { go } from "../../../ui/router";
import { type OpenAdventure, openAdventure } from "./autosave";
import { text } from "./document/data";
import { Editing, EditorState, type Pane, useEditor } from "./editorState";
import { FormsPane } from "./forms/FormsPane";
import { AddScene } from "./forms/sceneForms";
import { SceneGraph } from "./graph/SceneGraph";
import { Preview } from "./Preview";

const TextPane = lazyPage(async () => (await import("./code/TextPane")).TextPane);

const PANES: [Pane, string][] = [
  ["write", t("Write")],
  ["scenes", t("Scenes")],
  ["preview", t("Preview")],
];
const RECOVERED = t("These are the changes that could not be saved last time.");

/** On a touch screen, focus would throw the keyboard over the graph. */
const hasKeyboard = () => matchMedia("(pointer: fine)").matches;

export function AdventureEditor({ name }: { name: string }) {
  const [opened, setOpened] = useState<{ name: string; adventure?: OpenAdventure; failure?: string }>();
  useEffect(() => {
    let isWanted = true;
    openAdventure(name).then(
      (adventure) => isWanted && setOpened({ name, adventure }),
      (error) => isWanted && setOpened({ name, failure: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [name]);
  if (opened?.name === name && opened.adventure) return <Editor key={name} adventure={opened.adventure} />;
  return (
    <>
      <header class="row library-head">
        <PageLink to="/library">{t("‹ Library")}</PageLink>
        <h1 class="grow">{t("Adventure")}</h1>
      </header>
      {opened?.name === name ? (
        <p class="panel">{opened.failure}</p>
      ) : (
        <Waiting>{t("Finding the page…")}</Waiting>
      )}
    </>
  );
}

function Editor({ adventure }: { adventure: OpenAdventure }) {
  const { autosave } = adventure;
  usePageClass("editing-adventure");
  const [editor] = useState(() => new EditorState(adventure));
  const [isTesting, setTesting] = useState(false);
  useLayoutEffect(() => {
    if (adventure.isRecovered) editor.news.value = { text: RECOVERED };
    return editor.start();
  }, []);
  useLayoutEffect(() => autosave.start(), []);
  const file = autosave.file.value;
  // A file whose YAML is broken has no title.
  const lastTitle = useRef(file.title);
  if (file.kind) lastTitle.current = file.title;
  const title = lastTitle.current;
  useEffect(() => {
    document.title = `${title} · Skullery`;
  }, [title]);

  const [pane, showsText] = [editor.pane.value, editor.showsText.value];
  const hasFault = autosave.conflict.value || autosave.failure.value;
  const isUnplayable = editor.checked.value?.playable === false;
  const takeTheirs = async () => {
    const mine = adventure.text.value;
    await autosave.takeTheirs();
    editor.follow(mine);
    const undo = async () => editor.history.undo();
    editor.news.value = { text: t("This is the other version. Undo puts yours in its place."), undo };
  };
  const print = async (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const saved = await orToast(savedFile(autosave));
    if (saved) go(editorAddress("print", saved.name));
  };
  return (
    <div class={classes("adventure-editor", `showing-${pane}`, showsText ? "as-text" : "as-forms")}>
      <header class="editor-head">
        <PageLink to="/library">{t("‹ Library")}</PageLink>
        <div class="grow">
          <h1 class="one-line" dir="auto">
            {title}
          </h1>
          <p class={classes("one-line", hasFault ? "fault" : "muted")}>{autosave.status}</p>
        </div>
        <LanguageButton />
        <div class="row editor-actions">
          <Button
            text={showsText ? t("Show the forms") : t("Show the file")}
            class={classes(!showsText && "quiet")}
            onClick={() => (showsText ? editor.showForms() : editor.showText())}
          />
          <Button text={t("Balance")} disabled={isUnplayable} onClick={() => setTesting(true)} />
          <a class="button" href={editorAddress("print", file.name)} onClick={print}>
            {t("Print")}
          </a>
          <AsyncButton
            look="primary"
            disabled={isUnplayable}
            work={async () => play("story", (await savedFile(autosave)).name)}
          >
            {t("Play it now")}
          </AsyncButton>
        </div>
      </header>
      <SaveError autosave={autosave} takeTheirs={takeTheirs} />
      <nav class="editor-tabs" aria-label={t("Panes")}>
        {PANES.filter(([each]) => showsText || each !== "preview").map(([each, name]) => (
          <Button
            key={each}
            text={name}
            aria-pressed={each === pane}
            onClick={() => (editor.pane.value = each)}
          />
        ))}
      </nav>
      <Editing.Provider value={editor}>
        <div class="editor-panes">
          <section class="panel editor-write" aria-label={t("Write")}>
            {showsText ? <TextPane /> : <FormsPane />}
          </section>
          <ScenesPane />
          {showsText && <PreviewPane />}
        </div>
      </Editing.Provider>
      {isTesting && (
        <Dialog title={t("Balance report")} roomy onClose={() => setTesting(false)}>
          <ReportPanel source={{ text: adventure.text.peek() }} />
        </Dialog>
      )}
      <Notice news={editor.news.value} onClose={() => (editor.news.value = undefined)} />
    </div>
  );
}

function ScenesPane() {
  const editor = useEditor();
  const [checked, overview, showsText] = [
    editor.checked.value,
    editor.overview.value,
    editor.showsText.value,
  ];
  const id = showsText ? editor.cursorScene.value : text(editor.spot.value?.scene.id);
  const node = overview?.nodes.find((each) => each.id === id) ?? overview?.nodes[0];
  const isShown = showsText ? editor.section.value?.subject === "scene" : editor.page.value === "scene";
  const select = (id: string) => (showsText ? editor.code?.goToScene(id, false) : editor.selectScene(id));
  const open = (id: string) => {
    editor.pane.value = "write";
    // A pane cannot take the focus until it is shown.
    if (showsText) requestAnimationFrame(() => editor.code?.goToScene(id, hasKeyboard()));
    else select(id);
  };
  return (
    <section class="panel editor-scenes" aria-label={t("Scenes")}>
      {overview && node ? (
        <SceneGraph
          overview={overview}
          act={node.act}
          current={isShown ? id : undefined}
          onScene={open}
          onAct={select}
        />
      ) : (
        checked && <p class="muted centred">{t("The scenes are drawn here once the text can be read.")}</p>
      )}
      {overview && checked && checked.overview !== overview && (
        <p class="chart-stale">{t("As it was before the text broke")}</p>
      )}
      {!showsText && editor.spot.value && <AddScene after={editor.spot.value.at} />}
    </section>
  );
}

function PreviewPane() {
  const editor = useEditor();
  const [overview, section] = [editor.overview.value, editor.section.value];
  const scene = { subject: "scene", id: editor.cursorScene.value || (overview?.nodes[0]?.id ?? "") } as const;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="editor-preview" aria-label={t("Preview")} tabIndex={0}>
      {overview && (
        <Preview overview={overview} shown={section && section.subject !== "other" ? section : scene} />
      )}
    </section>
  );
}
