import { CLASSES } from "../../../games/trivia/Marker";
import { Icon } from "../../../ui/Icon";
import { CARD, CardBack, cardPages, copies, counterPages, WIDE_CARD } from "../cutting";
import { Banner, type Block, flow, numbered, prose } from "../flow";
import { fitted } from "../measuring";
import { type Page, times } from "../sheets";
import type { Card, DeckKit } from "./types.gen";

const TYPE_SIZES = [10.5, 9.5, 8.5, 7.5, 7];
const LETTERS = "ABCDEFGH";
const WOUNDS = 6;
/** Enough for two characters with eight wounds each. */
const MARKERS_A_CLASS = 16;
const MARKER = 23;

function answerOf({ answers: [answer = ""], choices = [] }: Card): string {
  return choices.length ? `${LETTERS[choices.indexOf(answer)]}. ${answer}` : answer;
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

function Question({ card, number, elsewhere }: { card: Card; number: number; elsewhere?: boolean }) {
  const also = card.choices?.length ? [] : card.answers.slice(1);
  return (
    <div class="p-card p-question" data-level={card.level}>
      <div>
        <p class="p-card-head">
          <b class="p-number">{card.level}</b>
          <span dir="auto">{!elsewhere && card.category}</span>
          <small>No. {number}</small>
        </p>
        <div class="p-asks">
          <p dir="auto">
            {elsewhere ? `A long one! Read number ${number} from the Long questions.` : card.question}
          </p>
          {!elsewhere &&
            card.choices?.map((choice, at) => (
              <p key={at} class="p-choice" dir="auto">
                <b dir="ltr">{LETTERS[at]}</b> <span>{choice}</span>
              </p>
            ))}
        </div>
        {!elsewhere && (
          <div class="p-answer">
            <p class="p-label">Answer</p>
            <b dir="auto">{answerOf(card)}</b>
            {also.length > 0 && <small dir="auto">Or: {also.join(" · ")}</small>}
            {card.explanation && <small dir="auto">{card.explanation}</small>}
          </div>
        )}
      </div>
    </div>
  );
}

function inFull(number: number, card: Card): Block[] {
  return [
    numbered(number, card.category || "Question", `Level ${card.level}`),
    ...prose(card.question, "p-aloud"),
    ...(card.choices ?? []).flatMap((choice, at) => prose(choice, "p-text", `${LETTERS[at]}.`)),
    ...prose(answerOf(card), "p-note", "Answer:"),
    ...prose(card.choices?.length ? "" : card.answers.slice(1).join(" · "), "p-note", "Or:"),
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
          <p class="p-name">Skull Duel</p>
          <span class="p-seal">
            <small>Level</small>
            {level}
          </span>
          <Skulls count={level} />
        </div>
      </div>
    </div>
  ));
  const long = kit.cards.filter((_, at) => !faces[at]).flatMap(([number, card]) => inFull(number, card));
  const banner = (
    <Banner icon="scroll-unfurled" title="Long questions" under="For the Question Master alone" />
  );
  return { cards: cardPages(fronts, CARD, backs), long: flow(banner, long) };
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
            <small>Wounds stay here. The sixth kills.</small>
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
      <CardBack icon="grave-flowers" title={`Here lies the ${name}`}>
        <p>“I knew that one, really.”</p>
      </CardBack>
    </div>
  ));
  return cardPages(fronts, WIDE_CARD, backs);
}

export function markerPages(): Page[] {
  const markers = Object.entries(CLASSES).flatMap(([colour, kind]) =>
    copies(MARKERS_A_CLASS, { ...kind, colour }),
  );
  return counterPages(markers, MARKER, "Cut along the lines. Each character needs six.");
}
