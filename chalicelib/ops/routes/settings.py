"""Every group of settings, described from its own declaration."""

import json
from typing import Annotated

from pydantic import Field

from chalicelib.core import errors, settings
from chalicelib.core.routing import route
from chalicelib.core.schema import Id, Schema
from chalicelib.core.settings import GROUPS, Settings
from chalicelib.core.work import Work
from chalicelib.ledger.accounts import written
from chalicelib.moderation.operators import SignedInOperator, log_action

Value = bool | int | float | str


class SettingView(Schema):
    name: str
    meaning: str
    default: Value
    value: Value
    # Differs from `value` while a change waits for the next round.
    latest: Value
    low: float | None
    high: float | None
    choices: list[str]
    # Then every number here is in hundredths.
    is_mint: bool


class SettingGroupView(Schema):
    group: str
    per_round: bool
    settings: list[SettingView]


class SettingGroups(Schema):
    groups: list[SettingGroupView]


class SettingChange(Schema):
    value: (
        bool
        | Annotated[int, Field(ge=-(10**15), le=10**15)]
        | Annotated[float, Field(ge=-(10**15), le=10**15)]
        | Annotated[str, Field(max_length=200)]
    )
    reason: Annotated[str, Field(max_length=200)] = ""


@route("GET", "/api/ops/settings")
def list_settings(work: Work, operator: SignedInOperator) -> SettingGroups:
    """Every setting, with its meaning, bounds and value."""
    return SettingGroups(groups=[_describe(work, GROUPS[name]) for name in sorted(GROUPS)])


@route("PUT", "/api/ops/settings/{group}/{name}")
def change_setting(
    work: Work, operator: SignedInOperator, group: Id, name: Id, body: SettingChange
) -> SettingGroupView:
    """Change one setting. Its history is in the log, under `setting/<group>.<name>`."""
    if group not in GROUPS:
        raise errors.not_found("group of settings")
    before = _values(work, GROUPS[group]).get(name)
    settings.change(work, GROUPS[group], {name: body.value})
    is_mint = GROUPS[group].model_json_schema()["properties"][name].get("is_mint", False)
    old, new = (
        written(value)
        if is_mint and isinstance(value, int)
        else json.dumps(value, ensure_ascii=False)
        for value in (before, body.value)
    )
    action = f"changed {group}.{name} from {old} to {new}"
    log_action(work, operator, action, f"setting/{group}.{name}", body.reason.strip())
    return _describe(work, GROUPS[group])


def _values(work: Work, group: type[Settings], in_round: int | None = None) -> dict[str, Value]:
    """Read from the table, since this process's own copy may be seconds old."""
    versions = settings.versions_of(work, group)
    begun = [each for each in versions if in_round is None or each.from_round <= in_round]
    return group.model_validate(begun[-1].values if begun else {}).model_dump(mode="json")


def _describe(work: Work, group: type[Settings]) -> SettingGroupView:
    current, latest = _values(work, group, work.round), _values(work, group)
    views = [
        SettingView(
            name=name,
            meaning=declared["description"],
            default=declared["default"],
            value=current[name],
            latest=latest[name],
            low=declared.get("minimum"),
            high=declared.get("maximum"),
            choices=declared.get("enum", []),
            is_mint=declared.get("is_mint", False),
        )
        for name, declared in group.model_json_schema()["properties"].items()
    ]
    return SettingGroupView(group=group.group, per_round=group.per_round, settings=views)
