# Cards to start from. One is copied into the adventure, where it can be changed.
- name: Sock Gobbler
  icon: socks
  text: It only ever eats the left one. It cannot resist a really smelly sock.
  hp: 5
  hp_per_hero: 4
  resolve: 2
  to_hit: 15
  damage: d2
  gold: 3
  beaten: The Sock Gobbler coughs up eleven socks, none of them a pair.
  gives_up: The Sock Gobbler crawls back behind the washing machine.
  ways:
    - label: Offer it a glove instead
      icon: hand
      approach: give
      check: WIS
      say: Five little socks, joined together! It hurries off to show its mother.
      reply: It nibbles one finger, and has a think.
      fail: It does not eat foreign food.
  reactions:
    - approach: give
      examples: [I give it my smelly sock, throw a sock for it]
      weakness: true
      do: "{name} peels off a sock. The flowers wilt. The Sock Gobbler weeps with joy."

- name: Grumpy Goose
  icon: goose
  text: This is its path. So are all the other paths. It would do anything for bread.
  hp: 6
  hp_per_hero: 5
  resolve: 2
  to_hit: 14
  damage: d4
  gold: 4
  beaten: The goose sits down, and pretends that it meant to.
  gives_up: The goose remembers that it has to go and shout at a bus.
  ways:
    - label: Honk back, louder
      icon: megaphone
      approach: scare
      check: STR
      say: You have said something shocking in Goose. It leaves, blushing.
      reply: The goose takes one step back. That has never happened before.
      fail: You have asked it the way to the library.
  reactions:
    - approach: give
      examples: [I feed it some bread, give the goose my sandwich]
      weakness: true
      do: The goose tries to hiss with its mouth full, and sprays crumbs over {name}.

- name: Toddler Rex
  icon: dinosaur-rex
  text: Two years old, four metres tall, and it has missed its nap.
  hp: 8
  hp_per_hero: 6
  resolve: 2
  to_hit: 15
  damage: d6
  pounds: 900
  beaten: The Toddler Rex topples over, and is snoring before it lands.
  gives_up: The Toddler Rex tries to suck its thumb, cannot reach, and goes to find Mummy.
  ways:
    - label: Play peekaboo
      icon: semi-closed-eye
      approach: amuse
      check: DEX
      say: You have vanished! It stomps away to look for you.
      reply: It giggles, and three trees fall down.
      fail: It wants to play Bite-a-boo.
    - label: Count sternly to three
      icon: hand
      approach: scare
      check: STR
      say: At two and a half, it puts itself on the naughty step.
      reply: Its bottom lip begins to wobble.
      fail: It cannot count.
  reactions:
    - approach: amuse
      examples: [I sing it a lullaby, tell it a bedtime story]
      weakness: true
      do: The Toddler Rex yawns so widely that {name} can see what it had for breakfast.

- name: Tidy-Up Robot
  icon: vintage-robot
  text: It puts everything away, and you are part of everything. Mess makes it dizzy.
  hp: 7
  hp_per_hero: 6
  resolve: 2
  to_hit: 14
  damage: d4
  gold: 6
  beaten: The robot falls to bits, and the bits sort themselves by size.
  gives_up: The robot opens a cupboard, climbs in, and puts itself away.
  ways:
    - label: Say that it has missed a bit
      icon: broom
      approach: trick
      check: WIS
      say: “WHERE?” It trundles over the horizon, dusting.
      reply: It turns round twice, trying to see its own back.
      fail: “I HAVE NEVER MISSED A BIT.”
  reactions:
    - approach: force
      examples: [I make a huge mess, tip all the toys on the floor]
      weakness: true
      do: "{name} makes a mess so quickly that it must have taken practice. Smoke curls out of the robot’s ears."

- name: Beginner Ghost
  icon: ghost
  text: It is its first night, and it is more frightened than you are.
  hp: 5
  hp_per_hero: 4
  resolve: 2
  to_hit: 16
  damage: d2
  pounds: 0
  beaten: The ghost flops to the floor. Somebody folds it up.
  gives_up: The ghost says “Boo, if that’s all right,” and leaves through the wall.
  ways:
    - label: Pretend to be terrified
      icon: drama-masks
      approach: trick
      check: WIS
      say: Its very first scream! It floats off to tell the whole graveyard.
      reply: “Was that really me?” it whispers, glowing a little.
      fail: You yawn in the middle of the scream.
  reactions:
    - approach: scare
      weakness: true
      do: The ghost shrieks, and hides under itself.

- name: Lost Alien
  icon: alien-stare
  text: It has come to conquer the Earth, but it is holding the map upside down.
  hp: 6
  hp_per_hero: 5
  resolve: 2
  to_hit: 15
  damage: d4
  range: 12
  gold: 5
  beaten: The alien lies down, and writes “Earth, one star” in its guidebook.
  gives_up: The alien phones home, and asks to be picked up early.
  ways:
    - label: Give it directions
      icon: direction-signs
      approach: befriend
      check: WIS
      say: Left at the Moon, and you can’t miss it. It thanks you with all five hands.
      reply: It turns the map round, and goes a bit pale.
      fail: You have sent it to the broom cupboard. It comes back crosser.
  reactions:
    - approach: ask
      do: It has come nine billion miles, and {name} is the first to ask how the journey was. It has a little cry.

- name: The Thing Under the Bed
  icon: evil-eyes
  text: Mostly fluff, lost pyjamas and elbows. It hates the light.
  label: boss
  named: true
  hp: 11
  hp_per_hero: 10
  resolve: 3
  to_hit: 13
  damage: d4
  gold: 20
  beaten: The Thing comes apart into forty socks and a library book from last year.
  gives_up: The Thing admits that it only hides down there because it is scared of the Thing on Top of the Bed.
  ways:
    - label: Invite it up for a story
      icon: open-book
      approach: befriend
      check: WIS
      say: It is asleep by page three, with its feet on the pillow.
      reply: “Has it got pictures?” asks the Thing.
      fail: It has read that one. It has eaten that one.
    - label: Switch on the vacuum cleaner
      icon: vacuum-cleaner
      approach: scare
      check: STR
      say: With a long, rude slurp, it is gone.
      reply: It loses an elbow up the tube, and looks worried.
      fail: The lead does not quite reach.
  reactions:
    - approach: make
      examples: [I turn on the light, shine my torch at it]
      weakness: true
      do: Click. With the light on, a good half of the Thing turns out to be a dressing gown.
  phases:
    - title: Something Stirs
      special:
        name: The Ankle Grab
        icon: grab
        warning: A long, fluffy arm creeps towards {name}’s ankle. Jump, or give it a fright!
        say: Got you! Its fingers are freezing.
        damage: d4
        dodge: DEX
        foiled_by: [move, scare]
        foiled: The arm grabs a slipper by mistake, and is very embarrassed.
    - title: Out It Comes
      icon: shadow-grasp
      say: The Thing crawls right out. It goes on crawling out for quite some time.
      special:
        name: The Great Dusty Sneeze
        icon: dust-cloud
        warning: “Ah… ah…” goes the Thing. Will somebody kind pass it a hanky?
        say: CHOO! Nine years of dust, all at once.
        damage: d2
        everyone: true
        foiled_by: [befriend, give]
        foiled: “Bless you,” says {name}. Nobody has ever said that to it before.
