kind: quest
title: The Tangled Mine
blurb: Three bell-ringers are hanging about in the old silver mine, and not by choice.
campaign: The Bedtime Bell
rules: either
level: 3
next: 4-the-wakeful-gaol
goal: {kind: rescue, text: Free the three bell-ringers and lead them to the lift.}
reward: 100
roamers: [bat, spider, slime]
pursuit:
  monster: spider
  every: 6
  text: The web twitches. Another spider drops in at the mine’s mouth.
trap_damage: 2
tuning:
  hero_life: [6, 0, 0, 1, 0]
  monster_life: [0, 15, 0, 15, 30]
  monster_dice: [0, 0, 2, 2, 2]

intro: >
  Only three people know how to ring the bedtime peal: Big Peg, Young Wilf and Old Mr Dunnock. A trail of
  cobweb leads from the bell tower to the old silver mine. “There’s a lift at the far end, if the rope’s
  held,” says Mrs Thrupp, who has put her apron on back to front and is too tired to care. “Bring back all
  three. It doesn’t work with two.”
alarm: >
  As the last thread snaps, a shiver runs away along the web, into every tunnel of the mine. Far off,
  something large puts down its knitting.
victory: >
  The lift holds just three, so up go the ringers, cheering. You wait for it to come back. What comes down
  instead is a cage. “By order of King Osric the Sleepless,” reads Snivel, from behind twenty knights, “you
  are arrested for conspiracy to cause bedtime.” He does not look you in the eye.
defeat: >
  You spend a snug night hanging from the ceiling, until Mrs Thrupp arrives with a long feather duster. She
  can reach you, but not the ringers. You will have to try again.

map: |
  ####################################
  ##...####.c.d..C####...T#####.K..###
  #..@..##...S..b..#.n.T...###.s...A.#
  #......+.1..c..d.+.2..l.~.#....t...#
  ##B...###.....S.###..m.T..+.3......#
  ###..######..c.#####T...n###..v.u.##
  #############.#################.####
  #############+#################^####
  #############.#################+####
  ###########..7.#############.....###
  ##########a.O.e.###########.i..4..##
  ##########J......:..8.~.+....S.....#
  ###########.y.W.#########.D.^.g.S.H#
  ############.#############.h.....###
  ############I#################.#####
  ############.#################+#####
  ############.....0.#######......####
  ###..j###....r.Sw...####.o...5...###
  ##>.x..+...S......6.+.^....z.....###
  ##>...###E..Q..S....###..p...q..G###
  ###.k######..N..!.######F...f..#####
  ####################################

rooms:
  - mark: "@"
    name: The mine’s mouth
    text: >
      A board says “Days since anyone was eaten”, and the nail beneath it is empty. Three sets of heel marks
      lead under the door to the east.
  - mark: "1"
    name: The roost
    tag: roost
    text: >
      The ceiling is furry, and it is waking up. These are the bats from the bell tower, and they blame you.
      They always go for whoever is weakest.
    note: The ringers lie along the loop to the east. The south door is a side way to the second of them.
    advanced_text: >
      The ceiling is furry, and it is waking up. These are the bats from the bell tower, and they blame you.
  - mark: "2"
    name: The toadstool garden
    text: >
      Blue toadstools light the cave, each as tall as a table. Between them slides something like a jelly that
      has been left out for a year. Finish a slime quickly, or it grows back.
    treasure: {items: [healing-potion], text: The miners kept their medicine under the biggest toadstool.}
    advanced_text: >
      Blue toadstools light the cave. One smells of toffee, and one is a puffball as tight as a drum. Between
      them slides something like a jelly that has been left out for a year. Half a job makes two of it, so pick
      one and finish it.
  - mark: "3"
    name: The larder
    text: >
      Grey bundles hang in rows, in order of freshness. One of them is kicking, and using words that are not
      allowed in the bell tower. Clear out the spiders, then stand next to Big Peg to cut her down.
    note: Freeing the first ringer raises the alarm. From then on, spiders follow from the entrance.
    advanced_text: >
      Grey bundles hang in rows, in order of freshness. The one using words that are not allowed in the bell
      tower is Big Peg, who will not budge until the spiders are gone. Two others are wriggling. One has a pair
      of boots, and one has four pairs.
    advanced_note: >
      Freeing the first ringer raises the alarm, and starts the water rising in the last shift and the parlour.
  - mark: "4"
    name: The loom
    text: >
      Threads run from wall to wall, and some lie across the floor at ankle height. Young Wilf has been woven
      into a large picture of a fly. He says that it tickles.
    advanced_text: >
      Young Wilf has been woven into a large picture of a fly. He says that it tickles. The spiders are sitting
      in the works of the loom, and its treadles need a hero each, all at the same time.
  - mark: "5"
    name: The last shift
    tag: low workings
    text: >
      No bell rang to send these miners back to sleep, so they have gone back to work. They have dug the same
      hole eleven times. The foreman points at you, and then at the clock.
    treasure: {gold: 40, text: There is real silver at the bottom of the hole.}
    advanced_text: >
      No bell rang to send these miners back to sleep, so they have gone back to work. They are all that keeps
      the water out. The foreman points at you, and then at the knocking-off bell, which nobody has rung for
      ninety years.
    advanced_note: >
      The bell sends the miners home, and lets the water in. The hand pump drains this room and the parlour.
  - mark: "6"
    name: The Queen’s parlour
    tag: low workings
    text: >
      There are lace curtains, lace cushions and a lace cover on Old Mr Dunnock. “Visitors!” says Great-Aunt
      Tangle, unfolding leg after leg. “Children, come and see who is for tea.”
    note: She calls up a spider every second round. Mr Dunnock will not stir until the room is clear.
    advanced_note: At half her life she offers terms. Mr Dunnock will not stir until the room is clear.
  - mark: "7"
    name: The pump room
    text: >
      The pump has stopped, but the men who worked it have not noticed. Wet footprints lead to the south wall,
      and do not come back.
    note: The secret door is a back way into the Queen’s parlour.
    advanced_text: >
      The great pump has stopped, but the men who worked it have not noticed. Put a hero on each footboard, and
      the mine would stay dry for good. A lever by the south wall says “Sluice. Not while her ladyship is at
      home.”
    advanced_note: The sluice opens the back way into the parlour, wakes the Queen and half drowns her children.
  - mark: "8"
    name: The cracked gallery
    tag: gallery
    text: >
      The pit props here are bent like bananas, and grit trickles down your neck. Nobody sneeze.
  - mark: ">"
    name: The lift
    tag: lift
    text: >
      A wooden cage hangs under a tiny, far-off coin of sky. The rope has held. Each ringer is safe as soon as
      the hero that they follow steps in.

legend:
  A:
    captive: Big Peg
    text: “About time! I’d nearly chewed through. They took the lad south.”
  D:
    captive: Young Wilf
    text: “That was the best thing that has ever happened to me. Don’t tell Mum.”
  E:
    captive: Old Mr Dunnock
    text: “Eh? Is it over? Pity. First decent hammock I’ve had in years.”
  S: {furniture: stalagmite}
  T: {furniture: toadstools}
  O:
    furniture: well
    name: Pump
    treasure:
      text: A plate on the pump says “Guaranteed for life”. The men have been meaning to write in.
  B: {furniture: crate, name: Miners’ locker, treasure: {items: [carrot-cordial], text: “For dark days.”}}
  C: {furniture: barrel, treasure: {gold: 25, text: You hold your nose and dig.}}
  K:
    furniture: cocoon
    treasure:
      gold: 30
      text: It is a tax collector’s hat, and the tax.
  H:
    furniture: cocoon
    treasure: {items: [healing-potion], text: It is a doctor’s bag. You hope that he got away.}
  J: {furniture: chest, treasure: {gold: 30, items: [crossbow], text: The lid says “For the rats”.}}
  W:
    furniture: barrel
    treasure:
      text: The barrel is full of water. Somebody has been saving it, in case the mine runs out.
  F: {furniture: cart, name: Ore cart, treasure: {gold: 35}}
  G:
    furniture: crate
    name: Lunch box
    treasure: {items: [porridge, nettle-tea], text: It has kept surprisingly well.}
  N:
    furniture: cocoon
    name: Knitting bag
    treasure:
      items: [grey-cloak]
      text: It has only two sleeves, so she gave up.
  ^: {trap: web}
  "~": {trap: falling-rocks}
  Q: {monster: spider-queen, name: Great-Aunt Tangle, tag: Tangle}
  b: {monster: bat, tag: bats}
  c: {monster: bat, party: 2, tag: bats}
  d: {monster: bat, party: 4, tag: bats}
  l: {monster: slime, tag: slimes}
  m: {monster: slime, party: 3, tag: slimes}
  n: {monster: slime, party: 5, tag: slimes}
  s: {monster: spider}
  g: {monster: spider, tag: weavers}
  t: {monster: spider, party: 2}
  u: {monster: spider, party: 3}
  "!": {monster: spider, party: 3, tag: children}
  i: {monster: spider, party: 2, tag: weavers}
  v: {monster: spider, party: 5}
  "0": {monster: spider, party: 5, tag: children}
  h: {monster: spider, party: 5, tag: weavers}
  r: {monster: spider, party: 3, tag: children}
  w: {monster: spider, party: 4, tag: children}
  f: {monster: zombie, party: 5, tag: miners}
  z: {monster: zombie, tag: miners}
  y: {monster: zombie, party: 4}
  q: {monster: zombie, party: 4, tag: miners}
  a: {monster: bone-archer, party: 2}
  o: {monster: bone-archer, party: 2, tag: miners}
  e: {monster: bone-archer, party: 4}
  p: {monster: bone-archer, party: 4, tag: miners}
  x: {monster: bat, alarm: true, tag: lift bats}
  k: {monster: bat, alarm: true, party: 3, tag: lift bats}
  j: {monster: bat, alarm: true, party: 5, tag: lift bats}
  I: {door: secret, tag: sluice door}

# The rest is for the advanced rules.

things:
  # The toadstool garden
  - {at: [20, 5], furniture: toadstools, name: Puffball, tag: puffball, use: Kick the puffball, rules: advanced}
  - {at: [25, 3], furniture: toadstools, name: Toffee cap, tag: toffee cap, use: Share out the toffee cap, rules: advanced}
  - {at: [23, 2], monster: slime, name: the Gardener, tag: gardener, later: true}
  # The larder
  - {at: [30, 2], furniture: cocoon, name: Two boots, tag: two boots, use: Cut down two boots, rules: advanced}
  - {at: [35, 5], furniture: cocoon, name: Eight boots, tag: eight boots, use: Cut down eight boots, rules: advanced}
  - {at: [29, 3], ally: miner, name: Lucky Evans, tag: Evans, later: true}
  - {at: [34, 5], monster: spider, name: Cousin Boots, tag: cousin, later: true}
  - {at: [31, 5], ally: bat, name: the Oldest Bat, tag: oldest bat, later: true}
  # The loom
  - {at: [30, 10], plate: treadles}
  - {at: [34, 11], plate: treadles, party: 2}
  # The last shift
  - {at: [24, 20], furniture: bell, name: Knocking-off bell, tag: bell, use: Ring for home time, rules: advanced}
  - {at: [27, 17], furniture: wheel, name: Hand pump, tag: hand pump, use: Pump the water out, rules: advanced}
  - {at: [28, 20], trap: pit, known: true, rules: advanced}
  # The pump room and the gallery
  - {at: [12, 10], plate: footboards}
  - {at: [15, 10], plate: footboards, party: 2}
  - {at: [12, 13], furniture: lever, name: Sluice, tag: sluice, use: Open the sluice, rules: advanced}
  - {at: [20, 12], monster: spider, name: the Upstairs Neighbour, tag: neighbour, later: true}
  # The parlour
  - {at: [20, 20], furniture: wheel, name: Hand pump, tag: hand pump, use: Pump the water out, rules: advanced}
  - {at: [12, 20], trap: web, known: true, rules: advanced}
  - {at: [11, 18], monster: spider, name: Little Ethel, tag: nieces, later: true}
  - {at: [15, 17], monster: spider, name: Big Ethel, tag: nieces, later: true, party: 4}

finds:
  - {name: a whole cheese, text: A canary has fainted., keep: true}
  - {name: a small furry ear, text: It has been sucked a good deal. Somebody must be missing it., keep: true}
  - {name: a very small nightcap, text: It is too small for a person. It would just fit a bear., keep: true}

triggers:
  - name: The bats complain
    when: {see: roost}
    parley:
      who: The Oldest Bat
      face: bat
      text: >
        “No bell, no bedtime. We have been the right way up for a week. Big Peg is two caves east of here, and
        what are you going to do about it?”
      choices:
        - label: Promise to free her in ten rounds
          do:
            - say: “We shall be counting.” They go, and you can hear them doing it.
            - leave: bats
            - set: promised
        - label: Promise nothing, and duck
          do:
            - say: “Get in their hair, girls.”
  - name: The promise is broken
    when: {rounds: 10, countdown: Free Big Peg}
    if: [promised]
    unless: [Big Peg]
    do:
      - say: “TEN!” Four hundred bats come down the tunnel, and each has one small bite.
      - harm: 2
      - clear: promised
  - name: The promise is kept
    if: [promised, Big Peg]
    do:
      - say: “Well I never,” says the Oldest Bat. “I’ll tell the girls at the lift to let you by.”
      - arrive: oldest bat
      - leave: lift bats

  - name: The puffball
    when: {use: puffball}
    do:
      - say: FOOMP. The slimes shrivel like slugs, and you will be coughing up blue until Thursday.
      - weaken: slimes
      - harm: 1
  - name: The toffee cap
    when: {use: toffee cap}
    do:
      - say: It is delicious. It was also going to win a prize, and here comes the thing that grew it.
      - heal: 3
      - arrive: gardener
  - name: Two boots
    when: {use: two boots}
    do:
      - say: >
          Out drops a miner. “Lucky Evans,” he says. “Third time this has happened. I’ll come with you, shall
          I?”
      - arrive: Evans
  - name: Eight boots
    when: {use: eight boots}
    do:
      - give: {gold: 40, text: The buckles are silver.}
      - say: The owner was only having a nap.
      - arrive: cousin
  - name: The treadles
    when: {hold: treadles}
    do:
      - say: The loom goes off like a mad piano, and weaves in everything that was sitting on it.
      - weaken: weavers
      - give: {gold: 20, text: It has also made a rather good tea towel.}

  - {name: Big Peg is free, when: {found: Big Peg}, do: [set: web cut]}
  - {name: Young Wilf is free, when: {found: Young Wilf}, do: [set: web cut]}
  - name: The leak
    if: [web cut]
    unless: [pump going]
    do:
      - say: That thread was holding a pipe together. Down in the low workings, something begins to gurgle.
  - name: The water rises
    when: {rounds: 7, countdown: The low workings flood}
    if: [web cut]
    unless: [pump going]
    repeat: true
    do: [flood: low workings]
  - name: The hand pumps
    when: {use: hand pump}
    repeat: true
    do: [drain: low workings]
  - name: The great pump
    when: {hold: footboards}
    do:
      - say: >
          The pump clears its throat, spits out a newt and starts. There will be no more trouble with the water.
      - set: pump going
      - drain: low workings
  - name: The sluice
    when: {use: sluice}
    do:
      - say: Ninety years of pump water take the south wall with them. Somebody shrieks, “My CURTAINS!”
      - weaken: children
      - flood: low workings
      - open: sluice door
  - name: Home time
    when: {use: bell}
    do:
      - say: >
          The miners drop their picks in mid-swing. “Same time next century,” says the foreman. Nobody is
          bailing now.
      - leave: miners
      - flood: low workings
  - name: The sneeze
    when: {enter: gallery}
    parley:
      who: Your nose
      text: “Ah… aah…” There is silver in that ceiling, and something is walking about on top of it.
      choices:
        - label: Let it out
          do:
            - give: {gold: 45, text: CHOO! Down comes the silver.}
            - arrive: neighbour
        - label: Hold it in
          do:
            - say: It goes off inside. Your ears flap, and your socks come down.
            - harm: 1

  - name: Great-Aunt Tangle’s terms
    when: {hurt: Tangle}
    parley:
      who: Great-Aunt Tangle
      face: spider-queen
      text: >
        “Look at my wool! I only wanted some company. Nobody visits, once you have eaten a few of them.” She is
        wearing a very fine string of pearls.
      choices:
        - label: Show her the furry ear
          needs: a small furry ear
          do:
            - say: >
                “That is off little Osric’s bear! I knitted him myself. Oh, he will be cold.” Eight legs blur,
                and she hands you something. Then she goes to have a cry.
            - set: a very small nightcap
            - leave: Tangle
        - label: Offer to hold her wool
          do:
            - say: >
                “What nice manners. Have this, it came out small. I shall go and rest, and you can play with my
                nieces.”
            - set: a very small nightcap
            - leave: Tangle
            - arrive: nieces
        - label: Fight on, for the pearls
          do:
            - say: “Then there will be no cake,” she says.
  - name: The pearls
    when: {slain: Tangle}
    do:
      - give: {gold: 80, text: She scuttles up the chimney and leaves her pearls on a nail.}
