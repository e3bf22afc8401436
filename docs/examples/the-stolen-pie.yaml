# A quest with a lock, a secret door, a trap and an alarm. docs/quests.md explains each field.
kind: quest
title: The Stolen Pie
level: 1
goal: {kind: fetch, text: Find the pie and carry it out by the back steps.}
reward: 40
intro: The village show opens in an hour, and a trail of crumbs leads under the mill.
alarm: Somebody shouts, “Hands off our pudding!”
victory: The pie takes second prize. It would have won, but for the tooth marks.

map: |
  ###################
  #...###.....T..####
  #.@.+.+.1.g..G.$.c#
  #...###..o.....####
  ##########L########
  #>..####..^...#####
  #..a+..+..2..p#####
  ###################

rooms:
  - mark: "@"
    name: Under the mill
    text: The crumbs lead east.
  - mark: "1"
    name: The den
    text: The thieves are arguing about custard. A draught comes from the east wall.
    note: Crumb has the key.
  - mark: "2"
    name: The pantry
    text: Something in here smells of apples.
    treasure: {gold: 10}

legend:
  g: {monster: goblin}
  o: {monster: orc, party: 3}
  G: {monster: orc, name: Crumb, life: 3, treasure: {key: pantry key}}
  a: {monster: goblin-archer, alarm: true}
  T: {furniture: table}
  c: {furniture: chest, treasure: {gold: 30, items: [healing-potion]}}
  p:
    furniture: crate
    treasure:
      prize: the pie
      text: It is still warm, and nearly all there.
  ^: {trap: pit}
  L: {door: locked, key: pantry key}
