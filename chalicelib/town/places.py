"""The real places that towns are named after."""

from dataclasses import dataclass

_BY_COUNTRY = {
    "Nigeria": ("Ikeja", "Lekki", "Abuja", "Ibadan", "Abeokuta", "Kano"),
    "Ghana": ("Accra", "Kumasi", "Cape Coast"),
    "Kenya": ("Nairobi", "Nakuru", "Mombasa"),
    "South Africa": ("Johannesburg", "Durban", "Cape Town", "Pretoria"),
    "Britain": ("London", "Edinburgh", "Liverpool", "Salisbury"),
    "America": ("New York", "Chicago", "Seattle", "Los Angeles", "Flagstaff"),
}


@dataclass(frozen=True)
class Namesake:
    name: str
    country: str


_NAMESAKES = [Namesake(name, country) for country, names in _BY_COUNTRY.items() for name in names]


def namesake(round_number: int) -> Namesake:
    # A stride with no factor in common with the count visits every place before any comes again.
    return _NAMESAKES[round_number * 7 % len(_NAMESAKES)]
