kind: adventure
title: The Runaway Pudding
blurb: The pudding for the village feast has got up and left. Twenty minutes, and it teaches everyone how to play.
levels: [0, 1]
next: 2-the-moon-thief
guide: |-
  You need no rules. Read each passage aloud, ask “What do you do?”, and pick the choice that is nearest to the answer. The secret notes teach you the rest as you go.

  The plot: everyone thinks that the pudding is running away. Really it is chasing the wasp who stole its cherry. Nobody can die, and a failed roll always leads on.

acts:
  - title: Stop That Pudding
    xp:
      - {for: Setting off after the pudding, xp: 20}
      - {for: Facing the Gingerbread Guard, xp: 20}
      - {for: Being kind to a biscuit, xp: 10, if: biscuits}
    scenes:
      - id: kitchen
        title: A Hole in the Wall
        tile: kitchen
        aloud: |-
          It is the day of the Great Feast in Little Wobbling, and somebody is screaming in the bakery.

          You find Mrs Crumble, an empty dish as big as a pond, and a pudding-shaped hole in the wall.

          “I used self-raising flour,” she wails, “and it RAISED ITSELF! Here’s fifteen gold each. Bring my pudding back!”

          Then the dresser topples over, right across the hole. What do you do?
        secret: First ask, “Would anyone like to search?” Every scene hides something. Then hear their plan, and pick the nearest choice. That is your first check. Failing is just as much fun.
        enter:
          - by: How to play
            say: To try something tricky, roll the d20. You need your score or less. STR is for muscle, DEX for nimbleness and WIS for cleverness.
            gold: 15
        search:
          - say: "{name} finds a pot lid, and a jar of Mrs Crumble’s Extra Sticky Jam. “Keep that shut,” she says. “Wasps will do anything for it.”"
            secret: Your first loot. The lid is in the finder’s folio, and you may let it serve as a shield. The jam is a way round the last fight.
            give: pot-lid
            set: jam
        choices:
          - label: Heave the dresser out of the way
            check: STR
            pass:
              - say: Up it goes, and not one teacup breaks. Mrs Crumble is so impressed that she gives {name} her best frying pan.
                give: frying-pan
                go: green
            fail:
              - say: "{name} heaves. The dresser stays put, but the rest of the wall falls down. “I always wanted a patio,” says Mrs Crumble."
                set: patio
                go: green
          - label: Wriggle out through the little window
            check: DEX
            pass:
              - say: "{name} slips through like soap, finds a jam tart on the sill, and lets everyone out by the back door."
                give: jam-tart
                go: green
            fail:
              - say: "{name} sticks halfway. Mrs Crumble fetches the butter. POP! Everyone else uses the door."
                go: green
          - label: Study the dish for clues
            check: WIS
            pass:
              - say: "{name} spots a stripy hair and a cherry stalk. Somebody else was here first! You hurry out by the door."
                set: clue
                go: green
            fail:
              - say: "{name} thinks hard, and announces that the pudding has gone. “Marvellous,” says Mrs Crumble, and shows you the door."
                go: green
          - label: Reach up to the very top shelf
            if: tribe half-giant and not jam
            do:
              - say: Only a half-giant could reach the spare jar of Extra Sticky Jam. The label says BEWARE OF WASPS.
                set: jam

      - id: green
        title: The Gingerbread Guard
        tile: green
        aloud: |-
          A trail of custard leads across the village green. So does a trail of tiny footprints. It seems that Mrs Crumble used the same flour for the biscuits.

          “HALT!” squeaks a voice by your ankle. “Nobody eats the pudding! Gingerbread Guard, CHARGE!”
        secret: Your first fight. Ask each player in turn, and let the computer do the sums. If someone is shy of hitting, suggest talking the Guard round, which pays just as well. Use your squeakiest voice.
        enter:
          - by: How to play
            say: In a fight, you each do one thing, and then the monsters go. Move, attack, cast a spell, or talk them round. To attack, roll your To Hit or more.
            monsters: [gingerbread]
          - {if: party 2, monsters: [gingerbread]}
          - {if: party 3, monsters: [gingerbread]}
          - {if: party 5, monsters: [gingerbread]}
        search:
          - say: Under the prize table, {name} finds a medal that nobody came to collect.
            give: lucky-medal
        defeated:
          - say: The Gingerbread Guard lines up on the grass, dropping crumbs. “We only wanted to help,” sniffs the smallest voice you ever heard. “The poor pudding was crying.”
            secret: Any of these choices ends the act. Then you award XP from the chart. Be generous if they made you laugh.
        choices:
          - label: Mend the Guard with icing
            check: DEX
            pass:
              - say: Good as new, with a moustache thrown in. “If you need us,” squeaks the Guard, “whistle!”
                set: biscuits
                end: true
            fail:
              - say: One leg goes on backwards. “Never mind! If you need us, whistle!” squeaks the Guard, marching off in a circle.
                set: biscuits
                end: true
          - label: Ask why the pudding was crying
            check: WIS
            pass:
              - say: “It kept patting the top of its head. And it was following a sort of… buzz.”
                set: clue
                end: true
            fail:
              - say: “It said ‘Blub’. Or it might have been ‘Blob’.” You write that down, and follow the custard.
                end: true
          - label: Charge after it, straight through the hedge
            check: STR
            pass:
              - say: "CRASH! {name} comes out on the other side wearing somebody’s bucket. It fits beautifully."
                give: bucket-helmet
                end: true
            fail:
              - say: The hedge bends, and bends, and twangs {name} into the duck pond. A duck points out the gate.
                give: rubber-duck
                end: true

  - title: The Cherry on Top
    xp:
      - {for: Solving the miller’s lock, xp: 25}
      - {for: Getting the cherry back, xp: 35}
      - {for: Spotting that there was a thief, xp: 5, if: clue}
      - {for: Winning with words or jam, xp: 10, if: peace}
    scenes:
      - id: river
        title: Madam Oddment
        tile: river
        aloud: |-
          You run all the way to the river. The bridge has been squashed flat, and beside it stands a giant tortoise with a whole shop on her shell. You are sure that you overtook her ten minutes ago.

          “There… you… are,” says Madam Oddment. “What… kept… you? Your pudding went… over there. Do buy something… before you cross.”
        secret: |-
          Speak very… very… slowly. The players can buy from her book until they leave, and can pool their gold.

          Now for an idea of their own. Ask, “How do you get across?” and suggest nothing. Whatever they invent, say “Try it!”, pick an ability and call for a roll. Pass or fail, they get over; failing is just wetter. Then pick “Cross in a way of our own”.
        enter:
          - vendor: true
        search:
          - say: "{name} finds a can bobbing in the reeds, a little way above the water."
            give: fizzy-floater
        choices:
          - label: Hop across the stepping stones
            check: DEX
            pass:
              - say: Hop, hop, hop! A family of frogs holds up cards. Ten out of ten.
                go: door
            fail:
              - say: The third stone is a frog. You all arrive at the far bank, but not by the top of the river.
                set: soggy
                go: door
          - label: Push a dead tree over the water
            check: STR
            pass:
              - say: TIMBER! It is a better bridge than the old one.
                go: door
            fail:
              - say: The tree falls in and floats off, with all of you on it. It does reach the other side, mostly underwater.
                set: soggy
                go: door
          - label: Cross in a way of our own
            do:
              - say: Madam Oddment watches the whole thing. “Three hundred years,” she says, “and I never… saw it done… like that.”
                go: door
          - label: Fly everyone over
            if: flying
            do:
              - say: From high above the river you glimpse something stripy, zooming into the windmill with something red.
                set: clue
                go: door

      - id: door
        title: The Pudding at the Door
        tile: yard
        aloud: |-
          There it is! The pudding is as tall as a haystack, and it is bumping sadly against the door of the windmill. On top of its head is a little round dent.

          “Blub,” it says, and points up. At the window sits an enormous wasp, trying on a cherry.

          The pudding was never running away. It was chasing a thief! But the door has a very odd lock.
        secret: The puzzle is for everyone together. Read out both sides of the card, then keep quiet and let them argue. Give a hint after a minute. The pudding only says “Blub”, but with feeling.
        enter:
          - puzzle: true
        search:
          - say: Under the doormat {name} finds a potion, and a note. “Did you really think I’d keep the key here?”
            give: healing-potion
        solved:
          - say: Click! “Blub!” cheers the pudding, and squelches over to join you. Somewhere inside, a footman is buzzing. How will you go in?
            secret: The pudding is an ally, and fights on the party’s side. A clever entrance gets rid of the wasp’s footman.
            ally: pudding
          - if: soggy
            say: It notices that you are dripping, and gives you a warm, sticky hug.
        choices:
          - label: Creep up the stairs
            check: DEX
            pass:
              - say: That buzz is a snore! You tiptoe past. Even the pudding squelches in a whisper.
                set: alone
                go: loft
            fail:
              - say: CREAK, goes the first stair. MOO, goes the second. It is a very old mill.
                go: loft
          - label: Pretend to be delivering a hat
            check: WIS
            pass:
              - say: “Another?” sighs the footman, and buzzes off to find a peg.
                set: alone
                go: loft
            fail:
              - say: The footman looks at the pudding. “That,” he says, “is not a hat.”
                go: loft
          - label: Burst in with a roar
            check: STR
            pass:
              - say: BANG! There was a footman behind that door. He decides to stay there.
                set: alone
                go: loft
            fail:
              - say: "{name} charges, bounces off, and notices the sign that says PULL."
                go: loft
          - label: Ask the windmill for a lift, machine to machine
            if: tribe mech
            do:
              - say: Nobody has ever asked the windmill nicely before. It scoops you up on a sail, right past the footman.
                set: alone
                go: loft
          - label: Announce that you are detectives, with evidence
            if: clue
            do:
              - say: “I only held the ladder!” gasps the footman, and leaves by the chimney.
                set: alone
                go: loft
          - label: Slip in through the cat flap first
            if: tribe smallfolk
            do:
              - say: A small person goes in. There is a small clonk. “The footman is in the flour bin,” says a small voice.
                set: alone
                go: loft

      - id: loft
        title: Baron von Buzz
        tile: loft
        aloud: |-
          At the top of the mill, a wasp the size of a sheep is admiring himself in a spoon.

          “I am Baron von Buzzzz,” he says, “and thizz is my new hat. Every year there is a feast. Every year I come. And what does everybody do? They FLAP at me! So now nobody getzz pudding!”
        secret: The Baron is a boss, so he takes longer to beat or to talk round. Buzz every Z. He is only rude because nobody ever invites him. Anyone at 0 HP is just knocked out, and a friend can feed them a Wake-Up Potion.
        enter:
          - if: biscuits
            say: You whistle. Left, right, left, right… up the stairs comes the Gingerbread Guard!
            ally: sergeant
        search:
          - say: Behind a sack, {name} finds the Baron’s last hat. It used to be somebody’s bow tie.
            give: dashing-bow-tie
        defeated:
          - {if: fight-talked, set: peace}
          - say: The cherry rolls across the floor to {name}. So does a ring, which was holding it on.
            secret: A ring is a buff. It works once it is stacked on another token, in this case a weapon.
            give: ring-of-sparks
            go: feast
        choices:
          - label: Demand the cherry back
            do:
              - say: “Come and get it!” The Baron draws his sting. “En garde!”
                monsters: [baron]
              - {if: party 2 and not alone, monsters: [footman]}
          - label: Snatch the spoon while he is posing
            check: DEX
            pass:
              - say: "{name} whisks it away, and it is solid silver! “How will I know that I am handsome?” howls the Baron, and attacks."
                gold: 5
                monsters: [baron]
              - {if: party 2 and not alone, monsters: [footman]}
            fail:
              - say: "{name} grabs a feeler by mistake. It honks. The Baron has never been so insulted."
                monsters: [baron]
              - {if: party 2 and not alone, monsters: [footman]}
          - label: Offer to swap the jam for the cherry
            if: jam
            check: WIS
            pass:
              - say: “Is that… Extra Sticky?” The Baron flings away the cherry and dives into the jar. Only his legs stick out, kicking happily. One of them tosses you a ring, as a tip.
                give: ring-of-sparks
                clear: jam
                set: peace
                go: feast
            fail:
              - say: “I shall have the hat AND the jam!” cries the Baron, and attacks.
                monsters: [baron]
              - {if: party 2 and not alone, monsters: [footman]}

      - id: feast
        title: The Great Feast
        tile: green
        aloud: |-
          You put the cherry back in its dent. Plip. The pudding wobbles all over with joy, and carries you home on its head. The Baron trails along behind.

          The whole village is waiting, with spoons. Madam Oddment is already on her second cup of tea.

          “Well,” says Mrs Crumble, “we can’t eat it now. We’ve been introduced. Whatever shall we do?”
        secret: There is no wrong answer, and no roll. Ask each player what their character does at the party. The XP that follows takes everyone to level 1.
        enter:
          - if: patio
            say: The band is setting up on her new patio.
        search:
          - say: "{name} finds one last jam tart, keeping very still."
            give: jam-tart
        choices:
          - label: Invite the Baron to the feast
            do:
              - say: “Me?” whispers the Baron. He sits down next to the pudding, and nobody flaps. He has brought honey cakes for everyone. (He does not say where he got them.)
                end: true
          - label: Make the pudding mayor
            do:
              - say: Its speech is “Blub”. Everyone agrees that it is the best that a mayor has ever made. Its first law is jam sandwiches for all, even wasps.
                end: true
          - label: Use the pudding as a bouncy castle
            do:
              - say: BOING! The pudding has never been so happy. The Baron takes the tickets, in a proper hat.
                end: true

ending: |-
  You eat and dance until the stars come out, and Mrs Crumble calls you the Heroes of Little Wobbling.

  “You’ve earned a holiday,” she says, and hands you tickets to the Moon Fair at Nether Wick. “Nothing ever goes wrong there.”

  “Blub,” says the pudding, doubtfully.

rescues:
  - You wake up to find Mrs Crumble fanning you with a tea towel. She has sorted everything out with a look. Half your gold has rolled away, but you are ready to go on.
  - You wake up on Madam Oddment’s shell. “I happened… to be passing,” she says. The fight is over, and the fare is half your gold.

finds:
  jam: {name: Extra Sticky Jam, icon: honey-jar}
  clue: {name: Someone stripy is involved, icon: magnifying-glass}
  biscuits: {name: Friends of the Guard, icon: gingerbread-man}

vendor:
  name: Madam Oddment
  icon: tortoise
  text: “Take… your time, dears. I always… do.”
  stock: [jam-tart, healing-potion, wake-up-potion, snail, puppy, rope, wellies, woolly-jumper, stale-loaf, rubber-chicken, ring-of-aim]

puzzle:
  title: The Miller’s Trifle
  front: |-
    The lock is a glass bowl, with four buttons: CREAM, JELLY, SPONGE and CUSTARD.

    “To come in, build my trifle. Name all four layers, from the bottom to the top. I like it my own way, so turn over!”
  back: |-
    JELLY is too wobbly to have anything on top of it.

    CREAM sits right on top of CUSTARD.

    SPONGE will not go at the bottom.
  keys: [Cream, Jelly, Sponge, Custard]
  answers: [custard cream sponge jelly]
  hints:
    - Find four things on the table to be the layers, and pile them up. Which one has to go at the very top?
    - Jelly is at the top. Sponge will not go at the bottom, and cream has something under it. So what is left for the bottom?
    - Custard is at the bottom, and jelly is at the top. What sits right on top of custard?
  solution: From the bottom up, it goes custard, cream, sponge, jelly.

monsters:
  gingerbread:
    name: Gingerbread Guard
    icon: gingerbread-man
    text: Six inches tall, and afraid of nothing except tea.
    hp: 4
    to_hit: 15
    damage: d2
    pounds: 1
    gold: 4
    beaten: Snap! The guard sits down to look for its leg.
    ways:
      - label: Promise not to eat anybody
        check: WIS
        say: “Not even a nibble? Oh. Well, that’s all right, then.”
        fail: “Then why are you dribbling?”
      - label: Threaten a dunking
        check: STR
        say: “Not the TEA! I surrender!”
        fail: “Do your worst! I am double baked!”
      - label: Drop a cake tin over it
        check: DEX
        say: Clang. “Is it bedtime?” asks the tin.
        fail: “You can’t catch me! It’s a family tradition!”
      - label: Say “boo”, as only a spook can
        if: tribe spook
        check: [WIS, DEX]
        say: The guard turns as pale as shortbread, and faints.
      - label: Lick your lips, as only a critter can
        if: tribe critter
        check: DEX
        say: “I’ve read this story,” gulps the guard, and puts up its hands.
  footman:
    name: Wasp Footman
    icon: bee
    text: He has six feet, so he is very well qualified.
    hp: 5
    to_hit: 14
    damage: d4
    pounds: 15
    gold: 5
    beaten: The footman spirals gently into a flour sack.
    ways:
      - label: Tell him that it is his day off
        check: WIS
        say: “Izz it? Hooray!”
        fail: “I have never had one of those.”
      - label: Shoo him out of the window
        check: DEX
        say: After only nine tries, he finds the open half.
        fail: Bonk. Bonk. He keeps hitting the glass.
  baron:
    name: Baron von Buzz
    icon: wasp-sting
    label: boss
    named: true
    text: The terror of every picnic. The cherry does suit him.
    hp: 10
    hp_per_hero: 6
    to_hit: 12
    damage: d6
    speed: 9
    pounds: 45
    gold: 20
    resolve: 3
    beaten: The Baron loops the loop, and lands bottom first in a beam. Boinnng. “I shall call it a draw,” he says.
    ways:
      - label: Ask if he would like a friend
        check: WIS
        say: “Nobody ever asked me that.” The Baron blows his nose, and takes off the cherry.
        fail: “You are just going to flap!”
      - label: Roll up an enormous newspaper
        check: STR
        say: “Not the weekend edition! Take your cherry!”
        fail: “Pah! I have been missed by bigger.”
      - label: Fold him a better hat
        check: DEX
        say: “It has a POINT! Like me!” He forgets all about the cherry.
        fail: “That izz a boat.”
      - label: Tell him that you can prove he is the thief
        if: clue
        check: [WIS, DEX]
        say: “You would not tell my mother?” He hands over the cherry at once.
      - label: Show him what a shellfolk pincer can do
        if: tribe shellfolk
        check: STR
        say: Snip, snap. The Baron looks at his very thin waist, and gives in.
      - label: Mention your human cousin, the wasp catcher
        if: tribe human
        check: WIS
        say: “Not Big Brenda!” The Baron surrenders.
  pudding:
    name: The Pudding
    icon: jelly
    label: ally
    named: true
    text: Soft, sweet, and heavier than a cow. It attacks by sitting down.
    hp: 12
    to_hit: 13
    damage: d4
    pounds: 1600
  sergeant:
    name: Sergeant Snap
    icon: gingerbread-man
    label: ally
    named: true
    text: The pride of the Gingerbread Guard, freshly iced.
    hp: 4
    to_hit: 12
    damage: d2
    pounds: 1

tiles:
  kitchen:
    name: The Bakery
    look: wood
    size: [20, 16]
    props:
      - {icon: furnace, at: [3, 3], size: 5}
      - {icon: cauldron, at: [10, 2], size: 3}
      - {icon: bookshelf, at: [17, 3]}
      - {icon: flour, at: [2, 13], size: 3}
      - {icon: dough-roller, at: [9, 14], size: 3}
      - {icon: transparent-slime, at: [17, 13], size: 3}
  green:
    name: The Village Green
    look: meadow
    size: [28, 22]
    next_to: kitchen
    props:
      - {icon: medieval-pavilion, at: [5, 4], size: 6}
      - {icon: party-flags, at: [14, 3], size: 5}
      - {icon: oak, at: [24, 4], size: 6}
      - {icon: well, at: [4, 18]}
      - {icon: duck, at: [14, 19], size: 3}
      - {icon: berry-bush, at: [24, 18]}
  river:
    name: The Riverbank
    look: swamp
    size: [20, 22]
    next_to: green
    props:
      - {icon: tortoise, at: [5, 4], size: 6}
      - {icon: dead-wood, at: [16, 3], size: 5}
      - {icon: reed, at: [2, 19], size: 3}
      - {icon: frog, at: [15, 20], size: 2}
      - {icon: reed, at: [18, 17], size: 3}
  yard:
    name: The Mill Yard
    look: sand
    size: [22, 16]
    next_to: river
    side: south
    shift: 1
    props:
      - {icon: windmill, at: [3, 3], size: 5}
      - {icon: wheelbarrow, at: [18, 3]}
      - {icon: wheat, at: [19, 13]}
      - {icon: flour, at: [11, 14], size: 3}
      - {icon: transparent-slime, at: [4, 13], size: 3}
  loft:
    name: The Windmill
    look: wood
    size: [24, 16]
    next_to: yard
    side: west
    props:
      - {icon: gears, at: [3, 3], size: 5}
      - {icon: spoon, at: [12, 2], size: 3}
      - {icon: ladder, at: [21, 3]}
      - {icon: flour, at: [3, 13], size: 3}
      - {icon: barrel, at: [20, 14], size: 3}
