import { mediaUrl } from "../../../api/media";
import { locale, t } from "../../../i18n";
import { CARD, CardBack, cardPages, copies, counterPages, WIDE_CARD } from "../../../print/cutouts";
import { Banner, type Block, flow, numbered, prose } from "../../../print/flow";
import { fitted } from "../../../print/measuring";
import { type Page, times } from "../../../print/sheets";
import { Icon } from "../../../ui/icons/Icon";
import { otherAnswers } from "../otherAnswers";
import { CLASSES } from "../play/Marker";
import type { DeckKit, PrintedCard } from "./types.gen";

const TYPE_SIZES = [10.5, 9.5, 8.5, 7.5, 7];
const LETTERS = "ABCDEFGH";
const WOUNDS = 6;
/** Enough for two characters with eight wounds each. */
const MARKERS_A_CLASS = 16;
const MARKER = 23;

function answerOf({ answers: [answer = ""], choices = [], order = [], within }: PrintedCard): string {
  const lettered = (text: string) => `${LETTERS[choices.indexOf(text)]}. ${text}`;
  if (order.length > 0) return order.map(lettered).join(" → ");
  if (within) return t("{answer}, give or take {within}", { answer, within: within.toLocaleString(locale) });
  return choices.length ? lettered(answer) : answer;
}

/** What the Question Master does before reading it out. */
function cueOf({ picture, sound }: PrintedCard, number: number): string {
  const cues = [
    picture && t("Show picture {number}.", { number }),
    sound && t("Play sound {number}, on the print page.", { number }),
  ];
  return cues.filter(Boolean).join(" ");
}

function Skulls({ count }: { count: number }) {
  return (
    <span class="p-skulls">
      {times(count, (at) => (
        <Icon key={at} icon="death-skull" />
      ))}
    </span>
  );
}

function Question({ card, number, elsewhere }: { card: PrintedCard; number: number; elsewhere?: boolean }) {
  const also = card.choices?.length ? [] : otherAnswers(card.answers);
  return (
    <div class="p-card p-question" data-level={card.level}>
      <div>
        <p class="p-card-head">
          <b class="p-number">{card.level}</b>
          <span dir="auto">{!elsewhere && card.category}</span>
          <small>{t("No. {number}", { number })}</small>
        </p>
        <div class="p-asks">
          <p dir="auto">
            {elsewhere
              ? t("A long one! Read number {number} from the Long questions.", { number })
              : card.question}
          </p>
          {!elsewhere && cueOf(card, number) && (
            <p class="p-cue">
              {card.picture && <img src={mediaUrl(card.picture)} alt="" />}
              {cueOf(card, number)}
            </p>
          )}
          {!elsewhere &&
            card.choices?.map((choice, at) => (
              <p key={at} class="p-choice" dir="auto">
                <b dir="ltr">{LETTERS[at]}</b> <span>{choice}</span>
              </p>
            ))}
        </div>
        {!elsewhere && (
          <div class="p-answer">
            <p class="p-label">{t("Answer")}</p>
            <b dir="auto">{answerOf(card)}</b>
            {also.length > 0 && <small dir="auto">{t("Or: {answers}", { answers: also.join(" · ") })}</small>}
            {card.explanation && <small dir="auto">{card.explanation}</small>}
          </div>
        )}
      </div>
    </div>
  );
}

function inFull(number: number, card: PrintedCard): Block[] {
  return [
    numbered(number, card.category || t("Question"), t("Level {level}", { level: card.level })),
    ...prose(cueOf(card, number), "p-note"),
    ...prose(card.question, "p-aloud"),
    ...(card.choices ?? []).flatMap((choice, at) => prose(choice, "p-text", `${LETTERS[at]}.`)),
    ...prose(answerOf(card), "p-note", t("Answer:")),
    ...prose(card.choices?.length ? "" : otherAnswers(card.answers).join(" · "), "p-note", t("Or:")),
    ...prose(card.explanation, "p-note"),
  ];
}

/** A question that fits no card still has one in its pile, which points to where it is printed whole. */
export function questionPages(kit: DeckKit): { cards: Page[]; long: Page[] } {
  const whole = kit.cards.map(([number, card]) => <Question key={number} card={card} number={number} />);
  const faces = fitted(whole, CARD, TYPE_SIZES);
  const fronts = kit.cards.map(
    ([number, card], at) => faces[at] ?? <Question card={card} number={number} elsewhere />,
  );
  const backs = kit.cards.map(([number, { level }]) => (
    <div key={number} class="p-fitted" data-level={level}>
      <div class="p-card p-back">
        <div>
          <p class="p-name">{t("Skull Duel")}</p>
          <span class="p-seal">
            <small>{t("Level")}</small>
            {level}
          </span>
          <Skulls count={level} />
        </div>
      </div>
    </div>
  ));
  const long = kit.cards.filter((_, at) => !faces[at]).flatMap(([number, card]) => inFull(number, card));
  const banner = (
    <Banner icon="scroll-unfurled" title={t("Long questions")} under={t("For the Question Master alone")} />
  );
  return { cards: cardPages(fronts, CARD, backs), long: flow(banner, long) };
}

/** Apart from their questions, which have the answers on them. */
export function picturePages(kit: DeckKit): Page[] {
  const fronts = kit.cards
    .filter(([, card]) => card.picture)
    .map(([number, card]) => (
      <div key={number} class="p-card p-picture" data-level={card.level}>
        <div>
          <img src={mediaUrl(card.picture ?? "")} alt={card.alt ?? ""} />
          <small>{t("Picture {number}", { number })}</small>
        </div>
      </div>
    ));
  return cardPages(fronts, CARD);
}

export function characterPages(): Page[] {
  const kinds = Object.entries(CLASSES).flatMap((kind) => copies(2, kind));
  const fronts = kinds.map(([colour, { name, icon }], at) => (
    <div key={at} class="p-card p-character" data-colour={colour}>
      <div>
        <div class="p-who">
          <span class="p-seal">
            <Icon icon={icon} />
          </span>
          <p>
            <span class="p-name">{name}</span>
            <small>{t("Wounds stay here. The sixth kills.")}</small>
          </p>
        </div>
        <div class="p-wounds">
          {times(WOUNDS, (wound) => (
            <span key={wound}>{wound < WOUNDS - 1 ? wound + 1 : <Icon icon="death-skull" />}</span>
          ))}
        </div>
      </div>
    </div>
  ));
  const backs = kinds.map(([colour, { name }], at) => (
    <div key={at} class="p-fitted" data-colour={colour}>
      <CardBack
        icon="grave-flowers"
        title={t("{kind, select, other {Here lies the {name}}}", { kind: colour, name })}
      >
        <p>{t("“I knew that one, really.”")}</p>
      </CardBack>
    </div>
  ));
  return cardPages(fronts, WIDE_CARD, backs);
}

export function markerPages(): Page[] {
  const markers = Object.entries(CLASSES).flatMap(([colour, kind]) =>
    copies(MARKERS_A_CLASS, { ...kind, colour }),
  );
  return counterPages(markers, MARKER, t("Cut along the lines. Each character needs six."));
}
