import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";

export interface Offer {
  key: string;
  title: string;
  summary: string;
  note?: string | false;
  chosen: boolean;
  choose(): unknown;
}

interface Props {
  kind: string;
  title: string;
  summary: string | undefined;
  offers: Offer[];
}

/** Shows what is chosen, and opens a list with room for a sentence about each. */
export function Chooser({ kind, title, summary, offers }: Props) {
  const [open, setOpen] = useState(false);
  const choose = (offer: Offer) => {
    setOpen(false);
    if (!offer.chosen) offer.choose();
  };
  return (
    <div class="setting chooser">
      <span class="grow">
        <b>
          <span class="content-kind">{kind}</span>: {title}
        </b>
        <small>{summary}</small>
      </span>
      {offers.some((offer) => !offer.chosen) && (
        <button type="button" aria-label={`Change the ${kind}`} onClick={() => setOpen(true)}>
          Change
        </button>
      )}
      {open && (
        <Dialog title={`Choose the ${kind}`} roomy={offers.length > 4} onClose={() => setOpen(false)}>
          <div class="offers">
            {offers.map((offer) => (
              <button key={offer.key} type="button" aria-pressed={offer.chosen} onClick={() => choose(offer)}>
                <span>
                  {offer.title} {offer.note && <em>{offer.note}</em>}
                </span>
                <small>{offer.summary}</small>
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
