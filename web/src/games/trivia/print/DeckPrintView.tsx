import { mediaUrl } from "../../../api/media";
import { rich, t } from "../../../i18n";
import type { PrintProps } from "../../../library/contentTools";
import { LEVELS } from "../../../library/controls";
import { Batches, PrintView } from "../../../print/PrintView";
import type { Part } from "../../../print/sheets";
import { useParts } from "../../../print/useParts";
import { characterPages, markerPages, picturePages, questionPages } from "./cards";
import { rulesPages } from "./rules";
import type { DeckKit } from "./types.gen";

const EVERY_CARD = { levels: LEVELS, leave_out: [] as string[], batch: 0 };
type Selection = typeof EVERY_CARD;

const SRD_CREDIT = t(
  "Includes material from the System Reference Documents 5.1 and 5.2.1 by Wizards of the Coast LLC (dndbeyond.com/srd), CC BY 4.0.",
);

const PICTURES_CREDIT = t(
  "Pictures from Noto Emoji (Apache 2.0), flag-icons, Natural Earth and d3-celestial.",
);

function partsOf(kit: DeckKit): Part[] {
  const { cards, long } = questionPages(kit);
  // The rest of the box came with the first batch.
  const spare = kit.batch > 0;
  return [
    {
      id: "rules",
      name: t("Rules"),
      about: t("All on one page"),
      pages: rulesPages(kit),
      bound: true,
      spare,
    },
    {
      id: "characters",
      name: t("Character cards"),
      about: t("Two of each class"),
      pages: characterPages(),
      spare,
    },
    { id: "markers", name: t("Skull markers"), about: t("To draw from a bag"), pages: markerPages(), spare },
    { id: "questions", name: t("Question cards"), about: t("With the level on the back"), pages: cards },
    {
      id: "pictures",
      name: t("Picture cards"),
      about: t("To hold up, by their numbers"),
      pages: picturePages(kit),
    },
    {
      id: "long",
      name: t("Long questions"),
      about: t("Those that no card can hold"),
      pages: long,
      bound: true,
    },
  ];
}

function toggled<T>(items: T[], item: T): T[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}

export function DeckPrintView({ kit, selection: asked, stale, onSelect }: PrintProps<DeckKit>) {
  const selection = { ...EVERY_CARD, ...asked };
  const laid = useParts(() => partsOf(kit), [kit]);
  const { levels, leave_out } = selection;
  const choose = (change: Partial<Selection>) => onSelect({ ...selection, batch: 0, ...change });
  const sounds = kit.cards.filter(([, card]) => card.sound);
  const names = kit.categories.map(([name]) => name);
  return (
    <PrintView
      title={kit.title}
      parts={laid.parts}
      credit={[kit.quotes_srd && SRD_CREDIT, kit.has_our_pictures && PICTURES_CREDIT]
        .filter(Boolean)
        .join(" ")}
      stale={stale || laid.stale}
    >
      <fieldset class="labelled">
        <legend>{t("Levels")}</legend>
        <div class="print-pick">
          {LEVELS.map((level) => (
            <button
              key={level}
              type="button"
              aria-pressed={levels.includes(level)}
              onClick={() => choose({ levels: toggled(levels, level) })}
            >
              <span>{rich("<unseen>Level </unseen>{level}", { level })}</span>{" "}
              <small>
                {t("{count, plural, one {# card} other {# cards}}", { count: kit.levels[level - 1] ?? 0 })}
              </small>
            </button>
          ))}
        </div>
      </fieldset>
      {names.length > 1 && (
        <fieldset class="labelled">
          <legend>{t("Categories")}</legend>
          <div class="print-chips">
            <button type="button" onClick={() => choose({ leave_out: leave_out.length ? [] : names })}>
              {leave_out.length ? t("Choose all") : t("Choose none")}
            </button>
            {kit.categories.map(([name, count], at) => (
              <button
                key={name}
                type="button"
                aria-pressed={!leave_out.includes(name)}
                onClick={() => choose({ leave_out: toggled(leave_out, name) })}
              >
                <span dir="auto">{kit.category_labels[at] || t("No category")}</span> <small>{count}</small>
              </button>
            ))}
          </div>
        </fieldset>
      )}
      {sounds.length > 0 && (
        <details>
          <summary>{t("Sounds, to play when a card calls for one")}</summary>
          {sounds.map(([number, { sound = "" }]) => (
            <p key={number} class="row">
              <b>{number}</b>
              {/* biome-ignore lint/a11y/useMediaCaption: its card has the question */}
              <audio
                class="grow"
                src={mediaUrl(sound)}
                aria-label={t("Sound {number}", { number })}
                preload="none"
                controls
              />
            </p>
          ))}
        </details>
      )}
      <Batches
        what="card"
        total={kit.chosen}
        size={kit.batch_size}
        batch={selection.batch}
        onBatch={(batch) => choose({ batch })}
      />
    </PrintView>
  );
}
