"""A stage's secrets in SSM: ours are made once, and other services' come from the environment."""

import os
import secrets
from dataclasses import dataclass

from chalicelib.local.deploying.account import Account

_GENERATED = ("origin_secret", "signing_secret")


@dataclass(frozen=True)
class Service:
    name: str
    keys: tuple[str, ...]
    without_it: str


SERVICES = (
    Service(
        "Turnstile",
        ("turnstile_site_key", "turnstile_secret"),
        "nobody can sign up unless you turn the robot check off at /ops",
    ),
    Service(
        "Stripe", ("stripe_secret_key", "stripe_webhook_secret"), "ads cannot be paid by Stripe"
    ),
    Service("Paystack", ("paystack_secret_key",), "ads cannot be paid by Paystack"),
)


class Keys:
    def __init__(self, account: Account, stage: str) -> None:
        self._ssm = account.client("ssm")
        self._path = f"/newtown/{stage}"
        self._stored = self._read()
        # A new signing secret would void every code and receipt made with the old one.
        generated = {name: secrets.token_urlsafe(32) for name in _GENERATED}
        self.values = generated | self._stored | _from_environment()

    def missing(self) -> list[str]:
        """Half of a pair of keys is a mistake, where neither is a choice."""
        return [
            f"{service.name}'s other key: set {self._unset(service)}."
            for service in SERVICES
            if self._unset(service) and self.values.keys() & set(service.keys)
        ]

    def warnings(self) -> list[str]:
        return [
            f"Without {self._unset(service)}, {service.without_it}."
            for service in SERVICES
            if self._unset(service)
        ]

    def store(self) -> list[str]:
        """Write those that are new or changed, and return their names."""
        changed = [name for name, value in self.values.items() if self._stored.get(name) != value]
        for name in changed:
            self._ssm.put_parameter(
                Name=f"{self._path}/{name}",
                Value=self.values[name],
                Type="SecureString",
                Overwrite=name in self._stored,
            )
        return changed

    def _unset(self, service: Service) -> str:
        return " and ".join(_variable(name) for name in service.keys if name not in self.values)

    def _read(self) -> dict[str, str]:
        paginator = self._ssm.get_paginator("get_parameters_by_path")
        found = paginator.paginate(Path=self._path, WithDecryption=True).search("Parameters[]")
        return {each["Name"].rpartition("/")[2]: each["Value"] for each in found}


def _from_environment() -> dict[str, str]:
    names = [name for service in SERVICES for name in service.keys]
    return {name: value for name in names if (value := os.getenv(_variable(name), "").strip())}


def _variable(name: str) -> str:
    # Prefixed, so that a test key exported for a local run never replaces a stage's live one.
    return f"NEWTOWN_{name.upper()}"
