import { useState } from "preact/hooks";
import { Medallion } from "../ui/icons/Icon";

interface Props {
  icon: string;
  title: string;
  about: string;
  onChoose(): unknown;
}

/** A button with a picture and a second line, which takes no second tap while the first is under way. */
export function Offer({ icon, title, about, onChoose }: Props) {
  const [busy, setBusy] = useState(false);
  const choose = async () => {
    if (busy) return;
    setBusy(true);
    await onChoose();
    setBusy(false);
  };
  return (
    <button type="button" class="game-choice" onClick={choose}>
      <Medallion icon={icon} />
      <span class="grow">
        {title}
        <small class="muted">{about}</small>
      </span>
    </button>
  );
}
