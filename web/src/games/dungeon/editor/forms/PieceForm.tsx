import { t } from "../../../../i18n";
import {
  Count,
  type Kinds,
  Line,
  Menu,
  type Option,
  optionsOf,
  Prose,
  Switch,
  WholeName,
} from "../../../../library/fields";
import { Button } from "../../../../ui/Button";
import { allyOrMonster } from "../looks";
import { hiddenKeys, newKey, withLock } from "../plan/doors";
import { type Piece, withPiece } from "../plan/plan";
import { tagOf, type Word } from "../plan/tags";
import { canHold, DOORS, doorOf, keyChoice } from "../plan/tools";
import { MOST_HEROES, PARTIES, SMALL_PARTIES } from "../triggers/pickers";
import { TriggersOf } from "../triggers/Triggers";
import type { MonsterKind } from "../types.gen";
import { FigureFields, type Parts } from "./FigureFields";
import { TreasureForm } from "./TreasureForm";

export const MOST_DAMAGE = 20;
const MOST_LIFE = 99;
const RULES: Option[] = [
  ["either", t("Both sets of rules")],
  ["advanced", t("The advanced rules only")],
  ["basic", t("The basic rules only")],
];

/** What a new trigger would wait for or do, and the button that makes it. */
function offerFor(piece: Piece): [Word, string] | undefined {
  if (piece.door) return ["open", t("Say what opens it")];
  if (piece.furniture) return ["use", piece.use ? t("Say what it does") : t("Let heroes use it")];
  if (typeof piece.plate === "string") return ["step", t("Say what it does")];
  if (piece.later) return ["arrive", t("Say when it comes")];
  return piece.monster || piece.ally ? ["slain", t("Say what happens if it is slain")] : undefined;
}

export function PieceForm(props: Omit<Parts, "set">) {
  const { editor, square, piece } = props;
  const { box, plan } = editor;
  const set = (part: Piece, field = Object.keys(part).join()) =>
    editor.edit(withPiece(plan.value, square, { ...piece, ...part }), `${square} ${field}`);
  const kindOf = (sort: "monster" | "furniture" | "trap" | "ally", kinds: Kinds) => (
    <Menu
      label={t("Kind")}
      value={piece[sort] ?? ""}
      options={optionsOf(kinds)}
      set={(kind) => set({ [sort]: kind })}
    />
  );
  const name = (
    <Line
      label={t("Its own name")}
      value={piece.name}
      placeholder={t("None")}
      set={(name) => set({ name: name || undefined })}
    />
  );
  const goal = <p class="muted">{t("The goal reads: “{text}”", { text: plan.value.heading.goal.text })}</p>;
  const { rules } = plan.value.heading;
  const offer = offerFor(piece);
  const wiring = offer && (
    <TriggersOf
      editor={editor}
      target={{ square, isRoom: false, tag: tagOf(piece) }}
      word={offer[0]}
      offer={offer[1]}
    />
  );
  const isMachinery = !!piece.use || piece.door === "gate" || typeof piece.plate === "string";
  return (
    <>
      {isMachinery && wiring}
      {piece.monster && <Figures kind={editor.boxInPlay.value.monsters[piece.monster]} life={piece.life} />}
      {piece.monster && (
        <div class="pair">
          {kindOf("monster", box.monsters)}
          {name}
        </div>
      )}
      {piece.goal && goal}
      {piece.monster && <MonsterFields {...props} set={set} />}
      {piece.furniture && (
        <div class="pair">
          {kindOf("furniture", box.furniture)}
          {name}
        </div>
      )}
      {piece.furniture && (piece.use || piece.tag) && (
        <Line
          label={t("The words on its button")}
          value={piece.use}
          placeholder={t("Heroes cannot use it")}
          set={(use) => set({ use: use || undefined })}
        />
      )}
      {typeof piece.plate === "string" && <PartyMenu piece={piece} set={set} />}
      {piece.ally && (
        <div class="pair">
          {kindOf("ally", { ...box.allies, ...box.monsters })}
          <WholeName label={t("Name")} value={piece.name ?? ""} set={(name) => set({ name })} />
        </div>
      )}
      {piece.ally && <AllyFields {...props} set={set} />}
      {(piece.monster || piece.ally) && <FigureFields {...props} set={set} />}
      {piece.trap && (
        <div class="pair">
          {kindOf("trap", box.traps)}
          <Count
            label={t("Damage")}
            value={piece.damage ?? undefined}
            least={1}
            most={MOST_DAMAGE}
            usual={plan.value.heading.trap_damage}
            set={(damage) => set({ damage })}
          />
        </div>
      )}
      {piece.trap && (
        <Switch
          label={t("In plain sight, under the advanced rules")}
          icon="wolf-trap"
          value={piece.known}
          set={(known) => set({ known })}
        />
      )}
      {(piece.monster || piece.furniture || piece.trap) && (rules === "either" || piece.rules) && (
        <Menu
          label={t("It is there under")}
          value={piece.rules ?? "either"}
          options={RULES}
          set={(rules) => set({ rules: rules as Piece["rules"] })}
        />
      )}
      {piece.door && <DoorFields {...props} set={set} />}
      {typeof piece.captive === "string" && (
        <>
          <Line label={t("Name")} value={piece.captive} set={(captive) => set({ captive })} />
          {goal}
          <Prose
            label={t("Read aloud when they are freed")}
            value={piece.text}
            set={(text) => set({ text })}
          />
        </>
      )}
      {(piece.treasure || canHold(piece, box)) && (
        <TreasureForm
          editor={editor}
          title={piece.monster ? t("It drops") : t("It holds")}
          treasure={piece.treasure}
          set={(treasure, field) => set({ treasure }, field)}
        />
      )}
      {!isMachinery && wiring}
    </>
  );
}

function Figures({ kind, life }: { kind: MonsterKind | undefined; life: number | null | undefined }) {
  if (!kind) return null;
  const { move, attack, far_attack, defence, life_per_hero } = kind;
  const figures = [
    [t("Life"), life ?? kind.life],
    [t("Move"), move],
    [t("Attack"), attack],
    [t("Shoot"), far_attack],
    [t("Defence"), defence],
  ];
  return (
    <div class="parchment vital-figures">
      <dl>
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure || "–"}</dd>
          </div>
        ))}
      </dl>
      <p>
        {t("Level {level}.", { level: kind.level })} {kind.blurb}{" "}
        {life_per_hero > 0 &&
          t("It has {life} more life for each hero after the first.", { life: life_per_hero })}
      </p>
    </div>
  );
}

function PartyMenu({ piece, set }: Pick<Parts, "piece" | "set">) {
  return (
    <Menu
      label={t("It is there for")}
      value={String(piece.party ?? 1)}
      options={PARTIES}
      set={(party) => set({ party: Number(party) })}
    />
  );
}

function Life({ editor, piece, set }: Omit<Parts, "square">) {
  return (
    <Count
      label={t("Life")}
      value={piece.life ?? undefined}
      least={1}
      most={MOST_LIFE}
      usual={allyOrMonster(piece, editor.boxInPlay.value)?.life}
      set={(life) => set({ life })}
    />
  );
}

function AllyFields({ editor, piece, set }: Parts) {
  return (
    <>
      <div class="pair">
        <PartyMenu piece={piece} set={set} />
        <Menu
          label={t("But at most")}
          value={String(piece.up_to ?? MOST_HEROES)}
          options={SMALL_PARTIES}
          set={(most) => set({ up_to: Number(most) })}
        />
      </div>
      <Life editor={editor} piece={piece} set={set} />
    </>
  );
}

function MonsterFields({ editor, piece, set }: Parts) {
  return (
    <>
      <div class="pair">
        <PartyMenu piece={piece} set={set} />
        <Life editor={editor} piece={piece} set={set} />
      </div>
      <Switch
        label={t("Boss: it must be slain")}
        icon="crowned-skull"
        value={piece.goal}
        set={(goal) => set({ goal })}
      />
      <Switch
        label={t("Comes only at the alarm")}
        icon="ringing-bell"
        value={piece.alarm}
        set={(alarm) => set({ alarm })}
      />
    </>
  );
}

function DoorFields({ editor, square, piece, set }: Parts) {
  const [plan, key] = [editor.plan.value, piece.key];
  return (
    <>
      <Menu
        label={t("Kind")}
        value={piece.door ?? ""}
        options={DOORS.map(({ id, name }) => [id, name])}
        set={(kind) => set({ ...doorOf(plan, kind, piece) })}
      />
      {piece.door === "gate" && (
        <Switch
          label={t("It starts open")}
          icon="open-gate"
          value={piece.open}
          set={(open) => set({ open })}
        />
      )}
      {(piece.door === "secret" || (piece.door === "gate" && (plan.heading.rules === "either" || key))) && (
        <Switch
          label={piece.door === "gate" ? t("Under the basic rules it is locked") : t("It is locked too")}
          icon="padlock"
          value={!!key}
          set={(on) => set({ key: on ? newKey(plan) : undefined })}
        />
      )}
      {(key || piece.door === "locked") && (
        <WholeName
          label={t("The name of its key")}
          value={key ?? ""}
          set={(name) => editor.edit(withLock(plan, square, name))}
        />
      )}
      {key && !hiddenKeys(plan).includes(key) && (
        <Button
          text={t("Hide “{key}”", { key })}
          class="primary"
          onClick={() => editor.pick("treasure", keyChoice(key))}
        />
      )}
    </>
  );
}
