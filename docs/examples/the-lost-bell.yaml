# yaml-language-server: $schema=http://localhost:7855/adventure.schema.json
# An adventure with a roll, a fight, an item and an answer to an idea. docs/adventures.md explains each field.
kind: adventure
title: The Lost Bell
levels: [0, 1]
acts:
  - title: Ding Dong
    xp:
      - {for: Bringing back the bell, xp: 100}
    scenes:
      - id: bridge
        title: The Goat in the Way
        tile: bridge
        aloud: The school bell has gone. Huge footprints lead over a bridge, where a goat is eating the gate.
        things:
          gate: {name: the gate, icon: wooden-fence, at: [18, 9], way_past: [force, move]}
        onward:
          - go: cave
        reactions:
          - approach: look
            do:
              - say: "{name} finds a rattle as big as a marrow."
                set: rattle
        choices:
          - label: Leapfrog the goat
            approach: move
            check: DEX
            pass:
              - say: The goat gives you nine out of ten, and eats the scorecard.
                go: cave
            fail:
              - monsters: goat
        defeated:
          - go: cave
      - id: cave
        title: The Nursery
        tile: cave
        aloud: A weary troll is ringing your bell over a cot.
        choices:
          - label: Swap the rattle for the bell
            if: rattle
            do: [{end: true}]
          - label: Sing the baby to sleep
            do: [{end: true}]
ending: You ring the bell, and lunchtime is over at last.
finds:
  rattle: {name: An enormous rattle, icon: magnifying-glass}
monsters:
  goat: {name: Bored Goat, icon: goat, text: It has eaten everything else., hp: 5, to_hit: 15, damage: d4}
tiles:
  bridge: {name: The Bridge, look: water}
  cave: {name: The Cave, look: cave, next_to: bridge}
