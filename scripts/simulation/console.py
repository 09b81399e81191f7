"""An operator who sets the town up, and then corrects, bans and voids at awkward moments."""

import base64

import pyotp

from chalicelib.accounts import passwords
from chalicelib.core.work import transact
from chalicelib.ops import access
from chalicelib.ops.access import Enrolment, Factors
from simulation.browser import Browser
from simulation.crowd import PASSWORD, Crowd, Player
from simulation.tuning import SETTINGS

_NAME = "root"
_WHY = {"reason": "To see what happens"}


class Operator(Browser):
    def __init__(self, crowd: Crowd) -> None:
        super().__init__(crowd.network)
        self._crowd = crowd
        secret = base64.b32encode(crowd.dice.randbytes(20)).decode()
        self._codes = pyotp.TOTP(secret)
        factors = Factors(password_hash=passwords.hashed(PASSWORD), totp_secret=secret)
        transact(lambda work: access.enrol(work, Enrolment(name=_NAME, factors=factors)))

    def sign_in(self) -> None:
        scheduler = self._crowd.scheduler
        while True:
            form = {"name": _NAME, "password": PASSWORD, "code": self._codes.at(int(scheduler.now))}
            if self.post("/api/ops/sessions", form) and self.get("/api/ops/rounds"):
                return
            scheduler.sleep(self._codes.interval)

    def apply_settings(self) -> None:
        for group, values in SETTINGS.items():
            for name, value in values.items():
                reply = self.write("PUT", f"/api/ops/settings/{group}/{name}", {"value": value})
                if not reply.ok:
                    raise ValueError(f"{group}.{name} cannot be {value}: {reply.body}")

    def correct(self, player: Player) -> None:
        amount = self._crowd.dice.choice((-40_00, 25_00, 300_00))
        path = f"/api/ops/players/{player.id}/corrections"
        self.post(path, _WHY | {"amount": amount}, player.mint("correction", amount))

    def ban_for_a_while(self, player: Player) -> None:
        path = f"/api/ops/players/{player.id}/ban"
        self.post(path, _WHY | {"banned": True})
        player.pause(120)
        self.post(path, _WHY | {"banned": False})
        player.post("/api/sessions", {"email": player.email, "password": PASSWORD})

    def void_round(self) -> None:
        self.post(f"/api/ops/rounds/{self._crowd.round}/void", _WHY)
