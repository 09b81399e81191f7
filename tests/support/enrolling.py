"""Making an operator with the real command."""

import re
import subprocess

import pyotp

from tests.running import NEWTOWN, PASSWORD


def operator_command(*arguments, password=PASSWORD):
    command = [*NEWTOWN, "operator", *map(str, arguments)]
    return subprocess.run(command, input=password, capture_output=True, text=True, timeout=120)


def make_operator(folder, name="root"):
    """Returns their authenticator app."""
    done = operator_command(name, "--data", folder)
    assert done.returncode == 0, done.stderr
    return pyotp.TOTP(re.search(r"Key: (\w+)", done.stdout)[1])
