/** S38: the pieces of a puzzle, and the party's work on them. Without `hands` it is only a picture. */
import "./board.css";
import "./bowl.css";
import "./switches.css";
import type { ComponentChildren } from "preact";
import { t } from "../../../../../i18n";
import { classes } from "../../../../../ui/browser/screen";
import { bundled } from "../../../../../ui/icons/bundledIcon";
import { Icon } from "../../../../../ui/icons/Icon";
import { joined, listed } from "../../../../../ui/words";
import type { BoardView, PieceView } from "../../../types.gen";
import { paintOf } from "./paints";

export interface Hands {
  /** The space that the next piece goes in. */
  aim: number;
  onPiece(piece: number): void;
  onSpace(space: number): void;
}

interface Props {
  board: BoardView;
  language: string;
  isSolved?: boolean;
  /** What the pieces say is shown elsewhere, so that they all fit a phone. */
  isBrief?: boolean;
  hands?: Hands;
}

export function Picture({ piece }: { piece: PieceView }) {
  return <Icon icon={bundled(piece.icon, { icon: "jigsaw-piece" })} />;
}

function painted(board: BoardView, number: number) {
  return { "--paint": paintOf(board.pieces[number]?.colour, number) };
}

interface TouchableProps {
  look: string;
  label: string;
  /** What a child hears, if not the label. */
  says?: string;
  style?: Record<string, string>;
  isPressed?: boolean;
  onTouch?(): void;
  children: ComponentChildren;
}

function Touchable({ look, label, says = label, style, isPressed, onTouch, children }: TouchableProps) {
  const shared = { class: look, style, "aria-label": label, "data-say": says };
  return onTouch ? (
    <button type="button" {...shared} aria-pressed={isPressed} data-harmless onClick={onTouch}>
      {children}
    </button>
  ) : (
    <div role="img" {...shared}>
      {children}
    </div>
  );
}

function spaceName({ places, stacked }: BoardView, space: number): string {
  const number = space + 1;
  if (stacked)
    return space === 0 ? t("Layer {number}, at the bottom", { number }) : t("Layer {number}", { number });
  return places[space]?.name ?? t("Space {number}", { number });
}

function Space({ board, space, hands, isBrief }: Props & { space: number }) {
  const [number, fallen, place] = [board.spaces[space] ?? -1, board.flop[space] ?? -1, board.places[space]];
  const [piece, flopped, name] = [board.pieces[number], board.pieces[fallen], spaceName(board, space)];
  const label = piece ? t("{space}: {piece}", { space: name, piece: piece.name }) : name;
  const says = piece ? t("Take back: {piece}", { piece: piece.name }) : joined([name, place?.text], ". ");
  return (
    <Touchable
      look={classes("space", hands?.aim === space && "aimed")}
      label={label}
      says={says}
      onTouch={hands && (() => hands.onSpace(space))}
    >
      {place && (
        <span class="place-card">
          <Picture piece={place} /> <b class={classes(isBrief && place.text && "unseen")}>{place.name}</b>
          {place.text && <small>{place.text}</small>}
        </span>
      )}
      <span class="hollow">
        {piece ? (
          <span key={number} class="laid-piece" style={painted(board, number)}>
            <Picture piece={piece} /> <b>{piece.name}</b>
          </span>
        ) : (
          <i>{board.kind === "order" ? space + 1 : "?"}</i>
        )}
        {flopped && (
          <span key={`flop ${board.tries}`} class="laid-piece flopped" style={painted(board, fallen)}>
            <Picture piece={flopped} />
          </span>
        )}
      </span>
    </Touchable>
  );
}

function Piece({ board, number, isSolved, hands }: Props & { number: number }) {
  const piece = board.pieces[number] as PieceView;
  const isSwitch = board.kind === "switches";
  const isOn = isSwitch ? piece.on || !!isSolved : board.spaces.includes(number);
  const state = isOn ? t("On") : t("Off");
  const others = piece.flips.flatMap((other) => board.pieces[other] ?? []);
  const also =
    others.length > 0 && t("It also turns {names}.", { names: listed(others.map(({ name }) => name)) });
  return (
    <Touchable
      look={classes("puzzle-piece", isOn && (isSwitch ? "on" : "used"))}
      label={joined([piece.name, isSwitch && state, piece.text, also], ". ")}
      says={joined([piece.name, piece.text], ". ")}
      style={painted(board, number)}
      isPressed={isOn}
      onTouch={hands && (() => hands.onPiece(number))}
    >
      <span class="disc">
        <Picture piece={piece} />
      </span>
      <span class="words">
        <b>{piece.name}</b>
        {piece.text && <small>{piece.text}</small>}
      </span>
      {isSwitch && <span class="lamp"> {state} </span>}
      {others.length > 0 && (
        <span class="linked">
          <Icon icon="linked-rings" />
          {others.map((other) => (
            <Picture key={other.name} piece={other} />
          ))}
        </span>
      )}
    </Touchable>
  );
}

/** For a screen reader, since a friend may move the pieces too. */
function standing({ kind, pieces, spaces }: BoardView): string {
  if (kind === "switches")
    return t("{on} of {all} are on.", { on: pieces.filter(({ on }) => on).length, all: pieces.length });
  return joined(
    spaces.map((number) => pieces[number ?? -1]?.name),
    ", ",
  );
}

export function Board(props: Props) {
  const { board, language, isSolved, isBrief } = props;
  const clue = board.places[props.hands?.aim ?? -1];
  const isWordy = !isBrief && board.kind !== "switches" && board.pieces.some(({ text }) => text);
  return (
    <div
      class={classes(
        "puzzle-board",
        `of-${board.kind}`,
        board.stacked && "stacked",
        isWordy && "wordy",
        isBrief && "brief",
        isSolved && "cheering",
      )}
      lang={language}
    >
      {board.spaces.length > 0 && (
        <div key={board.tries} class={classes("spaces", board.flop.length > 0 && "wobbles")} data-untold>
          {board.spaces.map((_, space) => (
            <Space key={space} {...props} space={space} />
          ))}
        </div>
      )}
      {isBrief && clue?.text && (
        <p class="place-clue" dir="auto" data-announce data-say={clue.text}>
          <Picture piece={clue} />
          <span>
            <b>{clue.name}</b> {clue.text}
          </span>
        </p>
      )}
      <div class="piece-row">
        {board.pieces.map((_, number) => (
          <Piece key={number} {...props} number={number} />
        ))}
      </div>
      {board.oops && (
        <p class="oops" dir="auto" data-say={board.oops}>
          {board.oops}
        </p>
      )}
      <p class="unseen" aria-live="polite">
        {standing(board)}
      </p>
    </div>
  );
}
