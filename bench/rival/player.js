// How everyone plays, on either server: any level, and the right answer 6 times in 10. A wrong answer is
// another of the card's choices or, where it has none, another card's answer typed in.

const ACCURACY = 0.6;

const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

function playerWith(cards) {
  const byText = new Map(cards.map((card) => [card.question, card]));
  return {
    level: () => anyOf([1, 2, 3, 4, 5]),
    answer(question) {
      const { answers, choices } = byText.get(question);
      if (Math.random() < ACCURACY) return answers[0];
      return choices ? anyOf(choices.filter((each) => !answers.includes(each))) : anyOf(cards).answers[0];
    },
  };
}

module.exports = { anyOf, playerWith };
