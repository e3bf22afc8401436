import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { bySeries, kindName } from "../api/gameList";
import { rich, t } from "../i18n";
import { Dialog } from "../ui/Dialog";

export interface Offer {
  key: string;
  title: string;
  summary: string;
  note?: string | false;
  series?: string;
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
  const groups = bySeries(offers);
  const choose = (offer: Offer) => {
    setOpen(false);
    if (!offer.chosen) offer.choose();
  };
  return (
    <div class="setting chooser">
      <span class="grow">
        <b>
          {rich("{label}: {value}", {
            label: <span class="content-kind">{kindName(kind)}</span>,
            value: title,
          })}
        </b>
        <small>{summary}</small>
      </span>
      {offers.some((offer) => !offer.chosen) && (
        <button
          type="button"
          aria-label={t(
            "{kind, select, deck {Change the deck} quest {Change the quest} adventure {Change the adventure} campaign {Change the campaign} other {Change the {kind}}}",
            { kind },
          )}
          onClick={() => setOpen(true)}
        >
          {t("Change")}
        </button>
      )}
      {open && (
        <Dialog
          title={t(
            "{kind, select, deck {Choose the deck} quest {Choose the quest} adventure {Choose the adventure} campaign {Choose the campaign} other {Choose the {kind}}}",
            { kind },
          )}
          roomy={offers.length > 4}
          onClose={() => setOpen(false)}
        >
          {groups.map(([series, members]) => (
            <Fragment key={series}>
              {groups.length > 1 && <h3 dir="auto">{series || t("On their own")}</h3>}
              <div class="offers">
                {members.map((offer) => (
                  <button
                    key={offer.key}
                    type="button"
                    aria-pressed={offer.chosen}
                    onClick={() => choose(offer)}
                  >
                    <span>
                      {offer.title} {offer.note && <em>{offer.note}</em>}
                    </span>
                    <small>{offer.summary}</small>
                  </button>
                ))}
              </div>
            </Fragment>
          ))}
        </Dialog>
      )}
    </div>
  );
}
