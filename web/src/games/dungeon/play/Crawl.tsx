import { lazyPage } from "../../../ui/lazyPage";
import { heroOf, type Props } from "./common";
import { Playing, usePicking } from "./Playing";
import { Shop } from "./Shop";
import { GmDialogs } from "./seats/GmTools";
import { HeroSeat } from "./seats/HeroSeat";
import { useConfirmations } from "./useConfirmations";

const GmSeat = lazyPage(async () => (await import("./seats/GmSeat")).GmSeat);

/** The dialogs are kept above the stages, so that one stays open when the shop closes or the turn passes. */
export function Crawl(game: Props) {
  const { act, question } = useConfirmations(game);
  const careful = { ...game, act };
  return (
    <>
      <GmDialogs game={careful}>
        <Stage {...careful} />
      </GmDialogs>
      {question}
    </>
  );
}

function Stage(game: Props) {
  const { view } = game;
  const hero = heroOf(view, view.you);
  if (view.stage === "shop") return <Shop {...game} />;
  if (view.secrets && view.is_gm) return <GmSeat game={game} secrets={view.secrets} />;
  return hero ? <HeroSeat game={game} hero={hero} /> : <Watching {...game} />;
}

function Watching(game: Props) {
  return <Playing game={game} {...usePicking(null)} mover={game.view.turn?.hero} />;
}
