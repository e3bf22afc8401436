/** Asks the server for a new quest, which bots try until it is as hard as was wanted. */
import "./generator.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { loadCatalogue } from "../../shell/catalogue";
import { JobProgress, useJob } from "../../shell/Job";
import { Dialog } from "../../ui/Dialog";
import { Icon, Medallion } from "../../ui/Icon";
import type { DungeonOrder, NewDungeon as Made, Shelved } from "../types.gen";

interface Pick<T> {
  value: T;
  label: string;
  about?: string;
  icon?: string;
}

const SIZES: Pick<number>[] = [
  { value: 6, label: "Small", about: "6 rooms", icon: "wooden-door" },
  { value: 10, label: "Middling", about: "10 rooms", icon: "dungeon-gate" },
  { value: 16, label: "Large", about: "16 rooms", icon: "castle" },
];
const DIFFICULTIES: Pick<DungeonOrder["difficulty"]>[] = [
  { value: "easy", label: "Easy", about: "Bots win 9 in 10", icon: "rat" },
  { value: "normal", label: "Normal", about: "Bots win 3 in 4", icon: "orc-head" },
  { value: "hard", label: "Hard", about: "Bots win 1 in 2", icon: "crowned-skull" },
];
const ONE_TO_FIVE = [1, 2, 3, 4, 5].map((value) => ({ value, label: String(value) }));
const USUAL_PARTY = 4;

interface Props {
  /** A table whose campaign sets the level, and how many heroes sit at it. */
  table?: { code: string; heroes: number };
  onMade(file: Shelved): unknown;
  /** What to do with it next. */
  next(file: Shelved): ComponentChildren;
  onClose(): void;
}

export function NewDungeon({ table, onMade, next, onClose }: Props) {
  const job = useJob<Made>();
  const [made, setMade] = useState<Made>();
  const [order, setOrder] = useState<DungeonOrder>({
    rooms: 10,
    difficulty: "normal",
    players: Math.min(ONE_TO_FIVE.length, table?.heroes || USUAL_PARTY),
    level: 1,
    table: table?.code ?? null,
  });
  const dig = async () => {
    const result = await job.run("/library/dungeons", order);
    if (!result) return;
    loadCatalogue();
    setMade(result);
    onMade(result.file);
  };
  if (made)
    return (
      <Dialog key="made" title="Your dungeon is ready" onClose={onClose}>
        <div class="parchment row dug">
          <Medallion icon="dungeon-gate" />
          <div class="grow">
            <h3>{made.file.title}</h3>
            <p>{made.file.summary}</p>
          </div>
        </div>
        <p class="muted">{made.verdict} It is saved in your library.</p>
        <div class="choices side-by-side">{next(made.file)}</div>
      </Dialog>
    );
  const choice = <K extends keyof DungeonOrder>(legend: string, key: K, picks: Pick<DungeonOrder[K]>[]) => (
    <fieldset class="dungeon-choice" disabled={job.step !== null}>
      <legend>{legend}</legend>
      {picks.map(({ value, label, about, icon }) => (
        <button
          key={label}
          type="button"
          aria-pressed={order[key] === value}
          onClick={() => setOrder({ ...order, [key]: value })}
        >
          {icon && <Icon icon={icon} />}
          {label}
          {about && <small>{about}</small>}
        </button>
      ))}
    </fieldset>
  );
  return (
    <Dialog key="order" title="A new dungeon" onClose={onClose}>
      {choice("Size", "rooms", SIZES)}
      {choice("Difficulty", "difficulty", DIFFICULTIES)}
      {choice("Heroes", "players", ONE_TO_FIVE)}
      {table ? (
        <p class="muted">It is made for this table’s heroes, at their level and with their gear.</p>
      ) : (
        choice("Their level", "level", ONE_TO_FIVE)
      )}
      <div class="dungeon-foot">
        {job.step ? (
          <JobProgress job={job} />
        ) : (
          <button type="button" class="primary" onClick={dig}>
            Dig it
          </button>
        )}
      </div>
    </Dialog>
  );
}
