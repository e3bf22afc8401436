from tests.games.trivia.harness import Table


def honours(table):
    return [(each.title, each.holders, each.feat) for each in table.view().honours]


def test_honours_go_to_winners_and_losers_once_the_duel_is_over():
    table = Table("Ann:wizard Bob:rogue Cy:priest", wounds=3, cutthroat=True)
    table.right("rogue rogue priest priest")
    table.right("wizard")
    table.wrong(1, "priest")
    assert honours(table) == []
    table.passes(1, "rogue")
    table.right("wizard")
    table.right("rogue")
    assert honours(table) == [
        ("Sharpest mind", "Ann and Bob", "2 right answers"),
        ("Heaviest hand", "Ann", "5 wounds dealt"),
        ("Own worst enemy", "Cy", "1 self-inflicted wound"),
    ]


def test_an_honour_that_everyone_or_nobody_earned_is_left_out():
    table = Table("Ann:wizard Bob:rogue", wounds=1)
    table.right("wizard")
    table.right("wizard")
    assert honours(table) == [("Heaviest hand", "Bob", "1 wound dealt")]
