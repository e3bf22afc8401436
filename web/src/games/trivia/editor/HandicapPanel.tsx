import { useEffect, useRef, useState } from "preact/hooks";
import { catalogue } from "../../../api/gameList";
import { JobProgress, useJob } from "../../../api/Job";
import { play } from "../../../api/newGame";
import { t } from "../../../i18n";
import { AsyncButton } from "../../../library/controls";
import { RateBar } from "../../../library/report/figures";
import type { Contender, Handicap, WinChances } from "../../../library/report/types.gen";
import { Verdict } from "../../../library/report/Verdict";
import { measured } from "../../../ui/browser/containerWidth";
import { Cross, Icon } from "../../../ui/icons/Icon";
import { toast } from "../../../ui/Toasts";
import { percent } from "../../../ui/words";

const GAME = "trivia";
const [FEWEST, MOST] = [2, 10];
const USUAL_WOUNDS = 6;
const WOUNDS = Array.from({ length: 12 }, (_, at) => at + 1);

function newcomer(skill: Contender["skill"]): Contender {
  return { name: "", skill, wounds: USUAL_WOUNDS };
}

function knownSkills() {
  return catalogue.value?.games.find((game) => game.name === GAME)?.bots ?? [];
}

interface RowProps {
  player: Contender;
  label: string;
  onChange(player: Contender): void;
  onRemove?(): void;
}

function PlayerRow({ player, label, onChange, onRemove }: RowProps) {
  return (
    <li class="contender">
      <input
        aria-label={t("Name of {player}", { player: label })}
        placeholder={label}
        maxLength={24}
        dir="auto"
        value={player.name}
        onInput={({ currentTarget }) => onChange({ ...player, name: currentTarget.value })}
      />
      <select
        aria-label={t("Skill of {player}", { player: label })}
        value={player.skill}
        onChange={({ currentTarget }) =>
          onChange({ ...player, skill: currentTarget.value as Contender["skill"] })
        }
      >
        {knownSkills().map(({ strength, name }) => (
          <option key={strength} value={strength}>
            {name}
          </option>
        ))}
      </select>
      <select
        aria-label={t("Wounds of {player}", { player: label })}
        value={player.wounds}
        onChange={({ currentTarget }) => onChange({ ...player, wounds: Number(currentTarget.value) })}
      >
        {WOUNDS.map((count) => (
          <option key={count} value={count}>
            {t("{count, plural, one {# wound} other {# wounds}}", { count })}
          </option>
        ))}
      </select>
      <button
        type="button"
        class="quiet"
        aria-label={t("Remove {player}", { player: label })}
        disabled={!onRemove}
        onClick={onRemove}
      >
        <Cross />
      </button>
    </li>
  );
}

function describe(skill: string, kind?: string) {
  return kind
    ? t(
        "{skill}, as a {kind, select, wizard {Wizard} rogue {Rogue} warrior {Warrior} monster {Monster} priest {Priest} other {{kind}}}",
        { skill, kind },
      )
    : skill;
}

function Comparison({ handicap, deck, cutthroat }: { handicap: Handicap; deck: string; cutthroat: boolean }) {
  const { players, classes, before, after, games, unfinished } = handicap;
  const skills = knownSkills();
  const fair = 1 / players.length;
  const order = t("Join in this order: {names}.", { names: players.map((player) => player.name).join(", ") });
  const open = async ({ wounds }: WinChances) => {
    const limits = Object.fromEntries(wounds.map((limit, at) => [at + 1, limit]));
    await play(GAME, deck, { style: "classic", limits, cutthroat });
    toast(order);
  };
  const warnings = unfinished
    ? [
        t(
          "{count, plural, one {# game never finished, and went uncounted.} other {# games never finished, and went uncounted.}}",
          { count: unfinished },
        ),
      ]
    : [];
  const top = useRef<HTMLDivElement>(null);
  // On a phone it comes below the form.
  useEffect(() => void top.current?.firstElementChild?.scrollIntoView({ block: "nearest" }), [handicap]);
  return (
    <div ref={top} class="stack">
      <Verdict {...handicap} warnings={warnings} />
      <section class="panel stack">
        <h3>{t("Chances of winning")}</h3>
        <table class="figures comparison">
          <thead>
            <tr>
              <th scope="col">{t("Player")}</th>
              <th scope="col">{t("As listed")}</th>
              <th scope="col">{t("Suggested")}</th>
            </tr>
          </thead>
          <tbody>
            {players.map(({ name, skill }, at) => (
              <tr key={at}>
                <th scope="row" dir="auto">
                  {name}{" "}
                  <small class="muted">
                    {describe(skills.find((each) => each.strength === skill)?.name ?? "", classes[at])}
                  </small>
                </th>
                {[before, after].map(({ wounds, chances }, column) => (
                  <td key={column}>
                    <span class="report-limit">
                      {t("{count, plural, one {# wound} other {# wounds}}", { count: wounds[at] ?? 0 })}
                    </span>
                    {chances[at] && <RateBar rate={chances[at]} fair={fair} />}
                  </td>
                ))}
              </tr>
            ))}
            <tr>
              <th scope="row">{t("Length")}</th>
              <td>{before.length}</td>
              <td>{after.length}</td>
            </tr>
          </tbody>
        </table>
        <small class="muted">
          {t(
            "The upright line is a fair chance, {fair}, and each whisker is a 95% interval. Each column is from {count, plural, one {# fresh game} other {# fresh games}} that played no part in the search.",
            { fair: percent(fair), count: games },
          )}
        </small>
        <div class="row wrap report-controls">
          <p>
            {t("The limits go to the seats in turn.")} {order}
            {classes.length > 0 && ` ${t("It matters who shares a class, so pick the classes shown.")}`}
          </p>
          <AsyncButton look="primary" work={() => open(after)}>
            {t("Open a table with the suggested limits")}
          </AsyncButton>
        </div>
      </section>
    </div>
  );
}

export function HandicapPanel({ name }: { name: string }) {
  const job = useJob<Handicap>();
  const [players, setPlayers] = useState([newcomer("easy"), newcomer("normal"), newcomer("hard")]);
  const [cutthroat, setCutthroat] = useState(false);
  const [found, setFound] = useState<{ handicap: Handicap; cutthroat: boolean }>();
  const run = async () => {
    const named = players.map((player, at) => ({
      ...player,
      name: player.name.trim() || t("Player {number}", { number: at + 1 }),
    }));
    const handicap = await job.run("/library/handicap", { name, players: named, cutthroat });
    if (handicap) setFound({ handicap, cutthroat });
  };
  return (
    <section ref={measured} class="report" aria-label={t("Handicap")}>
      <div class={`report-columns handicap ${found ? "" : "alone"}`}>
        <div class="panel stack">
          <h2>{t("Who is playing?")}</h2>
          <p>
            {t(
              "Give a beginner more wounds and an expert fewer, and anyone can win. Bots find out how many.",
            )}
          </p>
          <ol class="stack">
            {players.map((player, at) => (
              <PlayerRow
                key={at}
                player={player}
                label={t("Player {number}", { number: at + 1 })}
                onChange={(changed) => setPlayers(players.map((each) => (each === player ? changed : each)))}
                onRemove={
                  players.length > FEWEST
                    ? () => setPlayers(players.filter((each) => each !== player))
                    : undefined
                }
              />
            ))}
          </ol>
          <div class="choices side-by-side">
            <button
              type="button"
              disabled={players.length >= MOST}
              onClick={() => setPlayers([...players, newcomer("normal")])}
            >
              {t("Add a player")}
            </button>
            <button type="button" aria-pressed={cutthroat} onClick={() => setCutthroat(!cutthroat)}>
              {cutthroat ? t("Cutthroat: on") : t("Cutthroat: off")}
            </button>
          </div>
          <ul class="muted">
            {knownSkills().map((skill) => (
              <li key={skill.name}>
                <small>
                  <b>{skill.name}.</b> {skill.blurb}.
                </small>
              </li>
            ))}
          </ul>
          <JobProgress job={job} />
          {!job.step && (
            <button type="button" class="primary big" onClick={run}>
              <Icon icon="scales" /> {t("Even it out")}
            </button>
          )}
          <p class="unseen" role="status">
            {found && !job.step && t("The suggestion is ready.")}
          </p>
        </div>
        {found && <Comparison {...found} deck={name} />}
      </div>
    </section>
  );
}
