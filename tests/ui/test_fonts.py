from game.ui.fonts import width_of, wrap


def test_a_last_word_is_not_left_alone_on_its_line():
    text = "Join equal ones to reach 2048."
    assert wrap(text, 14, width_of(text, 14) - 1) == ("Join equal ones to", "reach 2048.")


def test_no_line_is_added_for_that():
    line = "one two three four five six"
    assert len(wrap(f"{line} {line} {line} a", 14, width_of(line, 14))) == 4
