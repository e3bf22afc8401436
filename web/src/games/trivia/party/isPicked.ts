import type { GameAction, PartyView } from "../types.gen";

/** Sending the same pick again and again would end the seat's prompts (P20), and a clumsy thumb does that. */
export function isPicked({ own, urges }: PartyView, you: number | null, action: GameAction): boolean {
  if (!own || you === null) return false;
  switch (action.type) {
    case "urge":
      return urges[you] === action.level;
    case "answer":
      return own.sealed && own.value === action.text;
    case "pass":
      return own.sealed && !own.answer;
    case "aim":
      return own.aim === action.character;
    case "laugh":
      return own.laugh === action.group;
    case "bet":
      return own.bet === action.lives;
    default:
      return false;
  }
}
