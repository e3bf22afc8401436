# A quest with triggers: a parley, plates, a countdown and a flood. docs/quests.md explains each field.
kind: quest
title: The Toll Gate
goal: {kind: special, text: Get past the toll gate and ring the ferry bell.}
map: |
  ###################
  #l...#.....#......#
  #.@..+..1.OG..2..b#
  #..d.#p...p#....w.#
  ###################
rooms:
  - {mark: "1", name: The toll house, tag: toll house}
  - {mark: "2", name: The jetty, tag: jetty}
legend:
  l: {furniture: barrel, treasure: {find: a pork pie}}
  d: {ally: dog, name: Biscuit}
  O: {monster: ogre, name: Mr Toll, tag: ogre}
  p: {plate: weights}
  G: {door: gate, tag: toll gate}
  w: {monster: wolf, tag: wolves, later: true}
  b: {furniture: bell, tag: bell, use: Ring the bell}
finds:
  - {name: a pork pie, text: Only slightly green.}
  - {name: Mr Toll’s good word, keep: true}
triggers:
  - when: {enter: toll house}
    parley:
      who: Mr Toll
      face: ogre
      text: “Nobody crosses for nothing.”
      choices:
        - label: Offer him the pie
          needs: a pork pie
          do: [set: Mr Toll’s good word, leave: ogre, open: toll gate, set: through]
        - {label: Pay up, gold: 30, do: [leave: ogre, open: toll gate, set: through]}
        - {label: Refuse, do: [say: “Then work the weights yourselves.”]}
  - {when: {hold: weights}, do: [open: toll gate, set: through]}
  - {when: {step: weights}, up_to: 1, do: [open: toll gate, set: through]}
  - when: {rounds: 2, countdown: The river rises}
    if: [through]
    repeat: true
    do: [flood: jetty, arrive: wolves]
  - {when: {use: bell}, do: [win: The ferry noses out of the mist.]}
