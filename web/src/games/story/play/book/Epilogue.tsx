/** What a story adds to the table's ending: its last words, which ending it was, and the picture book. */
import { useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { wide } from "../../../../ui/browser/screen";
import { lazyPage } from "../../../../ui/lazyPage";
import type { Props } from "../common";
import { Dialogs } from "../screens/Dialogs";
import { FolioButton } from "../screens/SeatButtons";
import { EndingCard } from "./EndingCard";

const Reader = lazyPage(async () => (await import("../../picturebook/Reader")).default);
const Slideshow = lazyPage(async () => (await import("../../picturebook/Slideshow")).Slideshow);

export function Epilogue(game: Props) {
  const { view, table, token, log } = game;
  const [isReading, setReading] = useState(false);
  const mine = !view.is_gm && view.heroes.find(({ yours }) => yours);
  const book = {
    code: table.code,
    began: table.began,
    token,
    news: `${log.length} ${log.at(-1)}`,
    onClose: () => setReading(false),
  };
  const buttons = (
    <p class="keepsakes">
      <Button
        icon="book-cover"
        text={t("Our picture book")}
        class="deed primary"
        aria-haspopup="dialog"
        onClick={() => setReading(true)}
      />
      {mine && <FolioButton hero={mine} look="deed" />}
    </p>
  );
  return (
    <Dialogs game={game}>
      <div class="story-epilogue">
        <div class="which-ending">
          {buttons}
          {view.ending && <EndingCard ending={view.ending} />}
        </div>
        {view.told.length > 0 && (
          <p class="parchment epilogue" dir="auto">
            {view.told.map(({ text }) => text).join("\n")}
          </p>
        )}
        {wide.value && (
          <div class="on-show">
            <Slideshow {...book} />
          </div>
        )}
      </div>
      {isReading && <Reader {...book} />}
    </Dialogs>
  );
}
