import "../../../library/file-header.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { catalogue } from "../../../api/gameList";
import { orToast } from "../../../api/http";
import { play } from "../../../api/newGame";
import { t } from "../../../i18n";
import { ask, change, download, editorAddress, messageOf } from "../../../library/api";
import {
  AsyncButton,
  CardFace,
  type News,
  Notice,
  PageLink,
  Pager,
  Waiting,
} from "../../../library/controls";
import type { Card, DeckEdit, DeckPage, NumberedCard } from "../../../library/types.gen";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/icons/Icon";
import { LanguageButton } from "../../../ui/LanguageChoice";
import { path } from "../../../ui/router";
import { TextForm } from "../../../ui/TextForm";
import { CardForm } from "./CardForm";
import { type Filter, Filters } from "./Filters";

const TYPING_MS = 200;
const LAST_PAGE = 1_000_000;

/** An edit goes to the revision that was on the screen when it was begun. */
type Version = Pick<DeckPage, "name" | "revision">;

export function DeckEditor({ name }: { name: string }) {
  const [deck, setDeck] = useState<DeckPage>();
  const [failure, setFailure] = useState<string>();
  const [filter, setFilter] = useState<Filter>({ page: 1, search: "" });
  const [writing, setWriting] = useState<
    { at: Version; card: Card; index: number | null } & Partial<Pick<NumberedCard, "left_over">>
  >();
  const [doomed, setDoomed] = useState<{ at: Version; card: NumberedCard }>();
  const [renaming, setRenaming] = useState(false);
  const [news, setNews] = useState<News>();
  const latest = useRef(0);
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );

  const load = async (from: string, wanted: Filter) => {
    const mine = ++latest.current;
    try {
      const page = await ask<DeckPage>("/deck", { name: from, ...wanted });
      if (mine !== latest.current) return;
      document.title = `${page.title} · Skullery`;
      setDeck(page);
      setFailure(undefined);
    } catch (error) {
      if (mine === latest.current) setFailure(messageOf(error));
    }
  };
  useEffect(() => {
    const timer = setTimeout(() => load(name, filter), filter.search ? TYPING_MS : 0);
    return () => clearTimeout(timer);
  }, [name, filter]);

  const send = async (at: Version, edit: DeckEdit, text: string, show = filter) => {
    const saved = await change(
      "POST",
      "/deck/edits",
      { name: at.name },
      { revision: at.revision, edit },
    ).catch(async (error) => {
      await load(at.name, filter);
      throw error;
    });
    await load(saved.name, show);
    setFilter(show);
    setNews({ text: saved.name === at.name ? text : `${text} ${t("You are now in your own copy.")}` });
    if (saved.name !== at.name && isShown.current) {
      path.value = editorAddress("deck", saved.name);
      history.replaceState(null, "", path.value);
    }
    return saved;
  };
  const put = (at: Version, card: Card, index: number | null) => {
    const edit: DeckEdit = { type: "put_card", card, index, insert: false };
    return send(at, edit, t("The card is saved."), index === null ? { page: LAST_PAGE, search: "" } : filter);
  };
  const remove = async (at: Version, { index, card, fault }: NumberedCard) => {
    const after = await send(at, { type: "delete_card", index }, t("The card is deleted."));
    const undo = () => send(after, { type: "put_card", card, index, insert: true }, t("The card is back."));
    if (!fault) setNews((now) => now && { ...now, undo });
  };

  const head = (
    <header class="row library-head file-header">
      <PageLink to="/library">‹ {t("Library")}</PageLink>
      <h1 class="grow" dir="auto">
        {deck?.title ?? t("Deck")}
      </h1>
      <LanguageButton />
    </header>
  );
  const failed = failure && (
    <p class="panel fault" role="alert">
      {failure}
    </p>
  );
  if (!deck)
    return (
      <>
        {head}
        {failed || <Waiting>{t("Fetching the cards…")}</Waiting>}
      </>
    );

  const playable = deck.levels.reduce((a, b) => a + b);
  const game = catalogue.value?.games.find((each) => each.content_kind === "deck");
  const blank = { level: filter.level ?? 1, question: "", answers: [], category: filter.category };
  const rename = async (title: string) => {
    if (await orToast(send(deck, { type: "rename", title }, t("The deck is renamed.")))) setRenaming(false);
  };
  return (
    <>
      {head}
      <section class="panel stack" aria-label={t("Tools")}>
        <div class="deck-tools">
          <button
            type="button"
            class="primary"
            onClick={() => setWriting({ at: deck, card: blank, index: null })}
          >
            <Icon icon="quill-ink" /> {t("Add a card")}
          </button>
          <AsyncButton disabled={playable === 0} work={() => play(game?.name ?? "", deck.name)}>
            {t("Play it")}
          </AsyncButton>
          <button type="button" onClick={() => setRenaming(true)}>
            {t("Rename")}
          </button>
          {deck.has_media && (
            <AsyncButton work={() => download(deck.name, "zip")}>
              {t("Export with pictures and sounds")}
            </AsyncButton>
          )}
          <AsyncButton work={() => download(deck.name, "csv")}>{t("Export CSV")}</AsyncButton>
        </div>
        <Filters
          deck={deck}
          filter={filter}
          onChange={(part) => setFilter({ ...filter, ...part, page: 1 })}
        />
        {deck.copies && (
          <p class="muted">
            {deck.built_in
              ? t("This deck is built in, so your first change makes a copy and leaves it as it is.")
              : t(
                  "This file holds comments or other text that the editor cannot keep, so your first change makes a copy and leaves it as it is.",
                )}
          </p>
        )}
      </section>
      {failed}
      <p class="centred card-count" role="status">
        {playable + deck.faulty === 0
          ? t("A blank deck. Add its first card!")
          : deck.matches === playable + deck.faulty
            ? t("{count, plural, one {# card} other {# cards}}", { count: deck.matches })
            : t("{matches, number} of {count, plural, one {# card} other {# cards}}", {
                matches: deck.matches,
                count: playable + deck.faulty,
              })}
      </p>
      <ul class="card-grid">
        {deck.cards.map((each) => (
          <CardFace key={each.index} card={each.card} fault={each.fault}>
            <div class="row actions">
              <button
                type="button"
                aria-label={t("Edit card {number}", { number: each.index + 1 })}
                onClick={() => setWriting({ at: deck, ...each })}
              >
                {t("Edit")}
              </button>
              <small class="grow centred muted">{t("No. {number}", { number: each.index + 1 })}</small>
              <button
                type="button"
                class="inked"
                aria-label={t("Delete card {number}", { number: each.index + 1 })}
                onClick={() => setDoomed({ at: deck, card: each })}
              >
                <Icon icon="trash-can" />
              </button>
            </div>
          </CardFace>
        ))}
      </ul>
      <Pager
        what="cards"
        page={deck.page}
        pages={deck.pages}
        onPage={(page) => {
          setFilter({ ...filter, page });
          scrollTo(0, 0);
        }}
      />
      {writing && (
        <CardForm
          title={writing.index === null ? t("A new card") : t("Card {number}", { number: writing.index + 1 })}
          card={writing.card}
          leftOver={writing.left_over ?? {}}
          categories={deck.categories}
          onSave={(card) => put(writing.at, card, writing.index)}
          onSaveAsNew={(card) => put(deck, card, null)}
          onClose={() => setWriting(undefined)}
        />
      )}
      {doomed && (
        <Confirm
          title={t("Delete this card?")}
          text={doomed.card.card.question}
          yes={t("Delete")}
          onYes={() => orToast(remove(doomed.at, doomed.card))}
          onClose={() => setDoomed(undefined)}
        />
      )}
      {renaming && (
        <Dialog title={t("Rename the deck")} onClose={() => setRenaming(false)}>
          <TextForm
            label={t("Title")}
            submit={t("Rename")}
            initial={deck.title}
            maxLength={100}
            focus
            onSubmit={rename}
          />
        </Dialog>
      )}
      <Notice news={news} onClose={() => setNews(undefined)} />
    </>
  );
}
