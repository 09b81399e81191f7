"""The job that each kind of business offers."""

from chalicelib.core.schema import Schema


class Vacancy(Schema):
    title: str
    skill: str
    hourly: int


# Skill, then kind of place: the title, and whole mint an hour.
_BY_SKILL = {
    "cooking": {"restaurant": ("Line cook", 25)},
    "sales": {
        "shop": ("Shop assistant", 18),
        "market": ("Stallholder", 15),
        "fuel_station": ("Pump attendant", 16),
        "mall": ("Floor supervisor", 28),
        "mega_mall": ("Personal shopper", 36),
    },
    "hospitality": {"hotel": ("Concierge", 34), "tower_needle": ("Sky lounge host", 38)},
    "office": {
        "office_slab": ("Filing clerk", 22),
        "office_terraced": ("Receptionist", 24),
        "office_courtyard": ("Office manager", 35),
        "capitol": ("Speechwriter", 52),
    },
    "finance": {
        "bank": ("Bank teller", 42),
        "tower_stepped": ("Accountant", 46),
        "twin_towers": ("Stockbroker", 58),
    },
    "technology": {
        "arcade": ("Cabinet technician", 26),
        "tower_round": ("Data analyst", 48),
        "tower_twisted": ("Software developer", 55),
    },
    "medicine": {"hospital": ("Nurse", 50)},
    "teaching": {
        "library": ("Librarian", 23),
        "school": ("Teacher", 32),
        "museum": ("Tour guide", 27),
        "university": ("Lecturer", 47),
    },
    "security": {"police": ("Constable", 37), "military_camp": ("Sentry", 40)},
    "engineering": {
        "building_site": ("Crane operator", 39),
        "solar_farm": ("Solar fitter", 41),
        "tower_wedge": ("Lift engineer", 44),
    },
    "transport": {
        "halt": ("Signaller", 20),
        "station": ("Train guard", 30),
        "port": ("Harbour pilot", 45),
        "airport": ("Air traffic controller", 60),
    },
    "entertainment": {
        "ferris_wheel": ("Wheel operator", 17),
        "funfair": ("Juggler", 21),
        "club": ("Resident DJ", 33),
    },
    "coaching": {
        "pitch": ("Youth coach", 19),
        "arena": ("Corner coach", 31),
        "stadium": ("Fitness coach", 43),
    },
}

VACANCIES = {
    kind: Vacancy.model_construct(title=title, skill=skill, hourly=mint * 100)
    for skill, by_kind in _BY_SKILL.items()
    for kind, (title, mint) in by_kind.items()
}
