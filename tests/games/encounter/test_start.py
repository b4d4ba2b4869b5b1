"""A fight that is taken up from its middle."""
from effects.duels import A_FIRST, B_FIRST, DEAD, DUCK, HITS, HOLDS, Trial, duel, figure


def test_those_who_start_lost_count_as_lost_and_shake_their_side(daybreak):
    b = {state: figure(state=state) for state in ("dead", "out_of_fight", "left", "standing")}
    assert Trial(daybreak, duel(b=b), A_FIRST + HITS + DEAD).losses("b") == (2, 1, 1)
    assert Trial(daybreak, duel(b=b), A_FIRST + HITS + DUCK + HOLDS * 2).losses("b") == (1, 1, 2)
    assert "b.dead is dead" in daybreak("run", "scenario.yaml", "--trials", 10).stdout


def test_a_ducked_figure_only_gets_up(daybreak):
    assert Trial(daybreak, duel(b={"bob": figure(state="ducked")}), B_FIRST).rolls("Shooting") == []


def test_a_side_needs_somebody_on_the_board(daybreak):
    path = daybreak.write(duel(b={"bob": figure(state="dead")}))
    assert "nobody on the board" in daybreak.refuses("check", path)
