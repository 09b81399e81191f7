"""The AWS account and region that a deployment goes to."""

from dataclasses import dataclass
from typing import Any

import boto3
from botocore.exceptions import BotoCoreError, ClientError

from chalicelib.local.problem import Problem


@dataclass(frozen=True)
class Account:
    id: str
    region: str
    session: Any

    def client(self, service: str) -> Any:
        return self.session.client(service)


def sign_in() -> Account:
    """Find credentials and a region as the AWS CLI does, and see that AWS accepts them."""
    try:
        session = boto3.Session()
        missing = []
        if session.get_credentials() is None:
            missing.append("AWS credentials: set AWS_PROFILE, or run `aws configure`.")
        if not session.region_name:
            missing.append("An AWS region: set AWS_DEFAULT_REGION, or give your profile one.")
        require_nothing(missing)
        identity = session.client("sts").get_caller_identity()
    except (BotoCoreError, ClientError) as error:
        raise Problem(f"Cannot sign in to AWS: {error}") from error
    return Account(identity["Account"], session.region_name, session)


def require_nothing(missing: list[str]) -> None:
    if missing:
        listed = "".join(f"\n  - {each}" for each in missing)
        raise Problem(f"Nothing was changed. The deployment needs:{listed}")


def error_code(error: ClientError) -> str:
    return str(error.response["Error"]["Code"])
