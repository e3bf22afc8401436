# Furniture blocks the way. Tall furniture also breaks a line of fire.
chest: {name: Chest, icon: chest, searchable: true}
barrel: {name: Barrel, icon: barrel, searchable: true}
crate: {name: Crate, icon: wooden-crate, searchable: true}
coffin: {name: Coffin, icon: coffin, searchable: true}
cauldron: {name: Cauldron, icon: cauldron, searchable: true}
lectern: {name: Lectern, icon: open-book, searchable: true}
throne: {name: Throne, icon: stone-throne, searchable: true}
bookcase: {name: Bookcase, icon: bookshelf, tall: true, searchable: true}
weapon-rack: {name: Weapon rack, icon: spears, tall: true, searchable: true}
cocoon: {name: Cocoon, icon: cobweb, tall: true, searchable: true}
table: {name: Table, icon: table, searchable: true, seldom: true}
bed: {name: Bed, icon: bed, searchable: true}
well: {name: Well, icon: well, searchable: true, seldom: true}
brazier: {name: Brazier, icon: fire-bowl}
toadstools: {name: Toadstools, icon: mushrooms}
pillar: {name: Pillar, icon: ionic-column, tall: true}
statue: {name: Statue, icon: colombian-statue, tall: true}
stalagmite: {name: Stalagmite, icon: stalagtite, tall: true}
lever: {name: Lever, icon: lever}
wheel: {name: Wheel, icon: valve}
beacon: {name: Beacon, icon: torch}
bell: {name: Bell, icon: ringing-bell}
gong: {name: Gong, icon: gong}
rope: {name: Rope, icon: rope-coil}
altar: {name: Altar, icon: star-altar}
orb: {name: Orb, icon: crystal-ball}
signpost: {name: Signpost, icon: wooden-sign}
boat: {name: Boat, icon: sailboat, searchable: true}
cage: {name: Cage, icon: bird-cage, searchable: true}
cabinet: {name: Cabinet, icon: lockers, tall: true, searchable: true}
sack: {name: Sack, icon: swap-bag, searchable: true}
machine: {name: Machine, icon: gears, tall: true}
mirror: {name: Mirror, icon: mirror-mirror, tall: true}
deckchair: {name: Deckchair, icon: deckchair, searchable: true}
cart: {name: Cart, icon: mine-wagon, searchable: true}
nest: {name: Nest, icon: nest-eggs, searchable: true}
oyster: {name: Oyster, icon: oyster-pearl, searchable: true}
anchor: {name: Anchor, icon: anchor}
boulder: {name: Boulder, icon: stone-pile, tall: true}
cannon: {name: Cannon, icon: pirate-cannon, tall: true}
fountain: {name: Fountain, icon: water-fountain, tall: true}
seaweed: {name: Seaweed, icon: algae, tall: true}
soap: {name: Soap, icon: soap, tall: true}
