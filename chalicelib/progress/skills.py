"""The skills that jobs build."""

from chalicelib.core.schema import Schema


class Skill(Schema):
    id: str
    name: str


SKILL_NAMES = {
    "cooking": "Cooking",
    "sales": "Sales",
    "hospitality": "Hospitality",
    "office": "Office work",
    "finance": "Finance",
    "technology": "Technology",
    "medicine": "Medicine",
    "teaching": "Teaching",
    "security": "Security",
    "engineering": "Engineering",
    "transport": "Transport",
    "entertainment": "Entertainment",
    "coaching": "Coaching",
}

SKILLS = [Skill(id=skill, name=name) for skill, name in SKILL_NAMES.items()]
