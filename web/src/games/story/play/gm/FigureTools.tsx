import { useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { Dialog } from "../../../../ui/Dialog";
import { hue } from "../../../../ui/icons/Icon";
import { capital, signed } from "../../../../ui/words";
import type { Creature, HeroView, Token } from "../../types.gen";
import type { Ability } from "../abilities";
import { MonsterCard } from "../book/Cards";
import { colourOf, entries, type Figure, isHero, nameOf, offersOf, type Props, promptOf } from "../common";
import { TokenFace } from "../folio/gear/Token";
import { HeroSummary } from "../Party";
import { DialogButton, FolioButton, ShopButton } from "../screens/SeatButtons";
import { AbilityButtons } from "../turn/Abilities";
import { OfferList, Picture, Pictures } from "../turn/Offers";
import { turnActionsOf } from "../turn/Turn";

const TALLIES = {
  hp: { label: t("HP"), amounts: [-5, -1, 1, 5] },
  gold: { label: t("Gold"), amounts: [-10, -1, 1, 10] },
  xp: { label: t("XP"), amounts: [-25, -5, 5, 25] },
};
const PACES = [
  [t("Half"), 0.5],
  [t("Normal"), 1],
  [t("Double"), 2],
] satisfies Array<[string, number]>;
// Translators: kinds of loot, which the game master can search by.
const KINDS: Record<Token["kind"], string> = {
  weapon: t("weapon"),
  gear: t("gear"),
  potion: t("potion"),
  buff: t("buff"),
  pet: t("pet"),
  thing: t("thing"),
  gold: t("gold"),
};
/** The average of 2d6, which S29 gives as a guide. */
const FLIGHT_TURNS = 7;

type TallyProps = { game: Props; who: number | null; of: keyof typeof TALLIES; now?: number };

export function Tally({ game, who, of, now }: TallyProps) {
  const { label, amounts } = TALLIES[of];
  return (
    <div class="tally">
      <b>
        {label} {now}
      </b>
      {amounts.map((amount) => (
        <Button key={amount} onClick={() => game.act({ type: "adjust", who, [of]: amount })}>
          {signed(amount)}
          <span class="unseen"> {label}</span>
        </Button>
      ))}
    </div>
  );
}

function TokenButton({ token, onClick }: { token: Token; onClick(): void }) {
  return (
    <Button class="deed" onClick={onClick}>
      <TokenFace token={token} />
      <span class="grow">
        {token.name} <small>{token.effect || token.text}</small>
      </span>
    </Button>
  );
}

function LootBox({ game, hero, onDone }: { game: Props; hero: HeroView; onDone(): void }) {
  const [wanted, setWanted] = useState("");
  const tokens = entries(game.view.brief.box.loot).filter(([, token]) =>
    `${token.name} ${KINDS[token.kind]} ${token.effect}`.toLowerCase().includes(wanted.trim().toLowerCase()),
  );
  const give = async (token: string) => (await game.act({ type: "grant", who: hero.id, token })) && onDone();
  return (
    <>
      <input
        type="search"
        aria-label={t("Find loot")}
        placeholder={t("Find: potion, pet, ARM…")}
        value={wanted}
        onInput={(event) => setWanted(event.currentTarget.value)}
      />
      <div class="tool-grid">
        {tokens.map(([id, token]) => (
          <TokenButton key={id} token={token} onClick={() => give(id)} />
        ))}
      </div>
      {tokens.length === 0 && <p>{t("Nothing in the box is like that.")}</p>}
    </>
  );
}

function Movement({ game, figure }: { game: Props; figure: Figure }) {
  const { act, view } = game;
  const who = figure.id;
  const turn = (by: number) => act({ type: "face", who, facing: (figure.facing + by) % 360 });
  const flying = figure.charms.some(({ bonus }) => bonus.flies);
  return (
    <details>
      <summary>{t("Pace, flight and turns")}</summary>
      <div class="stack">
        <div class="tally">
          <b>{t("Facing")}</b>
          <Button
            icon="anticlockwise-rotation"
            aria-label={t("Turn left")}
            data-repeats
            onClick={() => turn(315)}
          />
          <Button
            icon="clockwise-rotation"
            aria-label={t("Turn right")}
            data-repeats
            onClick={() => turn(45)}
          />
        </div>
        <div class="tally">
          <b>{t("Pace")}</b>
          {PACES.map(([label, pace]) => (
            <Button
              key={label}
              text={label}
              aria-pressed={figure.pace === pace}
              onClick={() => act({ type: "set_pace", who, pace })}
            />
          ))}
        </div>
        <div class="tally">
          <b>{t("Flight")}</b>
          {[0, 2, FLIGHT_TURNS, 12].map((turns) => (
            <Button
              key={turns}
              text={turns ? t("{turns, plural, one {# turn} other {# turns}}", { turns }) : t("Land")}
              disabled={!turns && !flying}
              onClick={() => act({ type: "set_flight", who, turns })}
            />
          ))}
        </div>
        <div class="choices side-by-side">
          <Button
            text={t("Give the turn back")}
            disabled={!view.fight}
            onClick={() => act({ type: "waive", who })}
          />
          <Button text={t("Lose a turn")} onClick={() => act({ type: "lose_turn", who })} />
        </div>
      </div>
    </details>
  );
}

interface ToolsProps {
  game: Props;
  onClose(): void;
  onMove(): void;
}

function HeroTools({ game, hero, onClose, onMove }: ToolsProps & { hero: HeroView }) {
  const { view, act } = game;
  const who = hero.id;
  const playing = view.stage === "play" && hero.status === "playing";
  const call = async (abilities: Ability[]) =>
    (await act({ type: "call_roll", who, abilities, what: view.ideas[who] ?? "" })) && onClose();
  return (
    <>
      <div class="member" style={hue(colourOf(view, hero))}>
        <HeroSummary view={view} hero={hero} />
      </div>
      {playing && (
        <>
          <h3>{t("Call a roll")}</h3>
          <AbilityButtons hero={hero} mixes={view.controls[who]?.mixes} onPick={call} />
        </>
      )}
      <div class="pictures">
        <FolioButton hero={hero} />
        <ShopButton game={game} hero={hero} />
        <Pictures game={game} offers={turnActionsOf(game, hero)} onDone={onClose} />
        <DialogButton icon="present" label={t("Give loot")} roomy>
          {(close) => <LootBox game={game} hero={hero} onDone={close} />}
        </DialogButton>
        <DialogButton icon="robber-hand" label={t("Take loot")}>
          {() =>
            Object.entries(hero.folio.slots).map(([slot, held]) => {
              const token = view.brief.box.loot[held.token];
              const take = () => act({ type: "confiscate", who, slot });
              return token && <TokenButton key={slot} token={token} onClick={take} />;
            })
          }
        </DialogButton>
        {view.stage === "gather" && (
          <Picture
            icon="anticlockwise-rotation"
            label={t("Swap for another")}
            onClick={() => act({ type: "put_back", who })}
          />
        )}
        {playing && <Picture icon="move" label={t("Place")} onClick={onMove} />}
      </div>
      <Tally game={game} who={who} of="hp" now={hero.sheet.hp} />
      <Tally game={game} who={who} of="gold" now={hero.sheet.purse} />
      <Tally game={game} who={who} of="xp" now={hero.folio.xp} />
    </>
  );
}

function CreatureTools({ game, creature, onClose, onMove }: ToolsProps & { creature: Creature }) {
  const { view } = game;
  const who = creature.id;
  const card = view.cards[creature.card];
  const send = async (action: unknown) => (await game.act(action)) && onClose();
  const due = view.fight?.due.includes(who);
  const own = offersOf(promptOf(game, "lead")).filter(
    ({ action }) => action.type !== "automate" && "who" in action && action.who === who,
  );
  const ways = view.script?.monsters[creature.card]?.ways ?? [];
  return (
    <>
      {card && <MonsterCard card={card} rows={[creature]} />}
      {ways.length > 0 && (
        <p class="muted">
          {t("Ways round it: {ways}", { ways: ways.map(({ label }) => label).join(" · ") })}
        </p>
      )}
      <div class="pictures">
        {due && (
          <Picture icon="gears" label={t("Play it for me")} onClick={() => send({ type: "automate", who })} />
        )}
        <Picture icon="move" label={t("Place")} onClick={onMove} />
        <Picture icon="exit-door" label={t("Send away")} onClick={() => send({ type: "dismiss", who })} />
      </div>
      <OfferList game={game} offers={own} onDone={onClose} />
      <Tally game={game} who={who} of="hp" now={creature.hp} />
    </>
  );
}

/** All that a game master can do to one character, monster or ally. */
export function FigureTools({ figure, ...tools }: ToolsProps & { figure: Figure }) {
  return (
    <Dialog title={isHero(figure) ? nameOf(figure) : capital(nameOf(figure))} onClose={tools.onClose}>
      {isHero(figure) ? (
        <HeroTools {...tools} hero={figure} />
      ) : (
        <CreatureTools {...tools} creature={figure} />
      )}
      {tools.game.view.stage === "play" && <Movement game={tools.game} figure={figure} />}
    </Dialog>
  );
}
