# The general stock: what the game master says to an idea that its adventure has no answer for.
# The player's own words are shown first, so a line tells what came of the idea and never how it was done.
# {it} and {item} may be plural or of any gender, so they take no pronoun, and no verb that must agree.

approaches:
  force:
    place:
      pass:
        - "WHUMP! A long way off, a picture falls off somebody’s wall. {name} tries to look modest."
        - "Everything nearby jumps an inch into the air, and comes down a little tidier."
        - "The ground shakes. A worm pops up to complain, sees {name}’s muscles, and says that it was nothing."
      fail:
        - "{name} goes pink, then red, then purple. There is a very small squeak. Nobody mentions it."
        - "There is a mighty RRRIP! It was {name}’s trousers."
        - "{name} puts in so much effort that one sock comes off, inside the shoe."
    thing:
      pass:
        - "CRUNCH! Nobody has ever shown {it} who is boss before. It is {name}."
        - "There is a bang, a rattle and a long, wobbly boinnng. {it} will remember this."
        - "{name} one, {it} nil. The crowd goes wild. (The crowd is a woodlouse.)"
      fail:
        - "{name} takes on {it}, and comes second."
        - "DONNNG. Not a mark on {it}. {name} goes on wobbling for some time."
        - "After a long struggle, {name} agrees to let {it} off with a warning."
    person:
      pass:
        - "There is a short muddle of elbows. When it clears, {name} is somehow holding a coat for {it}. Nobody is hurt, or impressed."
        - "{name} gets such a Look from {it} that the whole idea turns into a handshake."
        - "Whoops! {name} shoots straight past {it}, and has to walk all the way back to say sorry."
      fail:
        - "{name} trips on the way, and arrives in front of {it} in a very deep bow."
        - "{name} spins round twice, and wins a short fight with {name}."
    animal:
      pass:
        - "{name} is much too slow for {it}, and ends up being used as a chair."
        - "It turns out that {it} would LOVE to play! {name} is chased round in a circle eleven times."
        - "There is a cloud of dust. When it clears, there is not a mark on {it}, and {name} is tied in a bow."
      fail:
        - "{name} misses {it} altogether, and sits in something. It is best not to ask."
        - "One look at those big, trusting eyes, and {name} comes over all wobbly. Not {it}. Not today."
    foe:
      pass:
        - "KER-POW! You can actually see little birds going round {it}. One of them waves."
        - "OOF! That knocks the puff out of {it}, with a noise like a sat-on bagpipe."
        - "WALLOP! For a moment {it} cannot remember which way is up, and must ask."
        - "CRASH! {name} leaves {it} in a shape that will take some undoing."
      fail:
        - "{name} is magnificent. It is only a pity about {it} standing somewhere else."
        - "Boing! {name} bounces off {it}, and lands back at the start, upside down."
        - "“Have you begun yet?” comes a polite enquiry from {it}."
        - "There is a terrific tussle, and {name} gets a firm grip on a leg. It is {name}’s leg."
    friend:
      pass:
        - "{name} and {it} end up in a heap, and have to sort out whose legs are whose. Same team, remember?"
        - "Bonk! Two heads meet, with a sound like coconuts. {name} and {it} agree that it was a draw."
        - "It starts as a tussle and turns into a waltz. Neither {name} nor {it} can explain this."
      fail:
        - "{name} sails right over {it}, and lands in a sitting position, thinking about things."
        - "{name} gets tangled up on the way, and has to ask {it} for help."
    obstacle:
      pass:
        - "HEAVE, CRUNCH, KABOOM! So much for {it}."
        - "It is {it} against {name}, and it is not even close."
        - "There is a creak, then a groan, then a noise like a piano going downstairs. {it} will not be stopping anybody."
      fail:
        - "Something moves at last! It is {name}, backwards. {it} will need another plan."
        - "{name} has shifted {it} by the width of one hair. At this rate you will be through by winter."
        - "{name} gives it everything. {it} did not even notice."
    item:
      pass:
        - "THWACK! That is not what the maker of the {item} had in mind, but it works beautifully."
        - "{name} and the {item} make a noise that is heard in three villages."
        - "KER-DOING! {name} blows the dust off the {item}, like a professional."
      fail:
        - "{name} loses hold of the {item}. Everyone looks up. Everyone waits. Bonk."
        - "There is a tremendous swoosh, and {name} and the {item} go round and round like a weathercock."

  befriend:
    place:
      pass:
        - "It is such a kind thought that the whole place feels warmer, like a bed with a cat in it."
        - "A passing beetle had been having a dreadful day. It feels much better now."
        - "Everybody goes a bit pink and smiley. Nobody can help it. {name} is catching."
        - "That is so nice that it will be in the newspaper, under Weather."
        - "Even the grumpy bit of the story has something in its eye."
      fail:
        - "It is a lovely moment. Unfortunately, everyone was looking the other way."
        - "{name} is so nice that a moth falls in love, and has to be asked to leave."
        - "It comes out as a hiccup. It was a very kind hiccup."
    thing:
      pass:
        - "Nobody has ever been nice to {it} before. There is a tiny, happy creak."
        - "It is hard to tell with {it}, but you are fairly sure that was a blush."
        - "{name} and {it} are now best friends. It is a quiet sort of friendship."
      fail:
        - "{name} waits for {it} to say something back. And waits. Some friends are just shy."
        - "It is all going so well, until {name} gets a sleeve caught on {it} and cannot leave."
    person:
      pass:
        - "{name} gets a smile from {it} so wide that it nearly meets at the back."
        - "That is the nicest thing to happen to {it} since a week last Tuesday. A hanky is needed."
        - "{name} has just been put on a birthday list by {it}. Near the top, in pen."
      fail:
        - "{name} is so very nice that {it} cannot help asking, “What have you broken?”"
        - "It goes beautifully, except that {name} calls {it} “Mummy”."
    animal:
      pass:
        - "{name} gets a long, soppy look from {it}, and then a rather damp kiss."
        - "It is decided. {name} now belongs to {it}."
        - "A happy little noise comes out of {it}, like a kettle being tickled."
      fail:
        - "{name} is sniffed all over by {it}, and found not to be food. What a disappointment."
        - "{name} gets a present from {it} in return. It is a sneeze."
    foe:
      pass:
        - "This was not in the plan. {it} must now try to look fierce with a wobbly lip."
        - "“Stop being NICE! It puts me off!” {name} has found a soft spot in {it}."
        - "A small smile escapes from {it}, and has to be chased and put back."
        - "It is very hard to fight somebody who likes you. {it} can hardly manage a scowl."
      fail:
        - "“Yuck!” Being liked has only made {it} crosser."
        - "{name} tries a warm, friendly smile as well. It has too many teeth in it, and {it} can only take it as a challenge."
        - "For a moment it seems to bring a tear from {it}. No. Hay fever."
        - "“Not now! I am at WORK!” {name} has caught {it} at a busy time."
    friend:
      pass:
        - "That makes {it} feel about ten feet tall. Mind your heads."
        - "{name} and {it} invent a secret handshake on the spot. It has knees in it."
        - "With a friend like {name}, {it} could face anything. Even sprouts."
      fail:
        - "{name} and {it} both say “After you”, and then both go. Bonk."
        - "It is a beautiful moment between {name} and {it}, until somebody’s tummy joins in."
    obstacle:
      pass:
        - "Everybody else has tried shoving. Nobody ever tried being nice to {it}. It works at once."
        - "{it} simply cannot stand in the way of somebody so lovely."
        - "There is a long, soppy sigh from {it}. Oh, go on, then."
      fail:
        - "{it} may like {name} a little too much. Now you are not allowed to leave."
        - "{name} and {it} are getting on splendidly. Getting PAST is another matter."
    item:
      pass:
        - "With {name}’s big heart and the {item}, it is the sweetest thing that anyone has seen all week."
        - "Aaah. Somebody should paint a picture of {name} and the {item}, and put it on a biscuit tin."
        - "Who knew that there was so much kindness in the {item}? {name} did."
      fail:
        - "It is kindly meant, but {name} has the {item} upside down."
        - "{name} gets so soppy that somebody has to wring out the {item}."

  give:
    place:
      pass:
        - "What a generous thing to do! Somewhere, {name}’s granny feels proud and does not know why."
        - "A mouse has been waiting all its life for something like this. It takes off its hat."
        - "Word gets round. Among the local ants, {name} is now known as The Great Provider."
      fail:
        - "There are no takers. {name} says “Thank you” and “You’re welcome”, to save time."
        - "{name} digs deep, and brings out some fluff. It is very good fluff."
    thing:
      pass:
        - "It is the first present that anyone ever gave {it}. There is a grateful sort of silence."
        - "{name} has made {it} look ever so much more cheerful."
        - "Just what you give {it}! And so hard to shop for, too."
      fail:
        - "{name} waits for a thank-you from {it}. Honestly. Some things have no manners."
        - "It slides off {it}, and lands on {name}’s toe."
    person:
      pass:
        - "“For ME?” {name} has made {it} go pink right to the ears."
        - "It is just what {it} always wanted, and never liked to ask for."
        - "{name} is thanked by {it} nine times, and has to hide to escape the tenth."
      fail:
        - "“Oh,” is all that {it} can say. “You shouldn’t have. Really.”"
        - "“I couldn’t.” “You must.” “I couldn’t.” It goes to and fro between {name} and {it} until both are dizzy."
    animal:
      pass:
        - "There is a snuffle, a gulp and a small, contented burp from {it}."
        - "{it} will now follow {name} with big, hopeful eyes for ever."
        - "That earns a little dance from {it}. It is mostly bottom."
      fail:
        - "{it} would much rather have {name}’s sleeve. Munch, munch."
        - "It is sniffed by {it}, then licked, then sat on. You may have it back now."
    foe:
      pass:
        - "“Is it my birthday?” {it} must stop and count, and it is hard to fight while counting."
        - "Now {it} will have to write a thank-you letter. That takes the fight out of anybody."
        - "“Ooh! I mean, GRRR. But ooh.” {name} has got {it} in a proper muddle."
        - "Nobody ever gives {it} anything but bruises. The next growl comes out as “thank you”."
      fail:
        - "“I’ve GOT one.” There is no pleasing {it}."
        - "“Is it wrapped? It isn’t even WRAPPED!” Now you have offended {it}."
        - "It comes straight back from {it}, by air."
        - "“Lovely. I’ll have it after I’ve squashed you.” At least {it} said lovely."
    friend:
      pass:
        - "{name} shares so nicely with {it} that a grown-up somewhere faints."
        - "{it} will treasure the thought for ever, or at least until teatime."
        - "That is {name} all over. {it} could not ask for a better friend."
      fail:
        - "{name} offers it very nicely to {it}, but forgets the part where you let go."
        - "To you. To me. To you. Whoops. {name} and {it} both look at the ground."
    obstacle:
      pass:
        - "Well, why didn’t you say so? It seems that {it} only wanted a little something."
        - "That will do nicely. {it} can suddenly see no reason to keep you."
        - "It is a bargain! No more trouble from {it}, and you even get a receipt."
      fail:
        - "{it} cannot be bought. Not for that, anyway."
        - "There is a hopeful pause. {it} would like to know what ELSE you have."
    item:
      pass:
        - "The {item}! How generous! It is the thought that counts, so {name} gets to keep the rest."
        - "Everyone has a turn with the {item}, and nobody squabbles. This has never happened before."
        - "{name} holds out the {item}, and there is a long “Oooooh”. Too good to take, but what an offer!"
      fail:
        - "{name} holds out the {item}. After a while, {name} changes arms."
        - "At the last moment {name} remembers all the good times with the {item}, and cannot go through with it."

  trick:
    place:
      pass:
        - "It is so cunning that a passing fox stops to take notes."
        - "It works perfectly. Even {name} is fooled for a moment."
        - "Nobody suspects a thing. {name} has a small, wicked chuckle, and puts the rest away for later."
      fail:
        - "It is a brilliant trick, and exactly one person falls for it. It is {name}."
        - "It might have worked, if {name} had not said “This is a trick” first."
    thing:
      pass:
        - "{it} never saw it coming. To be fair, {it} never saw anything coming."
        - "{name} has outwitted {it}. It still counts."
        - "A little business with {it}, and nobody would ever guess. {name} whistles innocently."
      fail:
        - "{name} tries to outwit {it}. It is very close, but no."
        - "{name} winks so hard at {it} that the eye sticks."
    person:
      pass:
        - "“Well, I never!” {it} will be telling people about this for years, and all of it wrong."
        - "{name} keeps a perfectly straight face, and {it} cannot help believing every bit."
        - "It fools {it} completely. {name} feels ever so clever, and only a tiny bit bad."
      fail:
        - "One eyebrow goes up on {it}. Then the other. {name} confesses to everything, and some other things too."
        - "It is going well with {it} until {name} gets the giggles."
    animal:
      pass:
        - "That sends {it} round and round in a puzzled little circle."
        - "It fools {it} completely. It would probably work again, and again, all day."
        - "{it} will be thinking about that one until Thursday."
      fail:
        - "{name} gets a long, slow blink from {it}. It means “Really?”"
        - "Somehow it ends with {name} doing a trick, and {it} watching."
    foe:
      pass:
        - "“What? Where? Who?” {name} has got {it} facing in three directions at once."
        - "{it} fell for it! And then, for good measure, fell over."
        - "You can hear {it} trying to work it out. It sounds like a spoon in a drain."
        - "“I KNEW that was a trick.” But {it} did not, and everybody saw."
      fail:
        - "“My granny does that one.” {it} must have quite a granny."
        - "It is so convincing that {name} falls for it. {it} can only wait."
        - "“Your shoelace is undone,” comes the reply from {it}. {name} looks. Oh, bother."
        - "The trick is much too clever for {it}, and goes by without touching the sides."
    friend:
      pass:
        - "Got you! Even {it} must admit that it was a good one."
        - "{name} and {it} swap a wink. It is so sly that it has a moustache."
        - "It works on {it} like a charm. {name} had better check the bed for hedgehogs tonight."
      fail:
        - "{it} would know that face anywhere. It is {name}’s Up To Something face."
        - "{name} explains the trick to {it} first, to be fair. This turns out to be a mistake."
    obstacle:
      pass:
        - "By the time that {it} could possibly work it out, you will be miles away."
        - "It is the oldest trick in the book. Luckily, {it} never read the book."
        - "That fools {it} completely. Walk normally, everyone. NORMALLY."
      fail:
        - "{it} may not look clever, but nor, just now, does {name}."
        - "The plan has nine parts. {it} will not join in with part one."
    item:
      pass:
        - "Nobody ever suspects the {item}. That is the beauty of it."
        - "Now you see the {item}, now you don’t! {name} should be on the stage."
        - "{name} does something so crafty with the {item} that there will soon be a rule against it."
      fail:
        - "It would fool anybody who had never seen the {item}, or {name}, or anything."
        - "{name} hides the {item} so cleverly that it takes everyone five minutes of looking."

  sneak:
    place:
      pass:
        - "{name} is so quiet that a mouse, coming round the corner, screams."
        - "Where has {name} gone? Even the story does not know. Oh, there."
        - "Not a sound. {name}’s own shadow has to run to catch up."
      fail:
        - "{name} does it in total silence, apart from singing “Sneak, sneak, sneak”."
        - "Nobody sees a thing. Then the hiccups start."
        - "There is one squeaky toy in the whole of this land, and {name} treads on it."
    thing:
      pass:
        - "Quick fingers, soft feet. Nobody saw {name} anywhere near {it}."
        - "One moment there is {name} and {it}. The next, there is only a faint giggle."
        - "It is done so softly that the dust on {it} does not wake up."
      fail:
        - "{name} nudges {it} ever so slightly. The clattering goes on for a full minute."
        - "Nobody would know that {name} was anywhere near {it}, but for the bottom sticking out."
    person:
      pass:
        - "{it} can feel a slight draught. That was {name}."
        - "{name} gets near enough to hear {it} thinking. It is mostly about lunch."
        - "Left, right, behind, and {it} never noticed a thing. {name} goes round again for fun."
      fail:
        - "“Hello, {name}.” {it} did not even look up."
        - "{name} is doing wonderfully, until a sneeze from {it}. “Bless you,” says {name}."
    animal:
      pass:
        - "Not a twitch from {it}. {name} is as quiet as a sock."
        - "{name} out-sneaks {it}, which is usually the other way round."
        - "{it} must have decided that {name} is a bush."
      fail:
        - "{name} peeps round to see where {it} went. Right behind, peeping too."
        - "You can tiptoe all you like, but {it} can smell what you had for breakfast."
    foe:
      pass:
        - "{it} cannot find {name} anywhere, and looking is terribly tiring."
        - "Now {name} is here. Now {name} is there. It is giving {it} the jitters."
        - "“Who did that? WHO DID THAT?” {name} has {it} going round and round after nobody."
        - "{name} turns up just where {it} least wanted. “EEK!”"
      fail:
        - "{name} has both eyes tight shut. Oddly, {it} can still see {name}."
        - "“Can you see me?” calls {name}. “Yes.” It was good of {it} to be honest."
        - "{name} backs carefully into something. It is {it}."
        - "{name}’s tummy picks this moment to say hello to {it}."
    friend:
      pass:
        - "{name} is so sneaky that {it} must count the party twice."
        - "{it} never felt a thing. {name} looks as innocent as an egg."
        - "Not a creak, not a rustle. {it} would be most impressed, if {it} knew."
      fail:
        - "“WHY ARE WE BEING QUIET?” That is {it}, helping."
        - "{name} and {it} both say “Shh!”, louder and louder, until it echoes."
    obstacle:
      pass:
        - "Softly, softly… and {it} will never know that you were here."
        - "{name} finds a way past {it} that is no wider than a whisper. Breathe in, everyone."
        - "You get by {it} like butter off a hot crumpet."
      fail:
        - "{name} creeps and creeps, and pops up proudly. It is the same side of {it}."
        - "{name} is nearly past {it}, and cheers."
    item:
      pass:
        - "Nothing to see here. Only the {item}, moving slowly along."
        - "{name} and the {item} make no more noise than a moth in slippers."
        - "With the {item}, {name} is practically invisible. It is a pity that nobody can see how good it looks."
      fail:
        - "{name} drops the {item}, and shouts “SORRY!”"
        - "“Shh,” says {name} to the {item}. It is the loudest shh that anyone ever heard."

  scare:
    place:
      pass:
        - "It is so frightening that the echo refuses to come back."
        - "Eleven spiders pack their bags and leave."
        - "Everything goes very quiet. Somewhere, a jug of milk turns to cheese."
      fail:
        - "It comes out as “meep”."
        - "It is absolutely terrifying. {name} has to be coaxed out from behind the others."
    thing:
      pass:
        - "{it} will not move a muscle. That is how scared."
        - "Was that a tremble from {it}? It was. {name} nods sternly."
        - "There will be no more nonsense from {it}. There was none before, but now there will be less."
      fail:
        - "{name} and {it} have a staring match. {name} blinks."
        - "There is a small creak from {it}. {name} jumps into the nearest pair of arms."
    person:
      pass:
        - "“WAAH!” Once back on the ground, {it} must admit that it has cured the hiccups."
        - "That makes {it} stand up very straight and say, “Yes, Your Majesty.”"
        - "You never knew that {it} could jump so high. Nor did {it}."
      fail:
        - "“Have you got a tummy ache, dear?” {name} is offered a peppermint by {it}."
        - "“Indoor voice, please.” {it} must have been a teacher once."
    animal:
      pass:
        - "That makes {it} puff up to twice the size, and then slowly go down again. Pffffff."
        - "{it} can see who is the biggest beast round here, and would like it known that there are no hard feelings."
        - "Zip! You have never seen {it} go backwards before."
      fail:
        - "{name} gets a noise back from {it}. It is a much better one."
        - "The answer from {it} is a yawn. You can see right down to breakfast."
    foe:
      pass:
        - "That knocking sound is coming from {it}. It is knees."
        - "“I’m n-not s-scared.” But {it} would quite like the light left on tonight."
        - "All the colour drains out of {it}, and has to be mopped up."
        - "A very small voice asks for its mummy. {it} will deny this later."
      fail:
        - "“Aww! Do it again!” {it} must think that {name} is sweet."
        - "“No, no. Like THIS.” After the lesson from {it}, {name}’s hair stays pointing backwards."
        - "{name} takes a huge, terrible breath, and swallows a fly. {it} can wait."
        - "{name} gets two out of ten from {it}, and one of those is for effort."
    friend:
      pass:
        - "“YEEP!” That gets {it} right out of both shoes."
        - "{it} can only be glad that {name} is on this side."
        - "It makes {it} jump, which makes {name} jump, which makes everybody jump. Good exercise."
      fail:
        - "{it} once saw {name} before breakfast. Nothing is scary after that."
        - "{name} gets a kind pat on the head from {it}."
    obstacle:
      pass:
        - "You would not think that {it} could get out of the way so fast."
        - "{it} would rather not argue with {name}. Not with that face."
        - "There is a gulp from {it}. Suddenly there is plenty of room."
      fail:
        - "{name} counts to three. Then to four. At about sixty, it is clear that {it} will not be moving."
        - "Now {it} may be too scared to move, which is not quite what you wanted."
    item:
      pass:
        - "Nobody knew that the {item} could look so alarming. Even {name} goes a bit pale."
        - "“I have the {item},” says {name}, “and I have NOT read the instructions.” There is a gasp."
        - "{name} and the {item} cast a shadow like a dragon with toothache."
      fail:
        - "It is hard to be frightening with the {item}. {name} proves it."
        - "{name} catches sight of the {item}, and screams."

  move:
    place:
      pass:
        - "Whoosh! {name} does it so well that it has to be shown again, slowly."
        - "{name} finishes with both arms in the air. A beetle holds up a very small ten."
        - "It is so quick that {name} gets back in time to see the start."
        - "{name} sets a new world record. Nobody had thought to set an old one."
        - "It is so graceful that a swan, somewhere, gives up."
      fail:
        - "{name}’s left leg has one idea, and the right leg has another."
        - "The start is good. The middle is good. The end is in a heap."
        - "{name} sets off. {name}’s shoes do not."
        - "{name} does the “Ready” and the “Steady” beautifully."
    thing:
      pass:
        - "Hup! {name} makes {it} look like playground equipment."
        - "Wheee! Nobody has ever had so much fun with {it}."
        - "{name} tackles {it} like a squirrel who has had lessons."
      fail:
        - "{name} ends up dangling from {it} by the underpants, and says that this was the plan."
        - "Squeeeeeak. That is {name}, sliding slowly down {it}."
    person:
      pass:
        - "{name} is so nimble that {it} can only say, “Ooh! Mind! Oh, well done.”"
        - "That leaves {it} quite out of breath, and {name} did all the work."
        - "“I could do that, at your age.” {it} could not."
      fail:
        - "{name} and {it} both go left. Then they both go right. This takes some time."
        - "{name} ends up flat on the ground, with a good view of {it} from below."
    animal:
      pass:
        - "Yee-ha! {name} and {it} go three times round the place, and finish with a skid."
        - "{name} and {it} move as one. One what, nobody is sure."
        - "{it} never had anyone keep up before. There is a snort of respect."
      fail:
        - "It is over very quickly, with {it} on top."
        - "{name} is all ready to go. {it} would prefer a nap."
    foe:
      pass:
        - "{name} is everywhere at once. Trying to keep up ties {it} in a knot."
        - "A great grab from {it} catches a large piece of air, and then the ground."
        - "Wheee! {name} is having a lovely time. {it} may be about to be sick."
        - "“Keep… puff… STILL!” {name} has given {it} a stitch."
      fail:
        - "{name} does something very fast and clever, and arrives exactly in front of {it}."
        - "{name} lands with a flump. It gets a slow clap from {it}."
        - "{name}’s legs go like anything. It would help if {it} would let go of the collar."
        - "{name} zigs. It was a moment for zagging. Even {it} could see that."
    friend:
      pass:
        - "Alley-oop! {name} and {it} could join a circus."
        - "{name} and {it} get it right first time, and try not to look surprised."
        - "It takes four legs and a lot of trust, but {name} and {it} pull it off."
      fail:
        - "{name} goes on three. {it} thought that it was AFTER three."
        - "{name} and {it} make a new kind of knot. Sailors come to look at it."
    obstacle:
      pass:
        - "Hup, whoosh, ta-da! {name} is past {it}, and shows everyone else where to put their feet."
        - "{name} makes {it} look easy. The rest of you make it look possible."
        - "One wobble, one gasp, and you have left {it} behind."
      fail:
        - "{name} gets exactly halfway past {it}, and has to be pulled back by the ankles."
        - "{name} takes such a long run-up at {it} that there is no puff left on arrival."
    item:
      pass:
        - "Wheeee! Why does everybody not travel with the {item}?"
        - "{name} and the {item} go by in a blur. The noise comes along afterwards."
        - "It is a new world record for anyone with the {item}."
      fail:
        - "Off goes {name} one way, and the {item} the other."
        - "{name} and the {item} travel nearly four inches."

  make:
    place:
      pass:
        - "A bit of this, a twist of that, and it works! There are only three pieces left over."
        - "{name} stands back. It is a little wonky, and it is the best one that anybody has ever seen."
        - "It is a masterpiece. If there were a fridge here, it would go on the fridge."
      fail:
        - "It is finished! It is splendid! Somebody breathes near it."
        - "It does not come out quite as planned. It comes out as a sort of hat."
        - "{name} makes a very fine mess. It has two floors."
    thing:
      pass:
        - "Fiddle, fiddle, click! {name} has improved {it} no end."
        - "{name} works on {it}, tongue sticking out. It is the tongue that does it. Perfect."
        - "Whoever made {it} is going to wish that they had thought of that."
      fail:
        - "{name} is now attached to {it}. It takes everyone to undo it."
        - "Something goes “ping” and flies off {it}. It was probably not important."
    person:
      pass:
        - "“Did you do that all by yourself?” {it} would like to order six more."
        - "{name}’s handiwork is looked at by {it} from every side. There is a slow, expert nod."
        - "It suits {it} perfectly. There is even a twirl."
      fail:
        - "“How lovely! What is it?” {it} did try."
        - "{name} measures {it} twice, and gets two answers. Both are wrong."
    animal:
      pass:
        - "It is inspected by {it}, and sat on. There is no higher praise."
        - "Nobody ever went to such trouble over {it}. There is some proud strutting."
        - "It is just the right size for {it}, even round the awkward end."
      fail:
        - "{name} reaches for the last piece. There is a guilty gulp from {it}."
        - "It would be much easier if {it} would stop helping."
    foe:
      pass:
        - "Twang, clonk, splat! It works, and {it} did not enjoy any of the three."
        - "“What does this bit do?” {it} should not have asked."
        - "{name}’s handiwork gives {it} no end of bother. It even has a bell on."
        - "It is so well made that {it} must stop and admire it, at just the wrong moment."
      fail:
        - "It works perfectly, on {name}. {it} did not have to do a thing."
        - "“Could you hold this end?” asks {name}. But {it} will not."
        - "It goes tick, tick, tick… and falls over. You and {it} all look at it for a bit."
        - "It will be a terrible shock for {it}, as soon as the glue dries. About Friday."
    friend:
      pass:
        - "{name} does the clever part, and {it} can put a finger on the knot. Teamwork!"
        - "There! {it} never looked better, and most of it will wash off."
        - "It is just the thing for {it}. {name} signs it in the corner."
      fail:
        - "{name} and {it} are now joined at the elbow."
        - "“Don’t move,” says {name} to {it}. “Or sneeze. Or ever sit down.”"
    obstacle:
      pass:
        - "It creaks. It wobbles. It WORKS! {it} had not reckoned on an inventor."
        - "A little know-how, a lot of spit, and {name} has got the better of {it}."
        - "It holds for exactly as long as it takes to deal with {it}, and not a second more."
      fail:
        - "{name} works and works. Now there are two things in the way: {it}, and that."
        - "It is the perfect answer to {it}, but one size too small."
    item:
      pass:
        - "{name} has found a whole new use for the {item}. Shops will be selling them by spring."
        - "A twiddle here, a knot there, and who would have thought it of the {item}?"
        - "All that it needed was the {item}. {name} dusts off both hands."
      fail:
        - "After a great deal of work, {name} has turned the {item} into the {item}."
        - "{name} gets a thumb stuck in the {item}. Then, while seeing how it happened, the other thumb."

  ask:
    place:
      pass:
        - "“Keep going, you’re doing well!” calls a tiny voice. It is a woodlouse. It has been following the story."
        - "It is such a good question that everybody stands a bit straighter, and thinks a bit better."
        - "Saying it out loud does the trick. {name} suddenly feels much less muddled."
      fail:
        - "“Don’t ask me,” says the echo."
        - "A snail knows the answer, and sets off to tell you. Expect it in March."
    thing:
      pass:
        - "Not a word from {it}, but what a good listener! {name} feels cleverer already."
        - "{name} does the voice for {it} as well, and gets some surprisingly sensible answers."
        - "There is one creak from {it}. That means yes."
      fail:
        - "{it} would rather not say."
        - "{name} tries {it} again, louder and more slowly. The others pretend to be with somebody else."
    person:
      pass:
        - "“Have a good look round, and try something daft. It always works for me.” Wise words from {it}."
        - "Nobody ever asks {it} anything! {name} gets a long answer, with actions, and some of it is useful."
        - "{name} gets a whisper from {it}: “I don’t know. But you look like the sort who finds out.”"
      fail:
        - "That reminds {it} of a story about a bad knee. It is a long story. Then there is the other knee."
        - "“Half past two.” {it} may not have heard the question."
    animal:
      pass:
        - "It turns out that {name} speaks a little of the language. {it} would like to wish you luck, and to ask about snacks."
        - "{name} gets a long, wise look from {it}, and somehow knows just what it means."
        - "{it} can explain everything, in squeaks and wiggles. {name} nods in all the right places."
      fail:
        - "{name} gets the accent wrong, and tells {it}, “My aunt is a bucket.”"
        - "After deep thought, the answer from {it} is a burp."
    foe:
      pass:
        - "“Well, I… hmm.” {it} cannot think and fight at the same time, and now cannot do either."
        - "“Nobody ever asks about ME.” {name} has got {it} chatting, and it is hard to get cross again."
        - "That sets {it} wondering what all this fighting is FOR. It is a nasty feeling."
        - "“Why?” adds {name}. And then, “But why?” You can see it wearing {it} down."
      fail:
        - "“Questions at the END!” There is no chatting with {it}."
        - "The answer from {it} is a raspberry. It is a long one, with a tune."
        - "{name} puts a hand up and waits to be picked. {it} will pick somebody else."
        - "“Not telling.” And {it} had not even understood the question."
    friend:
      pass:
        - "{name} and {it} put their heads together. Between them, it makes one really good head."
        - "Just asking {it} makes {name} think of the answer. That is what friends are for."
        - "There is a lot of whispering between {name} and {it}, and then two thumbs up."
      fail:
        - "{it} had been just about to ask {name} the same thing."
        - "{name} and {it} talk it over carefully, and agree that they are hungry."
    obstacle:
      pass:
        - "All this time, and nobody had simply ASKED. There is no more trouble from {it}."
        - "It is exactly the right question. The way past {it} turns out to be embarrassingly easy."
        - "{name} even says please. {it} cannot hold out against that."
      fail:
        - "The answer from {it} seems to be no. {name} asks again. It seems to be NO."
        - "{name} learns a great deal about {it}, but not the bit about getting past."
    item:
      pass:
        - "{name} talks it through with the help of the {item}, and it all becomes much clearer."
        - "People take you more seriously when you have the {item}. {name} feels like a real detective."
        - "It is a short chat, but thanks to the {item}, a very good one."
      fail:
        - "{name} holds the {item} to one ear. It is just the sea."
        - "{name} gets so interested in the {item} that the question wanders off."

  look:
    place:
      pass:
        - "Nothing gets past {name}, who now knows this place like the inside of a biscuit tin."
        - "“Aha!” says {name}. It is a really good aha. Everyone feels that you are getting somewhere."
        - "{name} notices nine things that nobody else did. Eight are fluff, but the ninth gives {name} an idea."
      fail:
        - "{name} discovers some footprints, and follows them round and round. There are more every time."
        - "{name} notices a strange smell, and tracks it all the way to {name}."
        - "It has all gone dark! No, that was a blink."
    thing:
      pass:
        - "{name} is now the world’s leading expert on {it}."
        - "{name} goes over {it} inch by inch. No traps, no teeth, and one very surprised earwig."
        - "There is more to {it} than you would think. {name} strokes an imaginary beard."
      fail:
        - "After careful study, {name} can reveal that it is {it}."
        - "{name} gets too close to {it}, and comes away with a black nose. Nobody says anything."
    person:
      pass:
        - "{name} can tell that {it} had toast for breakfast. Some of it is still there."
        - "{name} sizes up {it}, and now knows just what to say, and what not to."
        - "Nothing about {it} escapes {name}. Not even the odd socks."
      fail:
        - "{name} studies {it} very closely. “Can I help you?” It was too closely."
        - "{name} is sure that {it} must be wearing a false nose. It is not a false nose."
    animal:
      pass:
        - "{name} works out which end of {it} to talk to. That is half the battle."
        - "{name} studies {it}, and is studied back. Both are impressed."
        - "{name} learns a lot from {it}, mainly about having a good scratch."
      fail:
        - "{name} leans in close to {it}. It is the wrong end, at the wrong moment."
        - "{name} announces that {it} must be some kind of horse."
    foe:
      pass:
        - "{name} spots a weak point, and tells everybody. {it} can only try to cover it up."
        - "“What? WHAT? Is it my hair?” Being studied makes {it} go all to pieces."
        - "{name} can see just what {it} will do next, and says so. That spoils it completely."
        - "“Hmm,” says {name}, and writes something down. It worries {it} dreadfully."
      fail:
        - "{name} finds out something important about {it}: cross, and getting nearer."
        - "{name} gets a really good view of {it}, and wishes that it had been a worse one."
        - "{name} is about to discover the secret of {it} when, ooh, a butterfly."
        - "The weak point of {it} is definitely the top, or the bottom, or the middle."
    friend:
      pass:
        - "{name} checks {it} all over. One hero, in good condition, slightly sticky."
        - "{name} notices that {it} could be rather good at this adventuring. Pass it on."
        - "{name} finds a crumb on {it}, and saves it for emergencies."
      fail:
        - "{name} looks in one ear of {it}, and is disappointed not to see out of the other."
        - "{name} and {it} peer at each other until both get the giggles."
    obstacle:
      pass:
        - "Aha! There IS a way past {it}. It was hiding behind being obvious."
        - "{name} studies {it}, thinks until steam comes out, and has the answer."
        - "There is a knack to {it}, and {name} has just spotted it."
      fail:
        - "{name} studies {it} from every side but the far one, which is the one that you want."
        - "{name} has found the problem. It is {it}."
    item:
      pass:
        - "With the {item}, everything becomes clear. {name} says “Just as I thought”, and nearly did."
        - "{name} finds some tiny writing on the {item}. It says, “You can do it.”"
        - "Every great detective should have the {item}. {name} does not miss a thing."
      fail:
        - "{name} finds some tiny writing on the {item}. It says, “Other way up.”"
        - "{name} gets a very good view of the {item}, and of nothing else at all."

  amuse:
    place:
      pass:
        - "It is a triumph. Somewhere out of sight, something with a lot of hands is clapping."
        - "Everyone laughs until they make the noise that is not even laughing any more."
        - "A row of ants puts down its shopping and joins in."
        - "The story has to stop for a moment and get its breath back."
        - "That will be talked about for years, though not at mealtimes."
      fail:
        - "There is a silence. A cricket starts to chirp, and thinks better of it."
        - "One person enjoys it so much that they have to lie down. It is {name}."
        - "Far away, a granny looks up from her knitting and says, “Tut.”"
        - "“Yes, dear,” says a woodlouse. “Very nice.”"
    thing:
      pass:
        - "It is not easy to get a giggle out of {it}, but that was definitely one."
        - "{name} and {it} make a wonderful double act. {it} can be the serious one."
        - "It is the best show that {it} ever sat through."
      fail:
        - "Nothing from {it}. Not a titter. It is a tough crowd."
        - "{name} takes a bow, and bonks into {it}. THAT gets a laugh."
    person:
      pass:
        - "It starts as a twitch, and ends with {it} snorting like a happy pig."
        - "{it} cannot help joining in, and had better be stopped before something goes twang."
        - "“Again! Again!” {name} has a fan for life in {it}."
      fail:
        - "“Very nice, dear. Is it finished?” {it} did ask kindly."
        - "{it} will get it at about three in the morning, and wake the whole street."
    animal:
      pass:
        - "You did not know that {it} could laugh. It sounds like a wet balloon."
        - "That gets {it} bobbing up and down, very nearly in time."
        - "{name} has {it} rolling about, all of a wiggle."
      fail:
        - "{name} is slowly shown the back end of {it}. Everybody is a critic."
        - "{it} can do it better, and would now like to prove it."
    foe:
      pass:
        - "“Stop it! Hee hee! I’m trying to be HORRIBLE!” {it} can hardly stand up."
        - "A giggle gets into {it}, and rattles about, and will not come out."
        - "{it} must not smile. {it} must NOT smile. Oh dear. Snort."
        - "{name} is so good that {it} cannot help clapping, and then must pretend that it was a gnat."
      fail:
        - "“Boo! Get off!” And {it} did not even pay for a ticket."
        - "{name} gets a big laugh from {it}, but it is the “Mwa ha ha” kind."
        - "{it} would like it explained. It is not as good, explained."
        - "{name} finishes with a “Ta-da!” There is a long stare from {it}. “Da,” says {name}, more quietly."
    friend:
      pass:
        - "That sets off {it}, which sets off {name}, which sets off {it} again."
        - "{it} had just taken a drink. It comes out by the nose."
        - "{name} and {it} should take this on tour."
      fail:
        - "{it} will laugh in a minute, to be kind. There. That was it."
        - "It gives {it} the hiccups, and nothing else."
    obstacle:
      pass:
        - "Nothing can stay in the way while it is shaking with giggles. Not even {it}."
        - "It brings the house down, and settles {it} too. Take a bow as you go by."
        - "{name} leaves {it} quite helpless. Quick, before the encore!"
      fail:
        - "{it} will not be moved, in either sense."
        - "{it} would like to see it again, and you are not going anywhere until then."
    item:
      pass:
        - "Ladies and gentlemen: {name} and the {item}! People will say that they were there."
        - "Nobody will ever be able to look at the {item} again without giggling."
        - "It is the silliest thing that has ever been done with the {item}, and there have been some."
      fail:
        - "There is a big round of applause, but it is for the {item}."
        - "For the big finish, {name} throws the {item} in the air. For the bigger finish, bonk."

  magic:
    place:
      pass:
        - "FZZZING! It really works, for nearly five seconds. Nobody is more surprised than {name}."
        - "The air goes fizzy, and tastes of purple. That was proper magic, that was."
        - "There is a shower of sparkles. You will be finding them in your ears for weeks."
      fail:
        - "There is a flash, a bang, and one pea."
        - "Nothing happens here. But a long way off, a very surprised king now has a tail."
        - "{name}’s eyebrows swap places. It is hard to tell, but {name} knows."
    thing:
      pass:
        - "Ting! It works on {it}, just as {name} said. It soon wears off, but everybody saw."
        - "A glow spreads over {it}, with a sound like a very small choir."
        - "For one shining moment, {it} will do whatever {name} likes. Then it is back to the day job."
      fail:
        - "POOF! {name} has turned {it} into an exact copy of {it}."
        - "The magic bounces off {it}. {name} will be tartan for a minute or two."
    person:
      pass:
        - "Ting! It only lasts a moment, but {it} would like another go."
        - "“Ooh, it tickles!” Sparkles come out of {it} at both ears."
        - "It works! When it wears off, {it} will find that it has also cured a bad back."
      fail:
        - "“What’s the magic word?” {it} meant “please”. The spell goes off in a sulk."
        - "POOF! Now {it} and {name} both have moustaches. They drop off, and crawl away."
    animal:
      pass:
        - "Ting! “Good heavens,” is heard quite clearly from {it}. Then it wears off."
        - "For a moment {it} could be the most magical beast in all the land. Then comes an itch."
        - "It works on {it}, with twinkles. The twinkles get eaten."
      fail:
        - "The spell misses {it}, and hits a flea. The flea is now a duke."
        - "Nothing happens to {it}. “Moo,” says {name}. Oh dear. It will pass."
    foe:
      pass:
        - "KA-ZAM! It only lasts a moment, but it leaves {it} smoking gently and smelling of toast."
        - "The magic goes right through {it}, and comes out as a sneeze full of stars."
        - "It works! By the time it wears off, {it} must check that everything is back in the right place."
        - "FZZAP! “That’s CHEATING!” It is not, and {it} can still feel it fizzing."
      fail:
        - "POOF! {name} has given {it} a lovely bunch of flowers."
        - "The magic gets halfway to {it}, remembers something, and goes home."
        - "There is a blinding flash. Now {it} can fight you with much shinier hair."
        - "One small spark floats over to {it}, and says “Sorry”."
    friend:
      pass:
        - "Ting! It works on {it} for just long enough to show off."
        - "{name} makes {it} glow like a night light. It is very comforting."
        - "{it} can feel the magic, all the way down to the socks."
      fail:
        - "POOF! {name} and {it} have swapped underpants."
        - "For the next minute, {it} can only say “wibble”."
    obstacle:
      pass:
        - "KA-ZOOM! When the sparkles settle, you need not worry about {it}."
        - "{it} had been ready for pushing and shoving, but not for THAT."
        - "The magic lasts just long enough to deal with {it}. Hurry, it is starting to flicker!"
      fail:
        - "POOF! Still in the way, {it} will now also smell of strawberries."
        - "There is a flash, and something vanishes! Is it {it}? No, it is {name}. Pop. Welcome back."
    item:
      pass:
        - "There was a little magic in the {item} all along. It was only waiting to be asked."
        - "Sparks fly from the {item}, and spell out “{name} is brilliant”."
        - "A hum, a glow, a TING! {name} looks at the {item} with new respect."
      fail:
        - "A little flag pops out of the {item}. It says NO."
        - "{name} shakes the {item}, and tries again. One bubble comes out."

# For the deeds in listening/data/en.toml. `somebody` is a person, an animal or a friend, and `any` is whatever is left.
deeds:
  eat:
    any:
      pass:
        - "Munch, munch, gulp. {name} gives it seven out of ten, and would like to know what is for pudding."
        - "It goes down with a clonk. {name} looks thoughtful, and a slightly different shape."
      fail:
        - "{name} chews, and chews, and chews, and puts it back for later."
        - "It is one bite too big. {name} can only say “Mmf” for a while."
    thing:
      pass:
        - "There is now a {name}-shaped bite missing from {it}. It needed ketchup."
        - "CRUNCH. {name} has always wondered about {it}, and now has it stuck between two teeth."
      fail:
        - "{name} cannot get a mouth round {it}, even sideways."
        - "One nibble of {it}, and {name} remembers being full."
    somebody:
      pass:
        - "{name} gets as far as tucking in a napkin. The look from {it} says, “I am NOT on the menu.”"
        - "One very small nibble, and {name} can report that {it} would need a lot of salt."
      fail:
        - "{name} opens wide, but {it} will keep moving about. Dinner does not usually do that."
        - "CHOMP! {name} misses {it}, and gets a mouthful of sleeve."
    foe:
      pass:
        - "CHOMP! {it} had no idea that it was THAT sort of fight, and must stop to count everything."
        - "{name} takes a big bite, and asks for seconds. {it} cannot back away fast enough."
      fail:
        - "SNAP go {name}’s teeth, on nothing. {it} would rather not be lunch."
        - "“Have you washed your hands?” While {name} checks, {it} can get well away."
    obstacle:
      pass:
        - "Munch, munch, munch. It turns out that {it} will get out of anybody’s way, rather than be lunch."
        - "It takes {name} just three bites to settle {it}. Mind the crumbs, everyone."
      fail:
        - "There is a great deal more of {it} than there is room in {name}."
        - "{name} leaves a neat row of tooth marks on {it}. It is a start."
  drink:
    any:
      pass:
        - "Glug, glug, glug. Aaah! {name} now sloshes when walking."
        - "SLURRRP. It is the longest slurp in history, and it leaves {name} with a fine moustache."
      fail:
        - "It goes down the wrong way, and comes back by the nose."
        - "Most of it goes down the outside of {name}."
  lick:
    any:
      pass:
        - "Shlup. It tastes of Tuesdays, with a hint of sock. {name} has another go, to be sure."
        - "One long lick, and {name} knows things that nobody else knows, or wants to."
      fail:
        - "Bleh! {name} has to leave that tongue hanging out to air."
        - "{name} ith thtuck. It taketh everybody to pull."
    somebody:
      pass:
        - "Shlup. {it} will be needing a towel. {name} would say strawberry, mostly."
        - "Nobody has ever said hello to {it} so damply."
      fail:
        - "{name} gets one look from {it}, and quietly puts the tongue away."
        - "{name} misses {it}, and licks a passing moth."
    foe:
      pass:
        - "“EURGH! I’ve been LICKED!” {it} cannot fight and wipe at the same time."
        - "Shlup. {it} had trained for swords, but nobody said anything about spit."
      fail:
        - "{it} must be the worst flavour in the world. {name} needs a moment."
        - "{name} runs at {it} tongue first, and swallows a fly."
  poke:
    any:
      pass:
        - "Poke. Nothing. Poke. Nothing. Poke. Something goes “ping”, and {name} is satisfied."
        - "It wobbles. {name} does it again. It wobbles again. This is how science began."
      fail:
        - "{name} now has a bent finger, and knows no more than before."
        - "It is sticky. Why is it sticky?"
    somebody:
      pass:
        - "Poke. It turns out that {it} can squeak. Nobody knew, least of all {it}."
        - "Boop! {it} must be real, then. It is as well to check."
      fail:
        - "{name} gets poked right back by {it}. Fair is fair."
        - "The finger gets halfway to {it}, loses its nerve, and scratches {name}’s ear."
    foe:
      pass:
        - "Poke. “Stop it.” Poke. “STOP it.” Poke. {it} cannot take much more of this."
        - "One finger, in just the right place, and {it} can only fold up like a deckchair."
      fail:
        - "Poke. {it} can wait, if {name} has any more fingers to try."
        - "{name} pokes the place where {it} used to be."
  wear:
    any:
      pass:
        - "It suits {name} so well that a passing snail goes home to change."
        - "{name} gives a twirl. By next week, everybody will be wearing it like that."
      fail:
        - "It goes on back to front and upside down. {name} says that it is meant to."
        - "It slips down over both eyes. Who put the lights out?"
    foe:
      pass:
        - "{name} looks so splendid that {it} must stop and feel underdressed."
        - "One twirl from {name}, and {it} cannot think what the fight was about."
      fail:
        - "It slips down over both eyes, and {name} gives a stern talking-to to the wrong end of {it}."
        - "{name} gets both legs down one hole. {it} can hardly bear to watch."
  sit:
    any:
      pass:
        - "Aaah. It is a very good sit. Things look much clearer from down here."
        - "{name} sits like a king on a throne, and has a royal think."
      fail:
        - "Something goes squelch. {name} decides not to get up until everybody has gone."
        - "{name} sits down about a foot to the left of the right place. Bump."
    foe:
      pass:
        - "Flump. “Mmf mff MFF,” comes a voice from underneath. It is {it}."
        - "{name} gets comfortable. {it} had hoped to be remembered as more than a cushion."
      fail:
        - "{name} sits down hard where {it} just was."
        - "Boing! {it} must have springs. {name} comes down some way off."
  sleep:
    any:
      pass:
        - "Zzzz. {name} dreams of being in an adventure, wakes up, and is delighted."
        - "Forty winks later, {name} is as fresh as a daisy, with a crease down one cheek."
      fail:
        - "{name} is just dropping off, and is woken by a terrible snore. It was {name}’s."
        - "{name} counts sheep, but one is missing, and now it is a worry."
    foe:
      pass:
        - "One enormous yawn, and {it} cannot help catching it. It is hard to fight with your eyes watering."
        - "Zzzz. {it} must now do the whole fight on tiptoe, which is exhausting."
      fail:
        - "“WAKEY WAKEY!” {it} will not have snoring in a fight."
        - "It is no good. {it} will keep fighting so loudly."
  mess:
    any:
      pass:
        - "SPLOOSH! It goes everywhere, and then it finds some more places. {name} has never been so proud."
        - "Drip, drip, drip. It is the sort of mess that people will come a long way to see."
      fail:
        - "Nearly all of it ends up in {name}’s left shoe."
        - "It goes up. It thinks for a bit. It comes down on {name}."
    foe:
      pass:
        - "SPLOOSH! It is very hard for {it} to be terrifying and drip at the same time."
        - "“It’s gone down my NECK!” {it} must stop for a wriggle."
      fail:
        - "It misses {it}, and gets {name}’s left shoe."
        - "“Most refreshing.” {it} would like to know if there is any more."
  toot:
    any:
      pass:
        - "It is a masterpiece. Three flowers faint, and far away a moose answers."
        - "There is a long, respectful silence. Then everybody takes one step away from {name}."
      fail:
        - "{name} concentrates very hard. Nothing. It will turn up later, at a quiet moment."
        - "Pip. Was that it? That was it."
    foe:
      pass:
        - "“Oh, that is DISGUSTING!” {it} cannot fight and hold a nose at the same time."
        - "{it} can only stagger about, looking for a window to open."
      fail:
        - "The wind changes. Oh dear. Poor {name}."
        - "“Better out than in.” {it} must have brothers."
  marry:
    any:
      pass:
        - "Ding, dong! A beetle is bridesmaid, and cries all the way through. There will be cake later."
        - "It is the wedding of the year, and it takes eleven seconds. Somebody throws a cabbage, for luck."
      fail:
        - "It is all arranged, and then nobody has a ring. Perhaps on Thursday."
        - "{name} goes down on one knee, and it is on a thistle."
    foe:
      pass:
        - "“This is so SUDDEN!” {it} cannot fight and think about hats at the same time."
        - "{it} can feel a blush coming on. Nobody has ever asked before."
      fail:
        - "“I am married to my work.” And {it} must be getting back to it."
        - "{it} would have to ask Mother, and Mother would say no."
  want:
    any:
      pass:
        - "{name} asks so nicely that it goes on the birthday list, right at the top, with two lines under it."
        - "“We’ll see,” says the story. But it is the good kind of We’ll See."
      fail:
        - "What is the magic word? No, it is not “NOW”."
        - "{name} tries the big, sad eyes. They are very good, but it is still no."
    foe:
      pass:
        - "“Get your own!” But {name} asks again, and again, and AGAIN, until {it} could weep."
        - "{name} does the big, sad eyes. {it} cannot look, and cannot look away."
      fail:
        - "“Shan’t.” {it} never did learn to share."
        - "“What is the magic word?” {name} tries “please”, but {it} wanted “sausages”."
  fret:
    any:
      pass:
        - "That is all right. You cannot be brave unless you feel a bit wobbly first. {name} takes a big breath, and grows an inch."
        - "The story stops, and waits, and passes {name} a hanky. Better? Then on we go, together."
      fail:
        - "Heroes feel like that all the time. {name} has a good sniff, and it comes out as a honk. That helps a bit."
        - "Never mind. This is the kind of story where it all comes right. The story has peeped at the end."
    foe:
      pass:
        - "“Oh, no. Was it me?” {it} never meant to upset anybody, and must hunt for a hanky."
        - "{it} can feel a lip starting to wobble too. It is catching."
      fail:
        - "Heroes feel like that all the time. And between ourselves, so, just now, might {it}."
        - "{name} has a good sniff, and stands up straight. {it} had better look out."
  tease:
    any:
      pass:
        - "There is a gasp. Somebody had to say it, and it was always going to be {name}."
        - "Ooooh! A passing beetle writes that down, to use on its brother."
      fail:
        - "“Takes one to know one,” says a very small voice from somewhere."
        - "It would have been crushing, if {name} had not got the hiccups halfway."
    foe:
      pass:
        - "“I am NOT!” But {it} must stop and check."
        - "{it} will think of a very good answer to that, at about bedtime."
      fail:
        - "“Thank you. I do try.” {it} could not be more pleased."
        - "“Same to you, with knobs on.” {it} must have been practising."
  noise:
    any:
      pass:
        - "It is a very good noise. A long way off, something makes it back."
        - "What a noise! Everybody has a try, but nobody can do it like {name}."
      fail:
        - "It comes out as “meep”. {name} would like another go at that."
        - "Everybody looks round to see what needs oiling."
    somebody:
      pass:
        - "{it} cannot help doing it back. Nobody knows what you have both agreed to."
        - "That gets a startled look from {it}. {name} has a perfect accent."
      fail:
        - "{name} gets a shocked look from {it}. It seems that it means something rude."
        - "{it} can only suppose that {name} has a cough."
    foe:
      pass:
        - "“What was THAT?” {it} must look in every direction, and get quite giddy."
        - "{it} cannot help doing it back, and then feels too silly to fight properly."
      fail:
        - "“Bless you.” {it} will not be put off by noises."
        - "{it} can do that one too, and louder."

# Before a written answer in which the character does something else, and which is too useful to leave out.
next:
  - "That leads to another idea."
  - "And one thing leads to another."
  - "That is only the beginning."

# For an idea that is only to go on.
leaving:
  pass:
    - "“This way!” says {name}, and to everyone’s surprise, it is."
    - "{name} counts heads, gets one too many, and sets off anyway."
    - "Has everybody been to the toilet? Then off you go."
    - "{name} leads the way. It is mostly a matter of being in front."
  fail:
    - "{name} marches off, turns left four times, and is pleased to find a place just like this one."
    - "You are all ready to go, and then {name} has a stone in one shoe."
    - "“Follow me!” cries {name}. Everybody does, into a corner."

# For real words that are no idea, where the scene has no answer of its own.
remarks:
  "yes":
    - "That’s the spirit! Now, how will you do it?"
    - "Yes it is, then! What do you do first?"
    - "I hoped that you would say that. What is the plan?"
  "no":
    - "No? Quite right, you are in charge. What do you do instead?"
    - "That is a very good no. It has a stamp in it. What would you rather do?"
    - "Then you shan’t! Have you a better idea?"
  chat:
    - "You can try anything at all! Hug somebody, climb something, or tap a picture."
    - "You may well say so! Now, what would you like to try? The sillier, the better."
    - "The story is all ears. Tell it something to do, or tap a picture."
    - "Hold that thought, and do something with your other hand. You could hide, or sing, or poke things."

shop:
  - "A customer! Open the shop, and tap what you fancy."
  - "It is all in the shop, with the prices on. Tap whatever you would like."

again:
  - "That was so good the first time that everybody is ready for it. What else have you got?"
  - "That trick has gone for a lie-down. Try a fresh one!"
  - "A passing beetle has seen this bit. Surprise the beetle!"
  - "You have squeezed all the juice out of that idea. Pick another!"
  - "Even the echo says, “Heard it.” Time for something new."
  - "That idea has worn through at the knees. What else could you try?"
  - "Word has got round about that one. Try something that nobody expects."
  - "The story has had that already, and is saving room for something different."

nonsense:
  - "That sounds like Goblin, and mine is rusty. What would you like to do?"
  - "Bless you! Now, what do you do?"
  - "I had custard in my ears. Say it another way, or tap a picture."
  - "Ooh, a mystery! Try starting with “I”, like “I hide” or “I sing”."
  - "I turned that upside down, and I am still puzzled. What do you try?"
  - "That might be a spell, but nothing went bang. Have another go!"
  - "I did not quite catch that. Pick something that you can see, and say what you do to it."
  - "My thinking cap fell off. Tell me again, or tap a picture."

unkind:
  - "Let’s leave that one out of the story. What else could you try?"
  - "That one is a bit prickly. Have you got a silly one?"
  - "I’ll pop that one in the compost. What is your next idea?"
  - "That one will not fit in this story. Try a funny one!"
  - "Those words can have the day off. What else do you do?"
  - "That might make somebody sad. How about something sneaky?"
  - "Not that one, but I bet that your next is a cracker."
  - "We’ll let that one float away. Have another go!"
