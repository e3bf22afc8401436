# The advanced rules' powers. content/powers.py explains each field.
# A hero has both of level 1, and picks one of the two at each later level.
# A line leaves figures out, since the screens show those from the fields.

# The Fighter decides where everyone stands.

shove:
  {hero: fighter, level: 1, name: Shove, icon: push, rest: 3,
   aim: close, weapon: close, dice: 1, push: 2,
   text: "Hit a monster and send it skidding. Walls hurt, and so do other monsters."}

whirlwind:
  {hero: fighter, level: 1, name: Whirlwind, icon: sword-spin, rest: 2,
   aim: self, radius: 1, weapon: close, dice: 1, grants: {shield: 1},
   text: "Spin on the spot, and hit every monster round you. You are hard to hit back."}

charge:
  {hero: fighter, level: 2, name: Charge, icon: running-ninja, rest: 3,
   aim: line, range: 6, move: charge, weapon: close, dice: 2,
   text: "Take a run-up in a straight line, and hit much harder."}

behind-me:
  {hero: fighter, level: 2, name: Behind Me, icon: shield-echoes, rest: 3,
   aim: self, radius: 2, helps: all, grants: {shield: 2},
   text: "You and every friend nearby get a shield."}

bonk:
  {hero: fighter, level: 3, name: Bonk, icon: knockout, rest: 3,
   aim: close, weapon: close, dice: 1, pierces: true, inflicts: {stunned: 1},
   text: "Use the blunt end. The monster misses its turn."}

kebab:
  {hero: fighter, level: 3, name: Kebab, icon: kebab-spit, rest: 3,
   aim: line, range: 3, beam: true, weapon: close, dice: 1,
   text: "One long lunge hits every monster in a short line."}

allow-me:
  {hero: fighter, level: 4, name: Allow Me, icon: body-swapping, rest: 3,
   aim: friend, range: 6, move: swap, radius: 1, weapon: close, grants: {shield: 1},
   text: "Swap places with a friend, and hit whatever was bothering them."}

all-together:
  {hero: fighter, level: 4, name: All Together, icon: rally-the-troops, rest: 3,
   aim: close, weapon: close, dice: 1, inflicts: {marked: 2},
   text: "Hit a monster and show your friends where. They all get more dice against it."}

grand-entrance:
  {hero: fighter, level: 5, name: Grand Entrance, icon: jump-across,
   aim: landing, range: 6, radius: 1, weapon: close, dice: 1, push: 1,
   text: "Leap over everyone’s heads. Monsters round your landing are hit and thrown back."}

last-word:
  {hero: fighter, level: 5, name: Last Word, icon: saber-slash, again: true,
   aim: close, weapon: close, dice: 1, extra: 3, when: hurt,
   text: "A huge blow at a monster that is already hurt. If it slays, you keep this power."}

# The Thief is never where the blow lands, and sets monsters up for friends.

hit-and-run:
  {hero: thief, level: 1, name: Hit and Run, icon: sprint, rest: 3,
   aim: close, weapon: close, dice: 2, steps: 3, grants: {nimble: 1},
   text: "Stab, take extra steps, and dodge the next attack on you."}

bootlaces:
  {hero: thief, level: 1, name: Bootlaces, icon: bolas, rest: 3,
   aim: line, range: 5, weapon: far, dice: 1, inflicts: {snared: 1},
   text: "Throw knotted laces. The monster cannot walk, and is easier to hit."}

leapfrog:
  {hero: thief, level: 2, name: Leapfrog, icon: acrobatic, rest: 3,
   aim: close, move: vault, weapon: close, dice: 3,
   text: "Hop over a monster, and hit it hard from behind."}

drawing-pins:
  {hero: thief, level: 2, name: Drawing Pins, icon: caltrops,
   aim: near, range: 4, radius: 1, wound: 1, lays: spikes,
   text: "Scatter pins. They hurt monsters now, and whenever one crosses them."}

bad-mushroom:
  {hero: thief, level: 3, name: Bad Mushroom, icon: spotted-mushroom, rest: 3,
   aim: close, weapon: close, inflicts: {poisoned: 3},
   text: "Hit a monster and pop this in its mouth. It loses life every round."}

pocket-pepper:
  {hero: thief, level: 3, name: Pocket Pepper, icon: salt-shaker, rest: 3,
   aim: near, range: 3, radius: 1, dice: 2, inflicts: {dizzy: 1},
   text: "A cloud of pepper stings a crowd, and they sneeze too much to fight well."}

switcheroo:
  {hero: thief, level: 4, name: Switcheroo, icon: card-exchange, rest: 3,
   aim: near, range: 6, move: swap, weapon: close, inflicts: {stunned: 1},
   text: "Swap places with a monster, and hit it on the way. It misses its turn."}

cutlery:
  {hero: thief, level: 4, name: Cutlery, icon: knife-fork,
   aim: self, radius: 2, weapon: far, dice: 1,
   text: "Throw all that you pinched from the inn, at every monster nearby."}

not-cricket:
  {hero: thief, level: 5, name: Not Cricket, icon: backstab, rest: 3,
   aim: close, weapon: close, dice: 1, extra: 3, when: held, pierces: true,
   text: "No defence can stop this. It is far worse for a monster that is stuck, stunned or dizzy."}

now-you-see-me:
  {hero: thief, level: 5, name: Now You See Me, icon: smoke-bomb,
   aim: landing, range: 8, radius: 1, weapon: close, dice: 1, grants: {nimble: 2},
   text: "Pop up among the monsters, hit them all, and dodge what comes back."}

# The Ranger picks the target and prepares the ground.

painted-arrow:
  {hero: ranger, level: 1, name: Painted Arrow, icon: target-arrows, rest: 3,
   aim: line, range: 10, weapon: far, dice: 2, inflicts: {marked: 1},
   text: "Shoot a big red spot onto a monster. Everyone gets another die against it."}

set-snares:
  {hero: ranger, level: 1, name: Set Snares, icon: box-trap, rest: 3,
   aim: hero, range: 5, radius: 1, lays: snare,
   text: "Ring yourself or a friend with snares. A monster that steps in is hurt and stuck."}

clean-through:
  {hero: ranger, level: 2, name: Clean Through, icon: supersonic-arrow, rest: 3,
   aim: line, range: 10, beam: true, weapon: far, pierces: true,
   text: "One arrow hits every monster in a line, and no defence can stop it."}

boxing-glove:
  {hero: ranger, level: 2, name: Boxing Glove, icon: boxing-glove-surprise, rest: 3,
   aim: line, range: 10, weapon: far, push: 3,
   text: "An arrow with a glove on the end knocks a monster a long way back."}

stay-there:
  {hero: ranger, level: 3, name: Stay There, icon: broadhead-arrow, rest: 3,
   aim: line, range: 10, weapon: far, dice: 1, inflicts: {snared: 2},
   text: "Pin a monster to the floor. It cannot walk for a while, and is easier to hit."}

light-showers:
  {hero: ranger, level: 3, name: Light Showers, icon: arrow-cluster,
   aim: near, range: 8, radius: 1, weapon: far, dice: 1,
   text: "Arrows rain down on a monster and all those round it."}

ricochet:
  {hero: ranger, level: 4, name: Ricochet, icon: ricochet,
   aim: line, range: 10, chain: 2, weapon: far, dice: 1,
   text: "Your arrow bounces on from one monster to the next."}

fire-arrow:
  {hero: ranger, level: 4, name: Fire Arrow, icon: flaming-arrow, rest: 3,
   aim: line, range: 10, weapon: far, lays: fire,
   text: "Shoot a monster and start a fire under it. Look for oil."}

gerald:
  {hero: ranger, level: 5, name: Gerald, icon: falcon-moon,
   aim: near, range: 12, dice: 4, inflicts: {stunned: 1},
   text: "Your falcon flies round corners and into a face. The monster misses its turn."}

bullseye:
  {hero: ranger, level: 5, name: Bullseye, icon: bullseye,
   aim: line, range: 10, weapon: far, dice: 1, extra: 3, when: unhurt, pierces: true,
   text: "The perfect first shot, at a monster that nobody has hurt. No defence can stop it."}

# The Friar keeps friends on their feet, and monsters off theirs.

handbell:
  {hero: friar, level: 1, name: Handbell, icon: ringing-bell, rest: 3,
   aim: close, weapon: close, dice: 1, inflicts: {stunned: 1},
   text: "Ring it on a monster’s head. The monster misses its turn."}

bless-you:
  {hero: friar, level: 1, name: Bless You, icon: prayer, rest: 3,
   aim: hero, range: 6, helps: target, grants: {shield: 2, bold: 2},
   text: "You or a friend get a shield, and more dice for the next attack."}

soup:
  {hero: friar, level: 2, name: "Soup’s Up", icon: cauldron,
   aim: self, radius: 2, helps: all, heal: 1, grants: {bold: 1},
   text: "You and every friend nearby heal, and hit harder next time. It is leek again."}

crook:
  {hero: friar, level: 2, name: Crook, icon: shepherds-crook, rest: 3,
   aim: line, range: 4, weapon: close, dice: 1, pull: 3, inflicts: {dizzy: 1},
   text: "Hook a stray monster and pull it to you. It is too dizzy to fight well."}

long-sermon:
  {hero: friar, level: 3, name: Long Sermon, icon: sleepy,
   aim: self, radius: 2, inflicts: {stunned: 1},
   text: "Every monster nearby nods off, and misses its turn."}

sunbeam:
  {hero: friar, level: 3, name: Sunbeam, icon: sunbeams, rest: 3,
   aim: line, range: 6, beam: true, dice: 4,
   text: "A slice of morning scorches every monster in a line."}

up-you-get:
  {hero: friar, level: 4, name: Up You Get, icon: angel-wings,
   aim: friend, range: 8, helps: target, raises: true, heal: 3, grants: {shield: 1},
   text: "Heal and shield a friend from across the room, even one who has fallen."}

hair-shirt:
  {hero: friar, level: 4, name: Hair Shirt, icon: spiked-armor, rest: 3,
   aim: hero, range: 6, helps: target, grants: {shield: 3, prickly: 3},
   text: "You or a friend get a scratchy shield. Monsters that attack up close get hurt."}

big-bell:
  {hero: friar, level: 5, name: Big Bell, icon: bell-shield,
   aim: self, radius: 2, dice: 3, push: 2,
   text: "BONG. Every monster nearby is hit and blown away from you."}

second-helpings:
  {hero: friar, level: 5, name: Second Helpings, icon: pie-slice,
   aim: friend, range: 6, helps: target, refreshes: true, heal: 2, grants: {bold: 3},
   text: "A friend heals, gets all their powers back, and hits harder next time."}

# The Alchemist ruins the floor.

chip-fat:
  {hero: alchemist, level: 1, name: Chip Fat, icon: oil-can, rest: 2,
   aim: near, range: 5, radius: 1, dice: 3, lays: oil,
   text: "Splash a crowd with hot oil. Monsters fight badly in it, and it burns very well."}

firecracker:
  {hero: alchemist, level: 1, name: Firecracker, icon: firework-rocket, rest: 3,
   aim: near, range: 5, dice: 4, lays: fire,
   text: "Start a fire under one monster. Any oil that it touches goes up too."}

bang-powder:
  {hero: alchemist, level: 2, name: Bang Powder, icon: bright-explosion, rest: 3,
   aim: near, range: 5, radius: 1, dice: 3, push: 1,
   text: "Hit a crowd, and blow them apart in all directions."}

glue-pot:
  {hero: alchemist, level: 2, name: Glue Pot, icon: honey-jar, rest: 3,
   aim: near, range: 5, radius: 1, dice: 3, inflicts: {snared: 1},
   text: "Splat a crowd. They cannot walk, and are easier to hit."}

stink-bomb:
  {hero: alchemist, level: 3, name: Stink Bomb, icon: poison-cloud,
   aim: near, range: 5, radius: 1, inflicts: {poisoned: 2, dizzy: 1},
   text: "Old eggs. A crowd of monsters turns dizzy, and loses life every round."}

try-this:
  {hero: alchemist, level: 3, name: Try This, icon: bubbling-flask,
   aim: hero, range: 5, helps: target, heal: 3, grants: {bold: 3},
   text: "You or a friend heal, and hit much harder next time. It is probably safe."}

rust-juice:
  {hero: alchemist, level: 4, name: Rust Juice, icon: acid, rest: 3,
   aim: near, range: 5, dice: 3, pierces: true, inflicts: {marked: 1},
   text: "It eats through any defence, and everyone gets another die against that monster."}

plughole:
  {hero: alchemist, level: 4, name: Plughole, icon: vortex,
   aim: near, range: 5, radius: 2, dice: 2, pull: 2,
   text: "Hit every monster near one, and suck them all into a heap."}

dragon-burp:
  {hero: alchemist, level: 5, name: Dragon Burp, icon: fire-breath, rest: 3,
   aim: line, range: 4, beam: true, dice: 2, lays: fire,
   text: "Drink the red one, and set a whole line on fire. Pardon you."}

do-not-shake:
  {hero: alchemist, level: 5, name: Do Not Shake, icon: unstable-orb,
   aim: near, range: 6, radius: 2, dice: 4,
   text: "Shake it. The blast hits every monster in most of a room."}

# The Dwarf gets hit so that nobody else has to be.

have-a-go:
  {hero: dwarf, level: 1, name: Have a Go, icon: shouting, rest: 3,
   aim: self, radius: 2, inflicts: {taunted: 1}, grants: {shield: 3, prickly: 1},
   text: "Monsters nearby must go for you. You get a shield, and hit back at each."}

come-here:
  {hero: dwarf, level: 1, name: Come Here, icon: grapple, rest: 3,
   aim: line, range: 5, weapon: close, dice: 2, pull: 4,
   text: "Hit a monster with a hook, and haul it to you through whatever is on the floor."}

headbutt:
  {hero: dwarf, level: 2, name: Headbutt, icon: viking-helmet, rest: 3,
   aim: close, weapon: close, push: 1, inflicts: {stunned: 1},
   text: "You only reach its knees, but the monster staggers back and misses its turn."}

skittles:
  {hero: dwarf, level: 2, name: Skittles, icon: bowling-strike, rest: 2,
   aim: close, weapon: close, dice: 1, push: 5,
   text: "Hit a monster, and bowl it across the room at another."}

clog-dance:
  {hero: dwarf, level: 3, name: Clog Dance, icon: boot-stomp, rest: 3,
   aim: self, radius: 1, weapon: close, inflicts: {dizzy: 1},
   text: "Stamp on every foot round you. Their owners are too dizzy to fight well."}

homing-axe:
  {hero: dwarf, level: 3, name: Homing Axe, icon: axe-swing, rest: 3,
   aim: near, range: 5, chain: 1, weapon: close,
   text: "Throw your axe. It hits a monster, then another, and is home for tea."}

grudge:
  {hero: dwarf, level: 4, name: Grudge, icon: quill-ink, rest: 3,
   aim: close, weapon: close, dice: 1, inflicts: {marked: 2, taunted: 1},
   text: "Hit a monster and take its name. It must go for you, and everyone gets more dice against it."}

pit-props:
  {hero: dwarf, level: 4, name: Pit Props, icon: gold-mine,
   aim: self, radius: 1, helps: all, grants: {shield: 4},
   text: "You and the friends right beside you each get a very thick shield."}

cannonball:
  {hero: dwarf, level: 5, name: Cannonball, icon: cannon-ball, rest: 3,
   aim: line, range: 8, move: charge, weapon: close, dice: 2, push: 3,
   text: "Tuck in your beard and roll in a straight line. What you hit goes flying."}

mind-your-heads:
  {hero: dwarf, level: 5, name: Mind Your Heads, icon: falling-boulder,
   aim: near, range: 6, radius: 1, dice: 3, inflicts: {stunned: 1},
   text: "Tap the wall just so. The roof lands on a crowd, and they miss their turn."}

# The Wizard reaches anywhere, and should not be reached.

sneeze:
  {hero: wizard, level: 1, name: Sneeze, icon: wind-slap, rest: 3,
   aim: line, range: 6, dice: 3, push: 3,
   text: "Hit a monster with a gale, and blow it a long way back."}

cold-snap:
  {hero: wizard, level: 1, name: Cold Snap, icon: snowflake-2, rest: 3,
   aim: near, range: 6, radius: 1, dice: 2, lays: ice,
   text: "Freeze a crowd and the floor. On ice, walking monsters stop and pushed ones slide."}

lightning:
  {hero: wizard, level: 2, name: Lightning, icon: lightning-branches,
   aim: line, range: 8, chain: 2, dice: 4,
   text: "It jumps from one monster to the next, and makes your hat stand on end."}

musical-chairs:
  {hero: wizard, level: 2, name: Musical Chairs, icon: teleport, rest: 2,
   aim: friend, range: 10, move: swap, helps: all, grants: {shield: 2, bold: 1},
   text: "Swap places with a friend. You both get a shield and another die."}

fireball:
  {hero: wizard, level: 3, name: Fireball, icon: fireball,
   aim: near, range: 6, radius: 1, dice: 2, lays: fire,
   text: "Hit a crowd and set the floor alight. Fire burns friends too."}

frog:
  {hero: wizard, level: 3, name: Frog, icon: frog,
   aim: near, range: 6, inflicts: {stunned: 2, marked: 1},
   text: "A monster thinks that it is a frog. It misses its next turns, and is easy to hit."}

full-stop:
  {hero: wizard, level: 4, name: Full Stop, icon: magic-swirl, rest: 3,
   aim: near, range: 8, wound: 2, again: true,
   text: "A small black dot that never misses. If it slays, you keep this power."}

bubble:
  {hero: wizard, level: 4, name: Bubble, icon: bubbles, rest: 3,
   aim: hero, range: 8, helps: target, grants: {nimble: 2},
   text: "Put yourself or a friend in a bubble. The next attacks bounce off."}

grand-piano:
  {hero: wizard, level: 5, name: Grand Piano, icon: grand-piano,
   aim: near, range: 8, dice: 6, inflicts: {stunned: 1},
   text: "It appears just above a monster. If there is still a monster, it misses its turn."}

snow-day:
  {hero: wizard, level: 5, name: Snow Day, icon: snowing,
   aim: near, range: 8, radius: 2, dice: 2, inflicts: {snared: 1}, lays: ice,
   text: "A blizzard hits most of a room. Monsters are stuck fast, and the floor is ice."}
