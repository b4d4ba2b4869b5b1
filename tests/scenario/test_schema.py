import jsonschema
import pytest
import yaml
from program import ROOT

pytestmark = pytest.mark.heavy


@pytest.fixture
def validator(daybreak):
    schema = daybreak.json("settings", "--schema")
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def test_stock_scenarios_fit_as_written_and_filled_in(daybreak, validator):
    for path in ROOT.glob("scenarios/**/*.yaml"):
        if "data" not in path.relative_to(ROOT).parts:
            validator.validate(yaml.safe_load(path.read_text()))
            validator.validate(daybreak.json("check", path))


def test_mistakes_do_not_fit(validator):
    assert validator.is_valid(
        {"game": "night", "squad": {"joe": None}, "rulings": {"shotgun_dice": 6}}
    )
    assert not validator.is_valid({"game": "nihgt"})
    assert not validator.is_valid({"game": "night", "sides": {}})
    assert not validator.is_valid({"game": "night", "squad": {"terry": {"rep": 9}}})
    assert not validator.is_valid({"game": "encounter", "situation": "picnic"})
