"""Small nights play in lanes of 8 bits, which must count what one lane of 16 does."""
import h5py
import pytest
from program import sets

pytestmark = pytest.mark.heavy


def run_at_every_width(daybreak, *changes, trials=300):
    runs = [
        daybreak.run("dog-soldiers", "--isa", isa, *sets(*changes), trials=trials)
        for isa in daybreak.isas()
    ]
    assert len({run["digest"] for run in runs}) == 1
    return runs[0]


def test_counts_go_past_255(daybreak):
    """A Star who cannot hit holds off a werewolf with the camera, hour after hour."""
    weak = [f"squad.{name}=null" for name in ("wells", "spoon", "terry", "joe")]
    weak += ["squad.cooper.items=camera", "squad.cooper.weapons=[]", "plan.searchers=[]"]
    weak += ["rulings.camera_stops_charge=true"]
    run = run_at_every_width(daybreak, *weak, "rulings.max_turns=700", trials=100)
    assert run["outcomes"]["unresolved"]["count"] > 50
    assert run["metrics"]["turns"]["mean"] > 400
    with h5py.File(daybreak.folder / "run.h5") as file:
        assert file["morale/tests_taken"][0] > 256 * 100


def more_werewolves(count):
    return [f"pack.pup_{i}={{rep: 4, impact: 2}}" for i in range(count)]


def more_rooms(count):
    rooms = [f"house.cellar_{i}.joins=[kitchen]" for i in range(count)]
    return [*rooms, f"plan.post=cellar_{count - 1}"]


NINTH_OPENING = [
    "house.kitchen.openings.kitchen_door.attacked_on=[11, 12]",
    "house.pantry.openings.hatch.attacked_on=[10]",
]


@pytest.mark.parametrize(
    "changes", [more_werewolves(1), more_werewolves(2), more_rooms(1), more_rooms(2), NINTH_OPENING]
)
def test_the_eighth_fits_and_the_ninth_still_plays(daybreak, changes):
    assert (
        run_at_every_width(daybreak, *changes)["digest"] != run_at_every_width(daybreak)["digest"]
    )
