kind: quest
title: The Wakeful Gaol
blurb: Break out of the King’s prison with the hounds at your heels. Do not stop to admire it.
campaign: The Bedtime Bell
rules: either
level: 4
promotes: false
next: 5-the-midnight-library
goal: {kind: escape, text: Get everyone to the boat at the water gate.}
reward: 120
roamers: [wolf, zombie, bone-archer]
pursuit:
  monster: wolf
  every: 5
  text: A howl comes from your empty cell. Another hound is on the trail.
trap_damage: 2
tuning:
  hero_life: [1, 0, -1, 0, 0]
  monster_life: [0, 0, 0, 0, 15]
  monster_dice: [0, 1, 1, 1, 1]

intro: >
  In King Osric’s gaol, a skeleton comes round every ten minutes to ask if you are still awake. But this time
  it is Snivel, dragging a sack with all your things in it. “I’ve resigned,” he whispers. “He made me work
  through my birthday. I’ve got a boat at the water gate, and the troll has the key. Run! The hounds are let
  out through here.”
victory: >
  Snivel rows, badly, down a black river and out under the stars, where Mrs Thrupp is waiting with blankets.
  “We rang the bell,” she says, “and he just shouted ‘Shan’t!’ up the well.” Snivel coughs. “He’s too
  overtired for the bell. You need his old lullaby as well, and he’s had it locked up in the library.” Mrs
  Thrupp looks at the goblin for some time. Then she gives him a blanket too.
defeat: >
  You are marched back to your cell and given a hundred lines: “I must not escape.” Ten minutes later, there
  is a small cough outside the door. Snivel has brought the sack again.

map: |
  #####################################
  #!...################..o..*.#......B#
  #....################....g..+.5.s.v.#
  #..@.+.1....^....kl.+.4./...#....?..#
  #....####+####+######...T.h.#..U..t.#
  ########.2.##.3.#####.......#.u.....#
  ########C.R##z.K#####.p..i.W#####+###
  #######################M#########6###
  #Y..#################.H..########~###
  #...#X...y..#########J...########+###
  #.A.+..w....###########0##b.........#
  #Z..#...V...#####.O.f##.##..P..P.7..#
  #####.x...9.+b.^.eG...~.8+.a..m.....#
  #####...n...#####..O.#####..P..P....#
  #####.e.....##############c...q....I#
  #######+#############################
  #######D#...=....d..#################
  #######.+.E..P......#...O...#.......#
  #########.......Q...L.F^..r.#..S...>#
  #########....P......#.......:......>#
  #########.-c...q.j..#....N.&#...%...#
  #####################################

rooms:
  - mark: "@"
    name: Your cell
    text: >
      The bed is stuffed with conkers, to prevent accidents. Snivel has left the door unlocked, and gone on
      ahead by the drains.
    note: A hound comes in here every fifth round, so a party that searches everything will be caught.
  - mark: "1"
    name: The cell block
    tag: cell block
    text: >
      The warder is coming down the row with his cymbals. Halfway along, one flagstone is much cleaner than
      the others.
  - mark: "2"
    name: The digger’s cell
    text: >
      The last prisoner spent forty years digging a tunnel with a spoon. It comes up on the other side of the
      bed. On the wall he has scratched, “Should have tried the guardroom’s south wall.”
    advanced_note: >
      The spoon is in the bed. It digs through the guardroom’s south wall, or can be thrown for the dogs.
  - mark: "3"
    name: The snorer’s cell
    tag: snorer’s cell
    text: >
      This prisoner got three hundred years for yawning. He had only just dropped off, and you have opened the
      door.
  - mark: "4"
    name: The guardroom
    text: >
      The guards have propped their eyelids open with matchsticks. “Is it an escape,” asks one, “or am I
      dreaming?” “Dreaming’s not allowed,” says another, and they all get up.
    note: The secret door in the south wall leads to the bridge, and cuts out the laundry and the yard.
    advanced_text: >
      The guards have propped their eyelids open with matchsticks, and only the great lamp is keeping them
      upright. “Is it an escape,” asks one, “or am I dreaming?” By the south wall is a crumbly patch, which a
      spoon might get through.
    advanced_note: >
      The lamp puts the guards to sleep in two rounds. The spoon opens a way that cuts out the laundry and the
      yard.
  - mark: H
    name: The governor’s nap room
    text: >
      Behind the wall is the worst crime in the kingdom: a pillow. There are scrape marks on the floor by the
      south wall, where the governor slips out again.
    treasure:
      gold: 50
      text: It is under the pillow, of course.
    advanced_text: >
      Behind the wall is the worst crime in the kingdom: a bed. It looks wonderful, and you can hear the hounds.
      Beside it is a bell pull marked “Back way to the bridge”.
  - mark: "5"
    name: The laundry
    tag: laundry
    text: >
      Nobody has changed the water since the King was a boy. It climbs out of the tubs to meet you, wearing
      several vests.
    advanced_text: >
      Nobody has changed the water since the King was a boy. It climbs out of the tubs to meet you, wearing
      several vests, and the taps are still running. There is a plug in the far corner. The drain goes to the
      river, and so do you.
    advanced_note: The plug sends the slimes to the water gate, where they wait.
  - mark: "6"
    name: The laundry steps
    text: The steps are slick with soap, and the roof is held up by a mop.
  - mark: "7"
    name: The exercise yard
    text: >
      Prisoners’ feet have worn a deep ring in the stone. Archers wait at the far end, beside the door to the
      bridge. Go from pillar to pillar, and they will not get a clear shot.
    advanced_text: >
      Prisoners’ feet have worn holes right through the floor. Archers wait at the far end, and their arrows
      land where you were, so keep moving. In a cage among them, the gaol’s most dangerous prisoner is hissing.
  - mark: "8"
    name: The Bridge of Yawns
    tag: bridge
    text: >
      A ribbon of stone crosses a pit so deep that a dropped hat goes out of fashion on the way down. It
      widens in the middle, where somebody has put up a very ugly statue. The statue cracks its knuckles.
    note: One hero can hold the bridge against the hounds while the others deal with the gargoyle.
    advanced_text: >
      A ribbon of stone crosses a pit so deep that a dropped hat goes out of fashion on the way down. In the
      middle, a very ugly statue cracks its knuckles. One slab near it is marked “No statues”. It would bear a
      hero, but nothing heavier, and you can hear somebody coming to mend it.
    advanced_note: If that gargoyle walks, lands or is pushed on to the plate within three rounds, it is gone.
  - mark: "9"
    name: The kennels
    tag: kennels
    text: >
      The bowls are marked Fang, Ripper and Mr Biscuits. All of them are empty. The way down is to the south,
      and the west door says “Confiscated”.
  - mark: A
    name: The confiscation cupboard
    text: >
      The shelves are crammed with teddy bears, hot-water bottles and everything else that might help a person
      to feel better. Is there time to look?
    advanced_note: The hot-water bottle, in the sack, is for the King. The tide is coming in meanwhile.
  - mark: D
    name: The dripping stair
    text: You can smell the river now. You can also smell the troll.
  - mark: E
    name: The turnkey’s lodge
    tag: lodge
    text: >
      “Nobody has ever got past me,” says Mungo the troll, “and I have a certificate.” He has swallowed the
      key, for safety. His wounds close as you watch, so hit him all together.
    note: Mungo regains 1 life point a round. He coughs up the key when he is slain.
    advanced_text: >
      Mungo the troll has swallowed the key, for safety. When he stops for a sandwich, hit him all together. Or
      leave him be: the east door would lift off its hinges, if there were a hero on each counterweight.
    advanced_note: The way on is the key, which the cheese or the cymbals bring up, or the two plates.
  - mark: F
    name: The water gate
    tag: quay
    text: >
      Black water slaps against the quay. Beyond the arch, a small green figure is waving a lantern and
      whispering “Over here!” at the top of his voice.
  - mark: ">"
    name: The jetty
    tag: quay
    text: >
      The boat is called “Unsinkable II”. Step aboard at the far end, and try not to think about that.
    note: The quest is won when every hero who still stands is aboard.

legend:
  R:
    furniture: bed
    treasure:
      find: the digger’s spoon
      text: It is under the mattress, worn down to the size of a fingernail.
  "!":
    furniture: bed
    treasure:
      text: You find forty conkers, and a card that says “We hope that you did not enjoy your stay.”
  T:
    furniture: table
    treasure:
      text: The guards have been playing I Spy for three hundred years. It is always W, for wall.
  "/":
    furniture: table
    treasure:
      text: The duty book says “Monday, awake. Tuesday, awake. Wednesday, awak”, and then there is a long line.
  P: {furniture: pillar}
  O: {furniture: brazier}
  V:
    furniture: well
    name: Trough
    treasure:
      text: There is a postman’s hat in it. There is no other news of the postman.
  U:
    furniture: well
    name: Wash tub
    treasure:
      gold: 10
      text: You feel about at the bottom. Something shakes your hand, and tips you.
  "?": {furniture: well, name: Wash tub, treasure: {text: So this is where all the other socks go.}}
  N: {furniture: barrel, treasure: {text: The barrel is marked “Spare boat”.}}
  W: {furniture: weapon-rack, treasure: {items: [spear, dragon-mustard], text: The mustard is for staying awake.}}
  C:
    furniture: crate
    treasure: {items: [ginger-fizz, healing-potion], text: He was saving these for the big day.}
  K:
    furniture: coffin
    treasure:
      gold: 40
      text: He was going to bribe somebody, but kept putting it off.
  B: {furniture: crate, name: Laundry basket, treasure: {gold: 30, text: Nobody ever checks the pockets.}}
  I: {furniture: barrel, treasure: {items: [nettle-tea], text: Somebody has hidden their half-time drink.}}
  X: {furniture: crate, name: Dog basket, treasure: {gold: 25, text: Mr Biscuits has eaten a purse.}}
  Y: {furniture: bookcase, name: Shelves, treasure: {items: [healing-potion, healing-potion]}}
  Z: {furniture: chest, treasure: {items: [chain-mail], text: It was confiscated for being too comfortable.}}
  J: {furniture: chest, treasure: {items: [badger-broth], text: The governor gets it sent in from the inn.}}
  ^: {trap: pit}
  "~": {trap: falling-rocks}
  L: {door: locked, key: slimy key, tag: river door}
  Q: {monster: troll, name: Mungo, treasure: {key: slimy key, text: Mungo gives one last hiccup.}, tag: Mungo}
  k: {monster: skeleton, name: the Warder, tag: Warder}
  l: {monster: bone-archer, party: 3}
  z: {monster: zombie, party: 2, tag: snorer}
  g: {monster: orc-guard, party: 2, tag: guards}
  h: {monster: orc-guard, party: 2, tag: guards}
  i: {monster: orc-guard, party: 4, tag: guards}
  o: {monster: orc, party: 3, tag: guards}
  "*": {monster: orc, tag: guards}
  p: {monster: orc-guard, party: 3, tag: guards}
  s: {monster: slime, tag: washing}
  t: {monster: slime, party: 2, tag: washing}
  u: {monster: slime, party: 4, tag: washing}
  v: {monster: slime, party: 4, tag: washing}
  a: {monster: bone-archer}
  b: {monster: bone-archer, party: 2}
  c: {monster: bone-archer, party: 4}
  m: {monster: zombie, party: 3}
  n: {monster: wolf, party: 4, tag: dogs}
  q: {monster: zombie, party: 5}
  G: {monster: gargoyle, tag: statue}
  f: {monster: gargoyle, party: 4}
  w: {monster: wolf, name: Mr Biscuits, life: 3, tag: Biscuits}
  x: {monster: wolf, name: Fang, party: 2, tag: dogs}
  y: {monster: wolf, name: Ripper, party: 3, tag: dogs}
  e: {monster: bat, party: 4}
  d: {monster: orc-guard, party: 2}
  j: {monster: orc-guard, party: 3}
  "=": {monster: night-knight, party: 4}
  "&": {monster: slime, party: 5}
  "-": {monster: night-knight, party: 5}
  r: {monster: slime, party: 2}
  S: {monster: gargoyle, party: 3}
  "%": {monster: gargoyle, party: 5}
  M: {door: secret, tag: crumbly wall}
  "0": {door: secret, tag: back way}

# The rest is for the advanced rules.

things:
  # The cells and the guardroom
  - {at: [2, 5], monster: wolf, name: the Warder’s Hound, tag: warder’s hound, later: true}
  - {at: [15, 7], ally: zombie, name: the Snorer, life: 5, tag: sleepwalker, later: true}
  - {at: [10, 4], monster: wolf, name: the Light Sleeper, tag: light sleeper, later: true}
  - {at: [28, 5], furniture: beacon, name: Great lamp, tag: lamp, use: Blow out the lamp, rules: advanced}
  - {at: [22, 2], monster: night-knight, name: the Lamplighter, tag: lamplighter, later: true, party: 3}
  - {at: [22, 3], monster: skeleton, name: the Lamplighter’s Boy, tag: lamplighter, later: true}
  - {at: [25, 7], furniture: stalagmite, name: Crumbly patch, tag: patch, use: Dig at the wall, rules: advanced}
  - at: [25, 9]
    furniture: bed
    name: The governor’s bed
    tag: bed
    use: Have forty winks
    rules: advanced
    treasure:
      text: His pyjamas have little ducks on. You will never be able to fear him again.
  - {at: [25, 10], furniture: rope, name: Bell pull, tag: bell pull, use: Open the back way, rules: advanced}
  - {at: [24, 6], monster: wolf, name: the Governor’s Poodle, tag: poodle, later: true}
  # The laundry, the yard and the bridge
  - {at: [36, 6], furniture: wheel, name: Plug, tag: plug, use: Pull the plug, rules: advanced}
  - {at: [29, 15], furniture: cage, name: Solitary, tag: solitary, use: Unbolt the cage, rules: advanced}
  - {at: [28, 14], ally: goose, name: Prisoner 114, life: 4, tag: goose, later: true}
  - {at: [30, 13], trap: pit, known: true, rules: advanced}
  - {at: [30, 11], trap: pit, known: true, rules: advanced}
  - {at: [20, 12], plate: weak slab}
  # The kennels and the cupboard
  - {at: [9, 11], ally: dog, name: Mr Biscuits, life: 5, tag: good boy, later: true}
  - {at: [6, 14], monster: wolf, name: Mrs Biscuits, tag: Mrs Biscuits, later: true}
  - at: [4, 9]
    furniture: sack
    name: Taken from the King
    rules: advanced
    treasure:
      find: a hot-water bottle
      text: >
        A list is pinned to it. “One hot-water bottle. One bear (walled up in the nursery). Signed, Dr Fidget.”
  # The lodge and the quay
  - {at: [20, 17], plate: counterweights}
  - {at: [20, 21], plate: counterweights, party: 2}
  - {at: [19, 18], monster: orc-guard, name: the Examiner, tag: examiner, later: true}
  - {at: [27, 20], monster: slime, name: the Washing, tag: washed out, later: true}
  - {at: [26, 19], monster: slime, name: the Woollens, tag: washed out, later: true, party: 4}
  - {at: [34, 19], ally: goblin, name: Snivel, life: 5, tag: Snivel, later: true}

finds:
  - {name: a whole cheese, text: It was given a cell of its own., keep: true}
  - {name: a friend in Snivel, text: He has written it down. He has never had to before., keep: true}
  - {name: the digger’s spoon, text: There is about one wall left in it.}
  - {name: the Warder’s cymbals, text: They would make anybody jump.}
  - {name: Mr Biscuits, text: He is a good boy. He had no idea., keep: true}
  - {name: a hot-water bottle, text: It has a crown on the cover., keep: true}
  - {name: Mungo’s love, text: It is for his big sister at the palace., keep: true}

triggers:
  - name: Snivel remembers
    if: [a friend in Snivel]
    do:
      - give:
          items: [healing-potion, badger-broth]
          text: At the bottom of the sack is a parcel, labelled “For the leg up”.
      - arrive: Snivel
  - name: The Warder’s question
    when: {see: cell block}
    parley:
      who: The Warder
      face: skeleton
      text: >
        “Ten-minute check,” he says, not looking up from his list. “Are you still awake?” They are fine cymbals.
      choices:
        - label: Yes, thank you
          do:
            - say: He ticks you off and walks on. Sooner or later he will wonder why you were in the corridor.
            - leave: Warder
            - set: ticked off
        - label: No. Take his cymbals
          do:
            - say: He turns his list over. There is no box for that, so he attacks.
  - name: The penny drops
    when: {rounds: 4, countdown: The Warder works it out}
    if: [ticked off]
    do:
      - say: Far behind you, a voice says, “Hang on.”
      - arrive: warder’s hound
  - {name: The cymbals, when: {slain: Warder}, do: [set: the Warder’s cymbals]}
  - name: The Snorer
    when: {see: snorer’s cell}
    parley:
      who: The Snorer
      face: zombie
      text: “Is it morning? Can I come? I’m no trouble. I can fight in my sleep, but I’m told that it’s noisy.”
      choices:
        - label: Bring him along
          do:
            - say: He drops off again at once, and follows you with a noise like a sawmill. Something has heard.
            - leave: snorer
            - arrive: sleepwalker
            - arrive: light sleeper
        - label: Tell him that it is still night
          do:
            - say: “Oh, good,” he says, and rolls under the coffin.
            - leave: snorer

  - name: The lamp
    when: {use: lamp}
    do:
      - say: It is lovely and dim. The matchsticks begin to bend. Heavy feet are coming to see about the lamp.
      - set: lamp out
  - name: The matchsticks snap
    when: {rounds: 2, countdown: The matchsticks snap}
    if: [lamp out]
    do:
      - say: Ping, ping, ping. The guards go down like skittles, smiling.
      - leave: guards
      - arrive: lamplighter
  - name: Digging with fingers
    when: {use: patch}
    unless: [the digger’s spoon, dug]
    repeat: true
    do:
      - say: You break a nail. This is a job for a spoon, and there was a digger in the first cell.
  - name: Digging with the spoon
    when: {use: patch}
    if: [the digger’s spoon]
    do:
      - say: It takes four spoonfuls. It seems kinder never to tell him.
      - set: dug
      - clear: the digger’s spoon
      - open: crumbly wall
  - name: Forty winks
    when: {use: bed}
    do:
      - say: You all pile in. It is bliss. At the thirty-ninth wink, something starts growling at the door.
      - heal: 4
      - arrive: poodle
  - {name: The back way, when: {use: bell pull}, do: [open: back way]}

  - {name: The taps, when: {see: laundry}, do: [set: taps running, flood: laundry]}
  - name: The laundry fills
    when: {rounds: 3, countdown: The laundry fills}
    if: [taps running]
    do: [flood: laundry]
  - {name: The washing is done, when: {slain: washing}, do: [set: washing done]}
  - {name: The plug, when: {use: plug}, do: [clear: taps running, drain: laundry]}
  - name: Down the drain
    when: {use: plug}
    unless: [washing done]
    do:
      - say: With a long, rude noise, the washing goes down the drain. It will get to the river before you do.
      - leave: washing
      - arrive: washed out
  - name: Prisoner 114
    when: {use: solitary}
    do:
      - say: It is a goose. She got life, for being full of pillow, and she has been thinking about the archers.
      - arrive: goose
  - {name: The slab creaks, when: {see: bridge}, do: [set: slab creaking]}
  - name: The slab is mended
    when: {rounds: 3, countdown: The slab gets mended}
    if: [slab creaking]
    do:
      - say: >
          A skeleton in overalls leans out from under the bridge, and nails the slab back on. “Reported that in
          1412,” he says.
      - set: slab mended
  - name: No statues
    when: {step: weak slab, by: statue}
    unless: [slab mended]
    do:
      - clear: slab creaking
      - say: >
          Crack. The gargoyle just has time to read the notice. You listen for the bump, but you have a boat to
          catch.
      - leave: statue

  - name: Mr Biscuits
    when: {see: kennels}
    do: [set: tide turned]
    parley:
      who: Mr Biscuits
      face: wolf
      text: “Grrr,” says the smallest hound, but he is reading it off his paw. His tail has given a little wag.
      choices:
        - label: Throw the spoon. Fetch!
          needs: the digger’s spoon
          do:
            - say: The whole pack goes after it. It is the best thing that has ever happened in this building.
            - clear: the digger’s spoon
            - leave: dogs
            - leave: Biscuits
        - label: Who’s a good boy?
          do:
            - say: He thinks about it. It is HIM! He changes sides at once, and his mother comes to have a word.
            - leave: Biscuits
            - arrive: good boy
            - set: Mr Biscuits
            - arrive: Mrs Biscuits
        - label: Growl back
          do:
            - say: You have said something shocking in Dog.
  - name: The tide
    when: {rounds: 7, countdown: The tide covers the quay}
    if: [tide turned]
    repeat: true
    do: [flood: quay]

  - name: Mungo’s certificate
    when: {see: lodge}
    parley:
      who: Mungo
      face: troll
      text: “Nobody has ever got past me, and I have a certificate. Hic. Is that food?”
      choices:
        - label: Give him the cheese
          needs: a whole cheese
          do:
            - say: It goes down, and everything else comes up. “Lovely,” he gasps. “Give my love to our Brenda.”
            - clear: a whole cheese
            - set: Mungo’s love
            - leave: Mungo
        - label: Clash the cymbals behind him
          needs: the Warder’s cymbals
          do:
            - give: {key: slimy key, text: HIC! Something shoots across the room and sticks to you.}
            - say: He is still here, but you need not be.
        - label: Admire the certificate
          do:
            - say: >
                It is for swimming. “Nobody’s ever asked! If you live, give my love to our Brenda. Now watch
                this, I’m going for my silver.” He calls in the examiner.
            - set: Mungo’s love
            - arrive: examiner
        - label: Get past him the usual way
          do:
            - say: “That’s what they all try,” says Mungo, tucking in a napkin.
  - name: The counterweights
    when: {hold: counterweights}
    do:
      - say: The door rises off its hinges, still locked. Nobody has the heart to tell the key.
      - open: river door
