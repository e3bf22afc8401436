kind: adventure
title: The Cross Cook
levels: [0, 1]

acts:
  - title: Supper
    xp:
      - {for: Getting some supper, xp: 40}
    scenes:
      - id: pantry
        title: The Pantry
        tile: pantry
        aloud: A cat sits on the cupboard. Beyond the door, somebody is banging pans.
        things:
          cat: {name: the cat, icon: cat, kind: animal}
          door: {name: the door, icon: wooden-door, way_past: [force, sneak, trick, magic]}
        reactions:
          - approach: [befriend, give, amuse, ask]
            about: cat
            pass: The cat purrs at {name}.
            fail: The cat yawns.
        choices:
          - label: Open the cupboard
            do:
              - puzzle: true
          - label: Walk into the kitchen
            do:
              - monsters: cook
        onward:
          - monsters: cook
        solved:
          - end: true
        defeated:
          - end: true

ending: Supper is served.
rescues:
  - You wake up in the bread bin.

# The soak makes one adventure for each kind of puzzle.
puzzle:
  title: The Jars
  kind: order
  front: The jars have fallen off their shelf.
  back: The smallest goes first.
  pieces:
    salt: {name: Salt, icon: salt-shaker}
    honey: {name: Honey, icon: honey-jar}
    flour: {name: Flour, icon: flour}
  right: [salt, honey, flour]
  hints: [Start with the salt.]
  solution: Salt, honey, flour.

monsters:
  cook:
    name: Cross Cook
    icon: cook
    label: boss
    text: She has a ladle.
    hp: 6
    to_hit: 15
    damage: d4
    beaten: The cook sits down on a sack.
    ways:
      - {label: Praise her soup, check: WIS, approach: befriend, say: She blushes.}
    phases:
      - title: Simmering
        special:
          name: The Ladle
          icon: ladle
          warning: She winds up at {name}.
          say: Clang!
          damage: d4
          dodge: DEX
          foiled_by: [befriend, trick, move, sneak, amuse]
      - title: Boiling Over
        say: Steam comes out of her hat.
        special: {name: The Soup, icon: cooking-pot, warning: The pot tips., say: Splosh!, damage: d4, everyone: true}

tiles:
  pantry: {name: The Pantry, look: wood, size: [12, 12]}
