kind: quest
title: The Midnight Library
blurb: Borrow a lullaby in three verses, from a librarian who has never lent anything.
campaign: The Bedtime Bell
rules: either
level: 4
next: 6-the-sleepless-king
goal: {kind: fetch, text: Find the three verses of the lullaby and post them through the returns hatch.}
reward: 140
roamers: [biting-book, ghost, bone-archer]
pursuit:
  monster: biting-book
  every: 4
  text: Another book flaps off the front desk and comes looking for you.
trap_damage: 2
tuning:
  hero_life: [5, 0, -1, -1, -1]
  boss_life: [-4, 0, 0, 0, 6]
  monster_life: [-15, 0, 30, 15, 45]
  monster_dice: [0, 1, 2, 2, 2]

intro: >
  Only one song ever sent King Osric to sleep, and he has had it torn into three. “One verse is in Natural
  History, to the west,” says Snivel, who did the filing. “One’s in Astronomy, to the east. The Countess keeps
  the last herself, up north.” Mrs Thrupp will be waiting under the returns hatch with a basket. “Wipe your
  feet,” she says, “and don’t let her stamp you.”
alarm: >
  The page gives a small, polite scream. All through the library, ten thousand books turn on their shelves to
  face you, and a cold voice says, from everywhere at once, “That is for reference only.”
victory: >
  Three pages flutter into Mrs Thrupp’s basket. She fits them together and hums a line, and a passing owl
  falls out of the air, snoring. “Why, it’s only ‘Hush, Little Turnip’,” she says. “The poor lamb. Three
  hundred years, and nobody has thought to sing it to him.” She rolls up her sleeves. “Right. Where does he
  live?”
defeat: >
  You are stamped, catalogued and shelved under Tragedy. It takes Snivel until morning to fill in the forms
  for borrowing you. By then the verses are back in their places.

map: |
  #####################################
  ###############...U...##X.q...r.#####
  #######K.....#.l..Q..l.#...?.o.>#####
  #######......#..._.(...+...N.~.>#####
  #######....9.0.........#...-.p..#####
  #######R.....#..P...P..##############
  ##############.m.=8..n.M..###########
  #...D....#####....~....##.##.....E.##
  #.s.Y..t.#########M######.#.f...Z...#
  #..!..%..######../....###*#..k......#
  #v.......#####...G.g...##.#....S..a.#
  #........+4.L...P...P...+.+.^.......#
  #.3...u..####...........###.........#
  #.......W####.h...O...i.###...7...j.#
  ##+##########...........####.......##
  #..d........#...P...P...######I######
  #.^...b...2.##....1..&.##F......#####
  #..###A###..###.......###.x.z...#####
  #.c...^.e...######L######..T<T..#..H#
  #..###B###..###.;.....###.....y.#...#
  #...b.....d...+...@...###.5.....+.6.#
  #C......c...###......V###....w..#..J#
  #####################################

rooms:
  - mark: "@"
    name: The front desk
    text: >
      A sign says “SILENCE”, and under it a smaller one says “That includes screaming”. The door ahead is for
      staff only. Visitors must go west, through the stacks.
    note: >
      The way runs west, north and then east across the rotunda. Once a verse is taken, books give chase from
      here.
    advanced_text: >
      A sign says “SILENCE”, and under it a smaller one says “Three noises, and we send for the Head Shusher”.
      Visitors must go west, through the stacks. The door ahead is for staff, but there is a bell on the desk,
      and it is so very shiny.
    advanced_note: The bell can open both staff doors. The third noise puts one more knight in the study.
  - mark: "1"
    name: The rotunda
    tag: rotunda
    text: >
      Shelves spiral up out of sight around a fountain of ink. The stone figures by the north door each hold a
      finger to their lips. That door is marked “Librarian”, and its keyhole is shaped like a star.
    note: The star key is in Astronomy. It opens this door and the one up the east stair.
    treasure: {gold: 35, text: People have thrown coins in the fountain. Your arm is blue to the elbow.}
    advanced_text: >
      The stone figures by the Librarian’s door each hold a finger to their lips. Her keyhole is shaped like a
      star, and there is a gong for appointments. In the middle, a fountain of ink is about to run over, and its
      tap looks as if it squeaks. You will be coming this way again.
    advanced_note: The star key is in Astronomy, or comes with an appointment.
  - mark: "2"
    name: The stacks
    text: >
      The aisles are one hero wide, and something is rustling in the next one. Nobody has fed these books for
      years. The shelf marked “Traps, A to Z” is oddly free of dust.
    advanced_text: >
      The aisles are one hero wide, and nobody has fed these books for years. They read each other better when
      they are hurt. A wheel rolls the shelves together, but not quietly.
  - mark: "3"
    name: Natural History
    tag: natural history
    text: >
      Every beast here has been stuffed, except the ones that are only keeping very still. Beside a lectern
      with a torn page on it stands the biggest, labelled “Ogre (Common)”. “Common?” says the ogre.
    note: The first verse and the staff key are on the lectern.
    advanced_text: >
      Every beast here has been stuffed, except the ones that are only keeping very still. Beside a lectern with
      a torn page on it stands the biggest, labelled “Ogre (Common)”.
  - mark: "4"
    name: The staff passage
    text: A rota on the wall shows that it has been the same person’s turn to buy the milk since the Dark Ages.
  - mark: "5"
    name: The reading room
    tag: reading room
    text: >
      These readers were told to wait while their books were fetched, and they are still waiting. They would
      like to complain to somebody. The door behind them says “Banned”.
  - mark: "6"
    name: Banned books
    text: >
      Here is everything that the King could not bear: “Counting Sheep”, “The Big Book of Pillows” and all
      ninety volumes of “A History of Drains”.
    advanced_note: The Countess would give the last verse for the pony book.
  - mark: "*"
    name: The east stair
    text: An arrow points up to the Librarian. Underneath, in very shaky writing, somebody has added “Don’t”.
  - mark: "7"
    name: Astronomy
    tag: astronomy
    text: >
      Brass planets creak round under a painted sky. The Royal Stargazer guards a starry chest, and like all
      ghosts he pops up across the room when he is struck. Somebody says “Shh!” from behind the south wall.
    note: The second verse and the star key are in the star chest. The secret door is optional.
    advanced_text: >
      Brass planets creak round under a painted sky, and Jupiter is working loose. The Royal Stargazer guards a
      starry chest. A sun and a moon are set in the floor, and a card says “For an eclipse, stand on both. Not
      suitable for ghosts.”
    advanced_note: >
      The eclipse stops the planets, halves the ghosts and opens the secret door. The star chest has the second
      verse.
  - mark: "8"
    name: The Librarian’s study
    tag: study
    text: >
      Countess Overdue marks her place with the last verse, and shuts her book. “There is a fine,” she says,
      showing two long teeth. “I take it in pints.” A warm draught comes from the west wall.
    note: She heals by as much as she hurts, so the best armour should stand in front.
    advanced_text: >
      Countess Overdue marks her place with the last verse, and shuts her book. It has a horse on the cover. She
      keeps whatever life she takes, so shield whoever she is looking at.
    advanced_note: She gives up the verse for the pony book or the fine. Her staff fight on.
  - mark: "9"
    name: The Countess’s bedsit
    text: >
      There is a coffin with a reading lamp, and a mirror that she has never had any use for. The books in
      here are all about ponies.
  - mark: ">"
    name: Returns
    text: >
      A brass hatch gleams in the east wall. It has never been used. From the other side comes the click of
      Mrs Thrupp’s knitting needles.
    note: Each verse is safe once the hero who carries it reaches the hatch.
    advanced_text: >
      A brass hatch gleams in the east wall, and from the other side comes the click of Mrs Thrupp’s knitting
      needles. The floor slopes towards it. In the corner, one small wedge holds back a trolley of
      encyclopedias.

legend:
  T: {furniture: table}
  "(":
    furniture: table
    treasure:
      gold: 20
      text: This is the tray for fines. You feel that you have been punished enough.
  "_":
    furniture: table
    treasure:
      text: She has a rubber stamp that says NO, and a spare.
  "<": {furniture: table, treasure: {text: Somebody has carved “I only came in to ask the way” into the table.}}
  ";":
    furniture: table
    treasure:
      text: The visitors’ book has a column for “Time in”. There is no other column.
  P: {furniture: pillar}
  O: {furniture: well, name: Ink fountain, treasure: {text: You fish out a pen. It writes “Put me back”.}}
  S: {furniture: statue, name: Brass planets}
  N:
    furniture: cabinet
    name: Glass case
    treasure:
      text: The case is labelled “The First Book Ever Returned”. They are keeping the space free.
  "?":
    furniture: cabinet
    name: Glass case
    treasure:
      text: It is a display of Things Left in Books. There is a kipper, and a small librarian.
  "%":
    furniture: cabinet
    name: Glass case
    treasure:
      text: The label says “Invisible Stoat”. The case is either empty or very good.
  "!":
    furniture: cabinet
    name: Glass case
    treasure:
      text: The label says “Dodo (Resting)”. It opens one eye, and asks you not to tell anybody.
  V: {furniture: crate, name: Lost and found, treasure: {items: [carrot-cordial]}}
  A: {furniture: bookcase, name: Cookery, treasure: {items: [badger-broth], text: It comes with a free sample.}}
  B:
    furniture: bookcase
    name: Money matters
    treasure:
      gold: 40
      text: “How to Hide Gold in Books”, page 1.
  C:
    furniture: bookcase
    name: First aid
    treasure: {items: [healing-potion], text: It was being used as a bookend.}
  D:
    furniture: lectern
    treasure:
      prize: the first verse
      key: staff key
      text: “Hush, little turnip, down in your row.” Somebody has used a key as a paperweight.
  E:
    furniture: chest
    name: Star chest
    treasure:
      prize: the second verse
      key: star key
      text: “The moon’s got her boots off, the sun’s lying low.” It is wrapped round a key.
  F: {furniture: bookcase, name: Large print, treasure: {gold: 30, text: Somebody has used a purse as a bookmark.}}
  H:
    furniture: bookcase
    treasure: {items: [healing-potion], gold: 40, text: Nobody would ever look in volume 61.}
  J:
    furniture: chest
    treasure:
      items: [ogre-ring]
      text: It is labelled “Overdue, with finger”.
  K: {furniture: coffin, treasure: {gold: 80, text: She sleeps on three centuries of fines.}}
  R: {furniture: bookcase, treasure: {items: [badger-broth]}}
  U: {furniture: throne, name: Librarian’s chair, treasure: {gold: 40, items: [spectacles]}}
  W: {furniture: crate, name: Specimen jars, treasure: {items: [healing-potion], text: You check the label twice.}}
  X:
    furniture: crate
    name: Book trolley
    tag: trolley
    use: Kick out the wedge
    treasure:
      text: Nothing has ever been returned. These are the ones that tried to leave.
  ^: {trap: falling-rocks}
  "~": {trap: darts}
  L: {door: locked, key: staff key, tag: staff doors}
  M: {door: locked, key: star key}
  Q:
    monster: vampire
    name: Countess Overdue
    treasure:
      prize: the last verse
      text: She bursts into index cards. One reads, “There’s nothing you’re missing, so off you go.”
    tag: Countess
  Y: {monster: ogre, name: the Common Ogre, tag: ogre}
  Z: {monster: ghost, name: the Royal Stargazer, life: 4, treasure: {gold: 20}, tag: ghosts}
  G: {monster: gargoyle}
  g: {monster: gargoyle, party: 2}
  h: {monster: biting-book, party: 4}
  i: {monster: gargoyle, party: 4}
  b: {monster: biting-book, tag: books}
  c: {monster: biting-book, party: 2, tag: books}
  d: {monster: biting-book, party: 4, tag: books}
  e: {monster: biting-book, party: 5, tag: books}
  s: {monster: spider, party: 2}
  t: {monster: spider, party: 2}
  u: {monster: wolf, party: 4}
  v: {monster: spider, party: 5}
  z: {monster: zombie, tag: readers}
  y: {monster: zombie, party: 2, tag: readers}
  x: {monster: ghost, party: 4, tag: readers}
  w: {monster: zombie, party: 5, tag: readers}
  a: {monster: bone-archer}
  f: {monster: ghost, party: 2, tag: ghosts}
  j: {monster: bone-archer, party: 4}
  k: {monster: ghost, party: 4, tag: ghosts}
  l: {monster: bat, party: 2}
  m: {monster: gargoyle, party: 4}
  "=": {monster: night-knight, party: 3}
  "&": {monster: night-knight, party: 5}
  "-": {monster: bone-archer, alarm: true, party: 4, tag: returns staff}
  /: {monster: ghost, party: 5}
  n: {monster: gargoyle, party: 5}
  o: {monster: biting-book, alarm: true, tag: returns staff}
  p: {monster: night-knight, alarm: true, tag: returns staff}
  q: {monster: ghost, alarm: true, party: 4, tag: returns staff}
  r: {monster: night-knight, alarm: true, party: 5, tag: returns staff}
  I: {door: secret, tag: reading room door}
  "0": {door: secret, tag: bedsit door}

# The rest is for the advanced rules.

things:
  # The front desk and the stacks
  - {at: [22, 20], furniture: bell, name: Desk bell, tag: desk bell, use: Ring for service, rules: advanced}
  - {at: [12, 16], furniture: wheel, name: Shelf wheel, tag: shelves, use: Roll the shelves together, rules: advanced}
  # Natural History
  - {at: [5, 11], ally: ogre, name: the Magnificent Ogre, life: 6, tag: magnificent, later: true}
  - {at: [2, 8], monster: wolf, name: the Lesser Wolf, tag: exhibits, later: true}
  - {at: [9, 8], monster: spider, name: the Drab Spider, tag: exhibits, later: true, party: 3}
  # The rotunda
  - {at: [24, 15], furniture: wheel, name: Ink tap, tag: ink tap, use: Turn off the ink, rules: advanced}
  - {at: [22, 10], furniture: gong, tag: gong, use: Make an appointment, rules: advanced}
  - {at: [21, 8], monster: bat, name: the Secretary, tag: secretary, later: true}
  - {at: [19, 12], trap: pit, known: true, rules: advanced}
  # Astronomy and the banned books
  - {at: [29, 14], plate: eclipse}
  - {at: [35, 10], plate: eclipse, party: 2}
  - {at: [31, 8], monster: biting-book, name: the Star Atlas, tag: atlas, later: true}
  - at: [34, 19]
    furniture: lectern
    name: Most banned of all
    rules: advanced
    treasure:
      find: the last pony book
      text: It is “Clover Wins a Rosette”. The King banned it because they all go to bed at the end.
  # The study and Returns
  - {at: [22, 5], monster: night-knight, name: the Head Shusher, tag: shusher, later: true}
  - {at: [19, 5], trap: darts, known: true, rules: advanced}
  - {at: [26, 2], monster: zombie, name: the Front of the Queue, tag: queue, later: true}
  - {at: [26, 5], monster: zombie, name: the Back of the Queue, tag: queue, later: true, party: 3}

finds:
  - {name: a whole cheese, text: It has started to read over your shoulder., keep: true}
  - {name: one black mark, text: Two more noises and she sends for the Head Shusher.}
  - {name: a second black mark, text: One more noise and she sends for the Head Shusher.}
  - {name: the last pony book, text: Somebody in this library has all the others.}
  - {name: the bear’s name, text: It is Admiral Buttons., keep: true}

triggers:
  - name: The first noise
    if: [noise]
    unless: [one black mark]
    do:
      - say: “Shh,” say the walls.
      - clear: noise
      - set: one black mark
  - name: The second noise
    if: [noise, one black mark]
    unless: [a second black mark]
    do:
      - say: “SHH,” say the walls. Far away, somebody takes off her glasses.
      - clear: noise
      - set: a second black mark
  - name: The third noise
    if: [noise, a second black mark]
    do:
      - say: A bat drops a note on your head. It says “I have sent for the Head Shusher. We shall be in my study.”
      - arrive: shusher

  - name: The desk bell
    when: {use: desk bell}
    parley:
      who: The assistant
      face: ghost
      text: >
        A see-through hand catches yours, just in time. “Please don’t. I should have to open the staff doors, and
        she would hear. It is really no distance through the stacks, and hardly anybody is eaten.”
      choices:
        - label: Ring it anyway
          do:
            - say: TING! It is every bit as good as you hoped.
            - open: staff doors
            - set: noise
        - label: Go quietly through the stacks
          do:
            - give: {items: [healing-potion], text: “Thank you. You had better take this.”}
  - name: The rolling shelves
    when: {use: shelves}
    do:
      - say: The shelves meet with a boom. Every book in the stacks is now a short story.
      - weaken: books
      - set: noise
  - name: The Common Ogre
    when: {see: natural history}
    parley:
      who: The Common Ogre
      face: ogre
      text: >
        “Common? COMMON? Two hundred years I’ve stood next to that.” There is a pencil on a string. The other
        exhibits are watching it closely.
      choices:
        - label: Change his label to Magnificent
          do:
            - say: >
                He bursts into tears, loudly, and says that he will follow you anywhere. Now they all want a new
                label.
            - leave: ogre
            - arrive: magnificent
            - arrive: exhibits
            - set: noise
        - label: Whisper that science is science
          do:
            - say: “I’ll give you science,” he whispers back.
  - name: The ogre’s stuffing
    when: {slain: ogre}
    do:
      - give: {gold: 50, text: He turns out to have been partly stuffed after all. They used money.}

  - {name: The fountain, when: {see: rotunda}, do: [set: ink running]}
  - name: The ink rises
    when: {rounds: 3, countdown: The ink rises}
    if: [ink running]
    unless: [ink spilt]
    do: [flood: rotunda, set: ink spilt]
  - name: The ink is deep
    when: {rounds: 3, countdown: The ink gets deep}
    if: [ink running, ink spilt]
    do: [flood: rotunda]
  - name: An appointment
    when: {use: gong}
    unless: [star key]
    do:
      - give:
          key: star key
          text: >
            A bat brings the spare key. “The Countess will see you whenever you dare. I shall take the minutes.”
      - arrive: secretary
      - set: noise
  - name: The ink tap
    when: {use: ink tap}
    do:
      - say: EEEEEEEEEEEEEEEEK, goes the tap. Eek.
      - clear: ink running
      - drain: rotunda
      - set: noise

  - name: The Stargazer
    when: {see: astronomy}
    do: [set: planets turning]
    parley:
      who: The Royal Stargazer
      face: ghost
      text: >
        “I must haunt you in a moment, but are there any questions? Nobody ever asks about the Little Bear. It
        is rather a long story.”
      choices:
        - label: Ask about the Little Bear
          do:
            - say: >
                “The young King named it after his own. Admiral Buttons, he was called. They could not sleep
                without each other.” He goes on for so long that the atlas wakes up.
            - set: the bear’s name
            - arrive: atlas
        - label: No questions
          do:
            - say: “There never are,” he sighs. “Boo, then.”
  - name: Jupiter
    when: {rounds: 4, countdown: Jupiter comes off}
    if: [planets turning]
    do:
      - say: Jupiter goes twice round the library at knee height, and leaves by a window.
      - harm: 1
      - set: noise
  - name: The eclipse
    when: {hold: eclipse}
    do:
      - say: >
          The moon slides over the sun, and the planets stop. In the dark, you can see light round a door to the
          south.
      - clear: planets turning
      - weaken: ghosts
      - open: reading room door
  - name: The readers
    when: {see: reading room}
    parley:
      who: The oldest reader
      face: zombie
      text: >
        “I ordered ‘Beekeeping for Beginners’ in the reign of Queen Maud. The bees have died. Who do I speak
        to?”
      choices:
        - label: Send them to Returns
          do:
            - say: They shuffle off to form a queue. Too late, you remember where you are going next.
            - leave: readers
            - arrive: queue
        - label: Say that you are in charge
          do:
            - say: They have been looking forward to this.
            - give: {gold: 30, text: They begin by throwing their deposits at you.}

  - name: The fine
    when: {see: study}
    parley:
      who: Countess Overdue
      face: vampire
      text: “There is a fine,” she says, showing two long teeth. “I take it in gold, or in pints.”
      choices:
        - label: Swap the last pony book for the verse
          needs: the last pony book
          do:
            - say: >
                “Does Clover WIN? No, don’t tell me!” She snatches it, and gets so excited that she comes apart.
            - clear: the last pony book
            - leave: Countess
            - open: bedsit door
        - label: Unwrap the cheese
          needs: a whole cheese
          do:
            - say: There was never any garlic in it. It has simply gone past garlic, and out the other side.
            - clear: a whole cheese
            - weaken: Countess
        - label: Pay in gold
          gold: 300
          do:
            - say: Nobody has ever paid. She tries to say “Thank you”, and it is too much for her.
            - leave: Countess
        - label: Let her try for the pints
          do:
            - say: “I hoped that you would say that,” she says, and takes out a straw.
  - name: The trolley
    when: {use: trolley}
    do:
      - say: Everything from Aardvark to Zymurgy goes down the slope, by way of the staff and your foot.
      - weaken: returns staff
      - weaken: queue
      - harm: 1
