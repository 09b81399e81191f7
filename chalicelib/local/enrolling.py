"""Storing an operator in a local city, running or not, or in a deployed stage."""

import json
from contextlib import ExitStack
from pathlib import Path

import pyotp
import urllib3

from chalicelib.accounts import passwords, rules
from chalicelib.core import storage_format
from chalicelib.core.work import transact
from chalicelib.local.data_folder import claim_folder, open_cloud
from chalicelib.local.gateway.control import CONTROL_FILE, OPERATORS_PATH
from chalicelib.local.problem import Problem
from chalicelib.local.stages import point_at_stage
from chalicelib.ops import access
from chalicelib.ops.access import Enrolment, Factors


def new_factors(name: str, password: str) -> Factors:
    rules.require_strong(password, name)
    return Factors(password_hash=passwords.hashed(password), totp_secret=pyotp.random_base32())


def enrol_in_stage(stage: str, enrolment: Enrolment) -> None:
    point_at_stage(stage)
    _store(enrolment)


def enrol_in_folder(folder: Path, enrolment: Enrolment) -> None:
    with ExitStack() as stack:
        try:
            stack.enter_context(claim_folder(folder))
        except Problem:
            if not (folder / CONTROL_FILE).is_file():
                raise
            _ask_server(folder, enrolment)
        else:
            stack.enter_context(open_cloud(folder))
            _store(enrolment)


def _store(enrolment: Enrolment) -> None:
    storage_format.require_known()
    transact(lambda work: access.enrol(work, enrolment))


def _ask_server(folder: Path, enrolment: Enrolment) -> None:
    control = json.loads((folder / CONTROL_FILE).read_text())
    try:
        reply = urllib3.request(
            "POST",
            control["address"] + OPERATORS_PATH,
            json=enrolment.model_dump(),
            headers={"Authorization": control["token"]},
            timeout=30,
            retries=False,
        )
    except urllib3.exceptions.HTTPError as error:
        raise Problem(f"The server that holds {folder} did not answer. Try again.") from error
    if reply.status != 200:
        raise Problem(reply.json()["error"]["message"])
