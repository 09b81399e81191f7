"""The stack's parameters: what was asked for, else what the stack has, else the default."""

import re
from typing import Any

Declared = dict[str, dict[str, Any]]


def choose(declared: Declared, current: dict[str, str], asked: dict[str, str]) -> dict[str, str]:
    """What an operator changed in the console stays, unless they ask otherwise."""
    defaults = {name: str(rule["Default"]) for name, rule in declared.items() if "Default" in rule}
    kept = {name: value for name, value in current.items() if name in declared}
    chosen = defaults | kept | asked
    if "OperatorEmail" in chosen:
        chosen.setdefault("MailFrom", chosen["OperatorEmail"])
    return chosen


def missing(chosen: dict[str, str]) -> list[str]:
    found = []
    if "OperatorEmail" not in chosen:
        found.append("An address for alarms: pass --email.")
    if chosen["Domain"] and not chosen["CertificateArn"]:
        found.append("A certificate for the domain: pass --certificate.")
    return found


def broken_rules(declared: Declared, chosen: dict[str, str]) -> list[str]:
    """What CloudFormation would refuse, found before anything is uploaded."""
    found = []
    for name, value in chosen.items():
        if name not in declared:
            found.append(f"A parameter that exists: {name} is none of {', '.join(declared)}.")
        elif rule := _broken_rule(declared[name], value):
            found.append(f"Another value for {name}: it {rule}")
    return found


def _broken_rule(rule: dict[str, Any], value: str) -> str | None:
    if not re.fullmatch(rule.get("AllowedPattern", ".*"), value):
        return str(rule["ConstraintDescription"])
    if len(value) < rule.get("MinLength", 0):
        return f"must be at least {rule['MinLength']} characters long."
    if rule["Type"] != "Number":
        return None
    if not re.fullmatch(r"0|[1-9][0-9]*", value):
        return "must be a whole number."
    number = int(value)
    if number not in rule.get("AllowedValues", [number]):
        return f"must be one of {', '.join(map(str, rule['AllowedValues']))}."
    if number < rule.get("MinValue", number):
        return f"must be at least {rule['MinValue']}."
    if number > rule.get("MaxValue", number):
        return f"must be at most {rule['MaxValue']}."
    return None
