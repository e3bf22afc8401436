import { Banner, heading, onePage, prose, rules, Table } from "../flow";
import type { Page } from "../sheets";
import type { DeckKit } from "./types.gen";

const SRD_NOTICE =
  "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document, and from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. Both are licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.";

const BY_LEVEL = [
  ["Level", 1, 2, 3, 4, 5],
  ["Right: markers drawn", 1, 2, 3, 4, 5],
  ["Stopwatch: seconds", 10, 20, 30, 40, 50],
  ["Cutthroat: markers drawn", 1, 1, 2, 2, 3],
];

export function rulesPages(kit: DeckKit): Page[] {
  const under = "For 2 to 10 players. Answer questions, draw skulls, and be the last one alive.";
  return onePage(<Banner icon="crowned-skull" title="Skull Duel" under={under} />, [
    ...rules(
      "Setting up",
      "swap-bag",
      ["You need", "the cards, the markers, and a bag or a clean sock to be the pool."],
      ["1.", "Each player takes a character card. With five players or fewer, no two share a class."],
      ["2.", "Each puts 6 markers of their own class into the pool. Put the rest away."],
      ["3.", "Shuffle each level into a pile of its own, face down."],
      [
        "4.",
        "Draw one marker and put it back. That class starts; if two have it, toss a coin. Turns pass to the left.",
      ],
    ),
    ...rules(
      "Your turn",
      "scroll-unfurled",
      [
        "Name a level,",
        "from 1 (easy) to 5 (fiendish). The nearest living opponent to your right is Question Master, and reads you its top card.",
      ],
      [
        "Answer.",
        "You may hear the question again, once or twice. The Question Master alone judges. Words in brackets may be left out.",
      ],
      ["Wrong, or no answer?", "Your turn is over."],
      ["Right?", "Draw as many markers as the level, without looking. Then use them one at a time."],
      ["Either way,", "the card goes to the bottom of its pile."],
    ),
    ...rules(
      "Using a marker",
      "death-skull",
      [
        "An opponent’s class",
        "wounds that opponent, and stays on their card. If two have the class, you pick one. You cannot let them off.",
      ],
      [
        "Your own class",
        "may heal one of your wounds: both markers go back to the pool. If an opponent shares your class, you may wound them instead.",
      ],
      ["Any that you do not use", "go back to the pool when your turn ends."],
    ),
    ...rules(
      "Dying and winning",
      "tombstone",
      ["The sixth wound kills.", "Turn that character’s card over. The markers on it leave the game."],
      ["The last one alive wins,", "at once."],
    ),
    ...rules(
      "If you like",
      "sparkles",
      [
        "Even it up.",
        "Before play, give a child 8 wounds, or a know-all 4. Each puts that many markers into the pool. For a short game, everyone has 3.",
      ],
      ["Stopwatch.", "Allow 10 seconds for each level, from when the question has been read."],
      [
        "Cutthroat.",
        "A wrong answer, or none, draws markers too. Each one of your own class wounds you, and can kill. The others go back.",
      ],
      [
        "Thumbs up or down.",
        "The other players may vote on a close or clever answer. A tie goes to the answerer.",
      ],
      [
        "Teams.",
        "Two players share a character. They confer on answers, and take turns to draw and to read.",
      ],
    ),
    heading("At a glance", "magnifying-glass"),
    { node: <Table rows={BY_LEVEL} /> },
    ...prose(kit.quotes_srd ? SRD_NOTICE : "", "p-small"),
  ]);
}
