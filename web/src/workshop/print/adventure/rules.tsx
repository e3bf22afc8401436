import { Banner, heading, onePage, prose, rules, Table } from "../flow";
import { type Page, times } from "../sheets";

export function rulesPages(): Page[] {
  const under =
    "For 1 to 5 players, aged 6 and up, and a game master (GM), whose word is final. You need pencils and dice.";
  const levels = [
    ["Level", ...times(7, (at) => at + 1)],
    ["XP", ...times(7, (at) => 50 * (at + 1) * (at + 2))],
  ];
  return onePage(<Banner icon="spell-book" title="Story Adventure" under={under} />, [
    ...rules("Trying things", "sparkles", [
      "Say what you do.",
      "If it could go wrong, the GM picks an ability: STR for muscle, DEX for nimbleness, WIS for cleverness. Roll that score or less on the d20. An average rounds down. A failure always leads on.",
    ]),
    ...rules(
      "Fights",
      "crossed-swords",
      [
        "Players go first,",
        "then allies, then monsters. Each does one thing: move 6 feet, attack, cast, talk, command a pet, drink, trade, pick something up or change weapon.",
      ],
      [
        "Attack",
        "within 6 feet, or your weapon’s reach. Roll your To Hit or more on the d20; each +1 ATT lowers it by 1. Then roll your weapon’s damage, less the target’s ARM. Bare hands do d2.",
      ],
      [
        "A 20",
        "always hits, for double damage before ARM. A 1 always misses, and brings a mishap from the booklet.",
      ],
      [
        "Talk it round",
        "in one of the ways in the booklet, or a better one. With enough successes it leaves, and pays as well as if it were beaten.",
      ],
      ["Someone who flies", "can be hit only from a distance, or by another flier."],
      [
        "At 0 HP",
        "a monster is beaten, and a character is only knocked out. A friend’s potion or spell wakes them with half their Max HP, rounded up. If nobody can, the GM reads a rescue: all wake, and lose half their gold.",
      ],
    ),
    ...rules("Spells", "spell-book", [
      "Roll against WIS.",
      "Each spell works once a fight, or once a tile outside fights. A failed roll does not use it up. ARM reduces its damage. Outside a fight, each choice counts as a turn.",
    ]),
    ...rules(
      "Loot",
      "swap-bag",
      ["One token a slot.", "Gear helps only where it belongs. A potion is gone once it is drunk."],
      ["A buff", "works when it is stacked on a token that it fits, one to a token."],
      [
        "A pet",
        "never attacks. It can carry one token that has the paw mark. Its trick needs no roll, and works as often as a spell.",
      ],
      ["Every 100 gold", "becomes a token, which needs a pocket, a backpack slot or a free hand."],
      ["An odd weapon", "does d6, and an odd shield gives +1 ARM, if the GM agrees."],
    ),
    ...rules("Growing", "laurel-crown", [
      "Each level",
      "gives 2 Max HP and 1 ability point, up to 18. Level n needs 50 × n × (n + 1) XP in all.",
    ]),
    { node: <Table rows={levels} /> },
    heading("Ordinary dice will do", "rolling-dices"),
    ...prose("Toss a coin: 1 or 2.", "p-text", "d2."),
    ...prose("Roll until you get 1 to 4.", "p-text", "d4."),
    ...prose("Roll a d4 and toss a coin. Heads adds 4.", "p-text", "d8."),
    ...prose("Roll until you get 1 to 5, and toss a coin. Heads adds 5.", "p-text", "d10."),
    ...prose("Roll a die and toss a coin. Heads adds 6.", "p-text", "d12."),
    ...prose("Draw one of the twenty numbers from a cup, and put it back.", "p-text", "d20."),
  ]);
}
