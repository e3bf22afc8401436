kind: quest
title: The Bone Cellar
blurb: Something is marching about under the inn. A short first quest that teaches the game.
campaign: The Bedtime Bell
rules: either
level: 1
next: 2-the-goblin-market
goal: {kind: slay, text: Find Sergeant Rattle and knock him to pieces.}
reward: 70
roamers: [rat, goblin, orc]
trap_damage: 1
tuning:
  hero_life: [-4, -3, -1, 0, 0]
  boss_life: [6, 3, 4, 12, 20]
  monster_life: [15, 30, 30, 45, 60]
  monster_dice: [3, 2, 2, 1, 1]

intro: >
  Every night for three hundred years, the great bell of Little Dozing has rung for bedtime, and everyone has
  gone to sleep, above the ground and below it. Last night it did not ring. “And now there’s a skeleton
  drilling troops in my cellar,” says Mrs Thrupp of the Nodding Badger. “Sergeant Rattle, he calls himself. Go
  down and tell him we’re closed.”
victory: >
  Sergeant Rattle comes apart like a dropped tray. “You’re too late,” says his skull, from under the table.
  “The King is up, and he is never going to bed again!” A small goblin with a clipboard tiptoes off down the
  tunnel, dropping a ticket: “Goblin Market, Lot 99. One bell clapper, hardly stolen.” Mrs Thrupp reads it
  twice, and starts cutting sandwiches.
defeat: >
  You wake on the kitchen floor, where Mrs Thrupp has dragged you by the ankles. “Stay together, and let them
  come to you,” she says, pouring the tea. “Now drink that, and go back down.”

map: |
  #########################
  #P...P#......##D.......C#
  #.....#..2...##...R..z..#
  #..@..+...o.c##.yP...P..#
  #.....#.r...q##....6....#
  #P...P#...u..##..P.v.Pn.#
  #########+#####.........#
  #########.#######L#######
  #########3######.......w#
  #########^######..s..a..#
  #########.######.x.5..j.#
  #########+######........#
  #h..#k......g###+########
  #.7.#..BT4...###.########
  #...A........+.8.########
  #i..#.e..K.f.############
  #########################

rooms:
  - mark: "@"
    name: The foot of the stairs
    text: >
      Damp pillars, cobwebs, and a door in the far wall with muddy footprints going under it. Roll to move,
      walk up to the door and open it. Any steps that you have left will take you inside.
    note: Opening a door is free. Warn a hero who stops in the doorway that nobody can get past.
    advanced_text: >
      Damp pillars, cobwebs, and a door in the far wall with muddy footprints going under it. While nothing is
      trying to eat you, everyone moves at once. Walk up to the door and open it.
    advanced_note: Opening a door is free. A hero who walks into a friend swaps places with them.
  - mark: "2"
    name: The cheese store
    text: >
      An orc stands in front of Mrs Thrupp’s chest, holding a whole cheese behind his back. Get next to him
      and attack: every skull is a hit. When the room is clear, stand by the chest and search it.
    note: The first fight is meant to be won. The chest holds a healing potion.
    advanced_text: >
      An orc stands in front of Mrs Thrupp’s chest, holding a whole cheese behind his back. Monsters show what
      they mean to do, so hit him and then step out of his way. Or try a power: Mrs Thrupp’s mousetrap is the
      size of a doormat, and he is standing very near it.
    advanced_note: >
      A monster that is pushed into a trap loses 2 life points. The cheese can be spent once in the campaign.
  - mark: "3"
    name: The swept passage
    text: >
      The muddy footprints go down this passage, stop, and start again one long jump later. It might be wise
      to search for traps. The Thief is best at it.
    note: The pit fills the passage, so it must be disarmed or stepped on. It costs only 1 life point.
  - mark: "4"
    name: The mess room
    tag: mess room
    text: >
      The Sergeant’s hired help are playing snap, and the biggest wears an iron key round his neck. Oddly, the
      candle keeps leaning towards the west wall, as if there were a secret door in it.
    note: Corporal Grub drops the iron key. The secret door leads to a treat, and is not needed to win.
    advanced_text: >
      The Sergeant’s hired help are playing snap, and the biggest wears an iron key round his neck. By the west
      wall, the floor is worn in the shape of a pair of slippers. It looks as if it wants standing on.
    advanced_note: With a hero on each plate, the snug opens. It is not needed to win.
  - mark: "7"
    name: Mr Thrupp’s snug
    text: >
      So this is where the late Mr Thrupp went when he was “checking the barrels”. There is an armchair, a
      half-done jigsaw and a chest.
    treasure: {gold: 15, text: It was down the side of the armchair.}
    advanced_text: >
      So this is where the late Mr Thrupp went when he was “checking the barrels”. There is a half-done jigsaw,
      a chest, and Dumpling the cat, who has been asleep on the missing piece. Something has woken her, and she
      means to find out what.
  - mark: "8"
    name: The new tunnel
    text: >
      The bricks have been knocked through from the other side. Somewhere ahead, a voice is bawling, “Left!
      Left! Whose leg is that? Pick it up!”
  - mark: "5"
    name: The drill hall
    text: >
      The recruits have been dead for three centuries, and still cannot march in step. Archers need a straight
      line, so keep out of theirs. Beyond them is a locked door: drink any potions you need before you open
      it.
    treasure: {items: [nettle-tea], text: One recruit had a flask hidden in his ribs.}
    advanced_text: >
      The recruits have been dead for three centuries, and still cannot march in step. One look at you, and the
      drummer boy sets off for the gong in the corner. Will you stop him, or deal with the ones who have swords?
    advanced_note: The drummer needs three rounds to reach the gong, which brings more skeletons.
  - mark: "6"
    name: The bone cellar
    tag: cellar
    text: >
      Skulls are stacked to the roof like jam jars. “INTRUDERS!” roars Sergeant Rattle. “On your feet, you
      horrible lot!” He will go on calling up skeletons until he falls, so go for him first.
    note: He calls up a skeleton every second round. The quest is won the moment that he is slain.
    advanced_text: >
      Skulls are stacked to the roof like jam jars. “INTRUDERS!” roars Sergeant Rattle. Beat him, and you have
      won. On the east wall is a stopcock, with a label in Mrs Thrupp’s writing: “Washes out the whole cellar.
      Does NOT turn off.”
    advanced_note: >
      The stopcock washes away his squad, or half his life if he has none. Three rounds later the water is deep.

legend:
  c: {furniture: chest, treasure: {gold: 15, items: [healing-potion], text: The lid says “For emergencies”.}}
  T:
    furniture: table
    treasure:
      text: It is the wages book. Nobody has been paid, and two of them have been fined for asking.
  B: {furniture: table, treasure: {text: Every card in the pack is the same. It has been a very close game.}}
  k: {furniture: cauldron, treasure: {items: [porridge], text: You chip some out with a chisel.}}
  h: {furniture: chest, treasure: {gold: 40, items: [lantern], text: “Rainy day money. Do not tell Mabel.”}}
  i: {furniture: bookcase, treasure: {items: [healing-potion], text: “Cellar Management” is hollow.}}
  w: {furniture: weapon-rack, treasure: {items: [spear], text: One of them is not made of rust.}}
  P: {furniture: pillar}
  C:
    furniture: coffin
    treasure:
      gold: 1
      text: The Sergeant has made his coffin so neatly that you could bounce a coin on it. Somebody has.
  D: {furniture: coffin, treasure: {text: A note inside says “Gone to parade. Back in five centuries.”}}
  ^: {trap: pit}
  L: {door: locked, key: iron key}
  o: {monster: orc, treasure: {find: a whole cheese}}
  r: {monster: rat, party: 2}
  u: {monster: rat, party: 3}
  q: {monster: rat, party: 5}
  K: {monster: orc, name: Corporal Grub, life: 2, treasure: {key: iron key}, tag: Grub}
  e: {monster: goblin, tag: hired help}
  f: {monster: orc, party: 3, tag: hired help}
  g: {monster: goblin, party: 4, tag: hired help}
  s: {monster: skeleton}
  a: {monster: goblin-archer, party: 2}
  x: {monster: skeleton, party: 3}
  j: {monster: orc, party: 5}
  R: {monster: bone-sergeant, name: Sergeant Rattle, goal: true, tag: Rattle}
  v: {monster: skeleton, party: 2, tag: squad}
  y: {monster: orc, party: 3, tag: squad}
  n: {monster: skeleton, party: 5, tag: squad}
  z: {monster: bone-archer, party: 4, tag: squad}
  A: {door: secret, tag: snug door}

# The rest is for the advanced rules.

things:
  # The cheese store
  - {at: [12, 4], trap: snapper, known: true, rules: advanced}
  # The mess room and the snug
  - {at: [6, 14], plate: slippers}
  - {at: [6, 16], plate: slippers, party: 2}
  - {at: [3, 15], ally: cat, name: Dumpling, life: 4, tag: cat}
  # The drill hall
  - {at: [19, 9], monster: goblin, name: the Drummer Boy, tag: drummer, seeks: gong, move: 3, rules: advanced}
  - {at: [24, 12], furniture: gong, tag: gong, rules: advanced}
  - {at: [20, 10], trap: pit, known: true, rules: advanced}
  - {at: [23, 10], monster: skeleton, tag: reserves, later: true}
  - {at: [22, 12], monster: skeleton, tag: reserves, later: true, party: 3}
  - {at: [21, 11], monster: orc, name: Corporal Grub, tag: Grub on parade, later: true}
  # The bone cellar
  - {at: [24, 5], furniture: wheel, name: Stopcock, tag: stopcock, use: Open the stopcock, rules: advanced}

finds:
  - name: a whole cheese
    text: You can give it away only once. It gets stronger with keeping.
    keep: true
  - {name: Dumpling the cat, text: She is not following you. She happens to be going the same way., keep: true}
  - {name: Sergeant Rattle’s respect, text: He never forgets a face. He has often wished for one., keep: true}

triggers:
  - name: Corporal Grub asks
    when: {see: mess room}
    parley:
      who: Corporal Grub
      face: orc
      text: “We’re on our break. Are you the new recruits, the supper or the enemy?”
      choices:
        - label: The supper! Roll the cheese past them
          needs: a whole cheese
          do:
            - say: The hired help chase it out of sight. Corporal Grub, who is not allowed dairy, draws his sword.
            - clear: a whole cheese
            - leave: hired help
        - label: The new recruits. Where do we go?
          do:
            - say: >
                “Drill hall. Here’s the key. I’ll go ahead and watch.” He stops at the door. “You lot, test
                them.”
            - leave: Grub
            - arrive: Grub on parade
        - label: The enemy. Also, snap!
          do:
            - say: You scoop up the kitty. There is a terrible silence, because it was snap.
            - give: {gold: 15}
  - name: The slippers
    when: {hold: slippers}
    do:
      - say: The floor gives a comfortable sigh, and a piece of the wall slides away.
      - open: snug door
      - set: Dumpling the cat
  - name: The gong
    when: {use: gong, by: drummer}
    do:
      - say: BONG! A pile of spare parts in the corner sorts itself out, more or less.
      - arrive: reserves
  - name: The drummer is stopped
    when: {slain: drummer}
    do:
      - give: {items: [healing-potion], text: So that is why the drum sloshed.}
  - name: The stopcock
    when: {use: stopcock}
    party: 2
    do:
      - say: >
          Half the village pond comes out of the wall. The squad goes down the drain, in step for the first
          time.
      - leave: squad
      - set: stopcock open
  - name: The stopcock, for a lone hero
    when: {use: stopcock}
    up_to: 1
    do:
      - say: Half the village pond comes out of the wall, and takes a good deal of the Sergeant down the drain.
      - weaken: Rattle
      - set: stopcock open
  - {name: Wet feet, if: [stopcock open], do: [flood: cellar]}
  - name: The cellar fills
    when: {rounds: 3, countdown: The cellar fills}
    if: [stopcock open]
    do:
      - flood: cellar
      - say: A duck goes by. Deep water costs a life point every round, so finish this quickly.
  - name: Last words
    when: {slain: Rattle}
    parley:
      who: Sergeant Rattle
      face: bone-sergeant
      text: >
        “Permission to fall to bits,” he says, swaying. “Three hundred years, and nobody ever once said ‘Well
        done, Sergeant’.” His medals look like real gold.
      choices:
        - label: Help yourselves to the medals
          do:
            - give: {gold: 40, text: One is for spelling.}
        - label: Salute. Well done, Sergeant!
          do:
            - say: He salutes back so hard that his arm flies off. “I shan’t forget this,” he says.
            - set: Sergeant Rattle’s respect
