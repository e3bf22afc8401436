import { parse } from "yaml";
import { t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { Dialog } from "../../../../ui/Dialog";
import { bundled } from "../../../../ui/icons/bundledIcon";
import { Icon } from "../../../../ui/icons/Icon";
import { addNamed } from "../document/adding";
import { entries, type Part, parts, text } from "../document/data";
import { useEditor } from "../editorState";
import ready from "./readyMonsters.yaml?raw";

interface Props {
  title: string;
  /** Offers the story's own monsters too. */
  withOwn?: boolean;
  /** Changes the story in place, once the card is in it. */
  use?(story: Part, card: string): void;
  onPicked?(card: string): void;
  onClose(): void;
}

const readyCards = () => parts(parse(ready));

export const plainCard = (face: Part): Part => ({
  ...face,
  text: "",
  hp: 6,
  hp_per_hero: 5,
  to_hit: 14,
  damage: "d4",
  resolve: 2,
});

export function PickMonster({ title, withOwn, use, onPicked, onClose }: Props) {
  const editor = useEditor();
  const own = withOwn ? entries(editor.story.monsters).filter(([, card]) => card.label !== "ally") : [];
  const blank = plainCard({ name: t("My own monster"), icon: "imp-laugh" });
  const button = (card: Part, id?: string) => {
    const pick = () => {
      onClose();
      const picked = editor.edit((story) => {
        const key = id ?? addNamed(story, ["monsters"], card);
        use?.(story, key);
        return key;
      });
      onPicked?.(picked);
    };
    return (
      <Button key={id ?? text(card.name)} onClick={pick}>
        <Icon icon={bundled(text(card.icon))} />
        <span class="grow">
          {text(card.name)} <small>{text(card.text)}</small>
        </span>
      </Button>
    );
  };
  return (
    <Dialog title={title} roomy onClose={onClose}>
      {own.length > 0 && (
        <>
          <h3>{t("In this story")}</h3>
          <div class="monster-shelf">{own.map(([id, card]) => button(card, String(id)))}</div>
        </>
      )}
      <h3>{t("Start from one of these, and change what you like")}</h3>
      <div class="monster-shelf">{[...readyCards(), blank].map((card) => button(card))}</div>
    </Dialog>
  );
}
