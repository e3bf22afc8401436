kind: adventure
title: The Clockwork Sea
levels: [3, 6]
blurb: The sea has stopped, right in the middle of a wave, and a notice says that the tide is cancelled. Somebody will have to walk out there and speak to the Management.
guide: |-
  THE STORY. The sea runs on clockwork, and somebody called the Management has stopped it. The party walks out over the waves (act 1), goes down through the works (act 2) and finds the office empty (act 3).

  THE SECRET. The Management is a huge, shy clockwork octopus. On its first day off in 900 years it built a sandcastle, saw the tide coming, and panicked. It is hiding on the very first beach, dressed as a beach hut, and the Key of the Sea is the castle’s little flagpole. If a child guesses, look mysterious.

  THREE JOKES. Shortly the penguin runs down in mid-sentence: slow your voice to a stop, and wait for the children to mime winding him up. The Duck always says the opposite of the truth. Read every notice through your nose.

  IF IN DOUBT. Say “Try it!” and call a roll: STR for muscle, DEX for nimbleness, WIS for wits. A miss means that something silly happens and the story goes on. Every monster can be talked round. Each act takes about 45 minutes.
kit: [steel-sword, pillow-armour, hot-chocolate]

acts:
  - title: The Tide Is Cancelled
    xp:
      - {for: Walking all the way to the middle of the sea, xp: 400}
      - {for: Mending somebody else’s sandcastle, xp: 25, if: mended}
      - {for: Taking Mrs Pumphrey her lunch, xp: 20, if: lunch}
      - {for: Seeing through the Duck, xp: 20, if: duck-fibs}
      - {for: Getting the ferry passengers home, xp: 25, if: ferry-home}
      - {for: Giving a shark his smile back, xp: 25, if: shark-friend}
      - {for: Making friends with pirates, xp: 25, if: pirate-friends}
    scenes:
      - id: beach
        title: Much Paddling
        tile: beach
        aloud: |-
          Everybody knows that the sea runs on clockwork. Hold a shell to your ear and you can hear it ticking.

          But last Tuesday, at ten past four, it went tick… tick… clunk.

          Now it is Friday. You are on the beach at Much Paddling, between a row of beach huts and a rather good sandcastle. Over your heads hangs a wave as tall as a church, perfectly still. On top of the wave, on a surfboard, stands an old lady in a flowery bathing cap.
        secret: |-
          Ask everyone to say who they are, and what they like best about the seaside. The Mayor is pompous and close to tears. Mrs Pumphrey, on the wave, is 84 and enjoying herself.

          The biggest beach hut is the Management in disguise. Its door will not open. The castle’s flagpole is the Key of the Sea, and is wedged too tightly to budge. Let them poke about, and then point to the pier.
        enter:
          - say: |-
              “Lovely once you’re in!” calls the old lady.

              “That’s Mrs Pumphrey,” says the Mayor. “She’s been up there for three days. The boats can’t sail. The fish can’t swim. Somebody has taken every bucket in town. And look at THIS!”

              It is a notice. THE TIDE IS CANCELLED. WE APOLOGISE FOR ANY INCONVENIENCE. SIGNED, THE MANAGEMENT.
          - say: |-
              “Nobody has ever seen the Management,” whispers the Mayor. “They say it lives at the bottom of the sea, and can sign eight letters at once. Well, we have written a Complaint. It’s very stiff. We’ve underlined things. We just need somebody brave to deliver it.”

              Everyone else on the beach takes one step backwards.
            set: complaint
          - say: “Splendid!” says the Mayor. “Here is some money for ice creams.”
            gold: 20
        search:
          - say: "{name} looks behind the beach huts. There are six little ones, and one enormous stripy one that nobody remembers ordering. A card on its door says NOBODY IN. Under the step of the smallest hut is some lost pocket money."
            gold: 4
        choices:
          - label: Climb the wave with a sandwich for Mrs Pumphrey
            if: not lunch
            check: STR
            pass:
              - say: |-
                  The wave is as hard and smooth as a bath. {name} climbs it, sandwich in teeth.

                  “Egg! My favourite,” says Mrs Pumphrey. “I can’t see a thing without my glasses, dear, but I’ll tell you what I hear. Every night, somebody on this beach has a little cry. It sounds like a drawer full of spoons.”
                set: [lunch, crying]
            fail:
              - say: |-
                  {name} gets nearly to the top, and then finds out why nobody climbs waves. Squeeeeeeak, all the way down, and off the curly bit at the bottom. The sandwich flies straight up in the air and does not come back.

                  “Egg!” calls a distant voice. “Thank you, dear!”
                hurt: d2
                set: lunch
          - label: Have a Half-Giant simply hand the sandwich up
            if: tribe half-giant and not lunch
            do:
              - say: |-
                  It takes tiptoes, and a shrimping net.

                  “What a useful size you are,” says Mrs Pumphrey, with her mouth full. “I’ll tell you something for that. Every night, somebody on this beach has a little cry. It sounds like a drawer full of spoons.”
                set: [lunch, crying]
          - label: Take a really good look at the sandcastle
            check: WIS
            pass:
              - say: It is the best sandcastle that {name} has ever seen. It has eight towers, and a toffee-paper flag on a twiddly brass flagpole. Somebody has patted it smooth all over, and left rows and rows of little round marks. Another second, and that wave would have landed right on top of it.
                set: rings
            fail:
              - say: "{name} studies it from every side, thinks deeply, and announces that it is made of sand. The Mayor writes this down. It also has eight towers, and a toffee-paper flag on a twiddly brass flagpole."
          - label: Mend the sandcastle’s crumbling tower
            check: DEX
            pass:
              - say: One tower has dried out and begun to slide. {name} damps it, pats it straight, and adds a cockle shell for a window. From somewhere near the beach huts comes a very small sniff.
                set: mended
            fail:
              - say: "{name} pats the tower. It falls off. Somewhere near the beach huts, somebody gasps. {name} quickly builds it again, and now it looks like a potato, but it is a potato that has been made with love."
                set: mended
          - label: Take the Complaint to the pier, where it says ENQUIRIES
            do:
              - go: pier

      - id: pier
        title: Enquiries
        tile: pier
        aloud: |-
          At the end of the pier is a kiosk with a sign: SOMEONE WILL BE WITH YOU SHORTLY. Inside stands a tin penguin in a bow tie. There is a key in his back.

          Everybody wind him up! Crrk. Crrk. Crrk.

          “Good morning! I’m Shortly,” says the penguin, “and now I’m with you. A Complaint? How thrilling! I’ve worked for the Management for ninety years, and we’ve never met. I shall take you there myself.”
        secret: |-
          Shortly is eager, polite and very proud of the sea. Have the children mime winding him whenever he runs down. He will not finish his sentence about the sea until the very last page (it ends “comes back”).

          The gulls want chips. With no boats coming in, they have had nothing to steal since Tuesday. Any idea with food or a distraction in it deserves a roll.
        enter:
          - ally: shortly
            say: |-
              “The Management must have pulled out the Key of the Sea,” says Shortly. “I expect it’s enormous. But don’t worry! The main thing to remember about the sea is that it always… alwaaays… aaal…”

              He has run down. Crrk, crrk, crrk!

              “…Where was I? Oh dear. Don’t look now.”

              The railings are lined with tin gulls. They are between you and the steps, and they think that the Complaint is a bag of chips.
        search:
          - say: "{name} gives the penny-pusher machine a friendly thump, and forty years of pennies fall out at once."
            gold: 6
        defeated:
          - if: fight-won
            say: The last gull has gone, and a tin feather tinkles down on the planks. The Complaint has a beak-hole in it, which only makes it look crosser.
          - if: fight-talked
            say: Peace returns to the pier. “That’s the politest I have ever seen them,” says Shortly, who has been pecked eleven times.
          - if: fight-rescued
            say: The gulls have gone. They got the Complaint open, found no chips in it, and left it on the steps in disgust.
          - go: buoy
        choices:
          - label: Buy chips all round, for the gulls
            pay: 10
            do:
              - say: Nobody has ever GIVEN the gulls a chip before. They don’t know what to do. One of them puts his chip down, walks away, sneaks back and steals it, and then they all feel better. They salute as you go down the steps.
                set: gull-friends
              - go: buoy
          - label: Point at the town and shout “Unguarded picnic!”
            check: WIS
            pass:
              - say: “With SAUSAGE ROLLS!” adds {name}. There is a noise like a thousand dropped saucepans, and the railings are empty. Far away, the Mayor begins to run.
              - go: buoy
            fail:
              - say: |-
                  “What sort of sandwiches?” asks the biggest gull.

                  “Er,” says {name}. “Lettuce?”

                  It is the wrong answer.
              - &gulls-1 {if: not party 2, monsters: [gull, gull]}
              - &gulls-2 {if: party 2 and not party 3, monsters: [gull, gull, gull, gull]}
              - &gulls-3 {if: party 3 and not party 4, monsters: [gull, gull, gull, gull, gull]}
              - &gulls-4 {if: party 4 and not party 5, monsters: [gull, gull, gull, gull, gull, gull]}
              - &gulls-5 {if: party 5, monsters: [gull, gull, gull, gull, gull, gull, gull, gull]}
          - label: Swing along underneath the pier
            check: DEX
            pass:
              - say: Hand over hand, {name} leads the way beneath the planks, with Shortly tucked under one arm like a parcel. Up above, the gulls go on glaring at the place where you were.
              - go: buoy
            fail:
              - say: It is all going beautifully until Shortly calls up through the planks, “Excuse us! Just sneaking past!”
              - *gulls-1
              - *gulls-2
              - *gulls-3
              - *gulls-4
              - *gulls-5
          - label: Let a Critter have a word, one animal to another
            if: tribe critter
            do:
              - say: It is a short talk, and mostly screaming, which in Gull is good manners. It turns out that they miss the fishing boats dreadfully. If you are going to start the sea again, they say, then you have only to squawk.
                set: gull-friends
              - go: buoy
          - label: Grab a deckchair each and charge
            do:
              - say: “CHIPS!” scream the gulls. “NOT CHIPS!” you scream back. The Battle of the Pier has begun.
              - *gulls-1
              - *gulls-2
              - *gulls-3
              - *gulls-4
              - *gulls-5

      - id: buoy
        title: Walking on the Sea
        tile: buoy
        aloud: |-
          You step off the pier and on to the sea. It goes clonk.

          You walk up one wave and down the next, over fish that stare up at you like currants in a jelly. After a mile you come to a signpost on a buoy. On the buoy sits a yellow duck.

          “Goodbye,” says the Duck. “I’m a horse. There’s nobody stuck on the ferry to the north, and there is certainly no shark to the south.”
        secret: |-
          The Duck always says the exact opposite of the truth, in a flat, bored voice. Let the children ask it anything, and answer backwards. They need to know this for the puzzle in act 3.

          There is time for one side trip, to the ferry or to the shark. Either one wins a friend for the ending.
        search:
          - say: There is a bottle stuck in the top of a wave, with a message in it. The message says HELP, I AM STUCK IN A BOTTLE. {name} keeps looking, and finds a more useful one.
            give: fizzy-floater
        choices:
          - label: Test the Duck with a question
            check: WIS
            pass:
              - say: |-
                  “Are you a duck?” asks {name}.

                  “No.”

                  “What’s one and one?”

                  “Not two.”

                  “Do you always say the opposite of what’s true?”

                  “Never,” says the Duck, and it looks at you with something like respect. “What a stupid person you are.”
                set: duck-fibs
            fail:
              - say: |-
                  “Is it safe to stand here?” asks {name}.

                  “Perfectly,” says the Duck.

                  A flying fish, which has been stuck in the air since Tuesday, comes unstuck. Slap.
                hurt: d2
          - label: Heave the buoy upright, so that the Duck is comfortable
            check: STR
            pass:
              - say: |-
                  {name} heaves, and the buoy stands straight for the first time in three days.

                  “That’s much worse,” sighs the Duck, wriggling happily. “There’s nothing for you under my wing.” There is.
                gold: 8
                set: duck-fibs
            fail:
              - say: |-
                  {name} heaves. The buoy swings up, swings over, and rings like a dinner gong on somebody’s head.

                  “Beautifully done,” says the Duck.
                hurt: d2
          - label: Go north, where there is nobody stuck on a ferry
            do:
              - go: ferry
          - label: Go south, where there is certainly no shark
            do:
              - go: shallows

      - id: ferry
        title: The Ten Past Four Ferry
        tile: ferry
        aloud: |-
          The ferry is stuck on the very tip of a wave, like a hat on a spike. Forty passengers are standing very still in the middle. Whenever one of them sneezes, the whole boat tips.

          “We’ve eaten all the biscuits,” calls the captain, hardly moving his lips. “We’ve played I Spy nine hundred times, and it’s always S. And young Mabel here is going to be seven tomorrow, and her cake is at home.”
        secret: Once they are down, the passengers can walk home. Every plan works in the end, and a miss only makes it bumpier. Mabel is solemn and notices everything. She saw the Management go by on Tuesday morning, carrying the town’s buckets.
        search:
          - say: In the lifeboat {name} finds the first-aid box, which the passengers have not eaten because it says NOT BISCUITS.
            give: healing-potion
        choices:
          - label: Hold the boat steady while they all climb off
            check: STR
            pass:
              - say: "{name} takes the weight. Down come forty passengers, a goat and a man with a double bass. The man goes back for his hat. {name} says nothing, but says it very loudly."
                gold: 8
              - &mabel
                say: |-
                  Mabel is last. “I saw something on Tuesday morning, on the way out,” she says. “It went under the boat, towards the beach. It was as big as the Town Hall, and it was carrying eight buckets.” She thinks. “It was skipping.”

                  She shakes your hands, invites you to her party, and marches everybody home.
                set: [ferry-home, skipping]
                go: galleon
            fail:
              - say: "{name} holds the boat perfectly steady. Then the goat sneezes. The ferry toboggans down the wave with {name} stuck to the front, and stops with a bump at the bottom. The passengers ask if they can go again."
                hurt: d4
              - *mabel
          - label: Work out who must step off first, to keep it balanced
            check: WIS
            pass:
              - say: Two aunts from the front. One goat from the back. Half of the brass band from each side. {name} calls them off like a dance, and the ferry never so much as wobbles. The captain passes his hat round for you.
                gold: 8
              - *mabel
            fail:
              - say: "{name} forgets to carry the goat. The ferry tips up like a cereal packet and pours out all the passengers in a heap. Luckily they land on something soft. It is {name}."
                hurt: d4
              - *mabel
          - label: Knot their scarves into a zip wire
            check: DEX
            pass:
              - say: "{name} ties forty scarves together, and down they all whizz, hanging from their umbrellas. A very grand lady says “Wheee”, and then pretends that it was the goat. She pays you not to mention it."
                gold: 8
              - *mabel
            fail:
              - say: It is a splendid zip wire, but one of the scarves still has the captain in it. Everyone gets down in the end, wound up in one big woolly ball, which rolls over {name}.
                hurt: d4
              - *mabel

      - id: shallows
        title: Certainly No Shark
        tile: shallows
        aloud: |-
          There is a shark.

          He is twenty feet long and made of tin, and he was half-way through a leap when the sea stopped, so that his tail is stuck in it. He opens his terrible jaws. There is nothing in them.

          “Pleathe don’t laugh,” he says. “I’m Nigel. I thtopped, and my teeth kept going.”

          Round and round the wave, chattering happily, runs a huge set of wind-up teeth.
        secret: Nigel is gentle and dreadfully embarrassed. Say every S as TH until he has his teeth back, and then give him a rich, smooth film star’s voice. Any way of catching the teeth works, but a miss gets somebody nipped.
        search:
          - say: The teeth have been burying things, like a dog. {name} digs up half an oar, a well-chewed boot and a purse.
            gold: 6
        choices:
          - label: Chase the teeth and pounce
            check: DEX
            pass:
              - say: "{name} goes left. The teeth go right. But {name} was only pretending to go left, and lands on them like a cat on a slipper."
                gold: 8
              - &nigel
                say: |-
                  Clack! In they go.

                  “Sausages,” says Nigel. “Sixty-six sizzling sausages! Oh, that’s sensational. Listen, friends. I saw the Management on Tuesday morning, heading for the beach. Vast, it was. Arms everywhere. And here’s the strange thing: it was skipping.”

                  He waves you off with a dazzling smile.
                set: [shark-friend, skipping]
                go: galleon
            fail:
              - say: "{name} chases the teeth three times round the wave. Then the teeth chase {name} four times round the wave. They are caught at last, in the sense that they are attached to {name}’s bottom."
                hurt: d4
              - *nigel
          - label: Lay a trail of toffees
            check: WIS
            pass:
              - say: Chatter chatter chomp. Chatter chomp. Chomp. Chmmmp. Mmmf. {name} strolls over and picks them up, stuck fast. There is a gold coin or two in the gaps.
                gold: 8
              - *nigel
            fail:
              - say: The teeth eat the toffees, and then the bag, and then start on the hand that is holding the bag. Still, that does make them easy to carry.
                hurt: d4
              - *nigel
          - label: Bend Nigel down, so that the teeth run in by themselves
            check: STR
            pass:
              - say: "{name} hauls on Nigel’s nose until his chin is on the ground. “Thay aah!” says Shortly, getting muddled. Round the corner come the teeth at top speed, and they drop some loose change as they try to brake."
                gold: 8
              - *nigel
            fail:
              - say: "{name} pulls Nigel down, down, down, and slips. Boi-oi-oing! {name} goes a long way up, and comes down on top of the teeth, which are too surprised to argue."
                hurt: d4
              - *nigel

      - id: galleon
        title: The Slowest Pirates in the World
        tile: galleon
        aloud: |-
          You are heading for the middle of the sea when you hear a squeak. Then a grunt. Then another squeak.

          It is a pirate ship. The pirates have nailed pram wheels to it, and they are pushing.

          “Stand and deliver!” roars Captain Doldrum from the deck. “We’ve been chasing you since breakfast! Stay where you are, and we’ll be with you in about ten minutes!”

          Unfortunately, they are parked right across the only way on.
        secret: Captain Doldrum bellows everything. Her crew are worn out, and would much rather be friends. Her own secret is that she was always seasick, and these have been the best three days of her life. Pirates who become friends will give the party a lift in act 3.
        search:
          - say: Things keep falling off the back of the ship. {name} picks up a parrot’s hat, a map of a different sea, and something that is really worth having.
            give: spyglass
        defeated:
          - if: fight-won
            say: The pirates hoist a white flag, which is somebody’s vest. “You win,” puffs the Captain. “The Plughole’s that way. Mind the step.”
          - if: fight-talked
            say: Somebody puts the kettle on. By the second cup you are all honorary pirates. “If ever you need a lift,” says the Captain, “give us a shout. Give us plenty of notice.”
            set: pirate-friends
          - if: fight-rescued
            say: Far behind you, somebody is shouting “Come back here!” Squeak. Grunt. Squeak. You stroll away.
          - go: plughole
        choices:
          - label: Help them push
            check: STR
            pass:
              - say: |-
                  {name} puts a shoulder to the stern. The ship rolls up one wave, over the top and down the other side, with every pirate screaming for joy.

                  “Four miles an hour!” sobs the Captain. “I’d forgotten what it was like! Shipmates, if ever you need a lift, just shout.”
                set: pirate-friends
                go: plughole
            fail:
              - say: |-
                  {name} gives a mighty shove, and all the wheels come off. One of them rolls away into the distance. Everybody watches it go.

                  “Right,” says the Captain.
              - &pirates-1 {if: not party 2, monsters: [doldrum]}
              - &pirates-2 {if: party 2 and not party 3, monsters: [doldrum, pirate, pirate]}
              - &pirates-3 {if: party 3 and not party 4, monsters: [doldrum, pirate, pirate, pirate]}
              - &pirates-4 {if: party 4 and not party 5, monsters: [doldrum, pirate, pirate, pirate, pirate, pirate]}
              - &pirates-5 {if: party 5, monsters: [doldrum, pirate, pirate, pirate, pirate, pirate, pirate]}
          - label: Get them to sign the Complaint
            check: WIS
            pass:
              - say: |-
                  “Whose fault is it,” asks {name}, “that you are pushing a ship?”

                  There is a long, thoughtful growl. Then they queue up. They sign it X, X, X, X, X and Jeremy.

                  “You tell that Management from us,” says the Captain. “And if you need a lift, shout.”
                set: pirate-friends
                go: plughole
            fail:
              - say: The Captain reads the Complaint upside down, with the eye that has the patch on. “It’s a treasure map!” she cries. “Get it, lads!”
              - *pirates-1
              - *pirates-2
              - *pirates-3
              - *pirates-4
              - *pirates-5
          - label: Duck between the wheels and out the other side
            check: DEX
            pass:
              - say: |-
                  {name} leads you under the ship and out at the back.

                  “After them!” howls the Captain. “Turn her round!”

                  They are still turning her round when you lose sight of them.
                go: plughole
            fail:
              - say: "{name} crawls under the ship, finds a handy hatch, and climbs out in the middle of the pirates’ lunch."
              - *pirates-1
              - *pirates-2
              - *pirates-3
              - *pirates-4
              - *pirates-5
          - label: Send a Spook up through the deck, moaning
            if: tribe spook
            do:
              - say: |-
                  “Woooo,” says the Spook.

                  “A GHOST!” gasps the Captain. “On MY ship! Oh, lads, we’re a ghost ship! Wait till the other pirates hear!” They all want autographs, and they promise you a lift whenever you like.
                set: pirate-friends
                go: plughole
          - label: Save them the trouble, and board them
            do:
              - say: “Oh, that IS kind,” says a pirate, and he helps you up the ladder before he draws his cutlass.
              - *pirates-1
              - *pirates-2
              - *pirates-3
              - *pirates-4
              - *pirates-5

      - id: plughole
        title: The Plughole
        tile: plughole
        aloud: |-
          The sun is setting when you reach the middle of the sea. Here is the great whirlpool, stopped in mid-swirl. It winds down and down into the dark like a green glass helter-skelter.

          There is a notice. GO AWAY. THE MANAGEMENT.

          Behind it is a smaller notice. PLEASE.

          “Now, whatever you do,” says Shortly, “you must be sure not to… not tooo… nnnn…”
        secret: Pause, and see whether anyone thinks of winding him up before they jump. Every way down gets there. Shortly was going to say “forget a mat”.
        search:
          - say: "{name} finds a third notice, crumpled up and thrown away. It says I DIDN’T MEAN TO, and then there is a blot. Beside it is a first-aid box."
            give: wake-up-potion
        choices:
          - label: Wind Shortly up, and hear the rest
            do:
              - say: |-
                  Crrk, crrk, crrk. “…forget a mat!” says Shortly, and he opens a little cupboard.

                  You each sit on a bristly mat. You shuffle to the edge. Then round you go, and round, and round and round and roundandroundand…
              - &bottom
                say: |-
                  Down and down, past the herrings, past the cod, past things with lamps on their noses, until the sky is a little gold coin far above you.

                  Bump.

                  It is very dark, and it smells of oil. Somebody strikes a match.

                  “Hello, hello, hello,” says a voice with claws. “Who’s parked HERE?”
                end: true
          - label: Slide down standing up, like Mrs Pumphrey
            check: DEX
            pass:
              - say: Knees bent, arms out, penguin under one elbow, {name} swoops over the edge with everyone else hanging on behind. It is the finest piece of surfing ever seen, and a haddock who sees it is never the same again.
              - *bottom
            fail:
              - say: "{name} goes down standing up, then sitting down, then upside down, and then in a sort of knot with everybody else. The bumping winds Shortly up. “…forget a mat!” he says."
              - *bottom
          - label: Climb down the plug chain
            check: STR
            pass:
              - say: Every link is as big as a door. {name} goes first, with the penguin for a rucksack, and shows everyone where to put their feet.
              - *bottom
            fail:
              - say: "{name} takes a firm grip on the chain. It is a pity that the other end is not fixed to anything."
              - *bottom
          - label: Fly everyone down, one at a time
            if: flying
            do:
              - say: You drift down the middle of the whirlpool like dandelion seeds, with the last of the sunset shining through the walls.
              - *bottom

  - title: Under the Works
    recap: >
      Last time, the sea went tick, tick, clunk, and stopped, with Mrs Pumphrey still on top of a wave. A notice
      said that the tide was cancelled, by order of the Management, so the town gave you a very stiff Complaint
      to deliver. You walked out over the waves with Shortly the penguin, all the way to the great whirlpool,
      and down you went. Now, who remembers what to do when Shortly starts to… slow… dowwwn?
    xp:
      - {for: Finding a way through the works of the sea, xp: 500}
      - {for: Giving a lost pet a home, xp: 25, if: pet}
      - {for: Learning the Management’s lullaby, xp: 25, if: lullaby}
      - {for: Finding out about the day off, xp: 25, if: day-off}
      - {for: Cheering up eight small shrimps, xp: 25, if: drawing}
      - {for: Getting the whale going again, xp: 30, if: whale-friend}
    scenes:
      - id: underside
        title: The Underneath
        tile: underside
        aloud: |-
          The lamps flicker on, and you see what nobody ever sees: the underneath of the sea.

          Every wave is on a long brass stick. Every stick is on a wheel, and every wheel is on a bigger wheel, for miles and miles, and none of it is moving.

          A line of crabs in peaked caps is writing in little notebooks. “Can’t stop here,” says the first crab. “We’ve given a ticket to every wave in the ocean. Now it’s your turn.”
        secret: The Clampers are traffic wardens. They talk without opening their mouths, and love rules more than anything. They can only walk sideways. Any made-up rule, permit or badge deserves a WIS roll.
        search:
          - say: Everything that was ever dropped off a pier has rolled down here. {name} finds eleven pairs of sunglasses and a good deal of ice-cream money.
            gold: 10
        defeated:
          - if: fight-won
            say: Torn-up tickets drift down like snow. Shortly sweeps them into a neat pile, and leads you to a door marked LOST PROPERTY.
          - if: fight-talked
            say: “Move along, then,” calls the last crab, from a distance. “Nothing to see.” You move along, to a door marked LOST PROPERTY.
          - if: fight-rescued
            say: You have each been given a ticket for Lying Down in a Standing Area. But the crabs have gone to tea, and there is nobody guarding the door marked LOST PROPERTY.
          - go: lost-property
        choices:
          - label: Point out that the crabs have stopped here too
            check: WIS
            pass:
              - say: |-
                  “And how long,” asks {name}, “have YOU been parked there?”

                  The crab goes pale. Slowly, he writes himself a ticket. The next crab gives him a ticket for stopping to write it. When you tiptoe away, they have all clamped each other, and they have never been happier.
                go: lost-property
            fail:
              - say: “Being Clever in a Restricted Zone,” says the crab, licking his pencil. “That’s a clamping, that is.”
              - &crabs-1 {if: not party 2, monsters: [clamper]}
              - &crabs-2 {if: party 2 and not party 3, monsters: [clamper, clamper, clamper]}
              - &crabs-3 {if: party 3 and not party 4, monsters: [clamper, clamper, clamper, clamper, clamper]}
              - &crabs-4 {if: party 4 and not party 5, monsters: [clamper, clamper, clamper, clamper, clamper, clamper]}
              - &crabs-5 {if: party 5, monsters: [clamper, clamper, clamper, clamper, clamper, clamper, clamper]}
          - label: Dance, so that nobody can say you have stopped
            check: DEX
            pass:
              - say: "{name} starts a conga. Da da da da da, HEY! The crabs search their rule books, but you are definitely moving. By the time you reach the far door, two of them have joined on at the back."
                go: lost-property
            fail:
              - say: "{name} starts a conga. Da da da da da, CRUNCH. That was somebody’s cap, and he was in it."
              - *crabs-1
              - *crabs-2
              - *crabs-3
              - *crabs-4
              - *crabs-5
          - label: Let one of the Shellfolk ask after the family
            if: tribe shellfolk
            do:
              - say: The crab peers. “Hang on. I know that shell. Aren’t you our Doreen’s cousin’s youngest? Haven’t you GROWN!” You all have to look at a great many pictures of eggs, but he tears up the tickets.
                go: lost-property
          - label: Pay the fine
            pay: 40
            do:
              - say: The crab is bitterly disappointed. He counts it twice, hoping that it is wrong, and then gives you a receipt, and a receipt for the receipt.
                go: lost-property
          - label: Tear up the ticket
            do:
              - say: Rrrrrip. One of the younger crabs faints. The rest put away their pencils, and get out their clamps.
              - *crabs-1
              - *crabs-2
              - *crabs-3
              - *crabs-4
              - *crabs-5

      - id: lost-property
        title: Lost Property
        tile: lost-property
        aloud: |-
          Here is everything that the sea has ever washed away. There is a mountain of left flip-flops. There is a whole wall of swimming trunks, which must have been awkward for somebody. There is a small city called Atlantis, with a label on it.

          And from the very top of the flip-flops, inside a rusty lobster pot, something is watching you. Its label says: ONE SEA DRAGON, SMALL. ANSWERS TO CRUMPET. NOT CLAIMED.
        secret: This is the pet, and it has been waiting for a long time. Every kind attempt wins it, though a miss brings the flip-flops down. Let the children name it. Ask each of them what they once lost, and let them spot it on a shelf.
        search:
          - say: "{name} rummages in a box marked HEROES, THINGS DROPPED BY. Under nine damp capes is something that still works."
            give: singing-sword
        choices:
          - label: Climb the flip-flops and pick the lock
            if: not pet
            check: DEX
            pass:
              - say: Flip, flop, flip, flop, up goes {name}, and tickles the lock with a lost hairpin. Click.
              - &pet
                say: |-
                  Out creeps a baby dragon, no bigger than a teapot. It looks at {name}. It looks at its label. Then it eats the label, climbs on to {name}’s shoulder, and sighs a long, warm sigh that smells of baking.

                  “Claimed,” says Shortly, and he ticks it off.
                give: baby-dragon
                set: pet
            fail:
              - say: Flip, flop, flip, flop, flipflopflipflopFLIPFLOP. It is an avalanche. When {name} has been dug out, the lobster pot is lying there with its door open.
                hurt: d4
              - *pet
          - label: Fill in a claim form for the poor thing
            if: not pet
            check: WIS
            pass:
              - say: The form asks, “When did you lose it?” {name} thinks, and writes, “We didn’t know that we had, until now.” Shortly has to blow his beak. He stamps the form, and the pot comes down on a string.
              - *pet
            fail:
              - say: The form has ninety questions. {name} gets in a muddle, and is labelled and put on a shelf by a machine. It is the top shelf, though, and the pot opens easily from there. Getting down is the part that hurts.
                hurt: d4
              - *pet
          - label: Send one of the Smallfolk up the parcel chute
            if: tribe smallfolk and not pet
            do:
              - say: There is a scuffle inside the wall, and a sneeze inside the ceiling. Then a small arm comes out of a hatch and lifts the latch.
              - *pet
          - label: Heave open the locker marked THE MANAGEMENT
            check: STR
            pass:
              - say: |-
                  {name} heaves, and the door groans open. Inside there is just one thing, a child’s red spade, very old and very clean. The label says: FOUND 900 YEARS AGO. WHAT IS IT FOR? Underneath, in newer ink, it says: MUST TRY THIS ONE DAY.

                  It looks as if it was meant to be packed, and got left behind. You take it along.
                set: spade
            fail:
              - say: "{name} heaves, and the handle comes off. Shortly ties a label to it and puts it on a shelf. “That’s the quickest that we’ve ever found anything,” he says."
          - label: Follow the smell of toast
            do:
              - go: oddment

      - id: oddment
        title: Madam Oddment
        tile: oddment
        aloud: |-
          Round the corner, at the very bottom of the sea, a giant tortoise is making toast. She has a whole shop on her shell, with a stripy awning and a bell. You are quite sure that you passed her this morning on the promenade, going the other way.

          “There… you… are,” says Madam Oddment. “I thought… you’d never… get here. I took… a short… cut.”
        secret: |-
          This is the half-way point, and a good time for real toast. Speak as slowly as the children can bear. She never explains how she got here. The toast heals everyone, and a waking potion is a wise thing to buy.

          Two doors lead on, and there is time for only one. Each holds something that will help to calm the Management.
        enter:
          - say: She butters a slice for everyone. It takes some time, but it is the best toast that you have ever eaten. Behind her are two doors. Music is coming from one, and sneezing from the other.
            heal: 3d6
            everyone: true
            vendor: true
        search:
          - say: “Looking… for something?” Madam Oddment nods at a basket marked FREE TO NOSY PEOPLE. Inside is a jam tart, with {name}’s name already piped on it.
            give: jam-tart
        choices:
          - label: Ask her what she knows about the Management
            check: WIS
            pass:
              - say: “Came in… on Monday,” says Madam Oddment. “Bought… a sun hat. Size… ninety. It was… too small.” She chews for a while. “People who put up… a lot… of notices… are mostly… frightened… of something.”
            fail:
              - say: “The Management… is…” says Madam Oddment. You all lean in. “…a…” You lean in further. She has gone to sleep. Shortly walks round the back to look for her key.
          - label: Help her to get a crate down from the roof
            check: STR
            pass:
              - say: "{name} lifts it down. “Thank… you. I’ve been reaching… for that… since… March.” She opens it, and gives you the top one."
                give: wake-up-potion
            fail:
              - say: |-
                  The crate comes down much faster than {name} expected. It is full of bells.

                  “Every… thing,” says Madam Oddment, when it is quiet again, “is such… a rush… with you… young people.”
          - label: Go through the musical door
            do:
              - go: ballroom
          - label: Go through the sneezing door
            do:
              - go: salt-cellar

      - id: ballroom
        title: The Night Light Department
        tile: ballroom
        aloud: |-
          This is where they make the glimmer that you see on the sea at night. Hundreds of glass jellyfish hang from the ceiling like chandeliers. In the middle is a music box as big as a bandstand, going plink… and, a long time afterwards… plonk.

          “We play the Management to sleep,” tinkle the jellyfish. “Every night, up the speaking tube. But now the tune has run down, and we can’t remember how it goes.”
        secret: The jellyfish all speak together, in a dreamy whisper. The tune is any lullaby that your family knows, so ask the children which it is, and hum it together. They may try all three ways. Knowing it makes the last fight easier.
        search:
          - say: "{name} finds a jar of spare glimmer behind the music box. The jellyfish say to keep it, since it is nearly past its date."
            give: ring-of-sparks
        choices:
          - label: Turn the great handle of the music box
            if: not lullaby
            check: STR
            pass:
              - say: "{name} leans on the handle, and round it goes. Plink, plonk, plinkety plonk…"
              - &lullaby
                say: |-
                  Why, you know this one! Somebody used to sing it to you. One by one the jellyfish light up, pink and green and gold, and begin to waltz.

                  “That’s it,” they sigh. “It never fails. But nobody has said thank you down the tube since Tuesday. We don’t think that it has been to bed at all.”
                set: lullaby
                go: bucketingham
            fail:
              - say: "{name} turns the handle the wrong way. The tune plays backwards, three jellyfish wake up screaming, and the handle whips round and smacks {name} on the ear."
                hurt: d4
          - label: Read the tune from the pins on the drum
            if: not lullaby
            check: WIS
            pass:
              - say: High pin, high note. Low pin, low note. {name} walks along the drum, humming.
              - *lullaby
            fail:
              - say: "{name} studies the pins, and hums them with great feeling. “That’s the rivets,” say the jellyfish. “You are humming the rivets.”"
          - label: Hop along the keys and play it with your feet
            if: not lullaby
            check: DEX
            pass:
              - say: Every key has a worn patch, and {name} simply follows them. Hop, hop, skip, and the splits.
              - *lullaby
            fail:
              - say: "{name} slips, and grabs a dangling jellyfish. Bzzzt! For a moment, {name} is the brightest thing in the room."
                hurt: d4
          - label: Say good night, and tiptoe on
            do:
              - say: “Plink,” says the music box sadly, as you shut the door. You are a long way down the passage before it says “Plonk.”
                go: bucketingham

      - id: salt-cellar
        title: The Salt Cellar
        tile: salt-cellar
        aloud: |-
          Have you ever wondered why the sea is salty? It is because of a walrus called Brian. He sits on a stool with one small salt shaker, and he has been at it for a very long time.

          “Aaa-CHOO!” says Brian. “I picked up the pepper by mistake. I can’t see to find the right one. Aaa-CHOO! I’d tell you all about Tuesday, if I could only stop… stop… AAAA…”
        secret: Do the sneezes as big as you like. Any cure that the children invent is worth a roll, and they may try all three below. What Brian knows makes the last fight easier.
        search:
          - say: "{name} opens a cupboard marked VINEGAR (DO NOT ADD UNTIL TOLD), and finds something better at the back."
            give: ring-of-sparks
        choices:
          - label: Hold his nose
            if: not day-off
            check: STR
            pass:
              - say: It takes both arms and a knee. Brian swells up, his ears go toot, and it is all over.
              - &brian
                say: “Bless me,” says Brian. “Well. Nine hundred years, the Management’s been winding this sea, and never a day off. So we all clubbed together and gave it Tuesday. Go to the seaside, we said. Have a nice time.” He twiddles his whiskers. “It was so excited. It made a list. I do hope that nothing went wrong.”
                set: day-off
                go: bucketingham
            fail:
              - say: “…CHOO!” {name} crosses the room without touching the floor, and leaves a {name}-shaped hole in a heap of salt.
                hurt: d4
          - label: Snatch the pepper pot between sneezes
            if: not day-off
            check: DEX
            pass:
              - say: “Aaa…” {name} darts in. “Aaaa…” {name} swaps the pots. “Aaaa… ah. Oh. That’s better.”
              - *brian
            fail:
              - say: "{name} grabs the pot, and the lid comes off. Everybody sneeze! Even Shortly does, and he has to go and fetch his beak."
                hurt: d2
          - label: Tell him to say “pineapple” backwards
            if: not day-off
            check: WIS
            pass:
              - say: “El… pa… enip?” says Brian. He thinks so hard that the sneeze gets bored and goes away.
              - *brian
            fail:
              - say: “Pineapple backwards,” says Brian. “CHOO!” You are all now lightly seasoned.
          - label: Say “Bless you”, and run for it
            do:
              - say: The next sneeze blows you out of the door and all the way down the passage, which saves a walk.
                go: bucketingham

      - id: bucketingham
        title: Bucketingham
        tile: bucketingham
        aloud: |-
          The passage opens out, and you all stop and stare.

          It is a city, and it is made of sandcastles. There are thousands of them, grand ones and wonky ones, with lolly-stick bridges and a light in every window.

          “Didn’t you know?” says Shortly. “The tide doesn’t knock them down. It collects them. Every grain is numbered. They’re put back together here, for anyone who needs a home.”
        secret: |-
          This is the heart of the story, so take your time. If your children have ever built a sandcastle, it is here: ask what it looked like, and tell them who lives in it now.

          The castle that Mrs Potted is waiting for is the one on the beach. The Management never leaves its office, and has no idea that this place exists.
        enter:
          - say: |-
              In the middle of the street is one empty space. A shrimp is sitting in it, on a suitcase, with eight little shrimps in a row.

              “Mrs Potted,” she says. “We were promised a lovely new one on Tuesday’s tide. Eight towers, so they could have a bedroom each. STOP that, Kevin. It never came. I expect whoever made it thought that it was too good for shrimps.”
            set: shrimps
        search:
          - say: "{name} finds a small, lopsided castle that looks strangely familiar. An old winkle comes to the door. “Did you make this?” he says. “Years ago? I’ve been so happy here.” He insists on paying some rent."
            gold: 12
        choices:
          - label: Juggle the little shrimps, to cheer them up
            if: not drawing
            check: DEX
            pass:
              - say: "{name} gets all eight in the air at once, squealing with joy. “Again!” they shout. “Again! Kevin’s been sick! Again!”"
              - &drawing
                say: |-
                  Afterwards the smallest shrimp gives you a crayon drawing. It shows a castle with eight towers, and a face at every window. Across the top it says THANK YOU FOR OUR HOWSE.

                  “It’s for whoever made it,” she says. “In case you meet them.”
                set: drawing
            fail:
              - say: "{name} throws up eight shrimps and catches seven. There is a long search. Kevin is found in {name}’s ear, having the time of his life."
              - *drawing
          - label: Build them a shelter to be going on with
            if: not drawing
            check: STR
            pass:
              - say: "{name} drags over half a rowing boat and props it up on an anchor. It is not a castle, but it has a roof, and Mrs Potted takes off her hat for the first time since Tuesday."
              - *drawing
            fail:
              - say: "{name} builds a shelter, which falls down. The little shrimps think that this is the best game ever, and ask for it four more times."
              - *drawing
          - label: Think hard about where you have seen eight towers
            check: WIS
            pass:
              - say: Eight towers. Due on Tuesday’s tide. {name} remembers a toffee-paper flag, and a wave that stopped just before it landed. That was very lucky for the sandcastle, wasn’t it? Very lucky indeed. Hmmm.
                set: rings
            fail:
              - say: "{name} thinks of eight towers, then of eight towels, and then of eight toasted teacakes, and after that it is no use trying to think of anything else."
          - label: Let a Human explain how sandcastles are made
            if: tribe human
            do:
              - say: A crowd gathers. “You mean that CHILDREN build them?” says a whelk. “For nothing? In their HOLIDAYS?” They are so moved that they take up a collection.
                gold: 8
          - label: Promise to hurry, and go to catch the whale
            do:
              - go: station

      - id: station
        title: The Whale Now Standing at Platform Two
        tile: station
        aloud: |-
          The only way to Head Office is by whale. She is waiting at the platform, a hundred feet of blue enamel, with seats inside. But she has been standing still for three days, and she has gone orange round the edges.

          The orange is moving. It has hundreds of little legs. It is going munch, munch, munch.

          “Rustlings,” groans the whale. “Ohhh, they do itch. I regret to annooounce that I am being eaten.”
        secret: The whale is called Dolores, and she speaks like a slow, sad station announcer. Rustlings are fluffy, greedy and not at all clever. They hate oil and love old iron. If the party gets rid of them, Dolores will race them home in act 3.
        enter:
          - say: |-
              “Keep calm!” squeaks Shortly, who is made of tin, from on top of somebody’s head. “Just remember that the sea always… it alwaaays…”

              Crrk, crrk, crrk.

              “…No. It’s gone again.”
        search:
          - say: The chocolate machine on the platform has not worked for two centuries. {name} presses the button anyway, and something drops into the tray.
            give: hot-chocolate
        defeated:
          - if: fight-won
            say: You brush off the last orange crumbs, and polish Dolores until you can see your faces in her.
          - if: fight-talked
            say: The munching fades away down the tunnel. Dolores gives a long, long wriggle of relief.
          - if: not fight-rescued
            set: whale-friend
            go: inside
          - say: The Rustlings have eaten so much that they have dropped off, in both senses. Dolores is full of holes, but she thinks that she can manage one more trip.
            go: inside
        choices:
          - label: Roll the great oil drum over, and give her a bath
            check: STR
            pass:
              - say: Glug, glug, glug. {name} tips it over her from nose to tail. The Rustlings scrabble, skid, and shoot off the end of the whale like peas off a knife.
                set: whale-friend
                go: inside
            fail:
              - say: "{name} gives the drum a mighty push, and it does not move at all. It only goes BONG. The Rustlings think that this is the dinner gong, and they all turn round and look at your buckles."
              - &rust-1 {if: not party 2, monsters: [old-rusty]}
              - &rust-2 {if: party 2 and not party 3, monsters: [old-rusty, rustling, rustling]}
              - &rust-3 {if: party 3 and not party 4, monsters: [old-rusty, rustling, rustling, rustling]}
              - &rust-4 {if: party 4 and not party 5, monsters: [old-rusty, rustling, rustling, rustling, rustling, rustling]}
              - &rust-5 {if: party 5, monsters: [old-rusty, rustling, rustling, rustling, rustling, rustling, rustling]}
          - label: Be a waiter, and recommend the anchor
            check: [WIS, DEX]
            pass:
              - say: "{name} glides up with a napkin over one arm. “The whale is rather tough today. May I suggest the anchor? It is three hundred years old, and served on a bed of chain.” They follow in a line, tucking in their bibs."
                set: whale-friend
                go: inside
            fail:
              - say: |-
                  “And what’s that?” ask the Rustlings, pointing at Shortly.

                  “That’s the penguin,” says {name}.

                  “We’ll have the penguin.”
              - *rust-1
              - *rust-2
              - *rust-3
              - *rust-4
              - *rust-5
          - label: Let a Mech lead them away, smelling delicious
            if: tribe mech
            do:
              - say: The Mech strolls past and shows a little ankle. Every Rustling looks up. There follow three laps of the station at top speed, a quick sidestep, and the slam of a broom cupboard door.
                set: whale-friend
                go: inside
          - label: Scrub them off the hard way
            do:
              - say: You roll up your sleeves. The orange fluff rises up to meet you, and the biggest lump of it has a beard.
              - *rust-1
              - *rust-2
              - *rust-3
              - *rust-4
              - *rust-5

      - id: inside
        title: Inside the Whale
        tile: inside
        aloud: |-
          Dolores opens wide. “Mind the gap,” she says, “and the tonsils.”

          Inside there are plush seats, and little lamps with fringes. With the last of her clockwork she slides away, down the deepest trench in the sea. It is past midnight. Through the portholes you can see huge dents in the walls, in rows, all perfectly round.

          “Those are the Management’s fingerprints,” says Shortly, in a small voice.
        secret: A quiet moment to end the act. Ask what the children think is going on, and admire every theory equally. Shortly is frightened that the Management will be cross with him.
        search:
          - say: Down the back of a seat, {name} finds a wooden puppet’s nose, a bookmark that says JONAH, and some change.
            gold: 8
        choices:
          - label: Tell Shortly that you will stick together
            do:
              - say: “Nobody has ever stuck to me before,” says Shortly, “except a magnet, once.” He holds your hand all the rest of the way.
              - &terminus
                say: |-
                  The whale slows down. Ahead is a black iron door, as high as a cliff. The notice on it is written in big, shaky letters, and the ink has run.

                  THERE IS NOTHING THE MATTER. THE MANAGEMENT.

                  “Head Office,” whispers Dolores. “All change.”
                end: true
          - label: Practise reading out the Complaint
            check: WIS
            pass:
              - say: “Dear Sir, Madam or Thing,” reads {name}. “We are EXTREMELY DRY.” It is magnificent. Even the lamps look ashamed of themselves.
              - *terminus
            fail:
              - say: “Six eggs,” reads {name} sternly. “One cabbage. Ointment.” It is the Mayor’s shopping list. The Complaint is on the other side.
              - *terminus
          - label: Raid the buffet trolley as it rolls past
            check: DEX
            pass:
              - say: "{name} hooks a flask of cocoa and a bag of buns without spilling a drop. You have a midnight feast inside a whale, which is something that very few people can say."
              - *terminus
            fail:
              - say: "{name} leaps on to the trolley, which carries on to the far end of the whale. Dolores hiccups. {name} comes back much faster, wearing a bun."
              - *terminus

  - title: Speaking to the Management
    recap: >
      Last time, you went underneath the sea, where every wave is on a brass stick and not one wheel is turning.
      You found a way through the works, and rode down the deepest trench of all inside a whale called Dolores.
      There were huge round dents in the walls, and Shortly said that they were the Management’s fingerprints.
      The sea is still stopped, and Mrs Pumphrey is still up there. It is time to complain.
    xp:
      - {for: Starting the sea again, xp: 600}
      - {for: Getting past the Doorman without a fight, xp: 25, if: doorman-friend}
      - {for: Calming the Management and every arm with kindness, xp: 50, if: calmed}
      - {for: Delivering a small shrimp’s drawing, xp: 25, if: drawing}
      - {for: Bringing back the red spade, xp: 25, if: spade}
    scenes:
      - id: waiting-room
        title: The Waiting Room
        tile: waiting-room
        aloud: |-
          Behind the iron door are a thousand empty chairs and one very old magazine. A voice from the ceiling says, “Your complaint is important to us. You are number… ONE… in the queue. Your wait will be about… FOR EVER.”

          In front of the inner door stands a diving suit, nine feet tall. There is nobody in it but a goldfish.

          “Have you,” booms the goldfish, “an appointment?”
        secret: The Doorman is a goldfish called Gerald, who drives the suit. He has a huge voice, and forgets everything after about ten seconds. Ask “Have you an appointment?” as often as it gets a laugh. The electric eels work the lights, and join in any fight.
        search:
          - say: "{name} opens the magazine. It says that the wheel has been invented, but will never catch on. There is a free gift stuck to the cover."
            give: wake-up-potion
        defeated:
          - if: not fight-rescued
            say: “What was all that noise?” says the goldfish, a moment later. “Was there a party? Do go through.”
          - if: fight-rescued
            say: “Good heavens,” booms the goldfish. “Who did that to you? It’s a disgrace. You should complain. Go straight through.”
          - go: queue
        choices:
          - label: Wait ten seconds, and say that you are on your way back in
            check: WIS
            pass:
              - say: |-
                  The goldfish swims once round the helmet.

                  “Thank you for minding our place,” says {name}. “You did say to go straight in.”

                  “Did I?” booms the goldfish. “That sounds like me. Who are you? Who am I? Mind the step.”
                set: doorman-friend
                go: queue
            fail:
              - say: |-
                  {name} counts too fast, and waits for only nine seconds.

                  “I REMEMBER YOU!” booms the goldfish. He has never remembered anything before, and it goes to his head. He rings for the eels.
              - &door-1 {if: not party 2, monsters: [doorman]}
              - &door-2 {if: party 2 and not party 3, monsters: [doorman, eel, eel]}
              - &door-3 {if: party 3 and not party 4, monsters: [doorman, eel, eel, eel]}
              - &door-4 {if: party 4 and not party 5, monsters: [doorman, eel, eel, eel, eel]}
              - &door-5 {if: party 5, monsters: [doorman, eel, eel, eel, eel, eel, eel]}
          - label: Sneak your names into the appointment book
            check: DEX
            pass:
              - say: |-
                  {name} does it upside down, behind one back, with a pen on a chain.

                  “Why, here you are,” booms the goldfish. “The first in nine hundred years! And the ink’s still wet. Doesn’t time fly?”
                set: doorman-friend
                go: queue
            fail:
              - say: "{name} reaches for the pen. It is an electric eel."
              - *door-1
              - *door-2
              - *door-3
              - *door-4
              - *door-5
          - label: Turn his helmet round to face the wall
            check: STR
            pass:
              - say: |-
                  Skreeek. {name} gives it half a turn.

                  “Ah,” booms the goldfish, gazing at the wallpaper. “Night-time.” He begins to snore small bubbles.
                set: doorman-friend
                go: queue
            fail:
              - say: |-
                  {name} twists so hard that the helmet goes all the way round and back to the front.

                  “Wheee,” booms the goldfish. “I mean, SECURITY!”
              - *door-1
              - *door-2
              - *door-3
              - *door-4
              - *door-5
          - label: Say “No”, and keep walking
            do:
              - say: “Then I must throw you out,” booms the goldfish. He puts up two fists like coal scuttles. “What am I doing? Oh, yes.”
              - *door-1
              - *door-2
              - *door-3
              - *door-4
              - *door-5

      - id: queue
        title: An Orderly Queue
        tile: queue
        aloud: |-
          The next door has no handle. It has five hollows in a row, and a notice: THIS DOOR OPENS ONLY FOR AN ORDERLY QUEUE.

          In front of it, four little brass animals are pushing and shoving: a crab, an eel, a starfish and a whale. So is somebody yellow, whom you have met before.

          “I’ve never seen you in my life,” says the Duck. “This will be very easy.”
        secret: |-
          Read out both sides of the card. It helps to give five spoons or toys the animals’ names, and shuffle them about on the table. Wrong answers cost nothing. If they put the Duck first, they have believed it: ask what it said on the buoy.
        enter:
          - if: duck-fibs
            say: Luckily, you know all about that Duck. Whatever it says, the truth is just the opposite.
          - puzzle: true
        search:
          - say: Somebody has scratched a message on the wall, low down. It says, “Been here for eleven years. Do NOT listen to the duck.”
        solved:
          - say: |-
              Starfish, Crab, Eel, Duck, Whale. Click, click, click, quack, click. The five of them stand in a perfect line, and the great door rolls aside.

              “Wrong,” says the Duck softly. “I hope it all goes terribly.”

              It is the nicest thing that it has ever said to anyone.
            go: mainspring

      - id: mainspring
        title: The Mainspring
        tile: mainspring
        aloud: |-
          This is the heart of the sea. A silver spring, as wide as a town, lies coiled beneath your feet. Above it hangs a pendulum with the sun painted on one side and the moon on the other.

          The pendulum is stuck. Somebody has jammed it, in a great hurry, with a stick of seaside rock as thick as a tree. There are letters running through the middle. They say A PRESENT FROM MUCH PADDLING.
        secret: |-
          The sea needs two things: the pendulum must be freed, and then the Key must be turned. Every plan frees it. Eating the rock is a perfectly good plan, and somebody will think of it.
        search:
          - say: "{name} finds a locker marked IN CASE OF EMERGENCY. This does seem to be one. Inside is a pot of tea, still warm."
            heal: 2d6
            everyone: true
        choices:
          - label: Pull the rock out, like a sword from a stone
            check: STR
            pass:
              - say: "{name} takes hold and heaves. Out it comes with a sticky pop, which may well make {name} the rightful ruler of Much Paddling."
              - &freed
                say: |-
                  The pendulum swings free, and hangs there, waiting.

                  “Now we need only the Key,” says Shortly. “It fits any wave. They all have a keyhole round the back. It must be in there.”

                  He points a trembling flipper at a door marked THE MANAGEMENT. You knock. You knock again. It swings open.
                go: office
            fail:
              - say: "{name} pulls, and pulls, and the rock snaps. So does the sentence that Shortly was starting, which was “Mind the pendulum”. BONNNG."
                hurt: d6
              - *freed
          - label: Climb up and tap it in just the right place
            check: [WIS, DEX]
            pass:
              - say: "{name} shins up the pendulum, listens to the rock, and gives it one tiny tap between MUCH and PADDLING. It falls into ten thousand peppermints."
              - *freed
            fail:
              - say: "{name} taps it in just the right place. It would have been better not to be sitting on it at the time."
                hurt: d6
              - *freed
          - label: Eat it
            do:
              - say: It is a hard job, but that is what heroes are for. You lick, and crunch, and lick. An hour later you are bright pink, you can’t stop blinking, and you have eaten as far as PRESENT. The rest drops out by itself.
                heal: d4
                everyone: true
              - *freed

      - id: office
        title: The Office
        tile: office
        aloud: |-
          There is a desk with eight pens. There are eight mugs, and each says WORLD’S BEST BOSS, and each still has the receipt in it. There is an enormous chair.

          There is nobody in it.

          On the wall is a hook, labelled KEY OF THE SEA. You were expecting something that could hold up a ship. But it is a tiny hook, and the mark on the wallpaper shows a tiny key, a twiddly one, no longer than a flagpole on a…
        secret: Stop there, and let the children shout it. Then read the diary slowly, in a big, soft, careful voice. The Management has been on the beach all along. It came back just once, on Tuesday night, to jam the pendulum and put up its notices.
        enter:
          - say: |-
              A diary lies open on the desk. Every page for nine hundred years says, “Wound up the sea.” All but the last.

              “Tuesday. My day off! Went to the beach. Made a sandcastle. I have never made anything before. It is the best thing that I have ever done. Used the Key for a flagpole. Ten past four, and the tide is coming. It is going to break my castle. Have pulled the emergency cord.”
          - say: “Tuesday night. Have jammed the pendulum, and put up some notices. Am going back to keep guard. Shall go in disguise.”
          - say: |-
              “The beach,” says Shortly slowly. “That very big beach hut.”

              There is one more line, in wobbly writing. “If I am found out, I shall glue the whole sea down for good.” Beside the desk is a round, sticky mark, where an enormous pot of glue used to be.

              And above the door a little red lamp is flashing. It says: FOUND OUT.
        search:
          - say: "{name} looks in the bottom drawer. It holds nine hundred years of thank-you presents, meant for the staff, which the Management was too shy to hand out. One is labelled FOR A VISITOR, IF I EVER GET ONE."
            give: hero-cape
        choices:
          - label: Whistle for Dolores
            if: whale-friend
            do:
              - say: |-
                  The wall bursts open. “This is the non-stop service to Much Paaaddling,” booms Dolores, gleaming. “I’ve had a lovely rest. Kindly sit on my blowhole.”

                  You have just time to wonder why.
                set: early
                go: race
          - label: Shout up the speaking tube for the pirates
            if: pirate-friends
            do:
              - say: |-
                  Down the tube comes a rope, and up you go. The pirates have spent all night pushing their ship to the top of the tallest wave in the sea. “Hold on to your hats!” roars Captain Doldrum. “Jeremy, take the brick away!”

                  At the bottom of the wave, the ship stops. You don’t.
                set: early
                go: race
          - label: Post yourselves up the message tube
            check: WIS
            pass:
              - say: "{name} writes BEACH, FIRST CLASS, THIS WAY UP, and sticks a stamp on everybody’s forehead. You climb into the tube. THOOP!"
                set: early
                go: race
            fail:
              - say: "{name} forgets the postcode. THOOP! You are delivered to a lighthouse, an iceberg, and a very surprised lady in a bath, before somebody writes TRY THE BEACH on you."
                go: race
          - label: Bend back the enormous chair, and use it as a catapult
            check: STR
            pass:
              - say: "{name} hauls the chair back until the springs squeal, aims at the skylight, and hops on with the rest of you. Ker-TWANG!"
                set: early
                go: race
            fail:
              - say: It turns out to be a swivel chair. You go round four hundred times, and then leave by the skylight, in no particular order.
                go: race

      - id: race
        title: The Quick Way Back
        tile: race
        aloud: |-
          AAAAAAAAAAAA!

          (Breathe in.)

          AAAAAAAAAAAA!

          You shoot across the top of the sea, just as the sun comes up on Saturday. Waves flash by like fence posts. There goes the Plughole! There goes the buoy! There goes a giant tortoise, walking slowly the other way! And here comes the beach, very quickly indeed.

          “Does anybody know,” shouts Shortly, “how we stop?”
        secret: Everybody should do the scream. This is one quick roll before the last fight. A miss means a few bruises.
        search:
          - say: "{name} has a look round, at ninety miles an hour, and swallows a fly."
        choices:
          - label: Aim for the candyfloss stall
            check: DEX
            pass:
              - say: “Left a bit,” calls {name}. “Right a bit.” FLUMP. It is like landing in a warm pink cloud, and it counts as breakfast.
                heal: d6
                everyone: true
                go: dawn
            fail:
              - say: You miss the candyfloss stall, and hit the coconut shy. On the bright side, you win a coconut.
                hurt: d4
                everyone: true
                go: dawn
          - label: Grab the end of the pier as it goes by
            check: STR
            pass:
              - say: "{name} catches a lamp post with one hand and everyone else with the other. You whirl round it three times and step off on to the sand, as if you always arrive like this."
                go: dawn
            fail:
              - say: "{name} catches a lamp post, and holds on tight. Now you are all going just as fast, with a lamp post. The sand is harder than it looks."
                hurt: d4
                everyone: true
                go: dawn
          - label: Squawk for the gulls
            if: gull-friends
            do:
              - say: “SQUAWK!” Up from the pier comes a clattering silver cloud. The gulls catch you by your collars, and set you down as carefully as if you were chips. They have even saved you some.
                heal: d6
                everyone: true
                go: dawn
          - label: Fly, of course
            if: flying
            do:
              - say: Oh, yes. One of you can fly. Everyone else grabs an ankle, and you float down like a bunch of balloons.
                go: dawn

      - id: dawn
        title: The Biggest Beach Hut
        tile: dawn
        aloud: |-
          “Lovely once you’re in!” calls Mrs Pumphrey.

          There is the wave. There is the sandcastle. You walk up to the enormous stripy beach hut, and knock.

          “Nobody in,” says the beach hut.

          Then it stands up. Planks rain down. Out comes a long brass arm, and another, and six more. Above them rise two eyes like lighthouse lamps, and a very small sun hat. It is a clockwork octopus as big as the Town Hall.
        secret: |-
          The Management is not wicked. It is frightened, tired out and wound up far too tight, like anyone in a tantrum. Bonks let its spring run down and do it no harm, and kind words work too.

          First the party has one chance to say something. A good start means an easier fight. Each Arm fights by itself, even after the rest has calmed down. Whatever they found out on the way gives them more things to say during it.
        enter:
          - say: |-
              “YOU CAN’T HAVE IT!” howls the Management. “I MADE IT, AND IT’S MINE, AND NOTHING IS GOING TO HAPPEN TO IT EVER!”

              The key in its back is whizzing round. Steam is whistling out from under the hat.

              “It’s overwound!” cries Shortly. “It can’t listen properly until it has run down!”
          - say: “Need… a hand?” says somebody in a deckchair. It is Madam Oddment, and she is half-way through an ice cream. “I took… a short… cut.”
            ally: oddment
          - if: early
            say: You have come so fast that the Management is still struggling to get the lid off the glue.
          - if: not early
            say: The glue is already open. A great golden dollop lands on your feet, and you lose some skin getting loose.
            hurt: d4
            everyone: true
        defeated:
          - if: fight-talked
            set: calmed
          - if: fight-rescued
            say: The Management stares at the sticking plasters. “Did I do that?” it says. “Oh, no. Oh, I never meant to.” The key in its back slows down, and stops.
          - go: castle
        search:
          - say: |-
              Among the planks {name} finds a list. It says: 1. PADDLE. 2. ICE CREAM. 3. SANDCASTLE. 4. MAKE A FRIEND. The first three have been ticked.
            set: list
        choices:
          - label: Say that it is a really good sandcastle
            check: WIS
            pass:
              - say: |-
                  “It’s the moat that I like best,” says {name}.

                  The arms stop thrashing, and go shy. “Do you really?” says the Management. “It took ages. NO! YOU’RE JUST SAYING THAT!”
              - &boss-1 {if: not party 2, monsters: [management]}
              - &boss-2 {if: party 2 and not party 3, monsters: [management, arm, arm]}
              - &boss-3 {if: party 3 and not party 4, monsters: [management, arm, arm, arm, arm]}
              - &boss-4 {if: party 4 and not party 5, monsters: [management, arm, arm, arm, arm, arm, arm]}
              - &boss-5 {if: party 5, monsters: [management, arm, arm, arm, arm, arm, arm, arm, arm]}
            fail:
              - say: |-
                  “Never mind,” says {name} kindly. “It’s only sand.”

                  All along the promenade, people close their eyes.

                  “ONLY,” says the Management, “SAND?” It stamps, and the whole beach jumps up and hits you.
                hurt: d4
              - &rage-1 {if: not party 2, monsters: [management]}
              - &rage-2 {if: party 2 and not party 3, monsters: [management, arm, arm]}
              - &rage-3 {if: party 3 and not party 4, monsters: [management, arm, arm, arm, arm, arm]}
              - &rage-4 {if: party 4 and not party 5, monsters: [management, arm, arm, arm, arm, arm, arm, arm, arm]}
              - &rage-5 {if: party 5, monsters: [management, arm, arm, arm, arm, arm, arm, arm, arm]}
          - label: Run in and out of the arms until they tangle
            check: DEX
            pass:
              - say: Over, under, round the back and through the loop! {name} skids to a stop, and part of the Management is tied in a neat bow. It comes after you with what is left.
              - *boss-1
              - *boss-2
              - *boss-3
              - *boss-4
              - *boss-5
            fail:
              - say: Over, under, round the back and through the… no, that was under. {name} is picked up by one ankle, shaken like a sandy towel, and put back.
                hurt: d4
              - *rage-1
              - *rage-2
              - *rage-3
              - *rage-4
              - *rage-5
          - label: Wrestle the glue away
            check: STR
            pass:
              - say: "{name} tugs. The Management tugs. {name} lets go. SPLOT! It will be some time before all of those arms come unstuck from that hat."
              - *boss-1
              - *boss-2
              - *boss-3
              - *boss-4
              - *boss-5
            fail:
              - say: It is a tug of war, with two arms on one side and eight on the other. {name} does the sum while flying through the air.
                hurt: d4
              - *rage-1
              - *rage-2
              - *rage-3
              - *rage-4
              - *rage-5
          - label: Point to the tower that you mended
            if: mended
            do:
              - say: “That was YOU,” says the Management. “I watched through the keyhole. You were so careful.” For a moment it looks as if the arms will refuse to fight you at all. But it is still wound up much too tight, and here it comes!
              - *boss-1
              - *boss-2
              - *boss-3
              - *boss-4
              - *boss-5

      - id: castle
        title: What the Tide Is For
        tile: castle
        aloud: |-
          The Management lies in a heap, with all its arms curled round the sandcastle. It is crying. It sounds like a drawer full of spoons.

          Shortly looks at the Complaint. Then he unfolds it, and holds it up, and the Management blows its nose on it.

          “I know that I have to start the sea,” it says. “But what’s the use of making something, if it just gets washed away?”
        secret: Put that question to the children, and wait. Whatever they answer is right, and the Management should take it very seriously. Then let them decide what becomes of the castle. All three endings are happy ones.
        enter:
          - say: |-
              Now that it can listen, you tell it all about Bucketingham: the streets, and the lighted windows, and the one empty space.

              “They go somewhere?” whispers the Management. “Somebody LIVES in them? I never knew. I only do the winding.”
          - if: drawing
            say: |-
              You hand over the smallest shrimp’s drawing. The Management holds it in the tips of all eight arms, and reads it three times.

              “That’s not how you spell house,” it says. “It’s much better.”
          - if: spade
            say: And you give it the little red spade. “I left it behind!” says the Management. “I had to do the whole moat with a teaspoon. Oh, think what I could make with THIS.”
        search:
          - say: "{name} peeps in at the castle gate. There is a staircase inside, with banisters. There is even a doormat. Nobody was ever going to see it, and it says WELCOME."
        choices:
          - label: Let the tide take the castle to Mrs Potted
            do:
              - say: |-
                  The Management thinks for a long time. Then it reaches out, very gently, and makes eight tiny beds, one in each tower. On the gate it writes FRAGILE.

                  “There,” it says. “Now it’s finished.” It draws out the flagpole, and hands it to you.
                set: posted
                go: high-tide
          - label: Carry the castle to safety, and build the shrimps another
            check: STR
            pass:
              - say: "{name} slides a beach hut door underneath, and carries the castle up to the promenade without spilling a grain."
              - &another
                say: |-
                  Then you all build a second one, for the shrimps. The Management does all eight towers at once.

                  “Why, this one’s even better,” it says, astonished. “Does that happen EVERY time?” It draws the flagpole out of the old castle, and hands it to you.
                set: kept
                go: high-tide
            fail:
              - say: "{name} staggers up to the promenade with the castle on a door. It arrives with rather more of a lean than it had, but the Management says that this gives it character."
              - *another
          - label: Get the whole town building, and send a whole street
            check: WIS
            pass:
              - say: "{name} climbs on a deckchair and makes such a speech that people run out of their houses in their pyjamas."
              - &street
                say: |-
                  The Management gives back all the buckets. By nine o’clock there are two hundred castles on the beach, with the eight-towered one in the middle.

                  “It’s nicer with other people,” it says. “Nobody told me that, either.” It draws out the flagpole, and hands it to you.
                set: street
                go: high-tide
            fail:
              - say: "{name} climbs on a deckchair to make a speech, and it folds up. But everyone comes out to watch {name} being unfolded, and then they stay to dig."
              - *street

      - id: high-tide
        title: High Tide
        tile: high-tide
        aloud: |-
          Round the back of the great wave is a tiny keyhole. In goes the Key of the Sea. This will need everybody. Ready?

          Crrk. Crrk. Crrk.

          Nothing happens. Then, far out and deep down, something says… tick.

          Tock.

          Tick, tock, tick, tock, tickatockatickatocka…
        secret: Have everyone mime the winding, and make the biggest splash that you can. Afterwards, ask each player what their character does with the rest of the day at the seaside.
        enter:
          - say: |-
              KER-SPLOOOOOSH!

              Down comes the wave, and down comes Mrs Pumphrey, on one leg. She surfs up the beach, along the High Street and in at her own front door.

              “Bit short,” she says.

              And when the water slides back, the sand is as smooth and clean as a new page.
          - if: ferry-home
            say: The ferry toots. Mabel comes down the beach in a paper crown, with a slice of birthday cake for each of you, and eight for the Management.
          - if: shark-friend
            say: Out in the bay, a tin shark finishes the leap that he began on Tuesday. “Sensational!” he cries, and his smile flashes like a lighthouse.
          - if: pirate-friends
            say: A ship sails by with pram wheels on. The whole crew is cheering, except for Captain Doldrum, who is leaning over the side and has remembered what she didn’t like about the sea.
          - if: posted
            say: The very next wave brings a postcard. “Arrived safely. Beds just right. Kevin has already fallen in the moat. Come to tea. Love, Mrs Potted.” The Management reads it until it wears out.
          - if: kept
            say: The first castle stands on the promenade to this day, under a glass dome. The very next wave brings a postcard about the second. “A bedroom each! Kevin has already fallen in the moat. Come to tea. Love, Mrs Potted.”
          - if: street
            say: The very next wave brings a postcard. “Two hundred houses! Everyone has somewhere to live, and we have the best one. They are naming the street after you. Kevin has already fallen in the moat. Love, Mrs Potted.”
          - if: list
            say: You give the Management back its list. It looks at number four, MAKE A FRIEND, and then it looks at you. “May I?” it asks. It does the tick with all eight pens.
          - say: |-
              The Mayor gives you a bag of gold and a speech, and the gold is very nice. Madam Oddment is selling postcards of the big splash, which she had printed last week.

              Something yellow bobs up to your feet. “I shan’t miss you a bit,” says the Duck. “Don’t ever come back.” It has to turn round and look at the horizon for a while.
            gold: 40
            leave: oddment
        search:
          - say: The wave has left a shell at {name}’s feet. Hold it to your ear. Can you hear it? Tick, tock.
        choices:
          - label: Wind Shortly up, one last time
            do:
              - say: |-
                  He has run down at the edge of the water, holding one of the Management’s arms. Crrk. Crrk. Crrk.

                  “…comes back!” says Shortly. “That’s it! That’s the main thing to remember about the sea. It goes away, but it always comes back.”

                  And it does. It comes right over your shoes.
                end: true

ending: |-
  These days the Management has every Tuesday off, and Shortly does the winding. If you go to Much Paddling on a Tuesday, you will see somebody very large in a very small hat, building something wonderful much too close to the water.

  There is just one notice on the beach now. It says: THE TIDE WILL BE ALONG SHORTLY. PLEASE LEAVE SOMETHING NICE FOR IT. LOVE, THE MANAGEMENT.

  So the next time that the sea takes your sandcastle, give it a wave. Somebody is waiting for it, with a suitcase.

rescues:
  - Peeeep! A tin seal in a red and yellow cap comes galumphing up. “Lifeguard! No running, no diving, no lying about unconscious!” She blows her whistle until everything has calmed down, sticks a plaster on everyone, and balances each of you on her nose until you feel better. Then she hands you the bill.
  - Peeeep! “You again,” says the lifeguard. She gives everybody in sight a good talking-to. Then she gives you warm towels, hot, sweet tea and a great many sticking plasters. The tea is free. The plasters, it turns out, are not.
  - Peeeep. It is a tired sort of whistle. “I had just sat down,” says the lifeguard. She gives the whole scene one hard stare, plasters you from head to foot, and stamps your loyalty card. One more rescue and you get a free rubber ring. This one is the usual price.

finds:
  complaint: {name: The Complaint, icon: tied-scroll}
  crying: {name: Somebody cries on the beach at night, icon: spoon}
  rings: {name: The wave stopped just short of the castle, icon: sand-castle}
  duck-fibs: {name: The Duck says the opposite, icon: plastic-duck}
  skipping: {name: The Management was skipping, icon: beach-bucket}
  gull-friends: {name: The gulls owe you a favour, icon: seagull}
  pirate-friends: {name: A lift from the pirates, icon: pirate-flag}
  spade: {name: A little red spade, icon: spade}
  lullaby: {name: The Management’s lullaby, icon: musical-notes}
  day-off: {name: Tuesday was its first day off, icon: calendar}
  shrimps: {name: Mrs Potted is waiting for eight towers, icon: shrimp}
  drawing: {name: A small shrimp’s drawing, icon: folded-paper}
  list: {name: The Management’s list, icon: checklist}
  whale-friend: {name: A grateful whale, icon: sperm-whale}

vendor:
  name: Madam Oddment
  icon: tortoise
  text: A very old, very slow giant tortoise, with a shop on her shell. “Everything… is guaranteed… waterproof. Until… it gets… wet.”
  stock: [healing-potion, wake-up-potion, hot-chocolate, full-breakfast, fizzy-floater, wet-fish, plunger-bow, fairground-mallet, bucket-helmet, eagle-goggles, grannys-locket, iron-boots, wooden-shield, thinking-cap, ring-of-aim, concrete-socks, parrot, rubber-duck]

puzzle:
  title: An Orderly Queue
  front: |-
    Put all five in order, from the front of the queue to the back.

    The WHALE says, “I go last, or nobody can see.”

    The DUCK says, “I go first. I am not next to the Whale.”

    The EEL says, “I go just behind the Crab.”

    The CRAB says, “I do not go first.”

    The STARFISH says, “I will not stand next to the Duck.”
  back: |-
    NOTICE TO ALL CUSTOMERS

    Four of these five always tell the truth. One always says the exact opposite.

    You may know the fibber by its feathers.

    THE MANAGEMENT
  keys: [Crab, Duck, Eel, Starfish, Whale]
  answers: [Starfish Crab Eel Duck Whale]
  hints:
    - Turn the card over. Who has feathers? Say that animal’s words again, but the opposite way round.
    - The Whale goes last. The Duck fibs, so it is not first, and it IS next to the Whale. That fills the last two places.
    - The first three places are for the Crab, the Eel and the Starfish. The Crab is not first, and the Eel is just behind the Crab. So who is left to go in front?
  solution: Starfish, Crab, Eel, Duck, Whale. The Whale is last, and the fibbing Duck is really next to it. The Crab is not first and has the Eel just behind, so they are second and third. That leaves the Starfish in front.

monsters:
  shortly:
    name: Shortly
    named: true
    label: ally
    icon: penguin
    text: A wind-up tin penguin from Enquiries. He fights with a rubber stamp, and apologises afterwards.
    hp: 16
    to_hit: 13
    damage: d4+1
    arm: 1
    pounds: 30
    beaten: “I’ll be with you… shortlyyy…” says Shortly, and he tips over like a skittle.
  oddment:
    name: Madam Oddment
    named: true
    label: ally
    icon: tortoise
    text: She throws old stock. She starts each throw well in advance, and somebody is always standing there when it lands.
    hp: 20
    to_hit: 11
    damage: d6+1
    arm: 2
    speed: 1
    range: 30
    pounds: 900
    beaten: “Closed… for… lunch,” says Madam Oddment, and she pulls in her head.
  gull:
    name: Tin Gull
    icon: seagull
    text: Half bird, half tin opener. It believes that everything is chips.
    hp: 8
    to_hit: 11
    damage: d6+1
    speed: 12
    pounds: 8
    grabs: true
    gold: 5
    beaten: The gull goes ping, sheds its wings, and walks home in a huff.
    ways:
      - label: Throw a pretend chip
        check: DEX
        say: It dives after the pretend chip, and is too proud to admit that it hasn’t caught it. It flies off, pretending to chew.
        fail: It watches your hand. It was not hatched yesterday.
      - label: Scream louder than it does
        check: STR
        say: The gull shuts its beak, bows to a true artist, and leaves.
        fail: It screams back. It has had much more practice.
      - label: Buy it a bag of its own
        pay: 5
        say: It takes the chips, the bag and the little wooden fork, and flaps away.
  pirate:
    name: Puffed-Out Pirate
    icon: pirate-hook
    text: He ran away to sea so that he would never have to walk anywhere.
    hp: 12
    to_hit: 9
    damage: d8+2
    resolve: 2
    pounds: 160
    gold: 8
    beaten: “Oh, thank goodness,” says the pirate, and he lies down.
    ways:
      - label: Suggest a nice sit-down
        check: WIS
        say: “Just for a minute, then,” says the pirate. He takes off his boot, and his wooden leg, and is asleep at once.
        fail: “I daren’t,” he says. “I’d never get up again.”
      - label: Challenge him to arm-wrestle
        check: STR
        say: After three days of pushing, his arms are like cooked spaghetti. He gives in, and asks you to scratch his nose for him.
        fail: He uses the hook, which is cheating.
  doldrum:
    name: Captain Doldrum
    named: true
    icon: pirate-captain
    text: The terror of the seven seas, at up to half a mile an hour. She looks strangely well.
    hp: 18
    hp_per_hero: 4
    to_hit: 8
    damage: d10+2
    resolve: 4
    pounds: 190
    gold: 25
    beaten: The Captain’s hat drops over her eyes. “Who put out the sun?” she roars, and she walks off her own plank. Clonk.
    ways:
      - label: Guess why she likes the sea stopped
        check: WIS
        say: “All right! I get SEASICK!” she bawls. “Thirty years, and this is the first week that I’ve kept my breakfast!” She feels so much better for saying it that she puts away her sword.
        fail: “Mind yer own business,” she says, eating a large cream bun.
      - label: Rock the ship
        check: STR
        say: Up, down. Up, down. The Captain turns the colour of a pea. “Truce,” she whispers. “Oh, truce.”
        fail: The ship squeaks a bit, and stays where it is.
      - label: Swing from the rigging, with style
        check: DEX
        say: “Now THAT’S piracy!” cries the Captain. “Why can’t you lot do that?” She is too busy clapping to go on.
        fail: You swing out, and back, and out, and slowly stop.
  clamper:
    name: Clamper Crab
    icon: crab
    text: A clockwork traffic warden. One claw is for writing tickets, and you don’t want to know about the other.
    hp: 12
    to_hit: 8
    damage: d8+3
    arm: 1
    resolve: 3
    pounds: 45
    gold: 10
    beaten: The crab flips on to its back, and gives itself a ticket for being upside down.
    ways:
      - label: Quote a rule that you have just made up
        check: WIS
        say: “Rule ninety-four? Of course I know rule ninety-four,” says the crab, and hurries away to look it up.
        fail: “That was abolished,” says the crab, “in April.”
      - label: Stand right in front of it
        check: DEX
        say: It can only go sideways. It charges left, and right, and left, and then goes off to come at you round the world.
        fail: It turns round. You had not thought of that.
  rustling:
    name: Rustling
    icon: maggot
    text: A ball of orange fluff with a great many teeth. It would like to know if you have finished with that sword.
    hp: 14
    to_hit: 8
    damage: d8+3
    resolve: 3
    speed: 9
    pounds: 12
    grabs: true
    gold: 8
    beaten: The Rustling goes poof, and is a small heap of orange dust with a surprised look.
    ways:
      - label: Bowl it a tasty old bolt
        check: DEX
        say: It bounds away down the tunnel after the bolt, yapping.
        fail: It catches the bolt, swallows it, and decides that you are the main course.
      - label: Threaten it with a bath
        check: WIS
        say: “With SOAP,” you add. It is gone before you can mention ears.
        fail: It has never heard of baths, and asks if they are crunchy.
  old-rusty:
    name: Old Rusty
    named: true
    icon: beard
    text: The grandfather of all Rustlings. He once ate a battleship, and he still talks about it.
    hp: 24
    hp_per_hero: 6
    to_hit: 9
    damage: d10+2
    arm: 1
    resolve: 5
    pounds: 220
    gold: 30
    loot: ring-of-rhino
    beaten: Old Rusty crumbles away until there is only a beard, which shuffles off by itself.
    ways:
      - label: Ask him about the battleship
        check: WIS
        say: “Ah, you don’t get rivets like that now,” he says. He tells the whole story, funnel by funnel, and bores himself to sleep.
        fail: “Don’t talk while I’m eating you,” he says.
      - label: Give him a good hard polish
        check: STR
        say: You rub until a shiny patch appears. “I’m CLEAN!” he shrieks, and he runs away to hide it.
        fail: He eats the scrubbing brush.
  eel:
    name: Electric Eel
    icon: eel
    text: It works the lights, and is paid by the shock.
    hp: 15
    to_hit: 8
    damage: d8+3
    resolve: 3
    range: 18
    pounds: 20
    gold: 10
    beaten: The eel goes fzzt, flickers twice, and has to be changed.
    ways:
      - label: Find its off switch
        check: DEX
        say: Click. “Oh, that’s lovely,” says the eel in the dark. “I’ve had a headache since the spring.”
        fail: That was the switch for brighter.
      - label: Ask who is paying for all this electricity
        check: WIS
        say: The eel looks at its own meter, gulps, and goes off to lie very still.
        fail: “You are,” says the eel. “That’s the charge.”
  doorman:
    name: Doorman
    icon: diving-helmet
    text: Nine feet of brass and rubber, driven by a goldfish called Gerald. Have you an appointment?
    hp: 24
    hp_per_hero: 6
    to_hit: 9
    damage: d10+3
    arm: 2
    resolve: 5
    pounds: 600
    gold: 35
    beaten: The suit folds up at the knees. The helmet rolls on to a table, where it makes a very nice goldfish bowl.
    ways:
      - label: Tell him that he has already won
        check: WIS
        say: “Have I? Oh, good,” booms the goldfish. “No hard feelings.” He shakes hands with you, and then with a chair.
        fail: “Won what?” he booms. “Have you an appointment?”
      - label: Tie his bootlaces together
        check: DEX
        say: He takes one step, sits down with a clang, and supposes that it must be his lunch break.
        fail: They are made of chain, and you have tied in your thumb.
  arm:
    name: Brass Arm
    icon: curled-tentacle
    text: One of the Management’s, with a bucket on the end. It has a mind of its own, but only a small one.
    hp: 20
    to_hit: 7
    damage: 2d6+3
    arm: 1
    resolve: 3
    range: 18
    pounds: 400
    beaten: The arm goes boing, and rolls itself up like a party blower.
    ways:
      - label: Tickle it under the suckers
        check: DEX
        say: The arm wriggles, thumps the sand, and is no more use to anyone.
        fail: That was its elbow. It is nearly all elbow.
      - label: Shake hands with it, firmly
        check: STR
        say: Nobody has ever held its hand before. It goes quite limp, and draws a little heart in the sand.
        fail: It shakes back. You go up and down a good deal.
  management:
    name: The Management
    named: true
    label: boss
    icon: octopus
    text: A clockwork octopus in a sun hat, who has not been to bed since Monday. Every bonk lets its spring run down a little, and so does every kind word.
    hp: 34
    hp_per_hero: 25
    to_hit: 6
    damage: 2d6+3
    arm: 1
    resolve: 6
    range: 12
    pounds: 90000
    gold: 40
    beaten: Whirrrr… tick… tick… flump. The Management has run down at last, and its hat slides over one eye.
    ways:
      - label: Tell it about Mrs Potted and her suitcase
        check: WIS
        say: “Eight children?” says the Management. “On a SUITCASE? Because of me?” The key in its back slows down, and the steam stops.
        fail: “LA LA LA!” It has a great many arms to put in its ears.
      - label: Hug as much of it as you can reach
        check: [STR, DEX]
        say: You hang on tight. It thrashes, and then it trembles, and then very carefully it hugs you back, four times over.
        fail: “I DON’T WANT A HUG!” It does, but not yet.
      - label: Hum its lullaby
        if: lullaby
        check: DEX
        say: The great eyes blink. The great arms droop. “That’s my song,” it says. “Oh, I am so tired.”
        fail: It is hard to hum while you are being waved about.
      - label: Tell it firmly that everyone deserves another day off
        if: day-off
        check: STR
        say: “ANOTHER one?” says the Management. “You mean that there’s more than one Tuesday?” It sits down with a bump.
        fail: “I’VE HAD MY DAY OFF, AND LOOK WHAT HAPPENED!”

tiles:
  beach:
    name: Much Paddling Beach
    look: sand
    size: [36, 24]
    props:
      - {icon: big-wave, at: [31, 4], size: 8}
      - {icon: sand-castle, at: [26, 6], size: 4}
      - {icon: hut, at: [4, 4], size: 4}
      - {icon: hut, at: [9, 4], size: 4}
      - {icon: wood-cabin, at: [17, 4], size: 7}
      - {icon: umbrella, at: [5, 20], size: 4}
      - {icon: sea-star, at: [16, 21], size: 2}
      - {icon: ice-cream-cone, at: [30, 21], size: 3}
  pier:
    name: The Pier
    look: wood
    size: [36, 16]
    next_to: beach
    side: east
    props:
      - {icon: ticket, at: [30, 3], size: 4}
      - {icon: street-light, at: [6, 2], size: 3}
      - {icon: street-light, at: [18, 2], size: 3}
      - {icon: life-buoy, at: [8, 14], size: 3}
      - {icon: slot-machine, at: [19, 14], size: 3}
      - {icon: french-fries, at: [30, 14], size: 3}
  buoy:
    name: The Stopped Sea
    look: water
    size: [26, 22]
    next_to: pier
    side: east
    props:
      - {icon: buoy, at: [20, 5], size: 5}
      - {icon: plastic-duck, at: [23, 3], size: 3}
      - {icon: wave-crest, at: [4, 4], size: 5}
      - {icon: school-of-fish, at: [5, 18], size: 4}
      - {icon: waves, at: [21, 18], size: 5}
  ferry:
    name: The Ferry
    look: water
    size: [26, 20]
    next_to: buoy
    side: north
    props:
      - {icon: paddle-steamer, at: [13, 4], size: 8}
      - {icon: wave-crest, at: [3, 5], size: 5}
      - {icon: waves, at: [22, 16], size: 5}
      - {icon: goat, at: [21, 4], size: 3}
      - {icon: life-buoy, at: [4, 16], size: 3}
  shallows:
    name: The Shallows
    look: water
    size: [24, 20]
    next_to: buoy
    side: south
    props:
      - {icon: shark-fin, at: [19, 15], size: 7}
      - {icon: front-teeth, at: [6, 16], size: 3}
      - {icon: waves, at: [4, 4], size: 5}
      - {icon: coral, at: [20, 4], size: 4}
      - {icon: sea-star, at: [12, 18], size: 2}
  galleon:
    name: The Pirates’ Road
    look: water
    size: [36, 22]
    next_to: buoy
    side: east
    props:
      - {icon: galleon, at: [26, 5], size: 9}
      - {icon: cartwheel, at: [31, 19], size: 3}
      - {icon: barrel, at: [22, 19], size: 3}
      - {icon: waves, at: [5, 4], size: 5}
      - {icon: wave-crest, at: [7, 18], size: 5}
      - {icon: pirate-flag, at: [15, 3], size: 3}
  plughole:
    name: The Plughole
    look: water
    size: [24, 24]
    next_to: galleon
    side: east
    props:
      - {icon: vortex, at: [19, 12], size: 9}
      - {icon: wooden-sign, at: [7, 4], size: 4}
      - {icon: wooden-sign, at: [11, 3], size: 2}
      - {icon: waves, at: [5, 20], size: 5}
      - {icon: sunset, at: [20, 3], size: 4}
  underside:
    name: The Underneath
    look: metal
    size: [34, 24]
    props:
      - {icon: big-gear, at: [5, 5], size: 8}
      - {icon: gears, at: [28, 4], size: 6}
      - {icon: cog, at: [15, 3], size: 4}
      - {icon: pipes, at: [5, 20], size: 5}
      - {icon: traffic-cone, at: [16, 21], size: 3}
      - {icon: cog, at: [29, 20], size: 5}
  lost-property:
    name: Lost Property
    look: wood
    size: [26, 22]
    next_to: underside
    side: east
    props:
      - {icon: flip-flops, at: [20, 4], size: 6}
      - {icon: bird-cage, at: [24, 3], size: 3}
      - {icon: shorts, at: [5, 3], size: 4}
      - {icon: greek-temple, at: [5, 18], size: 5}
      - {icon: lockers, at: [21, 19], size: 4}
      - {icon: beach-ball, at: [13, 20], size: 3}
  oddment:
    name: Madam Oddment’s Corner
    look: sand
    size: [22, 22]
    next_to: lost-property
    side: east
    props:
      - {icon: tortoise, at: [17, 5], size: 7}
      - {icon: bread-slice, at: [4, 4], size: 3}
      - {icon: wooden-crate, at: [4, 18], size: 4}
      - {icon: old-lantern, at: [18, 19], size: 3}
  ballroom:
    name: The Night Light Department
    look: cave
    size: [22, 20]
    next_to: oddment
    side: north
    props:
      - {icon: jellyfish, at: [4, 4], size: 4}
      - {icon: jellyfish, at: [18, 4], size: 5}
      - {icon: jellyfish, at: [3, 15], size: 3}
      - {icon: pipe-organ, at: [11, 3], size: 6}
      - {icon: musical-notes, at: [19, 16], size: 3}
  salt-cellar:
    name: The Salt Cellar
    look: snow
    size: [20, 16]
    next_to: oddment
    side: south
    props:
      - {icon: walrus-head, at: [16, 12], size: 6}
      - {icon: salt-shaker, at: [11, 14], size: 3}
      - {icon: powder, at: [3, 13], size: 5}
      - {icon: barrel, at: [3, 3], size: 3}
      - {icon: barrel, at: [17, 3], size: 3}
  bucketingham:
    name: Bucketingham
    look: sand
    size: [40, 28]
    next_to: oddment
    side: east
    props:
      - {icon: sand-castle, at: [5, 5], size: 7}
      - {icon: sand-castle, at: [14, 4], size: 5}
      - {icon: sand-castle, at: [34, 5], size: 8}
      - {icon: shrimp, at: [22, 5], size: 3}
      - {icon: suitcase, at: [25, 6], size: 3}
      - {icon: sand-castle, at: [6, 23], size: 6}
      - {icon: sand-castle, at: [20, 24], size: 5}
      - {icon: sand-castle, at: [33, 23], size: 6}
  station:
    name: Platform Two
    look: street
    size: [36, 22]
    next_to: bucketingham
    side: east
    props:
      - {icon: sperm-whale, at: [22, 5], size: 10}
      - {icon: oil-drum, at: [5, 4], size: 4}
      - {icon: anchor, at: [31, 18], size: 5}
      - {icon: park-bench, at: [7, 19], size: 4}
      - {icon: vending-machine, at: [18, 19], size: 4}
  inside:
    name: Inside the Whale
    look: wood
    size: [28, 14]
    next_to: station
    side: east
    props:
      - {icon: armchair, at: [6, 2], size: 3}
      - {icon: armchair, at: [14, 2], size: 3}
      - {icon: bed-lamp, at: [22, 2], size: 3}
      - {icon: armchair, at: [6, 12], size: 3}
      - {icon: armchair, at: [14, 12], size: 3}
      - {icon: teapot, at: [23, 12], size: 2}
  waiting-room:
    name: The Waiting Room
    look: stone
    size: [32, 24]
    props:
      - {icon: wooden-chair, at: [4, 4], size: 3}
      - {icon: wooden-chair, at: [8, 4], size: 3}
      - {icon: wooden-chair, at: [4, 20], size: 3}
      - {icon: wooden-chair, at: [8, 20], size: 3}
      - {icon: newspaper, at: [16, 21], size: 3}
      - {icon: desk, at: [26, 20], size: 5}
      - {icon: alarm-clock, at: [27, 4], size: 3}
  queue:
    name: The Door with No Handle
    look: stone
    size: [20, 16]
    next_to: waiting-room
    side: north
    props:
      - {icon: crab, at: [3, 3], size: 3}
      - {icon: eel, at: [17, 3], size: 3}
      - {icon: plastic-duck, at: [3, 8], size: 3}
      - {icon: sperm-whale, at: [17, 12], size: 4}
      - {icon: sea-star, at: [4, 13], size: 3}
  mainspring:
    name: The Mainspring
    look: metal
    size: [32, 28]
    next_to: queue
    side: north
    props:
      - {icon: pendulum-swing, at: [16, 5], size: 9}
      - {icon: candy-canes, at: [22, 5], size: 4}
      - {icon: big-gear, at: [5, 5], size: 7}
      - {icon: spring, at: [4, 22], size: 5}
      - {icon: clockwork, at: [27, 23], size: 6}
  office:
    name: The Management’s Office
    look: wood
    size: [26, 22]
    next_to: mainspring
    side: east
    props:
      - {icon: desk, at: [19, 5], size: 7}
      - {icon: office-chair, at: [22, 17], size: 6}
      - {icon: coffee-mug, at: [12, 3], size: 2}
      - {icon: open-book, at: [5, 4], size: 3}
      - {icon: quill-ink, at: [6, 19], size: 3}
      - {icon: pipes, at: [13, 19], size: 4}
  race:
    name: The Top of the Sea
    look: water
    size: [44, 14]
    props:
      - {icon: waves, at: [38, 3], size: 4}
      - {icon: buoy, at: [28, 11], size: 3}
      - {icon: tortoise, at: [16, 11], size: 3}
      - {icon: sunrise, at: [41, 11], size: 5}
      - {icon: wave-crest, at: [7, 3], size: 4}
      - {icon: waves, at: [21, 2], size: 4}
  dawn:
    name: The Beach at Sunrise
    look: sand
    size: [38, 28]
    next_to: race
    side: west
    props:
      - {icon: big-wave, at: [33, 5], size: 9}
      - {icon: sand-castle, at: [26, 5], size: 4}
      - {icon: hut, at: [4, 4], size: 4}
      - {icon: hut, at: [9, 4], size: 4}
      - {icon: planks, at: [17, 4], size: 5}
      - {icon: beach-bucket, at: [8, 24], size: 3}
      - {icon: honey-jar, at: [29, 24], size: 5}
  castle:
    name: The Sandcastle
    look: sand
    size: [22, 18]
    next_to: dawn
    side: south
    props:
      - {icon: sand-castle, at: [17, 13], size: 6}
      - {icon: octopus, at: [5, 13], size: 8}
      - {icon: beach-bucket, at: [3, 3], size: 3}
      - {icon: spiral-shell, at: [19, 3], size: 2}
  high-tide:
    name: The Water’s Edge
    look: water
    size: [26, 18]
    next_to: castle
    side: east
    props:
      - {icon: big-wave, at: [21, 5], size: 8}
      - {icon: wave-surfer, at: [13, 3], size: 4}
      - {icon: plastic-duck, at: [6, 15], size: 3}
      - {icon: sailboat, at: [21, 15], size: 4}
      - {icon: key, at: [4, 3], size: 3}
