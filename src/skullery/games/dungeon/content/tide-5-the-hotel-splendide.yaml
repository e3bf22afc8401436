kind: quest
title: The Hotel Splendide
campaign: The Lost Tide
scenery: seaside
blurb: The sea comes out of a tap in the basement. The staff would rather that it did not.
level: 4
next: tide-6-the-plughole
goal: {kind: special, text: "Turn on the Great Tap, and keep the porters away from it until the sea is running."}
reward: 200
roamers: [ghost, running-tap, biting-book]
trap_damage: 2
tuning:
  hero_life: [-1, -2, 1, 0, -2]
  boss_life: [0, 4, 8, 8, 16]
  monster_life: [15, 30, 30, 30, 30]
  monster_dice: [3, 2, 3, 2, 2]

intro: >
  The Hotel Splendide was built as close to the sea as possible, and then one night a little closer. The staff have
  never admitted it. They have had their first dry week in eighty years, they have done all the carpets, and they
  are not going to let anyone turn the sea back on. “It’s the big tap in the basement,” says Mrs Winkle. “Try
  to look as if you’re staying.”
victory: >
  The Great Tap coughs up a deckchair, two haddock and then the sea. It carries you up the main stairs on a tea
  trolley and out across the sand, where it all turns left and pours away down a hole. “Well, it would,” says Mrs
  Winkle. “We haven’t put the plug in.” From the hole comes a voice like a cross cathedral. “WHO IS RUNNING MY
  BATH?”
defeat: >
  You are folded, plumped, and left outside with a mint on you. “Never mind the boiler,” says Mrs Winkle, eating
  it. “It’s the porters who turn the tap off. Stand in their way, and shove them back.”

map: |
  ###################################
  ########p...P.....P...o############
  ########.......W.......############
  ########w..P.......P..y#Z..k.######
  ########.u.z.........v.#..5..######
  ########q....6...Q....r#U...Y######
  ###############.#########+#########
  ###############G#######..j..D######
  ##H...T.c#M...x....M###.4.l.#######
  ##.TT....#..e...f...###....m#######
  ##...3...+....2.....+.......#######
  ##a.TT.b.#.x..g...h.###E....#######
  ##C..d...#M........M###############
  #######+###########################
  ######L..n..TB#...#################
  ######.i..1..R#...#################
  ######.s.....t#.@.#################
  ######........+...#################
  ###################################

rooms:
  - mark: "@"
    name: The revolving door
    text: >
      You go round twice, with a lobster. A notice says that guests are reminded that the hotel has not sunk.
  - mark: "1"
    name: Reception
    tag: reception
    text: >
      The receptionist looks straight through you, and you can do the same to her. The bell on the desk says “Ring
      for a porter”. Deal with the day porters here, and the night porters will be worn out when you meet them.
    note: The bell brings two porters now. Beating them halves the life of the first wave in the basement.
  - mark: "2"
    name: The ballroom
    text: >
      The tea dance has been going on since the night of the damp. The lift to the basement is on the north
      wall, and comes only for a couple: put somebody on each of the two stars. Your partner need not be willing.
      The bedrooms are to the east, and someone there is snoring.
    note: A monster on a star counts. A lone hero need only stop on one.
  - mark: "3"
    name: The dining room
    text: >
      The menus bite, and the soup has been waiting so long that it has come to find you. One bang on the gong
      would bring a dinner fit to mend anybody, and the head waiter with the bill.
    note: The gong heals 5 life points each, once. It is best kept until just before the basement.
  - mark: "4"
    name: The bedroom corridor
    text: >
      Rows of boots stand waiting to be cleaned, some with the guests still in them. From Room 13, to the north,
      comes a snore that makes the wallpaper flap.
  - mark: "5"
    name: Room 13
    text: >
      On the bedpost hangs the finest “Do Not Disturb” sign ever made. Nobody has disturbed the Colonel for eighty
      years. It would be just the thing for someone who wanted to be left in peace, but the moment you lift it he
      will be disturbed.
    note: The sign is on the bed. It can end the last quest’s fight early.
  - mark: "6"
    name: The basement baths
    text: >
      The Great Tap is as big as a church organ, and marked “SEA”. Once it is on, porters will come from the corners
      to turn it off, and three turns will shut it. Choose your places first. The boiler will have something to
      say too, but if you break him, the sea will run cold.
    note: >
      It takes seven rounds. Porters come every second round and ignore the heroes unless they are blocked. If the
      boiler is still standing at the end, there is hot water for the last quest.

legend:
  W: {furniture: wheel, name: The Great Tap, tag: tap, use: Turn on the sea}
  B: {furniture: bell, name: Desk bell, tag: bell, use: Ring for a porter}
  H: {furniture: gong, name: Dinner gong, tag: gong, use: Bang the gong}
  P: {furniture: pillar}
  M: {furniture: mirror}
  T: {furniture: table}
  L: {furniture: cabinet, name: Hotel safe, treasure: {gold: 70, text: The combination is painted on the door.}}
  C: {furniture: cauldron, name: Tureen, treasure: {items: [badger-broth], text: There is a fly in it. It is rowing.}}
  D: {furniture: sack, name: Laundry, treasure: {items: [dressing-gown], text: Everybody takes one.}}
  E: {furniture: crate, name: Maid’s trolley, treasure: {items: [healing-potion], text: It is a very small bottle.}}
  U: {furniture: chest, name: The Colonel’s trunk, treasure: {gold: 90, text: He won it off a tiger.}}
  Y: {furniture: bookcase, treasure: {items: [dragon-mustard], text: It was marking his place.}}
  Z:
    furniture: bed
    name: Four-poster bed
    treasure: {find: the Do Not Disturb sign, text: The snoring stops.}
  G: {door: gate, tag: lift}
  x: {plate: stars}
  R: {monster: ghost, name: Miss Vacancy, tag: desk}
  n: {monster: running-tap, tag: desk, party: 3}
  i: {monster: biting-book, name: the visitors’ book, tag: desk, party: 4}
  s: {monster: zombie, name: Day porter, tag: day porters, later: true}
  t: {monster: zombie, name: Day porter, tag: day porters, later: true, party: 3}
  e: {monster: ghost, name: Lady Mildew}
  f: {monster: running-tap, name: the tap dancer, party: 2}
  g: {monster: jellyfish, party: 4}
  h: {monster: ghost, party: 5}
  b: {monster: slime, name: Soup of the day}
  a: {monster: biting-book, name: the menu, party: 2}
  d: {monster: biting-book, name: the wine list, party: 4}
  c: {monster: ghost, name: the head waiter, tag: waiter, later: true}
  l: {monster: skeleton, party: 2}
  j: {monster: pirate-ghost, party: 3}
  m: {monster: sea-mine, name: Hot-water bottle, party: 4}
  k: {monster: night-knight, name: the Colonel, tag: colonel, later: true}
  Q: {monster: old-boiler, name: the Old Boiler, tag: boiler, later: true}
  q: {monster: zombie, name: Porter, tag: porters, later: true, seeks: tap, move: 6}
  r: {monster: zombie, name: Porter, tag: porters, later: true, seeks: tap, move: 6, party: 2}
  p: {monster: skeleton, name: Bellboy, tag: porters, later: true, seeks: tap, move: 6, party: 3}
  o: {monster: zombie, name: Porter, tag: porters, later: true, seeks: tap, move: 6, party: 4}
  u: {ally: miner, name: Mrs Washer, life: 8, tag: plumber, later: true}
  v: {monster: running-tap, tag: boiler’s mate, later: true, party: 4}
  z: {monster: ghost, name: the manager, tag: boiler’s mate, later: true, party: 2}
  w: {monster: zombie, name: Porter, tag: porters, later: true, seeks: tap, move: 6, party: 3}
  y: {monster: skeleton, name: Bellboy, tag: porters, later: true, seeks: tap, move: 6, party: 5}

finds:
  - {name: the plug chain, text: "Sixty feet of it, and good for tying things up or climbing out of them.", keep: true}
  - {name: Mrs Washer’s card, text: “No job too wet.” She will see this one through., keep: true}
  - {name: the Do Not Disturb sign, text: It has never been known to fail., keep: true}
  - {name: hot water, text: The sea will be lovely and warm as long as the boiler lasts., keep: true}

triggers:
  - name: Checking in
    when: {see: reception}
    parley:
      who: Miss Vacancy
      face: ghost
      text: “Have you a reservation? I have several, just from looking at you.”
      choices:
        - label: Take a room
          gold: 90
          do: [say: “Breakfast is from seven until one minute past.” She goes off to lose your luggage., leave: desk]
        - label: Say that you have come about the damp
          do: [say: "“THERE IS NO DAMP,” she screams. A small fish falls out of her sleeve."]
  - name: The desk bell
    when: {use: bell}
    do: [say: Ting. It is the first time that anyone has ever come., arrive: day porters]
  - name: Short-staffed
    when: {slain: day porters}
    unless: [running]
    do: [say: Downstairs the night porters are told that they must do both shifts., weaken: porters]
  - name: A couple
    when: {hold: stars}
    party: 2
    do: [say: The band gives you six out of ten. “Going down!”, open: lift]
  - name: A solo
    when: {step: stars}
    up_to: 1
    do: [say: You waltz with a mop. It is the best offer that the mop has had all year., open: lift]
  - name: Dinner
    when: {use: gong}
    do: [say: Seven courses arrive at once. So does the bill., heal: 5, arrive: waiter]
  - name: The Colonel is disturbed
    when: {found: the Do Not Disturb sign}
    do: [say: “WHAT? WHAT? WHAT?” The Colonel sleeps in his armour., arrive: colonel]

  - name: The sea is turned on
    when: {use: tap}
    do:
      - say: Deep in the walls, something enormous starts to knock. Then it stops knocking, and comes in.
      - set: running
      - set: hot water
      - goal: Keep the porters away from the Great Tap. Three turns will shut it.
      - arrive: porters
      - arrive: boiler
      - arrive: boiler’s mate
  - name: The plumber lends a hand
    if: [running, Mrs Washer’s card]
    do: [say: Mrs Washer climbs out of the airing cupboard. “I know that boiler. I condemned him.”, arrive: plumber]
  - name: The tap is chained
    if: [running, the plug chain]
    do: [say: You wind the plug chain round the tap. That will waste one of their turns., set: chained]
  - name: More porters
    when: {rounds: 2, countdown: More porters}
    if: [running]
    repeat: true
    do: [arrive: porters]
  - name: The chain holds
    when: {use: tap, by: porters}
    if: [chained]
    do: [say: The porter unwinds the chain and hands it to you. He waits a moment for a tip., clear: chained]
  - name: The first turn
    when: {use: tap, by: porters}
    unless: [chained]
    do: [say: Squeak. The roar drops to a gush. Two more turns will shut it., set: one turn]
  - name: The second turn
    when: {use: tap, by: porters}
    if: [one turn]
    do: [say: Squeak. The gush drops to a dribble. One more turn will shut it!, set: two turns]
  - {name: The third turn, when: {use: tap, by: porters}, if: [two turns], do: [lose: ""]}
  - name: The boiler breaks
    when: {slain: boiler}
    do:
      - say: The boiler goes out with a sigh. The pipes turn cold, and eighty years of shillings fall out of his meter.
      - give: {gold: 100}
      - clear: hot water
  - {name: The sea arrives, when: {rounds: 7, countdown: The sea arrives}, if: [running], do: [win: ""]}
