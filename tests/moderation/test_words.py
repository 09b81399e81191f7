import pytest

from chalicelib.moderation import words
from tests.support.player import sign_up_form


@pytest.mark.parametrize(
    "text",
    [
        "oh shit",
        "SHIIIT!",
        "5h1t",
        "f.u.c.k",
        "ｆｕｃｋ",
        "fu\u200bck",
        "fück",
        "motherfucker",
        "BigBitch99",
        "two wankers",
        "ไอ้เหี้ย",
        "พูดควยอะไร",
        "อย่าเสือก",
    ],
)
def test_rude_words_are_found_through_disguises(text):
    assert not words.is_clean(text)


@pytest.mark.parametrize(
    "text",
    [
        "Scunthorpe",
        "a classic cocktail",
        "shiitake and Matsushita",
        "Nigeria and Niger",
        "Pakistan",
        "he sniggered",
        "who're you?",
        "it's hit or miss",
        "I won 7175",
        "Dick Whittington",
        "Pornchai",
        "Ọlọ́run",
        "สมชาย",
        "หีบเพลง",
        "แกงกะหรี่ไก่",
        "กระดองเต่า",
        "โหดเหี้ยม",
        "ดอกไม้เหี่ยว",
        "สัดส่วน",
        "เสือกินเนื้อ",
    ],
)
def test_innocent_words_are_spared(text):
    assert words.masked(text) == text


def test_only_the_rude_word_is_starred_out():
    assert words.masked("ﬁne, oh shit, Adé") == "ﬁne, oh ****, Adé"


def test_nobody_signs_up_under_a_rude_name(town):
    assert town.visitor.post("/api/accounts", sign_up_form("Sh1t Head")).code == "rude_words"
