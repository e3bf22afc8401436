kind: adventure
title: The Moon Thief
levels: [0, 3]
next: 3-the-clockwork-sea
blurb: >-
  Somebody has stolen the moon, and left a very polite note. You have until sunrise, a small round detective,
  and a puddle that will not stop following you.

guide: |-
  The truth, for you alone: the Moon slipped down to visit her own fair, and left her shining coat on its hook so that nobody would notice. A lonely moth, Count Flutter, stole the coat, thinking that it was her. Too ashamed to own up, she has put on a moustache and joined the party as Inspector Noom. She tells all at the end of Act 2.

  Three things come round again and again. The Count’s poems have their last word nibbled off: stop, and let the children shout it. Water follows the Inspector about. And there is a cow stuck in the sky.

  You need only three voices. The Inspector is gruff, and forgets to be. The cow is posh and far away. The Count is a great actor about to cry.

  Nothing can go wrong. When a child has an idea, say “Try it!”, ask for a roll, and borrow the result of the nearest written choice. Each act takes about 45 minutes.

acts:
  - title: A Hole in the Sky
    xp:
      - {for: Following the thief’s trail across Nether Wick, xp: 100}
      - {for: Being kind to a stranger, xp: 10, if: toffee}
      - {for: Making friends with a puddle, xp: 10, if: puddle}
      - {for: Giving the Bumps something better to do, xp: 10, if: bumps-friends}
      - {for: Getting supper to a cow in mid-air, xp: 10, if: cow-fed}
      - {for: Winning back the silver ladder, xp: 15, if: ladder}
    scenes:
      - id: fair
        title: The Moon Fair
        tile: square
        aloud: >-
          It is the night of the Moon Fair, and the whole town of Nether Wick smells of toffee. There are moon
          pies and moon balloons. There is a cheese as tall as a door. On the hill, a famous cow is taking her
          run-up. And over it all hangs the full moon, keeping rather stiller than usual.
        secret: >-
          Before you read on, ask each player what their character is eating or doing at the fair. Then ask
          what they do in the dark. Any idea is a good one: STR for muscle, DEX for quickness, WIS for brains.
          The small round stranger is the Moon herself. Do not let on.
        enter:
          - by: The Mayor
            say: >-
              “Friends! For nine hundred years we have thrown this party for our dear Moon, and she has never
              missed a night’s shining. So, three cheers! Hip, hip…”
          - say: >-
              The moon wobbles. The moon crumples. The moon is folded neatly in half, and carried off behind a
              cloud. It is suddenly darker than the inside of a boot. Somebody screams. Something tiny comes
              twinkling down from the sky. Somebody small and round says, “Oh no. Oh no, no, no.” And the
              giant cheese begins to roll.
        search:
          - say: >-
              {name} feels about under the hoopla stall, and finds somebody’s nose (“Sorry!”), and then first
              prize.
            give: healing-potion
        choices:
          - label: Stop the runaway cheese
            check: STR
            pass:
              - say: >-
                  {name} digs in and shoves. The cheese slows, groans, and stops one inch from the entire
                  Infants’ Recorder Club. Their parents press a reward on you, and the cheesemaker cuts you a
                  wedge so strong that it hums.
                set: cheese
                gold: 3
                go: inspector
            fail:
              - say: >-
                  {name} grabs the cheese, and goes round with it. Up, over, under. Up, over, under. It stops
                  at last against the toffee apple stall. There is a good deal of cheese down the back of
                  {name}’s neck, and it seems a shame to waste it.
                set: cheese
                go: inspector
          - label: Catch the twinkling thing
            check: DEX
            pass:
              - say: >-
                  {name} runs up a deckchair, bounces off the big drum and snatches it out of the air. It is a
                  button. It is as cool as a pebble, and it shines all by itself. Now, why would a button fall
                  off the moon?
                set: button
                go: inspector
            fail:
              - say: >-
                  {name} makes a magnificent dive, straight into the tuba. PARP. By the time the band has
                  pulled {name} out, something black and white has swooped down and flown off with the
                  twinkle, cackling.
                go: inspector
          - label: Calm the crowd
            check: WIS
            pass:
              - say: >-
                  “Everybody hold hands and stand still!” calls {name}. It works. Four hundred people stop
                  running, and several make new friends. The nurse from the first-aid tent, who now has
                  nothing to do, gives you her best bottle.
                give: healing-potion
                go: inspector
            fail:
              - say: >-
                  “There is no need to panic!” calls {name}. “PANIC?” says the crowd, who had not thought of
                  that. They are very good at it. You are carried twice round the square, and put down beside
                  the toffee apples.
                go: inspector
          - label: Help the small, round somebody
            do:
              - say: >-
                  {name} finds a cold little hand in the dark, and holds it. “I dropped my toffee apple,”
                  whispers a voice. “It was my first one. I hadn’t even licked it.” So {name} hands over a
                  spare. There is a sniff, and a crunch, and the somebody hurries off towards the fancy-dress
                  stall.
                set: toffee
                go: inspector

      - id: inspector
        title: Inspector Noom
        tile: stalls
        aloud: >-
          Someone lights a candle. The Mayor is clutching a note, which has just fluttered down from the sky.
          “Keep calm, madam,” he tells the town pump, and he reads it out. “I came by night. I left quite
          soon. I’m sorry that I took your…” He stops. Where the last word should be, there is only a small,
          neat hole. What could it have been?
        secret: >-
          Let them shout “MOON!” The Inspector talks in a deep, gruff voice that she keeps forgetting to do.
          If a child ever guesses who she is, whisper “Brilliant. Keep it secret until the lake!” The puddle
          follows her because the Moon pulls the tides. Let the children name it.
        enter:
          - say: >-
              “Stand aside!” Out of the fancy-dress stall steps a small, perfectly round person in an enormous
              raincoat. She has a pale face, a shiny badge and a big black moustache. The moustache still has
              its price on.
          - by: Inspector Noom
            say: >-
              “Inspector Noom, Sky Police. If that moon is not back on its hook by sunrise, there will never
              be a moon again. Don’t ask how I know. I need brave, clever help, and you are nearest.”
            ally: inspector
          - if: toffee
            say: There is toffee in her moustache. She gives you a very small smile.
          - say: >-
              She marches towards a trail of soft grey dust. Behind her, a puddle gets up and goes too.
        search:
          - say: >-
              In the fancy-dress stall {name} finds an empty box marked ONE MOUSTACHE, and something that the
              owner says you may borrow.
            give: thinking-cap
        choices:
          - label: Take a close look at the note
            check: WIS
            pass:
              - say: >-
                  {name} holds it up to the candle. The hole has not been cut or torn. It has been nibbled, by
                  somebody with a very small mouth and a very bad case of nerves. And the paper is damp with
                  tears. This thief is not enjoying it.
                set: nibbled
            fail:
              - say: >-
                  {name} holds it up to the candle. A bit closer. A bit closer. Well, now the note has two
                  holes in it, and the Mayor has one eyebrow.
          - label: Say hello to the puddle
            do:
              - say: >-
                  {name} crouches down and tickles it. The puddle rolls over to have its other side done.
                  “That’s not mine,” says the Inspector. “I have never seen that puddle before in my life.” It
                  wags.
                set: puddle
          - label: Buy the Inspector a toffee apple (2 gold)
            if: not toffee
            pay: 2
            do:
              - say: >-
                  She holds it in both hands. “I’ve seen so many of these,” she says softly, “but only ever
                  the tops.” Then she coughs. “Evidence,” she says, and eats it.
                set: toffee
          - label: Follow the trail of dust
            do:
              - say: “Find our moon, and the town will never forget you!” the Mayor tells a goat.
                go: alley

      - id: alley
        title: Things That Go Bump
        tile: alley
        aloud: >-
          The dust leads into Elbow Alley, where it is blacker than ever. Bump, goes something. Bump. Ow.
          Bump. You have heard of the Things That Go Bump in the Night? Moonlight usually keeps them indoors.
          They look like furry footstools, they have their eyes tight shut, and they are bouncing this way.
        secret: >-
          The Bumps are not wicked. Nobody has ever told them that there is another way to get about. They say
          only “Bump”, in all sorts of moods. If a fight starts, remind the players that they can talk a
          monster round instead of hitting it: the ways are on its card.
        search:
          - say: Behind the bins, {name} finds everything that has been bumped out of people’s pockets.
            gold: 3
        defeated:
          - if: fight-talked
            say: >-
              From the far end of the alley comes a small voice, trying out something new. “Ex… cuse… me?” The
              Bumps have decided that they like you.
            set: bumps-friends
          - if: not fight-talked
            say: The alley is quiet at last. “Bump,” says something under a bin lid, sulkily.
          - go: two-windows
        choices:
          - label: Teach them to open their eyes
            check: WIS
            pass:
              - say: >-
                  “Try lifting the furry bits at the front,” says {name}. One by one, eyes blink open. The
                  Bumps gaze at the walls. So THAT is what those were! They bounce off to look at everything,
                  and each one gives you a tiny, grateful nudge.
                set: bumps-friends
                go: two-windows
            fail:
              - say: >-
                  {name} explains about eyes. The Bumps open them, see you, scream, shut them again and
                  charge.
              - {monsters: [bump, bump]}
              - {if: party 2, monsters: [bump]}
              - {if: party 3, monsters: [bump]}
              - {if: party 4, monsters: [bump]}
              - {if: party 5, monsters: [bump]}
          - label: Cross over on the washing lines
            check: DEX
            pass:
              - say: >-
                  {name} leads the way, hand over hand, past six vests and the Mayor’s spotty long johns. The
                  Inspector is no trouble at all. She seems quite used to hanging in the air.
                go: two-windows
            fail:
              - say: >-
                  Twang! You come down in the middle of the Bumps, and {name} is wearing the Mayor’s spotty
                  long johns as a hat.
              - {monsters: [bump, bump]}
              - {if: party 2, monsters: [bump]}
              - {if: party 3, monsters: [bump]}
              - {if: party 4, monsters: [bump]}
              - {if: party 5, monsters: [bump]}
          - label: Bump them right back
            do:
              - say: “In the name of the law!” cries the Inspector, and holds on to her moustache.
              - {monsters: [bump, bump]}
              - {if: party 2, monsters: [bump]}
              - {if: party 3, monsters: [bump]}
              - {if: party 4, monsters: [bump]}
              - {if: party 5, monsters: [bump]}
          - label: Let the Spook have a word
            if: tribe spook
            do:
              - say: >-
                  Every spook knows the Bumps. They are a sort of cousin. “Does your mother know that you’re
                  out?” asks the Spook. There is a long silence. “Bump,” mumble the Bumps, and they line up
                  nicely against the wall, and promise to be good.
                set: bumps-friends
                go: two-windows

      - id: two-windows
        title: Two Witnesses
        tile: alley
        aloud: >-
          At the end of the alley, two lamps are burning. One is in the yard of Granny Mangle, who sees
          everything. The other is in the tower of Professor Squint, who has a telescope, and misses most
          things. “Witnesses!” says the Inspector. Her moustache has slid round under one ear.
        secret: >-
          They need to visit one witness, and may visit both. Granny’s clue is that the stolen “moon” was a
          coat. The Professor’s is that the thief is a moth. Neither witness has worked that out.
        again:
          - say: Back in the alley, the puddle is waiting. It has found another puddle, and eaten it.
            if: saw-granny and saw-professor
        search:
          - say: >-
              Every lamp-post here has a dusty mark near the top, as if somebody had kissed it. Under the last
              one, {name} finds a dropped tart, jam side up.
            give: jam-tart
        choices:
          - label: Call on Granny Mangle
            do: [{set: saw-granny, go: granny}]
          - label: Call on Professor Squint
            do: [{set: saw-professor, go: professor}]
          - label: Follow the dust up the hill
            if: witness
            do: [{go: hill}]

      - id: granny
        title: Granny Mangle’s Yard
        tile: yard
        aloud: >-
          Granny Mangle is taking in her washing by feel. “Seventy years I’ve done laundry,” she says, “and
          I’ll tell you this for nothing. That moon was FOLDED. Sides to the middle, sleeves tucked in. Lovely
          job.” The Inspector has a sudden fit of coughing. “Moons do not have sleeves,” she says. Every tub
          of water in the yard is leaning towards her.
        secret: >-
          Granny is loud, and calls everybody “ducks”. She is quite right about the sleeves. Any help at all
          earns her darning needle, which can mend the Moon’s coat in Act 3.
        enter:
          - set: witness
        search:
          - say: In the lost property basket, {name} finds something that nobody has claimed in years.
            give: woolly-jumper
        choices:
          - label: Turn the great mangle for her
            check: STR
            pass:
              - say: >-
                  {name} does a week’s sheets in a minute. “You’ll do, ducks,” says Granny. She pulls a long
                  darning needle out of her bun. “Take this. Whatever’s been took, it’ll want mending. Things
                  always do.”
                set: needle
                gold: 2
                go: two-windows
            fail:
              - say: >-
                  The handle goes round, and so does {name}, who comes out on the other side beautifully
                  pressed. Granny laughs until she has to sit down. “Best fun I’ve had all year, ducks. Have
                  my darning needle.”
                hurt: d2
                set: needle
                go: two-windows
          - label: Catch the sheet that is blowing away
            check: DEX
            pass:
              - say: >-
                  {name} catches it by one corner. It is a woolly blanket, and it is full of brand-new holes.
                  “That thief flew right past here,” says Granny, “and stopped for a SNACK. Take my darning
                  needle, ducks. You’ll need it.”
                set: [needle, nibbled]
                go: two-windows
            fail:
              - say: >-
                  The sheet catches {name} instead. Granny sees a white shape flapping round her yard, and
                  chases you out with a broom. “Go and haunt somebody else!” she shouts.
                go: two-windows
          - label: Ask her to give the puddle a bath
            do:
              - say: >-
                  Nobody has ever washed a puddle before. It comes out twice the size, smelling of lavender,
                  and so pleased with you that it gets into your boots.
                set: puddle
                go: two-windows

      - id: professor
        title: Professor Squint’s Telescope
        tile: observatory
        aloud: >-
          “I saw it all!” cries Professor Squint. “The thief is a mile wide, with eight hairy legs!” You point
          out the spider on the end of his telescope. “Ah. Then the thief had a fur collar, and two feathers
          on his head, and he flew three times round my lamp, saying ‘Ooh.’” He peers at the Inspector. “Have
          we met? I feel as if I’ve been staring at you for years.”
        secret: >-
          The Professor is squeaky and always certain. The feathers are a moth’s feelers. The lamp that he
          lends will distract the Count in Act 3, so give it for any good idea.
        enter:
          - set: witness
        search:
          - say: >-
              {name} finds the Professor’s spectacles, on the Professor. He is so grateful that he gives you
              something from his shelf.
            give: fizzy-floater
        choices:
          - label: Work out which way the thief flew
            check: WIS
            pass:
              - say: >-
                  {name} turns the Professor’s chart the right way up. The thief flew north, by way of every
                  single lamp-post. “He can’t resist a light!” says the Professor. “Take my lamp. You may be
                  able to do something clever with it. I never have.”
                set: lamp
                go: two-windows
            fail:
              - say: >-
                  After a lot of sums, {name} proves that the thief is in this room, and is a teapot. The
                  Professor is thrilled. The Inspector arrests the teapot, and lets it off with a warning.
                go: two-windows
          - label: Heave the great telescope round to the north
            check: STR
            pass:
              - say: >-
                  Round it creaks. {name} sees a far-off, flapping speck, which stops to bump its head
                  lovingly against a lighthouse. “Mad about lights,” says the Professor. “You had better
                  borrow my lamp.”
                set: lamp
                go: two-windows
            fail:
              - say: >-
                  The telescope swings all the way round, sweeps you out of the door and shuts it behind you.
                  “Good heavens,” says the Professor’s voice. “They’ve been stolen too.”
                go: two-windows
          - label: Rescue the spider
            do:
              - say: >-
                  {name} lifts her gently off the glass. “Thank you, dear,” says the spider. “He’s discovered
                  me eleven times this week. I shall tell my sister in the woods about you.”
                set: spider
                go: two-windows

      - id: hill
        title: The Cow
        tile: hill
        aloud: >-
          On top of Jumping Hill there are four hoofprints, and no cow. “Hello-o?” calls a voice. You look up.
          Dame Clover, twelve times champion, is sailing slowly overhead with her legs tucked in. “Am I over
          it yet? Only I can’t come down until I’ve been over it. That is the rule. I say, you wouldn’t have
          anything to eat?”
        secret: >-
          Dame Clover is very grand and never complains. Call her lines through cupped hands. She cannot be
          pulled down, but any way of getting hay up to her works, and she will repay it in Act 3. She tells
          them about the magpies whatever they do.
        enter:
          - by: Dame Clover
            say: >-
              “The thief? All I saw was a silver rope ladder, hanging down out of the sky. Then the magpies
              made off with it, to the clock tower.”
          - say: >-
              “A ladder!” says the Inspector, who has gone rather pink. “I wonder who could have left that
              there.”
        search:
          - say: >-
              In the grass {name} finds some small, round footprints. They start at the spot where the ladder
              hung, and go DOWN the hill, towards the fair. They are skipping.
            set: footprints
        choices:
          - label: Throw her a bale of hay
            check: STR
            pass:
              - say: >-
                  {name} spins round three times and lets go. Up goes the hay, up, up, and there is a distant
                  munch. “Fwightfully kind,” calls Dame Clover, with her mouth full. “I shan’t forget it.”
                set: cow-fed
                go: tower
            fail:
              - say: >-
                  {name} throws it straight up. It is a wonderful throw. You admire it for quite some time,
                  getting smaller, and then getting bigger. FLUMP. “Never mind,” calls the cow.
                hurt: d2
                go: tower
          - label: Send up a sandwich on a kite
            check: [DEX, WIS]
            pass:
              - say: >-
                  {name} finds a lost kite, ties on a buttercup sandwich and steers it right under her nose.
                  “With the crusts off!” calls Dame Clover. “You darling. I shan’t forget it.”
                set: cow-fed
                go: tower
            fail:
              - say: >-
                  The kite loops twice and posts the sandwich down the Mayor’s chimney. “It’s the thought that
                  counts,” calls the cow. Her tummy rumbles, and people in town bring their washing in.
                go: tower
          - label: Let the Half-Giant hand it up
            if: tribe half-giant
            do:
              - say: >-
                  The Half-Giant stands on tiptoe, holds up an armful of hay, and scratches her between the
                  horns as she goes by. “Oh, how nice,” says Dame Clover, “to meet somebody of a sensible
                  height.”
                set: cow-fed
                go: tower
          - label: Promise to be quick, and run for the tower
            do:
              - say: >-
                  “No hurry!” calls Dame Clover, drifting away over the trees. “Well. Some hurry.” In your
                  rush you trip over her prize money, which she tells you to keep.
                gold: 3
                go: tower

      - id: tower
        title: The Shiny Gang
        tile: tower
        aloud: >-
          Two hundred steps up, behind the face of the town clock, is the hideout of the Shiny Gang. There are
          heaps of spoons. There are drifts of milk-bottle tops. And there are magpies, in tiny black masks.
          “We never took no moon,” says the biggest. “We never took no ladder, neither. And it’s not under
          that nest.”
        secret: >-
          The magpies talk out of the sides of their beaks, and are hopeless liars. They were paid in spoons
          to hide the ladder. Anything shiny will bribe them. The story goes on with or without the ladder,
          which is one way to get the Moon home.
        search:
          - say: Under the spoons, {name} finds something that was too heavy for a magpie to enjoy.
            give: steel-sword
        defeated:
          - if: fight-rescued
            say: >-
              In all the muddle, the silver ladder has slithered out of the window and blown away. But one
              small magpie has stayed behind, and he is bursting to tell somebody everything.
          - if: not fight-rescued
            say: >-
              “All right, all right!” squawks a voice from the rafters. “Have the rotten ladder!” It is as
              light as a cobweb, and rolls up as small as a bun.
            set: ladder
          - go: nest
        choices:
          - label: Trick them into owning up
            check: WIS
            pass:
              - say: >-
                  “Of course you didn’t take it,” says {name}. “You’d never be able to lift it.” “We DID lift
                  it!” shouts the whole gang. “Look!” They fetch it out and put it in your hands. There is a
                  pause. “Oh, bother,” says the biggest.
                set: ladder
                go: nest
            fail:
              - say: >-
                  “We know everything,” says {name}. “What’s nine thirteens, then?” says a magpie. You are
                  just a moment too slow. “They’re bluffing! Get their buckles!”
              - {monsters: [magpie, magpie]}
              - {if: party 2, monsters: [magpie]}
              - {if: party 3, monsters: [magpie, magpie]}
              - {if: party 4, monsters: [magpie]}
              - {if: party 5, monsters: [magpie]}
          - label: Sneak round through the clockwork
            check: DEX
            pass:
              - say: >-
                  While the Inspector takes down everybody’s name, {name} rides up on one cog, down on
                  another, and slides the ladder out from under the nest. The magpies are so impressed that
                  they ask for lessons, and tell you all that they know.
                set: ladder
                go: nest
            fail:
              - say: >-
                  {name} gets as far as a nice, quiet hiding place inside the big bell. It is one second to
                  nine o’clock. BONNNG.
              - {monsters: [magpie, magpie]}
              - {if: party 2, monsters: [magpie]}
              - {if: party 3, monsters: [magpie, magpie]}
              - {if: party 4, monsters: [magpie]}
              - {if: party 5, monsters: [magpie]}
          - label: Let the Mech gleam at them
            if: tribe mech
            do:
              - say: >-
                  The Mech steps into the candlelight. Every beak drops open. “It’s the Great Spoon,” whispers
                  a magpie. “The Great Spoon has come at last.” They lay the ladder at your feet, and ask if
                  they may give you a little polish.
                set: ladder
                go: nest
          - label: Arrest the lot of them
            do:
              - say: >-
                  The Inspector blows her whistle. Her moustache shoots across the room, and a magpie puts it
                  on. That does it.
              - {monsters: [magpie, magpie]}
              - {if: party 2, monsters: [magpie]}
              - {if: party 3, monsters: [magpie, magpie]}
              - {if: party 4, monsters: [magpie]}
              - {if: party 5, monsters: [magpie]}

      - id: nest
        title: Nine Spoons
        tile: balcony
        aloud: >-
          Out on the balcony, the smallest magpie tells all. “It was a furry gent. Ever so sad. He gave us
          nine spoons to hide the ladder, so nobody could come up and stop him. He left this.” It is another
          note. “Please hide this ladder. Do your best. I’d put it underneath your…” And then a small, neat
          hole.
        secret: >-
          The word is NEST. This is the end of the act. Ask the players who they think the thief is, and what
          is odd about the Inspector. Nod wisely at every answer.
        enter:
          - if: not button
            say: >-
              “And this fell off the moon,” he says, spitting out a shining button. “You have it. I can’t
              burgle a thing with that in my beak.”
            set: button
          - say: >-
              Far away, beyond the woods, a silver light is flickering on top of Mount Tallboy. The Inspector
              stares and stares at it. She shivers, and pulls her belt in by three holes. That’s odd. When you
              met her, she was perfectly round. Now one side of her is distinctly flat.
        search:
          - say: >-
              {name} counts the spoons. There are eight. The smallest magpie looks at the sky, and clinks.
        choices:
          - label: Lend the Inspector a scarf
            do:
              - say: >-
                  {name} winds it round her twice. “Nobody has ever asked if I was cold,” she says, in quite a
                  different voice. Then, gruffly: “To the woods!” And down the two hundred steps you go, with
                  the puddle behind you. Plip. Plip. Plip.
                set: scarf
                end: true
          - label: Slide down the bell rope after the thief
            do:
              - say: >-
                  DONG, DONG, DONG, you go, all the way down, and the whole town comes out to cheer you off.
                  They cheer in the wrong direction, but it is very dark. Ahead of you lie the woods. And in
                  the woods, something is trying very hard not to howl.
                end: true

  - title: The Inspector’s Secret
    recap: >
      Last time, somebody folded the moon in half and flew off with it, right in the middle of the Moon Fair.
      You met Inspector Noom, who is small and round and has a moustache that will not keep still. The thief
      leaves polite poems with the last word nibbled off, and the magpies say that he is furry and ever so sad.
      Now there is a silver light on top of Mount Tallboy, and a whole wood in the way. And does anybody
      remember what happened to the cow?
    xp:
      - {for: Crossing Widdershins Wood and learning the truth, xp: 200}
      - {for: Helping the choir to find its howl, xp: 15, if: choir}
      - {for: Setting a small creature free, xp: 15, if: freed}
      - {for: Making friends in a dark place, xp: 15, if: helpers}
      - {for: Working out who the Inspector is, xp: 20, if: guessed}
      - {for: Cheering up the Moon, xp: 15, if: cheered}
    scenes:
      - id: signpost
        title: Widdershins Wood
        tile: wood
        aloud: >-
          In Widdershins Wood the paths move about when nobody is looking, and tonight nobody can look. You
          pass the same signpost three times. The third time, there is a tray under it, with a pot, some cups
          and a note. “Turn back! Go home! Don’t follow me! (You must be cold. Do have some…)” And then a
          small, neat hole.
        secret: >-
          The word is TEA, and it is perfectly good tea. The thief cannot help being polite. Any plan for
          getting through the wood works in the end: a failed roll just makes it a sillier journey.
        enter:
          - say: >-
              The Inspector pours a cup. The tea climbs up the side and tries to kiss her. Behind her, the
              puddle has swallowed a ditch and two streams, and is now a pond. There is a duck on it.
        search:
          - say: The thief has left something else behind the signpost, labelled IN CASE YOU TRIP.
            give: healing-potion
        choices:
          - label: Throw a stick for the pond
            if: not puddle
            do:
              - say: >-
                  The pond gallops off through the trees, with the duck hanging on, and brings back the stick,
                  a boot and a surprised newt. It will now love you for ever.
                set: puddle
          - label: Hold up the button, and track the dust
            check: WIS
            pass:
              - say: >-
                  By the light of the button, {name} catches a path in the very act of tiptoeing away. It
                  looks ashamed, lies down straight, and shows you where somebody once dropped a purse.
                gold: 5
                go: glade
            fail:
              - say: >-
                  {name} finds some fresh tracks, and follows them. Soon there are twice as many. Then three
                  times as many! You have been round the same tree for twenty minutes when the duck sighs, and
                  points.
                go: glade
          - label: Grab a path, and hold it still
            check: STR
            pass:
              - say: >-
                  {name} takes the path by one end and gives it a good shake, like a rug. Out fly all the
                  bends, and something that a traveller lost long ago.
                give: wellies
                go: glade
            fail:
              - say: >-
                  The path bolts, with {name} hanging on. It goes through a holly bush, under a badger and
                  through the same holly bush again. Still, it does go the right way.
                hurt: d2
                go: glade
          - label: Climb a tree, and look ahead
            check: DEX
            pass:
              - say: >-
                  {name} pops out at the top, face to face with a cow. “Am I over it yet?” asks Dame Clover.
                  Not yet. “Righto. You want the second on the left. And there’s something in that bird’s
                  nest.”
                give: ring-of-aim
                go: glade
            fail:
              - say: >-
                  {name} climbs for ages, and then the tree says, “Do you mind?” It is a moose. He carries you
                  to the next clearing, and asks you not to come back.
                go: glade

      - id: glade
        title: The Midnight Choir
        tile: glade
        aloud: >-
          In a clearing stand rows of wolves in bow ties. Their cheeks are bulging. Their eyes are watering.
          “We are the Midnight Choir,” squeaks the conductor. “We had just breathed in for the big howl when
          the moon went, and we cannot let it out without her. It has been THREE HOURS.” Then every nose turns
          slowly towards the Inspector. Every tail begins to wag.
        secret: >-
          Speak for the wolves with your cheeks puffed out. They can smell that the Inspector is the Moon, but
          cannot think why. Anything round and pale will do to howl at. When the howl comes, get the whole
          table to join in. Friendly wolves can sing the Moon home in Act 3.
        search:
          - say: The choir’s first-aid box holds ninety throat sweets, and one thing that {name} can use.
            give: carrot-cordial
        defeated:
          - if: fight-talked
            say: >-
              Off among the trees, the choir is breathing again. “We owe you a song,” calls the conductor.
              “Any time. Any key.”
            set: choir
          - if: not fight-talked
            say: >-
              Nothing is left of the choir but a bow tie on a bush. “I can’t think what came over them,” says
              the Inspector, turning up her collar.
          - go: web
        choices:
          - label: Make them a pretend moon
            check: [WIS, DEX]
            pass:
              - say: >-
                  {name} puts the shining button behind a dinner plate, and raises it slowly over a bush. The
                  conductor lifts his stick. Everybody, now: AWOOOOOOOO! Leaves fall. Owls fall. “Oh, that’s
                  better,” gasp the wolves. “If you ever need a choir, just whistle.”
                set: choir
                go: web
            fail:
              - say: >-
                  {name} holds up the only round thing in reach. It is the duck. The wolves have never been so
                  insulted, and neither has the duck.
              - {monsters: [wolf]}
              - {if: party 2, monsters: [wolf, wolf]}
              - {if: party 3, monsters: [wolf]}
              - {if: party 4, monsters: [wolf, wolf]}
              - {if: party 5, monsters: [wolf]}
          - label: Squeeze the howl out of them
            check: STR
            pass:
              - say: >-
                  {name} picks up a wolf and squeezes. AWOO! And a bigger one. AWOOOO! By running up and down
                  the row, {name} plays the whole of “Twinkle, Twinkle, Little Star”. The conductor weeps for
                  joy, and promises you a song whenever you need one.
                set: choir
                go: web
            fail:
              - say: >-
                  {name} squeezes the biggest wolf. The howl comes out of the wrong end. There is a terrible
                  silence, and then the wolves take off their bow ties.
              - {monsters: [wolf]}
              - {if: party 2, monsters: [wolf, wolf]}
              - {if: party 3, monsters: [wolf]}
              - {if: party 4, monsters: [wolf, wolf]}
              - {if: party 5, monsters: [wolf]}
          - label: Let the Critter start them off
            if: tribe critter
            do:
              - say: >-
                  Any animal knows that a howl is as catching as a yawn. The Critter tips back and lets out
                  one very small “awoo”. A lip trembles. An ear twitches. AWOOOOOOOO! The wolves make you a
                  member for life.
                set: choir
                go: web
          - label: Stand between the wolves and the Inspector
            do:
              - say: >-
                  “We only want to look at her,” growl the wolves, creeping closer. “And perhaps keep her. On
                  a high shelf.”
              - {monsters: [wolf]}
              - {if: party 2, monsters: [wolf, wolf]}
              - {if: party 3, monsters: [wolf]}
              - {if: party 4, monsters: [wolf, wolf]}
              - {if: party 5, monsters: [wolf]}

      - id: web
        title: The Lodger
        tile: hollow
        aloud: >-
          Between two oaks hangs a web as big as a sail, all knitted in pink wool. A large spider sits in the
          middle, with four pairs of needles. Beside her, wound up like a parcel, dangles a kitten. “She came
          to play with the wool,” says Mrs Purl, “and I’m keeping her on as a lodger. Her eyes shine in the
          dark, you see, and with no moon I need something to knit by.” “Mew,” says the lamp.
        secret: >-
          Mrs Purl is cosy and a little bit creepy, and would never eat a lodger. She just cannot knit in the
          dark. Any other light, or any fair swap, frees the pet. It goes to whoever won it, and can be handed
          on. Her news about the wool is a clue that the thief is a moth.
        enter:
          - by: Mrs Purl
            say: >-
              “You’ll be after the Count. He buys all my wool, up at Mount Tallboy. Forty jumpers a week, and
              do you know, I’ve never once seen him wear one? He just asks if they come with custard.”
        search:
          - say: Stuck in an old corner of the web is something that Mrs Purl says is only gathering flies.
            give: lucky-medal
        choices:
          - label: Mention that you rescued her sister
            if: spider
            do:
              - say: >-
                  “That was YOU? From the telescope?” Mrs Purl hugs {name}, which takes a while. She snips the
                  little lodger free at once, and makes you take a needle too. The kitten climbs on to {name},
                  and decides to live there.
                set: [freed, needle]
                give: kitten
                go: oddment
          - label: Unpick the knots while she chats
            check: DEX
            pass:
              - say: >-
                  Under, over, round and through. By the time Mrs Purl has finished telling you about her
                  knees, all eight of them, the last knot is undone. The kitten drops into {name}’s arms,
                  purring like a kettle.
                set: freed
                give: kitten
                go: oddment
            fail:
              - say: >-
                  Under, over, round and… oh. {name} has been knitted into a tea cosy. In the fuss the little
                  lodger wriggles loose and is off into the ferns, free, with a squeak of thanks.
                set: freed
                go: oddment
          - label: Teach her to knit with her eyes shut
            check: WIS
            pass:
              - say: >-
                  “With your eyes shut, it doesn’t matter if it’s dark,” says {name}. Mrs Purl shuts all
                  eight. “Well, I never!” She lets her lodger go, and gives you her spare needle. The kitten
                  looks {name} up and down, and agrees to be carried.
                set: [freed, needle]
                give: kitten
                go: oddment
            fail:
              - say: >-
                  Mrs Purl shuts her eyes and knits a sock with three heels. “No, dear,” she says. “But you
                  bring back that moon, and I’ll let her go. Spider’s honour.”
                go: oddment
          - label: Pay the lodger’s rent (6 gold)
            pay: 6
            do:
              - say: >-
                  Mrs Purl bites each coin, says that it will do nicely for candles, and snips the thread. The
                  kitten has a wash, as if she had planned it all, and follows {name}.
                set: freed
                give: kitten
                go: oddment

      - id: oddment
        title: Madam Oddment’s Shop
        tile: crossroads
        aloud: >-
          At the crossroads there is a little shop, with a striped awning and a smoking chimney. The shop has
          four legs. Slowly, slowly, a wrinkled head comes out from underneath it. You saw this very tortoise
          at the fair, fast asleep, and you have been running ever since. “What,” says Madam Oddment, “kept…
          you?”
        secret: >-
          Speak as slowly as the children can bear. Madam Oddment never explains how she got there first. Let
          everybody shop, and suggest something that wakes a fallen friend. She knows exactly who the
          Inspector is. Both roads lead to the lake.
        enter:
          - by: Madam Oddment
            say: >-
              “Good evening… Inspector. You are looking… a little… half.” It is true. The Inspector’s belt now
              goes round her twice. “Two ways… to the mountain, my dears. Under… by the mine. Or over… by the
              marsh. But first… shopping.”
            vendor: true
        search:
          - say: >-
              Round the back of the shop, {name} finds a row of tiny rosettes. Every one says FIRST PRIZE, and
              one is signed by a hare.
        choices:
          - label: Ask about the thief
            do:
              - say: >-
                  “He bought… a coat hanger. Padded. And he dropped… this.” It is a page from a diary. “She’s
                  here at last! But something’s wrong. She’s flat. Her arms are very…” And then a small, neat
                  hole. The Inspector says that it is probably not important.
                set: nibbled
          - label: Ask how she got here first
            do:
              - say: >-
                  Madam Oddment thinks about it. A leaf falls. A mushroom comes up. “I took,” she says, “the
                  long… way.” She gives you each a bun while you work that out.
                heal: d6
                everyone: true
          - label: Go under, by the mine
            do: [{go: mine}]
          - label: Go over, by the marsh
            do: [{go: marsh}]

      - id: mine
        title: The Great Cheese Rush
        tile: mine
        aloud: >-
          The tunnel is full of mice with pickaxes and enormous beards. “Hold it right there, stranger!” says
          the oldest. “The moon’s come down, and every mouse knows what the moon is made of. There’s CHEESE in
          them there hills, and we saw it first.” “I am NOT made of…” begins the Inspector. “I mean, it isn’t.
          I have read that it isn’t.”
        secret: >-
          The mice are tiny cowboys: squeak and drawl together. They have dug all night and found only rock,
          and they are hungry. Food of any kind wins them over. Friendly mice turn up in the wardrobe in Act
          3.
        search:
          - say: The mice have thrown away heaps of nasty yellow stuff that turned out not to be cheese.
            gold: 8
        defeated:
          - if: fight-talked
            say: >-
              “No hard feelings, stranger,” calls a squeak from the dark. “You need any holes made, you
              holler.”
            set: [helpers, mice]
          - say: You follow the little railway on through the hill, until you smell fresh air and water.
            go: mere
        choices:
          - label: Give them the cheese from the fair
            if: cheese
            do:
              - say: >-
                  The mice take off their hats. “Boys,” whispers the oldest, “we’ve struck Cheddar.” They
                  carry you through the hill on their shoulders, which takes four hundred of them, and swear
                  to come running if ever you need a mouse.
                set: [helpers, mice]
                clear: cheese
                go: mere
          - label: Dig for them
            check: STR
            pass:
              - say: >-
                  With one mighty swing, {name} breaks through the wall, into the cellar of the Widdershins
                  Cracker Company. It is not cheese, but it is halfway there. The mice cheer, spraying crumbs,
                  and swear to be your pardners for life.
                set: [helpers, mice]
                go: mere
            fail:
              - say: >-
                  With one mighty swing, {name} breaks through the wall of the mice’s bathroom. Somebody is in
                  it. “CLAIM JUMPERS!” he screams.
              - {monsters: [mouse]}
              - {if: party 2, monsters: [mouse, mouse]}
              - {if: party 3, monsters: [mouse]}
              - {if: party 4, monsters: [mouse, mouse]}
              - {if: party 5, monsters: [mouse]}
          - label: Escape in a mine cart
            check: DEX
            pass:
              - say: >-
                  Lean left! Lean right! DUCK! (“Quack?” says the duck.) You rattle through the hill, loop the
                  loop, and shoot out of the far side with the pond surfing along behind.
                go: mere
            fail:
              - say: >-
                  It is a mouse’s mine cart. {name} gets one foot in it, and rolls very slowly into the middle
                  of the mice.
              - {monsters: [mouse]}
              - {if: party 2, monsters: [mouse, mouse]}
              - {if: party 3, monsters: [mouse]}
              - {if: party 4, monsters: [mouse, mouse]}
              - {if: party 5, monsters: [mouse]}
          - label: Let the Smallfolk find the back way
            if: tribe smallfolk
            do:
              - say: >-
                  The Smallfolk strolls up a tunnel that nobody else had even noticed, and unbolts the big
                  back door. On the way there is a shelf of lost property, and it would be rude not to look.
                give: fizzy-floater
                go: mere

      - id: marsh
        title: The Auditions
        tile: marsh
        aloud: >-
          The marsh is full of bobbing green lights. They are called glimmers, and they have heard that there
          is a job going. “I shall be the new moon!” says one. “No, ME, darling. I can do it in pink!” They
          crowd round and block the path. “You be the judges. Who is best?” “It’s harder than it looks,”
          mutters the Inspector. “It’s mostly keeping still.”
        secret: >-
          The glimmers are dreadful show-offs, and call everybody “darling”. Picking one winner makes the rest
          furious. Finding a part for all of them works. Ask the children to show you their own best moon.
          Friendly glimmers turn up in the wardrobe in Act 3.
        search:
          - say: "{name} pulls a boot out of the mud. Somebody was keeping their savings in it."
            gold: 8
        defeated:
          - if: fight-talked
            say: >-
              “Such a marvellous audience,” sigh the glimmers, from a distance. “Do call us if you ever put on
              a show.”
            set: [helpers, glimmers]
          - say: You squelch on through the reeds, until the mud turns into pebbles.
            go: mere
        choices:
          - label: Tell them that they are all stars
            check: WIS
            pass:
              - say: >-
                  “You’re not moons,” says {name}. “You’re STARS.” The glimmers gasp. It is what they have
                  always suspected. They light you all the way across the marsh, and promise to appear for you
                  any time, free of charge.
                set: [helpers, glimmers]
                go: mere
            fail:
              - say: >-
                  “You’re all very… nice,” says {name}. “NICE?” shriek the glimmers, and they turn a dangerous
                  shade of orange.
              - {monsters: [glimmer]}
              - {if: party 2, monsters: [glimmer, glimmer]}
              - {if: party 3, monsters: [glimmer]}
              - {if: party 4, monsters: [glimmer, glimmer]}
              - {if: party 5, monsters: [glimmer]}
          - label: Hop away over the tussocks while they argue
            check: DEX
            pass:
              - say: >-
                  {name} picks the way. Tussock, tussock, log, tussock, toad (sorry), tussock, shore. Behind
                  you the glimmers are still taking their bows.
                go: mere
            fail:
              - say: >-
                  Tussock, tussock, log, SPLOSH. “They’re walking out!” cries a glimmer. “In the middle of my
                  big number!”
              - {monsters: [glimmer]}
              - {if: party 2, monsters: [glimmer, glimmer]}
              - {if: party 3, monsters: [glimmer]}
              - {if: party 4, monsters: [glimmer, glimmer]}
              - {if: party 5, monsters: [glimmer]}
          - label: Blow them out of the way
            check: STR
            pass:
              - say: >-
                  {name} takes the biggest breath in the world, and blows. The glimmers go out like candles on
                  a cake. The Inspector shuts her eyes and makes a wish. By the time they have lit each other
                  again, you are gone.
                go: mere
            fail:
              - say: "{name} blows. They are the kind that light up again."
              - {monsters: [glimmer]}
              - {if: party 2, monsters: [glimmer, glimmer]}
              - {if: party 3, monsters: [glimmer]}
              - {if: party 4, monsters: [glimmer, glimmer]}
              - {if: party 5, monsters: [glimmer]}

      - id: mere
        title: Looking-Glass Lake
        tile: lake
        aloud: >-
          Looking-Glass Lake is so smooth that the stars in it look more real than the ones above. On the
          other side stands the mountain. There is one small boat. “I’d rather not go near the water,” says
          the Inspector. She is as thin as a slice of melon now, and her moustache is on her hat. The whole
          lake has begun, very gently, to lean.
        secret: >-
          This is the last chance to guess. Ask: “What have you noticed about the Inspector?” Write NOOM on a
          scrap of paper and leave it lying about. If anybody says that she is the Moon, pick the first choice,
          and let it pass with no roll.
        search:
          - say: Under the seat of the boat, {name} finds the ferryman’s emergency supplies.
            give: healing-potion
        choices:
          - label: Think hard about the Inspector
            check: WIS
            pass:
              - say: >-
                  Water follows her. Wolves adore her. She was round, and then she was half, and now she is a
                  sliver. {name} leans over and whispers something in her ear. The Inspector stands very
                  still. “Get in the boat,” she says quietly. “I’ll tell you on the island.”
                set: guessed
            fail:
              - say: >-
                  {name} thinks and thinks, and suddenly it all makes sense. “Inspector! That moustache is
                  FALSE!” “No, it isn’t,” says the Inspector. The moustache blows off her hat, and she goes
                  and fetches it.
          - label: Think about those skipping footprints
            if: footprints and not guessed
            do:
              - say: >-
                  The Inspector has left a line of prints along the shore. They are small and round. You have
                  seen them before, coming down from a ladder in the sky. She sees you looking. “Get in the
                  boat,” she says quietly. “I’ll tell you on the island.”
                set: guessed
          - label: Row across
            check: STR
            pass:
              - say: >-
                  It is the first time that anybody has had to row uphill, but {name} does it, and the boat
                  crunches on to a little island.
                go: island
            fail:
              - say: >-
                  {name} rows hard, with one oar. You see the shore, the mountain, the shore, the mountain,
                  the shore. At last the duck gets out and pushes you to a little island.
                go: island
          - label: Put up the Inspector’s hat as a sail
            check: DEX
            pass:
              - say: >-
                  {name} rigs it with a bootlace, and you skim out to a little island without a ripple. On the
                  way, you scoop up a bottle that is bobbing by.
                give: fizzy-floater
                go: island
            fail:
              - say: >-
                  The hat sails beautifully. It gets to the little island a good ten minutes before you do,
                  paddling with your hands.
                go: island
          - label: Let the Shellfolk tow the boat
            if: tribe shellfolk
            do:
              - say: >-
                  The Shellfolk takes the rope and simply walks along the bottom, nodding to the fish, and
                  comes up on a little island with a clawful of coins that people have wished on.
                gold: 5
                go: island

      - id: island
        title: N, O, O, M
        tile: island
        aloud: >-
          As the Inspector steps ashore, she leans over the water, and there in the lake is her badge. On her
          raincoat it says N, O, O, M. But in the water, everything is the other way round. Can you read it?
        secret: >-
          Wait for it! Then drop the gruff voice for good: the Moon is gentle and a bit shy. She expects to be
          told off. Let the children say whatever they like to her, and pick the nearest choice.
        enter:
          - say: >-
              She takes off her hat. She takes off her moustache. And there is a face that you have known all
              your life.
            leave: inspector
          - by: The Moon
            say: >-
              “Nine hundred years I’ve watched that fair. It’s MY party, and I had never once been. So I hung
              my shining coat on its hook, where it would look like me, and I let down the ladder. I only
              wanted ten minutes. I only wanted a toffee apple.”
            ally: moon
          - by: The Moon
            say: >-
              “He didn’t steal the moon, you see. He stole my coat. And without it I get thinner and thinner,
              and at sunrise I shall be gone. It’s all my fault. Are you very cross?”
          - if: guessed
            say: “You knew,” she adds, “and you still got in the boat with me.”
        search:
          - say: >-
              {name} finds a message in a bottle. It says, “Help! Our sea is running slow.” The bottle is
              ticking. That sounds like a job for another day.
        choices:
          - label: Tell her that everybody needs a night off
            do:
              - say: >-
                  “Do they?” says the Moon. “Even me?” She thinks about it, and a faint, pearly glow comes
                  into her cheeks. “Nine hundred years,” she says, “and I never thought of just asking.”
                set: [cheered, night-off]
              - &onward
                say: >-
                  She sticks the moustache back on, because she has grown fond of it. Then she points one
                  finger at the lake, and the lake rolls up like a carpet, all the way to the foot of the
                  mountain. “Oh, it is nice,” says the Moon, “not to have to pretend.”
                end: true
          - label: Put on a fair for her, here and now
            check: DEX
            pass:
              - say: >-
                  {name} juggles pebbles. There is hoopla with the hat, and a ride on the pond, and Guess the
                  Weight of the Duck. It lasts for ten minutes exactly. The Moon laughs so much that the tide
                  comes in on three continents.
                set: cheered
              - *onward
            fail:
              - say: >-
                  {name} juggles three pebbles, and is hit on the head by four. The Moon tries not to laugh.
                  She snorts. She has to lie down. “Oh,” she says, “is THAT what fairs are like?”
                set: cheered
              - *onward
          - label: Say that you are a bit cross, but you will help anyway
            do:
              - say: >-
                  “That’s fair,” says the Moon. “I should have told you the truth at the start. I’m sorry.”
                  She lets out a long breath, and stands up straighter. It is a great weight off, and she had
                  very little to spare.
                set: [cheered, honest]
              - *onward
          - label: Say that there is no time to talk
            do:
              - say: “Quite right,” says the Moon, blowing her nose. “Spoken like a true police officer.”
              - *onward

  - title: The Wardrobe at the Top of the World
    recap: >
      Last time, you got through Widdershins Wood and over Looking-Glass Lake, and the Inspector took off her
      moustache. Who was she really? Yes: the Moon! She only came down for a toffee apple, and the thief took
      the shining coat that she had left on its hook. Without it she grows thinner and thinner, and at sunrise
      she will be gone. The coat is at the top of Mount Tallboy, and the night is nearly over.
    xp:
      - {for: Putting the Moon back in the sky, xp: 300}
      - {for: Finding out what the Count really wanted, xp: 15, if: letters}
      - {for: Stopping the Count without beating him, xp: 25, if: count-talked}
      - {for: Mending the Moon’s coat, xp: 15, if: mended}
      - {for: Finding a happy ending for a thief, xp: 20, if: forgiven}
    scenes:
      - id: drawers
        title: Mount Tallboy
        tile: drawers
        aloud: >-
          Close up, Mount Tallboy turns out to have handles. It is a chest of drawers a mile high, with snow
          on top, and on top of the snow stands a wardrobe as big as a castle. Silver light is leaking from
          the keyhole. In the east, the sky is turning grey. The Moon is no thicker than a banana. “Up we go,”
          she says.
        secret: >-
          Sunrise is only there to make things exciting: they cannot run out of time. Every way up works. The
          lake has now joined the puddle, and waits at the bottom.
        enter:
          - say: >-
              “Stay,” she tells the puddle, which has swallowed the lake and now has a horizon. It sits.
        search:
          - say: The bottom drawer is where the mountain keeps things that might come in useful one day.
            give: treacle-tonic
        choices:
          - label: Pull out the drawers to make stairs
            check: STR
            pass:
              - say: >-
                  {name} heaves them out, one after another. Vests. Hankies. Glaciers. Goats. You walk up like
                  royalty, and in the top drawer there is something just your size.
                give: pillow-armour
                go: door
            fail:
              - say: >-
                  The drawer sticks, and sticks, and then does not. You are buried in an avalanche of enormous
                  underpants. It is a long, bruising climb from there, and you agree never to speak of it.
                hurt: d2
                everyone: true
                go: door
          - label: Swing from handle to handle
            check: DEX
            pass:
              - say: >-
                  {name} goes first, with the Moon hooked over one arm like an umbrella. Halfway up, hanging
                  on a handle, is something that a mountaineer forgot.
                give: pitchfork
                go: door
            fail:
              - say: >-
                  Somebody has polished the handles. {name} goes up eleven and down nine, hitting each with a
                  different note. You reach the top in the end, and the Moon is still humming the tune.
                hurt: d4
                go: door
          - label: Unroll the silver ladder
            if: ladder
            do:
              - say: >-
                  The Moon whistles, and the ladder stands up by itself like a charmed snake. “It’s the third
                  rung that squeaks,” she says. “I was so afraid that somebody would hear.”
                go: door
          - label: Hail the cow
            if: cow-fed
            do:
              - say: >-
                  “Am I over it yet? Oh, it’s YOU! Do grab a leg.” Dame Clover tows you gently to the top, and
                  insists that you have some warm milk. She looks at the Moon, who is below her. “Does this
                  count?” No. It has to be in the sky. “Righto.”
                give: healing-potion
                go: door
          - label: Fly up with a rope
            if: flying
            do:
              - say: >-
                  It is a lovely flight, and there is a good strong doorknob to tie the rope to. On the way
                  you pass an eagle, who is taking the stairs.
                go: door

      - id: door
        title: Eight Bells
        tile: doorstep
        aloud: >-
          The wardrobe door is as tall as a church, and locked. Beside it hang eight bell-pulls, each with a
          different brass handle. The Count is always forgetting which ones to ring, so he has pinned up a
          card to remind himself. Unfortunately, he has been feeling nervous.
        secret: >-
          The answer is WHALE, BEAR, FOX, BEE. Read each verse aloud, and let the youngest shout the rhyme.
          Then let the older ones turn the card over and work out the order. A wrong answer costs nothing:
          make a rude bell noise, and offer a hint.
        enter:
          - puzzle: true
        search:
          - say: >-
              {name} looks under the doormat, which says WELCOME. It has never been stepped on. The price is
              still on it.
        solved:
          - say: >-
              BOOM, goes the whale. BONG, goes the bear. Ding, goes the fox. And the bee goes tink. The great
              door swings open, with a smell of lavender and old wool.
            go: coats

      - id: coats
        title: The Woolly Jumpers
        tile: hall
        aloud: >-
          You push through rows of fur coats, as tall as trees. (There is no snowy forest at the back.
          Everybody checks.) Then something drops from a shelf and lands in front of you. Boing. It is a
          jumper, with nobody in it. Boing, boing. So that is why they are called that. They are the itchy
          kind, and they are rolling up their sleeves.
        secret: >-
          The jumpers guard the stairs. They cannot speak, so act them with your arms. They were bought to be
          eaten, and all that they really want is to be worn. Friends from the mine or the marsh can help
          here.
        search:
          - say: "{name} goes through the coat pockets, and finds a bus ticket, a furry sweet and this."
            give: hot-chocolate
        defeated:
          - say: >-
              You pick the fluff out of your ears. Beyond the coats is a staircase, marked PRIVATE.
            go: landing
        choices:
          - label: Find a loose end, and run with it
            check: DEX
            pass:
              - say: >-
                  {name} spots a dangling thread, and runs three times round the hall. The jumpers get shorter
                  and shorter, until they are only collars, and roll away to find something to put on.
                go: landing
            fail:
              - say: >-
                  {name} finds a loose end and pulls, and pulls, and feels a draught. It was {name}’s own.
              - {monsters: [jumper]}
              - {if: party 2, monsters: [jumper, jumper]}
              - {if: party 3, monsters: [jumper]}
              - {if: party 4, monsters: [jumper, jumper]}
              - {if: party 5, monsters: [jumper]}
          - label: Read their washing labels in a scary voice
            check: WIS
            pass:
              - say: >-
                  “Cold wash only,” reads {name}. “What a pity that we have brought a very… hot… BATH.” The
                  jumpers shrink at the mere thought. You step over them easily, as they would now fit a
                  hamster.
                go: landing
            fail:
              - say: The label says IF YOU CAN READ THIS, YOU ARE TOO CLOSE.
              - {monsters: [jumper]}
              - {if: party 2, monsters: [jumper, jumper]}
              - {if: party 3, monsters: [jumper]}
              - {if: party 4, monsters: [jumper, jumper]}
              - {if: party 5, monsters: [jumper]}
          - label: Let the Human try one on
            if: tribe human
            do:
              - say: >-
                  Two arms, one neck, and years of practice at thanking aunts. The Human puts on the ugliest
                  jumper and says, “It’s just what I wanted.” The others are overcome. They queue up for a
                  turn, and then wave you through with their cuffs.
                go: landing
          - label: Holler for the mice
            if: mice
            do:
              - say: >-
                  “Yee-ha!” Out of the skirting board ride four hundred mice, whirling lassos. In a minute
                  every jumper is roped, folded and put away. “Just being neighbourly,” says the oldest.
                go: landing
          - label: Call for the glimmers
            if: glimmers
            do:
              - say: >-
                  “Our public!” In through the keyhole come the glimmers, and they start their show. It is
                  four hours long. The jumpers are too well brought up to leave, and you tiptoe out behind
                  them.
                go: landing
          - label: Roll up your own sleeves
            do:
              - say: “I have always wanted to do something unwise,” says the Moon, putting up her fists.
              - {monsters: [jumper]}
              - {if: party 2, monsters: [jumper, jumper]}
              - {if: party 3, monsters: [jumper]}
              - {if: party 4, monsters: [jumper, jumper]}
              - {if: party 5, monsters: [jumper]}

      - id: landing
        title: The Count’s Study
        tile: study
        aloud: >-
          The stairs lead through a little room that is stuffed to the ceiling with envelopes. Every one is
          addressed to The Moon, The Sky. Not one has been posted. On the wall is a chart, headed MY FLIGHTS
          TO THE MOON. Monday: nearly. Tuesday: nearly. Wednesday: it was a street lamp. It goes on for years
          and years. By the desk are six small slippers, and only one chair.
        secret: >-
          Slow down here. This is where the children find out that the villain is lonely. Reading the letters
          gives them a way to stop him without a fight. The sock drawer is a short, silly detour with treasure
          in it.
        again:
          - say: You climb back into the study, smelling faintly of feet. Overhead, somebody is pacing.
        search:
          - say: In the desk {name} finds the money that the Count has been saving up for a very long ladder.
            gold: 10
        choices:
          - label: Give the Moon her letters
            do:
              - say: >-
                  She opens one. “You light the way for everyone. Does no one ask if you have…” She puts her
                  finger through the hole. “Fun,” she says. She opens another, and another. “I used to see
                  him, you know. A little speck, every night, trying so hard. I thought he was waving at
                  somebody behind me.”
                set: letters
          - label: Have a rest, and finish the Count’s cocoa
            do:
              - say: >-
                  It has a bit of cardigan floating in it, but it is hot and sweet, and you feel much better.
                heal: d4
                everyone: true
          - label: Take the chute marked SOCKS
            do: [{go: socks}]
          - label: Climb to the Top Shelf
            do: [{go: count}]

      - id: socks
        title: Where the Odd Socks Go
        tile: socks
        aloud: >-
          Wheee! You land in something soft. Have you ever wondered where all the odd socks go? They go here.
          This is the Count’s larder, and they are laid out by flavour. In the middle, coiled round a treasure
          chest, lies a football sock forty feet long. It has not been washed since the cup final. It lifts
          its toe, and hisses.
        secret: >-
          Put your hand in a real sock if you can. The Sock Constrictor misses its other half. The party may
          simply leave, but the chest holds the best treasure in the adventure.
        search:
          - say: "{name} finds a sock that went missing from home two years ago. There is still a coin in it."
            gold: 1
        defeated:
          - if: not fight-rescued
            say: You hold your breath, and open the chest.
            give: sparkler-wand
          - go: landing
        choices:
          - label: Find its other half
            check: WIS
            pass:
              - say: >-
                  Red and white stripes, forty feet long… {name} looks up. You have just slid down it! The two
                  socks rush together and roll themselves into one enormous, happy ball, and the chest is
                  yours.
                give: sparkler-wand
                go: landing
            fail:
              - say: >-
                  {name} offers it a small pink bootee. The sock has waited eleven years for its true love,
                  and this is not funny.
              - {monsters: [sock]}
          - label: Tie it in a knot
            check: STR
            pass:
              - say: >-
                  Left over right, right over left, and try not to breathe. {name} finishes with a bow, and
                  helps the chest to open.
                give: sparkler-wand
                go: landing
            fail:
              - say: There is a short struggle, and a very neat knot. {name} is in the middle of it.
              - {monsters: [sock]}
          - label: Hold your nose, and leave
            do:
              - say: “Dice to beet you,” you say politely, and you scramble back up the chute.
                go: landing

      - id: count
        title: Count Flutter
        tile: shelf
        aloud: >-
          The Top Shelf is blazing with silver light. There is a table laid for two. In one chair, on a padded
          hanger, sits a shining coat. In the other sits a moth as big as a carthorse, with a fur collar and
          huge, wet eyes. “More soup, my dear?” he is saying. “You have not touched it. Is it something I
          said?”
        secret: >-
          The Count rolls his Rs and is always close to tears. He truly thinks that the coat is the Moon, and
          will not believe that this thin little person is. He can be talked round during the fight too, so
          point the players to his card. However it ends, he is not badly hurt.
        enter:
          - by: Count Flutter
            say: >-
              “Intruders! You shall not take her! Forty years I flew, and now she is mine, and we are having a
              LOVELY TIME!”
          - say: >-
              “Excuse me,” says the Moon. “That’s my coat.” The Count looks at her. She is as thin as an
              eyelash, and wearing a false moustache. “Sir,” he says, “I think I know the Moon when I see
              her.” He spreads his wings, and the coat hangers rattle on their rails.
          - if: party 3
            say: >-
              The waiters pick up their heaviest trays. They are dinner jackets, with nobody in them, and they
              look expensive.
          - if: bumps-friends
            say: >-
              Bump, goes something behind you. Bump, bump. The Bumps have followed you all the way from town,
              and the biggest one would like to help.
            ally: big-bump
        search:
          - say: >-
              {name} peeps under the lid of the big silver dish. It is roast bobble hat, with all the
              trimmings.
        defeated:
          - {if: fight-talked, set: count-talked}
          - if: fight-rescued
            say: >-
              When you can see straight again, the Count has grabbed the coat by one sleeve, to fly away with
              it. The hanger drops out. He looks up the sleeve. He looks down the neck. “There is nobody in
              here,” he whispers.
          - if: not fight-rescued
            say: >-
              The dust settles. Slowly, the shining coat slides off its chair, and lies on the floor, being a
              coat.
          - go: poem
        choices:
          - label: Ask the Moon to answer his letters
            if: letters
            check: WIS
            pass:
              - say: >-
                  {name} gives her a nudge. “You asked if I have fun,” says the Moon. “Not much, until
                  tonight. And on Wednesday it was a street lamp, but on Thursday you got past the clouds, and
                  I cheered.” The Count’s feelers droop. Only one person could have seen that.
                set: count-talked
                go: poem
            fail:
              - say: >-
                  {name} gets as far as, “We’ve been reading your letters.” The Count turns crimson to the
                  tips of his feelers. “Those were PRIVATE!”
              - {monsters: [count]}
              - {if: party 2, monsters: [hanger, hanger, hanger]}
              - {if: party 3, monsters: [jacket, jacket]}
              - {if: party 4, monsters: [jacket, hanger]}
              - {if: party 5, monsters: [jacket, jacket]}
          - label: Lure him away with the Professor’s lamp
            if: lamp
            check: DEX
            pass:
              - say: >-
                  {name} swings the lamp. “I am not so easily… ooh,” says the Count. Round he goes, and round,
                  and round, until he sits down dizzily in the soup. From there he can see straight up the
                  coat’s empty sleeve. “Oh,” he says.
                set: count-talked
                go: poem
            fail:
              - say: >-
                  “Ooh,” says the Count, and flies straight at it. Unluckily, {name} is still holding it.
                hurt: d2
              - {monsters: [count]}
              - {if: party 2, monsters: [hanger, hanger, hanger]}
              - {if: party 3, monsters: [jacket, jacket]}
              - {if: party 4, monsters: [jacket, hanger]}
              - {if: party 5, monsters: [jacket, jacket]}
          - label: Whip the tablecloth away, coat and all
            check: STR
            pass:
              - say: >-
                  {name} heaves. Up go the soup and the candlesticks, and a whole flock of coat hangers is
                  swept out of the window. {name} catches the cocoa. But the Count catches the coat, and he is
                  FURIOUS.
                give: hot-chocolate
              - {monsters: [count]}
              - {if: party 2, monsters: [hanger, hanger]}
              - {if: party 3, monsters: [jacket, jacket]}
              - {if: party 4, monsters: [jacket]}
              - {if: party 5, monsters: [jacket, jacket]}
            fail:
              - say: >-
                  {name} whips the cloth away, and every plate stays exactly where it was. It is a marvellous
                  trick, and no help at all.
              - {monsters: [count]}
              - {if: party 2, monsters: [hanger, hanger, hanger]}
              - {if: party 3, monsters: [jacket, jacket]}
              - {if: party 4, monsters: [jacket, hanger]}
              - {if: party 5, monsters: [jacket, jacket]}
          - label: Tell him that he is under arrest
            do:
              - say: >-
                  “Then I shall fight, with all my might!” cries the Count. “I’ll flap and flap at you all…”
                  He has eaten the last word. He attacks anyway.
              - {monsters: [count]}
              - {if: party 2, monsters: [hanger, hanger, hanger]}
              - {if: party 3, monsters: [jacket, jacket]}
              - {if: party 4, monsters: [jacket, hanger]}
              - {if: party 5, monsters: [jacket, jacket]}

      - id: poem
        title: The Last Word
        tile: shelf
        aloud: >-
          The Count sits in a heap. He looks at the coat, and then, for a long time, at the Moon. “It was
          you,” he says, “and I have nearly put you out.” With a trembling leg he holds up one more scrap of
          paper. “Ten thousand poems I have penned, and all I wanted was a…” There is a small, neat hole. He
          cannot say it. Can you?
        secret: >-
          The word is FRIEND. Wait for a child to say it. Then let the players decide what becomes of the
          Count. There is no wrong answer, and each one changes the ending. They can mend the coat first, if
          they have a needle.
        enter:
          - by: The Moon
            say: >-
              “You can’t get one by taking it off a hook, you know. You have to say hello.” She picks up her
              coat. It is covered in little round holes.
          - by: Count Flutter
            say: “I was nervous,” he whispers. “Hello.”
        search:
          - say: >-
              Under the table {name} finds a bunch of flowers that the Count was too shy to hand over. The
              Moon puts one behind her ear.
        choices:
          - label: Darn the coat with your needle
            if: needle
            check: DEX
            pass:
              - say: >-
                  {name} darns every hole with neat grey wool, and the Count holds the thread and does not eat
                  any. If you look at the moon tonight, you can still see the patches.
                set: mended
            fail:
              - say: >-
                  {name} darns every hole, and some places that were not holes. The patches come out rather
                  like a face. Or perhaps a rabbit. People will argue about it for ever, and the Moon loves
                  it.
                set: mended
          - label: Make him the Moon’s postman
            do:
              - say: >-
                  “Somebody ought to deliver all those letters,” says {name}. “And bring back the answers.”
                  “ANSWERS?” says the Count, and he faints with joy, and has to be fanned with his own wing.
                set: [forgiven, postman]
                go: roof
          - label: Invite him to the fair
            do:
              - say: >-
                  “There are four hundred people down there,” says {name}, “and you haven’t said hello to any
                  of them.” The Count gulps. “Will there be lamps?” Hundreds. “Then I shall be brave.”
                set: [forgiven, invited]
                go: roof
          - label: Sentence him to give back all the socks
            do:
              - say: >-
                  “Every one,” says {name}, “to the right foot. And say sorry.” The Count nods. It will take
                  years, and he will have to knock on every door in the land and talk to people. He begins to
                  look almost hopeful.
                set: sentenced
                go: roof

      - id: roof
        title: Moonrise
        tile: roof
        aloud: >-
          You burst out on to the roof. The edge of the world is turning gold, and there is hardly anything
          left of the Moon but a moustache. She puts one arm into her coat. She puts in the other. You hand
          her the shining button, and she does it up. WHOOMPH! She is round, and huge, and so bright that even
          your shadow has to squint.
        secret: >-
          Every way up works, so let the children choose the one that they like best, or use them all at once.
          The choices depend on the friends that they have made. Count down from ten together.
        enter:
          - clear: button
          - by: The Moon
            say: >-
              “Oh, that’s better. Oh dear. I’m far too heavy to jump, and there’s my hook, right up there, and
              here comes the sun. Any ideas?”
        search:
          - say: >-
              {name} finds what is on top of every wardrobe: a great deal of dust, and somebody’s birthday
              present. You put it back.
        choices:
          - label: Call the puddle
            if: puddle
            do:
              - say: >-
                  “Here, boy!” A mile below, something pricks up its waves. Then up the side of the mountain
                  comes the tallest tide that there has ever been, wagging all over, with one very calm duck
                  on top. It scoops up the Moon, and sets her on her hook as gently as an egg.
                go: home
          - label: Whistle for the Midnight Choir
            if: choir
            do:
              - say: >-
                  Far down in the wood, the conductor taps his stick. They will need your help. Ready?
                  AWOOOOOOOO! The howl rises, and the Moon rises on it, higher and higher, and on the very top
                  note she drops on to her hook. You had always thought that wolves howl because the moon is
                  up. It is the other way round.
                go: home
          - label: Throw the silver ladder at the sky
            if: ladder
            do:
              - say: >-
                  {name} throws, and the ladder unrolls, up and up, and catches on a star. The Moon climbs it
                  two rungs at a time. At the top she starts to pull it up after her. Then she thinks again,
                  and leaves it where it is.
                go: home
          - label: Fire her from a giant pair of braces
            check: STR
            pass:
              - say: >-
                  {name} hooks them over two corners of the wardrobe and walks backwards. Three, two, one,
                  TWANG! “Wheeeee!” says the Moon, for the first time in history, and she lands on her hook
                  with a click.
                go: home
            fail:
              - say: >-
                  Twang. The Moon goes up, and slows, and stops, just short. Then something small and furry
                  gets underneath her, and flaps as it has never flapped before. Click. After forty years,
                  Count Flutter has flown all the way to the moon.
                go: home
          - label: Ask the Count to try one more flight
            do:
              - say: >-
                  “But I have never once got there,” says the Count. “You’ve never had me with you,” says the
                  Moon. He takes her collar in all six feet. Up they wobble, past the clouds, past the place
                  where he always turns back. Click. On his chart, that evening, he will write: Friday: YES.
                go: home

      - id: home
        title: Over the Moon
        tile: square
        aloud: >-
          Silver light pours over the mountain, the wood and the town. The sun, who has good manners, waits a
          minute. And across the face of the full moon, with her legs tucked in, sails a small, dignified
          shape. “Am I over it?” calls a faraway voice. “Am I over it NOW?” Well? Tell her!
        secret: >-
          Let them shout. Then read out what became of everybody. Before the last choice, ask each player what
          their character does first at the fair.
        enter:
          - leave: [moon, big-bump]
          - say: >-
              There is a long whistle, and a tremendous splash, and the duck holds up a card marked 10. That
              evening Nether Wick holds the whole fair again. Madam Oddment is there before you. “Heroes!”
              cries the Mayor, and for once he is facing the right way.
            gold: 15
          - if: postman
            say: >-
              Count Flutter has a peaked cap now, and flies up with the post every evening. He has eaten only
              part of the cap. His poems have all their words in, and to be honest they were better before.
          - if: invited
            say: >-
              Count Flutter stands at the edge of the square for an hour. Then he says hello to Granny Mangle,
              who has a whole basket of socks that are past mending. They have supper together every Tuesday.
          - if: sentenced
            say: >-
              Count Flutter has given back eleven socks so far, and been asked in for tea nine times. If one
              of yours ever turns up in an odd place, you will know who has been.
          - if: not mended
            say: >-
              The Moon has never mended her coat. She says that the holes remind her of a friend. People with
              telescopes call them craters.
          - if: bumps-friends
            say: The Bumps have found their true calling, and are working as the dodgems.
          - if: choir
            say: >-
              The Midnight Choir gives a concert with the Infants’ Recorder Club. Nobody can tell which is
              which.
          - if: not freed
            say: Mrs Purl has kept her word. The kitten comes to the fair, and goes on everything twice.
          - if: scarf
            say: On misty nights, you may see a soft ring round the moon. That is your scarf.
          - if: honest
            say: >-
              The Moon has told the whole town what she did, and said sorry. It was much easier the second
              time.
          - if: night-off
            say: The Moon took your advice, and asked the town for a night off. The Mayor said, “Only one?”
          - if: toffee
            say: >-
              And down from the sky, on a silver thread, comes a parcel labelled FOR MY FIRST FRIEND ON THE
              GROUND.
            give: ring-of-hugs
        search:
          - say: >-
              {name} looks round for the puddle, and finds it curled up by the town pump, quite small again,
              with the moon shining in it.
        choices:
          - label: Wave to the Moon
            do:
              - say: >-
                  You wave. And although nobody will ever believe you, the Moon holds something black and
                  bristly under her nose, just for a second, and winks.
                end: true
          - label: Send her up a toffee apple, on a balloon
            do:
              - say: >-
                  Up it goes, smaller and smaller, until you cannot see it at all. The whole fair holds its
                  breath. And from a very long way off, there comes a crunch.
                end: true

ending: |-
  Ever since then, the Moon has had one night off a month. You can check. She gets thinner and thinner as she slips out of her coat, and then for one night she is not there at all. If you should meet a small person with a moustache that night, being followed by a puddle, buy her a toffee apple.

  As for you, there is a note on your doormat. “The Moon is home. I have a friend. And so our story’s at an…”

  And then a small, neat hole.

rescues:
  - >-
    SPLOSH! Wherever you leave it, the puddle always knows when it is needed. One great wet wave washes all
    the trouble away, and leaves you wide awake and spluttering. Then it trickles back the way that it came,
    with half of your gold. It looks so proud that you say thank you.
  - >-
    “Look out belo-ow!” Dame Clover has dropped her cowbell. It comes whistling down from a great height, goes
    through everything in its way, and lands with a CLONK that would wake a statue. All your foes have fled.
    So has half of your gold, which jumped clean out of your pockets.
  - >-
    You get a sharp whiff of smelling salts, and there stands a very old tortoise with a shop on her back. “I
    happened,” says Madam Oddment, “to be… racing past.” She has sorted everything out. Her bill comes to
    exactly half of your gold, and when you look up from it she has gone.

puzzle:
  title: The Count’s Doorbells
  front: |-
    TO OPEN MY DOOR, RING THESE FOUR

    He’s red and sly. He sneaks round rocks.
    He’s after chickens. Ring the ◯.

    She has a spout. She has a tail.
    She’s not a teapot. Ring the ◯.

    She hums all day, but not for me.
    She works in stripes. So ring the ◯.

    He’s mostly growl and mostly hair.
    Don’t touch his porridge. Ring the ◯.

    (But NOT in that order. Turn over.)
  back: |-
    The eight handles are:
    BEAR, BEE, CHAIR, FOX,
    KEY, SNAIL, SOCKS, WHALE

    My darling Moon will show you how.
    She once was full. Look at her now!
    Go as she goes, and you’ll get in:
    she starts off huge, and ends up ◯.
  keys: [BEAR, BEE, CHAIR, FOX, KEY, SNAIL, SOCKS, WHALE]
  hints:
    - >-
      “Each hole is a word that rhymes,” says the Moon. “Two handles rhyme with each verse, but only one makes
      sense. I never heard of a snail with a spout.”
    - >-
      “So we need the fox, the whale, the bee and the bear. Now, the back of the card. What has been happening
      to me all night?”
    - “I started big, and got smaller and smaller. Which of the four is the biggest? Ring that one first.”
  answers: [whale bear fox bee]
  solution: >-
    The rhymes are fox, whale, bee and bear. The Moon has gone from huge to thin, so ring them from the
    biggest to the smallest: WHALE, BEAR, FOX, BEE.

vendor:
  name: Madam Oddment
  icon: tortoise
  text: A very old, very slow tortoise, with a shop on her shell. She always gets there first.
  stock:
    - healing-potion
    - wake-up-potion
    - jam-tart
    - fizzy-floater
    - carrot-cordial
    - wet-fish
    - conker-catapult
    - bucket-helmet
    - wooden-shield
    - bunny-slippers
    - dashing-bow-tie
    - ring-of-aim
    - umbrella
    - rubber-chicken
    - snail

finds:
  button: {name: A shining button, icon: shirt-button}
  cheese: {name: A very strong cheese, icon: cheese-wedge}
  puddle: {name: The love of a puddle, icon: droplet-splash}
  needle: {name: A darning needle, icon: sewing-needle}
  lamp: {name: The Professor’s lamp, icon: old-lantern}
  footprints: {name: Somebody skipped down the hill, icon: boot-prints}
  nibbled: {name: The thief nibbles when nervous, icon: magnifying-glass}
  ladder: {name: The silver ladder, icon: ladder}
  choir: {name: The wolves owe you a song, icon: wolf-howl}
  mice: {name: The mice are your pardners, icon: seated-mouse}
  glimmers: {name: The glimmers will appear for you, icon: spark-spirit}
  letters: {name: The Count’s letters, icon: love-letter}

monsters:
  inspector:
    name: Inspector Noom
    icon: spy
    label: ally
    named: true
    text: Of the Sky Police, she says. Small, round and pale, with a moustache that gets about.
    hp: 10
    to_hit: 14
    damage: d4
    pounds: 45
    beaten: The Inspector rolls into a corner. “Carry on,” she says faintly. “I am looking for clues.”
  moon:
    name: The Moon
    icon: moon
    label: ally
    named: true
    text: Very old, very shy, and getting thinner by the minute. She has kept the moustache.
    hp: 12
    to_hit: 13
    damage: d4
    pounds: 5
    beaten: The Moon sinks gently to the floor. “Don’t mind me,” she says. “It’s only a phase.”
  big-bump:
    name: Big Bump
    icon: fluffy-swirl
    label: ally
    named: true
    text: It has its eyes open now, so when it bumps somebody, it means it.
    hp: 6
    to_hit: 14
    damage: d4
    pounds: 40
    beaten: “Bump,” says Big Bump bravely, and becomes a footstool for a while.
  bump:
    name: Bump
    icon: fluffy-swirl
    text: A Thing That Goes Bump in the Night. It is like a furry footstool, with its eyes shut.
    hp: 4
    to_hit: 14
    damage: d4
    pounds: 25
    gold: 2
    beaten: The Bump goes “pmub”, and bounces away backwards.
    ways:
      - label: Teach it some manners
        check: WIS
        say: “Scuse bump,” says the Bump, and goes round you. It has never been so proud.
        fail: “Please may I BUMP,” says the Bump. Nearly.
      - label: Spin it round to face the other way
        check: DEX
        say: The Bump bounces happily away, and finds a lovely wall.
        fail: You spin it all the way round. Here it comes again.
      - label: Catch it, and give it a cuddle
        check: STR
        say: It is the first soft thing that the Bump has ever run into. It purrs.
        fail: It shoots out of your arms like soap.
  magpie:
    name: Magpie
    icon: raven
    text: One of the Shiny Gang. It didn’t do it, it wasn’t there, and that is its own spoon.
    hp: 5
    to_hit: 12
    damage: d6
    speed: 12
    pounds: 2
    grabs: true
    gold: 4
    resolve: 2
    beaten: The magpie flaps up to the rafters in a shower of teaspoons, shouting for its lawyer.
    ways:
      - label: Point at something shiny
        check: WIS
        say: “Where? WHERE?” The magpie dives into a sugar bowl, and is happy there.
        fail: “I invented that one,” says the magpie.
      - label: Pull off its mask
        check: DEX
        say: “Don’t tell my mum!” squawks the magpie, and it hides its head under its wing.
        fail: There is another mask underneath.
      - label: Flip it a bright new coin
        pay: 3
        say: “I never saw you,” says the magpie, and it strolls off, whistling.
  wolf:
    name: Choir Wolf
    icon: wolf-howl
    text: It has been holding in a howl for three hours, and it is not at its best.
    hp: 10
    to_hit: 10
    damage: d8+1
    speed: 9
    pounds: 80
    gold: 5
    resolve: 2
    beaten: The wolf goes off like a let-go balloon, three times round the clearing and over the trees.
    ways:
      - label: Sing the first note
        check: WIS
        say: “AwoooOOOoo!” The wolf sinks on to the moss with a smile.
        fail: The wolf puts its paws over its ears. You were flat.
      - label: Tickle it
        check: DEX
        say: “Awoo-hoo-hoo-hoo!” Out it all comes, and the wolf trots off, hiccuping.
        fail: That was not the ticklish end.
      - label: Thump it on the back, like a baby
        check: STR
        say: “AWURP,” says the wolf. “Pardon me. Oh, what a relief.”
        fail: The howl only goes down the wrong way.
  mouse:
    name: Cheese Miner
    icon: seated-mouse
    text: Three inches of mouse, five inches of beard, and a pickaxe at just the height of your toes.
    hp: 9
    to_hit: 9
    damage: d6+2
    pounds: 1
    grabs: true
    gold: 6
    resolve: 2
    beaten: The miner trips over his beard, and rolls away down a hole, squeaking “Dagnabbit!”
    ways:
      - label: Explain what the moon is really made of
        check: WIS
        say: “ROCK? Why, we got that here!” The miner goes off to put his feet up.
        fail: “Next you’ll be telling me it ain’t got a rind.”
      - label: Miaow, very deeply
        check: STR
        say: The miner remembers that he has left something in the oven, a long way off.
        fail: “That’s a terrible accent, stranger.”
      - label: Buy a share in the mine
        pay: 4
        say: He shakes your finger, and hands you a certificate the size of a stamp.
  glimmer:
    name: Glimmer
    icon: spark-spirit
    text: A small green flame, with an enormous opinion of itself. It throws sparks and tantrums.
    hp: 8
    to_hit: 10
    damage: d6+2
    range: 18
    pounds: 0
    gold: 6
    resolve: 2
    beaten: “Farewell, cruel world!” The glimmer goes out, comes back on to take a bow, and goes out again.
    ways:
      - label: Ask for its autograph
        check: WIS
        say: It scorches its name on your sleeve, and floats away in a happy pink glow.
        fail: You get its name wrong. It is Tarquin.
      - label: Clap until your hands hurt
        check: STR
        say: The glimmer bows so low that it has to go and dry off.
        fail: “Louder, darling. I can hardly hear how good I am.”
      - label: Join in the dance
        check: DEX
        say: You finish together, with a twirl. “Nothing can follow that,” sighs the glimmer, and it retires.
        fail: You tread on its big moment.
  jumper:
    name: Woolly Jumper
    icon: hoodie
    text: Hand-knitted, with a reindeer on the front. Its hug is unbearably itchy.
    hp: 12
    to_hit: 9
    damage: d8+2
    speed: 9
    pounds: 3
    gold: 6
    resolve: 2
    beaten: The jumper comes undone, and rolls away as a ball of wool. It seems more relaxed like that.
    ways:
      - label: Admire its pattern
        check: WIS
        say: The reindeer blushes. The jumper goes off to look at itself in the mirror.
        fail: You say what a nice dog it is. It is a reindeer.
      - label: Fold it properly
        check: DEX
        say: Sides to the middle, sleeves tucked in. The jumper sighs, and lies still.
        fail: Somehow it now has three sleeves, and all of them are cross.
      - label: Hug it back
        check: STR
        say: That was all it ever wanted. It pats you with a cuff, and lets you by.
        fail: Itchy! Itchy, itchy, itchy!
  sock:
    name: Sock Constrictor
    icon: socks
    text: Forty feet of football sock. The squeeze is bad, but the smell is worse.
    hp: 8
    hp_per_hero: 9
    to_hit: 8
    damage: d10+1
    pounds: 60
    gold: 10
    resolve: 3
    beaten: The sock turns inside out, and slinks off behind the radiator, where socks go to think.
    ways:
      - label: Sing it a football song
        check: WIS
        say: The sock sways, remembers the cup final, and slithers off on a lap of honour.
        fail: Wrong team.
      - label: Put your arm in, and make it a puppet
        check: DEX
        say: “I am a nice sock,” you make it say. It thinks about that, and finds that it is true.
        fail: It is damp in there. You take your arm out again.
  hanger:
    name: Coat Hanger
    icon: hanger
    text: It roosts on a rail, like a bat. There are always more of them than you remember buying.
    hp: 8
    to_hit: 9
    damage: d6+2
    speed: 12
    pounds: 1
    gold: 3
    resolve: 2
    beaten: The hanger goes “spoing”, and is now only good for getting things out of drains.
    ways:
      - label: Hang something on it
        check: DEX
        say: A job at last! The hanger flaps back to its rail, and holds your hanky with great care.
        fail: It slides off. It always slides off.
      - label: Bend it into a nicer shape
        check: STR
        say: You make it into a swan. It glides away, feeling beautiful.
        fail: It springs back, and gets you on the nose.
  jacket:
    name: Dinner Jacket
    icon: tie
    text: The Count’s waiter. There is nobody inside it, but it swings a very heavy silver tray.
    hp: 12
    to_hit: 7
    damage: 2d6
    speed: 12
    pounds: 6
    gold: 8
    resolve: 3
    beaten: The jacket bows stiffly, hands in its notice, and collapses into a neatly folded pile.
    ways:
      - label: Order something very complicated
        check: WIS
        say: The jacket writes it all down on its cuff, and glides off to the kitchen. It may be some time.
        fail: The jacket regrets that the only thing on tonight is tray.
      - label: Undo its bow tie
        check: DEX
        say: The jacket has never felt so relaxed. It slings itself over a chair, and takes the evening off.
        fail: It is the kind on elastic. Ping!
      - label: Leave a handsome tip
        pay: 10
        say: The coins vanish up a sleeve. The jacket remembers that it is needed at another table.
  count:
    name: Count Flutter
    icon: butterfly
    label: boss
    named: true
    text: A moth as big as a carthorse, a poet, and a thief. His wings raise a gale of sneezy dust.
    hp: 16
    hp_per_hero: 15
    to_hit: 7
    damage: 2d6
    speed: 12
    range: 12
    pounds: 200
    gold: 30
    resolve: 4
    beaten: The Count spirals down, sneezing, and lands in the soup. “Enough,” he bubbles. “I am wilted.”
    ways:
      - label: Tell him that you liked his poems
        check: WIS
        say: >-
          “You READ them? You knew what the words were?” The Count stops flapping. Nobody has ever listened to
          him before, and it makes him feel that he ought to listen back.
        fail: “Which was your favourite?” he asks. You take too long.
      - label: Show him that the button matches the coat
        check: DEX
        say: >-
          The Count looks at the button, and at the buttonhole. “But moons do not have buttons,” he says
          slowly. “COATS have buttons.” His wings fold up.
        fail: “Ooh,” says the Count, and chases you round the table for it.
      - label: Hold his feet, and tell him to breathe
        if: nibbled
        check: STR
        say: >-
          You know nerves when you see them. In, and out. In, and out. The Count takes the napkin out of his
          mouth, and has a proper look at his guest.
        fail: He has six feet, and you run out of hands.

tiles:
  square:
    name: The Town Square
    look: street
    size: [36, 26]
    props:
      - {icon: carousel, at: [5, 5], size: 8}
      - {icon: party-flags, at: [18, 3], size: 6}
      - {icon: cheese-wedge, at: [30, 5], size: 7}
      - {icon: tuba, at: [4, 21], size: 4}
      - {icon: drum, at: [9, 22], size: 3}
      - {icon: well, at: [20, 22], size: 4}
      - {icon: balloons, at: [31, 22], size: 5}
  stalls:
    name: The Stalls
    look: street
    size: [20, 18]
    next_to: square
    props:
      - {icon: shop, at: [5, 3], size: 5}
      - {icon: shiny-apple, at: [10, 2], size: 2}
      - {icon: medieval-pavilion, at: [16, 3], size: 5}
      - {icon: candle-holder, at: [3, 15], size: 3}
      - {icon: goat, at: [10, 15], size: 3}
      - {icon: droplet-splash, at: [17, 15], size: 3}
  alley:
    name: Elbow Alley
    look: stone
    size: [34, 16]
    next_to: stalls
    props:
      - {icon: clothesline, at: [5, 2], size: 4}
      - {icon: trash-can, at: [11, 2], size: 3}
      - {icon: barrel, at: [24, 2], size: 3}
      - {icon: old-lantern, at: [31, 2], size: 3}
      - {icon: wooden-crate, at: [4, 14], size: 3}
      - {icon: trash-can, at: [10, 14], size: 3}
      - {icon: clothesline, at: [28, 14], size: 4}
  yard:
    name: Granny Mangle’s Yard
    look: street
    size: [22, 16]
    next_to: alley
    side: north
    props:
      - {icon: clothesline, at: [5, 3], size: 5}
      - {icon: clothesline, at: [17, 3], size: 5}
      - {icon: bathtub, at: [3, 12], size: 4}
      - {icon: basket, at: [19, 12], size: 3}
      - {icon: broom, at: [11, 2], size: 3}
  observatory:
    name: The Observatory
    look: wood
    size: [18, 18]
    next_to: alley
    side: south
    props:
      - {icon: telescope, at: [14, 14], size: 6}
      - {icon: bookshelf, at: [3, 3], size: 4}
      - {icon: teapot, at: [15, 3], size: 2}
      - {icon: old-lantern, at: [2, 10], size: 3}
      - {icon: scroll-unfurled, at: [4, 15], size: 3}
  hill:
    name: Jumping Hill
    look: meadow
    size: [28, 24]
    next_to: alley
    props:
      - {icon: cow, at: [23, 5], size: 6}
      - {icon: round-straw-bale, at: [4, 4], size: 4}
      - {icon: wooden-fence, at: [5, 21], size: 4}
      - {icon: kite, at: [24, 20], size: 3}
      - {icon: flowers, at: [14, 21], size: 3}
      - {icon: checkered-flag, at: [25, 13], size: 3}
  tower:
    name: The Clock Tower
    look: wood
    size: [24, 24]
    next_to: hill
    side: north
    props:
      - {icon: gears, at: [4, 4], size: 6}
      - {icon: ringing-bell, at: [12, 3], size: 5}
      - {icon: nest-eggs, at: [20, 4], size: 4}
      - {icon: spoon, at: [3, 13], size: 3}
      - {icon: fork-knife-spoon, at: [4, 20], size: 3}
      - {icon: big-gear, at: [20, 20], size: 5}
  balcony:
    name: The Balcony
    look: stone
    size: [16, 16]
    next_to: tower
    props:
      - {icon: raven, at: [3, 3], size: 3}
      - {icon: tower-flag, at: [12, 2], size: 3}
      - {icon: rope-coil, at: [3, 13], size: 3}
      - {icon: spoon, at: [12, 14], size: 2}
  wood:
    name: Widdershins Wood
    look: forest
    size: [28, 22]
    props:
      - {icon: direction-signs, at: [14, 3], size: 4}
      - {icon: teapot, at: [18, 4], size: 2}
      - {icon: oak, at: [4, 4], size: 7}
      - {icon: pine-tree, at: [25, 4], size: 5}
      - {icon: birch-trees, at: [5, 18], size: 6}
      - {icon: duck, at: [14, 19], size: 3}
      - {icon: mushrooms, at: [24, 19], size: 3}
  glade:
    name: The Choir’s Clearing
    look: meadow
    size: [30, 24]
    next_to: wood
    props:
      - {icon: pine-tree, at: [4, 4], size: 6}
      - {icon: musical-score, at: [15, 3], size: 4}
      - {icon: pine-tree, at: [26, 4], size: 6}
      - {icon: log, at: [4, 20], size: 4}
      - {icon: musical-notes, at: [27, 13], size: 3}
      - {icon: berry-bush, at: [26, 20], size: 4}
  hollow:
    name: Mrs Purl’s Hollow
    look: forest
    size: [20, 18]
    next_to: glade
    side: south
    props:
      - {icon: oak, at: [3, 3], size: 5}
      - {icon: spider-web, at: [16, 4], size: 6}
      - {icon: hanging-spider, at: [17, 14], size: 3}
      - {icon: yarn, at: [3, 15], size: 3}
      - {icon: wool, at: [2, 9], size: 2}
  crossroads:
    name: The Crossroads
    look: sand
    size: [24, 20]
    next_to: hollow
    side: south
    props:
      - {icon: tortoise, at: [5, 5], size: 7}
      - {icon: shop, at: [19, 4], size: 5}
      - {icon: direction-signs, at: [20, 16], size: 4}
      - {icon: mushroom, at: [3, 17], size: 2}
  mine:
    name: The Mine
    look: cave
    size: [20, 20]
    next_to: crossroads
    props:
      - {icon: mine-wagon, at: [4, 3], size: 4}
      - {icon: war-pick, at: [10, 2], size: 3}
      - {icon: gold-mine, at: [16, 3], size: 5}
      - {icon: stone-pile, at: [4, 17], size: 4}
      - {icon: old-lantern, at: [10, 18], size: 2}
      - {icon: minerals, at: [17, 17], size: 3}
  marsh:
    name: The Marsh
    look: swamp
    size: [44, 20]
    next_to: crossroads
    side: south
    shift: 10
    props:
      - {icon: reed, at: [3, 5], size: 4}
      - {icon: sparkles, at: [24, 3], size: 3}
      - {icon: reed, at: [38, 3], size: 4}
      - {icon: lily-pads, at: [5, 16], size: 4}
      - {icon: frog, at: [20, 17], size: 3}
      - {icon: dead-wood, at: [37, 16], size: 5}
  lake:
    name: Looking-Glass Lake
    look: water
    size: [26, 36]
    next_to: marsh
    shift: -10
    props:
      - {icon: canoe, at: [5, 18], size: 5}
      - {icon: reed, at: [3, 3], size: 4}
      - {icon: lily-pads, at: [20, 5], size: 4}
      - {icon: sparkles, at: [13, 9], size: 3}
      - {icon: duck, at: [20, 28], size: 3}
      - {icon: reed, at: [4, 33], size: 3}
      - {icon: lily-pads, at: [13, 32], size: 3}
  island:
    name: The Little Island
    look: sand
    size: [16, 16]
    next_to: lake
    props:
      - {icon: willow-tree, at: [12, 3], size: 5}
      - {icon: stone-pile, at: [3, 2], size: 3}
      - {icon: mustache, at: [4, 13], size: 3}
      - {icon: duck, at: [13, 13], size: 3}
  drawers:
    name: The Foot of Mount Tallboy
    look: snow
    size: [30, 22]
    props:
      - {icon: mountains, at: [5, 4], size: 7}
      - {icon: door-handle, at: [24, 3], size: 4}
      - {icon: pine-tree, at: [27, 11], size: 4}
      - {icon: goat, at: [3, 13], size: 3}
      - {icon: big-wave, at: [6, 19], size: 5}
      - {icon: duck, at: [12, 20], size: 2}
      - {icon: stone-pile, at: [25, 19], size: 4}
  doorstep:
    name: The Wardrobe Door
    look: snow
    size: [20, 14]
    next_to: drawers
    side: north
    props:
      - {icon: ringing-bell, at: [2, 2], size: 3}
      - {icon: ringing-bell, at: [5, 2], size: 2}
      - {icon: ringing-bell, at: [15, 2], size: 2}
      - {icon: ringing-bell, at: [18, 2], size: 3}
      - {icon: door-handle, at: [2, 11], size: 3}
      - {icon: milk-carton, at: [18, 12], size: 2}
  hall:
    name: The Hall of Coats
    look: wood
    size: [34, 24]
    next_to: doorstep
    side: north
    props:
      - {icon: pirate-coat, at: [4, 4], size: 6}
      - {icon: lab-coat, at: [10, 3], size: 5}
      - {icon: fur-shirt, at: [24, 3], size: 5}
      - {icon: cloak, at: [30, 4], size: 6}
      - {icon: fur-boot, at: [4, 20], size: 4}
      - {icon: umbrella, at: [30, 20], size: 4}
      - {icon: hanger, at: [31, 12], size: 3}
  study:
    name: The Count’s Study
    look: wood
    size: [20, 18]
    next_to: hall
    side: north
    props:
      - {icon: desk, at: [4, 3], size: 5}
      - {icon: love-letter, at: [16, 2], size: 3}
      - {icon: envelope, at: [18, 5], size: 2}
      - {icon: slippers, at: [3, 15], size: 3}
      - {icon: wooden-chair, at: [17, 15], size: 3}
      - {icon: quill-ink, at: [2, 9], size: 2}
  socks:
    name: The Sock Drawer
    look: cloud
    size: [24, 18]
    next_to: study
    props:
      - {icon: socks, at: [4, 3], size: 3}
      - {icon: socks, at: [12, 2], size: 4}
      - {icon: locked-chest, at: [21, 4], size: 4}
      - {icon: socks, at: [5, 15], size: 4}
      - {icon: socks, at: [14, 16], size: 3}
      - {icon: socks, at: [21, 14], size: 3}
  shelf:
    name: The Top Shelf
    look: wood
    size: [34, 26]
    next_to: study
    side: north
    props:
      - {icon: round-table, at: [6, 5], size: 7}
      - {icon: candle-holder, at: [12, 3], size: 3}
      - {icon: lab-coat, at: [28, 4], size: 5}
      - {icon: hanger, at: [31, 12], size: 3}
      - {icon: top-hat, at: [3, 14], size: 3}
      - {icon: bubbling-bowl, at: [4, 22], size: 3}
      - {icon: hanger, at: [29, 22], size: 3}
  roof:
    name: The Roof of the World
    look: cloud
    size: [26, 20]
    next_to: shelf
    side: north
    props:
      - {icon: hook, at: [13, 2], size: 3}
      - {icon: fluffy-cloud, at: [4, 4], size: 5}
      - {icon: sunrise, at: [23, 9], size: 5}
      - {icon: falling-star, at: [21, 3], size: 3}
      - {icon: fluffy-cloud, at: [4, 16], size: 4}
