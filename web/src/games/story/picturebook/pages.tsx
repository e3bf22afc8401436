/** The pages of a picture book, alike on a screen, on paper and in a saved file. */
import "./pages.css";
import type { ComponentChildren } from "preact";
import { drawingUrl, SIZE } from "../../../api/drawings";
import type { PageDrawing } from "../../../api/types.gen";
import { locale, t } from "../../../i18n";
import { bundled } from "../../../ui/icons/bundledIcon";
import { hue, Icon } from "../../../ui/icons/Icon";
import { joined, listed } from "../../../ui/words";
import { endingNumber } from "../play/book/EndingCard";
import type { BookPage, Moment } from "../types.gen";
import { Picture, Sticker } from "./Picture";
import type { OpenBook } from "./useBook";

export interface Leaf {
  /** The page, if it is one that can be drawn on. */
  page?: BookPage;
  body: ComponentChildren;
}

function Words({ text, most }: { text: string; most?: number }) {
  return (
    <>
      {text
        .split(/\n\s*\n/)
        .filter(Boolean)
        .slice(0, most)
        .map((paragraph) => (
          <p key={paragraph} dir="auto" data-say={paragraph}>
            {paragraph}
          </p>
        ))}
    </>
  );
}

function Happening({ moment: { kind, heading, icon, who, words, text, pieces } }: { moment: Moment }) {
  return (
    <div class={`pb-moment pb-${kind}`} style={hue(who?.colour ?? undefined)}>
      <span class="pb-mark">
        {kind === "idea" && who ? <Sticker of={who} /> : <Icon icon={bundled(icon)} />}
      </span>
      <div>
        <p class="pb-heading" dir="auto" data-say={joined([heading, words])}>
          {kind === "idea" && <Icon icon={bundled(icon)} />} {heading}
          {words && <q>{words}</q>}
        </p>
        {pieces.length > 0 && (
          <p class="pb-pieces" data-say={listed(pieces.map(({ name }) => name))}>
            {pieces.map((piece) => (
              <span key={piece.name}>
                <Icon icon={bundled(piece.icon)} /> {piece.name}
              </span>
            ))}
          </p>
        )}
        <Words text={text} />
      </div>
    </div>
  );
}

interface PageProps {
  page: BookPage;
  number: number;
  drawings: PageDrawing[];
  children?: ComponentChildren;
}

function Page({ page, number, drawings, children }: PageProps) {
  const drawn = drawings.filter((each) => each.page === page.key);
  return (
    <article class="pb-page pb-scene">
      <div class="pb-art">
        <Picture picture={page.picture} />
        <div class="pb-drawings">
          {drawn.map(({ seat, artist, drawing }) => (
            <figure key={seat}>
              <img
                src={drawingUrl(drawing)}
                width={SIZE}
                height={SIZE}
                alt={t("A drawing by {artist}", { artist })}
              />
              <figcaption dir="auto">{t("by {artist}", { artist })}</figcaption>
            </figure>
          ))}
          {drawn.length === 0 && <p class="pb-blank">{t("Draw it here!")}</p>}
        </div>
      </div>
      <div class="pb-words">
        {page.title && (
          <h3 dir="auto" data-say={page.title}>
            {page.icon && <Icon icon={bundled(page.icon)} />} {page.title}
          </h3>
        )}
        <Words text={page.opening} most={page.paragraphs ?? undefined} />
        {page.moments.map((moment, place) => (
          <Happening key={place} moment={moment} />
        ))}
        {children}
      </div>
      <span class="pb-number">{number}</span>
    </article>
  );
}

function Cover({ book, saved_at }: OpenBook) {
  const starring = t("Starring {names}", { names: listed(book.stars.map(({ sticker }) => sticker.name)) });
  const players = [...new Set(book.stars.map(({ player }) => player).filter(Boolean))];
  return (
    <article class="pb-page pb-cover">
      <h3 dir="auto" data-say={joined([book.title, starring], ". ")}>
        {book.title}
      </h3>
      <Picture picture={book.cover} />
      <ul class="pb-stars" aria-label={starring}>
        {book.stars.map(({ sticker }) => (
          <li key={sticker.name} dir="auto">
            <Sticker of={sticker} /> <b>{sticker.name}</b>
          </li>
        ))}
      </ul>
      <p class="pb-by" dir="auto">
        {players.length > 0 && <b>{t("A true story, by {names}", { names: listed(players) })}</b>}
        {new Date(saved_at * 1000).toLocaleDateString(locale, { dateStyle: "long" })}
      </p>
    </article>
  );
}

function Honours({ book }: OpenBook) {
  const friends = t("And their friends: {names}", { names: listed(book.friends.map(({ name }) => name)) });
  return (
    <article class="pb-page pb-honours">
      <h3 data-say={t("Our heroes")}>{t("Our heroes")}</h3>
      <ul>
        {book.stars.map(({ sticker, player, honour }) => (
          <li
            key={sticker.name}
            style={hue(sticker.colour ?? undefined)}
            data-say={joined([sticker.name, honour.title, honour.feat], ". ")}
          >
            <span class="pb-rosette">
              <Sticker of={sticker} />
            </span>
            <b dir="auto">{sticker.name}</b>
            {player && <small dir="auto">{t("Played by {player}", { player })}</small>}
            <strong dir="auto">
              <Icon icon={honour.icon} /> {honour.title}
            </strong>
            <span dir="auto">{honour.feat}</span>
          </li>
        ))}
      </ul>
      {book.friends.length > 0 && (
        <p class="pb-friends" dir="auto" data-say={friends}>
          {book.friends.map((friend) => (
            <Sticker key={friend.name} of={friend} />
          ))}
          {friends}
        </p>
      )}
      {book.teller && <p dir="auto">{t("Told by {name}", { name: book.teller })}</p>}
      <small class="pb-credit">
        {t("Made with Skullery. Icons by Lorc, Delapouite and others at game-icons.net, CC BY 3.0.")}
      </small>
    </article>
  );
}

export function leavesOf(open: OpenBook): Leaf[] {
  const { book, drawings } = open;
  const last = book.last_page;
  return [
    { body: <Cover key="cover" {...open} /> },
    ...[...book.pages, last].map((page, place) => ({
      page,
      body: (
        <Page key={page.key} page={page} number={place + 1} drawings={drawings}>
          {page === last && (
            <p class="pb-the-end" data-say={t("The End")}>
              {t("The End")} {book.ending && <small>{endingNumber(book.ending)}</small>}
            </p>
          )}
        </Page>
      ),
    })),
    { body: <Honours key="honours" {...open} /> },
  ];
}
