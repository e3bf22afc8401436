// Skull Duel for boardgame.io: rules T2 to T14 and T17 for five players, with the computer as Question Master.

const { INVALID_MOVE } = require("boardgame.io/core");

const CLASSES = ["wizard", "rogue", "warrior", "monster", "priest"];
const LEVELS = [1, 2, 3, 4, 5];
const WOUNDS = 6;

const plain = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
const isAlive = (character) => character.wounds < WOUNDS;
const isDecided = (G) => G.characters.filter(isAlive).length === 1;

function blindMarker(G, random) {
  let place = random.Die(G.pool.reduce((sum, count) => sum + count));
  let owner = 0;
  while (place > G.pool[owner]) place -= G.pool[owner++];
  return owner;
}

// With five players no two share a class, so each marker has one use and needs no move of its own.
function reward(G, drawer, random) {
  const hand = [];
  while (hand.length < G.question.level && G.pool.some(Boolean)) {
    hand.push(blindMarker(G, random));
    G.pool[hand.at(-1)] -= 1;
  }
  for (const owner of hand) {
    const character = G.characters[owner];
    let effect = "spare";
    if (isDecided(G) || !isAlive(character) || (owner === drawer && character.wounds === 0)) {
      G.pool[owner] += 1;
    } else if (owner === drawer) {
      character.wounds -= 1;
      G.pool[owner] += 2;
      effect = "heal";
    } else {
      character.wounds += 1;
      effect = isAlive(character) ? "wound" : "kill";
    }
    G.placed.push({ marker: character.kind, effect });
  }
}

// The deck stays outside the state, so that no match copies it.
function duelWith(cards) {
  const piles = LEVELS.map((level) => [...cards.keys()].filter((index) => cards[index].level === level));

  function deal(G, random) {
    G.characters = CLASSES.map((kind) => ({ kind, wounds: 0 }));
    G.pool = CLASSES.map(() => WOUNDS);
    G.starter = blindMarker(G, random);
    G.stage = "level";
    G.question = null;
    G.placed = [];
    return G;
  }

  function nameLevel({ G, random }, level) {
    if (G.stage !== "level" || !LEVELS.includes(level)) return INVALID_MOVE;
    const ring = G.secret.rings[level - 1];
    G.secret.card = ring[G.secret.used[level - 1]++ % ring.length];
    const { category, question, choices = [] } = cards[G.secret.card];
    G.question = { level, category, text: question, choices: random.Shuffle(choices) };
    G.placed = [];
    G.stage = "question";
  }

  function answer({ G, ctx, random, events }, text) {
    if (G.stage !== "question" || typeof text !== "string") return INVALID_MOVE;
    const { answers, explanation } = cards[G.secret.card];
    const right = answers.some((each) => plain(each) === plain(text));
    Object.assign(G.question, { given: text, right, solution: { answers, explanation } });
    if (right) reward(G, ctx.playOrderPos, random);
    G.stage = isDecided(G) ? "over" : "level";
    if (G.stage === "level") events.endTurn();
  }

  // A move, so that the five sockets stay at one table, as they do in Skullery.
  function rematch({ G, random, events }) {
    if (G.stage !== "over") return INVALID_MOVE;
    events.endTurn({ next: String(deal(G, random).starter) });
  }

  function nextAlive({ G, ctx }) {
    let place = ctx.playOrderPos;
    do place = (place + 1) % ctx.numPlayers;
    while (!isAlive(G.characters[place]));
    return place;
  }

  const onServer = (move) => ({ move, client: false });
  return {
    name: "duel",
    disableUndo: true,
    setup: ({ random }) =>
      deal(
        { secret: { rings: piles.map((pile) => random.Shuffle(pile)), used: LEVELS.map(() => 0) } },
        random,
      ),
    moves: { nameLevel: onServer(nameLevel), answer: onServer(answer), rematch: onServer(rematch) },
    turn: { order: { first: ({ G }) => G.starter, next: nextAlive } },
    playerView: ({ G: { secret, ...open } }) => open,
  };
}

module.exports = { duelWith };
