kind: quest
title: The Plughole
campaign: The Lost Tide
scenery: seaside
blurb: Somebody with eight arms wants five minutes’ peace. Put the plug back, and then run.
level: 5
goal: {kind: special, text: "Get the plug away from the Kraken, put it in, and get out before the sea comes back."}
reward: 250
roamers: [running-tap, eel, spider]
trap_damage: 3
tuning:
  hero_life: [0, -3, 0, 0, 0]
  monster_life: [15, 30, 30, 0, 0]
  monster_dice: [1, 3, 2, 2, 0]

intro: >
  The plughole is a quarter of a mile across, with “Made in Stoke” round the edge. All Much Dripping has come to
  see you off, and has brought sandwiches. “Down you go, get the plug off her, and bung it in,” says Mrs Winkle.
  “Then the whole sea will land on you, so don’t hang about. I’ll be at the top of the overflow with the lifeboat.
  If you’ve made any friends this week, now’s the time.”
victory: >
  The lifeboat goes up like a cork, and rides home on the biggest tide that Much Dripping has ever seen. The boats
  stand up. The guest house gets its name back. Thirty children and a seal paddle, in pairs. Far out, the Kraken is
  sulking, and to this day the sea slams out twice a day and has to be coaxed back. Mrs Winkle buys you each an ice
  cream. A gull has it.
defeat: >
  You go round three times, and come up in the horse trough in Much Dripping High Street. Behind you there is a
  distant pop as the plug comes out again. “Get everyone by the gate before you put it in,” says Mrs Winkle,
  wringing you out. “And then don’t stop for anything.”

map: |
  ###################################
  #########...a..S..b.#..w..~..Z#####
  ####...#..S....c...d#.X..e..f.#####
  ###..@.+.1...S......+.2..~....#####
  ####...#......j..k.E#..g..X.h.#####
  #########################.....Y####
  ###########################+#######
  #.B.###########....#####.......####
  #...#.O..p.O.#V.5.t.###..u...N..###
  #.7.:..q..6..H..O...G.....3......##
  #...#...r..O.#.s..O.##..P..U..P..##
  #...#.O...o..#...m..##...........##
  ##F#######I######J####..v..Q..x..##
  ##########..8.....#####..P...P..###
  ########################C..y..D####
  ###################################

rooms:
  - mark: "@"
    name: The rim
    text: >
      The sea thunders past you and down, round and round. From below come steam, a smell of lavender, and somebody
      singing in a voice that loosens your fillings.
  - mark: "1"
    name: The tidemark
    tag: tidemark
    text: >
      A grey ring runs all the way round, as wide as a road. Bars of soap lie about like stranded buses, and the
      taps are lining up to hose you into them.
    note: Gulls who were given the chips carry off the jellyfish.
  - mark: "2"
    name: The hair trap
    text: >
      Here is everything that ever went down a plughole: earrings, toy boats, a terrible amount of hair. And here,
      at last, is where all those spiders went. They remember you.
    note: Two webs are strung across the middle. This is the last chance to search in peace.
  - mark: "3"
    name: The Kraken’s bathroom
    tag: bathroom
    text: >
      She is wearing a shower cap the size of a circus tent, and holding a loofah, a novel, a glass of something
      and the plug. The west gate is the overflow. It will open when the plug goes in.
    note: >
      She listens when she is first seen, and again at half her life. The plug can be put in only once she has let
      go of it, and the heroes may take their time over that.
  - mark: "5"
    name: The U-bend
    tag: bend
    text: >
      Things have been stuck here for years, and do not see why you should get through. The wheel in the far corner
      opens the way on. Do not stay to win: shove past, and run.
    note: The wheel opens the west gate. The plug chain or Mrs Washer saves the trouble.
  - mark: "8"
    name: The service ladder
    tag: ladder
    text: Half the rungs are missing, but sixty feet of chain will do instead.
  - mark: "6"
    name: The overflow
    tag: overflow
    text: >
      Daylight! Between you and it are the pirates who were too nasty for the Unsinkable, and they want the lifeboat
      too. The water is right behind you.
    note: If the Captain gave his promise, he deals with the pirates.
  - mark: "7"
    name: The lifeboat
    tag: lifeboat
    text: >
      “Come in, number one,” bawls Mrs Winkle, “your time is up!” She will cast off when everyone who can stand is
      here.

legend:
  S: {furniture: soap, name: Bar of soap}
  P: {furniture: pillar, name: Bottle of bath salts}
  O: {furniture: stalagmite, name: Limescale}
  X: {furniture: cocoon, name: Hairball}
  B: {furniture: boat, name: Lifeboat}
  F: {furniture: bell, name: Lifeboat bell}
  U: {furniture: well, name: The plughole, tag: plughole, use: Put the plug in}
  V: {furniture: wheel, name: Sluice wheel, tag: sluice, use: Open the sluice}
  E: {furniture: sack, name: Sponge bag, treasure: {items: [healing-potion], text: “Do not get in eyes.”}}
  Z: {furniture: chest, name: Heap of earrings, treasure: {gold: 100, text: No two are alike. That was the trouble.}}
  Y: {furniture: boat, name: Toy boat, treasure: {items: [badger-broth], text: The crew had laid in stores.}}
  C: {furniture: cabinet, name: Bathroom cabinet, treasure: {items: [healing-potion], text: “One per arm.”}}
  D: {furniture: mirror, name: Steamed-up mirror}
  "~": {trap: web}
  G: {door: gate, tag: overflow gate}
  H: {door: gate, tag: sluice gate}
  I: {door: gate, tag: hatches}
  J: {door: gate, tag: hatches}
  c: {monster: running-tap}
  a: {monster: jellyfish, tag: jellies}
  b: {monster: running-tap, party: 3}
  d: {monster: ghost-cannon, party: 2}
  j: {monster: jellyfish, tag: jellies, party: 4}
  k: {monster: slime, party: 5}
  e: {monster: spider, name: Incy}
  f: {monster: spider, name: Wincy, party: 2}
  g: {monster: slime, party: 3}
  h: {monster: night-knight, name: Somebody’s toy soldier, party: 4}
  w: {monster: spider, party: 5}
  Q: {monster: kraken, name: the Kraken, tag: kraken}
  v: {monster: eel, name: A spare arm, tag: arms}
  x: {monster: eel, name: Another arm, tag: arms, party: 3}
  y: {monster: running-tap, name: the cold tap, party: 4}
  u: {monster: running-tap, name: the hot tap, party: 5}
  N: {ally: giant-crab, name: Big Nipper, life: 8, tag: nipper, later: true}
  s: {monster: slime, name: the blockage}
  t: {monster: sea-mine, party: 2}
  m: {monster: zombie, name: the last plumber, party: 4}
  q: {monster: pirate-ghost, tag: pirates}
  p: {monster: pirate-ghost, tag: pirates, party: 3}
  r: {monster: ghost-cannon, tag: pirates, party: 4}
  o: {monster: running-tap, party: 2}

finds:
  - {name: the rubber duck, text: "Yellow, cheerful, and in need of a bath.", keep: true}
  - {name: the gulls’ good opinion, text: A gull never forgets a chip., keep: true}
  - {name: Big Nipper’s friendship, text: Do not shake hands on it., keep: true}
  - {name: the Captain’s promise, text: The Unsinkable will come when you need her., keep: true}
  - {name: the plug chain, text: "Sixty feet of it, and good for tying things up or climbing out of them.", keep: true}
  - {name: Mrs Washer’s card, text: “No job too wet.” She will see this one through., keep: true}
  - {name: the whale’s thanks, text: He can chew on both sides again., keep: true}
  - {name: the Do Not Disturb sign, text: It has never been known to fail., keep: true}
  - {name: hot water, text: The sea is coming out lovely and warm., keep: true}

triggers:
  - name: The gulls pay for their chips
    when: {see: tidemark}
    if: [the gulls’ good opinion]
    do: [say: “Jelly!” screams Big Sandra. “There’s PUDDING!” The sky goes white for a moment., leave: jellies]
  - name: Big Nipper keeps his word
    when: {see: bathroom}
    if: [Big Nipper’s friendship]
    do: [say: A neat hole is snipped in the wall. “Is THIS the office?” says Big Nipper., arrive: nipper]
  - name: The Kraken explains
    when: {see: bathroom}
    parley:
      who: The Kraken
      face: kraken
      text: >
        “Ten thousand years I have been trying to have a bath, and there is always somebody IN it. Paddling.
        Rowing. Being a herring. So I let it all out, to run a fresh one. And now here’s YOU.”
      choices:
        - label: Give her the rubber duck
          needs: the rubber duck
          do:
            - say: “This changes nothing,” she says. Her spare arms go off to play with it. Squeak. Squeak.
            - leave: arms
        - label: Ask if she will be much longer
          do: [say: It is the worst thing that you can say to anyone in a bathroom.]
  - name: The water runs warm
    when: {hurt: kraken}
    if: [hot water]
    do: [say: The hotel’s hot water arrives. It gets into all your aches., heal: 4]
  - name: The Kraken wavers
    when: {hurt: kraken}
    parley:
      who: The Kraken
      face: kraken
      text: “Five minutes,” she says, and her lip wobbles like a harbour wall. “That’s all I wanted. Five minutes’ peace.”
      choices:
        - label: Give her the Do Not Disturb sign
          needs: the Do Not Disturb sign
          do:
            - say: >
                She reads it twice. “And people OBEY this?” She hangs it on a rock, hands you the plug, and goes to
                look for her good towel.
            - leave: kraken
            - leave: arms
            - set: at peace
            - set: plug free
        - label: Say that it is everybody’s sea
          do: [say: "“Then everybody,” she says, rolling up eight sleeves, “can come and get it.”"]
  - name: The Kraken lets go
    when: {slain: kraken}
    do:
      - say: “Oh, HAVE it,” she says, and flounces off down the drain. It takes some time, with that many legs.
      - leave: arms
      - set: plug free
  - name: The plug is free
    if: [plug free]
    do: [goal: "Get everyone ready by the west gate, then put the plug in."]
  - name: Not yet
    when: {use: plughole}
    unless: [plug free]
    repeat: true
    do: [say: The Kraken still has the plug. She waves it at you.]
  - name: The plug goes in
    when: {use: plughole}
    if: [plug free]
    do:
      - say: THUNK. For a moment it is perfectly quiet. Then you remember that you left the tap on.
      - set: plugged
      - open: overflow gate
      - flood: bathroom
      - goal: Run west! Get everyone who can stand to the lifeboat.

  - {name: The sluice, when: {use: sluice}, do: [open: sluice gate]}
  - name: The chain makes a ladder
    when: {see: bend}
    if: [the plug chain]
    do: [say: There is a hatch in the south wall. You throw the plug chain and it catches first time., open: hatches]
  - name: Mrs Washer finishes the job
    when: {see: bend}
    if: [Mrs Washer’s card]
    do: [say: "Somewhere above, a spanner hits a pipe, once, in exactly the right place.", open: sluice gate]
  - name: The Unsinkable floats
    when: {see: overflow}
    if: [the Captain’s promise]
    do:
      - say: >
          A bowsprit comes through the wall, with a hat on the end. “I’ve hit something!” cries Captain Dunnage
          happily. “ON PURPOSE!” The pirates are swept away.
      - leave: pirates
  - {name: The bathroom fills, when: {rounds: 1}, if: [plugged], do: [flood: bathroom, flood: bend]}
  - {name: The bend fills, when: {rounds: 2}, if: [plugged], do: [flood: bend, flood: ladder, flood: overflow]}
  - {name: The overflow fills, when: {rounds: 4}, if: [plugged], do: [flood: ladder, flood: overflow]}
  - name: The sea comes back
    when: {rounds: 9, countdown: The sea comes back}
    if: [plugged]
    unless: [the whale’s thanks]
    do: [lose: ""]
  - name: The whale holds it back
    if: [plugged, the whale’s thanks]
    do:
      - say: >
          Far above, the roar turns to a trickle. “I appear to be sitting on the hole,” calls the whale. “Do take your
          time. But not much.”
  - name: The whale comes unstuck
    when: {rounds: 12, countdown: The whale comes unstuck}
    if: [plugged, the whale’s thanks]
    do: [lose: ""]
  - {name: Home, when: {gather: lifeboat}, if: [plugged], unless: [at peace], do: [win: ""]}
  - name: Home, and everybody happy
    when: {gather: lifeboat}
    if: [plugged, at peace]
    do:
      - win: >
          The lifeboat goes up like a cork, and rides home on the biggest tide that Much Dripping has ever seen. The
          boats stand up. The guest house gets its name back. Thirty children and a seal paddle, in pairs. And twice
          a day from now on, the sea goes politely out for a while, a sign appears on the furthest rock, and nobody
          disturbs it. Mrs Winkle buys you each an ice cream. A gull has it.
