"""Secrets and addresses, kept in SSM Parameter Store."""

import hmac

from chalicelib.core import aws, environment
from chalicelib.core.memo import Memo

_parameters: Memo[dict[str, str]] = Memo(seconds=300)


def get(name: str) -> str | None:
    return _parameters.get("all", _load).get(name) or None


def need(name: str) -> str:
    value = get(name)
    if value is None:
        # The deployment may have written it since this process last looked.
        _parameters.forget()
        raise LookupError(f"The parameter {name} is not set")
    return value


def sign(purpose: str, message: str | bytes) -> str:
    """A keyed digest that only this stage can make; `purpose` keeps its uses apart."""
    data = message.encode() if isinstance(message, str) else message
    key = need("signing_secret").encode()
    return hmac.new(key, purpose.encode() + b"\0" + data, "sha256").hexdigest()


def _load() -> dict[str, str]:
    from aws_lambda_powertools.utilities.parameters import SSMProvider

    provider = SSMProvider(boto3_client=aws.client("ssm"))
    found = provider.get_multiple(environment.value("PARAMETERS"), decrypt=True, recursive=False)
    return {name: str(value) for name, value in found.items()}
