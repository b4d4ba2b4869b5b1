"""A small campaign whose dice are easy to script."""
import re

# No footnotes, attributes or Clues, so that only the table under test takes dice.
PLAIN = {
    "game": "campaign",
    "classes": {"thug": {"leavers": 1, "list": {"all": {"rep": 4, "weapon": "P-1"}}}},
    "band": {"class": "thug", "size": 1, "tactic": "spread"},
    "enemy": {"class": "thug"},
    "plan": {"encounter": "confrontation", "chill_when_short": 0, "go_to_target": True},
    "clues": {"most": 0},
}
CHILL, CLUES = "plan.encounter=chillin", "clues.most=5"

ONE_PEF = TWO_PEFS = "1  "  # in Cruisin' or Chillin', and in a fight
CONTACT, NOTHING = "1 1  ", "6 6  "
FEWER, AS_MANY = "1  ", "3  "
BAND_FIRST, ENEMY_FIRST = "1  1 1  6 6  ", "1  6 6  1 1  "
KILL, FELL, DUCK = "1 1 6  ", "1 1 5  ", "1 1 1  "
HOLDS, BREAKS = "1 1  ", "6 6  "
FAVOURABLE, IGNORED, UNFAVOURABLE = "1 1  6 6  ", "1 1  1 1  ", "6 6  1 1  "

# Whole encounters, up to what follows them.
CHAT = ONE_PEF + FEWER + IGNORED
WIN = TWO_PEFS + NOTHING + CONTACT + FEWER + BAND_FIRST + KILL  # by a band of one or two
LEVEL_AFTER_WIN, LEVEL_AFTER_LOSS = "1 1 6  1 1  ", "1 1  1 1 6  "


def duel(*dice):
    return TWO_PEFS + NOTHING + CONTACT + FEWER + "".join(dice)


def first_encounter(story):
    return story.split("== Encounter 2")[0]


def profiles(story, name, count):
    found = re.findall(rf"{name}#\d(?: \[.*\])?: Rep (\d), (\S+)\.", story)
    return [" ".join(profile) for profile in found[:count]]
