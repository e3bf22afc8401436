kind: quest
title: The Sluice
level: 1
goal: {kind: special, text: Raise the gate.}
reward: 10

map: |
  ##########
  #.b#.p#..#
  #@.L1o+2G#
  #..#..#x.#
  #.R#######
  #k.#######
  ##########

rooms:
  - {mark: "1", tag: hall, name: The hall}
  - {mark: "2", tag: vault, name: The vault}

finds:
  - {name: a pass, keep: true}

legend:
  L: {door: gate, tag: gate}
  b: {furniture: lever, tag: lever, use: Pull}
  k: {furniture: chest, treasure: {find: a pass}}
  R: {ally: dog, name: Rex, up_to: 1}
  p: {plate: plate}
  o: {monster: goblin, tag: guard, life: 1}
  x: {monster: goblin, tag: thief, later: true, seeks: plate, life: 1}
  G: {monster: bone-sergeant, tag: boss, life: 3}

triggers:
  - {when: {use: lever}, do: [open: gate, set: pulled, say: Clunk., goal: Hurt the sergeant]}
  - when: {see: hall}
    parley:
      who: Doorman
      text: Halt!
      choices:
        - {label: Bribe him, gold: 1, do: [leave: guard]}
        - {label: Wave the pass, needs: a pass, do: [leave: guard]}
        - {label: Barge in, do: [harm: 1]}
  - {when: {step: plate}, repeat: true, do: [heal: 1]}
  - {when: {rounds: 3, countdown: The tide}, if: [pulled], do: [flood: hall, arrive: thief]}
  - {when: {slain: boss}, do: [win: The sluice is yours.]}
