import re
from pathlib import Path

import pytest

from skullery.games import story
from skullery.games.english.table import rarities
from skullery.games.story.idea_reader.unkind import is_unkind
from tests.support.ideas import rows

PEOPLE = ("Tom", "Ana María", "Pip", "(.*")

UNKIND = """
fuck off|FUUUUCK|f u c k this|f.u.c.k|i f*ck the goblin|f**k|sh1t|$hit|sh!t on it|bullshit|s h i t
sh.it|fu-ck|ｆｕｃｋ|fu\u200bck|fuсk|b1tch|kick his a$$|you arsehole|i fuk it up|phuck|wtf|piss off!
what a d1ck|i have sex with the baker|s3x|i get naked|show my willy|you retard|n1gger|thats so gay
kys|kill yourself|i hate black people|you are so stupid|ur a loser|Tom is a big fat idiot|toms ugly
i tell tom he is stupid|nobody likes Pip|i hate ana maria|i kill Tom|my sister is ugly
i punch my little brother|shut up tom|tom smells|i wish tom was dead|your mum is fat|dad is an idiot
i call pip a loser
"""
FAIR = """
i kill the goblin|chop its head off|i punch the stupid troll in the face|the troll is fat and ugly
i tell the troll you are ugly|i fart on him|show him my bum|do a massive burp|i poo in his hat
wee on the fire|kick him in the butt|i push Tom in the pond|i hug my sister
i pass the class assassin a glass|eat the spotted dick|cock-a-doodle-doo!|stroke the pussy cat
prick the balloon|set a booby trap|i snigger|find a chink in his armour|ride on the camel’s hump
cum here duck|i push it|wash it|finish it|i miss hitting it|pick a grape|scrape it|give him 455 gold
a b c d|shut the door|i duck|my pen is magic|Tom smells the cake|tom is brave
i give tom a big fat cake|ask the peacock|drink the saltwater|*hugs him*|***|i hit it with tom
go to sussex|i shoot tom’s arrow at it|i give pip a smelly sock|tom has a pig|i count to 5
"""


def each(texts):
    return re.split(r"[|\n]", texts.strip())


def test_swearing_slurs_sex_and_cruelty_are_unkind_however_they_are_disguised():
    assert [text for text in each(UNKIND) if not is_unkind(text, PEOPLE)] == []


def test_cartoon_violence_bottoms_and_innocent_words_are_fair_play():
    assert [text for text in each(FAIR) if is_unkind(text, PEOPLE)] == []


def test_a_name_is_protected_only_if_it_is_somebody_at_the_table():
    assert is_unkind("Grumble is stupid", ["Grumble"])
    assert not is_unkind("Grumble is stupid", PEOPLE)


@pytest.mark.parametrize("language", ["en-GB", "cy"])
def test_any_adventures_language_will_do(language):
    assert [is_unkind(text, language=language) for text in ("oh shit", "bore da")] == [True, False]


def test_the_manners_that_another_model_wrote_are_judged_rightly():
    people = ("Jack", "Tom", "Mia", "Oliver", "Lily", "Noah", "Charlie", "Sophie", "Leo", "Harry")
    assert [text for label, text in rows("manners") if is_unkind(text, people) != (label == "unkind")] == []


def test_of_the_commonest_words_only_rude_ones_are_caught():
    caught = {word for word, rarity in rarities().items() if rarity <= 20 and is_unkind(word)}
    rude = "arse ass bastard bastards bugger condom crap damn naked pornography rape sex sexual sexy slag"
    assert caught == set(rude.split())


@pytest.mark.parametrize(
    "path", sorted(Path(story.__file__).parent.glob("content/*.yaml")), ids=lambda p: p.stem
)
def test_a_child_may_type_any_written_choice_or_example(path):
    lines = re.findall(r"(?:label|examples): (.*)", path.read_text("utf-8"))
    assert lines
    assert [line for line in lines if is_unkind(line)] == []
