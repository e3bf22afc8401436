import { useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { Dialog } from "../../../../ui/Dialog";
import { TextForm } from "../../../../ui/TextForm";

export interface Question {
  title: string;
  label: string;
  about?: string;
  onName(name: string): void;
}

export function AskName({ title, label, about, onName, onClose }: Question & { onClose(): void }) {
  const submit = (name: string) => {
    onClose();
    onName(name.replace(/\p{Surrogate}/gu, ""));
  };
  return (
    <Dialog title={title} onClose={onClose}>
      {about && <p>{about}</p>}
      <TextForm
        label={label}
        submit={t("Add it")}
        maxLength={60}
        capitals="sentences"
        focus
        onSubmit={submit}
      />
    </Dialog>
  );
}

export function AddByName({ text, ...question }: Question & { text: string }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button class="adds" text={text} onClick={() => setAsking(true)} />
      {isAsking && <AskName {...question} onClose={() => setAsking(false)} />}
    </>
  );
}

export const NEW_SCENE = { title: t("A new scene"), label: t("What is the scene called?") };
export const NEW_ITEM = {
  title: t("A new item"),
  label: t("What is it?"),
  about: t("Something to find and carry, such as “A golden key”."),
};
