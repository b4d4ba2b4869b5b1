"""Crews as data, and what check says of them."""
import pytest
from program import assert_told, sets

BOSS = "sides.blue.models.boss"


@pytest.mark.parametrize(
    "crew, rating", [("operators", 250), ("disciples", 250), ("pack", 250), ("institute", 124)]
)
def test_stock_crews_are_legal(daybreak, crew, rating):
    told = daybreak("replay", "factions", *sets(f"sides.blue.crew={crew}"))
    assert not told.stderr
    assert f"blue, of rating {rating}, is the" in told.stdout


def test_the_lower_rating_attacks(daybreak):
    story = daybreak("replay", "factions", *sets("sides.red.models.hunter=null")).stdout
    assert_told(story, "red, of rating 229, is the Attacker", "Round 1. red has the Initiative")


@pytest.mark.parametrize(
    "change, words",
    [
        ("sides.blue.models.runner.count=2", "it rates 263, and the most is 250"),
        (f"{BOSS}=null", "it has 0 Leaders"),
        (f"{BOSS}.count=2", "it has 2 Leaders"),
        ("sides.blue.models.doctor.count=2", "it has 4 Champions"),
        ("limits.grunts_per_champion=2", "it has 7 Grunts, and its Champions allow 6"),
        ("sides.blue.chems.jet=4", "4 doses of jet"),
        ("sides.blue.models.lookout.class=pack_waster", "'lookout' is of the pack"),
        (f"{BOSS}.weapons=minigun", "does not carry a weapon set of class boss"),
    ],
)
def test_an_illegal_crew_is_a_warning(daybreak, change, words):
    warnings = daybreak("check", "factions", "--set", change).stderr
    assert "warning:" in warnings and words in warnings


@pytest.mark.parametrize(
    "changes, words",
    [
        (["sides.blue.crew=pakc"], "Did you mean 'pack'?"),
        (
            ["bands.own.crew=pack", "sides.blue={band: own, crew: disciples}"],
            "Keep the band or the crew",
        ),
        (["sides.blue.crew=null"], "has nobody"),
        (["sides.blue.models.bos.luck=3"], "Did you mean 'boss'?"),
        (["sides.blue.models.runner.count=8"], "has 17 models. The most is 16"),
        (["weapons.zip={type: pistol, dice: 3}"], "needs a range"),
        (["weapons.machete.area=2"], "is for melee"),
        (["weapons.machete.critical=poison"], "needs a critical_x"),
        (["weapons.flamer.reinforcements=1"], "needs reinforces"),
        (["weapons.makeshift=null"], "must name a melee weapon"),
        (["missions.skirmish=null"], "name another"),
        (["greedy.caution=null"], "greedy.caution needs a number"),
        (["expert.patience=null"], "expert.patience needs a number"),
        (["expert=null"], "expert has no weights"),
        (["missions.skirmish.zone=22"], "meet on this table"),
        (["table.large_pieces.least=7"], "least 7 but most 6"),
        (["table.tokens.a={kind: search, x: 40, y: 1}"], "is not on the table"),
        ([f"{BOSS}.x=3"], "needs both x and y"),
        ([f"{BOSS}.harm=4"], "cannot have Harm 4"),
        ([f"{BOSS}.injuries=3"], "state: incapacitated"),
        (["sides.blue={crew: null, models: {one: {class: boss, state: fled}}}"], "is gone"),
        ([f"{BOSS}={{x: 3, y: 3}}", "sides.red.models.hunter={x: 4, y: 3}"], "overlaps"),
        (
            [
                f"{BOSS}={{x: 3, y: 3}}",
                "table.pieces.a={kind: large, x: 2, y: 2, width: 3, depth: 3}",
            ],
            "stands in a large piece",
        ),
    ],
)
def test_mistakes(daybreak, changes, words):
    assert words in daybreak.refuses("check", "factions", *sets(*changes))


def test_a_designer_adds_a_class_and_a_weapon(daybreak):
    scenario = daybreak.write(
        """
        game: factions
        weapons:
          gauss_rifle: {type: rifle, range: 30, dice: 5, slow: true, critical: pierce}
        classes:
          paladin: {rank: leader, health: 3, strength: 6, perception: 6, endurance: 6, charisma: 4,
                    intelligence: 5, agility: 4, luck: 2, weapon_sets: {gauss_rifle: 70}}
        sides:
          steel: {models: {danse: {class: paladin}}}
          institute: {}
        """
    )
    told = daybreak("replay", scenario)
    assert not told.stderr
    assert_told(told.stdout, "steel, of rating 70", "steel.danse fires", "with gauss_rifle: 5P")


def test_changes_to_a_stock_crew_survive_being_filled_in(daybreak):
    changes = sets("sides.blue.models.doctor=null", f"{BOSS}.luck=9", "table.pieces={}")
    again = daybreak.write(daybreak("check", "factions", *changes).stdout)
    assert daybreak("replay", again).stdout == daybreak("replay", "factions", *changes).stdout


def test_names_as_players_spell_them(daybreak):
    scenario = daybreak.write(
        """
        game: factions
        sides:
          mine:
            models:
              Psycho: {class: Psycho, weapons: [Light Handmade Rifle]}
              Chief: {class: Tormentor, weapons: .44 Pistol + Machete}
              Hunter: {class: Scavver, weapons: [Ranger's Hunting Rifle]}
          Pack:
            models:
              Psycho: {class: Psycho, weapons: [Pipe revolver & Baseball bat]}
              Pup: {class: Waster, weapons: [10mm]}
        """
    )
    sides = daybreak.json("check", scenario)["sides"].values()
    assert [
        (one["class"], *one["weapons"]) for side in sides for one in side["models"].values()
    ] == [
        ("disciples_psycho", "light_handmade"),
        ("tormentor", "44_pistol", "machete"),
        ("disciples_scavver", "rangers_hunting"),
        ("pack_psycho", "pipe_revolver", "baseball_bat"),
        ("pack_waster", "10mm_pistol"),
    ]


def test_a_class_of_several_gangs_is_not_guessed(daybreak):
    change = "sides.blue={crew: null, models: {one: {class: Psycho}}}"
    assert "'Psycho' is not in classes" in daybreak.refuses("check", "factions", "--set", change)


def test_check_says_whether_each_crew_is_legal(daybreak):
    said = daybreak("check", "factions", *sets("sides.blue.models.runner.count=2"))
    assert "not legal: it rates 263, and the most is 250" in said.stdout + said.stderr
    assert "legal, 250 of 250" in said.stdout + said.stderr


@pytest.mark.parametrize("side", [{}, {"crew": "institute"}])
@pytest.mark.parametrize("ploys", [None, [], ["teamwork"]])
def test_a_side_with_a_band_plays_the_same_once_filled_in(daybreak, side, ploys):
    band = {"crew": "institute", "ploys": ["second_wind"], "models": {"guard": None}}
    sides = {"a": {"band": "synths", "ploys": ploys, **side}, "b": {"crew": "pack"}}
    written = daybreak.write({"game": "factions", "bands": {"synths": band}, "sides": sides})
    digest = daybreak.run(written, trials=10)["digest"]
    filled_in = daybreak("check", written).stdout
    assert daybreak.run(daybreak.write(filled_in.encode()), trials=10)["digest"] == digest
