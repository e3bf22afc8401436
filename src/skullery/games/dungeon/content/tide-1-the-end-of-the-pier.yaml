kind: quest
title: The End of the Pier
campaign: The Lost Tide
scenery: seaside
blurb: The sea has gone out and not come back, and a very large crab wants to see the manager.
level: 1
next: tide-2-three-lamps-before-dark
goal: {kind: special, text: Lure or push Big Nipper onto every chalk cross in the pavilion.}
reward: 90
roamers: [crab, gull, rat]
trap_damage: 1
tuning:
  hero_life: [-5, -1, -2, 0, -1]
  monster_life: [15, 15, 30, 15, 45]
  monster_dice: [3, 2, 2, 2, 2]

intro: >
  On Tuesday the sea went out at Much Dripping, as it does twice a day. It is now Friday. The boats are lying
  about like dropped shoes, and the Sea View guest house has changed its name to View. “And there’s a crab as
  big as a bandstand snipping up my pier,” says Mrs Winkle, the harbourmistress. “Don’t hurt him if you can
  help it. He came from out there, so he may know where it’s gone.”
victory: >
  You put a penny in the telescope. There is sand, and more sand, and a puzzled whale. Then, from far beyond the
  edge of it all, comes a noise that everyone knows from bath night: a long, rude gurgle. Mrs Winkle takes off
  her cap. “That’s no tide,” she says. “Somebody has pulled the plug.”
defeat: >
  You drop through the pier, and land where the sea would have been very welcome. Mrs Winkle digs you out with a
  small red spade. “Shove the little ones over,” she says, “and stand so the big one has to cross the chalk to
  get at you.”

map: |
  ###################################
  ###########F.u..v..S###############
  ###########.TTT..w..######I.....I##
  ###########..2......#####....y..n.#
  ############+######+#####.P.....P.#
  #Y..#D..c.D...###M...M.M#.........#
  #...#..^....d.###..3.r.a#.......N.#
  #.@.+.1...^..e###.......+.6...x...#
  #...#.D..^..g.###.s.M..t#.........#
  #...#....D...E###B.b.q.h#.P.....P.#
  ############+######+#####....z..m.#
  ####U..j.O#p.4.C...l######I..o..I##
  ####..5...G....k....###############
  ####V.i...#..C..f.Cp###############
  ###################################

rooms:
  - mark: "@"
    name: The turnstile
    text: >
      “MUCH DRIPPING PIER. A quarter of a mile out to sea!” Somebody has crossed out the last two words, and put
      “sand”. From the far end comes a slow snip, snip, snip.
  - mark: "1"
    name: The boardwalk
    text: >
      The crabs have taken all the deckchairs. Swords skid off their shells, but one good shove turns a crab
      upside down. Some of the planks look like wet biscuit. Ahead, the pier has been snipped clean through, so
      it is north by the chip shop or south by the ghost train.
    note: Three planks are pits. Once the heroes have found one, they can push a crab down it.
  - mark: "2"
    name: The chip shop
    tag: chip shop
    text: >
      One last portion of chips sits steaming on the counter. Round it stand the gulls, like doctors round a bed.
    note: The chips heal everyone. Giving them up makes friends who help in the lighthouse and the last quest.
  - mark: "3"
    name: The penny arcade
    text: >
      Rats are working the machines, with other people’s pennies. In the corner stands a one-armed bandit. “WIN!
      WIN! WIN!” it says, and in much smaller letters, “Noisy.” The pavilion is through the east door.
    note: The first two pulls pay, and each brings company. The third is a boxing glove.
  - mark: "4"
    name: The ghost train
    text: >
      The skeletons are made of cardboard, all but the ones that are looking at you. To the west is the gate of
      the hook-a-duck stall. It lifts when there is a weight on both ends of the track, and a monster weighs as
      much as you do.
    note: A lone hero need only stand on one plate. A skeleton gets up again, so it makes a good doorstop.
  - mark: "5"
    name: Hook-a-duck
    text: >
      “A prize every time!” The tub has drained, and one yellow duck lies at the bottom, smiling bravely. It looks
      like the sort of thing that somebody, somewhere, would be very glad of in a bath.
    note: The duck is in the tub. It matters in the last quest.
  - mark: "6"
    name: The pavilion
    tag: pavilion
    text: >
      Big Nipper fills the stage, snipping the scenery into paper dolls. The conjuror has left chalk crosses
      on the floor, and over each one something heavy hangs by a thread. Stand so that the crab must cross them to
      reach you, or give him a push.
    note: >
      He sets off a cross by walking over it, or by being pushed there, in any order. Beating him in a fight wins
      too, but then he is nobody’s friend.

legend:
  Y: {furniture: signpost, name: List of things that are forbidden}
  D: {furniture: deckchair}
  E: {furniture: sack, name: Beach bag, treasure: {gold: 15, items: [nettle-tea], text: There is sand in everything.}}
  T: {furniture: table, name: Counter}
  F: {furniture: cauldron, name: Fryer, treasure: {items: [porridge], text: It has been battered.}}
  S: {furniture: barrel, name: Pickled eggs, treasure: {gold: 20, text: No thief has ever dared look here.}}
  M: {furniture: machine, name: Penny machine}
  B: {furniture: lever, name: One-armed bandit, tag: bandit, use: Pull the bandit’s arm}
  C: {furniture: coffin, name: Carriage}
  U:
    furniture: barrel
    name: Duck tub
    treasure: {find: the rubber duck, text: It squeaks. You feel better about everything.}
  V: {furniture: crate, name: Top prizes, treasure: {items: [healing-potion], gold: 20, text: Nobody has ever won one.}}
  O: {furniture: mirror, name: Wobbly mirror}
  P: {furniture: pillar}
  I: {furniture: statue, name: Plaster mermaid}
  ^: {trap: pit}
  G: {door: gate, tag: duck gate}
  p: {plate: track}
  x: {plate: sandbag}
  y: {plate: piano}
  z: {plate: cabinet, party: 2}
  c: {monster: crab}
  d: {monster: crab, party: 2}
  g: {monster: gull, party: 3}
  e: {monster: crab, party: 5}
  u: {monster: gull, name: Big Sandra, tag: gulls}
  v: {monster: gull, tag: gulls, party: 2}
  w: {monster: gull, tag: gulls, party: 4}
  r: {monster: rat}
  s: {monster: goblin-archer, name: the rifle-range man, party: 3}
  t: {monster: rat, party: 4}
  a: {monster: rat, tag: first noise, later: true}
  b: {monster: goblin, tag: first noise, later: true, party: 3}
  h: {monster: orc, name: the manager, tag: second noise, later: true}
  q: {monster: goblin, tag: second noise, later: true, party: 4}
  k: {monster: skeleton}
  f: {monster: skeleton, party: 3}
  l: {monster: goblin, name: the ticket collector, party: 4}
  j: {monster: crab, party: 2}
  i: {monster: crab, party: 5}
  N: {monster: giant-crab, name: Big Nipper, tag: nipper, life: 20}
  n: {monster: crab, party: 2}
  m: {monster: gull, party: 4}
  o: {monster: crab, party: 5}

finds:
  - {name: the rubber duck, text: "Yellow, cheerful, and in need of a bath.", keep: true}
  - {name: the gulls’ good opinion, text: A gull never forgets a chip., keep: true}
  - {name: Big Nipper’s friendship, text: Do not shake hands on it., keep: true}

triggers:
  - name: The last chips
    when: {see: chip shop}
    parley:
      who: Big Sandra
      face: gull
      text: “No sea, no fish. Three days we’ve had nothing but a flip-flop. Are those chips yours, or are they ours?”
      choices:
        - label: Let the gulls have them
          do:
            - say: It takes one second, and that includes the paper. “We’ll remember this,” says Big Sandra, thickly.
            - leave: gulls
            - set: the gulls’ good opinion
        - label: Fight for the chips
          do: [say: "“Right,” says Big Sandra. “Hold my flip-flop.”"]
  - name: Chips for the winners
    when: {slain: gulls}
    do:
      - say: They are still hot, and there is a gold tooth in the vinegar.
      - heal: 4
      - give: {gold: 30}

  - name: First pull
    when: {use: bandit}
    do:
      - say: Three lemons! The pennies pour out with a noise that can be heard in the next county.
      - give: {gold: 25}
      - arrive: first noise
      - set: one pull
  - name: Second pull
    when: {use: bandit}
    if: [one pull]
    do:
      - say: Three cherries! A door marked “Manager” opens. Nobody is supposed to win twice.
      - give: {gold: 25, items: [healing-potion]}
      - arrive: second noise
      - set: two pulls
  - name: Third pull
    when: {use: bandit}
    if: [two pulls]
    do: [say: Three boxing gloves! You are just wondering what that means., harm: 2]

  - name: Both ends of the track
    when: {hold: track}
    party: 2
    do: [say: "A tin ghost says “Woo”, without much feeling.", open: duck gate]
  - name: One end will do
    when: {step: track}
    up_to: 1
    do: [say: A tin ghost takes pity on you and sits on the other end., open: duck gate]

  - name: The sandbag
    when: {step: sandbag, by: nipper}
    do: [say: "Down comes a sandbag. “MORE SAND?” roars Big Nipper.", set: sandbagged]
  - name: The piano
    when: {step: piano, by: nipper}
    do: [say: "Down comes the piano. It is the best chord that it has ever played.", set: pianoed]
  - name: The vanishing cabinet
    when: {step: cabinet, by: nipper}
    party: 2
    do: [say: "Down comes the vanishing cabinet. Big Nipper stays, but he is now wearing eleven doves.", set: doved]
  - name: Two crosses will do for one hero
    if: [sandbagged, pianoed]
    up_to: 1
    do: [say: That shakes down the vanishing cabinet too. He is now wearing eleven doves., set: doved]
  - name: Big Nipper has had enough
    if: [sandbagged, pianoed, doved]
    parley:
      who: Big Nipper
      face: giant-crab
      text: >
        He sits down, in stages. “I only came to complain,” he says. “I had a lovely rock. Then it all went round
        and round and down a hole, and I thought that this was the office.”
      choices:
        - label: Send him the bill for the pier (80 gold)
          do:
            - say: He pays in old doubloons, and goes off sideways without saying goodbye.
            - give: {gold: 80}
            - win: ""
        - label: Promise to bring back his sea
          do:
            - say: “Then if you ever need anything snipped,” he says, and blows his nose on a dove.
            - set: Big Nipper’s friendship
            - win: ""
  - name: Beaten the hard way
    when: {slain: nipper}
    do:
      - say: Big Nipper pulls in all his legs, and rolls off the end of the pier. He will be sulking for years.
      - win: ""
