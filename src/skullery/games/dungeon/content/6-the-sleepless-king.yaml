kind: quest
title: The Sleepless King
blurb: It is three hundred years past his bedtime. Somebody has to tell him.
campaign: The Bedtime Bell
rules: either
level: 5
goal: {kind: slay, text: Stop Doctor Fidget and wear out King Osric.}
reward: 250
roamers: [ghost, night-knight, bone-archer]
trap_damage: 3
tuning:
  hero_life: [0, 0, -2, -1, -2]
  boss_life: [0, 8, 14, 22, 32]
  monster_life: [15, 30, 30, 30, 45]
  monster_dice: [1, 3, 3, 2, 2]

intro: >
  The ringers are at their ropes. Mrs Thrupp has the lullaby by heart, and Snivel has drawn you a map. “It’s
  Doctor Fidget who keeps him up,” he says, “with coffee, and stories about what’s under the bed. Get the moon
  key from the kitchen, stop the Doctor in his tower, and then tire the King out.” “Knock him off his feet,”
  says Mrs Thrupp, “and leave the rest to me.”
victory: >
  The King sits down with a clatter. “I only didn’t want to miss anything,” he says, in a very small voice.
  Far above, the great bell begins to ring. Mrs Thrupp tucks him in and sings, Snivel checks under the bed,
  and by the last verse every skeleton in the palace has folded itself neatly away. You tiptoe home through a
  town full of snores. At the Nodding Badger there is a bed for each of you, free for life, and a new goblin
  doing the accounts. Goodnight, heroes.
defeat: >
  “I win!” shouts the King. “Again! Again!” He has you carried to the gate, dusted down and given your weapons
  back. It is the most fun that he has had for centuries, and he hopes that you can come tomorrow.

map: |
  #########################################
  ##############N.....R......##############
  ########X...#.......Q.......#############
  ########..E.!.-n.P.....P.oe.#############
  #H..J###....#...............#############
  #....###Y...#.q.....D.....p.####...U...##
  #.4..#########.............####.........#
  #....###############+##########..P.I.P/.#
  ##0#############.........######........V#
  #C......B#######O...A...O######.d.f.....#
  #..G..r..###########M##########.........#
  #u.......####..S..S.%.S..S..###.....9...#
  #...(T...+5.L....~..6.......?*;........##
  #.s......####W..=......&...Z########+####
  #....3.t.###########L###############.####
  #........####a.............b########~####
  #####+#######..P.l..k..m.P..########8####
  ###....v....#.........c.....########+####
  ###.z.....2.+..P....1....P..#........j.##
  ###..<TT_...#...............L.7..^g....##
  ###.........########+########...S..S.h.##
  ###...y..x..#####O.....O#####.....^....##
  ###F........#####...@...#####..i......K##
  #################.......#################
  #########################################

rooms:
  - mark: "@"
    name: The palace gate
    text: >
      Every window blazes with candles. The doormat says “WAKE UP”, and from somewhere deep inside comes the
      sound of a king bouncing on a bed.
  - mark: "1"
    name: The ballroom
    tag: ballroom
    text: >
      The party has been going since the bell stopped, and nobody is allowed to leave. Empty suits of armour
      waltz round the pillars. The music halts, and one of them asks you to dance.
    note: The north and east doors need the moon key. The way to it is west, through the banquet.
    advanced_text: >
      Empty suits of armour waltz round the pillars. The game is musical spots: when the music stops, there must
      be a hero on every spot, or you all pay a forfeit. Win, and the dancers will go to pieces. The way on is
      west, through the banquet.
    advanced_note: The music stops every second round, until the party wins or the dancers are beaten.
  - mark: "2"
    name: The midnight feast
    text: >
      The guests are on their four hundredth helping of jelly, and some of the jelly has started to fight
      back. They rise from the long table, glad of any excuse.
    treasure: {gold: 60, text: The spoons are solid gold.}
    advanced_text: >
      The guests are on their four hundredth helping of jelly, and some of the jelly has started to fight back.
      Only one thing would get them to leave, and that is the bill. There is a gong for it. The head waiter has
      a moon key, for customers who pay.
    advanced_note: Paying the bill makes the kitchen a detour, though a useful one.
  - mark: "3"
    name: The coffee kitchen
    tag: kitchen
    text: >
      Black coffee thunders through copper pipes. Mungo’s big sister is stirring it with an oar, and the moon
      key swings from her apron. Under the reek you can smell cocoa, from somewhere behind the north wall.
    advanced_text: >
      Black coffee thunders through copper pipes, on its way up to the Doctor. One wheel would cut him off,
      though it would all have to go somewhere. Mungo’s big sister is stirring it with an oar, and the moon key
      swings from her apron.
    advanced_note: The wheel halves Doctor Fidget’s life, opens the cocoa cupboard and floods the kitchen.
  - mark: "4"
    name: The cocoa cupboard
    text: >
      The old cook bricked this up on the day that cocoa was banned. She left a note: “For whoever comes to
      put him to bed. Bless you.”
  - mark: "5"
    name: The waiters’ passage
    text: Three hundred years of spilt sugar crunch underfoot.
  - mark: "6"
    name: The gallery of nannies
    tag: gallery
    text: >
      Here stand statues of all the nannies who tried before you. Guarding the sun door is Sergeant Rattle,
      glued back together with one arm on backwards. “YOU LOT AGAIN!”
    note: Doctor Fidget has the sun key. The way to him is south, then east through the toy room.
    advanced_text: >
      Here stand statues of all the nannies who tried before you. Guarding the sun door is Sergeant Rattle,
      glued back together with one arm on backwards. The Doctor’s back door is to the east, beside one empty
      plinth.
    advanced_note: >
      A hero on the plinth opens the Doctor’s back door. That cuts out the toy room, but the toys then join the
      King.
  - mark: "7"
    name: The toy room
    text: >
      The King has had all his toys out, and has put none of them away. The rocking horses have fangs. Watch
      where you tread: there are small, sharp bricks all over the carpet.
    advanced_text: >
      The King has had all his toys out, and whatever is not put away will come when he calls. The rocking
      horses have fangs, and there are small, sharp bricks all over the carpet. The toy box is in the far
      corner. A tin soldier lies nearer, with a key in his back.
    advanced_note: The toy box clears the room. So does beating the toys.
  - mark: "8"
    name: The tower stair
    tag: stair
    text: >
      The steps wind up past ninety-nine alarm clocks. There is a hook for a hundredth, and a row of little
      holes.
    advanced_text: >
      The steps wind up past ninety-nine alarm clocks, all just about to go off. There is a hook for a
      hundredth, and a row of little holes. Is there time to be careful?
  - mark: "9"
    name: Doctor Fidget’s tower
    tag: tower
    text: >
      “While he is awake he is too tired to think,” says Doctor Fidget, “and while he cannot think, I run the
      kingdom!” He has drunk so much of his own coffee that he cannot stay in one place. Spread out, or he
      will lead you a dance.
    note: He vanishes across the room whenever he is hurt. He drops the sun key.
    advanced_text: >
      “While he is awake he is too tired to think,” says Doctor Fidget, “and while he cannot think, I run the
      kingdom!” His book of Things Under the Bed lies open, and one is climbing out. Somebody should read the
      last page, which he is trying not to look at.
    advanced_note: A Thing comes every third round until the book is read. He drops the sun key.
  - mark: "*"
    name: The Doctor’s listening post
    tag: listening post
    text: There is a stool here, and a glass for holding against the door.
  - mark: A
    name: The landing
    tag: landing
    text: >
      A sign in crayon says “KINGS ONLY. KEEP OUT.” Mrs Thrupp catches up with you, clearing her throat. This
      is the last quiet moment, so share out your potions.
    treasure: {items: [badger-broth], text: Mrs Thrupp has brought a flask. “Careful. It’s hot.”}
  - mark: D
    name: The royal bedchamber
    tag: bedchamber
    text: >
      On an enormous bed stands a skeleton in a crown and striped pyjamas, whirling a bolster full of
      cannonballs. “I am NOT TIRED!” howls King Osric. “Five more minutes! FIVE MORE CENTURIES!”
    note: The bolster hits every hero next to him. The secret door in the west wall hides his teddy bear.
    advanced_text: >
      On an enormous bed stands a skeleton in a crown and striped pyjamas, whirling a bolster full of
      cannonballs. “I am NOT TIRED!” howls King Osric. But he keeps glancing at the west wall, where a musical
      box stands by a patch of newer wallpaper.
    advanced_note: >
      The musical box opens the nursery. With the bear, the fight ends once the King is down to half his life.
  - mark: E
    name: The nursery
    text: >
      It is very small and very quiet. A one-eared bear sits on the shelf, facing the door, as though he has
      been expecting someone for a long time.
    advanced_note: The bear can be picked up, or found by searching the shelf.

legend:
  P: {furniture: pillar}
  O: {furniture: brazier}
  T: {furniture: table}
  "(":
    furniture: table
    treasure:
      text: The recipe says “Take one cup of coffee. Instead of water, use coffee.”
  "_": {furniture: table, treasure: {gold: 15, text: You pull a cracker. The joke is so old that it is in Latin.}}
  "<":
    furniture: table
    treasure:
      text: Under the table is a duke. He has been playing hide-and-seek since the soup.
  S: {furniture: statue}
  R:
    furniture: bed
    name: Royal bed
    treasure:
      text: There is nothing under it at all, except one sock.
  N:
    furniture: throne
    name: Naughty chair
    treasure:
      text: It has never been sat on. He makes it sit on other chairs.
  C:
    furniture: cauldron
    name: Coffee pot
    treasure: {items: [dragon-mustard, ginger-fizz], text: So that is the secret blend.}
  B: {furniture: barrel, name: Biscuit barrel, treasure: {items: [healing-potion]}}
  F:
    furniture: crate
    name: Party bags
    treasure:
      gold: 30
      items: [healing-potion]
      text: There is a balloon, too.
  H:
    furniture: barrel
    treasure: {items: [badger-broth, badger-broth], text: The cook was Mrs Thrupp’s ancestor.}
  J: {furniture: chest, treasure: {items: [dawn-blade], text: She used it for slicing toast.}}
  K:
    furniture: chest
    name: Toy box
    treasure:
      items: [iron-helm]
      text: It is from the dressing-up set, but it is real.
    tag: toy box
    use: Put the toys away
  U:
    furniture: lectern
    treasure:
      gold: 80
      text: “Things Under the Bed”, by Dr Fidget. He made them all up.
    tag: book
    use: Read the last page
  V: {furniture: bookcase, treasure: {items: [healing-potion, porridge]}}
  W: {furniture: chest, name: Nanny’s trunk, treasure: {items: [healing-potion], text: “For the next poor soul.”}}
  Z: {furniture: chest, name: Nanny’s bag, treasure: {items: [bed-socks], text: She knitted them herself.}}
  X:
    furniture: bookcase
    name: Nursery shelf
    treasure:
      gold: 100
      text: You take the money box, and bring the bear for the King.
      find: the King’s bear
    tag: shelf
    use: Pick up the bear
  Y: {furniture: chest, treasure: {items: [badger-broth]}}
  ^: {trap: snapper, damage: 2}
  "~": {trap: darts}
  L: {door: locked, key: moon key}
  M: {door: locked, key: sun key}
  ";": {door: locked, key: sun key, tag: tower door}
  "?": {door: locked, key: sun key, tag: back door}
  Q: {monster: sleepless-king, name: King Osric, goal: true, tag: King}
  I: {monster: court-wizard, name: Doctor Fidget, goal: true, treasure: {key: sun key}, tag: Doctor}
  G: {monster: troll, name: Big Brenda, treasure: {key: moon key}, tag: Brenda}
  k: {monster: night-knight, tag: dancers}
  l: {monster: night-knight, party: 3, tag: dancers}
  m: {monster: ghost, party: 3, tag: dancers}
  a: {monster: bone-archer, party: 2, tag: dancers}
  b: {monster: bone-archer, party: 3, tag: dancers}
  c: {monster: night-knight, party: 5, tag: dancers}
  z: {monster: zombie, tag: guests}
  y: {monster: slime, party: 2}
  x: {monster: zombie, party: 4, tag: guests}
  v: {monster: zombie, party: 5, tag: guests}
  r: {monster: orc-guard}
  s: {monster: spider, party: 3}
  t: {monster: spider, party: 4}
  u: {monster: spider, party: 5}
  g: {monster: wolf, name: Dobbin, life: 4, tag: toys}
  h: {monster: gargoyle, tag: toys}
  i: {monster: biting-book, party: 3, tag: toys}
  j: {monster: night-knight, party: 4, tag: toys}
  d: {monster: gargoyle}
  f: {monster: ghost, party: 5}
  "%": {monster: bone-sergeant, name: Sergeant Rattle, tag: Rattle}
  "&": {monster: bone-archer, party: 3}
  "=": {monster: night-knight, party: 4}
  n: {monster: night-knight, tag: bodyguard}
  o: {monster: night-knight, party: 2, tag: bodyguard}
  p: {monster: ghost, party: 4, tag: bodyguard}
  "-": {monster: bone-archer, party: 4, tag: bodyguard}
  /: {monster: night-knight, party: 5}
  e: {monster: night-knight, party: 5, tag: bodyguard}
  q: {monster: night-knight, party: 4, tag: bodyguard}
  "0": {door: secret, tag: cupboard door}
  "!": {door: secret, tag: nursery door}

# The rest is for the advanced rules.

things:
  # The gate and the ballroom
  - {at: [19, 24], ally: dog, name: Mr Biscuits, life: 5, tag: dog, later: true}
  - {at: [23, 24], ally: slime, name: the Cheese, life: 8, tag: cheese, later: true}
  - {at: [18, 19], plate: spots}
  - {at: [24, 19], plate: spots, party: 2}
  # The feast and the kitchen
  - {at: [12, 23], furniture: gong, tag: gong, use: Ask for the bill, rules: advanced}
  - {at: [8, 22], monster: slime, name: the Washing-Up, tag: washing-up, later: true}
  - {at: [2, 16], furniture: wheel, name: Coffee main, tag: coffee main, use: Cut off the coffee, rules: advanced}
  - {at: [4, 12], trap: pit, known: true, rules: advanced}
  - at: [5, 8]
    furniture: cauldron
    name: Little saucepan
    rules: advanced
    treasure:
      find: a mug of cocoa
      text: It has been keeping warm for three hundred years. There is quite a skin on it.
  # The gallery
  - {at: [20, 12], ally: bone-sergeant, name: Sergeant Rattle, life: 6, tag: friendly Rattle, later: true}
  - {at: [28, 12], plate: plinth}
  # The toy room and the tower
  - {at: [30, 23], furniture: statue, name: Tin soldier, tag: key, use: Wind up the soldier, rules: advanced}
  - {at: [31, 22], ally: soldier, name: Private Tin, tag: soldier, later: true}
  - {at: [36, 20], trap: snapper, damage: 2, known: true, rules: advanced}
  - {at: [38, 22], trap: snapper, damage: 2, known: true, rules: advanced}
  - {at: [33, 19], trap: snapper, damage: 2, known: true, rules: advanced}
  - {at: [38, 11], monster: bone-archer, name: the Early Riser, tag: early riser, later: true}
  - {at: [35, 6], monster: spider, name: the Thing, life: 3, tag: thing, later: true}
  # The bedchamber
  - {at: [17, 5], monster: ghost, name: a Bad Dream, party: 3, tag: bodyguard, rules: advanced}
  - {at: [25, 5], monster: ghost, name: a Worse Dream, party: 4, tag: bodyguard, rules: advanced}
  - {at: [21, 5], monster: ghost, name: the One About the Exam, party: 5, tag: bodyguard, rules: advanced}
  - {at: [14, 3], furniture: machine, name: Musical box, tag: musical box, use: Wind the musical box, rules: advanced}
  - {at: [26, 7], monster: wolf, name: Dobbin, tag: loose toys, later: true}
  - {at: [16, 7], monster: biting-book, name: the Pop-Up Book, tag: loose toys, later: true, party: 3}
  - {at: [27, 2], monster: skeleton, name: the Page, tag: page, later: true}

finds:
  - {name: a whole cheese, text: It has been through a great deal with you., keep: true}
  - {name: Dumpling the cat, text: She is in Mrs Thrupp’s basket and is not to be disturbed., keep: true}
  - {name: Sergeant Rattle’s respect, text: He never forgets a face. He has often wished for one., keep: true}
  - {name: a small furry ear, text: It has been sucked a good deal. Somebody must be missing it., keep: true}
  - {name: a very small nightcap, text: It is too small for a person. It would just fit a bear., keep: true}
  - {name: Mr Biscuits, text: He is a good boy. He tells everyone., keep: true}
  - {name: a hot-water bottle, text: It has a crown on the cover., keep: true}
  - {name: Mungo’s love, text: It is for his big sister at the palace., keep: true}
  - {name: the bear’s name, text: It is Admiral Buttons., keep: true}
  - {name: a mug of cocoa, text: Nobody is to drink it. It is for the King.}
  - {name: the Doctor’s last page, text: It says that he made them all up.}
  - {name: the King’s bear, text: Tire the King out and he will admit that he wants it.}

triggers:
  - name: Mr Biscuits comes too
    if: [Mr Biscuits]
    do: [arrive: dog]
  - name: The cheese is ready
    if: [a whole cheese]
    do:
      - say: >
          There is a stirring in your pack. The cheese climbs out, stretches, and takes its place beside you. It
          is ready.
      - arrive: cheese

  - {name: The music starts, when: {see: ballroom}, do: [set: music]}
  - {name: On the spots, when: {hold: spots}, repeat: true, do: [set: on the spots]}
  - {name: Off the spots, when: {release: spots}, repeat: true, do: [clear: on the spots]}
  - name: The music stops
    when: {rounds: 2, countdown: The music stops}
    if: [music]
    repeat: true
    do: [set: hush]
  - name: A forfeit
    if: [hush]
    unless: [on the spots]
    repeat: true
    do:
      - say: The music stops, and you are not on your spots. The forfeit is a tuba, thrown hard.
      - harm: 1
      - clear: hush
  - name: First prize
    if: [hush, on the spots]
    do:
      - give:
          items: [badger-broth]
          text: The music stops, and you have won! The dancers clap until bits fall off.
      - weaken: dancers
      - clear: music
      - clear: hush
  - {name: The last dance, when: {slain: dancers}, do: [clear: music]}

  - name: The bill
    when: {use: gong}
    do: [leave: guests]
    parley:
      who: The head waiter
      face: skeleton
      text: >
        Every guest has remembered another appointment. “That is three hundred years of jelly,” says the waiter,
        turning to you, “and one mineral water.”
      choices:
        - label: Pay it, and ask for the short way out
          gold: 60
          do:
            - give: {key: moon key, text: Paying guests may use the waiters’ key. There is also a mint.}
        - label: Offer to wash up
          do:
            - say: He opens a hatch, and the washing-up comes out to meet you.
            - arrive: washing-up
  - name: Big Brenda
    when: {see: kitchen}
    parley:
      who: Big Brenda
      face: troll
      text: >
        “You’re the ones who got past our Mungo. He’s not been the same. Have you anything to say, before I
        grind you?”
      choices:
        - label: Mungo sends his love
          needs: Mungo’s love
          do:
            - say: “He never! Is he wearing his vest?” She throws down her apron, key and all, and goes to check.
            - leave: Brenda
        - label: Ask to taste the coffee
          do:
            - say: She holds out the oar. You can see through time, and it hurts. She bottles the rest for you, touched.
            - harm: 2
            - give: {items: [dragon-mustard, ginger-fizz]}
        - label: Ask if she has any tea
          do:
            - say: A saucer falls in the silence, and rolls for a long time.
  - name: The coffee main
    when: {use: coffee main}
    do:
      - say: >
          High in the tower, somebody screams, “DECAF?” Then the pipes burst, and wash the bricks out of the
          north wall.
      - weaken: Doctor
      - open: cupboard door
      - flood: kitchen
      - set: pipes burst
  - name: The kitchen fills
    when: {rounds: 2, countdown: The kitchen fills}
    if: [pipes burst]
    do: [flood: kitchen]

  - name: Rattle remembers a salute
    when: {see: gallery}
    if: [Sergeant Rattle’s respect]
    do:
      - say: >
          “YOU LOT AGAIN!” he roars, and then, much more quietly, “You said ‘Well done’.” He does a smart
          about-turn. “Changing sides, SAH! The Doctor’s back door is this way!”
      - leave: Rattle
      - arrive: friendly Rattle
      - open: back door
  - name: Rattle remembers the rest
    when: {see: gallery}
    unless: [Sergeant Rattle’s respect]
    do:
      - say: “YOU LOT AGAIN!”
  - name: The plinth
    when: {step: plinth}
    do:
      - say: You fold your arms and look disappointed. The door takes you for a nanny, and does as it is told.
      - open: back door
  - name: At the Doctor’s door
    when: {enter: listening post}
    unless: [in the tower]
    repeat: true
    parley:
      who: Doctor Fidget
      face: court-wizard
      text: >
        Through the glass, you can hear him practising his laugh. The bolt is on your side. But has anybody
        tidied the toy room?
      choices:
        - label: Go round by the toy room
          do:
            - say: You put the glass back quietly. He tries a higher one.
        - label: Burst in now
          do: [open: tower door]

  - name: The toy box
    when: {use: toy box}
    unless: [tidy]
    do:
      - say: “Tidy-up time,” you say, in a certain voice. They trail into the box, dragging their wheels.
      - leave: toys
      - set: tidy
  - {name: The toys are beaten, when: {slain: toys}, do: [set: tidy]}
  - name: The tin soldier
    when: {use: key}
    do:
      - say: He springs up, salutes the wall and is turned round. There are about twelve rounds in him.
      - arrive: soldier
      - set: wound up
  - name: The soldier runs down
    when: {rounds: 12}
    if: [wound up]
    do: [leave: soldier]
  - {name: The clocks tick, when: {enter: stair}, unless: [in the tower], do: [set: ticking]}
  - name: The clocks go off
    when: {rounds: 2, countdown: Ninety-nine alarm clocks}
    if: [ticking]
    unless: [in the tower]
    do:
      - say: When your teeth stop buzzing, you hear somebody upstairs getting out of a coffin.
      - arrive: early riser

  - {name: In the tower, when: {see: tower}, do: [set: in the tower]}
  - name: A Thing
    when: {rounds: 3, countdown: A Thing climbs out}
    if: [in the tower]
    unless: [the Doctor’s last page, Doctor stopped]
    repeat: true
    do: [arrive: thing]
  - name: The last page
    when: {use: book}
    do:
      - say: >
          “Note to self,” you read out. “There are no Things. I made them all up.” The Things are terribly
          embarrassed.
      - leave: thing
      - set: the Doctor’s last page
  - name: The Doctor says too much
    when: {slain: Doctor}
    do:
      - say: >
          “You will never get him to sleep without his bear,” gasps the Doctor, “and you will never guess that
          it is behind the musical box!” He thinks for a moment. “Bother.”
      - set: Doctor stopped
      - goal: Wear out King Osric. His bear would help.

  - name: Mrs Thrupp’s offer
    when: {enter: landing}
    parley:
      who: Mrs Thrupp
      face: cook
      text: >
        “I’ve breath for one job, after those stairs. I can see to your cuts, or I can give his guards a piece
        of my mind through the keyhole.”
      choices:
        - label: Give them a piece of your mind
          do:
            - say: It takes four minutes, and mentions their mothers. You hear armour sagging.
            - weaken: bodyguard
        - label: See to our cuts
          do:
            - say: She licks a handkerchief. There is no escape.
            - heal: 6
  - {name: In the bedchamber, when: {see: bedchamber}, do: [set: playtime]}
  - name: The toys are called
    when: {see: bedchamber}
    unless: [tidy]
    do:
      - say: The King whistles, and in come the toys that nobody put away.
      - arrive: loose toys
  - name: Five more minutes
    when: {rounds: 5, countdown: Five more minutes}
    if: [playtime]
    repeat: true
    do:
      - say: “Five MORE minutes!” shouts the King, and rings for somebody else to play with.
      - arrive: page
  - name: The musical box
    when: {use: musical box}
    do:
      - say: It plays four notes of “Hush, Little Turnip”. The wallpaper splits, and there is a little door.
      - open: nursery door
  - name: The bear
    when: {use: shelf}
    unless: [the King’s bear]
    do:
      - say: He weighs nothing at all. He smells of toast and blankets.
      - set: the King’s bear
  - name: Not tired enough
    when: {found: the King’s bear}
    unless: [tired]
    do:
      - say: “That’s not mine,” says the King. “I’m much too old.” He does not take his eyes off it.
      - goal: Wear King Osric down to half his life, and he will take his bear.
  - {name: The King is tired, when: {hurt: King}, do: [set: tired]}
  - {name: The King is worn out, when: {slain: King}, do: [set: tired]}
  - name: Worn out, with no bear
    when: {slain: King}
    unless: [the King’s bear]
    parley:
      who: King Osric
      face: sleepless-king
      text: >
        “I’m not beaten,” he says, wobbling. “I’m just having a think.” He is looking past you, at the west
        wall, and his chin has gone funny.
      choices:
        - label: Leave the rest to Mrs Thrupp
        - label: Go and see what he is looking at
          do:
            - say: Behind the wallpaper is a little door, and behind the door is a bear.
            - set: the King’s bear

  # Bedtime. These four parleys open together, and are asked in this order.
  - name: Bedtime, the bear
    if: [the King’s bear, tired]
    parley:
      who: King Osric
      face: sleepless-king
      text: >
        The bolster drops. All round the room, the guards lower their swords. “The Doctor said that he had gone
        to live on a farm,” whispers the King. “Is it really him? He lost an ear, you know. It was my fault.”
      choices:
        - label: Sew the ear back on, and hand him over
          needs: a small furry ear
          do:
            - say: >
                Mrs Thrupp does it in six stitches. The King counts the ears, and counts them again. Then he
                says something into the new one, which he has been saving for three hundred years.
            - set: hugged
        - label: Put the bear in his arms
          do:
            - say: >
                The King holds on so tightly that he rattles. “It’s all right,” he tells the bear. “I’ve got
                you. You must have been so frightened.”
            - set: hugged
  - name: The bear’s name
    if: [hugged, the bear’s name]
    do:
      - say: “Admiral Buttons, reporting for bed,” you say. The King stares. “You know his NAME,” he says.
  - name: The nightcap
    if: [hugged, a very small nightcap]
    do:
      - say: Great-Aunt Tangle’s nightcap fits the bear exactly. After some thought, the King takes off his crown.
  - name: Bedtime, under the bed
    if: [the King’s bear, tired]
    parley:
      who: King Osric
      face: sleepless-king
      text: He gets one leg under the covers, and stops. “But there are Things under the bed. The Doctor said.”
      choices:
        - label: Send Mr Biscuits to look
          needs: Mr Biscuits
          do:
            - say: Mr Biscuits is gone for some time. He comes back with a sock, and is made a duke.
        - label: Put Sergeant Rattle on guard
          needs: Sergeant Rattle’s respect
          do:
            - say: >
                “ANY THINGS, FALL IN!” Nothing falls in. “All clear, Majesty,” says the Sergeant, in his first
                whisper.
        - label: Show him the Doctor’s last page
          needs: the Doctor’s last page
          do:
            - say: He reads it twice, with his finger. “Even the Ankle Nibbler?” Even the Ankle Nibbler.
        - label: All get down and look together
          do:
            - say: >
                You lie in a row on the carpet, with the King in the middle. There is one sock. “Oh,” he says.
                “I wondered where that was.”
  - name: Bedtime, one more thing
    if: [the King’s bear, tired]
    parley:
      who: King Osric
      face: sleepless-king
      text: He lies down. He sits up again. “I’m cold. It goes right through me.”
      choices:
        - label: Give him the cocoa
          needs: a mug of cocoa
          do:
            - say: That goes right through him too, but he says that it was lovely on the way.
        - label: Give him his hot-water bottle
          needs: a hot-water bottle
          do:
            - say: Ten small toe bones uncurl, one after another, like a tune.
        - label: Put Dumpling on his feet
          needs: Dumpling the cat
          do:
            - say: She turns round three times and starts to purr. Now he cannot get up. It is the law.
        - label: Tuck him in tight
          do:
            - say: You take a corner each, and pull until he looks like a letter.
  - name: Bedtime, goodnight
    if: [the King’s bear, tired]
    parley:
      who: King Osric
      face: sleepless-king
      text: His voice is very small now. “But if I go to sleep, what if I miss something?”
      choices:
        - label: The bear is tired. Will you keep him company?
          do:
            - say: “Well,” says the King. “If it’s for him.”
            - set: goodnight
        - label: Nothing ever happens in Little Dozing
          do:
            - say: “It’s true,” says Mrs Thrupp. “We had a marrow once.”
            - set: goodnight
        - label: We will tell you all about it in the morning
          do:
            - say: “Promise?” You promise. He makes you promise the bear as well.
            - set: goodnight
  - name: The lullaby
    if: [goodnight]
    do:
      - say: >
          Far above, the great bell begins to ring. Everybody sing, as softly as you can. “Hush, little turnip,
          down in your row. The moon’s got her boots off, the sun’s lying low. There’s nothing you’re missing,
          so off you go.”
      - win: >
          By the last line, the King is asleep, with a bear under his chin. All over the palace, the skeletons
          fold themselves neatly away. You tiptoe home through a town full of snores, to a bed each at the
          Nodding Badger, free for life. Next week a card comes, in crayon. It says “I had a dream, and you were
          in it. You are all knights now. Come to tea.” It is signed by the King, and by a small, round paw.
          Goodnight, heroes.
