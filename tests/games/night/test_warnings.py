"""What a change to the squad or the house does to a stock plan is said aloud."""
from program import sets


def test_removing_the_only_searcher(daybreak):
    gone = sets("squad.joe=null")
    assert "plan.searchers" in daybreak("check", "dog-soldiers", *gone).stderr
    assert daybreak("check", "dog-soldiers", *gone, *sets("plan.searchers=terry")).stderr == ""
    assert daybreak("check", "dog-soldiers", *gone, *sets("plan.style=hold")).stderr == ""


def test_removing_every_room_that_is_searched(daybreak):
    gone = sets("house.loo=null", "house.closet=null", "house.second_bedroom=null")
    gone += sets("house.pantry.openings.hatch.attacked_on=9")
    assert "no item is ever found" in daybreak("check", "dog-soldiers", *gone).stderr
    assert daybreak("check", "dog-soldiers", *sets("plan.search=[]")).stderr == ""


def test_a_score_that_is_taken_names_both_rooms(daybreak):
    taken = sets("house.pantry.openings.window.attacked_on=9")
    said = daybreak.refuses("check", "dog-soldiers", *taken)
    assert "'second_bedroom.window' and 'pantry.window'" in said
