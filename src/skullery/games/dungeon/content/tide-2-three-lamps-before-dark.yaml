kind: quest
title: Three Lamps Before Dark
campaign: The Lost Tide
scenery: seaside
blurb: The Sunday school has gone to look for the sea, and the fog has gone to look for the Sunday school.
level: 2
next: tide-3-the-wreck-of-the-unsinkable
goal: {kind: special, text: "Have the red, green and white lamps all alight before the fog closes in."}
reward: 130
roamers: [jellyfish, bat, crab]
trap_damage: 2
tuning:
  hero_life: [-1, -1, -1, -1, -1]
  monster_life: [0, 30, 30, 30, 45]
  monster_dice: [1, 3, 3, 2, 2]

intro: >
  The Sunday school was promised a paddle, and Miss Prim does not break promises. She set off across the sand at
  nine, with thirty children in pairs, and now the fog is coming. “They’ll never find their way back without the
  lighthouse,” says Mrs Winkle, “and everything that used to live round it has moved indoors. Three lamps. You may
  have to split up. I know, I’ve read the stories too.”
victory: >
  Red, green and white sweep out across the sand, and out of the fog come thirty children, still in pairs. Miss
  Prim has brought an extra one, who turns out to be a seal. Then the beam swings further, and lights on three
  crooked masts. “That’s the Unsinkable,” says Mrs Winkle. “Her captain had the only chart of the bottom of the
  sea. Well, he’s had time to check it.”
defeat: >
  The fog comes in like a wet flannel. Miss Prim gets everyone home by shouting, at four in the morning, and says
  that they will try again tomorrow. “One of you to each lamp,” says Mrs Winkle, “and blow the foghorn if you’re
  behind.”

map: |
  ###############################
  #############..W..#############
  ############.m...n.############
  ############...7...############
  ############.k...o.############
  ###L..Y######.....#############
  ###..l.########+###############
  ###.5..###H.u..6..v.S##########
  ###U.....+..w.....y..##########
  ##########.h.P...P.g.##########
  ###############+###############
  ##B.a..B.###...r..V###..j...G##
  #R...B....#..s...t..#..O..O...#
  #..b...3..+...PPP...+.4..e....#
  #..B..c.B.#...PPP...#..O...f..#
  ##X.d....##.z..2..q.##J.i..OZ##
  ############.......############
  ###############+###############
  ############E.....C############
  ############...@...############
  ############T......############
  ###############################

rooms:
  - mark: "@"
    name: The keeper’s kitchen
    text: >
      Mr Wick, the keeper, is under the table with a colander on. “Red’s to the west, green’s to the east, white’s
      at the top,” he whispers. “And don’t go in the box room and read Great-Grandad’s logbook. There’s nothing in
      it about any shipwreck.”
  - mark: "2"
    name: The winding stair
    text: >
      The stair goes round and round, and so does whatever is chasing you. A big wheel on the far wall is marked
      “Rock pool: DRAIN”. The pipe from it is wriggling.
    note: The wheel takes the deep water out of the east room, and brings an eel into this one.
  - mark: "3"
    name: The oil store
    text: >
      The red lamp is at the far end. Mr Wick has been collecting those big spiky balls that wash up on the beach,
      and thought that they were asleep. When one goes off, it does not care whose side anybody is on.
    note: A mine that is pushed next to the other monsters does the heroes’ work for them.
  - mark: "4"
    name: The rock pool
    tag: pool
    text: >
      The last of the sea for miles is in this cellar, and so is everyone who could get here. The green lamp stands
      in the far corner. Do not bunch up near an eel, and keep an eye on the lamp once it is lit: jellyfish hate a
      night light.
    note: >
      The water is deep until the wheel on the stair is turned. Lighting the lamp brings Old Damp, who puts it out
      if he reaches it.
  - mark: "6"
    name: The gallery
    tag: gallery
    text: >
      The wind up here could take the skin off a custard. The foghorn would hold the fog back for a while, but there
      are bats asleep in it. The box room is to the west, and the great lamp is straight on.
    note: The foghorn is worth six more rounds. Gulls who were given the chips on the pier go quietly.
  - mark: "5"
    name: The box room
    text: >
      Here are four generations of odd socks, and a logbook with “NOT IMPORTANT” on the cover. Great-Grandad is
      sitting on guard beside it, as he has since his funeral.
    note: The logbook helps to talk the Captain round in the next quest.
  - mark: "7"
    name: The lamp room
    text: >
      The great white lamp is as tall as a cow on end. Somebody has been living in it, and has put up curtains. You
      need not win this fight: you need only get one hero through with a match.

legend:
  R: {furniture: beacon, name: Red lamp, tag: red lamp, use: Light the red lamp}
  G: {furniture: beacon, name: Green lamp, tag: green lamp, use: Light the green lamp}
  W: {furniture: beacon, name: White lamp, tag: white lamp, use: Light the white lamp}
  V: {furniture: wheel, name: Drain wheel, tag: drain, use: Drain the rock pool}
  H: {furniture: machine, name: Foghorn, tag: foghorn, use: Blow the foghorn}
  P: {furniture: pillar}
  O: {furniture: boulder, name: Weedy rock}
  B: {furniture: barrel, name: Oil drum}
  T: {furniture: table, name: Table with Mr Wick under it}
  E: {furniture: bed, name: Curved bed}
  C: {furniture: cabinet, name: Larder, treasure: {items: [ginger-fizz, healing-potion], text: “For the stairs.”}}
  X: {furniture: crate, name: Distress rockets, treasure: {items: [dragon-mustard], gold: 20, text: One is a sandwich.}}
  Z: {furniture: chest, name: Barnacled chest, treasure: {gold: 50, text: A hermit crab was saving up for a bigger shell.}}
  S: {furniture: nest, treasure: {gold: 25, text: It is lined with other people’s spectacles.}}
  U: {furniture: crate, name: Odd socks, treasure: {items: [quick-boots], text: At the bottom is an actual pair.}}
  Y: {furniture: chest, treasure: {items: [healing-potion], gold: 20, text: It is wrapped in a very long scarf.}}
  L:
    furniture: lectern
    name: Logbook
    treasure:
      find: the lighthouse logbook
      text: “Dark and stormy. Put the lamp out for five minutes to dry my socks on it. Loud crunch. Probably nothing.”
  s: {monster: crab}
  t: {monster: wolf, name: the old sea dog, party: 2}
  z: {monster: jellyfish, party: 4}
  q: {monster: crab, party: 5}
  r: {monster: eel, tag: pipe eel, later: true}
  b: {monster: sea-mine}
  a: {monster: crab, party: 2}
  c: {monster: sea-mine, party: 3}
  d: {monster: orc, name: the oil thief, party: 4}
  e: {monster: eel}
  j: {monster: jellyfish, party: 3}
  f: {monster: eel, party: 5}
  i: {monster: crab, party: 4}
  J: {monster: jellyfish, name: Old Damp, tag: damp, later: true, seeks: green lamp, move: 3}
  u: {monster: gull, tag: gulls}
  v: {monster: gull, tag: gulls, party: 3}
  y: {monster: gull, tag: gulls, party: 4}
  w: {monster: bat, tag: bats, later: true}
  h: {monster: bat, tag: bats, later: true, party: 3}
  g: {monster: bat, tag: bats, later: true, party: 5}
  l: {monster: zombie, name: Great-Grandad Wick}
  m: {monster: orc-guard, name: the lodger}
  n: {monster: eel, party: 2}
  k: {monster: jellyfish, party: 3}
  o: {monster: sea-mine, party: 4}

finds:
  - {name: the red light, text: The west lamp is burning.}
  - {name: the green light, text: The east lamp is burning.}
  - {name: the white light, text: The top lamp is burning.}
  - {name: the lighthouse logbook, text: It proves whose fault a certain shipwreck was not., keep: true}
  - {name: the gulls’ good opinion, text: A gull never forgets a chip., keep: true}

triggers:
  - {name: The pool is full, do: [flood: pool, flood: pool]}
  - name: The drain
    when: {use: drain}
    do: [say: "The pipe gulps, bulges, and delivers its lodger at your feet.", drain: pool, arrive: pipe eel]

  - name: Red
    when: {use: red lamp}
    do: [say: The fog turns pink. Far away a small voice asks if it is nearly there yet., set: the red light]
  - name: Green
    when: {use: green lamp}
    unless: [the green light]
    repeat: true
    do: [say: Everyone looks seasick. It is quite like old times., set: the green light]
  - name: Old Damp wakes
    if: [the green light]
    do: [say: Something like a cold wet hat slides out of the corner and heads for the flame., arrive: damp]
  - name: Old Damp sits on the lamp
    when: {use: green lamp, by: damp}
    do:
      - say: Old Damp sits on the lamp. It goes “pss”, and so does he. Somebody will have to light it again.
      - clear: the green light
      - leave: damp
  - name: White
    when: {use: white lamp}
    do: [say: "The great lamp catches, and so do the curtains.", set: the white light]
  - {name: All three, if: [the red light, the green light, the white light], do: [win: ""]}

  - name: The gulls remember
    when: {see: gallery}
    if: [the gulls’ good opinion]
    do: [say: “It’s the chip people!” The gulls make way. One of them even wipes the rail., leave: gulls]
  - name: The foghorn
    when: {use: foghorn}
    do:
      - say: BWAAARP. The fog steps back, shocked. The bats come out like corks.
      - set: horn blown
      - arrive: bats
  - name: The fog arrives
    when: {rounds: 14, countdown: The fog arrives}
    party: 2
    do: [set: fog]
  - name: The fog arrives later for one
    when: {rounds: 20, countdown: The fog arrives}
    up_to: 1
    do: [set: fog]
  - name: Singing in the fog
    if: [fog]
    do: [say: The fog has reached the rocks. You can just hear thirty children singing in the wrong direction.]
  - name: The fog closes in
    when: {rounds: 2, countdown: The fog closes in}
    if: [fog]
    unless: [horn blown]
    do: [lose: ""]
  - name: The fog closes in, after the horn
    when: {rounds: 8, countdown: The fog closes in}
    if: [fog, horn blown]
    do: [lose: ""]
