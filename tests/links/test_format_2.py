import random
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.links import clicked, coached, cornered
from game.catalog import GAMES, open_record, rules_of
from game.core.fields import BadLink
from game.core.record import AIDS, Record
from game.core.work import finish
from game.links.coding import contents, setups
from game.links.coding.coder import Reader, Writer
from game.links.coding.envelope import ALPHABET, seal, unseal
from game.links.coding.spelling import code_text
from game.links.link import Link, NewerLink, Sender
from game.links.records import (
    read_link,
    reading_link,
    share_link,
    stored_link,
    writing_link,
)
from game.tiles import rules as tiles_rules
from tests.golden import GOLDEN_2, whole
from tests.links.days import day_link

DATE = "2027-01-09"


def opened(link):
    return finish(open_record(read_link(link).record))


@pytest.fixture(scope="module")
def day():
    return [
        cornered(f"#2048?daily={DATE}", 300),
        clicked(f"#mines?daily={DATE}"),
        coached(f"#snake?daily={DATE}", 25),
        coached(f"#flappy?daily={DATE}", 40),
    ]


@pytest.mark.parametrize("link", GOLDEN_2, ids=lambda link: link[:30])
def test_a_link_holds_what_it_always_held(link):
    assert whole(link) == GOLDEN_2[link]


def joined(template, items):
    return items.map(lambda moves: template + ",".join(moves))


ticks = st.lists(st.integers(0, 60) | st.integers(0, 5_000_000), max_size=30).map(sorted)
seeds = st.integers(0, 2**64 - 1)
typed_links = st.one_of(
    joined("#2048?size=3&moves=", st.lists(st.sampled_from("LRUD"), max_size=200)),
    joined("#2048?board=0,0,0/0,1099511627776,0/0,0,2&moves=", st.lists(st.sampled_from("LRUD"))),
    joined("#flappy?mode=glider&ticks=77&moves=", ticks.map(lambda each: map(str, each))),
    st.builds(
        lambda each, ways: (
            "#snake?size=8x6&moves=" + ",".join(map("{}{}".format, each, ways, strict=False))
        ),
        ticks,
        st.text("LRUD", min_size=30),
    ),
)
senders = st.none() | st.builds(
    Sender,
    st.text(ALPHABET[:36], min_size=1, max_size=3),
    st.integers(0, 255),
    st.integers(0, 2**32 - 1),
)


@given(typed_links, seeds, st.frozensets(st.sampled_from(AIDS)), senders, st.integers(0, 999))
def test_any_record_comes_back_with_its_sender_and_try(link, seed, aids, sender, try_number):
    record = read_link(f"{link}&seed={seed}").record._replace(aids=aids)
    shared = share_link(record, "", sender, try_number)
    assert re.fullmatch(r"#[a-z0-9]+\?p=[A-Za-z0-9]+", shared)
    again = read_link(shared)
    assert (again.records, again.sender, again.tries) == ((record,), sender, (try_number,))


@given(
    st.sampled_from(
        ["mode=countdown1", "size=5x6&mines=4&start=2.2", "board=*..../....*/..*../...../....."]
    ),
    st.lists(st.tuples(st.sampled_from("oooffcq"), *[st.integers(0, 4)] * 2), max_size=25),
    st.lists(st.integers(0, 70_000), min_size=25, max_size=25),
    st.booleans(),
    st.sampled_from(["", "&time=31234", "&time=70001"]),
)
def test_minesweeper_keeps_its_result_and_its_times_to_10_ms(setup, clicks, times, in_order, end):
    times = sorted(times) if in_order else times
    moves = ",".join(
        "{}{}.{}@{}".format(*click, time) for click, time in zip(clicks, times, strict=False)
    )
    link = f"#mines?{setup}{end}&moves={moves}"
    for record in (read_link(link).record, opened(link).record):
        match, again = finish(open_record(record)), opened(share_link(record))
        assert (again.state.setup, again.state.snapshot()) == (
            match.state.setup,
            match.state.snapshot(),
        )
        for move, shared in zip(match.moves, again.moves, strict=True):
            assert move.partition("@")[0] == shared.partition("@")[0]
            assert 0 <= match.state.time_of(move) - match.state.time_of(shared) < 10


def test_a_minesweeper_link_holds_its_board_even_if_the_record_did_not():
    record = read_link("#mines?seed=3&start=4.4").record
    assert read_link(share_link(record)).record.setup == finish(open_record(record)).state.setup


@given(
    st.lists(
        st.tuples(
            st.integers(0, 10**20), st.text(st.characters(min_codepoint=33, max_codepoint=126))
        )
    )
)
def test_the_coder_returns_any_numbers_and_texts(pairs):
    def through(coder, given):
        return [
            (coder.number(n), coder.learnt_number(n, ["n"], 3, 2), code_text(coder, text))
            for n, text in given
        ]

    writer = Writer()
    assert through(writer, pairs) == [(n, n, text) for n, text in pairs]
    assert through(Reader(writer.text()), [(0, "")] * len(pairs)) == through(Writer(), pairs)


def test_a_whole_day_fits_in_700_characters(day):
    sender = Sender("ABC", 7, 2**32 - 1)
    text = day_link(day, [1, 1, 3, 2], 365, "https://someone.github.io/pocket-arcade/", sender)
    assert len(text) <= 700
    link = read_link(text)
    assert (link.day, link.streak, link.tries, link.sender) == (DATE, 365, (1, 1, 3, 2), sender)
    assert link.records == tuple(read_link(share_link(record)).record for record in day)


def test_a_day_may_hold_any_of_its_games_but_nothing_else(day):
    assert [each.game for each in read_link(day_link(day[:1:-1], [1, 1], 0)).records] == [
        "flappy",
        "snake",
    ]
    for others in ("#2048?seed=1", "#2048?daily=2027-01-10", f"#flappy?daily={DATE}"):
        with pytest.raises(ValueError, match="one date"):
            day_link([day[3], read_link(others).record], [1, 1], 0)


def test_long_games_take_a_small_share_of_format_1():
    for record, share in (
        (clicked("#mines?mode=expert&seed=1&start=15.8"), 0.35),
        (coached("#snake?seed=2", 60), 0.3),
        (coached("#flappy?seed=1", 100), 0.3),
    ):
        assert len(share_link(record)) <= share * len(stored_link(record))


@pytest.mark.parametrize("moves", [0, 20, 100, 1000])
def test_2048_in_a_corner_takes_30_characters_and_1_7_bits_a_move(moves):
    for seed in range(10):
        record = cornered(f"#2048?seed={10**9 - seed}", moves)
        assert len(share_link(record)) <= 30 + len(record.moves) * 1.7 / 5.954


def test_every_cut_and_every_changed_letter_is_refused_and_not_called_newer():
    link = share_link(cornered("#2048?seed=7", 150))
    for place in range(len("#2048?p="), len(link)):
        with pytest.raises(BadLink, match="cut off"):
            read_link(link[:place])
        for letter in {*ALPHABET, "", "_", "é"} - {link[place]}:
            with pytest.raises(BadLink, match="damaged") as refusal:
                read_link(link[:place] + letter + link[place + 1 :])
            assert not isinstance(refusal.value, NewerLink)
    for name in ("snake", "chess", "day"):
        with pytest.raises(BadLink, match="damaged"):
            read_link(link.replace("2048", name, 1))


class Chess(rules_of("2048")):
    """The rules of a later release, which take any setup and any move."""

    setup_fields = ("mode", "size", "target", "seed", "wind")

    @classmethod
    def read_setup(cls, fields):
        return dict(fields)

    @classmethod
    def read_moves(cls, text, setup):
        return [text.upper()]


@pytest.fixture
def later_release(monkeypatch):
    """Make every game's rules those of Chess, until the returned function is called."""
    monkeypatch.setitem(GAMES, "chess", GAMES["2048"])
    monkeypatch.setattr(GAMES["2048"], "load_rules", lambda: Chess)
    monkeypatch.setitem(tiles_rules.MODES, "hexagons", tiles_rules.MODES["classic"])
    monkeypatch.setattr(contents, "AIDS", (*AIDS, "oracle"))
    rules_of.cache_clear()

    def go_back():
        monkeypatch.undo()
        rules_of.cache_clear()

    yield go_back
    go_back()


PLAIN = {"mode": "classic", "size": "4", "target": "2048", "seed": "7", "daily": DATE}


@pytest.mark.parametrize(
    "record",
    [
        Record("chess", PLAIN, ["E4", "E5"]),
        Record("2048", PLAIN | {"mode": "hexagons"}, []),
        Record("2048", PLAIN | {"size": "12"}, []),
        Record("2048", PLAIN | {"wind": "north-west,2.5"}, ["L"]),
        Record("2048", PLAIN, [], aids=frozenset({"oracle", "undo"})),
    ],
    ids=["game", "mode", "size", "field", "aid"],
)
def test_what_a_later_release_adds_travels_and_is_newer_to_this_one(later_release, record):
    links = share_link(record), day_link([record], [1], 1)
    assert [read_link(link).record for link in links] == [record, record]
    later_release()
    for link in links:
        with pytest.raises(NewerLink):
            read_link(link)


def test_a_later_format_is_newer(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("game.links.coding.envelope.VERSION", "3")
        link = "#2048?p=" + seal("2048", "Anything")
    for text in (link, "#2048?v=2&seed=1"):
        with pytest.raises(NewerLink):
            read_link(text)


def test_too_many_moves_are_refused_before_any_is_read():
    record = read_link("#flappy?seed=1").record
    writer = Writer()
    writer.flag(False)
    writer.learnt_number(0, ["count"])
    finish(setups.code_setup(writer, "flappy", record.setup))
    writer.flag(False)
    code_text(writer, "", [""])
    writer.number(1_000_001)
    with pytest.raises(BadLink, match="too many moves"):
        read_link("#flappy?p=" + seal("flappy", writer.text()))


def test_a_long_game_is_written_and_read_in_many_small_steps():
    record = cornered("#2048?size=8&seed=5&target=1048576", 2000)
    for job in (writing_link(Link((record,))), reading_link(share_link(record))):
        assert sum(1 for _ in job) >= len(record.moves) / 16


def test_any_contents_under_a_good_checksum_are_refused_or_play(day):
    chance = random.Random(2)
    links = [*map(share_link, day), day_link(day, [1] * 4, 3, sender=Sender("A", 1, 1))]
    played = 0
    for _ in range(600):
        name, _, field = chance.choice(links)[1:].partition("?p=")
        letters = list(unseal(name, field))
        place = int(chance.random() ** 3 * len(letters))
        noise = chance.choices(chance.choice([ALPHABET, "0", "z"]), k=chance.choice([1, 300]))
        letters[place : place + chance.choice([0, 1, 300])] = noise
        try:
            link = read_link(f"#{name}?p={seal(name, ''.join(letters))}")
            for record in link.records:
                assert read_link(stored_link(record)).record == record
                finish(open_record(record))
            played += 1
        except BadLink as refusal:
            assert len(str(refusal).splitlines()) == 1
    assert 30 < played < 570


def test_typed_and_stored_links_do_not_load_the_coder():
    script = (
        "import sys; from game.links.records import *; "
        "read_link(stored_link(read_link('#2048?seed=7&moves=LU').record)); "
        "sys.exit('game.links.coding' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], timeout=60).returncode == 0
