kind: quest
title: A Plumber on a Sunday
campaign: The Lost Tide
scenery: seaside
blurb: Walk Mrs Washer across the bottom of the sea. Every tap in it has heard of her.
level: 4
promotes: false
next: tide-5-the-hotel-splendide
goal: {kind: special, text: Get Mrs Washer safely to the stopcock outside the hotel.}
reward: 160
roamers: [eel, slime, jellyfish]
trap_damage: 2
tuning:
  hero_life: [0, -5, -1, 0, 0]
  monster_life: [30, 60, 0, 15, 15]
  monster_dice: [4, 3, 2, 2, 2]

intro: >
  Mrs Washer looks at where the sea used to be, and sucks her teeth for a full minute. “Who put this in for you?”
  she says. She will walk to the hotel’s stopcock at her own pace, in a straight line, as long as somebody is near
  enough to be told what is wrong with it. She does not open doors, she does not run, and she has made a lot of
  enemies among the taps.
victory: >
  Mrs Washer listens to the stopcock, and hits it once with a spanner. Far under the sand, pipes begin to knock.
  “That’s a penny for hitting it,” she says, “and ninety-nine pounds for knowing where. Your mains are on. Now
  you want the big tap, in the hotel.” She looks at the marks round the pipe, which are round and come in rows.
  “I’ll come along. You’ve got suckers.”
defeat: >
  Mrs Washer says that she has to go and get a part, and you know what that means. It takes Mrs Winkle all night
  and a seed cake to bring her back. “Stand between her and whatever’s coming,” she says, “and don’t forget to look
  behind you.”

map: |
  ######################################
  ###################...e..O..##.#######
  #####a.K...K.#####U..3...f...+.#######
  #V..#....b...#...G....O..g.J##.#######
  #.W.#.K...K..#.2.####......###+#######
  #.@.+.1....c.+...##########x....N...y#
  #...#..K.d..K#.S.##########..6..p....#
  #####h...K...#...H..m.C..C#.N.....N.Z#
  ##############.X.#.4...n..+....q.....#
  ##################.C.o..l.#..r..N..s.#
  ##################...C..D.#z.........#
  ######################+###############
  ###################E.5.t.F############
  ###################..u...Y############
  ######################################

rooms:
  - mark: "@"
    name: The last lamp post
    text: >
      Mrs Washer parks her barrow, and puts a pencil behind each ear. She walks when a hero is within four squares,
      so if you want her to wait, leave her behind.
  - mark: "1"
    name: The kelp forest
    tag: forest
    text: >
      With no water to hold it up, the forest hangs about like washing. “That’s her!” hisses something. “That’s the
      one who did my brother’s washer!” It sounds as if there are more of them, and not all in front.
    note: Two rounds after the forest is shown, an ambush comes in at the west end and makes for Mrs Washer.
  - mark: "2"
    name: The whale
    tag: whale
    text: >
      The way is blocked by a grey cliff, with an eye in it. The cliff clears its throat.
    note: The answer opens one of the two gates. Only the way through the whale wins his thanks.
  - mark: "3"
    name: Inside the whale
    tag: tummy
    text: >
      It is warm, pink and rather well furnished. An anchor is wedged behind a back tooth, just by the way in.
      Pulling it out would be a kindness, but it will make his mouth water, and you are standing in it.
    note: Pulling the anchor makes the water deep. It does not hurt Mrs Washer, who has waders.
  - at: [31, 3]
    name: The blowhole
    text: You go up one at a time, and come down with your hair on end.
  - mark: "4"
    name: The oyster beds
    text: >
      The oysters are asleep, with their mouths open, and some are lying in the path. Old mines nod among them on
      rusty chains. Mrs Washer will walk straight through the middle unless you clear it first. To the south,
      something gleams.
    note: A mine’s blast hurts monsters too. The pearl is a detour that leaves Mrs Washer short of guards.
  - mark: "5"
    name: The mother of pearl
    text: >
      The biggest oyster of all has a pearl like a turnip, and a pair of very protective sons.
  - mark: "6"
    name: The hotel drive
    tag: drive
    text: >
      The stopcock is at the far end, past the ornamental fountains, and the fountains are getting down off their
      plinths. More will keep coming until she gets there. You need not beat them all: just keep them off her.
    note: Taps come in at the corners every third round, or fifth for a lone hero. Mrs Washer stops for any monster that is next to her.

legend:
  W: {ally: miner, name: Mrs Washer, tag: plumber, life: 8, seeks: stopcock, move: 6}
  Z: {furniture: wheel, name: Stopcock, tag: stopcock}
  V: {furniture: cart, name: Barrow, treasure: {items: [healing-potion], text: It is in a tin marked “Grease”.}}
  K: {furniture: seaweed, name: Kelp}
  O: {furniture: pillar, name: Rib}
  N: {furniture: fountain}
  S: {furniture: signpost, name: “Whale ahead”}
  C: {furniture: oyster, name: Oyster bed}
  U: {furniture: anchor, tag: anchor, use: Pull out the anchor}
  X: {furniture: boat, name: Lost pedalo, treasure: {gold: 30, text: Number 9. Its time is up.}}
  J: {furniture: chest, treasure: {items: [badger-broth], gold: 40, text: A previous guest has left a tip.}}
  E: {furniture: altar, name: Heap of shells}
  F: {furniture: oyster, name: Giant oyster, treasure: {gold: 160, text: It lets go when you tickle its hinge.}}
  Y: {furniture: sack, name: Diver’s bag, treasure: {items: [healing-potion], text: The diver left in a hurry.}}
  D: {trap: snapper}
  l: {trap: snapper}
  G: {door: gate, tag: mouth}
  H: {door: gate, tag: way round}
  b: {monster: running-tap}
  c: {monster: eel, party: 2}
  d: {monster: pirate-ghost, party: 4}
  a: {monster: eel, tag: ambush, later: true, seeks: plumber}
  h: {monster: crab, tag: ambush, later: true, seeks: plumber, party: 3}
  e: {monster: slime, name: Yesterday’s lunch}
  f: {monster: pirate-ghost, name: A previous guest, party: 2}
  g: {monster: jellyfish, seeks: plumber, party: 3}
  m: {monster: sea-mine}
  n: {monster: ghost-cannon, party: 2}
  o: {monster: sea-mine, party: 3}
  t: {monster: crab}
  u: {monster: crab}
  p: {monster: gargoyle, party: 2}
  q: {monster: running-tap}
  r: {monster: ghost-parrot, party: 4}
  s: {monster: gargoyle, party: 5}
  y: {monster: running-tap, tag: taps, later: true, seeks: plumber}
  z: {monster: running-tap, tag: taps, later: true, seeks: plumber, party: 3}
  x: {monster: eel, tag: taps, later: true, seeks: plumber, party: 4}

finds:
  - {name: Mrs Washer’s card, text: “No job too wet.” She will see this one through., keep: true}
  - {name: the whale’s thanks, text: He can chew on both sides again., keep: true}

triggers:
  - {name: Into the forest, when: {see: forest}, do: [set: watched]}
  - name: The ambush
    when: {rounds: 2, countdown: Something is creeping up}
    if: [watched]
    do: [say: "“Behind you,” says Mrs Washer. “That’ll be extra.”", arrive: ambush]
  - name: Through or round
    when: {see: whale}
    parley:
      who: The whale
      text: >
        “I do apologise. I was swimming, and then I wasn’t. You may go round by the oyster beds, where there are
        pearls and explosions. Or you may go through, if you would have a look at my tooth on the way.”
      choices:
        - label: Go through the whale
          do: [say: “Do wipe your feet.”, open: mouth]
        - label: Go round by the oyster beds
          do: [say: “Quite understood. I wouldn’t go in me either.”, open: way round]
  - name: The anchor
    when: {use: anchor}
    do:
      - say: “Oh, that’s MARVELLOUS,” says everything around you. Then it begins to dribble.
      - set: the whale’s thanks
      - flood: tummy
      - flood: tummy
  - {name: Up the drive, when: {see: drive}, do: [set: on the drive]}
  - name: More taps
    when: {rounds: 3, countdown: More taps}
    if: [on the drive]
    party: 2
    repeat: true
    do: [arrive: taps]
  - name: More taps, less often, for one
    when: {rounds: 5, countdown: More taps}
    if: [on the drive]
    up_to: 1
    repeat: true
    do: [arrive: taps]
  - name: Mrs Washer is hurt
    when: {hurt: plumber}
    do: [say: "“Any more of this,” says Mrs Washer, “and I shall remember another job.”"]
  - {name: Mrs Washer gives up, when: {slain: plumber}, do: [lose: ""]}
  - {name: The stopcock, when: {use: stopcock, by: plumber}, do: [set: Mrs Washer’s card, win: ""]}
