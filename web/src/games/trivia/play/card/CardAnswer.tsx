import type { OpenPrompt } from "../../../../api/types.gen";
import type { Act } from "../../../../table/gameUi";
import { PromptTextForm } from "../../../../table/prompts/Prompts";
import { wide } from "../../../../ui/browser/screen";
import { path } from "../../../../ui/router";
import type { Face } from "./CardFace";
import { NumberPad } from "./NumberPad";
import { Ordering } from "./Ordering";

const LONGEST_ANSWER = 120;

interface Props {
  face: Face;
  prompt: OpenPrompt;
  act: Act;
  /** The word on the button. */
  submit: string;
}

/** A typed answer, a number or an order. A card's choices are on its face. */
export function CardAnswer({ face, prompt, act, submit }: Props) {
  const { form } = prompt;
  if (!form) return null;
  const key = face.text + face.picture + face.items.join();
  const shared = {
    submit,
    draft: `${path.value}/${prompt.id}`,
    send: (text: string) => act({ ...form.action, [form.field]: text }, prompt),
  };
  if (form.kind === "number") return <NumberPad key={key} unit={face.unit} {...shared} />;
  if (form.kind === "order")
    return <Ordering key={key} items={face.items} values={face.values} {...shared} />;
  // A phone's keyboard would cover the picture before it has been seen.
  const focus = prompt.holds_up_play && (wide.value || !face.picture);
  return (
    <PromptTextForm
      focus={focus}
      key={key}
      prompt={prompt}
      act={act}
      submit={submit}
      maxLength={LONGEST_ANSWER}
    />
  );
}
