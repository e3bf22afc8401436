/** Where a player has an idea: by typing or dictating it, or by tapping its pictures. */
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { bundled } from "../../../../ui/icons/bundledIcon";
import { Icon, Medallion } from "../../../../ui/icons/Icon";
import { capital } from "../../../../ui/words";
import type { HeroView, Meaning, Pick, IdeaSheet as Sheet } from "../../types.gen";
import { isHeldUp, type Props } from "../common";
import { useDraft } from "../drafts";
import { colourOfApproach, Likeness, Reading } from "./Reading";
import "./sheet.css";

const LONGEST = 120;
/** The reply to a move can come just before the view that follows it. */
const WAIT_FOR_A_QUESTION_MS = 250;

export interface SheetProps {
  game: Props;
  hero: HeroView;
  sheet: Sheet;
  onDone(): void;
}

interface TileProps {
  pick: Omit<Pick, "key">;
  /** Without one, it looks as it does on the map. */
  colour?: string;
  disabled?: boolean;
  onClick(): void;
}

function Tile({ pick, colour, ...rest }: TileProps) {
  return (
    <Button class="idea-tile" {...rest}>
      {colour ? <Medallion icon={bundled(pick.icon)} colour={colour} /> : <Likeness icon={pick.icon} />}
      <span dir="auto">{capital(pick.name)}</span>
    </Button>
  );
}

interface TargetProps {
  sheet: Sheet;
  approach: Pick;
  isShut: boolean;
  onPick(meaning: Meaning): void;
  onBack(): void;
}

function Targets({ sheet, approach, isShut, onPick, onBack }: TargetProps) {
  const [item, setItem] = useState<string>();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const send = (about?: string) => onPick({ approach: approach.key as Meaning["approach"], about, item });
  return (
    <>
      <div class="row idea-step">
        <Button class="idea-tile" aria-label={t("Back")} data-harmless onClick={onBack}>
          <Icon icon="return-arrow" />
        </Button>
        <Medallion icon={bundled(approach.icon)} colour={colourOfApproach(approach.key)} />
        <h3 ref={heading} class="grow" tabIndex={-1} data-announce>
          {t("{approach}: who or what?", { approach: approach.name })}
        </h3>
      </div>
      {sheet.items.length > 0 && (
        <fieldset class="idea-items" data-untold>
          <legend>{t("Using something? Tap it first.")}</legend>
          {sheet.items.map(({ key, name, icon }) => (
            <Button
              key={key}
              icon={bundled(icon)}
              aria-label={name}
              aria-pressed={item === key}
              text={item === key ? name : undefined}
              onClick={() => setItem(item === key ? undefined : key)}
            />
          ))}
        </fieldset>
      )}
      <div class="idea-tiles">
        {sheet.subjects.map((subject) => (
          <Tile key={subject.key} pick={subject} disabled={isShut} onClick={() => send(subject.key)} />
        ))}
        <Tile
          pick={{ name: t("Just do it"), icon: "sparkles" }}
          colour="gold"
          disabled={isShut}
          onClick={() => send()}
        />
      </div>
    </>
  );
}

export function IdeaSheet({ game, hero, sheet, onDone }: SheetProps) {
  const { view, act } = game;
  const { question, why_not: whyNot } = sheet;
  const who = hero.id;
  const [draft, setDraft] = useDraft<string>("idea");
  const [approach, setApproach] = useState<Pick>();
  const [isSending, setSending] = useState(false);
  const [isSent, setSent] = useState(false);
  const text = draft ?? question?.text ?? "";
  const isShut = isSending || isHeldUp(game) || !!whyNot;

  // A vote that has been cast would let the story go on while its player is still typing.
  useEffect(() => {
    const plan = view.own_ideas.plans.find(({ attempt }) => attempt.who === who);
    if (plan?.attempt.text && !text) setDraft(plan.attempt.text);
    if ((plan || who in view.votes) && !view.gm_is_person && !isHeldUp(game)) act({ type: "rethink", who });
  }, []);

  const send = async (meaning?: Meaning) => {
    if (isShut) return;
    setSending(true);
    const isTaken = await act({ type: "idea", who, text: text.trim(), meaning });
    if (isTaken) await new Promise((resume) => setTimeout(resume, WAIT_FOR_A_QUESTION_MS));
    setSending(false);
    if (!isTaken) return;
    setDraft(undefined);
    setApproach(undefined);
    setSent(true);
  };
  // While events play, the view still has the last question, or not yet the new one.
  const isUnderWay = game.playing && view.own_ideas.latest?.attempt.who === who;
  useEffect(() => {
    if (!isSent || (game.playing && !isUnderWay)) return;
    setSent(false);
    if (isUnderWay || !question) onDone();
  }, [isSent, game.playing, isUnderWay]);

  const submit = (event: Event) => {
    event.preventDefault();
    if (text.trim() || view.gm_is_person) send();
  };
  const ready = view.gm_is_person ? { icon: "hand" } : { icon: "light-bulb" };
  const guesses = question && question.text === text ? question.guesses : [];

  return (
    <div class="stack idea-sheet">
      <form class="idea-words" onSubmit={submit}>
        <textarea
          aria-label={t("My idea")}
          placeholder={t("I want to…")}
          value={text}
          rows={2}
          maxLength={LONGEST}
          dir="auto"
          autocomplete="off"
          enterkeyhint="send"
          onInput={(event) => setDraft(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && submit(event)}
        />
        <button
          type="submit"
          class="primary picture"
          data-harmless
          disabled={isShut || !(text.trim() || view.gm_is_person)}
        >
          <Icon icon={(isSending ? { icon: "hourglass" } : ready).icon} />
          {view.gm_is_person ? t("Put my hand up") : t("Try it!")}
        </button>
      </form>
      <div role="status">
        {whyNot ? (
          <p class="idea-reply">
            <Icon icon="hourglass" /> {whyNot}
          </p>
        ) : (
          question && (
            <p key={question.reply} class="idea-reply">
              <Icon icon="spell-book" /> {question.reply}
            </p>
          )
        )}
      </div>
      {!question && !whyNot && !approach && (
        <p class="idea-tip" data-announce>
          <Icon icon="microphone" /> {t("Type it, say it with the keyboard’s microphone, or tap a picture.")}
        </p>
      )}
      {guesses.length > 0 ? (
        <div class="choices">
          {guesses.map(({ attempt, meaning, hint }) => (
            <Button
              key={attempt.summary}
              class="deed"
              data-say={attempt.summary}
              disabled={isShut}
              onClick={() => send(meaning)}
            >
              <Reading attempt={attempt} />
              <span class="grow" dir="auto">
                {attempt.summary} <small>{hint}</small>
              </span>
            </Button>
          ))}
          <Button
            icon="cancel"
            text={t("None of these")}
            class="deed"
            disabled={isHeldUp(game)}
            onClick={() => act({ type: "rethink", who })}
          />
        </div>
      ) : approach ? (
        <Targets
          sheet={sheet}
          approach={approach}
          isShut={isShut}
          onPick={send}
          onBack={() => setApproach(undefined)}
        />
      ) : (
        <div class="idea-tiles">
          {sheet.approaches.map((each) => (
            <Tile
              key={each.key}
              pick={each}
              colour={colourOfApproach(each.key)}
              onClick={() => setApproach(each)}
            />
          ))}
        </div>
      )}
    </div>
  );
}
