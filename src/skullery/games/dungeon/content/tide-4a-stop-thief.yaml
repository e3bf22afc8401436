kind: quest
title: Stop, Thief!
campaign: The Lost Tide
scenery: seaside
blurb: Light-Fingered Len has the plug’s chain, a head start and a yacht with wheels on.
level: 4
promotes: false
next: tide-5-the-hotel-splendide
goal: {kind: special, text: Catch Light-Fingered Len before he gets the chain aboard his sand yacht.}
reward: 160
roamers: [pirate-ghost, slime, eel]
trap_damage: 2
tuning:
  hero_life: [0, 0, 0, 1, 0]
  monster_life: [15, 15, -15, -15, -15]
  monster_dice: [1, 1, -1, -1, -2]

intro: >
  Light-Fingered Len once stole the Much Dripping lifeboat, during a rescue. Now he has sixty feet of solid silver
  plug chain, and is dragging it through the smugglers’ caves to a yacht with pram wheels. “It’s heavy, so he’s
  slow,” says Mrs Winkle. “But it’s all stolen goods in there, and very shiny. Don’t stop to browse.”
victory: >
  Len goes down under sixty feet of chain. “I found it,” he says. “It was just lying there, attached to
  something.” Who pulled it off the plug? He turns pale green, from dark green. “Didn’t see her face. Just an arm.
  And then another arm. And then it went on like that.” Beyond the slipway stand the dripping towers of the Hotel
  Splendide.
defeat: >
  Len sails away over the sand, waving your handkerchief. Luckily he has also stolen a compass that does not work,
  and by morning he is back where he started. “Get in front of him this time,” says Mrs Winkle. “He can’t run
  through you.”

map: |
  #####################################
  ########h.....C.#..^...v.############
  ###...##.a.C..c.#.3...w..############
  ##..@..+.1..b...+..^..O.^############
  ###...##..C.d..e#.O.x..y.############
  ########.......h#....^...############
  ##################+##################
  #################.....E##....L..p..##
  #################......##.5.........#
  #################.2.Q..G..q..##...r.#
  #################....t.##...####....#
  #################.u....###:#####.M..#
  ###################+######..####....#
  ###############Z...4..BK##.7.###.N..#
  ###############..B...m..###..###....#
  ###############.o...B...####:###..s.#
  ###############..n......+........z..#
  ###############X..B....B###..Y....f##
  #####################################

rooms:
  - mark: "@"
    name: The cave mouth
    text: >
      A sign says “NO SMUGGLERS HERE”. It has been stolen from somewhere else. The groove in the sand goes under the
      door.
  - mark: "1"
    name: Left luggage
    text: >
      “Scarper!” Len’s cousins snatch up the takings and run for their bolt-holes, while their large friends roll
      up their sleeves. You could stop the cousins. It would only take a moment. That is how it always starts.
    note: Each cousin carries 50 gold, and is gone with it as soon as he reaches a hole.
  - mark: "3"
    name: The blowholes
    text: >
      The floor is full of holes, and stolen bathroom fittings are running about between them. A tap hoses you
      backwards, so look behind you. Then look behind the tap, and think about giving it
      a push.
    note: There are four pits. Heroes can be hosed into them, and monsters pushed.
  - mark: "2"
    name: The customs post
    tag: customs
    text: >
      Even smugglers have customs, and this one is a troll. Behind him is a gate marked “Nothing to Declare”, which
      leads straight to the slipway. The south door is the long way round, and something glitters under it.
    note: The gate opens if he is paid or beaten. The long way comes out beside the yacht, ahead of Len.
  - mark: "4"
    name: The good stuff
    text: >
      Here are the mayor’s chain, the vicar’s bicycle and most of a lighthouse. The burglar alarms are round, spiky
      and coming this way. The east door leads on. You really have not got time to open anything else.
    note: This is the richest room in the campaign, and it costs about three rounds.
  - mark: "5"
    name: The slipway
    tag: slipway
    text: >
      There he goes, clanking like a ghost in a cutlery drawer. Round the great bend waits his yacht, the Honestly
      Mine. Len will not stop to fight unless his way is blocked. Snare him, shove him back, or cut through the
      pool and get in front.
    note: He goes 3 squares a round. The longer the heroes took to get here, the further on he starts.
  - mark: "7"
    name: The short cut
    tag: pool
    text: It is short because it goes through a pool, and the pool is over your head. Do not stop in it.

legend:
  C: {furniture: crate, name: Somebody’s trunk}
  B: {furniture: barrel, name: Brandy}
  O: {furniture: stalagmite}
  Y: {furniture: boat, name: Sand yacht, tag: yacht}
  E: {furniture: sack, name: Seized goods, treasure: {items: [healing-potion], text: He has only sucked the label.}}
  Z: {furniture: chest, treasure: {gold: 150, text: It is the Much Dripping Crime Prevention Fund.}}
  X: {furniture: weapon-rack, treasure: {items: [battle-axe], text: It is labelled “Letter opener”.}}
  K: {furniture: cabinet, treasure: {items: [badger-broth, ginger-fizz], text: They have even stolen the shelves.}}
  ^: {trap: pit}
  G: {door: gate, tag: customs gate}
  h: {plate: hole}
  a: {monster: goblin, name: Cousin Ken, life: 8, tag: ken, seeks: hole, move: 1}
  b: {monster: goblin, name: Cousin Glen, life: 8, tag: glen, seeks: hole, move: 3, party: 2}
  c: {monster: pirate-ghost}
  d: {monster: orc-guard, party: 3}
  e: {monster: ghost-cannon, party: 4}
  Q: {monster: troll, name: Officer Rummage, tag: troll}
  t: {monster: ghost-parrot, tag: clerks, party: 3}
  u: {monster: pirate-ghost, tag: clerks, party: 5}
  w: {monster: running-tap}
  x: {monster: eel, party: 2}
  v: {monster: running-tap, party: 4}
  y: {monster: slime, party: 3}
  m: {monster: sea-mine}
  n: {monster: sea-mine, party: 2}
  o: {monster: gargoyle, name: the vicar’s gargoyle, party: 3}
  L:
    monster: goblin
    name: Light-Fingered Len
    life: 12
    goal: true
    tag: early len
    later: true
    seeks: yacht
    move: 3
  M:
    monster: goblin
    name: Light-Fingered Len
    life: 12
    goal: true
    tag: late len
    later: true
    seeks: yacht
    move: 3
  p: {monster: pirate-ghost, party: 2}
  q: {monster: running-tap, party: 3}
  r: {monster: ghost-parrot, party: 3}
  N: {monster: orc-guard, name: Len’s mum, party: 4}
  s: {monster: ghost-cannon, party: 5}
  z: {monster: eel, party: 4}
  f: {monster: crab, party: 3}

finds:
  - {name: the plug chain, text: "Sixty feet of it, and good for tying things up or climbing out of them.", keep: true}

triggers:
  - {name: The pool is full, do: [flood: pool, flood: pool]}
  - {name: Len tires sooner for one, up_to: 1, do: [weaken: early len, weaken: late len]}
  - name: Ken gets away
    when: {step: hole, by: ken}
    do: [say: Cousin Ken is down the hole like a rabbit with a solicitor., leave: ken]
  - name: Glen gets away
    when: {step: hole, by: glen}
    do: [say: “Love to Len!” calls Cousin Glen from under the floor., leave: glen]
  - {name: Ken is caught, when: {slain: ken}, do: [give: {gold: 50, text: Ken was only minding it.}]}
  - {name: Glen is caught, when: {slain: glen}, do: [give: {gold: 50, text: Glen has never seen it before.}]}
  - name: Anything to declare?
    when: {see: customs}
    parley:
      who: Officer Rummage
      face: troll
      text: “Anything to declare? There’s a duty on swords, boots, hurrying, and asking what there’s a duty on.”
      choices:
        - label: Pay the duty, and take the short way
          gold: 100
          do:
            - say: He stamps each of you on the forehead, and goes to lunch.
            - leave: troll
            - leave: clerks
            - open: customs gate
        - label: Take the long way round
          do:
            - say: “Very wise. That way’s free, apart from the holes.” He puts up a sign saying “Position closed”.
            - leave: troll
            - leave: clerks
        - label: Declare war
          do: [say: He looks it up. There is no duty on that.]
  - name: The gate is unmanned
    when: {slain: troll}
    do: [say: He falls on the button., open: customs gate]

  - name: Len gets ahead
    when: {rounds: 11, countdown: Len reaches the bend}
    unless: [sighted]
    do: [say: The clinking is getting fainter. Len has reached the bend., set: late]
  - name: Len gets clean away
    when: {rounds: 12, countdown: Len sets sail}
    if: [late]
    unless: [sighted]
    do: [lose: ""]
  - {name: In good time, when: {see: slipway}, unless: [late], do: [set: sighted, arrive: early len]}
  - {name: Only just in time, when: {see: slipway}, if: [late], do: [set: sighted, arrive: late len]}
  - {name: Len boards, when: {use: yacht, by: early len}, do: [lose: ""]}
  - {name: Len boards after a head start, when: {use: yacht, by: late len}, do: [lose: ""]}
  - {name: Caught, when: {slain: early len}, do: [set: the plug chain, win: ""]}
  - {name: Caught at the last, when: {slain: late len}, do: [set: the plug chain, win: ""]}
