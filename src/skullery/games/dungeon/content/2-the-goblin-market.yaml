kind: quest
title: The Goblin Market
blurb: The bell’s clapper is up for auction, and you cannot afford it.
campaign: The Bedtime Bell
rules: either
level: 2
next: 3-the-tangled-mine
goal: {kind: fetch, text: Take the clapper from the strongroom and carry it out by the coal chute.}
reward: 80
roamers: [goblin, orc, wolf]
pursuit:
  monster: wolf
  every: 3
  text: Another of the market’s wolves has picked up your scent.
trap_damage: 2
tuning:
  hero_life: [-5, 0, 0, 0, 0]
  monster_life: [0, 0, 0, 15, 15]
  monster_dice: [1, 2, 2, 1, 1]

intro: >
  Little Dozing has not slept for three nights. The baker has iced the cat. Without its clapper the great bell
  is only a bucket, and the clapper is Lot 99 at tonight’s Goblin Market. “I’ve had a whip-round,” says Mrs
  Thrupp, “and it came to fourpence. So you’ll have to pinch it back.” She lowers you down the old well.
alarm: >
  A string is tied to the clapper, and the string is tied to forty saucepans. When the noise dies down, you
  hear the whole market take a deep breath. “SHOPLIFTERS!”
victory: >
  You tumble out of the coal chute, black from head to foot, and by dusk the clapper is back in the bell. The
  whole town gathers in its nightshirts. Nothing happens. Up in the tower you find three ropes, three cold
  mugs of cocoa and a great deal of cobweb. There is also a receipt: “Taken, bell-ringers, 3. Sorry. Snivel.”
defeat: >
  You are sold as Lot 100, “Heroes, assorted, some damage”. Mrs Thrupp gets you for fourpence. She says that
  the clapper did not reach its price, so there is another sale tomorrow.

map: |
  ####################################
  ########C...h.#..u...K#>>..y.......#
  ########.c)T..#.w...v.#......Nx....#
  ########.g....+....~..R..y.s.N.....#
  ########...3..#...4...#.s.N.e..t...#
  ########......#.......###########.##
  ############+#####+####...q.b.###M##
  ############.........##.j.rPn.#....#
  ##...#.V.d#...;T0.T<..#..{....#....#
  #....#..l.#......!..a.#...i.Q.M.S.Z#
  #.@..+.1G.+..2..O.%&..I.A.....#.^..#
  #....#..m.#......*..=.#..T.P..#Y...#
  ##...#...B#../_T..T(?.#.....p.######
  ############.........########L######
  ############+#####+##########.######
  #########.....#.......#######^######
  ####F...#..5..#...7...#....H#.######
  ####..6.U.i...+..~..o.+.8]..#9######
  ####....#..[z.#.p..kr.#...f.+.######
  ####E...#D....#W...q.X#J..h.########
  ####################################

rooms:
  - mark: "@"
    name: The bottom of the well
    text: >
      The bucket lands with a bump. A sign on the door says “GOBLIN MARKET. No refunds, no questions, no
      heroes.”
  - mark: "1"
    name: The toll gate
    tag: toll gate
    text: >
      “It’s a penny to come in,” says the orc on the gate, “and both legs to go out.” A guard will not leave
      his room until he is hurt, so you can choose your moment.
    advanced_text: >
      There is a barrel for the money, a hole for complaints, and an orc who fills the rest of the room.
    advanced_note: The guard shields his friends and barges heroes. The pit works on him too.
  - mark: "2"
    name: The market square
    tag: square
    text: >
      “Left boots! Fresh mould! Other people’s keys!” The cries die away as every stallholder turns to look at
      you. The auction house is to the east, with a notice: “Locked. Apply to Mr Snivel, behind the
      ironmonger’s.”
    note: The stalls are low, so arrows fly over them. The short way is south, through the ironmonger’s.
    treasure: {gold: 20, text: The stallholders have left their change behind.}
    advanced_text: >
      “Left boots! Fresh mould! Other people’s keys!” One rope holds up every awning in the market. On the
      auction house, to the east, a notice says “Locked. For the key, see Mr Snivel, behind the ironmonger’s.
      Pies, please ring.”
    advanced_note: >
      There are two ways in: the brass key, to the south, or the pie, to the north. A party that reaches the
      auction before the countdown ends may bid.
  - mark: "3"
    name: Mother Gristle’s pie shop
    tag: pie shop
    text: >
      The board offers Meat, Other Meat and Surprise. One of the Surprises is crawling towards the door.
      Mother Gristle looks you up and down, and reaches for a bigger dish.
  - mark: "4"
    name: The pet shop
    text: >
      “A wolf is for life,” says the poster, “but not a long one.” The cages are open and the floor is
      suspiciously deep in straw. Coal dust has blown in under the east wall.
    note: >
      The secret door leads to the coal yard, and shows the heroes their way out. There is a snapper in the
      straw.
    advanced_text: >
      “A wolf is for life,” says the poster, “but not a long one.” The wolves are loose, and are staring at a
      cage marked “Ferrets, 200”. The floor is suspiciously deep in straw.
    advanced_note: >
      The ferrets lead the wolves off through the secret door. A wolf will then be waiting in the coal yard.
  - mark: "5"
    name: The fortune teller’s
    tag: fortune teller’s
    text: >
      Madame Morgue has been dead for years, but she saw it coming. “You will meet a tall, damp stranger,” she
      groans, standing up. Behind her, a curtain on the west wall stirs with no wind.
    advanced_text: >
      Madame Morgue has been dead for years, but she saw it coming. Her crystal ball is showing a curtain on the
      west wall, and a great many umbrellas.
  - mark: "6"
    name: Lost property
    text: >
      Here is everything that Little Dozing has ever put down for just a moment. There are nine hundred
      umbrellas, and the mayor’s other hat.
    treasure: {gold: 30, text: You shake out the umbrellas.}
    advanced_note: The oldest sack holds the ear of the King’s bear.
  - mark: "7"
    name: The ironmonger’s
    text: >
      “Try before you buy,” says the sign, and the staff are keen to demonstrate. One shelf is labelled
      “Snappers, 6”. You count five.
    note: The sixth snapper is in the middle of the floor, on the way to the east door.
    advanced_text: >
      “Try before you buy,” says the sign, and the staff are keen to demonstrate. An empty shelf is labelled
      “Snappers, 6”. You can see five on the floor, just right for pushing a shopkeeper into.
  - mark: "8"
    name: Snivel’s office
    tag: office
    text: >
      The goblin with the clipboard is halfway up the chimney. “I only do the paperwork!” he squeaks. “The
      key’s in the desk, and please don’t muddle the pencils!”
    note: Snivel gets away. The brass key, in his desk, opens both doors of the auction house.
    advanced_text: >
      Everything here is in alphabetical order, from the abacus to a goblin called Snivel, who is halfway up the
      chimney and stuck.
  - mark: "9"
    name: The back stairs
    text: >
      “Staff only. Remember to skip a step.” It does not say which.
  - mark: A
    name: The auction house
    tag: auction house
    text: >
      “Going,” booms the ogre on the platform, raising a hammer the size of a pig. “Going…” He sees you, and
      smiles. He swings at everyone next to him, so do not all crowd round at once.
    note: Mr Gavel has the strongroom key in his waistcoat.
    advanced_text: >
      “Going,” booms the ogre on the platform, raising a hammer the size of a pig. He hits whatever is near him,
      customers included. Beside him is the trapdoor for things that do not sell.
    advanced_note: Mr Gavel has the strongroom key. He gives it to the highest bidder, or drops it.
  - mark: S
    name: The strongroom
    text: >
      Lot 99 lies in a long chest, with a bit of string trailing from the lid. The north door smells of coal.
      Get everyone ready before you touch anything.
    note: Searching the long chest raises the alarm, and fills the coal yard with guards.
    advanced_text: >
      Lot 99 lies in a long chest, with a bit of string trailing from the lid. Lot 97 is marked “Do not open”,
      and it both clinks and growls. The north door smells of coal. Get everyone ready before you touch
      anything.
  - mark: ">"
    name: The coal yard
    tag: coal yard
    text: >
      Unsold statues make a crooked lane. At its west end, a square of moonlight shines down the coal chute.
    note: The quest is won when the clapper reaches the chute. It does not matter who is left behind.

legend:
  T: {furniture: table, name: Counter}
  "{":
    furniture: table
    name: Counter
    treasure:
      text: The catalogue lists Lot 100 as “Heroes, assorted (expected shortly)”.
  "]":
    furniture: table
    name: Counter
    treasure:
      text: >
        There is a calendar with one day ringed in red. It says “My birthday”, and then, in other writing,
        “Cancelled”.
  "[":
    furniture: table
    name: Counter
    treasure:
      text: Her diary for today says “Heroes, 9.15. Rude.”
  ")":
    furniture: table
    name: Counter
    treasure:
      text: You lift a crust. Something inside says “Do you mind?” and pulls it down again.
  "(":
    furniture: table
    name: Counter
    treasure:
      gold: 10
      text: The stall sells stolen purses, and has not thought to look inside them.
  "_":
    furniture: table
    name: Counter
    treasure:
      text: The mould is sold out. What you can see is the cheese that it came on.
  "<":
    furniture: table
    name: Counter
    treasure:
      text: You look through Other People’s Keys, and find your own.
  ";":
    furniture: table
    name: Counter
    treasure:
      text: This stall sells left boots. The stall for right boots is in another town.
  V:
    furniture: table
    name: Counter
    treasure:
      text: There is a box of legs. They are all from tables, thank goodness.
  O:
    furniture: well
    treasure:
      gold: 10
      text: It is a goblin wishing well. You put in a wish, and take out somebody’s money.
  P: {furniture: pillar}
  N: {furniture: statue, name: Unsold statue}
  B: {furniture: barrel, name: Toll barrel, treasure: {gold: 15, text: It is mostly buttons.}}
  C: {furniture: cauldron, treasure: {items: [dragon-mustard, nettle-tea], text: So that is the Surprise.}}
  K: {furniture: crate, name: Kennel, treasure: {gold: 25, text: They have been burying the takings.}}
  D: {furniture: coffin, treasure: {items: [healing-potion], text: The label says “You will need this”.}}
  E: {furniture: chest, treasure: {items: [quick-boots], text: They have been trying to get home for years.}}
  F: {furniture: crate, treasure: {items: [healing-potion]}}
  W: {furniture: weapon-rack, treasure: {items: [mace], text: It is on special offer.}}
  X: {furniture: barrel, name: Barrel of nails}
  H:
    furniture: lectern
    name: Snivel’s desk
    treasure:
      key: brass key
      text: Under the key is a letter that begins “Dear Mum, I do not think this is a very nice job.”
  J: {furniture: bookcase, treasure: {gold: 20, text: It is filed under G.}}
  Z:
    furniture: chest
    name: Long chest
    treasure: {prize: the clapper, text: It is as long as your leg and as heavy as a sheep.}
  Y:
    furniture: crate
    name: Lot 98
    treasure:
      items: [healing-potion]
      text: “Medicine, one careful owner.”
  ^: {trap: darts}
  "~": {trap: snapper}
  L: {door: locked, key: brass key}
  I: {door: locked, key: brass key, tag: auction door}
  M: {door: locked, key: strongroom key}
  Q: {monster: ogre, name: Mr Gavel, treasure: {key: strongroom key}, tag: Gavel}
  c: {monster: orc, name: Mother Gristle, life: 3, tag: Gristle, treasure: {find: Mr Gavel’s pie}}
  z: {monster: zombie, name: Madame Morgue, tag: Morgue}
  G: {monster: orc-guard, tag: toll keepers}
  k: {monster: orc-guard, party: 2}
  j: {monster: orc-guard, party: 3}
  n: {monster: orc-guard, party: 5}
  f: {monster: orc-guard, party: 4}
  a: {monster: goblin-archer, party: 2, tag: stallholders}
  d: {monster: goblin-archer, party: 2, tag: toll keepers}
  b: {monster: goblin-archer, party: 3}
  "=": {monster: goblin-archer, party: 3, tag: stallholders}
  g: {monster: goblin}
  "0": {monster: goblin, tag: stallholders}
  m: {monster: goblin, tag: toll keepers}
  h: {monster: goblin, party: 2}
  "*": {monster: goblin, party: 2, tag: stallholders}
  i: {monster: goblin, party: 4}
  "/": {monster: goblin, party: 4, tag: stallholders}
  o: {monster: orc}
  "&": {monster: orc, tag: stallholders}
  p: {monster: orc, party: 3}
  "!": {monster: orc, party: 3, tag: stallholders}
  q: {monster: orc, party: 4}
  "?": {monster: orc, party: 4, tag: stallholders}
  l: {monster: orc, party: 4, tag: toll keepers}
  r: {monster: wolf, party: 5}
  "%": {monster: wolf, party: 5, tag: stallholders}
  w: {monster: wolf, tag: pets}
  v: {monster: wolf, party: 2, tag: pets}
  u: {monster: wolf, party: 4, tag: pets}
  x: {monster: orc, alarm: true, tag: night shift}
  y: {monster: goblin-archer, alarm: true, party: 2, tag: night shift}
  t: {monster: wolf, alarm: true, party: 3, tag: yard guards}
  s: {monster: orc-guard, alarm: true, party: 4, tag: yard guards}
  e: {monster: wolf, alarm: true, party: 5, tag: yard guards}
  R: {door: secret, tag: ferret hole}
  U: {door: secret, tag: curtain}

# The rest is for the advanced rules.

things:
  # The well and the toll gate
  - {at: [4, 13], ally: cat, name: Dumpling, life: 4, tag: cat, later: true}
  - {at: [10, 12], trap: pit, known: true, rules: advanced}
  # The market square
  - {at: [16, 14], furniture: rope, name: Awning rope, tag: awnings, use: Untie the awnings, rules: advanced}
  - {at: [22, 10], furniture: bell, name: Doorbell, tag: doorbell, use: Ring the doorbell, rules: advanced}
  - {at: [18, 8], monster: orc-guard, name: the Market Inspector, tag: inspector, later: true}
  # The shops
  - {at: [16, 2], furniture: cage, name: Ferrets, tag: ferrets, use: Let out the ferrets, rules: advanced}
  - {at: [10, 16], furniture: orb, name: Crystal ball, tag: ball, use: Rub the crystal ball, rules: advanced}
  - {at: [14, 20], monster: slime, name: the Tall Damp Stranger, life: 4, tag: stranger, later: true}
  - at: [8, 20]
    furniture: sack
    name: The oldest sack
    rules: advanced
    treasure:
      find: a small furry ear
      text: The label is three hundred years old. “Found outside the palace. A little boy keeps asking.”
  - {at: [17, 17], trap: snapper, known: true, rules: advanced}
  - {at: [21, 17], trap: snapper, known: true, rules: advanced}
  - {at: [19, 19], trap: snapper, known: true, rules: advanced}
  - {at: [18, 20], trap: snapper, known: true, rules: advanced}
  - {at: [21, 20], trap: snapper, known: true, rules: advanced}
  # The auction house, the strongroom and the coal yard
  - {at: [29, 11], trap: pit, known: true, rules: advanced}
  - {at: [24, 12], ally: goose, name: Lot 96, life: 4, tag: goose, later: true}
  - {at: [30, 8], monster: orc, name: the Porter, tag: porters, later: true}
  - {at: [30, 12], monster: orc-guard, name: the Head Porter, tag: porters, later: true, party: 4}
  - {at: [32, 8], furniture: cage, name: Lot 97, tag: lot 97, use: Open Lot 97, rules: advanced}
  - {at: [33, 8], monster: wolf, name: Lot 97, tag: growler, later: true}
  - {at: [26, 3], monster: wolf, tag: ferreting wolf, later: true}

finds:
  - {name: a whole cheese, text: It has begun to hum., keep: true}
  - {name: Dumpling the cat, text: Nobody is to mention the icing., keep: true}
  - {name: Mr Gavel’s pie, text: It opens the auction house. Keep your fingers away from the crust.}
  - {name: a small furry ear, text: It has been sucked a good deal. Somebody must be missing it., keep: true}
  - {name: a friend in Snivel, text: He has written it down. He has never had to before., keep: true}

triggers:
  - name: Dumpling comes too
    if: [Dumpling the cat]
    do:
      - say: The bucket comes down again. In it is Dumpling, who is pink, says “Happy Birthday” and wants a fight.
      - arrive: cat
  - name: The toll
    when: {see: toll gate}
    parley:
      who: The orc on the gate
      face: orc-guard
      text: “It’s a penny to come in, and both legs to go out. Or there’s a season ticket.”
      choices:
        - label: Hold up the iced cat
          needs: Dumpling the cat
          do:
            - say: “Oh, you’re with the cake stall. Why didn’t you say?” He goes off to save himself a slice.
            - leave: toll keepers
        - label: Buy a season ticket
          gold: 25
          do:
            - say: It is for last season. They shut the gate early, and go to spend it.
            - leave: toll keepers
        - label: Keep the penny, and the legs
          do:
            - say: “Nobody ever wants the season ticket,” he says, and picks up his club.

  - {name: The sale begins, when: {see: square}, do: [set: sale on]}
  - name: Too late to bid
    when: {rounds: 16, countdown: Lot 99 comes up}
    if: [sale on]
    unless: [at the sale]
    do:
      - say: A hammer falls, and dust jumps all over the market. Lot 99 is sold, and the porters have come for it.
      - set: sold
      - arrive: porters
  - name: The awnings
    when: {use: awnings}
    do:
      - say: Down come the awnings, and eleven years of rainwater. Somewhere, somebody blows a whistle.
      - weaken: stallholders
      - set: whistle blown
  - name: The Inspector
    when: {rounds: 3, countdown: The Market Inspector}
    if: [whistle blown]
    do:
      - say: “Have you got a licence for that mess?”
      - arrive: inspector
  - name: The doorbell, with no pie
    when: {use: doorbell}
    unless: [Mr Gavel’s pie, at the sale]
    repeat: true
    do:
      - say: A nose comes through the letterbox, and sniffs. “You’re not a pie. Try Mother Gristle’s, up north.”
  - name: The doorbell, with the pie
    when: {use: doorbell}
    if: [Mr Gavel’s pie]
    unless: [at the sale]
    do:
      - say: “Pie for Mr Gavel!” Nine bolts are drawn, very quickly.
      - open: auction door

  - name: Mother Gristle’s order
    when: {see: pie shop}
    parley:
      who: Mother Gristle
      face: orc
      text: “Mr Gavel’s pie is due at the auction house, and it’s short of flavour. What have you got?”
      choices:
        - label: A whole cheese
          needs: a whole cheese
          do:
            - say: She weeps, and not only from the smell. “Take it round for me, dear. I need to lie down.”
            - clear: a whole cheese
            - leave: Gristle
        - label: Let her dip one of you in the gravy
          do:
            - say: It is very hot, and she stirs. “That’s got it! You can deliver it, as you’re in it.”
            - harm: 2
            - leave: Gristle
        - label: Sharp things, and no time
          do:
            - say: “Fresh is best,” she agrees, and picks up the rolling pin.
  - name: The ferrets
    when: {use: ferrets}
    do:
      - say: >
          Two hundred ferrets pour through a crack in the east wall. The wolves follow, and make it a door. One
          of them is sure to be waiting for you.
      - leave: pets
      - open: ferret hole
      - set: ferrets out
  - {name: The wolf that waited, if: [ferrets out, the clapper], do: [arrive: ferreting wolf]}

  - name: Madame Morgue foretells
    when: {see: fortune teller’s}
    parley:
      who: Madame Morgue
      face: zombie
      text: “You will meet a tall, damp stranger,” she groans. “Or, for twenty gold, you won’t.”
      choices:
        - label: Cross her palm
          gold: 20
          do:
            - say: >
                “You will find an ear, and make a king cry.” She takes the money, and the rest of the night off.
            - leave: Morgue
            - open: curtain
        - label: Say that you do not believe in it
          do:
            - say: “I knew that you would say that.” Something begins to squelch up the drain.
            - set: foretold
  - name: The stranger
    when: {rounds: 2, countdown: A tall damp stranger}
    if: [foretold]
    do: [arrive: stranger]
  - name: The crystal ball
    when: {use: ball}
    do:
      - say: The mists clear, and show somebody drawing back the curtain. It seems rude not to.
      - open: curtain

  - name: Snivel is stuck
    when: {see: office}
    parley:
      who: Snivel
      face: goblin
      text: “I only do the paperwork!” squeak the legs. “The key’s in the desk. Please don’t muddle the pencils!”
      choices:
        - label: Start muddling the pencils
          do:
            - say: >
                “Not the HB! I’ll do anything!” He signs a form that gives some of the coal yard’s guards the
                night off.
            - leave: night shift
        - label: Shake him until something falls out
          do:
            - give: {gold: 45, text: It is the petty cash. He asks you for a receipt.}
        - label: Give him a leg up
          do:
            - say: There is a pop, and a long pause. “Nobody’s ever helped,” says the chimney. “I’ll make a note.”
            - set: a friend in Snivel

  - {name: At the sale, when: {see: auction house}, do: [set: at the sale]}
  - name: The bidding
    when: {see: auction house}
    unless: [sold]
    parley:
      who: Mr Gavel
      face: ogre
      text: “Lot 99, one clapper, hardly stolen. What am I bid? The buyer gets the key, and a ten-second start.”
      choices:
        - label: Bid properly
          gold: 150
          do:
            - say: “SOLD!” He throws you the key, and goes to count it. The other bidders take it badly.
            - leave: Gavel
        - label: Bid one pie
          needs: Mr Gavel’s pie
          do:
            - say: He swallows it whole, and turns green. It was a Surprise, and it is still going on.
            - clear: Mr Gavel’s pie
            - weaken: Gavel
        - label: Scratch your nose
          gold: 20
          do:
            - say: “Sold, to the nose!” You have bought Lot 96, which is a goose. She hates auctions.
            - arrive: goose
        - label: Bid fourpence
          do:
            - say: It goes very quiet. “Going,” says Mr Gavel, taking aim. “Going…”
  - name: Lot 97
    when: {use: lot 97}
    do:
      - give: {gold: 50, text: That is what clinked.}
      - say: And this is what growled.
      - arrive: growler
  - name: The coal delivery
    when: {rounds: 5, countdown: The coal is delivered}
    if: [the clapper]
    do:
      - say: “Mind below!” Four tons of best nutty slack come down the chute, and bounce into every corner.
      - harm: 1
      - weaken: night shift
      - weaken: yard guards
