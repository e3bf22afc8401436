# A small party's heroes are hardier: the extra life points of each, in a party of 1 to 5.
extra_life: [12, 5, 2, 0, 0]
# The gold of a hero who joins the campaign at level 1 to 5: about what the others have earned by then.
purse: [0, 140, 320, 540, 920]
most_potions: 3
# Under the advanced rules, the per cent of its life that an ordinary monster has against a party of 1 to 5,
# so that a fight lasts about as many rounds for each.
monster_life: [55, 75, 95, 115, 125]
# Likewise, the dice that every monster adds to its attacks. A big party has more friends to pick one another up.
monster_dice: [0, 1, 1, 2, 2]
# Likewise, the further life points of a hero who sets out alone. Some are built to have a friend in front, or to help one.
lone_life: {wizard: 5, friar: 3, alchemist: 1}
