kind: quest
title: The Wreck of the Unsinkable
campaign: The Lost Tide
scenery: seaside
blurb: The Captain has the only chart, and has been in a mood for a hundred years.
level: 3
next: tide-4a-stop-thief
goal: {kind: special, text: "Get the Captain’s chart. Cheer him up with two good reasons, or fight him for it."}
reward: 150
roamers: [pirate-ghost, eel, ghost-parrot]
trap_damage: 2
tuning:
  hero_life: [1, -4, -1, -1, 0]
  monster_life: [15, 30, 30, 30, 30]
  monster_dice: [2, 3, 3, 2, 2]

intro: >
  A hundred years ago Captain Dunnage sailed the Unsinkable into the only rock for forty miles. He went down with
  his ship, and has been down ever since. “He thinks that it was all his fault, that his crew hate him, and that
  he looks silly without his hat,” says Mrs Winkle. “Prove him wrong about two of those, and he might lend you the
  chart. Or you could hit him. People have.”
victory: The chart is yours, and only slightly see-through.
defeat: >
  You are made to walk the plank. It is four feet to the sand, and everyone is a little embarrassed. “Find his hat,
  and have a word with the crew,” says Mrs Winkle. “Then stay on your feet until he stops for breath.”

map: |
  ##################################
  ###########H..a..b#B.m.ZB#########
  ########...TT.2...+..4.tn#########
  ######K.A..c...T.d#.B.o.r+....y.C#
  #########+################..u...M#
  ####..#.....P..p.P...q.g.#.P...P.#
  ##....#X..............h..#.....v.#
  #..@..+.1.....^.......G..#.6..Q.W#
  ##....#.....P....P.s....R#.....w.#
  ####..#######+############.P...P.#
  ########.....3..O.#...k.J#..x.F.D#
  #########..O..e...+.5....+....z.E#
  ###########U.f..j.#.l.iY.#########
  ##################################

rooms:
  - mark: "@"
    name: The hole in the bow
    text: >
      You go in the same way that the sea did. A brass plate says “This vessel cannot sink”, and a limpet has
      settled on the “not”.
  - mark: "1"
    name: The gun deck
    text: >
      The far end is bristling with ghosts, and the pillars are the only cover. Beside you stands one real cannon,
      loaded, and rusty at the end where you would have to stand. There are two ways on to the Captain: singing to
      the north, and sloshing to the south.
    note: The cannon halves the life of every ghost on this deck, and costs the gunner 3 life points.
  - mark: "2"
    name: The mess
    tag: mess
    text: >
      The crew are on verse nine thousand of a shanty. They have all signed a big card with a kitten on it, and
      nobody has been brave enough to deliver it.
    note: The bosun has the card, and hands it over whether he is paid or beaten.
  - mark: "4"
    name: The powder room
    text: >
      It is not that sort of powder room. The ship’s pay chest stands among things that tick. From behind the east
      door comes a long sigh: have you got two good reasons yet?
    note: There is enough in the chest to make up for paying the crew.
  - mark: "3"
    name: The bilge
    tag: bilge
    text: >
      It smells like the inside of a wellington. A splendid hat has been stuffed into a split in the big water
      butt, and is holding back a lot of water. Whoever pulls it out should know where the door is.
    note: Taking the hat floods the bilge at once, and the brig two rounds later.
  - mark: "5"
    name: The brig
    tag: brig
    text: >
      The ship’s cat is locked up here for mutiny. She has used only four of her lives, and would like to spend
      one on the Captain. He is through the east door, sighing: have you got two good reasons yet?
    note: Opening the cage gains an ally.
  - mark: "6"
    name: The great cabin
    tag: cabin
    text: >
      “Come to laugh, have you?” says Captain Dunnage, drawing his cutlass. “Everybody hates me, it’s all my fault,
      and my head is cold!” He goes on like this while he fights, but even a ghost must stop for breath.
    note: >
      He listens every third round. Two of the hat, the card and the logbook win him over, and then he helps in
      the last quest. If the heroes want that, they must not finish him off first.

legend:
  P: {furniture: pillar, name: Post}
  T: {furniture: table}
  B: {furniture: barrel, name: Powder keg}
  O: {furniture: boulder, name: Ballast}
  X: {furniture: cannon, name: Rusty cannon, tag: cannon, use: Fire the cannon}
  R: {furniture: weapon-rack, treasure: {items: [crossbow], text: It is for signalling. It signals “Go away”.}}
  W: {furniture: wheel, name: Ship’s wheel}
  M: {furniture: mirror, name: Mirror turned to the wall}
  D: {furniture: orb, name: Globe}
  E: {furniture: bed, name: Bunk}
  C: {furniture: cabinet, name: Medicine chest, treasure: {items: [healing-potion], text: “For that sinking feeling.”}}
  K: {furniture: cauldron, treasure: {items: [porridge, nettle-tea], text: The weevils have left you some.}}
  H: {furniture: barrel, name: Ship’s biscuits, treasure: {items: [wooden-shield], text: One has a handle on the back.}}
  Z: {furniture: chest, name: Pay chest, treasure: {gold: 120, text: "Pieces of eight, and some of nine."}}
  Y: {furniture: sack, name: Confiscated goods, treasure: {items: [healing-potion], text: The rest is all mice.}}
  J: {furniture: cage, name: The cat’s cell, tag: cell, use: Let the cat out}
  U:
    furniture: barrel
    name: Water butt
    treasure: {find: the Captain’s hat, text: It comes out with a pop. So does a hundred years of rain.}
  ^: {trap: pit}
  k: {ally: cat, name: Mutiny, life: 5, tag: cat, later: true}
  G: {monster: pirate-ghost, tag: gunners}
  g: {monster: ghost-cannon, tag: gunners, party: 2}
  p: {monster: skeleton, tag: gunners, party: 3}
  q: {monster: ghost-parrot, tag: gunners, party: 4}
  s: {monster: pirate-ghost, tag: gunners, party: 5}
  A:
    monster: pirate-ghost
    name: Bosun Higgs
    tag: crew
    treasure: {find: the crew’s card, text: "“Cheer up, Captain. We never liked floating anyway.”"}
  a: {monster: skeleton, name: the cook, tag: crew, party: 2}
  b: {monster: bone-archer, name: the lookout, tag: crew, party: 3}
  c: {monster: pirate-ghost, tag: crew, party: 4}
  d: {monster: skeleton, tag: crew, party: 5}
  m: {monster: sea-mine}
  n: {monster: ghost-parrot, party: 2}
  o: {monster: sea-mine, party: 3}
  e: {monster: eel}
  f: {monster: slime, party: 3}
  j: {monster: jellyfish, party: 4}
  l: {monster: zombie, name: the gaoler, party: 2}
  i: {monster: crab, party: 5}
  Q: {monster: ghost-captain, name: Captain Dunnage, tag: captain, life: 22}
  u: {monster: ghost-parrot, name: Pieces, tag: officers, party: 2}
  v: {monster: pirate-ghost, name: the first mate, tag: officers, party: 3}
  w: {monster: bone-archer, tag: officers, party: 4}
  x: {monster: pirate-ghost, tag: officers, party: 5}
  y: {monster: ghost-cannon, name: the stern gun, tag: officers, party: 3}
  z: {monster: eel, name: the Captain’s supper, tag: officers, party: 4}
  F: {monster: ghost, name: the cabin boy, tag: officers, party: 5}
  h: {monster: ghost-cannon, tag: gunners, party: 4}
  t: {monster: ghost, name: the powder monkey, party: 2}
  r: {monster: pirate-ghost, party: 5}

finds:
  - {name: the lighthouse logbook, text: It proves whose fault a certain shipwreck was not., keep: true, assume: true}
  - {name: the Captain’s hat, text: It has three corners and a shrimp.}
  - {name: the crew’s card, text: "Forty signatures, most of them X."}
  - {name: the Captain’s promise, text: The Unsinkable will come when you need her., keep: true}

triggers:
  - name: The rusty cannon
    when: {use: cannon}
    do: [say: It goes off at both ends., weaken: gunners, harm: 3]
  - name: The crew’s terms
    when: {see: mess}
    parley:
      who: Bosun Higgs
      face: pirate-ghost
      text: >
        “You can take him the card, and welcome. But we’ve had no wages for a century, and it’s made us violent.”
      choices:
        - label: Pay their wages
          gold: 70
          do: [say: The coins drop straight through their pockets. They go off perfectly happy., leave: crew]
        - label: Join in the shanty (it will hurt, but it will hurt them more)
          do:
            - say: You go for the high note, and something snaps. The crew reel about, clutching where their ears were.
            - harm: 3
            - weaken: crew
        - label: Fight them for it
          do: [say: "“Oh, good,” says the bosun. “We’d run out of rhymes for ‘barnacle’.”"]
  - {name: The hat comes out, when: {found: the Captain’s hat}, do: [flood: bilge, flood: bilge, flood: brig]}
  - {name: The brig fills, when: {rounds: 2}, if: [the Captain’s hat], do: [flood: brig]}
  - name: The cat
    when: {use: cell}
    do: [say: She looks at the open door for some time before deciding that it was her idea., arrive: cat]

  - {name: The Captain starts, when: {see: cabin}, do: [set: moaning]}
  - name: The first good reason
    when: {rounds: 3, countdown: The Captain stops for breath}
    if: [moaning]
    unless: [wavering, settled]
    repeat: true
    parley:
      who: Captain Dunnage
      face: ghost-captain
      text: “Go on, then. Give me one good reason why I should cheer up.”
      choices:
        - label: Read him the logbook
          needs: the lighthouse logbook
          do:
            - say: “SOCKS?” says the Captain. “The lamp was out for SOCKS?” He fights on, but thoughtfully.
            - clear: the lighthouse logbook
            - set: wavering
        - label: Deliver the card
          needs: the crew’s card
          do:
            - say: “They only signed it to be polite,” he says, and tucks it carefully into his coat.
            - clear: the crew’s card
            - set: wavering
        - label: Give him his hat
          needs: the Captain’s hat
          do:
            - say: “It’s damp,” he says. But you catch him looking at himself in his cutlass.
            - clear: the Captain’s hat
            - set: wavering
        - label: Say that worse things happen at sea
          do: [say: “I WAS at sea!”]
  - name: The second good reason
    when: {rounds: 3, countdown: The Captain stops for breath}
    if: [wavering]
    unless: [settled]
    repeat: true
    parley:
      who: Captain Dunnage
      face: ghost-captain
      text: “That’s only one reason. Anybody can have one. I don’t suppose there’s another?”
      choices:
        - label: Read him the logbook
          needs: the lighthouse logbook
          do: [say: "“Then I was steering the right way,” he whispers. “It was the rock that was wrong.”", set: cheered]
        - label: Deliver the card
          needs: the crew’s card
          do: [say: "He reads every X. “Even the cook,” he says. “And it’s got a kitten on.”", set: cheered]
        - label: Give him his hat
          needs: the Captain’s hat
          do: [say: He puts it on and is at once a foot taller. Only half of that is hat., set: cheered]
        - label: Tell him to keep his chin up
          do: [say: “It’s the only part of me that didn’t sink!”]
  - name: Talked down
    if: [cheered]
    do:
      - say: >
          Captain Dunnage smiles, with a noise like a drawer. “Take the chart. And when there’s water to float her,
          look out for the Unsinkable.”
      - leave: captain
      - leave: officers
      - set: the Captain’s promise
      - set: settled
  - name: Fought down
    when: {slain: captain}
    do:
      - say: “Typical,” says the Captain, and fades away. He leaves the chart, and a purse with nobody to love it.
      - leave: officers
      - give: {gold: 60}
      - set: settled
  - name: The fork
    if: [settled]
    parley:
      who: Mrs Winkle
      face: sailor
      text: >
        “Here’s the plughole, and here’s the tap, in the old sunken hotel. Now, the plug’s chain would come in
        useful, but a goblin has just run past with it. So would a plumber, but she won’t cross the sand alone.
        There’s only time for one.”
      choices:
        - label: Fetch the plumber
          do:
            - next: tide-4b-a-plumber-on-a-sunday
            - win: >
                You roll up the chart, and ring the plumber on the ship’s bell. She says that she can come some
                time between eight and the autumn. Mrs Winkle has a quiet word, and it turns out that she can come
                now.
        - label: Chase the goblin
          do:
            - next: tide-4a-stop-thief
            - win: >
                You roll up the chart, and slide down the anchor rope. A long, wiggly groove leads away over the
                sand towards the smugglers’ caves, and at the end of it something small is going clink, clink,
                clink.
